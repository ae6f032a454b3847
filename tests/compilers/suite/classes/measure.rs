//! Layouts as lines of text, in which ours and a compiler's can be compared.
//!
//! A line has the size and alignment in bytes, then the bit offset of every field, base and table
//! pointer, inherited ones included: `8/4 A@0 b@40 vptr@0`.

use std::collections::BTreeMap;

use clayout_core::catalog::{CType, Catalog, Kind, Meaning, NameSpace, Role};
use clayout_core::decl::RecordId;
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;

/// By class name.
pub type Lines = BTreeMap<String, String>;
pub type Parts = Vec<(String, u128)>;

/// What a compiler says of one class.
#[derive(Default)]
pub struct Measured {
    pub size: u64,
    pub align: u64,
    /// Not the inherited ones.
    pub fields: Parts,
    /// Every base subobject.
    pub bases: Parts,
    pub pointers: Parts,
}

pub fn read(source: &str, target: &Target) -> Catalog {
    let source = Source::new(Input::Inline(source.to_owned()), Language::Cpp);
    clayout_core::read(&source, target, &mut FileLog::default()).unwrap()
}

/// Every defined class that has a name.
pub fn classes(catalog: &Catalog) -> impl Iterator<Item = (&str, &Meaning)> {
    let records = catalog.names.iter().filter(|name| {
        matches!(name.space, NameSpace::Record(_)) && !matches!(name.meaning, Meaning::Incomplete)
    });
    records.map(|name| (name.text.as_str(), &name.meaning))
}

pub fn record_of(catalog: &Catalog, meaning: &Meaning) -> Option<RecordId> {
    match meaning {
        Meaning::Type(shape) => record_id(catalog.ty(*shape)),
        _ => None,
    }
}

fn record_id(shape: &CType) -> Option<RecordId> {
    match shape.kind {
        Kind::Record(id) => Some(id),
        _ => None,
    }
}

pub fn our_lines(catalog: &Catalog) -> Lines {
    assert_eq!(catalog.skipped, []);
    let describe = |meaning: &Meaning| match meaning {
        Meaning::Type(shape) => our_line(catalog, catalog.ty(*shape)),
        Meaning::Refused(error) => format!("refused: {}", error.message()),
        Meaning::Incomplete => unreachable!(),
    };
    classes(catalog)
        .map(|(name, meaning)| (name.to_owned(), describe(meaning)))
        .collect()
}

fn our_line(catalog: &Catalog, shape: &CType) -> String {
    let id = record_id(shape).unwrap();
    let mut parts = Parts::new();
    for slot in catalog.flatten(id).unwrap() {
        let name = match slot.member.role {
            Role::Vptr => Some("vptr"),
            Role::Vbptr => Some("vbptr"),
            Role::Vtordisp => Some("vtordisp"),
            _ => slot.member.name.as_deref(),
        };
        parts.extend(name.map(|name| (name.to_owned(), slot.offset.0)));
    }
    push_bases(catalog, id, None, &mut parts);
    line(shape.size.0, shape.align.0, parts)
}

/// `start` is `None` for the complete object.
fn push_bases(catalog: &Catalog, id: RecordId, start: Option<u128>, parts: &mut Parts) {
    for member in &catalog.record(id).members {
        if member.role == Role::Base || member.role == Role::VirtualBase && start.is_none() {
            let offset = start.unwrap_or(0) + member.offset.0;
            parts.push((member.name.clone().unwrap(), offset));
            let base = record_id(catalog.ty(member.ty)).unwrap();
            push_bases(catalog, base, Some(offset), parts);
        }
    }
}

pub fn their_lines(measured: &BTreeMap<String, Measured>) -> Lines {
    let describe = |class: &Measured| {
        let mut parts = class.pointers.clone();
        parts.sort();
        parts.dedup();
        parts.extend(class.fields.iter().chain(&class.bases).cloned());
        for (base, start) in &class.bases {
            let fields = measured[base].fields.iter();
            parts.extend(fields.map(|(name, offset)| (name.clone(), start + offset)));
        }
        line(class.size, class.align, parts)
    };
    measured
        .iter()
        .map(|(name, class)| (name.clone(), describe(class)))
        .collect()
}

fn line(size: u64, align: u64, mut parts: Parts) -> String {
    parts.sort_by(|a, b| (a.1, &a.0).cmp(&(b.1, &b.0)));
    let parts = parts
        .iter()
        .map(|(name, offset)| format!(" {name}@{offset}"));
    format!("{size}/{align}{}", parts.collect::<String>())
}

/// One report for each class that differs, in the order of their definitions.
pub fn differences(catalog: &Catalog, theirs: &Lines) -> Vec<String> {
    let ours = our_lines(catalog);
    assert!(
        ours.keys().eq(theirs.keys()),
        "the classes are not the same"
    );
    let names = classes(catalog).map(|class| class.0);
    names
        .filter(|name| ours[*name] != theirs[*name])
        .map(|name| {
            format!(
                "{name}\n  ours:   {}\n  theirs: {}",
                ours[name], theirs[name]
            )
        })
        .collect()
}
