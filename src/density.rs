//! Finds the first byte of a type, at any depth, that belongs to no field.

use crate::layout::{Field, Layout};
use crate::repr::Form;
use crate::shape::{Density, Element};

pub(crate) enum Gap {
    /// A range of bytes, and the field that follows it, if any.
    Hole(usize, usize, Option<usize>),
    ShortArm(usize),
    /// Inside this field's type.
    Nested(usize, Density),
}

/// `elsewhere` has the fields' elements, if the layout is that of another target.
pub(crate) const fn first_gap(
    form: Form,
    fields: &[Field],
    tag_size: usize,
    size: usize,
    elsewhere: Option<&[Element]>,
) -> Option<Gap> {
    let Form::Tagged(_, variants) = form else {
        return gap_among(form, fields, [0, fields.len()], [tag_size, size], elsewhere);
    };
    let (mut lengths, mut start) = (variants.lengths, 0);
    while let [length, rest @ ..] = lengths {
        let gap = gap_among(
            form,
            fields,
            [start, start + *length],
            [tag_size, size],
            elsewhere,
        );
        if gap.is_some() {
            return gap;
        }
        (lengths, start) = (rest, start + *length);
    }
    None
}

/// The fields from `index` up to `end` should fill the bytes from `filled_to` up to `size`.
const fn gap_among(
    form: Form,
    fields: &[Field],
    [mut index, end]: [usize; 2],
    [mut filled_to, size]: [usize; 2],
    elsewhere: Option<&[Element]>,
) -> Option<Gap> {
    while index < end {
        let field = &fields[index];
        let inside = match elsewhere {
            Some(elements) => elements[index].density,
            None => field.shape.density,
        };
        if field.size > 0 && !matches!(inside, Density::Dense) {
            return Some(Gap::Nested(index, inside));
        }
        if matches!(form, Form::Union) && field.size < size {
            return Some(Gap::ShortArm(index));
        }
        if field.size > 0 {
            if field.offset > filled_to {
                return Some(Gap::Hole(filled_to, field.offset, Some(index)));
            }
            filled_to = field.end();
        }
        index += 1;
    }
    if filled_to < size {
        Some(Gap::Hole(filled_to, size, None))
    } else {
        None
    }
}

pub(crate) const fn density(layout: &Layout) -> Density {
    match first_gap(
        layout.repr.form,
        layout.fields,
        layout.tag_size,
        layout.size,
        None,
    ) {
        None => Density::Dense,
        Some(Gap::Nested(_, density)) => density,
        Some(Gap::Hole(..) | Gap::ShortArm(_)) => Density::Padded,
    }
}
