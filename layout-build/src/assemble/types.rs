//! The answer about one type, as a type of the catalog.

use clayout_core::catalog::{CType, CTypeId, Kind, Meaning, RefusalId, Unsized};
use clayout_core::decl::{Length, Sign, Type, TypeId};
use clayout_core::error::Error;
use clayout_core::units::Bytes;

use super::{Assembler, POINTER, refusal};
use crate::queries::{QueryId, code};
use crate::survey::bare;

impl Assembler<'_> {
    /// By `TypeId`: what `catalog::link` builds the other types from.
    pub(super) fn meaning_of_every_type(&mut self) -> Vec<Meaning> {
        let (size, align) = self.answers.pointer;
        let pointer = self.add_type(size, align, POINTER);
        let unmeasured = Error::new("a probe does not measure this kind of type here".to_owned());
        let mut meanings = Vec::with_capacity(self.declarations.types.len());
        for (index, ty) in self.declarations.types.iter().enumerate() {
            let id = TypeId(index as u32);
            meanings.push(match (ty, self.survey.leaves[index]) {
                (_, Some(query)) => match self.shared_type(id, query) {
                    Ok(measured) => Meaning::Type(measured),
                    Err(why) => Meaning::Refused(Error::new(why)),
                },
                (Type::Pointer | Type::Reference, _) => Meaning::Type(pointer),
                (Type::Record(id), _) => self.records[id.0 as usize].clone(),
                (Type::Enum(id), _) => self.enums[id.0 as usize].clone(),
                (Type::Unknown(why), _) => Meaning::Refused(why.clone()),
                _ => Meaning::Refused(unmeasured.clone()),
            });
        }
        meanings
    }

    /// Refuses each such function type, and the pointee of each such pointer. Returns which they are.
    pub(super) fn refuse_unconfirmed_parts(&mut self, meanings: &mut [Meaning]) -> Vec<TypeId> {
        let mut unconfirmed = Vec::new();
        for part in &self.survey.parts {
            let Err(why) = part.confirmation.outcome(self.answers) else {
                continue;
            };
            let error = refusal(Some(part.name), why, part.position);
            meanings[part.node.0 as usize] = match self.declarations.ty(part.node) {
                Type::Function => Meaning::Refused(error),
                _ => {
                    let why = RefusalId(self.catalog.refusals.len() as u32);
                    self.catalog.refusals.push(error);
                    let pointee =
                        self.add_type(0, 1, Kind::Unsized(Unsized::Refused { why, tag: None }));
                    let (size, align) = self.answers.pointer;
                    let is_reference = false;
                    Meaning::Type(self.add_type(
                        size,
                        align,
                        Kind::Pointer {
                            pointee,
                            is_reference,
                        },
                    ))
                }
            };
            unconfirmed.push(part.node);
        }
        unconfirmed
    }

    /// As `measured_type`, for a query that many declarations share.
    pub(super) fn shared_type(&mut self, ty: TypeId, query: QueryId) -> Result<CTypeId, String> {
        if let Some(&Some(known)) = self.shared_types.get(query.index()) {
            return Ok(known);
        }
        let measured = self.measured_type(ty, self.answers.numbers(query)?);
        let length = self.shared_types.len().max(query.index() + 1);
        self.shared_types.resize(length, None);
        self.shared_types[query.index()] = Some(measured);
        Ok(measured)
    }

    /// `numbers` are a size, an alignment and a code for the type, then for its element, and so on.
    pub(super) fn measured_type(&mut self, ty: TypeId, numbers: &[u64]) -> CTypeId {
        let (size, align, code, rest) = (numbers[0], numbers[1], numbers[2], &numbers[3..]);
        let kind = match code {
            code::ARRAY | code::LANES => self.kind_with_elements(ty, size, code, rest),
            code::RECORD => self.defined_kind(ty, size, false),
            code::ENUM.. => self
                .defined_kind(ty, size, true)
                .or_else(|| scalar_kind(code - code::ENUM)),
            _ => scalar_kind(code),
        };
        self.add_type(size, align, kind.unwrap_or(Kind::Opaque))
    }

    /// Equal types are stored once.
    pub(super) fn add_type(&mut self, size: u64, align: u64, kind: Kind) -> CTypeId {
        let ty = CType::new(Bytes(size), Bytes(align), kind);
        let types = &mut self.catalog.types;
        *self.type_ids.entry(ty).or_insert_with(|| {
            types.push(ty);
            CTypeId(types.len() as u32 - 1)
        })
    }

    fn kind_with_elements(
        &mut self,
        ty: TypeId,
        size: u64,
        code: u64,
        rest: &[u64],
    ) -> Option<Kind> {
        let (element, written_length) = match *bare(self.declarations, ty) {
            Type::Array {
                element,
                length: Length::Known(length),
            } => (element, length),
            Type::Array { element, .. } | Type::Vector { element, .. } | Type::Complex(element) => {
                (element, 0)
            }
            _ => (ty, 0),
        };
        // No size tells how many empty elements there are.
        let count = size.checked_div(*rest.first()?).unwrap_or(written_length);
        let element = self.measured_type(element, rest);
        Some(match code {
            code::LANES => Kind::Lanes { element, count },
            _ => Kind::Array {
                element,
                length: count,
            },
        })
    }

    /// The record or enum that the parser takes the type for, if it was measured and fits.
    fn defined_kind(&self, ty: TypeId, size: u64, is_enum: bool) -> Option<Kind> {
        let Meaning::Type(c_type) = self.definition_of(ty)? else {
            return None;
        };
        let c_type = self.catalog.ty(*c_type);
        let fits = c_type.size == Bytes(size) && matches!(c_type.kind, Kind::Enum(_)) == is_enum;
        fits.then_some(c_type.kind)
    }
}

fn scalar_kind(code: u64) -> Option<Kind> {
    Some(match code {
        code::SIGNED => Kind::Int(Sign::Signed),
        code::UNSIGNED => Kind::Int(Sign::Unsigned),
        code::SIGNED_CHAR => Kind::Char(Sign::Signed),
        code::UNSIGNED_CHAR => Kind::Char(Sign::Unsigned),
        code::BOOL => Kind::Bool,
        code::FLOAT => Kind::Float,
        code::POINTER => POINTER,
        _ => return None,
    })
}
