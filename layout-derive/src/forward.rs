//! The round trip through the facade that tells the macro its target.

use clayout_core::targets::Endian;
use clayout_core::units::Bits;
use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::quote;
use syn::{Error, Result};

use crate::build_target::BuildTarget;
use crate::tokens::{is_punct, stream, trees, ungrouped};

/// The item is passed on unparsed, so that it is parsed only once.
pub fn to_facade(item: TokenStream) -> TokenStream {
    let facade = facade_path(item.clone()).unwrap_or_else(|| quote!(::clayout));
    quote!(#facade::__private::with_target! { { #item } })
}

/// The value of `crate = …` in the item's own attributes.
pub fn facade_path(item: TokenStream) -> Option<TokenStream> {
    for token in item {
        if let TokenTree::Group(attribute) = token
            && attribute.delimiter() == Delimiter::Bracket
            && let [TokenTree::Ident(name), TokenTree::Group(options)] =
                &ungrouped(attribute.stream())[..]
            && name == "c_layout"
        {
            let options = ungrouped(options.stream());
            for option in options.split(|token| is_punct(token, ',')) {
                if let [TokenTree::Ident(key), equals, path @ ..] = option
                    && key == "crate"
                    && is_punct(equals, '=')
                {
                    return path_tokens(stream(path));
                }
            }
        }
    }
    None
}

/// A path, bare or in a string. Anything else is reported when the options are parsed.
fn path_tokens(value: TokenStream) -> Option<TokenStream> {
    syn::parse::Parser::parse2(crate::input::facade_path, value).ok()
}

/// What the facade hands to the second step.
pub struct Forwarded {
    /// `$crate`.
    pub facade: Ident,
    pub target: BuildTarget,
    pub item: TokenStream,
    /// All of the above, to pass on to the report.
    pub tokens: TokenStream,
}

impl Forwarded {
    pub fn parse(input: TokenStream) -> Result<Forwarded> {
        let misuse = || Error::new(Span::call_site(), "use `#[derive(CLayout)]`");
        let tokens = trees(input.clone());
        let [
            TokenTree::Ident(facade),
            triple,
            pointer_width,
            endian,
            TokenTree::Group(item),
        ] = &tokens[..]
        else {
            return Err(misuse());
        };
        let text = |literal: &TokenTree| literal.to_string().trim_matches('"').to_owned();
        Ok(Forwarded {
            facade: facade.clone(),
            target: BuildTarget {
                triple: text(triple),
                pointer_width: Bits(text(pointer_width).parse().map_err(|_| misuse())?),
                endian: match text(endian).as_str() {
                    "big" => Endian::Big,
                    _ => Endian::Little,
                },
            },
            item: item.stream(),
            tokens: input,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_custom_target_cannot_pass_for_its_namesake() {
        let is_known = |width: &str, endian: &str| {
            let input = quote!(clayout "powerpc-unknown-linux-gnu" #width #endian {});
            Forwarded::parse(input).unwrap().target.known().is_ok()
        };
        assert!(is_known("32", "big"));
        assert!(!is_known("64", "big") && !is_known("32", "little"));
    }
}
