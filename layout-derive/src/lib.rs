//! The derive macro behind `clayout`. Use it through that crate.
//!
//! A macro cannot ask which target is being built, so the work takes two steps. The derive forwards
//! its input to a `macro_rules!` that the facade's build script wrote, and that calls `expand!` with
//! the target's name. From there: `input` → `source` → `matching` → `emit`, joined by `plan`.
//! Under rustdoc, a third step writes the `report`.

mod emit;
mod errors;
mod forward;
mod input;
mod matching;
mod names;
mod plan;
mod report;
mod source;

use proc_macro::TokenStream;

#[proc_macro_derive(CLayout, attributes(c_layout))]
pub fn derive_c_layout(item: TokenStream) -> TokenStream {
    forward::to_facade(item.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn expand(input: TokenStream) -> TokenStream {
    match forward::Forwarded::parse(input.into()) {
        Ok(forwarded) => emit::expansion(&forwarded).into(),
        Err(error) => error.into_compile_error().into(),
    }
}

#[doc(hidden)]
#[proc_macro]
pub fn report(input: TokenStream) -> TokenStream {
    match forward::Forwarded::parse(input.into()) {
        Ok(forwarded) => report::expansion(&forwarded).into(),
        Err(error) => error.into_compile_error().into(),
    }
}
