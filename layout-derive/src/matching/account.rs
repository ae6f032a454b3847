//! Every C member is accounted for: finds those that no field stands for.

use clayout_core::catalog::Kind;
use clayout_core::units::Bits;
use syn::Result;

use super::tree::{NodeId, Step, Tree};

/// How far the other arms of a union are opened to spare their padding. Records that hold each
/// other twice over would double at every level.
const MAX_ARM_PARTS: usize = 4096;

#[derive(Default)]
pub struct Account {
    /// These need a field, and have none.
    pub missing: Vec<NodeId>,
    /// Reserved members, for whose bytes any field will do.
    pub reserved: Vec<NodeId>,
    /// Parts of a union's other arms, which must lie within mirrored bytes.
    pub overlaid: Vec<NodeId>,
    /// These lie after the end of a `prefix`.
    pub beyond: Vec<NodeId>,
}

impl Account {
    /// With `cut`, members from there on may be left out.
    pub fn of(tree: &mut Tree<'_>, cut: Option<Bits>) -> Result<Account> {
        let mut account = Account::default();
        Auditor {
            tree,
            cut,
            arm_parts_left: MAX_ARM_PARTS,
        }
        .node(Tree::ROOT, &mut account)?;
        Ok(account)
    }

    fn append(&mut self, mut other: Account) {
        self.missing.append(&mut other.missing);
        self.reserved.append(&mut other.reserved);
        self.overlaid.append(&mut other.overlaid);
        self.beyond.append(&mut other.beyond);
    }
}

struct Auditor<'t, 'a> {
    tree: &'t mut Tree<'a>,
    cut: Option<Bits>,
    arm_parts_left: usize,
}

impl Auditor<'_, '_> {
    fn is_beyond(&self, id: NodeId) -> bool {
        self.cut.is_some_and(|cut| self.tree[id].offset >= cut)
    }

    fn node(&mut self, id: NodeId, account: &mut Account) -> Result<()> {
        let node = &self.tree[id];
        if node.is_claimed || node.is_ignored || self.tree.is_void(id) {
            return Ok(());
        }
        let is_touched = node.holds_claim || node.holds_ignored;
        let is_transparent = self.tree.is_open_base(id)
            || (id == Tree::ROOT && self.tree.record(id).is_some() && !self.tree.is_union(id));
        if self.tree.is_reserved(id) && !node.holds_ignored {
            if !self.is_beyond(id) {
                account.reserved.push(id);
            }
        } else if is_touched && self.tree.is_union(id) {
            self.union(id, account)?;
        } else if is_touched && matches!(self.tree.kind(id), Kind::Array { .. }) {
            self.elements(id, account)?;
        } else if is_touched
            || is_transparent
            || (self.tree.is_anonymous(id) && self.is_all_reserved(id)?)
        {
            for child in self.tree.open(id)? {
                self.node(child, account)?;
            }
        } else if self.is_beyond(id) {
            account.beyond.push(id);
        } else {
            account.missing.push(id);
        }
        Ok(())
    }

    fn is_all_reserved(&mut self, id: NodeId) -> Result<bool> {
        Ok(self
            .tree
            .open(id)?
            .into_iter()
            .all(|child| self.tree.is_reserved(child) || self.tree.is_void(child)))
    }

    /// One whole arm accounts for a union. If there is none, the most complete one shows what is missing.
    fn union(&mut self, id: NodeId, account: &mut Account) -> Result<()> {
        let arms = self.tree.open(id)?;
        let mut best: Option<(NodeId, Account)> = None;
        for &arm in &arms {
            if self.tree[arm].holds_claim {
                let mut trial = Account::default();
                self.node(arm, &mut trial)?;
                if best
                    .as_ref()
                    .is_none_or(|(_, best)| trial.missing.len() < best.missing.len())
                {
                    best = Some((arm, trial));
                }
            }
        }
        let Some((chosen, chosen_account)) = best else {
            return arms.into_iter().try_for_each(|arm| self.node(arm, account));
        };
        account.append(chosen_account);
        arms.into_iter()
            .filter(|&arm| arm != chosen)
            .try_for_each(|arm| self.other_arm(arm, account))
    }

    fn other_arm(&mut self, id: NodeId, account: &mut Account) -> Result<()> {
        let node = &self.tree[id];
        if node.is_claimed || node.is_ignored || self.tree.is_void(id) || self.is_beyond(id) {
            return Ok(());
        }
        match self.tree.record(id) {
            Some(record) if record.members.len() <= self.arm_parts_left => {
                self.arm_parts_left -= record.members.len();
                for child in self.tree.open(id)? {
                    self.other_arm(child, account)?;
                }
            }
            _ => account.overlaid.push(id),
        }
        Ok(())
    }

    /// Only the first element that is left out is reported, as there may be millions.
    fn elements(&mut self, id: NodeId, account: &mut Account) -> Result<()> {
        let mut touched = self.tree[id].children.clone();
        touched.sort_by_key(|&element| self.tree[element].offset);
        let in_a_row = (0..).zip(&touched).take_while(|&(index, &element)| matches!(self.tree[element].step, Step::Element(at) if at == index)).count();
        touched.extend(self.tree.element(id, in_a_row as u64));
        touched
            .into_iter()
            .try_for_each(|element| self.node(element, account))
    }
}
