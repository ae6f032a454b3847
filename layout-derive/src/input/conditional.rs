//! Finds `cfg` among a type's fields.
//!
//! Disabled fields are gone before a derive runs. Only the source text still shows them.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use super::Tree;
use crate::forward::trees;

/// Whether the type may have other fields, or other options, on another target.
pub fn has_cfg(tree: &Tree) -> bool {
    tree.body.is_some_and(body_has_cfg)
}

/// The same for a type whose body a macro wrote: its fields are in the call, after its name.
/// This reads the source file, so it is only for a type whose other targets are asked for.
pub fn macro_call_has_cfg(tree: &Tree) -> bool {
    let body = tree.body.and_then(|body| body.source_text());
    if body.is_some_and(|text| !text.contains('$')) {
        return false;
    }
    let name = tree.ident.span().unwrap();
    let Some(Ok(file)) = name.local_file().map(std::fs::read_to_string) else {
        return false;
    };
    let mut skipped_columns = name.column().saturating_sub(1);
    let mut depth = 0;
    let mut code = String::new();
    'call: for line in file.lines().skip(name.line().saturating_sub(1)) {
        let line = line.split("//").next().unwrap_or(line);
        for character in line.chars().skip(std::mem::take(&mut skipped_columns)) {
            match (character, depth) {
                (';' | ')' | ']' | '}', 0) | ('}', 1) => break 'call,
                ('(' | '[' | '{', _) => depth += 1,
                (')' | ']' | '}', _) => depth -= 1,
                _ if character.is_whitespace() => continue,
                _ => {}
            }
            code.push(character);
        }
    }
    code.contains("#[cfg(")
}

fn body_has_cfg(body: Span) -> bool {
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
