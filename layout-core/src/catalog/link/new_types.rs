//! The catalog's type for one of the parser's, made from the types of its parts.

use super::Linker;
use crate::catalog::{
    CType, CTypeId, Kind, Meaning, Parameter, RefusalId, Signature, SignatureId, Tag, Unsized,
};
use crate::decl::{Call, Length, Part, Ty, Type, TypeId};
use crate::error::{Error, Result};
use crate::units::Bytes;

impl Linker<'_> {
    pub(super) fn new_type(&mut self, id: TypeId) -> CTypeId {
        let node = self.declarations.ty(id);
        let tag = match *node {
            Type::Record(id) => Some(Tag::Record(id)),
            Type::Enum(id) => Some(Tag::Enum(id)),
            _ => None,
        };
        let linked = match (node, self.declarations.part(id)) {
            (Type::Void, _) => Ok(CType::without_size(Unsized::Void)),
            (Type::Aligned { inner, .. }, _) => return self.written(Ty::of(*inner)),
            (Type::Array { length, .. }, Part::Inner(element)) => self.array(element, length),
            (_, Part::Function(result, call)) => self.function(result, call),
            _ => match ((self.measure)(id), tag) {
                (Meaning::Type(measured), _) => return self.with_parts(measured, id),
                (Meaning::Incomplete, Some(tag)) => {
                    Ok(CType::without_size(Unsized::Incomplete(tag)))
                }
                (Meaning::Incomplete, None) => Err(Error::new("the type is incomplete".to_owned())),
                (Meaning::Refused(why), _) => Err(why),
            },
        };
        let ty = linked.unwrap_or_else(|why| self.refused(why, tag));
        let undeclared = &self.declarations.undeclared_types;
        if let Kind::Unsized(Unsized::Refused { why, .. }) = ty.kind
            && let Ok(index) = undeclared.binary_search_by_key(&id.0, |(id, _)| id.0)
        {
            self.catalog
                .undeclared_types
                .push((why, undeclared[index].1.clone()));
        }
        self.catalog.add(ty)
    }

    pub(super) fn refused(&mut self, error: Error, tag: Option<Tag>) -> CType {
        let why = RefusalId(self.catalog.refusals.len() as u32);
        self.catalog.refusals.push(error);
        CType::without_size(Unsized::Refused { why, tag })
    }

    /// A measured type, with its pointee or the name of its scalar.
    fn with_parts(&mut self, measured: CTypeId, id: TypeId) -> CTypeId {
        let mut ty = *self.catalog.ty(measured);
        match (
            self.declarations.ty(id),
            self.declarations.part(id),
            ty.kind,
        ) {
            (node, Part::Inner(inner) | Part::RvalueReferent(inner), Kind::Pointer { .. }) => {
                ty.kind = Kind::Pointer {
                    pointee: self.written(inner),
                    is_reference: matches!(node, Type::Reference),
                };
            }
            (Type::Scalar(scalar), ..) => ty.scalar = Some(*scalar),
            (Type::Atomic(inner), ..) => {
                let inner = self.written(Ty::of(*inner));
                return self.overlay(measured, inner, 0);
            }
            _ => return measured,
        }
        self.catalog.add(ty)
    }

    fn array(&mut self, element: Ty, length: &Length) -> Result<CType> {
        let length = match length {
            Length::Known(length) => *length,
            Length::Flexible => 0,
            Length::Unknown(why) => return Err(why.clone()),
        };
        let element = self.written(element);
        let CType {
            size, align, kind, ..
        } = *self.catalog.ty(element);
        match (kind, size.0.checked_mul(length)) {
            (Kind::Unsized(Unsized::Refused { why, .. }), _) => {
                Err(self.catalog.refusal(why).clone())
            }
            (Kind::Unsized(_), _) | (_, None) => {
                Err(Error::new("the array has no size".to_owned()))
            }
            (_, Some(size)) => Ok(CType::new(
                Bytes(size),
                align,
                Kind::Array { element, length },
            )),
        }
    }

    fn function(&mut self, result: Ty, call: Call) -> Result<CType> {
        let list = self.declarations.parameters(call);
        let mut parameters = Vec::new();
        for parameter in list.parameters.as_ref().map_err(Error::clone)? {
            let declared_length = match self.declarations.ty(parameter.declared.id) {
                Type::Array {
                    length: Length::Known(length),
                    ..
                } => Some(*length),
                _ => None,
            };
            parameters.push(Parameter {
                name: parameter.name.clone(),
                ty: self.written(parameter.received),
                declared_length,
                spelling: parameter.spelling.clone(),
            });
        }
        let result = self.written(result);
        let id = SignatureId(self.catalog.signatures.len() as u32);
        self.catalog.signatures.push(Signature {
            result,
            result_spelling: self.catalog.spelling(result),
            parameters,
            arity: list.arity,
            convention: call.convention,
            is_noreturn: call.is_noreturn,
        });
        Ok(CType::without_size(Unsized::Function(id)))
    }
}
