//! The macros in force at the end of the input, expanded when someone asks for them.

use std::sync::Arc;

use super::lex::{Lexeme, Lexer, Text, symbol};
use super::limits::FUEL_ON_DEMAND;
use super::macros::{Expander, Form};
use crate::error::{Error, Position, Result};
use crate::token::{Symbol, Token, Tokens};

/// Its methods take the `Tokens` that it was made with, which hold its symbols and doubts.
pub struct Macros(pub(super) Expander);

pub struct MacroInfo {
    pub name: Symbol,
    /// Of its `#define`.
    pub position: Position,
    pub is_function_like: bool,
    /// Whether the compiler or a built-in header supplies it.
    pub is_built_in: bool,
}

impl Macros {
    /// Every macro that is defined, or may be.
    pub fn list(&self, tokens: &Tokens) -> Vec<MacroInfo> {
        let names = self.0.table.names();
        names.filter_map(|name| self.info(name, tokens)).collect()
    }

    pub fn find(&self, name: &str, tokens: &Tokens) -> Option<MacroInfo> {
        self.info(tokens.symbols.find(name)?, tokens)
    }

    fn info(&self, name: Symbol, tokens: &Tokens) -> Option<MacroInfo> {
        let definition = self.0.table.entry(name).definition.as_ref()?;
        let written = definition.name;
        (!written.is_end()).then(|| MacroInfo {
            name,
            position: tokens.position_of(written.file, written.line),
            is_function_like: matches!(definition.form, Form::Function { .. }),
            is_built_in: tokens.is_built_in(written.file),
        })
    }

    /// Expands one line of C as if it followed the input. The result stands at the definition of
    /// the line's first macro. It ends with `TokenKind::End`, which is in doubt if an empty
    /// expansion before it is. Each call has limits of its own, so one that fails harms no other.
    pub fn expand(&mut self, text: &str, tokens: &mut Tokens) -> Result<Vec<Token>> {
        self.with_tokens(tokens, |expander| {
            let line = lex_line(text, expander)?;
            let expanded = expander.expand_alone(line)?;
            let (mut rest, mut kept) = (expanded.as_slice(), Vec::new());
            while let [token, after @ ..] = rest {
                rest = match after {
                    // Libraries mark a constant as deprecated so.
                    [_, operand, close, after @ ..]
                        if token.is(symbol::PRAGMA)
                            && close.is(symbol::CLOSE)
                            && operand.doubt.is_none() =>
                    {
                        after
                    }
                    _ => {
                        kept.push(expander.finish_token(token));
                        after
                    }
                };
            }
            Ok(kept)
        })
    }

    /// Adds the expansion of `text` to `Tokens::requests`. If it fails, only its `End` is added.
    pub(super) fn append_request(&mut self, text: &str, tokens: &mut Tokens) {
        let expanded = self.expand(text, tokens);
        self.with_tokens(tokens, |expander| {
            let end = expander.finish_token(&Lexeme::END);
            let (file, out) = (expander.cx.file_index("<name>"), &mut expander.cx.out);
            let start = out.tokens.len();
            for token in expanded.unwrap_or_else(|_| vec![end]) {
                out.tokens.push(Token {
                    file,
                    line: 1,
                    ..token
                });
            }
            out.requests
                .push((text.to_owned(), start..out.tokens.len() - 1));
        });
    }

    /// Why `name` may be a macro for a real compiler, though it has no definition here.
    pub fn doubt_about_undefined(&mut self, name: &str, tokens: &mut Tokens) -> Option<Error> {
        self.with_tokens(tokens, |expander| {
            let name = expander.cx.out.symbols.intern(name);
            let doubt = expander.doubt_about_use("the value of", name)?;
            Some(expander.cx.out.doubts[doubt.0 as usize].clone())
        })
    }

    /// Whether a standard header that was not read may declare `name`.
    pub fn may_declare(&self, name: &str) -> bool {
        self.0.system.may_declare(name)
    }

    fn with_tokens<T>(&mut self, tokens: &mut Tokens, work: impl FnOnce(&mut Expander) -> T) -> T {
        std::mem::swap(&mut self.0.cx.out, tokens);
        self.0.cx.restart(FUEL_ON_DEMAND);
        let result = work(&mut self.0);
        std::mem::swap(&mut self.0.cx.out, tokens);
        result
    }
}

fn lex_line(text: &str, expander: &mut Expander) -> Result<Vec<Lexeme>> {
    let Expander { cx, table, .. } = expander;
    let text = Arc::new(Text::new(text.as_bytes(), text)?);
    let mut line = Lexer::new(text, 0, cx.language).rest_of_line(&mut cx.out.symbols);
    let definitions = line
        .iter()
        .filter_map(|token| table.entry(token.text).definition.as_ref());
    let origin = definitions.map(|it| it.name).next().unwrap_or(Lexeme::END);
    cx.move_to(origin.file, origin.line);
    for token in &mut line {
        (token.file, token.line) = (origin.file, origin.line);
    }
    Ok(line)
}
