//! The sizes, alignments and signs of each processor ABI.

mod arm;
mod others;
mod x86;

pub use {arm::*, others::*, x86::*};

use crate::decl::{IntRank, Scalar, Sign};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arch {
    Aarch64,
    Arm,
    Avr,
    LoongArch64,
    Msp430,
    Nvptx64,
    PowerPc,
    PowerPc64,
    Riscv32,
    Riscv64,
    S390x,
    Sparc64,
    Wasm32,
    X86,
    X86_64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endian {
    Little,
    Big,
}

/// Sizes and alignments are in bytes, and a pair is a size and an alignment.
pub struct Abi {
    pub arch: Arch,
    pub endian: Endian,
    pub char_sign: Sign,
    pub wchar_t: Scalar,
    pub size_t: IntRank,
    pub int64_t: IntRank,
    pub int: u8,
    pub long: u8,
    pub pointer: u8,
    pub double: u8,
    /// Integers, pointers and `__float128` are aligned to their size, up to this.
    pub int_align: u8,
    pub double_align: u8,
    pub long_double: (u8, u8),
    /// The bits in the significand of a `long double`.
    pub long_double_digits: u8,
    pub va_list: (u8, u8),
    pub has_int128: bool,
    /// `__BIGGEST_ALIGNMENT__`.
    pub biggest_align: u8,
    /// What `aligned` without an argument gives.
    pub default_align: u8,
    /// Vectors are aligned to their size, up to this.
    pub vector_align: u32,
    /// Clang pads and aligns an `_Atomic` type of up to this size.
    pub atomic_size: u8,
    /// An enum takes the smallest type that holds its values.
    pub short_enums: bool,
    /// The type of an unnamed bit-field counts towards the record's alignment.
    pub unnamed_bit_fields_align: bool,
    /// A bit-field is kept within an aligned integer of its type.
    pub bit_field_types_matter: bool,
    pub rust_u128_align: u8,
    pub macros: &'static str,
}

const INT: Scalar = Scalar::Int(IntRank::Int, Sign::Signed);
const UNSIGNED_INT: Scalar = Scalar::Int(IntRank::Int, Sign::Unsigned);
const UNSIGNED_SHORT: Scalar = Scalar::Int(IntRank::Short, Sign::Unsigned);
const LONG: Scalar = Scalar::Int(IntRank::Long, Sign::Signed);

/// What most 64-bit processors share.
const LP64: Abi = Abi {
    long_double_digits: 113,
    va_list: (8, 8),
    ..X86_64
};

/// What most 32-bit processors share.
const ILP32: Abi = Abi {
    size_t: IntRank::Int,
    int64_t: IntRank::LongLong,
    long: 4,
    pointer: 4,
    va_list: (4, 4),
    has_int128: false,
    ..LP64
};
