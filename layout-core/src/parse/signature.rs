//! Tells whether two types are the same however they are spelled, for overrides and for typedefs
//! that are declared twice.
//!
//! A type's identity is a number, which stands for a description made of its parts' identities. It
//! starts with `?` if some part is unknown, and so could equal a type that is spelled otherwise.

use super::Parser;
use super::cursor::Nest;
use super::declarator::Naming;
use super::types::{CONST, Detail, Parameters, Ty, VOLATILE};
use super::words::Word;
use crate::decl::{Length, Type, TypeId};
use crate::error::Result;
use crate::token::{Symbol, Symbols};

pub const VAGUE: char = '?';

#[derive(Default)]
pub struct Identities {
    descriptions: Symbols,
    /// Filled on demand and in order, so that a type's parts are known before it.
    by_type: Vec<Symbol>,
    pub has_vague_method: bool,
}

impl Identities {
    pub fn intern(&mut self, description: &str) -> Symbol {
        self.descriptions.intern(description)
    }

    fn reference(&self, symbol: Symbol) -> String {
        match self.descriptions.text(symbol).contains(VAGUE) {
            true => format!("{VAGUE}{}", symbol.0),
            false => symbol.0.to_string(),
        }
    }

    fn of(&self, ty: Ty) -> String {
        let reference = self.reference(self.by_type[ty.id.0 as usize]);
        format!("{reference}.{}", ty.qualifiers & (CONST | VOLATILE))
    }

    pub fn of_parameters(&self, parameters: Parameters) -> &str {
        parameters
            .identity
            .map_or("", |symbol| self.descriptions.text(symbol))
    }
}

impl Parser<'_> {
    pub(super) fn identity(&mut self, ty: Ty) -> String {
        while self.identities.by_type.len() <= ty.id.0 as usize {
            let description = self.describe(TypeId(self.identities.by_type.len() as u32));
            let symbol = self.identities.intern(&description);
            self.identities.by_type.push(symbol);
        }
        self.identities.of(ty)
    }

    pub(super) fn is_same_type(&mut self, a: Ty, b: Ty) -> bool {
        a.id == b.id || self.identity(Ty::of(a.id)) == self.identity(Ty::of(b.id))
    }

    fn describe(&self, id: TypeId) -> String {
        let known = &self.identities;
        let part = |id: &TypeId| known.of(Ty::of(*id));
        let (kind, own) = match self.out.ty(id) {
            Type::Pointer | Type::Function | Type::Scalar(_) | Type::Unknown(_)
                if !matches!(self.type_info[id.0 as usize].detail, Detail::None) =>
            {
                ("", String::new())
            }
            Type::Reference => ("reference", String::new()),
            Type::MemberPointer { class, .. } => ("member", part(class)),
            Type::Array {
                length: Length::Known(length),
                ..
            } => ("array", length.to_string()),
            Type::Array {
                length: Length::Flexible,
                ..
            } => ("array", String::new()),
            Type::BitInt(bits, sign) => ("bits", format!("{bits} {}", *sign as u8)),
            Type::Complex(inner) => ("complex", part(inner)),
            Type::Atomic(inner) => ("atomic", part(inner)),
            Type::Vector { element, size } => ("vector", format!("{} {size}", part(element))),
            // An override may leave the alignment out, where a second typedef may not.
            Type::Aligned { inner, .. } => {
                return known
                    .descriptions
                    .text(known.by_type[inner.0 as usize])
                    .to_owned();
            }
            Type::Unknown(_) | Type::Array { .. } => ("?", id.0.to_string()),
            _ => ("unique", id.0.to_string()),
        };
        let detail = match self.type_info[id.0 as usize].detail {
            Detail::None => String::new(),
            Detail::Inner(inner) => format!("*{}", known.of(inner)),
            Detail::RvalueReference(inner) => format!("&&{}", known.of(inner)),
            Detail::Function(result, list) => known.of(result) + known.of_parameters(list),
            Detail::Named(name) => format!("named {}", known.reference(name)),
        };
        format!("{kind} {own} {detail}")
    }

    /// `( parameter, ... )`, with the start of its `Parameters::identity`.
    ///
    /// Parameters take no space, so a fault in them only makes the identity vague.
    pub(super) fn parameter_list(&mut self) -> Result<(String, Parameters)> {
        let close = self.closer(self.at)?;
        self.enter(Nest::Parameters)?;
        let open = self.bump();
        let outer_taint = self.taint.take();
        let mut parameters = Parameters::default();
        let identity = self.parameters(&mut parameters);
        let is_tainted = std::mem::replace(&mut self.taint, outer_taint).is_some();
        self.leave(Nest::Parameters);
        let is_whole = self.at == close;
        self.jump(close + 1);
        let identity = match identity {
            Ok(identity) if is_whole && !is_tainted => identity,
            _ => format!("({VAGUE}{})", self.spelling(open + 1, close)),
        };
        Ok((identity, parameters))
    }

    fn parameters(&mut self, parameters: &mut Parameters) -> Result<String> {
        let mut identity = String::from("(");
        while !matches!(self.word, Word::CloseParen | Word::Ellipsis) {
            parameters.required += 1;
            let ty = self.parameter()?;
            if self.skip_any_initializer()? || matches!(self.kind(ty), Type::Void) {
                parameters.required -= 1;
            }
            if !matches!(self.kind(ty), Type::Void) {
                parameters.first.get_or_insert(ty);
                identity.push_str(&self.identity(ty));
                identity.push(',');
            }
            if !self.eat(Word::Comma) {
                break;
            }
        }
        identity.push_str(if self.eat(Word::Ellipsis) {
            "...)"
        } else {
            ")"
        });
        Ok(identity)
    }

    /// `specifiers declarator`, as the type that the function receives.
    fn parameter(&mut self) -> Result<Ty> {
        let specifiers = self.specifiers()?;
        let base = self.specified_type(&specifiers)?;
        let mut declarator = self.declarator(Naming::Optional, true)?;
        self.declarator_tail(&mut declarator)?;
        let ty = self.declared_type(base, &specifiers.attributes, &declarator);
        self.layouts.note_object(&self.out, ty.id, self.at);
        Ok(self.decayed(ty))
    }

    /// An array or function as a pointer, and any other type without its qualifiers.
    pub(super) fn decayed(&mut self, ty: Ty) -> Ty {
        match (self.kind(ty), self.inner(ty)) {
            (Type::Array { .. }, Some(element)) => {
                self.pointer_to(element.qualified(ty.qualifiers))
            }
            (Type::Function, _) => self.pointer_to(ty),
            _ => Ty::of(ty.id),
        }
    }
}
