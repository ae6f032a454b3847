//! Bytes to preprocessing tokens. Nothing here knows of macros or directives.

pub mod keyword;
mod lexer;
pub mod literal;
pub mod scan;
pub mod symbol;
mod text;

pub use lexer::{Ahead, Lexer, intern};
pub use text::Text;

use crate::token::{DoubtId, Symbol, TokenKind};

/// A token on its way through the preprocessor.
#[derive(Clone, Copy)]
pub struct Lexeme {
    pub kind: TokenKind,
    pub text: Symbol,
    pub follows_space: bool,
    /// A macro's name met in its own expansion, which is never expanded afterwards.
    pub painted: bool,
    pub file: u32,
    pub line: u32,
    pub doubt: Option<DoubtId>,
    /// The undefined name in a macro's argument that this token is, or that `#` or `##` made it
    /// from. Otherwise `symbol::NOTHING`.
    pub spelled_from: Symbol,
}

impl Lexeme {
    pub const END: Lexeme = Lexeme {
        kind: TokenKind::End,
        text: symbol::NOTHING,
        follows_space: false,
        painted: false,
        file: 0,
        line: 0,
        doubt: None,
        spelled_from: symbol::NOTHING,
    };

    pub fn is(&self, text: Symbol) -> bool {
        self.text.0 == text.0
    }

    pub fn is_name(&self) -> bool {
        matches!(self.kind, TokenKind::Identifier)
    }

    /// Whether `#` or `##` made it from a name that may be a macro of an unread header.
    pub fn is_respelled(&self) -> bool {
        self.spelled_from.0 != symbol::NOTHING.0 && self.spelled_from.0 != self.text.0
    }

    pub fn is_end(&self) -> bool {
        matches!(self.kind, TokenKind::End)
    }
}

pub fn doubt_in(tokens: &[Lexeme]) -> Option<DoubtId> {
    tokens.iter().find_map(|token| token.doubt)
}

/// The index of the `)` that matches a leading `(`.
pub fn closing_parenthesis(tokens: &[Lexeme]) -> Option<usize> {
    let mut depth = 0_usize;
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            symbol::OPEN => depth += 1,
            _ if depth == 0 => return None,
            symbol::CLOSE if depth == 1 => return Some(index),
            symbol::CLOSE => depth -= 1,
            _ => {}
        }
    }
    None
}
