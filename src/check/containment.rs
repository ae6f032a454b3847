//! The rules for a field that holds members, or lies within one.

use super::{Failure, Note, Place, Subject};

impl Subject<'_> {
    pub(super) const fn holds(
        &self,
        index: usize,
        [start, end]: [u128; 2],
        place: &Place,
        note: Note,
    ) -> Option<Failure> {
        let field = &self.fields[index];
        let (field_start, field_end) = (field.offset as u128 * 8, field.end() as u128 * 8);
        if start < field_start || end > field_end {
            let mut failure = self.failure(Some(index));
            let message = self
                .extent(&mut failure.message, index)
                .text(", but ")
                .text(note.subject());
            message
                .text(" lies outside it, in bytes ")
                .range((start / 8) as u64, end.div_ceil(8) as u64);
            self.conclude(
                message,
                note,
                "move or widen the field so that it holds those bytes",
            );
            return Some(failure);
        }
        let lowest = if self.is_big_endian {
            field_end - end
        } else {
            start - field_start
        } as u64;
        let highest = lowest + (end - start) as u64;
        let (said_lowest, said_highest) = match *place {
            Place::Anywhere => return None,
            Place::Lowest => (0, highest - lowest),
            Place::At(lowest, highest) => (lowest, highest),
        };
        if said_lowest == lowest && said_highest == highest {
            return None;
        }
        // For these, the note's fix is the member's path.
        let mut failure = self.failure(Some(index));
        let message = failure
            .message
            .text(" has ")
            .quoted(note.fix())
            .text(" at bits ")
            .range(said_lowest, said_highest);
        message
            .text(", but ")
            .text(note.subject())
            .text(" is at its bits ")
            .range(lowest, highest);
        self.conclude(
            message,
            note,
            "shift it accordingly, and say so with `#[c_layout(covers(",
        );
        message
            .text(note.fix())
            .text(" = ")
            .range(lowest, highest)
            .text("))]`");
        Some(failure)
    }

    pub(super) const fn part_of(
        &self,
        index: usize,
        [start, end]: [u64; 2],
        note: Note,
    ) -> Option<Failure> {
        let field = &self.fields[index];
        if start <= field.offset as u64 && field.end() as u64 <= end {
            return None;
        }
        let mut failure = self.failure(Some(index));
        let message = self
            .extent(&mut failure.message, index)
            .text(", but ")
            .text(note.subject());
        message
            .text(", of which it is a part, has offset ")
            .number(start)
            .text(" and size ")
            .number(end - start);
        self.conclude(message, note, "a part must lie within its member");
        Some(failure)
    }
}
