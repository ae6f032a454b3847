//! Finds the C type that a mirror names.

use clayout_core::catalog::{CTypeId, Catalog, Kind, Meaning, Name, NameSpace};
use clayout_core::decl::RecordKeyword;
use proc_macro2::Span;
use syn::Result;

use super::claims::is_empty_array;
use super::tree::Tree;
use super::{CType, Context, bindgen, va_list};
use crate::errors::{error, listed};
use crate::input::{Form, Item, Text};
use crate::names::{fold, nearest};

pub fn find<'a>(context: &Context<'a>) -> Result<CType<'a>> {
    let (written, span) = match &context.options.rename {
        Some(rename) => (rename.value.trim(), rename.span),
        None => (context.item.name.as_str(), context.item.ident.span()),
    };
    let (name, member_path) = written
        .split_once('.')
        .map_or((written, None), |(name, path)| (name, Some(path)));
    let mut namesakes = candidates(context, name);
    if namesakes.is_empty() && va_list::is_record_name(name) {
        // `stdio.h` alone declares only the first of these.
        namesakes = candidates(context, "__gnuc_va_list");
        namesakes.extend(candidates(context, "va_list"));
    }
    let found = match choose(context, name, namesakes, span)? {
        Some(found) => CType {
            name: with_keyword(found),
            meaning: found.meaning.clone(),
            position: &found.position,
        },
        None => {
            bindgen::nested_type(context, name).ok_or_else(|| not_found(context, name, span))?
        }
    };
    match (member_path, &found.meaning) {
        (Some(path), Meaning::Type(shape)) => {
            let mut tree = Tree::new(context, &found, *shape);
            let node = tree.require(path, span)?;
            let mut shape = tree[node].shape;
            // An array cannot have a mirror of its own, but its unnamed elements can.
            while let Kind::Array { element, .. } = context.catalog().ty(shape).kind {
                shape = element;
            }
            let position = tree.position_of(node);
            Ok(CType {
                name: written.to_owned(),
                meaning: Meaning::Type(shape),
                position,
            })
        }
        (Some(_), Meaning::Incomplete) => Err(error(
            span,
            format!(
                "{} is only declared, so it has no members",
                context.in_c(&found.name)
            ),
        )),
        _ => Ok(found),
    }
}

/// The shape that has the type's size and alignment. After `enum Mode {…}; typedef uint8_t Mode;`,
/// as cbindgen writes, the tag has the values but the typedef is what the API passes.
pub fn storage(context: &Context<'_>, found: &CType<'_>, shape: CTypeId) -> CTypeId {
    let catalog = context.catalog();
    let names_tag = |rename: &Text| rename.value.trim().starts_with("enum ");
    let tag = found.name.strip_prefix("enum ");
    let Some(tag) = tag.filter(|_| !context.options.rename.as_ref().is_some_and(names_tag)) else {
        return shape;
    };
    let integer = |name: &Name| match name.meaning {
        Meaning::Type(integer) if name.text == tag => {
            matches!(catalog.ty(integer).kind, Kind::Int(_) | Kind::Char(_)).then_some(integer)
        }
        _ => None,
    };
    let namesakes = candidates(context, tag);
    namesakes.into_iter().find_map(integer).unwrap_or(shape)
}

/// The closest kind of match that there is: exact, without C++ scopes, loose, or through a macro.
fn candidates<'a>(context: &Context<'a>, written: &str) -> Vec<&'a Name> {
    let (keyword, name) = written.rsplit_once(' ').unwrap_or(("", written));
    let catalog = context.catalog();
    let loose = |name: &str| {
        let mut found: Vec<&Name> = context
            .library
            .types
            .get(name)
            .iter()
            .map(|&index| &catalog.names[index])
            .collect();
        found.retain(|candidate| has_keyword(candidate.space, keyword.trim()));
        found
    };
    let mut found = loose(name);
    let is_exact = |candidate: &&Name| candidate.text == name.trim_start_matches("::");
    let is_unscoped = |candidate: &&Name| {
        candidate
            .text
            .strip_suffix(name)
            .is_some_and(|scopes| scopes.ends_with("::"))
    };
    if found.iter().any(is_exact) {
        found.retain(is_exact);
    } else if name.contains("::") {
        found = catalog.lookup(written);
    } else if found.iter().any(is_unscoped) {
        found.retain(is_unscoped);
    } else if found.is_empty() {
        for &index in context.library.macros.get(name) {
            let alias = &catalog.member_macros[index].path;
            found.extend(
                loose(alias)
                    .into_iter()
                    .filter(|candidate| candidate.text == *alias),
            );
        }
    }
    found
}

fn has_keyword(space: NameSpace, keyword: &str) -> bool {
    match space {
        _ if keyword.is_empty() => true,
        NameSpace::Record(RecordKeyword::Union) => keyword == "union",
        NameSpace::Record(_) => keyword == "struct" || keyword == "class",
        NameSpace::Enum => keyword.starts_with("enum"),
        NameSpace::Typedef => false,
    }
}

fn choose<'a>(
    context: &Context<'a>,
    written: &str,
    mut candidates: Vec<&'a Name>,
    span: Span,
) -> Result<Option<&'a Name>> {
    let catalog = context.catalog();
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
    let names: Vec<String> = candidates.iter().map(|name| with_keyword(name)).collect();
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

/// `typedef struct foo *foo;` leaves no doubt about which of the two a type mirrors.
fn plausibility(item: &Item, catalog: &Catalog, meaning: &Meaning) -> u8 {
    let mut sized = item
        .fields
        .iter()
        .map(|field| &field.ty)
        .filter(|ty| !ty.is_marker() && !is_empty_array(ty));
    let (first, second) = (sized.next(), sized.next());
    let is_newtype = second.is_none() && (item.repr.is_transparent || item.form == Form::Tuple);
    let wraps_pointer = is_newtype && first.is_some_and(|ty| ty.portable_element() == "*");
    match *meaning {
        Meaning::Type(shape) => match (catalog.ty(shape).kind, item.form) {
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
            catalog.ty(*left).kind == catalog.ty(*right).kind
        }
        (Meaning::Incomplete, Meaning::Incomplete) | (Meaning::Refused(_), Meaning::Refused(_)) => {
            true
        }
        _ => false,
    }
}

fn with_keyword(name: &Name) -> String {
    let keyword = match name.space {
        NameSpace::Record(RecordKeyword::Struct) => "struct ",
        NameSpace::Record(RecordKeyword::Class) => "class ",
        NameSpace::Record(RecordKeyword::Union) => "union ",
        NameSpace::Enum => "enum ",
        NameSpace::Typedef => "",
    };
    format!("{keyword}{}", name.text)
}

fn not_found(context: &Context<'_>, written: &str, span: Span) -> syn::Error {
    let catalog = context.catalog();
    let name = written.rsplit(' ').next().unwrap_or(written);
    let mut message = format!(
        "{} declares no type `{written}` on {}",
        context.origin.description, context.triple
    );
    let folded = fold(name);
    let near = nearest(
        name,
        &mut catalog.names.iter().map(|name| name.text.as_str()),
    )
    .and_then(|near| catalog.names.iter().find(|name| name.text == near))
    .or_else(|| {
        catalog.names.iter().find(|name| {
            folded.len() > 3 && fold(&name.text).trim_end_matches('t').ends_with(&folded)
        })
    });
    if let Some(near) = near {
        let (near, position) = (with_keyword(near), &near.position);
        message += &format!(
            "\ndid you mean `{near}`, declared at {position}? Name it with `#[c_layout(rename = \"{near}\")]`"
        );
    } else if let Some(skipped) = catalog.skipped.first() {
        message = format!("{message}, or it could not be read: {skipped}");
    } else {
        message += "\nname the C type with `#[c_layout(rename = \"struct …\")]`";
    }
    if context.options.source.is_none() {
        message += "\nif it has no C side, mark it `#[c_layout(rust_only)]`";
    }
    error(span, message)
}
