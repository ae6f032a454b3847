//! What the C++ headers declare in `std`.

use std::fmt::Write;

use super::iso::{ATOMIC_INTEGERS, integer_stems};
use super::{Group, Kind, Writer};

impl Writer<'_> {
    /// What a C++ header declares in `std`. A hosted one may bring any of the freestanding ones.
    pub(super) fn std_names(&mut self, header: &str, kind: Kind) {
        let is_hosted = kind == Kind::Hosted;
        self.size_t();
        let mut names = Vec::new();
        if (is_hosted || matches!(header, "cstdint" | "cinttypes"))
            && self.is_new(Group::StdIntegers)
        {
            self.integer_types();
            names.extend(integer_stems().into_iter().map(|stem| stem + "_t"));
            names.retain(|name| self.target.standard_typedef(name).is_some());
        }
        if header == "cstdarg" && self.is_new(Group::StdVaList) {
            names.push("va_list".to_owned());
        }
        if header == "cstddef" && self.target.max_align_t().is_some() {
            names.push("max_align_t".to_owned());
        }
        if header == "ctime" && self.has_library_time() {
            names.extend(["time_t", "tm", "timespec"].map(str::to_owned));
        }
        let is_first = self.is_new(Group::StdDefinitions);
        if is_first && is_hosted {
            self.typedef("ptrdiff_t", self.target.standard_typedef("ptrdiff_t"));
        }
        self.line("namespace std {");
        if is_first {
            self.typedef("size_t", Some(self.target.size_t));
            self.typedef("ptrdiff_t", self.target.standard_typedef("ptrdiff_t"));
            self.line("typedef decltype(nullptr) nullptr_t;");
        }
        if (is_hosted || header == "cstddef") && self.is_new(Group::StdByte) {
            self.line("enum class byte : unsigned char {};");
        }
        for name in names {
            _ = writeln!(self.text, "using ::{name};");
        }
        self.line("}");
    }

    /// Many other headers bring these templates along.
    pub(super) fn std_templates(&mut self, header: &str, kind: Kind) {
        if kind != Kind::Hosted || header.starts_with('c') {
            return;
        }
        if self.is_new(Group::StdArray) {
            self.line(include_str!("array.hpp"));
        }
        if header != "atomic"
            || self.declared.has_met_pragma
            || self.target.pointer.size.0 < 4
            || !self.is_new(Group::StdAtomic)
        {
            return;
        }
        self.line(include_str!("atomic.hpp"));
        self.line("namespace std {");
        for (name, ty) in ATOMIC_INTEGERS {
            _ = writeln!(
                self.text,
                "typedef atomic<{}> atomic_{name};",
                ty.replace("_Bool", "bool")
            );
        }
        let mut stems = integer_stems();
        stems.retain(|stem| !stem.contains('_'));
        for stem in stems
            .iter()
            .map(String::as_str)
            .chain(["wchar", "char16", "char32", "size", "ptrdiff"])
        {
            _ = writeln!(self.text, "typedef atomic<{stem}_t> atomic_{stem}_t;");
        }
        self.line("}");
    }
}
