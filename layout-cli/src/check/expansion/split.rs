//! Cuts the expanded crate into pieces, and drops the code that no binding can depend on.
//!
//! Each item is parsed alone, so that one which syn cannot read costs only itself.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::ext::IdentExt;
use syn::parse::discouraged::Speculative;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, Block, ForeignItem, ImplItem, ItemImpl, Signature, TraitItem, parse_quote};

use super::{Expansion, Item, Kind, Piece, Role};

/// What the standard macros expand to in a constant or a `const fn`.
const FEATURES: &str =
    "#![feature(builtin_syntax, core_intrinsics, fmt_internals, panic_internals)]\n";

/// The standard derives implement these, and ordinary code may not.
const INTERNAL_TRAITS: [&str; 2] = ["StructuralPartialEq", "TrivialClone"];

#[derive(Default)]
struct Splitter {
    pieces: Vec<Piece>,
    scopes: Vec<String>,
    attributes: Vec<Attribute>,
    extern_crates: Vec<syn::ItemExternCrate>,
}

pub fn crate_root(tokens: TokenStream, is_2015: bool) -> syn::Result<Expansion> {
    let mut splitter = Splitter::default();
    splitter.module_body(tokens)?;

    // rustc shows the `extern crate` that it adds, and in edition 2015 a `no_std` to go with it.
    let mut crates = splitter.extern_crates;
    let has_std = !crates.is_empty() && crates.remove(0).ident == "std";
    crates.retain(|item| item.ident != "compiler_builtins");
    let mut attributes = splitter.attributes;
    attributes.retain(|attribute| !(has_std && attribute.path().is_ident("no_std")));
    // There, the paths that the standard derives write start at the crate's root.
    if is_2015 && has_std && !crates.iter().any(|item| item.ident == "core") {
        crates.push(parse_quote!(
            extern crate core;
        ));
    }
    Ok(Expansion {
        preamble: format!(
            "{FEATURES}{}\n",
            quote!(#(#attributes)* #(#crates)* extern crate clayout;)
        ),
        pieces: splitter.pieces,
    })
}

impl Splitter {
    fn module_body(&mut self, tokens: TokenStream) -> syn::Result<()> {
        let body = |input: ParseStream| {
            let attributes = input.call(Attribute::parse_inner)?;
            if self.scopes.is_empty() {
                self.attributes = attributes;
            }
            while !input.is_empty() {
                if let Some((head, name, body)) = attempt(input, module) {
                    self.open(head, Some(&name), |this| this.module_body(body.stream()))?;
                } else if let Some((head, body)) = attempt(input, extern_block) {
                    self.open(head, None, |this| this.extern_body(body.stream()))?;
                } else if let Some(item) = attempt(input, syn::Item::parse) {
                    self.item(item)?;
                } else {
                    self.unreadable(input)?;
                }
            }
            Ok(())
        };
        body.parse2(tokens)
    }

    fn extern_body(&mut self, tokens: TokenStream) -> syn::Result<()> {
        let body = |input: ParseStream| {
            input.call(Attribute::parse_inner)?;
            while !input.is_empty() {
                match attempt(input, ForeignItem::parse) {
                    Some(item) => self.push_named_by_keyword(item.into_token_stream()),
                    None => self.unreadable(input)?,
                }
            }
            Ok(())
        };
        body.parse2(tokens)
    }

    fn open(
        &mut self,
        head: TokenStream,
        scope: Option<&Ident>,
        body: impl FnOnce(&mut Self) -> syn::Result<()>,
    ) -> syn::Result<()> {
        self.push(head, Role::Open);
        let depth = self.scopes.len();
        self.scopes
            .extend(scope.map(|name| name.unraw().to_string()));
        body(self)?;
        self.scopes.truncate(depth);
        self.push(TokenStream::new(), Role::Close);
        Ok(())
    }

    fn item(&mut self, item: syn::Item) -> syn::Result<()> {
        use syn::Item::*;
        match item {
            ExternCrate(item) if self.scopes.is_empty() => self.extern_crates.push(item),
            Use(item)
                if item
                    .attrs
                    .iter()
                    .any(|it| it.path().is_ident("prelude_import")) => {}
            Const(item) if item.ident == "_" => {
                self.inner_blocks(&item.ident, item.expr.to_token_stream())?
            }
            Const(ref it) => self.push_item(&item, &it.ident, Kind::Constant),
            Enum(ref it) => self.push_item(&item, &it.ident, Kind::Enum),
            Static(ref it) => self.push_item(&item, &it.ident, Kind::Static),
            Struct(ref it) => self.push_item(&item, &it.ident, Kind::Struct),
            Type(ref it) => self.push_item(&item, &it.ident, Kind::Alias),
            Union(ref it) => self.push_item(&item, &it.ident, Kind::Union),
            Fn(mut item) => {
                self.inner_blocks(&item.sig.ident, item.block.to_token_stream())?;
                empty_body(&item.sig, &mut item.block);
                self.push_item(&item, &item.sig.ident, Kind::Function);
            }
            Impl(item) => self.implementation(item)?,
            Trait(mut item) => {
                for member in &mut item.items {
                    if let TraitItem::Fn(syn::TraitItemFn {
                        sig,
                        default: Some(block),
                        ..
                    }) = member
                    {
                        empty_body(sig, block);
                    }
                }
                self.push(item, Role::Support);
            }
            // Every call has been expanded, but an import may still name the macro.
            Macro(syn::ItemMacro {
                attrs,
                ident: Some(name),
                ..
            }) => {
                self.push(
                    quote!(#(#attrs)* macro_rules! #name { () => {} }),
                    Role::Support,
                );
            }
            Macro(_) => {}
            other => self.push(other, Role::Support),
        }
        Ok(())
    }

    fn implementation(&mut self, mut item: ItemImpl) -> syn::Result<()> {
        for member in &mut item.items {
            if let ImplItem::Fn(method) = member {
                self.inner_blocks(&method.sig.ident, method.block.to_token_stream())?;
                empty_body(&method.sig, &mut method.block);
            }
        }
        if let Some(implemented) = item
            .trait_
            .as_ref()
            .and_then(|(path, _)| path.segments.last())
        {
            // The derived `Eq` has a method that is internal too.
            if implemented.ident == "Eq" {
                item.items.clear();
            }
            if !INTERNAL_TRAITS.iter().any(|name| implemented.ident == name) {
                self.push(item, Role::Support);
            }
            return Ok(());
        }
        let ItemImpl {
            generics,
            self_ty,
            items,
            ..
        } = &item;
        let owner = match &**self_ty {
            syn::Type::Path(ty) => ty.path.segments.last().map(|segment| &segment.ident),
            _ => None,
        };
        let bounds = &generics.where_clause;
        self.open(quote!(impl #generics #self_ty #bounds), owner, |this| {
            for member in items {
                match member {
                    ImplItem::Const(it) => this.push_item(it, &it.ident, Kind::Constant),
                    ImplItem::Fn(it) => this.push_item(it, &it.sig.ident, Kind::Function),
                    other => this.push(other, Role::Support),
                }
            }
            Ok(())
        })
    }

    /// `check` does not look into a function, so the `extern` blocks in one get a module of their own.
    fn inner_blocks(&mut self, function: &Ident, body: TokenStream) -> syn::Result<()> {
        let (mut blocks, mut imports) = (Vec::new(), Vec::new());
        find_blocks(body, &mut blocks, &mut imports);
        if blocks.is_empty() {
            return Ok(());
        }
        let name = format_ident!("__in_function_{}", self.pieces.len());
        self.open(quote!(mod #name), Some(function), |this| {
            this.push(
                quote!(
                    use super::*;
                ),
                Role::Support,
            );
            this.module_body(imports.into_iter().chain(blocks).collect())
        })
    }

    /// Passes over an item, which ends with `;` or with braces.
    fn unreadable(&mut self, input: ParseStream) -> syn::Result<()> {
        let mut tokens = TokenStream::new();
        while !input.is_empty() {
            let token: TokenTree = input.parse()?;
            let is_last = match &token {
                TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
                TokenTree::Punct(sign) => sign.as_char() == ';',
                _ => false,
            };
            tokens.extend([token]);
            if is_last {
                break;
            }
        }
        self.push_named_by_keyword(tokens);
        Ok(())
    }

    fn push_named_by_keyword(&mut self, tokens: TokenStream) {
        let words = tokens.clone().into_iter().filter_map(|token| match token {
            TokenTree::Ident(word) if word != "mut" => Some(word),
            _ => None,
        });
        let words: Vec<Ident> = words.collect();
        let named = words.windows(2).find_map(|pair| {
            let kind = Kind::ALL
                .into_iter()
                .find(|kind| pair[0] == kind.keyword())?;
            Some((&pair[1], kind))
        });
        match named {
            Some((name, kind)) => self.push_item(tokens, name, kind),
            None => self.push(tokens, Role::Support),
        }
    }

    fn push_item(&mut self, tokens: impl ToTokens, name: &Ident, kind: Kind) {
        let (scopes, name) = (self.scopes.clone(), name.unraw().to_string());
        self.push(tokens, Role::Item(Item { scopes, name, kind }));
    }

    fn push(&mut self, tokens: impl ToTokens, role: Role) {
        let tokens = tokens.into_token_stream();
        self.pieces.push(Piece { tokens, role });
    }
}

/// Moves on only if `parse` succeeds.
fn attempt<T>(input: ParseStream, parse: fn(ParseStream) -> syn::Result<T>) -> Option<T> {
    let fork = input.fork();
    let parsed = parse(&fork).ok()?;
    input.advance_to(&fork);
    Some(parsed)
}

fn module(input: ParseStream) -> syn::Result<(TokenStream, Ident, Group)> {
    let attributes = input.call(Attribute::parse_outer)?;
    let visibility: syn::Visibility = input.parse()?;
    input.parse::<syn::Token![mod]>()?;
    let name: Ident = input.parse()?;
    Ok((
        quote!(#(#attributes)* #visibility mod #name),
        name,
        input.parse()?,
    ))
}

fn extern_block(input: ParseStream) -> syn::Result<(TokenStream, Group)> {
    input.call(Attribute::parse_outer)?;
    let safety: Option<syn::Token![unsafe]> = input.parse()?;
    let abi: syn::Abi = input.parse()?;
    Ok((quote!(#safety #abi), input.parse()?))
}

/// Collects the `extern` blocks and the imports at any depth of a function's body.
fn find_blocks(body: TokenStream, blocks: &mut Vec<TokenStream>, imports: &mut Vec<TokenStream>) {
    let search = |input: ParseStream| {
        while !input.is_empty() {
            if input.peek(syn::Token![extern])
                && let Some((head, body)) = attempt(input, extern_block)
            {
                blocks.push(quote!(#head #body));
            } else if input.peek(syn::Token![use])
                && let Some(import) = attempt(input, syn::ItemUse::parse)
            {
                imports.push(import.into_token_stream());
            } else if let TokenTree::Group(group) = input.parse()? {
                find_blocks(group.stream(), blocks, imports);
            }
        }
        Ok(())
    };
    // It takes any token, so it cannot fail.
    let _ = search.parse2(body);
}

/// A body matters only where a constant can call it, or where it decides the type of the result.
fn empty_body(signature: &Signature, body: &mut Block) {
    let hides_type = signature
        .output
        .to_token_stream()
        .to_string()
        .contains("impl ");
    if signature.constness.is_none() && !hides_type {
        *body = parse_quote!({ loop {} });
    }
}
