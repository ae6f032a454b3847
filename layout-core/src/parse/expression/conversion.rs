//! The target's integer types, and conversions between arithmetic types.

use crate::decl::{Definition, IntRank, Scalar, Sign, Type};
use crate::error::{Error, Result};
use crate::parse::parser::Parser;
use crate::parse::scopes::{Operand, Value};
use crate::parse::types::{RANKS, Ty};

/// The range of an integer type. Values are kept in an `i128`, so the upper half of an unsigned
/// 128-bit type is out of reach, and refused.
#[derive(Clone, Copy)]
pub struct Format {
    pub bits: u32,
    pub sign: Sign,
}

impl Format {
    pub fn is_signed(self) -> bool {
        matches!(self.sign, Sign::Signed)
    }

    /// `value` modulo 2 to the power of `bits`.
    pub fn wrap(self, value: i128) -> Option<i128> {
        if self.bits >= 128 {
            return (self.is_signed() || value >= 0).then_some(value);
        }
        let spare = 128 - self.bits;
        Some(match self.sign {
            Sign::Signed => value << spare >> spare,
            Sign::Unsigned => ((value as u128) << spare >> spare) as i128,
        })
    }

    pub fn holds(self, value: i128) -> bool {
        matches!(self.wrap(value), Some(wrapped) if wrapped == value)
    }
}

impl Parser<'_> {
    /// The integer type behind `ty`, which may be an enum. `user` is the token that needs it.
    pub fn integer_type(&mut self, ty: Ty, user: usize) -> Result<Ty> {
        match *self.types.kind(ty) {
            Type::Scalar(scalar @ (Scalar::Bool | Scalar::PlainChar | Scalar::Int(..))) => {
                Ok(Ty::scalar(scalar))
            }
            Type::BitInt(..) => Ok(ty),
            Type::Enum(id) if self.types.incompleteness(ty).is_none() => {
                Ok(Ty::scalar(self.types.enum_type(id)?))
            }
            Type::Unknown(ref error) => Err(error.clone()),
            _ => Err(self.not_an_integer(user)),
        }
    }

    fn not_an_integer(&self, user: usize) -> Error {
        self.error_at(
            user,
            format!("an integer is needed at `{}`", self.text(user)),
        )
    }

    pub fn format(&mut self, ty: Ty, user: usize) -> Result<Format> {
        let ty = match self.types.kind(ty) {
            Type::Pointer => Ty::scalar(self.target.size_t),
            _ => self.integer_type(ty, user)?,
        };
        let (bits, sign) = match *self.types.kind(ty) {
            Type::Scalar(scalar @ Scalar::Int(_, sign)) => (self.types.scalar_bits(scalar), sign),
            Type::Scalar(Scalar::PlainChar) => (8, self.target.char_sign),
            Type::BitInt(bits, sign) => (u32::try_from(bits.0).unwrap_or(0), sign),
            _ => (1, Sign::Unsigned),
        };
        match bits {
            0 => Err(self.complaint(user, "needs an integer type that the target does not have")),
            _ => Ok(Format { bits, sign }),
        }
    }

    pub(super) fn float_type(&self, ty: Ty) -> Option<Scalar> {
        match *self.types.kind(ty) {
            Type::Scalar(Scalar::Bool | Scalar::PlainChar | Scalar::Int(..)) => None,
            Type::Scalar(float) => Some(float),
            _ => None,
        }
    }

    /// Why an operand has no value.
    pub(super) fn not_constant(&self, value: &Value, user: usize) -> Error {
        match value {
            Value::Unknown(error) => error.clone(),
            Value::Variable(name) | Value::Text(name) => {
                self.error_at(user, format!("`{}` is not a constant", self.text(*name)))
            }
            _ => self.unsupported(user, "does not give a constant that can be evaluated"),
        }
    }

    pub fn integer_value(&self, operand: &Operand, user: usize) -> Result<i128> {
        match &operand.value {
            Value::Int(_) if matches!(self.types.kind(operand.ty), Type::Pointer) => {
                Err(self.not_an_integer(user))
            }
            Value::Int(value) => Ok(*value),
            Value::Float(_) => Err(self.not_an_integer(user)),
            other => Err(self.not_constant(other, user)),
        }
    }

    /// The integer promotions.
    pub(super) fn promoted(&mut self, ty: Ty, user: usize) -> Result<Ty> {
        if let Some((least, greatest)) = self.cpp_enum_range(ty) {
            return self.first_type_to_hold(least, greatest, user);
        }
        let ty = self.integer_type(ty, user)?;
        if let Type::BitInt(..)
        | Type::Scalar(Scalar::Int(
            IntRank::Int | IntRank::Long | IntRank::LongLong | IntRank::Int128,
            _,
        )) = self.types.kind(ty)
        {
            return Ok(ty);
        }
        let (format, int) = (self.format(ty, user)?, self.format(Ty::INT, user)?);
        Ok(match format.bits < int.bits || format.is_signed() {
            true => Ty::INT,
            false => Ty::int(IntRank::Int, Sign::Unsigned),
        })
    }

    /// C++ promotes an enum of no fixed type by its values, whatever type holds it.
    fn cpp_enum_range(&self, ty: Ty) -> Option<(i128, i128)> {
        let Type::Enum(id) = *self.types.kind(ty) else {
            return None;
        };
        match &self.types.declarations().enumeration(id).definition {
            Definition::Complete(body) if self.is_cpp && body.fixed_type.is_none() => {
                self.types.enum_info(id).value_range
            }
            _ => None,
        }
    }

    fn first_type_to_hold(&mut self, least: i128, greatest: i128, user: usize) -> Result<Ty> {
        for rank in &RANKS[IntRank::Int as usize..] {
            for sign in [Sign::Signed, Sign::Unsigned] {
                let format = self.format(Ty::int(*rank, sign), user)?;
                if format.holds(least) && format.holds(greatest) {
                    return Ok(Ty::int(*rank, sign));
                }
            }
        }
        Err(self.not_an_integer(user))
    }

    /// The usual arithmetic conversions.
    pub(super) fn common_type(&mut self, a: Ty, b: Ty, user: usize) -> Result<Ty> {
        match (self.float_type(a), self.float_type(b)) {
            // Wider floats have higher ids.
            (Some(x), Some(y)) if Ty::scalar(x).id.0 < Ty::scalar(y).id.0 => {
                return Ok(Ty::scalar(y));
            }
            (Some(float), _) | (_, Some(float)) => return Ok(Ty::scalar(float)),
            (None, None) => {}
        }
        let (a, b) = (self.promoted(a, user)?, self.promoted(b, user)?);
        if a.id.0 == b.id.0 {
            return Ok(a);
        }
        let (&Type::Scalar(Scalar::Int(a_rank, _)), &Type::Scalar(Scalar::Int(b_rank, _))) =
            (self.types.kind(a), self.types.kind(b))
        else {
            return Err(self.unsupported(user, "mixes `_BitInt` with another type"));
        };
        let (rank, high, low) = match a_rank as u8 >= b_rank as u8 {
            true => (a_rank, self.format(a, user)?, self.format(b, user)?),
            false => (b_rank, self.format(b, user)?, self.format(a, user)?),
        };
        let is_signed = high.is_signed() && (low.is_signed() || high.bits > low.bits);
        Ok(Ty::int(
            rank,
            if is_signed {
                Sign::Signed
            } else {
                Sign::Unsigned
            },
        ))
    }

    pub fn cast(&mut self, operand: Operand, ty: Ty, user: usize) -> Operand {
        if let (Type::Reference, Some(ty)) = (self.types.kind(ty), self.types.inner(ty)) {
            // MSVC's `offsetof` casts a member to `char &`.
            let is_same_object =
                matches!(operand.value, Value::Place(_)) && self.types.as_record(ty).is_none();
            let value = if is_same_object {
                operand.value
            } else {
                Value::Variable(user)
            };
            return Operand { ty, value };
        }
        let operand = self.loaded(operand);
        // A conversion between classes may move a pointer.
        let is_class_pointer = |ty| {
            self.is_cpp
                && self
                    .types
                    .inner(ty)
                    .is_some_and(|inner| self.types.as_record(inner).is_some())
        };
        let may_move = is_class_pointer(ty)
            && is_class_pointer(operand.ty)
            && !matches!(operand.value, Value::Int(0));
        // Folding rounds a wide float to `double`, which may have made it whole.
        let may_be_rounded = self.is_folding
            && matches!(operand.value, Value::Float(value) if value.fract() == 0.0)
            && self.float_type(ty).is_none()
            && self
                .float_type(operand.ty)
                .is_some_and(|float| self.types.scalar_bits(float) > 64);
        let value = match may_move || may_be_rounded {
            true => Value::Variable(user),
            false => self
                .converted(operand.value, ty, user)
                .unwrap_or_else(Value::Unknown),
        };
        Operand {
            ty: self.types.plain(ty),
            value,
        }
    }

    pub(super) fn converted(&mut self, value: Value, ty: Ty, user: usize) -> Result<Value> {
        let is_bool = matches!(self.types.kind(ty), Type::Scalar(Scalar::Bool));
        let converted = match (&value, self.float_type(ty)) {
            (Value::Text(_), _) if matches!(self.types.kind(ty), Type::Pointer) => {
                return Ok(value);
            }
            // Going by way of `double` could round twice.
            (&Value::Int(value), Some(float)) if self.types.scalar_bits(float) == 32 => {
                return Ok(Value::Float((value as f32).into()));
            }
            (&Value::Int(value), Some(float)) => return self.rounded(value as f64, float, user),
            (&Value::Float(value), Some(float)) => return self.rounded(value, float, user),
            (&Value::Int(value), None) if is_bool => Some((value != 0).into()),
            (&Value::Float(value), None) if is_bool => Some((value != 0.0).into()),
            (&Value::Int(value), None) => self.format(ty, user)?.wrap(value),
            (&Value::Float(value), None) => {
                let fits = value.abs() < 1e38 && self.format(ty, user)?.holds(value as i128);
                fits.then_some(value as i128)
            }
            _ => return Err(self.not_constant(&value, user)),
        };
        converted.map(Value::Int).ok_or_else(|| self.overflow(user))
    }

    /// Only `float` and `double` are evaluated, since the host has no others.
    pub(super) fn rounded(&self, value: f64, float: Scalar, user: usize) -> Result<Value> {
        match self.types.scalar_bits(float) {
            32 => Ok(Value::Float((value as f32).into())),
            64 => Ok(Value::Float(value)),
            _ => Err(self.unsupported(
                user,
                "needs arithmetic in a type other than `float` or `double`",
            )),
        }
    }

    pub(super) fn overflow(&self, user: usize) -> Error {
        self.error_at(
            user,
            format!(
                "overflow in a constant expression, at `{}`",
                self.text(user)
            ),
        )
    }
}
