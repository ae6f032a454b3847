//! Macros: their definitions, their expansion, and what is known of a name that has none.

mod computed;
mod definition;
mod expand;
mod in_condition;
mod inert;
mod members;
mod redefined;
mod respelled;
mod saved;
mod substitute;
mod table;

pub use definition::{Form, Macro};
pub use expand::FileTokens;
pub use in_condition::alternative_operator;
pub use saved::SavedMacros;
pub use table::{Alternatives, Change, Entry, Mark, Presence, Table};

use crate::error::Result;
use crate::preprocess::context::{Context, Verdict};
use crate::preprocess::files::Files;
use crate::preprocess::lex::Lexeme;
use crate::preprocess::system::{self, Cause, SystemHeaders};
use crate::source::Source;
use crate::targets::Target;
use crate::token::{DoubtId, Symbol, Token, TokenKind};

/// Expands the tokens of `files` with the macros of `table`. Directives change those parts; the
/// state of the expansion is private.
pub struct Expander {
    pub cx: Context,
    pub files: Files,
    pub system: SystemHeaders,
    pub table: Table,
    expansions: Vec<expand::Expansion>,
    /// How many of `expansions` are expanded in isolation.
    isolation_depth: usize,
    in_arguments: bool,
    in_condition: bool,
    /// What an empty expansion leaves to the next token.
    pending_doubt: Option<DoubtId>,
    pending_space: bool,
    has_respelled: bool,
    /// The next value of `__COUNTER__`.
    counter: u32,
    is_finished: bool,
}

impl Expander {
    pub fn new(source: &Source, target: &Target) -> Expander {
        Expander {
            cx: Context::new(source, target),
            files: Files::new(source),
            system: SystemHeaders::default(),
            table: Table::default(),
            expansions: Vec::new(),
            isolation_depth: 0,
            in_arguments: false,
            in_condition: false,
            pending_doubt: None,
            pending_space: false,
            has_respelled: false,
            counter: 0,
            is_finished: false,
        }
    }

    /// Notes that the input has ended. Macros can still be expanded alone.
    pub fn finish(&mut self) {
        self.is_finished = true;
        self.system.finish(&mut self.cx);
        self.doubt_hidden_names();
        self.collect_member_macros();
    }

    /// Whether the arguments of a macro are being read.
    pub fn in_arguments(&self) -> bool {
        self.in_arguments
    }

    pub fn doubt_next_token(&mut self, doubt: Option<DoubtId>) {
        self.pending_doubt = doubt;
    }

    /// The rest of the current directive, unexpanded.
    pub fn rest_of_line(&mut self) -> Result<Vec<Lexeme>> {
        self.files.rest_of_line(&mut self.cx)
    }

    /// `token` as the parser gets it.
    pub fn finish_token(&mut self, token: &Lexeme) -> Token {
        let mut doubt = token.doubt;
        if matches!((token.kind, doubt), (TokenKind::String, None)) && token.is_respelled() {
            doubt = self.doubt_about_respelled(token);
        }
        Token {
            kind: token.kind,
            text: token.text,
            follows_space: token.follows_space,
            file: token.file,
            line: token.line,
            doubt,
        }
    }

    /// Who may have defined `name`, if nothing that was read has.
    pub fn cause_of_doubt(&self, name: Symbol) -> Option<Cause> {
        let undefined_after = match self.table.entry(name).presence {
            Presence::Untouched => None,
            Presence::Removed { headers } => Some(headers),
            Presence::Defined | Presence::InDoubt => return None,
        };
        self.system.who_may_define(
            self.cx.text(name),
            undefined_after,
            self.files.owner(),
            &self.cx,
        )
    }

    /// The doubt about whether, or how, `name` is defined.
    pub fn doubt_about(&mut self, name: Symbol) -> Option<DoubtId> {
        self.doubt_about_use("a condition on", name)
    }

    pub fn doubt_about_use(&mut self, usage: &str, name: Symbol) -> Option<DoubtId> {
        let Some(cause) = self.cause_of_doubt(name) else {
            return self.table.entry(name).doubt;
        };
        let name = self.cx.text(name);
        let message = format!(
            "cannot decide {usage} `{name}`: {}",
            self.system.explain(&cause)
        );
        Some(self.cx.new_doubt(
            message,
            &system::how_to_settle(name, !matches!(cause, Cause::CompilerFlags)),
        ))
    }

    pub fn is_defined(&mut self, name: Symbol) -> Verdict {
        if self.table.is_defined(name) {
            return Verdict::Sure(true);
        }
        self.doubt_about(name)
            .map_or(Verdict::Sure(false), Verdict::InDoubt)
    }
}
