//! What `check` and `strict` compare beyond a layout: pointees, callbacks, the way a value is
//! passed, symbols and constants.
//!
//! The macro writes each C type as a `CType`, and an expression from which rustc makes the
//! `RustType`. `compare` gives one `Verdict` for each distinct pair, and every argument, field or
//! item that uses the pair passes it to `require`.

mod c_type;
mod callbacks;
mod cells;
mod compare;
mod constant;
mod explain;
mod hidden;
mod passing;
mod rust_type;
mod symbol;
mod value;
mod verdict;
mod waivers;
mod walk;

pub use core::option::Option::None;
pub use core::primitive::f64;

pub use c_type::{Arity, CType, Signature};
pub use compare::{Role, Usage, compare};
pub use constant::constant;
pub use explain::require;
pub use hidden::{Hides, Shown};
pub use passing::Passing;
pub use rust_type::{Access, Callback, Look, Null, RustType};
pub use symbol::symbol;
pub use value::{Newtype, Readable, Value, Variants, Width, variant};
pub use verdict::Verdict;
pub use waivers::Waivers;
pub use walk::{Wraps, answer, walk};

/// The traits that supply fallbacks. They have no names, so they hide none of the user's.
pub mod fallbacks {
    pub use super::rust_type::Unknown as _;
    pub use super::value::NotReadable as _;
    pub use super::walk::{Fallback as _, Peel as _, SizedLeaf as _};
}

/// The last line of every error about something that could not be compared.
pub const UNCHECKED: &str = "to leave it unchecked, add `allow(opaque)`";

const MUTABILITY: &str = "if `const` differs on purpose, add `allow(mutability)`";

const fn target(elsewhere: Option<&crate::check::Abi>) -> &'static str {
    match elsewhere {
        Some(abi) => abi.triple,
        None => env!("CLAYOUT_TARGET"),
    }
}
