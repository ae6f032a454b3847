//! The compile-time checker: holds a type's layout against the derive's rules.

mod abi;
mod containment;
mod extends;
mod fast;
mod field_type;
mod kind;
mod member;
mod no_padding;
mod packed;
mod portable;
mod rule;
mod variant;
mod whole;

pub use abi::Abi;
pub use fast::{check_declared, check_packed, check_predicted};
pub use field_type::{verify_ffi_safe, verify_stated, verify_wrapped};
pub(crate) use kind::Found;
pub use portable::{Elsewhere, check_portable};
pub use rule::{Bound, Expected, Place, Rule};

use crate::layout::{Field, Layout};
use crate::message::Message;
use crate::packed::{Note, piece};
use crate::shape::Element;

/// How many independent mistakes one message lists after the first.
const MAX_FURTHER_FAILURES: usize = 4;

/// A type as it is laid out on one target.
struct Subject<'a> {
    layout: &'a Layout,
    target: &'static str,
    is_big_endian: bool,
    size: usize,
    align: usize,
    tag_size: usize,
    fields: &'a [Field],
    /// On another target than the one being built, each field's innermost element there.
    elements: Option<&'a [Element]>,
}

pub struct Failure {
    /// 0 for the type, or one more than a field's index. Variants count on from the last field.
    culprit: usize,
    message: Message,
}

pub const fn with_line(mut verdict: Option<Failure>, text: &str) -> Option<Failure> {
    if let Some(failure) = &mut verdict {
        failure.message.line(text);
    }
    verdict
}

/// Called with the span of each field that may be at fault, so that the error underlines the culprit.
#[track_caller]
pub const fn blame(failure: Failure, suspect: usize) -> Failure {
    if suspect == failure.culprit {
        failure.message.panic();
    }
    failure
}

/// Called last, with the span of the type, which takes the blame that no field has taken.
#[track_caller]
pub const fn blame_type(verdict: Option<Failure>) {
    if let Some(failure) = verdict {
        failure.message.panic();
    }
}

pub const fn check(layout: &Layout, rules: &[Rule]) -> Option<Failure> {
    let subject = Subject {
        layout,
        target: env!("CLAYOUT_TARGET"),
        is_big_endian: cfg!(target_endian = "big"),
        size: layout.size,
        align: layout.align,
        tag_size: layout.tag_size,
        fields: layout.fields,
        elements: None,
    };
    subject.check(rules)
}

/// The first failure, with the headlines of later ones that it does not explain.
struct Failures {
    first: Option<Failure>,
    further: usize,
    /// The first field that is misplaced or mis-sized. The number of fields stands for the type.
    moved: Option<usize>,
    /// In an enum, the variant that the rules are about.
    variant: Option<usize>,
}

impl Failures {
    const fn add(&mut self, failure: Option<Failure>) {
        match (&mut self.first, failure) {
            (_, None) => {}
            (None, failure) => self.first = failure,
            (Some(first), Some(failure)) => {
                if failure.culprit != first.culprit && self.further < MAX_FURTHER_FAILURES {
                    self.further += 1;
                    first
                        .message
                        .text("\nalso: ")
                        .text(piece(failure.message.as_str(), b'\n', 0));
                }
            }
        }
    }

    const fn mark_moved(&mut self, field: usize) {
        if !self.explains_offset(field) {
            self.moved = Some(field);
        }
    }

    const fn explains_offset(&self, field: usize) -> bool {
        matches!(self.moved, Some(moved) if moved <= field)
    }

    const fn is_full(&self) -> bool {
        self.further == MAX_FURTHER_FAILURES
    }
}

impl Subject<'_> {
    const fn check(&self, mut rules: &[Rule]) -> Option<Failure> {
        let mut failures = Failures {
            first: None,
            further: 0,
            moved: None,
            variant: None,
        };
        while let [rule, rest @ ..] = rules {
            self.apply(rule, &mut failures);
            rules = rest;
        }
        failures.first
    }

    const fn apply(&self, rule: &Rule, failures: &mut Failures) {
        let has_failed = failures.first.is_some();
        let failure = match *rule {
            _ if has_failed && failures.is_full() => None,
            Rule::Packed(first, members, notes) => {
                return self.packed(first, members, notes, failures);
            }
            Rule::Member(field, offset, expected, note) => {
                let expected = self.found(field).chosen(expected);
                return self.apply_member(field, offset, expected, Note(note), failures);
            }
            Rule::Overlay(field, shape, expected, note) => {
                self.overlay(field, shape, expected, Note(note))
            }
            Rule::Marker(field, note) => self.marker(field, Note(note)),
            Rule::Integral(field, expected, note) => self.integral(field, expected, Note(note)),
            Rule::FfiSafe(field) => self.ffi_safe(field),
            Rule::Variant(variant, name, found, expected, note) => {
                failures.variant = Some(variant);
                self.variant(variant, name, found, expected, Note(note))
            }
            Rule::Tag(size, note) => self.tag(size, Note(note)),
            Rule::OffsetPin(field, _) if failures.explains_offset(field) => None,
            Rule::OffsetPin(field, pin) => {
                self.pin(Some(field), "offset", self.fields[field].offset, pin)
            }
            // One misplaced field moves everything after it, which the rest would only repeat.
            _ if failures.moved.is_some() => None,
            // A field of another kind may have another alignment.
            Rule::Whole(..) if has_failed => None,
            Rule::Subobject(field, offset, sizes, expected, note) => {
                self.subobject(field, offset, sizes, expected, Note(note))
            }
            Rule::Holds(field, bits, ref place, path, note) => {
                self.holds(field, bits, place, path, Note(note))
            }
            Rule::Extends(field, offset, sizes, element, note) => {
                self.extends(field, offset, sizes, element, Note(note))
            }
            Rule::Tail(field, offset, expected, note) => {
                self.tail(field, offset, expected, Note(note))
            }
            Rule::Filler(field, offset, expected, note) => {
                self.filler(field, offset, expected, Note(note))
            }
            Rule::PartOf(field, range, note) => self.part_of(field, range, Note(note)),
            Rule::Mirrored(range, note) => self.mirrored(range, failures.variant, Note(note)),
            Rule::Unmirrored(range, note) => self.unmirrored(range, Note(note)),
            Rule::Whole(size, align, ref bound, note) => self.whole(size, align, bound, Note(note)),
            Rule::SizePin(pin) => self.pin(None, "size", self.size, pin),
            Rule::AlignPin(pin) => self.pin(None, "alignment", self.align, pin),
            Rule::NoPadding => self.no_padding(),
        };
        let Some(Failure { culprit, .. }) = failure else {
            return;
        };
        if !matches!(
            rule,
            Rule::Overlay(..) | Rule::Integral(..) | Rule::Variant(..)
        ) {
            failures.mark_moved(match culprit {
                0 => self.fields.len(),
                _ => culprit - 1,
            });
        }
        failures.add(failure);
    }

    const fn apply_member(
        &self,
        field: usize,
        offset: u64,
        expected: &Expected,
        note: Note,
        failures: &mut Failures,
    ) {
        if failures.moved.is_some() && self.has_type(field, expected) {
            return;
        }
        let failure = self.member(field, offset, expected, note);
        if failure.is_some() {
            let found = &self.fields[field];
            if found.offset as u64 != offset || found.size as u64 != expected.size() {
                failures.mark_moved(field);
            }
            failures.add(failure);
        }
    }

    /// Starts a message with the name of the field, or else of the type.
    const fn failure(&self, field: Option<usize>) -> Failure {
        let mut failure = Failure {
            culprit: 0,
            message: Message::new(),
        };
        failure.message.text("`").text(self.layout.name);
        if let Some(index) = field {
            failure.culprit = index + 1;
            failure.message.text("::").text(self.fields[index].name());
        }
        failure.message.text("`");
        failure
    }

    /// Ends the first line with the target, and adds the C position and the fix.
    const fn conclude(&self, message: &mut Message, note: Note, fix: &str) {
        message.text(" on ").text(self.target);
        message.text("\ndeclared at ").text(note.position());
        if !fix.is_empty() {
            message.text("; ").text(fix);
        }
    }
}
