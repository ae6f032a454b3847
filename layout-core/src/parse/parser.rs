//! The state that the grammar's rules share.

use std::ops::{Deref, DerefMut};

use super::limits::{Limits, Nest, cost};
use super::member_pointer_uses::MemberPointerUses;
use super::scopes::Scopes;
use super::tokens::Cursor;
use super::types::{Ty, Types};
use crate::engine::TypeLayout;
use crate::error::{Error, Result};
use crate::source::Language;
use crate::targets::{Compiler, Target};

/// It dereferences to its cursor, which nearly every line of a rule uses.
pub struct Parser<'a> {
    pub target: &'a Target,
    pub is_cpp: bool,
    pub is_gcc: bool,
    pub is_msvc: bool,

    pub cursor: Cursor<'a>,
    pub limits: Limits,
    pub types: Types,
    pub scopes: Scopes,
    pub member_pointer_uses: MemberPointerUses,
    pub failed_assertion: Option<Error>,
}

impl<'a> Parser<'a> {
    pub fn new(cursor: Cursor<'a>, language: Language, target: &'a Target) -> Parser<'a> {
        let symbols = cursor.symbols().count();
        let mut limits = Limits::default();
        limits.charge(cursor.end() * cost::TOKEN + symbols * cost::SYMBOL);
        Parser {
            target,
            is_cpp: language == Language::Cpp,
            is_gcc: target.compiler == Compiler::Gcc,
            is_msvc: target.compiler == Compiler::Msvc,
            cursor,
            limits,
            types: Types::new(language, target),
            scopes: Scopes::new(symbols),
            member_pointer_uses: MemberPointerUses::default(),
            failed_assertion: None,
        }
    }

    /// Every loop that declares something passes through here.
    pub fn check_limits(&mut self) -> Result<()> {
        let tables = self.types.bytes() + self.scopes.bytes();
        self.limits.check_memory(tables, &self.cursor)
    }

    /// Counts one level of a recursive rule. `Limits::leave` must follow, unless this fails.
    pub fn enter(&mut self, nest: Nest) -> Result<()> {
        self.check_limits()?;
        self.limits.enter(nest, &self.cursor)
    }

    pub fn nested_too_deeply(&mut self) -> Error {
        self.limits.nested_too_deeply(&self.cursor)
    }

    /// The layout of a type as it stands now, for `sizeof` and the like at token `user`.
    pub fn layout_of(&mut self, ty: Ty, user: usize) -> Result<TypeLayout> {
        if let Some(incomplete) = self.types.incompleteness(ty) {
            return Err(self.complaint(user, &format!("is applied to {incomplete}")));
        }
        if let Some(error) = self.types.refusal(ty) {
            return Err(error);
        }
        match self.types.layout(ty) {
            Ok(layout) => Ok(layout),
            Err(error) => Err(error.at(&self.position(user))),
        }
    }
}

impl<'a> Deref for Parser<'a> {
    type Target = Cursor<'a>;

    #[inline(always)]
    fn deref(&self) -> &Cursor<'a> {
        &self.cursor
    }
}

impl<'a> DerefMut for Parser<'a> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Cursor<'a> {
        &mut self.cursor
    }
}
