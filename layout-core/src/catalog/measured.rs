//! The size and kind of each type in a translation unit, as the engines measure it.

use super::{CType, CTypeId, Kind, Meaning, RefusalId, Unsized};
use crate::decl::{
    Declarations, Definition, EnumDecl, EnumId, Length, RecordId, Scalar, Sign, Type, TypeId,
};
use crate::engine::{Base, TypeLayout};
use crate::error::{Error, Result};
use crate::parse::Unit;
use crate::targets::Target;
use crate::units::Bytes;

/// The first type, which every pointer leads to until the catalog is linked.
pub const UNKNOWN: CTypeId = CTypeId(0);
const NOT_KEPT: Unsized = Unsized::Refused {
    why: RefusalId(0),
    tag: None,
};
const POINTER: Kind = Kind::Pointer {
    pointee: UNKNOWN,
    is_reference: false,
};

pub struct Measured {
    types: Vec<CType>,
    /// By `TypeId`, as is `unaligned`.
    meanings: Vec<Meaning>,
    unaligned: Vec<TypeId>,
    /// By `RecordId`.
    refused_records: Vec<Option<Error>>,
    /// By `EnumId`.
    unknown_enumerators: Vec<Option<Error>>,
    char_sign: Sign,
    pub table_pointer: CTypeId,
    pub vtordisp: CTypeId,
}

impl Measured {
    /// One pass is enough, because a type's parts come before it.
    pub fn of_every_type(unit: &mut Unit, target: &Target) -> Measured {
        let mut types = Measured {
            types: vec![CType::without_size(NOT_KEPT)],
            meanings: Vec::new(),
            unaligned: Vec::new(),
            refused_records: vec![None; unit.declarations.records.len()],
            unknown_enumerators: Vec::new(),
            char_sign: target.char_sign,
            table_pointer: CTypeId(0),
            vtordisp: CTypeId(0),
        };
        let int = TypeLayout::new(Base::VTORDISP_SIZE, Base::VTORDISP_SIZE);
        types.table_pointer = types.add(target.pointer, POINTER);
        types.vtordisp = types.add(int, Kind::Int(Sign::Signed));
        for declaration in &unit.declarations.enums {
            let error = first_unknown_value(declaration);
            types.unknown_enumerators.push(error);
        }
        for index in 0..unit.declarations.types.len() {
            let ty = TypeId(index as u32);
            types.unaligned.push(match unit.declarations.ty(ty) {
                Type::Aligned { inner, .. } => types.without_alignment(*inner),
                _ => ty,
            });
            let meaning = types.new_meaning(unit, ty);
            types.meanings.push(meaning);
        }
        types
    }

    pub fn finish(mut self) -> Vec<CType> {
        for shape in &mut self.types {
            if let Kind::Record(id) = shape.kind
                && self.refused_records[id.0 as usize].is_some()
            {
                shape.kind = Kind::Opaque;
            }
        }
        self.types
    }

    pub fn meaning(&self, ty: TypeId) -> Meaning {
        let meaning = &self.meanings[ty.0 as usize];
        if let Meaning::Type(shape) = meaning
            && let Kind::Record(id) = self.get(*shape).kind
            && let Some(error) = &self.refused_records[id.0 as usize]
        {
            return Meaning::Refused(error.clone());
        }
        meaning.clone()
    }

    pub fn of_type(&self, ty: TypeId) -> Result<CTypeId> {
        match &self.meanings[ty.0 as usize] {
            Meaning::Type(shape) => Ok(*shape),
            Meaning::Incomplete => Err(Error::new("a member's type is incomplete".to_owned())),
            Meaning::Refused(error) => Err(error.clone()),
        }
    }

    pub fn get(&self, id: CTypeId) -> &CType {
        &self.types[id.0 as usize]
    }

    /// The type under any aligned typedefs.
    pub fn without_alignment(&self, ty: TypeId) -> TypeId {
        self.unaligned[ty.0 as usize]
    }

    pub fn unknown_enumerator(&self, id: EnumId) -> Option<&Error> {
        self.unknown_enumerators[id.0 as usize].as_ref()
    }

    /// For a record whose members cannot be listed, as when one's type was refused later.
    pub fn refuse_record(&mut self, id: RecordId, error: Error) {
        self.refused_records[id.0 as usize] = Some(error);
    }

    fn add(&mut self, layout: TypeLayout, kind: Kind) -> CTypeId {
        self.types.push(CType::new(layout.size, layout.align, kind));
        CTypeId(self.types.len() as u32 - 1)
    }

    fn new_meaning(&mut self, unit: &mut Unit, ty: TypeId) -> Meaning {
        if is_incomplete(&unit.declarations, self.without_alignment(ty)) {
            return Meaning::Incomplete;
        }
        match self.new_type(unit, ty) {
            Ok(shape) => Meaning::Type(shape),
            Err(error) => Meaning::Refused(error),
        }
    }

    fn new_type(&mut self, unit: &mut Unit, ty: TypeId) -> Result<CTypeId> {
        let layout = unit.layouts.of_type(&unit.declarations, ty)?;
        if let Type::Pointer | Type::Reference = unit.declarations.ty(ty) {
            return Ok(self.table_pointer);
        }
        let kind = self.kind(unit, ty, layout.size)?;
        let id = self.add(layout, kind);
        if let Type::Enum(enumeration) = *unit.declarations.ty(ty) {
            self.types[id.0 as usize].scalar =
                unit.layouts.enum_type(&unit.declarations, enumeration).ok();
        }
        Ok(id)
    }

    fn kind(&self, unit: &mut Unit, ty: TypeId, size: Bytes) -> Result<Kind> {
        Ok(match *unit.declarations.ty(ty) {
            Type::Scalar(scalar) => self.scalar_kind(scalar),
            Type::BitInt(_, sign) => Kind::Int(sign),
            Type::Pointer | Type::Reference => POINTER,
            Type::Record(id) => Kind::Record(id),
            Type::Enum(id) if self.unknown_enumerator(id).is_none() => Kind::Enum(id),
            Type::Enum(id) => self.scalar_kind(unit.layouts.enum_type(&unit.declarations, id)?),
            Type::Array {
                element,
                ref length,
            } => Kind::Array {
                element: self.of_type(element)?,
                length: match length {
                    Length::Known(length) => *length,
                    Length::Flexible => 0,
                    Length::Unknown(error) => return Err(error.clone()),
                },
            },
            Type::Complex(element) => self.lanes(element, size)?,
            Type::Vector { element, size } => self.lanes(element, size)?,
            Type::Aligned { inner, .. } | Type::Atomic(inner) => {
                let inner = self.get(self.of_type(inner)?);
                if inner.size == size {
                    inner.kind
                } else {
                    Kind::Opaque
                }
            }
            Type::Unknown(ref error) => return Err(error.clone()),
            Type::MemberPointer { .. } | Type::VaList | Type::Void | Type::Function => Kind::Opaque,
        })
    }

    fn lanes(&self, element: TypeId, size: Bytes) -> Result<Kind> {
        let element = self.of_type(element)?;
        Ok(match size.0.checked_div(self.get(element).size.0) {
            Some(count) => Kind::Lanes { element, count },
            None => Kind::Opaque,
        })
    }

    fn scalar_kind(&self, scalar: Scalar) -> Kind {
        match scalar {
            Scalar::Bool => Kind::Bool,
            Scalar::PlainChar => Kind::Char(self.char_sign),
            Scalar::Int(_, sign) => Kind::Int(sign),
            Scalar::Half | Scalar::Float | Scalar::Double | Scalar::LongDouble | Scalar::Quad => {
                Kind::Float
            }
        }
    }
}

fn is_incomplete(declarations: &Declarations, ty: TypeId) -> bool {
    match declarations.ty(ty) {
        Type::Void | Type::Function => true,
        Type::Record(id) => matches!(declarations.record(*id).definition, Definition::Incomplete),
        Type::Enum(id) => matches!(
            declarations.enumeration(*id).definition,
            Definition::Incomplete
        ),
        _ => false,
    }
}

fn first_unknown_value(declaration: &EnumDecl) -> Option<Error> {
    let Definition::Complete(body) = &declaration.definition else {
        return None;
    };
    for enumerator in &body.enumerators {
        if let Err(error) = &enumerator.value {
            return Some(error.clone().at(&enumerator.position));
        }
    }
    None
}
