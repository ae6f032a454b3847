//! Macro expansion: finding invocations and rescanning their results.
//!
//! Each expansion is a context on a stack, from which tokens are read before the file's. A macro is
//! off while its context is there, and its name, if read meanwhile, is painted and never expands.
//! That does the work of the standard's hide sets at a constant cost per token. An argument or a
//! directive's line is expanded in a context of its own, past whose end nothing is read.

use super::definition::{Form, Macro};
use super::lexer::Lexeme;
use super::limits::NESTING;
use super::substitute::Invocation;
use super::{Preprocessor, known};
use crate::error::Result;
use crate::token::{Symbol, TokenKind};

pub struct Context {
    tokens: Vec<Lexeme>,
    next: usize,
    /// `None` for tokens that are expanded in isolation.
    macro_name: Option<Symbol>,
}

impl Preprocessor<'_> {
    pub(super) fn next_unexpanded(&mut self) -> Result<Lexeme> {
        while let [.., context] = self.contexts.as_mut_slice() {
            let tokens = context.tokens.as_slice();
            if context.next < tokens.len() {
                let mut token = tokens[context.next];
                context.next += 1;
                token.painted |= self.macros.is_expanding(token.text);
                return Ok(token);
            }
            match context.macro_name {
                Some(_) => self.pop_context(),
                None => return Ok(Lexeme::END),
            }
        }
        self.next_from_file()
    }

    fn pop_context(&mut self) {
        if let Some(Context {
            macro_name: Some(name),
            ..
        }) = self.contexts.pop()
        {
            self.macros.slot(name).is_expanding = false;
        }
    }

    pub(super) fn is_before_parenthesis(&mut self) -> bool {
        while let [.., context] = self.contexts.as_slice() {
            match (context.tokens.get(context.next), context.macro_name) {
                (Some(token), _) => return token.is(known::OPEN),
                (None, None) => return false,
                (None, Some(_)) => self.pop_context(),
            }
        }
        self.frame.lexer.is_before_parenthesis()
    }

    pub(super) fn next_expanded(&mut self) -> Result<Lexeme> {
        loop {
            let mut token = self.next_unexpanded()?;
            if let Some(doubt) = self.pending_doubt {
                (token.doubt, self.pending_doubt) = (Some(doubt), None);
            }
            token.follows_space |= self.pending_space;
            self.pending_space = false;
            if !matches!(token.kind, TokenKind::Identifier) || token.painted {
                return Ok(token);
            }
            match self.expand(&mut token) {
                Ok(true) => {}
                Ok(false) => return Ok(token),
                // A compiler may never see this invocation.
                Err(error) => {
                    token.doubt = token.doubt.or(self.branch_doubt);
                    return if token.doubt.is_some() && !self.stopped {
                        Ok(token)
                    } else {
                        Err(error)
                    };
                }
            }
        }
    }

    /// Starts to read the expansion of `name`, if it has one.
    fn expand(&mut self, name: &mut Lexeme) -> Result<bool> {
        let entry = self.macros.entry(name.text);
        let Some(definition) = &entry.definition else {
            if self.in_condition && name.doubt.is_none() && !self.is_operator_word(name.text) {
                name.doubt = self.doubt_about(name.text);
            }
            if self.isolation_depth > 0 && !self.in_condition && !name.is_guess() {
                name.undefined_name = name.text;
            }
            return Ok(false);
        };
        let definition = definition.clone();
        if entry.doubt.is_some() {
            name.doubt = entry.doubt;
            if self.in_condition {
                return Ok(false);
            }
        }
        if matches!(definition.form, Form::Function { .. }) && !self.is_before_parenthesis() {
            return Ok(false);
        }
        if name.is_guess() && name.doubt.is_none() {
            name.doubt = self.doubt_about_guess(name);
        }
        if self.contexts.is_empty() || self.outermost_macro == known::NOTHING {
            self.outermost_macro = name.text;
        }
        let tokens = match definition.form {
            Form::Computed => vec![self.computed_macro(name)?],
            _ => self.invoke(name, &definition)?,
        };
        self.push_expansion(name, tokens);
        Ok(true)
    }

    fn invoke(&mut self, name: &mut Lexeme, definition: &Macro) -> Result<Vec<Lexeme>> {
        let mut invocation = Invocation::new(*name, definition.form);
        let mut tokens = Vec::with_capacity(definition.body.len());
        let mut result = self.spend(definition.body.len() + 1);
        if let (Ok(()), Form::Function { .. }) = (&result, definition.form) {
            result = self.read_arguments(&mut invocation);
        }
        if result.is_ok() {
            result = self.substitute(&definition.body, &mut invocation, &mut tokens);
        }
        name.doubt = invocation.name.doubt;
        if self.has_guessed && name.doubt.is_none() {
            name.doubt = self.doubt_about_dropped_guess(&invocation.tokens, &tokens);
        }
        result.map(|()| tokens)
    }

    fn push_expansion(&mut self, name: &Lexeme, mut tokens: Vec<Lexeme>) {
        let [first, ..] = tokens.as_mut_slice() else {
            self.pending_doubt = name.doubt.or(self.pending_doubt);
            self.pending_space = name.follows_space;
            return;
        };
        first.follows_space = name.follows_space;
        if name.doubt.is_some() {
            for token in &mut tokens {
                token.doubt = name.doubt;
            }
        }
        self.macros.slot(name.text).is_expanding = true;
        self.contexts.push(Context {
            tokens,
            next: 0,
            macro_name: Some(name.text),
        });
    }

    fn read_arguments(&mut self, invocation: &mut Invocation) -> Result<()> {
        let tokens = self.parenthesized(&mut invocation.name)?;
        invocation
            .split_arguments(tokens)
            .map_err(|(wanted, given)| {
                let name = self.text(invocation.name.text);
                let message =
                    format!("macro `{name}` takes {wanted} arguments, but is given {given}");
                self.error_at(&invocation.name, message)
            })
    }

    /// Reads the parentheses after `name`, and returns what they hold, unexpanded. Doubt about any
    /// of it passes to `name`, since a compiler might see other commas.
    pub(super) fn parenthesized(&mut self, name: &mut Lexeme) -> Result<Vec<Lexeme>> {
        if !self.is_before_parenthesis() {
            let message = format!("`{}` is not followed by `(`", self.text(name.text));
            return Err(self.error_at(name, message));
        }
        let was_in_arguments = self.in_arguments;
        self.in_arguments = true;
        let tokens = self.read_to_closing_parenthesis(name);
        self.in_arguments = was_in_arguments;
        tokens
    }

    fn read_to_closing_parenthesis(&mut self, name: &mut Lexeme) -> Result<Vec<Lexeme>> {
        let mut tokens = Vec::new();
        let (mut depth, first_branch) = (0, self.macros.branch());
        let first_doubt = self.branch_doubt;
        loop {
            let token = self.next_unexpanded()?;
            if let Some(doubt) = token.doubt {
                name.doubt = Some(doubt);
            } else if self.macros.branch() != first_branch {
                name.doubt = self.branch_doubt.or(first_doubt);
            }
            match token.text {
                known::OPEN if depth == NESTING => return Err(self.too_deep("parentheses")),
                known::OPEN if depth == 0 => {
                    depth = 1;
                    continue;
                }
                known::OPEN => depth += 1,
                known::CLOSE if depth == 1 => return Ok(tokens),
                known::CLOSE => depth -= 1,
                known::NOTHING => break,
                _ => {}
            }
            self.spend(1)?;
            tokens.push(token);
        }
        self.stopped |= self.contexts.is_empty();
        let message = format!(
            "the arguments of `{}` are never closed",
            self.text(name.text)
        );
        Err(self.error_at(name, message))
    }

    /// Expands `tokens` as if nothing followed them. The last token returned is `Lexeme::END`,
    /// which carries the doubt of an empty expansion before it.
    pub(super) fn expand_alone(&mut self, tokens: Vec<Lexeme>) -> Result<Vec<Lexeme>> {
        if self.isolation_depth > NESTING {
            return Err(self.too_deep("macro arguments"));
        }
        let outer_contexts = self.contexts.len();
        let pending = (self.pending_doubt.take(), self.pending_space);
        let mut expanded = Vec::with_capacity(tokens.len() + 1);
        self.contexts.push(Context {
            tokens,
            next: 0,
            macro_name: None,
        });
        self.isolation_depth += 1;
        let result = self.expand_to_end(&mut expanded);
        self.isolation_depth -= 1;
        while self.contexts.len() > outer_contexts {
            self.pop_context();
        }
        (self.pending_doubt, self.pending_space) = pending;
        result.map(|()| expanded)
    }

    fn expand_to_end(&mut self, expanded: &mut Vec<Lexeme>) -> Result<()> {
        loop {
            let mut token = self.next_expanded()?;
            // Within an argument, `defined` is just a word and its operand expands.
            if self.in_condition && self.isolation_depth == 1 && token.is(known::DEFINED) {
                token = self.defined_operator(token)?;
            }
            expanded.push(token);
            if token.is_end() {
                return Ok(());
            }
        }
    }
}
