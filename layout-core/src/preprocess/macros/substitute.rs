//! A macro's body with its arguments put in: parameters, `#`, `##` and `__VA_OPT__`.

use std::ops::Range;

use super::Expander;
use super::definition::{Form, Part, Role};
use crate::error::Result;
use crate::preprocess::lex::literal::escape;
use crate::preprocess::lex::{self, Lexeme, scan, symbol};
use crate::targets::Compiler;
use crate::token::TokenKind;

pub struct Invocation {
    pub name: Lexeme,
    form: Form,
    /// All that stood in the parentheses.
    pub tokens: Vec<Lexeme>,
    arguments: Vec<Argument>,
    /// Whether even the comma before the variable arguments was left out.
    omits_variable_arguments: bool,
}

struct Argument {
    range: Range<usize>,
    expanded: Option<Vec<Lexeme>>,
}

impl Invocation {
    pub fn new(name: Lexeme, form: Form) -> Invocation {
        Invocation {
            name,
            form,
            tokens: Vec::new(),
            arguments: Vec::new(),
            omits_variable_arguments: false,
        }
    }

    /// Fails with the number of arguments wanted, and the number given.
    pub fn split_arguments(
        &mut self,
        tokens: Vec<Lexeme>,
    ) -> std::result::Result<(), (usize, usize)> {
        let Form::Function {
            parameters,
            variadic,
        } = self.form
        else {
            return Ok(());
        };
        let (mut start, mut depth, end) = (0, 0, tokens.len());
        for (index, token) in tokens.iter().enumerate() {
            match token.text {
                symbol::OPEN => depth += 1,
                symbol::CLOSE => depth -= 1,
                symbol::COMMA if variadic && self.arguments.len() + 1 == parameters => break,
                symbol::COMMA if depth == 0 => {
                    self.push_argument(start..index);
                    start = index + 1;
                }
                _ => {}
            }
        }
        if end > 0 || parameters > usize::from(variadic) {
            self.push_argument(start..end);
        }
        if variadic && self.arguments.len() + 1 == parameters {
            self.omits_variable_arguments = true;
            self.push_argument(end..end);
        }
        self.tokens = tokens;
        match self.arguments.len() {
            given if given == parameters => Ok(()),
            given => Err((parameters - usize::from(variadic), given)),
        }
    }

    fn push_argument(&mut self, range: Range<usize>) {
        self.arguments.push(Argument {
            range,
            expanded: None,
        });
    }

    fn written(&self, index: usize) -> &[Lexeme] {
        &self.tokens[self.arguments[index].range.clone()]
    }

    fn is_variable_arguments(&self, part: &Part) -> bool {
        matches!(self.form, Form::Function { variadic: true, .. })
            && part.role == Role::Parameter(self.arguments.len() as u32 - 1)
            && !part.stringified
    }
}

impl Expander {
    /// Appends `parts` to `out`, with the arguments of `call` put in.
    pub(super) fn substitute(
        &mut self,
        mut parts: &[Part],
        call: &mut Invocation,
        out: &mut Vec<Lexeme>,
    ) -> Result<()> {
        // After `##`: whether its left side came to any token.
        let mut left_side: Option<bool> = None;
        while let [part, rest @ ..] = parts {
            let start = out.len();
            let is_pasted = part.pasted || left_side.is_some();
            parts = rest;
            match part.role {
                Role::Literal => out.push(Lexeme {
                    file: call.name.file,
                    line: call.name.line,
                    ..part.token
                }),
                Role::Parameter(index) => {
                    let as_written = is_pasted || part.stringified;
                    self.append_argument(call, index as usize, as_written, out)?;
                }
                Role::Optional(length) => {
                    parts = &rest[length as usize..];
                    if !self
                        .expanded_argument(call, call.arguments.len() - 1)?
                        .is_empty()
                    {
                        self.substitute(&rest[..length as usize], call, out)?;
                    }
                }
            }
            if is_pasted || !matches!(part.role, Role::Literal) {
                left_side = self.apply_operators(part, left_side, call, out, start)?;
            }
        }
        Ok(())
    }

    /// Applies `#` and a preceding `##` to `out[start..]`, which `part` yielded.
    fn apply_operators(
        &mut self,
        part: &Part,
        left_side: Option<bool>,
        call: &Invocation,
        out: &mut Vec<Lexeme>,
        start: usize,
    ) -> Result<Option<bool>> {
        if part.stringified {
            let string = self.stringify(&out[start..], &call.name)?;
            out.truncate(start);
            out.push(string);
        }
        let has_tokens = out.len() > start;
        let has_left_side = left_side == Some(true);
        if has_left_side && out[start - 1].is(symbol::COMMA) && call.is_variable_arguments(part) {
            // GNU's `, ## __VA_ARGS__` pastes nothing, and drops a comma that would dangle.
            if call.omits_variable_arguments {
                out.pop();
            }
            return Ok(part.pasted.then_some(has_tokens));
        }
        if has_tokens {
            out[start].follows_space = part.token.follows_space && left_side.is_none();
            if has_left_side {
                self.paste(out, start, &call.name)?;
            }
        }
        Ok(part.pasted.then_some(has_tokens || has_left_side))
    }

    fn append_argument(
        &mut self,
        call: &mut Invocation,
        index: usize,
        as_written: bool,
        out: &mut Vec<Lexeme>,
    ) -> Result<()> {
        let tokens = match as_written {
            true => call.written(index),
            false => self.expanded_argument(call, index)?,
        };
        self.cx.spend(tokens.len())?;
        out.extend_from_slice(tokens);
        Ok(())
    }

    fn expanded_argument<'c>(
        &mut self,
        call: &'c mut Invocation,
        index: usize,
    ) -> Result<&'c [Lexeme]> {
        if call.arguments[index].expanded.is_none() {
            let mut tokens = self.expand_alone(call.written(index).to_vec())?;
            let end = tokens.pop().unwrap_or(Lexeme::END);
            call.name.doubt = call.name.doubt.or(end.doubt);
            call.arguments[index].expanded = Some(tokens);
        }
        Ok(call.arguments[index].expanded.as_deref().unwrap_or(&[]))
    }

    fn stringify(&mut self, tokens: &[Lexeme], name: &Lexeme) -> Result<Lexeme> {
        let mut text = String::from('"');
        let (mut doubt, mut spelled_from) = (None, symbol::NOTHING);
        for token in tokens {
            self.cx.spend_on_spelling(self.cx.text(token.text).len())?;
            doubt = doubt.or(token.doubt);
            spelled_from = self.origin_in_doubt(token, spelled_from);
            if token.follows_space && text.len() > 1 {
                text.push(' ');
            }
            match token.kind {
                TokenKind::String | TokenKind::Character => {
                    escape(self.cx.text(token.text), &mut text)
                }
                _ => text.push_str(self.cx.text(token.text)),
            }
        }
        text.push('"');
        let string = self.cx.new_token(TokenKind::String, &text, name);
        Ok(Lexeme {
            doubt,
            spelled_from,
            ..string
        })
    }

    /// Joins `out[right]` to the token before it.
    fn paste(&mut self, out: &mut Vec<Lexeme>, right: usize, name: &Lexeme) -> Result<()> {
        let (first, second) = (out[right - 1], out[right]);
        let mut bytes = self.cx.text(first.text).as_bytes().to_vec();
        bytes.extend_from_slice(self.cx.text(second.text).as_bytes());
        let length = bytes.len();
        self.cx.spend_on_spelling(length)?;
        bytes.push(b'\n');
        let (kind, end) = scan::token(&bytes, 0, self.cx.language);
        if end == length {
            let spelled_from = self.origin_in_doubt(&first, symbol::NOTHING);
            out[right - 1] = Lexeme {
                kind,
                text: lex::intern(&mut self.cx.out.symbols, &bytes[..length]),
                painted: false,
                doubt: first.doubt.or(second.doubt),
                spelled_from: self.origin_in_doubt(&second, spelled_from),
                ..first
            };
            out.remove(right);
        } else if self.cx.target.compiler != Compiler::Msvc {
            let [first, second, name_text] = [first, second, *name].map(|t| self.cx.text(t.text));
            let message =
                format!("`{name_text}` pastes `{first}` and `{second}`, which is no token");
            return Err(self.cx.error_at(name, message));
        }
        Ok(())
    }
}
