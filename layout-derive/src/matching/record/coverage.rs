//! The rules for members that no field stands for: fields must fill their bytes, or stay clear of them.

use super::Pairing;
use crate::matching::claims::Claim;
use crate::matching::hints;
use crate::matching::members::NodeId;
use crate::matching::rule::Rule;

impl Pairing<'_> {
    /// A last field that has no size and no member is how the flexible array will be reached.
    pub(super) fn tail_rule(&self) -> Option<Rule> {
        let fields = &self.tree.context.item.fields;
        let array = self.tree.unclaimed_flexible_array()?;
        let field = fields
            .iter()
            .rposition(|field| !field.ty.is_marker() && !field.name.starts_with('_'))?;
        let name = &fields[field].name;
        let is_unmatched = |claim: &Claim| claim.nodes().is_empty();
        if !matches!(self.claims[field], Claim::Unmatched)
            || !self.claims[field..].iter().all(is_unmatched)
            || crate::names::is_aligner(name)
        {
            return None;
        }
        let fix = "give it the array's element type, and a field to each member before it\n\
             if it does not stand for that array, mark it `#[c_layout(padding)]`"
            .to_owned();
        Some(Rule::Tail {
            field,
            offset: self.tree[array].offset.floor_bytes(),
            note: self.tree.note(array).with_fix(fix),
        })
    }

    /// A line that says how to leave a member out. At the end, only `prefix` lets the size differ.
    fn way_to_leave_out(&self, node: NodeId) -> String {
        match self.tree.arm_path.is_some()
            || self.last_claimed_offset >= Some(self.tree[node].end())
        {
            true => hints::ignore(&self.tree, &[node]),
            false => hints::PREFIX.to_owned(),
        }
    }

    pub(super) fn reserved_rule(&self, node: NodeId) -> Rule {
        let bytes = self.tree[node].bytes();
        let fix = format!(
            "add filler for it, such as `_reserved: [u8; {}]`{}",
            bytes.end.0 - bytes.start.0,
            self.way_to_leave_out(node)
        );
        Rule::Mirrored {
            bytes,
            note: self.tree.note(node).with_fix(fix),
        }
    }

    pub(super) fn coverage_rules(&self, rules: &mut Vec<Rule>) {
        let tree = &self.tree;
        let mut tiled = None;
        for claim in &self.claims {
            if let Claim::PartOf(node) = *claim
                && tiled.replace(node) != Some(node)
            {
                let fix = "its parts and filler must fill all of it".to_owned();
                rules.push(Rule::Mirrored {
                    bytes: tree[node].bytes(),
                    note: tree.note(node).with_fix(fix),
                });
            }
        }
        for &node in &self.unclaimed.overlaid {
            let fix = format!(
                "every arm of a union must lie within mirrored bytes: mirror the largest, or add filler{}",
                self.way_to_leave_out(node)
            );
            let mut bytes = tree[node].bytes();
            if let Some(prefix_end) = self.prefix_end {
                bytes.end = bytes.end.min(prefix_end.ceil_bytes());
            }
            rules.push(Rule::Mirrored {
                bytes,
                note: tree.note(node).with_fix(fix),
            });
        }
        for &node in &self.unclaimed.beyond {
            let fix = format!(
                "a `prefix` must stop before it; give it a field, or name it in `covers({})`",
                tree.path(node)
            );
            rules.push(Rule::Unmirrored {
                bytes: tree[node].bytes(),
                note: tree.note(node).with_fix(fix),
            });
        }
    }
}
