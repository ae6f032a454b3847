//! The claims that attributes spell out.

use clayout_core::catalog::Role;
use clayout_core::catalog::names_an_instance;
use proc_macro2::Span;
use syn::Result;

use super::{Claim, Claims};
use crate::errors::{error, listed};
use crate::input::{Field, FieldOptions, FieldRole, Text};
use crate::matching::members::{MemberTree, NodeId};
use crate::matching::rule::Place;
use crate::names::did_you_mean;

impl Claims<'_, '_> {
    pub(super) fn ignore(&mut self, path: &Text) -> Result<()> {
        let found = self.tree.resolve(MemberTree::ROOT, &path.value, true)?;
        // A portable mirror may have to ignore what only some targets declare.
        if found.is_empty() && self.tree.context.options.portable.is_none() {
            self.errors
                .push(self.tree.no_such_member(&path.value, path.span)?);
        }
        for node in found {
            self.tree.ignore(node);
        }
        Ok(())
    }

    pub(super) fn by_options(
        &mut self,
        field: &Field,
        options: &FieldOptions,
    ) -> Result<Option<Claim>> {
        if let Some(role) = &options.role {
            return Ok(match &role.value {
                FieldRole::Padding => Some(Claim::Filler),
                FieldRole::PartOf(path) => Some(self.part_of(path, role.span)?),
                FieldRole::Base(class) => Some(Claim::Member(self.base(class, role.span)?)),
                FieldRole::Vptr => None,
            });
        }
        let renamed = self.renamed(&options.renames)?;
        if options.covers.is_empty() {
            return Ok(renamed.map(|node| self.member(node)));
        }
        let mut covered = Vec::new();
        for one in &options.covers {
            let node = self.tree.require(&one.path.value, one.path.span)?;
            covered.push((node, one.bits.clone().map_or(Place::Anywhere, Place::At)));
        }
        // The name still counts for a member that the list leaves out.
        let namesake = renamed.or(self
            .tree
            .namesakes(MemberTree::ROOT, &field.name)?
            .pop()
            .filter(|&node| {
                self.tree.role(node) == Role::BitField || !self.tree.is_reserved(node)
            }));
        if let Some(node) = namesake.filter(|node| covered.iter().all(|(other, _)| other != node)) {
            covered.push((node, self.place_of_namesake(node)));
        }
        Ok(Some(Claim::Covers(covered)))
    }

    fn renamed(&mut self, alternatives: &[Text]) -> Result<Option<NodeId>> {
        let first = match alternatives {
            [] => return Ok(None),
            [only] => return self.tree.require(&only.value, only.span).map(Some),
            [first, ..] => first,
        };
        let mut found = Vec::new();
        for path in alternatives {
            found.append(&mut self.tree.resolve(MemberTree::ROOT, &path.value, true)?);
        }
        found.dedup();
        if let [node] = found[..] {
            return Ok(Some(node));
        }
        let count = if found.is_empty() {
            "none"
        } else {
            "more than one"
        };
        let paths: Vec<String> = alternatives.iter().map(|path| path.value.clone()).collect();
        let (subject, triple) = (
            self.tree.subject(MemberTree::ROOT),
            self.tree.context.triple,
        );
        let message = format!(
            "{subject} has {count} of {} on {triple}\ndeclared at {}; exactly one alternative must exist",
            listed(&paths),
            self.tree.position
        );
        Err(error(first.span, message))
    }

    fn part_of(&mut self, path: &str, span: Span) -> Result<Claim> {
        let node = self.tree.require(path, span)?;
        if self.tree.role(node) == Role::BitField {
            return Err(error(
                span,
                format!(
                    "{} is a bit-field, which has no parts\nhold it whole, with `covers({path})`",
                    self.tree.subject(node)
                ),
            ));
        }
        Ok(Claim::PartOf(node))
    }

    fn base(&mut self, class: &str, span: Span) -> Result<NodeId> {
        let mut bases = self
            .tree
            .inherited(&|tree, node| tree.is_base(node) && !tree[node].is_claimed)?;
        bases.sort_by_key(|&base| self.tree[base].offset);
        let name = |base: &NodeId| {
            self.tree
                .member(*base)
                .and_then(|member| member.name.as_deref())
                .unwrap_or("")
        };
        // An instance has other names too, such as `List<uint8_t>`.
        let catalog = self.tree.context.catalog();
        let namesakes = if names_an_instance(class) {
            catalog.lookup(class)
        } else {
            Vec::new()
        };
        let is_named = |base: &&NodeId| {
            let tag = catalog.ty(self.tree[**base].ty).tag();
            namesakes
                .iter()
                .any(|name| catalog.ty(name.ty).tag() == tag)
                || name(base)
                    .strip_suffix(class)
                    .is_some_and(|scopes| scopes.is_empty() || scopes.ends_with("::"))
        };
        bases.iter().find(is_named).copied().ok_or_else(|| {
            let hint = did_you_mean(class, &mut bases.iter().map(name));
            error(
                span,
                format!(
                    "{} has no base `{class}`\ndeclared at {}{hint}",
                    self.tree.subject(MemberTree::ROOT),
                    self.tree.position
                ),
            )
        })
    }

    /// `vptr` fields take the table pointers in order, but not those in a base that has its own field.
    pub(super) fn table_pointer(
        &mut self,
        _: &Field,
        options: &FieldOptions,
    ) -> Result<Option<Claim>> {
        let Some(role) = &options.role else {
            return Ok(None);
        };
        let pointers = self
            .tree
            .inherited(&|tree, node| tree.is_table_pointer(node) && !tree[node].is_claimed)?;
        let Some(first) = pointers
            .iter()
            .copied()
            .min_by_key(|&node| self.tree[node].offset)
        else {
            let (subject, triple) = (
                self.tree.subject(MemberTree::ROOT),
                self.tree.context.triple,
            );
            return Err(error(
                role.span,
                format!(
                    "{subject} has no vtable pointer left for this field on {triple}\ndeclared at {}",
                    self.tree.position
                ),
            ));
        };
        // A class may share its pointer with a virtual base.
        for node in pointers {
            if self.tree[node].offset == self.tree[first].offset {
                self.tree.claim(node);
            }
        }
        Ok(Some(Claim::Member(first)))
    }
}
