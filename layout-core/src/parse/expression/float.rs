//! Floating literals, and the built-in functions that give infinities and NaNs.

use super::arithmetic::operand_of;
use crate::decl::Scalar;
use crate::error::Result;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Operand, Value};
use crate::parse::tokens::Word;
use crate::parse::types::Ty;

const SUFFIXES: [(&str, Scalar); 9] = [
    ("f32x", Scalar::Double),
    ("f64x", Scalar::LongDouble),
    ("f128", Scalar::Quad),
    ("f32", Scalar::Float),
    ("f64", Scalar::Double),
    ("f", Scalar::Float),
    ("l", Scalar::LongDouble),
    ("q", Scalar::Quad),
    ("", Scalar::Double),
];

impl Parser<'_> {
    /// `text` is in lower case, without digit separators.
    pub(super) fn float_literal(&self, text: &[u8], token: usize) -> Option<Operand> {
        let text = std::str::from_utf8(text).ok()?;
        let split = |&(suffix, float)| Some((text.strip_suffix(suffix)?, float));
        let (digits, float) = SUFFIXES.iter().find_map(split)?;
        let bits = self.types.scalar_bits(float);
        let value = match digits.strip_prefix("0x") {
            Some(digits) => hexadecimal(digits)?,
            // Going by way of `double` could round twice.
            None if bits == 32 => digits.parse::<f32>().ok()?.into(),
            None => digits.parse().ok()?,
        };
        // So few digits truncate to the same integer in any wider type.
        let is_short = digits.len() <= 15 && value < 1e15;
        let value = match bits > 64 && (is_short || self.is_folding) {
            true => Ok(Value::Float(value)),
            false => self.rounded(value, float, token),
        };
        Some(operand_of(Ty::scalar(float), value))
    }

    /// Reads the arguments of a call such as `__builtin_inff()`, if the name at `name` is of that kind.
    pub(super) fn built_in_float(&mut self, name: usize) -> Option<Result<Operand>> {
        let stem = self.text(name).strip_prefix("__builtin_")?;
        let (value, suffix) = match stem.strip_prefix("nan") {
            Some(suffix) => (f64::NAN, suffix),
            None => (
                f64::INFINITY,
                stem.strip_prefix("inf").or(stem.strip_prefix("huge_val"))?,
            ),
        };
        let (_, float) = SUFFIXES.into_iter().find(|(each, _)| *each == suffix)?;
        let (ty, value) = (Ty::scalar(float), Value::Float(value));
        self.is(Word::OpenParen)
            .then(|| self.skip_group().map(|()| Operand { ty, value }))
    }
}

/// The value of such digits as `1.8p3`. `None` unless a `double` holds them exactly.
fn hexadecimal(digits: &str) -> Option<f64> {
    let (significand, exponent) = digits.split_once('p')?;
    let (whole, fraction) = significand.split_once('.').unwrap_or((significand, ""));
    let integer = u128::from_str_radix(&format!("{whole}{fraction}"), 16).ok()?;
    let exponent =
        i32::from(exponent.parse::<i16>().ok()?) - 4 * i32::try_from(fraction.len()).ok()?;
    let mut value = integer as f64;
    if value as u128 != integer {
        return None;
    }
    // One step at a time, since the power alone may be out of range.
    for _ in 0..exponent.unsigned_abs().min(2200) {
        let next = if exponent < 0 {
            value / 2.0
        } else {
            value * 2.0
        };
        if exponent < 0 && next * 2.0 != value {
            return None;
        }
        value = next;
    }
    Some(value)
}
