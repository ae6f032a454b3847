//! Reaches the `extern` blocks and exported items inside functions and other code, by putting
//! `check` on each.

use proc_macro2::{TokenStream, TokenTree};

use super::head::{Kind, attribute_at, head};
use crate::tokens::{is_punct, is_word, mentions, regrouped, stream, trees};

/// What to put on each such item, and which macros' calls to leave alone.
pub struct Marker<'a> {
    pub attribute: &'a TokenStream,
    pub is_skipped: &'a dyn Fn(&str) -> bool,
}

/// Whether `reach` would find anything in the code of an item.
pub fn holds_bindings(item: &[TokenTree]) -> bool {
    let marker = Marker {
        attribute: &TokenStream::new(),
        is_skipped: &|_| false,
    };
    marker.reach(item, false).is_some()
}

impl Marker<'_> {
    /// `None` if there is nothing to mark. Unless `is_code`, only what is in brackets counts.
    pub fn reach(&self, tokens: &[TokenTree], is_code: bool) -> Option<Vec<TokenTree>> {
        let (mut marked, mut has_changed, mut index) = (Vec::new(), false, 0);
        while let Some(token) = tokens.get(index) {
            // `-> impl Trait {` starts no item.
            let is_result =
                index > 1 && is_punct(&tokens[index - 2], '-') && is_punct(&tokens[index - 1], '>');
            if is_code
                && !is_result
                && let Some(length) = binding_length(&tokens[index..])
            {
                marked.extend(self.attribute.clone());
                marked.extend_from_slice(&tokens[index..index + length]);
                (has_changed, index) = (true, index + length);
                continue;
            }
            marked.push(token.clone());
            if let TokenTree::Group(group) = token
                && !self.is_left_alone(&tokens[..index])
                && let Some(inside) = self.reach(&trees(group.stream()), true)
            {
                let inside = super::write::with_precedence(stream(&inside));
                marked.pop();
                marked.push(regrouped(group, inside).into());
                has_changed = true;
            }
            index += 1;
        }
        has_changed.then_some(marked)
    }

    /// Whether a group after these tokens defines a macro, or goes to one that compiles none of it.
    fn is_left_alone(&self, before: &[TokenTree]) -> bool {
        match before {
            [.., TokenTree::Ident(name), bang] if is_punct(bang, '!') => {
                let name = name.to_string();
                name.contains("quote") || name == "stringify" || (self.is_skipped)(&name)
            }
            [.., keyword, bang, _] => is_punct(bang, '!') && is_word(keyword, "macro_rules"),
            _ => false,
        }
    }
}

/// How many of `tokens` are an `extern` block, an exported item, or an `impl` that has one.
fn binding_length(tokens: &[TokenTree]) -> Option<usize> {
    let may_start = match &tokens[0] {
        TokenTree::Ident(word) => word == "unsafe" || word == "extern" || word == "impl",
        _ => attribute_at(tokens, 0).is_some(),
    };
    let head = may_start.then(|| head(tokens))??;
    let is_binding = match head.kind {
        Kind::ExternBlock => true,
        Kind::Function | Kind::Static => exports(&tokens[..head.attributes_end]),
        Kind::Impl => has_exports(&tokens[head.end - 1]),
        _ => false,
    };
    is_binding.then_some(head.end)
}

/// Whether one of the items right inside `braces` is exported.
pub fn has_exports(braces: &TokenTree) -> bool {
    matches!(braces, TokenTree::Group(braces) if exports(&trees(braces.stream())))
}

fn exports(tokens: &[TokenTree]) -> bool {
    for at in 0..tokens.len() {
        if let Some(attribute) = attribute_at(tokens, at).map(|it| it.stream())
            && (mentions(&attribute, "no_mangle") || mentions(&attribute, "export_name"))
        {
            return true;
        }
    }
    false
}
