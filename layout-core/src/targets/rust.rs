//! Rust's side of a target.

use super::{Arch, Os, Target};
use crate::decl::Sign;
use crate::units::Bytes;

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
            float_aligns: [aligned(4), bytes(abi.double_align)],
            c_char_sign: match (self.arch, self.os) {
                (Arch::Msp430, _) | (Arch::Aarch64, Os::Uefi) => Sign::Unsigned,
                _ => self.char_sign,
            },
            c_int_size: bytes(abi.int),
            c_long_size: match self.os {
                Os::Uefi => self.pointer.size,
                _ => bytes(abi.long),
            },
            c_double_size: Bytes(8),
            c_enum_size: bytes(if abi.short_enums { 1 } else { abi.int }),
        }
    }
}
