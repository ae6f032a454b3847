//! Declares typedefs and variables, which may have been declared before.

use crate::decl::{Ty, Type, Via};
use crate::error::Error;
use crate::parse::limits::cost;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Operand, Space};
use crate::parse::types::ScopeId;
use crate::token::Symbol;

impl Parser<'_> {
    /// `name` with the scopes around it, unless one of them has no name.
    pub fn full_name(&mut self, scope: ScopeId, name: usize) -> Option<String> {
        let full_name = self.scopes.get(scope).prefix.clone()? + self.text(name);
        self.limits.charge(full_name.len() * cost::TEXT);
        Some(full_name)
    }

    pub fn bind(&mut self, name: Symbol, entity: Entity) {
        self.scopes
            .bind(self.scopes.current(), Space::Ordinary, name, entity);
    }

    /// What the current scope has declared under the identifier at `name`.
    pub fn declared_here(&self, name: usize) -> Option<Entity> {
        match self
            .scopes
            .local(self.scopes.current(), Space::Ordinary, self.symbol(name))
        {
            None | Some(Entity::Unread(_)) => None,
            Some(entity) => Some(entity.clone()),
        }
    }

    pub fn conflict(&self, name: usize) -> Error {
        self.doubt()
            .unwrap_or_else(|| self.complaint(name, "has conflicting definitions"))
    }

    pub fn declare_typedef(&mut self, name: usize, ty: Ty) {
        if self.is_msvc {
            let uses = &mut self.member_pointer_uses;
            uses.note_typedef(&self.cursor, &mut self.types, name, ty);
        }
        let (ty, listed) = match self.declared_here(name) {
            None if self.is_built_in(name) && self.is_cpp && self.has_tag(name) => return,
            None => match self.doubt() {
                Some(doubt) => (self.types.unknown(doubt), None),
                None => (ty, None),
            },
            Some(_) if self.is_built_in(name) => return,
            Some(Entity::Typedef(old, Some(listed))) if self.replaces_built_in(listed, old, ty) => {
                let doubt = self.doubt();
                (
                    doubt.map_or(ty, |doubt| self.types.unknown(doubt)),
                    Some(listed),
                )
            }
            Some(Entity::Typedef(old, _)) if self.keeps_typedef(old, ty) => return,
            Some(Entity::Typedef(_, listed)) => (self.types.unknown(self.conflict(name)), listed),
            Some(Entity::Type(old)) if self.keeps_typedef(old, ty) => (old, None),
            Some(Entity::Refused(cause)) => (self.types.unknown(cause), None),
            Some(_) => (self.types.unknown(self.conflict(name)), None),
        };
        let listed = self.list_typedef(name, ty, listed);
        let via = listed.map_or(ty.via, |index| Via::Typedef(index as u32));
        self.bind(self.symbol(name), Entity::Typedef(Ty { via, ..ty }, listed));
    }

    /// Whether the current scope has a tag like the identifier at `name`.
    fn has_tag(&self, name: usize) -> bool {
        let tag = self
            .scopes
            .local(self.scopes.current(), Space::Tag, self.symbol(name));
        tag.is_some()
    }

    /// Whether a header's own typedef takes the place of the one at `listed`.
    fn replaces_built_in(&mut self, listed: usize, old: Ty, new: Ty) -> bool {
        let (input, position) = (
            self.input(),
            &self.types.declarations().typedefs[listed].position,
        );
        // The real header may lack a type that stands in for an unread one.
        let may_be_absent = || {
            input
                .unread_headers
                .iter()
                .any(|it| *it.name == *position.file)
        };
        input.is_built_in_position(position)
            && (self.doubt().is_none() || (may_be_absent() && !self.types.is_same(old, new)))
    }

    /// Whether a second typedef of a name leaves the first as it is.
    fn keeps_typedef(&mut self, old: Ty, new: Ty) -> bool {
        let alignment = |ty: Ty| match self.types.declarations().ty(ty.id) {
            Type::Aligned { align, .. } => align.0,
            _ => 0,
        };
        // If the second is in doubt, a compiler either skips it or insists that the two agree.
        matches!(self.types.kind(old), Type::Unknown(_))
            || alignment(old) == alignment(new)
                && (self.doubt().is_some() || self.types.is_same(old, new))
    }

    fn list_typedef(&mut self, name: usize, ty: Ty, listed: Option<usize>) -> Option<usize> {
        if let Some(index) = listed {
            self.types.retype_typedef(index, ty);
            return listed;
        }
        // An instance has many, and each would make the name of another type ambiguous.
        if self.is_in_template() {
            return None;
        }
        self.limits.charge(cost::TYPEDEF);
        let full_name = self.full_name(self.scopes.current(), name)?;
        Some(self.types.list_typedef(full_name, ty, self.position(name)))
    }

    /// Declares a variable, which may have been declared before.
    pub fn declare_variable(&mut self, name: usize, operand: Operand) {
        let entity = match (self.declared_here(name), self.doubt()) {
            (Some(Entity::Refused(_) | Entity::Typedef(..) | Entity::Field(_)), _) => return,
            (_, Some(doubt)) => Entity::Refused(doubt),
            (Some(Entity::Value(old)), _) if old.is_constant() => match operand.is_constant() {
                true => Entity::Refused(self.conflict(name)),
                false => return,
            },
            (Some(Entity::Value(_)), _) if self.types.is_flexible_array(operand.ty) => return,
            _ => Entity::Value(operand),
        };
        self.bind(self.symbol(name), entity);
    }
}
