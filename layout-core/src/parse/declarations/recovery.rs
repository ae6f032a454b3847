//! Steps over a declaration that could not be read, and refuses what it seems to declare.

use crate::decl::Ty;
use crate::error::Error;
use crate::parse::limits::Nest;
use crate::parse::parser::Parser;
use crate::parse::scopes::Entity;
use crate::parse::tokens::{Span, Word};
use crate::parse::types::ScopeId;

impl Parser<'_> {
    /// Skips the declaration at `start`, refuses what it seems to declare, and returns the cause.
    pub fn recover(&mut self, start: usize, error: Error) -> Error {
        let error = self.replace_doubt(None).unwrap_or(error);
        // An unclosed record has swallowed the rest of the input.
        if self.is(Word::End) && self.declaration_end(start) < self.at() {
            return error;
        }
        let mut end = self.declaration_end(start);
        if end < self.at() {
            end = self.declaration_end(self.at() - 1).max(self.at());
        }
        self.replace_doubt(Some(error.clone()));
        self.refuse_specialized_templates(Span { start, end });
        self.refuse_definitions(start, end, &error);
        self.refuse_names(start, end, &error);
        self.replace_doubt(None);
        self.jump(end);
        error
    }

    /// Lists the tagged definitions that were never reached, as in `PACK(struct s { … });`.
    fn refuse_definitions(&mut self, start: usize, end: usize, error: &Error) {
        let mut keyword = None;
        let mut index = start;
        while index < end {
            match self.word_at(index) {
                Word::Class | Word::Struct
                    if index > start && self.word_at(index - 1) == Word::Enum => {}
                word if word.is_tag_keyword() => keyword = Some(index),
                Word::OpenBrace | Word::Colon => {
                    if let Some(keyword) = keyword.take()
                        && self.word_at(index - 1) == Word::Identifier
                    {
                        self.refuse_unreached_tag(keyword, index - 1, error);
                    }
                    index = self.after(index) - 1;
                }
                _ => {}
            }
            index += 1;
        }
    }

    /// Refuses each identifier that stands where a declarator's name could.
    fn refuse_names(&mut self, start: usize, end: usize, error: &Error) {
        let mut is_typedef = self.word_at(start) == Word::Using
            && (start..end).any(|index| self.word_at(index) == Word::Assign);
        let mut index = start;
        while index < end {
            let mut next = self.after(index);
            match self.word_at(index) {
                Word::Typedef => is_typedef = true,
                Word::Assign if is_typedef => return,
                Word::Assign => {
                    self.jump(next);
                    self.skip_initializer();
                    next = self.at();
                }
                Word::OpenParen if self.opens_pointer_declarator(index) => next = index + 1,
                Word::Identifier if index == start || !self.word_at(index - 1).is_tag_keyword() => {
                    self.refuse_name(index, is_typedef, error);
                }
                _ => {}
            }
            index = next;
        }
    }

    fn refuse_name(&mut self, name: usize, is_typedef: bool, error: &Error) {
        let is_outer_type = matches!(
            self.lookup(name),
            Some(Entity::Type(_) | Entity::Typedef(..))
        ) && matches!(
            self.word_at(name + 1),
            Word::Identifier | Word::Star | Word::Amp | Word::Const
        );
        let is_scope = self.word_at(name + 1) == Word::ColonColon;
        if !is_typedef && !is_outer_type && !self.limits.is_inside(Nest::Record) {
            self.refuse_external(name, error);
        }
        if is_outer_type || is_scope || self.declared_here(name).is_some() {
            return;
        }
        if is_typedef {
            self.declare_typedef(name, Ty::VOID);
        } else if self.scopes.current() != ScopeId::GLOBAL {
            self.bind(self.symbol(name), Entity::Unread(error.clone()));
        }
    }
}
