//! Finds types by the names that users write.

use super::{Catalog, Name, NameSpace};
use crate::decl::RecordKeyword;

impl Catalog {
    /// The names that `struct a`, `enum e`, `foo_t`, `ns::Foo` or `::Foo` can mean.
    ///
    /// `struct` and `class` are interchangeable, and a name without a keyword matches typedefs and
    /// tags. If nothing matches in full, leading C++ scopes may be left out.
    pub fn lookup(&self, name: &str) -> Vec<&Name> {
        let (space, path) = split_keyword(name.trim());
        let full_path = path.strip_prefix("::");
        let (mut whole, mut trailing) = (Vec::new(), Vec::new());
        for candidate in &self.names {
            if space.is_some_and(|space| space != class_as_struct(candidate.space)) {
                continue;
            }
            match candidate.text.strip_suffix(full_path.unwrap_or(path)) {
                Some("") => whole.push(candidate),
                Some(scopes) if full_path.is_none() && scopes.ends_with("::") => {
                    trailing.push(candidate);
                }
                _ => {}
            }
        }
        if whole.is_empty() { trailing } else { whole }
    }
}

fn split_keyword(name: &str) -> (Option<NameSpace>, &str) {
    let Some((keyword, rest)) = name.split_once(' ') else {
        return (None, name);
    };
    let rest = rest.trim_start();
    match keyword {
        "struct" | "class" => (Some(NameSpace::Record(RecordKeyword::Struct)), rest),
        "union" => (Some(NameSpace::Record(RecordKeyword::Union)), rest),
        "enum" => {
            let scoped = rest.strip_prefix("class ").or(rest.strip_prefix("struct "));
            (Some(NameSpace::Enum), scoped.unwrap_or(rest).trim_start())
        }
        _ => (None, name),
    }
}

fn class_as_struct(space: NameSpace) -> NameSpace {
    match space {
        NameSpace::Record(RecordKeyword::Class) => NameSpace::Record(RecordKeyword::Struct),
        other => other,
    }
}
