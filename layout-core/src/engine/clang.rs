//! Clang's placement of members: System V, AIX, and its imitation of Microsoft for MinGW.

use super::TypeLayout;
use super::facts::{AlignedBy, Facts};
use super::placer::{Member, Placer};
use crate::targets::Os;
use crate::units::Bits;

/// AIX keeps no bit-field in anything smaller than an `int`: see
/// `aix_keeps_small_bit_fields_in_an_int`.
const AIX_UNIT: Bits = Bits(32);

impl Placer {
    pub fn place_as_clang(&mut self, member: &Member) -> Bits {
        let offset = match member.width {
            None => self.place_whole_member(member),
            Some(width) if self.is_ms_struct => self.place_ms_bit_field(member, width),
            Some(width) => self.place_bit_field(member, width),
        };
        self.is_leading &= self.is_union;
        offset
    }

    fn place_whole_member(&mut self, member: &Member) -> Bits {
        self.unit = None;
        let mut natural = member.ty.member_align;
        if let Some(size) = member.ty.arithmetic_size
            && self.is_ms_struct
            && !member.ty.is_flexible_array
            && size.0.is_power_of_two()
        {
            natural = natural.max(size);
        }
        let mut align = self.with_attributes(member, natural.bits());
        self.raise_align(align);
        if self.target.os == Os::Aix && self.is_leading {
            // See `aix_rounds_the_size_after_a_leading_double`.
            align = self.with_attributes(member, member.ty.leading_align.max(natural).bits());
            self.size_align = self.size_align.max(align.floor_bytes());
        }
        let offset = self.start().align_to(align);
        self.occupy(offset, member.ty.layout.size.bits())
    }

    /// `packed` drops the natural alignment, `aligned` raises the result, and the pragma caps it.
    fn with_attributes(&self, member: &Member, natural: Bits) -> Bits {
        let natural = if member.is_packed {
            Bits::BYTE
        } else {
            natural
        };
        self.capped(natural.max(member.declared_align()))
    }

    /// The size and alignment of the integer that holds a bit-field.
    fn storage(&self, member: &Member) -> (Bits, Bits) {
        let size = member.ty.layout.size.bits();
        let align = if self.is_ms_struct {
            size
        } else {
            member.ty.member_align.bits()
        };
        if self.target.os != Os::Aix {
            return (size, align);
        }
        let size = size.max(AIX_UNIT);
        (size, align.max(size))
    }

    fn place_bit_field(&mut self, member: &Member, width: Bits) -> Bits {
        let (size, natural) = self.storage(member);
        let declared = member.declared_align();
        let align = match self.pack {
            _ if width.0 == 0 => natural.max(declared),
            // The pragma overrides the attribute here: see `pragma_pack_hides_packed`.
            Some(_) => self.capped(natural.max(declared)),
            None if member.is_packed => declared,
            None => natural.max(declared),
        };
        let mut offset = self.start();
        let would_cross = offset.0 % align.0 + width.0 > size.0;
        if width.0 == 0 || would_cross && self.pack.is_none() {
            offset = offset.align_to(align);
        } else if self.capped(declared) == declared {
            offset = offset.align_to(declared);
        }
        if member.is_named || self.target.abi.unnamed_bit_fields_align {
            self.align_to_bit_field(member, width, align);
        }
        self.occupy(offset, width)
    }

    fn align_to_bit_field(&mut self, member: &Member, width: Bits, align: Bits) {
        if width.0 != 0 || self.target.os != Os::Aix {
            self.raise_align(align);
        } else if !member.is_packed {
            self.raise_align(self.capped(align));
        }
    }

    /// `packed` has no effect here, and in a union no alignment has.
    fn place_ms_bit_field(&mut self, member: &Member, width: Bits) -> Bits {
        let type_size = member.ty.layout.size.bits();
        let (size, mut natural) = self.storage(member);
        if self.is_union {
            return self.occupy(Bits(0), if width.0 == 0 { Bits::BYTE } else { size });
        }
        if width.0 == 0 && self.unit.is_none() && self.target.os != Os::Aix {
            natural = Bits::BYTE;
        }
        let mut align = natural.max(member.declared_align());
        if width.0 != 0 {
            align = self.capped(align);
        }
        self.align_to_bit_field(member, width, align);
        match self.unit {
            Some(unit) if unit.size != type_size => {}
            // It rounds up from the first unused bit: see `clang_can_step_back_into_a_packed_unit`.
            Some(unit) if width.0 == 0 => {
                self.former_end = self.former_end.max(self.end);
                self.end.0 -= unit.free.0;
            }
            _ => {
                if let Some(offset) = self.continue_unit(size, width) {
                    return offset;
                }
            }
        }
        self.open_unit(self.end.align_to(align), size, width)
    }

    pub fn finish_as_clang(&self) -> Facts {
        let size = self.size_rounded_to(self.size_align);
        let mut facts = Facts::plain(TypeLayout::new(size, self.align));
        facts.leading_align = self.size_align;
        if self.declared_align.is_some() {
            facts.aligned_by = AlignedBy::Record;
        } else {
            facts.layout.preferred_align = self.size_align;
        }
        facts
    }
}
