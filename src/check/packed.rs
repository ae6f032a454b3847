//! Members that are scalars, or arrays of scalars, packed into one number each.
//!
//! They are by far the most common. As typed rules they would cost rustc more to check and to
//! evaluate than all the rest of a derive.

use super::{Expected, Failures, Note, Subject};
use crate::layout::Field;
use crate::packed::member::{self, CHAR_BIT, CODE_MASK, OFFSET_SHIFT};
use crate::shape::Kind;

/// Whether each field has exactly its member's offset and type. Anything else takes a closer look.
const fn are_twins(mut fields: &[Field], mut members: &[u64]) -> bool {
    while let [member, other_members @ ..] = members
        && let [field, other_fields @ ..] = fields
    {
        if field.offset as u64 != *member >> OFFSET_SHIFT || field.shape.code != *member & CODE_MASK
        {
            return false;
        }
        fields = other_fields;
        members = other_members;
    }
    matches!(members, [])
}

impl Subject<'_> {
    pub(super) const fn packed(
        &self,
        first: usize,
        members: &[u64],
        notes: &'static str,
        failures: &mut Failures,
    ) {
        if self.elements.is_none() && are_twins(self.fields.split_at(first).1, members) {
            return;
        }
        // The note of member `skipped`. Each search from the start would exhaust const evaluation.
        let (mut note, mut skipped) = (Note(notes), 0);
        let mut index = 0;
        while index < members.len() && !failures.is_full() {
            let (field, member) = (first + index, members[index]);
            let size = member::scalar_size(member);
            let choices = [
                Expected::Scalar(size, kind(member)),
                Expected::Scalar(size, Kind::Unsigned),
            ];
            let element = Expected::AnyOf(
                size,
                choices
                    .split_at(if member & CHAR_BIT == 0 { 1 } else { 2 })
                    .0,
            );
            let array;
            let expected = match member::length(member) {
                Some(length) => {
                    array = Expected::Array(size * length, length, &element);
                    &array
                }
                None => &element,
            };
            let is_placed = self.fields[field].offset as u64 == member >> OFFSET_SHIFT
                || failures.moved.is_some();
            if !is_placed || !self.has_type(field, expected) {
                (note, skipped) = (note.later(index - skipped), index);
                self.apply_member(field, member >> OFFSET_SHIFT, expected, note, failures);
            }
            index += 1;
        }
    }
}

const fn kind(member: u64) -> Kind {
    match member::kind(member) {
        member::SIGNED => Kind::Signed,
        member::UNSIGNED => Kind::Unsigned,
        member::BOOL => Kind::Bool,
        member::FLOAT => Kind::Float,
        member::POINTER => Kind::Pointer,
        _ => panic!("clayout and clayout-derive are of different versions"),
    }
}
