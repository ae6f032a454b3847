//! What the C standard says that its headers define, written out for a target.

use std::fmt::Write;

use super::{Group, Writer};
use crate::decl::{IntRank, Scalar, Sign};
use crate::targets::Compiler;

pub const ATOMIC_INTEGERS: [(&str, &str); 12] = [
    ("bool", "_Bool"),
    ("char", "char"),
    ("schar", "signed char"),
    ("uchar", "unsigned char"),
    ("short", "short"),
    ("ushort", "unsigned short"),
    ("int", "int"),
    ("uint", "unsigned int"),
    ("long", "long"),
    ("ulong", "unsigned long"),
    ("llong", "long long"),
    ("ullong", "unsigned long long"),
];

impl Writer<'_> {
    pub(super) fn typedef(&mut self, name: &str, scalar: Option<Scalar>) {
        if let Some(Scalar::Int(rank, sign)) = scalar {
            _ = writeln!(self.text, "typedef {} {name};", rank.spelling(sign));
        }
    }

    /// Defines each `NAME body` of a list.
    pub(super) fn define(&mut self, definitions: &[&str]) {
        for definition in definitions {
            _ = writeln!(self.text, "#define {definition}");
        }
    }

    fn bits(&self, scalar: Scalar) -> u64 {
        self.target
            .scalar(scalar)
            .map_or(0, |layout| layout.size.0 * 8)
    }

    /// The suffix that gives a literal the type of `scalar`, once promoted.
    fn suffix(&self, scalar: Scalar) -> &'static str {
        let int = Scalar::Int(IntRank::Int, Sign::Signed);
        match scalar {
            Scalar::Int(IntRank::LongLong, Sign::Signed) => "LL",
            Scalar::Int(IntRank::LongLong, Sign::Unsigned) => "ULL",
            Scalar::Int(IntRank::Long, Sign::Signed) => "L",
            Scalar::Int(IntRank::Long, Sign::Unsigned) => "UL",
            Scalar::Int(_, Sign::Unsigned) if self.bits(scalar) == self.bits(int) => "U",
            _ => "",
        }
    }

    /// `{prefix}_MAX`, and `{prefix}_MIN` if it is signed.
    fn range(&mut self, prefix: &str, scalar: Scalar) {
        let is_signed = matches!(scalar, Scalar::Int(_, Sign::Signed));
        let max = ((1_u128 << self.bits(scalar)) - 1) >> u32::from(is_signed);
        let suffix = self.suffix(scalar);
        _ = writeln!(self.text, "#define {prefix}_MAX {max}{suffix}");
        if is_signed {
            _ = writeln!(self.text, "#define {prefix}_MIN (-{max}{suffix} - 1)");
        }
    }

    pub(super) fn integer_types(&mut self) {
        if self.is_new(Group::Integers) {
            for stem in integer_stems() {
                let name = format!("{stem}_t");
                self.typedef(&name, self.target.standard_typedef(&name));
            }
        }
    }

    pub(super) fn stdint(&mut self) {
        self.integer_types();
        for stem in integer_stems() {
            let Some(scalar) = self.target.standard_typedef(&format!("{stem}_t")) else {
                continue;
            };
            let prefix = stem.to_ascii_uppercase();
            self.range(&prefix, scalar);
            if !stem.contains('_') && !stem.ends_with("ptr") {
                let suffix = self.suffix(scalar);
                let paste = if suffix.is_empty() { "" } else { " ## " };
                _ = writeln!(self.text, "#define {prefix}_C(c) c{paste}{suffix}");
            }
        }
        self.range("SIZE", self.target.size_t);
        if let Some(ptrdiff_t) = self.target.standard_typedef("ptrdiff_t") {
            self.range("PTRDIFF", ptrdiff_t);
        }
        // On Windows it brings `size_t` along, and the type of `WCHAR_MAX` varies with the library.
        if self.target.is_windows() {
            self.size_t();
            self.wchar_t();
        } else {
            self.range("WCHAR", self.target.wchar_t);
        }
    }

    pub(super) fn size_t(&mut self) {
        if self.is_new(Group::SizeT) {
            self.typedef("size_t", Some(self.target.size_t));
        }
    }

    pub(super) fn wchar_t(&mut self) {
        if !self.is_cpp && self.is_new(Group::WcharT) {
            self.typedef("wchar_t", Some(self.target.wchar_t));
        }
    }

    pub(super) fn null(&mut self) {
        self.define(&[if self.is_cpp {
            "NULL 0"
        } else {
            "NULL ((void *)0)"
        }]);
    }

    pub(super) fn stddef(&mut self) {
        self.stddef_types();
        self.null();
        self.define(&["offsetof(type, member) __builtin_offsetof(type, member)"]);
    }

    fn stddef_types(&mut self) {
        self.size_t();
        self.wchar_t();
        if !self.is_new(Group::Stddef) {
            return;
        }
        self.typedef("ptrdiff_t", self.target.standard_typedef("ptrdiff_t"));
        if let Some(layout) = self.target.max_align_t() {
            let (size, align) = (layout.size, layout.align);
            self.line(&format!(
                "typedef struct {{ alignas({align}) char __bytes[{size}]; }} max_align_t;"
            ));
        }
    }

    /// The macros that C has for what are keywords in C++ or in later versions.
    pub(super) fn keywords(&mut self, header: &str) {
        let (in_c, in_both): (&[&str], &[&str]) = match header {
            "stdbool.h" => (
                &["bool _Bool", "true 1", "false 0"],
                &["__bool_true_false_are_defined 1"],
            ),
            "stdalign.h" => (
                &["alignas _Alignas", "alignof _Alignof"],
                &["__alignas_is_defined 1", "__alignof_is_defined 1"],
            ),
            "stdnoreturn.h" => (&["noreturn _Noreturn"], &[]),
            "assert.h" => (&["static_assert _Static_assert"], &[]),
            "threads.h" => (&["thread_local _Thread_local"], &[]),
            "complex.h" | "tgmath.h" if self.target.compiler != Compiler::Msvc => {
                (&["complex _Complex"], &[])
            }
            "iso646.h" => (
                &[
                    "and &&",
                    "or ||",
                    "not !",
                    "not_eq !=",
                    "bitand &",
                    "bitor |",
                    "xor ^",
                    "compl ~",
                ],
                &[],
            ),
            _ => return,
        };
        if !self.is_cpp {
            self.define(in_c);
        }
        self.define(in_both);
    }

    pub(super) fn va_list(&mut self) {
        if self.is_new(Group::VaList) {
            self.line("typedef __builtin_va_list va_list;");
            if self.target.compiler != Compiler::Msvc {
                self.line("typedef __builtin_va_list __gnuc_va_list;");
            }
        }
    }

    pub(super) fn stdarg(&mut self) {
        self.va_list();
        if self.target.compiler != Compiler::Msvc {
            self.define(&["__GNUC_VA_LIST"]);
        }
        for name in ["va_start", "va_arg", "va_copy", "va_end"] {
            _ = writeln!(
                self.text,
                "#define {name}(...) __builtin_{name}(__VA_ARGS__)"
            );
        }
    }

    pub(super) fn limits(&mut self) {
        self.line("#define CHAR_BIT 8");
        for (signed, unsigned, rank) in [
            ("SCHAR", "UCHAR", IntRank::Char),
            ("SHRT", "USHRT", IntRank::Short),
            ("INT", "UINT", IntRank::Int),
            ("LONG", "ULONG", IntRank::Long),
            ("LLONG", "ULLONG", IntRank::LongLong),
        ] {
            self.range(signed, Scalar::Int(rank, Sign::Signed));
            self.range(unsigned, Scalar::Int(rank, Sign::Unsigned));
        }
        self.range("CHAR", Scalar::Int(IntRank::Char, self.target.char_sign));
        if self.target.char_sign == Sign::Unsigned {
            self.line("#define CHAR_MIN 0");
        }
    }

    pub(super) fn float(&mut self) {
        self.define(&[
            "FLT_RADIX 2",
            "FLT_MANT_DIG 24",
            "FLT_DIG 6",
            "FLT_MAX_EXP 128",
            "FLT_MAX_10_EXP 38",
        ]);
        self.define(&[
            "FLT_MAX 0x1.fffffep127F",
            "FLT_MIN 0x1p-126F",
            "FLT_EPSILON 0x1p-23F",
        ]);
        if self.bits(Scalar::Double) == 64 {
            self.define(&[
                "DBL_MANT_DIG 53",
                "DBL_DIG 15",
                "DBL_MAX_EXP 1024",
                "DBL_MAX_10_EXP 308",
            ]);
            self.define(&[
                "DBL_MAX 0x1.fffffffffffffp1023",
                "DBL_MIN 0x1p-1022",
                "DBL_EPSILON 0x1p-52",
            ]);
        }
        if self.target.compiler != Compiler::Msvc {
            self.define(&["LDBL_MANT_DIG __LDBL_MANT_DIG__"]);
        }
    }

    /// GCC's and Clang's own header. FreeBSD's library has one too, which agrees.
    pub(super) fn stdatomic(&mut self) {
        if self.is_cpp || self.target.compiler == Compiler::Msvc || !self.is_new(Group::Atomics) {
            return;
        }
        for (name, ty) in ATOMIC_INTEGERS {
            _ = writeln!(self.text, "typedef _Atomic({ty}) atomic_{name};");
        }
        let mut stems = integer_stems();
        // GCC's fast types are the compiler's own, which need not be the library's.
        stems.retain(|stem| {
            stem.contains("least") || stem.ends_with("ptr") || stem.ends_with("max")
        });
        stems.extend(["size".to_owned(), "ptrdiff".to_owned()]);
        if self.library() == Some(super::Supplier::Glibc) {
            stems.extend(
                integer_stems()
                    .into_iter()
                    .filter(|stem| stem.contains("fast")),
            );
        }
        for stem in stems {
            if let Some(Scalar::Int(rank, sign)) =
                self.target.standard_typedef(&format!("{stem}_t"))
            {
                _ = writeln!(
                    self.text,
                    "typedef _Atomic({}) atomic_{stem}_t;",
                    rank.spelling(sign)
                );
            }
        }
        self.line("typedef struct { _Bool __value; } atomic_flag;");
    }
}

/// The typedefs of `stdint.h`, without their `_t`.
pub fn integer_stems() -> Vec<String> {
    let mut stems = Vec::new();
    for sign in ["int", "uint"] {
        for family in ["", "_least", "_fast"] {
            for bits in [8, 16, 32, 64] {
                stems.push(format!("{sign}{family}{bits}"));
            }
        }
        stems.push(format!("{sign}ptr"));
        stems.push(format!("{sign}max"));
    }
    stems
}
