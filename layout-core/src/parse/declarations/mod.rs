//! Declarations at file or namespace scope.

mod functions;
mod initializer;
mod linkage;
mod namespace;
mod recovery;
mod template;
mod unknown_macros;
mod variables;

use crate::decl::{Ty, Type};
use crate::error::Result;
use crate::parse::declarators::{Declarator, Naming, Specifiers};
use crate::parse::parser::Parser;
use crate::parse::tokens::Word;
use crate::parse::types::Effects;

impl Parser<'_> {
    /// Reads declarations up to the token at `end`.
    pub fn declarations_until(&mut self, end: usize) {
        while self.at() < end && self.check_limits().is_ok() {
            let start = self.at();
            self.replace_doubt(None);
            self.scopes.set_horizon(start);
            if let Err(error) = self.declaration() {
                let error = self.recover(start, error);
                for index in start..self.at() {
                    if self.word_at(index) == Word::Identifier && self.check_limits().is_ok() {
                        self.types.list_skipped_name(self.cursor.text(index));
                    }
                }
                self.types.list_skipped(error);
            }
            self.types.nested_types().clear();
        }
    }

    fn declaration(&mut self) -> Result<()> {
        if self.eat_bracketing_macro() {
            return Ok(());
        }
        while self.eat(Word::Extension) {}
        match self.word() {
            Word::Semicolon => _ = self.bump(),
            Word::StaticAssert => self.static_assertion()?,
            Word::Namespace => self.namespace()?,
            Word::Inline if self.next_word() == Word::Namespace => self.namespace()?,
            Word::Extern if self.opens_linkage_block() => self.linkage_block()?,
            Word::Using => self.using()?,
            Word::Template => {
                self.template();
                self.skip_declaration()
            }
            Word::Asm => self.skip_declaration(),
            Word::Extern | Word::Inline if self.next_word() == Word::Template => {
                self.skip_declaration()
            }

            _ => self.simple_declaration()?,
        }
        Ok(())
    }

    /// Declares the template at the cursor, and stays there.
    /// `specifiers [ declarator [initializer] { , declarator [initializer] } ] ;`
    fn simple_declaration(&mut self) -> Result<()> {
        let start = self.at();
        let mut specifiers = self.specifiers()?;
        let shared = (start, self.at());
        if matches!(
            self.word(),
            Word::Namespace | Word::Template | Word::Using | Word::StaticAssert
        ) || self.is(Word::OpenBrace) && specifiers.is_extern
        {
            // An attribute or macro before these has nothing to lay out.
            return match self.word() {
                Word::OpenBrace => self.linkage_body(specifiers.linkage),
                _ if specifiers.assumed_type.is_some() || specifiers.ty.is_none() => Ok(()),
                _ => Err(self.expected("`;`")),
            };
        }
        if matches!(self.word(), Word::Semicolon | Word::End | Word::CloseBrace) {
            self.retract_assumed_type(&mut specifiers);
            self.specified_type(&specifiers)?;
            return self.expect(Word::Semicolon, "`;`").map(drop);
        }
        loop {
            let start = self.at();
            let mut declarator = self.declarator(Naming::Required)?;
            let own = (start, self.at());
            self.declarator_tail(&mut declarator)?;
            let base = match specifiers.ty {
                None if self.is_cpp && declarator.name().is_none() => Ty::VOID,
                _ => self.specified_type(&specifiers)?,
            };
            let ty = self.declared_type(base, &specifiers.attributes, &declarator);
            if matches!(self.types.kind(ty), Type::Function) && !specifiers.is_typedef {
                if self.function(&specifiers, &declarator, ty)?.has_braces {
                    return Ok(());
                }
            } else {
                let initializer = self.at();
                if let Some(ty) = self.typedef_or_variable(&specifiers, &declarator, ty)? {
                    self.list_variable(&specifiers, &declarator, ty, [shared, own], initializer);
                }
            }
            if !self.another_declarator(&declarator)? {
                return Ok(());
            }
        }
    }

    /// Attributes and an `asm` label after a declarator.
    pub fn declarator_tail(&mut self, declarator: &mut Declarator) -> Result<()> {
        loop {
            match self.word() {
                Word::Asm => declarator.label = Some(self.asm_label()?),
                Word::Alignas => {
                    self.specifier_attribute(&mut declarator.attributes, !self.is_gcc)?
                }
                word if word.starts_attribute() => {
                    self.attribute_specifier(&mut declarator.attributes)?
                }
                _ => return Ok(()),
            }
        }
    }

    /// Checks that a declarator has ended, which must be known before its name is declared.
    pub fn end_declarator(&mut self, declarator: &Declarator) -> Result<()> {
        self.cursor.heed_doubt(self.at());
        match self.word() {
            Word::Comma | Word::Semicolon => Ok(()),
            _ => Err(self.unexpected_after(declarator.name(), "`;`")),
        }
    }

    /// Reads the `,` or `;` after a declarator.
    pub fn another_declarator(&mut self, declarator: &Declarator) -> Result<bool> {
        self.end_declarator(declarator)?;
        let separator = self.bump();
        Ok(self.word_at(separator) == Word::Comma)
    }

    /// Returns the type of a variable, which its initialiser may have completed.
    pub fn typedef_or_variable(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator,
        ty: Ty,
    ) -> Result<Option<Ty>> {
        if specifiers.is_typedef {
            self.end_declarator(declarator)?;
            let name = declarator
                .name()
                .ok_or_else(|| self.expected("a typedef's name"))?;
            let ty = self.typedef_type(ty, &specifiers.attributes, &declarator.attributes);
            self.declare_typedef(name, ty);
            return Ok(None);
        }
        self.types.note_object(ty, self.at());
        let Some(name) = declarator.name() else {
            return self.skip_any_initializer().map(|_| None);
        };
        let ty = match Effects::of(&specifiers.attributes, &declarator.attributes).refusal {
            Some(refusal) => self.types.unknown(refusal),
            None => ty,
        };
        let variable = self.initialized_variable(name, ty, specifiers.is_constexpr)?;
        self.end_declarator(declarator)?;
        let ty = match self.types.is_flexible_array(ty) || ty.id == Ty::AUTO.id {
            true => variable.ty.qualified(ty.qualifiers),
            false => ty,
        };
        self.declare_variable(name, variable);
        Ok(Some(ty))
    }

    /// `static_assert ( condition [, message] ) ;`
    ///
    /// One that cannot be evaluated, or is in doubt, is passed over.
    pub fn static_assertion(&mut self) -> Result<()> {
        let outer_doubt = self.doubt();
        let keyword = self.bump();
        let open = self.expect(Word::OpenParen, "`(`")?;
        let close = self.closer(open)?;
        let condition = self.constant();
        let end = self.at();
        let is_whole = end == close || self.is(Word::Comma);
        if matches!(condition, Ok(0)) && is_whole && self.doubt().is_none() {
            let message = format!(
                "static assertion failed: {}",
                self.spelling(open + 1, close)
            );
            let error = self.error_at(keyword, message);
            self.failed_assertion.get_or_insert(error);
        }
        self.jump(close + 1);
        self.expect(Word::Semicolon, "`;`")?;
        self.replace_doubt(outer_doubt);
        Ok(())
    }
}
