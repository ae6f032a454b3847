//! Lists functions, and merges the declarations of each.

use super::linkage::merge_linkage;
use crate::decl::{Arity, Convention, FunctionDecl, Linkage, MethodBody};
use crate::error::Result;
use crate::parse::declarators::{Declarator, FunctionTail, Specifiers};
use crate::parse::externals::External;
use crate::parse::limits::cost;
use crate::parse::parser::Parser;
use crate::parse::types::{Detail, Marks, ScopeId, Ty};

impl Parser<'_> {
    /// The type of the function at file scope that the identifier at `name` means.
    pub fn function_named(&self, name: usize) -> Option<Result<Ty>> {
        let key = External::new(ScopeId::GLOBAL, self.symbol(name), 0);
        let index = *self.externals.function_indices.get(&key)?;
        Some(self.externals.functions.get(index).map_or_else(
            || self.types.declarations().functions[index].ty.clone(),
            |function| function.ty.clone(),
        ))
    }

    /// Reads what follows a function's declarator, and lists the function.
    pub(super) fn function(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator,
        ty: Ty,
    ) -> Result<FunctionTail> {
        let first_macro = self.at();
        self.skip_prototype_macros();
        let has_macros = self.at() != first_macro;
        let tail = self.function_tail()?;
        let Some(name) = declarator.name() else {
            return Ok(tail);
        };
        if !tail.has_braces {
            self.end_declarator(declarator)?;
        }
        let marks = Marks::of(&specifiers.attributes, &declarator.attributes);
        let (linkage, mut refusal) =
            self.linkage(specifiers, declarator, name, marks.is_overloadable, false);
        if has_macros {
            let error = self.complaint(
                first_macro,
                "is unknown, and may be a macro that changes the symbol or the calling convention",
            );
            refusal.get_or_insert(self.with_unknown_name_help(error, first_macro));
        } else if tail.body == MethodBody::Deleted {
            refusal.get_or_insert(self.complaint(name, "is deleted"));
        }
        let overload = match self.types.detail(ty) {
            Detail::Function(_, list) if marks.is_overloadable && !self.is_cpp => {
                list.call.parameters + 1
            }
            Detail::Function(_, list) => list.key.map_or(0, |key| key.index + 1),
            _ => 0,
        };
        self.list_function(name, overload, refusal.map_or(Ok(ty), Err), linkage);
        Ok(tail)
    }

    pub(super) fn list_function(
        &mut self,
        name: usize,
        overload: u32,
        ty: Result<Ty>,
        linkage: Linkage,
    ) {
        let (scope, symbol) = (self.scopes.current(), self.symbol(name));
        let count = self.externals.functions.len();
        let indices = &mut self.externals.function_indices;
        let index = *indices
            .entry(External::new(scope, symbol, overload))
            .or_insert(count);
        if index == count {
            if overload != 0 {
                indices
                    .entry(External::new(scope, symbol, 0))
                    .or_insert(count);
            }
            self.limits.charge(cost::TYPEDEF);
            let function = FunctionDecl {
                name: self.full_name(scope, name).unwrap_or_default(),
                ty,
                linkage,
                position: self.position(name),
            };
            return self.externals.functions.push(function);
        }
        let merged = match (self.externals.functions[index].ty.clone(), ty) {
            (Ok(old), Ok(new)) => self
                .merged_function(old, new)
                .ok_or_else(|| self.conflict(name)),
            (Err(error), _) | (_, Err(error)) => Err(error),
        };
        let function = &mut self.externals.functions[index];
        function.ty = merged;
        merge_linkage(&mut function.linkage, linkage);
    }

    /// The type that two declarations give a function. `None` if they conflict.
    fn merged_function(&mut self, old: Ty, new: Ty) -> Option<Ty> {
        let (Detail::Function(old_result, first), Detail::Function(new_result, second)) =
            (self.types.detail(old), self.types.detail(new))
        else {
            return None;
        };
        let declarations = self.types.declarations();
        let (a, b) = (
            declarations.parameters(first.call),
            declarations.parameters(second.call),
        );
        let (kept, agrees) = match (&a.parameters, &b.parameters) {
            (_, Err(_)) if a.arity == Arity::NoPrototype => (new, true),
            _ if b.arity == Arity::NoPrototype => (old, true),
            (Err(_), _) => (new, true),
            (_, Err(_)) => (old, true),
            _ if a.arity == Arity::NoPrototype => (new, true),
            (Ok(left), Ok(right)) => {
                let mut pairs = left.iter().zip(right);
                let agrees = pairs.all(|(x, y)| self.may_be_compatible(x.received, y.received));
                (
                    old,
                    agrees && left.len() == right.len() && a.arity == b.arity,
                )
            }
        };
        // A later declaration may leave the convention out.
        let convention = first.call.convention;
        let is_same_convention =
            second.call.convention == Convention::C || second.call.convention == convention;
        if !(agrees && is_same_convention && self.may_be_compatible(old_result, new_result)) {
            return None;
        }
        let marks = Marks {
            convention,
            is_noreturn: first.call.is_noreturn || second.call.is_noreturn,
            ..Marks::default()
        };
        match marks.bear_on_calls() {
            true => self.marked_type(kept, marks),
            false => Some(kept),
        }
    }
}
