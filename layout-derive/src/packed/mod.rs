//! What the derive packs into numbers and strings for the facade. rustc pays for every expression
//! that it has to check, so one literal is much cheaper than the typed value that it stands for.
//!
//! The facade cannot import from a macro crate, so it gets the text of `reader.rs` through
//! `packed_reader!`. That file describes each format, and is `const` and `no_std`.

#[allow(dead_code, reason = "the facade and the tests do the reading")]
mod reader;
#[cfg(test)]
mod tests;
mod writer;

pub use reader::MAX_PRIMITIVES;
pub use writer::{aligns, label, member, member_bytes, note, spelling};

pub const READER: &str = include_str!("reader.rs");
