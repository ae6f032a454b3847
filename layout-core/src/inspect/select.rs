//! Chooses the types to print.

use std::collections::{HashMap, HashSet, VecDeque};

use super::Header;
use crate::catalog::{CType, Catalog, Kind, Meaning, Name, NameSpace, Slot, names_an_instance};
use crate::decl::{Definition, RecordKeyword};
use crate::error::{Error, Position, Result};
use crate::source::Language;

pub struct Entry<'a> {
    pub key: String,
    pub ty: &'a CType,
    /// Empty unless the type is a record.
    pub slots: Vec<Slot<'a>>,
}

impl Entry<'_> {
    pub fn is_record(&self) -> bool {
        matches!(self.ty.kind, Kind::Record(_))
    }
}

/// The types that `names` mean, or else every named record; and what was refused.
pub fn entries<'a>(header: &'a Header, names: &[String]) -> (Vec<Entry<'a>>, Vec<Error>) {
    let catalog = &header.catalog;
    let (mut entries, mut errors) = (Vec::new(), Vec::new());
    let mut keep = |result| match result {
        Ok(entry) => entries.push(entry),
        Err(error) => errors.push(error),
    };
    if names.is_empty() {
        let is_own = |position: Option<&Position>| {
            position.is_none_or(|it| !header.built_in_files.contains(&it.file))
        };
        let mut causes = HashSet::new();
        for name in named_records(catalog)
            .into_iter()
            .chain(refused_typedefs(header))
        {
            if let Meaning::Refused(cause) = &name.meaning {
                causes.insert(cause.to_string());
            }
            // An instance is made on the chance that it is wanted. What needs a refused one is listed.
            let is_wanted =
                !names_an_instance(&name.text) || matches!(name.meaning, Meaning::Type(_));
            if is_wanted && is_own(Some(&name.position)) {
                keep(entry(
                    catalog,
                    key(name, header.declarations.language),
                    name,
                ));
            }
        }
        // Any of the others may have defined a record whose name was not reached.
        let skipped = catalog.skipped.iter().filter(|it| is_own(it.position()));
        errors.extend(skipped.filter(|it| causes.insert(it.to_string())).cloned());
    } else {
        let mut seen = HashSet::new();
        for key in names.iter().filter(|key| seen.insert(*key)) {
            keep(find(catalog, key).and_then(|name| entry(catalog, key.clone(), name)));
        }
    }
    (entries, errors)
}

/// One name for each defined record: its tag, or else its first typedef.
fn named_records(catalog: &Catalog) -> Vec<&Name> {
    let mut unlisted: HashMap<&str, usize> = HashMap::new();
    for name in catalog.records.iter().filter_map(|it| it.name.as_deref()) {
        *unlisted.entry(name).or_default() += 1;
    }
    let mut names = Vec::new();
    // The catalog has its tags before its typedefs.
    for name in catalog
        .names
        .iter()
        .filter(|it| it.space != NameSpace::Enum)
    {
        if let Some(count @ 1..) = unlisted.get_mut(name.text.as_str()) {
            *count -= 1;
            if !matches!(name.meaning, Meaning::Incomplete) {
                names.push(name);
            }
        }
    }
    names
}

/// The typedef that follows each refused record without a tag. It is refused for the same cause,
/// and so does not lead to the record.
fn refused_typedefs(header: &Header) -> Vec<&Name> {
    let mut by_cause: HashMap<String, VecDeque<&Name>> = HashMap::new();
    for name in &header.catalog.names {
        if let (NameSpace::Typedef, Meaning::Refused(cause)) = (name.space, &name.meaning)
            && header.catalog.ty(name.ty).tag().is_none()
            // An unknown macro before the typedef's name is refused as a name too.
            && !cause.message().contains(&format!("`{}`", name.text))
        {
            by_cause
                .entry(cause.to_string())
                .or_default()
                .push_back(name);
        }
    }
    let mut names = Vec::new();
    for (declared, record) in header
        .declarations
        .records
        .iter()
        .zip(&header.catalog.records)
    {
        if let (Definition::Unreadable(cause), None) = (&declared.definition, &record.name)
            && let Some(typedefs) = by_cause.get_mut(&cause.to_string())
        {
            let follows = |it: &&Name| {
                it.position.file == record.position.file && it.position.line >= record.position.line
            };
            names.extend(std::iter::from_fn(|| typedefs.pop_front()).find(follows));
        }
    }
    names
}

/// The name as a declaration in that language would spell the type.
fn key(name: &Name, language: Language) -> String {
    let keyword = match name.space {
        _ if language == Language::Cpp => "",
        NameSpace::Record(RecordKeyword::Union) => "union ",
        NameSpace::Record(_) => "struct ",
        NameSpace::Enum => "enum ",
        NameSpace::Typedef => "",
    };
    format!("{keyword}{}", name.text)
}

fn find<'a>(catalog: &'a Catalog, key: &str) -> Result<&'a Name> {
    let found = catalog.lookup(key);
    let Some(&first) = found.first() else {
        return Err(not_found(catalog, key));
    };
    if let Some(other) = found.iter().find(|name| name.text != first.text) {
        let (first, other) = (&first.text, &other.text);
        let message = format!("`{key}` is ambiguous: it may be `{first}` or `{other}`");
        return Err(Error::new(message).with_help("give the name with its scopes"));
    }
    let typedef = found.iter().find(|name| name.space == NameSpace::Typedef);
    Ok(typedef.unwrap_or(&first))
}

fn not_found(catalog: &Catalog, key: &str) -> Error {
    match catalog.skipped.first() {
        Some(cause) => because(
            &format!("`{key}` was not found, and a declaration could not be read"),
            cause,
        ),
        None => Error::new(format!("no type is named `{key}`"))
            .with_help("without a NAME, every record is listed"),
    }
}

fn entry<'a>(catalog: &'a Catalog, key: String, name: &Name) -> Result<Entry<'a>> {
    let ty = match &name.meaning {
        Meaning::Type(ty) => catalog.ty(*ty),
        Meaning::Incomplete => {
            let message = format!("`{key}` is an incomplete type, so it has no layout");
            return Err(Error::new(message).at(&name.position));
        }
        Meaning::Refused(cause) if cause.message().contains(&format!("`{key}`:")) => {
            return Err(cause.clone().at(&name.position));
        }
        Meaning::Refused(cause) => {
            return Err(because(&format!("`{key}`"), cause).at(&name.position));
        }
    };
    let slots = match ty.kind {
        Kind::Record(id) => catalog.flatten(id)?,
        _ => Vec::new(),
    };
    Ok(Entry { key, ty, slots })
}

fn because(subject: &str, cause: &Error) -> Error {
    let mut error = Error::new(format!("{subject}: {}", cause.message()));
    if let Some(position) = cause.position() {
        error = error.at(position);
    }
    match cause.help() {
        Some(help) => error.with_help(help),
        None => error,
    }
}
