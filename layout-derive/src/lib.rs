//! The macros behind `clayout`. Use them through that crate.
//!
//! A macro cannot ask which target is being built, so the work takes two steps. The derive forwards
//! its input to a `macro_rules!` that the facade's build script wrote, and that calls `expand!` with
//! the target's name. `derive` then chains the stages. Under rustdoc, a third step writes the report.

// Without `check`, the stages have parts that only it calls.
#![cfg_attr(not(feature = "check"), allow(dead_code, unused_imports))]

mod build_target;
mod derive;
mod emit;
mod errors;
mod forward;
mod host;
mod input;
mod matching;
#[cfg(feature = "check")]
mod module;
mod names;
mod packed;
mod plan;
mod report;
mod source;
mod tokens;

use proc_macro::TokenStream;

use forward::Forwarded;

#[proc_macro_derive(CLayout, attributes(c_layout))]
pub fn derive_c_layout(item: TokenStream) -> TokenStream {
    forward::to_facade(item.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn expand(input: TokenStream) -> TokenStream {
    second_step(input, derive::expansion)
}

#[doc(hidden)]
#[proc_macro]
pub fn report(input: TokenStream) -> TokenStream {
    second_step(input, derive::report_expansion)
}

/// The source of the facade's `packed` module.
#[doc(hidden)]
#[proc_macro]
pub fn packed_reader(_: TokenStream) -> TokenStream {
    emit::verbatim(packed::READER).into()
}

#[cfg(feature = "check")]
#[proc_macro_attribute]
pub fn check(options: TokenStream, item: TokenStream) -> TokenStream {
    module::to_facade(options.into(), item.into()).into()
}

#[cfg(feature = "check")]
#[doc(hidden)]
#[proc_macro]
pub fn check_items(input: TokenStream) -> TokenStream {
    module::items_to_facade(input.into()).into()
}

#[cfg(feature = "check")]
#[doc(hidden)]
#[proc_macro_attribute]
pub fn checked(request: TokenStream, item: TokenStream) -> TokenStream {
    source::reading_once(|| module::expansion(request.into(), item.into()))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

fn second_step(
    input: TokenStream,
    step: fn(&Forwarded) -> syn::Result<proc_macro2::TokenStream>,
) -> TokenStream {
    Forwarded::parse(input.into())
        .and_then(|forwarded| step(&forwarded))
        .unwrap_or_else(|error| errors::to_item(&error))
        .into()
}

/// `cargo-clayout` packs this crate's sources from here.
#[cfg(feature = "sources")]
#[doc(hidden)]
#[proc_macro]
pub fn source_dir(_: TokenStream) -> TokenStream {
    let dir = env!("CARGO_MANIFEST_DIR");
    quote::quote!(#dir).into()
}
