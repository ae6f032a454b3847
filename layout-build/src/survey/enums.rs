//! Asks about an enum: its size and alignment, then each enumerator's bits and sign.

use clayout_core::decl::{Definition, EnumBody, EnumId};

use super::{Alias, Survey};
use crate::queries::{Draft, QueryId};

impl<'a> Survey<'a> {
    /// Does nothing if the enum has an alias already.
    pub(super) fn name_enum(&mut self, id: EnumId, needs: Option<QueryId>, ty: &str) {
        if let Some(body) = self.enum_without_alias(id) {
            let draft = self.script.draft(needs);
            self.ask_about_enum(id, body, draft, ty);
        }
    }

    /// In C, nothing has the type of a nameless enum that only bit-fields use. One with the same
    /// values and attributes is laid out alike.
    pub(super) fn name_enum_by_twin(&mut self, id: EnumId) {
        let Some(body) = self.enum_without_alias(id) else {
            return;
        };
        let is_plain = body.fixed_type.is_none() && body.align.is_none() && body.refusal.is_none();
        if self.dialect.is_cpp() || !is_plain {
            return;
        }
        let mut draft = self.script.draft(None);
        let mut twin = String::from("enum {");
        for enumerator in &body.enumerators {
            twin += &format!("{}={},", draft.new_name(), enumerator.name);
        }
        twin += if body.packed {
            "} __attribute__((__packed__))"
        } else {
            "}"
        };
        self.ask_about_enum(id, body, draft, &twin);
    }

    fn enum_without_alias(&self, id: EnumId) -> Option<&'a EnumBody> {
        match &self.declarations.enumeration(id).definition {
            Definition::Complete(body) if self.enums[id.0 as usize].is_none() => Some(body),
            _ => None,
        }
    }

    fn ask_about_enum(&mut self, id: EnumId, body: &EnumBody, mut draft: Draft, ty: &str) {
        let name = draft.alias(ty);
        draft.ask(&format!("sizeof({name})"));
        draft.ask(&format!("CLAYOUT_ALIGNOF({name})"));
        let (scope, zero) = if self.dialect.is_cpp() {
            (format!("{name}::"), format!("({name})0"))
        } else {
            (String::new(), "0".to_owned())
        };
        for enumerator in &body.enumerators {
            let value = self.script.protect(&enumerator.name);
            draft.ask(&format!("{scope}{value}"));
            draft.ask(&format!("{scope}{value}<{zero}"));
        }
        let query = self.script.finish(draft);
        self.enums[id.0 as usize] = Some(Alias { name, query });
    }
}
