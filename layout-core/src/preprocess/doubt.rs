//! What cannot be known without the system's headers and the compiler's flags.

use super::builtin::Header;
use super::names;
use super::pragma_state::Family;
use super::table::Presence;
use super::{Preprocessor, known, limits};
use crate::error::{Error, Position};
use crate::token::{DoubtId, Symbol, Symbols, Token, TokenKind};

pub const ASK_THE_COMPILER: &str = "use `probe`, which asks the compiler";

const READ_IT: &str =
    "name its directory with `include = \"dir\"`, or use `probe`, which asks the compiler";

/// Headers that exist to change the packing, and are not built in.
const PACKING_HEADERS: &str = "<packon.h> <packoff.h> <pshp* <pushpack* <poppack*";

/// The system headers met so far, built in or unread.
#[derive(Default)]
pub struct SystemHeaders {
    pub count: u32,
    unread_names: Symbols,
    /// `count` after the last header that was new and unread.
    last_unread: u32,
    /// Each `#include` that was not followed: the index of the next token, the header, the place.
    gaps: Vec<(usize, Symbol, Position)>,
    /// With `count` after each.
    built_in: Vec<(String, Header, u32)>,
}

impl SystemHeaders {
    pub fn note_built_in(&mut self, name: &str, header: Header) {
        self.count += 1;
        self.built_in.retain(|(earlier, ..)| earlier != name);
        self.built_in.push((name.to_owned(), header, self.count));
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
}

/// Why a name that nothing has defined might be defined all the same.
pub enum Cause {
    CompilerFlags,
    UnreadHeader,
    /// An index into `SystemHeaders::built_in`.
    RealHeader(usize),
}

impl Preprocessor<'_> {
    pub(super) fn new_doubt(&mut self, message: String, help: &str) -> DoubtId {
        let count = self.out.doubts.len();
        if count < limits::DOUBTS {
            self.out.doubts.push(self.error(message).with_help(help));
        } else if count == limits::DOUBTS {
            self.out.doubts.push(
                self.error(format!("more than {count} conditions cannot be decided"))
                    .with_help(ASK_THE_COMPILER),
            );
        }
        DoubtId(self.out.doubts.len() as u32 - 1)
    }

    pub(super) fn cause_of_doubt(&self, name: Symbol) -> Option<Cause> {
        let text = self.text(name);
        let cleared = match self.macros.entry(name).presence {
            Presence::Untouched
                if names::depends_on_flags(text, self.target, self.source.language) =>
            {
                return Some(Cause::CompilerFlags);
            }
            Presence::Untouched => 0,
            Presence::Removed { headers } => headers,
            Presence::Defined | Presence::Unsure => return None,
        };
        if cleared >= self.headers.count || names::is_beyond_headers(text, self.target) {
            return None;
        }
        if self.headers.last_unread > cleared {
            return Some(Cause::UnreadHeader);
        }
        for (index, (_, header, count)) in self.headers.built_in.iter().enumerate() {
            if *count > cleared && header.may_bring(text, self.target) {
                return Some(Cause::RealHeader(index));
            }
        }
        None
    }

    /// The doubt about whether, or how, `name` is defined.
    pub(super) fn doubt_about(&mut self, name: Symbol) -> Option<DoubtId> {
        self.doubt_about_use("a condition on", name)
    }

    pub(super) fn doubt_about_use(&mut self, usage: &str, name: Symbol) -> Option<DoubtId> {
        let Some(cause) = self.cause_of_doubt(name) else {
            return self.macros.entry(name).doubt;
        };
        let reason = match cause {
            Cause::CompilerFlags => {
                "the compiler may define it, depending on its flags and version".to_owned()
            }
            Cause::UnreadHeader => format!(
                "it may come from {}, which was not read",
                self.headers.unread_list()
            ),
            Cause::RealHeader(index) => format!(
                "it may come from the system's {}, which was not read",
                self.headers.built_in[index].0
            ),
        };
        let name = self.text(name);
        let message = format!("cannot decide {usage} `{name}`: {reason}");
        Some(self.new_doubt(message, &how_to_settle(name)))
    }

    pub(super) fn doubt_about_header(&mut self, header: &str) -> DoubtId {
        let message =
            format!("cannot decide `__has_include({header})` without the system's headers");
        self.new_doubt(message, READ_IT)
    }

    /// Goes on without a header.
    pub(super) fn pass_over(&mut self, header: &str) {
        let (next_token, position) = (self.out.tokens.len(), self.position());
        let headers = &mut self.headers;
        if headers.unread_names.find(header).is_none() {
            headers.count += 1;
            headers.last_unread = headers.count;
        }
        let name = headers.unread_names.intern(header);
        headers.gaps.push((next_token, name, position));
        if self.out.unread_header.is_none() {
            self.out.unread_header = Some((next_token, header.to_owned()));
        }
        if names::is_listed(PACKING_HEADERS, &header.to_ascii_lowercase()) {
            let doubt = self.new_doubt(
                format!("{header} may change the packing, and was not read"),
                READ_IT,
            );
            self.pragmas.forget(Family::Pack, doubt);
            self.set_pragmas(self.pragmas.state);
        }
    }

    /// An unread header within a declaration may hold members or attributes of it.
    pub(super) fn doubt_gaps_in_declarations(&mut self) {
        let (mut scanned, mut depth) = (0, 0_usize);
        for (next, name, position) in &self.headers.gaps {
            let tokens = self.out.tokens.as_slice();
            while scanned < *next {
                match tokens[scanned].text {
                    known::OPEN_BRACE
                        if depth == 0 && opens_scope(&tokens[..scanned], &self.out.symbols) => {}
                    known::OPEN_BRACE => depth += 1,
                    known::CLOSE_BRACE if depth > 0 => depth -= 1,
                    _ => {}
                }
                scanned += 1;
            }
            if depth > 0 || matches!(tokens[*next].text, known::SEMICOLON | known::OPEN_BRACE) {
                let header = self.headers.unread_names.text(*name);
                let message =
                    format!("{header} is included within a declaration, and was not read");
                self.out.tokens[*next].doubt = Some(DoubtId(self.out.doubts.len() as u32));
                self.out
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
