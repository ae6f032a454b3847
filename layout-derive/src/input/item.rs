//! From `syn`'s tree to an `Item`.

use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::{Attribute, Data, DeriveInput, Fields, Meta, Result};

use super::attr::{TypeParser, read_field};
use super::{
    Field, FieldOptions, Form, Instance, Item, Options, Repr, Ty, Variant, Visibility, conditional,
    valid,
};
use crate::errors::{Errors, error};
use crate::forward::is_punct;

/// Attributes that rustc itself gives a meaning to, and that leave the fields alone.
const INERT_ATTRIBUTES: [&str; 10] = [
    "doc",
    "derive",
    "cfg",
    "cfg_attr",
    "warn",
    "deny",
    "forbid",
    "must_use",
    "non_exhaustive",
    "rustfmt",
];

pub fn parse_tree(item: &TokenStream) -> Result<DeriveInput> {
    // Without its `full` feature, which is slow to build, `syn` takes any array length only in braces.
    syn::parse2(item.clone()).or_else(|_| syn::parse2(brace_array_lengths(item.clone())))
}

fn brace_array_lengths(tokens: TokenStream) -> TokenStream {
    let rewrite = |token| {
        let TokenTree::Group(group) = token else {
            return token;
        };
        let mut inside: Vec<TokenTree> = brace_array_lengths(group.stream()).into_iter().collect();
        if group.delimiter() == Delimiter::Bracket
            && let Some(semicolon) = inside.iter().position(|token| is_punct(token, ';'))
        {
            let length = inside.drain(semicolon + 1..).collect();
            inside.push(Group::new(Delimiter::Brace, length).into());
        }
        let mut rewritten = Group::new(group.delimiter(), inside.into_iter().collect());
        rewritten.set_span(group.span());
        rewritten.into()
    };
    tokens.into_iter().map(rewrite).collect()
}

/// Takes the generics out of `tree` only on success, as the stub impl needs them otherwise.
pub fn parse(tree: &mut DeriveInput) -> Result<Item> {
    let mut reader = Reader::default();
    let own = reader.attributes(&tree.attrs);
    let (form, body) = reader.body(&tree.data);
    let (options, instances) = reader.options(own.options);
    let mut item = Item {
        ident: tree.ident.clone(),
        name: tree.ident.unraw().to_string(),
        generics: std::mem::take(&mut tree.generics),
        form,
        repr: reader.repr,
        fields: reader.fields,
        variants: reader.variants,
        options,
        instances,
        allowed_lints: reader.allowed_lints,
        is_deprecated: own.is_deprecated,
        may_be_rewritten: own.has_unknown,
        is_conditional: body.is_some_and(conditional::has_cfg),
    };
    let verdict = reader.errors.finish().and_then(|()| valid::validate(&item));
    if verdict.is_err() {
        tree.generics = std::mem::take(&mut item.generics);
    }
    verdict.map(|()| item)
}

#[derive(Default)]
struct Reader {
    repr: Repr,
    fields: Vec<Field>,
    variants: Vec<Variant>,
    field_options: Vec<FieldOptions>,
    allowed_lints: Vec<TokenStream>,
    errors: Errors,
}

#[derive(Default)]
struct Attributes {
    /// The contents of each `c_layout(…)`.
    options: Vec<TokenStream>,
    is_deprecated: bool,
    is_doc_hidden: bool,
    has_unknown: bool,
}

impl Reader {
    fn attributes(&mut self, attributes: &[Attribute]) -> Attributes {
        let mut found = Attributes::default();
        for attribute in attributes {
            let name = attribute.path().segments[0].ident.unraw().to_string();
            match (name.as_str(), &attribute.meta) {
                ("c_layout", Meta::List(list)) => found.options.push(list.tokens.clone()),
                ("c_layout", Meta::Path(_)) => {}
                ("c_layout", _) => self.errors.push(syn::Error::new_spanned(
                    attribute,
                    "expected `#[c_layout(…)]`",
                )),
                ("repr", Meta::List(list)) => {
                    if let Err(mistake) = self.repr.merge(list.tokens.clone()) {
                        self.errors.push(mistake);
                    }
                }
                ("allow" | "expect", Meta::List(list)) => {
                    let lints = &list.tokens;
                    self.allowed_lints.push(quote!(#[allow(#lints)]));
                }
                ("doc", Meta::List(list)) => {
                    found.is_doc_hidden |= conditional::mentions(&list.tokens, "hidden");
                }
                ("deprecated", _) => found.is_deprecated = true,
                (other, _) => found.has_unknown |= !INERT_ATTRIBUTES.contains(&other),
            }
        }
        found
    }

    /// Reads a field's or variant's attributes, and keeps its options.
    fn member_attributes(&mut self, attributes: &[Attribute]) -> Attributes {
        let mut found = self.attributes(attributes);
        let mut options = FieldOptions::default();
        for tokens in std::mem::take(&mut found.options) {
            read_field(&mut options, tokens, &mut self.errors);
        }
        self.field_options.push(options);
        found
    }

    /// Returns the form, and the span of the brackets around the fields.
    fn body(&mut self, data: &Data) -> (Form, Option<Span>) {
        let (form, brackets, fields) = match data {
            Data::Struct(data) => match &data.fields {
                Fields::Named(fields) => (Form::Struct, fields.brace_token.span, &fields.named),
                Fields::Unnamed(fields) => (Form::Tuple, fields.paren_token.span, &fields.unnamed),
                Fields::Unit => return (Form::Struct, None),
            },
            Data::Union(data) => (
                Form::Union,
                data.fields.brace_token.span,
                &data.fields.named,
            ),
            Data::Enum(data) => {
                for variant in &data.variants {
                    self.variant(variant);
                }
                return (Form::Enum, Some(data.brace_token.span.join()));
            }
        };
        for field in fields {
            self.field(field);
        }
        (form, Some(brackets.join()))
    }

    fn field(&mut self, field: &syn::Field) {
        let found = self.member_attributes(&field.attrs);
        let (name, span) = match &field.ident {
            Some(ident) => (ident.unraw().to_string(), ident.span()),
            None => (
                self.fields.len().to_string(),
                first_span(field.ty.to_token_stream()),
            ),
        };
        self.fields.push(Field {
            ident: field.ident.clone(),
            name,
            span,
            ty: Ty::new(&field.ty),
            is_deprecated: found.is_deprecated,
            visibility: Visibility {
                is_private: !matches!(field.vis, syn::Visibility::Public(_)),
                is_doc_hidden: found.is_doc_hidden,
            },
        });
    }

    fn variant(&mut self, variant: &syn::Variant) {
        let name = variant.ident.unraw().to_string();
        if !matches!(variant.fields, Fields::Unit) {
            let message = format!(
                "`CLayout` takes enums without fields, but `{name}` has a list of them\n\
                 mirror a tagged union as a `repr(C)` struct that holds a tag and a union"
            );
            self.errors.push(error(variant.ident.span(), message));
        }
        let found = self.member_attributes(&variant.attrs);
        self.variants.push(Variant {
            ident: variant.ident.clone(),
            name,
            is_deprecated: found.is_deprecated,
            visibility: Visibility {
                is_private: false,
                is_doc_hidden: found.is_doc_hidden,
            },
        });
    }

    fn options(&mut self, attributes: Vec<TokenStream>) -> (Options, Vec<Instance>) {
        let mut field_names: Vec<&str> = self
            .fields
            .iter()
            .map(|field| field.name.as_str())
            .collect();
        field_names.extend(self.variants.iter().map(|variant| variant.name.as_str()));
        let parser = |options| TypeParser {
            options,
            field_names: &field_names,
            instances: Vec::new(),
            seen: Vec::new(),
        };

        let fields = std::mem::take(&mut self.field_options);
        let mut own = parser(Options {
            fields,
            ..Options::default()
        });
        for tokens in attributes {
            own.read(tokens, &mut self.errors);
        }
        let mut instances = Vec::new();
        for (span, tokens) in own.instances {
            let mut instance = parser(own.options.clone());
            if let Some(ty) = instance.read_instance(tokens, &mut self.errors) {
                instances.push(Instance {
                    ty,
                    span,
                    options: instance.options,
                });
            }
        }
        (own.options, instances)
    }
}

fn first_span(tokens: TokenStream) -> Span {
    crate::forward::ungrouped(tokens)
        .first()
        .map_or_else(Span::call_site, TokenTree::span)
}
