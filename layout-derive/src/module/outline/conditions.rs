//! `cfg` and `cfg_attr`, which an attribute macro is given unevaluated.
//!
//! rustc does evaluate a `cfg_attr` on the very item that a macro is about to receive. So a macro
//! that meets new predicates puts itself on its item again, with a `cfg_attr` for each of them.
//! Disabled code is not entered, so no predicate is asked that rustc would not have evaluated.

use std::collections::BTreeMap;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{AttrStyle, Attribute, Meta, Token};

use super::head::attribute_at;
use crate::input::is_same_on_every_target;
use crate::tokens::{is_punct, is_word, stream, trees, ungrouped};

/// The attribute that a predicate that holds leaves behind. The facade's forwarder names it too.
const HOLDS: &str = "__clayout_holds";
/// The key under which the forwarder asks whether rustdoc is running.
const DOCUMENTING: &str = "rustdoc";

/// Predicates go by their text.
#[derive(Default)]
pub struct Conditions {
    answers: BTreeMap<String, bool>,
    unanswered: BTreeMap<String, TokenStream>,
}

/// A list of attributes once its `cfg_attr`s are expanded.
#[derive(Default)]
pub struct Settled {
    /// Without `cfg`.
    pub attributes: Vec<Attribute>,
    pub is_disabled: bool,
    /// Whether another target may disable it, or give it another layout or other options.
    pub varies: bool,
}

impl Conditions {
    /// Reads what `Conditions::answers` wrote, and takes the newest answers off the front of `item`.
    /// `None` if they were not evaluated, as in some versions of rust-analyzer.
    pub fn receive(earlier: TokenStream, item: &mut Vec<TokenTree>) -> Option<Conditions> {
        let mut conditions = Conditions::default();
        let key = |token: &TokenTree| {
            syn::parse2::<syn::LitStr>(token.clone().into()).map_or(String::new(), |it| it.value())
        };
        for pair in trees(earlier).chunks_exact(2) {
            let holds = is_word(&pair[1], "true");
            conditions.answers.insert(key(&pair[0]), holds);
        }
        let (mut end, mut is_evaluated) = (0, true);
        while let Some(attribute) = attribute_at(item, end) {
            match &trees(attribute.stream())[..] {
                [name, _, text] if is_word(name, HOLDS) => {
                    conditions.answers.insert(key(text), true);
                }
                _ if crate::tokens::mentions(&attribute.stream(), HOLDS) => is_evaluated = false,
                _ => break,
            }
            end += 2;
        }
        item.drain(..end);
        is_evaluated.then_some(conditions)
    }

    /// For the next round. What it is to ask counts as false until rustc says otherwise.
    pub fn answers(&self) -> TokenStream {
        let (known, holds) = (self.answers.keys(), self.answers.values());
        let asked = self.unanswered.keys();
        quote!(#(#known #holds)* #(#asked false)*)
    }

    /// As `answers`, for an item that knows nothing of this one's predicates.
    pub fn first_answers(&self) -> TokenStream {
        let holds = self.is_documenting();
        quote!(#DOCUMENTING #holds)
    }

    /// The attributes that ask what is not known yet. `None` if all is known.
    pub fn questions(&self) -> Option<TokenStream> {
        let marker = proc_macro2::Ident::new(HOLDS, proc_macro2::Span::call_site());
        let (keys, predicates) = (self.unanswered.keys(), self.unanswered.values());
        (!self.unanswered.is_empty()).then(|| quote!(#(#[cfg_attr(#predicates, #marker = #keys)])*))
    }

    pub fn is_documenting(&self) -> bool {
        self.answers.get(DOCUMENTING) == Some(&true)
    }

    fn holds(&mut self, predicate: &[TokenTree]) -> bool {
        let mut key = String::from("cfg ");
        write_key(&mut key, predicate);
        self.answers.get(&key).copied().unwrap_or_else(|| {
            self.unanswered.insert(key, stream(predicate));
            false
        })
    }

    /// Adds one attribute. A malformed one is passed over: rustc reports it.
    pub fn settle(&mut self, meta: Meta, settled: &mut Settled) {
        if settled.is_disabled {
            return;
        }
        let name = name_of(&meta);
        let ("cfg" | "cfg_attr", Meta::List(list)) = (name.as_str(), &meta) else {
            settled.attributes.push(Attribute {
                pound_token: Default::default(),
                style: AttrStyle::Outer,
                bracket_token: Default::default(),
                meta,
            });
            return;
        };
        let tokens = ungrouped(list.tokens.clone());
        let mut parts = tokens.splitn(2, |token| is_punct(token, ','));
        let predicate = parts.next().unwrap_or_default();
        let varies = !is_same_on_every_target(predicate);
        if name == "cfg" {
            settled.varies |= varies;
            settled.is_disabled = !self.holds(predicate);
            return;
        }
        let mut inner = metas(stream(parts.next().unwrap_or_default()));
        inner.retain(|meta| !matches!(meta, Meta::NameValue(it) if it.path.is_ident("doc")));
        let is_of_layout = |meta: &Meta| {
            matches!(
                name_of(meta).as_str(),
                "cfg" | "cfg_attr" | "repr" | "c_layout" | "link_name"
            )
        };
        settled.varies |= varies && inner.iter().any(is_of_layout);
        if !inner.is_empty() && self.holds(predicate) {
            for meta in inner {
                self.settle(meta, settled);
            }
        }
    }

    /// Settles the attributes of a field, variant or argument, and tells whether it is enabled.
    pub fn retain(&mut self, attributes: &mut Vec<Attribute>) -> bool {
        let mut settled = Settled::default();
        for attribute in attributes.drain(..) {
            self.settle(attribute.meta, &mut settled);
        }
        *attributes = settled.attributes;
        !settled.is_disabled
    }
}

/// An attribute's name, or nothing if it is a longer path.
pub fn name_of(meta: &Meta) -> String {
    let name = meta.path().get_ident();
    name.map_or_else(String::new, |name| name.unraw().to_string())
}

/// A list such as that of a `cfg_attr` or a `derive`. Empty if it is malformed.
pub fn metas(list: TokenStream) -> Vec<Meta> {
    let parsed = Punctuated::<Meta, Token![,]>::parse_terminated.parse2(list);
    parsed.map_or_else(|_| Vec::new(), |list| list.into_iter().collect())
}

/// Unlike `to_string`, this does not depend on the way by which the tokens came.
fn write_key(key: &mut String, tokens: &[TokenTree]) {
    for token in tokens {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                write_key(key, &trees(group.stream()))
            }
            TokenTree::Group(group) => {
                key.push('(');
                write_key(key, &trees(group.stream()));
                key.push(')');
            }
            other => *key += &other.to_string(),
        }
    }
}
