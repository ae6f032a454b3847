//! The name in a declarator, which in C++ may be that of a destructor or an operator.

use super::{Declarator, DeclaratorId, Naming};
use crate::error::Result;
use crate::parse::names::Qualifier;
use crate::parse::parser::Parser;
use crate::parse::scopes::Want;
use crate::parse::tokens::Word;
use crate::parse::types::{CONST, Ty, VOLATILE};

impl Parser<'_> {
    pub(super) fn declarator_id(
        &mut self,
        declarator: &mut Declarator,
        naming: Naming,
    ) -> Result<()> {
        if let Some(name) = self.name_at(self.at()) {
            self.bump_to(name.end);
            declarator.id = match name.qualifier {
                Qualifier::None => DeclaratorId::Identifier(name.last),
                _ => DeclaratorId::Qualified,
            };
            if self.is_cpp && self.eat(Word::ColonColon) {
                self.special_member_id()?;
                declarator.id = DeclaratorId::Qualified;
            }
        } else if self.is_cpp && matches!(self.word(), Word::Tilde | Word::Operator) {
            declarator.id = self.special_member_id()?;
        } else if naming == Naming::Required {
            return Err(self.expected("a name"));
        }
        while matches!(self.word(), Word::OpenAttribute | Word::Alignas) {
            self.attribute_specifier(&mut declarator.attributes)?;
        }
        Ok(())
    }

    fn special_member_id(&mut self) -> Result<DeclaratorId> {
        if self.eat(Word::Tilde) {
            self.required_name()?;
            return Ok(DeclaratorId::Destructor);
        }
        self.expect(Word::Operator, "a name")?;
        let is_named_operator =
            self.is(Word::Identifier) && matches!(self.text(self.at()), "new" | "co_await");
        let is_conversion = self.word().is_type_keyword()
            || self.word().is_qualifier()
            || matches!(self.word(), Word::Identifier | Word::ColonColon) && !is_named_operator;
        if is_conversion {
            let ty = self.conversion_type()?;
            return Ok(DeclaratorId::Conversion(self.types.key(ty)));
        }
        let mut symbol = String::new();
        while symbol.is_empty() || !self.is(Word::OpenParen) {
            if matches!(
                self.word(),
                Word::Semicolon | Word::OpenBrace | Word::CloseBrace | Word::End
            ) {
                return Err(self.expected("an operator's parameters"));
            }
            let part = self.bump();
            symbol.push_str(self.text(part));
        }
        Ok(DeclaratorId::Operator(symbol))
    }

    /// A type name that ends before the first parenthesis.
    fn conversion_type(&mut self) -> Result<Ty> {
        let mut qualifiers = 0;
        while self.word().is_qualifier() {
            qualifiers |= if self.is(Word::Const) {
                CONST
            } else {
                VOLATILE
            };
            self.bump();
        }
        let base = match self.name_at(self.at()) {
            Some(name) => {
                self.bump_to(name.end);
                self.type_or_unknown(&name, Want::Any)
            }
            None => self.simple_type()?,
        };
        let declarator = self.declarator(Naming::Conversion)?;
        Ok(self.declared_type(base.qualified(qualifiers), &[], &declarator))
    }
}
