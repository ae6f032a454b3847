//! Lets a check look into a newtype or an enum: at the pointer that it wraps, and at the value of a
//! constant of that type.

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{GenericArgument, PathArguments, Type};

use crate::emit::generics::{depends_on_parameters, impl_header};
use crate::emit::verbatim;
use crate::input::{self, Form, Item, Spelled, Ty};
use crate::matching::Fingerprint;

pub fn impls(item: &Item, fingerprint: Option<&Fingerprint>) -> TokenStream {
    let is_readable = item.options.strict.is_some() && item.generics.is_empty();
    if item.form == Form::Enum {
        // Only an enum that was checked is known to allow a cast.
        return match is_readable && fingerprint.is_some() && crate::emit::rules::can_cast(item) {
            true => enum_reader(item),
            false => TokenStream::new(),
        };
    }
    let Some(index) = wrapped_field(item, fingerprint) else {
        return TokenStream::new();
    };
    let (field, options) = (&item.fields[index], &item.options.fields[index]);
    let mut code = TokenStream::new();
    let ty = options.stated_type.as_ref().unwrap_or(&field.ty);
    if !ty.is_primitive() && options.layout_only.is_none() {
        let ty = with_hidden_pointee(item, ty, &mut code).unwrap_or_else(|| ty.tokens.clone());
        code.extend(impl_header(
            item,
            &quote!(__clayout::boundary::Wraps<#ty>),
            &[],
        ));
        code.extend(quote!({}));
    }
    // A reference to a field of a packed type may be misaligned.
    if is_readable && item.repr.packed.is_none() && !field.is_deprecated {
        code.extend(newtype_reader(item, index));
    }
    code
}

/// `ty` as a walk may see it from any module, if it is spelled as a pointer to a name that may be
/// private. What that needs is added to `code`.
fn with_hidden_pointee(item: &Item, ty: &Ty, code: &mut TokenStream) -> Option<TokenStream> {
    let mut whole: Type = input::parse(&ty.tokens).ok()?;
    let (mut part, mut is_pointee) = (&mut whole, false);
    let pointee = loop {
        let ty = Ty::new(part);
        let name = match &ty.spelled {
            Spelled::Named(_, None) => break ty,
            Spelled::Named(name, _) => name.as_str(),
            _ => "",
        };
        let is_pointer = name == "NonNull" || name == "AtomicPtr";
        is_pointee |= is_pointer || matches!(ty.spelled, Spelled::Pointer);
        part = match part {
            Type::Group(it) => &mut it.elem,
            Type::Ptr(it) => &mut it.elem,
            Type::Reference(it) => &mut it.elem,
            Type::Path(it)
                if is_pointer
                    || matches!(
                        name,
                        "Option" | "Cell" | "UnsafeCell" | "ManuallyDrop" | "MaybeUninit" | "Pin"
                    ) =>
            {
                match &mut it.path.segments.last_mut()?.arguments {
                    PathArguments::AngleBracketed(list) => match list.args.first_mut()? {
                        GenericArgument::Type(inner) => inner,
                        _ => return None,
                    },
                    _ => return None,
                }
            }
            _ => return None,
        };
    };
    let is_plain = !pointee.text.contains('<') && !pointee.text.contains("Self");
    if !(is_pointee && is_plain)
        || pointee.is_primitive()
        || pointee.text == "c_void"
        || depends_on_parameters(item, &pointee)
    {
        return None;
    }
    let (name, leaf) = (&pointee.tokens, super::rust_type::leaf(&pointee));
    let imports = verbatim("use __clayout::boundary::{self as __boundary, fallbacks::*};");
    code.extend(impl_header(item, &quote!(__clayout::boundary::Hides), &[]));
    code.extend(quote!({ const POINTEE: __clayout::boundary::RustType = { #imports #leaf }; }));
    *part = Type::Verbatim(quote!(__clayout::boundary::Shown<{
        #imports
        __boundary::Look::<#name>::IS_POINTER_SIZED || __boundary::Look::<#name>::IS_ARRAY
    }, #name, Self>));
    Some(whole.into_token_stream())
}

/// The one field of a type that may stand for a scalar or a pointer.
fn wrapped_field(item: &Item, fingerprint: Option<&Fingerprint>) -> Option<usize> {
    let mut sized = (0..item.fields.len()).filter(|&index| {
        let ty = &item.fields[index].ty;
        !ty.is_marker() && !ty.is_empty_array()
    });
    let is_newtype = item.repr.is_transparent
        || item.form == Form::Tuple
        || item.options.strict.is_some()
        || fingerprint.is_some_and(Fingerprint::is_none);
    match (sized.next(), sized.next()) {
        (Some(only), None) if is_newtype && item.form != Form::Union => Some(only),
        _ => None,
    }
}

fn newtype_reader(item: &Item, index: usize) -> TokenStream {
    let (ident, field) = (&item.ident, &item.fields[index]);
    let ty = &field.ty.tokens;
    let member = match &field.ident {
        Some(name) => TokenTree::from(name.clone()),
        None => Literal::usize_unsuffixed(index).into(),
    };
    let head = verbatim(&format!(
        "{READER}(&self) -> __clayout::boundary::Value<'_>"
    ));
    quote! {
        impl __clayout::boundary::Readable for #ident {
            type Reader = __clayout::boundary::Newtype;
            const READER: Self::Reader = __clayout::boundary::Newtype;
        }
        impl #ident {
            #head {
                use __clayout::boundary::fallbacks::*;
                __clayout::boundary::Look::<#ty>::READER.pick(&self.#member).__clayout_value()
            }
        }
    }
}

fn enum_reader(item: &Item) -> TokenStream {
    let ident = &item.ident;
    let reader = verbatim(&format!(
        "{READER}(self) -> __clayout::boundary::Value<'static> \
         {{ __clayout::boundary::variant::<Self>(self as __clayout::i128) }}"
    ));
    quote! {
        impl __clayout::boundary::Variants for #ident {}
        impl #ident { #reader }
    }
}

/// `inline` keeps it out of the binary.
const READER: &str = "#[doc(hidden)] #[inline] pub const fn __clayout_value";
