//! From tokens to syn's tree.

use proc_macro2::{Ident, Spacing, TokenStream, TokenTree};
use syn::Result;
use syn::parse::Parse;

use super::masks::masked;
use super::precedence::parenthesised;
use crate::tokens::{regrouped, trees};

/// Parses tokens that rustc has accepted, in any edition and from any `macro_rules!`.
pub fn parse<T: Parse>(tokens: &TokenStream) -> Result<T> {
    let tokens = parenthesised(tokens).unwrap_or_else(|| tokens.clone());
    match syn::parse2(tokens.clone()) {
        Err(error) => syn::parse2(masked(with_raw_names(tokens))).or(Err(error)),
        parsed => parsed,
    }
}

/// syn takes the keywords of edition 2018 for keywords in every edition, but in 2015 they are names.
fn with_raw_names(stream: TokenStream) -> TokenStream {
    let mut tokens = trees(stream);
    for index in 0..tokens.len() {
        tokens[index] = match &tokens[index] {
            TokenTree::Group(group) => regrouped(group, with_raw_names(group.stream())).into(),
            TokenTree::Ident(word) if is_name_in_2015(word, tokens.get(index + 1)) => {
                Ident::new_raw(&word.to_string(), word.span()).into()
            }
            _ => continue,
        };
    }
    tokens.into_iter().collect()
}

fn is_name_in_2015(word: &Ident, next: Option<&TokenTree>) -> bool {
    let precedes_trait = match next {
        Some(TokenTree::Ident(_)) => true,
        Some(TokenTree::Punct(punct)) => punct.spacing() == Spacing::Joint,
        _ => false,
    };
    word == "async" || word == "await" || word == "try" || (word == "dyn" && !precedes_trait)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_later_keyword_may_name_a_field() {
        let item = "struct S { async: u8, dyn: *mut dyn T, try: [u8; await], gen: u8 }";
        assert!(super::parse::<syn::DeriveInput>(&item.parse().unwrap()).is_ok());
    }
}
