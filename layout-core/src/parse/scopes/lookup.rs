//! C++'s rules for finding a name.

use super::Entity;
use super::table::{AFTER_INPUT, Binding, Dependence, Link, Scopes, Space, Supplies};
use crate::error::Error;
use crate::parse::tokens::USE_PROBE;
use crate::parse::types::ScopeId;
use crate::token::{Symbol, Tokens};

/// The types and constants that classes of the standard library declare.
const STANDARD_MEMBERS: &str = "type value npos iterator const_iterator reverse_iterator \
    const_reverse_iterator local_iterator iterator_category pointer const_pointer reference \
    const_reference key_compare value_compare key_equal hasher rep period duration clock id";

/// What a lookup may find.
#[derive(Clone, Copy)]
pub enum Want {
    Ordinary,
    Tag,
    /// An ordinary name, or else a tag.
    Any,
    /// As `Any`, passing over variables and members.
    TypeOrNamespace,
}

/// One lookup.
#[derive(Clone, Copy)]
struct Query<'a> {
    name: Symbol,
    want: Want,
    input: &'a Tokens,
}

/// A name's meaning, and the scope that declares it.
type Hit = (Entity, ScopeId);

impl Scopes {
    /// Finds `scope::name`.
    pub fn qualified(
        &mut self,
        scope: ScopeId,
        name: Symbol,
        want: Want,
        input: &Tokens,
    ) -> Option<Entity> {
        let query = Query { name, want, input };
        if let Some(entity) = self.declared(scope, query, self.get(scope).is_namespace) {
            return Some(entity);
        }
        let linked = self.linked(scope, query, |_| true).map(|hit| hit.0);
        linked.or_else(|| Some(Entity::Unread(self.get(scope).unseen.as_ref()?.0.clone())))
    }

    /// Finds a name that is used in the current scope.
    pub fn unqualified(&mut self, name: Symbol, want: Want, input: &Tokens) -> Option<Entity> {
        match self.search_outwards(self.current(), Query { name, want, input }) {
            Some(hit) => Some(hit.0),
            None if self.horizon() == AFTER_INPUT => self.in_any_namespace(name),
            None => None,
        }
    }

    /// The scope in which `unqualified` finds a name.
    pub fn home_of(&mut self, name: Symbol, input: &Tokens) -> Option<ScopeId> {
        let want = Want::Any;
        Some(
            self.search_outwards(self.current(), Query { name, want, input })?
                .1,
        )
    }

    fn search_outwards(&mut self, mut scope: ScopeId, query: Query) -> Option<Hit> {
        // A using-directive's names join the nearest namespace that encloses both it and them.
        let mut imported: Option<Hit> = None;
        loop {
            if let Some(entity) = self.declared(scope, query, true) {
                return Some((entity, scope));
            }
            if !self.get(scope).links.is_empty() {
                let linked = self.linked(scope, query, |link| link == Dependence::None);
                if !self.get(scope).is_namespace {
                    if let Some(hit) = linked {
                        return Some(hit);
                    }
                    if let Some(hit) = self.linked(scope, query, |link| link != Dependence::None) {
                        return self.inherited_or_outer(scope, query, hit);
                    }
                } else if let Some(hit) = linked
                    && (imported.is_none() || self.encloses(scope, hit.1))
                {
                    imported = Some(hit);
                }
            }
            if let Some((_, home)) = imported
                && self.encloses(scope, home)
            {
                return imported;
            }
            if scope.0 == ScopeId::BUILT_IN.0 {
                return None;
            }
            scope = self.get(scope).parent;
        }
    }

    /// Decides between what a base of the template `class` supplies, and what lies outside it.
    fn inherited_or_outer(&mut self, class: ScopeId, query: Query, inherited: Hit) -> Option<Hit> {
        let outer = self.search_outwards(self.get(class).parent, query);
        if !self.may_bind_late
            && self
                .linked(class, query, |link| link == Dependence::Possible)
                .is_none()
        {
            return outer;
        }
        match (&inherited.0, &outer) {
            (_, None) | (Entity::Refused(_), _) => Some(inherited),
            (_, Some((Entity::Template(_), _)))
                if self.get(inherited.1).class_name == Some(query.name) =>
            {
                outer
            }
            (
                Entity::Type(a) | Entity::Typedef(a, _),
                Some((Entity::Type(b) | Entity::Typedef(b, _), _)),
            ) if a.id == b.id => outer,
            _ => Some((
                self.refused(
                    query,
                    "is declared both in a template's base and outside the template",
                ),
                class,
            )),
        }
    }

    /// A user may leave out a name's namespaces while it is unique.
    fn in_any_namespace(&self, name: Symbol) -> Option<Entity> {
        let bindings = self.names[name.0 as usize].bindings.iter();
        let mut found = bindings.filter(|binding| self.get(binding.scope()).is_namespace);
        let first = found.next()?;
        found
            .all(|other| other.scope() == first.scope())
            .then(|| first.entity.clone())
    }

    fn encloses(&self, outer: ScopeId, mut inner: ScopeId) -> bool {
        while inner.0 > outer.0 {
            inner = self.get(inner).parent;
        }
        inner == outer
    }

    /// What `scope` itself declares, before the horizon if `is_bounded`.
    fn declared(&self, scope: ScopeId, query: Query, is_bounded: bool) -> Option<Entity> {
        let mut found = None;
        if !matches!(query.want, Want::Tag) {
            found = self.binding(scope, Space::Ordinary, query.name);
        }
        let is_hidden = |binding: &Binding| is_bounded && binding.since > self.horizon;
        let yields_to_tag = match (query.want, found) {
            (Want::Ordinary, _) => false,
            (_, None) => true,
            (want, Some(binding)) => match binding.entity {
                Entity::Value(_) | Entity::Field(_) | Entity::Unevaluated(..)
                    if matches!(want, Want::TypeOrNamespace) =>
                {
                    found = None;
                    true
                }
                Entity::Unread(_) => true,
                _ => is_hidden(binding) && !self.may_bind_late,
            },
        };
        if yields_to_tag && let Some(tag) = self.binding(scope, Space::Tag, query.name) {
            found = Some(tag);
        }
        match found {
            Some(binding) if !is_hidden(binding) => Some(binding.entity.clone()),
            Some(_) if self.may_bind_late => {
                Some(self.refused(query, "is declared after the template that uses it"))
            }
            _ => None,
        }
    }

    fn refused(&self, query: Query, predicate: &str) -> Entity {
        let (input, name) = (query.input, query.input.symbols.text(query.name));
        let error = Error::new(format!(
            "`{name}` {predicate}, and compilers differ on what it means there"
        ));
        let position = input.position(&input.tokens[self.horizon().min(input.tokens.len() - 1)]);
        Entity::Refused(error.at(&position).with_help(USE_PROBE))
    }

    /// Looks in all that `start` links to, by those of its own links that it `follows`.
    fn linked(
        &mut self,
        start: ScopeId,
        query: Query,
        follows: fn(Dependence) -> bool,
    ) -> Option<Hit> {
        let is_namespace = self.get(start).is_namespace;
        if !(is_namespace || self.has_unseen || self.names[query.name.0 as usize].is_member) {
            return None;
        }
        self.searches += 1;
        self.scopes[start.0 as usize].last_search = self.searches;
        let mut pending = self.get(start).links.clone();
        pending.retain(|link| follows(link.dependence));
        let (mut best, mut unseen): (Option<Hit>, _) = (None, None);
        while let Some(Link {
            scope,
            doubt,
            since,
            ..
        }) = pending.pop()
        {
            let visited = &mut self.scopes[scope.0 as usize].last_search;
            if since > self.horizon || std::mem::replace(visited, self.searches) == self.searches {
                continue;
            }
            let Some(entity) = self.declared(scope, query, is_namespace) else {
                unseen = unseen.or_else(|| self.unseen_member(scope, query));
                for link in &self.get(scope).links {
                    pending.push(Link {
                        doubt: doubt.clone().or(link.doubt.clone()),
                        ..*link
                    });
                }
                continue;
            };
            // Where valid code finds two meanings, that of the more derived class dominates.
            let order = |scope: ScopeId| (self.get(scope).rank, scope.0);
            if best
                .as_ref()
                .is_none_or(|best| order(best.1) < order(scope))
            {
                best = Some((doubt.map_or(entity, Entity::Refused), scope));
            }
        }
        best.or(unseen)
    }

    /// A refusal, if a base whose members were not seen may declare the name.
    fn unseen_member(&self, base: ScopeId, query: Query) -> Option<Hit> {
        let (cause, supplies) = self.get(base).unseen.as_ref()?;
        let name = query.input.symbols.text(query.name);
        let meanings = &self.names[query.name.0 as usize];
        // No class declares `true` or `uint32_t` again.
        let is_basic = name.ends_with("_t") && name.contains("int")
            || name == "size_t"
            || self
                .binding(ScopeId::BUILT_IN, Space::Ordinary, query.name)
                .is_some();
        let may_declare = name.ends_with("_type")
            || STANDARD_MEMBERS.split(' ').any(|member| member == name)
            || *supplies != Supplies::StandardMembers && meanings.may_be_inherited
            || *supplies == Supplies::Anything && !is_basic;
        // Nothing is gained by refusing a name that means nothing else.
        if !may_declare
            || meanings.bindings.is_empty()
            || query.input.undefined_names.iter().any(|it| it == name)
        {
            return None;
        }
        let help = format!("if it does not, say so with `undef = \"{name}\"`; or {USE_PROBE}");
        let error = cause.within(&format!("a base class may declare `{name}`"));
        Some((Entity::Refused(error.with_help(&help)), base))
    }
}
