//! The C and C++ parser, through `clayout_core::read`.

mod classes;
mod doubt;
mod expectations;
mod invalid;
mod limits;
mod mutations;
mod support;
mod system_headers;
#[cfg(feature = "templates")]
mod templates;
mod unknown_macros;
