//! Reads names, qualified or not, and finds what they mean.

mod built_in;
mod declare;

use crate::decl::Type;
use crate::error::{Error, Result};
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Want};
use crate::parse::tokens::{USE_PROBE, Word};
use crate::parse::types::{Detail, ScopeId, Structure, Ty};

/// A name such as `a`, `::a::b` or `a<int>::b`, found by looking ahead.
#[derive(Clone, Copy)]
pub struct Name {
    pub start: usize,
    /// The token of its last identifier.
    pub last: usize,
    pub end: usize,
    pub qualifier: Qualifier,
    pub has_template_arguments: bool,
}

#[derive(Clone, Copy)]
pub enum Qualifier {
    None,
    Scope(ScopeId),
    Unknown,
}

impl Parser<'_> {
    /// `[::] identifier [<arguments>] { :: [template] identifier [<arguments>] }`
    pub fn name_at(&mut self, start: usize) -> Option<Name> {
        let is_global = self.is_cpp && matches!(self.word_at(start), Word::ColonColon);
        let last = start + is_global as usize;
        if !matches!(self.word_at(last), Word::Identifier) {
            return None;
        }
        let mut name = Name {
            start,
            last,
            end: last + 1,
            qualifier: match is_global {
                true => Qualifier::Scope(ScopeId::GLOBAL),
                false => Qualifier::None,
            },
            has_template_arguments: false,
        };
        while self.is_cpp && self.extend_name(&mut name) {}
        Some(name)
    }

    /// Takes in any template arguments, and then the next part if there is one.
    fn extend_name(&mut self, name: &mut Name) -> bool {
        if matches!(self.word_at(name.end), Word::Less)
            && !matches!(
                self.resolve(name, Want::Any),
                Some(Entity::Value(_) | Entity::Field(_))
            )
            && let Ok(end) = self.template_arguments_end(name.end)
        {
            name.end = end;
            name.has_template_arguments = true;
        }
        if !matches!(self.word_at(name.end), Word::ColonColon) {
            return false;
        }
        let next = name.end + 1 + (self.word_at(name.end + 1) == Word::Template) as usize;
        if self.word_at(next) != Word::Identifier {
            return false;
        }
        name.qualifier = self
            .scope_named(name)
            .map_or(Qualifier::Unknown, Qualifier::Scope);
        (name.last, name.end) = (next, next + 1);
        true
    }

    /// The index after the `>` that closes the `<` at `open`, or else where the search gave up.
    pub fn template_arguments_end(&mut self, open: usize) -> std::result::Result<usize, usize> {
        let mut depth = 1;
        let mut index = open + 1;
        while depth > 0 {
            match self.word_at(index) {
                Word::Less if self.may_name_template(index - 1) => depth += 1,
                Word::Greater => depth -= 1,
                Word::ShiftRight => depth -= 2,
                Word::Semicolon | Word::Assign | Word::End => return Err(index),
                Word::CloseParen | Word::CloseBracket | Word::CloseBrace => return Err(index),
                _ => {}
            }
            index = self.after(index);
        }
        Ok(index)
    }

    pub fn may_name_template(&mut self, index: usize) -> bool {
        match self.word_at(index) {
            Word::Identifier => !matches!(
                self.lookup(index),
                Some(Entity::Value(_) | Entity::Field(_))
            ),
            word => word == Word::Cast,
        }
    }

    pub fn required_name(&mut self) -> Result<Name> {
        let name = self
            .name_at(self.at())
            .ok_or_else(|| self.expected("a name"))?;
        self.bump_to(name.end);
        Ok(name)
    }

    /// What the identifier at `index` means on its own.
    pub fn lookup(&mut self, index: usize) -> Option<Entity> {
        let want = if self.is_cpp {
            Want::Any
        } else {
            Want::Ordinary
        };
        self.scopes
            .unqualified(self.scopes.current(), self.symbol(index), want)
    }

    pub fn resolve(&mut self, name: &Name, want: Want) -> Option<Entity> {
        let symbol = self.symbol(name.last);
        match (name.qualifier, want) {
            _ if name.has_template_arguments => None,
            (Qualifier::None, Want::Any) => self.lookup(name.last),
            (Qualifier::None, _) => self.scopes.unqualified(self.scopes.current(), symbol, want),
            (Qualifier::Scope(scope), _) => self.scopes.qualified(scope, symbol, want),
            (Qualifier::Unknown, _) => None,
        }
    }

    pub fn type_named(&mut self, name: &Name, want: Want) -> Option<Ty> {
        match self.resolve(name, want)? {
            Entity::Type(ty) | Entity::Typedef(ty, _) => Some(ty),
            _ => None,
        }
    }

    /// The namespace, class or enum of this name.
    pub fn scope_named(&mut self, name: &Name) -> Option<ScopeId> {
        match self.resolve(name, Want::TypeOrNamespace)? {
            Entity::Namespace(scope) => Some(scope),
            Entity::Type(ty) | Entity::Typedef(ty, _) => Some(self.types.tag_info(ty)?.scope),
            _ => None,
        }
    }

    /// The type of this name, which is `Type::Unknown` if there is none.
    pub fn type_or_unknown(&mut self, name: &Name, want: Want) -> Ty {
        if let Some(ty) = self.type_named(name, want) {
            return ty;
        }
        let error = self.unresolved(name, "type");
        let spelling = self.spelling(name.start, name.end).replace(' ', "");
        let detail = Detail::Named(self.types.key_of(Structure::Spelled(spelling.clone())));
        let ty = self.types.add(Type::Unknown(error), detail);
        self.types.list_undeclared(ty, spelling);
        ty
    }

    /// Why `name` is not a known `role`: a type or a constant.
    pub fn unresolved(&mut self, name: &Name, role: &str) -> Error {
        let spelling = self.spelling(name.start, name.end);
        let error = |message| self.error_at(name.start, message);
        if name.has_template_arguments {
            return error(format!("`{spelling}` needs a template instance")).with_help(USE_PROBE);
        }
        let misused = error(format!("`{spelling}` is not a {role}"));
        let unknown = error(format!("unknown {role} `{spelling}`"));
        match self.resolve(name, Want::Any) {
            Some(Entity::Refused(cause) | Entity::Unread(cause)) => cause,
            Some(Entity::Type(ty) | Entity::Typedef(ty, _)) => match self.types.kind(ty) {
                Type::Unknown(cause) => cause.clone(),
                _ => misused,
            },
            Some(_) => misused,
            None => self.with_unknown_name_help(unknown, name.start),
        }
    }
}
