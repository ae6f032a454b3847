//! Goes through the members, and gathers their checks by module.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use proc_macro2::TokenStream;

use super::c_side::{CSide, Declarations};
use super::definitions::Definitions;
use super::ledger::{Entry, Fault, ItemKind, Outcome};
use super::members::{Member, Members, Scope, Within, selected_name};
use super::outline::{self, Conditions, Contents, Edits, Kind, Node, NodeId};
use super::request::{Request, Role};
use super::settings;
use super::summary::Notes;
use super::types::KnownType;
use crate::emit;
use crate::errors::{Errors, error, listed, to_item};
use crate::input::Waiver;
use crate::matching::boundary::{Pairs, UNCHECKED};
use crate::matching::namesakes::Namesakes;
use crate::source::{Dependencies, Library};

pub struct Checker<'a> {
    pub request: &'a Request<'a>,
    pub definitions: Definitions<'a>,
    pub conditions: Conditions,
    pub dependencies: Dependencies,
    /// Those that belong to no binding.
    pub errors: Errors,
    pub edits: Edits,
    pub ledger: Vec<Entry>,
    /// The structs, unions and enums, by path and by name alone.
    pub types: HashMap<String, Rc<KnownType>>,
    /// The first constant of each type.
    pub first_constants: HashMap<String, String>,
    pub namesakes: HashMap<*const Library, Namesakes>,
    /// How many missing items have been given a hint.
    pub hint_count: usize,
    pub c_sides: Vec<Rc<CSide>>,
    /// For the summary, if there is to be one.
    pub notes: Option<Notes>,
    modules: BTreeMap<Option<NodeId>, ModuleChecks>,
}

#[derive(Default)]
pub struct ModuleChecks {
    pub code: TokenStream,
    pub pairs: Pairs,
    /// Whether `code` checks anything but types.
    pub has_values: bool,
}

impl<'a> Checker<'a> {
    pub fn new(
        request: &'a Request<'a>,
        members: &'a Members<'a>,
        conditions: Conditions,
        dependencies: Dependencies,
        errors: Errors,
    ) -> Self {
        Checker {
            request,
            definitions: Definitions::of(members),
            notes: (conditions.is_documenting() && request.role == Role::Attribute)
                .then(Notes::default),
            conditions,
            dependencies,
            errors,
            edits: Edits::default(),
            ledger: Vec::new(),
            types: HashMap::new(),
            first_constants: HashMap::new(),
            namesakes: HashMap::new(),
            hint_count: 0,
            c_sides: Vec::new(),
            modules: BTreeMap::new(),
        }
    }

    /// Types come first, since a newtype's constants may be anywhere.
    pub fn check_all(&mut self, members: &Members<'_>) {
        if let Some(scope) = members
            .outermost
            .as_ref()
            .filter(|it| it.skip.is_none() && !it.is_misread)
        {
            self.c_side(scope);
        }
        self.first_constants = super::bindgen::first_constants(&members.list);
        for member in members.list.iter().filter(|it| it.node.kind == Kind::Type) {
            self.check_type(member);
        }
        for member in &members.list {
            match member.node.kind {
                Kind::Type => {}
                Kind::MacroCall | Kind::Module => self.check_unseen(member, members),
                _ => self.check_value(member),
            }
        }
        for (node, scope) in &members.bodies {
            if self.c_side_of_item(scope).is_ok() {
                let marker = outline::Marker {
                    attribute: &self.inner_attribute(scope, members),
                    is_skipped: &|name| members.selectors.skips(&scope.path, &format!("{name}!")),
                };
                let reached = marker.reach(node.declaration(), false);
                self.edits
                    .replaced
                    .extend(reached.map(|tokens| (node.id, tokens)));
            }
        }
        let module = members.outermost.as_ref().and_then(|scope| scope.module);
        if let (Some(notes), Some(module)) = (self.notes.take(), module) {
            self.edits
                .attributes
                .insert(module, self.summary(notes, members));
        }
    }

    /// The edits to the items, and what follows them.
    pub fn finish(mut self) -> (Edits, TokenStream) {
        let watched = emit::watch(&self.dependencies);
        self.modules.entry(None).or_default().code.extend(watched);
        let mut after = self
            .errors
            .finish()
            .err()
            .map(|it| to_item(&it))
            .unwrap_or_default();
        for entry in self.ledger {
            if let Outcome::Failed(_, Some(error)) = entry.outcome {
                after.extend(to_item(&error));
            }
        }
        for (module, mut checks) in self.modules {
            if checks.has_values {
                checks.code.extend(emit::boundary::pairs(&checks.pairs));
            }
            if checks.code.is_empty() {
                continue;
            }
            let code = emit::enclosed(self.request.facade, &TokenStream::new(), &checks.code);
            match module {
                Some(module) => drop(self.edits.appended.insert(module, code)),
                None => after.extend(code),
            }
        }
        (self.edits, after)
    }

    pub fn checks_in(&mut self, scope: &Scope) -> &mut ModuleChecks {
        self.modules.entry(scope.module).or_default()
    }

    fn c_side(&mut self, scope: &Scope) -> Rc<CSide> {
        let read = || {
            let read = CSide::read(
                &scope.options,
                self.request.span,
                self.request.target,
                &mut self.dependencies,
            );
            let c_side = Rc::new(read.unwrap_or_else(|mistake| {
                self.errors.push(mistake);
                CSide::Failed
            }));
            self.c_sides.push(c_side.clone());
            c_side
        };
        scope.c_side.get_or_init(read).clone()
    }

    /// The C side of an item in `scope`, or the outcome if there is nothing to compare.
    pub fn c_side_of_item(&mut self, scope: &Scope) -> Result<Rc<CSide>, Outcome> {
        if scope.is_misread {
            return Err(Outcome::Failed(Fault::Unchecked, None));
        }
        if scope.skip.is_some() {
            return Err(skipped(scope));
        }
        let c_side = self.c_side(scope);
        match &*c_side {
            CSide::RustOnly => return Err(Outcome::RustOnly),
            CSide::Failed => return Err(Outcome::Failed(Fault::Unchecked, None)),
            CSide::Read(read) if !scope.options.waivers.allows(Waiver::Unread) => {
                read.unread
                    .take()
                    .into_iter()
                    .for_each(|it| self.errors.push(it));
            }
            _ => {}
        }
        Ok(c_side)
    }

    pub fn record(
        &mut self,
        member: &Member<'_>,
        kind: ItemKind,
        c_name: Option<String>,
        mut outcome: Outcome,
    ) {
        if let Outcome::Failed(_, Some(error)) = &mut outcome {
            *error = placed(member.node, error.clone());
        }
        self.ledger.push(Entry {
            path: member.scope.path.clone(),
            name: selected_name(member.node),
            span: member.node.span(),
            kind,
            c_name,
            outcome,
        });
    }

    /// A macro call, an `include!` that cannot be read, or `mod x;`.
    fn check_unseen(&mut self, member: &Member<'_>, members: &Members<'_>) {
        let node = member.node;
        let scope = member.scope.with(
            &member.settings,
            &settings::keys(node.kind),
            &[],
            &mut self.errors,
        );
        let name = selected_name(node);
        let outcome = match &node.contents {
            _ if scope.skip.is_some() && !member.settings.is_empty() => skipped(&scope),
            Contents::UnreadFile(why) => {
                // rustc would report a missing file a second time.
                self.edits.replaced.insert(node.id, Vec::new());
                let message = format!("`check` cannot follow this `include!`: {why}");
                Outcome::Failed(Fault::Unchecked, Some(error(node.span(), message)))
            }
            _ if node.kind == Kind::Module => {
                let message = format!(
                    "`check` cannot see the items of `mod {name};`, which are in another file\n\
                     write `mod {name} {{ include!(\"{name}.rs\"); }}`, or put `check` on the items there"
                );
                Outcome::Failed(Fault::Unchecked, Some(error(node.span(), message)))
            }
            _ if scope.skip.is_some() => skipped(&scope),
            _ if node.name == "compile_error" => return,
            _ => match self.reach_into(node, &scope, members) {
                Ok(()) => Outcome::Compared,
                Err(_) if matches!(self.c_side_of_item(&scope), Err(Outcome::RustOnly)) => {
                    Outcome::RustOnly
                }
                Err(why) => opaque(
                    &scope,
                    node,
                    &format!(
                        "{why}\nto leave its calls alone, add `item(\"{name}\", skip = \"why\")` to `check`"
                    ),
                ),
            },
        };
        self.record(member, ItemKind::Unseen, None, outcome);
    }

    /// The `check` for an item that is out of this one's sight, with all the options that are in force.
    fn inner_attribute(&self, scope: &Scope, members: &Members<'_>) -> TokenStream {
        let mut layers = scope.layers.clone();
        let selectors = members.selectors.all.iter().map(|it| &it.tokens);
        layers.push(quote::quote!(#(#selectors,)*));
        self.request
            .inner_attribute(&scope.path, &layers, &self.conditions)
    }

    /// `Err` says what stays out of reach.
    fn reach_into(
        &mut self,
        call: &Node,
        scope: &Scope,
        members: &Members<'_>,
    ) -> Result<(), String> {
        let name = selected_name(call);
        if !matches!(scope.within, Within::Module) {
            return Err(format!(
                "`check` cannot reach the items of `{name}` inside an `extern` block or an `impl`"
            ));
        }
        let reach = outline::reach(call, &self.inner_attribute(scope, members));
        // A mistake in the options or the source has been reported, and each item would repeat it.
        if !matches!(self.c_side_of_item(scope), Err(Outcome::Failed(..))) {
            self.edits.replaced.insert(call.id, reach.declaration);
        }
        if !reach.out_of_reach.is_empty() {
            let names = listed(&reach.out_of_reach);
            return Err(format!(
                "`check` cannot reach {names} in this call of `{name}`: a foreign item needs its `extern` block written around it"
            ));
        }
        match reach.item_count {
            0 => Err(format!(
                "`check` finds no item in this call of `{name}`, and cannot see those that the macro makes"
            )),
            _ => Ok(()),
        }
    }
}

pub fn skipped(scope: &Scope) -> Outcome {
    let reason = scope.skip.as_ref().map(|reason| reason.value.clone());
    Outcome::Skipped(reason.unwrap_or_default())
}

/// For what cannot be compared, unless `allow(opaque)` lets it pass.
pub fn opaque(scope: &Scope, node: &Node, message: &str) -> Outcome {
    if scope.options.waivers.allows(Waiver::Opaque) {
        return Outcome::Waived(Fault::Unchecked);
    }
    let message = format!("{message}\n{UNCHECKED}");
    Outcome::Failed(Fault::Unchecked, Some(error(node.span(), message)))
}

/// For an item that C lacks. The message is made only if it is needed, since its hint is a search.
pub fn missing(scope: &Scope, c: &Declarations, message: &dyn Fn() -> syn::Error) -> Outcome {
    let waivers = scope.options.waivers;
    match waivers.allows(Waiver::Missing) {
        true => Outcome::Waived(Fault::Missing),
        false if c.has_unread && !waivers.allows(Waiver::Unread) => {
            Outcome::Failed(Fault::Missing, None)
        }
        false => Outcome::Failed(Fault::Missing, Some(message())),
    }
}

/// `errors` with the item's file and line, if the span cannot show them.
pub fn placed(node: &Node, errors: syn::Error) -> syn::Error {
    let Some(at) = &node.included_at else {
        return errors;
    };
    let place = format!("bound at {}:{}", at.file, at.line);
    let mut placed = Errors::default();
    for error in &errors {
        match error.to_string() {
            message if message.contains(&place) => placed.push(error),
            message => placed.add(error.span(), format!("{message}\n{place}")),
        }
    }
    placed.finish().err().unwrap_or(errors)
}
