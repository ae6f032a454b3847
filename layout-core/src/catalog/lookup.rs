//! Finds types, functions, variables, enumerators and macros by the names that users write.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::{
    CTypeId, Catalog, Enumerator, Function, Kind, Macro, Macros, Meaning, Name, NameSpace, Variable,
};
use crate::decl::{EnumId, RecordKeyword};
use crate::error::{Error, Result};

/// Everything but records and typedefs, by its name without C++ scopes.
#[derive(Default)]
pub struct Index(OnceLock<HashMap<String, Vec<Entry>>>);

/// An index into one of the catalog's lists.
#[derive(Clone, Copy)]
enum Entry {
    Function(usize),
    Variable(usize),
    Enumerator(EnumId, usize),
    RefusedEnumerator(EnumId, usize),
    Macro(usize),
    Skipped(usize),
    EnumTag(CTypeId, usize),
}

impl Catalog {
    /// The names that `struct a`, `enum e`, `foo_t`, `ns::Foo` or `::Foo` can mean.
    ///
    /// `struct` and `class` are interchangeable, and a name without a keyword matches typedefs and
    /// tags. If nothing matches in full, leading C++ scopes may be left out.
    pub fn lookup(&self, name: &str) -> Vec<&Name> {
        let (space, path) = split_keyword(name.trim());
        let (is_instance, path) = (names_an_instance(path), without_spaces(path));
        let mut found = Matches::new(&path);
        for candidate in &self.names {
            if names_an_instance(&candidate.text) != is_instance {
                continue;
            }
            // The second name of an instance is listed as a typedef, and may take a keyword all the same.
            if is_instance {
                found.offer(&without_spaces(&candidate.text), candidate);
            } else if space.is_none_or(|space| space == class_as_struct(candidate.space)) {
                found.offer(&candidate.text, candidate);
            }
        }
        found.best()
    }

    /// Whether the type is an instance of a template, or a class inside one.
    pub fn is_instance(&self, ty: CTypeId) -> bool {
        matches!(self.ty(ty).kind, Kind::Record(id) if self.record(id).name.as_deref().is_some_and(names_an_instance))
    }

    /// More than one only in C++. Scopes may be left out, as in `lookup`. Macros are not applied.
    pub fn functions_named(&self, name: &str) -> Vec<&Function> {
        let mut found = Matches::new(name);
        for entry in self.entries(name) {
            if let Entry::Function(index) = *entry {
                found.offer(&self.functions[index].name, &self.functions[index]);
            }
        }
        found.best()
    }

    /// As `functions_named`.
    pub fn variables_named(&self, name: &str) -> Vec<&Variable> {
        let mut found = Matches::new(name);
        for entry in self.entries(name) {
            if let Entry::Variable(index) = *entry {
                found.offer(&self.variables[index].name, &self.variables[index]);
            }
        }
        found.best()
    }

    /// Those of every enum, named or not. `name` has no scopes, so in C++ there may be several.
    pub fn enumerators_named(&self, name: &str) -> Vec<(EnumId, Result<&Enumerator>)> {
        let mut found = Vec::new();
        for entry in self.entries(name) {
            match *entry {
                Entry::Enumerator(id, index) => {
                    found.push((id, Ok(&self.enumeration(id).enumerators[index])));
                }
                Entry::RefusedEnumerator(id, index) => {
                    let (_, why) = &self.enumeration(id).refused_enumerators[index];
                    found.push((id, Err(why.clone())));
                }
                _ => {}
            }
        }
        found
    }

    /// The enum with exactly this tag, scopes included.
    pub fn enum_tagged(&self, tag: &str) -> Option<CTypeId> {
        self.entries(tag).iter().find_map(|entry| match *entry {
            Entry::EnumTag(ty, index) if self.names[index].text == tag => Some(ty),
            _ => None,
        })
    }

    /// `None` if no such macro is defined at the end of the input.
    pub fn macro_named(&self, name: &str) -> Option<Macro> {
        match &self.macros {
            Macros::OnDemand(macros) => macros.evaluate(self, name),
            Macros::Evaluated(macros) => self.entries(name).iter().find_map(|entry| match *entry {
                Entry::Macro(index) if macros[index].name == name => Some(macros[index].clone()),
                _ => None,
            }),
        }
    }

    /// Evaluates none of them.
    pub fn macro_names(&self) -> Vec<&str> {
        match &self.macros {
            Macros::OnDemand(macros) => macros.names().iter().map(String::as_str).collect(),
            Macros::Evaluated(macros) => macros.iter().map(|each| each.name.as_str()).collect(),
        }
    }

    /// Why a declaration that mentions `name` could not be read. It may have declared the name.
    pub fn skipped_naming(&self, name: &str) -> Option<&Error> {
        self.entries(name).iter().find_map(|entry| match *entry {
            Entry::Skipped(index) => self.skipped.get(index),
            _ => None,
        })
    }

    fn entries(&self, name: &str) -> &[Entry] {
        let index = self.index.0.get_or_init(|| self.build_index());
        index.get(without_scopes(name)).map_or(&[], Vec::as_slice)
    }

    fn build_index(&self) -> HashMap<String, Vec<Entry>> {
        let mut entries: HashMap<String, Vec<Entry>> = HashMap::new();
        let mut add = |name: &str, entry| {
            let name = without_scopes(name).to_owned();
            entries.entry(name).or_default().push(entry);
        };
        for (index, name) in self.names.iter().enumerate() {
            if let (NameSpace::Enum, &Meaning::Type(ty)) = (name.space, &name.meaning) {
                add(&name.text, Entry::EnumTag(ty, index));
            }
        }
        for (index, function) in self.functions.iter().enumerate() {
            add(&function.name, Entry::Function(index));
        }
        for (index, variable) in self.variables.iter().enumerate() {
            add(&variable.name, Entry::Variable(index));
        }
        for (id, enumeration) in self.enums.iter().enumerate() {
            let id = EnumId(id as u32);
            for (index, enumerator) in enumeration.enumerators.iter().enumerate() {
                add(&enumerator.name, Entry::Enumerator(id, index));
            }
            for (index, (name, _)) in enumeration.refused_enumerators.iter().enumerate() {
                add(name, Entry::RefusedEnumerator(id, index));
            }
        }
        for (index, each) in self.macros.evaluated().iter().enumerate() {
            add(&each.name, Entry::Macro(index));
        }
        for (name, index) in &self.skipped_names {
            add(name, Entry::Skipped(*index as usize));
        }
        entries
    }
}

/// Collects what a path can mean. A match in full hides those that need leading scopes added.
struct Matches<'a, T> {
    path: &'a str,
    is_absolute: bool,
    whole: Vec<T>,
    trailing: Vec<T>,
}

impl<'a, T> Matches<'a, T> {
    fn new(path: &'a str) -> Self {
        let absolute = path.strip_prefix("::");
        Matches {
            path: absolute.unwrap_or(path),
            is_absolute: absolute.is_some(),
            whole: Vec::new(),
            trailing: Vec::new(),
        }
    }

    fn offer(&mut self, full_name: &str, candidate: T) {
        match full_name.strip_suffix(self.path) {
            Some("") => self.whole.push(candidate),
            Some(scopes)
                if !self.is_absolute && scopes.ends_with("::") && !names_an_instance(scopes) =>
            {
                self.trailing.push(candidate);
            }
            _ => {}
        }
    }

    fn best(self) -> Vec<T> {
        if self.whole.is_empty() {
            self.trailing
        } else {
            self.whole
        }
    }
}

fn without_scopes(name: &str) -> &str {
    name.rsplit_once(':').map_or(name, |(_, last)| last)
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

/// Whether `name` is that of a template's instance or of a member of one. Such a name is matched in
/// full, and never loosely.
pub fn names_an_instance(name: &str) -> bool {
    name.contains('<')
}

/// `name` without the spaces that C++ does not need.
fn without_spaces(name: &str) -> String {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut compact = String::new();
    for part in name.split_whitespace() {
        if compact.ends_with(is_in_word) && part.starts_with(is_in_word) {
            compact.push(' ');
        }
        compact += part;
    }
    compact
}
