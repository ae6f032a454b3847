//! The error for a mirror that has no C namesake, with the type that it was most likely meant for.

use clayout_core::catalog::{CTypeId, Kind, Meaning, Name};
use proc_macro2::Span;

use super::likeness::{Likeness, likeness};
use crate::errors::error;
use crate::matching::context::{Context, NamedType};
use crate::names::{fold, nearest};

/// How many members, at all depths, are searched for a type that looks like the mirror.
const MAX_MEMBERS: usize = 256;

pub fn explain(context: &Context<'_>, written: &str, span: Span) -> syn::Error {
    let catalog = context.catalog();
    let name = written.rsplit(' ').next().unwrap_or(written);
    let prefixed =
        super::prefixed(context, written).map_or_else(String::new, |name| format!("`{name}` or "));
    let mut message = format!(
        "{} declares no type {prefixed}`{written}` on {}",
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
            let without_t = name.text.strip_suffix("_t").unwrap_or(&name.text);
            folded.len() > 3
                && (fold(&name.text).ends_with(&folded) || fold(without_t).ends_with(&folded))
        })
    });
    let owner = || {
        let owns = |owner: &&Name| {
            name.strip_prefix(&owner.text)
                .is_some_and(|rest| rest.starts_with(|c: char| c == '_' || c.is_uppercase()))
        };
        catalog
            .names
            .iter()
            .filter(owns)
            .find_map(|owner| Some((inner_type(context, owner)?, owner)))
    };
    let inside_near = near.and_then(|near| Some((inner_type(context, near)?, near)));
    let itself = near.map(|near| (NamedType::of(near).spelling(), near));
    if let Some((near, Name { position, .. })) = inside_near.or_else(owner).or(itself) {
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

/// The path, such as `PACKET.d`, of a member whose unnamed type looks more like the mirror than
/// `owner` itself does.
fn inner_type(context: &Context<'_>, owner: &Name) -> Option<String> {
    let catalog = context.catalog();
    let Meaning::Type(whole) = owner.meaning else {
        return None;
    };
    let mut best: (Likeness, Option<String>) = (likeness(context, whole), None);
    // Each with its path, and whether that path names it: an anonymous member has its parent's.
    let mut queue: Vec<(CTypeId, String, bool)> =
        vec![(whole, NamedType::of(owner).spelling(), false)];
    for next in 0..MAX_MEMBERS {
        let Some((mut ty, path, is_named)) = queue.get(next).cloned() else {
            break;
        };
        while let Kind::Array { element, .. } = catalog.ty(ty).kind {
            ty = element;
        }
        let own = likeness(context, ty);
        if is_named && own.names > best.0.names {
            best = (own, Some(path.clone()));
        }
        if let Kind::Record(id) = catalog.ty(ty).kind {
            queue.extend(
                catalog
                    .record(id)
                    .members
                    .iter()
                    .map(|member| match &member.name {
                        Some(name) => (member.ty, format!("{path}.{name}"), true),
                        None => (member.ty, path.clone(), false),
                    }),
            );
        }
    }
    best.1
}
