//! Filler: fields that stand for padding or reserved bytes, and for no member in particular.

use syn::Result;

use super::{Claim, Claims, bindgen};
use crate::input::{Field, FieldOptions, Item};
use crate::matching::members::{MemberTree, NodeId};
use crate::names::{fold, is_only_reserved, is_reserved};

impl Claims<'_, '_> {
    /// A field called `reserved` needs no underscore where C has reserved bytes too.
    pub(super) fn filler(&mut self, field: &Field, _: &FieldOptions) -> Result<Option<Claim>> {
        let is_filler = (field.name.starts_with('_') && bindgen::unit_number(field).is_none())
            || (is_only_reserved(&field.name) && self.tree.has_unclaimed_reserved());
        Ok(is_filler.then_some(Claim::Filler))
    }

    /// `_pad1` has claimed C's `_pad1`. If the two sides number their filler differently, the name
    /// is a coincidence, so the filler of that stem goes by its bytes instead.
    pub(super) fn renumbered_filler(&mut self) {
        let fields = &self.tree.context.item.fields;
        let mut stems: Vec<&str> = Vec::new();
        for (index, field) in fields.iter().enumerate() {
            if let Some(stem) = filler_stem(field)
                && !stems.contains(&stem)
                && match self.reserved_namesake(index) {
                    Some(namesake) => self.reserved_in_place(index).is_some_and(|run| {
                        run.first().is_some_and(|&first| {
                            !self.tree[first].is_claimed || !run.contains(&namesake)
                        })
                    }),
                    None => matches!(self.claims[index], Claim::Filler | Claim::Unmatched),
                }
            {
                stems.push(stem);
            }
        }
        for stem in stems {
            self.release(stem);
        }
    }

    fn release(&mut self, stem: &str) {
        let mut released: Vec<(usize, NodeId)> = Vec::new();
        for (index, field) in self.tree.context.item.fields.iter().enumerate() {
            if filler_stem(field) == Some(stem)
                && let Some(node) = self.reserved_namesake(index)
                && !self.faces(index, node)
            {
                // Other numbers keep the order. `pad2, pad1` for `Pad1, Pad2` is a swap of data.
                let is_later =
                    |&(_, last): &(usize, NodeId)| self.tree[last].offset > self.tree[node].offset;
                if !stem.starts_with('_') && released.last().is_some_and(is_later) {
                    return;
                }
                released.push((index, node));
            }
        }
        for (index, node) in released {
            self.tree[node].is_claimed = false;
            if let Claim::Member(_) = self.claims[index] {
                self.tree.filler_namesakes.push((index, node));
            }
            self.claims[index] = Claim::Filler;
        }
    }

    /// The reserved member that the field has claimed by its name alone.
    fn reserved_namesake(&self, field: usize) -> Option<NodeId> {
        let (tree, context) = (&*self.tree, self.tree.context);
        let [node] = self.claims[field].nodes()[..] else {
            return None;
        };
        (context.options.fields[field].c_side().is_none()
            && !matches!(self.claims[field], Claim::PartOf(_))
            && fold(tree.member_name(node)?) == fold(&context.item.fields[field].name)
            && tree.is_reserved(node)
            && !tree.is_in_union(node))
        .then_some(node)
    }

    /// The reserved members that C has in the field's place, if the field before it shows that.
    fn reserved_in_place(&self, field: usize) -> Option<&[NodeId]> {
        let tree = &*self.tree;
        let before = field
            .checked_sub(1)
            .map(|before| self.claims[before].nodes());
        let later = match before.as_deref() {
            None => &tree[MemberTree::ROOT].children,
            Some(&[.., member]) if !tree.is_reserved(member) => tree.later_siblings(member),
            Some(_) => return None,
        };
        let run = later.iter().take_while(|&&node| tree.is_reserved(node));
        Some(&later[..run.count()])
    }

    /// Whether the two lie alone between the same members, so that their numbers are no coincidence.
    fn faces(&self, field: usize, namesake: NodeId) -> bool {
        let is_data = |next: &Claim| {
            next.nodes()
                .first()
                .is_some_and(|&node| !self.tree.is_reserved(node))
        };
        self.reserved_in_place(field) == Some(&[namesake])
            && self.claims.get(field + 1).is_none_or(is_data)
    }
}

/// Whether the field takes a reserved member of much the same name by its bytes. Without a `_` on
/// either side, `padding` is `Padding`, which may be data.
pub fn fills(tree: &MemberTree<'_>, field: &Field, node: NodeId) -> bool {
    let is_hidden = || {
        tree.member_name(node)
            .is_some_and(|name| name.starts_with('_'))
    };
    (field.name.starts_with('_') || (is_hidden() && is_only_reserved(&field.name)))
        && tree.is_reserved(node)
}

/// `_pad` for `_pad1`.
fn filler_stem(field: &Field) -> Option<&str> {
    let name = &field.name;
    (is_reserved(name) && (name.starts_with('_') || is_only_reserved(name)))
        .then(|| name.trim_end_matches(char::is_numeric))
}

/// `claims`, with unmatched fields such as `pad0` as filler. `None` if there is no such field.
pub fn with_bare_filler(item: &Item, claims: &[Claim]) -> Option<Vec<Claim>> {
    let mut changed = None;
    for (index, field) in item.fields.iter().enumerate() {
        if matches!(claims[index], Claim::Unmatched) && is_only_reserved(&field.name) {
            changed.get_or_insert_with(|| claims.to_vec())[index] = Claim::Filler;
        }
    }
    changed
}
