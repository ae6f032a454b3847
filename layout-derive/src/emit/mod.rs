//! The generated code. All of it lives in an anonymous constant, and reaches everything, `core`
//! included, through the facade's hidden module under the name `__clayout`.

mod blame;
pub mod boundary;
mod check;
mod code;
mod ffi;
mod generics;
mod layout;
mod packed;
mod prediction;
mod rules;
mod shape;
mod shape_table;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::errors;
use crate::host::{Host, host};
use crate::input::{Item, Outline};
use crate::matching::Fingerprint;
use crate::plan::{ItemPlan, TypePlan};
use crate::source::Dependencies;
use check::evaluated;
pub use code::verbatim;
pub use generics::{Concrete, depends_on_parameters};
pub use layout::layout_value;
pub use rules::abi;

/// `items` in an anonymous constant, in which `__clayout` names the hidden module of `facade`.
pub fn enclosed(facade: &Ident, lints: &TokenStream, items: &TokenStream) -> TokenStream {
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
pub fn stub(facade: &Ident, outline: &Outline, error: syn::Error) -> TokenStream {
    let error = errors::to_block(&error);
    let header = |lead| outline.generics.impl_header(&lead, &outline.ident);
    let (layout_header, shape_header) = (
        header(quote!(__clayout::CLayout for)),
        header(quote!(__clayout::Shaped for)),
    );
    let lints = match outline.is_deprecated {
        true => quote!(#[allow(deprecated)]),
        false => TokenStream::new(),
    };
    let impls = quote! {
        #layout_header { const LAYOUT: __clayout::Layout = #error; }
        #shape_header { type Derived = __clayout::NotDerived; const SHAPE: __clayout::ShapeRef = &__clayout::Shape::derived(&<Self as __clayout::CLayout>::LAYOUT); }
    };
    enclosed(facade, &lints, &impls)
}

/// `allow(deprecated)` only on demand, since it is an error under `forbid(deprecated)`.
pub fn allowed_lints(item: &Item) -> TokenStream {
    let mut lints: TokenStream = item.allowed_lints.iter().cloned().collect();
    let names_deprecated = item.is_deprecated
        || item.variants.iter().any(|variant| variant.is_deprecated)
        || (layout::measures_offsets(item) && item.fields.iter().any(|field| field.is_deprecated));
    if names_deprecated {
        lints.extend(quote!(#[allow(deprecated)]));
    }
    lints
}

/// The type's trait impls and its checks, as the contents of an anonymous constant.
pub fn checked_impls(item: &Item, plan: &ItemPlan) -> TokenStream {
    let mut code = verbatim("use __clayout::Opaque as _;");
    let concretes = Concrete::all(item);
    if let Some(error) = &plan.error {
        code.extend(errors::to_item(error));
    } else if concretes.is_empty() {
        code.extend([check::check_generic(item), ffi::lint_generic(item)]);
    }
    let mut fingerprints = Vec::new();
    for (concrete, planned) in concretes.iter().zip(&plan.types) {
        match &planned.checks {
            Ok(checks) => code.extend([
                match item.is_generic() {
                    // Each instance gets an error of its own.
                    true => evaluated(&check::check(item, concrete, checks)),
                    false => check::check(item, concrete, checks),
                },
                boundary::strict_fields(item, concrete, &checks.strict_fields),
                ffi::lint(item, concrete),
            ]),
            Err(error) => code.extend(errors::to_item(&errors::with_rustdoc_hint(error))),
        }
        fingerprints.push(planned.fingerprint.as_ref());
    }
    if item.is_generic() {
        code.extend(generic_impls(item, &concretes, &fingerprints));
    } else {
        code.extend([
            layout::impl_c_layout(item, fingerprints[0]),
            layout::impl_shape(item),
        ]);
    }
    code.extend(boundary::impls(
        item,
        fingerprints.first().copied().flatten(),
    ));
    code.extend(watch(&plan.dependencies));
    code
}

/// rustdoc does not evaluate the constant that `checked_impls` fills, so it gets the check again.
/// The form that it does evaluate would cost every other build more.
pub fn check_for_rustdoc(item: &Item, plan: &ItemPlan) -> TokenStream {
    match (&Concrete::all(item)[..], &plan.types[..]) {
        (
            [concrete],
            [
                TypePlan {
                    checks: Ok(checks), ..
                },
            ],
        ) if !item.is_generic() => evaluated(&check::check(item, concrete, checks)),
        _ => TokenStream::new(),
    }
}

/// Has rustdoc, and only rustdoc, write the report of the type in `forwarded`.
pub fn report_call(forwarded: &TokenStream) -> TokenStream {
    if host() == Host::Rustc {
        return TokenStream::new();
    }
    let mut code = verbatim("#[cfg(all(doc, not(doctest)))] __clayout::report!");
    code.extend(quote!({ #forwarded }));
    code
}

fn generic_impls(
    item: &Item,
    instances: &[Concrete<'_>],
    fingerprints: &[Option<&Fingerprint>],
) -> TokenStream {
    let mut code = layout::impl_c_layout(item, None);
    if !instances.is_empty() {
        code.extend(generics::impl_projections(item, instances));
    }
    // One `impl` serves every instance, named or not, unless some have a shape of their own.
    let adds_to_shape =
        |fingerprint: &&Fingerprint| fingerprint.hash.is_some() || !item.repr.is_transparent;
    if !fingerprints.iter().flatten().any(adds_to_shape)
        && !instances.iter().any(Concrete::has_own_waivers)
    {
        code.extend(layout::impl_generic_shape(item));
        return code;
    }
    for (index, instance) in instances.iter().enumerate() {
        // One instance may be checked against two C types, and is then the mirror of neither.
        let is_twin = |other: &Concrete<'_>| other.text == instance.text;
        if !instances[..index].iter().any(is_twin) {
            let fingerprint =
                fingerprints[index].filter(|_| !instances[index + 1..].iter().any(is_twin));
            code.extend(layout::impl_instance_shape(item, instance, fingerprint));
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
        // In a function, since a constant's code goes into the metadata, and the value may be a path.
        statements +=
            &format!("{{ fn _watch() {{ let _ = __clayout::option_env!({variable:?}); }} }};");
    }
    verbatim(&statements)
}
