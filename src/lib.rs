#![doc = include_str!("../docs/attributes.md")]
#![no_std]
#![warn(missing_docs)]

// A hidden module has items that `__private` exports. `missing_docs` would take them for public API.
#[doc(hidden)]
pub mod boundary;
#[doc(hidden)]
mod check;
mod density;
mod display;
mod known_shapes;
mod layout;
mod lazy_layout;
mod message;
#[doc(hidden)]
mod packed;
#[doc(hidden)]
mod primitives;
#[doc(hidden)]
mod report;
#[doc(hidden)]
mod repr;
#[doc(hidden)]
mod shape;
#[doc(hidden)]
mod table;

/// Checks a type's layout at compile time and implements [`CLayout`](trait@CLayout) for it.
///
/// The [crate documentation](crate) describes each `#[c_layout(…)]` option.
pub use clayout_derive::CLayout;
#[cfg(feature = "check")]
#[doc = include_str!("../docs/check.md")]
pub use clayout_derive::check;
pub use layout::{Field, Hole, Holes, Layout};

/// A type with a C-compatible layout. Implemented by `#[derive(CLayout)]`.
pub trait CLayout {
    /// Where the fields and the padding are, on the target being built.
    ///
    /// It adds nothing to a binary that does not use it at run time.
    const LAYOUT: Layout = lazy_layout::layout::<Self>();

    #[doc(hidden)]
    const __DECLARATION: table::Declaration = table::Declaration::NONE;
}

/// What the derive's expansion calls. Not public API.
#[doc(hidden)]
pub mod __private {
    pub use crate::CLayout;
    pub use crate::boundary;
    pub use crate::check::{Abi, Bound, Elsewhere, Expected, Failure, Place, Rule};
    pub use crate::check::{
        blame, blame_type, check, check_declared, check_packed, check_portable, check_predicted,
        verify_ffi_safe, verify_stated, verify_wrapped, with_line,
    };
    pub use crate::layout::Layout;
    pub use crate::primitives::Names;
    pub use crate::report::{field_align, field_offset, field_opaque, field_size};
    pub use crate::repr::Repr;
    pub use crate::shape::{
        Array, Fingerprint, Kind, Linted, NotDerived, Of, Opaque, Shape, ShapeRef, Shaped,
    };
    pub use crate::table::{Declaration, Table, table};
    #[cfg(feature = "check")]
    pub use clayout_derive::{check_items, checked};
    pub use clayout_derive::{expand, report};
    pub use core::marker::Sized;
    pub use core::option::Option::Some;
    pub use core::primitive::*;
    pub use core::{include_bytes, mem::offset_of, option_env};

    /// Around an expression that the derive could not parse.
    #[doc(hidden)]
    #[macro_export]
    macro_rules! __clayout_unmask {
        ($($expression:tt)*) => { { $($expression)* } };
    }
    pub use __clayout_unmask as unmask;

    include!(concat!(env!("OUT_DIR"), "/with_target.rs"));
}

#[cfg(doctest)]
#[doc = include_str!("../docs/cpp.md")]
struct CppManual;

// The README's example is right only where `long` has 64 bits.
#[cfg(all(doctest, feature = "check", unix, target_pointer_width = "64"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/start.md")]
#[doc = include_str!("../docs/boundary.md")]
struct CheckManual;

/// `cargo-clayout` packs this crate's sources from here.
#[cfg(feature = "sources")]
#[doc(hidden)]
pub const SOURCE_DIR: &str = env!("CARGO_MANIFEST_DIR");
