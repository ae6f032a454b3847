//! The graph of C types. Types refer to one another by id, so records may point at each other.

use super::{Catalog, Name};
use crate::decl::{Arity, Convention, EnumId, RecordId, Scalar, Sign};
use crate::units::Bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CTypeId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NameId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SignatureId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RefusalId(pub u32);

/// A type as a declaration wrote it. `int`, `const int` and a typedef of `int` have different ids,
/// so two ids may be the same type: compare what they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CType {
    /// 0 for `Kind::Unsized`.
    pub size: Bytes,
    /// C11's `_Alignof`. 1 for `Kind::Unsized`.
    pub align: Bytes,
    pub kind: Kind,
    /// Written here or inside the typedef. An array is `const` if its elements are.
    pub is_const: bool,
    /// The typedef through which it was written.
    pub typedef: Option<NameId>,
    /// Tells `long` from `long long`, and `long double` from `double`, where their sizes agree.
    /// For an enum, the integer type that holds it. A probe may not know.
    pub scalar: Option<Scalar>,
}

impl CType {
    /// Without `const`, a typedef or a scalar's name.
    pub fn new(size: Bytes, align: Bytes, kind: Kind) -> CType {
        CType {
            size,
            align,
            kind,
            is_const: false,
            typedef: None,
            scalar: None,
        }
    }

    pub fn without_size(what: Unsized) -> CType {
        CType::new(Bytes(0), Bytes(1), Kind::Unsized(what))
    }

    /// The record or enum that it is, whether that is complete, incomplete or refused.
    pub fn tag(&self) -> Option<Tag> {
        match self.kind {
            Kind::Record(id) => Some(Tag::Record(id)),
            Kind::Enum(id) => Some(Tag::Enum(id)),
            Kind::Unsized(Unsized::Incomplete(tag)) => Some(tag),
            Kind::Unsized(Unsized::Refused { tag, .. }) => tag,
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Int(Sign),
    /// Plain `char`, with the sign that it has on the target.
    Char(Sign),
    Bool,
    Float,
    Pointer {
        pointee: CTypeId,
        is_reference: bool,
    },
    Enum(EnumId),
    Record(RecordId),
    /// An array of unknown length, such as a flexible member, has length 0.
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
    /// Never the type of a member or of an array's element.
    Unsized(Unsized),
}

/// A type that has no layout. A pointer to it has one all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unsized {
    Void,
    Function(SignatureId),
    /// Declared and never defined.
    Incomplete(Tag),
    /// With its tag, if it is at least known which record or enum it is.
    Refused {
        why: RefusalId,
        tag: Option<Tag>,
    },
}

/// Which record or enum. One that is incomplete or refused has an entry too, with its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tag {
    Record(RecordId),
    Enum(EnumId),
}

/// A function's type. Its result and parameters may be of refused or incomplete types.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub result: CTypeId,
    /// Such as `const char *`.
    pub result_spelling: String,
    pub parameters: Vec<Parameter>,
    pub arity: Arity,
    pub convention: Convention,
    pub is_noreturn: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: Option<String>,
    /// An array or a function has become a pointer.
    pub ty: CTypeId,
    /// `Some(2)` for `int fds[2]`, also if a typedef hides the array.
    pub declared_length: Option<u64>,
    /// The declaration, such as `const char *argv[]`.
    pub spelling: String,
}

impl Catalog {
    /// The typedefs through which a type was written, outermost first: `uLongf`, then `uLong`.
    pub fn typedefs(&self, id: CTypeId) -> Vec<&Name> {
        let mut chain = Vec::new();
        let mut next = self.ty(id).typedef;
        while let Some(id) = next {
            let name = self.name(id);
            chain.push(name);
            // A typedef is declared after the one that it names.
            next = self.ty(name.ty).typedef.filter(|inner| inner.0 < id.0);
        }
        chain
    }

    /// The tag, or else the first typedef that names the record or enum.
    pub fn tag_name(&self, tag: Tag) -> Option<&str> {
        match tag {
            Tag::Record(id) => self.record(id).name.as_deref(),
            Tag::Enum(id) => self.enumeration(id).name.as_deref(),
        }
    }
}
