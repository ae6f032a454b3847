//! What is noted of every template, whether or not instances can be made.

use crate::parse::parser::Parser;
use crate::parse::tokens::Word;

impl Parser<'_> {
    pub fn template(&mut self) {
        self.declare_template();
        self.note_members_of_template();
    }

    /// Notes the names that a class template seems to declare, in case a class derives from an
    /// instance that cannot be made.
    fn note_members_of_template(&mut self) {
        let (mut index, end) = (self.at(), self.declaration_end(self.at()));
        while index < end && self.word_at(index) != Word::OpenBrace {
            index = self.after(index);
        }
        if self.word_at(end - 1) != Word::Semicolon {
            return;
        }
        while index < end {
            let (before, next) = (self.word_at(index - 1), self.word_at(index + 1));
            let is_declared = match next {
                Word::Semicolon
                | Word::Assign
                | Word::OpenBracket
                | Word::OpenBrace
                | Word::Colon
                | Word::CloseBrace
                | Word::Attribute => true,
                Word::Comma => !matches!(before, Word::Less | Word::OpenParen),
                _ => before == Word::Star && next == Word::CloseParen,
            };
            if is_declared && matches!(self.word_at(index), Word::Identifier) {
                self.scopes
                    .note_member_of_template(self.cursor.symbol(index));
            }
            // A function's body declares no member.
            let is_body = next == Word::OpenBrace
                && matches!(
                    self.word_at(index),
                    Word::CloseParen | Word::Const | Word::Noexcept
                );
            index = if is_body {
                self.after(index + 1)
            } else {
                index + 1
            };
        }
    }
}
