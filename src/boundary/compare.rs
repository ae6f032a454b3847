//! Compares a Rust type with a C type through pointers, arrays and callbacks.
//!
//! What is left at the end of each path is compared by the code that compares a field.

use super::c_type::{Arity, CType, Signature, tag_name};
use super::cells::Cells;
use super::passing::is_aggregate;
use super::rust_type::{Access, Callback, Null, RustType};
use super::verdict::{Difference, Path, Problem, Step, Verdict};
use super::waivers::Waivers;
use crate::check::{Abi, Expected, Found};
use crate::packed::same_text;
use crate::shape::Kind;

/// Where a type is used.
#[derive(Clone, Copy)]
pub enum Role {
    /// The check of the layout reports a field's size and kind, so they are not reported again.
    Field,
    /// An alias or a static. It may be a handle.
    Item,
    /// A static that Rust defines. It must hold all that C expects.
    Defined,
    Passed,
    Pointee,
    /// An element of an array that is a field or an item.
    Element,
}

/// What a comparison needs beside the two types.
pub struct Usage {
    pub role: Role,
    /// C supplies the value, so it may be null.
    pub is_from_c: bool,
    pub allowed: Waivers,
    /// For `portable`.
    pub elsewhere: Option<&'static Abi>,
    /// The Rust type that would match.
    pub fix: &'static str,
}

pub const fn compare(rust: &'static RustType, c: &'static CType, usage: Usage) -> Verdict {
    let mut comparison = Comparison {
        allowed: usage.allowed,
        elsewhere: usage.elsewhere,
        path: Path::EMPTY,
        verdict: Verdict::new(usage.elsewhere, usage.fix),
    };
    comparison.types(rust, c, usage.role, usage.is_from_c);
    comparison.verdict
}

#[derive(Clone, Copy)]
struct Comparison {
    allowed: Waivers,
    elsewhere: Option<&'static Abi>,
    path: Path,
    verdict: Verdict,
}

impl Comparison {
    const fn types(
        &mut self,
        rust: &'static RustType,
        c: &'static CType,
        role: Role,
        is_from_c: bool,
    ) {
        let problem = match (rust, c) {
            (_, &CType::Immutable(inner, is_const)) => {
                if !matches!(
                    (rust.cells(), is_const),
                    (Cells::None, true) | (Cells::All, false)
                ) {
                    self.report(rust, c, Problem::Mutability);
                }
                return self.types(rust, inner, role, is_from_c);
            }
            (RustType::Cell(inner), _) => return self.types(inner, c, role, is_from_c),
            (_, CType::AnyOf(choices)) => return self.any_of(rust, choices, role, is_from_c),
            (RustType::Wrapped(whole, inner), CType::Pointer { .. } | CType::Callback(_)) => {
                if matches!((whole, role), (RustType::Leaf(shape, _), Role::Passed) if is_aggregate(shape))
                {
                    return self.report(whole, c, Problem::Aggregate);
                }
                self.types(inner, c, role, is_from_c);
                // Its identity is that on the target being built.
                match (whole.identity(), c, self.elsewhere) {
                    (
                        Some(own),
                        CType::Pointer {
                            identity, pointee, ..
                        },
                        None,
                    ) => unless(is_related(own, identity, pointee), Problem::OtherHandle),
                    _ => None,
                }
            }
            // C leaves the length to whoever defines the array.
            (&RustType::Leaf(shape, _), CType::Value(Expected::Array(_, 0, element)))
                if matches!(role, Role::Defined) =>
            {
                match shape.elements {
                    Some((_, found)) => unless(
                        found.size as u64 == element.size() && Found::here(found).fits(element),
                        Problem::Kind,
                    ),
                    None => Some(Problem::Kind),
                }
            }
            (RustType::Never, CType::NoReturn(_)) => None,
            (_, CType::NoReturn(CType::Void)) if rust.is_handle() => None,
            (_, CType::NoReturn(result)) => return self.types(rust, result, role, is_from_c),
            (RustType::Void, _) | (_, CType::Void) if matches!(role, Role::Pointee) => None,
            (RustType::Void, CType::Void | CType::Incomplete(_)) if matches!(role, Role::Item) => {
                None
            }
            // Any other type of no size may have no value either, as `Infallible` has none.
            (RustType::Leaf(shape, _), CType::Void) if matches!(role, Role::Passed) => {
                unless(shape.is_unit || shape.is_marker, Problem::Kind)
            }
            (_, CType::Void) => unless(rust.is_handle(), Problem::Kind),
            (
                &RustType::Pointer(access, null, found),
                &CType::Pointer {
                    size,
                    is_const,
                    pointee,
                    ..
                },
            ) => {
                self.pointer(rust, c, size, null, is_from_c);
                let differs = match access {
                    Access::Read => !is_const && !matches!(found.cells(), Cells::All),
                    Access::Write => is_const,
                    Access::Either => false,
                };
                if differs {
                    self.report(rust, c, Problem::Mutability);
                }
                return self.part(Step::Pointee, found, pointee, Role::Pointee, false);
            }
            (RustType::Callback(found), CType::Callback(signature)) => {
                self.pointer(rust, c, signature.pointer_size, found.null, is_from_c);
                self.callback(found, signature)
            }
            // A field's length is for the check of the layout to judge, which knows of `extends`.
            (&RustType::Array(found, _), &CType::Array(length, _))
                if found as u64 != length
                    && !matches!((role, length), (Role::Field, _) | (Role::Defined, 0)) =>
            {
                Some(Problem::Kind)
            }
            (RustType::Array(_, found), CType::Array(_, element)) => {
                let role = match role {
                    Role::Field | Role::Pointee => role,
                    _ => Role::Element,
                };
                return self.part(Step::Element, found, element, role, is_from_c);
            }
            (RustType::Pointer(..), CType::Callback(_))
            | (RustType::Callback(_), CType::Pointer { .. }) => Some(Problem::Kind),
            _ => self.leaf(rust, c, role),
        };
        if let Some(problem) = problem {
            self.report(rust, c, problem);
        }
    }

    const fn part(
        &mut self,
        step: Step,
        rust: &'static RustType,
        c: &'static CType,
        role: Role,
        is_from_c: bool,
    ) {
        self.path.push(step);
        self.types(rust, c, role, is_from_c);
        self.path.pop();
    }

    /// Takes the first choice that passes, or else the verdict on the type itself.
    const fn any_of(
        &mut self,
        rust: &'static RustType,
        mut choices: &'static [CType],
        role: Role,
        is_from_c: bool,
    ) {
        let mut first = None;
        while let [choice, rest @ ..] = choices {
            let mut attempt = *self;
            attempt.verdict.difference = None;
            attempt.types(rust, choice, role, is_from_c);
            if attempt.verdict.difference.is_none() {
                attempt.verdict.difference = self.verdict.difference;
                return *self = attempt;
            }
            if first.is_none() {
                first = attempt.verdict.difference;
            }
            choices = rest;
        }
        if self.verdict.difference.is_none() {
            self.verdict.difference = first;
        }
    }

    const fn pointer(
        &mut self,
        rust: &'static RustType,
        c: &'static CType,
        c_size: u64,
        null: Null,
        is_from_c: bool,
    ) {
        let size = match self.elsewhere {
            Some(abi) => abi.pointer_size,
            None => size_of::<*const ()>(),
        };
        if size as u64 != c_size {
            self.report(rust, c, Problem::Size(size as u64, c_size));
        } else if is_from_c && matches!(null, Null::Forbidden) {
            self.report(rust, c, Problem::NonNull);
        }
    }

    const fn callback(&mut self, rust: &Callback, c: &Signature) -> Option<Problem> {
        let (count, c_count) = (rust.argument_count, c.parts.len() - 1);
        if !is_among(rust.abi, c.abis) {
            return Some(Problem::Convention);
        }
        let problem = match c.arity {
            Arity::NoPrototype => unless(count == 0 && !rust.is_variadic, Problem::NoPrototype),
            _ if count != c_count => return Some(Problem::Arguments),
            Arity::Fixed if rust.is_variadic => return Some(Problem::Arguments),
            Arity::Variadic if !rust.is_variadic => return Some(Problem::Arguments),
            Arity::Fixed | Arity::Variadic => None,
        };
        let mut index = 0;
        while index <= c_count {
            let step = match index {
                0 => Step::Result,
                _ => Step::Argument(index),
            };
            self.part(
                step,
                &rust.parts[index],
                &c.parts[index],
                Role::Passed,
                false,
            );
            index += 1;
        }
        problem
    }

    /// One side has no parts to compare with the other's.
    const fn leaf(&mut self, rust: &RustType, c: &CType, role: Role) -> Option<Problem> {
        let may_be_handle = matches!(role, Role::Pointee | Role::Item);
        let (c_name, c_size) = match c {
            CType::Value(expected)
            | CType::Record(expected, _)
            | CType::Unpassable(expected, _) => (tag_name(expected), expected.size()),
            CType::Incomplete(name) | CType::Refused(name, _) => (Some(*name), 0),
            _ => (None, c.size()),
        };
        let has_no_size = matches!(c, CType::Incomplete(_) | CType::Refused(..));
        // What C never defines, Rust may define as it likes.
        let may_be_handle = may_be_handle || (has_no_size && matches!(role, Role::Defined));
        if rust.is_array() && matches!(c, CType::Incomplete(_)) && matches!(role, Role::Pointee) {
            return Some(Problem::Kind);
        }
        // A foreign handle stands for a record, so one level of pointers is lacking.
        if let (RustType::Leaf(shape, _), CType::Pointer { .. } | CType::Callback(_)) = (rust, c)
            && rust.is_handle()
            && !(shape.is_unit || shape.derived.is_some() || shape.elements.is_some())
        {
            return unless(matches!(role, Role::Field), Problem::Kind);
        }
        if let Some(name) = rust.c_name()
            && may_be_handle
            && (rust.is_handle() || has_no_size)
        {
            return match c_name {
                Some(c_name) if same_text(name, c_name) => None,
                _ if matches!(c, CType::Refused(..)) => Some(Problem::Refused),
                _ => Some(Problem::Kind),
            };
        }
        if matches!(role, Role::Pointee) && (rust.is_handle() || (rust.is_foreign() && has_no_size))
            || matches!(role, Role::Item) && rust.is_handle() && has_no_size
        {
            return None;
        }
        if has_no_size {
            return Some(match c {
                CType::Refused(..) => Problem::Refused,
                _ if rust.is_foreign() => Problem::Foreign,
                _ => Problem::Kind,
            });
        }
        let Some((shape, spelling)) = rust.as_leaf() else {
            return unless(matches!(role, Role::Field), Problem::Kind);
        };
        let Some(found) = Found::on(self.elsewhere, shape, spelling) else {
            // Its own check says whether a mirror is right there, and a foreign type has no say.
            return match (rust.c_name(), c_name) {
                _ if matches!(role, Role::Field) => None,
                (Some(name), Some(c_name)) => unless(same_text(name, c_name), Problem::Kind),
                _ => unless(rust.is_foreign(), Problem::NotPortable),
            };
        };
        // A `prefix` is smaller than the record that it stands for behind a pointer.
        let is_any_size = may_be_handle && shape.fingerprint.is_some() && is_record(c);
        if found.size() != c_size && !is_any_size {
            return unless(
                matches!(role, Role::Field),
                Problem::Size(found.size(), c_size),
            );
        }
        self.kind(rust, found, c, role)
    }

    /// The two have the same size.
    const fn kind(
        &mut self,
        rust: &RustType,
        found: Found,
        c: &CType,
        role: Role,
    ) -> Option<Problem> {
        let is_passed = matches!(role, Role::Passed);
        let fits = match c {
            CType::Size(_) => return None,
            CType::Value(expected)
            | CType::Record(expected, _)
            | CType::Unpassable(expected, _) => found.fits(expected),
            _ => rust.is_foreign(),
        };
        if !fits {
            // An unopened pointer in a field is of the other sort: for data, or for a function.
            let is_reported = matches!(role, Role::Field)
                && (matches!(c, CType::Value(_)) || !matches!(found.shape.kind, Kind::Pointer));
            return unless(is_reported, Problem::Kind);
        }
        let is_unknown = rust.is_foreign() && found.shape.derived.is_none();
        match c {
            CType::Unpassable(..) => Some(Problem::Unpassable),
            _ if is_passed && !is_unknown && is_aggregate(found.shape) != is_record(c) => {
                Some(Problem::Aggregate)
            }
            _ if is_passed && found.shape.elements.is_some() && found.shape.derived.is_none() => {
                Some(Problem::Kind)
            }
            _ if rust.is_foreign() && matches!(role, Role::Pointee) => None,
            _ if rust.is_foreign() => unless(found.shape.size == 0, Problem::Foreign),
            CType::Record(_, passing) if self.elsewhere.is_none() => {
                match passing.mismatch(found.shape) {
                    Some(mismatch) => Some(Problem::Passing(mismatch)),
                    None => None,
                }
            }
            _ => None,
        }
    }

    /// Keeps the first difference, or the first that no waiver would let pass.
    const fn report(&mut self, rust: &'static RustType, c: &'static CType, problem: Problem) {
        let is_news = match self.verdict.difference {
            Some(earlier) => earlier.problem.can_be_waived() && !problem.can_be_waived(),
            None => true,
        };
        if is_news && !problem.is_waived_by(self.allowed) {
            self.verdict.difference = Some(Difference {
                path: self.path,
                problem,
                rust,
                c,
            });
        }
    }
}

const fn unless(is_right: bool, problem: Problem) -> Option<Problem> {
    if is_right { None } else { Some(problem) }
}

/// Whether one identity starts with the other, or a pointer to a record stands for one to `void`.
const fn is_related(own: &str, c: &str, c_pointee: &CType) -> bool {
    let (mut own, mut c) = (own.as_bytes(), c.as_bytes());
    if let ([_, b':', ..], CType::Void) = (own, c_pointee) {
        return true;
    }
    while let ([a, own_rest @ ..], [b, c_rest @ ..]) = (own, c)
        && *a == *b
    {
        (own, c) = (own_rest, c_rest);
    }
    own.is_empty() || c.is_empty()
}

const fn is_record(c: &CType) -> bool {
    matches!(
        c,
        CType::Record(..)
            | CType::Value(Expected::Record(..) | Expected::AnyOf(_, [Expected::Record(..), ..]))
    )
}

pub(super) const fn is_among(text: &str, mut choices: &[&str]) -> bool {
    while let [choice, rest @ ..] = choices {
        if same_text(text, choice) {
            return true;
        }
        choices = rest;
    }
    false
}
