//! Declarators: the name, and the pointers, arrays and functions around it.

mod derivation;
mod function_tail;
mod id;
mod parameters;
mod specifiers;
mod type_name;

pub use function_tail::FunctionTail;
pub use specifiers::Specifiers;

use crate::decl::{Length, RESTRICT};
use crate::error::Result;
use crate::parse::limits::{MAX_NESTING, Nest};
use crate::parse::parser::Parser;
use crate::parse::scopes::Want;
use crate::parse::tokens::Word;
use crate::parse::types::{Attribute, CONST, Mark, Ty, TypeKey, VOLATILE};
use derivation::Derivation;

/// Enough for each level of pointer to have its qualifiers.
const MOST_POINTER_OPERATORS: usize = 4 * MAX_NESTING;

#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Required,
    Optional,
    Abstract,
    /// Pointer operators alone, as in `operator char *()`.
    Conversion,
}

#[derive(Default)]
pub struct Declarator {
    pub id: DeclaratorId,
    /// In the order in which they apply to the specifiers' type.
    pub derivations: Vec<Derivation>,
    /// Those that belong to the thing declared.
    pub attributes: Vec<Attribute>,
    /// The symbol that an `asm` label gives.
    pub label: Option<Result<String>>,
}

#[derive(Default)]
pub enum DeclaratorId {
    #[default]
    None,
    Identifier(usize),
    Destructor,
    /// With what follows `operator`.
    Operator(String),
    Conversion(TypeKey),
    /// A member that is defined outside its class or namespace.
    Qualified,
}

impl Declarator {
    pub fn name(&self) -> Option<usize> {
        match self.id {
            DeclaratorId::Identifier(name) => Some(name),
            _ => None,
        }
    }
}

impl Parser<'_> {
    pub fn declarator(&mut self, naming: Naming) -> Result<Declarator> {
        let mut declarator = Declarator::default();
        declarator.derivations = self.derivations(&mut declarator, naming)?;
        Ok(declarator)
    }

    /// `pointer-operators ( id | "(" declarator ")" ) suffixes`
    fn derivations(
        &mut self,
        declarator: &mut Declarator,
        naming: Naming,
    ) -> Result<Vec<Derivation>> {
        let mut derivations = Vec::new();
        self.check_limits()?;
        while self.pointer_operator(&mut derivations, declarator)? {
            if derivations.len() > MOST_POINTER_OPERATORS {
                return Err(self.nested_too_deeply());
            }
        }
        if naming == Naming::Conversion {
            return Ok(derivations);
        }
        let mut inner = Vec::new();
        if self.is(Word::OpenParen) && self.opens_inner_declarator(naming) {
            self.enter(Nest::Declarator)?;
            self.bump();
            let nested = self.derivations(declarator, naming);
            self.limits.leave(Nest::Declarator);
            inner = nested?;
            if !self.eat(Word::CloseParen) {
                return Err(self.unexpected_after(declarator.name(), "`)`"));
            }
        } else if naming != Naming::Abstract {
            self.declarator_id(declarator, naming)?;
        }
        let first_suffix = derivations.len();
        while let Some(suffix) = self.suffix()? {
            if derivations.len() - first_suffix == MAX_NESTING {
                return Err(self.nested_too_deeply());
            }
            derivations.insert(first_suffix, suffix);
        }
        derivations.append(&mut inner);
        Ok(derivations)
    }

    /// Tells `(*p)` from a parameter list.
    fn opens_inner_declarator(&mut self, naming: Naming) -> bool {
        let mut index = self.at() + 1;
        loop {
            match self.word_at(index) {
                _ if naming == Naming::Required => return true,
                Word::Attribute => index = self.after(index + 1),
                Word::Inert => index += 1,
                Word::Star | Word::Amp | Word::AmpAmp | Word::Caret => return true,
                Word::OpenParen | Word::OpenBracket => return true,
                _ => break,
            }
        }
        let Some(name) = self.name_at(index) else {
            return false;
        };
        self.word_at(name.end) == Word::ColonColon
            || naming == Naming::Optional
                && self.word_at(name.end) == Word::CloseParen
                && self.type_named(&name, Want::Any).is_none()
    }

    /// Reads one of `*`, `&`, `&&`, `^` and `Class::*`, or a qualifier or attribute of one.
    fn pointer_operator(
        &mut self,
        derivations: &mut Vec<Derivation>,
        declarator: &mut Declarator,
    ) -> Result<bool> {
        let derivation = match self.word() {
            Word::Star => Derivation::Pointer,
            Word::Caret => Derivation::Block(self.at()),
            Word::Amp if self.is_cpp => Derivation::Reference,
            Word::AmpAmp if self.is_cpp => Derivation::RvalueReference,
            Word::Const => Derivation::Qualifiers(CONST),
            Word::Volatile => Derivation::Qualifiers(VOLATILE),
            Word::Inert => match self.keyword_mark() {
                Some(mark) if self.word_at(self.at() - 1) == Word::Comma => {
                    declarator.attributes.push(mark);
                    Derivation::Qualifiers(0)
                }
                Some(mark) => Derivation::Attributes(vec![mark]),
                None if self.text(self.at()).contains("restrict") => {
                    Derivation::Qualifiers(RESTRICT)
                }
                None => Derivation::Qualifiers(0),
            },
            Word::Atomic => Derivation::Atomic,
            Word::Ptr32 => Derivation::PointerWidth(32),
            Word::Ptr64 => Derivation::PointerWidth(64),
            Word::Identifier | Word::ColonColon if self.is_cpp => match self.member_pointer_class()
            {
                Some(class) => Derivation::MemberPointer(class),
                None => return Ok(false),
            },
            word if word.starts_attribute() => {
                // GCC gives these to the type so far, and Clang to the thing declared.
                let follows_comma = self.word_at(self.at() - 1) == Word::Comma;
                if follows_comma {
                    self.attributes(&mut declarator.attributes)?;
                } else if !self.is_gcc && word != Word::OpenAttribute {
                    derivations.push(self.marks_among_attributes(declarator)?);
                } else {
                    derivations.push(self.type_attributes()?);
                }
                return Ok(true);
            }
            _ => return Ok(false),
        };
        self.bump();
        derivations.push(derivation);
        Ok(true)
    }

    /// A calling convention belongs to a type even with Clang.
    fn marks_among_attributes(&mut self, declarator: &mut Declarator) -> Result<Derivation> {
        let (mut found, mut marks) = (Vec::new(), Vec::new());
        self.attributes(&mut found)?;
        for attribute in found {
            match attribute {
                Attribute::Mark(Mark::Convention(_) | Mark::NoReturn) => marks.push(attribute),
                _ => declarator.attributes.push(attribute),
            }
        }
        Ok(Derivation::Attributes(marks))
    }

    fn type_attributes(&mut self) -> Result<Derivation> {
        let mut attributes = Vec::new();
        self.specifier_attribute(&mut attributes, !self.is_gcc)?;
        Ok(Derivation::Attributes(attributes))
    }

    /// Reads `Class::` if `*` follows.
    fn member_pointer_class(&mut self) -> Option<Ty> {
        let name = self.name_at(self.at())?;
        if self.word_at(name.end) != Word::ColonColon || self.word_at(name.end + 1) != Word::Star {
            return None;
        }
        self.bump_to(name.end + 1);
        self.member_pointer_uses.note_pointer(name.last);
        Some(self.type_or_unknown(&name, Want::TypeOrNamespace))
    }

    /// `[ length ]`, `( parameters )`, or `[[attributes]]` after either.
    fn suffix(&mut self) -> Result<Option<Derivation>> {
        Ok(Some(match self.word() {
            Word::OpenBracket => {
                let open = self.at();
                Derivation::Array(self.array_length()?, open)
            }
            Word::OpenParen if !self.opens_initializer() => self.function_suffix()?,
            Word::OpenAttribute => self.type_attributes()?,
            _ => return Ok(None),
        }))
    }

    /// Tells C++'s `int n(4)` from a function, as far as constants need it.
    fn opens_initializer(&self) -> bool {
        self.is_cpp
            && !self.limits.is_inside(Nest::Record)
            && matches!(
                self.next_word(),
                Word::Number | Word::Character | Word::Sizeof | Word::Minus
            )
    }

    /// A parameter may have `static` and qualifiers before the length, as in `[static 4]`.
    fn length_in_brackets(&mut self) -> Result<Result<i128>> {
        let is_prefix = |word: Word| word == Word::Static || word.is_qualifier();
        if !self.limits.is_inside(Nest::Parameters) || !is_prefix(self.next_word()) {
            return self.bracketed_constant(Word::OpenBracket);
        }
        let close = self.closer(self.at())?;
        self.bump();
        while is_prefix(self.word()) {
            self.bump();
        }
        let length = self.constant();
        self.bump_to(close + 1);
        Ok(length)
    }

    fn array_length(&mut self) -> Result<Length> {
        let open = self.at();
        if self.next_word() == Word::CloseBracket {
            self.bump_to(open + 2);
            return Ok(Length::Flexible);
        }
        Ok(match self.length_in_brackets()? {
            Ok(length) => match u64::try_from(length) {
                Ok(length) => Length::Known(length),
                Err(_) => {
                    let fault = if length < 0 { "negative" } else { "too large" };
                    Length::Unknown(
                        self.error_at(open, format!("the array length {length} is {fault}")),
                    )
                }
            },
            Err(error) => Length::Unknown(error),
        })
    }
}
