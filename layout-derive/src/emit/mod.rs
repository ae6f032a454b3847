//! The generated code. All of it lives in an anonymous constant, and reaches everything, `core`
//! included, through the facade's hidden module under the name `__clayout`.

mod check;
mod ffi;
mod generics;
mod layout;
mod packed;
mod rules;

use std::str::FromStr;

use proc_macro2::TokenStream;
use quote::quote;

use crate::forward::Forwarded;
use crate::input::{self, Item, Tree};
use crate::plan::Planner;
use crate::source::Dependencies;
pub use generics::{Concrete, depends_on_parameters};
pub use layout::layout_value;
pub use rules::abi;

pub fn expansion(forwarded: &Forwarded) -> TokenStream {
    let mut tree = match Tree::parse(&forwarded.item) {
        Ok(tree) => tree,
        Err(error) => return error.into_compile_error(),
    };
    let (lints, items) = match input::parse(&mut tree) {
        Ok(item) => (allowed_lints(&item), items(&item, forwarded)),
        Err(error) => (TokenStream::new(), stub(&tree, error)),
    };
    let facade = &forwarded.facade;
    quote! {
        #lints
        const _: () = {
            use #facade::__private as __clayout;
            #items
        };
    }
}

/// A `LAYOUT` whose value is the error, so that rustc says nothing more of code that uses it.
fn stub(tree: &Tree, error: syn::Error) -> TokenStream {
    let error = error.into_compile_error();
    let header = tree
        .generics
        .impl_header(&quote!(__clayout::CLayout for), &tree.ident);
    quote! {
        #header {
            const LAYOUT: __clayout::Layout = { #error };
        }
    }
}

/// `allow(deprecated)` only on demand, since it is an error under `forbid(deprecated)`.
fn allowed_lints(item: &Item) -> TokenStream {
    let mut lints: TokenStream = item.allowed_lints.iter().cloned().collect();
    let names_deprecated = item.is_deprecated
        || item.variants.iter().any(|variant| variant.is_deprecated)
        || (layout::measures_offsets(item) && item.fields.iter().any(|field| field.is_deprecated));
    if names_deprecated {
        lints.extend(quote!(#[allow(deprecated)]));
    }
    lints
}

fn items(item: &Item, forwarded: &Forwarded) -> TokenStream {
    let mut dependencies = Dependencies::default();
    let mut code = verbatim("use __clayout::{Opaque as _, blame as __clayout_blame};");
    if item.is_generic() {
        code.extend(layout::impl_c_layout(item, None));
    }
    let concretes = Concrete::all(item);
    if concretes.is_empty() {
        let mut planner = Planner {
            item,
            options: &item.options,
            target: &forwarded.target,
            dependencies: &mut dependencies,
            identity: None,
        };
        code.extend(
            planner
                .refuse_checks()
                .err()
                .map(syn::Error::into_compile_error),
        );
        code.extend(layout::impl_generic_shape(item));
        code.extend(ffi::lint_generic(item));
    } else if item.is_generic() {
        code.extend(generics::impl_field_types(item));
    }
    for (index, concrete) in concretes.iter().enumerate() {
        let mut planner = Planner {
            item,
            options: concrete.options,
            target: &forwarded.target,
            dependencies: &mut dependencies,
            identity: None,
        };
        let plan = planner.plan();
        // One instance may be checked against two C types, and is then the mirror of neither.
        let is_twin = |other: &Concrete<'_>| other.text == concrete.text;
        if !item.is_generic() {
            code.extend([
                layout::impl_c_layout(item, planner.identity.as_ref()),
                layout::impl_shape(item),
            ]);
        } else if !concretes[..index].iter().any(is_twin) {
            let identity = planner
                .identity
                .filter(|_| !concretes[index + 1..].iter().any(is_twin));
            code.extend(layout::impl_instance_shape(
                item,
                concrete,
                identity.as_ref(),
            ));
        }
        match plan {
            Ok(plan) => code.extend([
                check::check(item, concrete, &plan),
                ffi::lint(item, concrete),
            ]),
            Err(error) => code.extend(error.into_compile_error()),
        }
    }
    code.extend(watch(&dependencies));
    let tokens = &forwarded.tokens;
    code.extend([
        verbatim("#[cfg(all(doc, not(doctest)))] __clayout::report!"),
        quote!({ #tokens }),
    ]);
    code
}

/// Makes rustc list the files and variables for Cargo. A constant that held the bytes would copy
/// them into the crate's metadata.
pub fn watch(dependencies: &Dependencies) -> TokenStream {
    let mut statements = String::new();
    for file in &dependencies.files {
        statements += &format!(
            "let _ = __clayout::include_bytes!({:?});",
            file.to_string_lossy()
        );
    }
    for variable in &dependencies.variables {
        statements += &format!("let _ = __clayout::option_env!({variable:?});");
    }
    verbatim(&statements)
}

/// Tokens for code that holds none of the user's. rustc lexes text much faster than an unoptimised
/// macro builds tokens one by one.
pub fn verbatim(code: &str) -> TokenStream {
    proc_macro::TokenStream::from_str(code)
        .expect("generated code is made of valid tokens")
        .into()
}
