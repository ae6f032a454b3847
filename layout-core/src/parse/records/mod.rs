//! The definitions of structs, unions, classes and enums.

mod bases;
mod enumeration;
mod field;
mod member;
mod method;
mod tag;
mod tag_specifier;

pub use tag::record_keyword;

use crate::decl::{Access, ClassInfo, Definition, RecordBody, RecordId, RecordKeyword, Ty};
use crate::error::{Error, Result};
use crate::parse::declarators::Specifiers;
use crate::parse::limits::Nest;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Space};
use crate::parse::tokens::Word;
use crate::parse::types::{Attribute, Effects, Marks, ScopeId};
use tag_specifier::TagHead;

/// A record whose members are being read.
pub struct OpenRecord {
    pub id: RecordId,
    pub ty: Ty,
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
    pub fn record_definition(
        &mut self,
        mut head: TagHead,
        specifiers: &mut Specifiers,
    ) -> Result<Ty> {
        specifiers.defines_untagged_record = head.name.is_none();
        let ty = self.begin_definition(&mut head);
        self.define_record(ty, head, specifiers)
    }

    /// Reads what follows `head` as the definition of `ty`.
    pub fn define_record(
        &mut self,
        ty: Ty,
        mut head: TagHead,
        specifiers: &Specifiers,
    ) -> Result<Ty> {
        self.enter(Nest::Record)?;
        let mut record = self.open_record(ty, &head);
        let outer = self.scopes.current();
        let read = self.record_body(&mut record);
        self.scopes.switch_to(outer);
        self.limits.leave(Nest::Record);
        let read = read.and_then(|()| self.end_definition(ty, &mut head, specifiers));
        if Marks::of(&head.attributes, &[]).is_transparent_union {
            self.types.make_transparent(ty);
        }
        self.close_record(&mut record, &head, read.as_ref().err());
        read.map(|()| ty)
    }

    /// Boxed, because one is on the stack for each level of nesting.
    fn open_record(&mut self, ty: Ty, head: &TagHead) -> Box<OpenRecord> {
        let id = self
            .types
            .as_record(ty)
            .expect("a record's head declares a record");
        let keyword = record_keyword(self.word_at(head.keyword));
        let scope = self.types.record_info(id).scope;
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
            ty,
            keyword,
            scope,
            access: match keyword {
                RecordKeyword::Class => Access::Private,
                _ => Access::Public,
            },
            body: RecordBody::default(),
            class: ClassInfo::default(),
            flexible_member: None,
            fault: self.packing_macro(),
        })
    }

    fn record_body(&mut self, record: &mut OpenRecord) -> Result<()> {
        if self.is_cpp {
            self.scopes.switch_to(self.scopes.get(record.scope).parent);
            self.base_clause(record)?;
            self.scopes.switch_to(record.scope);
        }
        if !self.is(Word::OpenBrace) {
            return Err(self.unexpected_after(None, "`{`"));
        }
        let open = self.bump();
        let close = self.closer(open);
        let end = *close.as_ref().unwrap_or(&(self.end()));
        let first_nested = self.types.nested_types().len();
        // A macro before the record may be a pragma, which would reach the types inside it too.
        let head_doubt = self.doubt();
        while self.at() < end && self.check_limits().is_ok() {
            let start = self.at();
            self.scopes.set_horizon(start);
            let fault = match self.member(record) {
                Ok(()) => self.replace_doubt(None),
                Err(error) => Some(self.recover(start, error)),
            };
            record.fault = record.fault.take().or(fault);
            self.replace_doubt(head_doubt.clone());
        }
        record.body.nested_types = self.types.nested_types().split_off(first_nested);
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

    fn close_record(&mut self, record: &mut OpenRecord, head: &TagHead, error: Option<&Error>) {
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
        let definition = match record.fault.take().or(self.doubt()).or(error.cloned()) {
            Some(fault) => Definition::Unreadable(fault),
            None => Definition::Complete(std::mem::take(&mut record.body)),
        };
        self.types
            .define_record(record.id, record.keyword, position, definition);
    }
}
