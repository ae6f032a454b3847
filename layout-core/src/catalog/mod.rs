//! Laid-out types by name. An engine and a probe both yield this, so all later steps are shared.

mod flatten;
mod from_unit;
mod lookup;
mod members;
mod shapes;

pub use flatten::Slot;
pub use from_unit::from_unit;

use crate::decl::{EnumId, RecordId, RecordKeyword, Sign};
use crate::error::{Error, Position};
use crate::token::MemberMacro;
use crate::units::{Bits, Bytes};

#[derive(Default)]
pub struct Catalog {
    pub names: Vec<Name>,
    pub shapes: Vec<CType>,
    pub records: Vec<Record>,
    pub enums: Vec<Enum>,
    pub member_macros: Vec<MemberMacro>,
    /// Declarations that could not be read at all. One of them may be why a name is missing.
    pub skipped: Vec<Error>,
}

impl Catalog {
    pub fn shape(&self, id: CTypeId) -> &CType {
        &self.shapes[id.0 as usize]
    }

    pub fn record(&self, id: RecordId) -> &Record {
        &self.records[id.0 as usize]
    }

    pub fn enumeration(&self, id: EnumId) -> &Enum {
        &self.enums[id.0 as usize]
    }
}

/// A tag or a typedef.
pub struct Name {
    /// Without the keyword; in C++ with its scopes.
    pub text: String,
    pub space: NameSpace,
    pub meaning: Meaning,
    pub position: Position,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameSpace {
    Record(RecordKeyword),
    Enum,
    Typedef,
}

#[derive(Clone)]
pub enum Meaning {
    Type(CTypeId),
    /// Declared and never defined, or `void`, or a function type.
    Incomplete,
    Refused(Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CTypeId(pub u32);

/// A complete type, as far as layout goes.
#[derive(Clone, Copy)]
pub struct CType {
    pub size: Bytes,
    /// C11's `_Alignof`.
    pub align: Bytes,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Int(Sign),
    /// Plain `char`, with the sign that it has on the target.
    Char(Sign),
    Bool,
    Float,
    /// References too.
    Pointer,
    Enum(EnumId),
    Record(RecordId),
    /// A flexible array has length 0.
    Array {
        element: CTypeId,
        length: u64,
    },
    /// A `_Complex` or vector type.
    Lanes {
        element: CTypeId,
        count: u64,
    },
    /// Only its size is known: a pointer to member, a `va_list`, a template instance in a probe.
    Opaque,
}

/// Its size and alignment are its shape's. No shape refers to a record that was refused.
pub struct Record {
    pub keyword: RecordKeyword,
    /// The tag, or else the first typedef that names it. In C++ with its scopes.
    pub name: Option<String>,
    /// Data members in declaration order, after any table pointers and non-virtual bases, and
    /// before the virtual bases.
    pub members: Vec<Member>,
    /// Records and enums defined directly inside, in order.
    pub nested_types: Vec<NestedType>,
    pub position: Position,
}

pub struct NestedType {
    pub tag: Option<String>,
    pub meaning: Meaning,
}

pub struct Member {
    /// For a base, the class's name. `None` for an anonymous record, an unnamed bit-field and
    /// table pointers.
    pub name: Option<String>,
    pub role: Role,
    /// From the start of the record, in the target's allocation order.
    pub offset: Bits,
    /// What it keeps to itself. For a base or a `[[no_unique_address]]` member, that can be less
    /// than its shape's size: nothing if it is empty, and no tail padding that may be reused.
    pub size: Bits,
    pub shape: CTypeId,
    /// The declaration, such as `unsigned long serial[2]`.
    pub spelling: String,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A named member, or an anonymous struct or union.
    Data,
    /// Zero-width and unnamed ones too; a probe gives those its predecessor's end and no size.
    BitField,
    Base,
    /// Direct or not, placed for a complete object. Inside a base subobject these are passed over.
    VirtualBase,
    /// Listed by each class that has one and does not get it from a non-virtual base. It can
    /// coincide with that of a virtual base.
    Vptr,
    Vbptr,
    /// Belongs to the complete object, as a virtual base does.
    Vtordisp,
}

pub struct Enum {
    /// The tag, or else the first typedef that names it. In C++ with its scopes.
    pub name: Option<String>,
    pub enumerators: Vec<Enumerator>,
    pub position: Position,
}

pub struct Enumerator {
    pub name: String,
    pub value: i128,
    pub position: Position,
}
