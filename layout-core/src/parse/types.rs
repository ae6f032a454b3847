//! Builds types, and keeps what the engines have no use for: qualifiers, pointees and parameters.

use super::expression::{Operand, Value};
use super::scope::{Entity, ScopeId, Space};
use super::{Parser, memory};
use crate::decl::{Definition, IntRank, Length, RecordId, Scalar, Sign, Type, TypeId};
use crate::engine::TypeLayout;
use crate::error::{Error, Result};
use crate::token::Symbol;

/// A type with its qualifiers.
#[derive(Clone, Copy)]
pub struct Ty {
    pub id: TypeId,
    pub qualifiers: u8,
}

pub const CONST: u8 = 1;
pub const VOLATILE: u8 = 2;
/// In GCC's C, marks a type that a typedef qualified. An array of it loses the typedef's alignment:
/// see `qualified_low` in the tests.
pub const QUALIFIED_BY_TYPEDEF: u8 = 4;

pub struct TypeInfo {
    /// The type without the alignment that typedefs gave it.
    pub plain: TypeId,
    pub detail: Detail,
}

#[derive(Clone, Copy)]
pub enum Detail {
    None,
    /// What a pointer or reference refers to, or an array's element.
    Inner(Ty),
    RvalueReference(Ty),
    Function(Ty, Parameters),
    /// Told apart by name from other types of the same layout. A symbol of `Identities`.
    Named(Symbol),
}

/// A C++ function's parameters. C's are not read.
#[derive(Clone, Copy, Default)]
pub struct Parameters {
    /// Their types, and the function's qualifiers. A symbol of `Identities`.
    pub identity: Option<Symbol>,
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
const NON_INTEGERS: [Scalar; 7] = [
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
        Ty { id, qualifiers: 0 }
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
            id: self.id,
            qualifiers: self.qualifiers | qualifiers,
        }
    }
}

impl Parser<'_> {
    pub(super) fn declare_built_in_names(&mut self) {
        self.add_type(Type::Void, Detail::None);
        self.unknown_type(Error::new(
            "the type that `auto` stands for is not known".into(),
        ));
        for scalar in NON_INTEGERS {
            self.add_type(Type::Scalar(scalar), Detail::None);
        }
        for rank in RANKS {
            for sign in [Sign::Signed, Sign::Unsigned] {
                self.add_type(Type::Scalar(Scalar::Int(rank, sign)), Detail::None);
            }
        }
        self.declare_built_in_types();
        let null = self.pointer_to(Ty::VOID);
        for (name, ty, value) in [
            ("false", Ty::BOOL, 0),
            ("true", Ty::BOOL, 1),
            ("nullptr", null, 0),
            ("__null", null, 0),
        ] {
            let value = Value::Int(value);
            self.predeclare(name, Entity::Value(Operand { ty, value }));
        }
    }

    fn declare_built_in_types(&mut self) {
        let unsigned = |rank| Scalar::Int(rank, Sign::Unsigned);
        let char32 = unsigned(self.rank_with_bits(32).unwrap_or(IntRank::Long));
        let long_double = self.target.scalar(Scalar::LongDouble);
        let is_extended = long_double.is_some_and(|layout| layout.size.0 > 8);
        for (name, scalar, exists) in [
            ("bool", Scalar::Bool, true),
            (
                "__int128_t",
                Scalar::Int(IntRank::Int128, Sign::Signed),
                true,
            ),
            ("__uint128_t", unsigned(IntRank::Int128), true),
            ("_Float16", Scalar::Half, true),
            ("__fp16", Scalar::Half, true),
            ("__bf16", Scalar::Half, true),
            ("_Float32", Scalar::Float, true),
            (
                "_Float64",
                Scalar::Double,
                self.scalar_bits(Scalar::Double) == 64,
            ),
            (
                "_Float32x",
                Scalar::Double,
                self.scalar_bits(Scalar::Double) == 64,
            ),
            ("_Float64x", Scalar::LongDouble, is_extended),
            ("__float80", Scalar::LongDouble, is_extended),
            ("_Float128", Scalar::Quad, true),
            ("__float128", Scalar::Quad, true),
            ("__wchar_t", self.target.wchar_t, self.is_msvc),
        ] {
            if exists {
                self.predeclare(name, Entity::Type(Ty::scalar(scalar)));
            }
        }
        for (name, ty, exists) in [
            ("wchar_t", Type::Scalar(self.target.wchar_t), self.is_cpp),
            (
                "char8_t",
                Type::Scalar(unsigned(IntRank::Char)),
                self.is_cpp,
            ),
            (
                "char16_t",
                Type::Scalar(unsigned(IntRank::Short)),
                self.is_cpp,
            ),
            ("char32_t", Type::Scalar(char32), self.is_cpp),
            ("__builtin_va_list", Type::VaList, true),
            ("__builtin_ms_va_list", Type::Pointer, true),
        ] {
            if exists {
                let detail = Detail::Named(self.identities.intern(name));
                let ty = self.add_type(ty, detail);
                self.predeclare(name, Entity::Type(ty));
            }
        }
    }

    fn predeclare(&mut self, name: &str, entity: Entity) {
        if let Some(symbol) = self.input.symbols.find(name) {
            self.scopes
                .bind(ScopeId::BUILT_IN, Space::Ordinary, symbol, entity);
        }
    }

    pub(super) fn add_type(&mut self, ty: Type, detail: Detail) -> Ty {
        let id = TypeId(self.out.types.len() as u32);
        let plain = match ty {
            Type::Aligned { inner, .. } => self.type_info[inner.0 as usize].plain,
            _ => id,
        };
        self.bytes += memory::TYPE;
        self.out.types.push(ty);
        self.type_info.push(TypeInfo { plain, detail });
        Ty::of(id)
    }

    pub(super) fn unknown_type(&mut self, error: Error) -> Ty {
        self.add_type(Type::Unknown(error), Detail::None)
    }

    pub(super) fn pointer_to(&mut self, pointee: Ty) -> Ty {
        self.add_type(Type::Pointer, Detail::Inner(pointee))
    }

    pub(super) fn array_of(&mut self, element: Ty, length: Length) -> Ty {
        let array = Type::Array {
            element: element.id,
            length,
        };
        self.add_type(array, Detail::Inner(element))
    }

    /// What kind of type this is, whatever its alignment.
    pub(super) fn kind(&self, ty: Ty) -> &Type {
        &self.out.types[self.type_info[ty.id.0 as usize].plain.0 as usize]
    }

    pub(super) fn detail(&self, ty: Ty) -> Detail {
        self.type_info[self.type_info[ty.id.0 as usize].plain.0 as usize].detail
    }

    /// What a pointer or reference refers to, or an array's element.
    pub(super) fn inner(&self, ty: Ty) -> Option<Ty> {
        match self.detail(ty) {
            Detail::Inner(inner) | Detail::RvalueReference(inner) => Some(inner),
            _ => None,
        }
    }

    pub(super) fn without_reference(&self, ty: Ty) -> Ty {
        match (self.kind(ty), self.inner(ty)) {
            (Type::Reference, Some(referent)) => referent,
            _ => ty,
        }
    }

    pub(super) fn as_record(&self, ty: Ty) -> Option<RecordId> {
        match self.kind(ty) {
            Type::Record(id) => Some(*id),
            _ => None,
        }
    }

    pub(super) fn is_flexible_array(&self, ty: Ty) -> bool {
        matches!(
            self.kind(ty),
            Type::Array {
                length: Length::Flexible,
                ..
            }
        )
    }

    /// Describes a type of which there can be no object yet.
    pub(super) fn incompleteness(&self, ty: Ty) -> Option<String> {
        let tag = match self.kind(ty) {
            Type::Void => return Some("the type `void`".into()),
            Type::Function => return Some("a function type".into()),
            Type::Atomic(inner) => return self.incompleteness(Ty::of(*inner)),
            Type::Record(id) => match self.out.record(*id) {
                record if matches!(record.definition, Definition::Incomplete) => &record.tag,
                _ => return None,
            },
            Type::Enum(id) => match self.out.enumeration(*id) {
                enumeration if matches!(enumeration.definition, Definition::Incomplete) => {
                    &enumeration.tag
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(format!(
            "the incomplete type `{}`",
            tag.as_deref().unwrap_or("(unnamed)")
        ))
    }

    /// The layout of a type as it stands now, for `sizeof` and the like at token `user`.
    pub(super) fn layout_of(&mut self, ty: Ty, user: usize) -> Result<TypeLayout> {
        if let Some(incomplete) = self.incompleteness(ty) {
            return Err(self.complaint(user, &format!("is applied to {incomplete}")));
        }
        if let Some(error) = self.unreadable(ty) {
            return Err(error);
        }
        match self.layouts.of_type(&self.out, ty.id) {
            Ok(layout) => Ok(layout),
            Err(error) => Err(error.at(&self.position(user))),
        }
    }

    /// Zero if the target has no such type.
    pub(super) fn scalar_bits(&self, scalar: Scalar) -> u32 {
        match self.target.scalar(scalar) {
            Some(layout) => layout.size.0 as u32 * 8,
            None => 0,
        }
    }

    /// The integer type of this width that GCC would choose.
    pub(super) fn rank_with_bits(&self, bits: u32) -> Option<IntRank> {
        let has_bits = |rank| self.scalar_bits(Scalar::Int(rank, Sign::Signed)) == bits;
        match has_bits(IntRank::Int) {
            true => Some(IntRank::Int),
            false => RANKS.into_iter().find(|&rank| has_bits(rank)),
        }
    }
}
