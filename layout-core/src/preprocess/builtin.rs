//! The standard headers that are built in, written out for a target.

use std::fmt::Write;

use super::names::{Brings, Library};
use crate::decl::{IntRank, Scalar, Sign};
use crate::source::Language;
use crate::target::{Compiler, Target};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Stdint,
    Inttypes,
    Stddef,
    Stdbool,
    Stdalign,
    Stdarg,
    Limits,
    PushPack(u8),
    PopPack,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Header {
    kind: Kind,
    /// `<cstdint>` rather than `<stdint.h>`.
    is_cpp_form: bool,
}

pub fn find(name: &str, language: Language) -> Option<Header> {
    let (stem, is_cpp_form) = match name.strip_suffix(".h") {
        Some(stem) => (stem, false),
        None if language == Language::Cpp => (name.strip_prefix('c')?, true),
        None => return None,
    };
    let kind = match stem {
        "stdint" => Kind::Stdint,
        "inttypes" => Kind::Inttypes,
        "stddef" => Kind::Stddef,
        "stdbool" => Kind::Stdbool,
        "stdalign" => Kind::Stdalign,
        "stdarg" => Kind::Stdarg,
        "limits" => Kind::Limits,
        _ if is_cpp_form => return None,
        // Windows ignores case, and its SDK spells them `PshPack1.h`.
        _ => match stem.to_ascii_lowercase().as_str() {
            "pshpack1" => Kind::PushPack(1),
            "pshpack2" => Kind::PushPack(2),
            "pshpack4" => Kind::PushPack(4),
            "pshpack8" => Kind::PushPack(8),
            "pshpack16" | "pshpck16" => Kind::PushPack(16),
            "poppack" => Kind::PopPack,
            _ => return None,
        },
    };
    Some(Header { kind, is_cpp_form })
}

impl Header {
    /// Whether including it again does nothing.
    pub fn is_idempotent(self) -> bool {
        !matches!(self.kind, Kind::PushPack(_) | Kind::PopPack)
    }

    pub fn brings(self, target: &Target) -> Brings {
        let (names, is_compilers_own) = match self.kind {
            Kind::Stdint => (STDINT_NAMES, false),
            Kind::Inttypes => ("PRI* SCN*", false),
            Kind::Limits => (LIMITS_NAMES, false),
            Kind::Stddef => (STDDEF_NAMES, true),
            Kind::Stdarg => ("__GNUC_VA_LIST _VA_LIST* __va_*", true),
            _ => ("", true),
        };
        let is_glibc = target.triple.contains("-linux-gnu");
        let is_self_contained = is_glibc || target.triple.contains("-none");
        let library = match is_glibc {
            _ if is_compilers_own && is_self_contained && !self.is_cpp_form => Library::None,
            true => Library::Glibc,
            false => Library::Unknown,
        };
        Brings { names, library }
    }

    /// Declarations are written only if the header is not among those `declared`.
    pub fn text(self, target: &Target, language: Language, declared: &mut Vec<Header>) -> String {
        let mut writer = Writer {
            target,
            is_cpp: language == Language::Cpp,
            declares: !declared.contains(&self),
            text: String::new(),
        };
        if writer.declares {
            declared.push(self);
        }
        match self.kind {
            kind if self.is_cpp_form => writer.cpp_form(kind),
            Kind::Stdint => writer.stdint(),
            Kind::Inttypes => writer.line("#include <stdint.h>"),
            Kind::Stddef => writer.stddef(),
            Kind::Stdbool => writer.keywords("bool _Bool,true 1,false 0", "bool_true_false_are"),
            Kind::Stdalign => {
                writer.keywords("alignas _Alignas", "alignas_is");
                writer.keywords("alignof _Alignof", "alignof_is");
            }
            Kind::Stdarg => writer.stdarg(),
            Kind::Limits => writer.limits(),
            Kind::PushPack(bytes) => writer.line(&format!("#pragma pack(push, {bytes})")),
            Kind::PopPack => writer.line("#pragma pack(pop)"),
        }
        writer.text
    }
}

const STDINT_NAMES: &str = "INT*_MIN INT*_MAX INT*_WIDTH UINT*_MAX UINT*_WIDTH PTRDIFF_WIDTH SIZE_WIDTH \
    RSIZE_MAX SIG_ATOMIC_* WCHAR_* WINT_*";
const STDDEF_NAMES: &str = "_*SIZE_T _*SIZE_T_ _SIZE_T_* __SIZE_T__ _SIZET_ __size_t* ___int_* _*PTRDIFF_T \
    _*PTRDIFF_T_ _PTRDIFF_T_* _*WCHAR_T _*WCHAR_T_ _WCHAR_T_* __WCHAR_T__ __wchar_t__ __INT_WCHAR_T_H _T_* \
    _BSD_* __DEFINED_* _GXX_NULLPTR_T unreachable";
const LIMITS_NAMES: &str = "*_MAX *_MIN *_WIDTH MAX_CANON MAX_INPUT PIPE_BUF PAGESIZE PAGE_SIZE NZERO \
    LONG_BIT WORD_BIT FILESIZEBITS PTHREAD_* NL_* BITINT_MAXWIDTH _POSIX* _XOPEN*";

struct Writer<'a> {
    target: &'a Target,
    is_cpp: bool,
    declares: bool,
    text: String,
}

impl Writer<'_> {
    fn line(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }

    fn declare(&mut self, declaration: &str) {
        if self.declares {
            self.line(declaration);
        }
    }

    fn typedef(&mut self, name: &str, scalar: Option<Scalar>) {
        if let Some(scalar) = scalar {
            self.declare(&format!("typedef {} {name};", spelling(scalar)));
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

    fn stdint(&mut self) {
        for stem in integer_stems() {
            let Some(scalar) = self.target.standard_typedef(&format!("{stem}_t")) else {
                continue;
            };
            let prefix = stem.to_ascii_uppercase();
            self.typedef(&format!("{stem}_t"), Some(scalar));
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
        self.range("WCHAR", self.target.wchar_t);
    }

    fn stddef(&mut self) {
        self.typedef("size_t", Some(self.target.size_t));
        self.typedef("ptrdiff_t", self.target.standard_typedef("ptrdiff_t"));
        if self.is_cpp {
            self.line("#define NULL 0");
        } else {
            self.typedef("wchar_t", Some(self.target.wchar_t));
            self.line("#define NULL ((void *)0)");
        }
        if let Some(layout) = self.target.max_align_t() {
            let (size, align) = (layout.size, layout.align);
            self.declare(&format!(
                "typedef struct {{ alignas({align}) char __bytes[{size}]; }} max_align_t;"
            ));
        }
        self.line("#define offsetof(type, member) __builtin_offsetof(type, member)");
    }

    /// Macros that C needs for what are keywords in C++.
    fn keywords(&mut self, definitions: &str, flag: &str) {
        for definition in definitions.split(',') {
            if !self.is_cpp {
                _ = writeln!(self.text, "#define {definition}");
            }
        }
        _ = writeln!(self.text, "#define __{flag}_defined 1");
    }

    fn stdarg(&mut self) {
        self.declare("typedef __builtin_va_list va_list;");
        if self.target.compiler != Compiler::Msvc {
            self.declare("typedef __builtin_va_list __gnuc_va_list;");
        }
        for name in ["va_start", "va_arg", "va_copy", "va_end"] {
            _ = writeln!(
                self.text,
                "#define {name}(...) __builtin_{name}(__VA_ARGS__)"
            );
        }
    }

    fn limits(&mut self) {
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

    fn cpp_form(&mut self, kind: Kind) {
        let (header, stems) = match kind {
            Kind::Stdint => ("stdint.h", integer_stems()),
            Kind::Inttypes => ("cstdint", Vec::new()),
            Kind::Stddef => ("stddef.h", vec!["ptrdiff".to_owned()]),
            Kind::Stdbool => ("stdbool.h", Vec::new()),
            Kind::Stdalign => ("stdalign.h", Vec::new()),
            Kind::Stdarg => ("stdarg.h", Vec::new()),
            _ => ("limits.h", Vec::new()),
        };
        let mut members = String::new();
        for stem in stems {
            if self.target.standard_typedef(&format!("{stem}_t")).is_some() {
                _ = write!(members, "using ::{stem}_t; ");
            }
        }
        if kind == Kind::Stddef {
            members.push_str("using ::size_t; typedef decltype(nullptr) nullptr_t; ");
            members.push_str("enum class byte : unsigned char {}; ");
            if self.target.max_align_t().is_some() {
                members.push_str("using ::max_align_t; ");
            }
        } else if kind == Kind::Stdarg {
            members.push_str("using ::va_list; ");
        }
        _ = writeln!(self.text, "#include <{header}>");
        if !members.is_empty() {
            self.declare(&format!("namespace std {{ {members}}}"));
        }
    }
}

/// The typedefs of `stdint.h`, without their `_t`.
fn integer_stems() -> Vec<String> {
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

fn spelling(scalar: Scalar) -> String {
    let Scalar::Int(rank, sign) = scalar else {
        return "char".to_owned();
    };
    let sign = match (sign, rank) {
        (Sign::Unsigned, _) => "unsigned ",
        (Sign::Signed, IntRank::Char) => "signed ",
        (Sign::Signed, _) => "",
    };
    let rank = match rank {
        IntRank::Char => "char",
        IntRank::Short => "short",
        IntRank::Int => "int",
        IntRank::Long => "long",
        IntRank::LongLong => "long long",
        IntRank::Int128 => "__int128",
    };
    format!("{sign}{rank}")
}
