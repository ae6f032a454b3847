//! Matches arguments with a specialisation's pattern, and deduces its parameters.

use std::mem::discriminant;

use crate::decl::{Length, Ty, Type};
use crate::error::Error;
use crate::parse::template_table::{Argument, Pattern, TemplateTable};
use crate::parse::types::Detail;
use crate::parse::types::Types;

/// Types can share their parts, so a walk over two of them could take exponential time.
const MOST_STEPS: usize = 1000;

pub enum Deduction {
    /// With an argument for each of the pattern's variables.
    Match(Vec<Argument>),
    Mismatch,
    /// A part of either side is unknown, and the rest matches.
    Undecided,
}

/// The verdict on a whole is the least of those on its parts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    No,
    Maybe,
    Yes,
}

struct Matcher<'a> {
    types: &'a mut Types,
    templates: &'a TemplateTable,
    variables: &'a [Argument],
    deduced: Vec<Option<Argument>>,
    steps: usize,
}

pub fn deduce(
    types: &mut Types,
    templates: &TemplateTable,
    pattern: &Pattern,
    arguments: &[Argument],
) -> Deduction {
    let Ok(expected) = &pattern.arguments else {
        return Deduction::Undecided;
    };
    let variables = pattern.variables.as_slice();
    let deduced = vec![None; variables.len()];
    let mut matcher = Matcher {
        types,
        templates,
        variables,
        deduced,
        steps: 0,
    };
    match (
        matcher.lists(expected, arguments),
        matcher.deduced.into_iter().collect(),
    ) {
        (Fit::No, _) => Deduction::Mismatch,
        (Fit::Yes, Some(deduced)) => Deduction::Match(deduced),
        _ => Deduction::Undecided,
    }
}

fn fit_if(is_equal: bool) -> Fit {
    if is_equal { Fit::Yes } else { Fit::No }
}

/// An unknown value is recognised by the very error that it carries.
fn is_same_value(a: &Error, b: &Error) -> bool {
    std::ptr::eq(a.message(), b.message())
}

impl Matcher<'_> {
    fn lists(&mut self, expected: &[Argument], found: &[Argument]) -> Fit {
        let mut fit = Fit::Yes;
        for (expected, found) in expected.iter().zip(found) {
            fit = fit.min(self.argument(expected, found));
        }
        fit
    }

    fn argument(&mut self, expected: &Argument, found: &Argument) -> Fit {
        use Argument::{Length, Template, Type, Unknown, Value};
        if let Unknown(value) = expected
            && let Some(index) = self
                .variables
                .iter()
                .position(|it| matches!(it, Unknown(variable) if is_same_value(variable, value)))
        {
            return self.assign(index, found.clone());
        }
        match (expected, found) {
            (&Type(expected), &Type(found)) => self.ty(expected, found),
            (&Value(a_type, a), &Value(b_type, b)) => {
                fit_if(a == b && self.types.is_same(a_type, b_type))
            }
            (&Length(a), &Value(_, b)) | (&Value(_, b), &Length(a)) => fit_if(i128::from(a) == b),
            (Length(a), Length(b)) => fit_if(a == b),
            (Template(a), Template(b)) => fit_if(a == b),
            (Unknown(a), Unknown(b)) if is_same_value(a, b) => Fit::Yes,
            _ => Fit::Maybe,
        }
    }

    /// A variable that occurs twice must stand for the same both times.
    fn assign(&mut self, index: usize, found: Argument) -> Fit {
        let Some(earlier) = self.deduced[index].clone() else {
            self.deduced[index] = Some(found);
            return Fit::Yes;
        };
        let variables = std::mem::take(&mut self.variables);
        let fit = self.argument(&earlier, &found);
        self.variables = variables;
        fit
    }

    fn ty(&mut self, expected: Ty, found: Ty) -> Fit {
        self.steps += 1;
        let (expected_key, found_key) = (self.types.key(expected), self.types.key(found));
        let variable = self.types.plain(expected).id;
        if let Some(index) = self
            .variables
            .iter()
            .position(|it| matches!(it, Argument::Type(ty) if ty.id == variable))
        {
            return self.type_variable(index, expected_key.qualifiers, found);
        }
        // A function's key leaves these out.
        if let (Detail::Function(_, a), Detail::Function(_, b)) =
            (self.types.detail(expected), self.types.detail(found))
            && (a.call.has_exception_specification
                || b.call.has_exception_specification
                || a.call.convention != b.call.convention)
        {
            return Fit::Maybe;
        }
        if expected_key == found_key || expected_key.is_exact && found_key.is_exact {
            return fit_if(expected_key == found_key);
        }
        let parts = self.types.inner(expected).zip(self.types.inner(found));
        match (self.types.kind(expected), self.types.kind(found), parts) {
            _ if self.steps > MOST_STEPS => Fit::Maybe,
            (Type::Unknown(_), ..) | (_, Type::Unknown(_), _) => Fit::Maybe,
            (Type::Array { length: a, .. }, Type::Array { length: b, .. }, Some(elements)) => {
                let lengths = match (length_argument(a), length_argument(b)) {
                    (Some(a), Some(b)) => self.argument(&a, &b),
                    (a, b) => fit_if(a.is_none() && b.is_none()),
                };
                let expected = elements.0.qualified(expected_key.qualifiers);
                lengths.min(self.ty(expected, elements.1.qualified(found_key.qualifiers)))
            }
            (a, b, _) if discriminant(a) != discriminant(b) => Fit::No,
            _ if expected_key.qualifiers != found_key.qualifiers => Fit::No,
            (Type::Reference, ..)
                if self.types.is_rvalue_reference(expected)
                    != self.types.is_rvalue_reference(found) =>
            {
                Fit::No
            }
            (Type::Pointer | Type::Reference, _, Some((a, b))) => self.ty(a, b),
            (&Type::Record(a), &Type::Record(b), _) => {
                match (self.templates.instance(a), self.templates.instance(b)) {
                    (Some(a), Some(b)) if a.template == b.template => {
                        self.lists(&a.arguments, &b.arguments)
                    }
                    _ => Fit::No,
                }
            }
            _ => Fit::Maybe,
        }
    }

    /// `const T` matches only a `const` type, and `T` stands for the rest of it.
    fn type_variable(&mut self, index: usize, qualifiers: u8, found: Ty) -> Fit {
        if qualifiers == 0 {
            return self.assign(index, Argument::Type(found));
        }
        let found_qualifiers = self.types.key(found).qualifiers;
        let is_missing = qualifiers & !found_qualifiers != 0;
        let core = self.types.innermost_element(found);
        match self.types.kind(found) {
            _ if is_missing && matches!(self.types.kind(core), Type::Unknown(_)) => Fit::Maybe,
            _ if is_missing => Fit::No,
            Type::Array { .. } => Fit::Maybe,
            _ if self.types.has_typedef_alignment(found) => Fit::Maybe,
            _ => {
                let rest = self
                    .types
                    .plain(found)
                    .qualified(found_qualifiers & !qualifiers);
                self.assign(index, Argument::Type(rest))
            }
        }
    }
}

/// `None` for `[]`.
fn length_argument(length: &Length) -> Option<Argument> {
    match length {
        Length::Known(length) => Some(Argument::Length(*length)),
        Length::Unknown(error) => Some(Argument::Unknown(error.clone())),
        Length::Flexible => None,
    }
}
