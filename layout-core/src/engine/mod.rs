//! Declarations to layouts, with one engine per ABI.
//!
//! `types` and `enums` work out the `Facts` of a type. `record` checks a record's members and
//! hands them to a `Placer`, which follows `gcc`, `clang` or `microsoft`. `class` adds
//! what C++ has on top of that.

mod clang;
mod class;
mod enums;
mod facts;
mod gcc;
mod gcc_types;
mod microsoft;
mod placer;
mod record;
mod types;

use crate::decl::{Declarations, Definition, EnumId, RecordId, Scalar, Type, TypeId};
use crate::error::{Error, Result};
pub use crate::targets::TypeLayout;
use crate::targets::{Compiler, Target};
use crate::units::Bits;
pub use class::{Base, Class};
use facts::Facts;

pub struct RecordLayout {
    pub layout: TypeLayout,
    /// One for each `RecordBody::fields`.
    pub field_offsets: Vec<Bits>,
    facts: Facts,
    /// The types with lower ids were made while the record was incomplete.
    first_later_type: TypeId,
}

/// The layouts of one translation unit, each computed once.
pub struct Layouts {
    target: Target,
    /// Each of these is indexed by an id, and grows on demand.
    types: Vec<Option<KnownType>>,
    records: Vec<Option<std::result::Result<RecordLayout, Failure>>>,
    enums: Vec<Option<Result<Scalar>>>,
    classes: class::Classes,
}

#[derive(Clone)]
struct KnownType {
    facts: Result<Facts>,
    /// What is left once arrays, typedefs and the like are taken off.
    core: TypeId,
    /// The core was incomplete, so the answer holds only while it stays so.
    is_provisional: bool,
}

/// Why a record has no layout.
struct Failure {
    error: Error,
    /// The error of the most deeply nested record. Outer records quote this one, so that messages
    /// do not grow with the depth.
    innermost: Error,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure {
            innermost: error.clone(),
            error,
        }
    }
}

impl Layouts {
    pub fn new(target: &Target) -> Layouts {
        Layouts {
            target: *target,
            types: Vec::new(),
            records: Vec::new(),
            enums: Vec::new(),
            classes: class::Classes::default(),
        }
    }

    /// Forgets every layout, so that each record can be defined again.
    pub fn forget(&mut self) {
        self.types.clear();
        self.records.clear();
        self.enums.clear();
        self.classes.forget_layouts();
    }

    /// Lays out a record. The parser calls this once, as soon as the record and its trailing
    /// attributes are complete, so no layout ever recurses into another. A failure is kept.
    pub fn define_record(&mut self, declarations: &Declarations, id: RecordId) {
        if let Definition::Complete(body) = &declarations.record(id).definition {
            let outcome = self.lay_out_record(declarations, id, body);
            while self.records.len() <= id.0 as usize {
                self.records.push(None);
            }
            self.records[id.0 as usize] = Some(outcome);
        }
    }

    pub fn of_record(&self, declarations: &Declarations, id: RecordId) -> Result<&RecordLayout> {
        let record = declarations.record(id);
        match (&record.definition, self.records.get(id.0 as usize)) {
            (Definition::Unreadable(error), _) => Err(error.clone()),
            (_, Some(Some(Ok(layout)))) => Ok(layout),
            (_, Some(Some(Err(failure)))) => Err(failure.error.clone()),
            _ => Err(incomplete(&record::describe(record))),
        }
    }

    /// A flexible array has size 0.
    pub fn of_type(&mut self, declarations: &Declarations, id: TypeId) -> Result<TypeLayout> {
        Ok(self.know(declarations, id).facts?.layout)
    }

    /// The integer type that holds a complete enum.
    pub fn enum_type(&mut self, declarations: &Declarations, id: EnumId) -> Result<Scalar> {
        let declaration = declarations.enumeration(id);
        let body = enums::body(declaration)?;
        while self.enums.len() <= id.0 as usize {
            self.enums.push(None);
        }
        let known = &mut self.enums[id.0 as usize];
        if let Some(scalar) = known {
            return scalar.clone();
        }
        let scalar = enums::integer_type(&self.target, declarations, body);
        let scalar = scalar.map_err(|error| error.at(&declaration.position));
        *known = Some(scalar.clone());
        scalar
    }

    /// Walks down to the first type that is known or has no part, then back up: a chain of
    /// typedefs and arrays can be longer than the stack is deep.
    fn know(&mut self, declarations: &Declarations, id: TypeId) -> KnownType {
        while self.types.len() <= id.0 as usize {
            self.types.push(None);
        }
        let mut wrappers = Vec::new();
        let mut current = id;
        let mut known = loop {
            match &self.types[current.0 as usize] {
                Some(known) if self.still_holds(declarations, known) => break known.clone(),
                _ => {}
            }
            let Some(part) = types::part(declarations.ty(current)) else {
                break self.know_core(declarations, current);
            };
            wrappers.push(current);
            current = part;
        };
        while let Some(wrapper) = wrappers.pop() {
            if let Ok(part) = &known.facts {
                known.facts = self.wrap(declarations, wrapper, part);
            }
            self.types[wrapper.0 as usize] = Some(known.clone());
        }
        known
    }

    fn wrap(&self, declarations: &Declarations, wrapper: TypeId, part: &Facts) -> Result<Facts> {
        let ty = declarations.ty(wrapper);
        // See `gcc_cannot_lower_the_alignment_of_a_record_that_is_defined_later`.
        if let Type::Aligned { inner, align, .. } = *ty
            && self.target.compiler == Compiler::Gcc
            && let Type::Record(id) = *declarations.ty(inner)
            && wrapper.0 < self.of_record(declarations, id)?.first_later_type.0
        {
            let align = align.max(part.layout.preferred_align);
            return Ok(types::aligned(&self.target, part, align, true));
        }
        types::wrap(&self.target, ty, part)
    }

    fn know_core(&mut self, declarations: &Declarations, core: TypeId) -> KnownType {
        let known = KnownType {
            facts: self.core_facts(declarations, core),
            core,
            is_provisional: self.is_incomplete(declarations, core),
        };
        self.types[core.0 as usize] = Some(known.clone());
        known
    }

    fn core_facts(&mut self, declarations: &Declarations, core: TypeId) -> Result<Facts> {
        match declarations.ty(core) {
            Type::Record(id) => {
                let definition = &declarations.record(*id).definition;
                let is_gnu = matches!(definition, Definition::Complete(body) if body.align_is_gnu);
                Ok(microsoft::record_as_type(
                    self.of_record(declarations, *id)?.facts,
                    is_gnu,
                ))
            }
            Type::Enum(id) => {
                let integer = self.enum_type(declarations, *id)?;
                let body = enums::body(declarations.enumeration(*id))?;
                enums::facts(&self.target, declarations.language, integer, body)
            }
            Type::MemberPointer { class, to_function } => {
                self.member_pointer(declarations, *class, *to_function)
            }
            other => types::leaf(&self.target, other),
        }
    }

    fn still_holds(&self, declarations: &Declarations, known: &KnownType) -> bool {
        !known.is_provisional || self.is_incomplete(declarations, known.core)
    }

    fn is_incomplete(&self, declarations: &Declarations, core: TypeId) -> bool {
        match *declarations.ty(core) {
            Type::Record(id) => {
                !matches!(self.records.get(id.0 as usize), Some(Some(_)))
                    && !matches!(
                        declarations.record(id).definition,
                        Definition::Unreadable(_)
                    )
            }
            Type::MemberPointer { class, .. } => {
                matches!(declarations.ty(class), Type::Record(_))
                    && self.is_incomplete(declarations, class)
            }
            Type::Enum(id) => matches!(
                declarations.enumeration(id).definition,
                Definition::Incomplete
            ),
            _ => false,
        }
    }
}

fn incomplete(what: &str) -> Error {
    Error::new(format!("{what} is incomplete, so it has no layout"))
        .with_help("define it first, or refer to it through a pointer")
}

fn too_large(target: &Target, what: &str) -> Error {
    Error::new(format!(
        "{what} is too large: its size overflows the {} bytes that an object can have on {}",
        target.max_object_size(),
        target.triple
    ))
}
