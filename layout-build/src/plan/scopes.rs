//! C++ scopes: naming what is in one, and making declarations that see into one.

use std::collections::HashMap;

use clayout_core::decl::{Declarations, RecordId, RecordKeyword};

use super::script::Draft;
use super::{Plan, body};

impl Plan<'_> {
    /// `name` as file scope has to write it.
    pub(super) fn qualified(&mut self, name: &str) -> String {
        let root = if self.identity.is_cpp() { " ::" } else { "" };
        format!("{root}{}", self.script.protect(name))
    }

    /// With its keyword, since a function of the same name hides a tag, as `stat` does.
    pub(super) fn elaborated(&mut self, keyword: RecordKeyword, tag: &str) -> String {
        let keyword = match keyword {
            RecordKeyword::Struct => "struct",
            RecordKeyword::Class => "class",
            RecordKeyword::Union => "union",
        };
        format!("{keyword} {}", self.qualified(tag))
    }

    pub(super) fn is_at_namespace_scope(&self, name: &str) -> bool {
        !self.classes.contains_key(parent(name))
    }

    /// Names the type that `spelling` means in `scope`.
    pub(super) fn alias_in_scope(
        &mut self,
        draft: &mut Draft,
        scope: &str,
        spelling: &str,
    ) -> String {
        let name = draft.new_name();
        let typedef = format!("typedef {} {name};", self.script.protect(spelling));
        let path = self.declare_in_scope(draft, scope, &typedef);
        draft.alias(&format!("{path}{name}"))
    }

    /// Returns the qualifier that leads to what was declared. A namespace is opened again, and a
    /// class is derived from.
    pub(super) fn declare_in_scope(
        &mut self,
        draft: &mut Draft,
        scope: &str,
        text: &str,
    ) -> String {
        let (mut path, mut closers) = (String::new(), String::new());
        if self.identity.is_cpp() && !scope.is_empty() {
            self.script.protect(scope);
            let ends = scope.match_indices("::").map(|(index, _)| index);
            for end in ends.chain([scope.len()]) {
                if let Some(name) = self.open_scope(draft, &scope[..end]) {
                    path += &format!("::{name}");
                    closers += "};";
                }
            }
            path += "::";
        }
        draft.declarations += text;
        draft.declarations += &closers;
        path
    }

    fn open_scope(&self, draft: &mut Draft, scope: &str) -> Option<String> {
        let Some(&class) = self.classes.get(scope) else {
            let name = scope.rsplit("::").next()?;
            draft.declarations += &format!("namespace {name}{{");
            return Some(name.to_owned());
        };
        let is_union = self.declarations.record(class).keyword == RecordKeyword::Union;
        if is_union || body(self.declarations, class)?.class.as_ref()?.is_final {
            return None;
        }
        let name = draft.new_name();
        draft.declarations += &format!("struct {name}: ::{scope}{{");
        Some(name)
    }
}

/// The `a::b` of `a::b::c`.
pub fn parent(name: &str) -> &str {
    name.rsplit_once("::").map_or("", |(parent, _)| parent)
}

pub fn classes_by_tag(declarations: &Declarations) -> HashMap<&str, RecordId> {
    let mut classes = HashMap::new();
    for (index, record) in declarations.records.iter().enumerate() {
        if let Some(tag) = &record.tag {
            classes.insert(tag.as_str(), RecordId(index as u32));
        }
    }
    classes
}
