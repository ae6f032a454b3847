//! Writes what `reader` reads.

use clayout_core::decl::Sign;
use clayout_core::targets::{RustAbi, RustScalar, RustSize};
use clayout_core::units::Bytes;

use super::reader::member::{self as bits, CHAR_BIT, MAX_OFFSET, MAX_SIZE, NO_CODE, OFFSET_SHIFT};
use super::reader::{Class, Label, SEPARATOR, Width};
use crate::input::{Element, Ty};
use crate::matching::{Expected, ExpectedKind, Note, Scalar};
use crate::source::{remapped, remapped_file};

/// `None` unless the member is a scalar or an array of scalars, and its numbers fit.
pub fn member(offset: Bytes, expected: &Expected) -> Option<u64> {
    let code = match &expected.kind {
        ExpectedKind::Array(length, element) => bits::array_code(element_code(element), *length),
        _ => scalar_code(expected),
    };
    (code != NO_CODE && offset.0 <= MAX_OFFSET).then_some(offset.0 << OFFSET_SHIFT | code)
}

/// `None` if they are too many.
pub fn member_bytes(members: &[u64]) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 * members.len());
    for member in members {
        bytes.extend_from_slice(&member.to_le_bytes());
    }
    (members.len() <= bits::MAX_IN_BYTES).then_some(bytes)
}

fn element_code(element: &Expected) -> u64 {
    let ExpectedKind::AnyOf(choices) = &element.kind else {
        return scalar_code(element);
    };
    match &choices[..] {
        [own, other]
            if other.kind == ExpectedKind::Scalar(Scalar::Unsigned)
                && scalar_code(own) != NO_CODE =>
        {
            scalar_code(own) | CHAR_BIT
        }
        _ => NO_CODE,
    }
}

fn scalar_code(expected: &Expected) -> u64 {
    let kind = match expected.kind {
        _ if expected.size.0 > MAX_SIZE => return NO_CODE,
        ExpectedKind::Scalar(Scalar::Signed) => bits::SIGNED,
        ExpectedKind::Scalar(Scalar::Unsigned) => bits::UNSIGNED,
        ExpectedKind::Scalar(Scalar::Bool) => bits::BOOL,
        ExpectedKind::Scalar(Scalar::Float) => bits::FLOAT,
        ExpectedKind::Scalar(Scalar::Pointer) => bits::POINTER,
        _ => return NO_CODE,
    };
    bits::scalar_code(kind, expected.size.0)
}

pub fn aligns(abi: &RustAbi) -> u64 {
    let ([a, b, c, d, e], [f, g]) = (abi.int_aligns, abi.float_aligns);
    super::reader::aligns([a, b, c, d, e, f, g, abi.pointer_align].map(|align| align.0 as usize))
}

pub fn note(text: &mut String, note: &Note) {
    piece(text, &note.subject);
    let mut place = remapped(&note.position).to_string();
    if let Some(at) = &note.bound_at {
        place += &format!(", bound at {}:{}", remapped_file(&at.file), at.line);
    }
    piece(text, &place);
    piece(text, &note.fix);
    piece(text, &note.offset_fix);
}

/// `spelled` is the field's `as` type, or else its own.
pub fn label(labels: &mut String, name: &str, ty: &Ty, spelled: &Ty, is_padding: bool) {
    let mut text = String::with_capacity(64);
    text.push(if is_padding {
        Label::PADDING.into()
    } else {
        '.'
    });
    text += &spelling(spelled);
    for (triple, length) in spelled.spelled_out.iter().flat_map(|it| &it.lengths) {
        text += &format!(" {triple} {length}");
    }
    text.push(SEPARATOR.into());
    piece(&mut text, name);
    piece(&mut text, &ty.text);
    let length = Label::LENGTH_DIGITS + text.len();
    for digit in [length >> 12, length >> 6 & 63, length & 63] {
        labels.push((b'0' + digit as u8).into());
    }
    *labels += &text;
}

pub fn spelling(ty: &Ty) -> String {
    let (scalar, name) = match ty.element() {
        Element::Unknown => return letters(Class::Other, Width::None, ""),
        Element::Marker => return letters(Class::Marker, Width::None, ""),
        Element::Pointer => (RustScalar::Pointer, ""),
        Element::Named(name, None) => return letters(Class::Other, Width::None, name),
        Element::Named(name, Some(scalar)) => (scalar, name),
    };
    let (class, size) = match scalar {
        RustScalar::Bool => (Class::Bool, RustSize::Fixed(Bytes(1))),
        RustScalar::Char => (Class::Char, RustSize::Fixed(Bytes(1))),
        RustScalar::Int(Sign::Signed, size) => (Class::Signed, size),
        RustScalar::Int(Sign::Unsigned, size) => (Class::Unsigned, size),
        RustScalar::Atomic(Sign::Signed, size) => (Class::AtomicSigned, size),
        RustScalar::Atomic(Sign::Unsigned, size) => (Class::AtomicUnsigned, size),
        RustScalar::Float(size) => (Class::Float, size),
        RustScalar::Pointer => (Class::Pointer, RustSize::Pointer),
    };
    let width = match size {
        RustSize::Fixed(Bytes(1)) => Width::One,
        RustSize::Fixed(Bytes(2)) => Width::Two,
        RustSize::Fixed(Bytes(4)) => Width::Four,
        RustSize::Fixed(Bytes(8)) => Width::Eight,
        RustSize::Fixed(_) => Width::Sixteen,
        RustSize::Pointer => Width::Pointer,
        RustSize::CInt => Width::CInt,
        RustSize::CLong => Width::CLong,
        RustSize::CDouble => Width::CDouble,
    };
    letters(class, width, name)
}

fn letters(class: Class, width: Width, name: &str) -> String {
    let mut text = String::with_capacity(2 + name.len());
    text.push((class as u8).into());
    text.push((width as u8).into());
    text + name
}

fn piece(text: &mut String, piece: &str) {
    let separator = char::from(SEPARATOR);
    // A search of bytes is optimised code even in an unoptimised macro.
    if piece.as_bytes().contains(&SEPARATOR) {
        *text += &piece.replace(separator, " ");
    } else {
        *text += piece;
    }
    text.push(separator);
}
