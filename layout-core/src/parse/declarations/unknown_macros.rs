//! The places in the grammar where an undeclared identifier may be a macro from an unread header.

use crate::error::Error;
use crate::parse::declarators::{Declarator, DeclaratorId, Specifiers};
use crate::parse::limits::Nest;
use crate::parse::parser::Parser;
use crate::parse::tokens::{
    Word, brackets_a_header, has_word, is_upper_case, likeness, looks_like_macro,
};

impl Parser<'_> {
    /// Steps over `__BEGIN_DECLS` and its kin, and notes any other macro that opens a region.
    pub fn eat_bracketing_macro(&mut self) -> bool {
        if !self.is(Word::Identifier) || self.lookup(self.at()).is_some() {
            return false;
        }
        let name = self.at();
        let is_bracket = brackets_a_header(self.text(name));
        if is_bracket {
            self.bump();
        } else if self.is_stray(name) {
            self.note_region_macro(name, true);
        }
        is_bracket
    }

    /// Whether a whole declaration, or none, follows the identifier at `name` and its arguments.
    fn is_stray(&self, name: usize) -> bool {
        let next = match self.word_at(name + 1) {
            Word::OpenParen => self.after(name + 1),
            _ => name + 1,
        };
        let word = self.word_at(next);
        let starts_declaration = matches!(
            word,
            Word::Typedef
                | Word::Extern
                | Word::Static
                | Word::Namespace
                | Word::Template
                | Word::Using
        );
        let is_second_macro = word == Word::Identifier
            && matches!(
                self.word_at(next + 1),
                Word::Typedef | Word::Struct | Word::Union | Word::Class
            );
        starts_declaration || is_second_macro || word.is_tag_keyword() || word == Word::Semicolon
    }

    /// The error for a token that cannot follow a declarator, whose name is at `name`. One of the
    /// two is most likely a macro, as in `int x ALIGNED(8)` and `char FAR *p`.
    pub fn unexpected_after(&mut self, name: Option<usize>, expected: &str) -> Error {
        let adjacent = name.filter(|&name| name + 1 == self.at() || self.is_macro_call(name));
        let is_unknown = self.is(Word::Identifier) && self.lookup(self.at()).is_none();
        let culprit = match adjacent {
            Some(name)
                if is_unknown && likeness(self.text(name)) > likeness(self.text(self.at())) =>
            {
                name
            }
            _ if is_unknown => self.at(),
            Some(name) if looks_like_macro(self.text(name)) && self.may_continue_declarator() => {
                name
            }
            _ => return self.expected(expected),
        };
        self.unknown_macro(culprit)
    }

    /// Whether `name(…)` has just been read as a function, as in `int ALIGNED(8) x`.
    fn is_macro_call(&self, name: usize) -> bool {
        self.word_at(name + 1) == Word::OpenParen && self.after(name + 1) == self.at()
    }

    fn may_continue_declarator(&self) -> bool {
        matches!(self.word(), Word::Star | Word::Amp | Word::Identifier)
            || self.word().is_qualifier()
    }

    /// An unknown return type is harmless, unless it is a macro that may hide `virtual` or members.
    pub fn suspect_return_type(&mut self, specifiers: &Specifiers, declarator: &Declarator) {
        let Some(assumed) = specifiers.assumed_type else {
            return;
        };
        let name = self.text(assumed);
        let is_macro = match declarator.id {
            DeclaratorId::Conversion(_) => true,
            _ if !looks_like_macro(name) || self.lookup(assumed).is_some() => false,
            DeclaratorId::Identifier(method) if is_upper_case(self.text(method)) => true,
            _ => name.contains("METHOD") || name.contains("VIRTUAL"),
        };
        if is_macro {
            self.suspect_macro(assumed);
        }
    }

    /// Whether the text around it shows that the word at `tag` is no macro: it is also used as a tag,
    /// the definition would declare nothing without it, or the typedef is named after it.
    pub fn is_surely_tag(&self, tag: usize) -> bool {
        /// In tokens. It keeps the search linear.
        const NEARBY: usize = 2048;
        for at in tag.saturating_sub(NEARBY)..tag + NEARBY {
            if self.word_at(at).is_tag_keyword()
                && matches!(
                    self.word_at(at + 2),
                    Word::Star | Word::Semicolon | Word::CloseParen
                )
                && self.symbol(at + 1) == self.symbol(tag)
            {
                return true;
            }
        }
        let mut index = tag + 1;
        while !matches!(
            self.word_at(index),
            Word::OpenBrace | Word::Semicolon | Word::End
        ) {
            index += 1;
        }
        if self.word_at(index) != Word::OpenBrace {
            return false;
        }
        index = self.after(index);
        while self.word_at(index) == Word::Attribute {
            index = self.after(index + 1);
        }
        if self.word_at(index) == Word::Semicolon {
            return !self.limits.is_inside(Nest::Record);
        }
        index += usize::from(self.word_at(index) == Word::Star);
        let (tag, name) = (self.text(tag), self.text(index).to_ascii_uppercase());
        let stem = tag
            .trim_end_matches("_TAG")
            .trim_end_matches("_S")
            .trim_end_matches("_T");
        // `PACKED_HEADER` says nothing of `PACKED`.
        match stem.trim_matches('_').contains('_') {
            true => name.replace('_', "").starts_with(&stem.replace('_', "")),
            false => name == tag,
        }
    }

    /// Looks for a macro after a definition's closing brace, where it would be an attribute of the
    /// type. This cannot wait for the declarator, by when the type is laid out.
    pub fn suspect_trailing_macro(&mut self, specifiers: &Specifiers, tag: Option<usize>) {
        self.cursor.heed_doubt(self.at());
        let mut index = self.at();
        while self.word_at(index).is_qualifier() {
            index += 1;
        }
        if self.word_at(index) != Word::Identifier {
            return;
        }
        let mut next = index + 1;
        while matches!(self.word_at(next), Word::Attribute) {
            next = self.after(next + 1);
        }
        let is_variable = !self.limits.is_inside(Nest::Record) && !specifiers.has_storage_class();
        let name = self.text(index);
        let culprit = match self.word_at(next) {
            Word::Identifier if likeness(self.text(next)) >= likeness(name) => next,
            Word::Identifier | Word::Star | Word::Const | Word::Volatile => index,
            Word::OpenParen if !self.is_cpp || looks_like_macro(name) => index,
            // `HEADER_PACKED` is a likely name for a typedef, where `__packed` is not.
            Word::Semicolon
                if specifiers.is_typedef && name.contains('_') && !name.starts_with('_') =>
            {
                return;
            }
            // Without it, the typedef would declare nothing, or the tag would be a macro too.
            Word::Semicolon | Word::Comma
                if specifiers.is_typedef
                    && !name.starts_with("__")
                    && tag.is_none_or(|tag| self.text(tag) == name) =>
            {
                return;
            }
            Word::Semicolon if self.input().is_ordinary_name(name) => return,
            Word::Semicolon if is_variable && self.follows_unknown_header(index) => index,
            // Such a name is the compiler's or the C library's, whether or not a header is missing.
            Word::Semicolon
                if name.starts_with("__") && (is_variable || has_word(name, "PACKED ALIGNED")) =>
            {
                index
            }
            Word::Semicolon | Word::Comma if self.hints_at_layout(index) => index,
            _ => return,
        };
        self.suspect_macro(culprit);
    }
}
