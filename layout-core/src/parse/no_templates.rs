//! Stands in for `templates` without the feature of that name: no template is ever declared, so
//! every instance is an unknown type.

use super::names::Name;
use super::parser::Parser;
use super::scopes::{Dependence, Entity};
use super::tokens::{Span, USE_PROBE};
use crate::decl::{RecordId, Ty};

impl Parser<'_> {
    pub fn declare_template(&mut self) {}

    pub fn template_id(&mut self, name: &Name) -> Option<Entity> {
        let spelling = self.spelling(name.start, name.end);
        let error = self.error_at(
            name.start,
            format!("`{spelling}` needs a template instance"),
        );
        let help = format!("turn on the `templates` feature of `clayout`, or {USE_PROBE}");
        Some(Entity::Refused(error.with_help(&help)))
    }

    pub fn refuse_specialized_templates(&mut self, _: Span) {}

    pub fn complete(&mut self, _: Ty) {}

    pub fn awaits_instantiation(&self, _: Ty) -> bool {
        false
    }

    pub fn is_in_template(&self) -> bool {
        false
    }

    pub fn defer_member(&mut self, _: RecordId) -> bool {
        false
    }

    pub fn evaluated(&mut self, entity: Entity) -> Entity {
        entity
    }

    pub fn dependence(&mut self, _: Span) -> Dependence {
        Dependence::None
    }

    pub fn finish_templates(&mut self) {}
}
