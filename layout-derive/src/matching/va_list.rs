//! The record behind `va_list`, which bindgen writes out although no header declares it.
//!
//! The catalog has only its size and alignment, so its fields must fill it. Where the platform's
//! ABI names the members, they are compared too.

use clayout_core::units::Bytes;

use super::members::MemberTree;
use super::rule::Scalar::{self, Pointer, Signed, Unsigned};
use super::rule::{Expected, ExpectedKind, Note, Rule};

/// Each member's name, size and kind. None of these records has padding.
#[rustfmt::skip]
const RECORDS: [&[(&str, u64, Scalar)]; 4] = [
    // x86-64
    &[("gp_offset", 4, Unsigned), ("fp_offset", 4, Unsigned), ("overflow_arg_area", 8, Pointer), ("reg_save_area", 8, Pointer)],
    // AArch64
    &[("__stack", 8, Pointer), ("__gr_top", 8, Pointer), ("__vr_top", 8, Pointer), ("__gr_offs", 4, Signed), ("__vr_offs", 4, Signed)],
    // s390x
    &[("__gpr", 8, Signed), ("__fpr", 8, Signed), ("__overflow_arg_area", 8, Pointer), ("__reg_save_area", 8, Pointer)],
    // 32-bit ARM
    &[("__ap", 4, Pointer)],
];

pub fn is_record_name(name: &str) -> bool {
    matches!(name, "__va_list_tag" | "__va_list")
}

pub fn is_mirrored(tree: &MemberTree<'_>) -> bool {
    is_record_name(&tree.context.item.name) && tree.record(MemberTree::ROOT).is_none()
}

pub fn member_rules(tree: &MemberTree<'_>) -> Vec<Rule> {
    if !is_mirrored(tree) {
        return Vec::new();
    }
    let fields = &tree.context.item.fields;
    let field_named = |name| fields.iter().position(|field| field.name == name);
    let mut rules = Vec::new();
    for members in RECORDS {
        let total: u64 = members.iter().map(|member| member.1).sum();
        if Bytes(total) != tree[MemberTree::ROOT].bytes().end
            || members.iter().all(|member| field_named(member.0).is_none())
        {
            continue;
        }
        let mut end = 0;
        for &(name, size, scalar) in members {
            let bytes = Bytes(end)..Bytes(end + size);
            end += size;
            let note = Note::new(tree.context.in_c(name), tree.position);
            rules.push(match field_named(name) {
                None => Rule::Mirrored { bytes, note },
                Some(field) => Rule::Member {
                    field,
                    offset: bytes.start,
                    expected: Expected {
                        size: Bytes(size),
                        kind: ExpectedKind::Scalar(scalar),
                    },
                    note,
                },
            });
        }
    }
    rules.sort_by_key(|rule| match rule {
        Rule::Member { field, .. } => Some(*field),
        _ => None,
    });
    rules
}
