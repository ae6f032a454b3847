//! Decides what each field stands for: first by its options, then by its name or position.

mod bindgen;
mod filler;
mod options;
mod parent;
mod position;
pub mod stretches;
mod unclaimed;

pub use bindgen::{anonymous_arms, bit_field_unit, is_overlay, is_placeholder};
pub use filler::with_bare_filler;
pub use unclaimed::Unclaimed;

use clayout_core::catalog::Role;
use syn::Result;

use crate::errors::Errors;
use crate::input::{Field, FieldOptions, Form};
use crate::matching::members::{MemberTree, NodeId};
use crate::matching::rule::Place;

#[derive(Clone)]
pub enum Claim {
    /// It has this member's offset, size and kind.
    Member(NodeId),
    /// Its bytes hold these members.
    Covers(Vec<(NodeId, Place)>),
    PartOf(NodeId),
    Filler,
    /// Nothing in C answers to it, which only a zero-sized marker may do.
    Unmatched,
}

impl Claim {
    pub fn nodes(&self) -> Vec<NodeId> {
        match self {
            Claim::Member(node) | Claim::PartOf(node) => vec![*node],
            Claim::Covers(covered) => covered.iter().map(|(node, _)| *node).collect(),
            Claim::Filler | Claim::Unmatched => Vec::new(),
        }
    }
}

struct Claims<'t, 'a> {
    tree: &'t mut MemberTree<'a>,
    claims: Vec<Claim>,
    errors: Errors,
}

type Pass<'t, 'a> = fn(&mut Claims<'t, 'a>, &Field, &FieldOptions) -> Result<Option<Claim>>;

/// One claim for each field. The claimed members are marked in `tree`.
pub fn assign(tree: &mut MemberTree<'_>) -> Result<Vec<Claim>> {
    let context = tree.context;
    tree.open(MemberTree::ROOT)?;
    let mut claims = Claims {
        tree,
        claims: vec![Claim::Unmatched; context.item.fields.len()],
        errors: Errors::default(),
    };
    for path in &context.options.ignored {
        claims.ignore(path)?;
    }
    claims.pass(Claims::by_options);
    if context
        .options
        .fields
        .iter()
        .any(|options| options.role.is_some())
    {
        claims.pass(Claims::table_pointer);
    }
    if context.item.form == Form::Tuple {
        claims.whole();
        claims.by_position()?;
    } else {
        claims.pass(Claims::by_exact_name);
        // `len` has a better claim to `Len` than `_len` has.
        claims.pass(|claims, field, options| match field.name.starts_with('_') {
            true => Ok(None),
            false => claims.by_loose_name(field, options),
        });
        claims.pass(|claims, field, options| match field.name.starts_with('_') {
            true => claims.by_loose_name(field, options),
            false => Ok(None),
        });
        claims.pass(Claims::for_type);
        claims.whole();
        claims.parent();
        claims.pass(Claims::filler);
        claims.renumbered_filler();
        claims.flexible_array();
    }
    claims.errors.finish().map(|()| claims.claims)
}

impl<'t, 'a> Claims<'t, 'a> {
    /// Offers `rule` each field that is still unmatched.
    fn pass(&mut self, rule: Pass<'t, 'a>) {
        let context = self.tree.context;
        for index in 0..self.claims.len() {
            if matches!(self.claims[index], Claim::Unmatched) {
                match rule(
                    self,
                    &context.item.fields[index],
                    &context.options.fields[index],
                ) {
                    Ok(Some(claim)) => self.record(index, claim),
                    Ok(None) => {}
                    Err(mistake) => {
                        self.errors.push(mistake);
                        self.claims[index] = Claim::Filler;
                    }
                }
            }
        }
    }

    fn record(&mut self, index: usize, claim: Claim) {
        for node in claim.nodes() {
            self.tree.claim(node);
        }
        self.claims[index] = claim;
    }

    /// A field that is named after a bit-field cannot be its twin, only hold it.
    fn member(&self, node: NodeId) -> Claim {
        match self.tree.role(node) {
            Role::BitField => Claim::Covers(vec![(node, self.place_of_namesake(node))]),
            _ => Claim::Member(node),
        }
    }

    /// Nobody reads a reserved bit-field, so a field of its name may hold it anywhere.
    fn place_of_namesake(&self, bit_field: NodeId) -> Place {
        if self.tree.is_reserved(bit_field) {
            Place::Anywhere
        } else {
            Place::Lowest
        }
    }

    /// What is left of a reserved member, once other fields have taken parts, may keep its name.
    fn is_remainder(&self, node: NodeId) -> bool {
        let is_part = |claim: &Claim| matches!(*claim, Claim::PartOf(whole) if whole == node);
        self.tree[node].is_claimed && self.tree.is_reserved(node) && self.claims.iter().any(is_part)
    }

    fn by_exact_name(&mut self, field: &Field, _: &FieldOptions) -> Result<Option<Claim>> {
        let found = self.tree.namesakes(MemberTree::ROOT, &field.name)?;
        Ok(match self.tree.unique(&found, &field.name, field.span)? {
            Some(node) if self.is_remainder(node) => Some(Claim::PartOf(node)),
            Some(node) => Some(self.member(node)),
            None => bindgen::claim(self.tree, field),
        })
    }

    fn by_loose_name(&mut self, field: &Field, _: &FieldOptions) -> Result<Option<Claim>> {
        if field.ty.is_marker() {
            return Ok(None);
        }
        let is_free = |tree: &MemberTree<'_>, node: NodeId| {
            !(tree[node].is_claimed || tree[node].is_ignored || filler::fills(tree, field, node))
        };
        let mut found = self.tree.loose_namesakes(MemberTree::ROOT, &field.name)?;
        found.retain(|&node| is_free(self.tree, node));
        if found.is_empty() {
            found = self
                .tree
                .through_macro(MemberTree::ROOT, &field.name, &|name| name == field.name)?;
        }
        if found.is_empty() {
            found = self
                .tree
                .through_macro(MemberTree::ROOT, &field.name, &|_| true)?;
            found.retain(|&node| is_free(self.tree, node));
        }
        Ok(self
            .tree
            .unique(&found, &field.name, field.span)?
            .map(|node| self.member(node)))
    }

    /// `type` is a keyword in Rust, so bindings shorten it.
    fn for_type(&mut self, field: &Field, _: &FieldOptions) -> Result<Option<Claim>> {
        if !matches!(&*field.name, "ty" | "typ") || field.ty.is_marker() {
            return Ok(None);
        }
        let mut found = self.tree.loose_namesakes(MemberTree::ROOT, "type")?;
        found.retain(|&node| !self.tree[node].is_claimed && !self.tree[node].is_ignored);
        Ok(self
            .tree
            .unique(&found, &field.name, field.span)?
            .map(|node| self.member(node)))
    }

    /// A newtype's only field stands for the whole C type, unless it can stand for a member.
    fn whole(&mut self) {
        let item = self.tree.context.item;
        let wraps_whole = match self.tree.record(MemberTree::ROOT) {
            None => true,
            Some(_) if self.tree.is_union(MemberTree::ROOT) => {
                item.form == Form::Tuple || item.repr.is_transparent
            }
            Some(record) => {
                item.repr.is_transparent
                    && !matches!(&record.members[..], [only] if only.role == Role::BitField)
            }
        };
        if !wraps_whole || self.tree[MemberTree::ROOT].holds_claim {
            return;
        }
        let mut data: Vec<usize> = (0..item.fields.len())
            .filter(|&index| {
                matches!(self.claims[index], Claim::Unmatched) && !item.fields[index].ty.is_marker()
            })
            .collect();
        if data.len() > 1 {
            data.retain(|&index| !item.fields[index].name.starts_with('_'));
        }
        if let [only] = data[..] {
            self.record(only, Claim::Member(MemberTree::ROOT));
        }
    }

    /// An empty array at the end is how the C array's elements will be reached, whatever its name.
    fn flexible_array(&mut self) {
        let item = self.tree.context.item;
        let Some(index) = item.fields.iter().rposition(|field| !field.ty.is_marker()) else {
            return;
        };
        let (field, options) = (&item.fields[index], self.tree.context.options);
        if matches!(self.claims[index], Claim::Unmatched)
            && (options.fields[index].extends.is_some()
                || (field.ty.is_empty_array()
                    && !crate::names::is_aligner(&field.name)
                    && options.prefix.is_none()))
            && let Some(node) = self.tree.unclaimed_flexible_array()
            && self.tree[node].parent == Some(MemberTree::ROOT)
        {
            self.record(index, Claim::Member(node));
        }
    }
}
