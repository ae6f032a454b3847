//! What a type has beyond its layout: qualifiers, the name it was written by, pointees, parameters.

use super::TypeId;
use crate::error::Result;

/// A type as a declaration wrote it.
#[derive(Clone, Copy)]
pub struct Ty {
    pub id: TypeId,
    /// Those inside a typedef too.
    pub qualifiers: u8,
    pub via: Via,
}

pub const CONST: u8 = 1;
pub const VOLATILE: u8 = 2;
pub const RESTRICT: u8 = 8;

/// The name by which a type was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    Nothing,
    /// An index into `Declarations::typedefs`.
    Typedef(u32),
    /// An index into `BUILT_IN_TYPES`.
    BuiltIn(u8),
}

/// Types that a compiler tells apart from others of the same layout.
#[rustfmt::skip]
pub const BUILT_IN_TYPES: [&str; 17] = [
    "_Float16", "__fp16", "__bf16", "_Float32", "_Float64", "_Float32x", "_Float64x", "__float80",
    "_Float128", "__float128", "__wchar_t", "wchar_t", "char8_t", "char16_t", "char32_t",
    "__builtin_va_list", "__builtin_ms_va_list",
];

/// What a type is made from. `Type::Aligned` has the part of the type inside it.
#[derive(Clone, Copy)]
pub enum Part {
    None,
    /// What a pointer or reference refers to, or an array's element.
    Inner(Ty),
    RvalueReferent(Ty),
    /// With its result.
    Function(Ty, Call),
}

/// How a function is called.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Call {
    /// An index into `Declarations::parameter_lists`.
    pub parameters: u32,
    pub convention: Convention,
    pub is_noreturn: bool,
    /// It has `noexcept` or `throw`, with whatever operand.
    pub has_exception_specification: bool,
}

pub struct ParameterList {
    /// `Err` if the list could not be read, or is in doubt.
    pub parameters: Result<Vec<ParameterDecl>>,
    pub arity: Arity,
}

pub struct ParameterDecl {
    pub name: Option<String>,
    pub declared: Ty,
    /// What the function receives. An array or function has become a pointer, and so has a
    /// `va_list` on the targets where it is an array.
    pub received: Ty,
    pub spelling: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    Fixed,
    /// The parameters end in `...`.
    Variadic,
    /// Old C's `f()`, which says nothing of its parameters.
    NoPrototype,
}

/// A calling convention, as it takes effect on the target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Convention {
    /// The target's default. A function has it too if it names the default (`ms_abi` on 64-bit
    /// Windows), or names one that is ignored (`__stdcall` off 32-bit x86, or with `...`).
    #[default]
    C,
    Stdcall,
    Fastcall,
    Thiscall,
    Vectorcall,
    /// `ms_abi`.
    Win64,
    /// `sysv_abi`.
    SysV64,
    /// `pcs("aapcs")` on a hard-float target.
    Aapcs,
    /// One that Rust cannot name, such as `regparm(3)` or `preserve_all`.
    Other,
}
