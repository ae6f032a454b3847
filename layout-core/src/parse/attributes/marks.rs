//! Calling conventions and their kin: how they are written, and which function they belong to.

use super::without_underscores;
use crate::decl::{Arity, Convention, Type, Via};
use crate::parse::limits::MAX_NESTING;
use crate::parse::parser::Parser;
use crate::parse::tokens::Word;
use crate::parse::types::{Attribute, Detail, Mark, Marks, Ty};

impl Parser<'_> {
    /// What the attribute whose name was just read says of calls or linkage. `None` if it is not
    /// about those, and `Some(None)` if it is and has no effect on the target.
    pub(super) fn attribute_mark(&self, name: &str) -> Option<Option<Mark>> {
        let argument = match self.is(Word::OpenParen) {
            true => self.text(self.at() + 1),
            false => "",
        };
        let convention = match name {
            "noreturn" | "_Noreturn" => return Some(Some(Mark::NoReturn)),
            "thread" if self.is_msvc => return Some(Some(Mark::ThreadLocal)),
            "transparent_union" => return Some(Some(Mark::TransparentUnion)),
            "overloadable" if !self.is_gcc => return Some(Some(Mark::Overloadable)),
            "regparm" if argument == "0" => return Some(None),
            "pcs" => self
                .target
                .convention(argument.trim_matches('"'))
                .unwrap_or(Convention::Other),
            _ => self.target.convention(name)?,
        };
        Some((convention != Convention::C).then_some(Mark::Convention(convention)))
    }

    /// The same for the next token, which is a keyword such as `__stdcall` or `_Thread_local`.
    pub fn keyword_mark(&self) -> Option<Attribute> {
        let mark = match without_underscores(self.text(self.at())).trim_start_matches('_') {
            "Noreturn" => Mark::NoReturn,
            "thread" | "thread_local" | "Thread_local" => Mark::ThreadLocal,
            name => match self.target.convention(name)? {
                Convention::C => return None,
                convention => Mark::Convention(convention),
            },
        };
        Some(Attribute::Mark(mark))
    }

    /// Gives `marks` to the function that `ty` is or leads to. `None` if there is none.
    ///
    /// GCC looks through one pointer. The others look through any pointers and arrays.
    pub fn marked_type(&mut self, ty: Ty, marks: Marks) -> Option<Ty> {
        let mut wrappers = Vec::new();
        let (mut current, mut steps) = (ty, 0);
        let mut marked = loop {
            let node = self.types.declarations().ty(current.id);
            let inner = match (node, self.types.detail(current)) {
                _ if wrappers.len() > MAX_NESTING => return None,
                (Type::Aligned { inner, .. }, _) => Ty::of(*inner),
                (_, Detail::Function(..)) => break self.marked_function(current, marks)?,
                (Type::Array { .. }, _) if self.is_gcc => return None,
                (_, Detail::Inner(inner) | Detail::RvalueReference(inner)) => {
                    steps += 1;
                    inner
                }
                _ => return None,
            };
            if self.is_gcc && steps > 1 {
                return None;
            }
            wrappers.push(current);
            current = inner;
        };
        while let Some(wrapper) = wrappers.pop() {
            marked = self.rewrapped(wrapper, marked);
        }
        Some(marked)
    }

    fn marked_function(&mut self, function: Ty, mut marks: Marks) -> Option<Ty> {
        let Detail::Function(result, mut parameters) = self.types.detail(function) else {
            return None;
        };
        let call = &mut parameters.call;
        marks.add_convention(call.convention);
        let is_variadic = self.types.declarations().parameters(*call).arity == Arity::Variadic;
        call.convention = match marks.convention {
            // Only the caller knows how many arguments there are, so it must clear them away.
            Convention::Stdcall | Convention::Fastcall | Convention::Thiscall if is_variadic => {
                Convention::C
            }
            // With `...`, floats travel in integer registers under either of ARM's conventions.
            Convention::Aapcs if is_variadic => Convention::C,
            convention => convention,
        };
        call.is_noreturn |= marks.is_noreturn;
        Some(
            self.types
                .add(Type::Function, Detail::Function(result, parameters)),
        )
    }

    /// A type like `wrapper`, around `inner`.
    fn rewrapped(&mut self, wrapper: Ty, inner: Ty) -> Ty {
        let mut node = self.types.declarations().ty(wrapper.id).clone();
        if let Type::Array { element: part, .. } | Type::Aligned { inner: part, .. } = &mut node {
            *part = inner.id;
        }
        let detail = match (&node, self.types.detail(wrapper)) {
            (Type::Aligned { .. }, _) => Detail::None,
            (_, Detail::RvalueReference(_)) => Detail::RvalueReference(inner),
            _ => Detail::Inner(inner),
        };
        Ty {
            id: self.types.add(node, detail).id,
            via: Via::Nothing,
            ..wrapper
        }
    }
}
