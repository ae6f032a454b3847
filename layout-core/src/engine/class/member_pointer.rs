//! Pointers to members. With MSVC their size depends on how the class inherits, as far as that is
//! known when the size is first needed: see `msvc_sizes_member_pointers_by_inheritance`.

use super::{Base, Class, Classes, unmodelled, without_alignment};
use crate::decl::{ClassInfo, Declarations, Definition, RecordBody, RecordId, Type, TypeId};
use crate::engine::facts::Facts;
use crate::engine::{Layouts, TypeLayout, record::describe, types};
use crate::error::{Error, Result};
use crate::targets::{Compiler, Target};
use crate::units::Bytes;

const INT: Bytes = Bytes(4);

#[derive(Default)]
pub struct Inheritance {
    /// It stays `None` if a compiler may or may not have needed it before the class was defined.
    model: Option<Model>,
    /// The token of the first variable or parameter that points into the class.
    first_object: Option<usize>,
}

#[derive(Clone, Copy)]
enum Model {
    Single,
    Multiple,
    Virtual,
    /// The class was not yet defined.
    Unspecified,
}

impl Classes {
    /// Forgets the layouts, but not what was settled before a class was defined.
    pub fn forget_layouts(&mut self) {
        self.defined.clear();
        for inheritance in &mut self.inheritances {
            if !matches!(inheritance.model, Some(Model::Unspecified)) {
                inheritance.model = None;
            }
        }
    }
}

impl Layouts {
    pub(in crate::engine) fn member_pointer(
        &mut self,
        declarations: &Declarations,
        class: TypeId,
        to_function: bool,
    ) -> Result<Facts> {
        let pointer = self.target.pointer;
        Ok(types::in_register(
            if self.target.compiler == Compiler::Msvc {
                let model = self.inheritance_model(declarations, class)?;
                microsoft_layout(&self.target, model, to_function)
            } else {
                let words = if to_function { 2 } else { 1 };
                TypeLayout::new(Bytes(pointer.size.0 * words), pointer.align)
            },
        ))
    }

    /// Notes a variable or parameter of type `ty`, declared at that index in `Tokens::tokens`.
    pub fn note_object(&mut self, declarations: &Declarations, ty: TypeId, token: usize) {
        if self.target.compiler == Compiler::Msvc
            && let Some(class) = pointed_class(declarations, ty)
        {
            self.inheritance(class).first_object.get_or_insert(token);
        }
    }

    /// Notes that the size of a pointer into `class` may be needed before its definition.
    pub fn note_early_use(&mut self, class: RecordId) {
        self.inheritance(class).first_object = Some(0);
    }

    fn inheritance_model(&mut self, declarations: &Declarations, class: TypeId) -> Result<Model> {
        let id = match declarations.ty(without_alignment(declarations, class)) {
            Type::Record(id) => *id,
            Type::Unknown(error) => return Err(error.clone()),
            _ => {
                return Err(Error::new(
                    "only a class has members to point to".to_owned(),
                ));
            }
        };
        if let Some(model) = self.inheritance(id).model {
            return Ok(model);
        }
        let record = declarations.record(id);
        if !self.is_incomplete(declarations, class) {
            self.of_record(declarations, id)?;
        }
        Err(unmodelled(format!(
            "with MSVC the size of a pointer to a member of {} depends on whether its bases \
             were known when the size was first needed",
            describe(record)
        )))
    }

    /// Settles the model of the class being defined, and of those that its fields point into.
    pub(super) fn settle_inheritance_models(
        &mut self,
        declarations: &Declarations,
        id: RecordId,
        body: &RecordBody,
        direct: &[Base],
    ) {
        let (Compiler::Msvc, Some(info)) = (self.target.compiler, &body.class) else {
            return;
        };
        let model = model_for(&self.classes.defined, info, direct);
        let own = self.inheritance(id);
        if !matches!(own.first_object, Some(token) if token < body.braces.0) {
            own.model.get_or_insert(model);
        }
        for field in &body.fields {
            if let Some(class) = pointed_class(declarations, field.ty)
                && is_only_declared(declarations, class, id)
            {
                self.inheritance(class)
                    .model
                    .get_or_insert(Model::Unspecified);
            }
        }
    }

    fn inheritance(&mut self, id: RecordId) -> &mut Inheritance {
        let all = &mut self.classes.inheritances;
        while all.len() <= id.0 as usize {
            all.push(Inheritance::default());
        }
        &mut all[id.0 as usize]
    }
}

fn pointed_class(declarations: &Declarations, mut ty: TypeId) -> Option<RecordId> {
    while let Some(part) = types::part(declarations.ty(ty)) {
        ty = part;
    }
    match declarations.ty(ty) {
        Type::MemberPointer { class, .. } => match declarations.ty(*class) {
            Type::Record(id) => Some(*id),
            _ => None,
        },
        _ => None,
    }
}

/// A class is also incomplete within its own braces, where MSVC knows its bases and we do not.
fn is_only_declared(declarations: &Declarations, class: RecordId, user: RecordId) -> bool {
    let class = declarations.record(class);
    let (Definition::Incomplete, Some(tag), Some(user)) = (
        &class.definition,
        &class.tag,
        &declarations.record(user).tag,
    ) else {
        return false;
    };
    !matches!(user.strip_prefix(tag.as_str()), Some(rest) if rest.starts_with("::"))
}

fn model_for(defined: &[Class], info: &ClassInfo, direct: &[Base]) -> Model {
    for base in direct {
        let inherited = defined[base.class.0 as usize].bases.last();
        if base.is_virtual || matches!(inherited, Some(inherited) if inherited.is_virtual) {
            return Model::Virtual;
        }
    }
    if needs_this_adjustment(defined, info, direct) {
        Model::Multiple
    } else {
        Model::Single
    }
}

pub fn needs_this_adjustment(defined: &[Class], info: &ClassInfo, direct: &[Base]) -> bool {
    let [base] = direct else {
        return !direct.is_empty();
    };
    let base = &defined[base.class.0 as usize];
    let adds_vfptr = !base.properties.is_polymorphic && info.methods.iter().any(|it| it.is_virtual);
    adds_vfptr || base.microsoft.needs_this_adjustment
}

/// A function's address or a member's offset, then as many `int`s as it takes to find the object.
fn microsoft_layout(target: &Target, model: Model, to_function: bool) -> TypeLayout {
    let adjustments = match model {
        Model::Single => 0,
        Model::Multiple => u64::from(to_function),
        Model::Virtual => u64::from(to_function) + 1,
        Model::Unspecified => u64::from(to_function) + 2,
    };
    let first = if to_function {
        target.pointer.size
    } else {
        INT
    };
    let size = Bytes(first.0 + adjustments * INT.0);
    if target.pointer.size == INT && adjustments != 0 {
        TypeLayout::new(size, Bytes(8))
    } else {
        TypeLayout::new(Bytes(size.0.next_multiple_of(first.0)), first)
    }
}
