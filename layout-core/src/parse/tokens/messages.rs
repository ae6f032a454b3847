//! Errors that point at tokens, and tokens spelled for the user.

use super::cursor::Cursor;
use super::words::Word;
use crate::error::{Error, Position};
use crate::token::TokenKind;

pub const USE_PROBE: &str = "use `probe`, which asks the real compiler for the layout";

impl Cursor<'_> {
    pub fn position(&self, index: usize) -> Position {
        self.input.position(&self.tokens[index])
    }

    pub fn error_at(&self, index: usize, message: String) -> Error {
        Error::new(message).at(&self.position(index))
    }

    pub fn error(&self, message: String) -> Error {
        self.error_at(self.at, message)
    }

    /// An error of the form "`token` predicate".
    pub fn complaint(&self, index: usize, predicate: &str) -> Error {
        self.error_at(index, format!("`{}` {predicate}", self.text(index)))
    }

    /// As `complaint`, for valid code that only a compiler can lay out.
    pub fn unsupported(&self, index: usize, predicate: &str) -> Error {
        self.complaint(index, predicate).with_help(USE_PROBE)
    }

    pub fn expected(&self, description: &str) -> Error {
        // The next file is not to blame for a declaration that this one left open.
        let last = self.at.saturating_sub(1);
        if description == "`;`" && self.tokens[last].file != self.tokens[self.at].file {
            return self.complaint(last, "needs a `;` after it");
        }
        self.error(match self.word {
            Word::End => format!("expected {description}, found the end of the input"),
            _ => format!("expected {description}, found `{}`", self.text(self.at)),
        })
    }

    /// The tokens as the user would write them, with the contents of braces left out.
    pub fn spell(&self, start: usize, end: usize, spelling: &mut String) {
        let mut index = start;
        while index < end {
            let token = &self.tokens[index];
            let is_spaced = token.follows_space
                || index == start
                || matches!(token.kind, TokenKind::Identifier)
                    && matches!(self.tokens[index - 1].kind, TokenKind::Identifier);
            if is_spaced && !spelling.is_empty() {
                spelling.push(' ');
            }
            match self.words[index] {
                Word::Extension => {}
                Word::OpenBrace => {
                    spelling.push_str("{ ... }");
                    index = self.after(index) - 1;
                }
                _ => spelling.push_str(self.text(index)),
            }
            index += 1;
        }
    }

    pub fn spelling(&self, start: usize, end: usize) -> String {
        let mut spelling = String::new();
        self.spell(start, end, &mut spelling);
        spelling
    }
}
