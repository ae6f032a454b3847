//! `--unbound`: the C items that no binding was compared with.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clayout_core::catalog::{Catalog, Linkage, MacroMeaning, Tag};
use clayout_core::error::Position;
use serde::Serialize;

use super::verdicts::Findings;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Unbound {
    pub file: String,
    pub line: u32,
    pub kind: CKind,
    pub name: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CKind {
    Type,
    Constant,
    Static,
    Function,
}

impl CKind {
    pub fn noun(self) -> &'static str {
        match self {
            CKind::Type => "type",
            CKind::Constant => "constant",
            CKind::Static => "static",
            CKind::Function => "function",
        }
    }
}

struct Declared<'a> {
    name: &'a str,
    kind: CKind,
    position: Position,
    /// A record or enum is bound under any of its names.
    tag: Option<Tag>,
}

/// Only from the headers that were named, and those with a bound function or constant. The others
/// are the system's, which a library's bindings are not meant to cover.
pub fn list(catalog: &Catalog, headers: &[PathBuf], findings: &Findings) -> Vec<Unbound> {
    let names = findings
        .values()
        .flat_map(|it| [it.c_name.as_deref(), Some(&it.item.name)]);
    let names: HashSet<&str> = names.flatten().map(without_keyword).collect();
    let (bound, mut rest): (Vec<_>, Vec<_>) = declared(catalog)
        .into_iter()
        .partition(|it| names.contains(it.name));
    let tags: HashSet<Tag> = bound.iter().filter_map(|it| it.tag).collect();
    let values = bound.iter().filter(|it| it.kind != CKind::Type);
    let files: HashSet<&str> = values.map(|it| &*it.position.file).collect();
    let is_own = |file: &str| {
        let is_named =
            |header: &PathBuf| Path::new(file).ends_with(header) || header.ends_with(file);
        files.contains(file) || headers.iter().any(is_named)
    };
    rest.retain(|it| is_own(&it.position.file) && it.tag.is_none_or(|tag| !tags.contains(&tag)));
    let unbound = rest.into_iter().map(
        |Declared {
             name,
             kind,
             position,
             ..
         }| Unbound {
            file: position.file.to_string(),
            line: position.line,
            kind,
            name: name.to_owned(),
        },
    );
    let mut unbound: Vec<Unbound> = unbound.collect();
    unbound.sort();
    let mut seen = HashSet::new();
    unbound.retain(|it| seen.insert((it.name.clone(), it.kind.noun())));
    unbound
}

fn without_keyword(name: &str) -> &str {
    name.split_once(' ').map_or(name, |(_, tag)| tag)
}

fn declared(catalog: &Catalog) -> Vec<Declared<'_>> {
    let mut all = Vec::new();
    let mut add = |name, kind, position: &Position, tag| {
        all.push(Declared {
            name,
            kind,
            position: position.clone(),
            tag,
        })
    };
    for name in &catalog.names {
        add(
            &name.text,
            CKind::Type,
            &name.position,
            catalog.ty(name.ty).tag(),
        );
    }
    for function in catalog
        .functions
        .iter()
        .filter(|it| it.linkage != Linkage::Static)
    {
        add(&function.name, CKind::Function, &function.position, None);
    }
    for variable in &catalog.variables {
        let kind = if variable.linkage == Linkage::Static {
            CKind::Constant
        } else {
            CKind::Static
        };
        add(&variable.name, kind, &variable.position, None);
    }
    for enumerator in catalog.enums.iter().flat_map(|it| &it.enumerators) {
        add(
            &enumerator.name,
            CKind::Constant,
            &enumerator.position,
            None,
        );
    }
    for name in catalog.macro_names() {
        if let Some(found) = catalog.macro_named(name)
            && let (MacroMeaning::Constant(_), Some(position)) = (&found.meaning, &found.position)
        {
            add(name, CKind::Constant, position, None);
        }
    }
    all
}
