//! Follows `include!`, which an attribute macro is given unexpanded.

use std::path::{Path, PathBuf};
use std::{env, fs};

use proc_macro2::{Group, Literal, Span, TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Expr, Lit, Token};

use super::lines::Lines;
use crate::source::Dependencies;
use crate::tokens::{is_punct, trees};

pub struct Included {
    pub tokens: TokenStream,
    pub lines: Lines,
}

/// The absolute path that the `arguments` of an `include!` at `call` name. `Err` says why there is none.
pub fn path(
    arguments: TokenStream,
    call: Span,
    dependencies: &mut Dependencies,
) -> Result<PathBuf, String> {
    let written = match &expressions(arguments)[..] {
        [only] => string_value(only, dependencies),
        _ => None,
    };
    let written = PathBuf::from(written.ok_or(
        "its path must be made of literals, `concat!`, and `env!` of variables that are set",
    )?);
    let path = match call.unwrap().local_file() {
        Some(file) => file.with_file_name("").join(written),
        None if written.is_absolute() => written,
        None => return Err("the compiler does not say in which file it is written".to_owned()),
    };
    std::path::absolute(&path).map_err(|cause| format!("{}: {cause}", path.display()))
}

/// The file's tokens get the span of `call`, and with it the user's edition.
pub fn read(path: &Path, call: Span) -> Result<Included, String> {
    let text = fs::read_to_string(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let tokens = text.parse().map_err(|_| {
        let path = path.display();
        format!("{path} is not Rust: a bracket, string or comment is not closed, or a character is out of place")
    })?;
    Ok(Included {
        tokens: moved(tokens, call, &path.with_file_name("")),
        lines: Lines::of(&text),
    })
}

/// Also makes the paths of nested `include!`s and their kin absolute, since they start at `folder`.
fn moved(stream: TokenStream, span: Span, folder: &Path) -> TokenStream {
    let mut tokens = trees(stream);
    for index in 0..tokens.len() {
        if let TokenTree::Group(group) = &tokens[index] {
            let mut inside = group.stream();
            if let [.., TokenTree::Ident(name), bang] = &tokens[..index]
                && is_punct(bang, '!')
                && matches!(
                    &*name.to_string(),
                    "include" | "include_str" | "include_bytes"
                )
                && let [only] = &expressions(inside.clone())[..]
                && let Some(path) = string_value(only, &mut Dependencies::default())
            {
                let path = Literal::string(&folder.join(path).to_string_lossy());
                inside = TokenTree::from(path).into();
            }
            tokens[index] = Group::new(group.delimiter(), moved(inside, span, folder)).into();
        }
        tokens[index].set_span(span);
    }
    tokens.into_iter().collect()
}

fn expressions(list: TokenStream) -> Vec<Expr> {
    let parsed = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(list);
    parsed.map_or_else(|_| Vec::new(), |list| list.into_iter().collect())
}

/// The value of a literal, or of `concat!`, `env!` or `stringify!`. `None` for any other macro.
pub fn string_value(expression: &Expr, dependencies: &mut Dependencies) -> Option<String> {
    let call = match expression {
        Expr::Group(group) => return string_value(&group.expr, dependencies),
        Expr::Lit(literal) => {
            return match &literal.lit {
                Lit::Str(text) => Some(text.value()),
                Lit::Char(character) => Some(character.value().to_string()),
                Lit::Int(number) => Some(number.base10_digits().to_owned()),
                _ => None,
            };
        }
        Expr::Macro(call) => &call.mac,
        _ => return None,
    };
    let arguments = expressions(call.tokens.clone());
    match call.path.segments.last()?.ident.to_string().as_str() {
        "concat" if !arguments.is_empty() => arguments
            .iter()
            .map(|part| string_value(part, dependencies))
            .collect(),
        "env" => {
            let name = string_value(arguments.first()?, dependencies)?;
            let value = env::var(&name).ok();
            dependencies.variables.push(name);
            value
        }
        "stringify" => Some(call.parse_body::<syn::Ident>().ok()?.to_string()),
        _ => None,
    }
}
