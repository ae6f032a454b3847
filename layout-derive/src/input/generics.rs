//! A type's parameters and `where` clause.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;

use super::split::{is_word, list, type_comma, type_end};
use super::tree::take_attributes;
use crate::forward::{is_punct, stream, ungrouped};

#[derive(Default)]
pub struct Generics {
    /// Without the `'`.
    pub lifetimes: Vec<String>,
    /// The names of the type and const parameters.
    pub others: Vec<String>,
    /// `'a, T: Copy,`: without defaults.
    declarations: TokenStream,
    /// `'a, T,`
    arguments: TokenStream,
    /// Each followed by a comma.
    predicates: TokenStream,
}

impl Generics {
    /// From what the angle brackets hold, and what follows `where`.
    pub fn new(parameters: &[TokenTree], predicates: &[TokenTree]) -> Generics {
        let mut generics = Generics::default();
        for mut parameter in list(parameters, type_comma) {
            let default = type_end(parameter, &|token| is_punct(token, '='));
            let declaration = stream(&parameter[..default]);
            take_attributes(&mut parameter);
            let tokens = ungrouped(stream(parameter));
            let (names, name, argument) = match &tokens[..] {
                [quote, name, ..] if is_punct(quote, '\'') => {
                    (&mut generics.lifetimes, name, &tokens[..2])
                }
                [word, name, ..] if is_word(word, "const") => {
                    (&mut generics.others, name, &tokens[1..2])
                }
                [name, ..] => (&mut generics.others, name, &tokens[..1]),
                [] => continue,
            };
            names.push(name.to_string());
            let argument = stream(argument);
            generics.declarations.extend(quote!(#declaration,));
            generics.arguments.extend(quote!(#argument,));
        }
        for predicate in list(predicates, type_comma) {
            let predicate = stream(predicate);
            generics.predicates.extend(quote!(#predicate,));
        }
        generics
    }

    pub fn is_empty(&self) -> bool {
        self.lifetimes.is_empty() && self.others.is_empty() && self.predicates.is_empty()
    }

    /// Whether a bound names `Sized`, as one that lifts it does.
    pub fn may_be_unsized(&self) -> bool {
        super::mentions(&self.declarations, "Sized") || super::mentions(&self.predicates, "Sized")
    }

    /// `impl<…> Trait for Type<…> where …`, ready for more predicates. `lead` is `Trait for`, or empty.
    pub fn impl_header(&self, lead: &TokenStream, ident: &Ident) -> TokenStream {
        let Generics {
            declarations,
            arguments,
            predicates,
            ..
        } = self;
        if arguments.is_empty() {
            return quote!(impl #lead #ident where #predicates);
        }
        quote!(impl<#declarations> #lead #ident<#arguments> where #predicates)
    }
}
