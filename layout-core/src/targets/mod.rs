//! What each platform's C compiler does, as data.
//!
//! A target is a row of the `table`: a processor `abi`, a `platform` and `cpu` macros. The other
//! modules derive scalars, typedefs and predefined macros from a row.

mod abi;
mod calls;
mod cpu;
mod lookup;
mod macros;
mod platform;
mod rust;
mod scalars;
mod table;
mod typedefs;

pub use abi::{Arch, Endian};
pub use platform::{Compiler, Os};
pub use rust::{RustAbi, RustScalar, RustSize};
pub use scalars::TypeLayout;

use crate::decl::{Scalar, Sign};
use crate::units::Bytes;

#[derive(Clone, Copy)]
pub struct Target {
    pub triple: &'static str,
    pub arch: Arch,
    pub os: Os,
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
    pub(crate) abi: &'static abi::Abi,
    platform: &'static platform::Platform,
    cpu_macros: &'static [&'static str],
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

    fn from_row(&(triple, abi, platform, cpu_macros): &table::Row) -> Target {
        Target {
            triple,
            arch: abi.arch,
            os: platform.os,
            compiler: platform.compiler,
            endian: abi.endian,
            char_sign: abi.char_sign,
            wchar_t: abi.wchar_t,
            size_t: Scalar::Int(abi.size_t, Sign::Unsigned),
            pointer: scalars::pair((abi.pointer, abi.pointer.min(abi.int_align))),
            biggest_align: Bytes(abi.default_align.into()),
            ms_extensions: platform.os == Os::Windows && platform.compiler != Compiler::Clang,
            abi,
            platform,
            cpu_macros,
        }
    }

    /// Whether the C ABI is that of Windows, with MSVC or MinGW.
    pub fn is_windows(&self) -> bool {
        matches!(self.os, Os::Windows | Os::Uefi)
    }

    /// The size of the largest object, whose pointer differences still fit in `ptrdiff_t`.
    pub fn max_object_size(&self) -> Bytes {
        Bytes((1 << (self.abi.pointer * 8 - 1)) - 1)
    }

    /// The packing that `#pragma pack(value)` sets: `None` if the compiler ignores the pragma,
    /// `Some(None)` if it turns packing off.
    pub fn pragma_pack(&self, value: u64) -> Option<Option<Bytes>> {
        match value {
            0 => Some(None),
            1 | 2 | 4 | 8 | 16 => Some(Some(Bytes(value))),
            _ => None,
        }
    }
}
