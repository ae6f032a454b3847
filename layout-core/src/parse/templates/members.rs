//! The member classes and constants of an instance, which a compiler reads only when they are used.
//!
//! Until then they need not be valid: `List<T>::Node` may hold a `T` that is still incomplete.

use crate::decl::RecordId;
use crate::error::Result;
use crate::parse::declarators::Naming;
use crate::parse::parser::Parser;
use crate::parse::replays::Reading;
use crate::parse::scopes::{Entity, Space};
use crate::parse::template_table::{LazyClass, MemberClass, Passage, TemplateText};
use crate::parse::tokens::{Span, Word};
use crate::parse::types::ScopeId;

impl Parser<'_> {
    /// Declares the member at the cursor and steps over it, if it can wait.
    pub fn defer_member(&mut self, owner: RecordId) -> bool {
        let start = self.at();
        let may_wait = matches!(
            self.word(),
            Word::Struct
                | Word::Class
                | Word::Union
                | Word::Static
                | Word::Constexpr
                | Word::Inline
        );
        if !may_wait
            || !self.is_in_template()
            || self.doubt().is_some()
            || self.token(start).doubt.is_some()
        {
            return false;
        }
        let span = Span {
            start,
            end: self.declaration_end(start),
        };
        let is_deferred = self.word_at(span.end - 1) == Word::Semicolon
            && match self.word().is_tag_keyword() {
                true => self.defer_class(owner, span),
                false => self.defer_constant(span),
            };
        if is_deferred {
            self.jump(span.end);
        }
        is_deferred
    }

    /// `keyword [attributes] name [ [: bases] { … } [attributes] ] ;`
    fn defer_class(&mut self, owner: RecordId, span: Span) -> bool {
        let name = self.after_attributes(span.start + 1);
        let is_definition = matches!(self.word_at(name + 1), Word::OpenBrace | Word::Colon)
            || self.is_final_at(name + 1);
        let declares_only_class = match is_definition {
            true => self.follows_body(name, span.end - 1),
            false => span.end == span.start + 3,
        };
        if self.word_at(name) != Word::Identifier || !declares_only_class {
            return false;
        }
        let ty = self.tag_in(self.scopes.current(), span.start, name);
        let Some(id) = self.types.as_record(ty) else {
            return false;
        };
        let has_definition = self.types.record_info(id).extent.is_some()
            || matches!(
                self.templates.class(id).as_deref(),
                Some(LazyClass::Member(MemberClass {
                    definition: Some(_),
                    ..
                }))
            );
        if has_definition {
            return !is_definition;
        }
        if is_definition {
            self.types.nested_types().push(ty.id);
        }
        let definition = is_definition.then(|| self.passage(span));
        self.templates.add_class(
            id,
            ty,
            LazyClass::Member(MemberClass {
                owner,
                name,
                definition,
            }),
        );
        true
    }

    /// Whether nothing but attributes lies between the body after `index` and the `semicolon`.
    fn follows_body(&self, mut index: usize, semicolon: usize) -> bool {
        while index < semicolon && self.word_at(index) != Word::OpenBrace {
            index = self.after(index);
        }
        self.after_attributes(self.after(index)) == semicolon
    }

    pub(super) fn member_definition(
        &mut self,
        id: RecordId,
        member: &MemberClass,
    ) -> Result<Option<(Passage, usize)>> {
        let name = self.symbol(member.name);
        self.templates.check_member(name)?;
        if let Some(LazyClass::Instance(owner)) = self.templates.class(member.owner).as_deref()
            && let Some((text, deduced)) = self.specialization(owner, Some(name))?
            // One that the class defines itself yields only to an explicit specialisation.
            && (member.definition.is_none() || text.parameters.is_empty())
        {
            let scope = self.types.record_info(member.owner).scope;
            self.check_hides_parameters(&text, self.scopes.get(scope).parent)?;
            return self.bound_definition(id, &text, scope, &deduced);
        }
        Ok(member
            .definition
            .clone()
            .map(|passage| (passage, member.name)))
    }

    /// Outside its class a member does not see the class's own `parameters`, but it would here.
    fn check_hides_parameters(&self, text: &TemplateText, parameters: ScopeId) -> Result<()> {
        for index in text.name..text.passage.span.end {
            let name = self.symbol(index);
            if self
                .scopes
                .local(parameters, Space::Ordinary, name)
                .is_some()
                && text.parameters.iter().all(|own| own.name != Some(name))
            {
                return Err(self.unsupported(
                    index,
                    "is also the name of a parameter of the enclosing template",
                ));
            }
        }
        Ok(())
    }

    /// `static specifiers name = initializer ;`
    fn defer_constant(&mut self, span: Span) -> bool {
        let (mut index, mut is_static) = (span.start, false);
        while self.word_at(index) != Word::Assign {
            match self.word_at(index) {
                Word::Static => is_static = true,
                Word::Comma | Word::OpenParen | Word::OpenBrace | Word::Semicolon | Word::End => {
                    return false;
                }
                _ => {}
            }
            index += 1;
        }
        let name = index - 1;
        self.jump(index + 1);
        self.skip_initializer();
        let is_alone = self.at() + 1 == span.end;
        self.jump(span.start);
        if !(is_static && is_alone && self.word_at(name) == Word::Identifier)
            || self.declared_here(name).is_some()
        {
            return false;
        }
        let id = self.templates.add_constant(self.passage(span));
        self.bind(self.symbol(name), Entity::Unevaluated(id, name));
        true
    }

    fn static_member(&mut self) -> Result<()> {
        let specifiers = self.specifiers()?;
        let (base, declarator) = (
            self.specified_type(&specifiers)?,
            self.declarator(Naming::Required)?,
        );
        let ty = self.declared_type(base, &specifiers.attributes, &declarator);
        self.typedef_or_variable(&specifiers, &declarator, ty)?;
        self.expect(Word::Semicolon, "`;`").map(drop)
    }

    /// Reads the declaration of a constant that was deferred. Any other entity stays as it is.
    pub fn evaluated(&mut self, entity: Entity) -> Entity {
        let Entity::Unevaluated(id, name) = entity else {
            return entity;
        };
        if self.templates.is_empty() {
            return self.refused_in_macro(name).unwrap_or(entity);
        }
        let (passage, symbol) = (self.templates.constant(id), self.symbol(name));
        let circular = Entity::Unread(self.complaint(name, "depends on its own value"));
        self.scopes
            .bind(passage.scope, Space::Ordinary, symbol, circular);
        let read = self
            .templates
            .check_member(symbol)
            .and_then(|()| self.replay(&passage, Reading::Instance, Self::static_member));
        if let Err(error) = read {
            self.scopes.bind(
                passage.scope,
                Space::Ordinary,
                symbol,
                Entity::Refused(error),
            );
        }
        self.scopes
            .local(passage.scope, Space::Ordinary, symbol)
            .cloned()
            .unwrap_or(entity)
    }
}
