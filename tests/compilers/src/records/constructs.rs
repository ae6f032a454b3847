//! Which constructs a comparison may use.
//!
//! Against the platform's own compiler that is all it accepts. Where Clang stands in for GCC or
//! MSVC, those on which the two differ are left out. GNU attributes on a `-msvc` target can only
//! meet clang-cl, so they stay in.

use clayout_core::decl::{IntRank, Scalar, Sign};
use clayout_core::targets::{Arch, Compiler};

use crate::toolchain::Toolchain;

pub struct Constructs {
    /// Integer types, each with its width in bits.
    pub integers: Vec<(&'static str, u64)>,
    /// Other types that are built in.
    pub others: Vec<&'static str>,
    /// The largest vector, in bytes.
    pub vector_size: u64,
    pub bit_fields: bool,
    /// `aligned` on a bit-field, or on its type.
    pub aligned_bit_fields: bool,
    /// `packed` bit-fields, zero-width ones under the pragma, and those in unions.
    pub odd_bit_fields: bool,
    /// `aligned` on a typedef or a record, for less than the natural alignment.
    pub weak_alignment: bool,
    /// `__declspec(align)`, on whole members and for more than any natural alignment on records.
    pub declspec: bool,
    /// `volatile` within an aligned typedef.
    pub qualified_typedefs: bool,
    pub aligned_enums: bool,
    pub packed_enums: bool,
    /// `_Atomic` records, and `_Atomic` scalars of 8 bytes or more.
    pub large_atomics: bool,
    /// Records that have no member of any size.
    pub empty_records: bool,
    /// `ms_struct` and `gcc_struct`.
    pub styles: bool,
    /// `__alignof__`, in an array's length.
    pub preferred_alignment: bool,
}

impl Constructs {
    pub fn of(toolchain: &Toolchain) -> Constructs {
        let target = &toolchain.target;
        let is_own = !toolchain.is_stand_in();
        let for_msvc = target.compiler == Compiler::Msvc;
        let for_gcc = !is_own && !for_msvc;
        let for_avr_gcc = for_gcc && target.arch == Arch::Avr;
        let mut constructs = Constructs {
            integers: integers(toolchain),
            others: others(toolchain),
            vector_size: match target.arch {
                _ if !for_gcc => 64,
                Arch::Avr => 0,
                Arch::X86 => 4,
                _ => 8,
            },
            bit_fields: !for_avr_gcc,
            aligned_bit_fields: !for_gcc,
            odd_bit_fields: !(for_gcc && target.is_windows()),
            weak_alignment: !(for_gcc && target.is_windows()),
            declspec: for_msvc,
            qualified_typedefs: !for_gcc,
            // Debian's avr-gcc is version 5, which still heeded the attribute.
            aligned_enums: !for_gcc && target.arch != Arch::Avr,
            packed_enums: !for_avr_gcc,
            large_atomics: !for_gcc,
            empty_records: !for_msvc,
            styles: !for_gcc,
            preferred_alignment: !for_avr_gcc,
        };
        if for_avr_gcc {
            constructs
                .integers
                .retain(|integer| !integer.0.contains("short"));
        }
        constructs
    }
}

fn integers(toolchain: &Toolchain) -> Vec<(&'static str, u64)> {
    let mut integers = vec![("_Bool", 1), ("char", 8)];
    for (rank, names) in [
        (IntRank::Char, ["signed char", "unsigned char"]),
        (IntRank::Short, ["short", "unsigned short"]),
        (IntRank::Int, ["int", "unsigned"]),
        (IntRank::Long, ["long", "unsigned long"]),
        (IntRank::LongLong, ["long long", "unsigned long long"]),
        (IntRank::Int128, ["__int128", "unsigned __int128"]),
    ] {
        if let Some(layout) = toolchain.target.scalar(Scalar::Int(rank, Sign::Signed)) {
            integers.extend(names.map(|name| (name, layout.size.0 * 8)));
        }
    }
    if toolchain.compiler == Compiler::Clang
        && !matches!(toolchain.target.arch, Arch::Avr | Arch::Msp430)
    {
        integers.extend([("_BitInt(7)", 7), ("unsigned _BitInt(24)", 24)]);
        if !toolchain.is_stand_in() {
            integers.extend([("_BitInt(33)", 33), ("_BitInt(100)", 100)]);
        }
    }
    integers
}

fn others(toolchain: &Toolchain) -> Vec<&'static str> {
    let target = &toolchain.target;
    let mut others = vec![
        "float",
        "double",
        "long double",
        "void *",
        "__builtin_va_list",
        "_Complex float",
        "_Complex double",
        "_Complex long double",
        "_Complex int",
        "_Complex long long",
    ];
    let is_gcc = toolchain.compiler == Compiler::Gcc;
    if !toolchain.is_stand_in() && target.scalar(Scalar::Quad).is_some() {
        others.push(if is_gcc { "_Float128" } else { "__float128" });
    }
    if !toolchain.is_stand_in() && (!is_gcc || target.arch == Arch::Aarch64) {
        others.push("__fp16");
    }
    others
}
