//! How the tag of a record or enum is found, declared and defined.

use super::tag_specifier::TagHead;
use crate::decl::{RecordKeyword, Ty, Type};
use crate::error::{Error, Result};
use crate::parse::limits::Nest;
use crate::parse::names::Qualifier;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Space, Want};
use crate::parse::tokens::Word;
use crate::parse::types::{Attribute, ScopeId};

impl Parser<'_> {
    /// A tag without a body names the type, and declares it if it is new.
    pub fn tag_reference(&mut self, mut head: TagHead) -> Result<Ty> {
        let name = head.name.ok_or_else(|| self.expected("a tag or `{`"))?;
        let is_plain = matches!(name.qualifier, Qualifier::None) && !name.has_template_arguments;
        let is_forward = self.is(Word::Semicolon) && self.is_cpp && is_plain;
        let found = match is_forward {
            true => self.local_tag(self.scopes.current(), name.last),
            false => self.type_named(&name, Want::Tag),
        };
        let found = self.unless_from_parameter(found, head.keyword, name.last);
        let ty = match found {
            Some(ty) => self.matching_tag(ty, head.keyword, name.last)?,
            None if !is_plain => return Ok(self.type_or_unknown(&name, Want::Tag)),
            None if is_forward => {
                self.new_tag(head.keyword, Some(name.last), self.scopes.current())
            }
            None => {
                // A template does not see a later declaration there, and must not replace it.
                let namespace = self.scopes.nearest_namespace(self.scopes.current());
                self.tag_in(namespace, head.keyword, name.last)
            }
        };
        if found.is_none()
            && !self.is_cpp
            && self.limits.is_inside(Nest::Parameters)
            && let Some(info) = self.types.tag_info_mut(ty)
        {
            info.is_from_parameter = true;
        }
        // Clang keeps these for the definition. GCC does so only for C++'s `struct s;`.
        if !head.attributes.is_empty() && (is_forward || !self.is_gcc) {
            if let Some(doubt) = self.doubt() {
                head.attributes.push(Attribute::Refused(doubt));
            }
            if let Some(info) = self.types.tag_info_mut(ty) {
                info.attributes.append(&mut head.attributes);
            }
        }
        Ok(ty)
    }

    /// The type that `scope` declares under this tag, which is new if there was none.
    pub fn tag_in(&mut self, scope: ScopeId, keyword: usize, name: usize) -> Ty {
        self.local_tag(scope, name)
            .unwrap_or_else(|| self.new_tag(keyword, Some(name), scope))
    }

    fn local_tag(&self, scope: ScopeId, name: usize) -> Option<Ty> {
        match self.scopes.local(scope, Space::Tag, self.symbol(name)) {
            Some(Entity::Type(ty)) => Some(*ty),
            _ => None,
        }
    }

    /// Forgets a tag of another kind that only a parameter list has declared.
    fn unless_from_parameter(&self, found: Option<Ty>, keyword: usize, name: usize) -> Option<Ty> {
        let ty = found?;
        let is_loose = matches!(self.types.tag_info(ty), Some(info) if info.is_from_parameter && info.extent.is_none());
        (!is_loose || self.matching_tag(ty, keyword, name).is_ok()).then_some(ty)
    }

    fn matching_tag(&self, ty: Ty, keyword: usize, name: usize) -> Result<Ty> {
        let matches = match (self.types.kind(ty), self.word_at(keyword)) {
            (Type::Enum(_), keyword) => keyword == Word::Enum,
            (Type::Record(id), keyword) if keyword != Word::Enum => {
                (self.types.record(*id).keyword == RecordKeyword::Union) == (keyword == Word::Union)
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
        let (kind, position) = (self.word_at(keyword), self.position(keyword));
        let kind = (kind != Word::Enum).then(|| record_keyword(kind));
        let ty = self.types.new_tag(kind, tag, position, scope);
        if let Some(name) = name {
            self.scopes
                .bind(parent, Space::Tag, self.symbol(name), Entity::Type(ty));
            self.replace_built_in_typedef(parent, name, ty);
        }
        ty
    }

    /// In C++ a tag is a type's name, so a header's own wins over a built-in typedef.
    fn replace_built_in_typedef(&mut self, scope: ScopeId, name: usize, ty: Ty) {
        let symbol = self.symbol(name);
        if self.is_cpp
            && !self.is_built_in(name)
            && let Some(&Entity::Typedef(_, Some(listed))) =
                self.scopes.local(scope, Space::Ordinary, symbol)
            && self
                .input()
                .is_built_in_position(&self.types.declarations().typedefs[listed].position)
        {
            self.types.retype_typedef(listed, ty);
            self.scopes.bind(
                scope,
                Space::Ordinary,
                symbol,
                Entity::Typedef(ty, Some(listed)),
            );
        }
    }

    /// The type that `head` declares, with or without a body to follow.
    pub fn declared_tag(&mut self, head: &TagHead) -> Ty {
        let Some(name) = head.name else {
            return self.new_tag(head.keyword, None, self.scopes.current());
        };
        let found = match name.qualifier {
            Qualifier::None if !name.has_template_arguments => {
                self.local_tag(self.scopes.current(), name.last)
            }
            _ => match self.type_named(&name, Want::Tag) {
                Some(ty) => Some(ty),
                // A member of a template or of an unknown class, which nothing can name.
                None => return self.new_tag(head.keyword, None, self.scopes.current()),
            },
        };
        let found = self.unless_from_parameter(found, head.keyword, name.last);
        match found.map(|ty| (ty, self.matching_tag(ty, head.keyword, name.last))) {
            Some((_, Ok(ty))) => return ty,
            Some((other, Err(error))) => {
                let error = self.add_doubt(error);
                self.types.refuse_tag(other, error);
            }
            None => {}
        }
        self.new_tag(head.keyword, Some(name.last), self.scopes.current())
    }

    /// The type to fill with a body. After a second body the type is refused, and that body
    /// fills an unnamed one.
    pub fn begin_definition(&mut self, head: &mut TagHead) -> Ty {
        let known_records = self.types.declarations().records.len();
        let mut ty = self.declared_tag(head);
        if let (Some(name), Some(id)) = (head.name, self.types.as_record(ty))
            && self.is_msvc
            && self.is_cpp
            && (id.0 as usize) < known_records
        {
            let uses = &mut self.member_pointer_uses;
            uses.note_definition(&self.cursor, &mut self.types, id, name.last);
        }
        // A header's own definition wins over a built-in one, whichever comes first.
        if let (Some(name), Some((earlier, _))) =
            (head.name, self.types.tag_info(ty).and_then(|it| it.extent))
        {
            if self.is_built_in(head.keyword) {
                ty = self.new_tag(head.keyword, None, self.scopes.current());
            } else if self.is_built_in(earlier) {
                self.types.remove_tag_name(ty);
                ty = self.new_tag(head.keyword, Some(name.last), self.scopes.current());
            }
        }
        if let Some(name) = head.name
            && self
                .types
                .tag_info(ty)
                .is_some_and(|info| info.extent.is_some())
        {
            let error = self
                .types
                .refusal(ty)
                .unwrap_or_else(|| self.conflict(name.last));
            self.types.refuse_tag(ty, error.clone());
            self.replace_doubt(Some(error));
            ty = self.new_tag(head.keyword, None, self.scopes.current());
        }
        if let Some(info) = self.types.tag_info_mut(ty) {
            info.extent = Some((head.keyword, 0));
            let mut attributes = info.attributes.clone();
            attributes.append(&mut head.attributes);
            head.attributes = attributes;
        }
        ty
    }

    /// C23 allows the same definition twice.
    pub fn skip_repeated_definition(&mut self, head: &TagHead) -> Option<Ty> {
        let ty = self.local_tag(self.scopes.current(), head.name?.last)?;
        let (start, end) = self.types.tag_info(ty)?.extent?;
        let new_end = head.keyword + end.checked_sub(start)?;
        if self.is_cpp
            || self.doubt().is_some()
            || !head.attributes.is_empty()
            || new_end > self.end()
        {
            return None;
        }
        for (old, new) in (start..end).zip(head.keyword..) {
            let is_same = self.symbol(old) == self.symbol(new)
                && self.token(new).doubt.is_none()
                && self.pragmas_at(old).pack == self.pragmas_at(new).pack;
            if !is_same {
                return None;
            }
        }
        if self.word_at(new_end).starts_attribute() {
            return None;
        }
        self.jump(new_end);
        Some(ty)
    }

    /// Refuses a definition that was not reached, because its declaration failed earlier.
    pub fn refuse_unreached_tag(&mut self, keyword: usize, name: usize, error: &Error) {
        let ty = self.tag_in(self.scopes.current(), keyword, name);
        if let Some(info) = self.types.tag_info_mut(ty)
            && info.extent.is_none_or(|(start, _)| start != keyword)
        {
            info.extent = Some((keyword, 0));
            self.types.refuse_tag(ty, error.clone());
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
