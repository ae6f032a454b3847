//! Finds the C type that a mirror names.

mod bindgen;
mod choice;
mod likeness;
mod not_found;

use clayout_core::catalog::{CTypeId, Kind, Meaning, Name, NameSpace, names_an_instance};
use clayout_core::decl::RecordKeyword;
use syn::Result;

use crate::errors::error;
use crate::input::Text;
use crate::matching::context::{Context, NamedType};
use crate::matching::members::MemberTree;
use crate::matching::va_list;
use crate::source::Library;

pub fn find<'a>(context: &Context<'a>) -> Result<NamedType<'a>> {
    namesake(context)?.ok_or_else(|| not_found(context))
}

pub fn not_found(context: &Context<'_>) -> syn::Error {
    let (written, span) = written_name(context);
    not_found::explain(context, written.split('.').next().unwrap_or(written), span)
}

fn written_name<'a>(context: &Context<'a>) -> (&'a str, proc_macro2::Span) {
    match &context.options.rename {
        Some(rename) => (rename.value.trim(), rename.span),
        None => (context.item.name.as_str(), context.item.ident.span()),
    }
}

/// `None` if C has no such type.
pub fn namesake<'a>(context: &Context<'a>) -> Result<Option<NamedType<'a>>> {
    let (written, span) = written_name(context);
    let (name, member_path) = written
        .split_once('.')
        .map_or((written, None), |(name, path)| (name, Some(path)));
    let mut namesakes =
        prefixed(context, name).map_or_else(Vec::new, |name| candidates(context.library, &name));
    if namesakes.is_empty() {
        namesakes = candidates(context.library, name);
    }
    if let [built_in, ..] = namesakes[..]
        && context.catalog().is_built_in(built_in)
    {
        namesakes = choice::own_instead(context, name, built_in).unwrap_or(namesakes);
    }
    if context.options.strict.is_some() && context.options.rename.is_none() {
        namesakes.retain(|found| !choice::is_coincidence(context, name, found));
    }
    if namesakes.is_empty() && va_list::is_record_name(name) {
        // `stdio.h` alone declares only the first of these.
        namesakes = candidates(context.library, "__gnuc_va_list");
        namesakes.extend(candidates(context.library, "va_list"));
    }
    let bare = bindgen::without_keyword(name);
    if let Some(bare) = bare.filter(|_| namesakes.is_empty()) {
        namesakes = candidates(context.library, bare);
        namesakes.retain(|name| name.space != NameSpace::Typedef);
    }
    let found = match choice::choose(context, name, namesakes, span)? {
        Some(found) => Some(NamedType::of(found)),
        None => {
            bindgen::made_up_type(context, name).or_else(|| bindgen::made_up_type(context, bare?))
        }
    };
    let Some(found) = found else {
        // A name that C may have is not missing, and `allow(missing)` must not hide it.
        let bare = name.rsplit(' ').next().unwrap_or(name);
        return match context.catalog().skipped_naming(bare) {
            Some(_) => Err(not_found(context)),
            None => Ok(None),
        };
    };
    match (member_path, &found.meaning) {
        (Some(path), Meaning::Type(ty)) => {
            let mut tree = MemberTree::new(context, &found, *ty);
            let node = tree.require(path, span)?;
            let mut ty = tree[node].ty;
            // An array cannot have a mirror of its own, but its unnamed elements can.
            while let Kind::Array { element, .. } = context.catalog().ty(ty).kind {
                ty = element;
            }
            let position = tree.position_of(node);
            Ok(Some(NamedType {
                name: written.to_owned(),
                space: NameSpace::Typedef,
                meaning: Meaning::Type(ty),
                ty: Some(ty),
                position,
            }))
        }
        (Some(_), Meaning::Incomplete) => Err(error(
            span,
            format!(
                "{} is only declared, so it has no members",
                context.in_c(&found.spelling())
            ),
        )),
        _ => Ok(Some(found)),
    }
}

/// The name with `c_prefix` before it. A `rename` is C's name in full.
fn prefixed(context: &Context<'_>, name: &str) -> Option<String> {
    let prefix = context
        .options
        .c_prefix
        .as_ref()
        .filter(|_| context.options.rename.is_none())?;
    Some(format!("{}{name}", prefix.value))
}

/// The C type that gives the mirror its size and alignment.
///
/// After `enum Mode {…}; typedef uint8_t Mode;`, as cbindgen writes, the tag has the values but the
/// typedef is what the API passes.
pub fn storage(context: &Context<'_>, found: &NamedType<'_>, ty: CTypeId) -> CTypeId {
    let catalog = context.catalog();
    let names_tag = |rename: &Text| rename.value.trim().starts_with("enum ");
    if found.space != NameSpace::Enum || context.options.rename.as_ref().is_some_and(names_tag) {
        return ty;
    }
    let integer = |name: &Name| match name.meaning {
        Meaning::Type(integer) if name.text == found.name => {
            matches!(catalog.ty(integer).kind, Kind::Int(_) | Kind::Char(_)).then_some(integer)
        }
        _ => None,
    };
    let namesakes = candidates(context.library, &found.name);
    namesakes.into_iter().find_map(integer).unwrap_or(ty)
}

/// The closest kind of match that there is: exact, without C++ scopes, loose, or through a macro.
pub fn candidates<'a>(library: &'a Library, written: &str) -> Vec<&'a Name> {
    if names_an_instance(written) {
        return library.catalog.lookup(written);
    }
    let (keyword, name) = written.rsplit_once(' ').unwrap_or(("", written));
    let catalog = &library.catalog;
    let loose = |name: &str| {
        let mut found: Vec<&Name> = library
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
    // A header's own type wins over a built-in one, unless only the built-in one has this very name.
    let is_own = |candidate: &&Name| !catalog.is_built_in(candidate);
    let has_exact = found.iter().any(is_exact);
    if found
        .iter()
        .any(|it| is_own(it) && (!has_exact || is_unscoped(it)))
    {
        found.retain(is_own);
    }
    if found.iter().any(is_exact) {
        found.retain(is_exact);
    } else if name.contains("::") {
        found = catalog.lookup(written);
    } else if found.iter().any(is_unscoped) {
        found.retain(is_unscoped);
    } else if found.is_empty() {
        for &index in library.macros.get(name) {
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
