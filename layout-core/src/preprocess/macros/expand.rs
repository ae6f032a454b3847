//! Macro expansion: finding invocations and rescanning their results.
//!
//! Expansions lie on a stack, from which tokens are read before the file's. A macro is off while
//! its expansion is there, and its name, if read meanwhile, is painted and never expands. That does
//! the work of the standard's hide sets at a constant cost per token. An argument or a directive's
//! line is expanded in isolation: it goes on the stack too, and nothing past its end is read.

use super::Expander;
use super::definition::{Form, Macro};
use super::substitute::Invocation;
use crate::error::Result;
use crate::preprocess::lex::{Lexeme, symbol};
use crate::preprocess::limits::NESTING;
use crate::token::{Symbol, TokenKind};

/// Yields the files' tokens when no expansion has any left, and follows the directives among them.
pub trait FileTokens {
    fn next(&mut self, expander: &mut Expander) -> Result<Lexeme>;
}

/// For tokens that are expanded in isolation.
pub struct NoFile;

impl FileTokens for NoFile {
    fn next(&mut self, _: &mut Expander) -> Result<Lexeme> {
        Ok(Lexeme::END)
    }
}

pub struct Expansion {
    tokens: Vec<Lexeme>,
    next: usize,
    /// `None` for tokens that are expanded in isolation.
    macro_name: Option<Symbol>,
}

impl Expander {
    pub(super) fn next_unexpanded(&mut self, file: &mut dyn FileTokens) -> Result<Lexeme> {
        while let [.., expansion] = self.expansions.as_mut_slice() {
            let tokens = expansion.tokens.as_slice();
            if expansion.next < tokens.len() {
                let mut token = tokens[expansion.next];
                expansion.next += 1;
                token.painted |= self.table.is_expanding(token.text);
                return Ok(token);
            }
            match expansion.macro_name {
                Some(_) => self.pop_expansion(),
                None => return Ok(Lexeme::END),
            }
        }
        file.next(self)
    }

    fn pop_expansion(&mut self) {
        if let Some(Expansion {
            macro_name: Some(name),
            ..
        }) = self.expansions.pop()
        {
            self.table.set_expanding(name, false);
        }
    }

    fn is_before_parenthesis(&mut self) -> bool {
        while let [.., expansion] = self.expansions.as_slice() {
            match (expansion.tokens.get(expansion.next), expansion.macro_name) {
                (Some(token), _) => return token.is(symbol::OPEN),
                (None, None) => return false,
                (None, Some(_)) => self.pop_expansion(),
            }
        }
        self.files.lexer().is_before_parenthesis()
    }

    pub fn next_expanded(&mut self, file: &mut dyn FileTokens) -> Result<Lexeme> {
        loop {
            let mut token = self.next_unexpanded(file)?;
            if let Some(doubt) = self.pending_doubt {
                (token.doubt, self.pending_doubt) = (Some(doubt), None);
            }
            token.follows_space |= self.pending_space;
            self.pending_space = false;
            if !matches!(token.kind, TokenKind::Identifier) || token.painted {
                return Ok(token);
            }
            match self.expand(&mut token, file) {
                Ok(true) => {}
                Ok(false) => return Ok(token),
                // A compiler may never see this invocation.
                Err(error) => {
                    token.doubt = token.doubt.or(self.cx.branch_doubt);
                    return if token.doubt.is_some() && !self.cx.is_stopped() {
                        Ok(token)
                    } else {
                        Err(error)
                    };
                }
            }
        }
    }

    /// Starts to read the expansion of `name`, if it has one.
    fn expand(&mut self, name: &mut Lexeme, file: &mut dyn FileTokens) -> Result<bool> {
        if self.table.entry(name.text).headers_before < self.system.count() {
            self.doubt_if_redefined(name.text);
        }
        let entry = self.table.entry(name.text);
        let Some(definition) = &entry.definition else {
            if self.in_condition && name.doubt.is_none() && !self.is_operator_word(name.text) {
                name.doubt = self.doubt_about(name.text);
            }
            if self.isolation_depth > 0 && !self.in_condition && !name.is_respelled() {
                name.spelled_from = name.text;
            }
            return Ok(false);
        };
        // A header's `#define off_t long` is not meant for the built-in declaration of `off_t`.
        if self.files.is_in_built_in()
            && !self.in_condition
            && !self.cx.out.is_built_in(definition.name.file)
        {
            return Ok(false);
        }
        let definition = definition.clone();
        if entry.doubt.is_some() && !self.is_surely_inert(name.text) {
            name.doubt = entry.doubt;
            if self.in_condition {
                return Ok(false);
            }
        }
        if matches!(definition.form, Form::Function { .. }) && !self.is_before_parenthesis() {
            return Ok(false);
        }
        if name.is_respelled() && name.doubt.is_none() {
            name.doubt = self.doubt_about_respelled(name);
        }
        self.cx.start_macro(name.text, self.expansions.is_empty());
        let tokens = match definition.form {
            Form::Computed => vec![self.computed_macro(name, file)?],
            _ => self.invoke(name, &definition, file)?,
        };
        self.push_expansion(name, tokens);
        Ok(true)
    }

    fn invoke(
        &mut self,
        name: &mut Lexeme,
        definition: &Macro,
        file: &mut dyn FileTokens,
    ) -> Result<Vec<Lexeme>> {
        let mut invocation = Invocation::new(*name, definition.form);
        let mut tokens = Vec::with_capacity(definition.body.len());
        let mut result = self.cx.spend(definition.body.len() + 1);
        if let (Ok(()), Form::Function { .. }) = (&result, definition.form) {
            result = self.read_arguments(&mut invocation, file);
        }
        if result.is_ok() {
            result = self.substitute(&definition.body, &mut invocation, &mut tokens);
        }
        name.doubt = invocation.name.doubt;
        if self.has_respelled && name.doubt.is_none() {
            name.doubt = self.doubt_about_dropped(&invocation.tokens, &tokens);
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
        self.table.set_expanding(name.text, true);
        self.expansions.push(Expansion {
            tokens,
            next: 0,
            macro_name: Some(name.text),
        });
    }

    fn read_arguments(
        &mut self,
        invocation: &mut Invocation,
        file: &mut dyn FileTokens,
    ) -> Result<()> {
        let tokens = self.parenthesized(&mut invocation.name, file)?;
        invocation
            .split_arguments(tokens)
            .map_err(|(wanted, given)| {
                let name = self.cx.text(invocation.name.text);
                let message =
                    format!("macro `{name}` takes {wanted} arguments, but is given {given}");
                self.cx.error_at(&invocation.name, message)
            })
    }

    /// Reads the parentheses after `name`, and returns what they hold, unexpanded. Doubt about any
    /// of it passes to `name`, since a compiler might see other commas.
    pub fn parenthesized(
        &mut self,
        name: &mut Lexeme,
        file: &mut dyn FileTokens,
    ) -> Result<Vec<Lexeme>> {
        if !self.is_before_parenthesis() {
            let message = format!("`{}` is not followed by `(`", self.cx.text(name.text));
            return Err(self.cx.error_at(name, message));
        }
        let was_in_arguments = self.in_arguments;
        self.in_arguments = true;
        let tokens = self.read_to_closing_parenthesis(name, file);
        self.in_arguments = was_in_arguments;
        tokens
    }

    fn read_to_closing_parenthesis(
        &mut self,
        name: &mut Lexeme,
        file: &mut dyn FileTokens,
    ) -> Result<Vec<Lexeme>> {
        let mut tokens = Vec::new();
        let (mut depth, first_branch) = (0, self.table.branch());
        let first_doubt = self.cx.branch_doubt;
        loop {
            let token = self.next_unexpanded(file)?;
            if let Some(doubt) = token.doubt {
                name.doubt = Some(doubt);
            } else if self.table.branch() != first_branch {
                name.doubt = self.cx.branch_doubt.or(first_doubt);
            }
            match token.text {
                symbol::OPEN if depth == NESTING => return Err(self.cx.too_deep("parentheses")),
                symbol::OPEN if depth == 0 => {
                    depth = 1;
                    continue;
                }
                symbol::OPEN => depth += 1,
                symbol::CLOSE if depth == 1 => return Ok(tokens),
                symbol::CLOSE => depth -= 1,
                symbol::NOTHING => break,
                _ => {}
            }
            self.cx.spend(1)?;
            tokens.push(token);
        }
        let message = format!(
            "the arguments of `{}` are never closed",
            self.cx.text(name.text)
        );
        let error = self.cx.error_at(name, message);
        Err(if self.expansions.is_empty() {
            self.cx.stop(error)
        } else {
            error
        })
    }

    /// Expands `tokens` as if nothing followed them. The last token returned is `Lexeme::END`,
    /// which carries the doubt of an empty expansion before it.
    pub fn expand_alone(&mut self, tokens: Vec<Lexeme>) -> Result<Vec<Lexeme>> {
        if self.isolation_depth > NESTING {
            return Err(self.cx.too_deep("macro arguments"));
        }
        let outer_expansions = self.expansions.len();
        let pending = (self.pending_doubt.take(), self.pending_space);
        let mut expanded = Vec::with_capacity(tokens.len() + 1);
        self.expansions.push(Expansion {
            tokens,
            next: 0,
            macro_name: None,
        });
        self.isolation_depth += 1;
        let result = self.expand_to_end(&mut expanded);
        self.isolation_depth -= 1;
        while self.expansions.len() > outer_expansions {
            self.pop_expansion();
        }
        (self.pending_doubt, self.pending_space) = pending;
        result.map(|()| expanded)
    }

    fn expand_to_end(&mut self, expanded: &mut Vec<Lexeme>) -> Result<()> {
        loop {
            let mut token = self.next_expanded(&mut NoFile)?;
            // Within an argument, `defined` is just a word and its operand expands.
            if self.in_condition && self.isolation_depth == 1 && token.is(symbol::DEFINED) {
                token = self.defined_operator(token)?;
            }
            expanded.push(token);
            if token.is_end() {
                return Ok(());
            }
        }
    }
}
