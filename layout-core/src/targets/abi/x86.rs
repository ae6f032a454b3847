//! x86 and x86-64.

use super::*;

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
