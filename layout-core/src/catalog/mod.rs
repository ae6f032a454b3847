//! What a translation unit declares, laid out for one target: types, functions, variables and
//! macros. An engine and a probe both yield this, so all later steps are shared.

mod c_text;
mod flatten;
mod from_unit;
mod graph;
mod items;
mod link;
mod lookup;
mod measured;
mod members;
mod on_demand;

pub use flatten::Slot;
pub use from_unit::{from_unit, with_macros};
pub use graph::{
    CType, CTypeId, Kind, NameId, Parameter, RefusalId, Signature, SignatureId, Tag, Unsized,
};
pub use items::{Function, Macro, MacroMeaning, Macros, Variable};
pub use link::{Links, link};
pub use lookup::Index;
pub use lookup::names_an_instance;
pub use on_demand::OnDemand;

pub use crate::decl::{Arity, Constant, Convention, LinkName, Linkage};

use crate::decl::{EnumId, RecordId, RecordKeyword};
use crate::error::{Error, Position};
use crate::token::MemberMacro;
use crate::units::Bits;

#[derive(Default)]
pub struct Catalog {
    pub names: Vec<Name>,
    pub types: Vec<CType>,
    pub records: Vec<Record>,
    pub enums: Vec<Enum>,
    pub signatures: Vec<Signature>,
    /// What `Unsized::Refused` refers to.
    pub refusals: Vec<Error>,
    /// The refusals that are of a name which nothing declares, such as `FILE`. Ascending.
    pub undeclared_types: Vec<(RefusalId, String)>,
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    pub macros: Macros,
    pub member_macros: Vec<MemberMacro>,
    /// Declarations that could not be read at all. One of them may be why a name is missing.
    pub skipped: Vec<Error>,
    /// The identifiers in those, each with its index in `skipped`.
    pub skipped_names: Vec<(String, u32)>,
    /// The headers that were not found and are not standard ones, such as `<board.h>`.
    pub unread_headers: Vec<String>,
    /// The files of positions that stand in for the system's headers.
    pub built_in_files: Vec<String>,
    /// Built by the first search for a function, variable, enumerator or macro.
    pub index: Index,
}

impl Catalog {
    pub fn is_built_in(&self, name: &Name) -> bool {
        self.built_in_files
            .iter()
            .any(|file| **file == *name.position.file)
    }

    pub fn ty(&self, id: CTypeId) -> &CType {
        let index = id.0 as usize;
        match &self.macros {
            Macros::OnDemand(macros) if index >= self.types.len() => {
                let late = macros.late_slot(index - self.types.len());
                late.get()
                    .expect("a macro's type is added before its id is given out")
            }
            _ => &self.types[index],
        }
    }

    fn add(&mut self, ty: CType) -> CTypeId {
        self.types.push(ty);
        CTypeId(self.types.len() as u32 - 1)
    }

    pub fn name(&self, id: NameId) -> &Name {
        &self.names[id.0 as usize]
    }

    pub fn signature(&self, id: SignatureId) -> &Signature {
        &self.signatures[id.0 as usize]
    }

    pub fn refusal(&self, id: RefusalId) -> &Error {
        &self.refusals[id.0 as usize]
    }

    /// The name of a type that is refused because nothing declares it.
    pub fn undeclared_type(&self, why: RefusalId) -> Option<&str> {
        let index = self
            .undeclared_types
            .binary_search_by_key(&why.0, |(id, _)| id.0);
        Some(&self.undeclared_types[index.ok()?].1)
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
    /// Whether it can be mirrored, and as what.
    pub meaning: Meaning,
    /// The type, also where it has no size. Its `typedef` is the next in a chain of typedefs.
    pub ty: CTypeId,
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
    /// Never `Kind::Unsized`.
    Type(CTypeId),
    /// Declared and never defined, or `void`, or a function type.
    Incomplete,
    Refused(Error),
}

/// Its size and alignment are its type's. `Kind::Record` never refers to one that was refused.
pub struct Record {
    pub keyword: RecordKeyword,
    /// The tag, or else the first typedef that names it. In C++ with its scopes.
    pub name: Option<String>,
    /// Data members in declaration order, after any table pointers and non-virtual bases, and
    /// before the virtual bases.
    pub members: Vec<Member>,
    /// Records and enums defined directly inside, in order.
    pub nested_types: Vec<NestedType>,
    /// A union that is passed to a function as its first member is.
    pub is_transparent_union: bool,
    /// Copying and destroying it run no code, so it is passed as a C struct is. Always true in C.
    pub is_trivially_copyable: bool,
    /// It has no constructor, base or hidden data, and can be assigned. MSVC returns any other class
    /// through a pointer, however small it is. Always true in C.
    pub is_like_c: bool,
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
    /// than its type's size: nothing if it is empty, and no tail padding that may be reused.
    pub size: Bits,
    /// Never `Kind::Unsized`.
    pub ty: CTypeId,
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
    /// The enumerators whose values are not known. If there is one, the enum is refused.
    pub refused_enumerators: Vec<(String, Error)>,
    pub position: Position,
}

pub struct Enumerator {
    pub name: String,
    pub value: i128,
    pub position: Position,
}
