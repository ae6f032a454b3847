//! The rule for an enum's values.

use super::{Failure, Message, Note, Subject};

impl Subject<'_> {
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
            culprit: index + 1,
            message,
        })
    }
}
