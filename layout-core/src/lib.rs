//! Reads C and C++ declarations and lays them out for a target, without a compiler.
//!
//! This crate is an implementation detail of `clayout` and `clayout-build`, which pin its exact
//! version. It has no stable interface.
//!
//! Data flows one way: text → tokens (`preprocess`) → declarations (`parse`) → record layouts
//! (`engine`) → the `catalog`, which is all that the derive sees.

#[doc(hidden)]
pub mod catalog;
#[doc(hidden)]
pub mod decl;
#[doc(hidden)]
pub mod edit_distance;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod field_order;
#[cfg(feature = "inspect")]
#[doc(hidden)]
pub mod inspect;
#[doc(hidden)]
pub mod ledger;
#[doc(hidden)]
pub mod parse;
#[doc(hidden)]
pub mod preprocess;
#[doc(hidden)]
pub mod probe_file;
#[doc(hidden)]
pub mod rust_spelling;
#[doc(hidden)]
pub mod source;
#[doc(hidden)]
pub mod targets;
#[doc(hidden)]
pub mod token;
#[doc(hidden)]
pub mod units;

use catalog::Catalog;
use error::Result;
use source::{FileLog, Source};
use targets::Target;

/// Reads `source` and lays out everything that it declares.
///
/// `Err` is a fault of the whole input. A fault of one declaration is kept in the catalog.
/// `files` is filled either way, so that an edit that mends the fault is noticed.
#[doc(hidden)]
pub fn read(source: &Source, target: &Target, files: &mut FileLog) -> Result<Catalog> {
    let (tokens, macros) = preprocess::preprocess_with_macros(source, target, files)?;
    let unit = parse::parse(&tokens, source.language, target)?;
    if let Some(error) = unit.failed_assertion {
        return Err(error);
    }
    let unknown = tokens.unread_headers.iter().filter(|it| !it.is_standard);
    let unread_headers = unknown.map(|it| it.name.clone()).collect();
    let built_in_files = tokens.built_in_files.iter();
    let built_in_files = built_in_files
        .map(|file| tokens.files[*file as usize].to_string())
        .collect();
    let mut catalog = catalog::with_macros(unit, tokens, macros, target);
    (catalog.unread_headers, catalog.built_in_files) = (unread_headers, built_in_files);
    Ok(catalog)
}

/// `cargo-clayout` packs this crate's sources from here.
#[cfg(feature = "sources")]
#[doc(hidden)]
pub const SOURCE_DIR: &str = env!("CARGO_MANIFEST_DIR");
