//! Finds `cfg` among a type's fields.
//!
//! Disabled fields are gone before a derive runs. Only the source text still shows them.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::{Data, DeriveInput, Fields};

use super::macro_call;
use crate::tokens::{is_punct, mentions, trees};

/// Whether the type may have other fields, or other options, on another target.
pub fn has_cfg(item: &DeriveInput) -> bool {
    let body = body(item).and_then(|body| body.source_text());
    body.is_some_and(|text| text_has_cfg(&text))
}

/// The same for a type whose body a macro wrote; `None` if the call cannot be read.
/// This reads the source file, so it is only for a type whose other targets are asked for.
pub fn macro_call_has_cfg(item: &DeriveInput) -> Option<bool> {
    let name = item.ident.span().unwrap();
    let has_no_call =
        body(item).is_none_or(|body| body.source_text().is_some_and(|text| !text.contains('$')));
    // rust-analyzer may name no file at all. The verdict that counts is rustc's.
    if has_no_call || name.file().is_empty() {
        return Some(false);
    }
    macro_call::text_from(name).map(|text| text_has_cfg(&text))
}

/// The brackets around the fields or variants, which a unit struct lacks.
fn body(item: &DeriveInput) -> Option<Span> {
    let brackets = match &item.data {
        Data::Enum(data) => data.brace_token.span,
        Data::Union(data) => data.fields.brace_token.span,
        Data::Struct(data) => match &data.fields {
            Fields::Named(fields) => fields.brace_token.span,
            Fields::Unnamed(fields) => fields.paren_token.span,
            Fields::Unit => return None,
        },
    };
    Some(brackets.join())
}

fn text_has_cfg(text: &str) -> bool {
    // As tokens, so that a comment or a field called `cfg` does not count.
    text.contains("cfg")
        && text
            .parse()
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
                    || (mentions(&arguments, "c_layout")
                        && !is_same_on_every_target(&trees(arguments)))
            }
            _ => has_cfg_attribute(&group.stream()),
        }
    })
}

/// Judges the condition that `tokens` start with.
pub fn is_same_on_every_target(tokens: &[TokenTree]) -> bool {
    match tokens {
        [] => true,
        // `all`, `any` or `not`.
        [TokenTree::Ident(_), TokenTree::Group(operands), ..] => trees(operands.stream())
            .split(|token| is_punct(token, ','))
            .all(is_same_on_every_target),
        [TokenTree::Ident(name), ..] => name == "test" || name == "feature",
        _ => false,
    }
}
