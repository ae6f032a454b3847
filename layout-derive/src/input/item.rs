//! From a `Tree` to an `Item`.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::quote;
use syn::Result;
use syn::ext::IdentExt;

use super::attr::{TypeParser, read_field};
use super::tree::{Member, Tree};
use super::{
    Field, FieldOptions, Form, Instance, Item, Options, Repr, Ty, Variant, Visibility, conditional,
    valid,
};
use crate::errors::{Errors, error};
use crate::forward::{stream, ungrouped};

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

/// Takes the generics out of `tree` only on success, as the stub impl needs them otherwise.
pub fn parse(tree: &mut Tree) -> Result<Item> {
    let mut reader = Reader::default();
    let own = reader.attributes(&tree.attributes);
    for member in &tree.members {
        match &member.ident {
            Some(ident) if tree.form == Form::Enum => reader.variant(ident, member),
            _ => reader.field(member),
        }
    }
    let (options, instances) = reader.options(own.options);
    let mut is_conditional = reader.has_cfg_member || conditional::has_cfg(tree);
    if !is_conditional && let Some(portable) = portable(&options, &instances) {
        match conditional::macro_call_has_cfg(tree) {
            Some(has_cfg) => is_conditional = has_cfg,
            None => reader.errors.add(
                portable,
                format!(
                    "`portable` cannot check `{}`: a macro made it, and the call cannot be read to look for `cfg` fields\n\
                     drop `portable`, and run `cargo check --target` for each target",
                    tree.ident.unraw()
                ),
            ),
        }
    }
    let mut item = Item {
        ident: tree.ident.clone(),
        name: tree.ident.unraw().to_string(),
        generics: std::mem::take(&mut tree.generics),
        form: tree.form,
        repr: reader.repr,
        fields: reader.fields,
        variants: reader.variants,
        options,
        instances,
        allowed_lints: reader.allowed_lints,
        is_deprecated: own.is_deprecated,
        may_be_rewritten: own.has_unknown,
        is_conditional,
    };
    let understood = valid::Understood {
        form: !reader.is_form_refused,
        options: reader.errors.is_empty(),
    };
    valid::validate(&item, understood, &mut reader.errors);
    let verdict = reader.errors.finish();
    if verdict.is_err() {
        tree.generics = std::mem::take(&mut item.generics);
    }
    verdict.map(|()| item)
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
    fn attributes(&mut self, attributes: &[Group]) -> Attributes {
        let mut found = Attributes::default();
        for attribute in attributes {
            let tokens = ungrouped(attribute.stream());
            let [TokenTree::Ident(name), arguments @ ..] = &tokens[..] else {
                found.has_unknown = true;
                continue;
            };
            match (name.unraw().to_string().as_str(), arguments) {
                ("c_layout", [TokenTree::Group(list)]) => found.options.push(list.stream()),
                ("c_layout", []) => {}
                ("c_layout", _) => self
                    .errors
                    .add(attribute.span(), "expected `#[c_layout(…)]`".to_owned()),
                ("repr", [TokenTree::Group(list)]) => {
                    if let Err(mistake) = self.repr.merge(list.stream()) {
                        self.errors.push(mistake);
                        self.is_form_refused = true;
                    }
                }
                ("allow" | "expect", [TokenTree::Group(lints)]) => {
                    self.allowed_lints.push(quote!(#[allow #lints]));
                }
                ("doc", [TokenTree::Group(list)]) => {
                    found.is_doc_hidden |= conditional::mentions(&list.stream(), "hidden");
                }
                ("cfg", _) => found.has_cfg = true,
                ("deprecated", _) => found.is_deprecated = true,
                (other, _) => found.has_unknown |= !INERT_ATTRIBUTES.contains(&other),
            }
        }
        found
    }

    /// Reads a field's or variant's attributes, and keeps its options.
    fn member_attributes(&mut self, attributes: &[Group]) -> Attributes {
        let mut found = self.attributes(attributes);
        self.has_cfg_member |= found.has_cfg;
        let mut options = FieldOptions::default();
        for tokens in std::mem::take(&mut found.options) {
            read_field(&mut options, tokens, &mut self.errors);
        }
        self.field_options.push(options);
        found
    }

    fn field(&mut self, field: &Member) {
        let found = self.member_attributes(&field.attributes);
        let (name, span) = match &field.ident {
            Some(ident) => (ident.unraw().to_string(), ident.span()),
            None => (
                self.fields.len().to_string(),
                first_span(stream(&field.rest)),
            ),
        };
        self.fields.push(Field {
            ident: field.ident.clone(),
            name,
            span,
            ty: Ty::new(&field.rest),
            is_deprecated: found.is_deprecated,
            visibility: Visibility {
                is_private: !field.is_public,
                is_doc_hidden: found.is_doc_hidden,
            },
        });
    }

    fn variant(&mut self, ident: &Ident, variant: &Member) {
        let name = ident.unraw().to_string();
        if matches!(variant.rest[..], [TokenTree::Group(_), ..]) {
            let message = format!(
                "`CLayout` takes enums without fields, but `{name}` has a list of them\n\
                 mirror a tagged union as a `repr(C)` struct that holds a tag and a union"
            );
            self.errors.push(error(ident.span(), message));
            self.is_form_refused = true;
        }
        let found = self.member_attributes(&variant.attributes);
        self.variants.push(Variant {
            ident: ident.clone(),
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
    ungrouped(tokens)
        .first()
        .map_or_else(Span::call_site, TokenTree::span)
}
