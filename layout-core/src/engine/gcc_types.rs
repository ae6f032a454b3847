//! How GCC aligns types.
//!
//! GCC keeps one alignment per type, which `__alignof__` shows. Unless an attribute set it, a
//! member can get less (on 32-bit x86), and `_Alignof` can report less again.

use super::TypeLayout;
use super::facts::{AlignedBy, Facts, Mode};
use crate::error::{Error, Result};
use crate::targets::{Arch, Target};
use crate::units::Bytes;

/// The alignment that 32-bit x86 leaves to a member of this type, out of `align`.
pub fn narrow(target: &Target, facts: &Facts, align: Bytes) -> Bytes {
    if facts.is_narrowed && target.arch == Arch::X86 && !target.is_windows() {
        align.min(Bytes(4))
    } else {
        align
    }
}

/// Sets the type's own alignment, and from it the other two.
pub fn set_align(target: &Target, facts: &mut Facts, align: Bytes) {
    facts.set_align(align);
    if facts.aligned_by == AlignedBy::Nothing {
        facts.member_align = narrow(target, facts, align);
        facts.layout.align = facts.member_align;
        facts.layout.alignof_operator = facts.member_align.min(biggest_align(target));
    }
}

pub fn biggest_align(target: &Target) -> Bytes {
    Bytes(target.abi.biggest_align.into())
}

/// The mode of an aggregate whose parts all fit in registers, on 32-bit x86.
pub fn mode_for_size(size: Bytes) -> Mode {
    match size.0 {
        1 | 2 | 4 | 8 => Mode::IntegerOrDouble,
        _ => Mode::Memory,
    }
}

/// `_Atomic` never changes the size. It raises the alignment to that of an integer of that size.
pub fn atomic(target: &Target, value: &Facts) -> Facts {
    let mut facts = *value;
    facts.bit_field_limit = None;
    facts.is_narrowed = false;
    facts.non_atomic_align = Some(value.layout.preferred_align);
    let size = value.layout.size;
    let mut align = value.layout.preferred_align;
    if size.0.is_power_of_two() && size.0 <= 16 {
        align = align.max(size.min(biggest_align(target)));
    }
    set_align(target, &mut facts, align);
    facts
}

/// What an array takes from its element. GCC lays the array out before it applies `_Atomic`: see
/// `gcc_does_not_align_an_array_of_atomics`.
pub fn array_element(target: &Target, element: &Facts) -> Result<Facts> {
    let mut facts = *element;
    if let Some(align) = element.non_atomic_align {
        if element.aligned_by == AlignedBy::Typedef {
            let message = "GCC's alignment for an array of an atomic and aligned typedef depends on its spelling";
            return Err(Error::new(message.to_owned()).with_help("`probe` can ask the compiler"));
        }
        set_align(target, &mut facts, align);
    }
    let TypeLayout { size, align, .. } = facts.layout;
    if size.0 != 0 && size < align {
        return Err(Error::new(format!(
            "GCC has no arrays of an element whose alignment ({align}) exceeds its size ({size})"
        )));
    }
    Ok(facts)
}

pub fn vector(target: &Target, element: &Facts, size: Bytes) -> Facts {
    let mut facts = Facts::plain(TypeLayout::new(size, size));
    if element.bit_field_limit.is_some() {
        // Without vector registers, a small vector of integers is held as one integer.
        facts.mode = mode_for_size(size);
        facts.is_narrowed = facts.mode == Mode::IntegerOrDouble;
    }
    let lowest_bit = size.0 & size.0.wrapping_neg();
    let align = Bytes(lowest_bit.min(target.abi.vector_align.into()));
    set_align(target, &mut facts, align);
    facts
}
