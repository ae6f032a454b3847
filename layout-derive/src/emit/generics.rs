//! Names a type and its fields' types outside its `impl`, where `Self` and its parameters are unknown.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};

use crate::forward::is_punct;
use crate::input::{Item, Options, Ty, mentions};

/// A type without parameters: the item with its lifetimes `'static`, or one of its instances.
pub struct Concrete<'a> {
    item: &'a Item,
    pub options: &'a Options,
    pub ty: TokenStream,
    /// For messages.
    pub text: &'a str,
}

impl<'a> Concrete<'a> {
    pub fn all(item: &'a Item) -> Vec<Concrete<'a>> {
        if item.is_generic() {
            let instances = item.instances.iter();
            return instances
                .map(|instance| Concrete {
                    item,
                    options: &instance.options,
                    ty: substitute(item, &instance.ty.tokens, None),
                    text: &instance.ty.text,
                })
                .collect();
        }
        let mut ty = TokenTree::from(item.ident.clone()).into();
        if !item.generics.lifetimes.is_empty() {
            let lifetimes = item.generics.lifetimes.iter().map(|_| quote!('static));
            ty = quote!(#ty<#(#lifetimes),*>);
        }
        vec![Concrete {
            item,
            options: &item.options,
            ty,
            text: &item.name,
        }]
    }

    /// `tokens` with `Self` and the item's lifetimes replaced.
    pub fn resolve(&self, tokens: &TokenStream) -> TokenStream {
        substitute(self.item, tokens, Some(&self.ty))
    }

    /// The type of a field. For an instance rustc works it out, so that `T::Item` and defaults hold.
    pub fn field_type(&self, index: usize) -> TokenStream {
        if self.item.is_generic() {
            let (ty, name) = (&self.ty, field_type_name(index));
            return quote!(<#ty as __ClayoutFieldTypes>::#name);
        }
        self.resolve(&self.item.fields[index].ty.tokens)
    }

    /// The type whose shape a field has: its own, unless it is marked `as`.
    pub fn shape_type(&self, index: usize) -> Option<TokenStream> {
        let stated = self.options.fields[index].stated_type.as_ref()?;
        if depends_on_parameters(self.item, stated) {
            let (ty, name) = (&self.ty, stated_type_name(index));
            return Some(quote!(<#ty as __ClayoutFieldTypes>::#name));
        }
        Some(self.resolve(&stated.tokens))
    }
}

fn field_type_name(index: usize) -> Ident {
    format_ident!("Field{index}")
}

fn stated_type_name(index: usize) -> Ident {
    format_ident!("Stated{index}")
}

pub fn impl_field_types(item: &Item) -> TokenStream {
    let (mut names, mut types) = (Vec::new(), Vec::new());
    for (index, field) in item.fields.iter().enumerate() {
        names.push(field_type_name(index));
        types.push(&field.ty.tokens);
        if let Some(stated) = &item.options.fields[index].stated_type {
            names.push(stated_type_name(index));
            types.push(&stated.tokens);
        }
    }
    let header = impl_header(item, &quote!(__ClayoutFieldTypes), &[]);
    quote! {
        trait __ClayoutFieldTypes { #(type #names;)* }
        #header { #(type #names = #types;)* }
    }
}

/// `impl<…> Trait for Item<…> where …`, with `bounds` added.
pub fn impl_header(item: &Item, name: &TokenStream, bounds: &[TokenStream]) -> TokenStream {
    let ident = &item.ident;
    if item.generics.is_empty() {
        return quote!(impl #name for #ident);
    }
    let header = item.generics.impl_header(&quote!(#name for), ident);
    // Only the last field can be unsized, and an instance in which it is has no layout.
    let last = item
        .fields
        .last()
        .map(|field| &field.ty)
        .filter(|ty| depends_on_parameters(item, ty) && item.generics.may_be_unsized());
    let sized = last.map(|ty| &ty.tokens).into_iter();
    quote!(#header #(#sized: __clayout::Sized,)* #(#bounds,)*)
}

pub fn depends_on_parameters(item: &Item, ty: &Ty) -> bool {
    let mut names = item.generics.others.iter();
    names.any(|name| mentions(&ty.tokens, name) || mentions(&ty.tokens, "Self"))
}

/// Replaces the item's lifetimes with `'static`, and `Self` with `own_type`, in macro arguments too.
pub fn substitute(
    item: &Item,
    tokens: &TokenStream,
    own_type: Option<&TokenStream>,
) -> TokenStream {
    let mut result: Vec<TokenTree> = Vec::new();
    let mut tokens = tokens.clone().into_iter().peekable();
    while let Some(token) = tokens.next() {
        let follows_quote = result.last().is_some_and(|last| is_punct(last, '\''));
        match (token, own_type) {
            (TokenTree::Group(group), _) => {
                let mut replaced = Group::new(
                    group.delimiter(),
                    substitute(item, &group.stream(), own_type),
                );
                replaced.set_span(group.span());
                result.push(replaced.into());
            }
            (TokenTree::Ident(name), _)
                if follows_quote && item.generics.lifetimes.contains(&name.to_string()) =>
            {
                result.push(Ident::new("static", name.span()).into());
            }
            (TokenTree::Ident(name), Some(own_type)) if name == "Self" => {
                let starts_path = tokens.peek().is_some_and(|next| is_punct(next, ':'));
                result.extend(if starts_path {
                    quote!(<#own_type>)
                } else {
                    own_type.clone()
                });
            }
            (token, _) => result.push(token),
        }
    }
    result.into_iter().collect()
}
