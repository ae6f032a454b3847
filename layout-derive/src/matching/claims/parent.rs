//! C inherits by repeating a record's members at the start of another, as COM's tables do. A mirror
//! may hold the first record's mirror there instead.

use clayout_core::catalog::{Kind, Meaning, Member, Role};

use super::{Claim, Claims};
use crate::input::{Form, Spelled};
use crate::matching::lookup;
use crate::matching::members::MemberTree;
use crate::matching::rule::Expected;

impl Claims<'_, '_> {
    /// The spelling only tells which C record to expect. rustc confirms that the field mirrors it.
    pub(super) fn parent(&mut self) {
        let context = self.tree.context;
        let (Some(field), Some(Claim::Unmatched)) =
            (context.item.fields.first(), self.claims.first())
        else {
            return;
        };
        let Spelled::Named(name, None) = &field.ty.spelled else {
            return;
        };
        let catalog = context.catalog();
        let is_repeated = |theirs: &Member, own: &Member| {
            own.role == Role::Data
                && own.name.is_some()
                && (&own.name, own.offset, own.role) == (&theirs.name, theirs.offset, theirs.role)
                && Expected::of(catalog, own.ty) == Expected::of(catalog, theirs.ty)
        };
        let own = self.tree[MemberTree::ROOT].children.clone();
        for name in lookup::candidates(context.library, name) {
            if let Meaning::Type(ty) = name.meaning
                && let Kind::Record(id) = catalog.ty(ty).kind
                && Kind::Record(id) != self.tree.kind(MemberTree::ROOT)
                && context.item.form != Form::Union
                && let members = &catalog.record(id).members
                && let Some(own @ [_, ..]) = own.get(..members.len())
                && members.iter().zip(own).all(|(theirs, &node)| {
                    !self.tree[node].holds_claim
                        && self
                            .tree
                            .member(node)
                            .is_some_and(|own| is_repeated(theirs, own))
                })
            {
                for &node in own {
                    self.tree.claim(node);
                }
                let start = self.tree.start_as(ty);
                return self.record(0, Claim::Member(start));
            }
        }
    }
}
