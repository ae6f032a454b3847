//! The items as they were written, without our attributes and with the checks added.
//!
//! Whatever needs no change keeps its token stream, which costs nothing and keeps `include!` in place.

use std::collections::HashMap;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Meta, Path};

use super::conditions::{metas, name_of};
use super::{Block, Contents, Node, NodeId, State};
use crate::input::parenthesised;
use crate::tokens::{is_punct, mentions, regrouped, stream, trees, ungrouped};

#[derive(Default)]
pub struct Edits {
    /// What goes at the end of a module.
    pub appended: HashMap<NodeId, TokenStream>,
    /// Inner attributes for a module, after its own.
    pub attributes: HashMap<NodeId, TokenStream>,
    /// What stands for an item, attributes aside. Nothing removes it.
    pub replaced: HashMap<NodeId, Vec<TokenTree>>,
}

pub fn write(block: &Block, edits: &Edits) -> TokenStream {
    edited_block(block, None, edits).unwrap_or_else(|| with_precedence(block.written.clone()))
}

/// `None`, here and below, if nothing changes.
fn edited_block(block: &Block, added: Option<&TokenStream>, edits: &Edits) -> Option<TokenStream> {
    let inner_attributes = stripped(&block.inner_attributes, 0);
    let nodes: Vec<_> = block
        .nodes
        .iter()
        .map(|it| edited_node(it, edits))
        .collect();
    if inner_attributes.is_none() && added.is_none() && nodes.iter().all(Option::is_none) {
        return None;
    }
    let mut tokens = inner_attributes.unwrap_or_else(|| block.inner_attributes.clone());
    tokens.extend(added.cloned().unwrap_or_default());
    for (node, edited) in block.nodes.iter().zip(&nodes) {
        tokens.extend_from_slice(edited.as_ref().unwrap_or(&node.tokens));
    }
    Some(with_precedence(tokens.into_iter().collect()))
}

pub fn with_precedence(tokens: TokenStream) -> TokenStream {
    let is_fragment = |it| matches!(it, TokenTree::Group(it) if it.delimiter() == Delimiter::None);
    match tokens.clone().into_iter().any(is_fragment) {
        true => parenthesised(&tokens).unwrap_or(tokens),
        false => tokens,
    }
}

fn edited_node(node: &Node, edits: &Edits) -> Option<Vec<TokenTree>> {
    if node.state != State::Enabled {
        return None;
    }
    let declaration = match (edits.replaced.get(&node.id), &node.contents) {
        (Some(nothing), _) if nothing.is_empty() => return Some(Vec::new()),
        (Some(replacement), _) => {
            Some(without_member_options(node, replacement).unwrap_or_else(|| replacement.clone()))
        }
        (None, Contents::File(file)) => match edited_block(file, None, edits) {
            Some(inlined) => return Some(trees(inlined)),
            None => None,
        },
        (None, Contents::Braces(block)) => with_edited_braces(node, block, edits),
        (None, _) => without_member_options(node, node.declaration()),
    };
    let written = &node.tokens[..node.attributes_end];
    let attributes = node.has_options.then(|| stripped(written, 0)).flatten();
    if attributes.is_none() && declaration.is_none() {
        return None;
    }
    let mut tokens = attributes.unwrap_or_else(|| written.to_vec());
    tokens.extend_from_slice(declaration.as_deref().unwrap_or(node.declaration()));
    Some(tokens)
}

/// `declaration` differs from the node's own at most inside brackets.
fn without_member_options(node: &Node, declaration: &[TokenTree]) -> Option<Vec<TokenTree>> {
    let range = node.has_options.then(|| node.signature_range())?;
    let (start, end) = (
        range.start - node.attributes_end,
        range.end - node.attributes_end,
    );
    let signature = stripped(&declaration[start..end], node.member_depth())?;
    Some([&declaration[..start], &signature, &declaration[end..]].concat())
}

fn with_edited_braces(node: &Node, block: &Block, edits: &Edits) -> Option<Vec<TokenTree>> {
    let (edited, appended) = (
        edited_block(block, edits.attributes.get(&node.id), edits),
        edits.appended.get(&node.id),
    );
    let mut tokens = node.declaration().to_vec();
    let Some(TokenTree::Group(braces)) = tokens.last_mut() else {
        return None;
    };
    if edited.is_none() && appended.is_none() {
        return None;
    }
    let mut inside = edited.unwrap_or_else(|| block.written.clone());
    inside.extend(appended.cloned());
    *braces = regrouped(braces, inside);
    Some(tokens)
}

/// `tokens` without our attributes, down to `depth` levels of brackets.
fn stripped(tokens: &[TokenTree], depth: usize) -> Option<Vec<TokenTree>> {
    let (mut kept, mut has_changed) = (Vec::new(), false);
    for token in tokens {
        let TokenTree::Group(group) = token else {
            kept.push(token.clone());
            continue;
        };
        let inside = match attribute_start(&kept, group) {
            Some(start) => match syn::parse2(group.stream()).ok().filter(is_ours) {
                Some(meta) => {
                    let rest = without_ours(&meta);
                    if rest.is_none() {
                        kept.truncate(start);
                        has_changed = true;
                        continue;
                    }
                    rest
                }
                None => None,
            },
            None if depth > 0 => stripped(&trees(group.stream()), depth - 1).map(|it| stream(&it)),
            None => None,
        };
        has_changed |= inside.is_some();
        kept.push(inside.map_or_else(
            || token.clone(),
            |it| regrouped(group, with_precedence(it)).into(),
        ));
    }
    has_changed.then_some(kept)
}

/// Where the `#` is, if `group` is an attribute's brackets.
fn attribute_start(before: &[TokenTree], group: &Group) -> Option<usize> {
    match before {
        _ if group.delimiter() != Delimiter::Bracket => None,
        [.., pound] if is_punct(pound, '#') => Some(before.len() - 1),
        [.., pound, bang] if is_punct(pound, '#') && is_punct(bang, '!') => Some(before.len() - 2),
        _ => None,
    }
}

/// Whether it is or holds `c_layout`, or the derive, whose work `check` takes over.
pub fn is_ours(meta: &Meta) -> bool {
    match (name_of(meta).as_str(), meta) {
        ("c_layout", _) => true,
        ("derive", Meta::List(list)) => mentions(&list.tokens, "CLayout"),
        ("cfg_attr", Meta::List(list)) => {
            mentions(&list.tokens, "c_layout") || mentions(&list.tokens, "CLayout")
        }
        _ => false,
    }
}

/// `None` if nothing is left.
fn without_ours(meta: &Meta) -> Option<TokenStream> {
    let (path, name) = (meta.path(), name_of(meta));
    match (name.as_str(), meta) {
        ("c_layout", _) => None,
        ("derive", Meta::List(list)) => {
            let mut others = metas(list.tokens.clone());
            others.retain(|derive| !is_the_derive(derive.path()));
            (!others.is_empty()).then(|| quote!(#path(#(#others),*)))
        }
        ("cfg_attr", Meta::List(list)) => {
            let tokens = ungrouped(list.tokens.clone());
            let comma = tokens.iter().position(|token| is_punct(token, ','))?;
            let others = metas(stream(&tokens[comma + 1..]));
            let others: Vec<_> = others.iter().filter_map(without_ours).collect();
            let predicate = &tokens[..comma];
            (!others.is_empty()).then(|| quote!(#path(#(#predicate)*, #(#others),*)))
        }
        _ => Some(meta.to_token_stream()),
    }
}

fn is_the_derive(path: &Path) -> bool {
    path.segments
        .last()
        .is_some_and(|last| last.ident == "CLayout")
}

/// The path by which the item derives `CLayout`, if it does.
pub fn derives_c_layout(node: &Node) -> Option<Path> {
    if !node.has_options {
        return None;
    }
    let derives = node.lists("derive").flat_map(|list| metas(list.clone()));
    derives
        .map(|derive| derive.path().clone())
        .find(is_the_derive)
}
