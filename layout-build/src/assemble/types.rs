//! The answer about one type, as a c_type.

use clayout_core::catalog::{CType, CTypeId, Kind, Meaning};
use clayout_core::decl::{Length, Sign, Type, TypeId};
use clayout_core::units::Bytes;

use super::{Assembler, POINTER};
use crate::queries::code;
use crate::survey::bare;

impl Assembler<'_> {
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

    /// Equal shapes are stored once.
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
