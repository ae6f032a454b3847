//! What the Itanium C++ ABI needs to know of a class when it becomes a base or a member.

use super::ClassPlacer;
use crate::engine::facts::Facts;
use crate::targets::Arch;
use crate::units::{Bits, Bytes};

#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub is_dynamic: bool,
    /// It holds only a table pointer, so it can be a primary base although it is virtual.
    pub is_nearly_empty: bool,
    /// An empty base or member of it lies elsewhere than at its start.
    has_displaced_empty: bool,
    pub base_align: Bytes,
    /// GCC: an attribute has had a say in `base_align`.
    pub is_base_user_aligned: bool,
    pub is_base_align_in_doubt: bool,
    /// AIX: its alignment as the first base.
    pub leading_base_align: Bytes,
    /// Its size as a `[[no_unique_address]]` member, unless versions of GCC differ on it.
    pub member_size: Option<Bits>,
    pub is_packed: bool,
}

impl ClassPlacer<'_> {
    pub(super) fn finish_non_virtual_part(&mut self) {
        // MinGW's GCC fills up a bit-field's unit only if no field follows, not even an empty one.
        if let (Some(unit), Some(last)) = (self.placer.unit, self.fields.last())
            && last.member.width.is_none()
        {
            self.placer.end.0 -= unit.free.0;
        }
        self.placer.end = self.placer.end.align_to(Bits::BYTE);
        self.class.base_size = self.placer.end.max(self.overhang);
        let has_displaced_base = self.has_displaced_empty_base();
        let is_nearly_empty = if self.is_gcc() {
            !has_displaced_base && self.has_only_empty_fields() && self.has_only_slight_bases()
        } else {
            self.class.base_size == self.target.pointer.size.bits()
        };
        let has_displaced_field = self.has_displaced_empty_field();
        let summary = &mut self.class.itanium;
        summary.is_nearly_empty = summary.is_dynamic && is_nearly_empty;
        summary.has_displaced_empty = has_displaced_base || has_displaced_field;
        summary.base_align = self.placer.align;
        summary.is_base_user_aligned = self.placer.is_user_aligned;
        summary.leading_base_align = self.placer.size_align;
    }

    fn has_displaced_empty_base(&self) -> bool {
        self.class.bases.iter().any(|base| {
            let class = self.class(base.class);
            let is_displaced = base.offset.0 != 0 || class.itanium.has_displaced_empty;
            !base.is_virtual && class.properties.is_empty && is_displaced
        })
    }

    fn has_displaced_empty_field(&self) -> bool {
        for (index, field) in self.fields.iter().enumerate() {
            if let Some(class) = field.class
                && (self.field_offsets[index].0 != 0
                    || self.class(class).itanium.has_displaced_empty)
            {
                return true;
            }
        }
        false
    }

    /// GCC goes by the kinds of the parts, where Clang goes by the size.
    fn has_only_slight_bases(&self) -> bool {
        let mut nearly_empty = 0;
        for base in &self.class.bases {
            let class = self.class(base.class);
            if base.is_virtual || class.properties.is_empty {
                continue;
            }
            if !class.itanium.is_nearly_empty {
                return false;
            }
            nearly_empty += 1;
        }
        nearly_empty <= 1
    }

    /// `padded_end` is the end of the fields with all their tail padding.
    pub(super) fn finish_itanium(&mut self, padded_end: Bits) -> Facts {
        self.class.itanium.member_size = if self.is_gcc() {
            self.size_as_gcc_member()
        } else {
            Some(self.class.base_size.max(self.placer.end))
        };
        self.placer.occupy(Bits(0), self.overhang.max(padded_end));
        if self.class.properties.is_empty {
            self.placer.occupy(Bits(0), Bits::BYTE);
        }
        let facts = self.placer.finish(&self.members());
        let size = facts.layout.size.bits();
        if self.is_gcc() && self.class.base_size == size {
            self.align_base_as_a_whole();
        }
        if self.keeps_tail_padding() && !(self.is_gcc() && self.class.properties.is_empty) {
            self.class.base_size = size;
            self.class.itanium.member_size = Some(size);
        }
        facts
    }

    /// If virtual bases add no size, GCC lets their alignment count for the class as a base too,
    /// unless only they ask for one: see `gcc_can_align_a_base_by_its_virtual_bases`.
    fn align_base_as_a_whole(&mut self) {
        use Arch::{Aarch64, PowerPc, PowerPc64, S390x, X86, X86_64};
        let (summary, placer) = (&mut self.class.itanium, &self.placer);
        // Where access must be aligned, GCC may forget that a small class's alignment was asked for.
        let may_forget = !matches!(
            self.target.arch,
            Aarch64 | PowerPc | PowerPc64 | S390x | X86 | X86_64
        ) && placer.is_user_aligned
            && self.class.base_size <= Bytes(16).bits();
        summary.is_base_align_in_doubt = may_forget && summary.base_align != placer.align;
        if summary.is_base_user_aligned == placer.is_user_aligned {
            summary.base_align = placer.align;
        }
    }

    /// The end of the last base or field, without the rest of a bit-field's unit.
    fn size_as_gcc_member(&self) -> Option<Bits> {
        let mut end = match self.class.vptr {
            Some(_) => self.target.pointer.size.bits(),
            None => Bits(0),
        };
        for base in &self.class.bases {
            let class = self.class(base.class);
            let is_whole = class.properties.is_empty && !base.is_virtual;
            end = end.max(
                base.offset
                    + if is_whole {
                        class.size
                    } else {
                        class.base_size
                    },
            );
        }
        // Version 12 counts a bit-field from the start of its first byte, and later ones do not.
        let mut old_end = end;
        for (index, field) in self.fields.iter().enumerate() {
            let (offset, whole) = (
                self.field_offsets[index],
                field.member.ty.layout.size.bits(),
            );
            let size = if self.takes_no_room(field) {
                whole
            } else {
                self.class.field_sizes[index]
            };
            end = end.max(offset + size.min(whole));
            old_end = old_end.max(offset.floor_bytes().bits() + size);
        }
        let end = end.align_to(Bits::BYTE);
        (end == old_end.align_to(Bits::BYTE)).then_some(end)
    }
}
