//! Finds where a construct ends from its brackets and keywords alone, without parsing it.

use super::cursor::Cursor;
use super::words::Word;
use crate::error::Result;

impl Cursor<'_> {
    pub fn skip_declaration(&mut self) {
        self.jump(self.declaration_end(self.at));
    }

    /// The index after any attributes that start at `index`.
    pub fn after_attributes(&self, mut index: usize) -> usize {
        while self.word_at(index).starts_attribute() {
            let has_parentheses = self.word_at(index) != Word::OpenAttribute
                && self.word_at(index + 1) == Word::OpenParen;
            index = self.after(index + usize::from(has_parentheses));
        }
        index
    }

    /// The index after the declaration that starts at `start`, judging by its brackets alone.
    pub fn declaration_end(&self, start: usize) -> usize {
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
    fn opens_requirements(&self, open: usize) -> bool {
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

    pub fn skip_requires_clause(&mut self) {
        loop {
            match self.word {
                Word::OpenBrace if !self.opens_requirements(self.at) => return,
                Word::Semicolon | Word::Assign | Word::Colon | Word::Try => return,
                Word::CloseBrace | Word::End => return,
                _ => self.jump(self.after(self.at)),
            }
        }
    }

    /// `[try] [ : initializer { , initializer } ] { … } { catch ( … ) { … } }`
    pub fn skip_function_body(&mut self) -> Result<()> {
        self.eat(Word::Try);
        if self.eat(Word::Colon) {
            // An initialiser's braces follow its name, where the body follows a bracket.
            while !self.is(Word::OpenBrace)
                || matches!(
                    self.words[self.at - 1],
                    Word::Identifier | Word::Greater | Word::ShiftRight
                )
            {
                if matches!(self.word, Word::Semicolon | Word::CloseBrace | Word::End) {
                    return Err(self.expected("a constructor's body"));
                }
                self.jump(self.after(self.at));
            }
        }
        loop {
            if !self.is(Word::OpenBrace) {
                return Err(self.expected("`{`"));
            }
            self.skip_group()?;
            if !self.eat(Word::Catch) {
                return Ok(());
            }
            self.skip_arguments()?;
        }
    }

    /// Whether the parenthesis at `open` is that of `(*name)` or `(CALL *name)(…)`, and not a call's.
    pub fn opens_pointer_declarator(&self, open: usize) -> bool {
        let mut index = open + 1;
        if matches!(
            self.word_at(self.after(open)),
            Word::OpenParen | Word::OpenBracket
        ) {
            loop {
                match self.word_at(index) {
                    Word::Identifier | Word::ColonColon | Word::Inert => index += 1,
                    Word::Attribute => index = self.after(index + 1),
                    Word::OpenParen => return true,
                    _ => break,
                }
            }
        }
        matches!(self.word_at(index), Word::Star | Word::Amp | Word::Caret)
    }

    /// Steps over macros such as `__THROW`, if they end the prototype of a free function.
    pub fn skip_prototype_macros(&mut self) {
        let mut index = self.at;
        while matches!(
            self.word_at(index),
            Word::Identifier | Word::OpenParen | Word::Attribute
        ) {
            index = self.after(index);
        }
        if self.word_at(index) == Word::Semicolon {
            self.jump(index);
        }
    }
}
