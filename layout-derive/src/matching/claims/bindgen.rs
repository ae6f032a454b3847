//! The names that bindgen makes up for fields, so that its output takes the derive unedited.

use clayout_core::catalog::Role;
use clayout_core::decl::RecordKeyword;
use clayout_core::units::Bits;

use super::Claim;
use crate::input::{Field, Item};
use crate::matching::members::{MemberTree, NodeId};
use crate::matching::rule::{Note, Place, Rule};
use crate::matching::va_list;

/// What a field with one of bindgen's own names stands for. `None` for any other name.
pub fn claim(tree: &MemberTree<'_>, field: &Field) -> Option<Claim> {
    let name = field.name.as_str();
    if va_list::is_mirrored(tree) {
        return Some(Claim::PartOf(MemberTree::ROOT));
    }
    let members = || tree.direct_members();
    let numbered = |prefix| {
        name.strip_prefix(prefix)?
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
    };
    let with_role = |role| members().filter(move |(_, member)| member.role == role);
    if let Some(index) = numbered("__bindgen_anon_") {
        let (node, _) = with_role(Role::Data)
            .filter(|(_, member)| member.name.is_none())
            .nth(index)?;
        return Some(Claim::Member(node));
    }
    if let Some(index) = numbered("_bitfield_") {
        let mut run = bit_field_runs(tree).into_iter().nth(index)?;
        if is_overlay(tree, field) {
            // It takes no space. `bindgen_union_field` holds the bits.
            return Some(Claim::Filler);
        }
        run.retain(|&node| tree.member_name(node).is_some());
        return Some(Claim::Covers(
            run.into_iter()
                .map(|node| (node, Place::Anywhere))
                .collect(),
        ));
    }
    let (node, _) = match name {
        "bindgen_union_field" | "_bindgen_opaque_blob" => {
            return Some(Claim::Covers(vec![(MemberTree::ROOT, Place::Anywhere)]));
        }
        "vtable_" => with_role(Role::Vptr).next()?,
        "_base" => with_role(Role::Base).find(|(_, base)| base.size.0 > 0)?,
        _ => with_role(Role::Base).nth(numbered("_base_")? + 1)?,
    };
    Some(Claim::Member(node))
}

/// Each unbroken run of bit-fields, for which bindgen makes one unit.
fn bit_field_runs(tree: &MemberTree<'_>) -> Vec<Vec<NodeId>> {
    let members: Vec<_> = tree.direct_members().collect();
    let mut runs = Vec::new();
    for run in members.split(|(_, member)| member.role != Role::BitField) {
        // A probe cannot measure unnamed bit-fields, so their width is read from their spelling.
        if run.iter().any(|(_, member)| {
            member.size.0 > 0 || !member.spelling.replace(' ', "").ends_with(":0")
        }) {
            runs.push(run.iter().map(|(node, _)| *node).collect());
        }
    }
    runs
}

/// 0 for `_bitfield_1: __BindgenBitfieldUnit<…>`.
pub fn unit_number(field: &Field) -> Option<usize> {
    field.ty.argument_of("__BindgenBitfieldUnit")?;
    field
        .name
        .strip_prefix("_bitfield_")?
        .parse::<usize>()
        .ok()?
        .checked_sub(1)
}

/// bindgen's accessors count bits from the start of the unit, and the derive cannot see them. So a
/// unit that reaches beyond C's run is the one sign that the run has changed inside it.
pub fn bit_field_unit(tree: &MemberTree<'_>, index: usize) -> Option<Rule> {
    let field = &tree.context.item.fields[index];
    let number = unit_number(field)?;
    let run = bit_field_runs(tree).into_iter().nth(number)?;
    if tree.context.options.fields[index].c_side().is_some() {
        return None;
    }
    let (first, last) = (*run.first()?, *run.last()?);
    let earlier = tree.direct_members().take_while(|&(node, _)| node != first);
    let start = earlier
        .map(|(node, _)| tree[node].end())
        .last()
        .unwrap_or(Bits(0));
    let is_union = tree.is_union(MemberTree::ROOT);
    // While the unit had a second argument, bindgen rounded its size up to an alignment.
    let is_exact = tree.member_name(last).is_some() && !field.ty.text.contains(',');
    let end = match tree.later_siblings(last).first() {
        _ if is_exact && is_union => {
            // Some versions of bindgen put a union's bit-fields one after another.
            let size = |&node: &NodeId| tree.context.catalog().ty(tree[node].ty).size.bits().0;
            Bits(run[..run.len() - 1].iter().map(size).sum()) + tree[last].size
        }
        _ if is_exact => tree[last].end(),
        Some(&next) if !is_union => tree[next].offset,
        _ => tree[MemberTree::ROOT].end(),
    };
    let subject = format!(
        "{}'s run of bit-fields",
        tree.context.library.language_name()
    );
    Some(Rule::PartOf {
        field: index,
        bytes: start.min(tree[first].offset).floor_bytes()..end.ceil_bytes(),
        note: Note::new(subject, tree.position_of(first))
            .with_fix("the bit-fields have changed: generate the bindings again".to_owned()),
    })
}

/// The arms that a union's `__bindgen_anon_N` may mirror, starting with `numbered`. Its number goes
/// stale when the header gains an arm, but its type tells which one it is.
pub fn anonymous_arms(tree: &MemberTree<'_>, field: &Field, numbered: NodeId) -> Vec<NodeId> {
    let mut arms = vec![numbered];
    if field.name.starts_with("__bindgen_anon_")
        && tree.is_union(MemberTree::ROOT)
        && tree.is_anonymous(numbered)
    {
        let others = tree.direct_members().map(|(arm, _)| arm);
        arms.extend(others.filter(|&arm| arm != numbered && tree.is_anonymous(arm)));
    }
    arms
}

/// `__BindgenUnionField<T>` stands for an arm of type `T`, but takes no space.
pub fn is_overlay(tree: &MemberTree<'_>, field: &Field) -> bool {
    field.ty.argument_of("__BindgenUnionField").is_some()
        && tree
            .record(MemberTree::ROOT)
            .is_some_and(|record| record.keyword == RecordKeyword::Union)
}

/// bindgen gives one byte to a type that C first mentions inside a declaration and never defines.
pub fn is_placeholder(item: &Item) -> bool {
    matches!(&item.fields[..], [only] if only.name == "_address" && only.ty.text == "u8")
}
