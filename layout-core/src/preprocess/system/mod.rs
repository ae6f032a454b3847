//! What the compiler and the system supply: which of it is built in, and which names the rest may
//! define.

mod built_in;
mod built_in_text;
pub mod capabilities;
mod compiler_macros;

pub use built_in::{Header, Kind, find};

use crate::error::{Error, Position};
use crate::preprocess::context::{ASK_THE_COMPILER, Context};
use crate::preprocess::lex::symbol;
use crate::token::{DoubtId, Symbol, Symbols, Token, TokenKind};

pub const READ_IT: &str =
    "name its directory with `include = \"dir\"`, or use `probe`, which asks the compiler";

/// The system headers met so far, built in or unread.
#[derive(Default)]
pub struct SystemHeaders {
    count: u32,
    unread_names: Symbols,
    /// `count` after the last header that was new and unread.
    last_unread: u32,
    /// Each `#include` that was not followed: the index of the next token, the header, the place.
    gaps: Vec<(usize, Symbol, Position)>,
    /// With `count` after each.
    built_in: Vec<(String, Header, u32)>,
    /// Each with the nameless macro that is defined once it is included.
    declared: Vec<(Header, Symbol)>,
}

/// Why a name that nothing has defined might be defined all the same.
pub enum Cause {
    CompilerFlags,
    UnreadHeader,
    /// An index into `SystemHeaders::built_in`.
    RealHeader(usize),
}

impl SystemHeaders {
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The macro that says whether `header` was included, and its text if it is included now.
    pub fn built_in_text(&mut self, header: Header, cx: &mut Context) -> (Symbol, String) {
        let earlier = self
            .declared
            .iter()
            .find(|it| it.0 == header)
            .map(|it| it.1);
        let flag = earlier.unwrap_or_else(|| cx.out.symbols.anonymous());
        if earlier.is_none() {
            self.declared.push((header, flag));
        }
        (
            flag,
            built_in_text::write(header, &cx.target, cx.language, earlier.is_none()),
        )
    }

    pub fn note_built_in(&mut self, name: &str, header: Header) {
        self.count += 1;
        self.built_in.retain(|(earlier, ..)| earlier != name);
        self.built_in.push((name.to_owned(), header, self.count));
    }

    pub fn note_unread(&mut self, header: &str, cx: &mut Context) {
        if self.unread_names.find(header).is_none() {
            self.count += 1;
            self.last_unread = self.count;
        }
        let (next_token, name) = (cx.out.tokens.len(), self.unread_names.intern(header));
        self.gaps.push((next_token, name, cx.position()));
        cx.out
            .unread_header
            .get_or_insert_with(|| (next_token, header.to_owned()));
    }

    /// Who may have defined `name`. With `undefined_after`, an `#undef` followed so many headers.
    pub fn who_may_define(
        &self,
        name: &str,
        undefined_after: Option<u32>,
        cx: &Context,
    ) -> Option<Cause> {
        if undefined_after.is_none()
            && compiler_macros::depends_on_flags(name, &cx.target, cx.language)
        {
            return Some(Cause::CompilerFlags);
        }
        let cleared = undefined_after.unwrap_or(0);
        if cleared >= self.count || compiler_macros::is_beyond_headers(name, &cx.target) {
            return None;
        }
        if self.last_unread > cleared {
            return Some(Cause::UnreadHeader);
        }
        for (index, (_, header, count)) in self.built_in.iter().enumerate() {
            if *count > cleared && header.may_bring(name, &cx.target) {
                return Some(Cause::RealHeader(index));
            }
        }
        None
    }

    pub fn explain(&self, cause: Cause) -> String {
        match cause {
            Cause::CompilerFlags => {
                "the compiler may define it, depending on its flags and version".to_owned()
            }
            Cause::UnreadHeader => format!(
                "it may come from {}, which was not read",
                self.unread_list()
            ),
            Cause::RealHeader(index) => format!(
                "it may come from the system's {}, which was not read",
                self.built_in[index].0
            ),
        }
    }

    /// Such as `<a.h>, <b.h> or one of 3 more headers`.
    fn unread_list(&self) -> String {
        let name = |index| self.unread_names.text(Symbol(index));
        match self.unread_names.count() {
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

    /// An unread header within a declaration may hold members or attributes of it.
    pub fn doubt_enclosing_declarations(&self, cx: &mut Context) {
        let (mut scanned, mut depth) = (0, 0_usize);
        for (next, name, position) in &self.gaps {
            let tokens = cx.out.tokens.as_slice();
            while scanned < *next {
                match tokens[scanned].text {
                    symbol::OPEN_BRACE
                        if depth == 0 && opens_scope(&tokens[..scanned], &cx.out.symbols) => {}
                    symbol::OPEN_BRACE => depth += 1,
                    symbol::CLOSE_BRACE if depth > 0 => depth -= 1,
                    _ => {}
                }
                scanned += 1;
            }
            if depth > 0 || matches!(tokens[*next].text, symbol::SEMICOLON | symbol::OPEN_BRACE) {
                let header = self.unread_names.text(*name);
                let message =
                    format!("{header} is included within a declaration, and was not read");
                cx.out.tokens[*next].doubt = Some(DoubtId(cx.out.doubts.len() as u32));
                cx.out
                    .doubts
                    .push(Error::new(message).at(position).with_help(READ_IT));
            }
        }
    }
}

pub fn how_to_settle(name: &str) -> String {
    format!("settle it with `define = \"{name}=…\"` or `undef = \"{name}\"`, or {ASK_THE_COMPILER}")
}

/// Whether a `{` after `before` belongs to `extern "C"` or a namespace.
fn opens_scope(mut before: &[Token], symbols: &Symbols) -> bool {
    while let [rest @ .., last] = before {
        match (last.kind, symbols.text(last.text)) {
            (TokenKind::String, _) | (_, "namespace") => return true,
            (TokenKind::Identifier, _) | (_, "::") => before = rest,
            _ => return false,
        }
    }
    false
}
