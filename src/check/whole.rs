//! The rules for a type as a whole, and for its pins.

use super::member::differing;
use super::{Bound, Failure, Message, Note, Subject};

impl Subject<'_> {
    pub(super) const fn whole(
        &self,
        size: u64,
        align: u64,
        bound: &Bound,
        note: Note,
    ) -> Option<Failure> {
        let found = [self.size as u64, self.align as u64];
        let size_fits = found[0] == size
            || if found[0] < size {
                bound.may_be_less
            } else {
                bound.size_may_be_more
            };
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
        if self.tag_size == 0 || !self.fields.is_empty() || self.tag_size == self.size {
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
