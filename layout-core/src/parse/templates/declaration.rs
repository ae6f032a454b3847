//! Notes what a declaration that starts with `template` declares, without reading its body.

use std::rc::Rc;

use crate::decl::RecordKeyword;
use crate::error::{Error, Result};
use crate::parse::limits::cost;
use crate::parse::parser::Parser;
use crate::parse::records::record_keyword;
use crate::parse::replays::Reading;
use crate::parse::scopes::{Entity, TemplateId, Want};
use crate::parse::template_table::{Template, TemplateText};
use crate::parse::tokens::{Span, Word};
use crate::token::Symbol;

/// `keyword [attributes] name` in a class's declaration. Each part of the name may have arguments.
struct ClassName {
    start: usize,
    /// Each identifier, and the `<` that follows it.
    parts: Vec<(usize, Option<usize>)>,
    is_definition: bool,
}

impl Parser<'_> {
    /// Leaves the cursor where it is, and the doubt as it is.
    pub fn declare_template(&mut self) {
        let start = self.at();
        let end = self.declaration_end(start);
        let outer_doubt = self.doubt();
        match self.next_word() {
            Word::Less => _ = self.template_declaration(Span { start, end }),
            // An explicit instantiation names an instance, which a probe should then measure.
            word if word.is_tag_keyword() => {
                if let Some(name) = self.name_at(start + 2) {
                    self.resolve(&name, Want::Any);
                }
            }
            _ => {}
        }
        self.replace_doubt(outer_doubt);
    }

    /// `template < parameters > [requires …] ( class | alias | any other declaration )`
    fn template_declaration(&mut self, whole: Span) -> Option<()> {
        let (mut refusal, mut parameters, mut index) = (None, Vec::new(), whole.start);
        let mut lists = 0;
        while self.word_at(index) == Word::Template && self.word_at(index + 1) == Word::Less {
            let Some(list) = self.template_parameters(index, &mut refusal) else {
                self.refuse_specialized_templates(whole);
                return None;
            };
            (parameters, index) = list;
            lists += 1;
        }
        let constraint = (self.word_at(index) == Word::Requires).then_some(index);
        while constraint.is_some() && index < whole.end && !self.starts_class_or_alias(index) {
            index = self.after(index);
        }
        if index >= whole.end || !self.starts_class_or_alias(index) {
            self.note_specialized_constant(whole);
            self.refuse_specialized_templates(whole);
            return None;
        }
        let mut text = TemplateText {
            parameters,
            passage: self.passage(Span {
                start: index,
                ..whole
            }),
            name: index + 1,
            is_definition: true,
            refusal,
        };
        if self.word_at(index) == Word::Using {
            return self.alias_template(text, whole);
        }
        let name = self.class_name_at(index + 1)?;
        let (&(last, arguments), qualifiers) = name.parts.split_last()?;
        (text.name, text.is_definition) = (last, name.is_definition);
        text.refusal = self.doubt_in(whole.start, last + 1).or(text.refusal);
        if let (Some(keyword), Some(_)) = (constraint, arguments) {
            let predicate = "constrains a specialisation, which is not supported";
            text.refusal
                .get_or_insert(self.unsupported(keyword, predicate));
        }
        let is_member_of_instance = qualifiers.iter().any(|part| part.1.is_some());
        match (is_member_of_instance, arguments, qualifiers.last()) {
            (false, Some(open), _) => self.add_specialization(text, name.start, open, None),
            (false, None, _) if self.word_at(index) != Word::Enum => {
                self.class_template(text, &name)
            }
            (true, None, Some(&(_, Some(open))))
                if lists == 1 && self.word_at(index) != Word::Enum =>
            {
                let member = Some(self.symbol(last));
                self.add_specialization(text, name.start, open, member)
            }
            _ => None,
        }
        .or_else(|| is_member_of_instance.then(|| self.refuse_members_named(last)))
    }

    fn starts_class_or_alias(&self, index: usize) -> bool {
        self.word_at(index).is_tag_keyword() || self.word_at(index) == Word::Using
    }

    fn doubt_in(&mut self, start: usize, end: usize) -> Option<Error> {
        for index in start..end {
            self.heed_doubt(index);
        }
        self.doubt()
    }

    /// `None` if the keyword only starts a function's result type or a variable's type.
    fn class_name_at(&mut self, mut index: usize) -> Option<ClassName> {
        let mut name = ClassName {
            start: index,
            parts: Vec::new(),
            is_definition: true,
        };
        let mut has_macro = false;
        loop {
            let (word, next) = (self.word_at(index), self.word_at(index + 1));
            match word {
                Word::OpenBrace | Word::Colon => return Some(name),
                Word::Identifier if self.is_final_at(index) && !name.parts.is_empty() => {}
                Word::Semicolon if !has_macro => {
                    return Some(ClassName {
                        is_definition: false,
                        ..name
                    });
                }
                Word::Identifier if next == Word::OpenParen => {
                    name.parts.clear();
                    index += 1;
                }
                Word::Identifier => {
                    if self.word_at(index - 1) != Word::ColonColon {
                        has_macro |= !name.parts.is_empty();
                        (name.start, name.parts) = (index, Vec::new());
                    }
                    let open = (next == Word::Less).then_some(index + 1);
                    name.parts.push((index, open));
                    if let Some(open) = open {
                        // If the arguments have no clear end, their pattern is refused later.
                        let Ok(list) = self.angle_brackets(open) else {
                            return Some(name);
                        };
                        index = list.end - 1;
                    }
                }
                Word::ColonColon | Word::Class | Word::OpenAttribute => {}
                _ if word.starts_attribute() && next == Word::OpenParen => index += 1,
                _ => return None,
            }
            index = self.after(index);
        }
    }

    /// `using name [attributes] = type-name ;`
    fn alias_template(&mut self, mut text: TemplateText, whole: Span) -> Option<()> {
        let mut index = text.name + 1;
        if self.word_at(text.name) != Word::Identifier {
            return None;
        }
        while index < whole.end && self.word_at(index) != Word::Assign {
            index = self.after(index);
        }
        let attributes = self.check_no_attributes(Span {
            start: text.name + 1,
            end: index,
        });
        text.refusal = self
            .doubt_in(whole.start, index)
            .or(text.refusal)
            .or(attributes.err());
        text.passage.span = Span {
            start: index + 1,
            end: whole.end - 1,
        };
        (index + 1 < whole.end).then(|| self.add_declaration(text, None, None))
    }

    fn class_template(&mut self, text: TemplateText, name: &ClassName) -> Option<()> {
        let keyword = text.passage.span.start;
        let earlier = match name.parts.len() {
            1 => None,
            _ => Some(self.template_before(name.start, text.name + 1)?),
        };
        let attributes = match text.is_definition {
            true => Ok(()),
            false => self.check_no_attributes(Span {
                start: keyword + 1,
                end: name.start,
            }),
        };
        let name = text.name;
        self.add_declaration(text, Some(record_keyword(self.word_at(keyword))), earlier);
        if let (Err(error), Some(Entity::Template(id))) = (attributes, self.declared_here(name)) {
            self.templates.get_mut(id).refusal = Some(error);
        }
        Some(())
    }

    /// Compilers differ on what an attribute means outside a class's definition.
    fn check_no_attributes(&mut self, span: Span) -> Result<()> {
        let mut found = Vec::new();
        if span.start < span.end {
            self.replay(&self.passage(span), Reading::Instance, |parser| {
                parser.attributes(&mut found)
            })?;
        }
        match found.is_empty() {
            true => Ok(()),
            false => Err(self.unsupported(
                span.start,
                "is not supported on a template that it does not define",
            )),
        }
    }

    fn add_declaration(
        &mut self,
        text: TemplateText,
        keyword: Option<RecordKeyword>,
        earlier: Option<TemplateId>,
    ) {
        let (scope, symbol) = (self.scopes.current(), self.symbol(text.name));
        let conflict = self.conflict(text.name);
        let id = match (earlier, self.declared_here(text.name)) {
            (Some(id), _) | (None, Some(Entity::Template(id))) => id,
            (None, Some(_)) => return self.bind(symbol, Entity::Refused(conflict)),
            (None, None) => {
                let full_name = self.full_name(scope, text.name);
                let id = self.templates.add(Template {
                    full_name,
                    symbol,
                    scope,
                    keyword,
                    declarations: Vec::new(),
                    definition: None,
                    refusal: None,
                });
                self.bind(symbol, Entity::Template(id));
                id
            }
        };
        self.limits
            .charge(cost::TYPEDEF + text.parameters.len() * cost::BINDING);
        let (template, text) = (self.templates.get_mut(id), Rc::new(text));
        let is_second = text.is_definition && template.definition.replace(text.clone()).is_some();
        if is_second || template.keyword.is_some() != keyword.is_some() {
            template.refusal = Some(conflict);
        }
        template.declarations.push(text);
    }

    fn add_specialization(
        &mut self,
        text: TemplateText,
        start: usize,
        open: usize,
        member: Option<Symbol>,
    ) -> Option<()> {
        let id = self.template_before(start, open)?;
        self.limits
            .charge(cost::TYPEDEF + text.parameters.len() * cost::BINDING);
        self.templates
            .specializations(id, member)
            .unread
            .push((Rc::new(text), open));
        Some(())
    }

    /// The template that the tokens from `start` to `end` name.
    fn template_before(&mut self, start: usize, end: usize) -> Option<TemplateId> {
        let outer = self.cursor.visit(Span { start, end }, None);
        let id = self
            .name_at(start)
            .and_then(|name| self.template_named(&name));
        self.cursor.return_to(outer);
        id
    }

    /// A declaration that could not be read may hold a specialisation, as in
    /// `template <> PACKED struct S<int> { … };`. No instance of that template is then known.
    pub fn refuse_specialized_templates(&mut self, whole: Span) {
        let (mut index, mut follows_template) = (whole.start, false);
        while index < whole.end {
            let word = self.word_at(index);
            follows_template |= word == Word::Template;
            if follows_template
                && word.is_tag_keyword()
                && let Some(name) = self.class_name_at(index + 1)
                && let (true, Some(&(_, Some(open)))) = (name.is_definition, name.parts.last())
                && let Some(id) = self.template_before(name.start, open)
            {
                let error = self.unsupported(open - 1, "has a specialisation that cannot be read");
                self.templates.get_mut(id).refusal = Some(error);
            }
            // A macro's arguments may hold the whole declaration.
            let is_entered = word == Word::OpenParen && !follows_template;
            index = if is_entered {
                index + 1
            } else {
                self.after(index)
            };
        }
    }

    /// `template <> const int Class<int>::name = …`
    fn note_specialized_constant(&mut self, whole: Span) {
        if self.word_at(whole.start + 2) != Word::Greater {
            return;
        }
        let mut index = whole.start;
        while index < whole.end && !matches!(self.word_at(index), Word::Assign | Word::OpenBrace) {
            index = self.after(index);
        }
        if self.word_at(index - 1) == Word::Identifier
            && self.word_at(index - 2) == Word::ColonColon
        {
            self.refuse_members_named(index - 1);
        }
    }

    fn refuse_members_named(&mut self, name: usize) {
        let predicate =
            "is a member of a template, and is defined outside it in a way that is not supported";
        let (symbol, error) = (self.symbol(name), self.unsupported(name, predicate));
        self.templates.refuse_members_named(symbol, error);
    }
}
