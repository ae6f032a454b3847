//! What the compiler and the system supply: which of it is built in, and which names the rest may
//! define.

mod built_in;
pub mod capabilities;
mod compiler_macros;
mod late_doubts;
mod library;
mod standard_names;

use std::ops::RangeInclusive;

pub use built_in::packing_header;
pub use late_doubts::Width;
pub use library::{Kind, StandardHeader, is_standard_anywhere};

use crate::preprocess::context::{ASK_THE_COMPILER, Context, Verdict};
use crate::preprocess::files::Owner;
use crate::token::{Symbol, Symbols, UnreadHeader};
use built_in::{Declared, Writer};
use late_doubts::LateDoubts;
use standard_names::Definitions;

pub const READ_IT: &str =
    "name its directory with `include = \"dir\"`, or use `probe`, which asks the compiler";

/// The headers met so far that were not found as files.
#[derive(Default)]
pub struct SystemHeaders {
    /// Grows with each header that may have defined something new.
    count: u32,
    /// Those that are not standard, and `count` after the last new one.
    unknown: Symbols,
    last_unknown: u32,
    standard: Vec<Included>,
    /// Whether a standard header may have seen `_GNU_SOURCE`.
    has_gnu_source: bool,
    declared: Declared,
    late_doubts: LateDoubts,
}

struct Included {
    header: StandardHeader,
    /// The nameless macro that is defined once it is included.
    flag: Symbol,
    /// `SystemHeaders::count` after it.
    count: u32,
    /// The index of the token after its `#include`.
    next_token: usize,
}

/// Why a name that nothing has defined might be defined all the same.
pub enum Cause {
    CompilerFlags,
    UnknownHeader,
    /// An index into `SystemHeaders::standard`.
    StandardHeader(usize),
}

impl SystemHeaders {
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The macro that says whether the standard header `name` is included already.
    pub fn flag_of(&self, name: &str) -> Option<Symbol> {
        self.standard
            .iter()
            .find(|it| it.header.name == name)
            .map(|it| it.flag)
    }

    /// Notes the value of one of the macros that widen the C library's types, as a header sees it.
    pub fn note_width(&mut self, width: Width, is_64: Verdict, cx: &mut Context) {
        self.late_doubts.note_width(width, is_64, cx);
    }

    pub fn note_gnu_source(&mut self) {
        self.has_gnu_source = true;
    }

    /// The macros that a standard header which is included now would heed.
    pub fn open_widths(&self, cx: &Context) -> Vec<Width> {
        self.late_doubts
            .open_widths(built_in::follows_feature_macros(&cx.target))
    }

    /// Returns its flag, and the text that stands in for it.
    pub fn include_standard(
        &mut self,
        header: StandardHeader,
        cx: &mut Context,
    ) -> (Symbol, String) {
        let wide = self.late_doubts.wide_types();
        let text = Writer::new(&cx.target, cx.language, &mut self.declared).write(&header, wide);
        let earlier = self.flag_of(&header.name);
        if header.kind == Kind::Hosted {
            self.list_unread(format!("<{}>", header.name), earlier.is_none(), true, cx);
            if cx.branch_doubt.is_none() && !header.name.starts_with("linux/") {
                self.late_doubts.settle_widths();
            }
        }
        let flag = earlier.unwrap_or_else(|| cx.out.symbols.anonymous());
        self.count += 1;
        self.standard.retain(|it| it.flag != flag);
        self.standard.push(Included {
            header,
            flag,
            count: self.count,
            next_token: cx.out.tokens.len(),
        });
        (flag, text)
    }

    pub fn include_unknown(&mut self, header: &str, cx: &mut Context) {
        let is_new = self.unknown.find(header).is_none();
        if is_new {
            self.unknown.intern(header);
            self.count += 1;
            self.last_unknown = self.count;
        }
        self.list_unread(header.to_owned(), is_new, false, cx);
    }

    fn list_unread(&mut self, name: String, is_new: bool, is_standard: bool, cx: &mut Context) {
        let header = UnreadHeader {
            name,
            next_token: cx.out.tokens.len(),
            position: cx.position(),
            is_standard,
        };
        if is_new {
            cx.out.unread_headers.push(header.clone());
        }
        self.late_doubts.note_gap(header);
    }

    pub fn finish(&self, cx: &mut Context) {
        self.late_doubts.apply(cx);
    }

    /// Who may have defined `name`. With `undefined_after`, an `#undef` followed so many headers.
    /// `owner` is that of the file which asks.
    pub fn who_may_define(
        &self,
        name: &str,
        undefined_after: Option<u32>,
        owner: Owner,
        cx: &Context,
    ) -> Option<Cause> {
        if cx.out.is_ordinary_name(name) {
            return None;
        }
        if undefined_after.is_none()
            && compiler_macros::depends_on_flags(name, &cx.target, cx.language)
        {
            return Some(Cause::CompilerFlags);
        }
        let cleared = undefined_after.unwrap_or(0);
        if cleared >= self.count {
            return None;
        }
        let cause = if self.last_unknown > cleared {
            Cause::UnknownHeader
        } else {
            // If a standard header has included this very file, that came to the same as reading it now.
            if owner == Owner::CLibrary || (owner == Owner::Kernel && name.starts_with("_IOC_")) {
                return None;
            }
            let definitions = Definitions::of(name);
            Cause::StandardHeader(self.standard.iter().position(|it| {
                it.count > cleared
                    && (self.has_gnu_source || !it.header.needs_gnu_source_for(name))
                    && it.header.may_define(name, definitions, cx.language)
            })?)
        };
        (!compiler_macros::is_beyond_headers(name, &cx.target)).then_some(cause)
    }

    /// The standard header that defines `name` anew, of those whose count is in `headers`.
    pub fn who_redefines(
        &self,
        name: &str,
        plain_text: Option<&str>,
        headers: RangeInclusive<u32>,
    ) -> Option<&str> {
        for it in &self.standard {
            if headers.contains(&it.count) && it.header.redefines(name, plain_text) {
                return Some(&it.header.name);
            }
        }
        None
    }

    pub fn may_declare(&self, name: &str) -> bool {
        self.standard.iter().any(|it| it.header.may_declare(name))
    }

    /// Notes that a header which stays unread stands under a layout pragma.
    pub fn note_pragma(&mut self) {
        self.declared.has_met_pragma = true;
    }

    /// How many of the headers stand before the token at `index`, up to the last standard one.
    pub fn count_before(&self, index: usize) -> u32 {
        self.standard
            .iter()
            .rfind(|it| it.next_token <= index)
            .map_or(0, |it| it.count)
    }

    pub fn explain(&self, cause: &Cause) -> String {
        match cause {
            Cause::CompilerFlags => {
                "the compiler may define it, depending on its flags and version".to_owned()
            }
            Cause::UnknownHeader => format!(
                "it may come from {}, which was not read",
                self.unknown_list()
            ),
            Cause::StandardHeader(index) => format!(
                "it may come from the system's <{}>, which was not read",
                self.standard[*index].header.name
            ),
        }
    }

    /// Such as `<a.h>, <b.h> or one of 3 more headers`.
    fn unknown_list(&self) -> String {
        let name = |index| self.unknown.text(Symbol(index));
        match self.unknown.count() {
            1 => name(0).to_owned(),
            2 => format!("{} or {}", name(0), name(1)),
            3 => format!("{}, {} or {}", name(0), name(1), name(2)),
            all => format!(
                "{}, {} or one of {} more headers",
                name(0),
                name(1),
                all - 2
            ),
        }
    }
}

/// The ways to end the doubt about `name`. `is_from_header` adds the one that reads the header.
pub fn how_to_settle(name: &str, is_from_header: bool) -> String {
    let read_it = if is_from_header {
        "name the header's directory with `include = \"dir\"`, "
    } else {
        ""
    };
    format!(
        "{read_it}settle it with `define = \"{name}=…\"` or `undef = \"{name}\"`, or {ASK_THE_COMPILER}"
    )
}
