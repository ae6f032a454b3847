//! Has rustc's own lint judge the FFI safety of foreign field types, which no trait can.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use super::generics::{Concrete, depends_on_parameters, substitute};
use crate::input::{Field, FieldOptions, Item, Spelled};

pub fn lint(item: &Item, concrete: &Concrete<'_>) -> TokenStream {
    let mut parameters = Vec::new();
    for (index, (field, options)) in item.fields.iter().zip(&concrete.options.fields).enumerate() {
        if may_be_foreign(field, options) {
            parameters.push(parameter(field.span, &concrete.field_type(index)));
        }
    }
    function(&parameters)
}

/// Without instances, only the fields that all instances share can be judged.
pub fn lint_generic(item: &Item) -> TokenStream {
    let mut parameters = Vec::new();
    for (field, options) in item.fields.iter().zip(&item.options.fields) {
        if may_be_foreign(field, options) && !depends_on_parameters(item, &field.ty) {
            parameters.push(parameter(
                field.span,
                &substitute(item, &field.ty.tokens, None),
            ));
        }
    }
    function(&parameters)
}

fn may_be_foreign(field: &Field, options: &FieldOptions) -> bool {
    let is_known = field.ty.is_primitive()
        || field.ty.is_marker()
        || matches!(
            field.ty.innermost().spelled,
            Spelled::Pointer | Spelled::Callback { .. }
        );
    !is_known && options.layout_only.is_none() && options.stated_type.is_none()
}

/// The lint is silent on code from a macro, so the type starts and ends with the field's own span.
fn parameter(span: Span, ty: &TokenStream) -> TokenStream {
    let switch = quote!({ __clayout::Of::<#ty>::SHAPE.needs_lint() });
    quote_spanned!(span=> __clayout::Linted<#switch, #ty>)
}

fn function(parameters: &[TokenStream]) -> TokenStream {
    if parameters.is_empty() {
        return TokenStream::new();
    }
    quote! {
        const _: () = {
            #[deny(improper_ctypes_definitions)]
            extern "C" fn _ffi_safe(#(_: #parameters),*) {}
        };
    }
}
