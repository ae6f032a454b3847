//! What each platform's C compiler does, as data.

use crate::decl::{Scalar, Sign};
use crate::engine::TypeLayout;
use crate::error::Result;
use crate::source::Language;
use crate::units::Bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compiler {
    Gcc,
    Clang,
    Msvc,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endian {
    Little,
    Big,
}

/// What rustc and `core::ffi` do on a target, for checks made from another host.
#[derive(Clone, Copy, PartialEq)]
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

#[derive(Clone, Copy)]
pub struct Target {
    pub triple: &'static str,
    pub compiler: Compiler,
    pub endian: Endian,
    pub char_sign: Sign,
    pub wchar_t: Scalar,
    pub size_t: Scalar,
    pub pointer: TypeLayout,
    /// What `aligned` without an argument gives.
    pub biggest_align: Bytes,
    /// Whether `struct tag;` or a typedef name alone declares an anonymous member in C.
    pub ms_extensions: bool,
}

impl Target {
    pub const TIER_1: &[&str] = &[
        "aarch64-apple-darwin",
        "aarch64-pc-windows-msvc",
        "aarch64-unknown-linux-gnu",
        "i686-pc-windows-msvc",
        "i686-unknown-linux-gnu",
        "x86_64-pc-windows-gnu",
        "x86_64-pc-windows-msvc",
        "x86_64-unknown-linux-gnu",
    ];

    pub fn find(_triple: &str) -> Result<Target> {
        unimplemented!()
    }

    pub fn all() -> Vec<Target> {
        unimplemented!()
    }

    /// `None` where the target's compiler has no such type.
    pub fn scalar(&self, _scalar: Scalar) -> Option<TypeLayout> {
        unimplemented!()
    }

    pub fn rust_abi(&self) -> RustAbi {
        unimplemented!()
    }

    /// The compiler's predefined macros, as `#define` lines.
    pub fn predefined_macros(&self, _language: Language) -> String {
        unimplemented!()
    }

    /// The type that the platform's headers give a standard name such as `int64_t`, `intptr_t`,
    /// `wint_t` or `int_fast16_t`. `None` where that is not known.
    pub fn standard_typedef(&self, _name: &str) -> Option<Scalar> {
        unimplemented!()
    }

    /// The size and alignment of `max_align_t`, where they are known.
    pub fn max_align_t(&self) -> Option<TypeLayout> {
        unimplemented!()
    }

    /// The packing that `#pragma pack(value)` sets: `None` if the compiler ignores the pragma,
    /// `Some(None)` if it turns packing off.
    pub fn pragma_pack(&self, _value: u64) -> Option<Option<Bytes>> {
        unimplemented!()
    }
}
