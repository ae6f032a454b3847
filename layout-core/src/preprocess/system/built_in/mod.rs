//! The text that stands in for a standard header: its macros, and the declarations that no earlier
//! header has brought. The parser lets a header's own declaration replace one of these.

mod cpp;
mod iso;
mod library_types;
mod vectors;

pub use library_types::{WideTypes, follows_feature_macros};

use std::fmt::Write;

use super::library::{Kind, Library, StandardHeader};
use super::standard_names::Supplier;
use crate::preprocess::word_list::is_listed;
use crate::source::Language;
use crate::targets::Target;

/// The headers that bring `size_t` and `NULL`, but not the rest of `stddef.h`.
const HEADERS_WITH_NULL: &str = "locale.h stdio.h stdlib.h string.h time.h unistd.h wchar.h";

/// Which groups of declarations have been written.
#[derive(Default)]
pub struct Declared {
    groups: Vec<Group>,
    /// A header that was not read stood under a layout pragma, and may have brought any record.
    pub has_met_pragma: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Group {
    SizeT,
    WcharT,
    WintT,
    Stddef,
    Integers,
    VaList,
    Atomics,
    Vectors,
    StdIntegers,
    StdDefinitions,
    StdByte,
    StdVaList,
    StdArray,
    StdAtomic,
    /// An index into `library_types::SECTIONS`.
    Library(usize),
}

pub struct Writer<'a> {
    target: &'a Target,
    is_cpp: bool,
    declared: &'a mut Declared,
    text: String,
}

/// The text of a Windows header that only changes the packing. Its SDK spells them `PshPack1.h`.
pub fn packing_header(name: &str) -> Option<&'static str> {
    Some(match name.to_ascii_lowercase().as_str() {
        "pshpack1.h" => "#pragma pack(push, 1)",
        "pshpack2.h" => "#pragma pack(push, 2)",
        "pshpack4.h" => "#pragma pack(push, 4)",
        "pshpack8.h" => "#pragma pack(push, 8)",
        "pshpack16.h" | "pshpck16.h" => "#pragma pack(push, 16)",
        "poppack.h" => "#pragma pack(pop)",
        _ => return None,
    })
}

impl<'a> Writer<'a> {
    pub fn new(target: &'a Target, language: Language, declared: &'a mut Declared) -> Writer<'a> {
        let (is_cpp, text) = (language == Language::Cpp, String::new());
        Writer {
            target,
            is_cpp,
            declared,
            text,
        }
    }

    pub fn write(mut self, header: &StandardHeader, wide: WideTypes) -> String {
        let name = header.name.as_str();
        if let Some(c_form) = &header.c_form {
            _ = writeln!(self.text, "#include <{c_form}>");
        }
        match name {
            "stdint.h" => self.stdint(),
            "inttypes.h" => self.line("#include <stdint.h>"),
            "stddef.h" => self.stddef(),
            "stdarg.h" => self.stdarg(),
            "limits.h" => self.limits(),
            "float.h" => self.float(),
            "stdatomic.h" => self.stdatomic(),
            _ if header.kind == Kind::CompilerOwned => self.vectors(name),
            _ => self.keywords(name),
        }
        if header.kind == Kind::Hosted {
            self.common_types(name);
            self.library_types(name, wide);
        }
        if !name.contains('.') {
            self.std_names(name, header.kind);
            self.std_templates(name, header.kind);
        }
        self.text
    }

    /// What the standards promise of hosted headers, and the integer types that most of them bring.
    fn common_types(&mut self, name: &str) {
        self.size_t();
        self.integer_types();
        if is_listed("stdio.h wchar.h", name) {
            self.va_list();
        }
        if is_listed("stdlib.h wchar.h", name) {
            self.wchar_t();
        }
        if is_listed("wchar.h wctype.h", name) && self.is_new(Group::WintT) {
            self.typedef("wint_t", self.target.standard_typedef("wint_t"));
        }
        if is_listed(HEADERS_WITH_NULL, name) {
            self.null();
        }
    }

    fn library(&self) -> Option<Supplier> {
        match Library::of(self.target) {
            Library::Listed(supplier) => Some(supplier),
            _ => None,
        }
    }

    fn line(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }

    /// Whether `group` is still to be written, which the caller then does.
    fn is_new(&mut self, group: Group) -> bool {
        let is_new = !self.declared.groups.contains(&group);
        if is_new {
            self.declared.groups.push(group);
        }
        is_new
    }
}
