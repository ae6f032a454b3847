//! The structs, functions and constants that a file defines, also inside macro calls.

use std::collections::HashMap;

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::{ForeignItemFn, ItemConst, ItemStruct};

#[derive(Clone)]
pub enum Definition {
    Struct(ItemStruct),
    Function(ForeignItemFn),
    Constant(ItemConst),
}

/// By name, and the line that the name is on.
pub type Definitions = HashMap<(String, usize), Definition>;

/// Not those in an inline module, whose types may be out of reach at the end of the file.
pub fn all_in(source: &str) -> Definitions {
    let mut found = Definitions::new();
    collect(source.parse().unwrap(), &mut found);
    found
}

fn collect(stream: TokenStream, found: &mut Definitions) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        match (token, &tokens[..index]) {
            (TokenTree::Group(_), [.., TokenTree::Ident(word), _]) if word == "mod" => {}
            (TokenTree::Group(group), _) => collect(group.stream(), found),
            (TokenTree::Ident(name), [.., TokenTree::Ident(_)]) => {
                let place = (name.to_string(), name.span().start().line);
                found.extend(definition_at(&tokens, index - 1).map(|it| (place, it)));
            }
            _ => {}
        }
    }
}

fn definition_at(tokens: &[TokenTree], keyword: usize) -> Option<Definition> {
    let mut before = match &tokens[..keyword] {
        [before @ .., TokenTree::Ident(word)] if word == "pub" => before,
        before => before,
    };
    let end_of_attributes = before.len();
    while let [earlier @ .., TokenTree::Punct(hash), TokenTree::Group(_)] = before
        && hash.as_char() == '#'
    {
        before = earlier;
    }
    let attributes = &tokens[before.len()..end_of_attributes];
    // Some macros take their functions with commas between them.
    let is_end = |token: &&TokenTree| matches!(token, TokenTree::Punct(sign) if matches!(sign.as_char(), ';' | ','));
    let rest = tokens[keyword..].iter().take_while(|token| !is_end(token));
    match tokens[keyword].to_string().as_str() {
        "struct" => {
            let rest = rest.take(3);
            syn::parse2(quote!(#(#attributes)* pub #(#rest)*))
                .ok()
                .map(Definition::Struct)
        }
        "fn" => syn::parse2(quote!(#(#attributes)* pub #(#rest)*;))
            .ok()
            .map(Definition::Function),
        "const" => syn::parse2(quote!(pub #(#rest)*;))
            .ok()
            .map(Definition::Constant),
        _ => None,
    }
}
