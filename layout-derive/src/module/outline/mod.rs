//! The items under a `check`, as a tree of tokens with `cfg` settled and `include!` followed.

mod bodies;
mod conditions;
mod head;
mod include;
mod lines;
mod macro_call;
mod write;

pub use bodies::{Marker, has_exports, holds_bindings};
pub use conditions::{Conditions, metas, name_of};
pub use head::Kind;
pub use include::string_value;
pub use macro_call::{options_inside, reach};
pub use write::{Edits, derives_c_layout, write};

use std::path::PathBuf;

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::{Attribute, Meta};

use crate::input::binding::FileLine;
use crate::source::Dependencies;
use crate::tokens::{is_punct, is_word, mentions, trees};
use conditions::Settled;
use head::{Head, attribute_at, end_of_body, head, is_braces};
use lines::Lines;

/// What a module, an `extern` or `impl` block or an included file holds.
pub struct Block {
    written: TokenStream,
    inner_attributes: Vec<TokenTree>,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(usize);

pub struct Node {
    pub id: NodeId,
    pub kind: Kind,
    /// An `impl` and an `extern` block have none.
    pub ident: Option<Ident>,
    /// Without any `r#`.
    pub name: String,
    pub is_public: bool,
    pub state: State,
    /// Those that are in force, outer and inner, without doc comments.
    pub attributes: Vec<Attribute>,
    /// Whether a `cfg` on it or on one of its members depends on the target.
    pub varies: bool,
    pub included_at: Option<FileLine>,
    pub contents: Contents,
    tokens: Vec<TokenTree>,
    attributes_end: usize,
    keyword: usize,
    /// Whether it may have attributes that only `check` understands.
    has_options: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Enabled,
    Disabled,
    /// It has a `#[clayout::check]` of its own.
    CheckedApart,
}

pub enum Contents {
    None,
    Braces(Block),
    File(Block),
    /// Why an `include!` cannot be followed.
    UnreadFile(String),
}

impl Node {
    pub fn mentions(&self, word: &str) -> bool {
        crate::tokens::mentions(&crate::tokens::stream(&self.tokens), word)
    }

    /// All but its attributes.
    pub fn declaration(&self) -> &[TokenTree] {
        &self.tokens[self.attributes_end..]
    }

    /// From `struct`, `fn` or the like on.
    pub fn after_qualifiers(&self) -> &[TokenTree] {
        &self.tokens[self.keyword..]
    }

    /// A constant's, without the `=` and `;`.
    pub fn initialiser(&self) -> &[TokenTree] {
        let equals = self.tokens.iter().position(|token| is_punct(token, '='));
        equals.map_or(&[], |at| &self.tokens[at + 1..self.tokens.len() - 1])
    }

    pub fn span(&self) -> Span {
        let keyword = || self.tokens[self.keyword].span();
        self.ident.as_ref().map_or_else(keyword, Ident::span)
    }

    pub fn is_async(&self) -> bool {
        let qualifiers = &self.tokens[self.attributes_end..self.keyword];
        qualifiers.iter().any(|it| is_word(it, "async"))
    }

    pub fn ends_in_braces(&self) -> bool {
        self.tokens.last().is_some_and(is_braces)
    }

    /// The attribute of that name, also inside `unsafe(…)`.
    pub fn attribute(&self, name: &str) -> Option<Meta> {
        self.attributes.iter().find_map(|attribute| {
            match (name_of(&attribute.meta).as_str(), &attribute.meta) {
                ("unsafe", Meta::List(list)) => metas(list.tokens.clone())
                    .pop()
                    .filter(|it| name_of(it) == name),
                (own, meta) => (own == name).then(|| meta.clone()),
            }
        })
    }

    /// The lists of all its attributes of that name.
    pub fn lists<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a TokenStream> {
        self.attributes.iter().filter_map(move |it| match &it.meta {
            Meta::List(list) if name_of(&it.meta) == name => Some(&list.tokens),
            _ => None,
        })
    }

    /// Where it has a `c_layout = …`.
    pub fn malformed_options(&self) -> Option<Span> {
        self.attributes.iter().find_map(|it| match &it.meta {
            Meta::NameValue(meta) if name_of(&it.meta) == "c_layout" => Some(meta.eq_token.span),
            _ => None,
        })
    }

    pub fn is_doc_hidden(&self) -> bool {
        self.lists("doc").any(|list| mentions(list, "hidden"))
    }

    /// How many levels of brackets hold its fields, variants or arguments.
    fn member_depth(&self) -> usize {
        match self.kind {
            Kind::Type if is_word(&self.tokens[self.keyword], "enum") => 2,
            Kind::Type | Kind::Function => 1,
            _ => 0,
        }
    }

    /// The tokens among which its members' brackets are: a function's body is not.
    fn signature_range(&self) -> std::ops::Range<usize> {
        self.keyword..self.tokens.len() - usize::from(self.kind == Kind::Function)
    }
}

pub fn read(
    item: TokenStream,
    conditions: &mut Conditions,
    dependencies: &mut Dependencies,
) -> Block {
    let mut reader = Reader {
        conditions,
        dependencies,
        open_files: Vec::new(),
        node_count: 0,
    };
    reader.block(item, &mut Lines::default())
}

struct Reader<'a> {
    conditions: &'a mut Conditions,
    dependencies: &'a mut Dependencies,
    /// The included files that are being read, each with its name for messages.
    open_files: Vec<(PathBuf, std::rc::Rc<str>)>,
    node_count: usize,
}

impl Reader<'_> {
    fn block(&mut self, written: TokenStream, lines: &mut Lines) -> Block {
        let tokens = trees(written.clone());
        let (inner_attributes, items) = tokens.split_at(inner_attributes_end(&tokens));
        let mut nodes = Vec::new();
        self.items(items, lines, &mut nodes);
        Block {
            written,
            inner_attributes: inner_attributes.to_vec(),
            nodes,
        }
    }

    fn items(&mut self, mut tokens: &[TokenTree], lines: &mut Lines, nodes: &mut Vec<Node>) {
        while !tokens.is_empty() {
            let found = head(tokens);
            if found.is_none()
                && let Some((opened, length)) = item_fragment(tokens)
            {
                self.items(&opened, lines, nodes);
                tokens = &tokens[length..];
                continue;
            }
            let head = found.unwrap_or_else(|| Head {
                kind: Kind::Other,
                name: None,
                is_public: false,
                attributes_end: 0,
                keyword: 0,
                end: end_of_body(tokens, 0).unwrap_or(tokens.len()),
            });
            let (own, rest) = tokens.split_at(head.end);
            nodes.push(self.node(own, head, lines));
            tokens = rest;
        }
    }

    fn node(&mut self, tokens: &[TokenTree], head: Head, lines: &mut Lines) -> Node {
        let name = head.name.as_ref().map(|name| name.unraw().to_string());
        let mut inner_lines = Lines::default();
        let included_at = self.open_files.last().and_then(|(_, file)| {
            for _ in tokens.iter().filter(|token| is_braces(token)) {
                inner_lines = lines.next_block();
            }
            let line = lines.next_item(name.as_ref()?)?;
            Some(FileLine {
                file: file.clone(),
                line,
            })
        });
        self.node_count += 1;
        let mut node = Node {
            id: NodeId(self.node_count),
            kind: head.kind,
            ident: head.name,
            name: name.unwrap_or_default(),
            is_public: head.is_public,
            state: State::Enabled,
            attributes: Vec::new(),
            varies: false,
            included_at,
            contents: Contents::None,
            tokens: tokens.to_vec(),
            attributes_end: head.attributes_end,
            keyword: head.keyword,
            has_options: false,
        };
        let braces = match (node.kind, tokens.last()) {
            (Kind::Module | Kind::ExternBlock | Kind::Impl, Some(TokenTree::Group(it))) => Some(it),
            _ => None,
        };
        self.own_attributes(&mut node, braces);
        if node.state != State::Enabled {
            return node;
        }
        let mut members = Settled::default();
        node.has_options |= self.member_attributes(
            &tokens[node.signature_range()],
            node.member_depth(),
            &mut members,
        );
        node.varies |= members.varies;
        if let Some(braces) = braces {
            node.contents = Contents::Braces(self.block(braces.stream(), &mut inner_lines));
        } else if node.kind == Kind::MacroCall && node.name == "include" {
            let read = self.included(macro_call::arguments(&node).stream(), node.span());
            node.contents = read.map_or_else(Contents::UnreadFile, Contents::File);
        }
        node
    }

    fn own_attributes(&mut self, node: &mut Node, braces: Option<&Group>) {
        let inside = braces.map_or_else(Vec::new, |braces| trees(braces.stream()));
        let inner = &inside[..inner_attributes_end(&inside)];
        let mut settled = Settled::default();
        for token in node.tokens[..node.attributes_end].iter().chain(inner) {
            if let TokenTree::Group(attribute) = token {
                node.has_options |= self.attribute(attribute, &mut settled);
            }
        }
        if settled.is_disabled {
            node.state = State::Disabled;
        } else if settled.attributes.iter().any(is_check) {
            node.state = State::CheckedApart;
        }
        (node.attributes, node.varies) = (settled.attributes, settled.varies);
    }

    /// Asks the members' predicates now, before anything is parsed. Tells whether any has options.
    fn member_attributes(
        &mut self,
        tokens: &[TokenTree],
        depth: usize,
        settled: &mut Settled,
    ) -> bool {
        let mut has_options = false;
        for (index, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else {
                continue;
            };
            if index > 0 && is_punct(&tokens[index - 1], '#') {
                settled.is_disabled = false;
                has_options |= self.attribute(group, settled);
            } else if depth > 0 {
                has_options |= self.member_attributes(&trees(group.stream()), depth - 1, settled);
            }
        }
        has_options
    }

    /// Tells whether it may have to be taken off the item.
    fn attribute(&mut self, brackets: &Group, settled: &mut Settled) -> bool {
        let stream = brackets.stream();
        if matches!(&trees(stream.clone())[..], [name, equals, ..] if is_punct(equals, '=') && is_word(name, "doc"))
        {
            return false;
        }
        let Ok(meta) = syn::parse2::<Meta>(stream) else {
            return false;
        };
        let is_ours = write::is_ours(&meta);
        self.conditions.settle(meta, settled);
        is_ours
    }

    fn included(&mut self, arguments: TokenStream, call: Span) -> Result<Block, String> {
        let path = include::path(arguments, call, self.dependencies)?;
        let mut file = include::read(&path, call)?;
        let identity = path.canonicalize().unwrap_or_else(|_| path.clone());
        if self.open_files.iter().any(|(open, _)| *open == identity) {
            return Err(format!("{} includes itself", path.display()));
        }
        let here = std::env::current_dir().unwrap_or_default();
        let shown = path
            .strip_prefix(here)
            .unwrap_or(&path)
            .to_string_lossy()
            .into();
        self.dependencies.files.push(path.clone());
        self.open_files.push((identity, shown));
        let block = self.block(file.tokens, &mut file.lines);
        self.open_files.pop();
        Ok(block)
    }
}

fn inner_attributes_end(tokens: &[TokenTree]) -> usize {
    let is_attribute = |it: &&[TokenTree]| is_punct(&it[0], '#') && is_punct(&it[1], '!');
    3 * tokens.chunks_exact(3).take_while(is_attribute).count()
}

/// Attributes and an `$item`, opened, and how many of `tokens` they are.
fn item_fragment(tokens: &[TokenTree]) -> Option<(Vec<TokenTree>, usize)> {
    let mut at = 0;
    while attribute_at(tokens, at).is_some() {
        at += 2;
    }
    match tokens.get(at)? {
        TokenTree::Group(fragment) if fragment.delimiter() == Delimiter::None => {
            let opened = [&tokens[..at], &trees(fragment.stream())].concat();
            let is_whole = head(&opened).is_some() || item_fragment(&opened).is_some();
            is_whole.then_some((opened, at + 1))
        }
        _ => None,
    }
}

/// Another crate's `check` must not pass for ours, or its item would go unchecked.
fn is_check(attribute: &Attribute) -> bool {
    let mut path = attribute.path().segments.iter().rev();
    let names_facade =
        || matches!(&attribute.meta, Meta::List(list) if mentions(&list.tokens, "crate"));
    path.next().is_some_and(|last| last.ident == "check")
        && path
            .next()
            .is_none_or(|owner| owner.ident == "clayout" || names_facade())
}
