//! Functions, variables and the meanings of macros.

use super::{Sign, Ty};
use crate::error::{Error, Position, Result};
use crate::units::Bytes;

/// All declarations of one function at file or namespace scope, merged.
pub struct FunctionDecl {
    /// In C++ with its namespaces.
    pub name: String,
    /// A `Type::Function`, or why the function is refused.
    pub ty: Result<Ty>,
    pub linkage: Linkage,
    pub position: Position,
}

/// All declarations of one variable at file or namespace scope, merged.
pub struct VariableDecl {
    /// In C++ with its namespaces.
    pub name: String,
    /// `Err` if the variable is refused.
    pub ty: Result<Ty>,
    pub linkage: Linkage,
    pub is_thread_local: bool,
    /// `Some` if it is `const` and has an initialiser.
    pub value: Option<Result<Constant>>,
    pub spelling: String,
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Linkage {
    /// C linkage, or an `asm` label.
    External(LinkName),
    /// It has no symbol that another file could link to.
    Static,
    /// Its symbol is mangled.
    Cpp,
}

/// The symbol that a C caller links to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkName {
    pub text: String,
    /// It comes from an `asm` label, so the target adds neither its `_` nor a convention's `@8`.
    pub is_verbatim: bool,
}

/// The value of a macro or of a `const` variable.
#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    /// With the size and sign of its C type. `_Bool` is one unsigned byte.
    Integer {
        value: i128,
        size: Bytes,
        sign: Sign,
    },
    /// With the size of its C type. One wider than `double` is rounded to it.
    Float { value: f64, size: Bytes },
    /// A narrow string literal, without the 0 that ends it.
    String(Vec<u8>),
    /// An integer cast to a pointer, or an address.
    Pointer,
}

/// What a macro's full expansion is.
#[derive(Clone, Debug, PartialEq)]
pub enum Expansion<T> {
    /// Also where it expands to an enumerator.
    Constant(Constant),
    Type(T),
    /// One identifier that is neither a type nor an enumerator, such as a function's or a
    /// variable's name. It is the end of any chain of macros, and may be the macro's own name.
    Name(String),
    /// It takes arguments, so its name alone is not replaced.
    FunctionLike,
    /// It is empty, or a statement, or needs a running program. The error says which.
    NotConstant(Error),
    /// It is in doubt, or depends on something that is refused.
    Refused(Error),
}

impl<T> Expansion<T> {
    /// The same, with a type turned into another kind of type, or refused.
    pub fn map_type<U>(self, convert: impl FnOnce(T) -> Result<U>) -> Expansion<U> {
        match self {
            Expansion::Type(ty) => convert(ty).map_or_else(Expansion::Refused, Expansion::Type),
            Expansion::Constant(value) => Expansion::Constant(value),
            Expansion::Name(name) => Expansion::Name(name),
            Expansion::FunctionLike => Expansion::FunctionLike,
            Expansion::NotConstant(why) => Expansion::NotConstant(why),
            Expansion::Refused(why) => Expansion::Refused(why),
        }
    }
}
