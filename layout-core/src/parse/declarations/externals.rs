//! Lists functions and variables with their symbols, and merges the declarations of each.

use crate::decl::{
    Arity, Constant, Convention, FunctionDecl, LinkName, Linkage, MethodBody, Type, VariableDecl,
};
use crate::error::{Error, Result};
use crate::parse::declarators::{Declarator, FunctionTail, Specifiers};
use crate::parse::externals::External;
use crate::parse::limits::{MAX_NESTING, cost};
use crate::parse::parser::Parser;
use crate::parse::tokens::Word;
use crate::parse::types::{CONST, Detail, Marks, ScopeId, Ty};

impl Parser<'_> {
    /// `asm ( strings )`. Doubt in it affects only the symbol, which is the inner result.
    pub fn asm_label(&mut self) -> Result<Result<String>> {
        let keyword = self.bump();
        let open = self.at();
        self.skip_arguments()?;
        let (end, outer_doubt) = (self.at(), self.replace_doubt(None));
        self.jump(open);
        self.bump_to(end);
        if let Some(doubt) = self.replace_doubt(outer_doubt) {
            return Ok(Err(doubt));
        }
        let is_plain =
            end > open + 2 && (open + 1..end - 1).all(|it| self.word_at(it) == Word::String);
        let bytes = self.string_bytes(open + 1).ok().filter(|_| is_plain);
        let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
        Ok(text.ok_or_else(|| self.complaint(keyword, "gives a symbol that cannot be read")))
    }

    /// `linkage` is the string after `extern`, if the declaration has one.
    pub fn has_c_linkage(&self, linkage: Option<usize>) -> Result<bool> {
        match linkage {
            Some(string) => Ok(self.text(string) == "\"C\""),
            None => self.externals.has_c_linkage.clone(),
        }
    }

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
        self.list_function(
            name,
            overload,
            refusal.map_or(Ok(ty), Err),
            linkage,
            tail.has_braces,
        );
        Ok(tail)
    }

    /// The linkage, and why the declaration is refused if it is.
    fn linkage(
        &self,
        specifiers: &Specifiers,
        declarator: &Declarator,
        name: usize,
        is_mangled: bool,
        is_never_mangled: bool,
    ) -> (Linkage, Option<Error>) {
        let external = |text: &str, is_verbatim| {
            let text = text.to_owned();
            Linkage::External(LinkName { text, is_verbatim })
        };
        let linkage = match (&declarator.label, self.has_c_linkage(specifiers.linkage)) {
            _ if specifiers.is_static => Linkage::Static,
            (Some(Ok(label)), _) => external(label, true),
            (Some(Err(error)), _) => return (Linkage::Cpp, Some(error.clone())),
            _ if is_never_mangled => external(self.text(name), false),
            (None, Ok(true)) if !is_mangled => external(self.text(name), false),
            (None, Ok(_)) => Linkage::Cpp,
            (None, Err(doubt)) => return (Linkage::Cpp, Some(doubt)),
        };
        (linkage, self.doubt())
    }

    fn list_function(
        &mut self,
        name: usize,
        overload: u32,
        ty: Result<Ty>,
        linkage: Linkage,
        has_body: bool,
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
                has_body,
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
        function.has_body |= has_body;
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

    /// False only where no compiler would take the two for one type.
    fn may_be_compatible(&self, mut a: Ty, mut b: Ty) -> bool {
        for _ in 0..MAX_NESTING {
            match (self.types.kind(a), self.types.kind(b)) {
                (Type::Scalar(x), Type::Scalar(y)) => return x == y,
                (Type::Record(x), Type::Record(y)) => return x == y,
                (Type::Scalar(_), Type::Pointer | Type::Void)
                | (Type::Pointer | Type::Void, Type::Scalar(_)) => return false,
                _ => {}
            }
            match (self.types.inner(a), self.types.inner(b)) {
                (Some(x), Some(y)) => (a, b) = (x, y),
                _ => break,
            }
        }
        true
    }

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
                self.list_function(name, 0, Err(error.clone()), Linkage::Cpp, false);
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

/// The first declaration settles the linkage, but a later one may add the first label.
fn merge_linkage(old: &mut Linkage, new: Linkage) {
    let is_labelled = |it: &Linkage| matches!(it, Linkage::External(name) if name.is_verbatim);
    if is_labelled(&new) && !is_labelled(old) && *old != Linkage::Static {
        *old = new;
    }
}
