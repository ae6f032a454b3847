//! How the tag of a record or enum is found, declared and defined.

use super::attributes::Attribute;
use super::head::Head;
use super::names::Qualifier;
use super::scope::{Entity, ScopeId, Space, Want};
use super::{Parser, memory};

use super::types::{Detail, Ty};
use super::words::Word;
use crate::decl::{Definition, EnumDecl, EnumId, RecordDecl, RecordId, RecordKeyword, Type};
use crate::error::{Error, Result};

pub struct TagInfo {
    pub scope: ScopeId,
    /// From declarations that came before the definition.
    pub attributes: Vec<Attribute>,
    /// The tokens of the definition. The end is zero until it has been read.
    pub extent: Option<(usize, usize)>,
    pub has_virtual_base: bool,
    /// An enum's least and greatest value, if all are known.
    pub value_range: Option<(i128, i128)>,
}

impl Parser<'_> {
    /// A tag without a body names the type, and declares it if it is new.
    pub(super) fn tag_reference(&mut self, mut head: Head) -> Result<Ty> {
        let name = head.name.ok_or_else(|| self.expected("a tag or `{`"))?;
        let is_plain = matches!(name.qualifier, Qualifier::None) && !name.has_template_arguments;
        let is_forward = self.is(Word::Semicolon) && self.is_cpp && is_plain;
        let found = match is_forward {
            true => self.local_tag(self.scope, name.last),
            false => self.type_named(&name, Want::Tag),
        };
        let ty = match found {
            Some(ty) => self.matching_tag(ty, head.keyword, name.last)?,
            None if !is_plain => return Ok(self.type_or_unknown(&name, Want::Tag)),
            None if is_forward => self.new_tag(head.keyword, Some(name.last), self.scope),
            None => self.new_tag(
                head.keyword,
                Some(name.last),
                self.scopes.nearest_namespace(self.scope),
            ),
        };
        // Clang keeps these for the definition. GCC does so only for C++'s `struct s;`.
        if !head.attributes.is_empty() && (is_forward || !self.is_gcc) {
            if let Some(taint) = &self.taint {
                head.attributes.push(Attribute::Refused(taint.clone()));
            }
            if let Some(info) = self.tag_info_mut(ty) {
                info.attributes.append(&mut head.attributes);
            }
        }
        Ok(ty)
    }

    fn local_tag(&self, scope: ScopeId, name: usize) -> Option<Ty> {
        match self.scopes.local(scope, Space::Tag, self.symbol(name)) {
            Some(Entity::Type(ty)) => Some(*ty),
            _ => None,
        }
    }

    fn matching_tag(&self, ty: Ty, keyword: usize, name: usize) -> Result<Ty> {
        let matches = match (self.kind(ty), self.words[keyword]) {
            (Type::Enum(_), keyword) => keyword == Word::Enum,
            (Type::Record(id), keyword) if keyword != Word::Enum => {
                (self.out.record(*id).keyword == RecordKeyword::Union) == (keyword == Word::Union)
            }
            _ => false,
        };
        match matches {
            true => Ok(ty),
            false => Err(self.complaint(name, "was declared as another kind of type")),
        }
    }

    fn new_tag(&mut self, keyword: usize, name: Option<usize>, parent: ScopeId) -> Ty {
        let tag = name.and_then(|name| self.full_name(parent, name));
        let prefix = tag
            .as_ref()
            .filter(|_| self.is_cpp)
            .map(|tag| format!("{tag}::"));
        let scope = self.scopes.add(parent, prefix, false);
        let info = TagInfo {
            scope,
            attributes: Vec::new(),
            extent: None,
            has_virtual_base: false,
            value_range: None,
        };
        let position = self.position(keyword);
        let ty = if self.words[keyword] == Word::Enum {
            let definition = Definition::Incomplete;
            self.out.enums.push(EnumDecl {
                tag,
                position,
                definition,
            });
            self.bytes += memory::ENUM;
            self.enum_info.push(info);
            Type::Enum(EnumId(self.enum_info.len() as u32 - 1))
        } else {
            let (keyword, definition) =
                (record_keyword(self.words[keyword]), Definition::Incomplete);
            self.out.records.push(RecordDecl {
                keyword,
                tag,
                position,
                definition,
            });
            self.bytes += memory::RECORD;
            self.record_info.push(info);
            Type::Record(RecordId(self.record_info.len() as u32 - 1))
        };
        let ty = self.add_type(ty, Detail::None);
        if let Some(name) = name {
            self.scopes
                .bind(parent, Space::Tag, self.symbol(name), Entity::Type(ty));
        }
        ty
    }

    /// The type that a head declares, with or without a body to follow.
    pub(super) fn declared_tag(&mut self, head: &Head) -> Ty {
        let Some(name) = head.name else {
            return self.new_tag(head.keyword, None, self.scope);
        };
        let found = match name.qualifier {
            Qualifier::None if !name.has_template_arguments => {
                self.local_tag(self.scope, name.last)
            }
            _ => match self.type_named(&name, Want::Tag) {
                Some(ty) => Some(ty),
                // A member of a template or of an unknown class, which nothing can name.
                None => return self.new_tag(head.keyword, None, self.scope),
            },
        };
        match found.map(|ty| (ty, self.matching_tag(ty, head.keyword, name.last))) {
            Some((_, Ok(ty))) => return ty,
            Some((other, Err(error))) => {
                let error = self.taint.get_or_insert(error).clone();
                self.spoil_tag(other, error);
            }
            None => {}
        }
        self.new_tag(head.keyword, Some(name.last), self.scope)
    }

    /// The type to fill with a body. A second body spoils the first, and fills a type of no name.
    pub(super) fn begin_definition(&mut self, head: &mut Head) -> Ty {
        let known_records = self.out.records.len();
        let mut ty = self.declared_tag(head);
        if let (Some(name), Some(id)) = (head.name, self.as_record(ty))
            && self.is_msvc
            && self.is_cpp
            && (id.0 as usize) < known_records
        {
            self.note_early_uses(id, name.last);
        }
        if let (
            Some(name),
            Some(TagInfo {
                extent: Some(_), ..
            }),
        ) = (head.name, self.tag_info(ty))
        {
            let error = self
                .unreadable(ty)
                .unwrap_or_else(|| self.conflict(name.last));
            self.spoil_tag(ty, error.clone());
            self.taint = Some(error);
            ty = self.new_tag(head.keyword, None, self.scope);
        }
        if let Some(info) = self.tag_info_mut(ty) {
            info.extent = Some((head.keyword, 0));
            let mut attributes = info.attributes.clone();
            attributes.append(&mut head.attributes);
            head.attributes = attributes;
        }
        ty
    }

    /// C23 allows the same definition twice.
    pub(super) fn skip_repeated_definition(&mut self, head: &Head) -> Option<Ty> {
        let ty = self.local_tag(self.scope, head.name?.last)?;
        let (start, end) = self.tag_info(ty)?.extent?;
        let new_end = head.keyword + end.checked_sub(start)?;
        if self.is_cpp
            || self.taint.is_some()
            || !head.attributes.is_empty()
            || new_end >= self.tokens.len()
        {
            return None;
        }
        for (old, new) in (start..end).zip(head.keyword..) {
            let is_same = self.symbol(old) == self.symbol(new)
                && self.tokens[new].doubt.is_none()
                && self.pragmas_at(old).pack == self.pragmas_at(new).pack;
            if !is_same {
                return None;
            }
        }
        if self.words[new_end].starts_attribute() {
            return None;
        }
        self.jump(new_end);
        Some(ty)
    }

    pub(super) fn spoil_tag(&mut self, ty: Ty, error: Error) {
        self.layouts_are_stale |= self.incompleteness(ty).is_none();
        match *self.kind(ty) {
            Type::Record(id) => {
                self.out.records[id.0 as usize].definition = Definition::Unreadable(error)
            }
            Type::Enum(id) => {
                self.out.enums[id.0 as usize].definition = Definition::Unreadable(error)
            }
            _ => {}
        }
    }

    /// Spoils a definition inside a declaration that failed before it.
    pub(super) fn spoil_unreached_tag(&mut self, keyword: usize, name: usize, error: &Error) {
        let ty = match self.local_tag(self.scope, name) {
            Some(ty) => ty,
            None => self.new_tag(keyword, Some(name), self.scope),
        };
        if let Some(info) = self.tag_info_mut(ty)
            && info.extent.is_none_or(|(start, _)| start != keyword)
        {
            info.extent = Some((keyword, 0));
            self.spoil_tag(ty, error.clone());
        }
    }

    pub(super) fn tag_info(&self, ty: Ty) -> Option<&TagInfo> {
        match *self.kind(ty) {
            Type::Record(id) => Some(&self.record_info[id.0 as usize]),
            Type::Enum(id) => Some(&self.enum_info[id.0 as usize]),
            _ => None,
        }
    }

    pub(super) fn tag_info_mut(&mut self, ty: Ty) -> Option<&mut TagInfo> {
        match *self.kind(ty) {
            Type::Record(id) => Some(&mut self.record_info[id.0 as usize]),
            Type::Enum(id) => Some(&mut self.enum_info[id.0 as usize]),
            _ => None,
        }
    }
}

pub fn record_keyword(word: Word) -> RecordKeyword {
    match word {
        Word::Union => RecordKeyword::Union,
        Word::Class => RecordKeyword::Class,
        _ => RecordKeyword::Struct,
    }
}
