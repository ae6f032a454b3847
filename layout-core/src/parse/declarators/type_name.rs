//! Types as operands: in casts, `sizeof`, `typeof` and the like.

use super::Naming;
use crate::decl::{Ty, Type};
use crate::error::Result;
use crate::parse::limits::Nest;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Want};
use crate::parse::tokens::Word;
use crate::parse::types::Detail;

impl Parser<'_> {
    /// `specifiers abstract-declarator`
    pub fn type_name(&mut self) -> Result<Ty> {
        self.enter(Nest::TypeName)?;
        let ty = self.unguarded_type_name();
        self.limits.leave(Nest::TypeName);
        ty
    }

    fn unguarded_type_name(&mut self) -> Result<Ty> {
        let specifiers = self.specifiers()?;
        let base = self.specified_type(&specifiers)?;
        let declarator = self.declarator(Naming::Abstract)?;
        let ty = self.declared_type(base, &specifiers.attributes, &declarator);
        Ok(self.type_name_type(ty, &specifiers.attributes, &declarator.attributes))
    }

    /// Specifiers alone, as in an enum's base or a functional cast.
    pub fn simple_type(&mut self) -> Result<Ty> {
        self.enter(Nest::TypeName)?;
        let specifiers = self.specifiers();
        self.limits.leave(Nest::TypeName);
        self.specified_type(&specifiers?)
    }

    /// Whether a type name, and not an expression, starts at `index`.
    pub fn starts_type(&mut self, index: usize) -> bool {
        let end = match self.word_at(index) {
            Word::Identifier | Word::ColonColon => {
                let Some(name) = self.name_at(index) else {
                    return false;
                };
                match self.resolve(&name, Want::Any) {
                    Some(Entity::Type(_) | Entity::Typedef(..)) => name.end,
                    Some(Entity::Value(_) | Entity::Field(_)) => return false,
                    _ => return self.is_pointer_type_tail(name.end),
                }
            }
            Word::Typeof | Word::TypeofUnqual | Word::Decltype | Word::UnderlyingType => {
                return true;
            }
            Word::Atomic | Word::BitInt => return true,
            word if word.is_tag_keyword() || word.is_qualifier() => return true,
            word if word.is_type_keyword() => index + 1,
            word => return word.starts_attribute(),
        };
        let is_functional_cast = match self.word_at(end) {
            Word::OpenParen => !self.opens_pointer_declarator(end),
            word => word == Word::OpenBrace,
        };
        !(self.is_cpp && is_functional_cast)
    }

    /// Whether `*)` follows, which makes a type of the unknown name before it.
    fn is_pointer_type_tail(&self, start: usize) -> bool {
        let mut index = start;
        while matches!(self.word_at(index), Word::Star | Word::Const) {
            index += 1;
        }
        index > start && self.word_at(index) == Word::CloseParen
    }

    /// `typeof ( type-name )`, `typeof ( expression )` or `decltype ( expression )`
    pub fn typeof_specifier(&mut self) -> Result<Ty> {
        let keyword = self.bump();
        let open = self.expect(Word::OpenParen, "`(`")?;
        let close = self.closer(open)?;
        let mut ty = if self.word_at(keyword) == Word::Decltype {
            self.decltype_operand(close)
        } else if self.starts_type(self.at()) {
            self.type_name()
        } else if let Some(function) = self
            .function_named(self.at())
            .filter(|_| self.at() + 1 == close)
        {
            self.bump();
            function
        } else {
            self.nested_expression().map(|operand| operand.ty)
        };
        if ty.is_ok() && self.at() != close {
            ty = Err(self.expected("`)`"));
        }
        self.bump_to(close + 1);
        while self.is(Word::ColonColon) && self.next_word() == Word::Identifier {
            ty = Err(self.unsupported(keyword, "is not supported before `::`"));
            self.cursor.bump_to(self.at() + 2);
        }
        Ok(match ty {
            Ok(ty) if self.word_at(keyword) == Word::TypeofUnqual => match self.types.kind(ty) {
                Type::Atomic(inner) => Ty::of(*inner),
                _ => Ty::of(ty.id),
            },
            Ok(ty) => ty,
            Err(error) => self.types.unknown(error),
        })
    }

    /// A name or member has the type it was declared with, and any other lvalue is a reference.
    fn decltype_operand(&mut self, close: usize) -> Result<Ty> {
        let start = self.at();
        if let Some(name) = self.name_at(start)
            && name.end == close
        {
            self.bump_to(close);
            return match self.resolve(&name, Want::Any) {
                Some(Entity::Value(operand)) => Ok(operand.ty),
                Some(Entity::Field(field)) => Ok(field.ty),
                _ => Err(self.unresolved(&name, "variable")),
            };
        }
        if self.word_at(close - 1) == Word::Identifier
            && matches!(self.word_at(close - 2), Word::Dot | Word::Arrow)
        {
            self.enter(Nest::Expression)?;
            let ty = self.declared_member_type(close - 2);
            self.limits.leave(Nest::Expression);
            return ty;
        }
        let operand = self.nested_expression()?;
        // An operand does not record whether it is an lvalue, so these forms are left out.
        let may_be_lvalue = !operand.is_constant()
            || self.after(start) == close && self.word_at(start) == Word::OpenParen
            || (start..close).any(|index| self.word_at(index) == Word::Question);
        match may_be_lvalue {
            true => Err(self.unsupported(
                start - 2,
                "is supported for names, members and constants only",
            )),
            false => Ok(operand.ty),
        }
    }

    /// `_Atomic ( type-name )` or `__underlying_type ( type-name )`
    pub fn type_operator(&mut self) -> Result<Ty> {
        let keyword = self.bump();
        self.expect(Word::OpenParen, "`(`")?;
        let ty = self.type_name()?;
        self.expect(Word::CloseParen, "`)`")?;
        if self.word_at(keyword) == Word::Atomic {
            return Ok(self.atomic(ty));
        }
        Ok(match self.integer_type(ty, keyword) {
            Ok(underlying) => underlying,
            Err(error) => self.types.unknown(error),
        })
    }

    pub fn atomic(&mut self, ty: Ty) -> Ty {
        self.complete(ty);
        match self.types.kind(ty) {
            Type::Atomic(_) => ty,
            Type::Array { .. } | Type::Function => self
                .types
                .unknown(self.error("an array or function cannot be `_Atomic`".into())),
            _ => self.types.add(Type::Atomic(ty.id), Detail::None),
        }
    }
}
