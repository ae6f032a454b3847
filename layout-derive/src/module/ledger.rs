//! What became of each binding, as far as the macro can tell.

use clayout_core::ledger as file;
use proc_macro2::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemKind {
    Struct,
    Union,
    Enum,
    Alias,
    Constant,
    Static,
    Function,
    /// A macro call or a module whose items cannot be seen.
    Unseen,
}

pub struct Entry {
    /// The modules around it, and then the type of an `impl`.
    pub path: Vec<String>,
    pub name: String,
    pub span: Span,
    pub kind: ItemKind,
    /// Of the C item that it was matched with.
    pub c_name: Option<String>,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// rustc has the last word, when it evaluates the check.
    Compared,
    /// With the reason.
    Skipped(String),
    RustOnly,
    /// On docs.rs, without the C side.
    Absent,
    Waived(Fault),
    /// The error is `None` if it is that of the whole source, or of an option.
    Failed(Fault, Option<syn::Error>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Missing,
    /// It cannot be compared.
    Unchecked,
    Differs,
}

/// Writes the entries for `cargo clayout check`, if it has named a file.
pub fn publish(entries: &[Entry]) -> std::io::Result<()> {
    match std::env::var_os(file::PATH_VARIABLE) {
        Some(path) => std::fs::write(path, entries.iter().map(line).collect::<String>()),
        None => Ok(()),
    }
}

fn line(entry: &Entry) -> String {
    let waived = |how: &str| file::Outcome::Waived(format!("`{}` {how}", entry.name));
    let outcome = match entry.outcome {
        Outcome::Compared => file::Outcome::Compared,
        Outcome::Skipped(ref reason) => waived(&format!("is skipped: {reason}")),
        Outcome::RustOnly => waived("is marked `rust_only`"),
        Outcome::Waived(_) => waived("is let pass by `allow`"),
        Outcome::Failed(Fault::Missing, _) => file::Outcome::Missing,
        Outcome::Failed(Fault::Differs, _) => file::Outcome::Differs,
        Outcome::Failed(Fault::Unchecked, _) | Outcome::Absent => file::Outcome::Unchecked,
    };
    file::encode(&file::Entry {
        line: entry.span.unwrap().line(),
        outcome,
        c_name: entry.c_name.clone(),
    })
}
