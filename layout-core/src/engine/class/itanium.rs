//! The Itanium C++ ABI, which every compiler but MSVC follows.
//!
//! First comes the primary base, whose table pointer the class shares, or else a pointer of its
//! own. Then the other non-virtual bases, the fields, and the virtual bases. An empty base goes to
//! offset 0 if it can.

use super::bases::Claim;
use super::empties::{Extent, Subobject};
use super::{Base, ClassPlacer, unmodelled};
use crate::engine::facts::Facts;
use crate::error::Result;
use crate::targets::Os;
use crate::units::{Bits, Bytes};

impl ClassPlacer<'_> {
    pub(super) fn lay_out_itanium(&mut self, direct: &[Base]) -> Result<Facts> {
        self.class.itanium.is_dynamic =
            self.class.properties.is_polymorphic || self.has_virtual_bases();
        self.unpack_non_pod_fields();
        self.inherit_claims(direct);
        let primary = self.choose_primary_base();
        let guests = self.guests_by_host();
        self.place_table_pointer(primary, &guests)?;
        for index in 0..self.class.bases.len() {
            if !self.class.bases[index].is_virtual && Some(index) != primary {
                self.place_base(index, &guests, true)?;
            }
        }
        let padded_end = self.place_itanium_fields()?;
        self.finish_non_virtual_part();
        for index in 0..self.class.bases.len() {
            let base = &self.class.bases[index];
            if base.is_virtual && base.claim.is_none() {
                self.place_base(index, &guests, false)?;
            }
        }
        Ok(self.finish_itanium(padded_end))
    }

    /// The first dynamic non-virtual base. Failing that, the first nearly empty virtual base that
    /// is no other's primary, or else the first at all: see `a_virtual_base_can_be_primary`.
    fn choose_primary_base(&mut self) -> Option<usize> {
        let (mut unclaimed, mut claimed) = (None, None);
        for (index, base) in self.class.bases.iter().enumerate() {
            let summary = &self.class(base.class).itanium;
            if !base.is_virtual && summary.is_dynamic {
                return Some(index);
            }
            if base.is_virtual && summary.is_nearly_empty {
                match base.claim {
                    None => unclaimed = unclaimed.or(Some(index)),
                    Some(_) => claimed = claimed.or(Some(index)),
                }
            }
        }
        let primary = unclaimed.or(claimed)?;
        self.class.bases[primary].claim = Some(Claim {
            host: None,
            offset: Bits(0),
        });
        Some(primary)
    }

    /// For each base, the indices of the virtual bases that are claimed within it.
    fn guests_by_host(&self) -> Vec<Vec<usize>> {
        let mut guests = vec![Vec::new(); self.class.bases.len()];
        for (index, base) in self.class.bases.iter().enumerate() {
            if let Some(Claim {
                host: Some(host), ..
            }) = base.claim
            {
                guests[host].push(index);
            }
        }
        guests
    }

    fn place_table_pointer(&mut self, primary: Option<usize>, guests: &[Vec<usize>]) -> Result<()> {
        if let Some(primary) = primary {
            if self.class.bases[primary].is_virtual {
                self.class.vptr = Some(Bits(0));
            }
            return self.place_base(primary, guests, true);
        }
        if self.class.itanium.is_dynamic {
            let pointer = self.target.pointer;
            if !self.class.itanium.is_packed {
                self.placer
                    .raise_align(self.placer.capped(pointer.align.bits()));
            }
            self.class.vptr = Some(self.placer.occupy(Bits(0), pointer.size.bits()));
            self.placer.is_leading = false;
        }
        Ok(())
    }

    /// Places a base, with the virtual bases that lie within it.
    fn place_base(&mut self, index: usize, guests: &[Vec<usize>], is_embedded: bool) -> Result<()> {
        let family = self.family(index, guests);
        let mut part = Vec::new();
        for &member in &family {
            let base = &self.class.bases[member];
            self.push_holder(&mut part, Subobject::base(base.class, base.offset));
        }
        let base = self.class.bases[index];
        let offset = if self.class(base.class).properties.is_empty {
            self.place_empty_base(&base, &part)?
        } else {
            self.place_solid_base(&base, &part)?
        };
        for member in family {
            let base = &mut self.class.bases[member];
            (base.offset, base.is_embedded) = (base.offset + offset, is_embedded);
        }
        self.placer.is_user_aligned |= self.class(base.class).itanium.is_base_user_aligned;
        Ok(())
    }

    /// The base at `index`, its guests, theirs and so on. Sets their offsets from its start.
    fn family(&mut self, index: usize, guests: &[Vec<usize>]) -> Vec<usize> {
        let bases = &mut self.class.bases;
        bases[index].offset = Bits(0);
        let mut family = vec![index];
        let mut next = 0;
        while let Some(&host) = family.get(next) {
            for &guest in &guests[host] {
                if let Some(claim) = bases[guest].claim {
                    bases[guest].offset = bases[host].offset + claim.offset;
                    family.push(guest);
                }
            }
            next += 1;
        }
        family
    }

    /// The alignment of a base before `#pragma pack`. Only AIX lets `packed` reach bases.
    fn unpacked(&self, align: Bytes) -> Bits {
        if self.body.packed && self.target.os == Os::Aix {
            Bits::BYTE
        } else {
            align.bits()
        }
    }

    fn place_solid_base(&mut self, base: &Base, part: &[Subobject]) -> Result<Bits> {
        let class = self.class(base.class);
        if class.itanium.is_base_align_in_doubt {
            let name = &self.info.bases[base.declared_by].spelling;
            return Err(unmodelled(format!(
                "GCC's alignment of base `{name}` is not known, since it has an over-aligned virtual base"
            )));
        }
        let natural = self.unpacked(class.itanium.base_align);
        let mut align = self.placer.capped(natural);
        self.placer.raise_align(align);
        if self.target.os == Os::Aix && self.placer.is_leading {
            align = self
                .placer
                .capped(self.unpacked(class.itanium.leading_base_align));
            self.placer.size_align = self.placer.size_align.max(align.floor_bytes());
        }
        self.placer.is_leading = false;
        // See `mingw_skips_the_rest_of_a_unit_again_before_a_virtual_base`.
        if let Some(unit) = self.placer.unit.take()
            && self.is_gcc()
        {
            self.placer.end = self.placer.end + unit.free;
        }
        // See `gcc_steps_past_a_conflict_by_the_unpacked_alignment`.
        let step = if self.is_gcc() { natural } else { align };
        let offset = self.first_free(part, self.placer.end.align_to(align), step)?;
        if self.is_gcc() {
            self.note(&self.as_gcc_notes_it(base), offset, Extent::Start);
        } else {
            self.note(part, offset, Extent::Start);
        }
        Ok(self.placer.occupy(offset, class.base_size))
    }

    /// GCC takes a base to hold the virtual bases that it would hold on its own, even those that
    /// another has claimed: see `a_lost_primary_base_still_repels_in_gcc`.
    fn as_gcc_notes_it(&self, base: &Base) -> Vec<Subobject> {
        let mut part = Vec::new();
        self.push_holder(&mut part, Subobject::base(base.class, Bits(0)));
        for inner in &self.class(base.class).bases {
            if inner.is_virtual && inner.is_embedded {
                self.push_holder(&mut part, Subobject::base(inner.class, inner.offset));
            }
        }
        part
    }

    /// `#pragma pack` does not reach an empty base, except one that Clang has to move.
    fn place_empty_base(&mut self, base: &Base, part: &[Subobject]) -> Result<Bits> {
        let class = self.class(base.class);
        let mut align = self.unpacked(class.itanium.base_align);
        let mut offset = Bits(0);
        if self.conflicts(part, offset)? {
            if !self.is_gcc() {
                align = self.placer.capped(align);
            }
            offset = self.first_free(part, self.placer.end.align_to(align), align)?;
        }
        if !self.is_gcc() || class.itanium.is_base_user_aligned {
            self.placer.raise_align(align);
        }
        self.note(part, offset, Extent::Whole);
        self.overhang = self.overhang.max(offset + class.size);
        Ok(offset)
    }
}
