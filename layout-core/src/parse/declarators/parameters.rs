//! A function's parameters and qualifiers.

use super::Naming;
use super::derivation::Derivation;
use crate::decl::{Arity, Call, ParameterDecl, ParameterList, Type};
use crate::error::Result;
use crate::parse::limits::{Nest, cost};
use crate::parse::parser::Parser;
use crate::parse::tokens::Word;
use crate::parse::types::{CONST, ParameterTypes, Parameters, RefQualifier, Structure, VOLATILE};

impl Parser<'_> {
    /// `( parameters ) qualifiers [noexcept] [-> type-name]`
    pub(super) fn function_suffix(&mut self) -> Result<Derivation> {
        let mut parameters = self.parameter_list()?;
        if !self.is_cpp {
            return Ok(Derivation::Function(parameters, None));
        }
        let (qualifiers, reference) = self.function_qualifiers(&mut parameters.call)?;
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

    fn function_qualifiers(&mut self, call: &mut Call) -> Result<(u8, RefQualifier)> {
        let (mut qualifiers, mut reference) = (0, RefQualifier::None);
        loop {
            match self.word() {
                Word::Const => qualifiers |= CONST,
                Word::Volatile => qualifiers |= VOLATILE,
                Word::Amp => reference = RefQualifier::Lvalue,
                Word::AmpAmp => reference = RefQualifier::Rvalue,
                Word::Inert => {}
                Word::Noexcept => {
                    call.has_exception_specification = true;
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
    /// Parameters take no space, so a fault in them refuses the function and no layout.
    fn parameter_list(&mut self) -> Result<Parameters> {
        let close = self.closer(self.at())?;
        self.enter(Nest::Parameters)?;
        let open = self.bump();
        let outer_doubt = self.replace_doubt(None);
        let mut parameters = Parameters::default();
        let mut read = self.parameters(&mut parameters, close);
        let is_variadic = self.word_at(close - 1) == Word::Ellipsis;
        self.heed_doubt(close);
        if let Some(doubt) = self.replace_doubt(outer_doubt) {
            read = Err(doubt);
        }
        self.limits.leave(Nest::Parameters);
        self.jump(close + 1);
        if self.is_cpp {
            let structure = match &read {
                Ok(list) => Structure::Parameters(self.parameter_types(list, is_variadic)),
                Err(_) => Structure::Spelled(format!("({})", self.spelling(open + 1, close))),
            };
            parameters.key = Some(self.types.key_of(structure));
        }
        let arity = match is_variadic {
            true => Arity::Variadic,
            false if close == open + 1 && !self.is_cpp => Arity::NoPrototype,
            false => Arity::Fixed,
        };
        parameters.call.parameters = self.types.list_parameters(ParameterList {
            parameters: read,
            arity,
        });
        Ok(parameters)
    }

    fn parameter_types(&mut self, list: &[ParameterDecl], is_variadic: bool) -> ParameterTypes {
        let mut types = Vec::new();
        for parameter in list {
            let ty = self.types.decayed(parameter.declared);
            types.push(self.types.key(ty));
        }
        ParameterTypes { types, is_variadic }
    }

    fn parameters(&mut self, summary: &mut Parameters, close: usize) -> Result<Vec<ParameterDecl>> {
        let (start, mut list) = (self.at(), Vec::new());
        if !self.is_cpp {
            self.refuse_definition_before(close)?;
        }
        while !matches!(self.word(), Word::CloseParen | Word::Ellipsis) {
            let is_first = self.at() == start;
            summary.required += 1;
            let parameter = self.parameter()?;
            let is_void = matches!(self.types.kind(parameter.declared), Type::Void);
            if self.skip_any_initializer()? || is_void {
                summary.required -= 1;
            }
            if !is_void {
                summary.first.get_or_insert(parameter.received);
                list.push(parameter);
            } else if !is_first || self.at() != close || parameter.name.is_some() {
                return Err(self.error("a parameter cannot have the type `void`".into()));
            }
            if !self.eat(Word::Comma) {
                break;
            }
        }
        self.eat(Word::Ellipsis);
        match self.at() == close {
            true => Ok(list),
            false => {
                let name = Some(self.at() - 1).filter(|&it| self.word_at(it) == Word::Identifier);
                Err(self.unexpected_after(name, "`,` or `)`"))
            }
        }
    }

    /// In C, a type that is defined among parameters is known nowhere else.
    fn refuse_definition_before(&self, close: usize) -> Result<()> {
        let mut index = self.at();
        while index < close {
            if matches!(self.word_at(index), Word::OpenBrace) {
                return Err(self.error_at(index, "a type is defined in a parameter list".into()));
            }
            index = self.after(index);
        }
        Ok(())
    }

    /// `specifiers declarator`
    fn parameter(&mut self) -> Result<ParameterDecl> {
        let start = self.at();
        let specifiers = self.specifiers()?;
        let base = self.specified_type(&specifiers)?;
        let mut declarator = self.declarator(Naming::Optional)?;
        let spelling = self.spelling(start, self.at());
        self.declarator_tail(&mut declarator)?;
        let declared = self.declared_type(base, &specifiers.attributes, &declarator);
        self.types.note_object(declared, self.at());
        self.limits
            .charge(cost::FIELD + spelling.len() * cost::TEXT);
        let received = match self.types.kind(declared) {
            Type::Array { .. } | Type::Function => self.types.decayed(declared),
            Type::VaList if self.target.va_list_is_array() => self.types.pointer_to(declared),
            _ => declared,
        };
        Ok(ParameterDecl {
            name: declarator.name().map(|name| self.text(name).to_owned()),
            declared,
            received,
            spelling,
        })
    }
}
