//! The rule for an array that is longer than C's.

use super::{Expected, Failure, Note, Subject};

impl Subject<'_> {
    pub(super) const fn extends(
        &self,
        index: usize,
        offset: u64,
        [least, most]: [u64; 2],
        element: &Expected,
        note: Note,
    ) -> Option<Failure> {
        let (field, found) = (&self.fields[index], self.found(index));
        let has_element = matches!(found.elements(), Some((_, own)) if own.size() == element.size() && own.fits(element));
        let size = field.size as u64;
        if has_element && field.offset as u64 == offset && least <= size && size <= most {
            return None;
        }
        let mut failure = self.failure(Some(index));
        let message = &mut failure.message;
        if !has_element {
            found.describe(message.text(" differs in kind: it is "));
            element.describe(
                message
                    .text(", but each element of ")
                    .text(note.subject())
                    .text(" is "),
            );
            self.conclude(
                message.text(" of size ").number(element.size()),
                note,
                note.fix(),
            );
            return Some(failure);
        }
        self.extent(message, index)
            .text(", but ")
            .text(note.subject());
        if field.offset as u64 != offset {
            self.conclude_misplaced(
                message.text(" has offset ").number(offset),
                note,
                field.offset as u64,
                offset,
            );
        } else if size < least {
            self.conclude(
                message.text(" has size ").number(least),
                note,
                "`extends` is for a longer array, not a shorter one",
            );
        } else {
            message
                .text(" and the reserved members after it have size ")
                .number(most);
            self.conclude(message, note, "shorten it");
        }
        Some(failure)
    }
}
