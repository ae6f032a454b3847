//! A function's parameters and qualifiers.

use super::Naming;
use super::derivation::Derivation;
use crate::decl::Type;
use crate::error::Result;
use crate::parse::limits::Nest;
use crate::parse::parser::Parser;
use crate::parse::tokens::Word;
use crate::parse::types::{
    CONST, ParameterTypes, Parameters, RefQualifier, Structure, Ty, VOLATILE,
};

impl Parser<'_> {
    /// `( parameters ) qualifiers [noexcept] [-> type-name]`
    pub(super) fn function_suffix(&mut self, wants_parameters: bool) -> Result<Derivation> {
        let mut parameters = Parameters::default();
        match wants_parameters {
            true => parameters = self.parameter_list()?,
            false => self.skip_group()?,
        }
        if !self.is_cpp {
            return Ok(Derivation::Function(parameters, None));
        }
        let (qualifiers, reference) = self.function_qualifiers()?;
        parameters.key = parameters.key.map(|list| {
            self.types
                .key_of(Structure::Qualified(list, qualifiers, reference))
        });
        let result = match self.eat(Word::Arrow) {
            true => Some(self.type_name()?),
            false => None,
        };
        Ok(Derivation::Function(parameters, result))
    }

    fn function_qualifiers(&mut self) -> Result<(u8, RefQualifier)> {
        let (mut qualifiers, mut reference) = (0, RefQualifier::None);
        loop {
            match self.word() {
                Word::Const => qualifiers |= CONST,
                Word::Volatile => qualifiers |= VOLATILE,
                Word::Amp => reference = RefQualifier::Lvalue,
                Word::AmpAmp => reference = RefQualifier::Rvalue,
                Word::Inert => {}
                Word::Noexcept => {
                    self.bump();
                    self.skip_arguments()?;
                    continue;
                }
                _ => return Ok((qualifiers, reference)),
            }
            self.bump();
        }
    }

    /// `( parameter, ... )`
    ///
    /// Parameters take no space, so a fault in them only makes their key inexact.
    fn parameter_list(&mut self) -> Result<Parameters> {
        let close = self.closer(self.at())?;
        self.enter(Nest::Parameters)?;
        let open = self.bump();
        let outer_doubt = self.replace_doubt(None);
        let mut parameters = Parameters::default();
        let types = self.parameters(&mut parameters);
        let is_in_doubt = self.replace_doubt(outer_doubt).is_some();
        self.limits.leave(Nest::Parameters);
        let is_whole = self.at() == close;
        self.jump(close + 1);
        let structure = match types {
            Ok(types) if is_whole && !is_in_doubt => Structure::Parameters(types),
            _ => Structure::Spelled(format!("({})", self.spelling(open + 1, close))),
        };
        parameters.key = Some(self.types.key_of(structure));
        Ok(parameters)
    }

    fn parameters(&mut self, parameters: &mut Parameters) -> Result<ParameterTypes> {
        let mut list = ParameterTypes::default();
        while !matches!(self.word(), Word::CloseParen | Word::Ellipsis) {
            parameters.required += 1;
            let ty = self.parameter()?;
            if self.skip_any_initializer()? || matches!(self.types.kind(ty), Type::Void) {
                parameters.required -= 1;
            }
            if !matches!(self.types.kind(ty), Type::Void) {
                parameters.first.get_or_insert(ty);
                list.types.push(self.types.key(ty));
            }
            if !self.eat(Word::Comma) {
                break;
            }
        }
        list.is_variadic = self.eat(Word::Ellipsis);
        Ok(list)
    }

    /// `specifiers declarator`, as the type that the function receives.
    fn parameter(&mut self) -> Result<Ty> {
        let specifiers = self.specifiers()?;
        let base = self.specified_type(&specifiers)?;
        let mut declarator = self.declarator(Naming::Optional, true)?;
        self.declarator_tail(&mut declarator)?;
        let ty = self.declared_type(base, &specifiers.attributes, &declarator);
        self.types.note_object(ty, self.at());
        Ok(self.types.decayed(ty))
    }
}
