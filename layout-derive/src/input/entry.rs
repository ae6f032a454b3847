//! The syntax of one option, and of the values that options take.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{LitInt, LitStr, Path, Result, Token, parenthesized, token};

use super::types::is_literal_arithmetic;
use super::{Covered, Pin, Text, Ty, Written, masks};
use crate::errors::{Errors, error};
use crate::tokens::ungrouped;

/// One `key`, `key = value` or `key(…)`, with the stream just after the key.
pub struct Entry<'a> {
    pub key: String,
    pub span: Span,
    pub input: ParseStream<'a>,
}

/// Calls `each` for every entry. After a mistake it goes on from the next comma.
pub fn entries(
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
        while !input.is_empty() && !input.peek(Token![,]) {
            input.parse::<TokenTree>()?;
        }
        input.parse::<Option<Token![,]>>()?;
    }
    Ok(())
}

/// As `entries`, for the contents of one `c_layout(…)`.
pub fn read_entries(
    tokens: TokenStream,
    errors: &mut Errors,
    each: &mut dyn FnMut(&Entry<'_>, &mut Errors) -> Result<()>,
) {
    run(tokens, errors, &mut |input, errors| {
        entries(input, errors, each)
    });
}

/// Runs `parser` on `tokens`, and adds its error to `errors`.
pub fn run(
    tokens: TokenStream,
    errors: &mut Errors,
    parser: &mut dyn FnMut(ParseStream<'_>, &mut Errors) -> Result<()>,
) {
    // A mistake is not retried here, as it is in `parse`.
    let tokens = match cfg!(feature = "check") {
        true => tokens,
        false => masks::masked(tokens),
    };
    if let Err(mistake) = (|input: ParseStream<'_>| parser(input, errors)).parse2(tokens) {
        errors.push(mistake);
    }
}

impl Entry<'_> {
    pub fn error(&self, complaint: &str) -> syn::Error {
        error(self.span, format!("`{}` {complaint}", self.key))
    }

    pub fn flag(&self) -> Result<Span> {
        if self.input.peek(Token![=]) || self.input.peek(token::Paren) {
            return Err(self.error("takes no value"));
        }
        Ok(self.span)
    }

    pub fn equals(&self, example: &str) -> Result<()> {
        if self.input.parse::<Option<Token![=]>>()?.is_none()
            || self.input.is_empty()
            || self.input.peek(Token![,])
        {
            return Err(self.error(&format!("needs a value: `{} = {example}`", self.key)));
        }
        Ok(())
    }

    pub fn text(&self) -> Result<Text> {
        self.equals("\"…\"")?;
        string(self.input)
    }

    pub fn text_as<T>(&self, wrap: fn(String) -> T) -> Result<Written<T>> {
        let Written { value, span } = self.text()?;
        Ok(Written {
            value: wrap(value),
            span,
        })
    }

    pub fn pin(&self) -> Result<Pin> {
        self.equals("8")?;
        let expression = masks::expression(self.input)?;
        let is_fixed = is_literal_arithmetic(&expression);
        Ok(Pin {
            expression,
            span: self.span,
            is_fixed,
        })
    }

    pub fn contents(&self, example: &str) -> Result<TokenStream> {
        if self.input.peek(token::Paren) {
            let contents;
            parenthesized!(contents in self.input);
            if !contents.is_empty() {
                return contents.parse();
            }
        }
        Err(self.error(&format!("needs a list: `{}({example})`", self.key)))
    }

    pub fn list(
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

    pub fn targets(&self) -> Result<Written<Vec<Text>>> {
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

pub fn rust_type(input: ParseStream<'_>) -> Result<Ty> {
    let span = input.span();
    match input.parse() {
        Ok(ty) => Ok(Ty::new(&ty)),
        Err(_) => Err(error(span, "expected a type".to_owned())),
    }
}

/// A module's path, bare or in a string.
pub fn facade_path(input: ParseStream<'_>) -> Result<TokenStream> {
    let span = input.span();
    let path = match input.parse::<Option<LitStr>>()? {
        Some(text) => text.parse_with(Path::parse_mod_style),
        None => Path::parse_mod_style(input),
    };
    path.map(ToTokens::into_token_stream)
        .map_err(|_| error(span, "expected a path".to_owned()))
}

/// `a.b[0]`, bare or in a string.
pub fn c_path(input: ParseStream<'_>) -> Result<Text> {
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
pub fn covered(input: ParseStream<'_>) -> Result<Covered> {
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
