//! The state of a record while its members are placed, one after the other.
//!
//! Offsets are 128-bit, and no member is larger than 2^63 bytes, so sums cannot overflow.

use super::facts::Facts;
use crate::decl::{BitFieldStyle, RecordBody, RecordKeyword};
use crate::targets::{Arch, Compiler, Target};
use crate::units::{Bits, Bytes};

#[derive(Clone, Copy)]
pub struct Member {
    pub ty: Facts,
    /// `Some` for a bit-field.
    pub width: Option<Bits>,
    pub is_named: bool,
    /// By its own attribute or the record's.
    pub is_packed: bool,
    /// What its own attributes ask for.
    pub align: Option<Bytes>,
}

/// Microsoft's compiler, and those that imitate it, set aside a whole integer for a run of
/// bit-fields whose types have the same size.
#[derive(Clone, Copy)]
pub struct StorageUnit {
    pub size: Bits,
    pub free: Bits,
}

/// A class engine may set `end` and the alignments, to start after the bases. To try a placement,
/// it can keep a copy.
#[derive(Clone, Copy)]
pub struct Placer {
    pub target: Target,
    pub is_union: bool,
    /// `#pragma pack`.
    pub pack: Option<Bytes>,
    /// What the record's own attributes ask for.
    pub declared_align: Option<Bytes>,
    /// GCC or Clang lays out bit-fields in Microsoft's manner, as it does by default for MinGW.
    pub is_ms_struct: bool,
    /// The first bit after all members so far, and after `unit`.
    pub end: Bits,
    /// Open while the last member is a bit-field of some width.
    pub unit: Option<StorageUnit>,
    pub align: Bytes,
    /// The size is rounded up to this. It is more than `align` after a leading `double` on AIX, and
    /// can be less after an aligned bit-field with MSVC. GCC does not use it.
    pub size_align: Bytes,
    /// Microsoft: see `Facts::required_align`.
    pub required_align: Bytes,
    /// GCC: an attribute on the record or within it has had a say in its alignment.
    pub is_user_aligned: bool,
    /// Clang: the greatest `end` that a zero-width bit-field has moved back from.
    pub former_end: Bits,
    /// AIX: the next member counts as the first.
    pub is_leading: bool,
}

impl Placer {
    pub fn new(target: &Target, keyword: RecordKeyword, body: &RecordBody) -> Placer {
        let align = body.align.unwrap_or(Bytes(1));
        let is_packed_by_msvc = body.packed && target.compiler == Compiler::Msvc;
        Placer {
            target: *target,
            is_union: keyword == RecordKeyword::Union,
            pack: if is_packed_by_msvc {
                Some(Bytes(1))
            } else {
                body.pragma_pack
            },
            declared_align: body.align,
            is_ms_struct: is_ms_struct(target, body.bit_field_style),
            end: Bits(0),
            unit: None,
            align,
            size_align: align,
            required_align: align,
            is_user_aligned: body.align.is_some(),
            former_end: Bits(0),
            is_leading: true,
        }
    }

    /// Returns the member's offset.
    pub fn place(&mut self, member: &Member) -> Bits {
        match self.target.compiler {
            Compiler::Gcc => self.place_as_gcc(member),
            Compiler::Clang => self.place_as_clang(member),
            Compiler::Msvc => self.place_as_msvc(member),
        }
    }

    /// The record that the placed `members` make. A size beyond 64 bits saturates.
    pub fn finish(&self, members: &[Member]) -> Facts {
        match self.target.compiler {
            Compiler::Gcc => self.finish_as_gcc(members),
            Compiler::Clang => self.finish_as_clang(),
            Compiler::Msvc => self.finish_as_msvc(members),
        }
    }

    /// The first bit that the next member could have, outside any unit.
    pub fn start(&self) -> Bits {
        if self.is_union { Bits(0) } else { self.end }
    }

    pub fn occupy(&mut self, offset: Bits, size: Bits) -> Bits {
        self.end = self.end.max(offset + size);
        offset
    }

    /// Places a bit-field in the open unit, if that has the same size and enough room.
    pub fn continue_unit(&mut self, size: Bits, width: Bits) -> Option<Bits> {
        let unit = self.unit.as_mut()?;
        if self.is_union || width.0 == 0 || unit.size != size || unit.free < width {
            return None;
        }
        let offset = Bits(self.end.0 - unit.free.0);
        unit.free.0 -= width.0;
        Some(offset)
    }

    /// Places a bit-field at the start of a new unit. One of zero width opens none.
    pub fn open_unit(&mut self, offset: Bits, size: Bits, width: Bits) -> Bits {
        if width.0 == 0 {
            self.unit = None;
            return self.occupy(offset, width);
        }
        let free = Bits(size.0.saturating_sub(width.0));
        self.unit = Some(StorageUnit { size, free });
        self.occupy(offset, size)
    }

    /// Applies `#pragma pack`.
    pub fn capped(&self, align: Bits) -> Bits {
        match self.pack {
            Some(pack) => align.min(pack.bits()),
            None => align,
        }
    }

    pub fn raise_align(&mut self, align: Bits) {
        self.align = self.align.max(align.floor_bytes());
        self.size_align = self.size_align.max(self.align);
    }

    pub fn size_rounded_to(&self, align: Bytes) -> Bytes {
        self.end
            .max(self.former_end)
            .align_to(align.bits())
            .floor_bytes()
    }
}

impl Member {
    /// What its own attributes ask for, or one bit.
    pub fn declared_align(&self) -> Bits {
        match self.align {
            Some(align) => align.bits(),
            None => Bits(1),
        }
    }
}

fn is_ms_struct(target: &Target, style: Option<BitFieldStyle>) -> bool {
    use Arch::{PowerPc, PowerPc64, X86, X86_64};
    match (target.compiler, style) {
        (Compiler::Gcc, Some(BitFieldStyle::Microsoft)) => {
            matches!(target.arch, PowerPc | PowerPc64 | X86 | X86_64)
        }
        (Compiler::Gcc, Some(BitFieldStyle::Gcc)) => false,
        (_, Some(BitFieldStyle::Microsoft)) => true,
        // Clang ignores `gcc_struct`.
        _ => target.is_windows(),
    }
}
