//! How a member is named in a message or an attribute.

use clayout_core::catalog::{Member, Role};
use clayout_core::error::Position;

use super::{MemberTree, NodeId, Step};
use crate::matching::rule::Note;

impl<'a> MemberTree<'a> {
    /// The path as an attribute takes it, such as `st_atim.tv_nsec`. Anonymous steps add nothing.
    pub fn path(&self, id: NodeId) -> String {
        let mut path = self[id]
            .parent
            .map(|parent| self.path(parent))
            .unwrap_or_default();
        if let Step::Element(index) = self[id].step {
            path += &format!("[{index}]");
        } else if let Some(name) = self.member_name(id) {
            path += if path.is_empty() { "" } else { "." };
            path += name;
        }
        path
    }

    /// The member that `id` is, or is an element of. `None` for the root.
    pub fn declaration(&self, mut id: NodeId) -> Option<&'a Member> {
        while let Step::Element(_) = self[id].step {
            id = self[id].parent?;
        }
        self.member(id)
    }

    /// Names it for a message: "C's `long serial`", or by its path where it lies deeper.
    pub fn subject(&self, id: NodeId) -> String {
        let language = self.context.library.language_name();
        let text = match (self[id].step, self.role(id)) {
            (Step::Root, _) if id == MemberTree::ROOT => &self.name,
            (Step::Root, _) => return format!("the start of {}", self.subject(MemberTree::ROOT)),
            (_, Role::Vptr) => return format!("{language}'s vtable pointer (vptr)"),
            (_, Role::Vbptr) => return format!("{language}'s virtual base table pointer (vbptr)"),
            (_, Role::Vtordisp) => return format!("{language}'s vtordisp"),
            (Step::Member(base), Role::Base | Role::VirtualBase) => {
                return format!("{language}'s base `{}`", base.name.as_deref().unwrap_or(""));
            }
            _ if self.is_anonymous(id) => {
                return format!(
                    "{language}'s anonymous {}",
                    if self.is_union(id) { "union" } else { "struct" }
                );
            }
            (Step::Member(member), _)
                if self[id]
                    .parent
                    .is_none_or(|parent| self.path(parent).is_empty()) =>
            {
                &member.spelling
            }
            _ => &self.path(id),
        };
        self.context.in_c(text)
    }

    pub fn position_of(&self, id: NodeId) -> &'a Position {
        self.declaration(id)
            .map_or(self.position, |member| &member.position)
    }

    pub fn note(&self, id: NodeId) -> Note {
        Note::new(self.subject(id), self.position_of(id))
    }
}
