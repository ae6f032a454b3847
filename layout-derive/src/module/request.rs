//! What one step of `check` passes to the next.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;
use syn::Result;

use super::outline::Conditions;
use crate::build_target::BuildTarget;
use crate::errors::error;
use crate::forward::{Forwarded, facade_path};
use crate::tokens::{stream, trees};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The user's attribute.
    Attribute,
    /// Put by an outer `check` on an item inside a macro call or a function.
    Inner,
    /// `check_items!`, for the items at a crate's root, which can take no attribute.
    Items,
}

impl Role {
    const ALL: [Role; 3] = [Role::Attribute, Role::Inner, Role::Items];

    fn name(self) -> &'static str {
        match self {
            Role::Attribute => "attribute",
            Role::Inner => "inner",
            Role::Items => "items",
        }
    }
}

pub struct Request<'a> {
    pub facade: &'a Ident,
    pub target: &'a BuildTarget,
    pub role: Role,
    /// Of the user's attribute. The later steps' own is in the facade.
    pub span: Span,
    /// Lists of options, outermost first. Each is laid over those before it.
    pub layers: Vec<TokenStream>,
    /// The modules around the items, as far as they are under the outermost `check`.
    pub path: Vec<String>,
    pub answers: TokenStream,
    /// The facade and the target, as the forwarder wrote them.
    preamble: TokenStream,
}

/// The first step of the attribute.
pub fn to_facade(options: TokenStream, item: TokenStream) -> TokenStream {
    forwarded(Role::Attribute, options, item)
}

/// The first step of `check_items! { (options) items… }`. An attribute needs one item to stand on.
pub fn items_to_facade(input: TokenStream) -> TokenStream {
    let mut tokens = input.into_iter();
    let Some(TokenTree::Group(options)) = tokens.next() else {
        let message = "expected `(options)`, then items".to_owned();
        return error(Span::call_site(), message).into_compile_error();
    };
    let items: TokenStream = tokens.collect();
    forwarded(Role::Items, options.stream(), quote!(items! { #items }))
}

fn forwarded(role: Role, options: TokenStream, item: TokenStream) -> TokenStream {
    let facade = facade_path(quote!([c_layout(#options)])).unwrap_or_else(|| quote!(::clayout));
    let role = Ident::new(role.name(), Span::call_site());
    quote!(#facade::__private::with_target! { check { #role [] [(#options)] [] } #item })
}

impl<'a> Request<'a> {
    pub fn parse(forwarded: &'a Forwarded) -> Result<Request<'a>> {
        let misuse = || error(Span::call_site(), "use `#[clayout::check]`".to_owned());
        let [
            TokenTree::Ident(role),
            TokenTree::Group(path),
            TokenTree::Group(layers),
            TokenTree::Group(answers),
        ] = &trees(forwarded.item.clone())[..]
        else {
            return Err(misuse());
        };
        let layer = |token| match token {
            TokenTree::Group(layer) => Ok(layer.stream()),
            _ => Err(misuse()),
        };
        let name = |token: TokenTree| token.to_string().trim_matches('"').to_owned();
        let mut preamble = trees(forwarded.tokens.clone());
        preamble.pop();
        Ok(Request {
            facade: &forwarded.facade,
            target: &forwarded.target,
            span: role.span(),
            role: Role::ALL
                .into_iter()
                .find(|it| role == it.name())
                .ok_or_else(misuse)?,
            layers: layers
                .stream()
                .into_iter()
                .map(layer)
                .collect::<Result<_>>()?,
            path: path.stream().into_iter().map(name).collect(),
            answers: answers.stream(),
            preamble: stream(&preamble),
        })
    }

    /// The items to check, given what the attribute stands on.
    pub fn items(&self, item: &TokenStream) -> TokenStream {
        match (self.role, item.clone().into_iter().last()) {
            (Role::Items, Some(TokenTree::Group(items))) => items.stream(),
            _ => item.clone(),
        }
    }

    /// The attribute for another round on the same item.
    pub fn again(&self, conditions: &Conditions) -> TokenStream {
        self.attribute(self.role, &self.path, &self.layers, conditions.answers())
    }

    /// The attribute for an item inside a macro call or a function.
    pub fn inner_attribute(
        &self,
        path: &[String],
        layers: &[TokenStream],
        conditions: &Conditions,
    ) -> TokenStream {
        self.attribute(Role::Inner, path, layers, conditions.first_answers())
    }

    fn attribute(
        &self,
        role: Role,
        path: &[String],
        layers: &[TokenStream],
        answers: TokenStream,
    ) -> TokenStream {
        let (facade, preamble) = (self.facade, &self.preamble);
        let role = Ident::new(role.name(), self.span);
        quote!(#[#facade::__private::checked(#preamble { #role [#(#path)*] [#((#layers))*] [#answers] })])
    }
}
