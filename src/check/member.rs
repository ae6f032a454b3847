//! The rules for one field.

use super::field_type::explain_unsafe;
use super::kind::Found;
use super::{Expected, Failure, Message, Note, Subject};
use crate::shape::{Kind, ShapeRef};

const LAYOUT_ONLY: &str =
    "if the kind differs on purpose, mark the field `#[c_layout(layout_only)]`";

impl Subject<'_> {
    pub(super) const fn found(&self, index: usize) -> Found {
        Found {
            shape: self.fields[index].shape,
            elsewhere: match self.elements {
                Some(elements) => Some(elements[index]),
                None => None,
            },
        }
    }

    pub(super) const fn has_type(&self, index: usize, expected: &Expected) -> bool {
        self.fields[index].size as u64 == expected.size() && self.found(index).fits(expected)
    }

    pub(super) const fn member(
        &self,
        index: usize,
        offset: u64,
        expected: &Expected,
        note: Note,
    ) -> Option<Failure> {
        let field = &self.fields[index];
        let found = [field.offset as u64, field.size as u64];
        let wanted = [offset, expected.size()];
        if found[0] == wanted[0] && found[1] == wanted[1] {
            return self.kind(index, self.found(index), expected, note);
        }
        let mut failure = self.failure(Some(index));
        let message = &mut failure.message;
        differing(message, ["offset", "size"], found, wanted);
        differing(
            message.text(", but ").text(note.subject()),
            ["offset", "size"],
            wanted,
            found,
        );
        if !self.has_type(index, expected) {
            self.conclude(message, note, note.fix());
        } else {
            self.conclude_misplaced(message, note, found[0], offset);
        }
        if !field.shape.is_ffi_safe() {
            message
                .text("\n")
                .quoted(field.label.type_text())
                .text(" is not FFI-safe");
        }
        Some(failure)
    }

    pub(super) const fn conclude_misplaced(
        &self,
        message: &mut Message,
        note: Note,
        found: u64,
        wanted: u64,
    ) {
        self.conclude(message, note, note.offset_fix());
        if !note.offset_fix().is_empty() {
            return;
        }
        if found < wanted {
            message.text("; C leaves more room before it: add filler, such as `_pad: [u8; ");
            message
                .number(wanted - found)
                .text("]`, or give it a type that is aligned as in C");
        } else {
            message.text("; C leaves less room before it: shrink the field or filler before it, or pack the type as C does");
        }
    }

    const fn kind(
        &self,
        index: usize,
        found: Found,
        expected: &Expected,
        note: Note,
    ) -> Option<Failure> {
        if found.fits(expected) {
            return None;
        }
        let mut failure = self.failure(Some(index));
        let message = &mut failure.message;
        found.describe(message.text(" differs in kind: it is "));
        expected.describe(message.text(", but ").text(note.subject()).text(" is "));
        if self.wraps_itself(found) {
            self.conclude(
                message,
                note,
                "to wrap a mirror of the whole type, use `#[repr(transparent)]`",
            );
            return Some(failure);
        } else if expected.is_namesake_of(found) {
            self.conclude(
                message,
                note,
                "the two types were checked against declarations with different members",
            );
        } else {
            self.conclude(message, note, note.fix());
        }
        message.line(LAYOUT_ONLY);
        Some(failure)
    }

    /// Whether the only field mirrors the very C type that its owner does.
    const fn wraps_itself(&self, found: Found) -> bool {
        self.fields.len() == 1
            && matches!(found.shape.fingerprint, Some(own) if own.hash == self.layout.fingerprint.hash)
    }

    pub(super) const fn overlay(
        &self,
        index: usize,
        shape: ShapeRef,
        expected: &Expected,
        note: Note,
    ) -> Option<Failure> {
        let found = Found {
            shape,
            elsewhere: None,
        };
        let expected = found.chosen(expected);
        if shape.size as u64 == expected.size() {
            return self.kind(index, found, expected, note);
        }
        let mut failure = self.failure(Some(index));
        let message = failure.message.text(" has size ").number(shape.size as u64);
        message
            .text(", but ")
            .text(note.subject())
            .text(" has size ")
            .number(expected.size());
        self.conclude(message, note, note.fix());
        Some(failure)
    }

    pub(super) const fn subobject(
        &self,
        index: usize,
        offset: u64,
        [least, most]: [u64; 2],
        expected: &Expected,
        note: Note,
    ) -> Option<Failure> {
        let field = &self.fields[index];
        let size = field.size as u64;
        let is_placed = field.offset as u64 == offset || size == 0;
        if is_placed && least <= size && size <= most {
            return self.kind(index, self.found(index), expected, note);
        }
        let mut failure = self.failure(Some(index));
        let message = &mut failure.message;
        self.extent(message, index)
            .text(", but ")
            .text(note.subject());
        message
            .text(" has offset ")
            .number(offset)
            .text(" and size ");
        message.number(if size < least { least } else { most });
        if is_placed {
            self.conclude(message, note, if size > most { note.fix() } else { "" });
        } else {
            self.conclude_misplaced(message, note, field.offset as u64, offset);
        }
        Some(failure)
    }

    pub(super) const fn marker(&self, index: usize, note: Note) -> Option<Failure> {
        if self.fields[index].size == 0 {
            return None;
        }
        let mut failure = self.failure(Some(index));
        let message = self
            .extent(&mut failure.message, index)
            .text(", but ")
            .text(note.subject());
        self.conclude(message.text(" has no such member"), note, note.fix());
        Some(failure)
    }

    pub(super) const fn filler(
        &self,
        index: usize,
        offset: u64,
        expected: &Expected,
        note: Note,
    ) -> Option<Failure> {
        let field = &self.fields[index];
        if field.offset as u64 != offset || field.size as u64 != expected.size() {
            return None;
        }
        self.kind(index, self.found(index), expected, note)
    }

    /// Whether the field is empty, and the last that can stand for something.
    const fn is_tail(&self, index: usize) -> bool {
        let mut last = self.fields.len();
        while last > index {
            last -= 1;
            let field = &self.fields[last];
            if !field.shape.innermost().is_marker && !matches!(field.name().as_bytes(), [b'_', ..])
            {
                return last == index && field.size == 0;
            }
        }
        false
    }

    pub(super) const fn tail(
        &self,
        index: usize,
        offset: u64,
        array: &Expected,
        note: Note,
    ) -> Option<Failure> {
        let field = &self.fields[index];
        if !self.is_tail(index) {
            return None;
        }
        if field.offset as u64 == offset {
            return match field.shape.elements {
                Some(_) => self.kind(index, self.found(index), array, note),
                None => None,
            };
        }
        let mut failure = self.failure(Some(index));
        let message = failure
            .message
            .text(" has offset ")
            .number(field.offset as u64);
        message
            .text(", but ")
            .text(note.subject())
            .text(" has offset ")
            .number(offset);
        self.conclude(message, note, note.fix());
        Some(failure)
    }

    pub(super) const fn integral(
        &self,
        index: usize,
        expected: &Expected,
        note: Note,
    ) -> Option<Failure> {
        let shape = self.fields[index].shape;
        match (shape.innermost().kind, expected) {
            (Kind::Float | Kind::Pointer, _) => {}
            (Kind::Enum, _) | (Kind::Signed | Kind::Unsigned, Expected::Enum(..))
                if shape.fingerprint.is_some() && shape.elements.is_none() =>
            {
                return self.kind(index, self.found(index), expected, note);
            }
            _ => return None,
        }
        let mut failure = self.failure(Some(index));
        let message = &mut failure.message;
        self.found(index)
            .describe(message.text(" differs in kind: it is "));
        message
            .text(", but ")
            .text(note.subject())
            .text(" is a bit-field");
        self.conclude(message, note, note.fix());
        message.line(LAYOUT_ONLY);
        Some(failure)
    }

    pub(super) const fn ffi_safe(&self, index: usize) -> Option<Failure> {
        let field = &self.fields[index];
        if field.shape.is_ffi_safe() {
            return None;
        }
        let mut failure = self.failure(Some(index));
        explain_unsafe(&mut failure.message, field.label.type_text());
        Some(failure)
    }

    pub(super) const fn extent<'m>(
        &self,
        message: &'m mut Message,
        index: usize,
    ) -> &'m mut Message {
        let field = &self.fields[index];
        message
            .text(" has offset ")
            .number(field.offset as u64)
            .text(" and size ")
            .number(field.size as u64)
    }
}

/// Writes " has offset 8 and size 4", leaving out a property that `other` agrees on.
pub(super) const fn differing(
    message: &mut Message,
    properties: [&str; 2],
    own: [u64; 2],
    other: [u64; 2],
) {
    let mut joint = " has ";
    let mut index = 0;
    while index < 2 {
        if own[index] != other[index] {
            message
                .text(joint)
                .text(properties[index])
                .text(" ")
                .number(own[index]);
            joint = " and ";
        }
        index += 1;
    }
}
