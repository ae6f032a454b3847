//! Finds the C item that a function, static, constant or alias binds.

mod constants;
mod newtype;

use std::collections::HashMap;

use clayout_core::catalog::{
    Catalog, Constant, Kind, Linkage, MacroMeaning, Macros, Name, NameSpace,
};
use clayout_core::error::Error;

use super::boundary::CItem;
use super::lookup;
use crate::input::binding::{BindingKind, Function, Static, Symbol, SymbolName};
use crate::names::{Index, nearest};
use crate::source::Library;

/// What is known of the name in C.
#[derive(Clone, Copy)]
pub struct Sought<'a> {
    pub kind: &'a BindingKind,
    /// The Rust name, or the `rename`.
    pub name: &'a str,
    pub is_renamed: bool,
    /// It is a binding only if C has its name, so a name that is merely alike does not count.
    pub is_optional: bool,
    pub c_prefix: Option<&'a str>,
    /// For a constant, the Rust name of its type, which may be that of its enum.
    pub type_name: Option<&'a str>,
    /// For a newtype's constant, the C name of that type.
    pub newtype: Option<&'a str>,
    /// For an alias of a C type that has no name, a constant of that type.
    pub user: Option<&'a str>,
}

pub enum Namesake<'a> {
    Found(CItem<'a>),
    /// C has the name, but there is no telling what it stands for.
    Refused(Error),
    Ambiguous(Vec<String>),
    Missing,
}

impl Namesake<'_> {
    fn or_else(self, next: impl FnOnce() -> Self) -> Self {
        match self {
            Namesake::Missing => next(),
            found => found,
        }
    }

    fn value(&self) -> Option<&Constant> {
        match self {
            Namesake::Found(CItem::Constant { value, .. }) => Some(value),
            Namesake::Found(CItem::Variable(variable)) => variable.value.as_ref()?.as_ref().ok(),
            _ => None,
        }
    }
}

/// Indexes of one library, each built when it is first needed.
#[derive(Default)]
pub struct Namesakes {
    /// Every name but those of types, for `c_prefix`.
    loose: Option<(Vec<String>, Index)>,
    newtypes: HashMap<String, newtype::Constants>,
}

impl Namesakes {
    pub fn find<'a>(&mut self, library: &'a Library, sought: &Sought<'_>) -> Namesake<'a> {
        let catalog = &library.catalog;
        let by_name = |name: &str| match sought.kind {
            BindingKind::Alias(_) => ty(library, name),
            BindingKind::Constant(_) => constants::named(library, name, sought.type_name),
            BindingKind::Function(_) | BindingKind::Static(_) => linked(catalog, name),
        };
        if sought.is_renamed {
            return by_name(sought.name)
                .or_else(|| any_value(library, sought))
                .or_else(|| in_skipped_declaration(catalog, sought));
        }
        if let Some(newtype) = sought.newtype {
            return self.of_newtype(library, newtype, sought);
        }
        let prefixed = match (sought.c_prefix, sought.kind) {
            (None, _) => Namesake::Missing,
            (Some(prefix), BindingKind::Alias(_)) => {
                loose_type(library, &[prefix, sought.name].concat())
            }
            (Some(prefix), _) => self.loosely(catalog, &[prefix, sought.name].concat(), &by_name),
        };
        prefixed
            .or_else(|| by_name(sought.name))
            .or_else(|| match sought.kind {
                BindingKind::Function(Function { symbol, .. })
                | BindingKind::Static(Static { symbol, .. }) => {
                    by_symbol(catalog, symbol, sought.name)
                }
                BindingKind::Constant(_) => {
                    constants::after_enum_name(library, sought.name, sought.type_name)
                }
                BindingKind::Alias(_) => made_up_type(library, sought),
            })
            // bindgen adds `_` to a name that is one of Rust's.
            .or_else(|| {
                sought
                    .name
                    .strip_suffix('_')
                    .map_or(Namesake::Missing, by_name)
            })
            .or_else(|| match sought.kind {
                _ if sought.is_optional => Namesake::Missing,
                BindingKind::Alias(_) => loose_type(library, sought.name),
                _ => any_value(library, sought),
            })
            .or_else(|| match sought.is_optional {
                true => Namesake::Missing,
                false => in_skipped_declaration(catalog, sought),
            })
    }

    /// With case and underscores ignored.
    fn loosely<'a>(
        &mut self,
        catalog: &Catalog,
        name: &str,
        by_name: &dyn Fn(&str) -> Namesake<'a>,
    ) -> Namesake<'a> {
        let (names, index) = self.loose.get_or_insert_with(|| {
            let mut names: Vec<String> = value_names(catalog)
                .into_iter()
                .map(str::to_owned)
                .collect();
            names.sort_unstable();
            names.dedup();
            let mut index = Index::default();
            for (position, name) in names.iter().enumerate() {
                index.insert(name, position);
            }
            (names, index)
        });
        let candidates: Vec<&str> = index.get(name).iter().map(|&it| &*names[it]).collect();
        only(&candidates, by_name)
    }
}

/// The one of `names` that C has. Constants of one value count as one.
fn only<'a>(names: &[&str], by_name: &dyn Fn(&str) -> Namesake<'a>) -> Namesake<'a> {
    let mut found: Vec<(&str, Namesake<'a>)> =
        names.iter().map(|&name| (name, by_name(name))).collect();
    found.retain(|(_, namesake)| !matches!(namesake, Namesake::Missing));
    match &found[..] {
        [] => Namesake::Missing,
        [(_, first), others @ ..]
            if others
                .iter()
                .all(|(_, it)| it.value().is_some() && it.value() == first.value()) =>
        {
            found.swap_remove(0).1
        }
        _ => Namesake::Ambiguous(found.iter().map(|(name, _)| (*name).to_owned()).collect()),
    }
}

/// The function or variable that a C caller reaches by `name`, after any macro that renames it.
fn linked<'a>(catalog: &'a Catalog, name: &str) -> Namesake<'a> {
    match catalog.macro_named(name).map(|found| found.meaning) {
        Some(MacroMeaning::Name(renamed)) => declared(catalog, &renamed),
        Some(MacroMeaning::Refused(cause)) => Namesake::Refused(cause),
        _ => declared(catalog, name),
    }
}

fn declared<'a>(catalog: &'a Catalog, name: &str) -> Namesake<'a> {
    // Of C++'s overloads, at most one has C's linkage.
    let mut functions = catalog.functions_named(name);
    functions.sort_by_key(|it| !matches!(it.linkage, Linkage::External(_)));
    match (functions.first(), &catalog.variables_named(name)[..]) {
        (Some(function), _) => Namesake::Found(CItem::Function(function)),
        (None, []) => Namesake::Missing,
        (None, [variable]) => Namesake::Found(CItem::Variable(variable)),
        (None, several) => Namesake::Ambiguous(several.iter().map(|it| it.name.clone()).collect()),
    }
}

fn by_symbol<'a>(catalog: &'a Catalog, symbol: &Symbol, rust_name: &str) -> Namesake<'a> {
    let SymbolName::Known(written) = &symbol.name else {
        return Namesake::Missing;
    };
    let name = written.trim_start_matches('\u{1}');
    let is_labelled = |linkage: &Linkage| matches!(linkage, Linkage::External(it) if it.is_verbatim && it.text == name);
    declared(catalog, name)
        .or_else(|| linked(catalog, name.split('@').next().unwrap_or(name)))
        .or_else(|| match name.len() < written.len() {
            // Such as `_name`, `_name@8` and `@name@8`.
            true => declared(
                catalog,
                name.strip_prefix(['_', '@'])
                    .unwrap_or(name)
                    .split('@')
                    .next()
                    .unwrap_or_default(),
            ),
            false => Namesake::Missing,
        })
        .or_else(|| match name != rust_name {
            true => catalog
                .functions
                .iter()
                .find(|it| is_labelled(&it.linkage))
                .map_or(Namesake::Missing, |it| Namesake::Found(CItem::Function(it))),
            false => Namesake::Missing,
        })
        .or_else(|| {
            match ["_Z", "__Z", "?"]
                .iter()
                .any(|start| name.starts_with(start))
            {
                true => {
                    Namesake::Refused(Error::new(format!("its symbol `{name}` has C++ linkage")))
                }
                false => Namesake::Missing,
            }
        })
}

/// A name that C may have is not missing, and `allow(missing)` must not hide it.
fn in_skipped_declaration<'a>(catalog: &Catalog, sought: &Sought<'_>) -> Namesake<'a> {
    let mut cause = catalog.skipped_naming(sought.name).cloned();
    if !sought.is_optional {
        cause = cause.or_else(|| in_standard_header(catalog, sought.name));
    }
    if let BindingKind::Function(Function { symbol, .. })
    | BindingKind::Static(Static { symbol, .. }) = sought.kind
        && let (None, SymbolName::Known(symbol)) = (&cause, &symbol.name)
    {
        cause = in_standard_header(catalog, symbol);
    }
    cause.map_or(Namesake::Missing, Namesake::Refused)
}

/// Why a standard header that was not read may have `name`.
pub fn in_standard_header(catalog: &Catalog, name: &str) -> Option<Error> {
    match &catalog.macros {
        // After any other unread header every name is in doubt, which `allow(unread)` waives.
        Macros::OnDemand(macros) if catalog.unread_headers.is_empty() => {
            macros.doubt_about_undefined(name)
        }
        _ => None,
    }
}

/// An item of another kind is a difference, which `allow(missing)` must not hide.
fn any_value<'a>(library: &'a Library, sought: &Sought<'_>) -> Namesake<'a> {
    match sought.kind {
        BindingKind::Alias(_) => Namesake::Missing,
        BindingKind::Constant(_) => linked(&library.catalog, sought.name),
        _ => match constants::named(library, sought.name, None) {
            found @ Namesake::Found(_) => found,
            _ => Namesake::Missing,
        },
    }
}

/// The macro for a type, the typedef, or else the tag, of exactly that name.
fn ty<'a>(library: &'a Library, name: &str) -> Namesake<'a> {
    let Some(found) = library.catalog.macro_named(name) else {
        return declared_type(library, name);
    };
    match found.meaning {
        MacroMeaning::Type(ty) => Namesake::Found(CItem::Type {
            name: found.name,
            ty,
            position: found.position,
        }),
        MacroMeaning::Name(renamed) => declared_type(library, &renamed),
        MacroMeaning::Refused(cause) => Namesake::Refused(cause),
        _ => declared_type(library, name),
    }
}

fn declared_type<'a>(library: &'a Library, written: &str) -> Namesake<'a> {
    let name = written.rsplit([' ', ':']).next().unwrap_or(written);
    let mut found = lookup::candidates(library, written);
    found.retain(|it| it.text.rsplit("::").next() == Some(name));
    one_type(found)
}

fn loose_type<'a>(library: &'a Library, name: &str) -> Namesake<'a> {
    one_type(lookup::candidates(library, name))
}

fn one_type<'a>(mut found: Vec<&Name>) -> Namesake<'a> {
    if found.iter().any(|it| it.space == NameSpace::Typedef) {
        found.retain(|it| it.space == NameSpace::Typedef);
    }
    match &found[..] {
        [] => Namesake::Missing,
        [first, others @ ..] if others.iter().all(|it| it.text == first.text) => {
            Namesake::Found(CItem::Type {
                name: first.text.clone(),
                ty: first.ty,
                position: Some(first.position.clone()),
            })
        }
        _ => Namesake::Ambiguous(found.iter().map(|it| it.text.clone()).collect()),
    }
}

/// bindgen's name for an enum that has none, or that is defined inside a record.
fn made_up_type<'a>(library: &'a Library, sought: &Sought<'_>) -> Namesake<'a> {
    let catalog = &library.catalog;
    let enumerator = sought
        .user
        .and_then(|user| constants::enum_of(library, user, sought.name));
    let found = enumerator.and_then(|id| {
        let position = catalog
            .types
            .iter()
            .position(|ty| ty.kind == Kind::Enum(id))?;
        Some(CItem::Type {
            name: sought.name.to_owned(),
            ty: clayout_core::catalog::CTypeId(position as u32),
            position: Some(catalog.enumeration(id).position.clone()),
        })
    });
    found.map_or(Namesake::Missing, Namesake::Found)
}

fn value_names(catalog: &Catalog) -> Vec<&str> {
    let mut names = catalog.macro_names();
    names.extend(catalog.functions.iter().map(|it| &*it.name));
    names.extend(catalog.variables.iter().map(|it| &*it.name));
    for enumeration in &catalog.enums {
        names.extend(enumeration.enumerators.iter().map(|it| &*it.name));
        names.extend(
            enumeration
                .refused_enumerators
                .iter()
                .map(|(name, _)| &**name),
        );
    }
    names
}

/// The C name that `sought` is most likely a misspelling of. This searches all names.
pub fn nearest_name<'a>(library: &'a Library, sought: &Sought<'_>) -> Option<&'a str> {
    let catalog = &library.catalog;
    let names: Vec<&str> = match sought.kind {
        BindingKind::Alias(_) => catalog.names.iter().map(|it| &*it.text).collect(),
        BindingKind::Function(_) => catalog.functions.iter().map(|it| &*it.name).collect(),
        BindingKind::Static(_) => catalog.variables.iter().map(|it| &*it.name).collect(),
        BindingKind::Constant(_) => value_names(catalog),
    };
    let name = [
        sought.newtype.or(sought.c_prefix).unwrap_or_default(),
        sought.name,
    ]
    .concat();
    nearest(
        &name,
        &mut names.into_iter().filter(|it| *it != sought.name),
    )
}
