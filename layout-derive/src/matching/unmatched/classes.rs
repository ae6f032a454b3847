//! What a C++ class has that its source does not show: table pointers and bases.

use super::Reporter;
use crate::matching::claims::stretches::Stretch;
use crate::matching::members::NodeId;

impl Reporter<'_, '_> {
    pub(super) fn table_pointers(&mut self, stretch: &mut Stretch) {
        let mut pointers: Vec<NodeId> = stretch
            .members
            .iter()
            .copied()
            .filter(|&node| self.tree.is_table_pointer(node))
            .collect();
        pointers.dedup_by_key(|node| self.tree[*node].offset);
        // A field for a whole base would bring the pointer along.
        if stretch.fields.len() == 1
            && stretch.members.len() > pointers.len()
            && self.common_base(&stretch.members).is_some()
        {
            return;
        }
        stretch
            .members
            .retain(|&node| !self.tree.is_table_pointer(node));
        for pointer in pointers {
            let cause = "the compiler adds it to a class with virtual functions or bases";
            let headline = format!(
                "`{}` has no field for {}",
                self.tree.context.item.name,
                self.members_without_field(&[pointer])
            );
            let candidates = if stretch.fields.is_empty() {
                &mut stretch.fillers
            } else {
                &mut stretch.fields
            };
            if candidates.is_empty() {
                let fix =
                    format!("{cause}: add `#[c_layout(vptr)] vptr: *const c_void` at that offset");
                self.add(
                    self.tree.context.item.ident.span(),
                    &headline,
                    &[pointer],
                    &fix,
                );
            } else {
                let field = candidates.remove(0);
                let fix = format!(
                    "{cause}: if `{}` is that pointer, mark it `#[c_layout(vptr)]`",
                    self.field_name(field)
                );
                self.add(self.field_span(field), &headline, &[pointer], &fix);
            }
        }
    }

    /// A base that a probe sees only the size of. The fields in its place are taken to be its members.
    pub(super) fn opaque_bases(&mut self, stretch: &mut Stretch) {
        let bases = stretch
            .members
            .extract_if(.., |&mut node| self.tree.is_base(node));
        for base in bases.collect::<Vec<_>>() {
            let item = self.tree.context.item;
            let headline = format!(
                "`{}` has no field for {}",
                item.name,
                self.members_without_field(&[base])
            );
            let class = self.tree.member(base).and_then(|it| it.name.as_deref());
            let fix = format!(
                "the probe cannot see its members: hold it in one field, marked `#[c_layout(base = {:?})]`",
                class.unwrap_or("")
            );
            let span = stretch.fields.first().map(|&field| self.field_span(field));
            self.add(span.unwrap_or(item.ident.span()), &headline, &[base], &fix);
            stretch.fields.clear();
        }
    }

    /// The outermost base that holds all of `members`, and no member that has a field.
    pub(super) fn common_base(&self, members: &[NodeId]) -> Option<NodeId> {
        let outermost = |mut node: NodeId| {
            let mut base = None;
            while let Some(parent) = self.tree[node]
                .parent
                .filter(|&parent| !self.tree[parent].holds_claim)
            {
                base = Some(parent)
                    .filter(|&parent| self.tree.is_base(parent))
                    .or(base);
                node = parent;
            }
            base
        };
        let first = outermost(*members.first()?)?;
        members
            .iter()
            .all(|&node| outermost(node) == Some(first))
            .then_some(first)
    }
}
