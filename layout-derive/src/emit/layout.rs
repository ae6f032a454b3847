//! `LAYOUT`, and the shape that the type has as a field of another.

use std::hash::{DefaultHasher, Hash, Hasher};

use proc_macro2::Delimiter::Brace;
use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::{ToTokens, quote};

use super::code::Code;
use super::generics::{Concrete, depends_on_parameters, impl_header};
use super::shape_table::{self, NO_TABLE, ShapeTable};
use super::{rules, shape, verbatim};
use crate::input::{Form, Integer, Item, Options, Spelled};
use crate::matching::Fingerprint;
use crate::packed;
use crate::tokens::mentions;

/// Whether the offsets come from `offset_of!`, since `repr(C)` and the fields do not settle them.
pub fn measures_offsets(item: &Item) -> bool {
    // `offset_of!` cannot reach into a variant.
    item.form != Form::Enum
        && (item.may_be_rewritten || (item.repr.is_transparent && item.fields.len() > 1))
}

/// Whether its `impl` gives a declaration, from which the facade works `LAYOUT` out on demand.
pub fn is_declared(item: &Item) -> bool {
    item.form != Form::Enum && !item.is_generic() && !measures_offsets(item)
}

pub fn impl_c_layout(item: &Item, fingerprint: Option<&Fingerprint>) -> TokenStream {
    let (mut code, mut constant) = (Code::default(), Code::default());
    // A crate that re-exports the type gets this line, but not the report.
    code.text(
        "#[doc=\"The crate that defines this type shows its memory layout on the type's page.\"]",
    );
    match item.generics.is_empty() {
        true => code
            .text("#[automatically_derived] impl __clayout::CLayout for")
            .tokens(item.ident.to_token_stream()),
        false => code.tokens(impl_header(item, &quote!(__clayout::CLayout), &[])),
    };
    if is_declared(item) {
        let ShapeTable { fields, shapes } = shape_table::table(item);
        let fields = declaration_fields(item, &item.options, &item.name, fingerprint) + &fields;
        let mut value = Code::default();
        // rustc would make a constant of its own out of `&[…]`, which costs more than the variable.
        let shapes = match shapes.is_empty() {
            true => "&[]",
            false => {
                value
                    .text("let __clayout_shapes=")
                    .tokens(quote!([#(#shapes),*]))
                    .text(";");
                "&{__clayout_shapes}"
            }
        };
        value.text(&format!(
            "__clayout::Declaration{{{fields}shapes:{shapes}}}"
        ));
        constant
            .text("const __DECLARATION:__clayout::Declaration=")
            .group(Brace, value);
    } else {
        constant
            .text("const LAYOUT:__clayout::Layout=")
            .tokens(own_layout(item, fingerprint));
    }
    constant.text(";");
    code.group(Brace, constant);
    code.finish()
}

/// The layout of `Self`.
fn own_layout(item: &Item, fingerprint: Option<&Fingerprint>) -> TokenStream {
    if item.form == Form::Enum && !item.is_tagged() {
        let declaration = declaration(item, &item.options, &item.name, fingerprint, &[]);
        return quote!(__clayout::Of::<Self>::enumeration(#declaration));
    }
    let shapes = own_shapes(item);
    layout(
        item,
        &item.options,
        &item.name,
        fingerprint,
        &quote!(Self),
        &shapes,
    )
}

fn own_shapes(item: &Item) -> Vec<TokenStream> {
    let mut shapes = Vec::new();
    for (field, options) in item.fields.iter().zip(&item.options.fields) {
        shapes.push(shape::own(item, field, options));
    }
    shapes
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
    let (count, declaration) = (
        shapes.len(),
        declaration(item, options, name, fingerprint, shapes),
    );
    let mut table = quote!(__clayout::table::<#count>(#declaration));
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
    quote!(__clayout::Of::<#ty>::layout(&#table))
}

fn declaration(
    item: &Item,
    options: &Options,
    name: &str,
    fingerprint: Option<&Fingerprint>,
    shapes: &[TokenStream],
) -> TokenStream {
    let fields = verbatim(&(declaration_fields(item, options, name, fingerprint) + NO_TABLE));
    quote!(__clayout::Declaration { #fields shapes: &[#(#shapes),*] })
}

/// All but the shapes.
fn declaration_fields(
    item: &Item,
    options: &Options,
    name: &str,
    fingerprint: Option<&Fingerprint>,
) -> String {
    let (c_name, c_hash) = fingerprint.map_or(("", 0), |it| (&it.name, it.hash_or_zero()));
    let mut repr = repr(item);
    if item.form != Form::Enum {
        repr += newtype(item, options, fingerprint);
    }
    let mut labels = String::new();
    for (field, options) in item.fields.iter().zip(&options.fields) {
        let spelled = options.stated_type.as_ref().unwrap_or(&field.ty);
        packed::label(
            &mut labels,
            &field.name,
            &field.ty,
            spelled,
            options.is_padding(),
        );
    }
    let text_hash = text_hash(&[name, &repr, &labels]);
    format!(
        "name:{name:?},c_name:{c_name:?},c_hash:{c_hash}u64,repr:{repr},labels:{labels:?},text_hash:{text_hash}u64,"
    )
}

fn text_hash(texts: &[&str]) -> u64 {
    let mut hasher = DefaultHasher::new();
    texts.hash(&mut hasher);
    hasher.finish()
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
        // Without an integer repr, such an enum can have no discriminants but the implicit ones.
        (Form::Enum, None) if !rules::can_cast(item) => {
            repr += &format!("c_enum(&[{}])", item.variants.len() - 1)
        }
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
    if item.is_tagged() {
        let lengths: Vec<usize> = item
            .variants
            .iter()
            .map(|variant| variant.fields.len())
            .collect();
        repr += &format!(".with_fields(&{lengths:?},{})", item.repr.is_c);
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
