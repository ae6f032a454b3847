//! Compares the values of a Rust constant and a C one.

use super::rust_type::RustType;
use super::value::{Value, Width};
use super::{UNCHECKED, target};
use crate::check::{Abi, Found};
use crate::message::Message;

/// Fails, underlining the caller, unless the values agree. The texts are as for `require`.
///
/// `elsewhere` has the target and the constant's type, for `portable`.
#[track_caller]
pub const fn constant(
    rust: Value<'_>,
    elsewhere: Option<(&Abi, RustType)>,
    c: Value<'_>,
    may_be_opaque: bool,
    subject: &str,
    c_subject: &str,
    place: &str,
) {
    let (rust, abi) = match elsewhere {
        Some((abi, ty)) => (rust.on(abi, ty), Some(abi)),
        None => (rust, None),
    };
    let is_opaque = matches!(rust, Value::Unreadable);
    if agree(rust, c) || (is_opaque && may_be_opaque) {
        return;
    }
    let mut message = Message::new();
    rust.describe(message.text(subject).text(" is "));
    c.describe(message.text(", but ").text(c_subject).text(" is "));
    message.text(" on ").text(target(abi)).line(place);
    match (rust, c) {
        (Value::Unreadable, _) => message.line(UNCHECKED),
        (Value::Integer(_, width), Value::Integer(value, _)) if !width.holds(value) => message
            .text("; that needs more than the ")
            .number(width.bits as u64)
            .text(" bits of its type"),
        _ => &mut message,
    }
    .panic();
}

const fn agree(rust: Value<'_>, c: Value<'_>) -> bool {
    match (rust, c) {
        (Value::Integer(rust, width), Value::Integer(c, c_width)) => {
            width.cast(c) == rust && (width.holds(c) || c_width.cast(rust) == c)
        }
        (Value::Float(rust, size), Value::Float(c, c_size)) => {
            // A number outside the range of `f32` is not equal to what it becomes there.
            let narrow = rust as f32;
            let is_in_range = narrow.is_finite() && narrow != 0.0;
            (rust.is_nan() && c.is_nan())
                || rust == c
                || ((size == 4 || c_size == 4) && is_in_range && narrow == c as f32)
        }
        (Value::Float(float, _), Value::Integer(integer, _))
        | (Value::Integer(integer, _), Value::Float(float, _)) => {
            float == integer as f64 && float as i128 == integer
        }
        (Value::Bytes(rust), Value::Bytes(c)) => match rust {
            [rust @ .., 0] if rust.len() == c.len() => same_bytes(rust, c),
            _ => same_bytes(rust, c),
        },
        _ => false,
    }
}

const fn same_bytes(mut left: &[u8], mut right: &[u8]) -> bool {
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right)
        && *a == *b
    {
        (left, right) = (left_rest, right_rest);
    }
    left.is_empty() && right.is_empty()
}

impl Width {
    const fn cast(self, value: i128) -> i128 {
        let spare = i128::BITS - self.bits;
        if self.is_signed {
            value << spare >> spare
        } else {
            ((value as u128) << spare >> spare) as i128
        }
    }

    /// Whether so many bits hold `value`, with either sign.
    const fn holds(self, value: i128) -> bool {
        let other = Width {
            is_signed: !self.is_signed,
            ..self
        };
        self.cast(value) == value || other.cast(value) == value
    }
}

impl Value<'_> {
    /// An integer as it would be in its type `ty` on another target, where `c_ulong` may be narrower.
    const fn on(self, abi: &Abi, ty: RustType) -> Self {
        if let (Value::Integer(value, width), RustType::Leaf(shape, spelling)) = (self, ty)
            && width.bits as usize == shape.size * 8
            && let Some(found) = Found::on(Some(abi), shape, spelling)
        {
            let width = Width {
                bits: found.size() as u32 * 8,
                ..width
            };
            return Value::Integer(width.cast(value), width);
        }
        self
    }

    const fn describe(self, message: &mut Message) {
        match self {
            Value::Integer(value, _) => message.integer(value),
            Value::Float(value, size) => float(message, value, if size == 4 { 7 } else { 15 }),
            Value::Bytes([text @ .., 0] | text) => string(message, text),
            Value::Unreadable => message.text("a pointer or of a foreign type"),
        };
    }
}

/// Writes `value` rounded to `digits`, as in `16.5` or `1.5e-9`. `core` cannot format in a constant.
const fn float(message: &mut Message, value: f64, digits: u32) -> &mut Message {
    if value.is_nan() {
        return message.text("NaN");
    }
    message.text(if value < 0.0 { "-" } else { "" });
    if value.is_infinite() || value == 0.0 {
        return message.text(if value == 0.0 { "0.0" } else { "infinity" });
    }
    let (mut value, mut exponent) = (value.abs(), 0);
    let (mut decimals, plain) = (digits - 1, value);
    while value >= 10.0 {
        (value, exponent) = (value / 10.0, exponent + 1);
    }
    while value < 1.0 {
        (value, exponent) = (value * 10.0, exponent - 1);
    }
    if -3 <= exponent && exponent <= 5 {
        (value, decimals, exponent) = (plain, (decimals as i128 - exponent) as u32, 0);
    }
    let mut unit = 10u64.pow(decimals);
    let mut scaled = (value * unit as f64 + 0.5) as u64;
    message.number(scaled / unit).text(".");
    loop {
        (scaled, unit) = (scaled % unit, unit / 10);
        message.number(scaled / unit);
        if scaled.is_multiple_of(unit) {
            break;
        }
    }
    match exponent {
        0 => message,
        _ => message.text("e").integer(exponent),
    }
}

/// Writes the start of a string on one line, with all but printable ASCII in C's octal escapes.
const fn string<'m>(message: &'m mut Message, bytes: &[u8]) -> &'m mut Message {
    const SHOWN: usize = 200;
    message.text("\"");
    let mut index = 0;
    while index < bytes.len() && index < SHOWN {
        let byte = bytes[index];
        match core::str::from_utf8(core::slice::from_ref(&byte)) {
            Ok(text) if matches!(byte, b' '..=b'~') => message.text(text),
            _ => message
                .text("\\")
                .number(byte as u64 >> 6)
                .number(byte as u64 >> 3 & 7)
                .number(byte as u64 & 7),
        };
        index += 1;
    }
    message.text(if index < bytes.len() { "…\"" } else { "\"" })
}
