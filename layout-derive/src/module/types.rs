//! Hands a struct, union or enum to the derive's stages.

use std::rc::Rc;

use clayout_core::catalog::{Meaning, names_an_instance};
use clayout_core::source::Language;
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, Data, DeriveInput, Fields, parse_quote};

use super::c_side::{CSide, Declarations};
use super::checker::{Checker, missing, opaque, placed};
use super::ledger::{Fault, ItemKind, Outcome};
use super::members::{Member, Scope};
use super::outline::{self, Conditions, Kind, Node, name_of};
use super::settings::{self, READING_KEYS, SOURCE_KEYS, Setting};
use super::values::may_have_constants;
use super::{bindgen, read_binding};
use crate::input::{self, Item, Options, SourceOption, Waiver, Written};
use crate::matching::namesakes::in_standard_header;
use crate::matching::{self, Context};
use crate::tokens::{is_word, stream};
use crate::{emit, plan, report};

/// What a type's constants need to know of it.
pub struct KnownType {
    /// With the type's own options, so that its constants have its source.
    pub scope: Scope,
    pub has_own_source: bool,
    /// Whether C has a type for it.
    pub is_compared: bool,
    /// It is an enum or a newtype, and C's is an enum or an integer.
    pub may_have_constants: bool,
    pub c_name: Option<String>,
}

impl Checker<'_> {
    pub fn check_type(&mut self, member: &Member<'_>) {
        let node = member.node;
        if bindgen::is_helper(node) && outline::derives_c_layout(node).is_none() {
            return;
        }
        let kind = match &node.after_qualifiers()[0] {
            keyword if is_word(keyword, "enum") => ItemKind::Enum,
            keyword if is_word(keyword, "union") => ItemKind::Union,
            _ => ItemKind::Struct,
        };
        let (shared, own): (Vec<Setting>, Vec<Setting>) =
            member.settings.iter().cloned().partition(|it| {
                [
                    SOURCE_KEYS,
                    READING_KEYS,
                    &["skip", "allow", "c_prefix", "item"],
                ]
                .iter()
                .any(|keys| keys.contains(&&*it.key))
            });
        let scope = member
            .scope
            .with(&shared, &settings::keys(Kind::Type), &[], &mut self.errors);
        let mut syntax = match input::parse::<DeriveInput>(&stream(node.declaration())) {
            Ok(syntax) => syntax,
            Err(cause) => return self.record_unparsed(member, kind, &cause),
        };
        settle_members(&mut syntax.data, &mut self.conditions);
        syntax.attrs = attributes(node, &own);
        if let Some(notes) = &mut self.notes {
            each_member(&mut syntax.data, &mut |name, attributes| {
                notes.member_waivers(member, name, attributes);
                true
            });
        }
        let mut known = KnownType {
            may_have_constants: match &syntax.data {
                Data::Struct(data) => data.fields.len() == 1,
                Data::Enum(_) => true,
                Data::Union(_) => false,
            },
            has_own_source: !Rc::ptr_eq(&scope.c_side, &member.scope.c_side),
            is_compared: false,
            c_name: None,
            scope,
        };
        let outcome = match self.c_side_of_item(&known.scope) {
            Ok(c_side) => self.compare_type(member, &mut syntax, &c_side, &mut known),
            Err(outcome) => self.derive_unchecked(member, &mut syntax, &known.scope, outcome),
        };
        if let Some(path) = outline::derives_c_layout(node) {
            // The derive is taken off, and its import would then count as unused.
            let path = respanned(path.into_token_stream());
            self.checks_in(&member.scope)
                .code
                .extend(quote!(use #path as _;));
        }
        self.record(member, kind, known.c_name.clone(), outcome);
        let known = std::rc::Rc::new(known);
        // A name alone means the type that has a C side, if two modules have one of that name.
        if known.c_name.is_some() || !self.types.contains_key(&node.name) {
            self.types.insert(node.name.clone(), known.clone());
        }
        let path = [&member.scope.path[..], std::slice::from_ref(&node.name)].concat();
        self.types.insert(format!("::{}", path.join("::")), known);
    }

    fn compare_type(
        &mut self,
        member: &Member<'_>,
        syntax: &mut DeriveInput,
        c_side: &CSide,
        known: &mut KnownType,
    ) -> Outcome {
        let node = member.node;
        let mut options = known.scope.options.clone();
        options.strict = Some(node.span());
        // So that a refusal underlines the type, and not the module's attribute.
        options
            .source
            .iter_mut()
            .for_each(|source| source.span = node.span());
        let mut draft = input::read_over(syntax, options);
        draft.item.is_conditional |= node.varies || member.scope.varies;
        if let CSide::Read(c) = c_side {
            self.spell_out_fields(&mut draft.item, &known.scope, c);
        }
        let mut outcome = Outcome::Compared;
        match c_side {
            CSide::Read(c)
                if draft.errors.is_empty()
                    && draft.item.instances.is_empty()
                    // In C++ it may mirror a template, which has no name of its own to find.
                    && (!draft.item.is_generic() || c.library.language == Language::C)
// The source is read anew for an instance of a template.
 && !draft.item.options.rename.as_ref().is_some_and(|it| names_an_instance(&it.value)) =>
            {
                let context = context(&draft.item, c, &self.request.target.triple);
                match matching::namesake(&context) {
                    Ok(Some(_)) if draft.item.is_generic() => {
                        outcome = Outcome::Failed(Fault::Unchecked, None);
                    }
                    Ok(Some(found)) => {
                        known.may_have_constants &= matches!(found.meaning, Meaning::Type(ty) if may_have_constants(c.library.catalog.ty(ty).kind));
                        if matches!(found.meaning, Meaning::Refused(_)) && !draft.item.is_handle {
                            outcome = Outcome::Failed(Fault::Unchecked, None);
                        }
                        (known.c_name, known.is_compared) = (Some(found.name), true);
                        if let (Meaning::Incomplete, Some(ty)) = (&found.meaning, found.ty)
                            && !(draft.item.is_handle || has_repr(&draft.item))
                            && outline::derives_c_layout(node).is_none()
                        {
                            let name = matching::Fingerprint::named(context.catalog(), ty).name;
                            let code = emit::boundary::undefined_in_c(&draft.item, &name);
                            let lints = emit::allowed_lints(&draft.item);
                            self.checks_in(&member.scope).code.extend([lints, code]);
                            return outcome;
                        }
                        if let Some(notes) = &mut self.notes {
                            notes.checked_type(
                                member,
                                &context,
                                self.request.target,
                                &mut self.dependencies,
                            );
                        }
                    }
                    Ok(None) => {
                        let name = draft
                            .item
                            .options
                            .rename
                            .as_ref()
                            .map_or(&*node.name, |it| &it.value);
                        let name = name.rsplit(' ').next().unwrap_or(name);
                        // A handle has nothing that could differ.
                        let outcome = match in_standard_header(&c.library.catalog, name) {
                            Some(cause) if !draft.item.is_handle => {
                                let message = format!(
                                    "cannot check `{}` on {}: {cause}",
                                    node.name, context.triple
                                );
                                opaque(&known.scope, node, &message)
                            }
                            _ => missing(&known.scope, c, &|| matching::not_found(&context)),
                        };
                        return self.derive_unchecked(member, syntax, &known.scope, outcome);
                    }
                    Err(_) => outcome = Outcome::Failed(Fault::Unchecked, None),
                }
                if c.has_unread {
                    // The module has the error, once.
                    draft.item.options.waivers.add(Waiver::Unread);
                }
            }
            CSide::Absent(_) => outcome = Outcome::Absent,
            _ => {}
        }
        let differs = match input::validate(draft) {
            Ok(item) => self.derive(member, &item),
            Err(mistakes) => self.stub(member, syntax, mistakes),
        };
        match outcome {
            Outcome::Compared if differs => Outcome::Failed(Fault::Differs, None),
            other => other,
        }
    }

    /// A type that is not compared still gets `CLayout` if it can, so that others may hold it.
    fn derive_unchecked(
        &mut self,
        member: &Member<'_>,
        syntax: &mut DeriveInput,
        scope: &Scope,
        outcome: Outcome,
    ) -> Outcome {
        let is_rust_only = matches!(outcome, Outcome::RustOnly);
        if !is_rust_only {
            without_options(syntax);
        }
        let options = Options {
            source: Some(Written {
                value: SourceOption::RustOnly,
                span: member.node.span(),
            }),
            no_padding: scope
                .options
                .no_padding
                .filter(|_| is_rust_only && syntax.generics.params.is_empty()),
            ..Options::default()
        };
        let mut draft = input::read_over(syntax, options);
        if let Some(CSide::Read(c)) = member.scope.c_side.get().map(|it| &**it) {
            self.spell_out_fields(&mut draft.item, scope, c);
        }
        if !is_rust_only {
            // Nor is it held to be FFI-safe.
            for (field, options) in draft.item.fields.iter().zip(&mut draft.item.options.fields) {
                options.layout_only = Some(field.span).filter(|_| !field.ty.is_primitive());
            }
        }
        let has_options = syntax
            .attrs
            .iter()
            .any(|it| name_of(&it.meta) == "c_layout");
        let is_asked_for =
            outline::derives_c_layout(member.node).is_some() || (is_rust_only && has_options);
        match input::validate(draft) {
            Ok(item) if has_repr(&item) => drop(self.derive(member, &item)),
            Err(mistakes) if is_asked_for => drop(self.stub(member, syntax, mistakes)),
            _ => {}
        }
        outcome
    }

    /// Tells whether the macro alone has found a mistake.
    fn derive(&mut self, member: &Member<'_>, item: &Item) -> bool {
        let target = self.request.target;
        let mut plan = plan::for_item(item, target);
        let mut has_error = false;
        let failures = plan
            .types
            .iter_mut()
            .filter_map(|it| it.checks.as_mut().err());
        for error in failures.chain(&mut plan.error) {
            *error = placed(member.node, error.clone());
            has_error = true;
        }
        if let Some(at) = &member.node.included_at {
            for checks in plan
                .types
                .iter_mut()
                .filter_map(|it| it.checks.as_mut().ok())
            {
                let elsewhere = checks.elsewhere.iter_mut().flat_map(|(_, rules)| rules);
                for rule in checks.rules.iter_mut().chain(elsewhere) {
                    rule.note_mut().bound_at = Some(at.clone());
                }
                for (_, field) in &mut checks.strict_fields {
                    field.site.place += &format!(", bound at {}:{}", at.file, at.line);
                }
            }
        }
        let mut code = emit::checked_impls(item, &plan);
        if self.conditions.is_documenting() {
            code.extend(emit::check_for_rustdoc(item, &plan));
        }
        if self.conditions.is_documenting() && !has_error {
            code.extend(report::items(item, target).unwrap_or_default());
        }
        let mut lints = emit::allowed_lints(item);
        lints.extend(member.scope.lints.iter().cloned());
        self.checks_in(&member.scope)
            .code
            .extend(quote!(#lints const _: () = { #code };));
        has_error
    }

    fn stub(&mut self, member: &Member<'_>, syntax: &DeriveInput, mistakes: syn::Error) -> bool {
        let mistakes = placed(member.node, mistakes);
        let code = emit::stub(self.request.facade, &input::Outline::of(syntax), mistakes);
        self.checks_in(&member.scope).code.extend(code);
        true
    }

    /// rustc has parsed every item but those of an included file, of which it would say the same again.
    pub fn record_unparsed(&mut self, member: &Member<'_>, kind: ItemKind, cause: &syn::Error) {
        if member.node.included_at.is_some() {
            self.edits.replaced.insert(member.node.id, Vec::new());
        }
        let outcome = Outcome::Failed(
            Fault::Unchecked,
            Some(read_binding::unparsed(member.node, cause)),
        );
        self.record(member, kind, None, outcome);
    }
}

fn has_repr(item: &Item) -> bool {
    item.repr.is_c || item.repr.is_transparent || item.repr.integer.is_some()
}

fn context<'a>(item: &'a Item, c: &'a Declarations, triple: &'a str) -> Context<'a> {
    Context {
        item,
        options: &item.options,
        origin: &c.origin,
        library: &c.library,
        triple,
    }
}

/// Those of the item, with `own` in place of its options.
fn attributes(node: &Node, own: &[Setting]) -> Vec<Attribute> {
    let mut attributes = node.attributes.clone();
    attributes.retain(|it| name_of(&it.meta) != "c_layout");
    if !own.is_empty() {
        let options = settings::joined(own);
        attributes.push(parse_quote!(#[c_layout(#options)]));
    }
    attributes
}

/// Does what rustc does before it calls a derive: drops the disabled members, and expands `cfg_attr`.
fn settle_members(data: &mut Data, conditions: &mut Conditions) {
    each_member(data, &mut |_, attributes| conditions.retain(attributes));
}

fn without_options(syntax: &mut DeriveInput) {
    let mut strip = |_: Option<&Ident>, attributes: &mut Vec<Attribute>| {
        attributes.retain(|it| name_of(&it.meta) != "c_layout");
        true
    };
    strip(None, &mut syntax.attrs);
    each_member(&mut syntax.data, &mut strip);
}

type Keep<'a> = dyn FnMut(Option<&Ident>, &mut Vec<Attribute>) -> bool + 'a;

/// Keeps the fields and variants for whose attributes `keep` is true.
fn each_member(data: &mut Data, keep: &mut Keep<'_>) {
    fn fields(list: &mut Punctuated<syn::Field, syn::Token![,]>, keep: &mut Keep<'_>) {
        if list.iter().any(|field| !field.attrs.is_empty()) {
            let all = std::mem::take(list).into_iter();
            *list = all
                .filter_map(|mut it| keep(it.ident.as_ref(), &mut it.attrs).then_some(it))
                .collect();
        }
    }
    fn any_fields(list: &mut Fields, keep: &mut Keep<'_>) {
        match list {
            Fields::Named(it) => fields(&mut it.named, keep),
            Fields::Unnamed(it) => fields(&mut it.unnamed, keep),
            Fields::Unit => {}
        }
    }
    match data {
        Data::Struct(data) => any_fields(&mut data.fields, keep),
        Data::Union(data) => fields(&mut data.fields.named, keep),
        Data::Enum(data) => {
            for mut variant in std::mem::take(&mut data.variants) {
                if keep(Some(&variant.ident), &mut variant.attrs) {
                    any_fields(&mut variant.fields, keep);
                    data.variants.push(variant);
                }
            }
        }
    }
}

/// With the macro's own span, on which rustc's lints are silent.
fn respanned(path: TokenStream) -> TokenStream {
    let respan = |mut token: TokenTree| {
        if token.to_string() != "$crate" {
            token.set_span(Span::call_site());
        }
        token
    };
    path.into_iter().map(respan).collect()
}
