//! From syn's tree to an `Item`.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;
use syn::{Attribute, Data, DeriveInput, Fields, Meta};

use super::options::{FIELD_KEYS, OptionReader, TYPE_KEYS, read_field};
use super::{
    Field, FieldOptions, Form, Generics, Instance, Item, Options, Repr, Ty, Variant, Visibility,
    cfg_fields, wrappers,
};
use crate::errors::Errors;
use crate::tokens::{mentions, ungrouped};

/// Attributes that rustc or one of its tools gives a meaning to, and that leave the fields alone.
const INERT_ATTRIBUTES: [&str; 12] = [
    "doc",
    "derive",
    "cfg_attr",
    "warn",
    "deny",
    "forbid",
    "must_use",
    "non_exhaustive",
    "rustfmt",
    "clippy",
    "diagnostic",
    "rust_analyzer",
];

/// An item as far as it could be read, and the mistakes in it. `validate` takes it from here.
pub struct Draft {
    pub item: Item,
    pub errors: Errors,
    pub understood: Understood,
}

/// What was read without a mistake. Elsewhere, what seems to be missing may only be misspelt.
#[derive(Clone, Copy)]
pub struct Understood {
    /// The `repr`, and the variants.
    pub form: bool,
    pub options: bool,
}

/// What it takes to write an `impl` for an item that has mistakes.
pub struct Outline {
    pub ident: Ident,
    pub generics: Generics,
    pub is_deprecated: bool,
}

impl Outline {
    pub fn of(syntax: &DeriveInput) -> Outline {
        Outline {
            ident: syntax.ident.clone(),
            generics: Generics::new(&syntax.generics),
            is_deprecated: Reader::default().attributes(&syntax.attrs).is_deprecated,
        }
    }
}

pub fn read(syntax: &DeriveInput) -> Draft {
    read_over(syntax, Options::default())
}

/// The type's own options are laid over `inherited`, those of a checked module.
pub fn read_over(syntax: &DeriveInput, inherited: Options) -> Draft {
    let mut reader = Reader::default();
    let own = reader.attributes(&syntax.attrs);
    let mut form = reader.members(&syntax.data);
    let (options, instances) = reader.options(inherited, own.options);
    let mut is_conditional = reader.has_cfg_member || cfg_fields::has_cfg(syntax);
    if !is_conditional && let Some(portable) = portable(&options, &instances) {
        match cfg_fields::macro_call_has_cfg(syntax) {
            Some(has_cfg) => is_conditional = has_cfg,
            None => reader.errors.add(
                portable,
                format!(
                    "`portable` cannot check `{}`: a macro made it, and the call cannot be read to look for `cfg` fields\n\
                     drop `portable`, and run `cargo check --target` for each target",
                    syntax.ident.unraw()
                ),
            ),
        }
    }
    let has_no_size = |field: &Field| field.ty.is_marker() || field.ty.is_empty_array();
    let is_handle = options.strict.is_some()
        && form != Form::Union
        && reader.variants.is_empty()
        && reader.fields.iter().all(has_no_size);
    if is_handle {
        reader.repr.is_c = !reader.repr.is_transparent;
        if form == Form::Enum {
            form = Form::Struct;
        }
    }
    let item = Item {
        ident: syntax.ident.clone(),
        name: syntax.ident.unraw().to_string(),
        generics: Generics::new(&syntax.generics),
        form,
        repr: reader.repr,
        fields: reader.fields,
        variants: reader.variants,
        options,
        instances,
        allowed_lints: reader.allowed_lints,
        is_deprecated: own.is_deprecated,
        may_be_rewritten: own.has_unknown,
        is_conditional,
        is_handle,
    };
    let understood = Understood {
        form: !reader.is_form_refused,
        options: reader.errors.is_empty(),
    };
    Draft {
        item,
        errors: reader.errors,
        understood,
    }
}

/// Where the type or an instance asks for `portable`.
fn portable(options: &Options, instances: &[Instance]) -> Option<Span> {
    let mut asked = options.portable.as_ref();
    for instance in instances {
        asked = asked.or(instance.options.portable.as_ref());
    }
    asked.map(|portable| portable.span)
}

#[derive(Default)]
struct Reader {
    repr: Repr,
    fields: Vec<Field>,
    variants: Vec<Variant>,
    field_options: Vec<FieldOptions>,
    variant_options: Vec<FieldOptions>,
    allowed_lints: Vec<TokenStream>,
    has_cfg_member: bool,
    is_form_refused: bool,
    errors: Errors,
}

#[derive(Default)]
struct Attributes {
    /// The contents of each `c_layout(…)`.
    options: Vec<TokenStream>,
    is_deprecated: bool,
    is_doc_hidden: bool,
    has_cfg: bool,
    has_unknown: bool,
}

impl Reader {
    fn members(&mut self, data: &Data) -> Form {
        let (form, fields) = match data {
            Data::Struct(data) => match &data.fields {
                Fields::Unnamed(fields) => (Form::Tuple, fields.unnamed.iter()),
                fields => (Form::Struct, fields.iter()),
            },
            Data::Union(data) => (Form::Union, data.fields.named.iter()),
            Data::Enum(data) => {
                for variant in &data.variants {
                    self.variant(variant);
                }
                self.field_options.append(&mut self.variant_options);
                return Form::Enum;
            }
        };
        for (index, field) in fields.enumerate() {
            self.field(field, index, "");
        }
        form
    }

    fn attributes(&mut self, attributes: &[Attribute]) -> Attributes {
        let mut found = Attributes::default();
        for attribute in attributes {
            let name = attribute.path().segments[0].ident.unraw().to_string();
            match (name.as_str(), &attribute.meta) {
                ("c_layout", Meta::List(list)) => found.options.push(list.tokens.clone()),
                ("c_layout", Meta::Path(_)) => {}
                ("c_layout", _) => self.errors.add(
                    attribute.bracket_token.span.join(),
                    "expected `#[c_layout(…)]`".to_owned(),
                ),
                ("repr", Meta::List(list)) => {
                    if let Err(mistake) = self.repr.merge(list.tokens.clone()) {
                        self.errors.push(mistake);
                        self.is_form_refused = true;
                    }
                }
                ("allow" | "expect", Meta::List(list)) => {
                    let lints = &list.tokens;
                    self.allowed_lints.push(quote!(#[allow(#lints)]));
                }
                ("doc", Meta::List(list)) => {
                    found.is_doc_hidden |= mentions(&list.tokens, "hidden");
                }
                ("cfg", _) => found.has_cfg = true,
                ("deprecated", _) => found.is_deprecated = true,
                (other, _) => found.has_unknown |= !INERT_ATTRIBUTES.contains(&other),
            }
        }
        found
    }

    /// Reads a field's or variant's attributes, and keeps its options.
    fn member_attributes(&mut self, attributes: &[Attribute]) -> Attributes {
        let mut found = self.attributes(attributes);
        self.has_cfg_member |= found.has_cfg;
        let mut options = FieldOptions::default();
        for tokens in std::mem::take(&mut found.options) {
            read_field(&mut options, FIELD_KEYS, tokens, &mut self.errors);
        }
        self.field_options.push(options);
        found
    }

    /// `scope` is empty, or a variant's name and `::`.
    fn field(&mut self, field: &syn::Field, index: usize, scope: &str) {
        let ty = Ty::new(&field.ty);
        let found = self.member_attributes(&field.attrs);
        let (name, span) = match &field.ident {
            Some(ident) => (ident.unraw().to_string(), ident.span()),
            None => (index.to_string(), first_span(ty.tokens.clone())),
        };
        self.fields.push(Field {
            ident: field.ident.clone(),
            name: if scope.is_empty() {
                name
            } else {
                format!("{scope}{name}")
            },
            span,
            ty,
            is_deprecated: found.is_deprecated,
            visibility: Visibility {
                is_private: scope.is_empty() && !matches!(field.vis, syn::Visibility::Public(_)),
                is_doc_hidden: found.is_doc_hidden,
            },
        });
    }

    fn variant(&mut self, variant: &syn::Variant) {
        let ident = &variant.ident;
        let name = ident.unraw().to_string();
        let first = self.fields.len();
        for (index, field) in variant.fields.iter().enumerate() {
            self.field(field, index, &format!("{name}::"));
        }
        let found = self.member_attributes(&variant.attrs);
        self.variant_options.extend(self.field_options.pop());
        self.variants.push(Variant {
            ident: ident.clone(),
            name,
            fields: first..self.fields.len(),
            is_unit: matches!(variant.fields, Fields::Unit),
            discriminant: variant
                .discriminant
                .as_ref()
                .map(|(_, value)| quote!(#value)),
            is_deprecated: found.is_deprecated,
            visibility: Visibility {
                is_private: false,
                is_doc_hidden: found.is_doc_hidden,
            },
        });
    }

    fn options(
        &mut self,
        inherited: Options,
        attributes: Vec<TokenStream>,
    ) -> (Options, Vec<Instance>) {
        let mut field_names: Vec<&str> = self
            .fields
            .iter()
            .map(|field| field.name.as_str())
            .collect();
        field_names.extend(self.variants.iter().map(|variant| variant.name.as_str()));
        let parser = |options| OptionReader::new(options, TYPE_KEYS, &field_names);

        let fields = std::mem::take(&mut self.field_options);
        let mut own = parser(Options {
            fields,
            ..inherited
        });
        for tokens in attributes {
            own.read(tokens, &mut self.errors);
        }
        let mut instances = Vec::new();
        for (span, tokens) in own.instances {
            let mut instance = parser(own.options.clone());
            if let Some(ty) = instance.read_instance(tokens, &mut self.errors) {
                wrappers::state_types(&self.fields, &mut instance.options, &mut self.errors);
                instances.push(Instance {
                    ty,
                    span,
                    options: instance.options,
                });
            }
        }
        // The instances have reported the same mistakes.
        let errors = if instances.is_empty() {
            &mut self.errors
        } else {
            &mut Errors::default()
        };
        wrappers::state_types(&self.fields, &mut own.options, errors);
        (own.options, instances)
    }
}

fn first_span(tokens: TokenStream) -> Span {
    ungrouped(tokens)
        .first()
        .map_or_else(Span::call_site, TokenTree::span)
}
