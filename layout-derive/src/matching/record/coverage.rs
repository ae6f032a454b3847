//! The rules for members that no field stands for: fields must fill their bytes, or stay clear of them.

use super::Pairing;
use crate::matching::claims::Claim;
use crate::matching::hints;
use crate::matching::members::NodeId;
use crate::matching::rule::{Expected, Rule};

impl Pairing<'_> {
    /// A last field that has no size and no member is how the flexible array will be reached.
    /// Only rustc knows which of the last ones are markers, so each gets a rule.
    pub(super) fn tail_rules(&self, rules: &mut Vec<Rule>) {
        const FIX: &str = "give it the array's element type, and a field to each member before it\n\
             if it does not stand for that array, mark it `#[c_layout(padding)]`";
        let Some(array) = self.tree.unclaimed_flexible_array() else {
            return;
        };
        for (field, claim) in self.claims.iter().enumerate().rev() {
            let name = &self.tree.context.item.fields[field].name;
            match claim {
                Claim::Filler if name.starts_with('_') => {}
                Claim::Unmatched if !crate::names::is_aligner(name) => rules.push(Rule::Tail {
                    field,
                    offset: self.tree[array].offset.floor_bytes(),
                    expected: self.expected(field, array),
                    note: self.tree.note(array).with_fix(FIX.to_owned()),
                }),
                _ => return,
            }
        }
    }

    /// Filler may have a member's name by chance, but not its name, offset and size together.
    pub(super) fn filler_rules(&self, rules: &mut Vec<Rule>) {
        let tree = &self.tree;
        for &(field, node) in &tree.filler_namesakes {
            let fix = hints::type_fix(tree, node, &tree.context.item.fields[field]);
            rules.push(Rule::Filler {
                field,
                offset: tree[node].offset.floor_bytes(),
                expected: self.expected(field, node),
                note: tree.note(node).with_fix(fix),
            });
        }
    }

    fn expected(&self, field: usize, node: NodeId) -> Expected {
        let (context, node) = (&self.tree.context, &self.tree[node]);
        match context.options.fields[field].layout_only {
            Some(_) => Expected::anything(node.size.ceil_bytes()),
            None => Expected::in_context(context, node.ty),
        }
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
