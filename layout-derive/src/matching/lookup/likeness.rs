//! How much a C type looks like the mirror, for types that have no name to go by.

use clayout_core::catalog::{CTypeId, Kind, Member, Role};

use crate::matching::context::Context;
use crate::matching::hints::is_spelled_like;
use crate::names::{fold, words};

/// Better matches compare greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    /// Fields or variants that have a namesake.
    pub names: usize,
    is_complete: bool,
    /// Fields whose type is written like that of their namesake.
    types: usize,
}

pub fn likeness(context: &Context<'_>, ty: CTypeId) -> Likeness {
    let (catalog, item) = (context.catalog(), context.item);
    let mut likeness = Likeness::default();
    match catalog.ty(ty).kind {
        Kind::Enum(id) => {
            let enumerators = &catalog.enumeration(id).enumerators;
            for variant in &item.variants {
                let is_namesake = |name: &str| words(name) == words(&variant.name);
                likeness.names += usize::from(enumerators.iter().any(|it| is_namesake(&it.name)));
            }
        }
        Kind::Record(id) => {
            let mut members: Vec<&Member> = catalog.record(id).members.iter().collect();
            // bindgen has no field of their name for these.
            members.retain(|member| member.role == Role::Data);
            let mut names: Vec<(Option<String>, &Member)> = members
                .into_iter()
                .map(|it| (it.name.as_deref().map(fold), it))
                .collect();
            for field in &item.fields {
                let name = (!field.name.starts_with("__bindgen_anon_")).then(|| fold(&field.name));
                if let Some(index) = names.iter().position(|(other, _)| *other == name) {
                    let (_, member) = names.remove(index);
                    likeness.names += 1;
                    likeness.types += usize::from(is_spelled_like(catalog, member, &field.ty));
                }
            }
            likeness.is_complete = names.is_empty() && item.variants.is_empty();
        }
        _ => {}
    }
    likeness
}
