//! Declares an instance when it is named, and defines it when it is needed.

use crate::decl::{Length, RecordId, Ty};
use crate::error::Result;
use crate::parse::declarators::Specifiers;
use crate::parse::limits::cost;
use crate::parse::parser::Parser;
use crate::parse::replays::Reading;
use crate::parse::scopes::{Dependence, Operand, Supplies};
use crate::parse::template_table::{
    Argument, Instance, LazyClass, ParameterKind, Passage, TemplateParameter, TemplateText,
};
use crate::parse::tokens::{Span, Word};
use crate::parse::types::ScopeId;

impl Parser<'_> {
    pub(super) fn declare_instance(&mut self, instance: Instance, open: usize) -> Ty {
        let tag = self.instance_name(&instance, open);
        let template = self.templates.get(instance.template);
        let (keyword, parent) = (template.keyword, template.scope);
        let position = self.position(template.declarations[0].name);
        self.limits
            .charge(tag.as_ref().map_or(0, String::len) * cost::TEXT);
        let scope = self
            .scopes
            .add(parent, tag.as_ref().map(|tag| format!("{tag}::")), false);
        let ty = self.types.new_tag(keyword, tag, position, scope);
        if let Some(id) = self.types.as_record(ty) {
            self.types.set_template_arguments(id, Vec::new());
            self.types.record_info_mut(id).is_inexact = !instance.is_exact;
            if let Some(content) = self.wrapped_type(&instance) {
                self.types.list_wrapper(id, content);
            }
            self.templates
                .add_class(id, ty, LazyClass::Instance(instance));
        }
        ty
    }

    /// What an instance of `std::array` or `std::atomic` holds, and a Rust field is compared with.
    fn wrapped_type(&mut self, instance: &Instance) -> Option<Ty> {
        let template = self.templates.get(instance.template).full_name.as_deref()?;
        match (template, instance.arguments.as_slice()) {
            ("std::array", &[Argument::Type(element), Argument::Value(_, length)]) => Some(
                self.types
                    .array_of(element, Length::Known(length.try_into().ok()?)),
            ),
            ("std::atomic", &[Argument::Type(value)]) => Some(value),
            _ => None,
        }
    }

    /// Whether `ty` is a class from a template, whose definition nothing has needed yet.
    pub fn awaits_instantiation(&self, ty: Ty) -> bool {
        self.types.as_record(ty).is_some_and(|id| {
            self.types.record_info(id).extent.is_none() && self.templates.class(id).is_some()
        })
    }

    /// Defines `ty`, or its elements, if that is a class from a template. One whose template has no
    /// definition yet stays incomplete.
    pub fn complete(&mut self, ty: Ty) {
        let ty = self.types.innermost_element(ty);
        if !self.is_cpp || !self.awaits_instantiation(ty) {
            return;
        }
        let Some(id) = self.types.as_record(ty) else {
            return;
        };
        let definition = match self.templates.class(id).as_deref() {
            Some(LazyClass::Instance(instance))
                if instance.is_exact || self.replays.reading() != Reading::Pattern =>
            {
                self.instance_definition(id, instance)
            }
            Some(LazyClass::Member(member)) => self.member_definition(id, member),
            _ => return,
        };
        // Choosing a specialisation may itself have needed the class.
        if !self.awaits_instantiation(ty) {
            return;
        }
        let defined = match definition {
            Ok(None) => return,
            Ok(Some((passage, name))) => self.define_from(ty, id, &passage, name),
            Err(error) => Err(error),
        };
        if let Err(error) = defined
            && self.types.incompleteness(ty).is_some()
        {
            let info = self.types.record_info_mut(id);
            info.extent = Some((0, 0));
            self.scopes
                .mark_unseen(info.scope, error.clone(), Supplies::DeclaredMembers);
            self.types.refuse_tag(ty, error);
        }
    }

    /// The tokens that define an instance, with its parameters in scope; and its name among them.
    fn instance_definition(
        &mut self,
        id: RecordId,
        instance: &Instance,
    ) -> Result<Option<(Passage, usize)>> {
        let template = self.templates.get(instance.template);
        let (scope, primary) = (template.scope, template.definition.clone());
        if let Some(error) = &template.refusal {
            return Err(error.clone());
        }
        if !self.scopes.get(scope).is_namespace {
            self.templates.check_member(template.symbol)?;
        }
        match (self.specialization(instance, None)?, primary) {
            (Some((text, deduced)), _) => self.bound_definition(id, &text, scope, &deduced),
            (None, Some(text)) => self.bound_definition(id, &text, scope, &instance.arguments),
            (None, None) => Ok(None),
        }
    }

    pub(super) fn bound_definition(
        &mut self,
        id: RecordId,
        text: &TemplateText,
        parent: ScopeId,
        arguments: &[Argument],
    ) -> Result<Option<(Passage, usize)>> {
        if let Some(error) = &text.refusal {
            return Err(error.clone());
        }
        if !text.is_definition {
            return Ok(None);
        }
        let (scope, mut spelled) = (self.scopes.add_for_parameters(parent), Vec::new());
        for (parameter, argument) in text.parameters.iter().zip(arguments) {
            let argument = self.deduced_argument(text, scope, parameter, argument)?;
            self.bind_parameter(scope, parameter, &argument);
            spelled.extend(self.spelled_argument(parameter, &argument));
        }
        self.types.set_template_arguments(id, spelled);
        Ok(Some((
            Passage {
                scope,
                ..text.passage.clone()
            },
            text.name,
        )))
    }

    /// Checks a deduced argument against a specialisation's own parameter.
    fn deduced_argument(
        &mut self,
        text: &TemplateText,
        scope: ScopeId,
        parameter: &TemplateParameter,
        argument: &Argument,
    ) -> Result<Argument> {
        match (&parameter.kind, argument) {
            (_, &Argument::Type(ty)) => self.type_argument(ty, text.name),
            (&ParameterKind::Value(span), &Argument::Length(length)) => {
                let ty = self.parameter_type(text, scope, span)?;
                let length = Operand::int(Ty::scalar(self.target.size_t), length.into());
                self.value_argument(length, ty, span.start)
            }
            (&ParameterKind::Value(span), &Argument::Value(deduced, _)) => {
                let ty = self.parameter_type(text, scope, span)?;
                match ty.id == Ty::AUTO.id || self.types.is_same(ty, deduced) {
                    true => Ok(argument.clone()),
                    false => Err(self.unsupported(
                        span.start,
                        "is not the type of the value that this parameter stands for",
                    )),
                }
            }
            _ => Ok(argument.clone()),
        }
    }

    fn define_from(&mut self, ty: Ty, id: RecordId, passage: &Passage, name: usize) -> Result<()> {
        let scope = self.types.record_info(id).scope;
        self.scopes.get_mut(scope).parent = passage.scope;
        self.replay(passage, Reading::Instance, |parser| {
            let mut head = parser.tag_head()?;
            if head.name.is_none_or(|found| found.last != name) {
                return Err(parser.unsupported(name, "has a head that cannot be read"));
            }
            let info = parser.types.record_info_mut(id);
            info.extent = Some((head.keyword, 0));
            head.attributes.extend(info.attributes.iter().cloned());
            parser.define_record(ty, head, &Specifiers::default())?;
            parser.expect(Word::Semicolon, "`;`").map(drop)
        })
    }

    /// Whether the type that these tokens name depends on a template's parameters.
    pub fn dependence(&mut self, span: Span) -> Dependence {
        if !self.is_in_template() {
            return Dependence::None;
        }
        let (mut has_parameter, mut has_member, mut may_drop_parameter) = (false, false, false);
        for index in span.start..span.end {
            may_drop_parameter |= matches!(self.word_at(index), Word::Decltype | Word::Sizeof);
            if self.word_at(index) != Word::Identifier {
                continue;
            }
            let name = self.symbol(index);
            may_drop_parameter |= self.templates.is_alias_name(name);
            if self.word_at(index - 1) != Word::ColonColon
                && let Some(home) = self.scopes.home_of(name, self.cursor.input())
            {
                has_parameter |= self.scopes.get(home).holds_parameters;
                has_member |= !self.scopes.get(home).is_namespace;
            }
        }
        match (has_parameter && !may_drop_parameter, has_member) {
            (true, _) => Dependence::Certain,
            (false, true) => Dependence::Possible,
            (false, false) => Dependence::None,
        }
    }
}
