//! What decides how a value is passed to a function, beyond its size.

use crate::catalog::{Catalog, Kind, Signature};
use crate::decl::{
    Access, CONST, ClassInfo, Declarations, Definition, FieldDecl, MethodBody, MethodDecl,
    MethodKind, RecordId, Type, TypeId,
};
use crate::units::Bytes;

impl Catalog {
    /// The number that a decorated symbol such as `_f@12` ends in: the parameters' sizes, each
    /// rounded up to that of a pointer. `None` if one has no size.
    pub fn argument_bytes(&self, signature: &Signature, pointer_size: Bytes) -> Option<Bytes> {
        let mut total = 0_u64;
        for parameter in &signature.parameters {
            let ty = self.ty(parameter.ty);
            if let Kind::Unsized(_) = ty.kind {
                return None;
            }
            total = total.checked_add(ty.size.0.checked_next_multiple_of(pointer_size.0)?)?;
        }
        Some(Bytes(total))
    }
}

/// Marks the transparent unions, and the classes that are not passed as C structs are.
pub fn classify_records(catalog: &mut Catalog, declarations: &Declarations) {
    for id in &declarations.transparent_unions {
        catalog.records[id.0 as usize].is_transparent_union = true;
    }
    let mut holders = vec![Vec::new(); declarations.records.len()];
    let (mut non_trivial, mut unlike_c) = (Vec::new(), Vec::new());
    for (index, record) in declarations.records.iter().enumerate() {
        let Definition::Complete(body) = &record.definition else {
            continue;
        };
        let Some(class) = &body.class else {
            continue;
        };
        let mut is_trivial = copies_trivially(class);
        let bases = class.bases.iter().map(|base| base.ty);
        for part in bases.chain(body.fields.iter().map(|field| field.ty)) {
            match *innermost(declarations, part) {
                Type::Record(RecordId(inner)) => holders[inner as usize].push(index),
                Type::Unknown(_) => is_trivial = false,
                _ => {}
            }
        }
        if !is_trivial {
            non_trivial.push(index);
        }
        if !is_trivial || !is_like_c(class, &body.fields, declarations) {
            unlike_c.push(index);
        }
    }
    for index in with_holders(non_trivial, holders.clone()) {
        catalog.records[index].is_trivially_copyable = false;
    }
    for index in with_holders(unlike_c, holders) {
        catalog.records[index].is_like_c = false;
    }
}

/// `records`, and all that hold one of them at any depth.
fn with_holders(mut records: Vec<usize>, mut holders: Vec<Vec<usize>>) -> Vec<usize> {
    let mut next = 0;
    while let Some(&index) = records.get(next) {
        records.append(&mut holders[index]);
        next += 1;
    }
    records
}

/// Leaves the types of its members aside.
fn is_like_c(class: &ClassInfo, fields: &[FieldDecl], declarations: &Declarations) -> bool {
    let is_plain_method = |method: &MethodDecl| match method.body {
        MethodBody::UserProvided => !method.kind.is_constructor(),
        MethodBody::Deleted => method.kind == MethodKind::Other,
        MethodBody::Defaulted => true,
    };
    let is_plain_field = |field: &FieldDecl| {
        field.access == Access::Public
            && field.written.qualifiers & CONST == 0
            && !matches!(declarations.ty(field.ty), Type::Reference)
    };
    class.bases.is_empty()
        && class.methods.iter().all(is_plain_method)
        && fields.iter().all(is_plain_field)
}

/// Leaves its bases and members aside.
fn copies_trivially(class: &ClassInfo) -> bool {
    let (mut has_deleted_copy, mut has_defaulted_copy) = (false, false);
    for method in &class.methods {
        let copies = matches!(
            method.kind,
            MethodKind::CopyConstructor | MethodKind::MoveConstructor
        );
        let is_special = copies
            || matches!(
                method.kind,
                MethodKind::Destructor | MethodKind::CopyAssignment | MethodKind::MoveAssignment
            );
        if method.is_virtual || is_special && method.body == MethodBody::UserProvided {
            return false;
        }
        has_deleted_copy |= copies && method.body == MethodBody::Deleted;
        has_defaulted_copy |= copies && method.body == MethodBody::Defaulted;
    }
    (has_defaulted_copy || !has_deleted_copy) && !class.bases.iter().any(|base| base.is_virtual)
}

/// The type inside any arrays and aligned typedefs.
fn innermost(declarations: &Declarations, mut id: TypeId) -> &Type {
    while let Type::Array { element: inner, .. } | Type::Aligned { inner, .. } = declarations.ty(id)
    {
        id = *inner;
    }
    declarations.ty(id)
}
