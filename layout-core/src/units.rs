//! Bits and bytes, kept apart by type.

use std::fmt;

/// A size, offset or alignment in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bytes(pub u64);

/// A size, offset or alignment in bits. Wide enough that any sum of sizes in bytes fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits(pub u128);

impl Bytes {
    pub const fn bits(self) -> Bits {
        Bits(self.0 as u128 * 8)
    }
}

impl Bits {
    pub const BYTE: Bits = Bits(8);

    /// The byte that holds this bit. Saturates, which no offset within a valid type does.
    pub fn floor_bytes(self) -> Bytes {
        Bytes(u64::try_from(self.0 / 8).unwrap_or(u64::MAX))
    }

    /// The fewest bytes that hold this many bits.
    pub fn ceil_bytes(self) -> Bytes {
        Bits(self.0 + 7).floor_bytes()
    }

    /// Rounds up to a multiple of `align`; an alignment of zero asks for nothing.
    pub fn align_to(self, align: Bits) -> Bits {
        Bits(self.0.next_multiple_of(align.0.max(1)))
    }
}

impl std::ops::Add for Bits {
    type Output = Bits;

    fn add(self, other: Bits) -> Bits {
        Bits(self.0 + other.0)
    }
}

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
