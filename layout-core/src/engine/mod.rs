//! Declarations to layouts, with one engine per ABI.

use crate::decl::{Declarations, EnumId, RecordId, Scalar, TypeId};
use crate::error::Result;
use crate::target::Target;
use crate::units::{Bits, Bytes};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypeLayout {
    pub size: Bytes,
    /// C11's `_Alignof`.
    pub align: Bytes,
    /// GNU `__alignof__`.
    pub preferred_align: Bytes,
}

impl TypeLayout {
    pub fn new(size: Bytes, align: Bytes) -> TypeLayout {
        TypeLayout {
            size,
            align,
            preferred_align: align,
        }
    }
}

pub struct RecordLayout {
    pub layout: TypeLayout,
    /// One for each `RecordBody::fields`.
    pub field_offsets: Vec<Bits>,
}

/// The layouts of one translation unit, each computed once.
pub struct Layouts {}

impl Layouts {
    pub fn new(_target: &Target) -> Layouts {
        Layouts {}
    }

    /// Lays out a record. The parser calls this once, as soon as the record and its trailing
    /// attributes are complete, so no layout ever recurses into another. A failure is kept.
    pub fn define_record(&mut self, _declarations: &Declarations, _id: RecordId) {
        unimplemented!()
    }

    pub fn of_record(&self, _declarations: &Declarations, _id: RecordId) -> Result<&RecordLayout> {
        unimplemented!()
    }

    pub fn of_type(&mut self, _declarations: &Declarations, _id: TypeId) -> Result<TypeLayout> {
        unimplemented!()
    }

    /// The integer type that holds a complete enum.
    pub fn enum_type(&mut self, _declarations: &Declarations, _id: EnumId) -> Result<Scalar> {
        unimplemented!()
    }
}
