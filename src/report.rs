//! What the rustdoc report asks of a field. An enum's discriminant counts as its only field.

use crate::layout::Layout;
use crate::shape::Kind;

pub const fn field_offset(layout: &Layout, field: usize) -> usize {
    match layout.fields {
        [] => 0,
        fields => fields[field].offset,
    }
}

pub const fn field_size(layout: &Layout, field: usize) -> usize {
    match layout.fields {
        [] => layout.tag_size,
        fields => fields[field].size,
    }
}

pub const fn field_align(layout: &Layout, field: usize) -> usize {
    match layout.fields {
        [] => layout.align,
        fields => fields[field].shape.align,
    }
}

/// 1 if only the size of the field's type can be compared.
pub const fn field_opaque(layout: &Layout, field: usize) -> usize {
    let field = &layout.fields[field];
    (field.size > 0 && matches!(field.shape.innermost().kind, Kind::Opaque)) as usize
}
