//! A C++ base or `[[no_unique_address]]` member, which may take less room than its type's size.

use clayout_core::catalog::Role;
use clayout_core::units::{Bits, Bytes};
use syn::Result;

use crate::matching::members::{MemberTree, NodeId};

/// How large a field for a base may be, given that C++ reuses its tail padding, and why no larger.
pub fn room(tree: &mut MemberTree<'_>, base: NodeId, full_size: Bytes) -> Result<(Bytes, String)> {
    if tree[base].size == Bits(0) {
        return Ok((Bytes(0), "it is empty, so C++ gives it no space: leave it out, or give the field a zero-sized type".to_owned()));
    }
    let (start, end) = (tree[base].offset, tree[base].end());
    let after = tree.inherited(&|tree, node| {
        tree[node].offset >= end
            && !tree.needs_no_field(node)
            && tree[node].offset < start + full_size.bits()
    })?;
    let flat =
        "so a field of its whole type cannot mirror it: list its members as fields of this type";
    Ok(
        match after.into_iter().min_by_key(|&node| tree[node].offset) {
            Some(next) => {
                let room = Bits(tree[next].offset.0 - start.0).floor_bytes();
                (
                    room,
                    format!(
                        "its tail padding is reused for {}, {flat}",
                        tree.subject(next)
                    ),
                )
            }
            None => match first_virtual_base(tree, base) {
                Some(offset) => (
                    offset,
                    format!("its virtual bases lie elsewhere in this class, {flat}"),
                ),
                None => (full_size, "use a mirror of that type".to_owned()),
            },
        },
    )
}

/// Where a complete object of the base's class has the virtual bases that a subobject lacks.
fn first_virtual_base(tree: &MemberTree<'_>, base: NodeId) -> Option<Bytes> {
    let members = tree
        .record(base)
        .filter(|_| tree.is_base(base))?
        .members
        .iter();
    members
        .filter(|member| member.role == Role::VirtualBase && member.size > Bits(0))
        .map(|member| member.offset)
        .filter(|&offset| offset >= tree[base].size)
        .min()
        .map(Bits::floor_bytes)
}
