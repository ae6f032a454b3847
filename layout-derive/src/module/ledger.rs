//! What became of each binding, as far as the macro can tell.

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

// `cargo clayout check` is to read the rest.
#[allow(dead_code)]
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

#[allow(dead_code)]
pub enum Outcome {
    /// rustc has the last word, when it evaluates the check.
    Compared,
    Skipped,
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
