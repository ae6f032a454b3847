//! The table of scopes, and of the names that each declares.

use super::Entity;
use crate::error::Error;
use crate::parse::limits::cost;
use crate::parse::types::ScopeId;
use crate::token::Symbol;

/// The horizon of a name that a user gives, which sees all of the input.
pub const AFTER_INPUT: usize = u32::MAX as usize;

#[derive(Clone, Copy)]
pub enum Space {
    Ordinary,
    Tag,
}

/// Whether a base class depends on a template's parameters. A name in the template is not looked
/// up in a base that does, except by MSVC.
#[derive(Clone, Copy, PartialEq)]
pub enum Dependence {
    None,
    Possible,
    Certain,
}

/// What a class may declare whose members were not seen.
#[derive(Clone, Copy, PartialEq)]
pub enum Supplies {
    /// What the standard library's classes do.
    StandardMembers,
    /// Also what any class or template in the input does.
    DeclaredMembers,
    Anything,
}

/// A base class, or a namespace that is inline or named by a using-directive.
#[derive(Clone)]
pub(super) struct Link {
    pub scope: ScopeId,
    pub doubt: Option<Error>,
    pub dependence: Dependence,
    pub since: u32,
}

#[derive(Clone)]
pub(super) struct Binding {
    /// The scope and the `Space`.
    pub key: u32,
    /// The token that starts the name's first declaration in that scope.
    pub since: u32,
    pub entity: Entity,
}

#[derive(Default)]
pub struct Scope {
    pub parent: ScopeId,
    /// Such as `ns::Outer::`. `None` inside an unnamed class.
    pub prefix: Option<String>,
    pub is_namespace: bool,
    /// It binds a template's parameters.
    pub holds_parameters: bool,
    /// The name of a class, which is also that of its constructors.
    pub class_name: Option<Symbol>,
    /// The names of a record's data members, those of anonymous members included.
    pub members: Vec<Symbol>,
    pub(super) links: Vec<Link>,
    /// Greater than that of each of a class's bases.
    pub(super) rank: u32,
    /// Why the members of a class were not seen, and what they may be.
    pub(super) unseen: Option<(Error, Supplies)>,
    pub(super) last_search: u32,
}

#[derive(Clone, Default)]
pub(super) struct Meanings {
    /// In order of `key`. Newer scopes come last, so they append.
    pub bindings: Vec<Binding>,
    /// Whether any class declares the name. If none does, no base need be searched.
    pub is_member: bool,
    /// Whether any class or class template declares it as a type or a constant.
    pub may_be_inherited: bool,
}

pub struct Scopes {
    pub(super) scopes: Vec<Scope>,
    /// By symbol.
    pub(super) names: Vec<Meanings>,
    pub(super) searches: u32,
    pub(super) has_unseen: bool,
    /// MSVC may look up a template's names only when it makes an instance.
    pub(super) may_bind_late: bool,
    /// The token that starts the declaration being read. In a template, later names are out of sight.
    pub(super) horizon: u32,
    current: ScopeId,
    bytes: usize,
}

impl Scopes {
    pub fn new(symbol_count: usize, may_bind_late: bool) -> Scopes {
        let mut scopes = Scopes {
            scopes: Vec::new(),
            names: vec![Meanings::default(); symbol_count],
            searches: 0,
            has_unseen: false,
            may_bind_late,
            horizon: 0,
            current: ScopeId::GLOBAL,
            bytes: 0,
        };
        scopes.add(ScopeId::BUILT_IN, None, true);
        scopes.add(ScopeId::BUILT_IN, Some(String::new()), true);
        scopes
    }

    /// Makes room for symbols that were interned after the input had ended.
    pub fn grow(&mut self, symbol_count: usize) {
        self.names.resize(symbol_count, Meanings::default());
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

    pub fn horizon(&self) -> usize {
        self.horizon as usize
    }

    /// Returns the horizon that it replaces.
    pub fn set_horizon(&mut self, token: usize) -> usize {
        std::mem::replace(&mut self.horizon, token as u32) as usize
    }

    pub fn add(&mut self, parent: ScopeId, prefix: Option<String>, is_namespace: bool) -> ScopeId {
        self.bytes += cost::SCOPE + prefix.as_ref().map_or(0, String::len);
        self.scopes.push(Scope {
            parent,
            prefix,
            is_namespace,
            ..Scope::default()
        });
        ScopeId(self.scopes.len() as u32 - 1)
    }

    pub fn add_for_parameters(&mut self, parent: ScopeId) -> ScopeId {
        let scope = self.add(parent, None, false);
        self.get_mut(scope).holds_parameters = true;
        scope
    }

    pub fn get(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.0 as usize]
    }

    pub fn get_mut(&mut self, id: ScopeId) -> &mut Scope {
        &mut self.scopes[id.0 as usize]
    }

    /// Lets the namespace `from` see the names of `scope`.
    pub fn link(&mut self, from: ScopeId, scope: ScopeId, doubt: Option<Error>) {
        let link = Link {
            scope,
            doubt,
            dependence: Dependence::None,
            since: self.horizon,
        };
        self.get_mut(from).links.push(link);
    }

    pub fn link_base(
        &mut self,
        class: ScopeId,
        scope: ScopeId,
        doubt: Option<Error>,
        dependence: Dependence,
    ) {
        let rank = self.get(scope).rank + 1;
        let class = self.get_mut(class);
        class.rank = class.rank.max(rank);
        class.links.push(Link {
            scope,
            doubt,
            dependence,
            since: 0,
        });
    }

    /// Notes that the members of a class were not seen, for this `cause`.
    pub fn mark_unseen(&mut self, class: ScopeId, cause: Error, supplies: Supplies) {
        self.has_unseen = true;
        self.get_mut(class).unseen = Some((cause, supplies));
    }

    pub fn is_template_name(&self, name: Symbol) -> bool {
        let mut bindings = self.names[name.0 as usize].bindings.iter();
        bindings.any(|binding| matches!(binding.entity, Entity::Template(_)))
    }

    pub fn note_member_of_template(&mut self, name: Symbol) {
        self.names[name.0 as usize].may_be_inherited = true;
    }

    pub fn bind(&mut self, scope: ScopeId, space: Space, name: Symbol, entity: Entity) {
        self.bytes += cost::BINDING;
        let (home, meanings) = (
            &self.scopes[scope.0 as usize],
            &mut self.names[name.0 as usize],
        );
        if !home.is_namespace && !home.holds_parameters {
            meanings.is_member = true;
            meanings.may_be_inherited |=
                !matches!(entity, Entity::Field(_)) && home.class_name != Some(name);
        }
        let since = if home.holds_parameters {
            0
        } else {
            self.horizon
        };
        let (bindings, key) = (&mut meanings.bindings, key(scope, space));
        match slot(bindings, key) {
            Ok(index) => {
                let since = since.min(bindings[index].since);
                bindings[index] = Binding { key, since, entity };
            }
            // Most names have one meaning, where `insert` would make room for four.
            Err(_) if bindings.is_empty() => *bindings = vec![Binding { key, since, entity }],
            Err(index) => bindings.insert(index, Binding { key, since, entity }),
        }
    }

    /// What `scope` itself declares, whatever the horizon.
    pub fn local(&self, scope: ScopeId, space: Space, name: Symbol) -> Option<&Entity> {
        match self.binding(scope, space, name) {
            Some(binding) => Some(&binding.entity),
            None => None,
        }
    }

    pub(super) fn binding(&self, scope: ScopeId, space: Space, name: Symbol) -> Option<&Binding> {
        let bindings = self.names[name.0 as usize].bindings.as_slice();
        match slot(bindings, key(scope, space)) {
            Ok(index) => Some(&bindings[index]),
            Err(_) => None,
        }
    }

    pub fn nearest_namespace(&self, mut scope: ScopeId) -> ScopeId {
        while !self.get(scope).is_namespace {
            scope = self.get(scope).parent;
        }
        scope
    }
}

fn key(scope: ScopeId, space: Space) -> u32 {
    scope.0 * 2 + space as u32
}

/// A binary search that stays cheap when unoptimised.
fn slot(bindings: &[Binding], key: u32) -> std::result::Result<usize, usize> {
    let (mut low, mut high) = (0, bindings.len());
    while low < high {
        let middle = (low + high) / 2;
        if bindings[middle].key == key {
            return Ok(middle);
        } else if bindings[middle].key < key {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    Err(low)
}

impl Binding {
    pub fn scope(&self) -> ScopeId {
        ScopeId(self.key / 2)
    }
}
