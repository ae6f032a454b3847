//! What the C declaration says of each field, on one target.

use clayout_core::catalog::{CTypeId, Kind, Meaning, Role};
use clayout_core::decl::RecordKeyword;
use clayout_core::field_order::Footprint;
use clayout_core::units::{Bits, Bytes};

use super::spelled::Extent;
use crate::input::{Field, Form, Spelled};
use crate::matching::{
    self, Claim, Context, Expected, ExpectedKind, MemberTree, NodeId, Pairing, Rule, Variants,
};

pub struct CSide {
    /// Such as `struct foo`.
    pub name: String,
    /// `None` if C only declares the type.
    pub whole: Option<Footprint>,
    /// One for each field, or none at all if the mirror does not match the members.
    pub members: Vec<Mirrored>,
    /// Such as `KNOB_LEFT = 0`, one for each variant. Empty for one that C lacks.
    pub enumerators: Vec<String>,
    /// For an enum with fields.
    pub tag_size: Option<Bytes>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mirrors {
    #[default]
    Nothing,
    Filler,
    Member,
    Union,
    /// A member of a union inside the record.
    Arm,
    TablePointer,
    Base,
    Part,
    Several,
}

/// What one field stands for.
#[derive(Clone, Default)]
pub struct Mirrored {
    pub what: Mirrors,
    pub declaration: String,
    /// The base class that declares it.
    pub base: Option<String>,
    /// Where the check demands that the field is.
    pub proven: Option<Extent>,
    pub covered: Vec<Covered>,
    /// Whether the check cannot compare its kind, whatever rustc says of the field's type.
    pub is_size_only: bool,
}

#[derive(Clone)]
pub struct Covered {
    pub name: String,
    pub declaration: String,
    pub base: Option<String>,
    pub is_bit_field: bool,
    pub offset: Bits,
    pub size: Bits,
}

/// `None` if the type is missing or refused on this target.
pub fn read(context: &Context<'_>) -> Option<CSide> {
    let found = matching::find(context).ok()?;
    let mut side = CSide {
        name: found.spelling(),
        whole: None,
        members: Vec::new(),
        enumerators: Vec::new(),
        tag_size: None,
    };
    let shape = match found.meaning {
        Meaning::Type(shape) => shape,
        Meaning::Incomplete => return Some(side),
        Meaning::Refused(_) => return None,
    };
    let storage = context
        .catalog()
        .ty(matching::storage(context, &found, shape));
    side.whole = Some(Footprint {
        size: storage.size,
        align: storage.align,
    });
    if context.item.form == Form::Enum {
        side.enumerators = vec![String::new(); context.item.variants.len()];
        for rule in &context.matched().rules.unwrap_or_default() {
            match rule {
                Rule::Variant {
                    variant,
                    enumerator,
                    value,
                    ..
                } => side.enumerators[*variant] = format!("{enumerator} = {value}"),
                Rule::Tag { size, .. } => side.tag_size = Some(*size),
                _ => {}
            }
        }
    } else if let Ok(pairing) = matching::pair(context, &found, shape) {
        side.members = members(&pairing);
    }
    if context.item.is_tagged()
        && let Ok(variants) = Variants::new(context, &found, shape)
    {
        for (index, variant) in context.item.variants.iter().enumerate() {
            if let Some(Ok(pairing)) = variants.pairing(index) {
                side.members.extend(members(&pairing));
            }
            side.members.resize(variant.fields.end, Mirrored::default());
        }
    }
    Some(side)
}

fn members(Pairing { tree, claims, .. }: &Pairing<'_>) -> Vec<Mirrored> {
    let mut members = Vec::new();
    for (index, claim) in claims.iter().enumerate() {
        let mut member = mirrored(tree, claim, &tree.context.item.fields[index]);
        if tree.context.options.fields[index].extends.is_some() {
            member.proven = None;
        }
        members.push(member);
    }
    members
}

fn mirrored(tree: &MemberTree<'_>, claim: &Claim, field: &Field) -> Mirrored {
    let mut mirrored = Mirrored::default();
    match claim {
        &Claim::Member(node) => return member(tree, node, field),
        &Claim::PartOf(node) => {
            mirrored.what = Mirrors::Part;
            mirrored.declaration = declaration(tree, node);
            mirrored.base = base(tree, node);
        }
        Claim::Covers(covered) => {
            mirrored.what = Mirrors::Several;
            for &(node, _) in covered {
                mirrored.covered.push(Covered {
                    name: tree.path(node),
                    declaration: declaration(tree, node),
                    base: base(tree, node),
                    is_bit_field: tree.role(node) == Role::BitField,
                    offset: tree[node].offset,
                    size: tree[node].size,
                });
            }
        }
        Claim::Filler => mirrored.what = Mirrors::Filler,
        Claim::Unmatched => {}
    }
    mirrored
}

fn member(tree: &MemberTree<'_>, node: NodeId, field: &Field) -> Mirrored {
    let size = tree.context.catalog().ty(tree[node].ty).size;
    // A base may lend its tail padding, and bindgen's stand-in for a union's arm takes no space.
    let is_exact = tree[node].size.ceil_bytes() == size && !matching::is_overlay(tree, field);
    Mirrored {
        what: match () {
            () if tree.is_table_pointer(node) => Mirrors::TablePointer,
            () if tree.is_base(node) => Mirrors::Base,
            () if tree.is_union(node) => Mirrors::Union,
            () if is_in_inner_union(tree, node) => Mirrors::Arm,
            () => Mirrors::Member,
        },
        declaration: declaration(tree, node),
        base: base(tree, node),
        proven: is_exact.then_some(Extent {
            offset: tree[node].offset.floor_bytes(),
            size,
        }),
        covered: Vec::new(),
        is_size_only: size > Bytes(0) && is_size_only(tree, tree[node].ty, field),
    }
}

fn is_in_inner_union(tree: &MemberTree<'_>, node: NodeId) -> bool {
    match tree[node].parent {
        None | Some(MemberTree::ROOT) => false,
        Some(parent) => tree.is_union(parent) || is_in_inner_union(tree, parent),
    }
}

/// Whether C's type has no kind that Rust can spell, or is a record mirrored by an integer array.
fn is_size_only(tree: &MemberTree<'_>, mut shape: CTypeId, field: &Field) -> bool {
    let catalog = tree.context.catalog();
    let mut ty = &field.ty;
    while let Kind::Array { element, .. } = catalog.ty(shape).kind {
        shape = element;
        if let Spelled::Array { element, .. } = &ty.spelled {
            ty = element;
        }
    }
    let is_array = ty.is_primitive() && matches!(ty.spelled, Spelled::Array { .. });
    match catalog.ty(shape).kind {
        Kind::Record(id) => is_array && catalog.record(id).keyword != RecordKeyword::Union,
        _ => Expected::of(catalog, shape).kind == ExpectedKind::Anything,
    }
}

/// Such as `long serial`, or the path of a member that lies deeper.
fn declaration(tree: &MemberTree<'_>, node: NodeId) -> String {
    let Some(member) = tree.declaration(node) else {
        return tree.name.clone();
    };
    let (name, path) = (member.name.as_deref().unwrap_or(""), tree.path(node));
    match member.role {
        Role::Vptr => "vptr".to_owned(),
        Role::Vbptr => "vbptr".to_owned(),
        Role::Vtordisp => "vtordisp".to_owned(),
        Role::Base => name.to_owned(),
        Role::VirtualBase => format!("virtual {name}"),
        _ if tree.is_anonymous(node) && tree.is_union(node) => "union { … }".to_owned(),
        _ if tree.is_anonymous(node) => "struct { … }".to_owned(),
        _ if path == name => member.spelling.clone(),
        _ => format!("{} /* {path} */", member.spelling),
    }
}

fn base(tree: &MemberTree<'_>, node: NodeId) -> Option<String> {
    let parent = tree[node].parent?;
    if tree.is_base(parent) {
        return Some(declaration(tree, parent));
    }
    base(tree, parent)
}
