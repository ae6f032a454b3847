//! Reaches the `extern` blocks inside functions and other code, by putting `check` on each.

use proc_macro2::{TokenStream, TokenTree};

use super::Node;
use super::head::{Kind, attribute_at, head};
use crate::tokens::{is_punct, is_word, regrouped, trees};

/// The declaration of `node` with `attribute` on each such block. `None` if it has none.
pub fn reach_bodies(node: &Node, attribute: &TokenStream) -> Option<Vec<TokenTree>> {
    marked(node.declaration().to_vec(), attribute)
}

fn marked(mut tokens: Vec<TokenTree>, attribute: &TokenStream) -> Option<Vec<TokenTree>> {
    let mut has_changed = false;
    let mut index = tokens.len();
    while index > 0 {
        index -= 1;
        match &tokens[index] {
            TokenTree::Group(group) if !is_macro_input(&tokens[..index]) => {
                if let Some(inside) = marked(trees(group.stream()), attribute) {
                    let inside = super::write::with_precedence(inside.into_iter().collect());
                    tokens[index] = regrouped(group, inside).into();
                    has_changed = true;
                }
            }
            word if is_word(word, "extern")
                && head(&tokens[index..]).is_some_and(|it| it.kind == Kind::ExternBlock) =>
            {
                index -= usize::from(index > 0 && is_word(&tokens[index - 1], "unsafe"));
                while index >= 2 && attribute_at(&tokens, index - 2).is_some() {
                    index -= 2;
                }
                tokens.splice(index..index, attribute.clone());
                has_changed = true;
            }
            _ => {}
        }
    }
    has_changed.then_some(tokens)
}

/// Whether a group after these tokens is a macro's call or definition, and so need not be Rust.
fn is_macro_input(before: &[TokenTree]) -> bool {
    match before {
        [.., name @ TokenTree::Ident(_), bang] => {
            is_punct(bang, '!')
                && !["if", "while", "match", "return"]
                    .iter()
                    .any(|it| is_word(name, it))
        }
        [.., keyword, bang, _] => is_punct(bang, '!') && is_word(keyword, "macro_rules"),
        _ => false,
    }
}
