//! The layouts of a target's built-in types.

use super::{Arch, Compiler, Endian, Os, Target};
use crate::decl::{IntRank, Scalar, Sign};
use crate::field_order::Footprint;
use crate::units::{Bits, Bytes};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypeLayout {
    pub size: Bytes,
    /// The alignment that the ABI requires, which is what C11's `_Alignof` stands for.
    pub align: Bytes,
    /// What `_Alignof` evaluates to. GCC reports no more than `__BIGGEST_ALIGNMENT__` unless an
    /// attribute asked for it, although it places a wide vector by its size.
    pub alignof_operator: Bytes,
    /// GNU `__alignof__`.
    pub preferred_align: Bytes,
}

impl TypeLayout {
    pub fn new(size: Bytes, align: Bytes) -> TypeLayout {
        TypeLayout {
            size,
            align,
            alignof_operator: align,
            preferred_align: align,
        }
    }
}

/// The layout for a size and an alignment from the table.
pub(super) fn pair((size, align): (u8, u8)) -> TypeLayout {
    TypeLayout::new(Bytes(size.into()), Bytes(align.into()))
}

impl Target {
    /// `None` where the target's compiler has no such type.
    pub fn scalar(&self, scalar: Scalar) -> Option<TypeLayout> {
        let abi = self.abi;
        let mut layout = match scalar {
            Scalar::Bool | Scalar::PlainChar => self.integer(1),
            Scalar::Int(IntRank::Int128, _) if !abi.has_int128 => return None,
            Scalar::Int(rank, _) => self.integer(self.int_size(rank)),
            Scalar::Half if !self.has_half() => return None,
            Scalar::Half => self.integer(2),
            Scalar::Float => self.integer(4),
            Scalar::Double => pair((abi.double, abi.double_align)),
            Scalar::LongDouble => pair(abi.long_double),
            Scalar::Quad if !self.has_quad() => return None,
            Scalar::Quad if self.arch == Arch::S390x => self.integer(16),
            Scalar::Quad => pair((16, 16)),
        };
        if self.prefers_natural_alignment(scalar) {
            layout.preferred_align = layout.size;
        }
        Some(layout)
    }

    pub(crate) fn int_size(&self, rank: IntRank) -> u8 {
        match rank {
            IntRank::Char => 1,
            IntRank::Short => 2,
            IntRank::Int => self.abi.int,
            IntRank::Long => self.abi.long,
            IntRank::LongLong => 8,
            IntRank::Int128 => 16,
        }
    }

    fn integer(&self, size: u8) -> TypeLayout {
        pair((size, size.min(self.abi.int_align)))
    }

    /// Whether `__alignof__` gives the type's size even where a member gets less.
    fn prefers_natural_alignment(&self, scalar: Scalar) -> bool {
        match scalar {
            Scalar::Double | Scalar::Int(IntRank::LongLong, _) => match self.compiler {
                Compiler::Gcc => self.arch == Arch::X86,
                Compiler::Clang | Compiler::Msvc => self.arch != Arch::Msp430,
            },
            Scalar::LongDouble => self.os == Os::Aix,
            _ => false,
        }
    }

    fn has_half(&self) -> bool {
        use Arch::{Aarch64, Arm, Riscv64, X86, X86_64};
        self.compiler != Compiler::Gcc
            || matches!(self.arch, Aarch64 | Arm | Riscv64 | X86 | X86_64)
    }

    /// `_Float128` or `__float128`.
    fn has_quad(&self) -> bool {
        let is_long_double = self.abi.long_double_digits == 113;
        self.has_gnu_float128() || self.compiler == Compiler::Gcc && is_long_double
    }

    /// `__float128`.
    pub(super) fn has_gnu_float128(&self) -> bool {
        match self.arch {
            Arch::X86 | Arch::X86_64 => self.platform.x86_has_float128,
            Arch::PowerPc64 => self.endian == Endian::Little,
            Arch::Wasm32 => true,
            _ => false,
        }
    }

    /// `_BitInt(width)`. `None` where the ABI does not say, or the compiler has none so wide.
    pub(crate) fn bit_int(&self, width: Bits) -> Option<TypeLayout> {
        let (max_width, max_align) = match (self.arch, self.compiler) {
            (Arch::X86 | Arch::X86_64, _) => (65_535, 8),
            (Arch::Avr | Arch::Msp430, _) => return None,
            (Arch::Aarch64, Compiler::Gcc) => (65_535, 16),
            (Arch::Aarch64, _) => (128, 16),
            (_, Compiler::Gcc) => (64, 8),
            _ => (128, 8),
        };
        if width.0 == 0 || width.0 > max_width {
            return None;
        }
        let bytes = width.ceil_bytes().0;
        let limit = u64::from(self.abi.int_align.min(max_align));
        let align = bytes.next_power_of_two().min(limit);
        let size = bytes.next_multiple_of(align);
        Some(TypeLayout::new(Bytes(size), Bytes(align)))
    }

    pub(crate) fn va_list(&self) -> TypeLayout {
        pair(self.abi.va_list)
    }

    /// The size and alignment of `max_align_t`, where they are known.
    pub fn max_align_t(&self) -> Option<TypeLayout> {
        if !self.platform.compilers_max_align_t {
            return None;
        }
        let long_double = self.scalar(Scalar::LongDouble)?;
        if self.compiler == Compiler::Msvc || self.os == Os::Apple {
            return Some(long_double);
        }
        // Elsewhere it is a struct, each of whose members has its preferred alignment.
        let long_long = self.scalar(Scalar::Int(IntRank::LongLong, Sign::Signed))?;
        let mut members = vec![long_long, long_double];
        if self.compiler == Compiler::Gcc && self.arch == Arch::X86 && !self.is_windows() {
            members.push(self.scalar(Scalar::Quad)?);
        }
        let mut record = Footprint::EMPTY;
        for member in members {
            record.append(Footprint {
                size: member.size,
                align: member.preferred_align,
            })?;
        }
        Some(TypeLayout::new(record.padded()?.size, record.align))
    }
}
