//! The functions and variables declared so far. Each is listed once, however often it is declared.

use std::collections::HashMap;

use super::scopes::Operand;
use super::types::ScopeId;
use crate::decl::{Declarations, FunctionDecl, LinkName, Linkage, VariableDecl};
use crate::error::{Error, Result};
use crate::source::Language;
use crate::targets::{Compiler, Target};
use crate::token::{Symbol, Tokens};

pub struct Externals {
    /// Whether the enclosing block gives C linkage. `Err` if its `extern "C"` is in doubt.
    pub has_c_linkage: Result<bool>,
    pub functions: Vec<FunctionDecl>,
    pub variables: Vec<VariableDecl>,
    /// Indices into those two. Only the first overload is found by `overload` 0.
    pub function_indices: HashMap<External, usize>,
    pub variable_indices: HashMap<External, usize>,
    /// The values of C's `const` variables, by the token of their name.
    pub values: HashMap<usize, Operand>,
}

/// What makes two declarations declare the same thing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct External(u128);

impl External {
    /// `overload` tells functions of one name apart.
    pub fn new(scope: ScopeId, name: Symbol, overload: u32) -> External {
        External(u128::from(scope.0) << 64 | u128::from(name.0) << 32 | u128::from(overload))
    }
}

impl Externals {
    pub fn new(language: Language) -> Externals {
        Externals {
            has_c_linkage: Ok(language == Language::C),
            functions: Vec::new(),
            variables: Vec::new(),
            function_indices: HashMap::new(),
            variable_indices: HashMap::new(),
            values: HashMap::new(),
        }
    }

    /// Hands over the lists, after `#pragma redefine_extname`, which may stand anywhere.
    pub fn finish(&mut self, input: &Tokens, target: &Target, out: &mut Declarations) {
        for rename in &input.symbol_renames {
            let key = External::new(ScopeId::GLOBAL, rename.old, 0);
            let (linkage, ty) = match (
                self.function_indices.get(&key),
                self.variable_indices.get(&key),
            ) {
                (Some(&index), _) => {
                    let function = &mut self.functions[index];
                    (&mut function.linkage, &mut function.ty)
                }
                (_, Some(&index)) => {
                    let variable = &mut self.variables[index];
                    (&mut variable.linkage, &mut variable.ty)
                }
                _ => continue,
            };
            let old = input.symbols.text(rename.old);
            if matches!(linkage, Linkage::External(name) if !name.is_verbatim && name.text == old) {
                *linkage = Linkage::External(LinkName {
                    text: input.symbols.text(rename.new).to_owned(),
                    is_verbatim: true,
                });
                if let Some(doubt) = rename.doubt {
                    *ty = Err(input.doubts[doubt.0 as usize].clone());
                } else if target.compiler == Compiler::Gcc && target.prefixes_symbols() {
                    // GCC adds the `_` only if the pragma follows the declaration.
                    let message = format!(
                        "`#pragma redefine_extname {old}` is not supported on {}",
                        target.triple
                    );
                    *ty = Err(Error::new(message));
                }
            }
        }
        out.functions = std::mem::take(&mut self.functions);
        out.variables = std::mem::take(&mut self.variables);
    }
}
