//! The rules for a type as a whole, for its pins, and for an enum's values.

use super::member::differing;
use super::{Bound, Failure, Message, Note, Subject};
use crate::table::Form;

impl Subject<'_> {
    pub(super) const fn whole(
        &self,
        size: u64,
        align: u64,
        bound: &Bound,
        note: Note,
    ) -> Option<Failure> {
        let found = [self.size as u64, self.align as u64];
        let size_fits = found[0] == size || (bound.may_be_less && found[0] < size);
        let align_fits = found[1] == align
            || if found[1] < align {
                bound.may_be_less
            } else {
                bound.align_may_be_more
            };
        if size_fits && align_fits {
            return self.unpadded_tag(note);
        }
        let wanted = [
            if size_fits { found[0] } else { size },
            if align_fits { found[1] } else { align },
        ];
        let mut failure = self.failure(None);
        let message = &mut failure.message;
        differing(message, ["size", "alignment"], found, wanted);
        differing(
            message.text(", but ").text(note.subject()),
            ["size", "alignment"],
            wanted,
            found,
        );
        self.conclude(message, note, note.fix());
        if note.fix().is_empty() {
            advise(message, found, wanted);
        }
        Some(failure)
    }

    /// `repr(u8, align(4))` gives an enum the size of an `int`, but C would read its padding.
    const fn unpadded_tag(&self, note: Note) -> Option<Failure> {
        if self.tag_size == 0 || self.tag_size == self.size {
            return None;
        }
        let mut failure = self.failure(None);
        let message = failure
            .message
            .text(" keeps its value in ")
            .number(self.tag_size as u64);
        message
            .text(" of its ")
            .number(self.size as u64)
            .text(" bytes, but ")
            .text(note.subject())
            .text(" uses all");
        self.conclude(message, note, note.fix());
        Some(failure)
    }

    /// The first field that can reach beyond `offset`. Rules may be as many as fields, so a search
    /// from the start would exhaust const evaluation.
    const fn first_field_past(&self, offset: u64) -> usize {
        let (mut low, mut high) = (0, self.fields.len());
        while low < high && matches!(self.layout.repr.form, Form::Struct) {
            let middle = (low + high) / 2;
            if self.fields[middle].end() as u64 <= offset {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }

    pub(super) const fn mirrored(&self, [start, end]: [u64; 2], note: Note) -> Option<Failure> {
        let (mut filled_to, mut gap_end) = (start, end);
        let mut index = self.first_field_past(start);
        while filled_to < end && index < self.fields.len() {
            let field = &self.fields[index];
            if field.size > 0 && field.offset as u64 > filled_to {
                gap_end = if (field.offset as u64) < end {
                    field.offset as u64
                } else {
                    end
                };
                break;
            }
            if field.size > 0 && field.end() as u64 > filled_to {
                filled_to = field.end() as u64;
            }
            index += 1;
        }
        if filled_to >= end {
            return None;
        }
        let mut failure = self.failure(None);
        let message = failure
            .message
            .text(" has no field for bytes ")
            .range(filled_to, gap_end);
        message
            .text(", but ")
            .text(note.subject())
            .text(" needs bytes ")
            .range(start, end);
        self.conclude(message, note, note.fix());
        Some(failure)
    }

    pub(super) const fn unmirrored(&self, [start, end]: [u64; 2], note: Note) -> Option<Failure> {
        let mut index = self.first_field_past(start);
        while index < self.fields.len() && (self.fields[index].offset as u64) < end {
            if self.fields[index].size > 0 && self.fields[index].end() as u64 > start {
                let mut failure = self.failure(Some(index));
                let message = self
                    .extent(&mut failure.message, index)
                    .text(", which hides ")
                    .text(note.subject());
                message.text(" in bytes ").range(start, end);
                self.conclude(message, note, note.fix());
                return Some(failure);
            }
            index += 1;
        }
        None
    }

    pub(super) const fn pin(
        &self,
        field: Option<usize>,
        property: &str,
        found: usize,
        pin: usize,
    ) -> Option<Failure> {
        if found == pin {
            return None;
        }
        let mut failure = self.failure(field);
        let message = failure
            .message
            .text(" has ")
            .text(property)
            .text(" ")
            .number(found as u64);
        message
            .text(", but is pinned to ")
            .text(property)
            .text(" ")
            .number(pin as u64);
        message
            .text(" on ")
            .text(self.target)
            .line("restore the layout, or change the pin if the layout is meant to change");
        Some(failure)
    }

    /// Values are compared as bits: MSVC stores `0x80000000` as a negative `int`.
    pub(super) const fn variant(
        &self,
        index: usize,
        found: i128,
        expected: i128,
        note: Note,
    ) -> Option<Failure> {
        let unused_bits = 128 - 8 * self.tag_size as u32;
        if found << unused_bits == expected << unused_bits {
            return None;
        }
        // For these, the note's fix is the variant's name.
        let mut message = Message::new();
        message
            .text("`")
            .text(self.layout.name)
            .text("::")
            .text(note.fix())
            .text("` has value ")
            .integer(found);
        message
            .text(", but ")
            .text(note.subject())
            .text(" has value ")
            .integer(expected);
        self.conclude(&mut message, note, "write `");
        message
            .text(note.fix())
            .text(" = ")
            .integer(expected)
            .text("`");
        Some(Failure {
            culprit: index + 1,
            message,
        })
    }
}

const fn advise(message: &mut Message, [size, align]: [u64; 2], [c_size, c_align]: [u64; 2]) {
    if align < c_align {
        message
            .text("; use `#[repr(C, align(")
            .number(c_align)
            .text("))]`");
    } else if align > c_align {
        message
            .text("; lower it with `#[repr(C, packed(")
            .number(c_align)
            .text("))]` or a less aligned field");
        if size == c_size {
            message
                .text("\nif it is more aligned on purpose, say so with `#[c_layout(align = ")
                .number(align)
                .text(")]`");
        }
    } else if size < c_size {
        message
            .text("; C has more room at the end: add filler, such as `_pad: [u8; ")
            .number(c_size - size)
            .text("]`");
    } else {
        message.text("; a field or filler reaches beyond the end of C's type");
    }
}
