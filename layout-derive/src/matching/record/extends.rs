//! `extends`: an array field that is longer than C's.

use clayout_core::catalog::Kind;
use clayout_core::units::Bytes;
use proc_macro2::Span;
use syn::Result;

use crate::errors::error;
use crate::matching::claims::Claim;
use crate::matching::hints;
use crate::matching::members::{MemberTree, NodeId, Step};
use crate::matching::rule::{Expected, ExpectedKind, Rule};

/// `span` is that of the option.
pub fn rule(tree: &MemberTree<'_>, field: usize, claim: &Claim, span: Span) -> Result<Rule> {
    let context = tree.context;
    let refusal = |node, problem: &str| {
        let message = format!(
            "`{}::{}` is marked `extends`, but {} {problem} on {}\n\
             declared at {}; `extends` is for an array that is flexible, or last and of one element, or followed by reserved members",
            context.item.name,
            context.item.fields[field].name,
            tree.subject(node),
            context.triple,
            tree.position_of(node)
        );
        error(span, message)
    };
    let node = match claim {
        Claim::Member(node) => *node,
        _ => return Err(refusal(MemberTree::ROOT, "has no array for it")),
    };
    let (
        Kind::Array {
            element: element_ty,
            length,
        },
        ExpectedKind::Array(_, mut element),
    ) = (
        tree.kind(node),
        Expected::of(context.catalog(), tree[node].ty).kind,
    )
    else {
        return Err(refusal(node, "is not an array"));
    };
    if context.options.fields[field].layout_only.is_some() {
        *element = Expected::anything(element.size);
    }
    let offset = tree[node].offset.floor_bytes();
    let most = match room_after(tree, node) {
        Room::Reserved(last) => Some(Bytes(tree[last].end().floor_bytes().0 - offset.0)),
        Room::EndOfType if length <= 1 => None,
        Room::EndOfType => return Err(refusal(node, &format!("has a fixed length of {length}"))),
        Room::None => {
            return Err(refusal(
                node,
                "is followed by a member that is not reserved",
            ));
        }
    };
    let fix = format!(
        "use an array of `{}`",
        hints::rust_type(context.catalog(), element_ty)
    );
    Ok(Rule::Extends {
        field,
        offset,
        least: tree[node].size.ceil_bytes(),
        most,
        element: *element,
        note: tree.note(node).with_fix(fix),
    })
}

/// What an array could run on into.
enum Room {
    None,
    /// Up to the end of this member.
    Reserved(NodeId),
    EndOfType,
}

fn room_after(tree: &MemberTree<'_>, mut node: NodeId) -> Room {
    let mut room = Room::EndOfType;
    let blocked = |room| match room {
        Room::EndOfType => Room::None,
        reserved => reserved,
    };
    while let Some(parent) = tree[node].parent {
        if let Step::Element(_) = tree[node].step {
            return blocked(room);
        }
        for &later in tree
            .later_siblings(node)
            .iter()
            .filter(|_| !tree.is_union(parent))
        {
            if !tree.is_reserved(later) {
                return blocked(room);
            }
            room = Room::Reserved(later);
        }
        node = parent;
    }
    room
}
