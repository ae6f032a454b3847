//! Identifiers that are, or may be, macros from a header that was not read.

use super::Parser;
use super::cursor::Nest;
use super::declarator::{Declarator, DeclaratorId};
use super::specifiers::Specifiers;
use super::words::Word;
use crate::error::Error;

/// Words of macro names that stand where a tag or a member's name could.
const LAYOUT_HINTS: &str =
    "PACK PACKED ALIGN ALIGNED ATTR ATTRIBUTE DUMMYUNIONNAME DUMMYSTRUCTNAME";
/// Words of macro names such as `__BEGIN_DECLS`, which bracket whole headers.
const BRACKETED: &str = "DECLS DECL EXTERN EXTERNC NAMESPACE CPLUSPLUS CDECLS NONNULL";

impl Parser<'_> {
    pub(super) fn with_unknown_name_help(&self, error: Error, index: usize) -> Error {
        let advice = "if it is a macro, give its value with `define` (or `undef` the condition \
            that leads here); or use `probe`, which asks the real compiler";
        match self.unread_header_before(index) {
            Some(header) => error.with_help(&format!(
                "it may come from `{header}`, which was not read; {advice}"
            )),
            None => error.with_help(advice),
        }
    }

    fn unread_header_before(&self, index: usize) -> Option<&str> {
        match &self.input.unread_header {
            Some((after, header)) if *after <= index => Some(header),
            _ => None,
        }
    }

    fn unknown_macro(&self, index: usize) -> Error {
        let error = self.complaint(
            index,
            "is unknown, and may be a macro that changes the layout",
        );
        self.with_unknown_name_help(error, index)
    }

    /// Taints the declaration with the identifier at `index`, which can only be a macro.
    pub(super) fn suspect_macro(&mut self, index: usize) {
        let error = self.unknown_macro(index);
        let name = self.text(index);
        if has_word(name, "PACK PACKED PACKING") {
            if has_word(name, "POP END RESET RESTORE") {
                self.packing_macro = None;
            } else if has_word(name, "PUSH BEGIN START PRAGMA") {
                self.packing_macro = Some(error.clone());
            }
        }
        self.taint.get_or_insert(error);
    }

    /// Steps over `__BEGIN_DECLS` and its kin.
    pub(super) fn eat_bracketing_macro(&mut self) -> bool {
        if !self.is(Word::Identifier) || self.lookup(self.at).is_some() {
            return false;
        }
        let name = self.text(self.at);
        let is_bracket = looks_like_macro(name)
            && has_word(name, "BEGIN END START")
            && has_word(name, BRACKETED)
            && !has_word(name, LAYOUT_HINTS);
        if is_bracket {
            self.bump();
        }
        is_bracket
    }

    /// The error for a token that cannot follow a declarator, whose name is at `name`. One of the
    /// two is most likely a macro, as in `int x ALIGNED(8)` and `char FAR *p`.
    pub(super) fn unexpected_after(&mut self, name: Option<usize>, expected: &str) -> Error {
        let adjacent = name.filter(|&name| name + 1 == self.at || self.is_macro_call(name));
        let is_unknown = self.is(Word::Identifier) && self.lookup(self.at).is_none();
        let culprit = match adjacent {
            Some(name)
                if is_unknown && likeness(self.text(name)) > likeness(self.text(self.at)) =>
            {
                name
            }
            _ if is_unknown => self.at,
            Some(name) if looks_like_macro(self.text(name)) && self.may_continue_declarator() => {
                name
            }
            _ => return self.expected(expected),
        };
        self.unknown_macro(culprit)
    }

    /// Whether `name(…)` has just been read as a function, as in `int ALIGNED(8) x`.
    fn is_macro_call(&self, name: usize) -> bool {
        self.words[name + 1] == Word::OpenParen && self.after(name + 1) == self.at
    }

    fn may_continue_declarator(&self) -> bool {
        matches!(self.word, Word::Star | Word::Amp | Word::Identifier) || self.word.is_qualifier()
    }

    /// Whether a tag or member name that could stand as it is seems to be a macro all the same.
    pub(super) fn hints_at_layout(&self, index: usize) -> bool {
        let name = self.text(index);
        if self.unread_header_before(index).is_none() || !looks_like_macro(name) {
            return false;
        }
        let stem = name.trim_matches(|c: char| c == '_' || c.is_ascii_digit());
        match stem.rsplit_once('_') {
            Some((_, last)) => has_word(last, "PACKED ALIGNED"),
            None => has_word(stem, LAYOUT_HINTS) && !stem.eq_ignore_ascii_case("ATTR"),
        }
    }

    /// An unknown return type is harmless, unless it is a macro that may hide `virtual` or members.
    pub(super) fn suspect_return_type(&mut self, specifiers: &Specifiers, declarator: &Declarator) {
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

    /// Steps over macros such as `__THROW`, if they end the prototype of a free function.
    pub(super) fn skip_prototype_macros(&mut self) {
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

    /// Looks for a macro after a definition's closing brace, where it would be an attribute of the
    /// type. This cannot wait for the declarator, by when the type is laid out.
    pub(super) fn suspect_trailing_macro(&mut self, specifiers: &Specifiers) {
        self.heed_doubt(self.at);
        let mut index = self.at;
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
        let is_variable = !self.is_inside(Nest::Record) && !specifiers.has_storage_class();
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
            Word::Semicolon if is_variable && self.unread_header_before(index).is_some() => index,
            Word::Semicolon if self.hints_at_layout(index) => index,
            _ => return,
        };
        self.suspect_macro(culprit);
    }
}

pub fn looks_like_macro(name: &str) -> bool {
    name.starts_with('_') || is_upper_case(name)
}

fn is_upper_case(name: &str) -> bool {
    !name.contains(|c: char| c.is_ascii_lowercase())
}

/// Which of two adjacent identifiers is the macro.
fn likeness(name: &str) -> u8 {
    u8::from(looks_like_macro(name)) + u8::from(has_word(name, LAYOUT_HINTS))
}

/// Whether one of the parts between `name`'s underscores is in the list, in any case.
fn has_word(name: &str, list: &str) -> bool {
    for part in name.split('_') {
        for word in list.split(' ') {
            if part.eq_ignore_ascii_case(word) {
                return true;
            }
        }
    }
    false
}
