//! The names that bindgen makes up for fields, so that its output takes the derive unedited.

use clayout_core::catalog::Role;
use clayout_core::decl::RecordKeyword;

use super::Claim;
use crate::input::{Field, Item};
use crate::matching::members::{MemberTree, NodeId};
use crate::matching::rule::Place;
use crate::matching::va_list;

/// What a field with one of bindgen's own names stands for. `None` for any other name.
pub fn claim(tree: &MemberTree<'_>, name: &str) -> Option<Claim> {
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
        let run = bit_field_runs(tree).into_iter().nth(index)?;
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

/// The named bit-fields of each unbroken run, for which bindgen makes one unit.
fn bit_field_runs(tree: &MemberTree<'_>) -> Vec<Vec<NodeId>> {
    let members: Vec<_> = tree.direct_members().collect();
    let mut runs = Vec::new();
    for run in members.split(|(_, member)| member.role != Role::BitField) {
        // A probe cannot measure unnamed bit-fields, so their width is read from their spelling.
        if run.iter().any(|(_, member)| {
            member.size.0 > 0 || !member.spelling.replace(' ', "").ends_with(":0")
        }) {
            runs.push(
                run.iter()
                    .filter(|(_, member)| member.name.is_some())
                    .map(|(node, _)| *node)
                    .collect(),
            );
        }
    }
    runs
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
