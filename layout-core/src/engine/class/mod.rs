//! C++ classes, by the `itanium` or the `microsoft` ABI.
//!
//! Each class is summed up in a `Class` when it is defined, so that a derived class looks at its
//! direct bases only. Fields go through the same `Placer` as in C.

mod bases;
mod empties;
mod id_map;
mod itanium;
mod itanium_fields;
mod itanium_summary;
mod member_pointer;
mod microsoft;
mod overrides;
mod pod;

use super::facts::Facts;
use super::placer::{Member, Placer};
use super::{Failure, Layouts};
use crate::decl::{ClassInfo, Declarations, RecordBody, RecordDecl, RecordId, Type, TypeId};
use crate::error::{Error, Result};
use crate::targets::{Compiler, Target};
use crate::token::Symbols;
use crate::units::{Bits, Bytes};
use empties::{Budget, Subobject};
use id_map::IdMap;

/// What a class has beyond a C record.
#[derive(Clone, Default)]
pub struct Class {
    /// The direct non-virtual bases as declared, then all virtual bases in the ABI's order.
    pub bases: Vec<Base>,
    /// Table pointers that do not come from a non-virtual base.
    pub vptr: Option<Bits>,
    pub vbptr: Option<Bits>,
    /// What each field keeps to itself.
    pub field_sizes: Vec<Bits>,
    size: Bits,
    /// The size without virtual bases, and without the tail padding that may be reused.
    base_size: Bits,
    properties: pod::Properties,
    /// The non-virtual bases and the members that are or hold empty classes.
    empty_holders: Vec<Subobject>,
    /// The size of the largest empty class in it, itself included.
    largest_empty: Bits,
    itanium: itanium_summary::Summary,
    microsoft: microsoft::Summary,
}

#[derive(Clone, Copy)]
pub struct Base {
    pub class: RecordId,
    pub ty: TypeId,
    pub is_virtual: bool,
    /// The index in `ClassInfo::bases` of the direct base that is this one or leads to it.
    pub declared_by: usize,
    pub offset: Bits,
    /// Microsoft: four bytes just before it belong to the complete object.
    has_vtordisp: bool,
    facts: Facts,
    /// Itanium: where a virtual base lies if it is some class's primary base.
    claim: Option<bases::Claim>,
    /// Itanium: a virtual base that lies within the non-virtual part.
    is_embedded: bool,
}

impl Class {
    /// The bytes that it keeps to itself as a base.
    pub fn size_as_base(&self) -> Bits {
        if self.properties.is_empty {
            Bits(0)
        } else {
            self.base_size
        }
    }
}

impl Base {
    pub const VTORDISP_SIZE: Bytes = Bytes(4);

    /// The offset of its vtordisp, an `int` that MSVC uses during construction.
    pub fn vtordisp(&self) -> Option<Bits> {
        self.has_vtordisp
            .then(|| Bits(self.offset.0 - Base::VTORDISP_SIZE.bits().0))
    }
}

/// The classes of one translation unit.
#[derive(Default)]
pub(super) struct Classes {
    /// By `RecordId`. A record that has no layout has a blank.
    defined: Vec<Class>,
    inheritances: Vec<member_pointer::Inheritance>,
    shared: Shared,
}

/// What outlives the layout of one class.
#[derive(Default)]
struct Shared {
    budget: Budget,
    record_marks: IdMap,
    signatures: Symbols,
    signature_marks: IdMap,
    /// The size of the largest empty class so far.
    largest_empty: Bits,
}

/// A field, as far as classes go.
#[derive(Clone, Copy)]
struct Field {
    member: Member,
    /// The class that it is, or is an array of.
    class: Option<RecordId>,
    is_array: bool,
    is_reference: bool,
    is_atomic: bool,
    /// A class, with `[[no_unique_address]]`.
    may_overlap: bool,
}

/// One class while it is laid out.
struct ClassPlacer<'a> {
    target: &'a Target,
    defined: &'a [Class],
    shared: &'a mut Shared,
    body: &'a RecordBody,
    info: &'a ClassInfo,
    fields: Vec<Field>,
    class: Class,
    field_offsets: Vec<Bits>,
    /// Its `end` is that of the data. Empty classes take no room there.
    placer: Placer,
    /// The end of the empty classes, which may lie beyond the data.
    overhang: Bits,
    /// The parts so far that are or hold empty classes.
    placed: Vec<Subobject>,
}

impl Layouts {
    /// Meaningful only for a C++ record for which `of_record` succeeds.
    pub fn of_class(&self, id: RecordId) -> Option<&Class> {
        self.classes.defined.get(id.0 as usize)
    }

    /// The facts of a class and the offsets of its fields.
    pub(super) fn lay_out_class(
        &mut self,
        declarations: &Declarations,
        id: RecordId,
        body: &RecordBody,
        info: &ClassInfo,
    ) -> std::result::Result<(Facts, Vec<Bits>), Failure> {
        let record = declarations.record(id);
        let direct = self.direct_bases(declarations, record, info)?;
        self.settle_inheritance_models(declarations, id, body, &direct);
        let members = self.members(declarations, record, body)?;
        let fields = self.fields(declarations, body, &members);
        let defined = &mut self.classes.defined;
        defined.resize(declarations.records.len(), Class::default());
        let mut class_placer = ClassPlacer {
            target: &self.target,
            defined,
            shared: &mut self.classes.shared,
            body,
            info,
            fields,
            class: Class::default(),
            field_offsets: Vec::new(),
            placer: Placer::new(&self.target, record.keyword, body),
            overhang: Bits(0),
            placed: Vec::new(),
        };
        let facts = class_placer
            .build(&direct)
            .map_err(|error| blame(record, &error))?;
        let (class, field_offsets) = (class_placer.class, class_placer.field_offsets);
        defined[id.0 as usize] = class;
        Ok((facts, field_offsets))
    }

    fn fields(
        &mut self,
        declarations: &Declarations,
        body: &RecordBody,
        members: &[Member],
    ) -> Vec<Field> {
        let mut fields = Vec::new();
        for (index, field) in body.fields.iter().enumerate() {
            let core = declarations.ty(self.know(declarations, field.ty).core);
            let outer = declarations.ty(without_alignment(declarations, field.ty));
            fields.push(Field {
                member: members[index],
                class: match core {
                    Type::Record(id) => Some(*id),
                    _ => None,
                },
                is_array: matches!(outer, Type::Array { .. }),
                is_reference: matches!(outer, Type::Reference),
                is_atomic: matches!(outer, Type::Atomic(_)),
                may_overlap: field.no_unique_address && matches!(outer, Type::Record(_)),
            });
        }
        fields
    }
}

impl<'a> ClassPlacer<'a> {
    fn build(&mut self, direct: &[Base]) -> Result<Facts> {
        self.shared
            .budget
            .allow_for(direct.len() + self.fields.len());
        self.list_bases(direct)?;
        self.class.properties = self.properties(direct);
        self.class.largest_empty = self.largest_empty_part(direct);
        let facts = match self.target.compiler {
            Compiler::Msvc => self.lay_out_microsoft(direct)?,
            Compiler::Gcc | Compiler::Clang => self.lay_out_itanium(direct)?,
        };
        self.class.size = facts.layout.size.bits();
        self.list_empty_holders();
        Ok(facts)
    }

    fn class(&self, id: RecordId) -> &'a Class {
        &self.defined[id.0 as usize]
    }

    fn is_gcc(&self) -> bool {
        self.target.compiler == Compiler::Gcc
    }

    fn add_field(&mut self, offset: Bits, size: Bits) {
        self.field_offsets.push(offset);
        self.class.field_sizes.push(size);
    }

    fn members(&self) -> Vec<Member> {
        let mut members = Vec::new();
        for field in &self.fields {
            members.push(field.member);
        }
        members
    }

    /// The alignment that the placer would give a member that is not a bit-field.
    fn placed_align(&self, member: &Member) -> Bits {
        let mut trial = self.placer;
        (trial.is_union, trial.unit, trial.end) = (false, None, Bits::BYTE);
        trial.place(member)
    }
}

fn with_size(member: &Member, size: Bits) -> Member {
    let mut member = *member;
    member.ty.layout.size = size.floor_bytes();
    member
}

fn without_alignment(declarations: &Declarations, mut ty: TypeId) -> TypeId {
    while let Type::Aligned { inner, .. } = declarations.ty(ty) {
        ty = *inner;
    }
    ty
}

fn blame(record: &RecordDecl, error: &Error) -> Error {
    error
        .within(&super::record::describe(record))
        .at(&record.position)
}

/// Valid C++ whose layout is beyond us.
fn unmodelled(message: String) -> Error {
    Error::new(message).with_help("`probe` can ask your compiler for the layout")
}
