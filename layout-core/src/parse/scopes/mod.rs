//! What each name means in each scope.

mod lookup;
mod table;

pub use lookup::Want;
pub use table::{AFTER_INPUT, Dependence, Scopes, Space, Supplies};

use crate::decl::{RecordId, Ty};
use crate::error::Error;
use crate::parse::types::ScopeId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TemplateId(pub u32);

#[derive(Clone, Copy)]
pub struct ConstantId(pub u32);

#[derive(Clone)]
pub enum Entity {
    Type(Ty),
    /// With its index in `Declarations::typedefs`, if it can be named from outside.
    Typedef(Ty, Option<usize>),
    /// A variable, constant or enumerator.
    Value(Operand),
    Field(Field),
    Namespace(ScopeId),
    Template(TemplateId),
    /// A constant in a template's instance, with the token of its name. It is read when it is used.
    Unevaluated(ConstantId, usize),
    /// Declared in doubt, or twice.
    Refused(Error),
    /// Perhaps declared by something that was not read. It hides outer names, and yields to a
    /// later declaration.
    Unread(Error),
}

#[derive(Clone, Copy)]
pub struct Field {
    pub record: RecordId,
    /// Into the record's fields: the member itself, or else the anonymous one that holds it.
    pub index: usize,
    pub holder: Option<RecordId>,
    pub ty: Ty,
    pub is_bit_field: bool,
}

#[derive(Clone)]
pub struct Operand {
    pub ty: Ty,
    pub value: Value,
}

#[derive(Clone)]
pub enum Value {
    /// An integer or a pointer.
    Int(i128),
    Float(f64),
    /// The object at this address.
    Place(i128),
    /// An object whose value is not constant, with a token that names it.
    Variable(usize),
    /// A string literal, by its first token, or a pointer to its start.
    Text(usize),
    Unknown(Error),
}

impl Operand {
    pub fn int(ty: Ty, value: i128) -> Operand {
        let value = Value::Int(value);
        Operand { ty, value }
    }

    pub fn unknown(ty: Ty, error: Error) -> Operand {
        let value = Value::Unknown(error);
        Operand { ty, value }
    }

    pub fn is_constant(&self) -> bool {
        matches!(self.value, Value::Int(_) | Value::Float(_))
    }
}
