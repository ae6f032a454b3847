//! One Rust type against one C type, and the places where that pair is used.

use proc_macro2::Span;

use super::deep_type::DeepType;
use crate::input::Waivers;

/// Where a type is used. Each variant is the facade's of the same name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Field,
    Item,
    Defined,
    Passed,
}

/// All that a comparison depends on beside the two types.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Usage {
    pub role: Role,
    /// C supplies the value, so it may be null.
    pub is_from_c: bool,
    pub waivers: Waivers,
}

/// The C side of a comparison.
pub struct Wanted {
    pub ty: DeepType,
    pub usage: Usage,
    /// The Rust type that would match, as a sentence.
    pub fix: String,
}

/// The pieces of an error that belong to one use of a type.
#[derive(Clone)]
pub struct Site {
    pub span: Span,
    /// Such as "argument 2 of `crc`".
    pub subject: String,
    /// Such as "C's `size_t size`".
    pub c_subject: String,
    /// Such as "declared at crc.h:4".
    pub place: String,
}
