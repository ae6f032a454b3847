//! A class's bases and access labels.

use super::OpenRecord;
use crate::decl::{Access, BaseDecl, Definition, RecordKeyword, Ty, Type};
use crate::error::Result;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Space, Supplies, Want};
use crate::parse::tokens::{Span, Word};
use crate::parse::types::ScopeId;

impl Parser<'_> {
    /// `[ : base { , base } ]`
    pub fn base_clause(&mut self, record: &mut OpenRecord) -> Result<()> {
        let mut has_base = self.eat(Word::Colon);
        while has_base {
            self.base(record)?;
            has_base = self.eat(Word::Comma);
        }
        Ok(())
    }

    /// `[attributes] [virtual] [access] [virtual] name`
    fn base(&mut self, record: &mut OpenRecord) -> Result<()> {
        self.attributes(&mut Vec::new())?;
        let is_virtual = self.eat(Word::Virtual);
        let access = self.access().unwrap_or(record.access);
        let is_virtual = self.eat(Word::Virtual) || is_virtual;
        let start = self.at();
        let ty = if self.is(Word::Decltype) {
            self.typeof_specifier()?
        } else {
            let name = self.required_name()?;
            self.type_or_unknown(&name, Want::TypeOrNamespace)
        };
        let ty = self.completed(ty, start);
        let spelling = self.spelling(start, self.at());
        let id = self.types.plain(ty).id;
        if let Some(fault) = self.base_fault(record, Ty::of(id)) {
            return Err(self.error_at(start, format!("base `{spelling}` {fault}")));
        }
        let span = Span {
            start,
            end: self.at(),
        };
        let (scope, dependence) = (self.base_scope(record, ty, span), self.dependence(span));
        self.scopes
            .link_base(record.scope, scope, self.doubt(), dependence);
        let inherits_virtually = self
            .types
            .tag_info(ty)
            .map(|info| is_virtual || info.has_virtual_base);
        self.types.record_info_mut(record.id).has_virtual_base |= inherits_virtually == Some(true);
        let position = self.position(start);
        record.class.bases.push(BaseDecl {
            ty: id,
            is_virtual,
            access,
            spelling,
            position,
        });
        Ok(())
    }

    /// Where the names that a base supplies are. An unknown one may supply names too.
    fn base_scope(&mut self, record: &OpenRecord, base: Ty, span: Span) -> ScopeId {
        let Type::Unknown(cause) = self.types.kind(base).clone() else {
            return self
                .types
                .tag_info(base)
                .map_or(record.scope, |info| info.scope);
        };
        let first = span.start + usize::from(self.word_at(span.start) == Word::ColonColon);
        let open = (first..span.end).find(|&index| self.word_at(index) == Word::Less);
        let is_unread = open.is_some_and(|open| {
            self.follows_unknown_header(open)
                && !self.scopes.is_template_name(self.symbol(open - 1))
        });
        // `std::conditional<…>::type` may be any class.
        let is_member = open.is_some() && self.word_at(span.end - 1) == Word::Identifier;
        let supplies = match self.text(first) == "std" {
            true if !is_member => Supplies::StandardMembers,
            false if is_unread => Supplies::Anything,
            _ => Supplies::DeclaredMembers,
        };
        let scope = self.scopes.add(record.scope, None, false);
        self.scopes.mark_unseen(scope, cause, supplies);
        // The class's own name hides anything in a base.
        if let Some(name) = self.scopes.get(record.scope).class_name {
            self.scopes
                .bind(record.scope, Space::Tag, name, Entity::Type(record.ty));
        }
        scope
    }

    fn base_fault(&self, record: &OpenRecord, ty: Ty) -> Option<&'static str> {
        let base = match self.types.kind(ty) {
            Type::Unknown(_) => return None,
            Type::Record(id) => self.types.record(*id),
            _ => return Some("is not a class"),
        };
        if record.keyword == RecordKeyword::Union || base.keyword == RecordKeyword::Union {
            Some("is not allowed, since unions have no part in inheritance")
        } else if matches!(base.definition, Definition::Incomplete) {
            Some("is incomplete")
        } else if record.class.bases.iter().any(|other| other.ty == ty.id) {
            Some("is listed twice")
        } else {
            None
        }
    }

    fn access(&mut self) -> Option<Access> {
        let access = match self.word() {
            Word::Public => Access::Public,
            Word::Protected => Access::Protected,
            Word::Private => Access::Private,
            _ => return None,
        };
        self.bump();
        Some(access)
    }

    /// `public :` and the like
    pub fn access_label(&mut self, record: &mut OpenRecord) -> Result<()> {
        record.access = self.access().unwrap_or(record.access);
        if self.is(Word::Identifier) {
            let name = self.bump();
            self.suspect_macro(name);
        }
        self.expect(Word::Colon, "`:`").map(drop)
    }
}
