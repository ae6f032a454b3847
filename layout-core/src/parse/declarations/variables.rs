//! Lists variables with their values, and merges the declarations of each.

use super::linkage::merge_linkage;
use crate::decl::{Constant, Linkage, VariableDecl};
use crate::error::{Error, Result};
use crate::parse::declarators::{Declarator, Specifiers};
use crate::parse::externals::External;
use crate::parse::limits::cost;
use crate::parse::parser::Parser;
use crate::parse::tokens::Word;
use crate::parse::types::{CONST, Marks, ScopeId, Ty};

impl Parser<'_> {
    /// `spelled` is the tokens of the specifiers and of the declarator. Any initialiser starts at
    /// `initializer`, and has just been passed.
    pub(super) fn list_variable(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator,
        mut ty: Ty,
        spelled: [(usize, usize); 2],
        initializer: usize,
    ) {
        let Some(name) = declarator.name() else {
            return;
        };
        if specifiers.is_constexpr {
            ty = ty.qualified(CONST);
        }
        let is_const = ty.qualifiers & CONST != 0;
        // The Itanium ABI leaves the names of global variables as they are.
        let is_never_mangled = !self.is_msvc && self.scopes.current() == ScopeId::GLOBAL;
        let (mut linkage, refusal) =
            self.linkage(specifiers, declarator, name, false, is_never_mangled);
        if is_const && !specifiers.is_extern && (self.is_cpp || specifiers.is_constexpr) {
            linkage = Linkage::Static;
        }
        let mut spelling = String::new();
        for (start, end) in spelled {
            self.spell(start, end, &mut spelling);
        }
        let has_value = is_const && initializer != self.at();
        let variable = VariableDecl {
            name: String::new(),
            ty: refusal.map_or(Ok(ty), Err),
            linkage,
            is_thread_local: Marks::of(&specifiers.attributes, &declarator.attributes)
                .is_thread_local,
            value: has_value.then(|| self.variable_value(name, ty, initializer)),
            spelling,
            position: self.position(name),
        };
        self.merge_variable(name, variable);
    }

    fn variable_value(&mut self, name: usize, ty: Ty, initializer: usize) -> Result<Constant> {
        let (end, outer_doubt) = (self.at(), self.replace_doubt(None));
        self.cursor
            .jump(initializer + usize::from(self.word_at(initializer) == Word::Assign));
        let operand = self.folded_initializer(ty, end);
        let doubt = self.replace_doubt(outer_doubt).or(self.doubt());
        self.jump(end);
        let operand = doubt.map_or(operand, Err)?;
        let constant = self.constant_of(&operand, name)?;
        self.externals.values.insert(name, operand);
        Ok(constant)
    }

    fn merge_variable(&mut self, name: usize, mut new: VariableDecl) {
        let (scope, count) = (self.scopes.current(), self.externals.variables.len());
        let key = External::new(scope, self.symbol(name), 0);
        let index = *self.externals.variable_indices.entry(key).or_insert(count);
        self.limits
            .charge(cost::TYPEDEF + new.spelling.len() * cost::TEXT);
        if index == count {
            new.name = self.full_name(scope, name).unwrap_or_default();
            return self.externals.variables.push(new);
        }
        let ty = match (self.externals.variables[index].ty.clone(), new.ty) {
            (Err(error), _) | (_, Err(error)) => Err(error),
            (Ok(old), Ok(new)) if !self.may_be_compatible(old, new) => Err(self.conflict(name)),
            (Ok(old), Ok(new)) => Ok(if self.types.is_flexible_array(old) {
                new
            } else {
                old
            }),
        };
        let old = &mut self.externals.variables[index];
        old.ty = ty;
        old.is_thread_local |= new.is_thread_local;
        old.value = old.value.take().or(new.value);
        merge_linkage(&mut old.linkage, new.linkage);
    }

    /// Refuses what the identifier at `name` seems to declare, in a declaration that failed.
    pub(super) fn refuse_external(&mut self, name: usize, error: &Error) {
        match self.word_at(name + 1) {
            Word::OpenParen if !self.opens_pointer_declarator(name + 1) => {
                self.list_function(name, 0, Err(error.clone()), Linkage::Cpp);
            }
            Word::Semicolon | Word::Comma | Word::Assign | Word::OpenBracket => {
                let variable = VariableDecl {
                    name: String::new(),
                    ty: Err(error.clone()),
                    linkage: Linkage::Cpp,
                    is_thread_local: false,
                    value: None,
                    spelling: self.text(name).to_owned(),
                    position: self.position(name),
                };
                self.merge_variable(name, variable);
            }
            _ => {}
        }
    }
}
