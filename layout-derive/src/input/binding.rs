//! A function, static, constant or alias that `check` compares with C, with `cfg` already settled.

use proc_macro2::{Span, TokenStream};
use syn::{Generics, Type};

use super::{Text, Waivers};

#[cfg_attr(feature = "check", derive(Clone))]
pub struct Binding {
    /// For messages: without any `r#`, and `Format::R8` for a newtype's constant.
    pub name: String,
    pub span: Span,
    /// Its own, and those of all that is around it.
    pub waivers: Waivers,
    pub wrappers: Vec<Text>,
    /// Set for an item of an included file, whose spans are all those of the `include!`.
    pub included_at: Option<FileLine>,
    /// The `allow` attributes that code needs which names the item or repeats its types.
    pub lints: Vec<TokenStream>,
    pub kind: BindingKind,
}

#[derive(Clone)]
pub struct FileLine {
    pub file: std::rc::Rc<str>,
    pub line: usize,
}

#[cfg_attr(feature = "check", derive(Clone))]
pub enum BindingKind {
    Function(Function),
    Static(Static),
    Constant(Constant),
    Alias(Alias),
}

#[cfg_attr(feature = "check", derive(Clone))]
pub struct Function {
    pub symbol: Symbol,
    /// As written, with "C" for a bare `extern` and "Rust" for none.
    pub abi: Text,
    /// Lifetimes only.
    pub generics: Generics,
    pub arguments: Vec<Value>,
    pub variadic: Option<Span>,
    /// `()` if none is written. `as` and `layout_only` on the function are the result's.
    pub result: Value,
}

#[cfg_attr(feature = "check", derive(Clone))]
pub struct Static {
    pub symbol: Symbol,
    pub is_mutable: bool,
    pub value: Value,
}

#[cfg_attr(feature = "check", derive(Clone))]
pub struct Constant {
    /// An expression for it in the scope of the check: `NAME` or `<Format>::R8`.
    pub path: TokenStream,
    pub value: Value,
}

#[cfg_attr(feature = "check", derive(Clone))]
pub struct Alias {
    /// Lifetimes only.
    pub generics: Generics,
    /// Its right-hand side.
    pub value: Value,
}

/// An argument, a result, or the type of an item. `Self` has been replaced.
#[cfg_attr(feature = "check", derive(Clone))]
pub struct Value {
    /// An argument's, unless it is `_` or a pattern.
    pub name: Option<String>,
    /// What an error underlines.
    pub span: Span,
    pub ty: Type,
    /// `as = Type`.
    pub stated_type: Option<Type>,
    pub layout_only: Option<Span>,
    /// Its own, and the item's.
    pub waivers: Waivers,
}

#[cfg_attr(feature = "check", derive(Clone))]
pub struct Symbol {
    /// `link_name`, `export_name`, or else the Rust name.
    pub name: SymbolName,
    pub span: Span,
    /// Rust defines it, and C is the caller.
    pub is_exported: bool,
}

#[cfg_attr(feature = "check", derive(Clone))]
pub enum SymbolName {
    /// With any leading `\u{1}`.
    Known(String),
    /// A macro call that only rustc can expand, to a `&str`.
    Computed(TokenStream),
}
