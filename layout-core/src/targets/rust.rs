//! Rust's side of a target.

use super::{Arch, Os, Target};
use crate::decl::Sign;
use crate::field_order::Footprint;
use crate::units::Bytes;

/// The 95 of Rust 1.95. The rustc that builds this crate also builds the user's.
const RUST_MINOR: u32 = match u32::from_str_radix(env!("CLAYOUT_RUST_MINOR"), 10) {
    Ok(minor) => minor,
    Err(_) => panic!("the build script writes a number"),
};

/// What rustc and `core::ffi` do on a target, for checks made from another host.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RustAbi {
    pub pointer_size: Bytes,
    pub pointer_align: Bytes,
    /// Of `u8`, `u16`, `u32`, `u64` and `u128`.
    pub int_aligns: [Bytes; 5],
    /// Of `f32` and `f64`.
    pub float_aligns: [Bytes; 2],
    pub c_char_sign: Sign,
    pub c_int_size: Bytes,
    pub c_long_size: Bytes,
    pub c_double_size: Bytes,
    /// The least size of a `repr(C)` enum.
    pub c_enum_size: Bytes,
}

impl Target {
    /// Where this differs from the target's C compiler, `core::ffi` is at odds with C.
    pub fn rust_abi(&self) -> RustAbi {
        self.rust_abi_in(RUST_MINOR)
    }

    /// As it is in Rust 1.`minor`.
    pub fn rust_abi_in(&self, minor: u32) -> RustAbi {
        let abi = self.abi;
        let bytes = |count: u8| Bytes(count.into());
        let aligned = |size: u8| bytes(size.min(abi.int_align));
        RustAbi {
            pointer_size: self.pointer.size,
            pointer_align: self.pointer.align,
            int_aligns: [
                aligned(1),
                aligned(2),
                aligned(4),
                aligned(8),
                bytes(abi.rust_u128_align),
            ],
            float_aligns: [
                aligned(4),
                match self.os {
                    Os::Aix if minor < 94 => Bytes(8),
                    _ => bytes(abi.double_align),
                },
            ],
            c_char_sign: match (self.arch, self.os) {
                (Arch::Msp430, _) | (Arch::Aarch64, Os::Uefi) => Sign::Unsigned,
                _ => self.char_sign,
            },
            c_int_size: bytes(abi.int),
            c_long_size: match self.os {
                Os::Uefi => self.pointer.size,
                _ => bytes(abi.long),
            },
            c_double_size: match self.arch {
                Arch::Avr if minor >= 96 => Bytes(4),
                _ => Bytes(8),
            },
            c_enum_size: bytes(if abi.short_enums { 1 } else { abi.int }),
        }
    }
}

/// A primitive of Rust, an alias of `core::ffi` or an atomic, apart from any target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RustScalar {
    Bool,
    /// `c_char`, whose sign is the target's.
    Char,
    Int(Sign, RustSize),
    /// An atomic integer, which is always aligned to its size.
    Atomic(Sign, RustSize),
    Float(RustSize),
    /// A thin pointer.
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RustSize {
    Fixed(Bytes),
    Pointer,
    CInt,
    CLong,
    CDouble,
}

impl RustScalar {
    /// `name` is the last segment of a path, such as `c_long`.
    pub fn named(name: &str) -> Option<RustScalar> {
        use RustScalar::{Atomic, Float, Int};
        use Sign::{Signed, Unsigned};
        let fixed = |size| RustSize::Fixed(Bytes(size));
        Some(match name {
            "bool" | "AtomicBool" => RustScalar::Bool,
            "c_char" => RustScalar::Char,
            "i8" | "c_schar" => Int(Signed, fixed(1)),
            "u8" | "c_uchar" => Int(Unsigned, fixed(1)),
            "i16" | "c_short" => Int(Signed, fixed(2)),
            "u16" | "c_ushort" => Int(Unsigned, fixed(2)),
            "i32" => Int(Signed, fixed(4)),
            "u32" => Int(Unsigned, fixed(4)),
            "i64" | "c_longlong" => Int(Signed, fixed(8)),
            "u64" | "c_ulonglong" => Int(Unsigned, fixed(8)),
            "i128" => Int(Signed, fixed(16)),
            "u128" => Int(Unsigned, fixed(16)),
            "isize" => Int(Signed, RustSize::Pointer),
            "usize" => Int(Unsigned, RustSize::Pointer),
            "c_int" => Int(Signed, RustSize::CInt),
            "c_uint" => Int(Unsigned, RustSize::CInt),
            "c_long" => Int(Signed, RustSize::CLong),
            "c_ulong" => Int(Unsigned, RustSize::CLong),
            "f32" | "c_float" => Float(fixed(4)),
            "f64" => Float(fixed(8)),
            "c_double" => Float(RustSize::CDouble),
            "AtomicI8" => Atomic(Signed, fixed(1)),
            "AtomicU8" => Atomic(Unsigned, fixed(1)),
            "AtomicI16" => Atomic(Signed, fixed(2)),
            "AtomicU16" => Atomic(Unsigned, fixed(2)),
            "AtomicI32" => Atomic(Signed, fixed(4)),
            "AtomicU32" => Atomic(Unsigned, fixed(4)),
            "AtomicI64" => Atomic(Signed, fixed(8)),
            "AtomicU64" => Atomic(Unsigned, fixed(8)),
            "AtomicIsize" => Atomic(Signed, RustSize::Pointer),
            "AtomicUsize" => Atomic(Unsigned, RustSize::Pointer),
            _ => return None,
        })
    }
}

impl RustAbi {
    pub fn size(&self, size: RustSize) -> Bytes {
        match size {
            RustSize::Fixed(size) => size,
            RustSize::Pointer => self.pointer_size,
            RustSize::CInt => self.c_int_size,
            RustSize::CLong => self.c_long_size,
            RustSize::CDouble => self.c_double_size,
        }
    }

    /// A fixed size must be that of one of Rust's integers or floats.
    pub fn footprint(&self, scalar: RustScalar) -> Footprint {
        let (size, align) = match scalar {
            RustScalar::Bool | RustScalar::Char => (Bytes(1), Bytes(1)),
            RustScalar::Pointer | RustScalar::Int(_, RustSize::Pointer) => {
                (self.pointer_size, self.pointer_align)
            }
            RustScalar::Int(_, size) => {
                let size = self.size(size);
                (size, self.int_aligns[size.0.ilog2() as usize])
            }
            RustScalar::Atomic(_, size) => (self.size(size), self.size(size)),
            RustScalar::Float(size) => {
                let size = self.size(size);
                (size, self.float_aligns[size.0 as usize / 8])
            }
        };
        Footprint { size, align }
    }
}
