//! Reaches the items that are written out in a macro's call, by putting `check` on each.
//!
//! The macro may add a `repr` or a `cfg` to them, so they cannot be read where they stand.

use proc_macro2::{Group, TokenStream, TokenTree};

use super::Node;
use super::head::{Head, Kind, head, is_braces};
use crate::input;
use crate::tokens::{is_word, regrouped, stream, trees};

pub struct Reach {
    /// The call, without its attributes.
    pub declaration: Vec<TokenTree>,
    /// Of any kind, bindings or not.
    pub item_count: usize,
    /// Foreign functions and statics outside an `extern` block, on which no check can go.
    pub out_of_reach: Vec<String>,
}

pub fn arguments(call: &Node) -> &Group {
    let group = call
        .declaration()
        .iter()
        .rev()
        .find_map(|token| match token {
            TokenTree::Group(group) => Some(group),
            _ => None,
        });
    group.expect("a macro call has arguments")
}

/// Puts `attribute` on each item in `call` that is or may hold a binding.
pub fn reach(call: &Node, attribute: &TokenStream) -> Reach {
    let mut reach = Reach {
        declaration: Vec::new(),
        item_count: 0,
        out_of_reach: Vec::new(),
    };
    let mut declaration = call.declaration().to_vec();
    if let Some(TokenTree::Group(group)) = declaration
        .iter_mut()
        .rfind(|it| matches!(it, TokenTree::Group(_)))
    {
        reach.group(group, &trees(attribute.clone()));
    }
    Reach {
        declaration,
        ..reach
    }
}

impl Reach {
    /// Tells whether `group` changed. One that does not keeps its stream, and so its fragments.
    fn group(&mut self, group: &mut Group, attribute: &[TokenTree]) -> bool {
        let tokens = trees(group.stream());
        let (mut edited, mut has_changed) = (Vec::new(), false);
        let mut rest = &tokens[..];
        while let [first, ..] = rest {
            let item = head(rest).filter(|head| self.is_item(head, &rest[..head.end]));
            let length = item.as_ref().map_or(1, |head| head.end);
            if let Some(head) = item {
                self.item_count += 1;
                if may_hold_binding(&head, &rest[..length]) {
                    edited.extend_from_slice(attribute);
                    has_changed = true;
                }
                edited.extend_from_slice(&rest[..length]);
            } else if let TokenTree::Group(inner) = first {
                let mut inner = inner.clone();
                has_changed |= self.group(&mut inner, attribute);
                edited.push(inner.into());
            } else {
                edited.push(first.clone());
            }
            rest = &rest[length..];
        }
        if has_changed {
            *group = regrouped(group, stream(&edited));
        }
        has_changed
    }

    /// A macro's own syntax may only look like an item, as in `struct Flags: u32 {…}`.
    fn is_item(&mut self, head: &Head, tokens: &[TokenTree]) -> bool {
        let declaration = || stream(&tokens[head.attributes_end..]);
        let is_foreign = match head.kind {
            Kind::Function => !tokens.last().is_some_and(is_braces),
            Kind::Static => input::parse::<syn::ForeignItemStatic>(&declaration()).is_ok(),
            _ => false,
        };
        if let (true, Some(name)) = (is_foreign, &head.name) {
            let name = name.to_string();
            if self.out_of_reach.last() != Some(&name) {
                self.out_of_reach.push(name);
            }
            return false;
        }
        match head.kind {
            Kind::Type => input::parse::<syn::DeriveInput>(&declaration()).is_ok(),
            Kind::Alias => input::parse::<syn::ItemType>(&declaration()).is_ok(),
            Kind::Constant => input::parse::<syn::ItemConst>(&declaration()).is_ok(),
            Kind::Static => input::parse::<syn::ItemStatic>(&declaration()).is_ok(),
            _ => true,
        }
    }
}

fn may_hold_binding(head: &Head, tokens: &[TokenTree]) -> bool {
    let mentions = |tokens: &[TokenTree], words: &[&str]| {
        let tokens = stream(tokens);
        words
            .iter()
            .any(|word| crate::tokens::mentions(&tokens, word))
    };
    match head.kind {
        Kind::Other | Kind::Function | Kind::Impl if super::holds_bindings(tokens) => true,
        Kind::Other => false,
        Kind::Function => mentions(
            &tokens[..head.attributes_end],
            &["no_mangle", "export_name", "c_layout"],
        ),
        Kind::Impl => mentions(tokens, &["const", "no_mangle", "export_name"]),
        _ => true,
    }
}

/// The contents of each `c_layout(…)` in the call, with the name of what follows it.
pub fn options_inside(call: &Node) -> Vec<(String, TokenStream)> {
    fn search(tokens: &[TokenTree], found: &mut Vec<(String, TokenStream)>) {
        for (index, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else {
                continue;
            };
            match &trees(group.stream())[..] {
                [name, TokenTree::Group(list)] if is_word(name, "c_layout") && index > 0 => {
                    let rest = &tokens[index + 1..];
                    let field = rest
                        .iter()
                        .find(|it| matches!(it, TokenTree::Ident(it) if it != "pub"));
                    let item = head(rest).and_then(|head| head.name).map(TokenTree::from);
                    let name = item.as_ref().or(field).map(TokenTree::to_string);
                    found.push((name.unwrap_or_default(), list.stream()));
                }
                inside => search(inside, found),
            }
        }
    }
    let mut found = Vec::new();
    search(call.declaration(), &mut found);
    found
}
