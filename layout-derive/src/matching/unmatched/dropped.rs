//! Members with no unmatched field nearby. The mirror is most likely wrong, so waivers come last.

use clayout_core::catalog::Role;

use super::{MAX_ERRORS, Reporter};
use crate::matching::claims::Claim;
use crate::matching::claims::stretches::Stretch;
use crate::matching::hints;
use crate::matching::members::{MemberTree, NodeId};
use crate::names::is_reserved;

impl Reporter<'_, '_> {
    pub(super) fn dropped(&mut self, stretch: &Stretch) {
        let units = stretch
            .members
            .chunk_by(|&a, &b| self.tree.share_unit(a, b));
        let units: Vec<&[NodeId]> = units.collect();
        let mut rest = Vec::new();
        for (index, unit) in units.into_iter().enumerate() {
            if index < MAX_ERRORS
                && let Some(holder) = self.holder(unit[0], stretch)
            {
                self.unlisted_bits(holder, unit);
            } else {
                rest.extend(unit);
            }
        }
        match stretch.fillers[..] {
            _ if rest.is_empty() => {}
            [_, ..] if stretch.fillers.len() == rest.len() => {
                let mut previous = stretch.previous;
                for (&filler, member) in stretch.fillers.iter().zip(rest).take(MAX_ERRORS) {
                    self.without_field(&[member], previous, &[filler]);
                    previous = Some(filler);
                }
            }
            _ => self.without_field(&rest, stretch.previous, &stretch.fillers),
        }
    }

    /// The field that holds another bit-field of the same storage unit, or else one that only an
    /// underscore makes filler, such as `_flags`.
    fn holder(&self, bit_field: NodeId, stretch: &Stretch) -> Option<usize> {
        if self.tree.role(bit_field) != Role::BitField {
            return None;
        }
        let neighbour = self.claims.iter().position(|claim| match claim {
            Claim::Covers(held) => held
                .iter()
                .any(|&(other, _)| self.tree.share_unit(other, bit_field)),
            _ => false,
        });
        let fields = &self.tree.context.item.fields;
        match stretch.fillers[..] {
            [only] if !is_reserved(&fields[only].name) => neighbour.or(Some(only)),
            _ => neighbour,
        }
    }

    fn unlisted_bits(&mut self, holder: usize, bit_fields: &[NodeId]) {
        let fix = format!(
            "if `{}` holds those bits, mark it `#[c_layout(covers({}))]`",
            self.tree.context.item.fields[holder].name,
            self.paths(bit_fields).join(", ")
        );
        self.add(
            self.field_span(holder),
            &self.headline(bit_fields),
            bit_fields,
            &fix,
        );
    }

    fn headline(&self, members: &[NodeId]) -> String {
        let name = &self.tree.context.item.name;
        format!(
            "`{name}` has no field for {}",
            self.members_without_field(members)
        )
    }

    /// `previous` is the field before the stretch, and `fillers` lie where the members do.
    fn without_field(&mut self, members: &[NodeId], previous: Option<usize>, fillers: &[usize]) {
        let item = self.tree.context.item;
        let paths = self.paths(members).join(", ");
        let mut fix = self.addition(members, previous);
        let mut span = item.ident.span();
        if let [filler] = *fillers {
            span = self.field_span(filler);
            fix += &format!(
                "\nfiller may not stand for a real member; if `{}` holds it on purpose, mark it `#[c_layout(covers({paths}))]`",
                item.fields[filler].name
            );
        } else if let [first, ..] = *fillers {
            span = self.field_span(first);
            fix += ", since filler may not stand for a real member";
            fix += &hints::ignore(self.tree, members);
        } else if self.is_tail(members[0], previous) && !paths.is_empty() {
            fix += hints::PREFIX;
        } else if !paths.is_empty() {
            fix += &hints::ignore(self.tree, members);
            fix += &self.stand_in(members);
        }
        self.add(span, &self.headline(members), members, &fix);
    }

    /// Whether the mirror stops before `member`.
    pub(super) fn is_tail(&self, member: NodeId, previous: Option<usize>) -> bool {
        let fields = &self.tree.context.item.fields;
        let after = &fields[previous.map_or(0, |field| field + 1)..];
        let mut claimed = self.claims.iter().flat_map(Claim::nodes);
        // An enum cannot be a `prefix`.
        self.tree.arm_path.is_none()
            && after
                .iter()
                .all(|field| field.ty.is_marker() || field.ty.is_empty_array())
            && claimed.all(|node| self.tree[node].end() <= self.tree[member].offset)
    }

    /// What keeps the offsets and the alignment right once `members` are ignored.
    fn stand_in(&self, members: &[NodeId]) -> String {
        let tree = &*self.tree;
        let (catalog, item) = (tree.context.catalog(), tree.context.item);
        let claimed: Vec<NodeId> = self.claims.iter().flat_map(Claim::nodes).collect();
        let ends = |nodes: &[NodeId], limit| {
            nodes
                .iter()
                .map(|&node| tree[node].end())
                .filter(|&end| end <= limit)
                .max()
                .unwrap_or(tree[MemberTree::ROOT].offset)
                .ceil_bytes()
        };
        let start = ends(&claimed, tree[members[0]].offset);
        let size = ends(members, tree[MemberTree::ROOT].end())
            .0
            .saturating_sub(start.0);
        let mut advice = format!(" and put `_skipped_{start}: [u8; {size}]` in its place");
        let align_of = |node: NodeId| catalog.ty(tree[node].ty).align;
        let align = align_of(MemberTree::ROOT);
        if tree.arm_path.is_none()
            && item.repr.packed.is_none()
            && item.repr.align.is_none()
            && claimed.iter().all(|&node| align_of(node) < align)
            && align.0 > 1
        {
            advice += &format!(", with `#[repr(align({align}))]` on the type");
        }
        advice
    }

    /// The field to add.
    fn addition(&self, members: &[NodeId], previous: Option<usize>) -> String {
        let tree = &*self.tree;
        let paths = self.paths(members).join(", ");
        let place = match previous {
            Some(index) => format!("after `{}`", tree.context.item.fields[index].name),
            None if members.len() == 1 => "as the first field".to_owned(),
            None => "at the start".to_owned(),
        };
        if members
            .iter()
            .all(|&node| tree.role(node) == Role::BitField)
        {
            return format!("add an integer for those bits {place}, with `covers({paths})`");
        }
        let (&[only], Some(member)) = (members, tree.declaration(members[0])) else {
            return format!("add a field for each {place}");
        };
        let ty = hints::rust_type(tree.context.catalog(), tree[only].ty);
        match member.name.as_deref() {
            Some(name) if name == paths => format!("add `{name}: {ty}` {place}"),
            _ => format!("add a field of type `{ty}` {place}, with `rename = \"{paths}\"`"),
        }
    }
}
