//! Chooses among the C types that share a name, such as a tag and a typedef.

use clayout_core::catalog::{Catalog, Kind, Meaning, Name, NameSpace};
use proc_macro2::Span;
use syn::Result;

use super::likeness::{Likeness, likeness};
use crate::errors::{error, listed};
use crate::input::{Element, Form, Item};
use crate::matching::context::{Context, NamedType};
use crate::names::{fold, words};

pub fn choose<'a>(
    context: &Context<'a>,
    written: &str,
    mut candidates: Vec<&'a Name>,
    span: Span,
) -> Result<Option<&'a Name>> {
    let catalog = context.catalog();
    // A header's own `struct poll_fd` wins over the built-in `struct pollfd`.
    if candidates.iter().any(|name| !catalog.is_built_in(name)) {
        candidates.retain(|name| !catalog.is_built_in(name));
    }
    let rank = |name: &Name| plausibility(context.item, catalog, &name.meaning);
    let best = candidates.iter().map(|name| rank(name)).max();
    candidates.retain(|name| Some(rank(name)) == best);
    let Some(&last) = candidates.last() else {
        return Ok(None);
    };
    if candidates
        .iter()
        .all(|other| is_same_type(catalog, &other.meaning, &last.meaning))
    {
        // A typedef can add alignment to the tag that it repeats.
        return Ok(candidates
            .iter()
            .copied()
            .find(|name| name.space == NameSpace::Typedef)
            .or(Some(last)));
    }
    let names: Vec<String> = candidates
        .iter()
        .map(|name| NamedType::of(name).spelling())
        .collect();
    if context.options.rename.is_some()
        && let Some(&typedef) = candidates
            .iter()
            .find(|name| name.space == NameSpace::Typedef && name.text == written)
    {
        return Ok(Some(typedef));
    }
    let places: Vec<String> = candidates
        .iter()
        .take(8)
        .map(|name| name.position.to_string())
        .collect();
    Err(error(
        span,
        format!(
            "`{written}` is ambiguous in {}: it may be any of {}\ndeclared at {}; choose one, as with `#[c_layout(rename = \"{}\")]`",
            context.origin.description,
            listed(&names),
            places.join(", "),
            names[0]
        ),
    ))
}

/// The header's own `IoVec` for a mirror `iovec`, unless that is more like the built-in `iovec`.
pub fn own_instead<'a>(
    context: &Context<'a>,
    written: &str,
    built_in: &Name,
) -> Option<Vec<&'a Name>> {
    let (catalog, mut own) = (context.catalog(), Vec::new());
    let likeness = |name: &Name| match name.meaning {
        Meaning::Type(ty) => likeness(context, ty),
        _ => Likeness::default(),
    };
    for &index in context.library.types.get(written.rsplit(' ').next()?) {
        let name = &catalog.names[index];
        if !catalog.is_built_in(name) && likeness(name) >= likeness(built_in) {
            own.push(name);
        }
    }
    (!own.is_empty()).then_some(own)
}

/// Whether the names are alike by chance, as some are among all the types of a crate.
pub fn is_coincidence(context: &Context<'_>, written: &str, found: &Name) -> bool {
    let text = &found.text;
    if text.contains("::") || fold(text) != fold(written) {
        return false;
    }
    // Such a name is the crate's own, as libc's `__timeval` is for a record that C leaves unnamed.
    if written.starts_with("__") && !text.starts_with('_') {
        return true;
    }
    // `HWPROFILEINFO_A` is not `HW_PROFILE_INFOA`: it has other words, and none of its members.
    let is_upper_case = |name: &str| !name.contains(char::is_lowercase);
    is_upper_case(written)
        && is_upper_case(text)
        && words(written) != words(text)
        && context.item.form == Form::Struct
        && context.item.fields.len() > 1
        && matches!(found.meaning, Meaning::Type(ty) if likeness(context, ty).names == 0)
}

/// How well the Rust type's form suits a C type; higher is better. After `typedef struct foo *foo;`
/// it tells which of the two is meant.
fn plausibility(item: &Item, catalog: &Catalog, meaning: &Meaning) -> u8 {
    let mut sized = item
        .fields
        .iter()
        .map(|field| &field.ty)
        .filter(|ty| !ty.is_marker() && !ty.is_empty_array());
    let (first, second) = (sized.next(), sized.next());
    let is_newtype = second.is_none() && (item.repr.is_transparent || item.form == Form::Tuple);
    let wraps_pointer = is_newtype && first.is_some_and(|ty| ty.element() == Element::Pointer);
    match *meaning {
        Meaning::Type(ty) => match (
            catalog.ty(ty).kind,
            if item.is_tagged() {
                Form::Struct
            } else {
                item.form
            },
        ) {
            (Kind::Enum(_), Form::Enum) => 4,
            (_, Form::Enum) | (Kind::Enum(_), _) => 1,
            (Kind::Record(id), _) if wraps_pointer && catalog.record(id).members.len() != 1 => 1,
            (Kind::Record(_), _) => 4,
            (Kind::Pointer { .. }, _) if wraps_pointer => 3,
            _ if is_newtype && first.is_some() => 2,
            _ => 1,
        },
        Meaning::Incomplete if first.is_none() && item.form != Form::Enum => 2,
        Meaning::Incomplete => 1,
        Meaning::Refused(_) => 4,
    }
}

fn is_same_type(catalog: &Catalog, left: &Meaning, right: &Meaning) -> bool {
    match (left, right) {
        (Meaning::Type(left), Meaning::Type(right)) => {
            let (mut left, mut right) = (catalog.ty(*left).kind, catalog.ty(*right).kind);
            while let (
                Kind::Array {
                    element: a,
                    length: m,
                },
                Kind::Array {
                    element: b,
                    length: n,
                },
            ) = (left, right)
                && m == n
            {
                (left, right) = (catalog.ty(a).kind, catalog.ty(b).kind);
            }
            left == right || matches!((left, right), (Kind::Pointer { .. }, Kind::Pointer { .. }))
        }
        (Meaning::Incomplete, Meaning::Incomplete) | (Meaning::Refused(_), Meaning::Refused(_)) => {
            true
        }
        _ => false,
    }
}
