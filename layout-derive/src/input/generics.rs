//! A type's parameters and `where` clause.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::GenericParam;

use crate::tokens::mentions;

#[derive(Clone, Default)]
pub struct Generics {
    /// Without the `'`.
    pub lifetimes: Vec<String>,
    /// The names of the type and const parameters.
    pub others: Vec<String>,
    /// `<'a, T: Copy>`: without defaults.
    declarations: TokenStream,
    /// `<'a, T>`
    arguments: TokenStream,
    /// Each followed by a comma.
    predicates: TokenStream,
}

impl Generics {
    pub fn new(syntax: &syn::Generics) -> Generics {
        let (declarations, arguments, clause) = syntax.split_for_impl();
        let mut generics = Generics {
            declarations: declarations.into_token_stream(),
            arguments: arguments.into_token_stream(),
            ..Generics::default()
        };
        for parameter in &syntax.params {
            match parameter {
                GenericParam::Lifetime(it) => {
                    generics.lifetimes.push(it.lifetime.ident.to_string())
                }
                GenericParam::Type(it) => generics.others.push(it.ident.to_string()),
                GenericParam::Const(it) => generics.others.push(it.ident.to_string()),
            }
        }
        if let Some(clause) = clause {
            let predicates = clause.predicates.iter();
            generics.predicates = quote!(#(#predicates,)*);
        }
        generics
    }

    pub fn is_empty(&self) -> bool {
        self.lifetimes.is_empty() && self.others.is_empty() && self.predicates.is_empty()
    }

    /// Whether a bound names `Sized`, as one that lifts it does.
    pub fn may_be_unsized(&self) -> bool {
        mentions(&self.declarations, "Sized") || mentions(&self.predicates, "Sized")
    }

    /// `impl<…> Trait for Type<…> where …`, ready for more predicates. `lead` is `Trait for`, or empty.
    pub fn impl_header(&self, lead: &TokenStream, ident: &Ident) -> TokenStream {
        let Generics {
            declarations,
            arguments,
            predicates,
            ..
        } = self;
        quote!(impl #declarations #lead #ident #arguments where #predicates)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn defaults_are_dropped_and_bounds_kept() {
        let item: syn::DeriveInput = syn::parse_quote! {
            struct S<'a: 'static, T: Iterator<Item = u8> = Empty<u8>, const N: usize = { 1 }>
            where T: Fn(u8) -> Pair<A, B> { a: &'a T }
        };
        let header = Generics::new(&item.generics).impl_header(&quote!(), &item.ident);
        assert_eq!(
            header.to_string().replace(' ', ""),
            "impl<'a:'static,T:Iterator<Item=u8>,constN:usize>S<'a,T,N>whereT:Fn(u8)->Pair<A,B>,"
        );
    }
}
