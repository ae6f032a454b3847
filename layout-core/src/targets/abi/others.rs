//! Processors other than x86 and ARM.

use super::*;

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
