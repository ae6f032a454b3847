//! Rust's scalars on another target.
//!
//! Spelling is the only thing that tells `c_long` from `i64`. It is trusted only as far as it
//! agrees with what rustc says on the target being built.

use core::ffi::{c_char, c_double, c_int, c_long};

use super::Element;
use crate::packed::{Class, Spelling, Width};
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
                outer_length: None,
                kind,
                size,
                density,
            },
        }
    }
}

impl Abi {
    /// `None` unless `spelling` names a type that has `shape` on the target being built.
    pub(super) const fn primitive(&self, spelling: Spelling, shape: ShapeRef) -> Option<Placed> {
        let (class, width) = (spelling.class(), spelling.width());
        let kind = match class {
            Class::Marker if shape.size == 0 && shape.align == 1 => {
                return Some(Placed::scalar(Kind::Opaque, 0, 1));
            }
            Class::Marker | Class::Other => return None,
            Class::Signed | Class::AtomicSigned => Kind::Signed,
            Class::Unsigned | Class::AtomicUnsigned => Kind::Unsigned,
            Class::Char => integer_kind(c_char::MIN != 0),
            Class::Bool => Kind::Bool,
            Class::Float => Kind::Float,
            Class::Pointer => Kind::Pointer,
        };
        let (size_here, size) = match width {
            Width::None => return None,
            Width::One => (1, 1),
            Width::Two => (2, 2),
            Width::Four => (4, 4),
            Width::Eight => (8, 8),
            Width::Sixteen => (16, 16),
            Width::Pointer => (size_of::<usize>(), self.pointer_size),
            Width::CInt => (size_of::<c_int>(), self.c_int_size),
            Width::CLong => (size_of::<c_long>(), self.c_long_size),
            Width::CDouble => (size_of::<c_double>(), self.c_double_size),
        };
        if kind as u8 != shape.kind as u8 || size_here != shape.size {
            return None;
        }
        let (kind, align) = match (class, width) {
            (Class::Char, _) => (integer_kind(self.c_char_is_signed), 1),
            (Class::AtomicSigned | Class::AtomicUnsigned, _) => (kind, size),
            (_, Width::Pointer) => (kind, self.pointer_align),
            (Class::Float, _) => (kind, self.float_aligns[size / 8]),
            _ => (kind, self.int_aligns[size.ilog2() as usize]),
        };
        Some(Placed::scalar(kind, size, align))
    }
}

const fn integer_kind(is_signed: bool) -> Kind {
    if is_signed {
        Kind::Signed
    } else {
        Kind::Unsigned
    }
}
