//! Functions, variables and macros.

use super::{CTypeId, OnDemand, SignatureId};
use crate::decl::{Constant, Expansion, Linkage};
use crate::error::{Position, Result};

/// All declarations of one function, merged. Each C++ overload is a function of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    /// In C++ with its namespaces.
    pub name: String,
    /// `Err` if the function is refused. Then its linkage is not known either.
    pub signature: Result<SignatureId>,
    pub linkage: Linkage,
    pub position: Position,
}

/// All declarations of one variable, merged.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// In C++ with its scopes.
    pub name: String,
    /// `Err` if the variable is refused. The type says whether it is `const`.
    pub ty: Result<CTypeId>,
    pub linkage: Linkage,
    pub is_thread_local: bool,
    /// `Some` if it is `const` and has an initialiser.
    pub value: Option<Result<Constant>>,
    /// The declaration, such as `const char version[]`.
    pub spelling: String,
    pub position: Position,
}

/// A macro as it stands at the end of the input.
#[derive(Clone, Debug, PartialEq)]
pub struct Macro {
    pub name: String,
    pub meaning: MacroMeaning,
    /// `None` for one that the compiler or the user's options define.
    pub position: Option<Position>,
}

pub type MacroMeaning = Expansion<CTypeId>;

/// Use `Catalog::macro_named` and `Catalog::macro_names` to read these.
pub enum Macros {
    /// From a probe.
    Evaluated(Vec<Macro>),
    /// From a header.
    OnDemand(Box<OnDemand>),
}

impl Macros {
    /// Empty for a header, whose macros are evaluated one at a time.
    pub fn evaluated(&self) -> &[Macro] {
        match self {
            Macros::Evaluated(macros) => macros,
            Macros::OnDemand(_) => &[],
        }
    }
}

impl Default for Macros {
    fn default() -> Macros {
        Macros::Evaluated(Vec::new())
    }
}
