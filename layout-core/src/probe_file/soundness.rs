//! Checks a catalog that was read from a file, so that a damaged one cannot crash or hang the derive.

use crate::catalog::{
    CType, CTypeId, Catalog, Kind, MacroMeaning, Meaning, SignatureId, Tag, Unsized,
};

/// Whether every id leads somewhere, and no type contains itself.
pub fn is_sound(catalog: &Catalog) -> bool {
    let mut types = catalog.types.iter().enumerate();
    types.all(|(own, ty)| is_sound_type(catalog, ty, own))
        && uses_are_sound(catalog)
        && no_record_holds_itself(catalog)
}

/// A type's parts come before it. Only a record's members may come later.
fn is_sound_type(catalog: &Catalog, ty: &CType, own: usize) -> bool {
    let has_tag = match ty.tag() {
        Some(Tag::Record(id)) => (id.0 as usize) < catalog.records.len(),
        Some(Tag::Enum(id)) => (id.0 as usize) < catalog.enums.len(),
        None => true,
    };
    let has_parts = match ty.kind {
        Kind::Pointer { pointee: part, .. }
        | Kind::Array { element: part, .. }
        | Kind::Lanes { element: part, .. } => (part.0 as usize) < own,
        Kind::Unsized(Unsized::Function(id)) => signature_is_below(catalog, id, own),
        Kind::Unsized(Unsized::Refused { why, .. }) => (why.0 as usize) < catalog.refusals.len(),
        _ => true,
    };
    let has_name = ty
        .typedef
        .is_none_or(|id| (id.0 as usize) < catalog.names.len());
    has_tag && has_parts && has_name && ty.align.0 != 0
}

fn signature_is_below(catalog: &Catalog, id: SignatureId, limit: usize) -> bool {
    let is_below = |ty: CTypeId| (ty.0 as usize) < limit;
    catalog
        .signatures
        .get(id.0 as usize)
        .is_some_and(|signature| {
            is_below(signature.result) && signature.parameters.iter().all(|it| is_below(it.ty))
        })
}

fn uses_are_sound(catalog: &Catalog) -> bool {
    let count = catalog.types.len();
    let exists = |ty: &CTypeId| (ty.0 as usize) < count;
    let is_sound = |meaning: &Meaning| !matches!(meaning, Meaning::Type(ty) if !exists(ty));
    let mut all = true;
    for record in &catalog.records {
        all &= record.members.iter().all(|member| exists(&member.ty));
        all &= record.nested_types.iter().all(|it| is_sound(&it.meaning));
    }
    for name in &catalog.names {
        all &= exists(&name.ty) && is_sound(&name.meaning);
    }
    for function in &catalog.functions {
        all &= !matches!(function.signature, Ok(id) if !signature_is_below(catalog, id, count));
    }
    for variable in &catalog.variables {
        all &= variable.ty.as_ref().map_or(true, exists);
    }
    for each in catalog.macros.evaluated() {
        all &= !matches!(&each.meaning, MacroMeaning::Type(ty) if !exists(ty));
    }
    all
}

/// Settles the records that hold no unsettled record, until none is left or some form a cycle.
fn no_record_holds_itself(catalog: &Catalog) -> bool {
    // For each type, the record that it is or is an array of.
    let mut held: Vec<Option<usize>> = Vec::new();
    for ty in &catalog.types {
        held.push(match ty.kind {
            Kind::Record(id) => Some(id.0 as usize),
            Kind::Array { element, .. } | Kind::Lanes { element, .. } => held[element.0 as usize],
            _ => None,
        });
    }
    let mut holders = vec![Vec::new(); catalog.records.len()];
    let mut unsettled_members = vec![0_usize; catalog.records.len()];
    let mut ready = Vec::new();
    for (outer, record) in catalog.records.iter().enumerate() {
        for member in &record.members {
            if let Some(inner) = held[member.ty.0 as usize] {
                holders[inner].push(outer);
                unsettled_members[outer] += 1;
            }
        }
        if unsettled_members[outer] == 0 {
            ready.push(outer);
        }
    }
    let mut settled = 0;
    while let Some(inner) = ready.pop() {
        settled += 1;
        for &outer in &holders[inner] {
            unsettled_members[outer] -= 1;
            if unsettled_members[outer] == 0 {
                ready.push(outer);
            }
        }
    }
    settled == catalog.records.len()
}
