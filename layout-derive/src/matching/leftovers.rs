//! The errors for members that have no field, each with the likeliest way to settle it.

use clayout_core::catalog::Role;
use proc_macro2::Span;
use syn::Result;

use super::claims::Claim;
use super::gaps::{Gap, gaps};
use super::hints::rust_type;
use super::tree::{NodeId, Tree};
use crate::errors::{Errors, listed};
use crate::names::nearest;

/// More errors than this for one type would only bury the first.
const MAX_REPORTED_GAPS: usize = 10;

/// Reports `missing`, each with the likeliest way to settle it.
pub fn report(tree: &mut Tree<'_>, claims: &[Claim], missing: &[NodeId]) -> Result<()> {
    let mut named = Vec::new();
    for &node in missing {
        named_members(tree, node, &mut named)?;
    }
    let mut reporter = Reporter {
        tree,
        claims,
        errors: Errors::default(),
    };
    for mut gap in gaps(reporter.tree, claims, &named)
        .into_iter()
        .take(MAX_REPORTED_GAPS)
    {
        reporter.table_pointers(&mut gap);
        reporter.misspellings(&mut gap);
        reporter.gap(&gap);
    }
    reporter.errors.finish()
}

/// Opens anonymous records, so that every message has a name to show. A union shows its largest arm.
fn named_members(tree: &mut Tree<'_>, node: NodeId, named: &mut Vec<NodeId>) -> Result<()> {
    if !tree.is_anonymous(node) && !(node == Tree::ROOT && tree.is_union(node)) {
        named.push(node);
        return Ok(());
    }
    let mut children = tree.open(node)?;
    children.retain(|&child| !tree.is_void(child));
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
    tree: &'t Tree<'a>,
    claims: &'t [Claim],
    errors: Errors,
}

impl Reporter<'_, '_> {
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
            self.tree.subject(Tree::ROOT),
            self.members_without_field(members)
        );
        self.add(self.field_span(fields[0]), &headline, members, fix);
    }

    fn table_pointers(&mut self, gap: &mut Gap) {
        let mut pointers: Vec<NodeId> = gap
            .members
            .iter()
            .copied()
            .filter(|&node| self.tree.is_table_pointer(node))
            .collect();
        pointers.dedup_by_key(|node| self.tree[*node].offset);
        // A field for a whole base would bring the pointer along.
        if gap.fields.len() == 1
            && gap.members.len() > pointers.len()
            && self.common_base(&gap.members).is_some()
        {
            return;
        }
        gap.members
            .retain(|&node| !self.tree.is_table_pointer(node));
        for pointer in pointers {
            let cause = "the compiler adds it to a class with virtual functions or bases";
            let headline = format!(
                "`{}` has no field for {}",
                self.tree.context.item.name,
                self.members_without_field(&[pointer])
            );
            let candidates = if gap.fields.is_empty() {
                &mut gap.fillers
            } else {
                &mut gap.fields
            };
            if candidates.is_empty() {
                let fix =
                    format!("{cause}: add `#[c_layout(vptr)] vptr: *const c_void` at that offset");
                self.add(
                    self.tree.context.item.ident.span(),
                    &headline,
                    &[pointer],
                    &fix,
                );
            } else {
                let field = candidates.remove(0);
                let fix = format!(
                    "{cause}: if `{}` is that pointer, mark it `#[c_layout(vptr)]`",
                    self.field_name(field)
                );
                self.add(self.field_span(field), &headline, &[pointer], &fix);
            }
        }
    }

    fn misspellings(&mut self, gap: &mut Gap) {
        // Comparing each with each is only worth it, and only cheap, for a few.
        if gap.fields.len() > MAX_REPORTED_GAPS {
            return;
        }
        for field in std::mem::take(&mut gap.fields) {
            let name = &self.tree.context.item.fields[field].name;
            let near = nearest(
                name,
                &mut gap
                    .members
                    .iter()
                    .filter_map(|&node| self.tree.member_name(node)),
            );
            match gap
                .members
                .iter()
                .position(|&node| near.is_some() && self.tree.member_name(node) == near)
            {
                Some(position) => {
                    let member = gap.members.remove(position);
                    self.renamed(field, member);
                }
                None => gap.fields.push(field),
            }
        }
    }

    fn renamed(&mut self, field: usize, member: NodeId) {
        let path = self.tree.qualified_path(member);
        let attribute = if self.tree.role(member) == Role::BitField {
            format!("covers({path})")
        } else {
            format!("rename = \"{path}\"")
        };
        self.mismatch(
            &[field],
            &[member],
            &format!(
                "did you mean `{path}`? Rename the field, or mark it `#[c_layout({attribute})]`"
            ),
        );
    }

    /// The outermost base that holds all of `members`, and no member that has a field.
    fn common_base(&self, members: &[NodeId]) -> Option<NodeId> {
        let outermost = |mut node: NodeId| {
            let mut base = None;
            while let Some(parent) = self.tree[node]
                .parent
                .filter(|&parent| !self.tree[parent].holds_claim)
            {
                base = Some(parent)
                    .filter(|&parent| self.tree.is_base(parent))
                    .or(base);
                node = parent;
            }
            base
        };
        let first = outermost(*members.first()?)?;
        members
            .iter()
            .all(|&node| outermost(node) == Some(first))
            .then_some(first)
    }

    fn gap(&mut self, gap: &Gap) {
        let members = &gap.members[..];
        let base = self
            .common_base(members)
            .and_then(|base| self.tree.member(base)?.name.as_deref());
        match (&gap.fields[..], members, base) {
            (_, [], _) => {}
            ([], ..) => self.dropped(gap),
            ([_], _, Some(base)) => {
                self.mismatch(
                    &gap.fields,
                    members,
                    &format!(
                        "if it holds that base class, mark it `#[c_layout(base = \"{base}\")]`"
                    ),
                );
            }
            (fields, ..) if fields.len() == members.len() => {
                for (&field, &member) in fields.iter().zip(members).take(MAX_REPORTED_GAPS) {
                    self.renamed(field, member);
                }
            }
            (fields, &[member], _) => {
                let path = self.tree.qualified_path(member);
                self.mismatch(
                    fields,
                    members,
                    &format!(
                        "if they are its parts, mark each `#[c_layout(part_of = \"{path}\")]`"
                    ),
                );
            }
            (fields, ..) => {
                let fix = format!(
                    "give each a field; if one field holds several, mark it `#[c_layout(covers({}))]`",
                    self.paths(members).join(", ")
                );
                self.mismatch(fields, members, &fix);
            }
        }
    }

    /// The mirror is most likely wrong, so the waivers come last.
    fn dropped(&mut self, gap: &Gap) {
        let (tree, members) = (self.tree, &gap.members[..]);
        let item = tree.context.item;
        let paths = self.paths(members).join(", ");
        let place = gap.previous.map_or_else(
            || "as the first field".to_owned(),
            |index| format!("after `{}`", item.fields[index].name),
        );
        let mut fix = match (members, tree.declaration(members[0])) {
            _ if members
                .iter()
                .all(|&node| tree.role(node) == Role::BitField) =>
            {
                format!(
                    "mark the field that holds those bits `#[c_layout(covers({paths}))]`, or add one {place}"
                )
            }
            (&[only], Some(member)) => {
                let ty = rust_type(tree.context.catalog(), tree[only].shape, &member.spelling).0;
                match member.name.as_deref() {
                    Some(name) if name == paths => format!("add `{name}: {ty}` {place}"),
                    _ => format!(
                        "add a field of type `{ty}` {place}, marked `#[c_layout(rename = \"{paths}\")]`"
                    ),
                }
            }
            _ => format!("add a field for each {place}"),
        };
        let mut span = item.ident.span();
        if let Some(&filler) = gap.fillers.first() {
            span = self.field_span(filler);
            fix += &format!(
                "\nfiller may not stand for a real member; if `{}` holds it on purpose, mark it `#[c_layout(covers({paths}))]`",
                item.fields[filler].name
            );
        } else if !paths.is_empty() {
            let is_tail = self
                .claims
                .iter()
                .flat_map(Claim::nodes)
                .all(|node| tree[node].end() <= tree[members[0]].offset);
            let waiver = if is_tail {
                "prefix".to_owned()
            } else {
                format!("ignore({paths})")
            };
            fix +=
                &format!("\nif it is left out on purpose, mark the type `#[c_layout({waiver})]`");
        }
        let headline = format!(
            "`{}` has no field for {}",
            item.name,
            self.members_without_field(members)
        );
        self.add(span, &headline, members, &fix);
    }
}
