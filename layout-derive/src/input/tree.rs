//! Splits an item into its attributes, generics and fields.
//!
//! rustc has parsed the item already, and types are passed on as tokens, so no grammar is needed
//! here. `syn`'s would add a tenth to every user's clean build.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use syn::Result;

use super::split::{angled, expression_comma, is_word, list, type_comma};
use super::{Form, Generics};
use crate::errors::error;
use crate::forward::{is_punct, trees, ungrouped};

pub struct Tree {
    /// The brackets of each.
    pub attributes: Vec<Group>,
    pub ident: Ident,
    pub generics: Generics,
    pub form: Form,
    /// The brackets around the members, which a unit struct lacks.
    pub body: Option<Span>,
    pub members: Vec<Member>,
}

/// A field or a variant.
pub struct Member {
    pub attributes: Vec<Group>,
    pub is_public: bool,
    /// `None` in a tuple struct.
    pub ident: Option<Ident>,
    /// A field's type, or what follows a variant's name.
    pub rest: Vec<TokenTree>,
}

impl Tree {
    pub fn parse(item: &TokenStream) -> Result<Tree> {
        let tokens = trees(item.clone());
        let mut rest = &tokens[..];
        let attributes = take_attributes(&mut rest);
        take_visibility(&mut rest);
        let [keyword, TokenTree::Ident(ident), rest @ .., last] = rest else {
            return Err(expected("a struct, a union or an enum", rest));
        };
        let (parameters, rest) = angled(rest).unwrap_or((&[], rest));
        let (form, body, clause) = match (rest, last) {
            (_, TokenTree::Group(body)) if is_word(keyword, "enum") => {
                (Form::Enum, Some(body), rest)
            }
            (_, TokenTree::Group(body)) if is_word(keyword, "union") => {
                (Form::Union, Some(body), rest)
            }
            (_, TokenTree::Group(body)) => (Form::Struct, Some(body), rest),
            ([TokenTree::Group(body), clause @ ..], _) => (Form::Tuple, Some(body), clause),
            _ => (Form::Struct, None, rest),
        };
        let mut members = Vec::new();
        if let Some(body) = body {
            let comma = if form == Form::Enum {
                expression_comma
            } else {
                type_comma
            };
            for tokens in list(&trees(body.stream()), comma) {
                members.push(member(form, tokens)?);
            }
        }
        Ok(Tree {
            attributes,
            ident: ident.clone(),
            generics: Generics::new(parameters, clause.get(1..).unwrap_or_default()),
            form,
            body: body.map(Group::span),
            members,
        })
    }
}

fn member(form: Form, mut tokens: &[TokenTree]) -> Result<Member> {
    let attributes = take_attributes(&mut tokens);
    let is_public = take_visibility(&mut tokens);
    let (ident, rest) = match (form, tokens) {
        (Form::Tuple, [_, ..]) => (None, tokens),
        (Form::Enum, [TokenTree::Ident(name), rest @ ..]) => (Some(name.clone()), rest),
        (_, [TokenTree::Ident(name), colon, ty @ ..]) if is_punct(colon, ':') && !ty.is_empty() => {
            (Some(name.clone()), ty)
        }
        _ => return Err(expected("a field or a variant", tokens)),
    };
    Ok(Member {
        attributes,
        is_public,
        ident,
        rest: rest.to_vec(),
    })
}

fn expected(what: &str, tokens: &[TokenTree]) -> syn::Error {
    let span = tokens.first().map_or_else(Span::call_site, TokenTree::span);
    error(span, format!("expected {what}"))
}

pub fn take_attributes(tokens: &mut &[TokenTree]) -> Vec<Group> {
    let mut attributes = Vec::new();
    while let [pound, TokenTree::Group(brackets), rest @ ..] = tokens
        && is_punct(pound, '#')
    {
        attributes.push(brackets.clone());
        *tokens = rest;
    }
    attributes
}

/// Returns whether it is a plain `pub`.
fn take_visibility(tokens: &mut &[TokenTree]) -> bool {
    let (is_public, length) = match *tokens {
        // A `$vis` is a group, even when it is empty. So is a `$ty`.
        [TokenTree::Group(fragment), ..] if fragment.delimiter() == Delimiter::None => {
            match &ungrouped(fragment.stream())[..] {
                [] => (false, 1),
                [word, scope @ ..] if is_word(word, "pub") => (scope.is_empty(), 1),
                _ => (false, 0),
            }
        }
        [word, TokenTree::Group(scope), _, ..] if is_word(word, "pub") && is_scope(scope) => {
            (false, 2)
        }
        [word, ..] if is_word(word, "pub") => (true, 1),
        _ => (false, 0),
    };
    *tokens = &tokens[length..];
    is_public
}

/// Tells the `(crate)` after `pub` from a type such as `[u8; 2]` or `(A, B)`.
fn is_scope(group: &Group) -> bool {
    group.delimiter() == Delimiter::Parenthesis
        && matches!(trees(group.stream()).first(), Some(TokenTree::Ident(word))
            if word == "crate" || word == "self" || word == "super" || word == "in")
}

#[cfg(test)]
mod tests {
    use quote::quote;

    use super::*;
    use crate::forward::stream;

    /// The header of an `impl`, and each member.
    fn parts(item: TokenStream) -> String {
        let tree = Tree::parse(&item).unwrap();
        let mut parts = tree.generics.impl_header(&quote!(), &tree.ident);
        for member in &tree.members {
            let visibility = member.is_public.then(|| quote!(pub));
            let (ident, rest) = (&member.ident, stream(&member.rest));
            parts.extend(quote!([#visibility #ident #rest]));
        }
        parts.to_string().replace(' ', "")
    }

    #[test]
    fn defaults_are_dropped_and_bounds_kept() {
        assert_eq!(
            parts(quote! {
                struct S<'a: 'static, T: Iterator<Item = u8> = Empty<u8>, const N: usize = { 1 }>
                where T: Fn(u8) -> Pair<A, B> { #[doc = ""] pub a: &'a T, pub(crate) b: Pair<A, B> }
            }),
            "impl<'a:'static,T:Iterator<Item=u8>,constN:usize,>S<'a,T,N,>\
             whereT:Fn(u8)->Pair<A,B>,[puba&'aT][bPair<A,B>]"
        );
    }

    #[test]
    fn a_tuple_field_may_start_with_parentheses() {
        assert_eq!(
            parts(quote!(
                pub struct S<T>(pub (crate::A, u8), pub(in crate::a) T, pub [T; 2])
                where
                    T: Copy;
            )),
            "impl<T,>S<T,>whereT:Copy,[pub(crate::A,u8)][T][pub[T;2]]"
        );
        assert_eq!(
            parts(quote!(
                struct Unit;
            )),
            "implUnitwhere"
        );
    }

    #[test]
    fn a_discriminant_may_shift() {
        assert_eq!(
            parts(quote!(
                enum E {
                    A = 1 << 2,
                    B = 8 >> 2,
                    C,
                }
            )),
            "implEwhere[A=1<<2][B=8>>2][C]"
        );
    }
}
