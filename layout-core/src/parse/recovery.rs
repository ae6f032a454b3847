//! Skips declarations: those that do not matter, and those that could not be read.

use super::Parser;
use super::scope::{Entity, ScopeId};
use super::types::Ty;
use super::words::Word;
use crate::error::Error;

impl Parser<'_> {
    pub(super) fn skip_declaration(&mut self) {
        self.jump(self.declaration_end(self.at));
    }

    /// The index after the declaration that starts at `start`, judging by its brackets alone.
    pub(super) fn declaration_end(&self, start: usize) -> usize {
        // Whether braces here would be followed by more of the declaration.
        let mut is_definition = false;
        let mut is_return_type = false;
        let mut index = start;
        loop {
            let next = self.after(index);
            match self.word_at(index) {
                Word::Semicolon => return next,
                Word::End | Word::CloseBrace => return index.max(start + 1),
                Word::Arrow => is_return_type = true,
                word if word.is_tag_keyword() => is_definition = !is_return_type,
                Word::OpenParen if index > start => {
                    is_definition &= self.words[index - 1].starts_attribute();
                }
                Word::OpenBrace if !is_definition && self.ends_with_braces(index, next) => {
                    return next;
                }
                _ => {}
            }
            index = next;
        }
    }

    /// Tells a function's body from the braces of an initialiser or a requires-expression.
    fn ends_with_braces(&self, open: usize, mut next: usize) -> bool {
        while self.word_at(next) == Word::Attribute {
            next = self.after(next + 1);
        }
        let continues = match self.word_at(next) {
            Word::Semicolon | Word::Comma | Word::OpenBrace | Word::OpenParen | Word::Catch => true,
            Word::Dot | Word::Ellipsis | Word::Question | Word::Colon => true,
            word => word.is_binary_operator(),
        };
        !continues && !self.opens_requirements(open)
    }

    /// Whether the brace at `open` is that of `requires { … }` or `requires (…) { … }`.
    pub(super) fn opens_requirements(&self, open: usize) -> bool {
        let mut keyword = open.saturating_sub(1);
        if self.is_cpp && self.words[keyword] == Word::CloseParen {
            let close = keyword;
            while keyword > 0 && self.closers[keyword] as usize != close {
                if matches!(self.words[keyword], Word::OpenBrace | Word::Semicolon) {
                    return false;
                }
                keyword -= 1;
            }
            keyword = keyword.saturating_sub(1);
        }
        keyword > 0
            && self.words[keyword] == Word::Requires
            && matches!(
                self.words[keyword - 1],
                Word::Requires | Word::AmpAmp | Word::PipePipe
            )
    }

    /// Skips the declaration at `start`, spoils what it seems to declare, and returns the cause.
    pub(super) fn recover(&mut self, start: usize, error: Error) -> Error {
        let error = self.taint.take().unwrap_or(error);
        // An unclosed record has swallowed the rest of the input.
        if self.is(Word::End) && self.declaration_end(start) < self.at {
            return error;
        }
        let mut end = self.declaration_end(start);
        if end < self.at {
            end = self.declaration_end(self.at - 1).max(self.at);
        }
        self.taint = Some(error.clone());
        self.spoil_definitions(start, end, &error);
        self.spoil_names(start, end, &error);
        self.taint = None;
        self.jump(end);
        error
    }

    /// Lists the tagged definitions that were never reached, as in `PACK(struct s { … });`.
    fn spoil_definitions(&mut self, start: usize, end: usize, error: &Error) {
        let mut keyword = None;
        let mut index = start;
        while index < end {
            match self.words[index] {
                Word::Class | Word::Struct
                    if index > start && self.words[index - 1] == Word::Enum => {}
                word if word.is_tag_keyword() => keyword = Some(index),
                Word::OpenBrace | Word::Colon => {
                    if let Some(keyword) = keyword.take()
                        && self.words[index - 1] == Word::Identifier
                    {
                        self.spoil_unreached_tag(keyword, index - 1, error);
                    }
                    index = self.after(index) - 1;
                }
                _ => {}
            }
            index += 1;
        }
    }

    /// Spoils each identifier that stands where a declarator's name could.
    fn spoil_names(&mut self, start: usize, end: usize, error: &Error) {
        let mut is_typedef = self.words[start] == Word::Using;
        let mut index = start;
        while index < end {
            let mut next = self.after(index);
            match self.words[index] {
                Word::Typedef => is_typedef = true,
                Word::Assign if is_typedef => return,
                Word::Assign => {
                    self.jump(next);
                    self.skip_initializer();
                    next = self.at;
                }
                Word::OpenParen if self.opens_pointer_declarator(index) => next = index + 1,
                Word::Identifier if index == start || !self.words[index - 1].is_tag_keyword() => {
                    self.spoil_name(index, is_typedef, error);
                }
                _ => {}
            }
            index = next;
        }
    }

    fn spoil_name(&mut self, name: usize, is_typedef: bool, error: &Error) {
        let is_outer_type = matches!(
            self.lookup(name),
            Some(Entity::Type(_) | Entity::Typedef(..))
        ) && matches!(
            self.word_at(name + 1),
            Word::Identifier | Word::Star | Word::Amp | Word::Const
        );
        let is_scope = self.word_at(name + 1) == Word::ColonColon;
        if is_outer_type || is_scope || self.declared_here(name).is_some() {
            return;
        }
        if is_typedef {
            self.declare_typedef(name, Ty::VOID);
        } else if self.scope != ScopeId::GLOBAL {
            self.bind(self.symbol(name), Entity::Unread(error.clone()));
        }
    }
}
