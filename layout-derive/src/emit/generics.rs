//! Names a type and its fields' types outside its `impl`, where `Self` and its parameters are unknown.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};

use crate::input::{Item, Options, Pin, Ty};
use crate::tokens::{is_punct, mentions};

/// A type without parameters: the item with its lifetimes `'static`, or one of its instances.
pub struct Concrete<'a> {
    item: &'a Item,
    pub options: &'a Options,
    pub ty: TokenStream,
    /// For messages.
    pub text: &'a str,
    /// Among the instances.
    position: usize,
}

impl<'a> Concrete<'a> {
    pub fn all(item: &'a Item) -> Vec<Concrete<'a>> {
        if item.is_generic() {
            let instances = item.instances.iter().enumerate();
            return instances
                .map(|(position, instance)| Concrete {
                    position,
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
            position: 0,
        }]
    }

    /// `tokens` with `Self` and the item's lifetimes replaced.
    pub fn resolve(&self, tokens: &TokenStream) -> TokenStream {
        substitute(self.item, tokens, Some(&self.ty))
    }

    /// The type of a field. For an instance rustc works it out, so that `T::Item` and defaults hold.
    pub fn field_type(&self, index: usize) -> TokenStream {
        if self.item.is_generic() {
            return self.projection(&field_type_name(index));
        }
        self.resolve(&self.item.fields[index].ty.tokens)
    }

    /// A field's `as` type, as it is written and as it is named here.
    pub fn stated_type(&self, index: usize) -> Option<(&'a Ty, TokenStream)> {
        let stated = self.options.fields[index].stated_type.as_ref()?;
        if depends_on_parameters(self.item, stated) {
            return Some((stated, self.projection(&self.stated_type_name(index))));
        }
        Some((stated, self.resolve(&stated.tokens)))
    }

    /// Each pin, with an expression for its value.
    pub fn pins(&self) -> Vec<(Pinned, &'a Pin, TokenStream)> {
        let options = self.options;
        let mut slots = Vec::new();
        for (index, field) in options.fields.iter().enumerate() {
            slots.push((Pinned::Offset(index), &field.offset));
        }
        slots.extend([
            (Pinned::Size, &options.size),
            (Pinned::Align, &options.align),
        ]);
        let mut pins = Vec::new();
        for (pinned, pin) in slots {
            let Some(pin) = pin else { continue };
            let value = if names_parameter(self.item, &pin.expression) {
                self.projection(&self.pin_name(pins.len()))
            } else {
                self.resolve(&pin.expression)
            };
            pins.push((pinned, pin, value));
        }
        pins
    }

    /// Whether the instance marks a field `as` or `layout_only` where the type does not.
    pub fn has_own_waivers(&self) -> bool {
        let mut pairs = self.options.fields.iter().zip(&self.item.options.fields);
        pairs.any(|(own, shared)| {
            own.stated_type.is_some() != shared.stated_type.is_some()
                || own.layout_only.is_some() != shared.layout_only.is_some()
        })
    }

    fn projection(&self, name: &Ident) -> TokenStream {
        let ty = &self.ty;
        quote!(<#ty as __ClayoutProjections>::#name)
    }

    fn stated_type_name(&self, index: usize) -> Ident {
        format_ident!("Stated{index}In{}", self.position)
    }

    fn pin_name(&self, index: usize) -> Ident {
        format_ident!("PIN_{index}_IN_{}", self.position)
    }
}

#[derive(Clone, Copy)]
pub enum Pinned {
    Offset(usize),
    Size,
    Align,
}

fn field_type_name(index: usize) -> Ident {
    format_ident!("Field{index}")
}

/// A trait that gives a name, for any instance, to each type and pin that may use the parameters.
pub fn impl_projections(item: &Item, instances: &[Concrete<'_>]) -> TokenStream {
    let (mut names, mut types) = (Vec::new(), Vec::new());
    let (mut pin_names, mut pins) = (Vec::new(), Vec::new());
    for (index, field) in item.fields.iter().enumerate() {
        names.push(field_type_name(index));
        types.push(&field.ty.tokens);
    }
    for instance in instances {
        for (index, field) in instance.options.fields.iter().enumerate() {
            if let Some(stated) = &field.stated_type
                && depends_on_parameters(item, stated)
            {
                names.push(instance.stated_type_name(index));
                types.push(&stated.tokens);
            }
        }
        for (index, (_, pin, _)) in instance.pins().into_iter().enumerate() {
            if names_parameter(item, &pin.expression) {
                pin_names.push(instance.pin_name(index));
                pins.push(&pin.expression);
            }
        }
    }
    let header = impl_header(item, &quote!(__ClayoutProjections), &[]);
    quote! {
        trait __ClayoutProjections { #(type #names;)* #(const #pin_names: __clayout::usize;)* }
        #header { #(type #names = #types;)* #(const #pin_names: __clayout::usize = #pins;)* }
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
    // The attribute spares the user's parameters lints such as `single_use_lifetimes`.
    quote!(#[automatically_derived] #header #(#sized: __clayout::Sized,)* #(#bounds,)*)
}

pub fn depends_on_parameters(item: &Item, ty: &Ty) -> bool {
    names_parameter(item, &ty.tokens) || (item.is_generic() && mentions(&ty.tokens, "Self"))
}

fn names_parameter(item: &Item, tokens: &TokenStream) -> bool {
    item.generics
        .others
        .iter()
        .any(|name| mentions(tokens, name))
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
