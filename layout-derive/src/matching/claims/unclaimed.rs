//! Finds the C members that no field stands for, and sorts them by what that means.

use clayout_core::catalog::Kind;
use clayout_core::units::Bits;
use syn::Result;

use crate::matching::members::{MemberTree, NodeId, Step};

/// A union's unmirrored arms are opened so that their padding needs no field. This bounds that, as
/// a record that holds another twice doubles the count at every level.
const MAX_ARM_PARTS: usize = 4096;

#[derive(Default)]
pub struct Unclaimed {
    /// These need a field, and have none.
    pub missing: Vec<NodeId>,
    /// Reserved members, for whose bytes any field will do.
    pub reserved: Vec<NodeId>,
    /// Parts of a union's other arms, which must lie within mirrored bytes.
    pub overlaid: Vec<NodeId>,
    /// These lie after the end of a `prefix`.
    pub beyond: Vec<NodeId>,
}

impl Unclaimed {
    /// With `prefix_end`, members from there on may be left out.
    pub fn of(tree: &mut MemberTree<'_>, prefix_end: Option<Bits>) -> Result<Unclaimed> {
        let mut unclaimed = Unclaimed::default();
        Auditor {
            tree,
            prefix_end,
            arm_parts_left: MAX_ARM_PARTS,
        }
        .node(MemberTree::ROOT, &mut unclaimed)?;
        Ok(unclaimed)
    }

    fn append(&mut self, mut other: Unclaimed) {
        self.missing.append(&mut other.missing);
        self.reserved.append(&mut other.reserved);
        self.overlaid.append(&mut other.overlaid);
        self.beyond.append(&mut other.beyond);
    }
}

struct Auditor<'t, 'a> {
    tree: &'t mut MemberTree<'a>,
    prefix_end: Option<Bits>,
    arm_parts_left: usize,
}

impl Auditor<'_, '_> {
    fn is_beyond(&self, id: NodeId) -> bool {
        self.prefix_end
            .is_some_and(|prefix_end| self.tree[id].offset >= prefix_end)
    }

    fn node(&mut self, id: NodeId, unclaimed: &mut Unclaimed) -> Result<()> {
        let node = &self.tree[id];
        if node.is_claimed || node.is_ignored || self.tree.needs_no_field(id) {
            return Ok(());
        }
        let is_touched = node.holds_claim || node.holds_ignored;
        let is_transparent = self.tree.is_open_base(id)
            || (id == MemberTree::ROOT
                && self.tree.record(id).is_some()
                && !self.tree.is_union(id));
        if self.tree.is_reserved(id) && !node.holds_ignored {
            if !self.is_beyond(id) {
                unclaimed.reserved.push(id);
            }
        } else if is_touched && self.tree.is_union(id) {
            self.union(id, unclaimed)?;
        } else if is_touched && matches!(self.tree.kind(id), Kind::Array { .. }) {
            self.elements(id, unclaimed)?;
        } else if is_touched
            || is_transparent
            || (self.tree.is_anonymous(id) && self.is_all_reserved(id)?)
        {
            for child in self.tree.open(id)? {
                self.node(child, unclaimed)?;
            }
        } else if self.is_beyond(id) {
            unclaimed.beyond.push(id);
        } else {
            unclaimed.missing.push(id);
        }
        Ok(())
    }

    fn is_all_reserved(&mut self, id: NodeId) -> Result<bool> {
        Ok(self
            .tree
            .open(id)?
            .into_iter()
            .all(|child| self.tree.is_reserved(child) || self.tree.needs_no_field(child)))
    }

    /// One whole arm accounts for a union. If there is none, the most complete one shows what is missing.
    fn union(&mut self, id: NodeId, unclaimed: &mut Unclaimed) -> Result<()> {
        let arms = self.tree.open(id)?;
        let mut best: Option<(NodeId, Unclaimed)> = None;
        for &arm in &arms {
            if self.tree[arm].holds_claim {
                let mut trial = Unclaimed::default();
                self.node(arm, &mut trial)?;
                if best
                    .as_ref()
                    .is_none_or(|(_, best)| trial.missing.len() < best.missing.len())
                {
                    best = Some((arm, trial));
                }
            }
        }
        let Some((chosen, chosen_unclaimed)) = best else {
            return arms
                .into_iter()
                .try_for_each(|arm| self.node(arm, unclaimed));
        };
        unclaimed.append(chosen_unclaimed);
        arms.into_iter()
            .filter(|&arm| arm != chosen)
            .try_for_each(|arm| self.other_arm(arm, unclaimed))
    }

    fn other_arm(&mut self, id: NodeId, unclaimed: &mut Unclaimed) -> Result<()> {
        let node = &self.tree[id];
        if node.is_claimed || node.is_ignored || self.tree.needs_no_field(id) || self.is_beyond(id)
        {
            return Ok(());
        }
        match self.tree.record(id) {
            Some(record) if record.members.len() <= self.arm_parts_left => {
                self.arm_parts_left -= record.members.len();
                for child in self.tree.open(id)? {
                    self.other_arm(child, unclaimed)?;
                }
            }
            _ => unclaimed.overlaid.push(id),
        }
        Ok(())
    }

    /// Only the first element that is left out is reported, as there may be millions.
    fn elements(&mut self, id: NodeId, unclaimed: &mut Unclaimed) -> Result<()> {
        let mut touched = self.tree[id].children.clone();
        touched.sort_by_key(|&element| self.tree[element].offset);
        let is_at = |&(index, &element): &(u64, &NodeId)| matches!(self.tree[element].step, Step::Element(at) if at == index);
        let in_a_row = (0..).zip(&touched).take_while(is_at).count();
        touched.extend(self.tree.element(id, in_a_row as u64));
        touched
            .into_iter()
            .try_for_each(|element| self.node(element, unclaimed))
    }
}
