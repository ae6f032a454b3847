//! What a name with template arguments means.

use std::rc::Rc;

use crate::decl::{Ty, Type};
use crate::error::Result;
use crate::parse::limits::cost;
use crate::parse::names::Name;
use crate::parse::parser::Parser;
use crate::parse::replays::Reading;
use crate::parse::scopes::{AFTER_INPUT, Entity, Operand, TemplateId, Value, Want};
use crate::parse::template_table::{
    Argument, Instance, ParameterKind, Passage, TemplateText, are_exact, argument_keys,
};
use crate::parse::tokens::{Span, Word};

impl Parser<'_> {
    /// The type that `name<arguments>` stands for, or why it is refused. `None` if no template of
    /// that name is known.
    pub fn template_id(&mut self, name: &Name) -> Option<Entity> {
        if self.templates.is_empty() {
            return self.refused_in_macro(name.last);
        }
        let (open, scope) = (name.last + 1, self.scopes.current());
        if let Some(entity) = self.templates.meaning(open, scope) {
            return Some(entity);
        }
        let Some(id) = self.template_named(name) else {
            let found = self.resolve(&name.without_arguments(), Want::Any);
            return found.filter(|entity| matches!(entity, Entity::Refused(_)));
        };
        let mention = Span {
            start: name.start,
            end: name.end,
        };
        let entity = match self.applied_template(id, open, mention) {
            Ok(ty) => {
                if !self.is_in_template() {
                    self.templates.add_mention(mention, ty);
                }
                Entity::Type(ty)
            }
            Err(error) => Entity::Refused(error),
        };
        self.limits.charge(cost::BINDING);
        self.templates.set_meaning(open, scope, entity.clone());
        Some(entity)
    }

    /// Nothing is instantiated for a macro, or its meaning would depend on which were read before.
    pub(super) fn refused_in_macro(&self, name: usize) -> Option<Entity> {
        let error = || {
            self.unsupported(
                name,
                "is part of a template, which is not supported in a macro's value",
            )
        };
        (self.scopes.horizon() == AFTER_INPUT).then(|| Entity::Refused(error()))
    }

    /// Inside an instance and the classes derived from it, its own name also names its template.
    pub(super) fn template_named(&mut self, name: &Name) -> Option<TemplateId> {
        match self.resolve(&name.without_arguments(), Want::TypeOrNamespace)? {
            Entity::Template(id) => Some(id),
            Entity::Type(ty) => Some(self.templates.instance(self.types.as_record(ty)?)?.template),
            _ => None,
        }
    }

    fn applied_template(&mut self, id: TemplateId, open: usize, mention: Span) -> Result<Ty> {
        let arguments = self.template_arguments(id, open)?;
        let is_exact = are_exact(&mut self.types, &arguments);
        // Whether such a type is valid, and what it is, depends on what the pattern is matched with.
        let is_dependent = !is_exact && self.replays.reading() == Reading::Pattern;
        let template = self.templates.get(id);
        if let (None, Some(text)) = (template.keyword, template.definition.clone()) {
            return match is_dependent {
                true => {
                    Err(self.unsupported(open - 1, "is an alias template, which cannot be matched"))
                }
                false => self.aliased_type(id, &text, arguments),
            };
        }
        let key = argument_keys(&mut self.types, &arguments)
            .filter(|_| !is_dependent)
            .map(|keys| (id, keys));
        if let Some(ty) = key
            .as_ref()
            .and_then(|key| self.templates.instance_type(key))
        {
            return Ok(ty);
        }
        let ty = self.declare_instance(
            Instance {
                template: id,
                arguments,
                is_exact,
                mention,
            },
            open,
        );
        if let Some(key) = key {
            self.templates.index_instance(key, ty);
        }
        Ok(ty)
    }

    fn aliased_type(
        &mut self,
        id: TemplateId,
        text: &TemplateText,
        arguments: Vec<Argument>,
    ) -> Result<Ty> {
        let key = argument_keys(&mut self.types, &arguments).map(|keys| (id, keys));
        if let Some(ty) = key
            .as_ref()
            .and_then(|key| self.templates.instance_type(key))
        {
            return Ok(ty);
        }
        let scope = self.parameter_scope(text, text.passage.scope, &arguments);
        let passage = Passage {
            scope,
            ..text.passage.clone()
        };
        let ty = self.replay(&passage, Reading::Instance, Self::type_name)?;
        if let Some(key) = key.filter(|_| self.types.refusal(ty).is_none()) {
            self.templates.index_instance(key, ty);
        }
        Ok(ty)
    }

    /// One argument for each parameter: those in the list at `open`, and then the defaults.
    pub(super) fn template_arguments(
        &mut self,
        id: TemplateId,
        open: usize,
    ) -> Result<Vec<Argument>> {
        let template = self.templates.get(id);
        let text = template
            .definition
            .as_ref()
            .unwrap_or(&template.declarations[0])
            .clone();
        let refusal = template.refusal.clone().or(text.refusal.clone());
        let Ok(list) = self.angle_brackets(open) else {
            return Err(self.unsupported(open - 1, "has arguments whose end cannot be found"));
        };
        if let Some(error) = refusal {
            return Err(error.within(&format!("`{}`", self.spelling(open - 1, list.end))));
        }
        let written = self.list_items(open, list.close);
        if written.len() > text.parameters.len() {
            return Err(self.complaint(open - 1, "has too many template arguments"));
        }
        let mut arguments = Vec::new();
        for index in 0..text.parameters.len() {
            let (passage, reading) = match written.get(index) {
                Some(&span) => (self.passage(span), self.replays.reading()),
                None => match self.default_argument(id, &arguments) {
                    Some(passage) => (passage, self.template_reading()),
                    None => return Err(self.complaint(open - 1, "has too few template arguments")),
                },
            };
            let argument = self.argument(&text, &arguments, &passage, reading)?;
            arguments.push(argument);
        }
        Ok(arguments)
    }

    /// The default for the parameter after those of `earlier`, which it can refer to.
    fn default_argument(&mut self, id: TemplateId, earlier: &[Argument]) -> Option<Passage> {
        let default = |text: &Rc<TemplateText>| {
            Some((text.parameters.get(earlier.len())?.default?, text.clone()))
        };
        let (span, text) = self
            .templates
            .get(id)
            .declarations
            .iter()
            .find_map(default)?;
        let scope = self.parameter_scope(&text, text.passage.scope, earlier);
        Some(Passage {
            span,
            scope,
            ..text.passage.clone()
        })
    }

    /// Reads the argument for the parameter of `text` after those of `earlier`.
    fn argument(
        &mut self,
        text: &TemplateText,
        earlier: &[Argument],
        passage: &Passage,
        reading: Reading,
    ) -> Result<Argument> {
        let span = passage.span;
        match text.parameters[earlier.len()].kind {
            ParameterKind::Type => {
                if reading == Reading::Pattern {
                    self.check_array_lengths(span)?;
                }
                let ty = self.replay(passage, reading, Self::type_name)?;
                self.type_argument(ty, span.start)
            }
            ParameterKind::Template => self.replay(passage, reading, |parser| {
                let name = parser.required_name()?;
                let id = parser
                    .template_named(&name)
                    .filter(|_| !name.has_template_arguments);
                id.map(Argument::Template)
                    .ok_or_else(|| parser.unresolved(&name, "template"))
            }),
            ParameterKind::Value(type_span) => {
                let scope = self.parameter_scope(text, text.passage.scope, earlier);
                let ty = self.parameter_type(text, scope, type_span);
                let operand = self.replay(passage, reading, Self::expression);
                if let Ok(Operand {
                    value: Value::Unknown(parameter),
                    ..
                }) = &operand
                    && reading == Reading::Pattern
                    && span.end == span.start + 1
                {
                    return Ok(Argument::Unknown(parameter.clone()));
                }
                match operand.and_then(|operand| self.value_argument(operand, ty?, span.start)) {
                    // A new error, so that `N + 1` is not taken for the parameter `N`.
                    Err(error) if reading == Reading::Pattern => {
                        Ok(Argument::Unknown(error.within("an argument")))
                    }
                    argument => argument,
                }
            }
        }
    }

    /// A pattern's `[N + 1]` would be taken for `[N]`, since both are unknown for the same reason.
    fn check_array_lengths(&self, span: Span) -> Result<()> {
        for open in span.start..span.end {
            if self.word_at(open) == Word::OpenBracket && self.after(open) > open + 3 {
                return Err(self.unsupported(open, "holds an expression, which cannot be matched"));
            }
        }
        Ok(())
    }

    /// The type without the typedefs that it was named by, since an instance is shared by them all.
    pub(super) fn type_argument(&mut self, ty: Ty, user: usize) -> Result<Argument> {
        if self.types.has_typedef_alignment(ty) {
            let predicate =
                "has an alignment from a typedef, which is not supported in a template argument";
            return Err(self.unsupported(user, predicate));
        }
        let qualifiers = self.types.key(ty).qualifiers;
        Ok(Argument::Type(self.types.plain(ty).qualified(qualifiers)))
    }

    /// An integer or enumerator, converted to the parameter's type `ty`.
    pub(super) fn value_argument(
        &mut self,
        operand: Operand,
        ty: Ty,
        user: usize,
    ) -> Result<Argument> {
        let ty = self
            .types
            .plain(if ty.id == Ty::AUTO.id { operand.ty } else { ty });
        if let Type::Pointer | Type::Reference | Type::MemberPointer { .. } | Type::Record(_) =
            self.types.kind(ty)
        {
            let predicate =
                "is not an integer, and no other value is supported as a template argument";
            return Err(self.unsupported(user, predicate));
        }
        let value = self.integer_value(&operand, user)?;
        match self.format(ty, user)?.holds(value) {
            true => Ok(Argument::Value(ty, value)),
            false => Err(self.error_at(
                user,
                format!("the template argument {value} does not fit its parameter's type"),
            )),
        }
    }
}
