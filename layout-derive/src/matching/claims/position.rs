//! A tuple struct's fields take the members in order.

use syn::Result;

use super::{Claim, Claims};
use crate::matching::members::{MemberTree, NodeId};

#[derive(Clone, Copy, PartialEq)]
enum Anonymous {
    Whole,
    Flat,
}

impl Claims<'_, '_> {
    pub(super) fn by_position(&mut self) -> Result<()> {
        let fields = &self.tree.context.item.fields;
        let mut open: Vec<usize> = (0..fields.len()).collect();
        open.retain(|&at| {
            matches!(self.claims[at], Claim::Unmatched) && !fields[at].ty.is_marker()
        });
        let is_sized = |at: &&usize| !fields[**at].ty.is_empty_array();
        let sized_fields = open.iter().filter(is_sized).count();

        let (mut members, mut flat) = (Vec::new(), Vec::new());
        self.in_order(MemberTree::ROOT, Anonymous::Whole, &mut members)?;
        self.in_order(MemberTree::ROOT, Anonymous::Flat, &mut flat)?;
        if self.count_sized(&flat) == sized_fields {
            members = flat;
        }
        // A field to spare may be an empty array behind an alias.
        let skips_empty = self.count_sized(&members) >= sized_fields;
        let mut members = members.into_iter().peekable();
        for index in open {
            let is_empty = |&node: &NodeId| self.tree.needs_no_field(node);
            let member = match fields[index].ty.is_empty_array() {
                true => members.next_if(is_empty),
                false => members.find(|node| !(skips_empty && is_empty(node))),
            };
            if let Some(node) = member {
                self.record(index, self.member(node));
            }
        }
        Ok(())
    }

    fn count_sized(&self, members: &[NodeId]) -> usize {
        let sized = members
            .iter()
            .filter(|&&node| !self.tree.needs_no_field(node));
        sized.count()
    }

    /// The members that have no field yet. Flat, a union has only its first arm.
    fn in_order(
        &mut self,
        record: NodeId,
        anonymous: Anonymous,
        members: &mut Vec<NodeId>,
    ) -> Result<()> {
        if self.tree[record].is_claimed {
            return Ok(());
        }
        let mut children = self.tree.open(record)?;
        if anonymous == Anonymous::Flat && self.tree.is_union(record) {
            children.truncate(1);
        }
        for child in children {
            let is_flat = anonymous == Anonymous::Flat && self.tree.is_anonymous(child);
            let node = &self.tree[child];
            if self.tree.is_open_base(child) || (is_flat && self.has_several_members(child)) {
                self.in_order(child, anonymous, members)?;
            } else if !node.holds_claim
                && !node.is_ignored
                && (self.tree.member_name(child).is_some()
                    || self.tree.is_anonymous(child)
                    || self.tree.is_base(child))
            {
                members.push(child);
            }
        }
        Ok(())
    }

    /// Whether it lies flat as more than one field. Otherwise one field stands for it whole.
    fn has_several_members(&self, node: NodeId) -> bool {
        self.tree.record(node).is_some_and(|record| {
            let first = record.members.first();
            match self.tree.is_union(node) {
                true => first.is_some_and(|arm| arm.name.is_none()),
                false => record.members.len() > 1,
            }
        })
    }
}
