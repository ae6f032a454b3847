//! Rust's scalars on another target.
//!
//! Spelling is the only thing that tells `c_long` from `i64`. It is trusted only as far as it
//! agrees with what rustc says on the target being built.

use core::ffi::{c_char, c_double, c_int, c_long};

use super::Element;
use crate::shape::{Density, Kind, ShapeRef};

/// What rustc and `core::ffi` do on a target. Sizes and alignments are in bytes.
pub struct Abi {
    pub triple: &'static str,
    pub is_big_endian: bool,
    pub pointer_size: usize,
    pub pointer_align: usize,
    /// Of `u8`, `u16`, `u32`, `u64` and `u128`.
    pub int_aligns: [usize; 5],
    /// Of `f32` and `f64`.
    pub float_aligns: [usize; 2],
    pub c_char_is_signed: bool,
    pub c_int_size: usize,
    pub c_long_size: usize,
    pub c_double_size: usize,
    pub c_enum_size: usize,
}

/// A type that is not an array, on some target.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub size: usize,
    pub align: usize,
    pub innermost: Element,
}

impl Placed {
    const fn scalar(kind: Kind, size: usize, align: usize) -> Placed {
        let density = Density::Dense;
        Placed {
            size,
            align,
            innermost: Element {
                kind,
                size,
                density,
            },
        }
    }
}

impl Abi {
    /// `None` unless `spelling` names a type that has `shape` on the target being built.
    pub(super) const fn primitive(&self, spelling: &str, shape: ShapeRef) -> Option<Placed> {
        let (kind, size_here, size) = match spelling.as_bytes() {
            b"PhantomData" | b"PhantomPinned" | b"()" if shape.size == 0 && shape.align == 1 => {
                return Some(Placed::scalar(Kind::Opaque, 0, 1));
            }
            b"*" => (Kind::Pointer, size_of::<usize>(), self.pointer_size),
            b"usize" | b"AtomicUsize" => (Kind::Unsigned, size_of::<usize>(), self.pointer_size),
            b"isize" | b"AtomicIsize" => (Kind::Signed, size_of::<usize>(), self.pointer_size),
            b"c_char" => (integer_kind(c_char::MIN != 0), 1, 1),
            b"c_int" => (Kind::Signed, size_of::<c_int>(), self.c_int_size),
            b"c_uint" => (Kind::Unsigned, size_of::<c_int>(), self.c_int_size),
            b"c_long" => (Kind::Signed, size_of::<c_long>(), self.c_long_size),
            b"c_ulong" => (Kind::Unsigned, size_of::<c_long>(), self.c_long_size),
            b"c_double" => (Kind::Float, size_of::<c_double>(), self.c_double_size),
            fixed => match fixed_scalar(fixed) {
                Some((kind, size)) => (kind, size, size),
                None => return None,
            },
        };
        if kind as u8 != shape.kind as u8 || size_here != shape.size {
            return None;
        }
        let (kind, align) = match (spelling.as_bytes(), kind) {
            (b"c_char", _) => (integer_kind(self.c_char_is_signed), 1),
            _ if is_atomic(spelling) => (kind, size),
            (b"*" | b"usize" | b"isize", _) => (kind, self.pointer_align),
            (_, Kind::Float) => (kind, self.float_aligns[size / 8]),
            _ => (kind, self.int_aligns[size.ilog2() as usize]),
        };
        Some(Placed::scalar(kind, size, align))
    }
}

/// An atomic is aligned to its size on every target.
const fn is_atomic(spelling: &str) -> bool {
    matches!(spelling.as_bytes().first_chunk(), Some(b"Atomic"))
}

const fn integer_kind(is_signed: bool) -> Kind {
    if is_signed {
        Kind::Signed
    } else {
        Kind::Unsigned
    }
}

/// The scalars whose size is the same on every target.
const fn fixed_scalar(spelling: &[u8]) -> Option<(Kind, usize)> {
    Some(match spelling {
        b"bool" | b"AtomicBool" => (Kind::Bool, 1),
        b"i8" | b"c_schar" | b"AtomicI8" => (Kind::Signed, 1),
        b"u8" | b"c_uchar" | b"AtomicU8" => (Kind::Unsigned, 1),
        b"i16" | b"c_short" | b"AtomicI16" => (Kind::Signed, 2),
        b"u16" | b"c_ushort" | b"AtomicU16" => (Kind::Unsigned, 2),
        b"i32" | b"AtomicI32" => (Kind::Signed, 4),
        b"u32" | b"AtomicU32" => (Kind::Unsigned, 4),
        b"i64" | b"c_longlong" | b"AtomicI64" => (Kind::Signed, 8),
        b"u64" | b"c_ulonglong" | b"AtomicU64" => (Kind::Unsigned, 8),
        b"i128" => (Kind::Signed, 16),
        b"u128" => (Kind::Unsigned, 16),
        b"f32" | b"c_float" => (Kind::Float, 4),
        b"f64" => (Kind::Float, 8),
        _ => return None,
    })
}
