//! The public description of a type's layout.

use core::fmt;
use core::iter::FusedIterator;

use crate::packed::Label;
use crate::repr::{Form, Repr};
use crate::shape::{Fingerprint, Shape};

/// The size, alignment, fields and padding of a type, on the target being built.
///
/// `Display` prints them as a table, with advice where another field order would save space.
///
/// ```
/// use clayout::CLayout;
///
/// #[derive(CLayout)]
/// #[repr(C)]
/// struct Sample {
///     channel: u8,
///     value: u32,
/// }
///
/// const _: () = assert!(Sample::LAYOUT.padding() == 3);
/// assert_eq!(Sample::LAYOUT.fields()[1].offset(), 4);
/// println!("{}", Sample::LAYOUT);
/// ```
#[derive(Clone, Copy)]
pub struct Layout {
    pub(crate) name: &'static str,
    /// With a hash of 0 if it was not checked against a C record or enum.
    pub(crate) fingerprint: Fingerprint,
    pub(crate) size: usize,
    pub(crate) align: usize,
    pub(crate) repr: Repr,
    pub(crate) fields: &'static [Field],
    /// The bytes that hold an enum's value; 0 for other types.
    pub(crate) tag_size: usize,
    /// The `Declaration`'s.
    pub(crate) text_hash: u64,
}

impl Layout {
    /// The size in bytes, as `size_of` gives it.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The alignment in bytes, as `align_of` gives it.
    #[must_use]
    pub const fn align(&self) -> usize {
        self.align
    }

    /// The fields in declaration order. An enum has those of all its variants, but not its tag.
    #[must_use]
    pub const fn fields(&self) -> &'static [Field] {
        self.fields
    }

    /// The bytes in all [`holes`](Self::holes). Padding inside a field's own type is not counted.
    #[must_use]
    pub const fn padding(&self) -> usize {
        let mut holes = self.holes();
        let mut total = 0;
        while let Some(hole) = holes.advance() {
            total += hole.size;
        }
        total
    }

    /// The runs of padding in ascending order, the tail included: bytes that belong to no field, or
    /// to one marked `#[c_layout(padding)]`. In an enum, those that no variant uses.
    pub const fn holes(&self) -> Holes {
        Holes {
            fields: self.fields,
            filled_to: self.tag_size,
            are_in_order: !matches!(self.repr.form, Form::Tagged(..)),
            size: self.size,
        }
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout")
            .field("name", &self.name)
            .field("size", &self.size)
            .field("align", &self.align)
            .field("fields", &self.fields)
            .finish()
    }
}

/// One field of a [`Layout`].
#[derive(Clone, Copy)]
pub struct Field {
    pub(crate) label: Label,
    pub(crate) offset: usize,
    pub(crate) size: usize,
    pub(crate) shape: &'static Shape,
}

impl Field {
    /// The name without any `r#`, or the index in a tuple struct. In an enum, the variant's name comes
    /// first, as in `Circle::0`.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.label.name()
    }

    /// The distance in bytes from the start of the type.
    #[must_use]
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The size in bytes.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size
    }

    pub(crate) const fn end(&self) -> usize {
        self.offset + self.size
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field")
            .field("name", &self.name())
            .field("offset", &self.offset)
            .field("size", &self.size)
            .finish()
    }
}

/// A run of padding bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hole {
    offset: usize,
    size: usize,
}

impl Hole {
    /// The distance in bytes from the start of the type.
    #[must_use]
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The size in bytes, never 0.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size
    }
}

/// The iterator that [`Layout::holes`] returns.
#[derive(Clone, Debug)]
#[must_use]
pub struct Holes {
    fields: &'static [Field],
    filled_to: usize,
    are_in_order: bool,
    size: usize,
}

impl Holes {
    const fn advance(&mut self) -> Option<Hole> {
        while !self.are_in_order
            && let Some(field) = self.next_by_offset()
        {
            if let Some(hole) = self.fill(field.offset, field.end()) {
                return Some(hole);
            }
        }
        while self.are_in_order
            && let [field, rest @ ..] = self.fields
        {
            self.fields = rest;
            if field.size > 0
                && !field.label.is_padding()
                && let Some(hole) = self.fill(field.offset, field.end())
            {
                return Some(hole);
            }
        }
        self.fill(self.size, self.size)
    }

    /// Of the fields that reach beyond the bytes that are passed, the one that starts first.
    const fn next_by_offset(&self) -> Option<&'static Field> {
        let (mut fields, mut first): (_, Option<&Field>) = (self.fields, None);
        while let [field, rest @ ..] = fields {
            let is_data = field.size > 0 && !field.label.is_padding();
            if is_data
                && field.end() > self.filled_to
                && !matches!(first, Some(first) if first.offset <= field.offset)
            {
                first = Some(field);
            }
            fields = rest;
        }
        first
    }

    /// Passes over `start..end` and returns the gap before it.
    const fn fill(&mut self, start: usize, end: usize) -> Option<Hole> {
        let offset = self.filled_to;
        if end > offset {
            self.filled_to = end;
        }
        match start.saturating_sub(offset) {
            0 => None,
            size => Some(Hole { offset, size }),
        }
    }
}

impl Iterator for Holes {
    type Item = Hole;

    fn next(&mut self) -> Option<Hole> {
        self.advance()
    }
}

impl FusedIterator for Holes {}
