//! Finds the C type that a mirror names.

use clayout_core::catalog::{Catalog, Kind, Meaning, Name, NameSpace};
use clayout_core::decl::RecordKeyword;
use proc_macro2::Span;
use syn::Result;

use super::tree::Tree;
use super::{CType, Context, bindgen, va_list};
use crate::errors::{error, listed};
use crate::input::Form;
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
        (Some(path), Meaning::Shape(shape)) => {
            let mut tree = Tree::new(context, &found, *shape);
            let node = tree.require(path, span)?;
            let mut shape = tree[node].shape;
            // An array cannot have a mirror of its own, but its unnamed elements can.
            while let Kind::Array { element, .. } = context.catalog().shape(shape).kind {
                shape = element;
            }
            let position = tree.position_of(node);
            Ok(CType {
                name: written.to_owned(),
                meaning: Meaning::Shape(shape),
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
    // `typedef struct foo *foo;` leaves no doubt about which of the two a struct mirrors.
    let is_plausible = |candidate: &&Name| match candidate.meaning {
        Meaning::Shape(shape) if context.item.form == Form::Enum => {
            matches!(catalog.shape(shape).kind, Kind::Enum(_))
        }
        Meaning::Shape(shape) => matches!(catalog.shape(shape).kind, Kind::Record(_)),
        Meaning::Incomplete => false,
        Meaning::Refused(_) => true,
    };
    if candidates.iter().any(is_plausible) {
        candidates.retain(is_plausible);
    }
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

fn is_same_type(catalog: &Catalog, left: &Meaning, right: &Meaning) -> bool {
    match (left, right) {
        (Meaning::Shape(left), Meaning::Shape(right)) => {
            catalog.shape(*left).kind == catalog.shape(*right).kind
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
