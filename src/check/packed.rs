//! Members that are scalars, or arrays of scalars, packed into one number each.
//!
//! They are by far the most common. As typed rules they would cost rustc more to check and to
//! evaluate than all the rest of a derive.

use super::{Bound, Expected, Failure, Failures, Note, Rule, Subject, check};
use crate::code::{
    CHAR_BIT, CODE_MASK, KIND_MASK, LENGTH_MASK, LENGTH_SHIFT, OFFSET_SHIFT, SIZE_MASK, SIZE_SHIFT,
};
use crate::label::{after, piece};
use crate::layout::{Field, Layout};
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

/// `check` for a type that has only packed members, and C's size and alignment. The first line of
/// `notes` is the type's.
pub const fn check_packed<const N: usize>(
    layout: Layout,
    size: u64,
    align: u64,
    members: [u64; N],
    notes: &'static str,
) -> Option<Failure> {
    if layout.size as u64 == size
        && layout.align as u64 == align
        && are_twins(layout.fields, &members)
    {
        return None;
    }
    let whole = piece(notes, b'\n', 0);
    let members = Rule::Packed(0, &members, notes.split_at(whole.len() + 1).1);
    check(
        &layout,
        &[members, Rule::Whole(size, align, Bound::EXACT, whole)],
    )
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
        // The notes from member `skipped` on. Each search from the start would exhaust const evaluation.
        let (mut notes, mut skipped) = (notes, 0);
        let mut index = 0;
        while index < members.len() && !failures.is_full() {
            let (field, member) = (first + index, members[index]);
            let size = member >> SIZE_SHIFT & SIZE_MASK;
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
            let expected = match (member >> LENGTH_SHIFT & LENGTH_MASK).checked_sub(1) {
                Some(length) => {
                    array = Expected::Array(size * length, length, &element);
                    &array
                }
                None => &element,
            };
            let is_placed = self.fields[field].offset as u64 == member >> OFFSET_SHIFT
                || failures.moved.is_some();
            if !is_placed || !self.has_type(field, expected) {
                (notes, skipped) = (after(notes, b'\n', index - skipped), index);
                let note = Note(piece(notes, b'\n', 0));
                self.apply_member(field, member >> OFFSET_SHIFT, expected, note, failures);
            }
            index += 1;
        }
    }
}

const fn kind(member: u64) -> Kind {
    match (member & KIND_MASK) as u8 {
        b's' => Kind::Signed,
        b'u' => Kind::Unsigned,
        b'b' => Kind::Bool,
        b'f' => Kind::Float,
        b'p' => Kind::Pointer,
        _ => panic!("clayout and clayout-derive are of different versions"),
    }
}
