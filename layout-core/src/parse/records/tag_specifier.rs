//! The syntax around the body of a record or enum: from its keyword to the opening brace, and after
//! the closing one.

use crate::decl::Ty;
use crate::error::Result;
use crate::parse::declarators::Specifiers;
use crate::parse::limits::Nest;
use crate::parse::names::Name;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Want};
use crate::parse::tokens::Word;
use crate::parse::types::{Attribute, Effects};

/// All that comes before a base clause or the opening brace.
pub struct TagHead {
    pub keyword: usize,
    pub name: Option<Name>,
    pub attributes: Vec<Attribute>,
    pub is_final: bool,
    pub is_scoped: bool,
}

impl Parser<'_> {
    /// `keyword [attributes] [name] [final]`, and the definition if one follows
    pub fn tag_specifier(&mut self, specifiers: &mut Specifiers) -> Result<Ty> {
        let mut head = self.tag_head()?;
        let is_enum = self.word_at(head.keyword) == Word::Enum;
        let has_colon = self.is(Word::Colon)
            && if is_enum {
                self.starts_enum_base()
            } else {
                self.is_cpp
            };
        let is_definition = self.is(Word::OpenBrace) || has_colon;
        let may_be_member = !self.is_cpp && self.limits.is_inside(Nest::Record);
        if is_definition || self.is(Word::Semicolon) && !may_be_member {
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

    pub fn tag_head(&mut self) -> Result<TagHead> {
        let keyword = self.bump();
        let is_enum = self.word_at(keyword) == Word::Enum;
        let mut head = TagHead {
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
        head.name = self.name_at(self.at());
        if let Some(name) = head.name {
            self.bump_to(name.end);
            let opens_body = self.is(Word::OpenBrace) || self.is(Word::Colon) && self.is_cpp;
            if opens_body && self.hints_at_layout(name.last) && !self.is_surely_tag(name.last) {
                self.suspect_macro(name.last);
            }
        }
        if self.is_final_at(self.at()) {
            head.is_final = true;
            self.bump();
        }
        Ok(head)
    }

    pub fn is_final_at(&self, index: usize) -> bool {
        self.is_cpp
            && self.word_at(index) == Word::Identifier
            && matches!(self.word_at(index + 1), Word::OpenBrace | Word::Colon)
            && matches!(self.text(index), "final" | "__final" | "sealed")
    }

    /// Counts the macros in `struct PACKED ALIGN(8) name {`.
    fn macros_in_head(&mut self) -> usize {
        let (mut index, mut count, mut ends_with_call) = (self.at(), 0, false);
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
            _ if self.is_cpp && self.names_defined_tag(self.at()) => 0,
            _ => count - 1,
        }
    }

    /// Tells the variable in `struct s x{};` from the class in `class API x {};`.
    fn names_defined_tag(&mut self, name: usize) -> bool {
        match self
            .scopes
            .unqualified(self.symbol(name), Want::Tag, self.input())
        {
            Some(Entity::Type(ty)) => self.types.incompleteness(ty).is_none(),
            _ => false,
        }
    }

    /// MSVC gives a `__declspec(align)` before the keyword to the type that is defined.
    fn adopt_leading_attributes(&self, head: &mut TagHead, specifiers: &mut Specifiers) {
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

    /// Reads the attributes after the closing brace, which complete a definition.
    pub fn end_definition(
        &mut self,
        ty: Ty,
        head: &mut TagHead,
        specifiers: &Specifiers,
    ) -> Result<()> {
        self.types.nested_types().push(ty.id);
        while self.is(Word::Attribute) || self.is(Word::Declspec) && !self.is_msvc {
            self.attribute_specifier(&mut head.attributes)?;
        }
        if self.is_msvc {
            self.refuse_dangling_alignment(head, specifiers);
        }
        let extent = Some((head.keyword, self.at()));
        if let Some(info) = self.types.tag_info_mut(ty) {
            info.extent = extent;
        }
        self.suspect_trailing_macro(specifiers, head.name.map(|it| it.last));
        match self.word() {
            word if word.is_type_keyword() && word != Word::Atomic => Err(self.expected("`;`")),
            Word::End | Word::CloseBrace => Err(self.expected("`;`")),
            _ => Ok(()),
        }
    }

    /// An alignment beside a definition that declares nothing else means nothing to Clang. What
    /// MSVC makes of it has not been verified.
    fn refuse_dangling_alignment(&self, head: &mut TagHead, specifiers: &Specifiers) {
        let is_trailing = self.is(Word::Declspec)
            && self.word_at(self.after(self.at() + 1)) == Word::Semicolon
            && self.word_at(self.at() + 2) == Word::Identifier
            && self.text(self.at() + 2) == "align";
        let keyword = match Effects::of(&specifiers.attributes, &[]).alignas {
            _ if is_trailing => self.at(),
            Some((_, keyword)) if self.is(Word::Semicolon) && head.name.is_some() => keyword,
            _ => return,
        };
        let error = self.unsupported(keyword, "may or may not apply to the type here");
        head.attributes.push(Attribute::Refused(error));
    }
}
