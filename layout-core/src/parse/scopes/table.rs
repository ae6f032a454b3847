//! The table of scopes, and C++'s rules for finding a name in it.

use super::Entity;
use crate::error::Error;
use crate::parse::limits::cost;
use crate::parse::types::ScopeId;
use crate::token::Symbol;

#[derive(Clone, Copy)]
pub enum Space {
    Ordinary,
    Tag,
}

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

/// A base class, or a namespace that is inline or named by a using-directive.
struct Link {
    scope: ScopeId,
    doubt: Option<Error>,
}

pub struct Scope {
    pub parent: ScopeId,
    /// Such as `ns::Outer::`. `None` inside an unnamed class.
    pub prefix: Option<String>,
    pub is_namespace: bool,
    /// The name of a class, which is also that of its constructors.
    pub class_name: Option<Symbol>,
    links: Vec<Link>,
    /// The names of a record's data members, those of anonymous members included.
    pub members: Vec<Symbol>,
    last_search: u32,
}

pub struct Scopes {
    scopes: Vec<Scope>,
    /// For each symbol, its meanings in order of `key`. Newer scopes come last, so they append.
    bindings: Vec<Vec<(u32, Entity)>>,
    /// For each symbol, whether any class declares it. If none does, no base need be searched.
    is_member: Vec<bool>,
    searches: u32,
    current: ScopeId,
    bytes: usize,
}

/// A name's meaning, and the scope that declares it.
type Hit = (Entity, ScopeId);

impl Scopes {
    pub fn new(symbol_count: usize) -> Scopes {
        let mut scopes = Scopes {
            scopes: Vec::new(),
            bindings: vec![Vec::new(); symbol_count],
            is_member: vec![false; symbol_count],
            searches: 0,
            current: ScopeId::GLOBAL,
            bytes: 0,
        };
        scopes.add(ScopeId::BUILT_IN, None, true);
        scopes.add(ScopeId::BUILT_IN, Some(String::new()), true);
        scopes
    }

    /// Makes room for symbols that were interned after the table was made.
    pub fn grow(&mut self, symbol_count: usize) {
        self.bindings.resize(symbol_count, Vec::new());
        self.is_member.resize(symbol_count, false);
    }

    /// The scope that the parser is in.
    pub fn current(&self) -> ScopeId {
        self.current
    }

    /// Returns the scope that was current.
    pub fn switch_to(&mut self, scope: ScopeId) -> ScopeId {
        std::mem::replace(&mut self.current, scope)
    }

    /// The memory in use, by `cost`.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn add(&mut self, parent: ScopeId, prefix: Option<String>, is_namespace: bool) -> ScopeId {
        self.bytes += cost::SCOPE + prefix.as_ref().map_or(0, String::len);
        self.scopes.push(Scope {
            parent,
            prefix,
            is_namespace,
            class_name: None,
            links: Vec::new(),
            members: Vec::new(),
            last_search: 0,
        });
        ScopeId(self.scopes.len() as u32 - 1)
    }

    pub fn get(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.0 as usize]
    }

    pub fn get_mut(&mut self, id: ScopeId) -> &mut Scope {
        &mut self.scopes[id.0 as usize]
    }

    pub fn link(&mut self, from: ScopeId, scope: ScopeId, doubt: Option<Error>) {
        self.get_mut(from).links.push(Link { scope, doubt });
    }

    pub fn bind(&mut self, scope: ScopeId, space: Space, name: Symbol, entity: Entity) {
        self.bytes += cost::BINDING;
        self.is_member[name.0 as usize] |= !self.get(scope).is_namespace;
        let bindings = &mut self.bindings[name.0 as usize];
        match slot(bindings, key(scope, space)) {
            Ok(index) => bindings[index].1 = entity,
            // Most names have one meaning, where `insert` would make room for four.
            Err(_) if bindings.is_empty() => *bindings = vec![(key(scope, space), entity)],
            Err(index) => bindings.insert(index, (key(scope, space), entity)),
        }
    }

    /// What `scope` itself declares.
    pub fn local(&self, scope: ScopeId, space: Space, name: Symbol) -> Option<&Entity> {
        let bindings = self.bindings[name.0 as usize].as_slice();
        match slot(bindings, key(scope, space)) {
            Ok(index) => Some(&bindings[index].1),
            Err(_) => None,
        }
    }

    /// Finds `scope::name`.
    pub fn qualified(&mut self, scope: ScopeId, name: Symbol, want: Want) -> Option<Entity> {
        Some(self.search(scope, name, want)?.0)
    }

    /// Finds a name that is used inside `scope`.
    pub fn unqualified(&mut self, mut scope: ScopeId, name: Symbol, want: Want) -> Option<Entity> {
        // A using-directive's names join the nearest namespace that encloses both it and them.
        let mut imported: Option<Hit> = None;
        loop {
            if let Some(hit) = self.search(scope, name, want) {
                if hit.1.0 == scope.0 || !self.get(scope).is_namespace {
                    return Some(hit.0);
                }
                if imported.is_none() || self.encloses(scope, hit.1) {
                    imported = Some(hit);
                }
            }
            if let Some((entity, home)) = &imported
                && self.encloses(scope, *home)
            {
                return Some(entity.clone());
            }
            if scope.0 == ScopeId::BUILT_IN.0 {
                return None;
            }
            scope = self.get(scope).parent;
        }
    }

    pub fn nearest_namespace(&self, mut scope: ScopeId) -> ScopeId {
        while !self.get(scope).is_namespace {
            scope = self.get(scope).parent;
        }
        scope
    }

    fn encloses(&self, outer: ScopeId, mut inner: ScopeId) -> bool {
        while inner.0 > outer.0 {
            inner = self.get(inner).parent;
        }
        inner == outer
    }

    fn wanted(&self, scope: ScopeId, name: Symbol, want: Want) -> Option<Entity> {
        let found = match (want, self.local(scope, Space::Ordinary, name)) {
            (Want::Ordinary, found) => found,
            (Want::Tag, _)
            | (_, None)
            | (Want::TypeOrNamespace, Some(Entity::Value(_) | Entity::Field(_))) => {
                self.local(scope, Space::Tag, name)
            }
            (_, unread @ Some(Entity::Unread(_))) => self.local(scope, Space::Tag, name).or(unread),
            (_, found) => found,
        };
        found.cloned()
    }

    /// Looks in `scope`, and then in all that it links to.
    fn search(&mut self, scope: ScopeId, name: Symbol, want: Want) -> Option<Hit> {
        if let Some(entity) = self.wanted(scope, name, want) {
            return Some((entity, scope));
        }
        let start = self.get(scope);
        if start.links.is_empty() || !start.is_namespace && !self.is_member[name.0 as usize] {
            return None;
        }
        let mut best: Option<Hit> = None;
        for hit in self.linked_hits(scope, name, want) {
            // Where valid code finds two meanings, that of the more derived class dominates.
            if best.as_ref().is_none_or(|best| best.1.0 < hit.1.0) {
                best = Some(hit);
            }
        }
        best
    }

    fn linked_hits(&mut self, start: ScopeId, name: Symbol, want: Want) -> Vec<Hit> {
        self.searches += 1;
        let mut hits = Vec::new();
        let mut pending = vec![Link {
            scope: start,
            doubt: None,
        }];
        while let Some(Link { scope, doubt }) = pending.pop() {
            let visited = &mut self.scopes[scope.0 as usize].last_search;
            if std::mem::replace(visited, self.searches) == self.searches {
                continue;
            }
            if let Some(entity) = self.wanted(scope, name, want) {
                hits.push((doubt.map_or(entity, Entity::Refused), scope));
                continue;
            }
            for link in &self.get(scope).links {
                pending.push(Link {
                    scope: link.scope,
                    doubt: doubt.clone().or(link.doubt.clone()),
                });
            }
        }
        hits
    }
}

fn key(scope: ScopeId, space: Space) -> u32 {
    scope.0 * 2 + space as u32
}

/// A binary search that stays cheap when unoptimised.
fn slot(bindings: &[(u32, Entity)], key: u32) -> std::result::Result<usize, usize> {
    let (mut low, mut high) = (0, bindings.len());
    while low < high {
        let middle = (low + high) / 2;
        if bindings[middle].0 == key {
            return Ok(middle);
        } else if bindings[middle].0 < key {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    Err(low)
}
