//! `LAYOUT`, and the shape that the type has as a field of another.

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::{quote, quote_spanned};

use super::generics::{Concrete, depends_on_parameters, impl_header};
use super::{rules, verbatim};
use crate::input::{Field, FieldOptions, Form, Integer, Item, Options, Spelled, Ty};
use crate::matching::Identity;

/// Whether the offsets come from `offset_of!`, since `repr(C)` and the fields do not settle them.
pub fn measures_offsets(item: &Item) -> bool {
    item.may_be_rewritten || (item.repr.is_transparent && item.fields.len() > 1)
}

pub fn impl_c_layout(item: &Item, identity: Option<&Identity>) -> TokenStream {
    let header = impl_header(item, &quote!(__clayout::CLayout), &[]);
    let layout = own_layout(item, identity);
    // A crate that re-exports the type gets this line, but not the report.
    quote! {
        #[doc = "The crate that defines this type shows its memory layout on the type's page."]
        #[automatically_derived]
        #header { const LAYOUT: __clayout::Layout = #layout; }
    }
}

/// The layout of `Self`.
fn own_layout(item: &Item, identity: Option<&Identity>) -> TokenStream {
    if item.form == Form::Enum {
        return verbatim(&format!(
            "__clayout::Of::<Self>::enumeration({}, {})",
            names(&item.name, identity),
            repr(item)
        ));
    }
    let mut shapes = Vec::new();
    for (field, options) in item.fields.iter().zip(&item.options.fields) {
        let stated = options.stated_type.as_ref().map(spelled_shape);
        shapes.push(field_shape(item, field, options, &field.ty.tokens, stated));
    }
    layout(
        item,
        &item.options,
        &names(&item.name, identity),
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
    identity: Option<&Identity>,
) -> TokenStream {
    let mut shapes = Vec::new();
    for (index, (field, options)) in item.fields.iter().zip(&instance.options.fields).enumerate() {
        let ty = instance.field_type(index);
        shapes.push(match instance.shape_type(index) {
            Some(stated) => field_shape(
                item,
                field,
                options,
                &ty,
                Some(quote!(__clayout::Of::<#stated>::SHAPE)),
            ),
            None => projected_shape(&field.ty, &ty),
        });
    }
    layout(
        item,
        instance.options,
        &names(instance.text, identity),
        &instance.ty,
        &shapes,
    )
}

fn layout(
    item: &Item,
    options: &Options,
    names: &str,
    ty: &TokenStream,
    shapes: &[TokenStream],
) -> TokenStream {
    let mut repr_and_labels = format!("{}, [", repr(item));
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
    let names = verbatim(names);
    quote!(__clayout::Of::<#ty>::layout(#names, &#table))
}

/// The arguments that give the Rust type's name and the C type's identity.
fn names(name: &str, identity: Option<&Identity>) -> String {
    let (c_name, hash) = identity.map_or(("", 0), |identity| (&identity.name, identity.hash));
    format!("{name:?},{c_name:?},{hash}u64")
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

fn field_shape(
    item: &Item,
    field: &Field,
    options: &FieldOptions,
    ty: &TokenStream,
    stated_shape: Option<TokenStream>,
) -> TokenStream {
    let (Some(stated), Some(shape)) = (&options.stated_type, stated_shape) else {
        return spelled_shape(&field.ty);
    };
    let (name, stated_name) = (format!("{}::{}", item.name, field.name), &stated.text);
    quote_spanned!(field.span=> &__clayout::Shape::standing_for::<#ty>(#shape, #name, #stated_name))
}

/// No `impl` can cover every function pointer, or an array of a foreign type; spelling shows them.
pub fn spelled_shape(ty: &Ty) -> TokenStream {
    let tokens = &ty.tokens;
    if let Some(element) = ty.argument_of("__IncompleteArrayField") {
        let element = spelled_shape(element);
        return quote!(&__clayout::Shape::array::<#tokens>(#element, 0));
    }
    match &ty.spelled {
        Spelled::Callback { .. } => quote!(&__clayout::Shape::pointer::<#tokens>()),
        Spelled::Array { element, length } if !element.is_primitive() => {
            let element = spelled_shape(element);
            quote!(&__clayout::Shape::array::<#tokens>(#element, #length))
        }
        _ => quote!(__clayout::Of::<#tokens>::SHAPE),
    }
}

/// As `spelled_shape`, for a type that is named through `projection`.
fn projected_shape(ty: &Ty, projection: &TokenStream) -> TokenStream {
    match &ty.spelled {
        Spelled::Callback { .. } => quote!(&__clayout::Shape::pointer::<#projection>()),
        Spelled::Array { element, .. } => {
            let element =
                projected_shape(element, &quote!(<#projection as __clayout::Array>::Element));
            quote!(&__clayout::Shape::array::<#projection>(#element, <#projection as __clayout::Array>::LENGTH))
        }
        _ => quote!(__clayout::Of::<#projection>::SHAPE),
    }
}

pub fn impl_shape(item: &Item) -> TokenStream {
    let mut code = impl_header(item, &quote!(__clayout::Shaped), &[]);
    code.extend(verbatim("{ type Derived = Self; }"));
    code
}

pub fn impl_instance_shape(
    item: &Item,
    instance: &Concrete<'_>,
    identity: Option<&Identity>,
) -> TokenStream {
    let (ty, layout) = (&instance.ty, instance_layout(item, instance, identity));
    quote! {
        impl __clayout::Shaped for #ty {
            type Derived = __clayout::NotDerived;
            const SHAPE: __clayout::ShapeRef = &__clayout::Shape::derived(&#layout);
        }
    }
}

/// Kinds show through wherever the arguments have known shapes. Other instances are opaque.
pub fn impl_generic_shape(item: &Item) -> TokenStream {
    let mut bounds = Vec::new();
    for (field, options) in item.fields.iter().zip(&item.options.fields) {
        let ty = options
            .stated_type
            .as_ref()
            .unwrap_or(&field.ty)
            .innermost();
        if depends_on_parameters(item, ty)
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
            const SHAPE: __clayout::ShapeRef = &__clayout::Shape::derived(&#layout);
        }
    }
}
