//! The sizes, alignments and signs of each processor ABI.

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

/// The greatest alignment that a PE/COFF section can have.
const COFF_ALIGN: u32 = 8192;

pub const X86_64: Abi = Abi {
    arch: Arch::X86_64,
    endian: Endian::Little,
    char_sign: Sign::Signed,
    wchar_t: INT,
    size_t: IntRank::Long,
    int64_t: IntRank::Long,
    int: 4,
    long: 8,
    pointer: 8,
    double: 8,
    int_align: 16,
    double_align: 8,
    long_double: (16, 16),
    long_double_digits: 64,
    va_list: (24, 8),
    has_int128: true,
    biggest_align: 16,
    default_align: 16,
    vector_align: 1 << 28,
    atomic_size: 16,
    short_enums: false,
    unnamed_bit_fields_align: false,
    bit_field_types_matter: true,
    rust_u128_align: 16,
    macros: "__x86_64__ __x86_64 __amd64__ __amd64 __MMX__ __SSE__ __SSE2__ __SSE_MATH__ \
             __SSE2_MATH__ __FXSR__",
};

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

/// Android and OpenHarmony.
pub const X86_64_QUAD: Abi = Abi {
    long_double_digits: 113,
    ..X86_64
};

pub const X86_64_APPLE: Abi = Abi {
    int64_t: IntRank::LongLong,
    vector_align: 16,
    ..X86_64
};

pub const X86_64_MINGW: Abi = Abi {
    wchar_t: UNSIGNED_SHORT,
    size_t: IntRank::LongLong,
    int64_t: IntRank::LongLong,
    long: 4,
    va_list: (8, 8),
    vector_align: COFF_ALIGN,
    ..X86_64
};

pub const X86_64_MSVC: Abi = Abi {
    long_double: (8, 8),
    long_double_digits: 53,
    ..X86_64_MINGW
};

pub const X32: Abi = Abi {
    size_t: IntRank::Int,
    int64_t: IntRank::LongLong,
    wchar_t: LONG,
    long: 4,
    pointer: 4,
    va_list: (16, 4),
    ..X86_64
};

pub const X86: Abi = Abi {
    arch: Arch::X86,
    int_align: 4,
    double_align: 4,
    long_double: (12, 4),
    long_double_digits: 64,
    atomic_size: 8,
    macros: "__i386__ __i386 i386",
    ..ILP32
};

pub const X86_LINUX: Abi = Abi {
    wchar_t: LONG,
    ..X86
};

pub const X86_ANDROID: Abi = Abi {
    long_double: (8, 4),
    long_double_digits: 53,
    biggest_align: 4,
    ..X86
};

pub const X86_MINGW: Abi = Abi {
    wchar_t: UNSIGNED_SHORT,
    int_align: 16,
    double_align: 8,
    vector_align: COFF_ALIGN,
    ..X86
};

pub const X86_MSVC: Abi = Abi {
    long_double: (8, 8),
    long_double_digits: 53,
    ..X86_MINGW
};

pub const AARCH64: Abi = Abi {
    arch: Arch::Aarch64,
    char_sign: Sign::Unsigned,
    wchar_t: UNSIGNED_INT,
    va_list: (32, 8),
    vector_align: 16,
    unnamed_bit_fields_align: true,
    macros: "__aarch64__ __AARCH64EL__ __ARM_64BIT_STATE __ARM_ARCH=8 __ARM_ARCH_ISA_A64 \
             __ARM_ARCH_PROFILE=65 __ARM_PCS_AAPCS64",
    ..LP64
};

pub const AARCH64_APPLE: Abi = Abi {
    char_sign: Sign::Signed,
    wchar_t: INT,
    int64_t: IntRank::LongLong,
    long_double: (8, 8),
    long_double_digits: 53,
    va_list: (8, 8),
    biggest_align: 8,
    unnamed_bit_fields_align: false,
    ..AARCH64
};

pub const AARCH64_WINDOWS: Abi = Abi {
    arch: Arch::Aarch64,
    vector_align: 16,
    unnamed_bit_fields_align: true,
    macros: AARCH64.macros,
    ..X86_64_MSVC
};

pub const ARM: Abi = Abi {
    arch: Arch::Arm,
    char_sign: Sign::Unsigned,
    wchar_t: UNSIGNED_INT,
    long_double: (8, 8),
    long_double_digits: 53,
    biggest_align: 8,
    default_align: 8,
    vector_align: 8,
    atomic_size: 8,
    unnamed_bit_fields_align: true,
    rust_u128_align: 8,
    macros: "__arm__ __ARMEL__ __ARM_EABI__ __APCS_32__ __VFP_FP__",
    ..ILP32
};

pub const ARM_ANDROID: Abi = Abi {
    default_align: 16,
    vector_align: ILP32.vector_align,
    ..ARM
};

pub const ARM_BARE: Abi = Abi {
    short_enums: true,
    ..ARM
};

pub const POWERPC: Abi = Abi {
    arch: Arch::PowerPc,
    endian: Endian::Big,
    char_sign: Sign::Unsigned,
    wchar_t: LONG,
    long_double_digits: 106,
    va_list: (12, 4),
    rust_u128_align: 8,
    macros: "__powerpc__ __powerpc powerpc __PPC__ __PPC PPC _ARCH_PPC _CALL_SYSV",
    ..ILP32
};

pub const POWERPC64: Abi = Abi {
    arch: Arch::PowerPc64,
    endian: Endian::Big,
    char_sign: Sign::Unsigned,
    long_double_digits: 106,
    macros: "__powerpc__ __powerpc64__ __PPC__ __PPC64__ _ARCH_PPC _ARCH_PPC64",
    ..LP64
};

pub const POWERPC64_MUSL: Abi = Abi {
    long_double: (8, 8),
    long_double_digits: 53,
    ..POWERPC64
};

pub const POWERPC64LE: Abi = Abi {
    endian: Endian::Little,
    ..POWERPC64
};

pub const POWERPC64LE_MUSL: Abi = Abi {
    endian: Endian::Little,
    ..POWERPC64_MUSL
};

pub const POWERPC64_AIX: Abi = Abi {
    wchar_t: UNSIGNED_INT,
    double_align: 4,
    long_double: (8, 4),
    unnamed_bit_fields_align: true,
    ..POWERPC64_MUSL
};

pub const RISCV32: Abi = Abi {
    arch: Arch::Riscv32,
    char_sign: Sign::Unsigned,
    rust_u128_align: 8,
    macros: "__riscv __riscv_xlen=32",
    ..ILP32
};

pub const RISCV64: Abi = Abi {
    arch: Arch::Riscv64,
    char_sign: Sign::Unsigned,
    macros: "__riscv __riscv_xlen=64",
    ..LP64
};

pub const LOONGARCH64: Abi = Abi {
    arch: Arch::LoongArch64,
    atomic_size: 8,
    macros: "__loongarch__ __loongarch64 __loongarch_lp64 __loongarch_grlen=64",
    ..LP64
};

pub const S390X: Abi = Abi {
    arch: Arch::S390x,
    endian: Endian::Big,
    char_sign: Sign::Unsigned,
    int_align: 8,
    long_double: (16, 8),
    va_list: (32, 8),
    biggest_align: 8,
    default_align: 8,
    rust_u128_align: 8,
    macros: "__s390__ __s390x__ __zarch__ __LONG_DOUBLE_128__",
    ..LP64
};

pub const SPARC64: Abi = Abi {
    arch: Arch::Sparc64,
    endian: Endian::Big,
    atomic_size: 8,
    macros: "__sparc__ __sparc sparc __arch64__",
    ..LP64
};

pub const WASM32: Abi = Abi {
    arch: Arch::Wasm32,
    size_t: IntRank::Long,
    has_int128: true,
    atomic_size: 8,
    macros: "__wasm__ __wasm __wasm32__ __wasm32",
    ..ILP32
};

pub const WASM32_EMSCRIPTEN: Abi = Abi {
    long_double: (16, 8),
    ..WASM32
};

pub const NVPTX64: Abi = Abi {
    arch: Arch::Nvptx64,
    int64_t: IntRank::LongLong,
    long_double: (8, 8),
    long_double_digits: 53,
    biggest_align: 8,
    atomic_size: 0,
    macros: "__NVPTX__ __PTX__ __ELF__",
    ..LP64
};

pub const MSP430: Abi = Abi {
    arch: Arch::Msp430,
    int: 2,
    pointer: 2,
    int_align: 2,
    double_align: 2,
    long_double: (8, 2),
    long_double_digits: 53,
    va_list: (2, 2),
    biggest_align: 2,
    atomic_size: 0,
    rust_u128_align: 2,
    macros: "__MSP430__ MSP430",
    ..ILP32
};

pub const AVR: Abi = Abi {
    arch: Arch::Avr,
    double: 4,
    int_align: 1,
    double_align: 1,
    long_double: (4, 1),
    long_double_digits: 24,
    va_list: (2, 1),
    biggest_align: 1,
    default_align: 1,
    bit_field_types_matter: false,
    rust_u128_align: 1,
    macros: "__AVR__ __AVR AVR",
    ..MSP430
};
