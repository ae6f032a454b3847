//! Groups the members that have no field with the fields that have no member.
//!
//! Those that lie between the same two matched fields form a stretch, and probably belong together.
//! That pairs a field with an anonymous member, which has no name to match. For the rest, it tells
//! which attribute to suggest.

use clayout_core::catalog::Role;
use clayout_core::units::Bits;

use super::Claim;
use crate::input::Form;
use crate::matching::members::{MemberTree, NodeId};
use crate::names::nearest;

/// Keeps the search for a misspelling linear.
const MAX_COMPARED_NAMES: usize = 64;

#[derive(Default)]
pub struct Stretch {
    pub members: Vec<NodeId>,
    pub fields: Vec<usize>,
    pub fillers: Vec<usize>,
    /// The field after which the stretch lies.
    pub previous: Option<usize>,
}

impl Stretch {
    /// The members, grouped as fields would hold them: bit-fields by storage unit, or else by run.
    pub fn slots(&self, tree: &MemberTree<'_>) -> Vec<&[NodeId]> {
        let units = self.members.chunk_by(|&a, &b| tree.share_unit(a, b));
        let units: Vec<&[NodeId]> = units.collect();
        if units.len() <= self.fields.len() {
            return units;
        }
        let is_bit_field = |node| tree.role(node) == Role::BitField;
        let runs = self
            .members
            .chunk_by(|&a, &b| is_bit_field(a) && is_bit_field(b));
        runs.collect()
    }
}

/// The stretches that hold one of `missing`, in order.
pub fn holding(tree: &MemberTree<'_>, claims: &[Claim], missing: &[NodeId]) -> Vec<Stretch> {
    let item = tree.context.item;
    let mut all = vec![(Bits(0), Stretch::default())];
    for (index, claim) in claims.iter().enumerate() {
        let end = claim.nodes().into_iter().map(|node| tree[node].end()).max();
        let last = all.len() - 1;
        match (claim, end) {
            (_, Some(end)) if end > all[last].0 && item.form != Form::Union => all.push((
                end,
                Stretch {
                    previous: Some(index),
                    ..Stretch::default()
                },
            )),
            _ if item.fields[index].ty.is_marker() => {}
            (Claim::Unmatched, _) => all[last].1.fields.push(index),
            (Claim::Filler, _) => all[last].1.fillers.push(index),
            _ => {}
        }
    }
    for &node in missing {
        let after = all.partition_point(|(start, _)| *start <= tree[node].offset);
        all[after - 1].1.members.push(node);
    }
    all.into_iter()
        .map(|(_, stretch)| stretch)
        .filter(|stretch| !stretch.members.is_empty())
        .collect()
}

/// Gives unmatched fields the anonymous members in their place. Returns whether there were any.
pub fn pair_anonymous(tree: &mut MemberTree<'_>, claims: &mut [Claim], missing: &[NodeId]) -> bool {
    if !claims.iter().any(|claim| matches!(claim, Claim::Unmatched)) {
        return false;
    }
    let mirrors_arms = tree.context.item.form == Form::Union && tree.is_union(MemberTree::ROOT);
    let mut open = missing.to_vec();
    if mirrors_arms {
        open = tree
            .direct_members()
            .map(|(arm, _)| arm)
            .filter(|&arm| tree.is_anonymous(arm) && !tree[arm].holds_claim)
            .collect();
    }
    if mirrors_arms && let [Claim::Unmatched] = claims {
        // Only the largest arm can account for the union alone.
        let largest = open.iter().rev().max_by_key(|&&arm| tree[arm].size);
        open = match largest {
            Some(&arm) if tree[arm].size == tree[MemberTree::ROOT].size => vec![MemberTree::ROOT],
            _ => largest.into_iter().copied().collect(),
        };
    }
    let mut has_paired = false;
    for stretch in holding(tree, claims, &open) {
        let mut leaders = stretch.members.clone();
        if stretch.fields.len() != leaders.len() && !mirrors_arms {
            leaders = stretch.slots(tree).iter().map(|slot| slot[0]).collect();
            if stretch.fields.len() != leaders.len() {
                continue;
            }
        }
        for (field, node) in stretch.fields.into_iter().zip(leaders) {
            if tree.is_anonymous(node) || (node == MemberTree::ROOT && tree.is_union(node)) {
                tree.claim(node);
                claims[field] = Claim::Member(node);
                has_paired = true;
            }
        }
    }
    has_paired | (!mirrors_arms && pair_strays(tree, claims, missing))
}

/// Where a neighbour was moved or dropped, the stretches do not pair a field with its anonymous member.
/// The mirror is wrong either way, but the error should be about that neighbour.
fn pair_strays(tree: &mut MemberTree<'_>, claims: &mut [Claim], missing: &[NodeId]) -> bool {
    let context = tree.context;
    let mut anonymous = missing.to_vec();
    anonymous.retain(|&node| tree.is_anonymous(node) && !tree[node].is_claimed);
    let mut strays: Vec<usize> = (0..claims.len()).collect();
    strays.retain(|&index| {
        let ty = &context.item.fields[index].ty;
        matches!(claims[index], Claim::Unmatched) && !ty.is_marker() && !ty.is_empty_array()
    });
    if strays.is_empty() || strays.len() != anonymous.len() || context.options.prefix.is_some() {
        return false;
    }
    let is_misspelt = |&index: &usize| {
        let mut names = missing
            .iter()
            .take(MAX_COMPARED_NAMES)
            .filter_map(|&node| tree.member_name(node));
        nearest(&context.item.fields[index].name, &mut names).is_some()
    };
    if strays.iter().any(is_misspelt) {
        return false;
    }
    for (index, node) in strays.into_iter().zip(anonymous) {
        tree.claim(node);
        claims[index] = Claim::Member(node);
    }
    true
}

/// Those of `reserved` for whose bytes there is plainly no field, so that the error can name them
/// and not the field that slid into their place.
pub fn dropped_reserved(
    tree: &MemberTree<'_>,
    claims: &[Claim],
    reserved: &[NodeId],
) -> Vec<NodeId> {
    let mut end = Bits(0);
    for (claim, options) in claims.iter().zip(&tree.context.options.fields) {
        match *claim {
            _ if options.extends.is_some() => return Vec::new(),
            Claim::Member(node) if tree[node].offset >= end => end = tree[node].end(),
            Claim::Filler => {}
            // A field that is out of order, or whose size only rustc knows, may hold any bytes.
            _ => return Vec::new(),
        }
    }
    let mut dropped = Vec::new();
    for stretch in holding(tree, claims, reserved) {
        if stretch.fillers.is_empty() {
            dropped.extend(stretch.members);
        }
    }
    dropped.retain(|&node| tree.member_name(node).is_some() && !tree.is_in_union(node));
    dropped
}

/// For each unmatched field, the reserved member in its place. A mirror of a newer header has taken
/// the field's bytes from it.
pub fn reserved_hosts(
    tree: &MemberTree<'_>,
    claims: &[Claim],
    reserved: &[NodeId],
) -> Vec<Option<NodeId>> {
    let mut hosts = vec![None; claims.len()];
    if !claims.iter().any(|claim| matches!(claim, Claim::Unmatched)) {
        return hosts;
    }
    let (mut claims, mut reserved) = (claims.to_vec(), reserved.to_vec());
    for claim in &mut claims {
        if let Claim::Member(node) | Claim::PartOf(node) = *claim
            && tree.is_reserved(node)
        {
            reserved.push(node);
            *claim = Claim::Filler;
        }
    }
    reserved.dedup();
    for stretch in holding(tree, &claims, &reserved) {
        if let [host] = stretch.members[..]
            && tree.role(host) == Role::Data
        {
            for field in stretch.fields {
                hosts[field] = Some(host);
            }
        }
    }
    hosts
}
