//! What a record needs to know of a member's type. A size and an alignment are not enough.

use super::TypeLayout;
use crate::units::{Bits, Bytes};

#[derive(Clone, Copy)]
pub struct Facts {
    pub layout: TypeLayout,
    /// The alignment of a member of this type, before packing and the member's own attributes.
    pub member_align: Bytes,
    pub aligned_by: AlignedBy,
    /// The widest bit-field that C allows, if the type can be that of one.
    pub bit_field_limit: Option<Bits>,
    pub is_flexible_array: bool,
    /// GCC only.
    pub mode: Mode,
    /// GCC on 32-bit x86: a member gets at most 4 bytes of alignment, unless more was asked for.
    pub is_narrowed: bool,
    /// GCC: for an atomic type, or an array of one, the alignment without `_Atomic`.
    pub non_atomic_align: Option<Bytes>,
    /// Clang with `ms_struct`: the size of the arithmetic type, or of such an array element.
    pub arithmetic_size: Option<Bytes>,
    /// AIX: the alignment that the type has as a first member.
    pub leading_align: Bytes,
    /// Microsoft: the alignment that was asked for, which no packing lowers.
    pub required_align: Bytes,
    /// Microsoft: the part of `required_align` that comes from within a record.
    pub inner_required_align: Bytes,
    /// Microsoft: the alignment was asked for by a GNU attribute, so the compiler is clang-cl.
    pub is_gnu_aligned: bool,
    /// Microsoft: the alignment that the type would have if MSVC's keywords asked for none.
    pub plain_align: Bytes,
}

/// Where an attribute set the type's alignment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AlignedBy {
    Nothing,
    /// Or an enum's own attribute.
    Typedef,
    /// For GCC, an attribute on any member counts too.
    Record,
}

/// The class of the machine mode in which GCC would hold a value of the type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Integers, `double`, and their complex types.
    IntegerOrDouble,
    OtherRegister,
    Memory,
}

impl Facts {
    /// A type with nothing to it but its layout.
    pub fn plain(layout: TypeLayout) -> Facts {
        Facts {
            layout,
            member_align: layout.align,
            aligned_by: AlignedBy::Nothing,
            bit_field_limit: None,
            is_flexible_array: false,
            mode: Mode::Memory,
            is_narrowed: false,
            non_atomic_align: None,
            arithmetic_size: None,
            leading_align: layout.preferred_align,
            required_align: Bytes(1),
            inner_required_align: Bytes(1),
            is_gnu_aligned: false,
            plain_align: layout.align,
        }
    }

    /// Sets the alignment, wherever the type is used.
    pub fn set_align(&mut self, align: Bytes) {
        self.layout = TypeLayout::new(self.layout.size, align);
        self.member_align = align;
        self.leading_align = align;
    }
}
