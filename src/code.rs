//! A scalar, or an array of scalars, as one number. Packed rules are compared by it.
//!
//! From the least significant bit: 7 bits of `Kind`, one bit that lets unsigned elements stand for
//! `char`, 8 bits of element size, 24 bits that are 0 or one more than the array's length, and 24
//! bits of offset. A shape's `code` is the same, without the offset and the `char` bit.

use crate::shape::Kind;

// The derive's `emit::packed` has the same numbers.
pub(crate) const KIND_MASK: u64 = 0x7f;
pub(crate) const CHAR_BIT: u64 = 0x80;
pub(crate) const SIZE_SHIFT: u32 = 8;
pub(crate) const SIZE_MASK: u64 = 0xff;
pub(crate) const LENGTH_SHIFT: u32 = 16;
pub(crate) const LENGTH_MASK: u64 = 0xff_ffff;
pub(crate) const OFFSET_SHIFT: u32 = 40;
/// The bits that a shape's `code` has too.
pub(crate) const CODE_MASK: u64 = LENGTH_MASK << LENGTH_SHIFT | SIZE_MASK << SIZE_SHIFT | KIND_MASK;

/// 0, which no member has, for any other kind.
pub(crate) const fn scalar_code(kind: Kind, size: usize) -> u64 {
    match kind {
        Kind::Signed | Kind::Unsigned | Kind::Bool | Kind::Float | Kind::Pointer => {
            (size as u64) << SIZE_SHIFT | kind as u64
        }
        _ => 0,
    }
}

pub(crate) const fn array_code(element: u64, length: usize) -> u64 {
    if element == 0 || element >> LENGTH_SHIFT != 0 || length as u64 >= LENGTH_MASK {
        return 0;
    }
    (length as u64 + 1) << LENGTH_SHIFT | element
}
