//! The padding report, as `cargo doc` writes it and as a browser shows it.
//!
//! Numbers are held against `LAYOUT`, or against what C compilers give for textbook structs.

mod browser;
mod builds;
mod fixture;
mod markup;
mod module;
mod pages;
