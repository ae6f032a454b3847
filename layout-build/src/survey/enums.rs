//! Asks about an enum: its size and alignment, then each enumerator's bits and sign.

use clayout_core::decl::{Definition, EnumBody, EnumId, Ty};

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

    /// For an enum that no declaration has the type of, such as `enum { A, B };`.
    ///
    /// In C++ its enumerators have its type. In C they do not, but a twin with the same values and
    /// attributes is laid out alike.
    pub(super) fn name_enum_by_enumerators(&mut self, id: EnumId) {
        let Some(body) = self.enum_without_alias(id) else {
            return;
        };
        if self.dialect.is_cpp() {
            if let (Some(prefix), Some(first)) = (&body.prefix, body.enumerators.first()) {
                let first = self.qualified(&format!("{prefix}{}", first.name));
                self.name_enum(id, None, &format!("CLAYOUT_DECLARED({first})"));
            }
            return;
        }
        if body.align.is_some() || body.refusal.is_some() {
            return;
        }
        let fixed_type = match body.fixed_type.map(|ty| self.spell_type(Ty::of(ty))) {
            None => String::new(),
            Some(Some(spelling)) => format!(":{}", spelling.text),
            Some(None) => return,
        };
        let mut draft = self.script.draft(None);
        let mut twin = format!("enum{fixed_type}{{");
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
            let value = self.script.protect_name(&enumerator.name);
            draft.ask(&format!("{scope}{value}"));
            draft.ask(&format!("{scope}{value}<{zero}"));
        }
        let query = self.script.finish(draft);
        self.enums[id.0 as usize] = Some(Alias { name, query });
    }
}
