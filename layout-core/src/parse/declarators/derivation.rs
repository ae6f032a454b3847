//! The type that a declarator describes.

use super::Declarator;
use crate::decl::{Length, Sign, Ty, Type};
use crate::parse::parser::Parser;
use crate::parse::tokens::USE_PROBE;
use crate::parse::types::{Attribute, Detail, Effects, Marks, Parameters, QUALIFIED_BY_TYPEDEF};

/// One step from a type to another.
pub enum Derivation {
    Pointer,
    /// Apple's `^`, with its token.
    Block(usize),
    /// `__ptr32` or `__ptr64`, with its width.
    PointerWidth(u32),
    Reference,
    RvalueReference,
    MemberPointer(Ty),
    Qualifiers(u8),
    Atomic,
    Attributes(Vec<Attribute>),
    /// With the token of its bracket.
    Array(Length, usize),
    /// With its trailing return type.
    Function(Parameters, Option<Ty>),
}

impl Parser<'_> {
    /// The type that a declarator gives its name. If there is no such type, it is `Type::Unknown`.
    pub fn declared_type(&mut self, base: Ty, shared: &[Attribute], declarator: &Declarator) -> Ty {
        let mut ty = self.vector_type(base, shared, &declarator.attributes);
        // Calling conventions that came before their function, as in `char *__stdcall f(void)`.
        let mut waiting = Marks::default();
        let mut rest = declarator.derivations.as_slice();
        while let [derivation, later @ ..] = rest {
            ty = self.derive(ty, derivation);
            match derivation {
                Derivation::Attributes(attributes) if !attributes.is_empty() => {
                    ty = self.mark_here(ty, attributes, later, &mut waiting);
                }
                // Clang gives them to the next function, and GCC to the thing declared.
                Derivation::Function(..) if !self.is_gcc && waiting.bear_on_calls() => {
                    ty = self
                        .marked_type(ty, std::mem::take(&mut waiting))
                        .unwrap_or(ty);
                }
                _ => {}
            }
            rest = later;
        }
        waiting.add(shared);
        waiting.add(&declarator.attributes);
        if waiting.bear_on_calls() {
            ty = self.marked_type(ty, waiting).unwrap_or(ty);
        }
        self.moded_type(ty, shared, &declarator.attributes)
    }

    /// Gives marks inside a declarator to the type so far, or leaves them `waiting`.
    fn mark_here(
        &mut self,
        ty: Ty,
        attributes: &[Attribute],
        later: &[Derivation],
        waiting: &mut Marks,
    ) -> Ty {
        let mut marks = *waiting;
        marks.add(attributes);
        *waiting = Marks::default();
        if self.is_gcc {
            // To GCC, `noreturn` is an attribute of declarations alone.
            waiting.is_noreturn = std::mem::take(&mut marks.is_noreturn);
        }
        if !marks.bear_on_calls() {
            return ty;
        }
        if let Some(marked) = self.marked_type(ty, marks) {
            return marked;
        }
        let is_step =
            |it: &&Derivation| !matches!(it, Derivation::Attributes(_) | Derivation::Qualifiers(_));
        if !self.is_gcc || matches!(later.iter().find(is_step), Some(Derivation::Function(..))) {
            waiting.convention = marks.convention;
            waiting.is_noreturn |= marks.is_noreturn;
        }
        ty
    }

    fn derive(&mut self, ty: Ty, derivation: &Derivation) -> Ty {
        match derivation {
            Derivation::Pointer => self.types.pointer_to(ty),
            Derivation::Block(caret) => {
                let why = self.complaint(
                    *caret,
                    "declares a block, which is an object and not a function",
                );
                let block = self.types.unknown(why);
                self.types.pointer_to(block)
            }
            Derivation::PointerWidth(bits) => match self.types.rank_with_bits(*bits) {
                // A pointer of another width is, to Rust, an integer.
                Some(rank) if u64::from(*bits) != self.target.pointer.size.0 * 8 => {
                    Ty::int(rank, Sign::Unsigned)
                }
                _ => ty,
            },
            Derivation::Reference => self.types.add(
                Type::Reference,
                Detail::Inner(self.types.without_reference(ty)),
            ),
            Derivation::RvalueReference if matches!(self.types.kind(ty), Type::Reference) => ty,
            Derivation::RvalueReference => {
                self.types.add(Type::Reference, Detail::RvalueReference(ty))
            }
            Derivation::MemberPointer(class) => self.member_pointer(*class, ty),
            Derivation::Qualifiers(qualifiers) => ty.qualified(*qualifiers),
            Derivation::Atomic => self.atomic(ty),
            Derivation::Attributes(attributes) => self.attributed_type(ty, attributes),
            Derivation::Array(length, open) => self.checked_array(ty, length.clone(), *open),
            Derivation::Function(parameters, result) => self.types.add(
                Type::Function,
                Detail::Function(result.unwrap_or(ty), *parameters),
            ),
        }
    }

    fn member_pointer(&mut self, class: Ty, member: Ty) -> Ty {
        if self.is_msvc {
            self.complete(class);
            // The size depends on when a compiler makes the instance, relative to the class's definition.
            if (self.is_in_template() || self.awaits_instantiation(class))
                && let Some(incomplete) = self.types.incompleteness(class)
            {
                let message = format!(
                    "with MSVC, a template cannot have a part in a pointer to a member of {incomplete}"
                );
                return self.types.unknown(self.error(message).with_help(USE_PROBE));
            }
        }
        // MSVC's `__virtual_inheritance` and the like choose the pointer's size.
        if self.is_msvc
            && let Some(info) = self.types.tag_info(class)
            && let Some(refusal) = Effects::of(&info.attributes, &[]).refusal
        {
            return self.types.unknown(refusal);
        }
        let to_function = match self.types.kind(member) {
            Type::Unknown(error) => return self.types.unknown(error.clone()),
            kind => matches!(kind, Type::Function),
        };
        let class = class.id;
        self.types.add(
            Type::MemberPointer { class, to_function },
            Detail::Inner(member),
        )
    }

    fn checked_array(&mut self, element: Ty, length: Length, open: usize) -> Ty {
        let fault = match self.types.incompleteness(element) {
            Some(incomplete) if !self.awaits_instantiation(element) => incomplete,
            _ if self.types.is_flexible_array(element) => "an array type of unknown length".into(),
            _ if matches!(self.types.kind(element), Type::Reference) => "a reference type".into(),
            _ => {
                let id = match element.qualifiers & QUALIFIED_BY_TYPEDEF {
                    0 => element.id,
                    _ => self.types.plain(element).id,
                };
                return self
                    .types
                    .array_of(Ty { id, ..element }, length)
                    .qualified(element.qualifiers);
            }
        };
        self.types
            .unknown(self.error_at(open, format!("an array's elements have {fault}")))
    }
}
