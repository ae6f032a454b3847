//! What the catalog has of templates: more names for instances, and the standard library's wrappers.

use super::Links;
use crate::catalog::{CType, CTypeId, Catalog, Kind, Meaning, Name, NameSpace, Role, Unsized};
use crate::decl::Declarations;

/// Wrappers and arrays inside more of them than this are compared as records.
const MOST_LEVELS: usize = 16;

pub fn add_names(catalog: &mut Catalog, declarations: &Declarations, links: &mut Links) {
    for alias in &declarations.instance_names {
        let ty = links.of(catalog, alias.written);
        let meaning = match catalog.ty(ty).kind {
            Kind::Unsized(Unsized::Refused { why, .. }) => {
                Meaning::Refused(catalog.refusal(why).clone())
            }
            Kind::Unsized(_) => Meaning::Incomplete,
            _ => Meaning::Type(ty),
        };
        catalog.names.push(Name {
            text: alias.name.clone(),
            space: NameSpace::Typedef,
            ty,
            meaning,
            position: alias.position.clone(),
        });
    }
}

/// Gives each member whose type is a wrapper the type that it wraps.
pub fn unwrap_members(catalog: &mut Catalog, declarations: &Declarations, links: &mut Links) {
    if declarations.wrappers.is_empty() {
        return;
    }
    for record in 0..catalog.records.len() {
        let mut members = std::mem::take(&mut catalog.records[record].members);
        for member in members
            .iter_mut()
            .filter(|member| member.role == Role::Data)
        {
            member.ty = unwrapped(catalog, declarations, links, member.ty, 0);
        }
        catalog.records[record].members = members;
    }
}

/// A member of the type `std::array<float, 4>` is a `float[4]`, and an atomic one is its value.
fn unwrapped(
    catalog: &mut Catalog,
    declarations: &Declarations,
    links: &mut Links,
    id: CTypeId,
    level: usize,
) -> CTypeId {
    let ty = *catalog.ty(id);
    let content = match ty.kind {
        _ if level == MOST_LEVELS => return id,
        Kind::Array { element, length } => {
            match unwrapped(catalog, declarations, links, element, level + 1) {
                same if same == element => return id,
                element => CType {
                    kind: Kind::Array { element, length },
                    ..ty
                },
            }
        }
        Kind::Record(record) => {
            let wrappers = &declarations.wrappers;
            let Ok(index) = wrappers.binary_search_by_key(&record.0, |(id, _)| id.0) else {
                return id;
            };
            let content = links.of(catalog, wrappers[index].1);
            let content = unwrapped(catalog, declarations, links, content, level + 1);
            *catalog.ty(content)
        }
        _ => return id,
    };
    if content.size != ty.size || matches!(content.kind, Kind::Unsized(_)) {
        return id;
    }
    let is_const = ty.is_const || content.is_const;
    catalog.add(CType {
        align: ty.align,
        is_const,
        ..content
    })
}
