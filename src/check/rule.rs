//! What the derive asks of a type. The derive has matched fields to C members; only rustc knows
//! the numbers. A leading `usize` is a field's or variant's index, and a `u64` counts bytes unless
//! it says bits.

use crate::shape::{Fingerprint, Kind, ShapeRef};

pub enum Rule<'a> {
    /// `Member` for a run of fields, in the form of `packed`, with a note for each.
    Packed(usize, &'a [u64], &'static str),
    /// The field mirrors the member at this offset.
    Member(usize, u64, &'a Expected<'a>, &'static str),
    /// The field mirrors a C++ subobject at this offset, whose size lies in this inclusive range.
    Subobject(usize, u64, [u64; 2], &'a Expected<'a>, &'static str),
    /// The field is an array at this offset, of this element, whose size lies in this inclusive range.
    Extends(usize, u64, [u64; 2], &'a Expected<'a>, &'static str),
    /// The field stands for a union's arm without taking space, and the shape is the arm's.
    Overlay(usize, ShapeRef, &'a Expected<'a>, &'static str),
    /// The field holds this range of the type's bits, which is the member with this path.
    Holds(usize, [u128; 2], Place, &'static str, &'static str),
    /// The field lies within this range.
    PartOf(usize, [u64; 2], &'static str),
    /// The field has no C member, so it must have no size.
    Marker(usize, &'static str),
    /// If the field is empty and the last but for markers, it stands for the flexible array at this offset.
    Tail(usize, u64, &'a Expected<'a>, &'static str),
    /// The field is filler, but mirrors its namesake if it has that member's offset and size.
    Filler(usize, u64, &'a Expected<'a>, &'static str),
    /// The field stands for a bit-field of this type, so it is no float, pointer or other enum.
    Integral(usize, &'a Expected<'a>, &'static str),
    FfiSafe(usize),
    /// Fields fill this range.
    Mirrored([u64; 2], &'static str),
    /// No field overlaps this range.
    Unmirrored([u64; 2], &'static str),
    /// The type has this size and alignment.
    Whole(u64, u64, Bound, &'static str),
    /// The variant's name and value, and the enumerator's value. The rules up to the next
    /// `Variant` are about its fields.
    Variant(usize, &'static str, i128, i128, &'static str),
    /// An enum with fields has a tag of this size.
    Tag(u64, &'static str),
    OffsetPin(usize, usize),
    SizePin(usize),
    AlignPin(usize),
    NoPadding,
}

/// A C type, with its size first.
pub enum Expected<'a> {
    Scalar(u64, Kind),
    Enum(u64, Fingerprint),
    /// An integer typedef with the name of an enum, whose values it holds.
    StoredEnum(u64, Kind, Fingerprint),
    Record(u64, Fingerprint),
    /// An array of any dimensions, whose innermost elements are of this type.
    Uniform(u64, &'a Expected<'a>),
    /// With its length and element.
    Array(u64, u64, &'a Expected<'a>),
    /// The first is the type itself; the others may stand for it.
    AnyOf(u64, &'a [Expected<'a>]),
    /// Arms of a union, each with its own size. The field may mirror any; errors name the first.
    OneOf(u64, &'a [Expected<'a>]),
    Anything(u64),
}

impl Expected<'_> {
    pub(crate) const fn size(&self) -> u64 {
        match self {
            Expected::Scalar(size, _)
            | Expected::Enum(size, _)
            | Expected::StoredEnum(size, ..)
            | Expected::Record(size, _)
            | Expected::Uniform(size, _)
            | Expected::OneOf(size, _)
            | Expected::Array(size, ..)
            | Expected::AnyOf(size, _)
            | Expected::Anything(size) => *size,
        }
    }
}

/// Where in a field a member's bits must be, counted from the field's least significant bit.
pub enum Place {
    Anywhere,
    Lowest,
    At(u64, u64),
}

/// How a type's size and alignment may differ from C's.
pub struct Bound {
    pub may_be_less: bool,
    pub size_may_be_more: bool,
    pub align_may_be_more: bool,
}

impl Bound {
    pub const EXACT: Bound = Bound {
        may_be_less: false,
        size_may_be_more: false,
        align_may_be_more: false,
    };
}
