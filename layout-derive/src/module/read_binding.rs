//! From an item's tokens to a `Binding`.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::spanned::Spanned;
use syn::{
    Expr, FnArg, Generics, Meta, Pat, Result, ReturnType, Signature, Token, Type, parse_quote,
};

use super::members::{Member, Scope, Within, allowed_lints};
use super::outline::{Conditions, Kind, Node, has_exports, name_of, string_value};
use super::settings::{self, ARGUMENT_KEYS, Setting};
use crate::errors::{Errors, error};
use crate::input::binding::{
    Alias, Binding, BindingKind, Constant, Function, Static, Symbol, SymbolName, Value,
};
use crate::input::options::read_field;
use crate::input::{self, FieldOptions, Text};
use crate::source::Dependencies;
use crate::tokens::{is_punct, is_word, regrouped, stream, trees};

/// As much of an item as is compared. Bodies and initialisers are left to rustc.
pub enum Syntax {
    Function(Box<Signature>),
    /// A constant, a static, or an alias with its generics.
    Typed(Box<(Generics, Type)>),
}

impl Parse for Syntax {
    fn parse(input: ParseStream<'_>) -> Result<Syntax> {
        let is_alias = input.call(Ident::parse_any)? == "type";
        input.parse::<Option<Token![mut]>>()?;
        input.call(Ident::parse_any)?;
        let mut generics: Generics = input.parse()?;
        if is_alias {
            generics.where_clause = input.parse()?;
            input.parse::<Token![=]>()?;
        } else {
            input.parse::<Token![:]>()?;
        }
        let ty = input.parse()?;
        if !(input.peek(Token![;]) || input.peek(Token![=]) || input.peek(Token![where])) {
            return Err(input.error("expected `;`"));
        }
        input.parse::<TokenStream>()?;
        Ok(Syntax::Typed(Box::new((generics, ty))))
    }
}

pub fn parse(member: &Member<'_>, conditions: &mut Conditions) -> Result<Syntax> {
    let tokens = member.node.after_qualifiers();
    let is_function = member.node.kind == Kind::Function;
    let mut tokens = stream(&tokens[..tokens.len() - usize::from(is_function)]);
    if let Within::Impl(ty, _) = &member.scope.within {
        tokens = without_self(tokens, &ty.to_token_stream());
    }
    if !is_function {
        return input::parse(&tokens);
    }
    let mut signature: Signature = input::parse(&tokens)?;
    for mut argument in std::mem::take(&mut signature.inputs) {
        if let FnArg::Receiver(receiver) = &argument {
            let Within::Impl(ty, _) = &member.scope.within else {
                return Err(error(
                    receiver.span(),
                    "expected an argument's name".to_owned(),
                ));
            };
            argument = typed_receiver(receiver, ty);
        }
        if let FnArg::Typed(typed) = &mut argument
            && conditions.retain(&mut typed.attrs)
        {
            signature.inputs.push(argument);
        }
    }
    signature
        .variadic
        .take_if(|it| !conditions.retain(&mut it.attrs));
    Ok(Syntax::Function(Box::new(signature)))
}

fn typed_receiver(receiver: &syn::Receiver, own: &Type) -> FnArg {
    let attributes = &receiver.attrs;
    let ty = match &receiver.kind {
        syn::ReceiverKind::Reference(and, lifetime, mutability) => {
            quote!(#and #lifetime #mutability #own)
        }
        syn::ReceiverKind::Typed(_, ty) => ty.to_token_stream(),
        _ => own.to_token_stream(),
    };
    parse_quote!(#(#attributes)* _: #ty)
}

/// The check is written outside the `impl`.
fn without_self(tokens: TokenStream, ty: &TokenStream) -> TokenStream {
    let mut replaced = TokenStream::new();
    for token in tokens {
        match &token {
            TokenTree::Group(group) => {
                regrouped(group, without_self(group.stream(), ty)).to_tokens(&mut replaced)
            }
            _ if is_word(&token, "Self") => ty.to_tokens(&mut replaced),
            _ => replaced.extend([token]),
        }
    }
    replaced
}

pub fn unparsed(node: &Node, cause: &syn::Error) -> syn::Error {
    error(
        node.span(),
        format!("`check` cannot parse `{}`: {cause}", node.name),
    )
}

/// Whether it is declared without a body or a value, as in an `extern` block.
pub fn is_foreign(node: &Node) -> bool {
    match node.kind {
        Kind::Function => !node.ends_in_braces(),
        _ => !node.declaration().iter().any(|token| is_punct(token, '=')),
    }
}

pub fn is_exported(node: &Node) -> bool {
    node.attribute("no_mangle").is_some() || node.attribute("export_name").is_some()
}

/// The ABI after `extern` in `tokens`, if that is among them.
fn abi(tokens: &[TokenTree]) -> Option<Text> {
    let keyword = tokens.iter().position(|token| is_word(token, "extern"))?;
    let name = tokens
        .get(keyword + 1)
        .map(|it| syn::parse2::<syn::LitStr>(it.clone().into()));
    Some(match name {
        Some(Ok(name)) => Text {
            value: name.value(),
            span: name.span(),
        },
        _ => Text {
            value: "C".to_owned(),
            span: tokens[keyword].span(),
        },
    })
}

/// Of an `extern` block, or of a function with a body.
pub fn block_abi(node: &Node) -> Text {
    abi(node.declaration()).unwrap_or_else(|| Text {
        value: "Rust".to_owned(),
        span: node.span(),
    })
}

/// The type of an `impl` that may hold a binding, and whether only its exports can be one, as in a
/// trait's or a generic one.
pub fn self_type(node: &Node) -> Option<(Type, bool)> {
    let (Kind::Impl, [_, head @ .., braces]) = (node.kind, node.after_qualifiers()) else {
        return None;
    };
    if !head.iter().any(|it| is_word(it, "for"))
        && let Ok(ty) = input::parse(&stream(head))
        && last_name(&ty).is_some()
    {
        return Some((ty, false));
    }
    let read = |input: ParseStream<'_>| {
        input.parse::<Generics>()?;
        let mut ty: Type = input.parse()?;
        if input.parse::<Option<Token![for]>>()?.is_some() {
            ty = input.parse()?;
        }
        input.parse::<TokenStream>()?;
        Ok((ty, true))
    };
    has_exports(braces).then(|| read.parse2(stream(head)).ok())?
}

/// The last segment of a path.
pub fn last_name(ty: &Type) -> Option<String> {
    match ty {
        Type::Group(group) => last_name(&group.elem),
        Type::Path(path) => Some(path.path.segments.last()?.ident.unraw().to_string()),
        _ => None,
    }
}

/// The binding, and `outer` with the item's own options laid over it.
pub fn read(
    member: &Member<'_>,
    outer: &Scope,
    syntax: Syntax,
    dependencies: &mut Dependencies,
    errors: &mut Errors,
) -> (Binding, Scope) {
    let node = member.node;
    let names = argument_names(&syntax);
    let names: Vec<&str> = names
        .iter()
        .map(|name| name.as_deref().unwrap_or("_"))
        .collect();
    let (of_value, of_item): (Vec<Setting>, Vec<Setting>) = member
        .settings
        .iter()
        .cloned()
        .partition(|it| it.key == "as" || it.key == "layout_only");
    let mut mistakes = Errors::default();
    let mut scope = outer.with(&of_item, &settings::keys(node.kind), &names, errors);
    let mut own = FieldOptions::default();
    if !of_value.is_empty() {
        read_field(
            &mut own,
            ARGUMENT_KEYS,
            settings::joined(&of_value),
            &mut mistakes,
        );
    }
    let value = |ty: Type, span, options: &FieldOptions| Value {
        name: None,
        span,
        ty,
        stated_type: options
            .stated_type
            .as_ref()
            .map(|ty| syn::parse2(ty.tokens.clone()).expect("it has been parsed before")),
        layout_only: options.layout_only,
        waivers: options.waivers.union(scope.options.waivers),
    };
    let mut name = node.name.clone();
    let kind = match syntax {
        Syntax::Function(signature) => {
            let mut arguments = Vec::new();
            for (index, argument) in signature.inputs.into_iter().enumerate() {
                let FnArg::Typed(argument) = argument else {
                    continue;
                };
                let options =
                    argument_options(&scope.options.fields[index], &argument.attrs, &mut mistakes);
                let span =
                    argument_name(&argument).map_or_else(|| argument.pat.span(), Ident::span);
                let name = Some(names[index].to_owned()).filter(|name| name != "_");
                arguments.push(Value {
                    name,
                    ..value(*argument.ty, span, &options)
                });
            }
            BindingKind::Function(Function {
                symbol: symbol(member, dependencies),
                abi: match &member.scope.within {
                    Within::ExternBlock(abi) => abi.clone(),
                    _ => block_abi(node),
                },
                generics: signature.generics,
                arguments,
                variadic: signature.variadic.map(|it| it.dots.spans[0]),
                result: match signature.output {
                    ReturnType::Type(_, ty) => {
                        let span = first_span(&ty);
                        value(*ty, span, &own)
                    }
                    ReturnType::Default => value(unit(), node.span(), &own),
                },
            })
        }
        Syntax::Typed(typed) => {
            let (generics, ty) = *typed;
            let (value, ident) = (value(ty, node.span(), &own), &node.ident);
            match (node.kind, &member.scope.within) {
                (Kind::Alias, _) => BindingKind::Alias(Alias { generics, value }),
                (Kind::Static, _) if is_foreign(node) || is_exported(node) => {
                    BindingKind::Static(Static {
                        symbol: symbol(member, dependencies),
                        is_mutable: is_word(&node.after_qualifiers()[1], "mut"),
                        value,
                    })
                }
                (_, Within::Impl(ty, _)) => {
                    name = format!("{}::{name}", last_name(ty).unwrap_or_default());
                    BindingKind::Constant(Constant {
                        path: quote!(<#ty>::#ident),
                        value,
                    })
                }
                _ => BindingKind::Constant(Constant {
                    path: ident.to_token_stream(),
                    value,
                }),
            }
        }
    };
    let binding = Binding {
        name,
        span: node.span(),
        waivers: scope.options.waivers,
        wrappers: scope.options.wrappers.clone(),
        included_at: node.included_at.clone(),
        lints: [member.scope.lints.clone(), allowed_lints(node)].concat(),
        kind,
    };
    if let Err(mistakes) = mistakes.finish() {
        scope.is_misread = true;
        errors.push(mistakes);
    }
    (binding, scope)
}

fn unit() -> Type {
    Type::Tuple(syn::TypeTuple {
        attrs: Vec::new(),
        paren_token: Default::default(),
        elems: Default::default(),
    })
}

fn first_span(ty: &Type) -> Span {
    trees(ty.to_token_stream())
        .first()
        .map_or_else(Span::call_site, TokenTree::span)
}

pub fn argument_name(argument: &syn::PatType) -> Option<&Ident> {
    match &*argument.pat {
        Pat::Ident(name) => Some(&name.ident),
        _ => None,
    }
}

fn argument_names(syntax: &Syntax) -> Vec<Option<String>> {
    let Syntax::Function(signature) = syntax else {
        return Vec::new();
    };
    let name = |argument: &FnArg| match argument {
        FnArg::Typed(argument) => argument_name(argument).map(|it| it.unraw().to_string()),
        FnArg::Receiver(_) => None,
    };
    signature.inputs.iter().map(name).collect()
}

/// `given` is what `field(…)` said of it.
fn argument_options(
    given: &FieldOptions,
    attributes: &[syn::Attribute],
    errors: &mut Errors,
) -> FieldOptions {
    let mut options = given.clone();
    let role = given.role.as_ref().map(|role| role.span);
    let offset = given.offset.as_ref().map(|pin| pin.span);
    if let Some(span) = given.c_side().map(|(_, span)| span).or(role).or(offset) {
        errors.add(
            span,
            format!("an argument takes only `{}`", ARGUMENT_KEYS.join("`, `")),
        );
    }
    for attribute in attributes
        .iter()
        .filter(|it| name_of(&it.meta) == "c_layout")
    {
        match &attribute.meta {
            Meta::List(list) => {
                read_field(&mut options, ARGUMENT_KEYS, list.tokens.clone(), errors)
            }
            other => errors.add(other.span(), "expected `#[c_layout(…)]`".to_owned()),
        }
    }
    options
}

fn symbol(member: &Member<'_>, dependencies: &mut Dependencies) -> Symbol {
    let node = member.node;
    let is_exported = !matches!(member.scope.within, Within::ExternBlock(_));
    let written: Option<Expr> = match node.attribute(if is_exported {
        "export_name"
    } else {
        "link_name"
    }) {
        Some(Meta::NameValue(attribute)) => Some(attribute.value),
        _ => None,
    };
    let name = match &written {
        None => SymbolName::Known(node.name.clone()),
        Some(name) => string_value(name, dependencies).map_or_else(
            || SymbolName::Computed(name.to_token_stream()),
            SymbolName::Known,
        ),
    };
    Symbol {
        name,
        span: written.map_or_else(|| node.span(), |name| name.span()),
        is_exported,
    }
}
