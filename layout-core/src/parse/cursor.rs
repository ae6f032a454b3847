//! Moving through tokens, and errors that point at them.

use super::Parser;
use super::words::Word;
use crate::error::{Error, Position, Result};
use crate::token::{Symbol, TokenKind};

pub const USE_PROBE: &str = "use `probe`, which asks the real compiler for the layout";
pub const MAX_NESTING: usize = 256;

/// The rules that recurse. Each has its own count, so that one does not use up another's limit.
#[derive(Clone, Copy)]
pub enum Nest {
    Namespace,
    Record,
    Declarator,
    Parameters,
    TypeName,
    Expression,
}

impl Nest {
    pub const COUNT: usize = Nest::Expression as usize + 1;
}

impl<'a> Parser<'a> {
    pub(super) fn word_at(&self, index: usize) -> Word {
        match index < self.words.len() {
            true => self.words[index],
            false => Word::End,
        }
    }

    pub(super) fn next_word(&self) -> Word {
        self.word_at(self.at + 1)
    }

    pub(super) fn is(&self, word: Word) -> bool {
        self.word as u8 == word as u8
    }

    pub(super) fn symbol(&self, index: usize) -> Symbol {
        self.tokens[index].text
    }

    pub(super) fn text(&self, index: usize) -> &'a str {
        self.input.symbols.text(self.tokens[index].text)
    }

    /// Moves without reading what lies between.
    pub(super) fn jump(&mut self, index: usize) {
        self.at = match index < self.words.len() {
            true => index,
            false => self.words.len() - 1,
        };
        self.word = self.words[self.at];
    }

    /// Reads one token, and returns its index.
    pub(super) fn bump(&mut self) -> usize {
        let index = self.at;
        self.heed_doubt(index);
        self.jump(index + 1);
        index
    }

    /// Taints the declaration if this token is in doubt.
    pub(super) fn heed_doubt(&mut self, index: usize) {
        if let Some(doubt) = self.tokens[index].doubt
            && self.taint.is_none()
        {
            self.taint = Some(self.input.doubts[doubt.0 as usize].clone());
        }
    }

    pub(super) fn eat(&mut self, word: Word) -> bool {
        let found = self.word as u8 == word as u8;
        if found {
            self.bump();
        }
        found
    }

    pub(super) fn expect(&mut self, word: Word, description: &str) -> Result<usize> {
        match self.is(word) {
            true => Ok(self.bump()),
            false => Err(self.expected(description)),
        }
    }

    /// The index of the bracket that closes the one at `open`.
    pub(super) fn closer(&self, open: usize) -> Result<usize> {
        match self.closers[open] {
            0 => Err(self.error_at(open, format!("`{}` is never closed", self.text(open)))),
            close => Ok(close as usize),
        }
    }

    /// The index after a token, or after the whole group if it opens one.
    pub(super) fn after(&self, index: usize) -> usize {
        match index < self.closers.len() && self.closers[index] != 0 {
            true => self.closers[index] as usize + 1,
            false => index + 1,
        }
    }

    /// Steps over a group whose contents have no bearing on layout, doubtful or not.
    pub(super) fn skip_group(&mut self) -> Result<()> {
        let close = self.closer(self.at)?;
        self.bump();
        self.jump(close + 1);
        Ok(())
    }

    pub(super) fn skip_arguments(&mut self) -> Result<()> {
        match self.word {
            Word::OpenParen => self.skip_group(),
            _ => Ok(()),
        }
    }

    /// Reads up to `end`, for the sake of any doubt on the way.
    pub(super) fn bump_to(&mut self, end: usize) {
        while self.at < end && !self.is(Word::End) {
            self.bump();
        }
        self.jump(end);
    }

    /// Counts one level of a recursive rule. `leave` must follow, unless this fails.
    pub(super) fn enter(&mut self, nest: Nest) -> Result<()> {
        if self.depths[nest as usize] == MAX_NESTING {
            return Err(self.nested_too_deeply());
        }
        self.check_memory()?;
        self.depths[nest as usize] += 1;
        Ok(())
    }

    pub(super) fn leave(&mut self, nest: Nest) {
        self.depths[nest as usize] -= 1;
    }

    pub(super) fn is_inside(&self, nest: Nest) -> bool {
        self.depths[nest as usize] > 0
    }

    pub(super) fn nested_too_deeply(&mut self) -> Error {
        let error = self.error(format!("nesting is more than {MAX_NESTING} levels deep"));
        self.passed_limit.get_or_insert(error).clone()
    }

    pub(super) fn position(&self, index: usize) -> Position {
        self.input.position(&self.tokens[index])
    }

    pub(super) fn error_at(&self, index: usize, message: String) -> Error {
        Error::new(message).at(&self.position(index))
    }

    pub(super) fn error(&self, message: String) -> Error {
        self.error_at(self.at, message)
    }

    /// An error of the form "`token` predicate".
    pub(super) fn complaint(&self, index: usize, predicate: &str) -> Error {
        self.error_at(index, format!("`{}` {predicate}", self.text(index)))
    }

    /// As `complaint`, for valid code that only a compiler can lay out.
    pub(super) fn unsupported(&self, index: usize, predicate: &str) -> Error {
        self.complaint(index, predicate).with_help(USE_PROBE)
    }

    pub(super) fn expected(&self, description: &str) -> Error {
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
    pub(super) fn spell(&self, start: usize, end: usize, spelling: &mut String) {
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

    pub(super) fn spelling(&self, start: usize, end: usize) -> String {
        let mut spelling = String::new();
        self.spell(start, end, &mut spelling);
        spelling
    }
}
