//! Makes rustc underline the field at fault.
//!
//! A failure passes through one call for each field, which spans just that field's name, and the
//! culprit's call panics. None runs for a type that passes, but rustc has to check them all. So a
//! field that the prediction has cleared gets none, and the type takes its blame.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use crate::input::Item;

/// A statement that panics if `verdict` gives a failure.
pub fn calls(item: &Item, cleared: &[bool], verdict: &TokenStream) -> TokenStream {
    // Nested calls are the cheapest for rustc to check, but it recurses into them.
    const MAX_NESTING: usize = 32;
    let mut suspects: Vec<(usize, Span)> = Vec::new();
    for (index, field) in item.fields.iter().enumerate() {
        if cleared.get(index) != Some(&true) {
            suspects.push((index + 1, field.span));
        }
    }
    for (index, variant) in item.variants.iter().enumerate() {
        suspects.push((item.fields.len() + index + 1, variant.ident.span()));
    }
    let span = item.ident.span();
    if suspects.is_empty() {
        return quote_spanned!(span=> __clayout::blame_type(#verdict););
    }
    let mut statements = TokenStream::new();
    for suspects in suspects.chunks(MAX_NESTING) {
        let mut calls = quote!(__clayout_failure);
        for &(suspect, span) in suspects {
            calls = quote_spanned!(span=> __clayout::blame(#calls, #suspect));
        }
        statements.extend(quote!(let __clayout_failure = #calls;));
    }
    let unclaimed = quote!(__clayout::Some(__clayout_failure));
    statements.extend(quote_spanned!(span=> __clayout::blame_type(#unclaimed);));
    quote!(if let #unclaimed = #verdict { #statements })
}
