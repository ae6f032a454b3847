//! Which unmatched field was meant for which member, and the attribute that says so.

use clayout_core::catalog::{Kind, Role};
use syn::Result;

use super::{MAX_ERRORS, Reporter};
use crate::matching::claims::stretches::Stretch;
use crate::matching::hints;
use crate::matching::members::{MemberTree, NodeId};
use crate::names::{fold, is_reserved, nearest};

/// How many members of nested records are searched for a field's name.
const MAX_INNER_MEMBERS: usize = 256;

impl Reporter<'_, '_> {
    /// A nested record that is mirrored flat: `origin_x` or `x` for `origin.x`.
    pub(super) fn inner_namesakes(&mut self, stretch: &mut Stretch) -> Result<()> {
        let item = self.tree.context.item;
        let mut candidates = [&stretch.fields[..], &stretch.fillers].concat();
        candidates.retain(|&field| !is_reserved(&item.fields[field].name));
        candidates.truncate(MAX_INNER_MEMBERS);
        let mut queue: Vec<(NodeId, NodeId)> = stretch.members.iter().map(|&it| (it, it)).collect();
        for next in 0..MAX_INNER_MEMBERS {
            let Some(&(node, outer)) = queue.get(next).filter(|_| !candidates.is_empty()) else {
                break;
            };
            queue.extend(self.tree.open(node)?.into_iter().map(|it| (it, outer)));
            let Some(name) = self.tree.member_name(node).filter(|_| node != outer) else {
                continue;
            };
            let path = fold(&self.tree.path(node).replace('.', ""));
            let is_namesake = |&field: &usize| {
                let own = &item.fields[field].name;
                own == name || fold(own) == path
            };
            if let Some(position) = candidates.iter().position(is_namesake) {
                let field = candidates.remove(position);
                stretch.fields.retain(|&other| other != field);
                stretch.fillers.retain(|&other| other != field);
                stretch.members.retain(|&other| other != outer);
                self.renamed(field, &[node]);
            }
        }
        Ok(())
    }

    pub(super) fn misspellings(&mut self, stretch: &mut Stretch) {
        // Comparing each with each is only worth it, and only cheap, for a few.
        if stretch.fields.len() > MAX_ERRORS {
            return;
        }
        for field in std::mem::take(&mut stretch.fields) {
            let name = &self.tree.context.item.fields[field].name;
            let near = nearest(
                name,
                &mut stretch
                    .members
                    .iter()
                    .filter(|&&node| self.tree.role(node) != Role::BitField)
                    .filter_map(|&node| self.tree.member_name(node)),
            );
            match stretch
                .members
                .iter()
                .position(|&node| near.is_some() && self.tree.member_name(node) == near)
            {
                Some(position) => {
                    let member = stretch.members.remove(position);
                    self.renamed(field, &[member]);
                }
                None => stretch.fields.push(field),
            }
        }
    }

    /// `slot` is one member, or bit-fields that share a field.
    fn renamed(&mut self, field: usize, slot: &[NodeId]) {
        let paths = self.paths(slot).join(", ");
        let name = &self.tree.context.item.fields[field].name;
        let fix = if slot.len() > 1 {
            format!("if it holds those bits, mark it `#[c_layout(covers({paths}))]`")
        } else if self.tree.role(slot[0]) == Role::BitField {
            format!(
                "did you mean `{paths}`? Rename the field, or mark it `#[c_layout(covers({paths}))]`"
            )
        } else if is_reserved(name) && !self.tree.is_reserved(slot[0]) {
            format!(
                "did you mean `{paths}`? Rename the field\nif other versions of the header have `{name}` there, mark it `#[c_layout(rename = \"{paths}\", rename = \"{name}\")]`"
            )
        } else if paths.contains(['.', '[']) {
            format!("did you mean `{paths}`? Mark it `#[c_layout(rename = \"{paths}\")]`")
        } else {
            format!(
                "did you mean `{paths}`? Rename the field, or mark it `#[c_layout(rename = \"{paths}\")]`"
            )
        };
        self.mismatch(&[field], slot, &fix);
    }

    /// Pairs what names could not by position.
    pub(super) fn stretch(&mut self, stretch: &Stretch) -> Result<()> {
        let (fields, members) = (&stretch.fields[..], &stretch.members[..]);
        let base = self
            .common_base(members)
            .and_then(|base| self.tree.member(base)?.name.as_deref());
        let slots = stretch.slots(self.tree);
        match (fields, members, base) {
            (_, [], _) => {}
            ([], ..) => self.dropped(stretch),
            ([_], _, Some(base)) => {
                let fix = format!(
                    "if it holds that base class, mark it `#[c_layout(base = \"{base}\")]`"
                );
                self.mismatch(fields, members, &fix);
            }
            _ if fields.len() == slots.len() => self.rename_each(fields, &slots),
            _ if fields.len() == members.len() => self.rename_one_to_one(fields, members),
            (_, &[member], _) => self.split(fields, member)?,
            (&[field], &[first, ..], _) if self.is_spelled_like(field, first) => {
                self.first_of_several(field, stretch)
            }
            _ => {
                let paths = self.paths(members).join(", ");
                let mut fix = "give each a field".to_owned();
                if fields.len() == 1 {
                    fix += &format!(
                        "\nif it holds them all on purpose, mark it `#[c_layout(covers({paths}))]`"
                    );
                } else {
                    fix += ", or say with `rename` or `covers` which field holds which";
                }
                self.mismatch(fields, members, &fix);
            }
        }
        Ok(())
    }

    pub(super) fn is_spelled_like(&self, field: usize, node: NodeId) -> bool {
        let context = self.tree.context;
        self.tree.member(node).is_some_and(|member| {
            member.role == Role::Data
                && hints::is_spelled_like(context.catalog(), member, &context.item.fields[field].ty)
        })
    }

    /// The field has the type of the first member, so it is too small to cover the rest.
    fn first_of_several(&mut self, field: usize, stretch: &Stretch) {
        let (first, rest) = stretch.members.split_at(1);
        if self.is_tail(first[0], Some(field)) {
            let path = self.tree.qualified_path(first[0]);
            let fix = format!(
                "give each a field\nif it is `{path}` and the rest is left out on purpose, mark it `#[c_layout(rename = \"{path}\")]` and the type `#[c_layout(prefix)]`"
            );
            return self.mismatch(&[field], &stretch.members, &fix);
        }
        self.renamed(field, first);
        self.dropped(&Stretch {
            members: rest.to_vec(),
            fields: Vec::new(),
            fillers: stretch.fillers.clone(),
            previous: Some(field),
        });
    }

    fn rename_each(&mut self, fields: &[usize], slots: &[&[NodeId]]) {
        for (&field, slot) in fields.iter().zip(slots).take(MAX_ERRORS) {
            self.renamed(field, slot);
        }
    }

    fn rename_one_to_one(&mut self, fields: &[usize], members: &[NodeId]) {
        let slots: Vec<&[NodeId]> = members.chunks(1).collect();
        self.rename_each(fields, &slots);
    }

    /// Paths have each field's kind and place checked, so `part_of` is only the last resort.
    fn split(&mut self, fields: &[usize], member: NodeId) -> Result<()> {
        let mut parts = match self.tree.kind(member) {
            Kind::Array { length, .. } if length == fields.len() as u64 => (0..length)
                .take(MAX_INNER_MEMBERS)
                .filter_map(|index| self.tree.element(member, index))
                .collect(),
            _ if self.tree.is_union(member) => Vec::new(),
            _ => self.tree.open(member)?,
        };
        parts.retain(|&part| !self.tree.needs_no_field(part));
        if parts.len() == fields.len()
            && parts
                .iter()
                .all(|&part| self.tree.role(part) == Role::Data && !self.tree.is_anonymous(part))
        {
            self.rename_one_to_one(fields, &parts);
        } else if self.tree.role(member) == Role::BitField {
            self.renamed(fields[0], &[member]);
        } else if member == MemberTree::ROOT {
            let fix = "it has no members that clayout can see: hold it in one field, or check the type with pins";
            self.mismatch(fields, &[member], fix);
        } else {
            let path = self.tree.qualified_path(member);
            let fix =
                format!("if they are its parts, mark each `#[c_layout(part_of = \"{path}\")]`");
            self.mismatch(fields, &[member], &fix);
        }
        Ok(())
    }
}
