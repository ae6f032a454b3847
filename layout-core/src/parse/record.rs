//! The definition of a struct, union or class.

use super::attribute_effects::Effects;
use super::attributes::Attribute;
use super::cursor::Nest;
use super::declarator::{Declarator, Naming};
use super::head::Head;
use super::scope::{Entity, ScopeId, Space};
use super::specifiers::Specifiers;
use super::tag::record_keyword;
use super::types::Ty;
use super::words::Word;
use super::{Parser, memory};
use crate::decl::{Access, ClassInfo, Definition, RecordBody, RecordId, RecordKeyword, Type};
use crate::error::{Error, Result};
use crate::token::Pragmas;

/// A record whose members are being read.
pub struct OpenRecord {
    pub id: RecordId,
    pub keyword: RecordKeyword,
    /// Where its members' names are. In C, only `.` and `->` look there.
    pub scope: ScopeId,
    pub access: Access,
    pub body: RecordBody,
    pub class: ClassInfo,
    /// The name of the last member, if that is a flexible array.
    pub flexible_member: Option<usize>,
    /// The first reason why the list of members is not known.
    fault: Option<Error>,
}

impl OpenRecord {
    pub fn refuse(&mut self, refusal: Option<Error>) {
        if self.body.refusal.is_none() {
            self.body.refusal = refusal;
        }
    }
}

impl Parser<'_> {
    /// `head [: bases] { members } [attributes]`
    pub(super) fn record_definition(
        &mut self,
        mut head: Head,
        specifiers: &mut Specifiers,
    ) -> Result<Ty> {
        self.enter(Nest::Record)?;
        specifiers.defines_untagged_record = head.name.is_none();
        let ty = self.begin_definition(&mut head);
        let mut record = self.open_record(ty, &head);
        let outer = self.scope;
        let read = self.record_body(&mut record);
        self.scope = outer;
        self.leave(Nest::Record);
        let read = read.and_then(|()| self.end_definition(ty, &mut head, specifiers));
        self.close_record(&mut record, &head, read.as_ref().err());
        read.map(|()| ty)
    }

    /// Boxed, because one is on the stack for each level of nesting.
    fn open_record(&mut self, ty: Ty, head: &Head) -> Box<OpenRecord> {
        let id = self
            .as_record(ty)
            .expect("a record's head declares a record");
        let keyword = record_keyword(self.words[head.keyword]);
        let scope = self.record_info[id.0 as usize].scope;
        if let (true, Some(name)) = (self.is_cpp, head.name) {
            let symbol = self.symbol(name.last);
            self.scopes.get_mut(scope).class_name = Some(symbol);
            // A class's own name is inherited. A global one is found without that.
            if self.scopes.get(scope).parent != ScopeId::GLOBAL {
                self.scopes
                    .bind(scope, Space::Tag, symbol, Entity::Type(ty));
            }
        }
        Box::new(OpenRecord {
            id,
            keyword,
            scope,
            access: match keyword {
                RecordKeyword::Class => Access::Private,
                _ => Access::Public,
            },
            body: RecordBody::default(),
            class: ClassInfo::default(),
            flexible_member: None,
            fault: self.packing_macro.clone(),
        })
    }

    fn record_body(&mut self, record: &mut OpenRecord) -> Result<()> {
        if self.is_cpp {
            self.scope = self.scopes.get(record.scope).parent;
            self.base_clause(record)?;
            self.scope = record.scope;
        }
        if !self.is(Word::OpenBrace) {
            return Err(self.unexpected_after(None, "`{`"));
        }
        let open = self.bump();
        let close = self.closer(open);
        let end = *close.as_ref().unwrap_or(&(self.words.len() - 1));
        let first_nested = self.nested_types.len();
        // A macro before the record may be a pragma, which would reach the types inside it too.
        let head_taint = self.taint.clone();
        while self.at < end && self.passed_limit.is_none() && self.check_memory().is_ok() {
            let start = self.at;
            let fault = match self.member(record) {
                Ok(()) => self.taint.take(),
                Err(error) => Some(self.recover(start, error)),
            };
            record.fault = record.fault.take().or(fault);
            self.taint.clone_from(&head_taint);
        }
        record.body.nested_types = self.nested_types.split_off(first_nested);
        self.jump(end);
        record.body.braces = (open, end);
        self.apply_pragmas(record, open, end);
        if let Err(unclosed) = close {
            record.fault = None;
            return Err(unclosed);
        }
        self.bump();
        Ok(())
    }

    /// GCC packs by the state at the closing brace, and the others by that at the opening one.
    fn apply_pragmas(&self, record: &mut OpenRecord, open: usize, close: usize) {
        let pragmas = self.pragmas_at(if self.is_gcc { close } else { open });
        record.body.pragma_pack = pragmas.pack;
        record.refuse(pragmas.refusal);
        record.refuse(self.pragmas_at(close).refusal);
    }

    pub(super) fn pragmas_at(&self, token: usize) -> Pragmas {
        let states = &self.input.pragmas;
        match states.partition_point(|(start, _)| *start <= token) {
            0 => Pragmas::default(),
            count => states[count - 1].1.clone(),
        }
    }

    fn close_record(&mut self, record: &mut OpenRecord, head: &Head, error: Option<&Error>) {
        let effects = Effects::of(&head.attributes, &[]);
        record.body.fields.shrink_to_fit();
        record.body.packed = effects.packed;
        record.body.align = self.type_alignment(&effects);
        record.body.align_is_gnu = effects.align_is_gnu;
        record.body.bit_field_style = effects.style;
        record.refuse(effects.refusal);
        for attribute in &head.attributes {
            if let Attribute::Mode(token) | Attribute::VectorSize(_, token) = *attribute {
                record.refuse(Some(self.complaint(token, "does not apply to a record")));
            }
        }
        if self.is_cpp {
            record.refuse(self.undecidable_override(record));
            record.class.empty_bases = effects.empty_bases;
            record.class.is_final = head.is_final;
            record.class.has_alignas = effects.alignas.is_some();
            record.body.class = Some(std::mem::take(&mut record.class));
        }
        let position = self.position(head.keyword);
        let declaration = &mut self.out.records[record.id.0 as usize];
        if let Definition::Unreadable(_) = declaration.definition {
            return;
        }
        declaration.keyword = record.keyword;
        declaration.position = position;
        declaration.definition = match record.fault.as_ref().or(self.taint.as_ref()).or(error) {
            Some(fault) => Definition::Unreadable(fault.clone()),
            None => Definition::Complete(std::mem::take(&mut record.body)),
        };
        self.layouts.define_record(&self.out, record.id);
        self.defined_records.push(record.id);
        if let Some(class) = self.layouts.of_class(record.id) {
            self.bytes += class.bases.len() * memory::BASE;
        }
    }

    fn member(&mut self, record: &mut OpenRecord) -> Result<()> {
        while self.eat(Word::Extension) {}
        match self.word {
            Word::Semicolon => _ = self.bump(),
            Word::StaticAssert => self.static_assertion()?,
            Word::Public | Word::Protected | Word::Private => self.access_label(record)?,
            Word::Using => self.using()?,
            Word::Template => self.member_template(record),
            _ => {
                let start = self.at;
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
            self.jump(self.declaration_end(start));
            return Ok(());
        }
        if !self.is_cpp && specifiers.has_storage_class() {
            return Err(self.error_at(start, "a member cannot have a storage class in C".into()));
        }
        let shared_spelling = self.spelling(start, self.at);
        match self.word {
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
                if specifiers.assumed_type.is_some() || self.taint.is_some() =>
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
    pub(super) fn lacks_last_semicolon(&self) -> bool {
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
        let start = self.at;
        let mut declarator = match self.word {
            Word::Colon => Declarator::default(),
            _ => self.declarator(Naming::Required, true)?,
        };
        self.declarator_tail(&mut declarator)?;
        let base = match specifiers.ty {
            None if self.is_cpp => Ty::VOID,
            _ => self.specified_type(specifiers)?,
        };
        let ty = self.declared_type(base, &specifiers.attributes, &declarator);
        if self.is_cpp && matches!(self.kind(ty), Type::Function) && !specifiers.is_typedef {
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
