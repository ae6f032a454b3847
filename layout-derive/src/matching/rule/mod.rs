//! What rustc must confirm. Each variant is the facade's `Rule` of the same name.

mod expected;
mod fingerprint;
mod scalar;

pub use expected::{Expected, ExpectedKind, stored_enum};
pub use fingerprint::Fingerprint;
pub use scalar::Scalar;

use std::ops::{Range, RangeInclusive};

use clayout_core::error::Position;
use clayout_core::units::{Bits, Bytes};

use crate::input::binding::FileLine;

pub enum Rule {
    Member {
        field: usize,
        offset: Bytes,
        expected: Expected,
        note: Note,
    },
    Subobject {
        field: usize,
        offset: Bytes,
        sizes: RangeInclusive<Bytes>,
        expected: Expected,
        note: Note,
    },
    Extends {
        field: usize,
        offset: Bytes,
        least: Bytes,
        /// `None` if the array runs on past the end of C's type.
        most: Option<Bytes>,
        element: Expected,
        note: Note,
    },
    Overlay {
        field: usize,
        expected: Expected,
        note: Note,
    },
    Holds {
        field: usize,
        bits: Range<Bits>,
        place: Place,
        /// The member's path, as `covers` takes it.
        path: String,
        note: Note,
    },
    PartOf {
        field: usize,
        bytes: Range<Bytes>,
        note: Note,
    },
    Marker {
        field: usize,
        note: Note,
    },
    Tail {
        field: usize,
        offset: Bytes,
        expected: Expected,
        note: Note,
    },
    Filler {
        field: usize,
        offset: Bytes,
        expected: Expected,
        note: Note,
    },
    Integral {
        field: usize,
        expected: Expected,
        note: Note,
    },
    Mirrored {
        bytes: Range<Bytes>,
        note: Note,
    },
    Unmirrored {
        bytes: Range<Bytes>,
        note: Note,
    },
    Whole {
        size: Bytes,
        align: Bytes,
        may_be_less: bool,
        size_may_be_more: bool,
        align_may_be_more: bool,
        note: Note,
    },
    Tag {
        size: Bytes,
        note: Note,
    },
    Variant {
        variant: usize,
        enumerator: String,
        value: i128,
        note: Note,
    },
}

impl Rule {
    /// The index of the field that it is about.
    pub fn field_mut(&mut self) -> Option<&mut usize> {
        match self {
            Rule::Member { field, .. }
            | Rule::Subobject { field, .. }
            | Rule::Extends { field, .. }
            | Rule::Overlay { field, .. }
            | Rule::Holds { field, .. }
            | Rule::PartOf { field, .. }
            | Rule::Marker { field, .. }
            | Rule::Tail { field, .. }
            | Rule::Filler { field, .. }
            | Rule::Integral { field, .. } => Some(field),
            Rule::Mirrored { .. }
            | Rule::Unmirrored { .. }
            | Rule::Whole { .. }
            | Rule::Tag { .. }
            | Rule::Variant { .. } => None,
        }
    }

    pub fn note_mut(&mut self) -> &mut Note {
        let (Rule::Member { note, .. }
        | Rule::Subobject { note, .. }
        | Rule::Overlay { note, .. }
        | Rule::Extends { note, .. }
        | Rule::Tag { note, .. }
        | Rule::Holds { note, .. }
        | Rule::PartOf { note, .. }
        | Rule::Marker { note, .. }
        | Rule::Tail { note, .. }
        | Rule::Filler { note, .. }
        | Rule::Integral { note, .. }
        | Rule::Mirrored { note, .. }
        | Rule::Unmirrored { note, .. }
        | Rule::Whole { note, .. }
        | Rule::Variant { note, .. }) = self;
        note
    }
}

/// Where in a field a member's bits must be, counted from the field's least significant bit.
#[derive(Clone)]
pub enum Place {
    Anywhere,
    Lowest,
    At(Range<u64>),
}

/// The pieces of an error message that only the macro knows.
pub struct Note {
    /// Such as "C's `long serial`".
    pub subject: String,
    pub position: Position,
    /// Of the Rust type, if it is in an included file.
    pub bound_at: Option<FileLine>,
    /// What to do about a wrong size or kind.
    pub fix: String,
    /// What to do about a wrong offset.
    pub offset_fix: String,
}

impl Note {
    pub fn new(subject: String, position: &Position) -> Note {
        Note {
            subject,
            position: position.clone(),
            bound_at: None,
            fix: String::new(),
            offset_fix: String::new(),
        }
    }

    pub fn with_fix(self, fix: String) -> Note {
        Note { fix, ..self }
    }
}
