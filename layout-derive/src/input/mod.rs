//! The Rust side: an item and its `#[c_layout(…)]` options, parsed, read and validated.

pub mod binding;
mod cfg_fields;
pub mod entry;
mod generics;
mod macro_call;
mod masks;
pub mod options;
mod precedence;
mod read;
mod repr;
mod syntax;
mod types;
mod validate;
mod waivers;
pub mod wrappers;

pub use cfg_fields::{is_same_on_every_target, macro_call_has_cfg};
pub use entry::facade_path;
pub use generics::Generics;
pub use precedence::parenthesised;
pub use read::{Outline, read, read_over};
pub use repr::{Integer, Repr};
pub use syntax::parse;
pub use types::{Element, Layers, Spelled, SpelledOut, Ty, evaluate, standing_alone};
pub use validate::{validate, validate_source};
pub use waivers::{Waiver, Waivers};

use clayout_core::source::{Language, MacroOption};
use proc_macro2::{Ident, Span, TokenStream};

#[derive(Clone)]
pub struct Item {
    pub ident: Ident,
    /// Without any `r#`.
    pub name: String,
    pub generics: Generics,
    pub form: Form,
    pub repr: Repr,
    /// An enum has those of all its variants, with names such as `Circle::0`.
    pub fields: Vec<Field>,
    pub variants: Vec<Variant>,
    pub options: Options,
    pub instances: Vec<Instance>,
    /// The lints that the user allows on the item or its fields, whose types we repeat.
    pub allowed_lints: Vec<TokenStream>,
    pub is_deprecated: bool,
    /// Whether an attribute that we do not know, and that may be a macro, follows the derive.
    pub may_be_rewritten: bool,
    /// Whether `cfg` may give it other fields or options on another target.
    pub is_conditional: bool,
    /// Under `strict`, a type of no size that stands for a C type behind a pointer. An enum without
    /// variants is one, and is read as a struct without fields.
    pub is_handle: bool,
}

impl Item {
    /// Whether it is an enum with fields.
    pub fn is_tagged(&self) -> bool {
        self.form == Form::Enum && !self.fields.is_empty()
    }

    /// Whether it has type or const parameters, and so no single layout.
    pub fn is_generic(&self) -> bool {
        !self.generics.others.is_empty()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Struct,
    Tuple,
    Union,
    Enum,
}

#[derive(Clone)]
pub struct Field {
    /// `None` in a tuple struct.
    pub ident: Option<Ident>,
    /// Without any `r#`; the index in a tuple struct.
    pub name: String,
    pub span: Span,
    pub ty: Ty,
    pub is_deprecated: bool,
    pub visibility: Visibility,
}

#[derive(Clone)]
pub struct Variant {
    pub ident: Ident,
    pub name: String,
    /// Its own among the item's.
    pub fields: std::ops::Range<usize>,
    /// Written without parentheses or braces.
    pub is_unit: bool,
    pub discriminant: Option<TokenStream>,
    pub is_deprecated: bool,
    pub visibility: Visibility,
}

/// What keeps rustdoc from showing a field or variant.
#[derive(Clone, Copy)]
pub struct Visibility {
    pub is_private: bool,
    pub is_doc_hidden: bool,
}

/// A value from an attribute, and where it was written.
#[derive(Clone)]
pub struct Written<T> {
    pub value: T,
    pub span: Span,
}

pub type Text = Written<String>;

/// `instance(Type, …)`, with its options laid over the type's.
#[derive(Clone)]
pub struct Instance {
    pub ty: Ty,
    pub span: Span,
    pub options: Options,
}

#[derive(Clone, Default)]
pub struct Options {
    pub source: Option<Written<SourceOption>>,
    pub includes: Vec<Text>,
    pub macros: Vec<Written<MacroOption>>,
    pub rename: Option<Text>,
    /// What C's names start with, and the mirrors' do not.
    pub c_prefix: Option<Text>,
    pub wrappers: Vec<Text>,
    pub ignored: Vec<Text>,
    pub prefix: Option<Span>,
    /// The targets named; none stands for tier 1.
    pub portable: Option<Written<Vec<Text>>>,
    pub size: Option<Pin>,
    pub align: Option<Pin>,
    pub no_padding: Option<Span>,
    pub strict: Option<Span>,
    pub waivers: Waivers,
    /// Where the last `allow` is.
    pub allow: Option<Span>,
    /// One for each field, and then one for each variant.
    pub fields: Vec<FieldOptions>,
}

#[derive(Clone)]
pub enum SourceOption {
    Inline(Language, String),
    Header(String),
    Probe(String),
    RustOnly,
}

#[derive(Clone)]
pub struct Pin {
    pub expression: TokenStream,
    pub span: Span,
    /// Made of literals alone, and so the same on every target.
    pub is_fixed: bool,
}

#[derive(Clone, Default)]
pub struct FieldOptions {
    pub offset: Option<Pin>,
    /// Alternatives, of which exactly one must exist.
    pub renames: Vec<Text>,
    pub covers: Vec<Covered>,
    pub role: Option<Written<FieldRole>>,
    pub stated_type: Option<Ty>,
    /// Whether `stated_type` comes from `wrappers`, and not from `as`.
    pub is_wrapped: bool,
    pub extends: Option<Span>,
    pub layout_only: Option<Span>,
    pub waivers: Waivers,
    /// Where the last `allow` is.
    pub allow: Option<Span>,
}

impl Options {
    /// The first option that means nothing without a C source.
    pub fn refers_to_c(&self) -> Option<(&'static str, Span)> {
        let on_type = [
            self.rename.as_ref().map(|name| ("rename", name.span)),
            self.ignored.first().map(|name| ("ignore", name.span)),
            self.c_prefix.as_ref().map(|it| ("c_prefix", it.span)),
            self.prefix.map(|span| ("prefix", span)),
        ];
        let on_a_field = || self.fields.iter().find_map(FieldOptions::c_side);
        on_type.into_iter().flatten().next().or_else(on_a_field)
    }
}

impl FieldOptions {
    pub fn is_padding(&self) -> bool {
        matches!(
            self.role,
            Some(Written {
                value: FieldRole::Padding,
                ..
            })
        )
    }

    /// The first option that says which C member the field mirrors.
    pub fn c_side(&self) -> Option<(&'static str, Span)> {
        match (self.renames.first(), self.covers.first(), &self.role) {
            (Some(rename), ..) => Some(("rename", rename.span)),
            (_, Some(covered), _) => Some(("covers", covered.path.span)),
            (.., Some(role)) if !self.is_padding() => Some((role.value.key(), role.span)),
            _ => self.extends.map(|span| ("extends", span)),
        }
    }
}

#[derive(Clone)]
pub struct Covered {
    pub path: Text,
    /// Counted from the field's least significant bit.
    pub bits: Option<std::ops::Range<u64>>,
}

#[derive(Clone)]
pub enum FieldRole {
    PartOf(String),
    Padding,
    Vptr,
    Base(String),
}

impl FieldRole {
    pub fn key(&self) -> &'static str {
        match self {
            FieldRole::PartOf(_) => "part_of",
            FieldRole::Padding => "padding",
            FieldRole::Vptr => "vptr",
            FieldRole::Base(_) => "base",
        }
    }
}
