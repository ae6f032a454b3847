//! The items that may be bindings, in one list, each with all that is around it.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::rc::Rc;

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::Type;

use super::c_side::CSide;
use super::outline::{self, Block, Contents, Kind, Node, NodeId, State};
use super::read_binding::{self, is_exported};
use super::request::{Request, Role};
use super::settings::{self, READING_KEYS, SOURCE_KEYS, Selectors, Setting};
use crate::errors::Errors;
use crate::input::entry::read_entries;
use crate::input::options::OptionReader;
use crate::input::{Options, Text};
use crate::tokens::{identifiers, is_punct, is_word, trees};

/// What an item inherits.
#[derive(Clone, Default)]
pub struct Scope {
    pub options: Options,
    pub skip: Option<Text>,
    /// Some option had a mistake, so others may only seem to be missing.
    pub is_misread: bool,
    /// Read by the first item that needs it, for all that have the same source.
    pub c_side: Rc<OnceCell<Rc<CSide>>>,
    /// The options as they were written, for the items inside a macro call.
    pub layers: Vec<TokenStream>,
    /// The modules around it, and then the type of an `impl`.
    pub path: Vec<String>,
    /// Those of its page in rustdoc. `None` inside a module that may have no page.
    pub page_folders: Option<Vec<String>>,
    /// The module at whose end its checks go. `None` for next to the outermost item.
    pub module: Option<NodeId>,
    pub within: Within,
    /// What is allowed on the `extern` or `impl` block, which the checks are not inside.
    pub lints: Vec<TokenStream>,
    /// Whether a `cfg` around it depends on the target.
    pub varies: bool,
}

#[derive(Clone, Default)]
pub enum Within {
    #[default]
    Module,
    /// With its ABI.
    ExternBlock(Text),
    /// With its type, and whether it is a trait's.
    Impl(Rc<Type>, bool),
}

pub struct Member<'a> {
    pub node: &'a Node,
    pub scope: Rc<Scope>,
    pub settings: Vec<Setting>,
}

pub struct Members<'a> {
    pub list: Vec<Member<'a>>,
    /// The ordinary functions and trait `impl`s that hold an `extern` block or an export.
    pub bodies: Vec<(&'a Node, Rc<Scope>)>,
    /// The names that each module imports from another crate, for `portable`.
    pub imports: HashSet<(Option<NodeId>, String)>,
    pub selectors: Selectors,
    /// Where the outermost item or items are, if their source is not left to themselves.
    pub outermost: Option<Rc<Scope>>,
    /// The options of each module and block, with its name.
    pub of_scopes: Vec<(String, Vec<Setting>)>,
}

impl Scope {
    /// This scope with `settings` laid over it. `keys` are those that the place takes.
    pub fn with(
        &self,
        settings: &[Setting],
        keys: &[&'static str],
        field_names: &[&str],
        errors: &mut Errors,
    ) -> Scope {
        let mut scope = self.clone();
        let has = |keys: &[&str]| settings.iter().any(|it| keys.contains(&&*it.key));
        if has(&["probe", "rust_only"]) {
            (scope.options.includes, scope.options.macros) = (Vec::new(), Vec::new());
        }
        if has(SOURCE_KEYS) || has(READING_KEYS) {
            scope.c_side = Rc::default();
        }
        scope.options.fields = vec![Default::default(); field_names.len()];
        if settings.is_empty() {
            return scope;
        }
        let mut mistakes = Errors::default();
        let mut reader = OptionReader::new(scope.options, keys, field_names);
        let layer = settings::joined(settings);
        read_entries(
            layer.clone(),
            &mut mistakes,
            &mut |entry, errors| match &*entry.key {
                "skip" => {
                    let reason = entry.text()?;
                    if reason.value.trim().is_empty() {
                        return Err(entry.error("needs a reason, which the summary shows"));
                    }
                    scope.skip = Some(reason);
                    Ok(())
                }
                "item" => Err(entry.error("belongs in the outermost `#[clayout::check(…)]`")),
                _ => reader.entry(entry, errors),
            },
        );
        scope.options = reader.options;
        scope.layers.push(layer);
        if let Err(mistakes) = mistakes.finish() {
            scope.is_misread = true;
            errors.push(mistakes);
        }
        scope
    }
}

pub fn collect<'a>(root: &'a Block, request: &Request<'_>, errors: &mut Errors) -> Members<'a> {
    let mut collector = Collector {
        members: Members {
            list: Vec::new(),
            bodies: Vec::new(),
            imports: HashSet::new(),
            selectors: Selectors::default(),
            outermost: None,
            of_scopes: Vec::new(),
        },
        unseen: Vec::new(),
        is_outermost: request.role == Role::Attribute,
        errors,
    };
    let mut scope = Scope {
        path: request.path.clone(),
        page_folders: Some(Vec::new()),
        options: Options {
            strict: Some(request.span),
            ..Options::default()
        },
        ..Scope::default()
    };
    match (request.role, &root.nodes[..]) {
        (Role::Attribute, [node]) => {
            let settings =
                collector.outermost_settings(request.layers.iter().chain(node.lists("c_layout")));
            scope.is_misread = !collector.errors.is_empty();
            collector.node(node, &Rc::new(scope), settings);
        }
        _ => {
            for layer in &request.layers {
                let settings = collector.outermost_settings([layer].into_iter());
                scope.is_misread |= !collector.errors.is_empty();
                scope = scope.with(
                    &settings,
                    &settings::keys(Kind::Module),
                    &[],
                    collector.errors,
                );
            }
            collector.block(root, &Rc::new(scope));
        }
    }
    // The command has expanded its items, so one under a false `cfg` is no longer among them.
    if request.role == Role::Attribute {
        collector.refuse_unused_selectors();
    }
    collector.members
}

struct Collector<'a, 'e> {
    members: Members<'a>,
    /// Disabled items and macro calls, inside which an `item(…)` may apply.
    unseen: Vec<&'a Node>,
    /// Whether the next item is the one that has the user's attribute.
    is_outermost: bool,
    errors: &'e mut Errors,
}

impl<'a> Collector<'a, '_> {
    fn outermost_settings<'t>(
        &mut self,
        lists: impl Iterator<Item = &'t TokenStream>,
    ) -> Vec<Setting> {
        let mut all = Vec::new();
        for list in lists {
            all.append(&mut settings::split(list.clone(), self.errors));
        }
        self.members.selectors.take_from(&mut all, self.errors);
        all
    }

    fn block(&mut self, block: &'a Block, scope: &Rc<Scope>) {
        for node in &block.nodes {
            if node.state != State::Enabled {
                self.unseen.push(node);
                continue;
            }
            let mut own = Vec::new();
            for list in node.lists("c_layout") {
                own.append(&mut settings::split(list.clone(), self.errors));
            }
            if let Some(span) = node.malformed_options() {
                self.errors
                    .add(span, "expected `#[c_layout(…)]`".to_owned());
            }
            self.node(node, scope, own);
        }
    }

    /// Notes an item that has a binding inside its code.
    fn note_bodies(&mut self, node: &'a Node, scope: &Rc<Scope>) {
        // A foreign item has no code, and a binding may have thousands of them.
        if !matches!(scope.within, Within::ExternBlock(_))
            && outline::holds_bindings(node.declaration())
        {
            self.unseen.push(node);
            self.members.bodies.push((node, scope.clone()));
        }
    }

    fn node(&mut self, node: &'a Node, scope: &Rc<Scope>, mut own: Vec<Setting>) {
        let self_type = read_binding::self_type(node);
        let may_be_binding = match (node.kind, &scope.within) {
            (Kind::Other, _) => false,
            (Kind::Impl, _) => self_type.is_some(),
            (Kind::Function, Within::Module | Within::Impl(..)) => {
                is_exported(node) || read_binding::is_foreign(node)
            }
            (_, Within::Impl(_, true)) => false,
            (Kind::Constant, _) => node.name != "_",
            (Kind::MacroCall, _) => true,
            (_, Within::Impl(..)) => false,
            _ => true,
        };
        if let [keyword, path @ ..] = node.after_qualifiers()
            && is_word(keyword, "use")
            && !["self", "super", "crate"]
                .iter()
                .any(|start| is_word(&path[0], start))
        {
            let mut names = Vec::new();
            identifiers(path, &mut names);
            self.members
                .imports
                .extend(names.into_iter().map(|name| (scope.module, name)));
        }
        if !may_be_binding {
            if let Some(setting) = own
                .iter()
                .find(|it| it.key != "rust_only" && it.key != "skip")
            {
                let message = format!(
                    "`{}` has no effect here: this item is no binding",
                    setting.key
                );
                self.errors.add(setting.span, message);
            }
            self.members.selectors.may_apply_to(&node.name);
            if own.is_empty() {
                self.note_bodies(node, scope);
            }
            return;
        }
        if !settings::is_left_out(&own)
            && matches!(node.kind, Kind::Function | Kind::Constant | Kind::Static)
        {
            self.note_bodies(node, scope);
        }
        if node.ident.is_some() {
            own.append(&mut self.members.selectors.settings_for(
                &scope.path,
                &selected_name(node),
                node,
            ));
        }
        let (Contents::Braces(block) | Contents::File(block)) = &node.contents else {
            if node.kind == Kind::MacroCall {
                self.unseen.push(node);
            }
            let scope = scope.clone();
            return self.members.list.push(Member {
                node,
                scope,
                settings: own,
            });
        };
        let mut inner = scope.with(&own, &settings::keys(node.kind), &[], self.errors);
        inner.varies |= node.varies;
        match (node.kind, self_type) {
            (Kind::Module, _) => {
                inner.path.push(node.name.clone());
                let has_page = scope.module.is_none() || (node.is_public && !node.is_doc_hidden());
                inner.page_folders.take_if(|_| !has_page);
                inner
                    .page_folders
                    .iter_mut()
                    .for_each(|it| it.push(node.name.clone()));
                (inner.module, inner.lints) = (Some(node.id), Vec::new());
            }
            (Kind::ExternBlock, _) => {
                inner.within = Within::ExternBlock(read_binding::block_abi(node))
            }
            (_, Some((ty, is_of_trait))) => {
                inner.path.extend(read_binding::last_name(&ty));
                inner.within = Within::Impl(Rc::new(ty), is_of_trait);
            }
            _ => {}
        }
        if node.kind != Kind::Module {
            inner.lints.extend(allowed_lints(node));
        }
        let inner = Rc::new(inner);
        if self.is_outermost {
            (self.members.outermost, self.is_outermost) = (Some(inner.clone()), false);
        }
        if !own.is_empty() {
            self.members.of_scopes.push((inner.path.join("::"), own));
        }
        self.block(block, &inner);
    }

    fn refuse_unused_selectors(&mut self) {
        let selectors = &self.members.selectors;
        if selectors.are_all_used() {
            return;
        }
        for node in &self.unseen {
            excuse_names_in(node.declaration(), selectors);
        }
        let names: Vec<&str> = self.members.list.iter().map(|it| &*it.node.name).collect();
        selectors.refuse_unused(&names, self.errors);
    }
}

/// A macro's calls are `name!`.
pub fn selected_name(node: &Node) -> String {
    match node.kind {
        Kind::MacroCall => format!("{}!", node.name),
        _ => node.name.clone(),
    }
}

fn excuse_names_in(tokens: &[TokenTree], selectors: &Selectors) {
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => excuse_names_in(&trees(group.stream()), selectors),
            TokenTree::Ident(ident) => {
                let is_call = tokens
                    .get(index + 1)
                    .is_some_and(|next| is_punct(next, '!'));
                match (ident.to_string().trim_start_matches("r#"), is_call) {
                    // The file is not read, and may hold any name.
                    ("include", true) => selectors.all.iter().for_each(|it| it.excuse()),
                    (name, true) => selectors.may_apply_to(&format!("{name}!")),
                    (name, false) => selectors.may_apply_to(name),
                }
            }
            _ => {}
        }
    }
}

/// The checks repeat an item's types, and name a constant. `allow(deprecated)` is added only on
/// demand, since it is an error under `forbid(deprecated)`.
pub fn allowed_lints(node: &Node) -> Vec<TokenStream> {
    let lists = node.lists("allow").chain(node.lists("expect"));
    let mut lints: Vec<_> = lists.map(|lints| quote!(#[allow(#lints)])).collect();
    if node.attribute("deprecated").is_some() {
        lints.push(quote!(#[allow(deprecated)]));
    }
    lints
}
