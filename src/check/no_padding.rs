//! `no_padding`: whether every byte of a type, at every depth, belongs to a field.

use super::{Failure, Subject};
use crate::density::{Gap, first_gap};
use crate::shape::Density;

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
