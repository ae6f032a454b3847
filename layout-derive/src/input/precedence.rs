//! Keeps `$n * 2` from becoming `1 + 1 * 2`.
//!
//! A `macro_rules!` fragment arrives in an invisible group, which rustc ignores once a proc macro
//! has passed it on. A pin or an array length that we repeat would then have another value.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::tokens::{is_punct, regrouped, trees, ungrouped};

/// `stream` with real parentheses where they matter. `None` if there is no such place.
pub fn parenthesised(stream: &TokenStream) -> Option<TokenStream> {
    let mut tokens = trees(stream.clone());
    let mut has_changed = false;
    for index in 0..tokens.len() {
        let TokenTree::Group(group) = &tokens[index] else {
            continue;
        };
        let inside = group.stream();
        let replacement = parenthesised(&inside);
        if group.delimiter() == Delimiter::None
            && is_operand(&tokens, index)
            && has_operator(&inside)
        {
            tokens[index] =
                Group::new(Delimiter::Parenthesis, replacement.unwrap_or(inside)).into();
            has_changed = true;
        } else if let Some(replacement) = replacement {
            tokens[index] = regrouped(group, replacement).into();
            has_changed = true;
        }
    }
    has_changed.then(|| tokens.into_iter().collect())
}

/// Whether the token at `index` is an operator, or one half of a shift.
fn is_operator(tokens: &[TokenTree], index: usize) -> bool {
    match tokens.get(index) {
        Some(TokenTree::Ident(word)) => word == "as",
        Some(TokenTree::Punct(punct)) => match punct.as_char() {
            half @ ('<' | '>') => {
                is_at(tokens, index + 1, half) || is_at(tokens, index.wrapping_sub(1), half)
            }
            other => "+-*/%^&|!.".contains(other),
        },
        _ => false,
    }
}

fn is_operand(tokens: &[TokenTree], index: usize) -> bool {
    is_operator(tokens, index.wrapping_sub(1)) || is_operator(tokens, index + 1)
}

/// Some types pass for having one, such as `*mut T`. Parentheses do them no harm.
fn has_operator(fragment: &TokenStream) -> bool {
    let tokens = ungrouped(fragment.clone());
    (0..tokens.len()).any(|index| is_operator(&tokens, index))
}

fn is_at(tokens: &[TokenTree], index: usize, character: char) -> bool {
    tokens
        .get(index)
        .is_some_and(|token| is_punct(token, character))
}
