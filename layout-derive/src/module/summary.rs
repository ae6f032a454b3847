//! Gathers what the summary on a module's page shows. Only rustdoc pays for it.

use std::collections::HashMap;

use clayout_core::catalog::{CTypeId, Catalog, Kind as CKind, Meaning, Unsized};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::Attribute;

use super::c_side::CSide;
use super::checker::Checker;
use super::ledger::{Entry, Fault, ItemKind, Outcome};
use super::members::{Member, Members, selected_name};
use super::outline::{Kind, name_of};
use super::settings::{self, Setting};
use crate::errors::Errors;
use crate::input::binding::{Binding, BindingKind};
use crate::input::entry::read_entries;
use crate::input::{self, Form, Item, Layers, Spelled, Visibility};
use crate::matching::boundary::CItem;
use crate::matching::{self, Claim, Context};
use crate::report::{self, ModuleSummary, RankedType, Tally, WaiverLine, Waste};
use crate::source::Dependencies;
use crate::tokens::mentions;

/// The options by which less is compared than otherwise.
const WAIVING_KEYS: &[&str] = &[
    "allow",
    "skip",
    "rust_only",
    "layout_only",
    "as",
    "wrappers",
    "ignore",
    "prefix",
    "extends",
];

/// What the ledger does not hold.
#[derive(Default)]
pub struct Notes {
    /// The name of each pointee, and whether C's is `void` or else a record.
    pointees: Vec<(String, bool)>,
    /// Those that are one name for another.
    aliases: HashMap<String, String>,
    member_waivers: Vec<WaiverLine>,
    types: Vec<RankedType>,
    /// The pointers to anything else, where Rust's is `c_void` or an alias of that.
    other_pointees: Vec<String>,
}

impl Notes {
    pub fn binding(&mut self, binding: &Binding, c: &CItem<'_>, catalog: &Catalog) {
        match (&binding.kind, c) {
            (BindingKind::Function(rust), CItem::Function(c)) => {
                let Ok(signature) = c.signature.as_ref().map(|&id| catalog.signature(id)) else {
                    return;
                };
                self.pointers(&Layers::new(&rust.result.ty), signature.result, catalog);
                for (argument, parameter) in rust.arguments.iter().zip(&signature.parameters) {
                    self.pointers(&Layers::new(&argument.ty), parameter.ty, catalog);
                }
            }
            (BindingKind::Static(rust), CItem::Variable(c)) => {
                c.ty.iter()
                    .for_each(|&ty| self.pointers(&Layers::new(&rust.value.ty), ty, catalog));
            }
            (BindingKind::Alias(rust), CItem::Type { ty, .. }) => {
                self.pointers(&Layers::new(&rust.value.ty), *ty, catalog)
            }
            _ => {}
        }
    }

    pub fn alias(&mut self, binding: &Binding) {
        if let BindingKind::Alias(alias) = &binding.kind
            && let Some(other) = super::read_binding::last_name(&alias.value.ty)
        {
            self.aliases.insert(binding.name.clone(), other);
        }
    }

    pub fn checked_type(
        &mut self,
        member: &Member<'_>,
        context: &Context<'_>,
        target: &crate::build_target::BuildTarget,
        dependencies: &mut Dependencies,
    ) {
        let (item, catalog) = (context.item, context.catalog());
        let Ok(found) = matching::find(context) else {
            return;
        };
        let Meaning::Type(ty) = found.meaning else {
            return;
        };
        if item.form != Form::Enum
            && let Ok(pairing) = matching::pair(context, &found, ty)
        {
            for (field, claim) in item.fields.iter().zip(&pairing.claims) {
                if let (&Claim::Member(node), Ok(rust)) = (claim, input::parse(&field.ty.tokens)) {
                    self.pointers(&Layers::new(&rust), pairing.tree[node].ty, catalog);
                }
            }
        }
        if is_shown(member)
            && let Some(waste) = Waste::of(item, (catalog, ty), target, dependencies)
        {
            self.types.push(RankedType {
                name: inner_path(&member.scope.path, &item.name, "::"),
                link: link(member, item),
                waste,
            });
        }
    }

    fn pointers(&mut self, rust: &Layers, c: CTypeId, catalog: &Catalog) {
        let c_kind = catalog.ty(c).kind;
        match (rust, c_kind) {
            (Layers::Array { element, .. }, CKind::Array { element: c, .. }) => {
                self.pointers(element, c, catalog)
            }
            (Layers::Pointer { pointee, .. }, CKind::Pointer { pointee: c, .. }) => {
                let name = match &**pointee {
                    Layers::Other(ty) => match &ty.spelled {
                        Spelled::Named(name, _) => name.clone(),
                        _ => String::new(),
                    },
                    _ => String::new(),
                };
                match (catalog.ty(c).kind, &**pointee) {
                    (CKind::Unsized(Unsized::Void), _) => self.pointees.push((name, true)),
                    (CKind::Record(_) | CKind::Unsized(_), Layers::Other(_)) => {
                        self.pointees.push((name, false))
                    }
                    (_, Layers::Other(_)) => self.other_pointees.push(name),
                    _ => self.pointers(pointee, c, catalog),
                }
            }
            (Layers::Callback { .. }, CKind::Pointer { pointee, .. }) => {
                self.pointers(rust, pointee, catalog)
            }
            (Layers::Callback { parts, .. }, CKind::Unsized(Unsized::Function(id))) => {
                let signature = catalog.signature(id);
                let c_parts = [signature.result]
                    .into_iter()
                    .chain(signature.parameters.iter().map(|it| it.ty));
                for (part, c) in parts.iter().zip(c_parts) {
                    self.pointers(part, c, catalog);
                }
            }
            _ => {}
        }
    }

    /// Those on a field, a variant or an argument of `member`.
    pub fn member_waivers(
        &mut self,
        member: &Member<'_>,
        name: Option<&Ident>,
        attributes: &[Attribute],
    ) {
        for attribute in attributes
            .iter()
            .filter(|it| name_of(&it.meta) == "c_layout")
        {
            if let Ok(list) = attribute.meta.require_list() {
                let name = name.map_or("_".to_owned(), Ident::to_string);
                let subject = format!(
                    "{}::{name}",
                    inner_path(&member.scope.path, &member.node.name, "::")
                );
                let settings = settings::split(list.tokens.clone(), &mut Errors::default());
                self.member_waivers
                    .extend(waiver_lines(&subject, &settings));
            }
        }
    }

    fn behind_aliases<'a>(&'a self, name: &'a str) -> &'a str {
        let chain =
            std::iter::successors(Some(name), |&name| self.aliases.get(name).map(|it| &**it));
        chain
            .take(self.aliases.len().min(64) + 1)
            .last()
            .unwrap_or(name)
    }
}

impl Checker<'_> {
    /// The inner attribute for the outermost module.
    pub fn summary(&self, notes: Notes, members: &Members<'_>) -> TokenStream {
        let mut summary = ModuleSummary::default();
        for c_side in &self.c_sides {
            let source = match &**c_side {
                CSide::Read(read) => (&read.origin, true),
                CSide::Absent(origin) => (origin, false),
                _ => continue,
            };
            if !summary
                .sources
                .iter()
                .any(|(it, _)| it.description == source.0.description)
            {
                summary.sources.push(source);
            }
        }
        summary.tallies = tallies(&self.ledger);
        for entry in &self.ledger {
            let why = match (&entry.outcome, entry.kind) {
                (Outcome::Compared, ItemKind::Unseen) => {
                    summary.macro_calls += 1;
                    continue;
                }
                (Outcome::Waived(Fault::Missing), _) => "is missing from C",
                (Outcome::Waived(_), _) => "cannot be compared",
                (Outcome::Skipped(_), _) => "is skipped",
                _ => continue,
            };
            summary
                .passed_over
                .push((inner_path(&entry.path, &entry.name, "::"), why));
        }
        let is_void = |name: &str| notes.behind_aliases(name) == "c_void";
        summary.pointers_through_void =
            notes.other_pointees.iter().filter(|it| is_void(it)).count();
        for (name, is_void_in_c) in &notes.pointees {
            let is_checked = |name| self.types.get(name).is_some_and(|it| it.is_compared);
            if *is_void_in_c || is_void(name) {
                summary.pointers_through_void += 1;
            } else if !is_checked(notes.behind_aliases(name)) {
                summary.pointers_to_foreign += 1;
            }
        }
        summary.waivers = all_waivers(members);
        summary.waivers.extend(notes.member_waivers);
        summary.types = notes.types;
        let doc = summary.doc(self.request.target);
        quote!(#![doc = #doc])
    }
}

fn tallies(ledger: &[Entry]) -> Vec<Tally> {
    let kinds = [
        (ItemKind::Struct, "Structs"),
        (ItemKind::Union, "Unions"),
        (ItemKind::Enum, "Enums"),
        (ItemKind::Alias, "Aliases"),
        (ItemKind::Constant, "Constants"),
        (ItemKind::Static, "Statics"),
        (ItemKind::Function, "Functions"),
    ];
    let tally = |(kind, name)| {
        let count = |is_counted: fn(&Outcome) -> bool| {
            ledger
                .iter()
                .filter(|it| it.kind == kind && is_counted(&it.outcome))
                .count()
        };
        let (all, checked) = (count(|_| true), count(|it| matches!(it, Outcome::Compared)));
        let rust_only = count(|it| matches!(it, Outcome::RustOnly));
        (all > 0).then_some(Tally {
            kind: name,
            checked,
            unchecked: all - checked - rust_only,
            rust_only,
        })
    };
    kinds.into_iter().filter_map(tally).collect()
}

fn all_waivers(members: &Members<'_>) -> Vec<WaiverLine> {
    let own = |settings: &[Setting]| {
        Vec::from_iter(settings.iter().filter(|it| !it.is_from_selector()).cloned())
    };
    let mut lines = Vec::new();
    for (path, settings) in &members.of_scopes {
        lines.extend(waiver_lines(
            path.split_once("::").map_or("", |(_, inner)| inner),
            &own(settings),
        ));
    }
    for selector in &members.selectors.all {
        lines.extend(waiver_lines(&selector.pattern.value, &selector.settings));
    }
    for member in members.list.iter().filter(|it| !it.settings.is_empty()) {
        let name = inner_path(&member.scope.path, &selected_name(member.node), "::");
        lines.extend(waiver_lines(&name, &own(&member.settings)));
    }
    for call in members
        .list
        .iter()
        .filter(|it| it.node.kind == Kind::MacroCall)
    {
        for (name, list) in super::outline::options_inside(call.node) {
            lines.extend(waiver_lines(
                &name,
                &settings::split(list, &mut Errors::default()),
            ));
        }
    }
    lines
}

fn waiver_lines(subject: &str, settings: &[Setting]) -> Vec<WaiverLine> {
    let waives = |setting: &&Setting| match &*setting.key {
        "field" | "instance" => WAIVING_KEYS
            .iter()
            .any(|key| mentions(&setting.tokens, key)),
        key => WAIVING_KEYS.contains(&key),
    };
    let line = |setting: &Setting| {
        let mut reason = None;
        if setting.key == "skip" {
            read_entries(
                setting.tokens.clone(),
                &mut Errors::default(),
                &mut |entry, _| entry.text().map(|text| reason = Some(text.value)),
            );
        }
        WaiverLine {
            subject: subject.to_owned(),
            option: match reason {
                Some(_) => "skip".to_owned(),
                None => setting.tokens.to_string().replace(" (", "("),
            },
            reason,
        }
    };
    settings.iter().filter(waives).map(line).collect()
}

/// From inside the outermost module.
fn inner_path(path: &[String], name: &str, separator: &str) -> String {
    let parts: Vec<&str> = path.iter().skip(1).map(|it| &**it).chain([name]).collect();
    parts.join(separator)
}

fn is_shown(member: &Member<'_>) -> bool {
    report::is_shown(Visibility {
        is_private: !member.node.is_public,
        is_doc_hidden: member.node.is_doc_hidden(),
    })
}

/// A type in a private module has a page only where it is re-exported.
fn link(member: &Member<'_>, item: &Item) -> Option<String> {
    let file = format!("{}.{}.html", member.node.after_qualifiers()[0], item.name);
    let folders = member.scope.page_folders.as_ref()?;
    Some(
        folders
            .iter()
            .skip(1)
            .map(|folder| format!("{folder}/"))
            .collect::<String>()
            + &file,
    )
}
