//! The operators, with the target's widths.

use std::cmp::Ordering;

use super::conversion::Format;
use crate::decl::{Scalar, Type};
use crate::error::{Error, Result};
use crate::parse::parser::Parser;
use crate::parse::scopes::{Operand, Value};
use crate::parse::tokens::Word;
use crate::parse::types::Ty;

impl Parser<'_> {
    pub(super) fn apply_unary(&mut self, operator: usize, operand: Operand) -> Result<Operand> {
        let word = self.word_at(operator);
        match word {
            Word::Extension => return Ok(operand),
            Word::Sizeof => return Ok(self.measure(operator, operand.ty)),
            Word::Alignof | Word::GnuAlignof => {
                return self.expression_alignment(operator, &operand);
            }
            Word::Star => return self.dereference(operand, operator),
            Word::Amp => return Ok(self.address_of(operand, operator)),
            Word::Bang => {
                let truth = self.truth(operand, operator);
                return Ok(self.boolean(truth.map(|truth| !truth)));
            }
            _ => {}
        }
        let ty = self.common_type(operand.ty, operand.ty, operator)?;
        let value = match (word, &operand.value) {
            (Word::Plus, Value::Int(_) | Value::Float(_)) => Ok(operand.value),
            (Word::Minus, Value::Float(value)) => Ok(Value::Float(-value)),
            (Word::Minus, Value::Int(value)) => self.fitted(value.checked_neg(), ty, operator),
            (Word::Tilde, Value::Int(value)) => self.fitted(Some(!value), ty, operator),
            (_, value) => Err(self.not_constant(value, operator)),
        };
        Ok(operand_of(ty, value))
    }

    pub(super) fn apply_binary(
        &mut self,
        left: Operand,
        operator: usize,
        right: Operand,
    ) -> Result<Operand> {
        let word = self.word_at(operator);
        if let Word::AmpAmp | Word::PipePipe = word {
            let truth = match self.truth(left, operator) {
                Ok(truth) if truth == (word == Word::AmpAmp) => self.truth(right, operator),
                decided => decided,
            };
            return Ok(self.boolean(truth));
        }
        let (left, right) = (self.loaded(left), self.loaded(right));
        if matches!(self.types.kind(left.ty), Type::Pointer)
            || matches!(self.types.kind(right.ty), Type::Pointer)
        {
            return self.pointer_arithmetic(left, word, right, operator);
        }
        if let Word::ShiftLeft | Word::ShiftRight = word {
            let ty = self.promoted(left.ty, operator)?;
            return Ok(operand_of(ty, self.shift(&left, operator, &right, ty)));
        }
        let ty = self.common_type(left.ty, right.ty, operator)?;
        let values = match (
            self.converted(left.value, ty, operator),
            self.converted(right.value, ty, operator),
        ) {
            (Ok(left), Ok(right)) => Ok((left, right)),
            (Err(error), _) | (_, Err(error)) => Err(error),
        };
        if let Some(accepted) = accepted_orderings(word) {
            let ordering = values.map(|values| match values {
                (Value::Int(left), Value::Int(right)) => Some(left.cmp(&right)),
                (Value::Float(left), Value::Float(right)) => left.partial_cmp(&right),
                _ => None,
            });
            return Ok(self.boolean(
                ordering.map(|ordering| ordering.is_some_and(|o| accepted.contains(&o))),
            ));
        }
        let value = match (values, self.float_type(ty)) {
            (Ok((Value::Int(left), Value::Int(right))), _) => {
                self.integer_operation(left, operator, right, ty)
            }
            (Ok((Value::Float(left), Value::Float(right))), Some(float)) => {
                self.float_operation(left, operator, right, float)
            }
            (Ok((value, _)), _) => Err(self.not_constant(&value, operator)),
            (Err(error), _) => Err(error),
        };
        Ok(operand_of(ty, value))
    }

    fn integer_operation(
        &mut self,
        left: i128,
        operator: usize,
        right: i128,
        ty: Ty,
    ) -> Result<Value> {
        let format = self.format(ty, operator)?;
        let exact = match self.word_at(operator) {
            Word::Plus => left.checked_add(right),
            Word::Minus => left.checked_sub(right),
            Word::Star if !format.is_signed() && format.bits < 128 => {
                Some(left.wrapping_mul(right))
            }
            Word::Star => left.checked_mul(right),
            Word::Slash | Word::Percent if right == 0 => {
                return Err(self.division_by_zero(operator));
            }
            Word::Slash => left.checked_div(right),
            Word::Percent => left.checked_rem(right),
            Word::Amp => Some(left & right),
            Word::Caret => Some(left ^ right),
            _ => Some(left | right),
        };
        self.fitted(exact, ty, operator)
    }

    fn float_operation(
        &self,
        left: f64,
        operator: usize,
        right: f64,
        float: Scalar,
    ) -> Result<Value> {
        let exact = match self.word_at(operator) {
            Word::Plus => left + right,
            Word::Minus => left - right,
            Word::Star => left * right,
            Word::Slash if right == 0.0 => return Err(self.division_by_zero(operator)),
            Word::Slash => left / right,
            _ => return Err(self.complaint(operator, "needs integers")),
        };
        match self.rounded(exact, float, operator)? {
            Value::Float(value) if !value.is_finite() => Err(self.overflow(operator)),
            value => Ok(value),
        }
    }

    fn division_by_zero(&self, operator: usize) -> Error {
        self.error_at(operator, "division by zero in a constant expression".into())
    }

    /// An unsigned result wraps, and a signed one must fit.
    fn fitted(&mut self, exact: Option<i128>, ty: Ty, operator: usize) -> Result<Value> {
        let format = self.format(ty, operator)?;
        if let Some(exact) = exact
            && let Some(wrapped) = format.wrap(exact)
            && (wrapped == exact || !format.is_signed())
        {
            return Ok(Value::Int(wrapped));
        }
        Err(self.overflow(operator))
    }

    fn shift(&mut self, left: &Operand, operator: usize, right: &Operand, ty: Ty) -> Result<Value> {
        let (value, count) = (
            self.integer_value(left, operator)?,
            self.integer_value(right, operator)?,
        );
        let format = self.format(ty, operator)?;
        if count < 0 || count >= format.bits.min(128).into() {
            let fault = format!("shifts a {}-bit integer by {count}", format.bits);
            return Err(self.complaint(operator, &fault));
        }
        if self.word_at(operator) == Word::ShiftRight {
            return Ok(Value::Int(value >> count));
        }
        // Every compiler lets a bit move into the sign, as in `1 << 31`.
        let shifted = value << count;
        let with_sign_bit = Format {
            bits: format.bits + (value > 0) as u32,
            ..format
        };
        let is_exact = shifted >> count == value && with_sign_bit.holds(shifted);
        match format.wrap(shifted) {
            Some(wrapped) if is_exact || !format.is_signed() && format.bits < 128 => {
                Ok(Value::Int(wrapped))
            }
            _ => Err(self.overflow(operator)),
        }
    }

    fn truth(&mut self, operand: Operand, user: usize) -> Result<bool> {
        match self.loaded(operand).value {
            Value::Int(value) => Ok(value != 0),
            Value::Float(value) => Ok(value != 0.0),
            other => Err(self.not_constant(&other, user)),
        }
    }

    fn boolean(&self, truth: Result<bool>) -> Operand {
        let ty = if self.is_cpp { Ty::BOOL } else { Ty::INT };
        operand_of(ty, truth.map(|truth| Value::Int(truth.into())))
    }

    /// `condition ? chosen : other`
    pub(super) fn select(
        &mut self,
        condition: Operand,
        chosen: Operand,
        other: Operand,
        question: usize,
    ) -> Result<Operand> {
        let ty = match self.is_cpp && self.types.is_same(chosen.ty, other.ty) {
            true => chosen.ty,
            false => self.common_type(chosen.ty, other.ty, question)?,
        };
        let value = self.truth(condition, question).and_then(|truth| {
            self.converted(if truth { chosen.value } else { other.value }, ty, question)
        });
        Ok(operand_of(ty, value))
    }
}

pub fn operand_of(ty: Ty, value: Result<Value>) -> Operand {
    let value = value.unwrap_or_else(Value::Unknown);
    Operand { ty, value }
}

/// The orderings for which a comparison holds.
fn accepted_orderings(word: Word) -> Option<&'static [Ordering]> {
    Some(match word {
        Word::Less => &[Ordering::Less],
        Word::Greater => &[Ordering::Greater],
        Word::LessEqual => &[Ordering::Less, Ordering::Equal],
        Word::GreaterEqual => &[Ordering::Greater, Ordering::Equal],
        Word::Equal => &[Ordering::Equal],
        Word::NotEqual => &[Ordering::Less, Ordering::Greater],
        _ => return None,
    })
}
