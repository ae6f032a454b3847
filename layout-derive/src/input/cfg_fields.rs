//! Finds `cfg` among a type's fields.
//!
//! Disabled fields are gone before a derive runs. Only the source text still shows them.

use std::sync::Arc;

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::{Data, DeriveInput, Fields};

use super::macro_call::File;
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
    let file = File::read(name.local_file()?)?;
    if text_has_cfg(file.item_at(name)?) {
        return Some(true);
    }
    let called = file.macro_around(name);
    Some(called.is_some_and(|called| passes_on_cfg_field(called, &files_of(item))))
}

/// The files in which the item's tokens were written.
fn files_of(item: &DeriveInput) -> Vec<Arc<File>> {
    fn collect(tokens: TokenStream, paths: &mut Vec<std::path::PathBuf>) {
        for token in tokens {
            paths.extend(
                token
                    .span()
                    .unwrap()
                    .local_file()
                    .filter(|path| !paths.contains(path)),
            );
            if let TokenTree::Group(group) = token {
                collect(group.stream(), paths);
            }
        }
    }
    let mut paths = Vec::new();
    collect(quote::ToTokens::to_token_stream(item), &mut paths);
    paths.into_iter().filter_map(File::read).collect()
}

/// Whether the macro `name`, or one that it calls, writes a field with a `cfg` into a macro call.
fn passes_on_cfg_field(name: &str, files: &[Arc<File>]) -> bool {
    let (mut called, mut next) = (vec![name.to_owned()], 0);
    while let Some(name) = called.get(next).cloned() {
        next += 1;
        for file in files {
            for definition in file.definitions_of(&name) {
                let tokens = definition.parse().unwrap_or_default();
                if has_cfg_argument(&trees(tokens), false, &mut called) {
                    return true;
                }
            }
        }
    }
    false
}

/// Adds the macros that `tokens` call to `called`.
fn has_cfg_argument(tokens: &[TokenTree], is_in_call: bool, called: &mut Vec<String>) -> bool {
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let mut is_in_call = is_in_call;
        match &tokens[..index] {
            [.., TokenTree::Ident(name), bang] if is_punct(bang, '!') => {
                is_in_call = true;
                if !called.contains(&name.to_string()) {
                    called.push(name.to_string());
                }
            }
            [.., pound]
                if is_in_call
                    && is_punct(pound, '#')
                    && has_cfg_attribute(&token.clone().into())
                    && !starts_item(&tokens[index + 1..]) =>
            {
                return true;
            }
            _ => {}
        }
        if has_cfg_argument(&trees(group.stream()), is_in_call, called) {
            return true;
        }
    }
    false
}

/// Whether what follows an attribute is an item, a macro call or a block, and so no field.
fn starts_item(tokens: &[TokenTree]) -> bool {
    const KEYWORDS: &str =
        "struct enum union impl fn const static type use mod trait extern unsafe";
    for token in tokens {
        match token {
            TokenTree::Ident(word) if KEYWORDS.split(' ').any(|keyword| word == keyword) => {
                return true;
            }
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => return true,
            TokenTree::Punct(punct) if punct.as_char() == '!' => return true,
            TokenTree::Punct(punct) if ":,=".contains(punct.as_char()) => return false,
            _ => {}
        }
    }
    false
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
