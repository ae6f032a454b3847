//! Finds a constant: a macro, an enumerator, or a `const` variable.

use clayout_core::catalog::{Catalog, Constant, Enumerator, Kind, MacroMeaning};
use clayout_core::decl::{EnumId, Sign};
use clayout_core::error::Result;
use clayout_core::units::Bytes;

use super::{Namesake, declared};
use crate::matching::boundary::CItem;
use crate::matching::lookup;
use crate::names::fold;
use crate::source::Library;

type Found<'a> = (EnumId, Result<&'a Enumerator>);

/// What a C program means by `name`. In C++, `type_name` chooses among enums that each have it.
pub fn named<'a>(library: &'a Library, name: &str, type_name: Option<&str>) -> Namesake<'a> {
    let catalog = &library.catalog;
    let mut name = name.to_owned();
    if let Some(found) = catalog.macro_named(&name) {
        match found.meaning {
            MacroMeaning::Constant(value) => {
                return Namesake::Found(CItem::Constant {
                    name,
                    value,
                    position: found.position,
                });
            }
            MacroMeaning::Type(ty) => {
                return Namesake::Found(CItem::Type {
                    name,
                    ty,
                    position: found.position,
                });
            }
            MacroMeaning::NotConstant(cause) | MacroMeaning::Refused(cause) => {
                return Namesake::Refused(cause);
            }
            MacroMeaning::Name(renamed) => name = renamed,
            MacroMeaning::FunctionLike => {}
        }
    }
    let (scope, last) = name
        .rsplit_once("::")
        .map_or((type_name, &*name), |(scope, last)| (Some(scope), last));
    let mut found = catalog.enumerators_named(last);
    if let Some(scope) = scope
        && (last != name
            || (found.len() > 1 && found.iter().any(|(id, _)| is_enum(library, scope, *id))))
    {
        found.retain(|(id, _)| is_enum(library, scope, *id));
    }
    one_enumerator(catalog, found).or_else(|| match declared(catalog, &name) {
        Namesake::Found(CItem::Function(_)) => Namesake::Missing,
        other => other,
    })
}

/// bindgen's `knob_KNOB_LEFT`: an enumerator after the name of its enum, or of the record around that.
pub fn after_enum_name<'a>(
    library: &'a Library,
    name: &str,
    type_name: Option<&str>,
) -> Namesake<'a> {
    one_enumerator(
        &library.catalog,
        prefixed_enumerators(library, name, type_name),
    )
}

fn prefixed_enumerators<'a>(
    library: &'a Library,
    name: &str,
    type_name: Option<&str>,
) -> Vec<Found<'a>> {
    let catalog = &library.catalog;
    for (split, _) in name.match_indices('_') {
        let (owner, rest) = (&name[..split], &name[split + 1..]);
        let mut found = catalog.enumerators_named(rest);
        if found.is_empty() {
            found = rest
                .strip_suffix('_')
                .map_or_else(Vec::new, |rest| catalog.enumerators_named(rest));
        }
        let is_made_up = |name: &str| {
            name.strip_prefix(owner)
                .is_some_and(|rest| rest.starts_with("__bindgen_ty_"))
        };
        found.retain(|(id, _)| match &catalog.enumeration(*id).name {
            None => type_name.is_some_and(is_made_up) || is_enum(library, owner, *id),
            // A tag inside a record is `outer_tag`.
            Some(own) => owner.ends_with(&format!("_{own}")) || is_enum(library, owner, *id),
        });
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// The enum that has the enumerator which bindgen calls `constant`, if bindgen may call it `type_name`.
pub fn enum_of(library: &Library, constant: &str, type_name: &str) -> Option<EnumId> {
    let catalog = &library.catalog;
    let mut found = catalog.enumerators_named(constant);
    found.append(&mut prefixed_enumerators(
        library,
        constant,
        Some(type_name),
    ));
    found
        .iter()
        .map(|(id, _)| *id)
        .find(|&id| match &catalog.enumeration(id).name {
            None => type_name.contains("_bindgen_ty_"),
            Some(own) => type_name.ends_with(&format!("_{own}")),
        })
}

fn is_enum(library: &Library, name: &str, id: EnumId) -> bool {
    let catalog = &library.catalog;
    let own = catalog.enumeration(id).name.as_deref();
    own.is_some_and(|own| fold(own) == fold(name))
        || lookup::candidates(library, name)
            .iter()
            .any(|it| catalog.ty(it.ty).kind == Kind::Enum(id))
}

pub fn one_enumerator<'a>(catalog: &'a Catalog, mut found: Vec<Found<'a>>) -> Namesake<'a> {
    if found.len() > 1 {
        let name = |(id, enumerator): &Found<'_>| {
            let own = enumerator.as_ref().map_or("…", |it| &it.name);
            format!(
                "{}::{own}",
                catalog.enumeration(*id).name.as_deref().unwrap_or_default()
            )
        };
        return Namesake::Ambiguous(found.iter().map(name).collect());
    }
    match found.pop() {
        None => Namesake::Missing,
        Some((_, Err(cause))) => Namesake::Refused(cause),
        Some((_, Ok(enumerator))) => Namesake::Found(CItem::Constant {
            name: enumerator.name.clone(),
            value: value_of(enumerator),
            position: Some(enumerator.position.clone()),
        }),
    }
}

/// With the type `int` if that holds it, as in C, or else one of 64 bits.
fn value_of(enumerator: &Enumerator) -> Constant {
    let value = enumerator.value;
    let (size, sign) = match (i32::try_from(value), value < 0) {
        (Ok(_), _) => (4, Sign::Signed),
        (_, true) => (8, Sign::Signed),
        (_, false) => (8, Sign::Unsigned),
    };
    Constant::Integer {
        value,
        size: Bytes(size),
        sign,
    }
}
