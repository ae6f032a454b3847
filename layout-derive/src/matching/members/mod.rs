//! A C type as a tree of members with absolute offsets, opened only as far as the mirror looks.

mod describe;
mod paths;

use std::ops::{Index, IndexMut, Range};

use clayout_core::catalog::{CTypeId, Kind, Member, Record, Role};
use clayout_core::decl::RecordKeyword;
use clayout_core::error::{Error, Position};
use clayout_core::units::{Bits, Bytes};
use syn::Result;

use crate::matching::context::{Context, NamedType};
use crate::names::is_reserved;
use paths::Scope;

/// Classes that inherit each other twice over can double at every level.
const MAX_NODES: usize = 200_000;
const MAX_DEPTH: u32 = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NodeId(usize);

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Root,
    Member(&'a Member),
    Element(u64),
}

pub struct Node<'a> {
    pub parent: Option<NodeId>,
    pub step: Step<'a>,
    pub ty: CTypeId,
    pub offset: Bits,
    pub size: Bits,
    /// All members of an opened record; of an array, the elements that were asked for.
    pub children: Vec<NodeId>,
    pub scope: Option<Box<Scope<'a>>>,
    /// A field stands for all of it.
    pub is_claimed: bool,
    /// It, or something inside it, is claimed.
    pub holds_claim: bool,
    pub is_ignored: bool,
    pub holds_ignored: bool,
    depth: u32,
}

impl Node<'_> {
    pub fn end(&self) -> Bits {
        self.offset + self.size
    }

    pub fn bytes(&self) -> Range<Bytes> {
        self.offset.floor_bytes()..self.end().ceil_bytes()
    }
}

pub struct MemberTree<'a> {
    pub context: Context<'a>,
    /// Such as `struct foo`.
    pub name: String,
    pub position: &'a Position,
    /// If the root is the arm for an enum's variant: what leads to its members, such as `rect.`.
    pub arm_path: Option<&'a str>,
    /// Whether the instances that may be opaque are so.
    pub hides_instances: bool,
    /// Fields that count as filler, each with the reserved member whose name it has.
    pub filler_namesakes: Vec<(usize, NodeId)>,
    nodes: Vec<Node<'a>>,
}

impl<'a> Index<NodeId> for MemberTree<'a> {
    type Output = Node<'a>;

    fn index(&self, id: NodeId) -> &Node<'a> {
        &self.nodes[id.0]
    }
}

impl IndexMut<NodeId> for MemberTree<'_> {
    fn index_mut(&mut self, id: NodeId) -> &mut Self::Output {
        &mut self.nodes[id.0]
    }
}

impl<'a> MemberTree<'a> {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(context: &Context<'a>, found: &NamedType<'a>, ty: CTypeId) -> MemberTree<'a> {
        let mut tree = MemberTree {
            context: *context,
            name: found.spelling(),
            position: found.position,
            arm_path: None,
            hides_instances: false,
            filler_namesakes: Vec::new(),
            nodes: Vec::new(),
        };
        tree.add(
            None,
            Step::Root,
            ty,
            Bits(0),
            context.catalog().ty(ty).size.bits(),
        );
        tree
    }

    fn add(
        &mut self,
        parent: Option<NodeId>,
        step: Step<'a>,
        ty: CTypeId,
        offset: Bits,
        size: Bits,
    ) -> NodeId {
        let id = NodeId(self.nodes.len());
        let mut depth = 0;
        if let Some(parent) = parent {
            depth = self[parent].depth + 1;
            self[parent].children.push(id);
        }
        self.nodes.push(Node {
            parent,
            step,
            ty,
            offset,
            size,
            children: Vec::new(),
            scope: None,
            is_claimed: false,
            holds_claim: false,
            is_ignored: false,
            holds_ignored: false,
            depth,
        });
        id
    }

    /// The first bytes of the root, seen as a `ty`. It is outside the tree.
    pub fn start_as(&mut self, ty: CTypeId) -> NodeId {
        let size = self.context.catalog().ty(ty).size.bits();
        self.add(None, Step::Root, ty, Bits(0), size)
    }

    /// The members of a record. Anything else has none.
    pub fn open(&mut self, id: NodeId) -> Result<Vec<NodeId>> {
        let Some(record) = self.record(id) else {
            return Ok(Vec::new());
        };
        if self[id].children.is_empty() {
            if self.nodes.len() + record.members.len() > MAX_NODES || self[id].depth >= MAX_DEPTH {
                let message = format!(
                    "`{}` has more than {MAX_NODES} members, or nests them more than {MAX_DEPTH} deep",
                    self.name
                );
                return Err(self.context.refusal(&Error::new(message).at(self.position)));
            }
            let is_subobject = self.is_base(id);
            for member in &record.members {
                if !(is_subobject && matches!(member.role, Role::VirtualBase | Role::Vtordisp)) {
                    self.add(
                        Some(id),
                        Step::Member(member),
                        member.ty,
                        self[id].offset + member.offset,
                        member.size,
                    );
                }
            }
        }
        Ok(self[id].children.clone())
    }

    /// `None` unless `id` is an array that has such an element.
    pub fn element(&mut self, id: NodeId, index: u64) -> Option<NodeId> {
        let Kind::Array { element, length } = self.kind(id) else {
            return None;
        };
        if index >= length {
            return None;
        }
        let known = self[id]
            .children
            .iter()
            .rfind(|&&child| matches!(self[child].step, Step::Element(other) if other == index));
        let size = self.context.catalog().ty(element).size.bits();
        let offset = self[id].offset + Bits(size.0 * u128::from(index));
        Some(
            known
                .copied()
                .unwrap_or_else(|| self.add(Some(id), Step::Element(index), element, offset, size)),
        )
    }

    pub fn claim(&mut self, id: NodeId) {
        self[id].is_claimed = true;
        self.for_ancestry(id, |node| node.holds_claim = true);
    }

    pub fn ignore(&mut self, id: NodeId) {
        self[id].is_ignored = true;
        self.for_ancestry(id, |node| node.holds_ignored = true);
    }

    fn for_ancestry(&mut self, id: NodeId, mark: fn(&mut Node<'a>)) {
        let mut next = Some(id);
        while let Some(id) = next {
            mark(&mut self[id]);
            next = self[id].parent;
        }
    }

    /// The root's own members, once it is open.
    pub fn direct_members(&self) -> impl Iterator<Item = (NodeId, &'a Member)> {
        self[MemberTree::ROOT]
            .children
            .iter()
            .filter_map(|&id| Some((id, self.member(id)?)))
    }

    /// The members that its record declares after it.
    pub fn later_siblings(&self, id: NodeId) -> &[NodeId] {
        let all = self[id]
            .parent
            .map_or(&[][..], |parent| &self[parent].children);
        &all[all.partition_point(|other| other.0 <= id.0)..]
    }

    /// The array of no length at the end of the type, if no field stands for it.
    pub fn unclaimed_flexible_array(&self) -> Option<NodeId> {
        let mut last = *self[MemberTree::ROOT].children.last()?;
        while self.is_anonymous(last) && !self[last].is_claimed {
            last = *self[last].children.last()?;
        }
        let is_free = !(self[last].holds_claim || self[last].is_ignored);
        (is_free && matches!(self.kind(last), Kind::Array { length: 0, .. })).then_some(last)
    }

    pub fn kind(&self, id: NodeId) -> Kind {
        match self.hides_instances && self.context.may_be_opaque(self[id].ty) {
            true => Kind::Opaque,
            false => self.context.catalog().ty(self[id].ty).kind,
        }
    }

    pub fn record(&self, id: NodeId) -> Option<&'a Record> {
        match self.kind(id) {
            Kind::Record(record) => Some(self.context.catalog().record(record)),
            _ => None,
        }
    }

    pub fn member(&self, id: NodeId) -> Option<&'a Member> {
        match self[id].step {
            Step::Member(member) => Some(member),
            Step::Root | Step::Element(_) => None,
        }
    }

    pub fn role(&self, id: NodeId) -> Role {
        self.member(id).map_or(Role::Data, |member| member.role)
    }

    /// The name of a data member or bit-field.
    pub fn member_name(&self, id: NodeId) -> Option<&'a str> {
        self.member(id)
            .filter(|_| !self.is_base(id))?
            .name
            .as_deref()
    }

    pub fn is_base(&self, id: NodeId) -> bool {
        matches!(self.role(id), Role::Base | Role::VirtualBase)
    }

    /// A base whose members are known. A probe sees only the size of a template instance.
    pub fn is_open_base(&self, id: NodeId) -> bool {
        self.is_base(id) && self.record(id).is_some()
    }

    pub fn is_table_pointer(&self, id: NodeId) -> bool {
        matches!(self.role(id), Role::Vptr | Role::Vbptr)
    }

    pub fn is_union(&self, id: NodeId) -> bool {
        self.record(id)
            .is_some_and(|record| record.keyword == RecordKeyword::Union)
    }

    pub fn is_in_union(&self, id: NodeId) -> bool {
        self[id]
            .parent
            .is_some_and(|parent| self.is_union(parent) || self.is_in_union(parent))
    }

    /// Whether both are bit-fields in one storage unit, and so likely to share a field.
    pub fn share_unit(&self, first: NodeId, second: NodeId) -> bool {
        let type_bits = |id: NodeId| self.context.catalog().ty(self[id].ty).size.bits().0;
        let unit = type_bits(first).max(type_bits(second)).max(1);
        self.role(first) == Role::BitField
            && self.role(second) == Role::BitField
            && self[first].offset.0 / unit == self[second].offset.0 / unit
    }

    pub fn is_anonymous(&self, id: NodeId) -> bool {
        self.member(id)
            .is_some_and(|member| member.role == Role::Data && member.name.is_none())
    }

    pub fn is_reserved(&self, id: NodeId) -> bool {
        self.role(id) == Role::Vtordisp || self.member_name(id).is_some_and(is_reserved)
    }

    pub fn has_unclaimed_reserved(&self) -> bool {
        (0..self.nodes.len()).any(|id| !self.nodes[id].is_claimed && self.is_reserved(NodeId(id)))
    }

    /// An unnamed bit-field, a flexible array or an empty base.
    pub fn needs_no_field(&self, id: NodeId) -> bool {
        self[id].size == Bits(0)
            || (self.role(id) == Role::BitField && self.member_name(id).is_none())
    }
}
