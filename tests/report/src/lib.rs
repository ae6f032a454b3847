//! Mirrors of every kind, whose pages the tests read.

#![no_std]
#![deny(warnings)]

pub mod checked;
pub mod module;
pub mod unchecked;

/// It must cause no warning where every item needs docs.
#[forbid(missing_docs)]
pub mod documented {
    /// Has docs.
    #[derive(clayout::CLayout)]
    #[repr(C)]
    pub struct Documented<'a> {
        /// Has docs too.
        pub next: Option<&'a Self>,
    }
}
