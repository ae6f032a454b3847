//! Reads names, qualified or not, and declares them.

use super::cursor::USE_PROBE;
use super::expression::Operand;
use super::scope::{Entity, ScopeId, Space, Want};
use super::signature::VAGUE;
use super::types::{Detail, Ty};
use super::words::Word;
use super::{Parser, memory};
use crate::decl::{Definition, Type, TypedefDecl};
use crate::error::Error;
use crate::token::Symbol;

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
    pub(super) fn name_at(&mut self, start: usize) -> Option<Name> {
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
    pub(super) fn template_arguments_end(&mut self, open: usize) -> Result<usize, usize> {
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

    pub(super) fn may_name_template(&mut self, index: usize) -> bool {
        match self.words[index] {
            Word::Identifier => !matches!(
                self.lookup(index),
                Some(Entity::Value(_) | Entity::Field(_))
            ),
            word => word == Word::Cast,
        }
    }

    /// What the identifier at `index` means on its own.
    pub(super) fn lookup(&mut self, index: usize) -> Option<Entity> {
        let want = if self.is_cpp {
            Want::Any
        } else {
            Want::Ordinary
        };
        self.scopes
            .unqualified(self.scope, self.symbol(index), want)
    }

    pub(super) fn resolve(&mut self, name: &Name, want: Want) -> Option<Entity> {
        let symbol = self.symbol(name.last);
        match (name.qualifier, want) {
            _ if name.has_template_arguments => None,
            (Qualifier::None, Want::Any) => self.lookup(name.last),
            (Qualifier::None, _) => self.scopes.unqualified(self.scope, symbol, want),
            (Qualifier::Scope(scope), _) => self.scopes.qualified(scope, symbol, want),
            (Qualifier::Unknown, _) => None,
        }
    }

    pub(super) fn type_named(&mut self, name: &Name, want: Want) -> Option<Ty> {
        match self.resolve(name, want)? {
            Entity::Type(ty) | Entity::Typedef(ty, _) => Some(ty),
            _ => None,
        }
    }

    /// The namespace, class or enum of this name.
    pub(super) fn scope_named(&mut self, name: &Name) -> Option<ScopeId> {
        match self.resolve(name, Want::TypeOrNamespace)? {
            Entity::Namespace(scope) => Some(scope),
            Entity::Type(ty) | Entity::Typedef(ty, _) => Some(self.tag_info(ty)?.scope),
            _ => None,
        }
    }

    /// The type of this name, which is `Type::Unknown` if there is none.
    pub(super) fn type_or_unknown(&mut self, name: &Name, want: Want) -> Ty {
        if let Some(ty) = self.type_named(name, want) {
            return ty;
        }
        let error = self.unresolved(name, "type");
        let spelling = format!("{VAGUE}{}", self.spelling(name.start, name.end)).replace(' ', "");
        let detail = Detail::Named(self.identities.intern(&spelling));
        self.add_type(Type::Unknown(error), detail)
    }

    /// Why `name` is not a known `role`: a type or a constant.
    pub(super) fn unresolved(&mut self, name: &Name, role: &str) -> Error {
        let spelling = self.spelling(name.start, name.end);
        let error = |message| self.error_at(name.start, message);
        if name.has_template_arguments {
            return error(format!("`{spelling}` needs a template instance")).with_help(USE_PROBE);
        }
        let misused = error(format!("`{spelling}` is not a {role}"));
        let unknown = error(format!("unknown {role} `{spelling}`"));
        match self.resolve(name, Want::Any) {
            Some(Entity::Spoiled(cause) | Entity::Unread(cause)) => cause,
            Some(Entity::Type(ty) | Entity::Typedef(ty, _)) => match self.kind(ty) {
                Type::Unknown(cause) => cause.clone(),
                _ => misused,
            },
            Some(_) => misused,
            None => self.with_unknown_name_help(unknown, name.start),
        }
    }

    /// `name` with the scopes around it, unless one of them has no name.
    pub(super) fn full_name(&mut self, scope: ScopeId, name: usize) -> Option<String> {
        let full_name = self.scopes.get(scope).prefix.clone()? + self.text(name);
        self.bytes += full_name.len() * memory::TEXT;
        Some(full_name)
    }

    pub(super) fn bind(&mut self, name: Symbol, entity: Entity) {
        self.scopes.bind(self.scope, Space::Ordinary, name, entity);
    }

    /// What the current scope has declared under the identifier at `name`.
    pub(super) fn declared_here(&self, name: usize) -> Option<Entity> {
        match self
            .scopes
            .local(self.scope, Space::Ordinary, self.symbol(name))
        {
            None | Some(Entity::Unread(_)) => None,
            Some(entity) => Some(entity.clone()),
        }
    }

    pub(super) fn conflict(&self, name: usize) -> Error {
        match &self.taint {
            Some(taint) => taint.clone(),
            None => self.complaint(name, "has conflicting definitions"),
        }
    }

    pub(super) fn declare_typedef(&mut self, name: usize, ty: Ty) {
        self.note_member_pointer_typedef(name, ty);
        let (ty, listed) = match self.declared_here(name) {
            None => match self.taint.clone() {
                Some(taint) => (self.unknown_type(taint), None),
                None => (ty, None),
            },
            Some(Entity::Typedef(old, _)) if self.keeps_typedef(old, ty) => return,
            Some(Entity::Typedef(_, listed)) => (self.unknown_type(self.conflict(name)), listed),
            Some(Entity::Type(old)) if self.keeps_typedef(old, ty) => (old, None),
            Some(Entity::Spoiled(cause)) => (self.unknown_type(cause), None),
            Some(_) => (self.unknown_type(self.conflict(name)), None),
        };
        let listed = self.list_typedef(name, ty, listed);
        self.bind(self.symbol(name), Entity::Typedef(ty, listed));
    }

    /// Whether a second typedef of a name leaves the first as it is.
    fn keeps_typedef(&mut self, old: Ty, new: Ty) -> bool {
        let alignment = |ty: Ty| match self.out.ty(ty.id) {
            Type::Aligned { align, .. } => align.0,
            _ => 0,
        };
        // A compiler either does not see a doubtful one, or insists that it agrees with the first.
        matches!(self.kind(old), Type::Unknown(_))
            || alignment(old) == alignment(new)
                && (self.taint.is_some() || self.is_same_type(old, new))
    }

    fn list_typedef(&mut self, name: usize, ty: Ty, listed: Option<usize>) -> Option<usize> {
        if let Some(index) = listed {
            self.out.typedefs[index].ty = ty.id;
            return listed;
        }
        self.bytes += memory::TYPEDEF;
        let full_name = self.full_name(self.scope, name)?;
        self.out.typedefs.push(TypedefDecl {
            name: full_name,
            ty: ty.id,
            position: self.position(name),
        });
        Some(self.out.typedefs.len() - 1)
    }

    /// Declares a variable, which may have been declared before.
    pub(super) fn declare_variable(&mut self, name: usize, operand: Operand) {
        let entity = match (self.declared_here(name), self.taint.clone()) {
            (Some(Entity::Spoiled(_) | Entity::Typedef(..) | Entity::Field(_)), _) => return,
            (_, Some(taint)) => Entity::Spoiled(taint),
            (Some(Entity::Value(old)), _) if old.is_constant() => match operand.is_constant() {
                true => Entity::Spoiled(self.conflict(name)),
                false => return,
            },
            (Some(Entity::Value(_)), _) if self.is_flexible_array(operand.ty) => return,
            _ => Entity::Value(operand),
        };
        self.bind(self.symbol(name), entity);
    }

    /// Why a record or enum that was defined has no body.
    pub(super) fn unreadable(&self, ty: Ty) -> Option<Error> {
        match self.kind(ty) {
            Type::Unknown(error) => Some(error.clone()),
            Type::Record(id) => match &self.out.record(*id).definition {
                Definition::Unreadable(error) => Some(error.clone()),
                _ => None,
            },
            Type::Enum(id) => match &self.out.enumeration(*id).definition {
                Definition::Unreadable(error) => Some(error.clone()),
                _ => None,
            },
            _ => None,
        }
    }
}
