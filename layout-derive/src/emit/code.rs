//! Generated code as text, with the user's tokens in between.
//!
//! rustc lexes text much faster than an unoptimised macro builds tokens one by one. The user's
//! tokens cannot go as text, which would lose their spans and their `$crate`.

use std::str::FromStr;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// Tokens for code that holds none of the user's.
pub fn verbatim(code: &str) -> TokenStream {
    proc_macro::TokenStream::from_str(code)
        .expect("generated code is made of valid tokens")
        .into()
}

/// Each run of text is lexed at once, and must have its brackets balanced.
#[derive(Default)]
pub struct Code {
    finished: Vec<TokenStream>,
    text: String,
}

impl Code {
    pub fn text(&mut self, text: &str) -> &mut Code {
        self.text += text;
        self
    }

    pub fn tokens(&mut self, tokens: TokenStream) -> &mut Code {
        if !self.text.is_empty() {
            self.finished.push(verbatim(&self.text));
            self.text.clear();
        }
        self.finished.push(tokens);
        self
    }

    pub fn group(&mut self, delimiter: Delimiter, inside: Code) -> &mut Code {
        let [open, close] = match delimiter {
            Delimiter::Parenthesis if inside.finished.is_empty() => ["(", ")"],
            Delimiter::Bracket if inside.finished.is_empty() => ["[", "]"],
            Delimiter::Brace if inside.finished.is_empty() => ["{", "}"],
            _ => {
                return self.tokens(TokenTree::from(Group::new(delimiter, inside.finish())).into());
            }
        };
        self.text(open).text(&inside.text).text(close)
    }

    pub fn finish(mut self) -> TokenStream {
        if self.finished.is_empty() {
            return verbatim(&self.text);
        }
        if !self.text.is_empty() {
            self.finished.push(verbatim(&self.text));
        }
        TokenStream::from_iter(self.finished)
    }
}
