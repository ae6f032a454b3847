//! What the Itanium C++ ABI adds to C's rules for fields.

use super::empties::{Extent, Subobject};
use super::{ClassPlacer, Field, unmodelled, with_size};
use crate::decl::{IntRank, Scalar, Sign};
use crate::engine::facts::{AlignedBy, Facts};
use crate::engine::placer::Member;
use crate::engine::types;
use crate::error::Result;
use crate::targets::Os;
use crate::units::Bits;

impl ClassPlacer<'_> {
    /// A `packed` class does not pack a member that is neither plain old data nor packed itself.
    /// GCC then no longer counts the class as packed: see `packed_spares_a_non_pod_member`.
    pub(super) fn unpack_non_pod_fields(&mut self) {
        self.class.itanium.is_packed = self.body.packed;
        if !self.body.packed || self.follows_old_clang() {
            return;
        }
        for index in 0..self.fields.len() {
            if self.resists_packing(&self.fields[index]) {
                self.fields[index].member.is_packed = self.body.fields[index].packed;
                self.class.itanium.is_packed &= !self.is_gcc();
            }
        }
    }

    fn resists_packing(&self, field: &Field) -> bool {
        let Some(class) = field.class else {
            return field.is_reference && self.is_gcc();
        };
        let class = self.class(class);
        !class.properties.is_pod && !class.itanium.is_packed && (self.is_gcc() || !field.is_array)
    }

    /// Returns how far the class must reach to hold each member's tail padding.
    pub(super) fn place_itanium_fields(&mut self) -> Result<Bits> {
        let mut padded_end = Bits(0);
        for index in 0..self.fields.len() {
            let field = self.fields[index];
            let whole = field.member.ty.layout.size.bits();
            let (offset, size) = match field.member.width {
                Some(width) if width > whole => (self.place_wide_bit_field(index, width)?, width),
                Some(width) => (self.placer.place(&field.member), width),
                None if self.takes_no_room(&field) => (self.place_empty_field(&field)?, Bits(0)),
                None => self.place_solid_field(index)?,
            };
            if field.may_overlap && !self.is_gcc() {
                padded_end = padded_end.max(offset + whole);
            }
            // With `ms_struct`, a zero-width bit-field can move Clang's end of the data back.
            if !self.is_gcc() && self.placer.is_ms_struct {
                self.overhang = self.overhang.max(self.placer.end);
            }
            self.add_field(offset, size);
        }
        Ok(padded_end)
    }

    /// Returns the offset, and the size that later fields keep clear of.
    fn place_solid_field(&mut self, index: usize) -> Result<(Bits, Bits)> {
        let field = self.fields[index];
        let size = match field.class {
            Some(class) if field.may_overlap => match self.class(class).itanium.member_size {
                Some(size) => size,
                None => {
                    return Err(unmodelled(format!(
                        "versions of GCC differ on the size of `{}`, which ends in a bit-field",
                        self.body.fields[index].spelling
                    )));
                }
            },
            _ => field.member.ty.layout.size.bits(),
        };
        let member = with_size(&field.member, size);
        let part = self.field_subobjects(&field);
        let offset = self.place_without_conflict(&member, &part)?;
        if field.may_overlap && !self.is_gcc() {
            self.note(&part, offset, Extent::Whole);
        } else {
            self.note(&part, offset, Extent::Start);
        }
        Ok((offset, size))
    }

    fn place_without_conflict(&mut self, member: &Member, part: &[Subobject]) -> Result<Bits> {
        loop {
            let mut trial = self.placer;
            let offset = trial.place(member);
            if !self.conflicts(part, offset)? {
                self.placer = trial;
                return Ok(offset);
            }
            // See `gcc_steps_past_a_conflict_by_the_unpacked_alignment`.
            self.placer.end = if self.is_gcc() {
                self.placer.end + member.ty.layout.preferred_align.bits()
            } else {
                offset + Bits::BYTE
            };
        }
    }

    fn place_empty_field(&mut self, field: &Field) -> Result<Bits> {
        let part = self.field_subobjects(field);
        let (from, step) = if self.is_gcc() {
            self.align_empty_field_as_gcc(&field.member)
        } else {
            self.align_empty_field_as_clang(&field.member)
        };
        let mut offset = Bits(0);
        if self.conflicts(&part, offset)? {
            offset = self.first_free(&part, from, step)?;
        }
        self.note(&part, offset, Extent::Whole);
        self.overhang = self
            .overhang
            .max(offset + field.member.ty.layout.size.bits());
        Ok(offset)
    }

    /// Returns where to start if offset 0 is taken, and the step. GCC does not pack an empty
    /// member, and lets a run of bit-fields go on past it.
    fn align_empty_field_as_gcc(&mut self, member: &Member) -> (Bits, Bits) {
        let natural = member.ty.layout.preferred_align;
        let step = member.align.unwrap_or(natural).max(natural).bits();
        if member.align.is_some() || member.ty.aligned_by != AlignedBy::Nothing {
            self.placer.raise_align(step);
            self.placer.is_user_aligned = true;
        }
        let unused = self.placer.unit.map_or(0, |unit| unit.free.0);
        let position = Bits(self.placer.end.0 - unused).floor_bytes();
        (position.bits().align_to(natural.bits()), step)
    }

    fn align_empty_field_as_clang(&mut self, member: &Member) -> (Bits, Bits) {
        let align = self.placed_align(member);
        self.placer.raise_align(align);
        self.placer.unit = None;
        self.placer.end = self.placer.end.align_to(Bits::BYTE);
        (self.placer.end.align_to(align), align)
    }

    /// A bit-field wider than its type is aligned as the widest integer that fits in it. GCC packs
    /// that integer and Clang does not: see `a_bit_field_can_be_wider_than_its_type`.
    fn place_wide_bit_field(&mut self, index: usize, width: Bits) -> Result<Bits> {
        let member = self.fields[index].member;
        let is_aligned_for_gcc = self.is_gcc() && member.ty.aligned_by != AlignedBy::Nothing;
        if self.placer.is_ms_struct || self.target.os == Os::Aix || is_aligned_for_gcc {
            return Err(unmodelled(format!(
                "the bit-field `{}` is wider than its type, which has no settled layout on {}",
                self.body.fields[index].spelling, self.target.triple
            )));
        }
        let integer = self.widest_integer_within(width)?;
        if !self.is_gcc() {
            let align = integer.member_align.bits();
            self.placer.raise_align(align);
            let offset = self.placer.start().align_to(align);
            return Ok(self.placer.occupy(offset, width));
        }
        self.place_wide_as_gcc(member, integer, width)
    }

    fn place_wide_as_gcc(&mut self, member: Member, integer: Facts, width: Bits) -> Result<Bits> {
        if self.placer.pack.is_some() {
            // As for any bit-field, the pragma hides `packed` from the declared type.
            self.placer
                .raise_align(self.placer.capped(member.ty.member_align.bits()));
        }
        let offset = self.placer.place(&Member {
            ty: integer,
            width: None,
            align: None,
            ..member
        });
        // The rest is an unnamed bit-field, never packed, which on ARM can align the class.
        let taken = if self.placer.is_union {
            0
        } else {
            integer.layout.size.bits().0
        };
        if width.0 > taken {
            self.placer.place(&Member {
                ty: types::scalar(self.target, Scalar::PlainChar)?,
                width: Some(Bits(width.0 - taken)),
                is_named: false,
                is_packed: false,
                align: None,
            });
        }
        Ok(offset)
    }

    fn widest_integer_within(&self, width: Bits) -> Result<Facts> {
        use IntRank::{Char, Int, Int128, Long, LongLong, Short};
        let integer = |rank| types::scalar(self.target, Scalar::Int(rank, Sign::Unsigned));
        for rank in [Int128, LongLong, Long, Int, Short] {
            if let Ok(facts) = integer(rank)
                && facts.layout.size.bits() <= width
                && (rank != Int128 || self.is_gcc())
            {
                return Ok(facts);
            }
        }
        integer(Char)
    }
}
