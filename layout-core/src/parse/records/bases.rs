//! A class's bases and access labels.

use super::OpenRecord;
use crate::decl::{Access, BaseDecl, Definition, RecordKeyword, Type};
use crate::error::Result;
use crate::parse::parser::Parser;
use crate::parse::scopes::Want;
use crate::parse::tokens::Word;
use crate::parse::types::Ty;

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
        let spelling = self.spelling(start, self.at());
        let id = self.types.plain(ty).id;
        if let Some(fault) = self.base_fault(record, Ty::of(id)) {
            return Err(self.error_at(start, format!("base `{spelling}` {fault}")));
        }
        let info = self
            .types
            .tag_info(ty)
            .map(|info| (info.scope, info.has_virtual_base));
        if let Some((scope, has_virtual_base)) = info {
            self.scopes.link(record.scope, scope, self.doubt());
            self.types.record_info_mut(record.id).has_virtual_base |=
                is_virtual || has_virtual_base;
        }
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
