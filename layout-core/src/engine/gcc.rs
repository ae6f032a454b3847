//! GCC's placement of members: System V, and its imitation of Microsoft for MinGW.
//!
//! A member first gets the alignment that it asks for itself (`own_align`). The alignment of a
//! bit-field's type is a separate matter: it says which boundaries the bit-field must not cross,
//! and it is passed on to the record.

use super::TypeLayout;
use super::facts::{AlignedBy, Facts, Mode};
use super::gcc_types::{self, biggest_align, narrow};
use super::placer::{Member, Placer};
use crate::units::{Bits, Bytes};

struct OwnAlign {
    align: Bits,
    is_from_attribute: bool,
    /// A bit-field that has the size and position of an ordinary integer is treated as one.
    is_whole_integer: bool,
}

impl Placer {
    pub fn place_as_gcc(&mut self, member: &Member) -> Bits {
        let free = self.unit.map_or(0, |unit| unit.free.0);
        let position = Bits(self.start().0 - free);
        let own = self.own_align(member, position);
        self.is_user_aligned |= own.is_from_attribute;
        if self.is_ms_struct {
            self.align_ms_struct(member, own.align);
        } else {
            self.align_system_v(member, own.align);
        }
        let size = member.width.unwrap_or(member.ty.layout.size.bits());
        if self.is_union {
            self.occupy(Bits(0), size)
        } else if self.is_ms_struct {
            self.place_in_ms_struct(member, own.align, position)
        } else {
            let offset = self.system_v_offset(member, &own);
            self.occupy(offset, size)
        }
    }

    fn own_align(&self, member: &Member, position: Bits) -> OwnAlign {
        let mut own = OwnAlign {
            align: member.declared_align(),
            is_from_attribute: member.align.is_some(),
            is_whole_integer: false,
        };
        // No packing reaches a zero-width bit-field: see `zero_width_bit_fields_ignore_packing`.
        let is_barrier = member.width == Some(Bits(0)) && !self.is_ms_struct;
        let is_packed = member.is_packed && !is_barrier;
        match member.width {
            Some(Bits(0)) if !self.target.abi.bit_field_types_matter => {
                own.align = own.align.max(Bits::BYTE)
            }
            Some(width) if !is_barrier => {
                if let Some(align) = self.whole_integer_align(width, position, is_packed) {
                    own.align = own.align.max(align);
                    own.is_whole_integer = true;
                }
            }
            _ if is_packed && own.is_from_attribute => {}
            _ if type_align(member) > own.align => {
                own.align = type_align(member);
                own.is_from_attribute = member.ty.aligned_by != AlignedBy::Nothing;
            }
            _ => {}
        }
        if is_packed && member.align.is_none() {
            own.align = own.align.min(Bits::BYTE);
        } else if !own.is_from_attribute && own.align > Bits::BYTE {
            own.align = narrow(&self.target, &member.ty, own.align.floor_bytes()).bits();
        }
        if !is_barrier {
            own.align = self.capped(own.align);
        }
        own
    }

    /// See `a_bit_field_as_wide_as_an_integer_is_aligned_as_one`.
    fn whole_integer_align(&self, width: Bits, position: Bits, is_packed: bool) -> Option<Bits> {
        let align = width.min(biggest_align(&self.target).bits());
        let is_integer = matches!(width.0, 8 | 16 | 32 | 64 | 128);
        (is_integer && position.0.is_multiple_of(align.0) && (align == Bits::BYTE || !is_packed))
            .then_some(align)
    }

    fn align_system_v(&mut self, member: &Member, own_align: Bits) {
        let width = match member.width {
            Some(width) if self.target.abi.bit_field_types_matter => width,
            _ => return self.raise_align(own_align),
        };
        if member.is_named || self.target.abi.unnamed_bit_fields_align {
            let align = member.ty.member_align.bits();
            self.raise_align(own_align.max(match self.pack {
                _ if width.0 == 0 => align,
                // The pragma overrides the attribute here: see `pragma_pack_hides_packed`.
                Some(_) => self.capped(align),
                None if member.is_packed => Bits::BYTE,
                None => align,
            }));
            self.is_user_aligned |= member.ty.aligned_by != AlignedBy::Nothing;
        }
    }

    /// See `gcc_moves_every_bit_field_of_an_over_aligned_type`.
    fn system_v_offset(&mut self, member: &Member, own: &OwnAlign) -> Bits {
        let offset = self.end.align_to(own.align);
        let width = member.width.unwrap_or(Bits(0));
        let may_cross =
            member.is_packed || self.pack.is_some() || !self.target.abi.bit_field_types_matter;
        if width.0 == 0 || own.is_whole_integer || may_cross {
            return offset;
        }
        self.is_user_aligned |= member.ty.aligned_by != AlignedBy::Nothing;
        let align = member.ty.member_align.bits();
        let spanned = (offset.0 % align.0 + width.0).div_ceil(align.0);
        if spanned <= member.ty.layout.size.bits().0 / align.0 {
            return offset;
        }
        round_from(self.base_after(self.end, own.align), offset, align)
    }

    /// See `only_gcc_packs_bit_fields_for_mingw`.
    fn align_ms_struct(&mut self, member: &Member, own_align: Bits) {
        let align = self.capped(type_align(member).max(own_align));
        match member.width {
            Some(Bits(0)) if self.unit.is_none() => {}
            Some(Bits(0)) => self.raise_align(align),
            Some(_) if member.is_packed => {}
            None if member.is_packed => self.raise_align(own_align),
            _ => self.raise_align(align),
        }
    }

    /// `position` is the first unused bit, which may lie inside the open unit.
    fn place_in_ms_struct(&mut self, member: &Member, own_align: Bits, position: Bits) -> Bits {
        let size = member.ty.layout.size.bits();
        if let Some(offset) = self.continue_unit(size, member.width.unwrap_or(Bits(0))) {
            return offset;
        }
        // GCC decides whether to align before it skips the rest of the unit.
        let mut offset = self.end;
        if !position.0.is_multiple_of(own_align.0) {
            offset = offset.align_to(own_align);
        }
        let starts_run = match (member.width, self.unit) {
            (None, _) => true,
            (Some(_), Some(unit)) => unit.size != size,
            (Some(width), None) => width.0 != 0,
        };
        if starts_run {
            let base = match self.unit {
                Some(_) => self.base_after(offset, Bits(1)),
                None => self.base_after(self.end, own_align),
            };
            let align = if member.is_packed {
                Bits::BYTE
            } else {
                type_align(member)
            };
            offset = round_from(base, offset, self.capped(align));
        }
        if let Some(width) = member.width {
            return self.open_unit(offset, size, width);
        }
        self.unit = None;
        self.occupy(offset, size)
    }

    /// GCC holds a position as a coarse base and a remainder, and rounds only the remainder to a
    /// bit-field's type. This is the base once `position` has been aligned to `own_align`. See
    /// `a_bit_field_of_a_hugely_aligned_type_is_aligned_from_a_base`.
    fn base_after(&self, position: Bits, own_align: Bits) -> Bits {
        let declared = self.declared_align.unwrap_or(Bytes(1));
        let step = biggest_align(&self.target).max(declared).bits();
        if own_align >= step {
            position.align_to(own_align)
        } else {
            Bits(position.0 - position.0 % step.0)
        }
    }

    pub fn finish_as_gcc(&self, members: &[Member]) -> Facts {
        let size = self.size_rounded_to(self.align);
        let mut facts = Facts::plain(TypeLayout::new(size, self.align));
        if self.is_user_aligned {
            facts.aligned_by = AlignedBy::Record;
        }
        facts.mode = self.record_mode(members, size);
        facts.is_narrowed = facts.mode == Mode::IntegerOrDouble;
        gcc_types::set_align(&self.target, &mut facts, self.align);
        facts
    }

    /// See `a_small_record_is_narrowed_like_an_integer`.
    fn record_mode(&self, members: &[Member], size: Bytes) -> Mode {
        let mut mode = gcc_types::mode_for_size(size);
        for Member { ty, width, .. } in members {
            if ty.is_flexible_array || ty.mode == Mode::Memory && ty.layout.size.0 != 0 {
                return Mode::Memory;
            }
            if !self.is_union && width.is_none() && ty.layout.size == size {
                mode = ty.mode;
            }
        }
        mode
    }
}

fn type_align(member: &Member) -> Bits {
    member.ty.layout.preferred_align.bits()
}

fn round_from(base: Bits, offset: Bits, align: Bits) -> Bits {
    base + Bits(offset.0 - base.0).align_to(align)
}
