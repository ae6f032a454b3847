//! Members and typedefs were measured whole. Here they gain what measuring does not show.

use super::Linker;
use crate::catalog::{CType, CTypeId, Kind, Meaning, Role};
use crate::decl::Definition;

/// Pointers inside more arrays than this keep the pointee that they were measured with.
const MOST_DIMENSIONS: usize = 16;

impl Linker<'_> {
    /// What was `measured`, with all that `linked` adds where the two agree.
    pub(super) fn overlay(&mut self, measured: CTypeId, linked: CTypeId, depth: usize) -> CTypeId {
        let (mut ty, known) = (*self.catalog.ty(measured), *self.catalog.ty(linked));
        (ty.is_const, ty.typedef) = (known.is_const, known.typedef);
        match (ty.kind, known.kind) {
            (Kind::Pointer { .. }, Kind::Pointer { .. }) => ty.kind = known.kind,
            (
                Kind::Array { element, length },
                Kind::Array {
                    element: written, ..
                },
            ) if depth < MOST_DIMENSIONS => {
                let element = self.overlay(element, written, depth + 1);
                ty.kind = Kind::Array { element, length };
            }
            (own, other) if own == other && ty.size == known.size => {
                ty.scalar = ty.scalar.or(known.scalar)
            }
            _ => {}
        }
        if ty == known {
            linked
        } else {
            self.catalog.add(ty)
        }
    }

    pub(super) fn link_name(&mut self, index: usize, linked: CTypeId) {
        let known = *self.catalog.ty(linked);
        let ty = match self.catalog.names[index].meaning.clone() {
            Meaning::Type(measured) => {
                let ty = self.overlay(measured, linked, 0);
                self.catalog.names[index].meaning = Meaning::Type(ty);
                ty
            }
            Meaning::Refused(why) if !matches!(known.kind, Kind::Unsized(_)) => {
                let refused = self.refused(why, known.tag());
                self.catalog.add(CType {
                    is_const: known.is_const,
                    typedef: known.typedef,
                    ..refused
                })
            }
            Meaning::Refused(_) | Meaning::Incomplete => linked,
        };
        self.catalog.names[index].ty = ty;
    }

    pub(super) fn link_members(&mut self) {
        for (index, record) in self.declarations.records.iter().enumerate() {
            let Definition::Complete(body) = &record.definition else {
                continue;
            };
            let mut members = std::mem::take(&mut self.catalog.records[index].members);
            let mut fields = body.fields.iter();
            for member in &mut members {
                if matches!(member.role, Role::Data | Role::BitField)
                    && let Some(field) = fields.next()
                {
                    let linked = self.written(field.written);
                    member.ty = self.overlay(member.ty, linked, 0);
                }
            }
            self.catalog.records[index].members = members;
        }
    }
}
