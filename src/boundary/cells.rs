//! Whether a value can change behind a shared reference, or in a static that is not `mut`.

use super::rust_type::RustType;
use crate::packed::same_text;
use crate::shape::ShapeRef;

/// How much of a type is made of atomics and cells.
#[derive(Clone, Copy)]
pub(super) enum Cells {
    None,
    Some,
    All,
}

impl RustType {
    pub(super) const fn cells(&self) -> Cells {
        match *self {
            RustType::Cell(_) => Cells::All,
            RustType::Leaf(shape, _) => cells(shape),
            RustType::Array(_, inner) | RustType::Wrapped(inner, _) => inner.cells(),
            _ => Cells::None,
        }
    }
}

const fn cells(shape: ShapeRef) -> Cells {
    let mut fields = match (shape.derived, shape.elements) {
        _ if shape.is_cell => return Cells::All,
        (Some(layout), _) => layout.fields,
        (None, Some((_, element))) => return cells(element),
        (None, None) => return Cells::None,
    };
    let (mut has_cell, mut has_other) = (false, false);
    while let [field, rest @ ..] = fields {
        let own = cells(field.shape);
        has_cell |= !matches!(own, Cells::None);
        has_other |= !matches!(own, Cells::All) && field.size > 0 && !is_filler(field.name());
        fields = rest;
    }
    match (has_cell, has_other) {
        (false, _) => Cells::None,
        (true, true) => Cells::Some,
        (true, false) => Cells::All,
    }
}

/// Nobody writes to such a field, so it need not be a cell.
const fn is_filler(name: &str) -> bool {
    match name.split_at_checked("reserved".len()) {
        Some((start, _)) if same_text(start, "reserved") => true,
        _ => matches!(name.as_bytes(), [b'_', ..]),
    }
}
