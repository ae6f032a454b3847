//! Every type declared so far, with its layout, and with what the engines have no use for:
//! qualifiers, pointees and parameters.

mod attribute;
mod keys;
mod table;
mod tags;

pub use attribute::{Attribute, Effects, Mark, Marks};
pub use keys::{ParameterTypes, RefQualifier, Structure, TypeKey};
pub use table::Types;
pub use tags::{MethodKey, ScopeId};

pub use crate::decl::{CONST, Ty, VOLATILE};
use crate::decl::{Call, IntRank, Scalar, Sign, TypeId, Via};

/// In GCC's C, marks a type that a typedef qualified. An array of it loses the typedef's alignment:
/// see `qualified_low` in the tests.
pub const QUALIFIED_BY_TYPEDEF: u8 = 4;

#[derive(Clone, Copy)]
pub enum Detail {
    None,
    /// What a pointer or reference refers to, or an array's element.
    Inner(Ty),
    RvalueReference(Ty),
    Function(Ty, Parameters),
    /// Told apart by name from other types of the same layout.
    Named(TypeKey),
}

/// A function's parameters. All but `call` is for C++'s member functions.
#[derive(Clone, Copy, Default)]
pub struct Parameters {
    pub call: Call,
    /// Their types, and the function's qualifiers.
    pub key: Option<TypeKey>,
    pub first: Option<Ty>,
    /// How many have no default argument.
    pub required: usize,
}

pub const RANKS: [IntRank; 6] = [
    IntRank::Char,
    IntRank::Short,
    IntRank::Int,
    IntRank::Long,
    IntRank::LongLong,
    IntRank::Int128,
];

/// The first types of every unit are `void`, `auto`, these, and then the integers by rank.
pub const NON_INTEGERS: [Scalar; 7] = [
    Scalar::Bool,
    Scalar::PlainChar,
    Scalar::Half,
    Scalar::Float,
    Scalar::Double,
    Scalar::LongDouble,
    Scalar::Quad,
];

impl Ty {
    pub const VOID: Ty = Ty::of(TypeId(0));
    pub const AUTO: Ty = Ty::of(TypeId(1));
    pub const INT: Ty = Ty::int(IntRank::Int, Sign::Signed);
    pub const BOOL: Ty = Ty::scalar(Scalar::Bool);

    pub const fn of(id: TypeId) -> Ty {
        Ty {
            id,
            qualifiers: 0,
            via: Via::Nothing,
        }
    }

    pub const fn int(rank: IntRank, sign: Sign) -> Ty {
        Ty::scalar(Scalar::Int(rank, sign))
    }

    pub const fn scalar(scalar: Scalar) -> Ty {
        let index = match scalar {
            Scalar::Bool => 0,
            Scalar::PlainChar => 1,
            Scalar::Half => 2,
            Scalar::Float => 3,
            Scalar::Double => 4,
            Scalar::LongDouble => 5,
            Scalar::Quad => 6,
            Scalar::Int(rank, sign) => NON_INTEGERS.len() as u32 + rank as u32 * 2 + sign as u32,
        };
        Ty::of(TypeId(2 + index))
    }

    pub fn qualified(self, qualifiers: u8) -> Ty {
        Ty {
            qualifiers: self.qualifiers | qualifiers,
            ..self
        }
    }
}
