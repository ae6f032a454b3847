//! The position in the tokens, and whether the declaration being read is in doubt.

use super::regions::Regions;
use super::words::Word;
use crate::error::{Error, Result};
use crate::token::{Pragmas, Symbol, Symbols, Token, Tokens};

/// A run of tokens, by their indices.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

/// Where a cursor was, and in what state.
pub struct Bookmark {
    at: usize,
    end: usize,
    doubt: Option<Error>,
    regions: Regions,
}

pub struct Cursor<'a> {
    pub(super) input: &'a Tokens,
    pub(super) tokens: &'a [Token],
    /// One for each token.
    pub(super) words: &'a [Word],
    /// One for each token: see `brackets::pair`.
    pub(super) closers: &'a [u32],
    pub(super) is_cpp: bool,
    /// The index of the next token, and its word.
    pub(super) at: usize,
    pub(super) word: Word,
    /// From here on, every token reads as `Word::End`.
    end: usize,
    /// Why a real compiler might see something else in the declaration being read.
    doubt: Option<Error>,
    pub(super) regions: Regions,
}

impl<'a> Cursor<'a> {
    pub fn new(input: &'a Tokens, words: &'a [Word], closers: &'a [u32], is_cpp: bool) -> Self {
        Cursor {
            input,
            tokens: &input.tokens,
            words,
            closers,
            is_cpp,
            at: 0,
            word: words[0],
            doubt: None,
            end: words.len() - 1,
            regions: Regions::default(),
        }
    }

    /// The index of the next token.
    #[inline(always)]
    pub fn at(&self) -> usize {
        self.at
    }

    #[inline(always)]
    pub fn word(&self) -> Word {
        self.word
    }

    /// The index after the last token that can be read.
    pub fn end(&self) -> usize {
        self.end
    }

    /// Moves to `span`, and hides what follows it. `packing_macro` is as it was there.
    pub fn visit(&mut self, span: Span, packing_macro: Option<Error>) -> Bookmark {
        let bookmark = Bookmark {
            at: self.at,
            end: std::mem::replace(&mut self.end, span.end),
            doubt: self.doubt.take(),
            regions: std::mem::replace(&mut self.regions, Regions::within(packing_macro)),
        };
        self.jump(span.start);
        bookmark
    }

    pub fn return_to(&mut self, bookmark: Bookmark) {
        (self.end, self.doubt, self.regions) = (bookmark.end, bookmark.doubt, bookmark.regions);
        self.jump(bookmark.at);
    }

    /// Whether what can be read ends halfway through a `>>`, as the inner list of `A<B<int>>` does.
    pub fn ends_in_shift(&self) -> bool {
        self.words[self.end] == Word::ShiftRight
    }

    pub fn token(&self, index: usize) -> &'a Token {
        &self.tokens[index]
    }

    pub fn input(&self) -> &'a Tokens {
        self.input
    }

    /// Whether a built-in header supplied the token at `index`.
    pub fn is_built_in(&self, index: usize) -> bool {
        self.input.is_built_in(self.tokens[index].file)
    }

    pub fn symbols(&self) -> &'a Symbols {
        &self.input.symbols
    }

    pub fn doubt(&self) -> Option<Error> {
        self.doubt.clone()
    }

    /// Puts the declaration in doubt, and returns the first cause of that.
    pub fn add_doubt(&mut self, cause: Error) -> Error {
        self.doubt.get_or_insert(cause).clone()
    }

    pub fn replace_doubt(&mut self, doubt: Option<Error>) -> Option<Error> {
        std::mem::replace(&mut self.doubt, doubt)
    }

    pub fn pragmas_at(&self, token: usize) -> Pragmas {
        let states = &self.input.pragmas;
        match states.partition_point(|(start, _)| *start <= token) {
            0 => Pragmas::default(),
            count => states[count - 1].1.clone(),
        }
    }

    pub fn word_at(&self, index: usize) -> Word {
        match index < self.end {
            true => self.words[index],
            false => Word::End,
        }
    }

    pub fn next_word(&self) -> Word {
        self.word_at(self.at + 1)
    }

    pub fn is(&self, word: Word) -> bool {
        self.word as u8 == word as u8
    }

    pub fn symbol(&self, index: usize) -> Symbol {
        self.tokens[index].text
    }

    pub fn text(&self, index: usize) -> &'a str {
        self.input.symbols.text(self.tokens[index].text)
    }

    /// Moves without reading what lies between.
    pub fn jump(&mut self, index: usize) {
        (self.at, self.word) = match index < self.end {
            true => (index, self.words[index]),
            false => (self.end, Word::End),
        };
    }

    /// Reads one token, and returns its index.
    pub fn bump(&mut self) -> usize {
        let index = self.at;
        self.heed_doubt(index);
        self.jump(index + 1);
        index
    }

    /// Puts the declaration in doubt if this token is.
    pub fn heed_doubt(&mut self, index: usize) {
        if let Some(doubt) = self.tokens[index].doubt
            && self.doubt.is_none()
        {
            self.doubt = Some(self.input.doubts[doubt.0 as usize].clone());
        }
    }

    pub fn eat(&mut self, word: Word) -> bool {
        let found = self.word as u8 == word as u8;
        if found {
            self.bump();
        }
        found
    }

    pub fn expect(&mut self, word: Word, description: &str) -> Result<usize> {
        match self.is(word) {
            true => Ok(self.bump()),
            false => Err(self.expected(description)),
        }
    }

    /// The index of the bracket that closes the one at `open`.
    pub fn closer(&self, open: usize) -> Result<usize> {
        match self.closers[open] as usize {
            close if close != 0 && close < self.end => Ok(close),
            _ => Err(self.complaint(open, "is never closed")),
        }
    }

    /// The index after a token, or after the whole group if it opens one.
    pub fn after(&self, index: usize) -> usize {
        match index < self.closers.len() && self.closers[index] != 0 {
            true => self.closers[index] as usize + 1,
            false => index + 1,
        }
    }

    /// Steps over a group whose contents have no bearing on layout, in doubt or not.
    pub fn skip_group(&mut self) -> Result<()> {
        let close = self.closer(self.at)?;
        self.bump();
        self.jump(close + 1);
        Ok(())
    }

    pub fn skip_arguments(&mut self) -> Result<()> {
        match self.word {
            Word::OpenParen => self.skip_group(),
            _ => Ok(()),
        }
    }

    /// Reads up to `end`, for the sake of any doubt on the way.
    pub fn bump_to(&mut self, end: usize) {
        while self.at < end && !self.is(Word::End) {
            self.bump();
        }
        self.jump(end);
    }
}
