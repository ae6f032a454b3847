//! The answer about one type, as a shape.

use clayout_core::catalog::{CType, CTypeId, Kind, Meaning};
use clayout_core::decl::{Length, Sign, Type, TypeId};
use clayout_core::units::Bytes;

use super::{Assembler, POINTER};
use crate::plan::bare;
use crate::plan::types::code;

impl Assembler<'_> {
    /// `numbers` are a size, an alignment and a code for the type, then for its element, and so on.
    pub(super) fn shape_of(&mut self, ty: TypeId, numbers: &[u64]) -> CTypeId {
        let (size, align, code, rest) = (numbers[0], numbers[1], numbers[2], &numbers[3..]);
        let kind = match code {
            code::ARRAY | code::LANES => self.kind_with_elements(ty, size, code, rest),
            code::RECORD => self.defined_kind(ty, size, false),
            code::ENUM.. => self
                .defined_kind(ty, size, true)
                .or_else(|| scalar_kind(code - code::ENUM)),
            _ => scalar_kind(code),
        };
        self.shape(size, align, kind.unwrap_or(Kind::Opaque))
    }

    /// Equal shapes are stored once.
    pub(super) fn shape(&mut self, size: u64, align: u64, kind: Kind) -> CTypeId {
        let ty = CType::new(Bytes(size), Bytes(align), kind);
        let types = &mut self.catalog.types;
        *self.shape_ids.entry(ty).or_insert_with(|| {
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
        let element = self.shape_of(element, rest);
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
        let Meaning::Type(shape) = self.definition_of(ty)? else {
            return None;
        };
        let shape = self.catalog.ty(*shape);
        let fits = shape.size == Bytes(size) && matches!(shape.kind, Kind::Enum(_)) == is_enum;
        fits.then_some(shape.kind)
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
