//! Chooses the specialisation that defines an instance.

use std::rc::Rc;

use super::deduction::{Deduction, deduce};
use crate::error::{Error, Result};
use crate::parse::limits::cost;
use crate::parse::parser::Parser;
use crate::parse::replays::Reading;
use crate::parse::scopes::TemplateId;
use crate::parse::template_table::{
    Argument, Instance, ParameterKind, Passage, Pattern, TemplateText, are_exact, argument_keys,
};
use crate::parse::tokens::{Span, USE_PROBE};
use crate::token::Symbol;

/// A specialisation, and the arguments that were deduced for its parameters.
type Chosen = (Rc<TemplateText>, Vec<Argument>);

impl Parser<'_> {
    /// The most specialised definition of the instance, or of its `member` class. `None` if only the
    /// primary template applies.
    pub(super) fn specialization(
        &mut self,
        instance: &Instance,
        member: Option<Symbol>,
    ) -> Result<Option<Chosen>> {
        let (mut matches, mut undecided) = (Vec::new(), None);
        for pattern in self.candidates(instance, member) {
            match deduce(
                &mut self.types,
                &self.templates,
                &pattern,
                &instance.arguments,
            ) {
                Deduction::Match(deduced) => matches.push((pattern, deduced)),
                Deduction::Mismatch => {}
                Deduction::Undecided => undecided = undecided.or(Some(pattern)),
            }
        }
        if matches
            .iter()
            .any(|(pattern, _)| pattern.variables.is_empty())
        {
            matches.retain(|(pattern, _)| pattern.variables.is_empty());
        } else if let Some(pattern) = undecided {
            return Err(self.undecided(instance, &pattern));
        }
        // A definition comes before a mere declaration of the same specialisation.
        matches.sort_by_key(|(pattern, _)| !pattern.text.is_definition);
        for (pattern, deduced) in &matches {
            if matches
                .iter()
                .all(|(other, _)| self.prevails(pattern, other))
            {
                return Ok(Some((pattern.text.clone(), deduced.clone())));
            }
        }
        match matches.first() {
            None => Ok(None),
            Some((pattern, _)) => Err(pattern.text.refusal.clone().unwrap_or_else(|| {
                let message = format!(
                    "`{}` matches more than one specialisation",
                    self.mentioned(instance)
                );
                self.error_at(pattern.text.name, message)
                    .with_help(USE_PROBE)
            })),
        }
    }

    /// Whether `pattern` is more specialised than `other`, or defines what that only declares.
    fn prevails(&mut self, pattern: &Rc<Pattern>, other: &Rc<Pattern>) -> bool {
        Rc::ptr_eq(pattern, other)
            || self.covers(other, pattern)
                && (!other.text.is_definition || !self.covers(pattern, other))
    }

    /// Whether `general` matches all that `special` does.
    fn covers(&mut self, general: &Pattern, special: &Pattern) -> bool {
        special.arguments.as_ref().is_ok_and(|arguments| {
            matches!(
                deduce(&mut self.types, &self.templates, general, arguments),
                Deduction::Match(_)
            )
        })
    }

    fn mentioned(&self, instance: &Instance) -> String {
        self.spelling(instance.mention.start, instance.mention.end)
    }

    fn undecided(&self, instance: &Instance, pattern: &Pattern) -> Error {
        let subject = format!(
            "cannot tell whether `{}` matches a specialisation",
            self.mentioned(instance)
        );
        let reason = match &pattern.arguments {
            Err(error) => return error.within(&subject),
            Ok(_) if instance.is_exact => "that needs SFINAE, or a type that is not known",
            Ok(_) => "as one of its arguments is not known",
        };
        self.error_at(pattern.text.name, format!("{subject} {reason}"))
            .with_help(USE_PROBE)
    }

    fn candidates(&mut self, instance: &Instance, member: Option<Symbol>) -> Vec<Rc<Pattern>> {
        let id = instance.template;

        for (text, open) in std::mem::take(&mut self.templates.specializations(id, member).unread) {
            let pattern = Rc::new(self.pattern(id, text, open));
            let keys = match &pattern.arguments {
                Ok(arguments)
                    if pattern.variables.is_empty() && are_exact(&mut self.types, arguments) =>
                {
                    argument_keys(&mut self.types, arguments)
                }
                _ => None,
            };
            let all = self.templates.specializations(id, member);
            match keys {
                Some(keys) => {
                    all.full.push(pattern.clone());
                    all.full_by_arguments.entry(keys).or_default().push(pattern);
                }
                None => all.partial.push(pattern),
            }
        }
        let keys =
            argument_keys(&mut self.types, &instance.arguments).filter(|_| instance.is_exact);
        let all = self.templates.specializations(id, member);
        let full = match keys {
            Some(keys) => all
                .full_by_arguments
                .get(&keys)
                .map_or(&[][..], Vec::as_slice),
            None => &all.full,
        };
        let candidates = [full, &all.partial].concat();
        self.limits.charge(candidates.len() * cost::TOKEN);
        candidates
    }

    /// Reads a specialisation's arguments, with something unknown for each of its parameters.
    fn pattern(&mut self, id: TemplateId, text: Rc<TemplateText>, open: usize) -> Pattern {
        let mut variables = Vec::new();
        for parameter in &text.parameters {
            let error = self.unsupported(
                text.name,
                "has a specialisation whose parameters cannot be deduced",
            );
            variables.push(match parameter.kind {
                ParameterKind::Type => Argument::Type(self.types.unknown(error)),
                _ => Argument::Unknown(error),
            });
        }
        let passage = Passage {
            span: Span {
                start: open,
                ..text.passage.span
            },
            scope: self.parameter_scope(&text, text.passage.scope, &variables),
            ..text.passage.clone()
        };
        let arguments = self.replay(&passage, Reading::Pattern, |parser| {
            let arguments = parser.template_arguments(id, open);
            parser.jump(passage.span.end);
            arguments
        });
        // A pack or a constraint changes what the arguments match.
        let arguments = match &text.refusal {
            Some(refusal) if !variables.is_empty() => Err(refusal.clone()),
            _ => arguments,
        };
        Pattern {
            text,
            variables,
            arguments,
        }
    }
}
