//! Whether a record travels in the registers that C's does.
//!
//! ABIs choose registers by where a record's floats and integers lie, so the same bytes can be
//! passed differently. Both sides are reduced to maps with one bit for each byte.

use crate::repr::Form;
use crate::shape::{Kind, ShapeRef};

/// No ABI looks further than this into a record to choose its registers.
const MAPPED_BYTES: usize = u128::BITS as usize;

/// The macro's `boundary::passing` fills this in from C's members.
#[derive(Clone, Copy)]
pub struct Passing {
    /// The first bytes of its `float`s, `double`s and other scalars.
    pub floats: u128,
    pub doubles: u128,
    pub integers: u128,
    /// The first bytes of the floats of either size that lie in a union.
    pub floats_in_unions: u128,
    /// All bytes that hold data.
    pub data: u128,
    /// The storage units of C's bit-fields, which Rust may split as it likes.
    pub bit_field_units: u128,
    /// Where its last byte of data ends.
    pub end: u64,
    pub align: u64,
}

#[derive(Clone, Copy)]
pub(super) enum Mismatch {
    /// Both have data at this offset, of different types.
    Class(u64),
    /// Only Rust has data at this offset.
    Filler(u64),
    /// Only C has data at this offset.
    Unmirrored(u64),
    Align,
}

impl Passing {
    pub(super) const fn mismatch(&self, shape: ShapeRef) -> Option<Mismatch> {
        let mut rust = Passing {
            floats: 0,
            doubles: 0,
            integers: 0,
            floats_in_unions: 0,
            data: 0,
            bit_field_units: 0,
            end: data_end(shape) as u64,
            align: shape.align as u64,
        };
        rust.add(shape, 0, false);
        let mut other_class = (rust.floats ^ self.floats)
            | (rust.doubles ^ self.doubles)
            | (rust.floats_in_unions ^ self.floats_in_unions);
        let mut filler = 0;
        if self.floats | self.doubles != 0 {
            other_class |= (rust.integers ^ self.integers) & !self.bit_field_units;
            filler = rust.data & !self.data & !self.bit_field_units;
        }
        let unmirrored = self.data & !rust.data;
        Some(if filler != 0 {
            Mismatch::Filler(filler.trailing_zeros() as u64)
        } else if unmirrored != 0 {
            Mismatch::Unmirrored(unmirrored.trailing_zeros() as u64)
        } else if rust.end < self.end {
            Mismatch::Unmirrored(rust.end)
        } else if other_class != 0 {
            Mismatch::Class(other_class.trailing_zeros() as u64)
        } else if rust.align != self.align {
            Mismatch::Align
        } else {
            return None;
        })
    }

    const fn add(&mut self, shape: ShapeRef, offset: usize, is_in_union: bool) {
        if offset >= MAPPED_BYTES || shape.size == 0 {
            return;
        }
        match (shape.derived, shape.elements) {
            (Some(layout), _) if !matches!(layout.repr.form, Form::Enum(_)) => {
                if layout.tag_size > 0 {
                    self.add_scalar(Kind::Enum, offset, layout.tag_size, is_in_union);
                }
                let is_in_union =
                    is_in_union || matches!(layout.repr.form, Form::Union | Form::Tagged(..));
                let mut fields = layout.fields;
                while let [field, rest @ ..] = fields {
                    self.add(field.shape, offset + field.offset, is_in_union);
                    fields = rest;
                }
            }
            (_, Some((_, element))) => {
                let mut at = offset;
                while at < offset + shape.size && at < MAPPED_BYTES {
                    self.add(element, at, is_in_union);
                    at += element.size;
                }
            }
            _ => self.add_scalar(shape.kind, offset, shape.size, is_in_union),
        }
    }

    const fn add_scalar(&mut self, kind: Kind, offset: usize, size: usize, is_in_union: bool) {
        let first = 1 << offset;
        match (kind, size) {
            (Kind::Float, 4) => self.floats |= first,
            (Kind::Float, _) => self.doubles |= first,
            _ => self.integers |= first,
        }
        if is_in_union && matches!(kind, Kind::Float) {
            self.floats_in_unions |= first;
        }
        self.data |= (u128::MAX >> MAPPED_BYTES.saturating_sub(size)) << offset;
    }
}

/// Where the last field ends.
const fn data_end(shape: ShapeRef) -> usize {
    let mut fields = match shape.derived {
        Some(layout) if layout.tag_size == 0 => layout.fields,
        _ => return shape.size,
    };
    let mut end = 0;
    while let [field, rest @ ..] = fields {
        if field.end() > end {
            end = field.end();
        }
        fields = rest;
    }
    end
}

/// Whether Rust passes it as a record, and not as a scalar. Only `repr(transparent)` shows through.
pub(super) const fn is_aggregate(shape: ShapeRef) -> bool {
    let Some(layout) = shape.derived else {
        return shape.elements.is_some();
    };
    match layout.repr.form {
        Form::Struct | Form::Union | Form::Tagged(..) => true,
        Form::Enum(_) => layout.tag_size < layout.size,
        Form::Transparent => {
            let mut fields = layout.fields;
            while let [field, rest @ ..] = fields {
                if field.size > 0 {
                    return is_aggregate(field.shape);
                }
                fields = rest;
            }
            false
        }
    }
}
