//! A type as messages and the report show it: without module paths, and not too long.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::input::masks::unmask;
use crate::tokens::{is_punct, ungrouped};

pub fn readable(tokens: &TokenStream) -> String {
    const MAX_CHARACTERS: usize = 100;
    let mut text = String::new();
    write_tokens(tokens.clone(), &mut text);
    if let Some((cut, _)) = text.char_indices().nth(MAX_CHARACTERS) {
        text.replace_range(cut.., "…");
    }
    text.replace(['\t', '\n'], " ")
}

/// For a word before `::`.
fn is_module(word: &str) -> bool {
    !word.starts_with(char::is_uppercase) && !matches!(word, "const" | "mut" | "dyn" | "as")
}

fn write_tokens(stream: TokenStream, text: &mut String) {
    let tokens = ungrouped(stream);
    let mut rest = &tokens[..];
    while let [token, after @ ..] = rest {
        if let Some((expression, after_mask)) = unmask(rest) {
            write_tokens(expression, text);
            rest = after_mask;
            continue;
        }
        rest = after;
        let follows_word =
            text.ends_with(|last: char| last.is_alphanumeric() || matches!(last, '_' | '"'));
        match (token, after) {
            (TokenTree::Ident(module), [colon, second, TokenTree::Ident(_), ..])
                if is_punct(colon, ':')
                    && is_punct(second, ':')
                    && is_module(&module.to_string()) =>
            {
                rest = &after[2..]
            }
            (TokenTree::Punct(_), [second, next, ..])
                if is_punct(token, ':') && is_punct(second, ':') =>
            {
                let is_qualified = text.ends_with('>')
                    || text
                        .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
                        .next()
                        .is_some_and(|word| word.starts_with(char::is_uppercase));
                if is_qualified || is_punct(next, '<') {
                    text.push_str("::");
                }
                rest = &after[1..];
            }
            (TokenTree::Punct(_), [arrow, ..]) if is_punct(token, '-') && is_punct(arrow, '>') => {
                text.push_str(" -> ");
                rest = &after[1..];
            }
            (TokenTree::Punct(punct), _) => {
                let is_separator = matches!(punct.as_char(), ',' | ';' | ':');
                if is_separator && after.is_empty() {
                    continue;
                }
                if punct.as_char() == '*' && (text.ends_with("mut") || text.ends_with("const")) {
                    text.push(' ');
                }
                text.push(punct.as_char());
                text.push_str(if is_separator { " " } else { "" });
            }
            (TokenTree::Group(group), _) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Bracket => (if follows_word { " [" } else { "[" }, "]"),
                    Delimiter::Brace => ("{ ", " }"),
                    _ => ("(", ")"),
                };
                text.push_str(open);
                write_tokens(group.stream(), text);
                text.push_str(close);
            }
            (word, _) => {
                text.push_str(if follows_word { " " } else { "" });
                text.push_str(word.to_string().trim_start_matches("r#"));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_drops_module_paths_and_keeps_the_rest() {
        for (written, shown) in [
            ("::std::os::raw::c_int", "c_int"),
            ("*mut *const ::core::ffi::c_void", "*mut *const c_void"),
            ("[[u8; Self::N]; 2]", "[[u8; Self::N]; 2]"),
            ("[u8; __clayout::unmask! { [2][0] }]", "[u8; [2][0]]"),
            ("&'a mut [u8; 2]", "&'a mut [u8; 2]"),
            (
                "::core::option::Option<unsafe extern \"C\" fn(a: i32, b: u8,) -> i32>",
                "Option<unsafe extern \"C\" fn(a: i32, b: u8) -> i32>",
            ),
        ] {
            assert_eq!(readable(&written.parse().unwrap()), shown);
        }
    }
}
