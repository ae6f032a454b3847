//! `no_padding`: whether every byte of a type, at every depth, belongs to a field.

use super::{Element, Failure, Subject};
use crate::layout::{Field, Layout};
use crate::shape::Density;
use crate::table::Form;

enum Gap {
    /// A range of bytes, and the field that follows it, if any.
    Hole(usize, usize, Option<usize>),
    ShortArm(usize),
    /// Inside this field's type.
    Nested(usize, Density),
}

const fn first_gap(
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

impl Subject<'_> {
    pub(super) const fn no_padding(&self) -> Option<Failure> {
        let Some(gap) = first_gap(
            self.layout.repr.form,
            self.fields,
            self.tag_size,
            self.size,
            self.elements,
        ) else {
            return None;
        };
        let mut failure = self.failure(match gap {
            Gap::Hole(_, _, next) => next,
            Gap::ShortArm(index) | Gap::Nested(index, _) => Some(index),
        });
        let message = &mut failure.message;
        let fix = match gap {
            Gap::Hole(start, end, next) => {
                message.text(if next.is_some() {
                    " follows padding in bytes "
                } else {
                    " has tail padding in bytes "
                });
                message.range(start as u64, end as u64);
                "reorder the fields, or fill those bytes with a field such as `_pad: [u8; "
            }
            Gap::ShortArm(index) => {
                message
                    .text(" has size ")
                    .number(self.fields[index].size as u64);
                message
                    .text(", which leaves padding in a union of size ")
                    .number(self.size as u64);
                "make every arm as large as the union"
            }
            Gap::Nested(index, Density::Unknown) => {
                message
                    .text(" may hide padding in the opaque type ")
                    .quoted(self.fields[index].label.type_text());
                "derive `CLayout` for the types in it, or state its shape with `#[c_layout(as = Type)]`"
            }
            Gap::Nested(index, _) => {
                message
                    .text(" has padding inside its type ")
                    .quoted(self.fields[index].label.type_text());
                "`#[c_layout(no_padding)]` on that type shows where"
            }
        };
        message
            .text(", despite `no_padding`, on ")
            .text(self.target)
            .line(fix);
        if let Gap::Hole(start, end, _) = gap {
            message.number((end - start) as u64).text("]`");
        }
        Some(failure)
    }
}
