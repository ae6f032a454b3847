//! Finds the first byte of a type, at any depth, that belongs to no field.

use crate::layout::{Field, Layout};
use crate::shape::{Density, Element};
use crate::table::Form;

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
    let mut filled_to = tag_size;
    let mut index = 0;
    while index < fields.len() {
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
