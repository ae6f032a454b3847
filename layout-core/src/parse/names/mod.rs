//! Reads names, qualified or not, and finds what they mean.

mod angle_brackets;
mod built_in;
mod declare;

use crate::decl::{Ty, Type};
use crate::error::{Error, Result};
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Want};
use crate::parse::tokens::{USE_PROBE, Word};
use crate::parse::types::{Detail, ScopeId, Structure};

/// A name such as `a`, `::a::b` or `a<int>::b`, found by looking ahead.
#[derive(Clone, Copy)]
pub struct Name {
    pub start: usize,
    /// The token of its last identifier.
    pub last: usize,
    pub end: usize,
    pub qualifier: Qualifier,
    /// Whether they follow its last identifier.
    pub has_template_arguments: bool,
}

#[derive(Clone, Copy)]
pub enum Qualifier {
    None,
    Scope(ScopeId),
    Unknown,
}

impl Name {
    pub fn without_arguments(&self) -> Name {
        Name {
            end: self.last + 1,
            has_template_arguments: false,
            ..*self
        }
    }
}

impl Parser<'_> {
    /// `[::] identifier [<arguments>] { :: [template] identifier [<arguments>] }`
    pub fn name_at(&mut self, start: usize) -> Option<Name> {
        let mut name = self.first_part(start)?;
        while self.is_cpp && self.extend_name(&mut name) {}
        Some(name)
    }

    fn first_part(&self, start: usize) -> Option<Name> {
        let is_global = self.is_cpp && matches!(self.word_at(start), Word::ColonColon);
        let last = start + is_global as usize;
        if !matches!(self.word_at(last), Word::Identifier) {
            return None;
        }
        Some(Name {
            start,
            last,
            end: last + 1,
            qualifier: match is_global {
                true => Qualifier::Scope(ScopeId::GLOBAL),
                false => Qualifier::None,
            },
            has_template_arguments: false,
        })
    }

    pub fn required_name(&mut self) -> Result<Name> {
        let name = self
            .name_at(self.at())
            .ok_or_else(|| self.expected("a name"))?;
        self.bump_to(name.end);
        Ok(name)
    }

    pub fn type_named(&mut self, name: &Name, want: Want) -> Option<Ty> {
        match self.resolve(name, want)? {
            Entity::Type(ty) | Entity::Typedef(ty, _) => Some(ty),
            _ => None,
        }
    }

    /// Takes in any template arguments, and then the next part if there is one.
    fn extend_name(&mut self, name: &mut Name) -> bool {
        self.take_template_arguments(name);
        let Some(next) = self.next_part(name) else {
            return false;
        };
        let qualifier = self
            .scope_named(name)
            .map_or(Qualifier::Unknown, Qualifier::Scope);
        *name = Name {
            last: next,
            end: next + 1,
            qualifier,
            ..name.without_arguments()
        };
        true
    }

    fn take_template_arguments(&mut self, name: &mut Name) {
        if matches!(self.word_at(name.end), Word::Less)
            && !name.has_template_arguments
            && !matches!(
                self.resolve(name, Want::Any),
                Some(Entity::Value(_) | Entity::Field(_))
            )
            && let Ok(list) = self.angle_brackets(name.end)
        {
            name.end = list.end;
            name.has_template_arguments = true;
        }
    }

    /// The identifier in a `:: [template] identifier` after `name`.
    fn next_part(&self, name: &Name) -> Option<usize> {
        if !matches!(self.word_at(name.end), Word::ColonColon) {
            return None;
        }
        let next = name.end + 1 + (self.word_at(name.end + 1) == Word::Template) as usize;
        (self.word_at(next) == Word::Identifier).then_some(next)
    }

    /// What the identifier at `index` means on its own.
    pub fn lookup(&mut self, index: usize) -> Option<Entity> {
        let want = if self.is_cpp {
            Want::Any
        } else {
            Want::Ordinary
        };
        self.scopes
            .unqualified(self.cursor.symbol(index), want, self.cursor.input())
    }

    pub fn resolve(&mut self, name: &Name, want: Want) -> Option<Entity> {
        let (symbol, input) = (self.symbol(name.last), self.input());
        let found = match (name.qualifier, want) {
            (Qualifier::Unknown, _) => None,
            _ if name.has_template_arguments => self.template_id(name),
            (Qualifier::None, Want::Any) => self.lookup(name.last),
            (Qualifier::None, _) => self.scopes.unqualified(symbol, want, input),
            (Qualifier::Scope(scope), _) => self.scopes.qualified(scope, symbol, want, input),
        };
        match found {
            Some(entity @ Entity::Unevaluated(..)) => Some(self.evaluated(entity)),
            found => found,
        }
    }

    /// The namespace, class or enum of this name.
    pub fn scope_named(&mut self, name: &Name) -> Option<ScopeId> {
        match self.resolve(name, Want::TypeOrNamespace)? {
            Entity::Namespace(scope) => Some(scope),
            Entity::Type(ty) | Entity::Typedef(ty, _) => {
                self.complete(ty);
                Some(self.types.tag_info(ty)?.scope)
            }
            _ => None,
        }
    }

    /// Why the instance of a template is refused, if one among the qualifiers of `name` is.
    fn refused_qualifier(&mut self, name: &Name) -> Option<Error> {
        let mut part = self.first_part(name.start)?;
        while part.last < name.last {
            self.take_template_arguments(&mut part);
            if part.has_template_arguments && self.scope_named(&part).is_none() {
                return Some(self.unresolved(&part, "class"));
            }
            if !self.extend_name(&mut part) {
                break;
            }
        }
        None
    }

    /// The type of this name, which is `Type::Unknown` if there is none.
    pub fn type_or_unknown(&mut self, name: &Name, want: Want) -> Ty {
        if let Some(ty) = self.type_named(name, want) {
            return ty;
        }
        let error = self.unresolved(name, "type");
        // The same words in a template may be another type in each instance.
        if self.is_in_template() && name.end > name.start + 1 {
            return self.types.unknown(error);
        }
        let spelling = self.spelling(name.start, name.end).replace(' ', "");
        let detail = Detail::Named(self.types.key_of(Structure::Spelled(spelling.clone())));
        let ty = self.types.add(Type::Unknown(error), detail);
        self.types.list_undeclared(ty, spelling);
        ty
    }

    /// Why `name` is not a known `role`: a type or a constant.
    pub fn unresolved(&mut self, name: &Name, role: &str) -> Error {
        let spelling = self.spelling(name.start, name.end);
        if let Qualifier::Unknown = name.qualifier
            && let Some(error) = self.refused_qualifier(name)
        {
            // The message must not grow with each level of a recursion.
            return if self.is_in_template() {
                error
            } else {
                error.within(&format!("`{spelling}`"))
            };
        }
        let error = |message| self.error_at(name.start, message);
        let no_template = error(format!(
            "`{spelling}` needs a template instance, and no such class template was read"
        ));
        let misused = error(format!("`{spelling}` is not a {role}"));
        let unknown = error(format!("unknown {role} `{spelling}`"));
        match self.resolve(name, Want::Any) {
            Some(Entity::Refused(cause) | Entity::Unread(cause)) => cause,
            Some(Entity::Type(ty) | Entity::Typedef(ty, _)) => match self.types.kind(ty) {
                Type::Unknown(cause) => cause.clone(),
                _ => misused,
            },
            Some(_) => misused,
            None if name.has_template_arguments => no_template.with_help(USE_PROBE),
            None => self.with_unknown_name_help(unknown, name.start),
        }
    }
}
