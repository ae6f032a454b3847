//! Integer, character and string literals, as directives read them.

use crate::decl::{Scalar, Sign};
use crate::targets::Target;

/// An `intmax_t` or a `uintmax_t`.
#[derive(Clone, Copy)]
pub struct Integer {
    pub bits: u64,
    pub is_unsigned: bool,
}

pub fn integer(spelling: &str) -> Option<Integer> {
    let (radix, mut rest) = match spelling.as_bytes() {
        [b'0', b'x' | b'X', rest @ ..] => (16, rest),
        [b'0', b'b' | b'B', rest @ ..] => (2, rest),
        all @ [b'0', ..] => (8, all),
        all => (10, all),
    };
    let mut bits: Option<u64> = None;
    while let [byte, after @ ..] = rest {
        match char::from(*byte).to_digit(radix) {
            Some(digit) => {
                let shifted = bits.unwrap_or(0).checked_mul(radix.into())?;
                bits = Some(shifted.checked_add(digit.into())?);
            }
            None if *byte == b'\'' => {}
            None => break,
        }
        rest = after;
    }
    let suffix = rest.to_ascii_lowercase();
    let (has_u, width) = match suffix.as_slice() {
        [b'u', width @ ..] | [width @ .., b'u'] => (true, width),
        width => (false, width),
    };
    let bits = bits?;
    let is_unsigned = has_u || bits > i64::MAX as u64;
    matches!(
        width,
        b"" | b"l" | b"ll" | b"z" | b"wb" | b"i8" | b"i16" | b"i32" | b"i64"
    )
    .then_some(Integer { bits, is_unsigned })
}

pub fn character(spelling: &str, target: &Target) -> Option<Integer> {
    let open = spelling.find('\'')?;
    let (prefix, mut rest) = (&spelling[..open], &spelling[open + 1..spelling.len() - 1]);
    let (width, is_unsigned) = match prefix {
        "" => (8, target.char_sign == Sign::Unsigned),
        "u8" => (8, true),
        "u" => (16, true),
        "U" => (32, true),
        _ => (
            target.scalar(target.wchar_t)?.size.0 * 8,
            matches!(target.wchar_t, Scalar::Int(_, Sign::Unsigned)),
        ),
    };
    let (mut bits, mut count) = (0_u64, 0);
    while !rest.is_empty() {
        if width == 8 && !rest.as_bytes()[0].is_ascii() {
            return None;
        }
        let unit = code_unit(&mut rest)?;
        if unit >> width != 0 {
            return None;
        }
        (bits, count) = (bits << width | unit, count + 1);
    }
    let (width, is_unsigned) = match count {
        1 => (width, is_unsigned),
        2..=4 if prefix.is_empty() => (32, false),
        _ => return None,
    };
    if !is_unsigned {
        bits = ((bits << (64 - width)) as i64 >> (64 - width)) as u64;
    }
    Some(Integer { bits, is_unsigned })
}

/// Takes one character or escape off the front of `rest`.
fn code_unit(rest: &mut &str) -> Option<u64> {
    let (value, length) = match rest.as_bytes() {
        [b'\\', b'0'..=b'7', ..] => digits(rest, 1, 8, 3)?,
        [b'\\', b'x', ..] => digits(rest, 2, 16, 16)?,
        [b'\\', b'u', ..] => digits(rest, 2, 16, 4)?,
        [b'\\', b'U', ..] => digits(rest, 2, 16, 8)?,
        [b'\\', letter, ..] => (simple_escape(*letter)?.into(), 2),
        _ => {
            let character = rest.chars().next()?;
            (character.into(), character.len_utf8())
        }
    };
    *rest = &rest[length..];
    Some(value)
}

/// The value of at most `most` digits from `start` on, and where they end.
fn digits(text: &str, start: usize, radix: u32, most: usize) -> Option<(u64, usize)> {
    let (bytes, mut end) = (text.as_bytes(), start);
    while end < bytes.len() && end - start < most && char::from(bytes[end]).is_digit(radix) {
        end += 1;
    }
    Some((u64::from_str_radix(&text[start..end], radix).ok()?, end))
}

pub fn simple_escape(letter: u8) -> Option<u8> {
    Some(match letter {
        b'a' => 7,
        b'b' => 8,
        b't' => 9,
        b'n' => 10,
        b'v' => 11,
        b'f' => 12,
        b'r' => 13,
        b'e' => 27,
        b'\\' | b'\'' | b'"' | b'?' => letter,
        _ => return None,
    })
}

/// Appends `text` as it is written inside a string literal.
pub fn escape(text: &str, out: &mut String) {
    for character in text.chars() {
        if matches!(character, '"' | '\\') {
            out.push('\\');
        }
        out.push(character);
    }
}

/// Undoes `escape` on a string literal, and takes off its prefix and quotes.
pub fn unquote(literal: &str) -> String {
    let mut text = String::new();
    let (mut is_inside, mut is_escaped) = (false, false);
    for character in literal.chars() {
        match character {
            '"' if !is_escaped => is_inside = !is_inside,
            '\\' if !is_escaped => {}
            '"' | '\\' => text.push(character),
            _ if is_escaped => text.extend(['\\', character]),
            _ if is_inside => text.push(character),
            _ => {}
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    text
}
