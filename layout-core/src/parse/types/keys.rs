//! Tells whether two types are the same however they are spelled, for overrides and for typedefs
//! that are declared twice.

use std::collections::HashMap;

use super::Detail;
use super::table::Types;
use crate::decl::{
    BUILT_IN_TYPES, CONST, Convention, Length, RESTRICT, Scalar, Sign, Ty, Type, TypeId, VOLATILE,
};

/// Equal keys mean the same type. Different keys mean different types only if both are exact.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TypeKey {
    /// The same for types of one `Structure`.
    pub index: u32,
    /// An array has those of its elements, and a reference or function has none.
    pub qualifiers: u8,
    /// No part of the type is unknown.
    pub is_exact: bool,
}

/// A type in terms of the keys of its parts.
#[derive(PartialEq, Eq, Hash)]
pub enum Structure {
    /// A scalar, record or enum, of which each has one `TypeId`.
    Unique(u32),
    /// `wchar_t` and the like, which differ from the integer type that holds them.
    BuiltIn(&'static str),
    /// An unknown type with no name, by its `TypeId`.
    Unknown(u32),
    /// An unknown type or parameter list, as it is written.
    Spelled(String),
    Pointer(TypeKey),
    /// A pointer to a function with `noexcept`, whose operand is not kept, or a calling convention.
    MarkedPointer(TypeKey),
    Reference(TypeKey),
    RvalueReference(TypeKey),
    /// The class and the member.
    MemberPointer(TypeKey, TypeKey),
    Array(TypeKey, Option<u64>),
    BitInt(u128, Sign),
    Complex(TypeKey),
    Atomic(TypeKey),
    Vector(TypeKey, u64),
    /// The result and the parameters.
    Function(TypeKey, TypeKey),
    Parameters(ParameterTypes),
    /// Parameters, with the qualifiers that follow them.
    Qualified(TypeKey, u8, RefQualifier),
}

#[derive(Default, PartialEq, Eq, Hash)]
pub struct ParameterTypes {
    pub types: Vec<TypeKey>,
    pub is_variadic: bool,
}

#[derive(PartialEq, Eq, Hash)]
pub enum RefQualifier {
    None,
    Lvalue,
    Rvalue,
}

#[derive(Default)]
pub struct Keys {
    by_structure: HashMap<Structure, TypeKey>,
    /// Filled on demand and in order, so that a type's parts are known before it.
    by_type: Vec<TypeKey>,
}

impl Structure {
    fn is_exact(&self) -> bool {
        match self {
            Self::Unique(_) | Self::BuiltIn(_) | Self::BitInt(..) => true,
            Self::Unknown(_) | Self::Spelled(_) | Self::MarkedPointer(_) => false,
            Self::Pointer(part) | Self::Reference(part) | Self::RvalueReference(part) => {
                part.is_exact
            }
            Self::Array(part, _) | Self::Complex(part) | Self::Atomic(part) => part.is_exact,
            Self::Vector(part, _) | Self::Qualified(part, ..) => part.is_exact,
            Self::MemberPointer(a, b) | Self::Function(a, b) => a.is_exact && b.is_exact,
            Self::Parameters(list) => list.types.iter().all(|key| key.is_exact),
        }
    }
}

impl Types {
    pub fn key_of(&mut self, structure: Structure) -> TypeKey {
        let new = TypeKey {
            index: self.keys.by_structure.len() as u32,
            qualifiers: 0,
            is_exact: structure.is_exact(),
        };
        *self.keys.by_structure.entry(structure).or_insert(new)
    }

    pub fn key(&mut self, ty: Ty) -> TypeKey {
        while self.keys.by_type.len() <= ty.id.0 as usize {
            let key = self.new_key(TypeId(self.keys.by_type.len() as u32));
            self.keys.by_type.push(key);
        }
        let mut key = self.keys.by_type[ty.id.0 as usize];
        if !matches!(self.kind(ty), Type::Reference | Type::Function) {
            key.qualifiers |= ty.qualifiers & (CONST | VOLATILE | RESTRICT);
        }
        key
    }

    /// Leaves the outermost qualifiers aside.
    pub fn is_same(&mut self, a: Ty, b: Ty) -> bool {
        a.id == b.id || self.key(a).index == self.key(b).index
    }

    /// The name of a type that is not made from another, as file scope would write it.
    pub fn own_name(&self, ty: Ty) -> Option<String> {
        if let Detail::Named(key) = self.detail(ty) {
            let is_named = |name: &&'static str| {
                self.keys.by_structure.get(&Structure::BuiltIn(name)) == Some(&key)
            };
            return BUILT_IN_TYPES.into_iter().find(is_named).map(String::from);
        }
        let tag = match *self.kind(ty) {
            Type::Void => return Some("void".into()),
            Type::Scalar(Scalar::Int(rank, sign)) => return Some(rank.spelling(sign)),
            Type::Scalar(scalar) => {
                return Some(
                    match scalar {
                        Scalar::Bool => "bool",
                        Scalar::PlainChar => "char",
                        Scalar::Float => "float",
                        Scalar::Double => "double",
                        Scalar::LongDouble => "long double",
                        _ => return None,
                    }
                    .into(),
                );
            }
            Type::Record(id) => &self.out.record(id).tag,
            Type::Enum(id) => &self.out.enumeration(id).tag,
            _ => return None,
        };
        tag.clone().or_else(|| {
            Some(
                self.out.typedefs[self.tag_info(ty)?.first_typedef?]
                    .name
                    .clone(),
            )
        })
    }

    fn new_key(&mut self, id: TypeId) -> TypeKey {
        let structure = match (self.out.ty(id).clone(), self.detail(Ty::of(id))) {
            // An override may leave the alignment out.
            (Type::Aligned { inner, .. }, _) => return self.key(Ty::of(inner)),
            (_, Detail::Named(key)) => return key,
            (Type::Pointer, Detail::Inner(to)) => match self.detail(to) {
                Detail::Function(_, parameters)
                    if parameters.call.has_exception_specification
                        || parameters.call.convention != Convention::C =>
                {
                    Structure::MarkedPointer(self.key(to))
                }
                _ => Structure::Pointer(self.key(to)),
            },
            (Type::Reference, Detail::Inner(to)) => Structure::Reference(self.key(to)),
            (_, Detail::RvalueReference(to)) => Structure::RvalueReference(self.key(to)),
            (Type::MemberPointer { class, .. }, Detail::Inner(member)) => {
                Structure::MemberPointer(self.key(Ty::of(class)), self.key(member))
            }
            (Type::Array { length, .. }, Detail::Inner(element)) => {
                let element = self.key(element);
                let unqualified = TypeKey {
                    qualifiers: 0,
                    ..element
                };
                let array = self.key_of(match length {
                    Length::Known(length) => Structure::Array(unqualified, Some(length)),
                    Length::Flexible => Structure::Array(unqualified, None),
                    Length::Unknown(_) => Structure::Unknown(id.0),
                });
                return TypeKey {
                    qualifiers: element.qualifiers,
                    ..array
                };
            }
            (_, Detail::Function(result, parameters)) => {
                let result = self.key(result);
                Structure::Function(result, parameters.key.unwrap_or(result))
            }
            (Type::BitInt(bits, sign), _) => Structure::BitInt(bits.0, sign),
            (Type::Complex(part), _) => Structure::Complex(self.key(Ty::of(part))),
            (Type::Atomic(part), _) => Structure::Atomic(self.key(Ty::of(part))),
            (Type::Vector { element, size }, _) => {
                Structure::Vector(self.key(Ty::of(element)), size.0)
            }
            (Type::Unknown(_), _) => Structure::Unknown(id.0),
            (Type::Record(record), _) if self.record_info(record).is_inexact => {
                Structure::Unknown(id.0)
            }
            _ => Structure::Unique(id.0),
        };
        self.key_of(structure)
    }
}
