//! A C type with its pointees and signatures, as the macro writes it.

use super::passing::Passing;
use crate::check::Expected;

pub enum CType {
    /// A scalar, enum, record or array of them, which is compared as a field is.
    Value(Expected<'static>),
    /// A record as an argument or result.
    Record(Expected<'static>, Passing),
    /// A type that Rust cannot be shown to pass as C does, and why.
    Unpassable(Expected<'static>, &'static str),
    /// For `layout_only`: anything of this size.
    Size(u64),
    Void,
    /// The result of a function that does not return.
    NoReturn(&'static CType),
    /// The type of a variable that Rust binds without `mut`, and whether it is `const`.
    Immutable(&'static CType, bool),
    /// A record or enum that is only declared, by its name.
    Incomplete(&'static str),
    /// Its name, if it has one, and why it is refused.
    Refused(&'static str, &'static str),
    Pointer {
        size: u64,
        is_const: bool,
        /// Tells one handle type from another. The macro's `Fingerprint::identity` makes it.
        identity: &'static str,
        pointee: &'static CType,
    },
    /// Of pointers or callbacks.
    Array(u64, &'static CType),
    Callback(&'static Signature),
    /// The first is the type itself; the others may stand for it.
    AnyOf(&'static [CType]),
}

pub struct Signature {
    pub pointer_size: u64,
    /// The Rust ABIs that have its calling convention on the target, the usual one first.
    pub abis: &'static [&'static str],
    pub arity: Arity,
    /// The result, then the arguments.
    pub parts: &'static [CType],
}

#[derive(Clone, Copy)]
pub enum Arity {
    Fixed,
    Variadic,
    /// Old C's `f()`.
    NoPrototype,
}

/// The record or enum that `expected` is, by name.
pub(super) const fn tag_name(expected: &Expected<'static>) -> Option<&'static str> {
    match expected {
        Expected::Record(_, fingerprint) | Expected::Enum(_, fingerprint) => Some(fingerprint.name),
        Expected::AnyOf(_, [itself, ..]) => tag_name(itself),
        _ => None,
    }
}

impl CType {
    /// 0 if it has none.
    pub(super) const fn size(&self) -> u64 {
        match self {
            CType::Value(expected)
            | CType::Record(expected, _)
            | CType::Unpassable(expected, _) => expected.size(),
            CType::Size(size) | CType::Pointer { size, .. } => *size,
            CType::Callback(signature) => signature.pointer_size,
            CType::Array(length, element) => *length * element.size(),
            CType::NoReturn(inner) | CType::Immutable(inner, _) => inner.size(),
            CType::AnyOf([itself, ..]) => itself.size(),
            CType::Void | CType::Incomplete(_) | CType::Refused(..) | CType::AnyOf([]) => 0,
        }
    }
}
