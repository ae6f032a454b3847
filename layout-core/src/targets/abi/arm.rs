//! 32-bit and 64-bit ARM.

use super::*;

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
