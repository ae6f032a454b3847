//! What expansion does otherwise in the line of an `#if`.

use super::Expander;
use super::expand::NoFile;
use crate::error::Result;
use crate::preprocess::context::Verdict;
use crate::preprocess::lex::{Lexeme, symbol};
use crate::token::{Symbol, TokenKind};

impl Expander {
    /// As `expand_alone`, but `defined` is evaluated and an undefined name may be in doubt.
    pub fn expand_condition(&mut self, line: Vec<Lexeme>) -> Result<Vec<Lexeme>> {
        self.in_condition = true;
        let tokens = self.expand_alone(line);
        self.in_condition = false;
        tokens
    }

    /// Whether `true` is a keyword, as in C++ and C23.
    pub fn has_true(&self) -> bool {
        let version = self.cx.out.symbols.find("__STDC_VERSION__");
        let entry = self.table.entry(version.unwrap_or(symbol::NOTHING));
        let value = entry.definition.as_ref().and_then(|it| it.body.first());
        self.cx.is_cpp() || value.is_some_and(|part| self.cx.text(part.token.text) >= "202311")
    }

    /// Whether a condition gives `name` a meaning that no header changes.
    pub(super) fn is_operator_word(&self, name: Symbol) -> bool {
        let text = self.cx.text(name);
        name == symbol::DEFINED
            || (matches!(text, "true" | "false") && self.has_true())
            || (self.cx.is_cpp() && alternative_operator(text).is_some())
    }

    /// `defined NAME` or `defined(NAME)`, as a number.
    pub(super) fn defined_operator(&mut self, operator: Lexeme) -> Result<Lexeme> {
        let mut name = self.next_unexpanded(&mut NoFile)?;
        let is_parenthesized = name.is(symbol::OPEN);
        if is_parenthesized {
            name = self.next_unexpanded(&mut NoFile)?;
        }
        if !name.is_name()
            || (is_parenthesized && !self.next_unexpanded(&mut NoFile)?.is(symbol::CLOSE))
        {
            return Err(self
                .cx
                .error("`defined` needs the name of a macro".to_owned()));
        }
        let (digit, doubt) = match self.is_defined(name.text) {
            Verdict::Sure(true) => ("1", None),
            Verdict::Sure(false) => ("0", None),
            Verdict::InDoubt(doubt) => ("0", Some(doubt)),
        };
        let mut number = self.cx.new_token(TokenKind::Number, digit, &operator);
        number.doubt = doubt.or(name.doubt).or(operator.doubt);
        Ok(number)
    }
}

/// The operator that C++ also spells as `word`.
pub fn alternative_operator(word: &str) -> Option<&'static str> {
    Some(match word {
        "and" => "&&",
        "or" => "||",
        "not" => "!",
        "not_eq" => "!=",
        "bitand" => "&",
        "bitor" => "|",
        "xor" => "^",
        "compl" => "~",
        _ => return None,
    })
}
