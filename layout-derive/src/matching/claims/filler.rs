//! Filler: fields that stand for padding or reserved bytes, and for no member in particular.

use syn::Result;

use super::{Claim, Claims, bindgen};
use crate::input::{Field, FieldOptions, Item};
use crate::matching::members::{MemberTree, NodeId};
use crate::names::{is_only_reserved, is_reserved};

impl Claims<'_, '_> {
    /// A field called `reserved` needs no underscore where C has reserved bytes too.
    pub(super) fn filler(&mut self, field: &Field, _: &FieldOptions) -> Result<Option<Claim>> {
        let is_filler = (field.name.starts_with('_') && bindgen::unit_number(field).is_none())
            || (is_only_reserved(&field.name) && self.tree.has_unclaimed_reserved());
        Ok(is_filler.then_some(Claim::Filler))
    }

    /// `_pad1` has claimed C's `_pad1`. If the two sides number their filler differently, the name
    /// is a coincidence, so all filler of that stem goes by its bytes instead.
    pub(super) fn renumbered_filler(&mut self) {
        let fields = &self.tree.context.item.fields;
        let mut renumbered: Vec<&str> = Vec::new();
        for (index, field) in fields.iter().enumerate() {
            if let Some(stem) = filler_stem(field)
                && !renumbered.contains(&stem)
                && match self.claims[index] {
                    Claim::Filler => true,
                    Claim::Member(node) => self.takes_place_of_another(index, node),
                    _ => false,
                }
            {
                renumbered.push(stem);
            }
        }
        for (index, field) in fields.iter().enumerate() {
            if let Claim::Member(node) = self.claims[index]
                && filler_stem(field).is_some_and(|stem| renumbered.contains(&stem))
                && self.tree.context.options.fields[index].renames.is_empty()
                && self.tree.member_name(node) == Some(&field.name)
                && !self.tree.is_in_union(node)
            {
                self.tree[node].is_claimed = false;
                self.claims[index] = Claim::Filler;
            }
        }
    }

    /// Whether C has reserved members in the field's place that its name does not account for.
    fn takes_place_of_another(&self, field: usize, namesake: NodeId) -> bool {
        let tree = &*self.tree;
        let before = field
            .checked_sub(1)
            .map(|before| self.claims[before].nodes());
        let later = match before.as_deref() {
            None => &tree[MemberTree::ROOT].children,
            Some(&[.., member]) if !tree.is_reserved(member) => tree.later_siblings(member),
            Some(_) => return false,
        };
        let run = &later[..later
            .iter()
            .take_while(|&&node| tree.is_reserved(node))
            .count()];
        run.first()
            .is_some_and(|&first| !tree[first].is_claimed || !run.contains(&namesake))
    }
}

/// `_pad` for `_pad1`.
fn filler_stem(field: &Field) -> Option<&str> {
    let name = &field.name;
    (name.starts_with('_') && is_reserved(name)).then(|| name.trim_end_matches(char::is_numeric))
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
