//! `cargo clayout mirror`: writes bindings for one target at a time, and then merges them.
//!
//! The output needs no attribute of clayout's. What C leaves without a name gets the one that
//! bindgen would give it, which `check` understands.

mod identifiers;
mod merge;
mod records;
mod selection;
mod types;
mod values;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use clayout_core::catalog::Catalog;
use clayout_core::decl::RecordId;
use clayout_core::error::Error;
use clayout_core::source::FileLog;
use clayout_core::targets::Target;

use crate::arguments::Mirror;
use crate::{Answer, terminal};

/// In the order of the output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Constants,
    Aliases,
    Records,
    /// An `extern` block with this ABI.
    Extern(&'static str),
}

/// The bindings for one target.
struct Writer<'a> {
    catalog: &'a Catalog,
    target: &'a Target,
    /// Each item's text, by section and name.
    items: BTreeMap<(Section, String), String>,
    /// What they use of `core::ffi`.
    imports: BTreeSet<&'static str>,
    /// Those that are written in full, or are being written, or cannot be.
    records: HashMap<RecordId, Result<records::Written, Error>>,
    /// Names for the records that have none in C.
    nested_names: HashMap<RecordId, String>,
    /// What each name in Rust's type namespace stands for.
    type_names: HashMap<String, types::Owner>,
    aliases: types::Aliases,
}

pub fn run(arguments: &Mirror) -> Result<Answer> {
    let source = arguments.header.source()?;
    let mut merged = merge::Merged::default();
    let mut refusals = Vec::<(String, Vec<&str>)>::new();
    for triple in &arguments.targets {
        let target = Target::find(triple)?;
        let catalog = clayout_core::read(&source, &target, &mut FileLog::default())?;
        let mut writer = Writer {
            catalog: &catalog,
            target: &target,
            items: BTreeMap::new(),
            imports: BTreeSet::new(),
            records: HashMap::new(),
            nested_names: HashMap::new(),
            type_names: HashMap::new(),
            aliases: types::Aliases::default(),
        };
        for refusal in writer.write_named(&arguments.names) {
            let refusal = refusal.to_string();
            match refusals.iter_mut().find(|(earlier, _)| *earlier == refusal) {
                Some((_, triples)) => triples.push(triple),
                None => refusals.push((refusal, vec![triple])),
            }
        }
        merged.add(triple, writer.items, writer.imports);
    }
    terminal::print(&merged.text()?)?;
    for (refusal, triples) in &refusals {
        match triples.len() == arguments.targets.len() {
            true => terminal::error(refusal),
            false => terminal::error(&format!("on {}: {refusal}", triples.join(", "))),
        }
    }
    Ok(if refusals.is_empty() {
        Answer::Passed
    } else {
        Answer::Failed
    })
}
