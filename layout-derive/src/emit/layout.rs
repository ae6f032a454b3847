//! `LAYOUT`, and the shape that the type has as a field of another.

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::quote;

use super::generics::{Concrete, depends_on_parameters, impl_header};
use super::{rules, shape, verbatim};
use crate::input::{Form, Integer, Item, Options, Spelled};
use crate::matching::Fingerprint;
use crate::tokens::mentions;

/// Whether the offsets come from `offset_of!`, since `repr(C)` and the fields do not settle them.
pub fn measures_offsets(item: &Item) -> bool {
    item.may_be_rewritten || (item.repr.is_transparent && item.fields.len() > 1)
}

pub fn impl_c_layout(item: &Item, fingerprint: Option<&Fingerprint>) -> TokenStream {
    let header = impl_header(item, &quote!(__clayout::CLayout), &[]);
    let layout = own_layout(item, fingerprint);
    // `impl_header` marks an `impl` that has generics.
    let marker = item
        .generics
        .is_empty()
        .then(|| quote!(#[automatically_derived]));
    // A crate that re-exports the type gets this line, but not the report.
    quote! {
        #[doc = "The crate that defines this type shows its memory layout on the type's page."]
        #marker
        #header { const LAYOUT: __clayout::Layout = #layout; }
    }
}

/// The layout of `Self`.
fn own_layout(item: &Item, fingerprint: Option<&Fingerprint>) -> TokenStream {
    if item.form == Form::Enum {
        return verbatim(&format!(
            "__clayout::Of::<Self>::enumeration({}, {})",
            names(&item.name, fingerprint),
            repr(item)
        ));
    }
    let mut shapes = Vec::new();
    for (field, options) in item.fields.iter().zip(&item.options.fields) {
        shapes.push(shape::own(item, field, options));
    }
    layout(
        item,
        &item.options,
        &item.name,
        fingerprint,
        &quote!(Self),
        &shapes,
    )
}

/// The layout that is checked and reported.
pub fn layout_value(item: &Item, concrete: &Concrete<'_>) -> TokenStream {
    if item.is_generic() {
        return instance_layout(item, concrete, None);
    }
    let ty = &concrete.ty;
    quote!(<#ty as __clayout::CLayout>::LAYOUT)
}

/// In a generic `impl` the kind of `T` is not known, so an instance needs a layout of its own.
fn instance_layout(
    item: &Item,
    instance: &Concrete<'_>,
    fingerprint: Option<&Fingerprint>,
) -> TokenStream {
    let mut shapes = Vec::new();
    for index in 0..item.fields.len() {
        shapes.push(shape::in_instance(item, instance, index));
    }
    layout(
        item,
        instance.options,
        instance.text,
        fingerprint,
        &instance.ty,
        &shapes,
    )
}

fn layout(
    item: &Item,
    options: &Options,
    name: &str,
    fingerprint: Option<&Fingerprint>,
    ty: &TokenStream,
    shapes: &[TokenStream],
) -> TokenStream {
    let mut repr_and_labels = format!("{}{}, [", repr(item), newtype(item, options, fingerprint));
    for (field, options) in item.fields.iter().zip(&options.fields) {
        let element = options
            .stated_type
            .as_ref()
            .unwrap_or(&field.ty)
            .portable_element();
        let padding_mark = if options.is_padding() { "\t_" } else { "\t" };
        let label = [
            &field.name,
            "\t",
            &field.ty.text,
            "\t",
            &element,
            padding_mark,
        ]
        .concat();
        repr_and_labels += &format!("{label:?},");
    }
    let repr_and_labels = verbatim(&(repr_and_labels + "],"));
    let mut table = quote!(__clayout::table(#repr_and_labels [#(#shapes),*]));
    if measures_offsets(item) {
        let members = item
            .fields
            .iter()
            .enumerate()
            .map(|(index, field)| match &field.ident {
                Some(ident) => TokenTree::from(ident.clone()),
                None => Literal::usize_unsuffixed(index).into(),
            });
        table.extend(quote!(.measured([#(__clayout::offset_of!(#ty, #members)),*])));
    }
    let names = verbatim(&names(name, fingerprint));
    quote!(__clayout::Of::<#ty>::layout(#names, &#table))
}

/// The arguments that give the Rust type's name and the C type's fingerprint.
fn names(name: &str, fingerprint: Option<&Fingerprint>) -> String {
    let (c_name, hash) = fingerprint.map_or(("", 0), |fingerprint| {
        (&fingerprint.name, fingerprint.hash_or_zero())
    });
    format!("{name:?},{c_name:?},{hash}u64")
}

/// Whether an outer type sees the kind of the only field, where `repr` alone would not say so.
fn newtype(item: &Item, options: &Options, fingerprint: Option<&Fingerprint>) -> &'static str {
    let mirrors_non_record = fingerprint.is_some_and(Fingerprint::is_none);
    let is_waived = options
        .fields
        .iter()
        .any(|field| field.layout_only.is_some());
    match item.repr.is_transparent {
        true if is_waived => ".newtype(false)",
        false if mirrors_non_record && !is_waived && item.form != Form::Union => ".newtype(true)",
        _ => "",
    }
}

fn repr(item: &Item) -> String {
    let mut repr = "__clayout::Repr::".to_owned();
    match (item.form, item.repr.integer) {
        (Form::Enum, Some(Integer::Bytes(size))) => repr += &format!("fixed_enum({size})"),
        (Form::Enum, Some(Integer::PointerSized)) => repr += "POINTER_SIZED_ENUM",
        (Form::Enum, None) => {
            let values: Vec<String> = (0..item.variants.len())
                .map(|index| rules::variant_value(item, "Self", index))
                .collect();
            repr += &format!("c_enum(&[{}])", values.join(","));
        }
        _ if item.repr.is_transparent => repr += "TRANSPARENT",
        (Form::Union, _) => repr += "UNION",
        (Form::Struct | Form::Tuple, _) => repr += "STRUCT",
    }
    if let Some(packed) = item.repr.packed {
        repr += &format!(".packed({packed})");
    }
    if let Some(align) = item.repr.align {
        repr += &format!(".aligned({align})");
    }
    if item.is_conditional {
        repr += ".conditional()";
    }
    repr
}

pub fn impl_shape(item: &Item) -> TokenStream {
    let mut code = impl_header(item, &quote!(__clayout::Shaped), &[]);
    code.extend(verbatim("{ type Derived = Self; }"));
    code
}

pub fn impl_instance_shape(
    item: &Item,
    instance: &Concrete<'_>,
    fingerprint: Option<&Fingerprint>,
) -> TokenStream {
    let (ty, layout) = (&instance.ty, instance_layout(item, instance, fingerprint));
    quote! {
        impl __clayout::Shaped for #ty {
            type Derived = __clayout::NotDerived;
            const SHAPE: __clayout::ShapeRef = &__clayout::Shape::derived(&#layout);
        }
    }
}

/// Kinds show through wherever the arguments have known shapes. Other instances are opaque.
pub fn impl_generic_shape(item: &Item) -> TokenStream {
    let (mut bounds, mut unchecked) = (Vec::new(), Vec::new());
    for (index, (field, options)) in item.fields.iter().zip(&item.options.fields).enumerate() {
        let ty = options.stated_type.as_ref().unwrap_or(&field.ty);
        if options.layout_only.is_none() && depends_on_parameters(item, ty) {
            unchecked.push(index);
        }
        let ty = shape::core_of(ty);
        // rustc finds two bounds ambiguous that differ only in a lifetime.
        let lifetimes = &item.generics.lifetimes;
        let may_be_ambiguous =
            lifetimes.len() > 1 && lifetimes.iter().any(|name| mentions(&ty.tokens, name));
        if depends_on_parameters(item, ty)
            && !may_be_ambiguous
            && !matches!(ty.spelled, Spelled::Callback { .. } | Spelled::Pointer)
        {
            let tokens = &ty.tokens;
            bounds.push(quote!(#tokens: __clayout::Shaped));
        }
    }
    let (header, layout) = (
        impl_header(item, &quote!(__clayout::Shaped), &bounds),
        own_layout(item, None),
    );
    quote! {
        #header {
            type Derived = __clayout::NotDerived;
            const SHAPE: __clayout::ShapeRef = &__clayout::Shape::instance(&#layout, &[#(#unchecked),*]);
        }
    }
}
