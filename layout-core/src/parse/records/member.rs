//! The declarations inside a record's braces.

use super::OpenRecord;
use crate::decl::{Ty, Type};
use crate::error::Result;
use crate::parse::declarators::{Declarator, Naming, Specifiers};
use crate::parse::parser::Parser;
use crate::parse::tokens::Word;

impl Parser<'_> {
    pub(super) fn member(&mut self, record: &mut OpenRecord) -> Result<()> {
        while self.eat(Word::Extension) {}
        if self.defer_member(record.id) {
            return Ok(());
        }
        match self.word() {
            Word::Semicolon => _ = self.bump(),
            Word::StaticAssert => {
                self.static_assertion()?;
                // It fails for this instance, which the header may never need.
                if self.is_in_template()
                    && let Some(failure) = self.failed_assertion.take()
                {
                    self.add_doubt(failure);
                }
            }
            Word::Public | Word::Protected | Word::Private => self.access_label(record)?,
            Word::Using => self.using()?,
            Word::Template => {
                self.template();
                self.member_template(record)
            }
            _ => {
                let start = self.at();
                let mut specifiers = self.specifiers()?;
                self.member_declarators(record, &mut specifiers, start)?;
            }
        }
        Ok(())
    }

    /// `[ member-declarator { , member-declarator } ] ;`, after specifiers that began at `start`
    fn member_declarators(
        &mut self,
        record: &mut OpenRecord,
        specifiers: &mut Specifiers,
        start: usize,
    ) -> Result<()> {
        if specifiers.is_friend {
            self.retract_assumed_type(specifiers);
            self.cursor.jump(self.declaration_end(start));
            return Ok(());
        }
        if !self.is_cpp && specifiers.has_storage_class() {
            return Err(self.error_at(start, "a member cannot have a storage class in C".into()));
        }
        let shared_spelling = self.spelling(start, self.at());
        match self.word() {
            Word::Semicolon | Word::CloseBrace => {
                self.retract_assumed_type(specifiers);
                self.anonymous_member(record, specifiers, shared_spelling, start)?;
                return self.end_member();
            }
            Word::Public
            | Word::Protected
            | Word::Private
            | Word::Using
            | Word::Template
            | Word::StaticAssert
                if specifiers.assumed_type.is_some() || self.doubt().is_some() =>
            {
                self.retract_assumed_type(specifiers);
                return Ok(());
            }
            Word::Tilde => self.retract_assumed_type(specifiers),
            _ => {}
        }
        while self.member_declarator(record, specifiers, &shared_spelling)? {}
        Ok(())
    }

    /// C compilers forgive a missing `;` after the last member, all but MSVC.
    pub fn lacks_last_semicolon(&self) -> bool {
        self.is(Word::CloseBrace) && !self.is_cpp && !self.is_msvc
    }

    fn end_member(&mut self) -> Result<()> {
        match self.lacks_last_semicolon() {
            true => Ok(()),
            false => self.expect(Word::Semicolon, "`;`").map(drop),
        }
    }

    /// Reads one, and says whether another follows.
    fn member_declarator(
        &mut self,
        record: &mut OpenRecord,
        specifiers: &Specifiers,
        shared_spelling: &str,
    ) -> Result<bool> {
        let start = self.at();
        let mut declarator = match self.word() {
            Word::Colon => Declarator::default(),
            _ => self.declarator(Naming::Required)?,
        };
        self.declarator_tail(&mut declarator)?;
        let base = match specifiers.ty {
            None if self.is_cpp => Ty::VOID,
            _ => self.specified_type(specifiers)?,
        };
        let ty = self.declared_type(base, &specifiers.attributes, &declarator);
        if self.is_cpp && matches!(self.types.kind(ty), Type::Function) && !specifiers.is_typedef {
            if self.method(record, specifiers, &declarator, ty)?.has_braces {
                return Ok(false);
            }
        } else if specifiers.has_storage_class() {
            self.typedef_or_variable(specifiers, &declarator, ty)?;
        } else {
            self.field(
                record,
                specifiers,
                &mut declarator,
                ty,
                (shared_spelling, start),
            )?;
            if self.lacks_last_semicolon() {
                return Ok(false);
            }
        }
        self.another_declarator(&declarator)
    }
}
