//! The syntax of `#[c_layout(…)]`.

use clayout_core::source::{Language, MacroOption};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser, discouraged::Speculative};
use syn::{Expr, LitInt, LitStr, Path, Result, Token, parenthesized, token};

use super::spelling::is_literal_arithmetic;
use super::{Covered, FieldOptions, FieldRole, Options, Pin, SourceOption, Text, Ty, Written};
use crate::errors::{Errors, error};
use crate::forward::ungrouped;
use crate::names::did_you_mean;

const TYPE_KEYS: [&str; 18] = [
    "size",
    "align",
    "no_padding",
    "c",
    "cpp",
    "header",
    "include",
    "define",
    "undef",
    "probe",
    "rust_only",
    "rename",
    "ignore",
    "prefix",
    "portable",
    "instance",
    "field",
    "crate",
];
const FIELD_KEYS: [&str; 9] = [
    "offset",
    "rename",
    "covers",
    "part_of",
    "padding",
    "as",
    "vptr",
    "base",
    "layout_only",
];

/// One `key`, `key = value` or `key(…)`, with the stream just after the key.
struct Entry<'a> {
    key: String,
    span: Span,
    input: ParseStream<'a>,
}

/// Calls `each` for every entry. After a mistake it goes on from the next comma.
fn entries(
    input: ParseStream<'_>,
    errors: &mut Errors,
    each: &mut dyn FnMut(&Entry<'_>, &mut Errors) -> Result<()>,
) -> Result<()> {
    while !input.is_empty() {
        let key = input
            .call(Ident::parse_any)
            .map_err(|_| input.error("expected the name of an option"))?;
        let entry = Entry {
            key: key.unraw().to_string(),
            span: key.span(),
            input,
        };
        match each(&entry, errors) {
            Ok(()) if input.is_empty() || input.peek(Token![,]) => {}
            Ok(()) => errors.push(input.error(format!("expected `,` after `{}`", entry.key))),
            Err(mistake) => errors.push(mistake),
        }
        until_comma(input)?;
        input.parse::<Option<Token![,]>>()?;
    }
    Ok(())
}

fn until_comma(input: ParseStream<'_>) -> Result<TokenStream> {
    let mut tokens = TokenStream::new();
    while !input.is_empty() && !input.peek(Token![,]) {
        tokens.extend([input.parse::<TokenTree>()?]);
    }
    Ok(tokens)
}

fn run(
    tokens: TokenStream,
    errors: &mut Errors,
    parser: &mut dyn FnMut(ParseStream<'_>, &mut Errors) -> Result<()>,
) {
    if let Err(mistake) = (|input: ParseStream<'_>| parser(input, errors)).parse2(tokens) {
        errors.push(mistake);
    }
}

/// Reads the options of a type, or of one of its instances.
pub struct TypeParser<'a> {
    pub options: Options,
    /// The names of the fields or variants, for `field(…)`.
    pub field_names: &'a [&'a str],
    /// The contents of each `instance(…)`, which are read once the type's own options are known.
    pub instances: Vec<(Span, TokenStream)>,
    /// Keys that may be given once, and have been.
    pub seen: Vec<String>,
}

impl TypeParser<'_> {
    pub fn read(&mut self, tokens: TokenStream, errors: &mut Errors) {
        run(tokens, errors, &mut |input, errors| {
            entries(input, errors, &mut |entry, errors| {
                self.entry(entry, errors)
            })
        });
    }

    /// Reads `Type, options…` and returns the type.
    pub fn read_instance(&mut self, tokens: TokenStream, errors: &mut Errors) -> Option<Ty> {
        let mut ty = None;
        run(tokens, errors, &mut |input, errors| {
            ty = Some(Ty::new(&input.parse()?));
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
            entries(
                input,
                errors,
                &mut |entry, errors| match entry.key.as_str() {
                    "instance" | "crate" => {
                        Err(entry.error("belongs on the type, not in an `instance`"))
                    }
                    _ => self.entry(entry, errors),
                },
            )
        });
        ty
    }

    fn entry(&mut self, entry: &Entry<'_>, errors: &mut Errors) -> Result<()> {
        self.refuse_repeat(entry)?;
        let options = &mut self.options;
        let source = |value| {
            Some(Written {
                value,
                span: entry.span,
            })
        };
        match entry.key.as_str() {
            "size" => options.size = Some(entry.pin()?),
            "align" => options.align = Some(entry.pin()?),
            "no_padding" => options.no_padding = Some(entry.flag()?),
            "c" => options.source = source(SourceOption::Inline(Language::C, entry.text()?.value)),
            "cpp" => {
                options.source = source(SourceOption::Inline(Language::Cpp, entry.text()?.value))
            }
            "header" => options.source = Some(entry.text_as(SourceOption::Header)?),
            "probe" => options.source = Some(entry.text_as(SourceOption::Probe)?),
            "rust_only" => {
                options.source = Some(Written {
                    value: SourceOption::RustOnly,
                    span: entry.flag()?,
                })
            }
            "include" => options.includes.push(entry.text()?),
            "define" => options.macros.push(entry.text_as(MacroOption::Define)?),
            "undef" => options.macros.push(entry.text_as(MacroOption::Undefine)?),
            "rename" => options.rename = Some(entry.text()?),
            "ignore" => entry.list("A, b", &mut |input| {
                c_path(input).map(|path| options.ignored.push(path))
            })?,
            "prefix" => options.prefix = Some(entry.flag()?),
            "portable" => options.portable = Some(entry.targets()?),
            "instance" => self
                .instances
                .push((entry.span, entry.contents("Type<u32>")?)),
            "field" => self.field(entry, errors)?,
            "crate" => {
                entry.equals("path")?;
                facade_path(entry.input)?;
            }
            _ => {
                return Err(entry.unknown(
                    &TYPE_KEYS,
                    &FIELD_KEYS,
                    "belongs on a field, or in `field(name, …)`",
                ));
            }
        }
        Ok(())
    }

    fn refuse_repeat(&mut self, entry: &Entry<'_>) -> Result<()> {
        const SOURCES: [&str; 5] = ["c", "cpp", "header", "probe", "rust_only"];
        const REPEATABLE: [&str; 6] = ["include", "define", "undef", "ignore", "instance", "field"];
        let key = entry.key.as_str();
        if REPEATABLE.contains(&key) {
            return Ok(());
        }
        for earlier in &self.seen {
            if earlier == key {
                return Err(entry.error("is given twice"));
            }
            if SOURCES.contains(&key) && SOURCES.contains(&earlier.as_str()) {
                return Err(entry.error(&format!(
                    "and `{earlier}` both name a source; a type has at most one"
                )));
            }
        }
        self.seen.push(entry.key.clone());
        Ok(())
    }

    fn field(&mut self, entry: &Entry<'_>, errors: &mut Errors) -> Result<()> {
        run(
            entry.contents("name, rename = \"c_name\"")?,
            errors,
            &mut |input, errors| {
                let name = c_path(input)?;
                let Some(index) = self
                    .field_names
                    .iter()
                    .position(|field| *field == name.value)
                else {
                    let hint = did_you_mean(&name.value, &mut self.field_names.iter().copied());
                    return Err(error(
                        name.span,
                        format!("there is no field or variant `{}`{hint}", name.value),
                    ));
                };
                input.parse::<Token![,]>()?;
                entries(input, errors, &mut |entry, _| {
                    field_entry(&mut self.options.fields[index], entry)
                })
            },
        );
        Ok(())
    }
}

pub fn read_field(options: &mut FieldOptions, tokens: TokenStream, errors: &mut Errors) {
    run(tokens, errors, &mut |input, errors| {
        entries(input, errors, &mut |entry, _| field_entry(options, entry))
    });
}

fn field_entry(options: &mut FieldOptions, entry: &Entry<'_>) -> Result<()> {
    let flag = |value| entry.flag().map(|span| Written { value, span });
    let mut role = None;
    match entry.key.as_str() {
        "offset" if options.offset.is_some() => return Err(entry.error("is given twice")),
        "as" if options.stated_type.is_some() => return Err(entry.error("is given twice")),
        "offset" => options.offset = Some(entry.pin()?),
        "as" => {
            entry.equals("Type")?;
            options.stated_type = Some(Ty::new(&entry.input.parse()?));
        }
        "rename" => options.renames.push(entry.text()?),
        "covers" => entry.list("a, b = 0..7", &mut |input| {
            covered(input).map(|one| options.covers.push(one))
        })?,
        "layout_only" => options.layout_only = Some(entry.flag()?),
        "part_of" => role = Some(entry.text_as(FieldRole::PartOf)?),
        "base" => role = Some(entry.text_as(FieldRole::Base)?),
        "padding" => role = Some(flag(FieldRole::Padding)?),
        "vptr" => role = Some(flag(FieldRole::Vptr)?),
        _ => {
            return Err(entry.unknown(
                &FIELD_KEYS,
                &TYPE_KEYS,
                "belongs on the type, not on a field",
            ));
        }
    }
    match (role, &options.role) {
        (Some(_), Some(earlier)) => {
            return Err(entry.error(&format!(
                "cannot be combined with `{}`",
                earlier.value.key()
            )));
        }
        (Some(role), None) => options.role = Some(role),
        (None, _) => {}
    }
    Ok(())
}

impl Entry<'_> {
    fn error(&self, complaint: &str) -> syn::Error {
        error(self.span, format!("`{}` {complaint}", self.key))
    }

    fn unknown(&self, here: &[&'static str], elsewhere: &[&str], misplaced: &str) -> syn::Error {
        if elsewhere.contains(&self.key.as_str()) {
            return self.error(misplaced);
        }
        let mut hint = did_you_mean(&self.key, &mut here.iter().copied());
        if hint.is_empty() {
            hint = format!("\nthe options here are `{}`", here.join("`, `"));
        }
        self.error(&format!("is not a `c_layout` option{hint}"))
    }

    fn flag(&self) -> Result<Span> {
        if self.input.peek(Token![=]) || self.input.peek(token::Paren) {
            return Err(self.error("takes no value"));
        }
        Ok(self.span)
    }

    fn equals(&self, example: &str) -> Result<()> {
        if self.input.parse::<Option<Token![=]>>()?.is_none()
            || self.input.is_empty()
            || self.input.peek(Token![,])
        {
            return Err(self.error(&format!("needs a value: `{} = {example}`", self.key)));
        }
        Ok(())
    }

    fn text(&self) -> Result<Text> {
        self.equals("\"…\"")?;
        string(self.input)
    }

    fn text_as<T>(&self, wrap: fn(String) -> T) -> Result<Written<T>> {
        let Written { value, span } = self.text()?;
        Ok(Written {
            value: wrap(value),
            span,
        })
    }

    fn pin(&self) -> Result<Pin> {
        self.equals("8")?;
        // `syn` finds the end of `size_of::<Pair<A, B>>()`, but knows no `if` without its `full` feature.
        let ahead = self.input.fork();
        let expression = match ahead.parse::<Expr>() {
            Ok(parsed) if ahead.is_empty() || ahead.peek(Token![,]) => {
                self.input.advance_to(&ahead);
                parsed.into_token_stream()
            }
            _ => until_comma(self.input)?,
        };
        let is_fixed = is_literal_arithmetic(&expression);
        Ok(Pin {
            expression,
            span: self.span,
            is_fixed,
        })
    }

    fn contents(&self, example: &str) -> Result<TokenStream> {
        if self.input.peek(token::Paren) {
            let contents;
            parenthesized!(contents in self.input);
            if !contents.is_empty() {
                return contents.parse();
            }
        }
        Err(self.error(&format!("needs a list: `{}({example})`", self.key)))
    }

    fn list(
        &self,
        example: &str,
        each: &mut dyn FnMut(ParseStream<'_>) -> Result<()>,
    ) -> Result<()> {
        let parser = |input: ParseStream<'_>| {
            while !input.is_empty() {
                each(input)?;
                if !input.is_empty() {
                    input.parse::<Token![,]>()?;
                }
            }
            Ok(())
        };
        parser.parse2(self.contents(example)?)
    }

    fn targets(&self) -> Result<Written<Vec<Text>>> {
        let mut value = Vec::new();
        if !self.input.is_empty() && !self.input.peek(Token![,]) {
            self.list("\"x86_64-pc-windows-msvc\"", &mut |input| {
                string(input).map(|triple| value.push(triple))
            })?;
        }
        Ok(Written {
            value,
            span: self.span,
        })
    }
}

fn string(input: ParseStream<'_>) -> Result<Text> {
    let literal: LitStr = input.parse()?;
    Ok(Written {
        value: literal.value(),
        span: literal.span(),
    })
}

pub fn facade_path(input: ParseStream<'_>) -> Result<Path> {
    if input.peek(LitStr) {
        return input.parse::<LitStr>()?.parse_with(Path::parse_mod_style);
    }
    input.call(Path::parse_mod_style)
}

/// `a.b[0]`, bare or in a string.
fn c_path(input: ParseStream<'_>) -> Result<Text> {
    if input.peek(LitStr) {
        return string(input);
    }
    let mut path = Written {
        value: String::new(),
        span: input.span(),
    };
    while !input.is_empty() && !input.peek(Token![,]) && !input.peek(Token![=]) {
        for token in ungrouped(input.parse::<TokenTree>()?.into()) {
            if !path.value.ends_with(['.', ':'])
                && !path.value.is_empty()
                && matches!(token, TokenTree::Ident(_))
            {
                return Err(error(token.span(), "expected `,`".to_owned()));
            }
            path.value
                .push_str(token.to_string().trim_start_matches("r#"));
        }
    }
    if path.value.is_empty() {
        return Err(input.error("expected a name"));
    }
    Ok(path)
}

/// `a`, `a = 0..7` or `a = 0..=6`.
fn covered(input: ParseStream<'_>) -> Result<Covered> {
    let path = c_path(input)?;
    if input.parse::<Option<Token![=]>>()?.is_none() {
        return Ok(Covered { path, bits: None });
    }
    let start = u64::from(input.parse::<LitInt>()?.base10_parse::<u32>()?);
    let is_inclusive = input.parse::<Option<Token![..=]>>()?.is_some();
    if !is_inclusive {
        input.parse::<Token![..]>()?;
    }
    let end = u64::from(input.parse::<LitInt>()?.base10_parse::<u32>()?) + u64::from(is_inclusive);
    if end <= start {
        return Err(error(
            path.span,
            format!("the range of bits for `{}` is empty", path.value),
        ));
    }
    Ok(Covered {
        path,
        bits: Some(start..end),
    })
}
