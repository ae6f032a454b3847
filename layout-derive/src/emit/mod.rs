//! The generated code. All of it lives in an anonymous constant, and reaches everything, `core`
//! included, through the facade's hidden module under the name `__clayout`.

mod check;
mod ffi;
mod generics;
mod layout;
mod packed;
mod precedence;
mod rules;
mod shape;

use std::str::FromStr;

use proc_macro2::TokenStream;
use quote::quote;

use crate::forward::Forwarded;
use crate::input::{self, Item, Tree};
use crate::matching::Identity;
use crate::plan::Planner;
use crate::source::Dependencies;
pub use generics::{Concrete, depends_on_parameters};
pub use layout::layout_value;
pub use rules::abi;

pub fn expansion(forwarded: &Forwarded) -> TokenStream {
    match precedence::parenthesised(&forwarded.tokens).map(Forwarded::parse) {
        None => derived(forwarded),
        Some(Ok(forwarded)) => derived(&forwarded),
        Some(Err(error)) => error.into_compile_error(),
    }
}

fn derived(forwarded: &Forwarded) -> TokenStream {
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

/// A `LAYOUT` whose value is the error, so that rustc says nothing more of code that uses it,
/// or of a type that nests it.
fn stub(tree: &Tree, error: syn::Error) -> TokenStream {
    let error = error.into_compile_error();
    let header = |lead| tree.generics.impl_header(&lead, &tree.ident);
    let (layout_header, shape_header) = (
        header(quote!(__clayout::CLayout for)),
        header(quote!(__clayout::Shaped for)),
    );
    let is_deprecated = tree
        .attributes
        .iter()
        .any(|attribute| input::mentions(&attribute.stream(), "deprecated"));
    let lints = is_deprecated.then(|| quote!(#[allow(deprecated)]));
    quote! {
        #lints
        const _: () = {
            #layout_header { const LAYOUT: __clayout::Layout = { #error }; }
            #shape_header { type Derived = __clayout::NotDerived; const SHAPE: __clayout::ShapeRef = &__clayout::Shape::derived(&<Self as __clayout::CLayout>::LAYOUT); }
        };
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
    let concretes = Concrete::all(item);
    let mut planner = Planner {
        item,
        options: &item.options,
        target: &forwarded.target,
        dependencies: &mut dependencies,
        identity: None,
    };
    if concretes.is_empty() {
        match planner.refuse_checks() {
            Ok(()) => code.extend([check::check_generic(item), ffi::lint_generic(item)]),
            Err(error) => code.extend(error.into_compile_error()),
        }
    }
    let mut identities = Vec::new();
    for concrete in &concretes {
        planner.options = concrete.options;
        match planner.plan() {
            Ok(plan) => code.extend([
                check::check(item, concrete, &plan),
                ffi::lint(item, concrete),
            ]),
            Err(error) => code.extend(error.into_compile_error()),
        }
        identities.push(planner.identity.take());
    }
    if item.is_generic() {
        code.extend(generic_impls(item, &concretes, &identities));
    } else {
        code.extend([
            layout::impl_c_layout(item, identities[0].as_ref()),
            layout::impl_shape(item),
        ]);
    }
    code.extend(watch(&dependencies));
    let tokens = &forwarded.tokens;
    code.extend([
        verbatim("#[cfg(all(doc, not(doctest)))] __clayout::report!"),
        quote!({ #tokens }),
    ]);
    code
}

fn generic_impls(
    item: &Item,
    instances: &[Concrete<'_>],
    identities: &[Option<Identity>],
) -> TokenStream {
    let mut code = layout::impl_c_layout(item, None);
    if !instances.is_empty() {
        code.extend(generics::impl_projections(item, instances));
    }
    // One `impl` serves every instance, named or not, unless some have a shape of their own.
    let adds_to_shape = |identity: &Identity| identity.hash.is_some() || !item.repr.is_transparent;
    if !identities.iter().flatten().any(adds_to_shape)
        && !instances.iter().any(Concrete::has_own_waivers)
    {
        code.extend(layout::impl_generic_shape(item));
        return code;
    }
    for (index, instance) in instances.iter().enumerate() {
        // One instance may be checked against two C types, and is then the mirror of neither.
        let is_twin = |other: &Concrete<'_>| other.text == instance.text;
        if !instances[..index].iter().any(is_twin) {
            let identity = identities[index]
                .as_ref()
                .filter(|_| !instances[index + 1..].iter().any(is_twin));
            code.extend(layout::impl_instance_shape(item, instance, identity));
        }
    }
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
