//! The errors for members that have no field, each with the likeliest way to settle it.

mod classes;
mod dropped;
mod partners;

use clayout_core::catalog::Role;
use proc_macro2::Span;
use syn::Result;

use crate::errors::{Errors, listed};
use crate::input::{Form, Spelled};
use crate::matching::claims::{Claim, stretches};
use crate::matching::members::{MemberTree, NodeId};
use crate::names::fold;

/// More errors than this for one type would only bury the first.
const MAX_ERRORS: usize = 10;

/// Reports `missing`, each with the likeliest way to settle it.
pub fn report(tree: &mut MemberTree<'_>, claims: &[Claim], missing: &[NodeId]) -> Result<()> {
    let mut named = Vec::new();
    for &node in missing {
        named_members(tree, node, &mut named)?;
    }
    let mut reporter = Reporter {
        tree,
        claims,
        errors: Errors::default(),
    };
    if reporter.is_wrapper() {
        let (name, members) = (
            &reporter.tree.context.item.name,
            reporter.members_without_field(&named),
        );
        let fix = "to wrap a mirror of the whole type, use `#[repr(transparent)]`";
        reporter.add(
            reporter.field_span(0),
            &format!("`{name}` has no field for {members}"),
            &named,
            fix,
        );
        return reporter.errors.finish();
    }
    for mut stretch in stretches::holding(reporter.tree, claims, &named)
        .into_iter()
        .take(MAX_ERRORS)
    {
        reporter.table_pointers(&mut stretch);
        reporter.opaque_bases(&mut stretch);
        reporter.inner_namesakes(&mut stretch)?;
        reporter.misspellings(&mut stretch);
        reporter.stretch(&stretch)?;
    }
    reporter.errors.finish()
}

/// Opens anonymous records, so that every message has a name to show. A union shows its largest arm.
fn named_members(tree: &mut MemberTree<'_>, node: NodeId, named: &mut Vec<NodeId>) -> Result<()> {
    let is_nameless = tree.is_anonymous(node) || (node == MemberTree::ROOT && tree.is_union(node));
    if !is_nameless {
        named.push(node);
        return Ok(());
    }
    let mut children = tree.open(node)?;
    children.retain(|&child| !tree.needs_no_field(child));
    if tree.is_union(node) {
        let largest = children
            .iter()
            .rev()
            .copied()
            .max_by_key(|&arm| (!tree.is_reserved(arm), tree[arm].size));
        children = largest.into_iter().collect();
    }
    if children.is_empty() {
        named.push(node);
    }
    children
        .into_iter()
        .try_for_each(|child| named_members(tree, child, named))
}

struct Reporter<'t, 'a> {
    tree: &'t mut MemberTree<'a>,
    claims: &'t [Claim],
    errors: Errors,
}

impl Reporter<'_, '_> {
    /// Whether it is a struct such as `Wrapper(Inner)`, whose one field is not the first member.
    fn is_wrapper(&self) -> bool {
        let context = self.tree.context;
        let ([field], Some((first, _))) =
            (&context.item.fields[..], self.tree.direct_members().next())
        else {
            return false;
        };
        let Spelled::Named(name, _) = &field.ty.spelled else {
            return false;
        };
        let is_like_whole = self
            .tree
            .record(MemberTree::ROOT)
            .and_then(|record| record.name.as_deref())
            .is_some_and(|whole| fold(whole) == fold(name));
        let is_unlike_first = context.item.form == Form::Tuple
            && !field.ty.is_primitive()
            && !self.tree.is_base(first)
            && self.tree.record(first).is_none()
            && !self.is_spelled_like(0, first);
        self.tree.arm_path.is_none()
            && context.item.form != Form::Union
            && !context.item.repr.is_transparent
            && context.options.fields[0].c_side().is_none()
            && (is_like_whole || is_unlike_first)
    }

    fn field_name(&self, index: usize) -> String {
        let item = self.tree.context.item;
        format!("{}::{}", item.name, item.fields[index].name)
    }

    fn field_span(&self, index: usize) -> Span {
        self.tree.context.item.fields[index].span
    }

    fn paths(&self, members: &[NodeId]) -> Vec<String> {
        members
            .iter()
            .map(|&node| self.tree.qualified_path(node))
            .collect()
    }

    /// The first line's account of members that have no field.
    fn members_without_field(&self, members: &[NodeId]) -> String {
        let node = &self.tree[members[0]];
        let (offset, size) = (node.offset.floor_bytes(), node.size.ceil_bytes());
        match members {
            [only] if self.tree.role(*only) == Role::BitField => {
                format!("{} (bit offset {})", self.tree.subject(*only), node.offset)
            }
            [only] => format!(
                "{} (offset {offset}, size {size})",
                self.tree.subject(*only)
            ),
            _ => format!(
                "{}'s {} (from offset {offset})",
                self.tree.context.library.language_name(),
                listed(&self.paths(members))
            ),
        }
    }

    fn add(&mut self, span: Span, headline: &str, members: &[NodeId], fix: &str) {
        let (triple, position) = (self.tree.context.triple, self.tree.position_of(members[0]));
        self.errors.add(
            span,
            format!("{headline} on {triple}\ndeclared at {position}; {fix}"),
        );
    }

    fn mismatch(&mut self, fields: &[usize], members: &[NodeId], fix: &str) {
        let names: Vec<String> = fields.iter().map(|&index| self.field_name(index)).collect();
        let verb = if fields.len() == 1 { "has" } else { "have" };
        let headline = format!(
            "{} {verb} no namesake in {}, and there is no field for {}",
            listed(&names),
            self.tree.subject(MemberTree::ROOT),
            self.members_without_field(members)
        );
        self.add(self.field_span(fields[0]), &headline, members, fix);
    }
}
