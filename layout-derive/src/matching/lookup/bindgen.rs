//! The names that bindgen makes up for types.
//!
//! A type without a tag gets a number, such as `outer__bindgen_ty_2`, which goes stale when the
//! header gains another before it. So the number only breaks ties, and the type is found by its
//! members. The field that holds it then confirms that it is the type of that field's member.

use std::cmp::Reverse;
use std::collections::HashSet;

use clayout_core::catalog::{CTypeId, Catalog, Kind, Meaning, NameSpace, Record, Tag};

use super::likeness::{Likeness, likeness};
use crate::matching::context::{Context, NamedType};

const UNNAMED: &str = "_bindgen_ty_";

/// A C type that the name may stand for.
struct Candidate {
    meaning: Meaning,
    shift: Shift,
}

/// How far a type's position is from the number in the name.
#[derive(Clone, Copy, Default)]
struct Shift {
    /// Headers gain types and seldom lose them, so a type that has moved up is the last choice.
    is_up: bool,
    places: usize,
}

/// Without the keyword that `--c-naming` puts in front: `foo` for `struct_foo`.
pub fn without_keyword(name: &str) -> Option<&str> {
    let (keyword, rest) = name.split_once('_')?;
    matches!(keyword, "struct" | "union" | "enum").then_some(rest)
}

/// A type defined inside a record, such as `outer_inner` by its tag or member, or one without a tag.
pub fn made_up_type<'a>(context: &Context<'a>, name: &str) -> Option<NamedType<'a>> {
    let catalog = context.catalog();
    let (mut candidates, mut outer_position) = (Vec::new(), None);
    if let Some(numbered) = name.strip_prefix(UNNAMED) {
        by_number(
            catalog,
            &file_level_types(catalog),
            numbered,
            Shift::default(),
            &mut candidates,
        );
    }
    for (split, _) in name.rmatch_indices('_') {
        let (outer, rest) = name.split_at(split);
        for &index in context.library.types.get(outer) {
            let named = &catalog.names[index];
            // With `--enable-cxx-namespaces`, the scopes are modules and not part of the name.
            let unscoped = named.text.rsplit("::").next().unwrap_or_default();
            if named.text.replace("::", "_") == outer || unscoped == outer {
                outer_position = Some(&named.position);
                descend(
                    catalog,
                    &named.meaning,
                    rest,
                    Shift::default(),
                    &mut candidates,
                );
            }
        }
    }
    let rank = |Candidate { meaning, shift }: &Candidate| {
        let likeness = match meaning {
            Meaning::Type(ty) => likeness(context, *ty),
            _ => Likeness::default(),
        };
        (
            likeness.names,
            !shift.is_up,
            likeness,
            Reverse(shift.places),
        )
    };
    // One at another position must share a name with the mirror.
    candidates.retain(|it| it.shift.places == 0 || rank(it).0 > 0);
    let best = candidates.into_iter().rev().max_by_key(rank)?;
    let position = match best.meaning {
        Meaning::Type(ty) => match catalog.ty(ty).tag()? {
            Tag::Record(id) => &catalog.record(id).position,
            Tag::Enum(id) => &catalog.enumeration(id).position,
        },
        _ => outer_position?,
    };
    Some(NamedType {
        name: name.to_owned(),
        space: NameSpace::Typedef,
        ty: match best.meaning {
            Meaning::Type(ty) => Some(ty),
            _ => None,
        },
        meaning: best.meaning,
        position,
    })
}

/// The records and enums that have no name, and lie in no other.
fn file_level_types(catalog: &Catalog) -> Vec<Meaning> {
    let mut seen = HashSet::new();
    for nested in catalog
        .records
        .iter()
        .flat_map(|record| &record.nested_types)
    {
        if let Meaning::Type(ty) = nested.meaning {
            seen.extend(catalog.ty(ty).tag());
        }
    }
    let mut found = Vec::new();
    for (id, ty) in (0..).zip(&catalog.types) {
        if let (Kind::Record(_) | Kind::Enum(_), Some(tag)) = (ty.kind, ty.tag())
            && catalog.tag_name(tag).is_none()
            && seen.insert(tag)
        {
            found.push(Meaning::Type(CTypeId(id)));
        }
    }
    found
}

fn record_of<'a>(catalog: &'a Catalog, meaning: &Meaning) -> Option<&'a Record> {
    if let Meaning::Type(ty) = meaning
        && let Kind::Record(id) = catalog.ty(*ty).kind
    {
        return Some(catalog.record(id));
    }
    None
}

/// `path` is what follows the name of `outer`.
fn descend(
    catalog: &Catalog,
    outer: &Meaning,
    path: &str,
    shift: Shift,
    found: &mut Vec<Candidate>,
) {
    if path.is_empty() {
        return found.push(Candidate {
            meaning: outer.clone(),
            shift,
        });
    }
    let (Some(record), Some(path)) = (record_of(catalog, outer), path.strip_prefix('_')) else {
        return;
    };
    let mut unnamed = Vec::new();
    for nested in &record.nested_types {
        match nested
            .tag
            .as_deref()
            .and_then(|tag| tag.rsplit("::").next())
        {
            None => unnamed.push(nested.meaning.clone()),
            Some(tag) => {
                if let Some(rest) = path.strip_prefix(tag) {
                    descend(catalog, &nested.meaning, rest, shift, found);
                }
            }
        }
    }
    if let Some(numbered) = path.strip_prefix(UNNAMED) {
        by_number(catalog, &unnamed, numbered, shift, found);
    }
    for member in &record.members {
        let meaning = Meaning::Type(member.ty);
        if let Some(rest) = member
            .name
            .as_ref()
            .and_then(|name| path.strip_prefix(name))
            && record_of(catalog, &meaning).is_some_and(|record| record.name.is_none())
        {
            descend(catalog, &meaning, rest, shift, found);
        }
    }
}

/// `path` starts with a number, which counts `unnamed` from 1.
fn by_number(
    catalog: &Catalog,
    unnamed: &[Meaning],
    path: &str,
    shift: Shift,
    found: &mut Vec<Candidate>,
) {
    let (digits, rest) = path.split_at(path.find('_').unwrap_or(path.len()));
    let Ok(number) = digits.parse::<usize>() else {
        return;
    };
    for (position, meaning) in (1usize..).zip(unnamed) {
        let shift = Shift {
            is_up: shift.is_up || position < number,
            places: shift.places.saturating_add(position.abs_diff(number)),
        };
        descend(catalog, meaning, rest, shift, found);
    }
}
