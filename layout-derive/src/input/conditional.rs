//! Finds `cfg` among a type's fields.
//!
//! Disabled fields are gone before a derive runs. Only the source text still shows them.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use crate::forward::trees;

/// Whether the body at `span` may have other fields, or other options, on another target.
pub fn has_cfg(body: Span) -> bool {
    let Some(text) = body.source_text().filter(|text| text.contains("cfg")) else {
        return false;
    };
    // As tokens, so that a comment or a field called `cfg` does not count.
    text.parse()
        .map_or(true, |tokens| has_cfg_attribute(&tokens))
}

fn has_cfg_attribute(tokens: &TokenStream) -> bool {
    tokens.clone().into_iter().any(|token| {
        let TokenTree::Group(group) = token else {
            return false;
        };
        let inside = trees(group.stream());
        match (group.delimiter(), &inside[..]) {
            (Delimiter::Bracket, [TokenTree::Ident(name), TokenTree::Group(_)])
                if name == "cfg" =>
            {
                true
            }
            (Delimiter::Bracket, [TokenTree::Ident(name), TokenTree::Group(arguments)])
                if name == "cfg_attr" =>
            {
                let arguments = arguments.stream();
                mentions(&arguments, "cfg")
                    || (mentions(&arguments, "c_layout") && !is_same_on_every_target(&arguments))
            }
            _ => has_cfg_attribute(&group.stream()),
        }
    })
}

fn is_same_on_every_target(arguments: &TokenStream) -> bool {
    matches!(arguments.clone().into_iter().next(), Some(TokenTree::Ident(condition)) if condition == "test" || condition == "feature")
}

/// Whether `word` is an identifier anywhere in `tokens`.
pub fn mentions(tokens: &TokenStream, word: &str) -> bool {
    tokens.clone().into_iter().any(|token| match token {
        TokenTree::Ident(ident) => ident == word,
        TokenTree::Group(group) => mentions(&group.stream(), word),
        _ => false,
    })
}
