//! The parts of a C tagged union, in either of its forms: a struct of a tag and a union, or a union
//! whose arms each start with the tag.

use clayout_core::catalog::{CTypeId, Kind, Role};
use clayout_core::decl::{EnumId, Sign};
use clayout_core::units::Bits;
use syn::Result;

use crate::errors::error;
use crate::matching::context::{Context, NamedType};
use crate::matching::members::{MemberTree, NodeId};
use crate::matching::rule::stored_enum;
use crate::names::fold;

pub struct TaggedUnion<'a> {
    pub tree: MemberTree<'a>,
    pub tag: NodeId,
    /// The enum that has the tag's values.
    pub values: EnumId,
    /// Each holds the fields of a variant.
    pub arms: Vec<Arm>,
}

pub struct Arm {
    pub node: NodeId,
    /// Whether it is a record whose first member repeats the tag.
    pub has_tag: bool,
    /// Folded: its own name, or those of its members if it is anonymous.
    pub names: Vec<String>,
}

impl<'a> TaggedUnion<'a> {
    pub fn new(
        context: &Context<'a>,
        found: &NamedType<'a>,
        ty: CTypeId,
    ) -> Result<TaggedUnion<'a>> {
        let mut tree = MemberTree::new(context, found, ty);
        let Some((tag, values)) = find_tag(&mut tree, MemberTree::ROOT)? else {
            let message = format!(
                "`{}` is an enum with fields, but {} is not a struct or union that starts with an enum for a tag\n\
                 declared at {}; mirror it with a type of its own form, such as a struct of an integer and a union",
                context.item.name,
                tree.subject(MemberTree::ROOT),
                found.position
            );
            return Err(error(context.item.ident.span(), message));
        };
        let mut union = TaggedUnion {
            tree,
            tag,
            values,
            arms: Vec::new(),
        };
        union.add_arms(MemberTree::ROOT)?;
        Ok(union)
    }

    fn add_arms(&mut self, holder: NodeId) -> Result<()> {
        for node in self.tree.open(holder)? {
            if self.is_tag(node) || self.tree.needs_no_field(node) {
                continue;
            }
            let is_anonymous = self.tree.is_anonymous(node);
            if self.tree.is_union(node) && (is_anonymous || !self.tree.is_union(holder)) {
                self.add_arms(node)?;
                continue;
            }
            let members = self.tree.open(node)?;
            let has_tag = members.first().is_some_and(|&first| self.is_tag(first));
            let fields = &members[usize::from(has_tag)..];
            // A record with nothing else in it is how C++ writes the tag, or a variant of markers.
            if fields.is_empty() && self.tree.record(node).is_some() {
                continue;
            }
            let named = if is_anonymous { fields } else { &[node] };
            let names = named
                .iter()
                .filter_map(|&it| self.tree.member_name(it))
                .map(fold)
                .collect();
            self.arms.push(Arm {
                node,
                has_tag,
                names,
            });
        }
        Ok(())
    }

    fn is_tag(&self, node: NodeId) -> bool {
        values_of(&self.tree, node) == Some(self.values)
            && self.tree[node].size == self.tree[self.tag].size
    }

    /// The `repr` that lays an enum out in this form.
    pub fn repr(&self) -> String {
        let tag = self.tree.context.catalog().ty(self.tree[self.tag].ty);
        let sign = if tag.kind == Kind::Int(Sign::Signed) {
            'i'
        } else {
            'u'
        };
        let integer = format!("{sign}{}", tag.size.bits());
        match self.tree.is_union(MemberTree::ROOT) {
            true => format!("#[repr({integer})]"),
            false => format!("#[repr(C, {integer})]"),
        }
    }
}

/// The enum of a member at offset 0.
fn values_of(tree: &MemberTree<'_>, node: NodeId) -> Option<EnumId> {
    let (catalog, ty) = (tree.context.catalog(), tree[node].ty);
    if node == MemberTree::ROOT || tree[node].offset != Bits(0) || tree.role(node) != Role::Data {
        return None;
    }
    match catalog.ty(stored_enum(catalog, ty).unwrap_or(ty)).kind {
        Kind::Enum(values) => Some(values),
        _ => None,
    }
}

fn find_tag(tree: &mut MemberTree<'_>, node: NodeId) -> Result<Option<(NodeId, EnumId)>> {
    if let Some(values) = values_of(tree, node) {
        return Ok(Some((node, values)));
    }
    for child in tree.open(node)? {
        if tree[child].offset == Bits(0)
            && let Some(found) = find_tag(tree, child)?
        {
            return Ok(Some(found));
        }
    }
    Ok(None)
}
