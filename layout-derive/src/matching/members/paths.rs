//! Finds members by name or by path: `a`, `a.b[1]`, `Base::a`.

use proc_macro2::Span;
use syn::Result;

use super::{MemberTree, NodeId};
use crate::errors::{error, listed};
use crate::names::{Index, did_you_mean};

/// The names that one record shows: its own, and those of anonymous members and bases.
#[derive(Default)]
pub struct Scope<'a> {
    entries: Vec<(&'a str, NodeId)>,
    index: Index,
}

impl<'a> MemberTree<'a> {
    fn scope(&mut self, record: NodeId) -> Result<&Scope<'a>> {
        if self[record].scope.is_none() {
            let mut scope = Scope::default();
            self.fill_scope(record, &mut scope)?;
            self[record].scope = Some(Box::new(scope));
        }
        Ok(self[record].scope.get_or_insert_default())
    }

    fn fill_scope(&mut self, record: NodeId, scope: &mut Scope<'a>) -> Result<()> {
        for child in self.open(record)? {
            if let Some(name) = self.member_name(child) {
                scope.index.insert(name, scope.entries.len());
                scope.entries.push((name, child));
            } else if self.is_anonymous(child) || self.is_base(child) {
                self.fill_scope(child, scope)?;
            }
        }
        Ok(())
    }

    /// The members of `record` whose name is `name` when case and underscores are ignored.
    pub fn loose_namesakes(&mut self, record: NodeId, name: &str) -> Result<Vec<NodeId>> {
        let scope = self.scope(record)?;
        let mut found = Vec::new();
        for &position in scope.index.get(name) {
            found.push(scope.entries[position].1);
        }
        Ok(found)
    }

    /// The members called `name` or `Base::name`. As in C++, a class's own hide those it inherits.
    pub fn namesakes(&mut self, record: NodeId, qualified: &str) -> Result<Vec<NodeId>> {
        let (classes, name) = qualified.rsplit_once("::").unwrap_or(("", qualified));
        let mut found = self.loose_namesakes(record, name)?;
        found.retain(|&node| {
            self.member_name(node) == Some(name)
                && (classes.is_empty() || self.is_within(node, classes))
        });
        if found.len() > 1 {
            let all = found.clone();
            found.retain(|&node| !all.iter().any(|&other| self.hides(other, node)));
        }
        Ok(found)
    }

    /// The class that declares a member.
    fn owner(&self, member: NodeId) -> Option<NodeId> {
        let mut owner = self[member].parent?;
        while self.is_anonymous(owner) {
            owner = self[owner].parent?;
        }
        Some(owner)
    }

    fn hides(&self, derived: NodeId, inherited: NodeId) -> bool {
        let mut class = self.owner(inherited);
        while let Some(base) = class.filter(|&class| self.is_base(class)) {
            class = self[base].parent;
            if class == self.owner(derived) {
                return true;
            }
        }
        false
    }

    /// The names of the classes through which a member is reached, outermost first.
    fn class_chain(&self, member: NodeId) -> Vec<&'a str> {
        let mut chain = Vec::new();
        let mut class = self.owner(member);
        while let Some(id) = class {
            chain.push(
                self.record(id)
                    .and_then(|record| record.name.as_deref())
                    .unwrap_or(""),
            );
            class = self[id].parent.filter(|_| self.is_base(id));
        }
        chain.reverse();
        chain
    }

    /// Whether each of `classes` is on the way to the member, in that order.
    fn is_within(&self, member: NodeId, classes: &str) -> bool {
        let chain = self.class_chain(member).join("::");
        let mut steps = chain.split("::");
        classes
            .split("::")
            .all(|class| steps.any(|step| step == class))
    }

    /// The path with the bases that make it unique.
    pub fn qualified_path(&self, member: NodeId) -> String {
        let mut steps = self.class_chain(member);
        let path = self.path(member);
        if steps.len() < 2 || path.contains('.') {
            return path;
        }
        steps.push(&path);
        steps[1..].join("::")
    }

    /// Everything that `path` can mean, with member macros followed if `expand`.
    pub fn resolve(&mut self, from: NodeId, path: &str, expand: bool) -> Result<Vec<NodeId>> {
        let mut found = vec![from];
        for step in path.replace(' ', "").split('.') {
            let [record] = found[..] else {
                break;
            };
            let (name, subscripts) = step.split_at(step.find('[').unwrap_or(step.len()));
            found = if name.is_empty() && !subscripts.is_empty() {
                vec![record]
            } else {
                self.namesakes(record, name)?
            };
            if found.is_empty() && expand {
                found = self.through_macro(record, name, &|macro_name| macro_name == name)?;
            }
            for subscript in subscripts.split_terminator(']') {
                if let [array] = found[..] {
                    let index = subscript.strip_prefix('[').and_then(|index| {
                        syn::parse_str::<syn::LitInt>(index)
                            .ok()?
                            .base10_parse()
                            .ok()
                    });
                    found = index
                        .and_then(|index| self.element(array, index))
                        .into_iter()
                        .collect();
                }
            }
        }
        Ok(found)
    }

    /// The members that macros called `name`, loosely, expand to.
    pub fn through_macro(
        &mut self,
        record: NodeId,
        name: &str,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<NodeId>> {
        let library = self.context.library;
        let mut found = Vec::new();
        for &index in library.macros.get(name) {
            let member_macro = &library.catalog.member_macros[index];
            if is_wanted(&member_macro.name) {
                found.append(&mut self.resolve(record, &member_macro.path, false)?);
            }
        }
        found.dedup();
        Ok(found)
    }

    /// The one member at `path`.
    pub fn require(&mut self, path: &str, span: Span) -> Result<NodeId> {
        let found = self.resolve(MemberTree::ROOT, path, true)?;
        match self.unique(&found, path, span)? {
            Some(node) => Ok(node),
            None => Err(self.no_such_member(path, span)?),
        }
    }

    pub fn unique(&self, found: &[NodeId], name: &str, span: Span) -> Result<Option<NodeId>> {
        if found.len() < 2 {
            return Ok(found.first().copied());
        }
        let paths: Vec<String> = found
            .iter()
            .map(|&node| self.qualified_path(node))
            .collect();
        let message = format!(
            "`{name}` is ambiguous in {}: it may be any of {}\ndeclared at {}; choose one, as with `#[c_layout(rename = \"{}\")]`",
            self.subject(MemberTree::ROOT),
            listed(&paths),
            self.position,
            paths[0]
        );
        Err(error(span, message))
    }

    pub fn no_such_member(&mut self, path: &str, span: Span) -> Result<syn::Error> {
        let (mut record, mut name) = (MemberTree::ROOT, path);
        if let Some((outer, last)) = path.rsplit_once('.')
            && let [inner] = self.resolve(MemberTree::ROOT, outer, true)?[..]
        {
            (record, name) = (inner, last);
        }
        let hint = did_you_mean(
            name,
            &mut self.scope(record)?.entries.iter().map(|entry| entry.0),
        );
        let (subject, triple) = (self.subject(MemberTree::ROOT), self.context.triple);
        Ok(error(
            span,
            format!(
                "{subject} has no member `{path}` on {triple}\ndeclared at {}{hint}",
                self.position
            ),
        ))
    }

    /// Every node that `is_wanted` among the root's members and, at any depth, those of its bases.
    pub fn inherited(
        &mut self,
        is_wanted: &dyn Fn(&MemberTree<'a>, NodeId) -> bool,
    ) -> Result<Vec<NodeId>> {
        let (mut found, mut classes) = (Vec::new(), vec![MemberTree::ROOT]);
        while let Some(class) = classes.pop() {
            for child in self.open(class)? {
                if is_wanted(self, child) {
                    found.push(child);
                }
                if self.is_base(child) && !self[child].is_claimed {
                    classes.push(child);
                }
            }
        }
        Ok(found)
    }
}
