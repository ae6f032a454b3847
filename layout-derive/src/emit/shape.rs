//! Expressions for the shape of a field's type.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::generics::{Concrete, depends_on_parameters};
use crate::input::{Field, FieldOptions, Item, Spelled, Ty};

/// For use inside the type's own `impl`.
pub fn own(item: &Item, field: &Field, options: &FieldOptions) -> TokenStream {
    let Some(stated) = &options.stated_type else {
        return spelled(&field.ty);
    };
    let (ty, shape) = (&field.ty.tokens, spelled(stated));
    if differs_by_instance(item, field, options) {
        // No check may ever see this instance, so its `as` is verified where the shape is used.
        return verified(item, field, ty, options, stated, &shape);
    }
    let mut shape = standing_for(ty, &shape);
    if options.is_wrapped {
        shape.extend(quote!(.cell_if({
            use __clayout::boundary::fallbacks::*;
            __clayout::boundary::Look::<#ty>::HAS_CELL
        })));
    }
    shape
}

pub fn in_instance(item: &Item, instance: &Concrete<'_>, index: usize) -> TokenStream {
    let field = &item.fields[index];
    let ty = instance.field_type(index);
    match instance.stated_type(index) {
        Some((stated, tokens)) => standing_for(&ty, &projected(stated, &tokens)),
        None if depends_on_parameters(item, &field.ty) => projected(&field.ty, &ty),
        None => instance.resolve(&spelled(&field.ty)),
    }
}

pub fn differs_by_instance(item: &Item, field: &Field, options: &FieldOptions) -> bool {
    depends_on_parameters(item, &field.ty)
        || options
            .stated_type
            .as_ref()
            .is_some_and(|stated| depends_on_parameters(item, stated))
}

fn standing_for(ty: &TokenStream, shape: &TokenStream) -> TokenStream {
    quote!(&__clayout::Shape::standing_for::<#ty>(#shape))
}

/// `shape`, which is that of `stated`, or an error on the field if `ty` has another layout.
pub fn verified(
    item: &Item,
    field: &Field,
    ty: &TokenStream,
    options: &FieldOptions,
    stated: &Ty,
    shape: &TokenStream,
) -> TokenStream {
    let (name, stated_name) = (format!("{}::{}", item.name, field.name), &stated.text);
    let verify = if options.is_wrapped {
        "verify_wrapped"
    } else {
        "verify_stated"
    };
    let verify = proc_macro2::Ident::new(verify, field.span);
    quote_spanned!(field.span=> __clayout::#verify::<#ty>(#shape, #name, #stated_name))
}

/// No `impl` can cover every function pointer, or an array of a foreign type; spelling shows them.
pub fn spelled(ty: &Ty) -> TokenStream {
    let tokens = &ty.tokens;
    if let Some(element) = ty.argument_of("__IncompleteArrayField") {
        let element = spelled(element);
        return quote!(&__clayout::Shape::array::<#tokens>(#element, 0));
    }
    match &ty.spelled {
        Spelled::Callback { .. } => quote!(&__clayout::Shape::pointer::<#tokens>()),
        Spelled::Array { element, .. } if !element.is_primitive() => {
            array(tokens, &spelled(element))
        }
        Spelled::Named(_, Some(argument)) if needs_spelling(ty) => {
            wrapped(tokens, &spelled(argument))
        }
        _ => quote!(__clayout::Of::<#tokens>::SHAPE),
    }
}

/// Whether `spelled` says more of it than a trait could.
pub fn is_built_from_spelling(ty: &Ty) -> bool {
    needs_spelling(ty) || ty.argument_of("__IncompleteArrayField").is_some()
}

fn needs_spelling(ty: &Ty) -> bool {
    match &ty.spelled {
        Spelled::Callback { .. } => true,
        Spelled::Array { element, .. } => !element.is_primitive(),
        // Not any name: `Box<[Self; 2]>` must not ask for the shape of `Self`.
        Spelled::Named(name, Some(argument)) => {
            matches!(
                name.as_str(),
                "Cell" | "UnsafeCell" | "ManuallyDrop" | "MaybeUninit"
            ) && needs_spelling(argument)
        }
        _ => false,
    }
}

/// The part of `ty` whose shape `spelled` builds on.
pub fn core_of(ty: &Ty) -> &Ty {
    match &ty.spelled {
        Spelled::Array { element, .. } => core_of(element),
        Spelled::Named(_, Some(argument)) if needs_spelling(ty) => core_of(argument),
        _ => ty,
    }
}

fn wraps_callback(ty: &Ty) -> bool {
    match &ty.spelled {
        Spelled::Named(_, Some(argument)) => wraps_callback(argument),
        other => matches!(other, Spelled::Callback { .. }),
    }
}

/// As `spelled`, for a type that is named through `projection`.
pub fn projected(ty: &Ty, projection: &TokenStream) -> TokenStream {
    match &ty.spelled {
        Spelled::Callback { .. } => quote!(&__clayout::Shape::pointer::<#projection>()),
        Spelled::Array { element, .. } => array(
            projection,
            &projected(element, &quote!(<#projection as __clayout::Array>::Element)),
        ),
        _ if needs_spelling(ty) && wraps_callback(ty) => wrapped(
            projection,
            &quote!(&__clayout::Shape::pointer::<#projection>()),
        ),
        _ => quote!(__clayout::Of::<#projection>::SHAPE),
    }
}

fn array(ty: &TokenStream, element: &TokenStream) -> TokenStream {
    quote!(&__clayout::Shape::array::<#ty>(#element, <#ty as __clayout::Array>::LENGTH))
}

fn wrapped(ty: &TokenStream, inside: &TokenStream) -> TokenStream {
    quote!(__clayout::Of::<#ty>::SHAPE.or_wrapped(__clayout::Of::<#ty>::IS_WRAPPER, #inside))
}
