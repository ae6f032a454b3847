//! Gathers independent mistakes, so that one run reports them all.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;
use syn::{Error, Result};

use crate::host::{Host, host};

#[derive(Default)]
pub struct Errors(Option<Error>);

impl Errors {
    pub fn add(&mut self, span: Span, message: String) {
        self.push(error(span, message));
    }

    pub fn push(&mut self, error: Error) {
        match &mut self.0 {
            Some(first) => first.combine(error),
            None => self.0 = Some(error),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn finish(self) -> Result<()> {
        self.0.map_or(Ok(()), Err)
    }
}

pub fn error(span: Span, message: String) -> Error {
    Error::new(span, message)
}

/// An item that reports `errors`. Use it instead of syn's `to_compile_error`, whose `::core` takes
/// the edition of the code that it underlines, and in 2015 names nothing.
pub fn to_item(errors: &Error) -> TokenStream {
    let block = to_block(errors);
    quote!(const _: () = #block;)
}

/// The same as an expression of any type.
pub fn to_block(errors: &Error) -> TokenStream {
    let mut calls = TokenStream::new();
    for error in errors {
        // Each is `::core::compile_error! { … }`.
        for (index, token) in error.into_compile_error().into_iter().enumerate().skip(2) {
            calls.extend([match index {
                2 => TokenTree::from(Ident::new("__clayout_core", token.span())),
                _ => token,
            }]);
        }
    }
    quote!({ extern crate core as __clayout_core; #calls })
}

/// A last line for a difference from C that rustdoc finds, where the type may not be meant for the target.
pub fn rustdoc_hint() -> Option<&'static str> {
    const HINT: &str = "`cargo doc` checks it too: if it is only documented on this target, as under \
        `cfg(any(windows, doc))`, put the derive and its options in `#[cfg_attr(windows, …)]`";
    (host() == Host::Rustdoc).then_some(HINT)
}

pub fn with_rustdoc_hint(errors: &Error) -> Error {
    let mut hinted = Errors::default();
    for error in errors {
        match rustdoc_hint() {
            Some(hint) => hinted.add(error.span(), format!("{error}\n{hint}")),
            None => hinted.push(error),
        }
    }
    hinted.0.unwrap_or_else(|| errors.clone())
}

/// `a`, `b` and `c`, cut short if there are many.
pub fn listed(names: &[String]) -> String {
    const SHOWN: usize = 8;
    match names {
        [] => String::new(),
        [only] => format!("`{only}`"),
        [first @ .., last] if names.len() <= SHOWN => {
            format!("`{}` and `{last}`", first.join("`, `"))
        }
        _ => format!(
            "`{}` and {} more",
            names[..SHOWN].join("`, `"),
            names.len() - SHOWN
        ),
    }
}
