//! Changes to the expanded tokens that have to come before parsing.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};

/// The attributes that bear on a binding or on name resolution. The rest are lints, documentation,
/// the compiler's own, or helpers of derives that have already run.
const KEPT_ATTRIBUTES: [&str; 13] = [
    "export_name",
    "feature",
    "link_name",
    "macro_export",
    "no_core",
    "no_implicit_prelude",
    "no_mangle",
    "no_std",
    "prelude_import",
    "recursion_limit",
    "repr",
    "thread_local",
    "unsafe",
];

/// Ordinary names in edition 2015, but keywords to syn.
const LATER_KEYWORDS: [&str; 4] = ["async", "await", "dyn", "try"];

pub fn simplified(tokens: TokenStream, is_2015: bool) -> TokenStream {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut kept = Vec::new();
    let mut rest = &tokens[..];
    while let [first, others @ ..] = rest {
        if let Some((attribute, length)) = attribute_at(rest) {
            if is_kept(attribute) {
                kept.extend_from_slice(&rest[..length]);
            }
            rest = &rest[length..];
            continue;
        }
        kept.push(match first {
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), simplified(group.stream(), is_2015)).into()
            }
            TokenTree::Ident(word) if is_2015 && is_name(word, others.first()) => {
                Ident::new_raw(&word.to_string(), word.span()).into()
            }
            other => other.clone(),
        });
        rest = others;
    }
    kept.into_iter().collect()
}

/// The brackets of the attribute that `tokens` start with, and how many tokens it has.
fn attribute_at(tokens: &[TokenTree]) -> Option<(&Group, usize)> {
    let is = |index: usize, sign| matches!(tokens.get(index), Some(TokenTree::Punct(it)) if it.as_char() == sign);
    let length = 2 + usize::from(is(1, '!'));
    match tokens.get(length - 1)? {
        TokenTree::Group(group) if is(0, '#') && group.delimiter() == Delimiter::Bracket => {
            Some((group, length))
        }
        _ => None,
    }
}

fn is_kept(attribute: &Group) -> bool {
    let mut tokens = attribute.stream().into_iter();
    match (tokens.next(), tokens.next()) {
        (Some(TokenTree::Ident(name)), Some(TokenTree::Group(options))) if name == "doc" => {
            options.stream().to_string() == "hidden"
        }
        (Some(TokenTree::Ident(name)), _) => KEPT_ATTRIBUTES.iter().any(|kept| name == kept),
        _ => false,
    }
}

fn is_name(word: &Ident, next: Option<&TokenTree>) -> bool {
    let starts_trait_object = word == "dyn" && matches!(next, Some(TokenTree::Ident(_)));
    LATER_KEYWORDS.iter().any(|keyword| word == keyword) && !starts_trait_object
}
