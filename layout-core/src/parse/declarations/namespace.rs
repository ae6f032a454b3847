//! C++ namespaces, linkage blocks and the forms of `using`.

use crate::error::Result;
use crate::parse::limits::{MAX_NESTING, Nest};
use crate::parse::names::{Name, Qualifier};
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Space, Want};
use crate::parse::tokens::Word;
use crate::parse::types::ScopeId;

impl Parser<'_> {
    /// `[inline] namespace [ name { :: [inline] name } ] { declarations }`, or an alias
    pub fn namespace(&mut self) -> Result<()> {
        let mut is_inline = self.eat(Word::Inline);
        let keyword = self.bump();
        self.attributes(&mut Vec::new())?;
        if self.is(Word::OpenBrace) {
            // All unnamed namespaces of a scope are one, kept under a name that nothing else has.
            let scope = self.open_namespace(self.scopes.current(), keyword, true);
            return self.namespace_body(scope);
        }
        if self.next_word() == Word::Assign {
            return self.namespace_alias();
        }
        let mut scope = self.scopes.current();
        for _ in 0..MAX_NESTING {
            let name = self.expect(Word::Identifier, "the name of a namespace")?;
            self.check_limits()?;
            scope = self.open_namespace(scope, name, is_inline);
            if !self.eat(Word::ColonColon) {
                self.attributes(&mut Vec::new())?;
                // A macro here can only be an attribute of the namespace.
                while self.eat(Word::Identifier) {
                    self.skip_arguments()?;
                }
                return self.namespace_body(scope);
            }
            is_inline = self.eat(Word::Inline);
        }
        Err(self.nested_too_deeply())
    }

    /// An inline namespace adds nothing to the names of its members.
    fn open_namespace(&mut self, parent: ScopeId, name: usize, is_inline: bool) -> ScopeId {
        let symbol = self.symbol(name);
        if let Some(Entity::Namespace(scope)) = self.scopes.local(parent, Space::Ordinary, symbol) {
            return *scope;
        }
        let prefix = match is_inline {
            true => self.scopes.get(parent).prefix.clone(),
            false => self.full_name(parent, name).map(|name| name + "::"),
        };
        let scope = self.scopes.add(parent, prefix, true);
        self.scopes
            .bind(parent, Space::Ordinary, symbol, Entity::Namespace(scope));
        if is_inline {
            self.scopes.link(parent, scope, None);
        }
        scope
    }

    pub fn namespace_body(&mut self, scope: ScopeId) -> Result<()> {
        let open = self.expect(Word::OpenBrace, "`{`")?;
        self.enter(Nest::Namespace)?;
        let close = self.closer(open).unwrap_or_else(|unclosed| {
            self.types.list_skipped(unclosed);
            self.end()
        });
        let outer = self.scopes.switch_to(scope);
        self.declarations_until(close);
        self.scopes.switch_to(outer);
        self.limits.leave(Nest::Namespace);
        self.jump(close + 1);
        Ok(())
    }

    pub fn opens_linkage_block(&self) -> bool {
        self.next_word() == Word::String && self.word_at(self.at() + 2) == Word::OpenBrace
    }

    /// `extern "C" { declarations }`
    pub fn linkage_block(&mut self) -> Result<()> {
        self.cursor.bump_to(self.at() + 2);
        self.linkage_body(Some(self.at() - 1))
    }

    /// The braces after `extern` and the string at `linkage`.
    pub fn linkage_body(&mut self, linkage: Option<usize>) -> Result<()> {
        let inner = self
            .doubt()
            .map_or_else(|| self.has_c_linkage(linkage), Err);
        let outer = std::mem::replace(&mut self.externals.has_c_linkage, inner);
        let read = self.namespace_body(self.scopes.current());
        self.externals.has_c_linkage = outer;
        read
    }

    /// `namespace alias = name ;`
    fn namespace_alias(&mut self) -> Result<()> {
        let alias = self.expect(Word::Identifier, "the name of a namespace")?;
        self.bump();
        let name = self.required_name()?;
        self.expect(Word::Semicolon, "`;`")?;
        let entity = match (self.doubt(), self.scope_named(&name)) {
            (Some(doubt), _) => Entity::Refused(doubt),
            (None, Some(scope)) => Entity::Namespace(scope),
            (None, None) => Entity::Refused(self.unresolved(&name, "namespace")),
        };
        self.bind(self.symbol(alias), entity);
        Ok(())
    }

    pub fn using(&mut self) -> Result<()> {
        self.bump();
        if self.eat(Word::Namespace) || self.eat(Word::Enum) {
            return self.using_directive();
        }
        if self.word_at(self.after_attributes(self.at() + 1)) == Word::Assign {
            return self.alias_declaration();
        }
        loop {
            self.eat(Word::Typename);
            if self.is(Word::ColonColon) && self.next_word() == Word::Operator {
                self.skip_declaration();
                return Ok(());
            }
            let name = self.required_name()?;
            if self.is(Word::ColonColon) {
                self.skip_declaration();
                return Ok(());
            }
            // Such as libc++'s `using_if_exists`, which leaves the meaning as it is.
            self.attributes(&mut Vec::new())?;
            self.cursor.heed_doubt(self.at());
            self.import(&name);
            if !self.eat(Word::Comma) {
                return self.expect(Word::Semicolon, "`;`").map(drop);
            }
        }
    }

    /// `using namespace name ;` or `using enum name ;`
    fn using_directive(&mut self) -> Result<()> {
        let name = self.required_name()?;
        self.expect(Word::Semicolon, "`;`")?;
        if let Some(scope) = self.scope_named(&name) {
            self.scopes.link(self.scopes.current(), scope, self.doubt());
        }
        Ok(())
    }

    /// `using name [attributes] = type-name ;`
    fn alias_declaration(&mut self) -> Result<()> {
        let name = self.expect(Word::Identifier, "the name of an alias")?;
        let mut attributes = Vec::new();
        self.attributes(&mut attributes)?;
        self.expect(Word::Assign, "`=`")?;
        let ty = self.type_name()?;
        if !self.eat(Word::Semicolon) {
            return Err(self.unexpected_after(None, "`;`"));
        }
        let ty = self.attributed_type(ty, &attributes);
        self.declare_typedef(name, ty);
        Ok(())
    }

    /// Gives the last part of `name` the same meaning in the current scope.
    fn import(&mut self, name: &Name) {
        let symbol = self.symbol(name.last);
        let names_constructors = matches!(name.qualifier, Qualifier::Scope(class)
            if self.scopes.get(class).class_name == Some(symbol));
        if names_constructors || self.declared_here(name.last).is_some() {
            return;
        }
        if let (Some(tag), None) = (self.resolve(name, Want::Tag), self.doubt()) {
            self.scopes
                .bind(self.scopes.current(), Space::Tag, symbol, tag);
        }
        let entity = match (self.doubt(), self.resolve(name, Want::Any)) {
            (Some(doubt), _) => Entity::Refused(doubt),
            (None, Some(Entity::Typedef(ty, _))) => Entity::Type(ty),
            (None, Some(entity)) => entity,
            (None, None) => Entity::Unread(self.unresolved(name, "type")),
        };
        self.bind(symbol, entity);
    }
}
