//! Lets any expression through syn, which reads few of them without its feature `full`.
//!
//! That feature costs every clean build, and the derive only repeats expressions. syn does not look
//! into a macro call, so one that it cannot read goes into a macro that expands to its input.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::parse::discouraged::Speculative;
use syn::{Expr, Result, Token, Variant};

use crate::tokens::{is_punct, is_word, regrouped, stream, trees};

/// `tokens` with such a call around each array length and const argument that needs one.
pub fn masked(tokens: TokenStream) -> TokenStream {
    let mut tokens = trees(tokens);
    for index in 0..tokens.len() {
        let TokenTree::Group(group) = &tokens[index] else {
            continue;
        };
        let is_any = |at: usize, marks: &str| matches!(tokens.get(at), Some(TokenTree::Punct(it)) if marks.contains(it.as_char()));
        let before = index.wrapping_sub(1);
        if is_any(before, "#!") {
            continue;
        }
        let inside = trees(group.stream());
        let semicolon = inside.iter().position(|token| is_punct(token, ';'));
        let contents = match (group.delimiter(), semicolon) {
            (Delimiter::Brace, _) if is_any(before, "<,=") && is_any(index + 1, ",>") => {
                mask(&inside)
            }
            (Delimiter::Bracket, Some(at)) => {
                let mut element = masked(stream(&inside[..=at]));
                element.extend(mask(&inside[at + 1..]));
                element
            }
            _ => masked(group.stream()),
        };
        tokens[index] = regrouped(group, contents).into();
    }
    stream(&tokens)
}

fn mask(expression: &[TokenTree]) -> TokenStream {
    let expression = stream(expression);
    match syn::parse2::<Expr>(expression.clone()) {
        Ok(_) => expression,
        Err(_) => quote!(__clayout::unmask! { #expression }),
    }
}

/// The expression and the tokens after it, if `tokens` start with a mask.
pub fn unmask(tokens: &[TokenTree]) -> Option<(TokenStream, &[TokenTree])> {
    match tokens {
        [first, _, _, _, _, TokenTree::Group(group), rest @ ..] if is_word(first, "__clayout") => {
            Some((group.stream(), rest))
        }
        _ => None,
    }
}

/// An expression that ends at a comma or with the input. syn takes any as a variant's value.
pub fn expression(input: ParseStream<'_>) -> Result<TokenStream> {
    let (ahead, mut tokens) = (input.fork(), TokenStream::new());
    while !ahead.is_empty() {
        tokens.extend([ahead.parse::<TokenTree>()?]);
        if (ahead.is_empty() || ahead.peek(Token![,]))
            && syn::parse2::<Variant>(quote!(V = #tokens)).is_ok()
        {
            input.advance_to(&ahead);
            return Ok(tokens);
        }
    }
    Ok(input.parse::<Expr>()?.into_token_stream())
}
