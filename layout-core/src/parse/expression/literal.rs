//! Numbers, characters and strings.

use super::arithmetic::operand_of;
use crate::decl::{IntRank, Length, Scalar, Sign, Type};
use crate::error::Result;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Operand, Value};
use crate::parse::tokens::Word;
use crate::parse::types::{CONST, Detail, RANKS, Ty};
use crate::preprocess::literal::simple_escape;
use crate::units::Bits;

impl Parser<'_> {
    pub(super) fn number(&mut self) -> Result<Operand> {
        let token = self.bump();
        let mut text = Vec::new();
        for byte in self.text(token).bytes() {
            if byte != b'\'' {
                text.push(byte.to_ascii_lowercase());
            }
        }
        let (radix, rest) = match text.as_slice() {
            [b'0', b'x', rest @ ..] => (16, rest),
            [b'0', b'b', rest @ ..] => (2, rest),
            rest @ [b'0', ..] => (8, rest),
            rest => (10, rest),
        };
        let (value, suffix) = leading_digits(rest, radix, usize::MAX);
        let operand = match value {
            _ if text.contains(&b'.') || text.contains(if radix == 16 { &b'p' } else { &b'e' }) => {
                self.float_literal(&text, token)
            }
            Some(value) if suffix.len() < rest.len() => {
                self.integer_literal(value, radix == 10, suffix)
            }
            _ => None,
        };
        operand.ok_or_else(|| self.complaint(token, "is not a number that can be evaluated"))
    }

    fn integer_literal(&mut self, value: i128, is_decimal: bool, suffix: &[u8]) -> Option<Operand> {
        let (is_unsigned, size) = match suffix {
            [b'u', size @ ..] | [size @ .., b'u'] => (true, size),
            size => (false, size),
        };
        let sign = if is_unsigned {
            Sign::Unsigned
        } else {
            Sign::Signed
        };
        let least = match (size, self.target.size_t) {
            (b"", _) => IntRank::Int,
            (b"l", _) => IntRank::Long,
            // With MSVC, `ll` makes a number signed however large it is.
            (b"ll", _) if self.is_msvc && !is_unsigned && value >> 63 == 1 => {
                return Some(Operand::int(
                    Ty::int(IntRank::LongLong, sign),
                    value - (1 << 64),
                ));
            }
            (b"ll", _) => IntRank::LongLong,
            (b"z", Scalar::Int(rank, _)) => rank,
            (b"wb", _) => {
                let bits = (128 - value.leading_zeros()).max(1) + !is_unsigned as u32;
                return Some(Operand::int(
                    self.types
                        .add(Type::BitInt(Bits(bits.into()), sign), Detail::None),
                    value,
                ));
            }
            ([b'i', width @ ..], _) if self.is_msvc => {
                let (Some(bits @ ..=64), []) = leading_digits(width, 10, 2) else {
                    return None;
                };
                let ty = Ty::int(self.types.rank_with_bits(bits as u32)?, sign);
                return Some(Operand::int(
                    ty,
                    self.format(ty, self.at()).ok()?.wrap(value)?,
                ));
            }
            _ => return None,
        };
        for &rank in &RANKS[least as usize..IntRank::Int128 as usize] {
            let bits = self.types.scalar_bits(Scalar::Int(rank, sign));
            if !is_unsigned && value >> (bits - 1) == 0 {
                return Some(Operand::int(Ty::int(rank, Sign::Signed), value));
            }
            if (is_unsigned || !is_decimal) && value >> bits == 0 {
                return Some(Operand::int(Ty::int(rank, Sign::Unsigned), value));
            }
        }
        // A decimal beyond `long long`: GCC takes `__int128` if it can, and the rest go unsigned.
        let int128 = Scalar::Int(IntRank::Int128, Sign::Signed);
        let ty = match self.is_gcc && self.types.scalar_bits(int128) != 0 {
            true => Ty::scalar(int128),
            false => Ty::int(IntRank::LongLong, Sign::Unsigned),
        };
        (value >> 64 == 0).then_some(Operand::int(ty, value))
    }

    pub(super) fn character(&mut self) -> Result<Operand> {
        let token = self.bump();
        let unit = self.code_unit_type(token)?;
        let units = self.code_units(token, unit)?;
        let is_plain = unit == Scalar::PlainChar;
        let (own_type, value) = match units.as_slice() {
            [value] => (Ty::scalar(unit), *value),
            [_, _, ..]
                if is_plain && units.len() * 8 <= self.format(Ty::INT, token)?.bits as usize =>
            {
                (
                    Ty::INT,
                    units.iter().fold(0, |value, unit| value << 8 | unit),
                )
            }
            _ => return Err(self.complaint(token, "does not fit its type")),
        };
        let value = self.converted(Value::Int(value), own_type, token);
        Ok(operand_of(
            if is_plain && !self.is_cpp {
                Ty::INT
            } else {
                own_type
            },
            value,
        ))
    }

    /// Adjacent strings.
    pub(super) fn string(&mut self) -> Result<Operand> {
        let start = self.at();
        let mut unit = Scalar::PlainChar;
        while self.is(Word::String) {
            let token = self.bump();
            if unit == Scalar::PlainChar {
                unit = self.code_unit_type(token)?;
            }
        }
        let mut length = 1;
        for token in start..self.at() {
            length += self.code_units(token, unit)?.len() as u64;
        }
        Ok(Operand {
            ty: self
                .types
                .array_of(Ty::scalar(unit).qualified(CONST), Length::Known(length)),
            value: Value::Text(start),
        })
    }

    /// The bytes of the adjacent strings at `start`, without the 0 that ends them.
    pub fn string_bytes(&self, start: usize) -> Result<Vec<u8>> {
        let (mut bytes, mut token) = (Vec::new(), start);
        while self.word_at(token) == Word::String {
            let unit = self.code_unit_type(token)?;
            if self.types.scalar_bits(unit) != 8 {
                return Err(self.complaint(token, "is a wide string, which cannot be compared"));
            }
            for unit in self.code_units(token, unit)? {
                bytes.push(unit as u8);
            }
            token += 1;
        }
        Ok(bytes)
    }

    fn code_unit_type(&self, token: usize) -> Result<Scalar> {
        let rank = match self.text(token).as_bytes() {
            [b'"' | b'\'', ..] => return Ok(Scalar::PlainChar),
            [b'L', b'"' | b'\'', ..] => return Ok(self.target.wchar_t),
            [b'u', b'8', b'"' | b'\'', ..] => Some(IntRank::Char),
            [b'u', b'"' | b'\'', ..] => Some(IntRank::Short),
            [b'U', b'"' | b'\'', ..] => self.types.rank_with_bits(32),
            _ => None,
        };
        let unsupported = || self.unsupported(token, "is a kind of literal that is not supported");
        rank.map(|rank| Scalar::Int(rank, Sign::Unsigned))
            .ok_or_else(unsupported)
    }

    fn code_units(&self, token: usize, unit: Scalar) -> Result<Vec<i128>> {
        self.code_unit_type(token)?;
        let text = self.text(token);
        // What MSVC makes of other characters depends on the code page.
        let is_known_encoding = !self.is_msvc
            || text.is_ascii() && (unit != Scalar::PlainChar || !text.contains("\\u"));
        let body = text
            .find(['"', '\''])
            .and_then(|quote| text.get(quote + 1..text.len() - 1));
        let units = body
            .filter(|_| is_known_encoding)
            .and_then(|body| decode(body, self.types.scalar_bits(unit)));
        units.ok_or_else(|| self.unsupported(token, "has a character that cannot be evaluated"))
    }
}

/// The value of up to `limit` digits, unless it overflows, and what follows them.
fn leading_digits(text: &[u8], radix: u32, limit: usize) -> (Option<i128>, &[u8]) {
    let (mut value, mut count) = (0_i128, 0);
    while count < text.len() && count < limit {
        let Some(digit) = char::from(text[count]).to_digit(radix) else {
            break;
        };
        if value >> 120 != 0 {
            return (None, text);
        }
        value = value * i128::from(radix) + i128::from(digit);
        count += 1;
    }
    (Some(value), &text[count..])
}

/// The code units, each `bits` wide, of the text between a literal's quotes.
fn decode(mut body: &str, bits: u32) -> Option<Vec<i128>> {
    let mut units = Vec::new();
    while let Some(first) = body.chars().next() {
        let (radix, digits, limit) = match body.as_bytes() {
            [b'\\', b'0'..=b'7', ..] => (8, 1, 3),
            [b'\\', b'x', ..] => (16, 2, usize::MAX),
            [b'\\', b'u', ..] => (16, 2, 4),
            [b'\\', b'U', ..] => (16, 2, 8),
            [b'\\', letter, ..] => {
                units.push(simple_escape(*letter)?.into());
                body = &body[2..];
                continue;
            }
            _ => {
                encode(first, bits, &mut units);
                body = &body[first.len_utf8()..];
                continue;
            }
        };
        let (value, rest) = leading_digits(&body.as_bytes()[digits..], radix, limit);
        let value = value.filter(|_| rest.len() < body.len() - digits)?;
        match limit {
            4 | 8 => encode(char::from_u32(value as u32)?, bits, &mut units),
            _ if value >> bits == 0 => units.push(value),
            _ => return None,
        }
        body = &body[body.len() - rest.len()..];
    }
    Some(units)
}

fn encode(character: char, bits: u32, units: &mut Vec<i128>) {
    match bits {
        8 => {
            for byte in character.encode_utf8(&mut [0; 4]).bytes() {
                units.push(byte.into());
            }
        }
        16 => {
            for unit in character.encode_utf16(&mut [0; 2]) {
                units.push((*unit).into());
            }
        }
        _ => units.push(u32::from(character).into()),
    }
}
