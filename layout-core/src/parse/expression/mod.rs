//! Constant expressions, evaluated as they are read.
//!
//! A fault that leaves the type known, such as a division by zero, becomes the operand's value, so
//! that it is harmless under `sizeof` or in an arm that is not chosen. Any other is an `Err`.
//!
//! Operators wait on explicit stacks, so that only brackets recurse.

mod arithmetic;
mod constant;
mod conversion;
mod float;
mod literal;
mod object;

use crate::error::Result;
use crate::parse::limits::{MAX_NESTING, Nest};
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Operand, Value, Want};
use crate::parse::tokens::Word;
use crate::parse::types::Ty;

/// A prefix operator or cast, by its token.
type Prefix = (usize, Option<Ty>);

impl Parser<'_> {
    pub fn constant(&mut self) -> Result<i128> {
        let start = self.at();
        let operand = self.expression()?;
        self.integer_value(&operand, start)
    }

    /// `( constant )` or `[ constant ]`. Only a fault of the brackets is the outer `Err`.
    pub fn bracketed_constant(&mut self, opener: Word) -> Result<Result<i128>> {
        let open = self.expect(opener, "`(`")?;
        let close = self.closer(open)?;
        let mut value = self.constant();
        if value.is_ok() && self.at() != close {
            value = Err(self.unexpected_after(None, "the end of the expression"));
        }
        self.bump_to(close + 1);
        Ok(value)
    }

    /// An expression in any kind of brackets.
    pub fn bracketed_operand(&mut self) -> Result<Operand> {
        let close = self.closer(self.at())?;
        self.bump();
        let operand = self.nested_expression()?;
        if self.at() != close {
            return Err(self.unexpected_after(None, "the end of the expression"));
        }
        self.bump();
        Ok(operand)
    }

    pub fn nested_expression(&mut self) -> Result<Operand> {
        self.enter(Nest::Expression)?;
        let operand = self.expression();
        self.limits.leave(Nest::Expression);
        operand
    }

    /// `binary { ? [expression] : binary }`
    pub fn expression(&mut self) -> Result<Operand> {
        let first = self.binary();
        match self.word() {
            Word::Question => self.conditional(first?),
            _ => first,
        }
    }

    fn conditional(&mut self, mut last: Operand) -> Result<Operand> {
        let mut arms = Vec::new();
        while self.is(Word::Question) {
            let question = self.bump();
            let chosen = match self.word() {
                Word::Colon => last.clone(),
                _ => self.nested_expression()?,
            };
            self.expect(Word::Colon, "`:`")?;
            arms.push((last, question));
            arms.push((chosen, question));
            last = self.binary()?;
        }
        while let (Some((chosen, question)), Some((condition, _))) = (arms.pop(), arms.pop()) {
            last = self.select(condition, chosen, last, question)?;
        }
        Ok(last)
    }

    /// `unary { operator unary }`
    fn binary(&mut self) -> Result<Operand> {
        let mut pending: Vec<(Operand, usize)> = Vec::new();
        loop {
            let operand = self.unary()?;
            let operand = self.reduce(&mut pending, operand)?;
            if !self.word().is_binary_operator() {
                return Ok(operand);
            }
            pending.push((operand, self.bump()));
        }
    }

    /// Applies the pending operators that bind at least as tightly as the next one.
    fn reduce(
        &mut self,
        pending: &mut Vec<(Operand, usize)>,
        mut right: Operand,
    ) -> Result<Operand> {
        while let Some((left, operator)) = pending.pop() {
            if precedence(self.word_at(operator)) < precedence(self.word()) {
                pending.push((left, operator));
                break;
            }
            right = self.apply_binary(left, operator, right)?;
        }
        Ok(right)
    }

    /// `{ prefix-operator | ( type-name ) } primary { postfix-operator }`
    fn unary(&mut self) -> Result<Operand> {
        self.check_limits()?;
        let mut prefixes = Vec::new();
        while let Some(prefix) = self.prefix()? {
            if prefixes.len() == MAX_NESTING {
                return Err(self.nested_too_deeply());
            }
            prefixes.push(prefix);
        }
        let operand = self.primary()?;
        self.apply_operators(operand, &prefixes)
    }

    fn prefix(&mut self) -> Result<Option<Prefix>> {
        match self.word() {
            Word::Plus | Word::Minus | Word::Tilde | Word::Bang | Word::Star | Word::Amp => {}
            Word::Extension => {}
            Word::Sizeof | Word::Alignof | Word::GnuAlignof => {
                if self.next_word() == Word::OpenParen && self.starts_type(self.at() + 2) {
                    return Ok(None);
                }
            }
            Word::OpenParen => {
                if !self.starts_type(self.at() + 1) {
                    return Ok(None);
                }
                return Ok(Some((self.at(), Some(self.parenthesized_type()?))));
            }
            _ => return Ok(None),
        }
        Ok(Some((self.bump(), None)))
    }

    fn parenthesized_type(&mut self) -> Result<Ty> {
        self.bump();
        let ty = self.type_name()?;
        self.expect(Word::CloseParen, "`)`")?;
        Ok(ty)
    }

    fn apply_operators(
        &mut self,
        mut operand: Operand,
        mut prefixes: &[Prefix],
    ) -> Result<Operand> {
        while matches!(self.word(), Word::Dot | Word::Arrow | Word::OpenBracket) {
            operand = self.postfix(operand)?;
        }
        while let [outer @ .., (token, cast)] = prefixes {
            operand = match cast {
                Some(ty) => self.cast(operand, *ty, *token),
                None => self.apply_unary(*token, operand)?,
            };
            prefixes = outer;
        }
        Ok(operand)
    }

    fn primary(&mut self) -> Result<Operand> {
        match self.word() {
            Word::OpenParen => self.bracketed_operand(),
            Word::Number => self.number(),
            Word::Character => self.character(),
            Word::String => self.string(),
            Word::Identifier | Word::ColonColon => self.named_operand(),
            Word::Sizeof | Word::Alignof | Word::GnuAlignof => self.type_measure(),
            Word::Offsetof => self.offsetof(),
            Word::Cast => self.named_cast(),
            word if word.is_type_keyword() && self.is_cpp => {
                let ty = self.simple_type()?;
                self.cast_argument(ty)
            }
            _ => Err(self.expected("an expression")),
        }
    }

    /// `sizeof ( type-name )` and its kin
    fn type_measure(&mut self) -> Result<Operand> {
        let keyword = self.bump();
        let ty = self.parenthesized_type()?;
        Ok(self.measure(keyword, ty))
    }

    fn named_operand(&mut self) -> Result<Operand> {
        let name = self.required_name()?;
        let (ty, value) = match self.resolve(&name, Want::Any) {
            Some(Entity::Value(Operand {
                ty,
                value: Value::Variable(declared),
            })) if self.is_folding => {
                let folded = self.externals.values.get(&declared);
                (
                    ty,
                    folded.map_or(Value::Variable(declared), |it| it.value.clone()),
                )
            }
            Some(Entity::Value(operand)) => (operand.ty, operand.value),
            Some(Entity::Field(field)) if !field.is_bit_field => {
                (field.ty, Value::Variable(name.last))
            }
            Some(Entity::Type(ty) | Entity::Typedef(ty, _))
                if self.is_cpp && matches!(self.word(), Word::OpenParen | Word::OpenBrace) =>
            {
                return self.cast_argument(ty);
            }
            None if self.is(Word::OpenParen) && !name.has_template_arguments => {
                if let Some(float) = self.built_in_float(name.last) {
                    return float;
                }
                let error = self.complaint(
                    name.last,
                    "is a function or an unknown macro, and cannot be evaluated",
                );
                return Err(self.with_unknown_name_help(error, name.last));
            }
            _ => {
                let is_measured = name.start >= 2
                    && matches!(self.word_at(name.start - 2), Word::Sizeof | Word::Alignof);
                return Err(self.unresolved(&name, if is_measured { "type" } else { "constant" }));
            }
        };
        let ty = self.types.without_reference(ty);
        Ok(Operand { ty, value })
    }

    /// `static_cast < type-name > ( expression )`
    fn named_cast(&mut self) -> Result<Operand> {
        self.bump();
        self.expect(Word::Less, "`<`")?;
        let ty = self.type_name()?;
        self.expect(Word::Greater, "`>`")?;
        self.cast_argument(ty)
    }

    fn cast_argument(&mut self, ty: Ty) -> Result<Operand> {
        let open = self.at();
        let operand = self.argument_or_zero()?;
        Ok(self.cast(operand, ty, open))
    }

    /// `( [expression] )` or `{ [expression] }`
    pub fn argument_or_zero(&mut self) -> Result<Operand> {
        match (self.word(), self.next_word()) {
            (Word::OpenParen, Word::CloseParen) | (Word::OpenBrace, Word::CloseBrace) => {
                self.cursor.bump_to(self.at() + 2);
                Ok(Operand::int(Ty::INT, 0))
            }
            (Word::OpenParen | Word::OpenBrace, _) => self.bracketed_operand(),
            _ => Err(self.expected("`(`")),
        }
    }
}

fn precedence(word: Word) -> u8 {
    match word {
        Word::Star | Word::Slash | Word::Percent => 10,
        Word::Plus | Word::Minus => 9,
        Word::ShiftLeft | Word::ShiftRight => 8,
        Word::Less | Word::Greater | Word::LessEqual | Word::GreaterEqual => 7,
        Word::Equal | Word::NotEqual => 6,
        Word::Amp => 5,
        Word::Caret => 4,
        Word::Pipe => 3,
        Word::AmpAmp => 2,
        Word::PipePipe => 1,
        _ => 0,
    }
}
