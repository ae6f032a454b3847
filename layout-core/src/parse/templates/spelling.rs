//! The name of an instance, spelled the same however its arguments were written: `List<short>`.

use crate::decl::{CONST, Length, RESTRICT, Scalar, TemplateArgument, Ty, Type, VOLATILE};
use crate::parse::parser::Parser;
use crate::parse::scopes::AFTER_INPUT;
use crate::parse::template_table::{Argument, Instance, TemplateParameter};

/// A name can double in length at each level of nesting. A longer one is left out.
const LONGEST_NAME: usize = 1000;

impl Parser<'_> {
    /// A name that is valid at file scope. If an argument has none, the name as it is written at
    /// `open`, unless that is inside a template or after the input.
    pub(super) fn instance_name(&mut self, instance: &Instance, open: usize) -> Option<String> {
        let template = self.templates.get(instance.template).full_name.clone()?;
        let arguments: Option<Vec<_>> = instance
            .arguments
            .iter()
            .map(|it| self.argument_name(it))
            .collect();
        let name = match arguments {
            Some(arguments) => format!("{template}<{}>", arguments.join(", ")),
            None if self.is_in_template() || self.scopes.horizon() == AFTER_INPUT => return None,
            None => template + &self.spelling(open, instance.mention.end),
        };
        let is_balanced = name.matches('<').count() == name.matches('>').count();
        (name.len() <= LONGEST_NAME && is_balanced).then_some(name)
    }

    /// What a probe needs to declare the parameter again.
    pub(super) fn spelled_argument(
        &mut self,
        parameter: &TemplateParameter,
        argument: &Argument,
    ) -> Option<TemplateArgument> {
        let (ty, value) = match *argument {
            Argument::Type(ty) => (ty, None),
            Argument::Value(ty, value) => (ty, Some(value)),
            _ => return None,
        };
        let (parameter, ty) = (
            self.symbols().text(parameter.name?).to_owned(),
            self.type_spelling(ty)?,
        );
        Some(TemplateArgument {
            parameter,
            ty,
            value,
        })
    }

    fn argument_name(&mut self, argument: &Argument) -> Option<String> {
        match *argument {
            Argument::Type(ty) => self.type_spelling(ty),
            Argument::Template(id) => self.templates.get(id).full_name.clone(),
            Argument::Value(ty, value) => Some(match self.types.kind(ty) {
                Type::Scalar(Scalar::Bool) => (value != 0).to_string(),
                Type::Enum(_) => format!("({}){value}", self.type_spelling(ty)?),
                _ if value > i64::MAX.into() => format!("{value}u"),
                _ => value.to_string(),
            }),
            Argument::Length(_) | Argument::Unknown(_) => None,
        }
    }

    /// Builds the declarator from the inside out.
    fn type_spelling(&mut self, mut ty: Ty) -> Option<String> {
        let mut declarator = String::new();
        while declarator.len() <= LONGEST_NAME {
            let qualifiers = self.types.key(ty).qualifiers;
            let words = ["", "const ", "volatile ", "const volatile "]
                [usize::from(qualifiers & (CONST | VOLATILE))];
            let Some(inner) = self.types.inner(ty) else {
                let name = self.types.own_name(ty)?;
                return Some(
                    format!("{words}{name} {declarator}")
                        .trim_end()
                        .replace(" [", "["),
                );
            };
            declarator = match self.types.kind(ty) {
                Type::Pointer if qualifiers & RESTRICT != 0 => {
                    format!("*{words}__restrict {declarator}")
                }
                Type::Pointer => format!("*{words}{declarator}"),
                Type::Reference if self.types.is_rvalue_reference(ty) => format!("&&{declarator}"),
                Type::Reference => format!("&{declarator}"),
                Type::Array {
                    length: Length::Known(length),
                    ..
                } => match declarator.starts_with(['*', '&']) {
                    true => format!("({})[{length}]", declarator.trim_end()),
                    false => format!("{declarator}[{length}]"),
                },
                _ => return None,
            };
            let is_array = matches!(self.types.kind(ty), Type::Array { .. });
            ty = inner.qualified(if is_array { qualifiers } else { 0 });
        }
        None
    }
}
