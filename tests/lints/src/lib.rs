//! The test is that this crate builds, and passes Clippy and rustdoc, without a warning.
//!
//! It has neither `std` nor a prelude, and knows `clayout` only by another name.

#![no_std]
#![no_implicit_prelude]
#![deny(warnings)]
// A `forbid` also fails on any `allow` that the derive emits.
#![forbid(
    absolute_paths_not_starting_with_crate,
    deprecated,
    elided_lifetimes_in_paths,
    explicit_outlives_requirements,
    improper_ctypes_definitions,
    let_underscore_drop,
    meta_variable_misuse,
    missing_docs,
    non_camel_case_types,
    non_local_definitions,
    non_snake_case,
    non_upper_case_globals,
    redundant_lifetimes,
    single_use_lifetimes,
    trivial_casts,
    trivial_numeric_casts,
    unexpected_cfgs,
    unnameable_types,
    unreachable_pub,
    unused,
    unused_import_braces,
    unused_lifetimes,
    unused_qualifications,
    unused_results
)]
#![deny(clippy::all, clippy::pedantic, clippy::nursery)]
#![forbid(
    clippy::absolute_paths,
    clippy::as_conversions,
    clippy::default_numeric_fallback,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::shadow_reuse,
    clippy::unseparated_literal_suffix
)]

pub mod checked;
#[forbid(unsafe_code)]
pub mod direct;
#[forbid(unsafe_code)]
pub mod from_macros;
#[forbid(unsafe_code)]
pub mod shadowed;
