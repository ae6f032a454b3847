//! The values of macros and `const` variables, which Rust's constants are compared with.

use crate::decl::{Constant, Length, Scalar, Type};
use crate::error::Result;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Operand, Value};
use crate::parse::tokens::Word;
use crate::parse::types::Ty;

impl Parser<'_> {
    /// The expression that ends at `end`, with what compilers fold although C does not ask it.
    pub fn folded_expression(&mut self, end: usize) -> Result<Operand> {
        let was_folding = std::mem::replace(&mut self.is_folding, true);
        let operand = match self.word() {
            Word::OpenBrace => self.argument_or_zero(),
            _ => self.expression(),
        };
        self.is_folding = was_folding;
        match operand {
            Ok(_) if self.at() != end => Err(self.expected("the end of the expression")),
            operand => operand,
        }
    }

    /// The initialiser that ends at `end`, as a value of type `ty`.
    pub fn folded_initializer(&mut self, ty: Ty, end: usize) -> Result<Operand> {
        let start = self.at();
        let is_string = self.is(Word::String);
        match self.types.kind(ty).clone() {
            Type::Array {
                length: Length::Known(length),
                ..
            } if is_string => {
                let string = self.folded_expression(end)?;
                match self.string_bytes(start)?.len() as u64 + 1 == length {
                    true => Ok(string),
                    false => Err(self.complaint(start, "does not fill its array exactly")),
                }
            }
            Type::Scalar(_) | Type::Enum(_) | Type::Pointer | Type::BitInt(..) => {
                let operand = self.folded_expression(end)?;
                Ok(self.cast(operand, ty, start))
            }
            Type::Unknown(error) => Err(error),
            _ => Err(self.error_at(start, "its value is not a number or a string".into())),
        }
    }

    /// `user` is the token to blame.
    pub fn constant_of(&mut self, operand: &Operand, user: usize) -> Result<Constant> {
        let is_pointer = matches!(self.types.kind(operand.ty), Type::Pointer);
        let is_to_bytes = self.types.inner(operand.ty).is_some_and(|inner| {
            matches!(self.types.kind(inner), Type::Scalar(unit) if *unit != Scalar::Bool && self.types.scalar_bits(*unit) == 8)
        });
        match operand.value {
            Value::Text(start) if is_to_bytes || !is_pointer => {
                self.string_bytes(start).map(Constant::String)
            }
            Value::Int(_) | Value::Text(_) | Value::Unknown(_) if is_pointer => {
                Ok(Constant::Pointer)
            }
            Value::Int(value) => Ok(Constant::Integer {
                value,
                size: self.layout_of(operand.ty, user)?.size,
                sign: self.format(operand.ty, user)?.sign,
            }),
            Value::Float(value) => {
                let size = self.layout_of(operand.ty, user)?.size;
                Ok(Constant::Float { value, size })
            }
            ref other => Err(self.not_constant(other, user)),
        }
    }
}
