//! The built-in headers, written out for a target.

use std::fmt::Write;

use super::built_in::{Header, Kind};
use crate::decl::{IntRank, Scalar, Sign};
use crate::source::Language;
use crate::targets::{Compiler, Target};

/// Its macros and pragmas, and its declarations too if `declares`.
pub fn write(header: Header, target: &Target, language: Language, declares: bool) -> String {
    let mut writer = Writer {
        target,
        is_cpp: language == Language::Cpp,
        declares,
        text: String::new(),
    };
    match header.kind {
        kind if header.is_cpp_form => writer.cpp_form(kind),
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
        Kind::Unread { has_wchar_t } => writer.common_types(has_wchar_t),
        Kind::PushPack(bytes) => writer.line(&format!("#pragma pack(push, {bytes})")),
        Kind::PopPack => writer.line("#pragma pack(pop)"),
    }
    writer.text
}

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
        if let Some(Scalar::Int(rank, sign)) = scalar {
            self.declare(&format!("typedef {} {name};", rank.spelling(sign)));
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
        // On Windows it brings `size_t` along, and the type of `WCHAR_MAX` varies with the library.
        if self.target.is_windows() {
            self.common_types(true);
        } else {
            self.range("WCHAR", self.target.wchar_t);
        }
    }

    fn common_types(&mut self, has_wchar_t: bool) {
        self.typedef("size_t", Some(self.target.size_t));
        if has_wchar_t && !self.is_cpp {
            self.typedef("wchar_t", Some(self.target.wchar_t));
        }
    }

    fn stddef(&mut self) {
        self.common_types(true);
        self.typedef("ptrdiff_t", self.target.standard_typedef("ptrdiff_t"));
        if self.is_cpp {
            self.line("#define NULL 0");
        } else {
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

    /// The C header, and its names in `std`.
    fn cpp_form(&mut self, kind: Kind) {
        let header = match kind {
            Kind::Stdint => "stdint.h",
            Kind::Inttypes => "cstdint",
            Kind::Stddef => "stddef.h",
            Kind::Stdbool => "stdbool.h",
            Kind::Stdalign => "stdalign.h",
            Kind::Stdarg => "stdarg.h",
            Kind::Limits => "limits.h",
            _ => "",
        };
        match header {
            "" => self.common_types(false),
            _ => self.line(&format!("#include <{header}>")),
        }
        self.declare("namespace std {");
        self.typedef("size_t", Some(self.target.size_t));
        match kind {
            Kind::Stdint => self.std_integers(),
            Kind::Stddef => self.std_definitions(),
            Kind::Stdarg => self.declare("using ::va_list;"),
            _ => {}
        }
        self.declare("}");
    }

    fn std_integers(&mut self) {
        for stem in integer_stems() {
            if self.target.standard_typedef(&format!("{stem}_t")).is_some() {
                self.declare(&format!("using ::{stem}_t;"));
            }
        }
    }

    fn std_definitions(&mut self) {
        self.declare("using ::ptrdiff_t;");
        self.declare("typedef decltype(nullptr) nullptr_t;");
        self.declare("enum class byte : unsigned char {};");
        if self.target.max_align_t().is_some() {
            self.declare("using ::max_align_t;");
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
