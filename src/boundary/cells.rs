//! Whether a value can change behind a shared reference, or in a static that is not `mut`.

use super::rust_type::RustType;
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
        // A name such as `_reserved` is filler, which nobody writes.
        has_other |= !matches!(own, Cells::All)
            && field.size > 0
            && !matches!(field.name().as_bytes(), [b'_', ..]);
        fields = rest;
    }
    match (has_cell, has_other) {
        (false, _) => Cells::None,
        (true, true) => Cells::Some,
        (true, false) => Cells::All,
    }
}
