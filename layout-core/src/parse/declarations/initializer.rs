//! Initialisers: skipped, unless they give a constant its value or an array its length.

use crate::decl::{CONST, Length, Ty, Type};
use crate::error::Result;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Operand, Value};
use crate::parse::tokens::Word;

impl Parser<'_> {
    /// Skips `= initializer`, `{ … }` or `( … )`, and says whether there was one.
    pub fn skip_any_initializer(&mut self) -> Result<bool> {
        match self.word() {
            Word::Assign => {
                self.bump();
                self.skip_initializer();
            }
            Word::OpenBrace | Word::OpenParen if self.is_cpp => self.skip_group()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Skips to the `,` or `;` after an initialiser.
    pub fn skip_initializer(&mut self) {
        let mut index = self.at();
        // No `<` before this opens template arguments.
        let mut plain_until = 0;
        loop {
            match self.word_at(index) {
                Word::Comma | Word::Semicolon | Word::End => break,
                Word::CloseParen | Word::CloseBracket | Word::CloseBrace => break,
                Word::Less
                    if self.is_cpp && index >= plain_until && self.may_name_template(index - 1) =>
                {
                    match self.angle_brackets(index) {
                        Ok(list) => index = list.end,
                        Err(stop) => plain_until = stop,
                    }
                }
                _ => index = self.after(index),
            }
        }
        self.jump(index);
    }

    /// Goes over an expression that failed, from its `start`, for the sake of any doubt in it.
    pub fn reread_to_separator(&mut self, start: usize) {
        self.jump(start);
        self.skip_initializer();
        let end = self.at();
        self.jump(start);
        self.bump_to(end);
    }

    /// Reads any initialiser of the variable at `name`. Doubt in it affects only the value.
    pub fn initialized_variable(
        &mut self,
        name: usize,
        ty: Ty,
        is_constexpr: bool,
    ) -> Result<Operand> {
        let start = self.at() + self.is(Word::Assign) as usize;
        let has_initializer = self.skip_any_initializer()?;
        let is_constant = is_constexpr || self.is_cpp && ty.qualifiers == CONST;
        let mut variable = Operand {
            ty,
            value: Value::Variable(name),
        };
        if !has_initializer || !is_constant && !self.types.is_flexible_array(ty) {
            return Ok(variable);
        }
        let (end, outer_doubt) = (self.at(), self.replace_doubt(None));
        self.jump(start);
        let initialized = match self.types.inner(ty) {
            Some(element) if self.types.is_flexible_array(ty) => {
                self.initialized_array(name, element, end)
            }
            _ => self.initial_value(ty, end),
        };
        match (self.replace_doubt(outer_doubt), initialized) {
            (Some(error), _) | (None, Err(error)) => variable.value = Value::Unknown(error),
            (None, Ok(initialized)) => variable = initialized,
        }
        self.jump(end);
        Ok(variable)
    }

    fn initial_value(&mut self, ty: Ty, end: usize) -> Result<Operand> {
        let start = self.at();
        let operand = match self.word() {
            Word::OpenBrace => self.argument_or_zero()?,
            _ => self.expression()?,
        };
        if self.at() != end {
            return Err(self.expected("the end of the initialiser"));
        }
        let operand = self.loaded(operand);
        let ty = if ty.id == Ty::AUTO.id { operand.ty } else { ty };
        let value = self.cast(operand, ty, start).value;
        Ok(Operand { ty, value })
    }

    fn initialized_array(&mut self, name: usize, element: Ty, end: usize) -> Result<Operand> {
        let start = self.at();
        let length = match self.word() {
            Word::OpenBrace => self.count_elements(element),
            _ => match self.expression() {
                Ok(string) if self.at() == end => match self.types.kind(string.ty) {
                    Type::Array {
                        length: Length::Known(length),
                        ..
                    } => Some(*length),
                    _ => None,
                },
                _ => None,
            },
        };
        self.jump(start);
        self.bump_to(end);
        let uncounted = || self.unsupported(name, "has an initialiser whose length is not known");
        let length = length.ok_or_else(uncounted)?;
        Ok(Operand {
            ty: self.types.array_of(element, Length::Known(length)),
            value: Value::Variable(name),
        })
    }

    /// Counts a list in which each item is plainly one element: no designator, no elided brace and
    /// no name that may be a macro.
    fn count_elements(&mut self, element: Ty) -> Option<u64> {
        let is_pointer = matches!(self.types.kind(element), Type::Pointer);
        let is_scalar =
            is_pointer || matches!(self.types.kind(element), Type::Scalar(_) | Type::Enum(_));
        let mut count = 0;
        self.bump();
        while !self.is(Word::CloseBrace) {
            match self.word() {
                Word::OpenBrace => self.skip_group().ok()?,
                Word::String if !is_pointer => return None,
                _ if is_scalar => _ = self.expression().ok()?,
                _ => return None,
            }
            count += 1;
            if !self.eat(Word::Comma) && !self.is(Word::CloseBrace) {
                return None;
            }
        }
        Some(count)
    }
}
