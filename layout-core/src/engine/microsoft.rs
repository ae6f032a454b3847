//! MSVC's placement of members.
//!
//! Packing caps a member's natural alignment, but never the alignment that was asked for, on the
//! member or anywhere within its type. Alignment asked for on a bit-field is the exception: it
//! counts as natural, and the record's size is not rounded up to it beyond the packing.

use super::TypeLayout;
use super::facts::Facts;
use super::placer::{Member, Placer};
use crate::targets::Arch;
use crate::units::{Bits, Bytes};

/// The size of a C record that holds nothing.
const EMPTY_SIZE: Bytes = Bytes(4);

/// The packing on 64-bit ARM where no pragma sets one.
const ARM64_PACK: Bytes = Bytes(8);

/// MSVC's keywords can only raise a typedef's alignment. With clang-cl's attribute it can be
/// lowered, except for a member that has just that type.
pub fn align_typedef(facts: &mut Facts, align: Bytes, is_gnu: bool) {
    let size = facts.layout.size;
    if is_gnu {
        facts.layout = TypeLayout::new(size, align);
        facts.required_align = facts.inner_required_align.max(align);
        ask_as_gnu(facts, align);
    } else {
        facts.layout = TypeLayout::new(size, facts.layout.align.max(align));
        facts.required_align = facts.required_align.max(align);
    }
}

/// Notes that a GNU attribute asks for `align`, which MSVC's own limits then do not touch.
pub fn ask_as_gnu(facts: &mut Facts, align: Bytes) {
    facts.is_gnu_aligned = true;
    facts.plain_align = facts.plain_align.max(align);
}

/// A record as the type of a member. With clang-cl's attribute on it, packing lowers none of its
/// alignment: see `gnu_attributes_bring_the_rules_of_clang_cl`.
pub fn record_as_type(mut facts: Facts, is_gnu: bool) -> Facts {
    facts.inner_required_align = facts.required_align;
    if is_gnu {
        facts.required_align = facts.layout.align;
    }
    facts
}

impl Placer {
    pub fn place_as_msvc(&mut self, member: &Member) -> Bits {
        let required = member
            .ty
            .required_align
            .max(member.align.unwrap_or(Bytes(1)));
        let natural = if member.is_packed {
            Bytes(1)
        } else {
            member.ty.member_align
        };
        let align = self.msvc_capped(&member.ty, natural).max(required);
        if let Some(width) = member.width {
            return self.place_msvc_bit_field(member, width, align);
        }
        self.unit = None;
        self.required_align = self.required_align.max(required);
        self.align = self.align.max(align);
        self.size_align = self.size_align.max(align);
        let offset = self.start().align_to(align.bits());
        self.occupy(offset, member.ty.layout.size.bits())
    }

    /// Applies the packing to an alignment that comes from `ty`. A packing greater than a pointer
    /// caps nothing. See `msvc_packing_depends_on_the_processor`.
    pub fn msvc_capped(&self, ty: &Facts, align: Bytes) -> Bytes {
        match self.pack {
            Some(pack) if pack <= self.target.pointer.size => align.min(pack),
            // Only clang-cl has types whose plain alignment is greater, and it has no such default.
            None if self.target.arch == Arch::Aarch64 => align.min(ARM64_PACK.max(ty.plain_align)),
            _ => align,
        }
    }

    fn place_msvc_bit_field(&mut self, member: &Member, width: Bits, align: Bytes) -> Bits {
        let size = member.ty.layout.size.bits();
        if width.0 == 0 && self.unit.is_none() {
            return self.start();
        }
        if let Some(offset) = self.continue_unit(size, width) {
            return offset;
        }
        if self.is_union {
            // Even a zero-width one takes the size of its type, and none adds any alignment:
            // see `bit_fields_do_not_align_a_union_with_msvc`.
            self.occupy(Bits(0), size);
            return self.open_unit(Bits(0), size, width);
        }
        self.align = self.align.max(align);
        let size_align = if member.ty.is_gnu_aligned {
            align
        } else {
            self.msvc_capped(&member.ty, align)
        };
        self.size_align = self.size_align.max(size_align);
        self.open_unit(self.end.align_to(align.bits()), size, width)
    }

    pub fn finish_as_msvc(&self, members: &[Member]) -> Facts {
        let mut plain_align = Bytes(1);
        let mut has_whole_member = false;
        for member in members {
            plain_align = plain_align.max(member.ty.plain_align);
            has_whole_member |= member.width.is_none();
        }
        // See `msvc_gives_an_empty_record_a_size`.
        let size = match self.end {
            Bits(0) if self.is_union && has_whole_member => self.align,
            Bits(0) => EMPTY_SIZE.max(self.required_align),
            _ => self.size_rounded_to(self.size_align),
        };
        Facts {
            required_align: self.required_align,
            plain_align,
            ..Facts::plain(TypeLayout::new(size, self.align))
        }
    }
}
