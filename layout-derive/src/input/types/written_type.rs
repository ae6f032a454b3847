//! How a type is written. Sizes always come from rustc; spelling only tells what a trait cannot,
//! such as the length of an array of foreign elements, or `c_long` from `i64`.

use clayout_core::targets::RustScalar;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{GenericArgument, PathArguments, PathSegment, Type};

use super::readable::readable;
use crate::tokens::is_punct;

#[derive(Clone)]
pub struct Ty {
    pub tokens: TokenStream,
    /// For people: without module paths, and not too long.
    pub text: String,
    pub spelled: Spelled,
    /// Set for a plain name such as `u32`, `c_long`, `AtomicU8` or `NonZeroI16`.
    scalar: Option<RustScalar>,
    /// Whether it is one word, which is then its `text`.
    is_word: bool,
    is_standard: bool,
    pub spelled_out: Option<Box<SpelledOut>>,
}

/// For `portable` in a checked module: a type without that module's aliases and constants.
#[derive(Clone)]
pub struct SpelledOut {
    /// Its names are only read: they may be those of another module.
    pub ty: Ty,
    /// As much of it as can be compiled in place of the written type.
    pub in_place: TokenStream,
    /// The outermost length on each target, if it is not the same on all.
    pub lengths: Vec<(&'static str, u64)>,
}

/// The type inside any arrays and `core` wrappers. From it, `portable` tells the layout on other targets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element<'a> {
    /// With the scalar of that name, if there is one.
    Named(&'a str, Option<RustScalar>),
    Pointer,
    Marker,
    Unknown,
}

#[derive(Clone)]
pub enum Spelled {
    /// The last segment of a path, and its first type argument.
    Named(String, Option<Box<Ty>>),
    Array {
        element: Box<Ty>,
        length: TokenStream,
    },
    /// A raw pointer or a reference.
    Pointer,
    /// A function pointer, alone or in an `Option`.
    Callback {
        has_rust_abi: bool,
    },
    Unsized,
    Other,
}

const TRANSPARENT_WRAPPERS: [&str; 10] = [
    "Cell",
    "UnsafeCell",
    "ManuallyDrop",
    "MaybeUninit",
    "Pin",
    "Reverse",
    "Saturating",
    "Wrapping",
    "NonZero",
    "Option",
];

impl Ty {
    pub fn new(written: &Type) -> Ty {
        let spelled = match written {
            Type::Group(group) => return Ty::new(&group.elem),
            Type::Paren(paren) => return Ty::new(&paren.elem),
            Type::Array(array) => Spelled::Array {
                element: Box::new(Ty::new(&array.elem)),
                length: array.len.to_token_stream(),
            },
            Type::Ptr(_) | Type::Reference(_) => Spelled::Pointer,
            Type::FnPtr(function) => Spelled::Callback {
                has_rust_abi: function
                    .abi
                    .as_ref()
                    .is_none_or(|abi| abi.name.as_ref().is_some_and(|name| name.value() == "Rust")),
            },
            Type::Slice(_) | Type::TraitObject(_) => Spelled::Unsized,
            Type::Tuple(tuple) if tuple.elems.is_empty() => Spelled::Named("()".to_owned(), None),
            Type::Path(path) if path.qself.is_none() => {
                path.path.segments.last().map_or(Spelled::Other, named)
            }
            _ => Spelled::Other,
        };
        let tokens = written.to_token_stream();
        let is_word = matches!((&spelled, written),
            (Spelled::Named(_, None), Type::Path(it)) if it.path.get_ident().is_some());
        let text = match &spelled {
            Spelled::Named(name, _) if is_word => name.clone(),
            _ => readable(&tokens),
        };
        let scalar = match &spelled {
            Spelled::Named(name, None) => match name.strip_prefix("NonZero") {
                Some(integer) => RustScalar::named(&integer.to_ascii_lowercase()),
                None => RustScalar::named(name),
            },
            _ => None,
        };
        Ty {
            scalar,
            spelled_out: None,
            is_word,
            is_standard: matches!(written, Type::Path(it) if it.path.segments.len() > 2
                && it.path.segments.first().is_some_and(|first| first.ident == "core" || first.ident == "std")),
            tokens,
            text,
            spelled,
        }
    }

    /// The argument of bindgen's `wrapper<T>`.
    pub fn argument_of(&self, wrapper: &str) -> Option<&Ty> {
        match &self.spelled {
            Spelled::Named(name, Some(argument)) if name == wrapper => Some(argument),
            _ => None,
        }
    }

    /// Whether it is spelled as an array of no length: a flexible array, or a marker.
    pub fn is_empty_array(&self) -> bool {
        match &self.spelled {
            Spelled::Array { length, .. } => length.to_string() == "0",
            _ => self.argument_of("__IncompleteArrayField").is_some(),
        }
    }

    /// Whether it is written as just this word.
    pub fn is_bare(&self, word: &str) -> bool {
        self.is_word && self.text == word
    }

    /// A text that is equal only for the same type, within one item. `None` if the tokens do not
    /// tell: `$crate` is not the same in every macro, and a macro call need not repeat its answer.
    pub fn identity(&self) -> Option<String> {
        if self.is_word {
            return Some(self.text.clone());
        }
        Some(self.tokens.to_string()).filter(|text| !text.contains(['$', '!']))
    }

    /// Whether it is a path from `core` or `std`.
    pub fn is_standard(&self) -> bool {
        self.is_standard
    }

    /// `u32` and the like: a word that names some type in every scope, and so needs no span.
    pub fn is_bare_primitive(&self) -> bool {
        self.is_word && self.is_primitive() && self.text.as_bytes()[0] != b'c'
    }

    pub fn is_marker(&self) -> bool {
        matches!(&self.spelled, Spelled::Named(name, _) if matches!(name.as_str(), "PhantomData" | "PhantomPinned" | "()"))
    }

    /// Whether it is spelled as a number or `bool`, or an array of them: FFI-safe at a glance.
    pub fn is_primitive(&self) -> bool {
        match &self.spelled {
            Spelled::Array { element, .. } => element.is_primitive(),
            // The names of atomics and of `NonZero`'s aliases are in capitals.
            Spelled::Named(name, _) => {
                self.scalar.is_some() && name.as_bytes()[0].is_ascii_lowercase()
            }
            _ => false,
        }
    }

    /// What is left once the spelled array dimensions are peeled off.
    pub fn innermost(&self) -> &Ty {
        match &self.spelled {
            Spelled::Array { element, .. } => element.innermost(),
            _ => self,
        }
    }

    pub fn element(&self) -> Element<'_> {
        if let Some(spelled_out) = &self.spelled_out {
            return spelled_out.ty.element();
        }
        match &self.spelled {
            Spelled::Array { element, length } if is_literal_arithmetic(length) => {
                element.element()
            }
            Spelled::Pointer | Spelled::Callback { .. } => Element::Pointer,
            _ if self.scalar.is_none() && self.is_marker() => Element::Marker,
            Spelled::Named(name, None) => Element::Named(name, self.scalar),
            Spelled::Named(name, _) if name == "NonNull" || name == "AtomicPtr" => Element::Pointer,
            Spelled::Named(name, Some(inner)) if TRANSPARENT_WRAPPERS.contains(&name.as_str()) => {
                inner.element()
            }
            _ => Element::Unknown,
        }
    }
}

/// For the last segment of a path.
fn named(segment: &PathSegment) -> Spelled {
    let name = segment.ident.unraw().to_string();
    let first = match &segment.arguments {
        PathArguments::None => None,
        PathArguments::AngleBracketed(list) => list
            .args
            .iter()
            .find(|argument| !matches!(argument, GenericArgument::Lifetime(_))),
        PathArguments::Parenthesized(_) => return Spelled::Other,
    };
    let argument = match first {
        None => None,
        Some(GenericArgument::Type(ty)) => Some(Box::new(Ty::new(ty))),
        Some(_) => return Spelled::Other,
    };
    match argument {
        Some(inner) if name == "Option" && matches!(inner.spelled, Spelled::Callback { .. }) => {
            inner.spelled
        }
        None if name == "str" => Spelled::Unsized,
        _ => Spelled::Named(name, argument),
    }
}

/// Whether an expression names nothing, and so has the same value on every target.
pub fn is_literal_arithmetic(expression: &TokenStream) -> bool {
    expression.clone().into_iter().all(|token| match token {
        TokenTree::Group(group) => is_literal_arithmetic(&group.stream()),
        TokenTree::Ident(_) => false,
        // `!0` depends on the width of `usize`.
        token => !is_punct(&token, '!'),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ty(text: &str) -> Ty {
        Ty::new(&syn::parse_str(text).unwrap())
    }

    fn scalar<'a>(written: &'a str, name: &str) -> Element<'a> {
        Element::Named(written, Some(RustScalar::named(name).unwrap()))
    }

    #[test]
    fn only_an_extern_function_has_a_foreign_abi() {
        for (written, is_rust) in [
            ("fn()", true),
            ("Option<for<'a> unsafe fn(&'a u8) -> extern fn()>", true),
            ("extern \"Rust\" fn()", true),
            ("extern fn()", false),
            (
                "core::option::Option::<unsafe extern \"system\" fn(fn())>",
                false,
            ),
        ] {
            let found = ty(written).spelled;
            assert!(
                matches!(found, Spelled::Callback { has_rust_abi } if has_rust_abi == is_rust),
                "{written}"
            );
        }
    }

    #[test]
    fn a_projection_or_macro_names_no_element() {
        for written in ["<T as Trait>::u32", "u32!()", "(u32,)", "Wrapping<4>"] {
            assert_eq!(ty(written).element(), Element::Unknown, "{written}");
        }
        assert_eq!(
            ty("(::core::ffi::c_long)").element(),
            scalar("c_long", "c_long")
        );
    }

    #[test]
    fn a_named_length_is_not_portable() {
        assert_eq!(
            ty("[Cell<c_long>; 2 * 4]").element(),
            scalar("c_long", "c_long")
        );
        assert_eq!(ty("[c_long; LENGTH]").element(), Element::Unknown);
        assert_eq!(
            ty("Option<NonZeroU32>").element(),
            scalar("NonZeroU32", "u32")
        );
        assert_eq!(ty("Foreign<u32>").element(), Element::Unknown);
    }
}
