//! What records and enums share: the head, and how a tag is found, declared and defined.

use super::Parser;
use super::attributes::Attribute;
use super::names::{Name, Qualifier};
use super::scope::{Entity, ScopeId, Space, Want};
use super::specifiers::Specifiers;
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

/// All that comes before a base clause or the opening brace.
pub struct Head {
    pub keyword: usize,
    pub name: Option<Name>,
    pub attributes: Vec<Attribute>,
    pub is_final: bool,
    pub is_scoped: bool,
}

impl Parser<'_> {
    /// `keyword [attributes] [name] [final]`, and the definition if one follows
    pub(super) fn tag_specifier(&mut self, specifiers: &mut Specifiers) -> Result<Ty> {
        let mut head = self.head()?;
        let is_enum = self.words[head.keyword] == Word::Enum;
        let has_colon = self.is(Word::Colon)
            && if is_enum {
                self.starts_enum_base()
            } else {
                self.is_cpp
            };
        let is_definition = self.is(Word::OpenBrace) || has_colon;
        if is_definition || self.is(Word::Semicolon) {
            self.adopt_leading_attributes(&mut head, specifiers);
        }
        if !(is_definition || head.is_scoped && self.is(Word::Semicolon)) {
            return self.tag_reference(head);
        }
        if let Some(ty) = self.skip_repeated_definition(&head) {
            return Ok(ty);
        }
        match is_enum {
            true => self.enum_definition(head, specifiers),
            false => self.record_definition(head, specifiers),
        }
    }

    fn head(&mut self) -> Result<Head> {
        let keyword = self.bump();
        let is_enum = self.words[keyword] == Word::Enum;
        let mut head = Head {
            keyword,
            name: None,
            attributes: Vec::new(),
            is_final: false,
            is_scoped: is_enum && self.is_cpp && (self.eat(Word::Class) || self.eat(Word::Struct)),
        };
        self.attributes(&mut head.attributes)?;
        for _ in 0..self.macros_in_head() {
            let name = self.bump();
            self.suspect_macro(name);
            self.skip_arguments()?;
            self.attributes(&mut head.attributes)?;
        }
        head.name = self.name_at(self.at);
        if let Some(name) = head.name {
            self.bump_to(name.end);
            if self.is(Word::OpenBrace) && self.hints_at_layout(name.last) {
                self.suspect_macro(name.last);
            }
        }
        if self.is_final_at(self.at) {
            head.is_final = true;
            self.bump();
        }
        Ok(head)
    }

    fn is_final_at(&self, index: usize) -> bool {
        self.is_cpp
            && self.word_at(index) == Word::Identifier
            && matches!(self.word_at(index + 1), Word::OpenBrace | Word::Colon)
            && matches!(self.text(index), "final" | "__final" | "sealed")
    }

    /// Counts the macros in `struct PACKED ALIGN(8) name {`.
    fn macros_in_head(&mut self) -> usize {
        let (mut index, mut count, mut ends_with_call) = (self.at, 0, false);
        while self.word_at(index) == Word::Identifier && !(count > 0 && self.is_final_at(index)) {
            count += 1;
            ends_with_call = self.word_at(index + 1) == Word::OpenParen;
            index = if ends_with_call {
                self.after(index + 1)
            } else {
                index + 1
            };
            while matches!(
                self.word_at(index),
                Word::Attribute | Word::Declspec | Word::Alignas
            ) {
                index = self.after(index + 1);
            }
        }
        let opens_body = self.word_at(index) == Word::OpenBrace
            || self.is_cpp && self.word_at(index) == Word::Colon
            || self.is_final_at(index);
        match (count, ends_with_call) {
            _ if !opens_body => 0,
            (1, true) => 1,
            // Two names and a call are a function that returns the record.
            (0 | 1, _) | (_, true) => 0,
            _ if self
                .scopes
                .unqualified(self.scope, self.symbol(self.at), Want::Tag)
                .is_some() =>
            {
                0
            }
            _ => count - 1,
        }
    }

    /// MSVC gives a `__declspec(align)` before the keyword to the type that is defined.
    fn adopt_leading_attributes(&self, head: &mut Head, specifiers: &mut Specifiers) {
        for attribute in std::mem::take(&mut specifiers.attributes) {
            match attribute {
                Attribute::DeclspecAlign(_) => head.attributes.push(attribute),
                Attribute::Refused(_) => {
                    head.attributes.push(attribute.clone());
                    specifiers.attributes.push(attribute);
                }
                _ => specifiers.attributes.push(attribute),
            }
        }
    }

    /// A tag without a body names the type, and declares it if it is new.
    fn tag_reference(&mut self, mut head: Head) -> Result<Ty> {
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
        // GCC's C front end drops attributes here; the others keep them for the definition.
        if !head.attributes.is_empty() && (self.is_cpp || !self.is_gcc) {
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
        let mut ty = self.declared_tag(head);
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

    /// Reads the attributes after the closing brace, which complete a definition.
    pub(super) fn end_definition(
        &mut self,
        ty: Ty,
        head: &mut Head,
        specifiers: &Specifiers,
    ) -> Result<()> {
        self.nested_types.push(ty.id);
        while self.is(Word::Attribute) || self.is(Word::Declspec) && !self.is_msvc {
            self.attribute_specifier(&mut head.attributes)?;
        }
        let extent = Some((head.keyword, self.at));
        if let Some(info) = self.tag_info_mut(ty) {
            info.extent = extent;
        }
        self.suspect_trailing_macro(specifiers);
        match self.word {
            word if word.is_type_keyword() && word != Word::Atomic => Err(self.expected("`;`")),
            Word::End | Word::CloseBrace => Err(self.expected("`;`")),
            _ => Ok(()),
        }
    }

    /// C23 allows the same definition twice.
    fn skip_repeated_definition(&mut self, head: &Head) -> Option<Ty> {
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

    fn tag_info_mut(&mut self, ty: Ty) -> Option<&mut TagInfo> {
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
