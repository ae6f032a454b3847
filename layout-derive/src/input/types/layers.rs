//! The pointers, arrays and callbacks that a type spells out. rustc is asked about the rest.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{GenericArgument, PathArguments, PointerMutability, ReturnType, Type, TypeFnPtr};

use super::{Spelled, Ty};
use crate::tokens::{is_punct, is_word, trees};

pub enum Layers {
    Pointer {
        is_mutable: bool,
        is_nullable: bool,
        pointee: Box<Layers>,
    },
    Callback {
        abi: String,
        is_nullable: bool,
        is_variadic: bool,
        /// The result, then the arguments.
        parts: Vec<Layers>,
    },
    Array {
        whole: Ty,
        length: TokenStream,
        element: Box<Layers>,
    },
    Unit,
    Never,
    Unsized,
    /// A name, which may be an alias of any of the others.
    Other(Ty),
}

impl Layers {
    pub fn new(written: &Type) -> Layers {
        Layers::inside(written, false)
    }

    fn inside(written: &Type, is_optional: bool) -> Layers {
        match written {
            Type::Group(group) => Layers::inside(&group.elem, is_optional),
            Type::Paren(paren) => Layers::inside(&paren.elem, is_optional),
            Type::Ptr(pointer) => Layers::Pointer {
                is_mutable: matches!(pointer.mutability, PointerMutability::Mut(_)),
                is_nullable: true,
                pointee: Box::new(Layers::new(&pointer.elem)),
            },
            Type::Reference(reference) => Layers::Pointer {
                is_mutable: reference.mutability.is_some(),
                is_nullable: is_optional,
                pointee: Box::new(Layers::new(&reference.elem)),
            },
            Type::FnPtr(function) => callback(function, is_optional),
            Type::Array(array) => Layers::Array {
                whole: Ty::new(written),
                length: array.len.to_token_stream(),
                element: Box::new(Layers::new(&array.elem)),
            },
            Type::Tuple(tuple) if tuple.elems.is_empty() => Layers::Unit,
            Type::Never(_) => Layers::Never,
            _ => match optional(written) {
                Some(inner) => Layers::inside(inner, true),
                None => match Ty::new(written) {
                    ty if matches!(ty.spelled, Spelled::Unsized) => Layers::Unsized,
                    ty => Layers::Other(ty),
                },
            },
        }
    }
}

fn callback(function: &TypeFnPtr, is_nullable: bool) -> Layers {
    let mut parts = vec![match &function.output {
        ReturnType::Default => Layers::Unit,
        ReturnType::Type(_, result) => Layers::new(result),
    }];
    for argument in &function.inputs {
        parts.push(Layers::new(&argument.ty));
    }
    let abi = match &function.abi {
        None => "Rust".to_owned(),
        Some(abi) => abi.name.as_ref().map_or("C".to_owned(), |it| it.value()),
    };
    Layers::Callback {
        abi,
        is_nullable,
        is_variadic: function.variadic.is_some(),
        parts,
    }
}

/// The reference or function pointer in `Option<…>`.
fn optional(written: &Type) -> Option<&Type> {
    let Type::Path(path) = written else {
        return None;
    };
    let last = path.path.segments.last()?;
    let PathArguments::AngleBracketed(list) = &last.arguments else {
        return None;
    };
    let Some(GenericArgument::Type(inner)) = list.args.first() else {
        return None;
    };
    let mut inner = inner;
    while let Type::Group(group) = inner {
        inner = &group.elem;
    }
    (last.ident == "Option" && matches!(inner, Type::Reference(_) | Type::FnPtr(_)))
        .then_some(inner)
}

/// A part of a type, such that it can be named alone: a lifetime from outside it becomes `'static`.
pub fn standing_alone(tokens: &TokenStream) -> TokenStream {
    without_outer_lifetimes(tokens.clone(), &mut Vec::new())
}

fn without_outer_lifetimes(tokens: TokenStream, bound: &mut Vec<Ident>) -> TokenStream {
    let mut tokens = trees(tokens);
    let mut is_in_binder = false;
    for index in 0..tokens.len() {
        let is_lifetime = index > 0 && is_punct(&tokens[index - 1], '\'');
        match &tokens[index] {
            TokenTree::Group(group) => {
                let inside = without_outer_lifetimes(group.stream(), bound);
                let mut replaced = Group::new(group.delimiter(), inside);
                replaced.set_span(group.span());
                tokens[index] = replaced.into();
            }
            TokenTree::Ident(name) if is_lifetime && is_in_binder => bound.push(name.clone()),
            TokenTree::Ident(name) if is_lifetime && name != "_" && !bound.contains(name) => {
                tokens[index] = Ident::new("static", name.span()).into();
            }
            token if is_word(token, "for") => is_in_binder = true,
            token if is_punct(token, '>') => is_in_binder = false,
            _ => {}
        }
    }
    tokens.into_iter().collect()
}
