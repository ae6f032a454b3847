//! Tokens as the grammar sees them. Nothing here knows what a name means.

pub mod brackets;
mod cursor;
mod macro_names;
mod messages;
mod skipping;
pub mod words;

pub use cursor::Cursor;
pub use macro_names::{brackets_a_header, is_upper_case, likeness, looks_like_macro};
pub use messages::USE_PROBE;
pub use words::Word;
