//! The rules for an enum's tag and its values.

use super::{Failure, Message, Note, Subject};

impl Subject<'_> {
    pub(super) const fn tag(&self, size: u64, note: Note) -> Option<Failure> {
        if self.tag_size as u64 == size {
            return None;
        }
        let mut failure = self.failure(None);
        let message = failure
            .message
            .text(" has a tag of size ")
            .number(self.tag_size as u64);
        message
            .text(", but ")
            .text(note.subject())
            .text(" has size ")
            .number(size);
        self.conclude(message, note, note.fix());
        Some(failure)
    }

    /// Values are compared as bits: MSVC stores `0x80000000` as a negative `int`.
    pub(super) const fn variant(
        &self,
        index: usize,
        name: &str,
        found: i128,
        expected: i128,
        note: Note,
    ) -> Option<Failure> {
        let unused_bits = 128 - 8 * self.tag_size as u32;
        if found << unused_bits == expected << unused_bits {
            return None;
        }
        let mut message = Message::new();
        message
            .text("`")
            .text(self.layout.name)
            .text("::")
            .text(name)
            .text("` has value ")
            .integer(found);
        message
            .text(", but ")
            .text(note.subject())
            .text(" has value ")
            .integer(expected);
        self.conclude(&mut message, note, "write `");
        message.text(name).text(" = ").integer(expected).text("`");
        Some(Failure {
            culprit: self.fields.len() + index + 1,
            message,
        })
    }
}
