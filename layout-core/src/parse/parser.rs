//! The state that the grammar's rules share.

use std::ops::{Deref, DerefMut};

use super::externals::Externals;
use super::limits::{Limits, Nest, cost};
use super::member_pointer_uses::MemberPointerUses;
#[cfg(feature = "templates")]
use super::replays::Replays;
use super::scopes::Scopes;
#[cfg(feature = "templates")]
use super::template_table::TemplateTable;
use super::tokens::Cursor;
use super::types::Types;
use crate::decl::Ty;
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
    pub externals: Externals,
    #[cfg(feature = "templates")]
    pub templates: TemplateTable,
    #[cfg(feature = "templates")]
    pub replays: Replays,
    pub failed_assertion: Option<Error>,
    /// Set while reading a value that only a Rust constant is compared with. Then C's `const`
    /// variables have their values, and a float wider than `double` is rounded to it.
    pub is_folding: bool,
}

/// What a parser has learnt, apart from the tokens that it borrows.
pub struct Suspended {
    pub types: Types,
    pub scopes: Scopes,
    externals: Externals,
}

impl<'a> Parser<'a> {
    pub fn new(cursor: Cursor<'a>, language: Language, target: &'a Target) -> Parser<'a> {
        let symbols = cursor.symbols().count();
        let mut limits = Limits::default();
        limits.charge(cursor.end() * cost::TOKEN + symbols * cost::SYMBOL);
        let state = Suspended {
            types: Types::new(language, target),
            scopes: Scopes::new(symbols, target.compiler == Compiler::Msvc),
            externals: Externals::new(language),
        };
        Parser {
            limits,
            ..Parser::resume(state, cursor, language, target)
        }
    }

    pub fn resume(
        state: Suspended,
        cursor: Cursor<'a>,
        language: Language,
        target: &'a Target,
    ) -> Parser<'a> {
        Parser {
            target,
            is_cpp: language == Language::Cpp,
            is_gcc: target.compiler == Compiler::Gcc,
            is_msvc: target.compiler == Compiler::Msvc,
            cursor,
            limits: Limits::default(),
            types: state.types,
            scopes: state.scopes,
            member_pointer_uses: MemberPointerUses::default(),
            externals: state.externals,
            #[cfg(feature = "templates")]
            templates: TemplateTable::default(),
            #[cfg(feature = "templates")]
            replays: Replays::default(),
            failed_assertion: None,
            is_folding: false,
        }
    }

    pub fn suspend(self) -> Suspended {
        Suspended {
            types: self.types,
            scopes: self.scopes,
            externals: self.externals,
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

    /// The type of a member or base, with any instance in it made. A template with no definition may
    /// have a specialisation that was not understood, so its instance is unknown, and a probe can ask.
    pub fn completed(&mut self, ty: Ty, user: usize) -> Ty {
        self.complete(ty);
        let element = self.types.innermost_element(ty);
        match self.types.incompleteness(element) {
            Some(incomplete) if self.awaits_instantiation(element) => self
                .types
                .unknown(self.error_at(user, format!("no template defines {incomplete}"))),
            _ => ty,
        }
    }

    /// The layout of a type as it stands now, for `sizeof` and the like at token `user`.
    pub fn layout_of(&mut self, ty: Ty, user: usize) -> Result<TypeLayout> {
        self.complete(ty);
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
