//! MSVC's C++ ABI.
//!
//! Bases that have a vfptr come first, then the other non-virtual bases and the fields. Only then
//! are the class's own vbptr and vfptr pushed in, moving what follows by a multiple of the
//! alignment. Virtual bases come last. An empty base has size 0, and no tail padding is reused.

use super::empties::Extent;
use super::{Base, Class, ClassPlacer, Field, unmodelled};
use crate::engine::TypeLayout;
use crate::engine::facts::{AlignedBy, Facts};
use crate::error::Result;
use crate::targets::Arch;
use crate::token::Symbol;
use crate::units::{Bits, Bytes};

#[derive(Clone, Default)]
pub struct Summary {
    /// The virtual functions that it declares and no virtual base has.
    pub introduced: Vec<Symbol>,
    /// It has several bases at some level, or adds a vfptr to a base that has none.
    pub needs_this_adjustment: bool,
    pub has_class_fields: bool,
    /// It starts with a vfptr, whose table a derived class can extend.
    has_leading_vfptr: bool,
    has_vbptr: bool,
    starts_with_nothing: bool,
    ends_with_nothing: bool,
    /// Some attribute within it asks for an alignment, if only of 1.
    asks_for_alignment: bool,
    has_over_aligned_tail: bool,
}

impl ClassPlacer<'_> {
    pub(super) fn lay_out_microsoft(&mut self, direct: &[Base]) -> Result<Facts> {
        self.check_over_aligned_bases()?;
        self.inherit_vtordisps(direct);
        self.find_overrides()?;
        // The class's own alignment counts only once the non-virtual part has its size.
        let placer = &mut self.placer;
        (placer.align, placer.size_align, placer.required_align) = (Bytes(1), Bytes(1), Bytes(1));
        let vbptr_site = self.place_non_virtual_bases();
        for index in 0..self.fields.len() {
            self.place_microsoft_field(index)?;
        }
        self.placer.occupy(Bits(0), self.overhang);
        self.push_in_table_pointers(vbptr_site);
        self.finish_base_part()?;
        self.place_virtual_bases();
        self.class.microsoft.needs_this_adjustment =
            super::member_pointer::needs_this_adjustment(self.defined, self.info, direct);
        Ok(self.finish_microsoft())
    }

    /// Returns the end of the base that was declared last, where a vbptr would go.
    fn place_non_virtual_bases(&mut self) -> Bits {
        let mut previous: Option<&Class> = None;
        for has_vfptr in [true, false] {
            for index in 0..self.class.bases.len() {
                let base = self.class.bases[index];
                let class = self.class(base.class);
                if base.is_virtual || class.microsoft.has_leading_vfptr != has_vfptr {
                    continue;
                }
                if previous.is_none() {
                    self.class.microsoft.starts_with_nothing = class.microsoft.starts_with_nothing;
                    self.class.microsoft.has_leading_vfptr = has_vfptr;
                }
                if self.needs_separation(previous, class) {
                    self.placer.end = self.placer.end + Bits::BYTE;
                }
                self.class.bases[index].offset = self.place_microsoft_base(&base);
                self.class.microsoft.has_vbptr |= class.microsoft.has_vbptr;
                previous = Some(class);
            }
        }
        let mut site = Bits(0);
        for base in &self.class.bases {
            if !base.is_virtual {
                site = base.offset + self.class(base.class).base_size;
            }
        }
        site
    }

    /// Two bases that might put empty classes at one address are kept apart, whatever the types:
    /// see `msvc_pads_between_empty_bases`.
    fn needs_separation(&self, previous: Option<&Class>, next: &Class) -> bool {
        matches!(previous, Some(previous) if previous.microsoft.ends_with_nothing)
            && next.microsoft.starts_with_nothing
            && !self.info.empty_bases
    }

    fn place_microsoft_base(&mut self, base: &Base) -> Bits {
        let class = self.class(base.class);
        let required = base.facts.required_align;
        let natural = self
            .placer
            .msvc_capped(&base.facts, base.facts.layout.align);
        self.placer.raise_align(natural.bits());
        self.placer.required_align = self.placer.required_align.max(required);
        self.take_in(class);
        let vanishes = class.properties.is_empty && class.base_size.0 == 0;
        if vanishes && self.info.empty_bases && !base.is_virtual {
            return Bits(0);
        }
        let offset = self.placer.end.align_to(natural.max(required).bits());
        self.placer.occupy(offset, class.base_size)
    }

    /// Notes the latest base or member that is a class.
    fn take_in(&mut self, part: &Class) {
        let summary = &mut self.class.microsoft;
        summary.ends_with_nothing = part.microsoft.ends_with_nothing;
        summary.asks_for_alignment |= part.microsoft.asks_for_alignment;
    }

    fn place_microsoft_field(&mut self, index: usize) -> Result<()> {
        let field = self.fields[index];
        let member = &field.member;
        let Some(width) = member.width else {
            return self.place_whole_field(&field);
        };

        if width.0 != 0 {
            self.placer.occupy(Bits(0), self.overhang);
        }
        let offset = self.placer.place(member);
        self.add_field(offset, width);
        Ok(())
    }

    fn place_whole_field(&mut self, field: &Field) -> Result<()> {
        let member = &field.member;
        let mut is_empty = false;
        if let Some(class) = field.class {
            let class = self.class(class);
            self.take_in(class);
            self.class.microsoft.has_class_fields |= !field.is_array;
            is_empty =
                field.may_overlap && class.properties.is_empty && class.field_sizes.is_empty();
        }
        self.class.microsoft.asks_for_alignment |=
            member.align.is_some() || member.ty.aligned_by != AlignedBy::Nothing;
        let (part, align) = (self.field_subobjects(field), self.placed_align(member));
        let data_end = self.placer.end;
        let mut offset = self.placer.place(member);
        self.placer.end = data_end;
        if is_empty && (self.class.bases.is_empty() || !self.conflicts(&part, Bits(0))?) {
            offset = Bits(0);
        }
        offset = self.first_free(&part, offset, align)?;
        let size = member.ty.layout.size.bits();
        if field.may_overlap {
            self.note(&part, offset, Extent::Whole);
        } else {
            self.note(&part, offset, Extent::Start);
        }
        self.overhang = self.overhang.max(offset + size);
        if is_empty {
            self.add_field(offset, Bits(0));
        } else {
            self.placer.occupy(offset, size);
            self.add_field(offset, size);
        }
        Ok(())
    }

    fn push_in_table_pointers(&mut self, vbptr_site: Bits) {
        let size = self.target.pointer.size.bits();
        let align = self.packed(self.target.pointer.align).bits();
        if self.has_virtual_bases() && !self.class.microsoft.has_vbptr {
            let offset = vbptr_site.align_to(align);
            self.make_room(vbptr_site, Bits(offset.0 - vbptr_site.0) + size);
            self.class.vbptr = Some(offset);
            self.class.microsoft.has_vbptr = true;
        }
        let summary = &self.class.microsoft;
        if !summary.has_leading_vfptr && !summary.introduced.is_empty() {
            let shift = self.make_room(Bits(0), size);
            if let Some(vbptr) = &mut self.class.vbptr {
                *vbptr = *vbptr + shift;
            }
            self.class.vptr = Some(Bits(0));
            self.class.microsoft.has_leading_vfptr = true;
        }
        if self.class.vptr.is_some() || self.class.vbptr.is_some() {
            self.placer.raise_align(align);
        }
    }

    /// Moves the fields, and the bases from `site` on, by at least `room`. Returns by how much.
    fn make_room(&mut self, site: Bits, room: Bits) -> Bits {
        let shift = room.align_to(self.placer.align.max(self.placer.required_align).bits());
        self.placer.end = self.placer.end + shift;
        for offset in &mut self.field_offsets {
            *offset = *offset + shift;
        }
        for base in &mut self.class.bases {
            if !base.is_virtual && base.offset >= site {
                base.offset = base.offset + shift;
            }
        }
        shift
    }

    fn packed(&self, align: Bytes) -> Bytes {
        self.placer
            .msvc_capped(&Facts::plain(TypeLayout::new(align, align)), align)
    }

    fn finish_base_part(&mut self) -> Result<()> {
        let data_end = self.placer.end;
        self.placer.end = data_end.align_to(self.packed(self.placer.size_align).bits());
        self.class.base_size = self.placer.end;
        let plain_size = data_end.align_to(self.packed(self.plain_align()).bits());
        self.class.microsoft.has_over_aligned_tail = plain_size < self.class.base_size;
        if let Some(declared) = self.body.align {
            self.placer.required_align = self.placer.required_align.max(declared);
            self.class.microsoft.asks_for_alignment = true;
        }
        if self.has_virtual_bases() {
            self.check_over_aligned_tail(&self.class)?;
        }
        Ok(())
    }

    fn check_over_aligned_bases(&self) -> Result<()> {
        for base in &self.class.bases {
            self.check_over_aligned_tail(self.class(base.class))?;
        }
        Ok(())
    }

    /// On 64-bit ARM, MSVC reuses such padding and Clang 19 does not, so nothing can verify it.
    fn check_over_aligned_tail(&self, class: &Class) -> Result<()> {
        if self.target.arch == Arch::Aarch64 && class.microsoft.has_over_aligned_tail {
            return Err(unmodelled(format!(
                "compilers for {} differ on whether the tail padding of an over-aligned base is reused",
                self.target.triple
            )));
        }
        Ok(())
    }

    fn place_virtual_bases(&mut self) {
        for base in &self.class.bases {
            self.placer.required_align = self.placer.required_align.max(base.facts.required_align);
        }
        let gap_align = self
            .packed(Base::VTORDISP_SIZE)
            .max(self.placer.required_align);
        let mut previous = None;
        for index in 0..self.class.bases.len() {
            let base = self.class.bases[index];
            if !base.is_virtual {
                continue;
            }
            let class = self.class(base.class);
            if base.has_vtordisp || self.needs_separation(previous, class) {
                self.placer.end =
                    self.placer.end.align_to(gap_align.bits()) + Base::VTORDISP_SIZE.bits();
                self.placer.raise_align(gap_align.bits());
            }
            self.class.bases[index].offset = self.place_microsoft_base(&base);
            previous = Some(class);
        }
    }

    fn finish_microsoft(&mut self) -> Facts {
        let required_align = self.placer.required_align;
        let align = self.placer.align.max(required_align);
        // See `msvc_x86_does_not_round_the_size_after_virtual_bases`.
        let is_rounded =
            self.target.pointer.size == Bytes(8) || self.class.microsoft.asks_for_alignment;
        let mut size = self.placer.end;
        if is_rounded {
            size = size.align_to(
                self.packed(self.placer.size_align)
                    .max(required_align)
                    .bits(),
            );
        }
        if size.0 == 0 {
            if !(self.info.empty_bases && self.class.properties.is_empty) {
                self.class.microsoft.starts_with_nothing = true;
                self.class.microsoft.ends_with_nothing = true;
            }

            size = if is_rounded { align.bits() } else { Bits::BYTE };
        }
        Facts {
            required_align,
            plain_align: self.plain_align(),
            ..Facts::plain(TypeLayout::new(size.floor_bytes(), align))
        }
    }

    /// The alignment that the class would have if none were asked for.
    fn plain_align(&self) -> Bytes {
        let mut align = Bytes(1);
        if self.class.vptr.is_some() || self.class.vbptr.is_some() {
            align = self.target.pointer.align;
        }
        for base in &self.class.bases {
            align = align.max(base.facts.plain_align);
        }
        for field in &self.fields {
            align = align.max(field.member.ty.plain_align);
        }
        align
    }
}
