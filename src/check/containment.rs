//! The rules about ranges: a field that holds members or lies within one, and bytes that fields
//! must fill or leave free.

use super::{Failure, Note, Place, Subject};
use crate::repr::Form;

impl Subject<'_> {
    pub(super) const fn holds(
        &self,
        index: usize,
        [start, end]: [u128; 2],
        place: &Place,
        path: &str,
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
        let mut failure = self.failure(Some(index));
        let message = failure
            .message
            .text(" has ")
            .quoted(path)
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
            .text(path)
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

    pub(super) const fn mirrored(
        &self,
        [start, end]: [u64; 2],
        variant: Option<usize>,
        note: Note,
    ) -> Option<Failure> {
        let (mut filled_to, mut gap_end) = (start, end);
        let [mut index, past_last] = match variant {
            Some(variant) => self.layout.repr.form.fields_of(variant),
            None => [self.first_field_past(start), self.fields.len()],
        };
        while filled_to < end && index < past_last {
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
}
