//! Gets numbers out of a compiler without running anything.
//!
//! A query is a list of constant expressions, with the declarations that they need. The `script`
//! collects queries, `source` writes them as the initialisers of variables, `rounds` compiles that
//! until no query is rejected, and `answers` finds the variables in the object file.

mod answers;
pub mod code;
mod rounds;
mod script;
mod source;

pub use answers::Answers;
pub use rounds::{ask, check_headers};
pub use script::{Draft, QueryId, Script, words};
