//! Expressions from which rustc makes the facade's `RustType`.
//!
//! What the user spelled out is taken apart here. A name is opened by a walk, as far as C's type goes.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::{shape, verbatim};
use crate::input::{self, Layers, Spelled, Text, Ty, standing_alone};
use crate::matching::boundary::{DeepType, without_unwind};

pub fn rust_type(rust: &Layers, c: Option<&DeepType>, wrappers: &[Text]) -> TokenStream {
    if let Layers::Array { whole: ty, .. } | Layers::Other(ty) = rust
        && let Some(unwrapped) = unwrapped(ty, c, wrappers)
    {
        return unwrapped;
    }
    let c = c.map(|c| whole_array(rust, c).unwrap_or_else(|| guide(c)));
    match (rust, c) {
        (
            Layers::Pointer {
                is_mutable,
                is_nullable,
                pointee,
            },
            _,
        ) => {
            let access = if *is_mutable { "Write" } else { "Read" };
            let head = verbatim(&format!(
                "__boundary::Access::{access},{},&",
                null(*is_nullable)
            ));
            let c_pointee = match c {
                Some(DeepType::Pointer { pointee, .. }) => Some(&**pointee),
                _ => None,
            };
            let pointee = rust_type(pointee, c_pointee, wrappers);
            quote!(__boundary::RustType::pointer(#head #pointee))
        }
        (
            Layers::Callback {
                abi,
                is_nullable,
                is_variadic,
                parts,
            },
            _,
        ) => {
            let head = verbatim(&format!(
                "abi:{:?},null:{},is_variadic:{is_variadic},argument_count:{},",
                without_unwind(abi),
                null(*is_nullable),
                parts.len() - 1
            ));
            let c_parts = match c {
                Some(DeepType::Callback { parts, .. }) => &parts[..],
                _ => &[],
            };
            let mut own = TokenStream::new();
            for (index, part) in parts.iter().enumerate() {
                let part = rust_type(part, c_parts.get(index), wrappers);
                own.extend(quote!(#part,));
            }
            quote!(__boundary::RustType::Callback(&__boundary::Callback { #head parts: &[#own] }))
        }
        (
            Layers::Array {
                length, element, ..
            },
            Some(DeepType::Array(_, c_element)),
        ) => {
            let element = rust_type(element, Some(c_element), wrappers);
            quote!(__boundary::RustType::Array(#length, &#element))
        }
        (Layers::Unit, _) => verbatim("__boundary::RustType::UNIT"),
        (Layers::Never, _) => verbatim("__boundary::RustType::Never"),
        (Layers::Unsized, _) => verbatim("__boundary::RustType::Unsized"),
        (Layers::Array { whole: ty, .. } | Layers::Other(ty), c) => {
            let found = match (rust, c) {
                (Layers::Other(_), Some(c)) if c.has_parts() && !ty.is_primitive() => walked(ty, c),
                _ => leaf(ty),
            };
            // A cell of a foreign type has no shape that says so.
            match &ty.innermost().spelled {
                Spelled::Named(name, Some(_)) if name.ends_with("Cell") => cell_if(ty, &found),
                _ => found,
            }
        }
    }
}

/// `None` unless `ty` is one of `wrappers`, or an array of them or a `NonNull` to one.
fn unwrapped(ty: &Ty, c: Option<&DeepType>, wrappers: &[Text]) -> Option<TokenStream> {
    wrappers.first()?;
    let optional = ty.argument_of("Option");
    if let (Some(pointee), Some(DeepType::Pointer { pointee: c, .. })) =
        (optional.unwrap_or(ty).argument_of("NonNull"), c.map(guide))
    {
        let pointee = unwrapped(pointee, Some(c), wrappers)?;
        let null = verbatim(null(optional.is_some()));
        return Some(
            quote!(__boundary::RustType::pointer(__boundary::Access::Either, #null, &#pointee)),
        );
    }
    let inside = input::wrappers::unwrapped(&input::parse(&ty.tokens).ok()?, wrappers).ok()??;
    let found = rust_type(&Layers::new(&inside), c, wrappers);
    let whole = &ty.tokens;
    let types = standing_alone(&quote!(#whole, #inside));
    Some(cell_if(
        ty,
        &quote!(__boundary::RustType::unwrapped::<#types>(#found)),
    ))
}

fn cell_if(ty: &Ty, found: &TokenStream) -> TokenStream {
    let ty = standing_alone(&ty.tokens);
    quote!(__boundary::RustType::cell_if(__boundary::Look::<#ty>::HAS_CELL, &#found))
}

/// The pointer to all of a parameter such as `Handle both[2]`, if `rust` may be one. A walk by it also
/// opens a pointer to one element, unless that has a callback, which it would seek a level too deep.
fn whole_array<'a>(rust: &Layers, c: &'a DeepType) -> Option<&'a DeepType> {
    let (Layers::Pointer { pointee, .. }, DeepType::AnyOf(choices)) = (rust, c) else {
        return None;
    };
    let whole = choices.last()?;
    let DeepType::Pointer { pointee: array, .. } = whole else {
        return None;
    };
    match (&**pointee, &**array) {
        (Layers::Array { .. }, DeepType::Array(..)) => Some(whole),
        (Layers::Other(_), DeepType::Array(..)) if !has_callback(array) => Some(whole),
        _ => None,
    }
}

/// The C type whose parts a Rust type is expected to have.
fn guide(c: &DeepType) -> &DeepType {
    match c {
        DeepType::NoReturn(inner) | DeepType::Immutable(inner, _) => guide(inner),
        DeepType::AnyOf(choices) => choices.first().map_or(c, guide),
        _ => c,
    }
}

fn has_callback(c: &DeepType) -> bool {
    match c {
        DeepType::Pointer { pointee: part, .. } | DeepType::Array(_, part) => has_callback(part),
        _ => matches!(c, DeepType::Callback { .. }),
    }
}

fn null(is_nullable: bool) -> &'static str {
    match is_nullable {
        true => "__boundary::Null::Allowed",
        false => "__boundary::Null::Forbidden",
    }
}

pub fn leaf(ty: &Ty) -> TokenStream {
    let name = crate::packed::spelling(ty);
    if ty.is_primitive() || shape::is_built_from_spelling(ty) {
        let shape = standing_alone(&shape::spelled(ty));
        return quote!(__boundary::RustType::Leaf(#shape, #name));
    }
    let ty = standing_alone(&ty.tokens);
    quote!(__boundary::RustType::leaf(__boundary::Look::<#ty>::KNOWN, __boundary::Look::<#ty>::FOREIGN, #name))
}

fn walked(ty: &Ty, c: &DeepType) -> TokenStream {
    if let (Some(element), DeepType::Array(_, c_element)) =
        (ty.argument_of("__IncompleteArrayField"), c)
    {
        let element = walked(element, c_element);
        return quote!(__boundary::RustType::Array(0, &#element));
    }
    let (ty, steps) = (standing_alone(&ty.tokens), verbatim(&steps(c)));
    quote!(__boundary::answer(&|| { let __clayout_type = __boundary::walk::<#ty>(); #steps }))
}

/// The answer for the walk `__clayout_type`. The facade's `walk` has an example.
fn steps(c: &DeepType) -> String {
    let (open, parts) = match guide(c) {
        DeepType::Pointer { pointee: part, .. } | DeepType::Array(_, part) => {
            ("data", std::slice::from_ref(&**part))
        }
        // No walk opens a callback of more arguments.
        DeepType::Callback { parts, .. } if parts.len() <= 17 => ("callback", &parts[..]),
        _ => return "__clayout_type.leaf()".to_owned(),
    };
    let mut code = format!(
        "let(__clayout_head,__clayout_parts)=__clayout_type.peel().peel().peel().{open}();"
    );
    let mut answers = String::new();
    for (index, part) in parts.iter().enumerate() {
        code += &format!("let(__clayout_part_{index},__clayout_parts)=__clayout_parts.next();");
        answers += &format!(
            "{{let __clayout_type=__clayout_part_{index};{}}},",
            steps(part)
        );
    }
    format!("{code}(__clayout_type.leaf(),__clayout_head,({answers}))")
}
