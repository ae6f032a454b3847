//! C++ scopes: naming what is in one, and making declarations that see into one.

use std::collections::{BTreeSet, HashMap, HashSet};

use clayout_core::catalog::names_an_instance;
use clayout_core::decl::{Declarations, FieldDecl, RecordKeyword, TemplateArgument, Type};
use clayout_core::source::Language;

use super::{Survey, bare, definitions, is_complete};
use crate::queries::{Draft, words};

/// The names that scopes are made of, and those of the types in them.
pub struct CppScopes<'a> {
    /// By tag, whether the class can be derived from. Any other scope is a namespace.
    classes: HashMap<&'a str, bool>,
    types: HashSet<&'a str>,
    /// By tag, what the parameters in an instance's definition stand for.
    arguments: HashMap<&'a str, &'a [TemplateArgument]>,
}

impl<'a> CppScopes<'a> {
    pub fn new(declarations: &'a Declarations) -> Self {
        let (mut classes, mut types) = (HashMap::new(), HashSet::new());
        let mut arguments = HashMap::new();
        if declarations.language == Language::C {
            return CppScopes {
                classes,
                types,
                arguments,
            };
        }
        // Clang takes no base with a flexible array, however deep inside.
        let mut is_flexible = vec![false; declarations.records.len()];
        for (id, body) in definitions(declarations) {
            let holds_flexible = |field: &FieldDecl| match bare(declarations, field.ty) {
                Type::Record(inner) => is_flexible[inner.0 as usize],
                _ => !is_complete(declarations, field.ty),
            };
            is_flexible[id.0 as usize] = body.fields.iter().any(holds_flexible);
            let record = declarations.record(id);
            let is_sealed = is_flexible[id.0 as usize]
                || record.keyword == RecordKeyword::Union
                || body.class.as_ref().is_some_and(|class| class.is_final);
            classes.extend(record.tag.as_deref().map(|tag| (tag, !is_sealed)));
        }
        for record in &declarations.records {
            if let Some(tag) = &record.tag {
                classes.entry(tag).or_insert(false);
                types.insert(tag.as_str());
                arguments.extend(
                    record
                        .template_arguments
                        .as_deref()
                        .map(|all| (tag.as_str(), all)),
                );
            }
        }
        types.extend(declarations.enums.iter().filter_map(|it| it.tag.as_deref()));
        types.extend(declarations.typedefs.iter().map(|it| it.name.as_str()));
        CppScopes {
            classes,
            types,
            arguments,
        }
    }
}

impl Survey<'_> {
    /// `name` as file scope has to write it.
    pub(super) fn qualified(&mut self, name: &str) -> String {
        match self.dialect.is_cpp() {
            true => [" ::", self.script.protect(name)].concat(),
            false => self.script.protect_name(name).to_owned(),
        }
    }

    pub(super) fn is_at_namespace_scope(&self, name: &str) -> bool {
        !self.scopes.classes.contains_key(parent(name))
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

    /// Returns the qualifier that leads to what was declared.
    pub(super) fn declare_in_scope(
        &mut self,
        draft: &mut Draft,
        scope: &str,
        text: &str,
    ) -> String {
        let (mut path, mut closers) = (String::new(), String::new());
        if self.dialect.is_cpp() && !scope.is_empty() {
            self.script.protect(scope);
            for end in separators(scope).chain([scope.len()]) {
                path += &format!("::{}", self.open_scope(draft, &scope[..end], text));
                self.declare_parameters(draft, &scope[..end]);
                closers += "};";
            }
            path += "::";
        }
        draft.declarations += text;
        draft.declarations += &closers;
        path
    }

    /// Lets a copy of text from a template use the names of its parameters.
    fn declare_parameters(&mut self, draft: &mut Draft, scope: &str) {
        for argument in self
            .scopes
            .arguments
            .get(scope)
            .copied()
            .unwrap_or_default()
        {
            let name = self.script.protect_name(&argument.parameter);
            let ty = format!("CLAYOUT_TYPE({})", self.script.protect(&argument.ty));
            draft.declarations += &match argument.value {
                None => format!("typedef {ty} {name};"),
                Some(value) => format!("static const {ty} {name}=({ty})({value});"),
            };
        }
    }

    /// A namespace is opened again, and a class is derived from. Where that cannot be, the types
    /// that `text` may mean are brought in one by one.
    fn open_scope(&self, draft: &mut Draft, scope: &str, text: &str) -> String {
        let Some(&can_derive) = self.scopes.classes.get(scope) else {
            let name = scope.rsplit_once("::").map_or(scope, |(_, name)| name);
            draft.declarations += &format!("namespace {name}{{");
            return name.to_owned();
        };
        let name = draft.new_name();
        if can_derive {
            draft.declarations += &format!("struct {name}: ::{scope}{{");
            return name;
        }
        draft.declarations += &format!("struct {name}{{");
        for word in words(text).collect::<BTreeSet<_>>() {
            if self.scopes.types.contains(&*format!("{scope}::{word}")) {
                draft.declarations += &format!("typedef ::{scope}::{word} {word};");
            }
        }
        name
    }
}

/// The `a::b` of `a::b::c`.
pub fn parent(name: &str) -> &str {
    &name[..separators(name).last().unwrap_or(0)]
}

/// Where each `::` is, but for those inside a template's arguments.
fn separators(name: &str) -> impl Iterator<Item = usize> {
    // Most names have none, which a search shows far sooner than the walk below.
    let (mut depth, name) = (0, if name.contains(':') { name } else { "" });
    name.bytes().enumerate().filter_map(move |(index, byte)| {
        depth += i32::from(byte == b'<') - i32::from(byte == b'>');
        (depth == 0 && name.as_bytes()[index..].starts_with(b"::")).then_some(index)
    })
}

/// Whether a name with its scopes belongs to the C++ library.
pub fn is_reserved(name: &str) -> bool {
    let outermost = &name[..separators(name).next().unwrap_or(0)];
    outermost == "std" || outermost.starts_with("__")
}

/// Whether `tag` is an instance of one of the library's templates whose members are its own affair.
/// There are hundreds, so only their sizes are asked for.
pub fn is_library_internal(tag: &str) -> bool {
    const OPEN: [&str; 5] = [
        "array<",
        "pair<",
        "atomic<",
        "__atomic_base<",
        "__cxx_atomic",
    ];
    let is_open = |name: &str| OPEN.iter().any(|start| name.starts_with(start));
    names_an_instance(tag) && is_reserved(tag) && !tag.strip_prefix("std::").is_some_and(is_open)
}
