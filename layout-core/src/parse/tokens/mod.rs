//! Tokens as the grammar sees them. Nothing here knows what a name means.

pub mod brackets;
mod cursor;
mod macro_names;
mod messages;
mod regions;
mod skipping;
pub mod words;

pub use cursor::{Bookmark, Cursor, Span};
pub use macro_names::{brackets_a_header, has_word, is_upper_case, likeness, looks_like_macro};
pub use messages::USE_PROBE;
pub use words::Word;
