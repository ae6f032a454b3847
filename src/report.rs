//! What the rustdoc report asks of a field. An enum's tag counts as a field after its last.

use crate::layout::Layout;
use crate::shape::Kind;

pub const fn field_offset(layout: &Layout, field: usize) -> usize {
    if field < layout.fields.len() {
        layout.fields[field].offset
    } else {
        0
    }
}

pub const fn field_size(layout: &Layout, field: usize) -> usize {
    if field < layout.fields.len() {
        layout.fields[field].size
    } else {
        layout.tag_size
    }
}

pub const fn field_align(layout: &Layout, field: usize) -> usize {
    if field < layout.fields.len() {
        layout.fields[field].shape.align
    } else {
        layout.align
    }
}

/// 1 if only the size of the field's type can be compared.
pub const fn field_opaque(layout: &Layout, field: usize) -> usize {
    let field = &layout.fields[field];
    (field.size > 0 && matches!(field.shape.innermost().kind, Kind::Opaque)) as usize
}
