//! A template's parameters, and the scope in which they stand for arguments.

use crate::decl::Ty;
use crate::error::{Error, Result};
use crate::parse::parser::Parser;
use crate::parse::replays::Reading;
use crate::parse::scopes::{Entity, Operand, Space};
use crate::parse::template_table::{
    Argument, ParameterKind, Passage, TemplateParameter, TemplateText,
};
use crate::parse::tokens::{Span, Word};
use crate::parse::types::ScopeId;

impl Parser<'_> {
    /// `template < parameter, … >` at `keyword`, and the index after it. A pack sets `refusal`.
    pub(super) fn template_parameters(
        &mut self,
        keyword: usize,
        refusal: &mut Option<Error>,
    ) -> Option<(Vec<TemplateParameter>, usize)> {
        let list = self.angle_brackets(keyword + 1).ok()?;
        let mut parameters = Vec::new();
        for span in self.list_items(keyword + 1, list.close) {
            let mut end = span.start;
            while end < span.end && self.word_at(end) != Word::Assign {
                if self.word_at(end) == Word::Ellipsis {
                    let predicate = "makes a parameter pack, which is not supported";
                    refusal.get_or_insert(self.unsupported(end, predicate));
                }
                end = self.after_nested_list(end, span.end);
            }
            let default = (end < span.end).then_some(Span {
                start: end + 1,
                ..span
            });
            parameters.push(self.template_parameter(Span { end, ..span }, default));
        }
        Some((parameters, list.end))
    }

    fn template_parameter(&self, span: Span, default: Option<Span>) -> TemplateParameter {
        let has_name = span.end > span.start + 1
            && self.word_at(span.end - 1) == Word::Identifier
            && self.word_at(span.end - 2) != Word::ColonColon;
        let end = span.end - usize::from(has_name);
        let kind = match self.word_at(span.start) {
            Word::Template => ParameterKind::Template,
            Word::Class | Word::Typename if end == span.start + 1 => ParameterKind::Type,
            _ => ParameterKind::Value(Span { end, ..span }),
        };
        let name = has_name.then(|| self.symbol(end));
        TemplateParameter {
            name,
            kind,
            default,
        }
    }

    /// Opens a scope inside `parent` in which the first parameters of `text` mean `arguments`.
    pub(super) fn parameter_scope(
        &mut self,
        text: &TemplateText,
        parent: ScopeId,
        arguments: &[Argument],
    ) -> ScopeId {
        let scope = self.scopes.add_for_parameters(parent);
        for (parameter, argument) in text.parameters.iter().zip(arguments) {
            self.bind_parameter(scope, parameter, argument);
        }
        scope
    }

    pub(super) fn bind_parameter(
        &mut self,
        scope: ScopeId,
        parameter: &TemplateParameter,
        argument: &Argument,
    ) {
        let entity = match *argument {
            Argument::Type(ty) => Entity::Type(ty),
            Argument::Value(ty, value) => Entity::Value(Operand::int(ty, value)),
            Argument::Length(length) => {
                Entity::Value(Operand::int(Ty::scalar(self.target.size_t), length.into()))
            }
            Argument::Template(id) => Entity::Template(id),
            Argument::Unknown(ref error) => Entity::Value(Operand::unknown(Ty::INT, error.clone())),
        };
        if let Some(name) = parameter.name {
            self.scopes.bind(scope, Space::Ordinary, name, entity);
        }
    }

    /// The type of a value parameter, which may depend on the parameters before it in `scope`.
    pub(super) fn parameter_type(
        &mut self,
        text: &TemplateText,
        scope: ScopeId,
        span: Span,
    ) -> Result<Ty> {
        let passage = Passage {
            span,
            scope,
            ..text.passage.clone()
        };
        let ty = self.replay(&passage, self.template_reading(), Self::type_name)?;
        Ok(self.types.plain(ty))
    }

    /// How to read a part of a template that the tokens here lead to.
    pub(super) fn template_reading(&self) -> Reading {
        match self.replays.reading() {
            Reading::Pattern => Reading::Pattern,
            _ => Reading::Instance,
        }
    }

    /// What stands between the commas of the list that opens at `open`.
    pub(super) fn list_items(&mut self, open: usize, close: usize) -> Vec<Span> {
        let mut items = Vec::new();
        let mut start = open + 1;
        while start < close {
            let mut end = start;
            while end < close && self.word_at(end) != Word::Comma {
                end = self.after_nested_list(end, close);
            }
            items.push(Span { start, end });
            start = end + 1;
        }
        items
    }

    /// As `after`, for angle brackets too. An inner list may share the `>>` at `limit`.
    fn after_nested_list(&mut self, index: usize, limit: usize) -> usize {
        let mut next = self.after(index);
        if self.word_at(index) == Word::Less && self.may_name_template(index - 1) {
            next = self.angle_brackets(index).map_or(next, |list| list.end);
        }
        next.min(limit)
    }
}
