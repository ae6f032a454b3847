//! The expression of an `#if`: true, false or undecidable.

use super::arithmetic::{self, Value};
use super::definition::closing_parenthesis;
use super::lexer::{self, Lexeme};
use super::limits::NESTING;
use super::table::Presence;
use super::{Preprocessor, known, literal};
use crate::error::Result;
use crate::source::Language;
use crate::targets::Target;
use crate::token::{DoubtId, Symbol, Symbols, TokenKind};

#[derive(Clone, Copy)]
pub enum Verdict {
    Sure(bool),
    Undecidable(DoubtId),
}

impl Preprocessor<'_> {
    pub(super) fn evaluate(&mut self, line: Vec<Lexeme>) -> Result<Verdict> {
        self.in_condition = true;
        let tokens = self.expand_alone(line);
        self.in_condition = false;
        let tokens = tokens?;
        let mut reader = Reader {
            tokens: &tokens,
            symbols: &self.out.symbols,
            target: self.target,
            is_cpp: self.source.language == Language::Cpp,
            has_true: self.has_true(),
            depth: 0,
            doubtful_syntax: None,
        };
        let value = reader.whole();
        let (token, problem) = match (value, reader.doubtful_syntax) {
            (Err(Stop::TooDeep), _) => return Err(self.too_deep("the operators of `#if`")),
            (_, Some(doubt)) | (Ok(Value::Unknown(doubt)), _) => {
                return Ok(Verdict::Undecidable(doubt));
            }
            (Ok(Value::Known(integer)), _) => return Ok(Verdict::Sure(integer.bits != 0)),
            (Ok(Value::Fault(token, problem)), _) => (token, problem),
            (Err(Stop::Unexpected(token)), _) => (token, "is unexpected"),
        };
        // What a macro that we cannot see expands to might mend it.
        if let Some(doubt) = lexer::doubt_in(&tokens) {
            return Ok(Verdict::Undecidable(doubt));
        }
        Err(self.error(match self.text(token) {
            "" => "the condition of `#if` ends too early".to_owned(),
            token => format!("`{token}` {problem} in the condition of `#if`"),
        }))
    }

    /// Whether `true` is a keyword, as in C++ and C23.
    fn has_true(&self) -> bool {
        let version = self.out.symbols.find("__STDC_VERSION__");
        let entry = self.macros.entry(version.unwrap_or(known::NOTHING));
        let value = entry.definition.as_ref().and_then(|it| it.body.first());
        self.source.language == Language::Cpp
            || value.is_some_and(|part| self.text(part.token.text) >= "202311")
    }

    /// Whether a condition gives `name` a meaning that no header changes.
    pub(super) fn is_operator_word(&self, name: Symbol) -> bool {
        let text = self.text(name);
        name == known::DEFINED
            || (matches!(text, "true" | "false") && self.has_true())
            || (self.source.language == Language::Cpp && alternative_operator(text).is_some())
    }

    pub(super) fn is_defined(&mut self, name: Symbol) -> Verdict {
        match self.macros.entry(name).presence {
            Presence::Defined => Verdict::Sure(true),
            _ => match self.doubt_about(name) {
                Some(doubt) => Verdict::Undecidable(doubt),
                None => Verdict::Sure(false),
            },
        }
    }

    /// `defined NAME` or `defined(NAME)`, as a number.
    pub(super) fn defined_operator(&mut self, operator: Lexeme) -> Result<Lexeme> {
        let mut name = self.next_unexpanded()?;
        let is_parenthesized = name.is(known::OPEN);
        if is_parenthesized {
            name = self.next_unexpanded()?;
        }
        if !name.is_name() || (is_parenthesized && !self.next_unexpanded()?.is(known::CLOSE)) {
            return Err(self.error("`defined` needs the name of a macro".to_owned()));
        }
        let (digit, doubt) = match self.is_defined(name.text) {
            Verdict::Sure(true) => ("1", None),
            Verdict::Sure(false) => ("0", None),
            Verdict::Undecidable(doubt) => ("0", Some(doubt)),
        };
        let mut number = self.new_token(TokenKind::Number, digit, &operator);
        number.doubt = doubt.or(name.doubt).or(operator.doubt);
        Ok(number)
    }
}

fn alternative_operator(word: &str) -> Option<&'static str> {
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

enum Stop {
    Unexpected(Symbol),
    TooDeep,
}

type Read = std::result::Result<Value, Stop>;

struct Reader<'a> {
    /// What is left of the line, down to its `Lexeme::END`.
    tokens: &'a [Lexeme],
    symbols: &'a Symbols,
    target: &'a Target,
    is_cpp: bool,
    has_true: bool,
    depth: usize,
    /// Set if an operator is in doubt, and with it the shape of the whole expression.
    doubtful_syntax: Option<DoubtId>,
}

impl<'a> Reader<'a> {
    fn peek(&self) -> &'a str {
        let text = self.symbols.text(self.tokens[0].text);
        match self.is_cpp && self.tokens[0].is_name() {
            true => alternative_operator(text).unwrap_or(text),
            false => text,
        }
    }

    fn take_operator(&mut self) -> Symbol {
        let token = self.tokens[0];
        self.doubtful_syntax = self.doubtful_syntax.or(token.doubt);
        if !token.is_end() {
            self.tokens = &self.tokens[1..];
        }
        token.text
    }

    fn expect(&mut self, operator: &str) -> std::result::Result<(), Stop> {
        let is_there = self.peek() == operator;
        let found = self.take_operator();
        is_there.then_some(()).ok_or(Stop::Unexpected(found))
    }

    fn nested(&mut self, rule: fn(&mut Self) -> Read) -> Read {
        if self.depth == NESTING {
            return Err(Stop::TooDeep);
        }
        self.depth += 1;
        let value = rule(self);
        self.depth -= 1;
        value
    }

    fn whole(&mut self) -> Read {
        let value = self.expression()?;
        self.expect("")?;
        Ok(value)
    }

    /// expression = conditional { "," conditional }
    fn expression(&mut self) -> Read {
        let mut value = self.conditional()?;
        while self.peek() == "," {
            self.take_operator();
            value = self.conditional()?;
        }
        Ok(value)
    }

    /// conditional = binary [ "?" expression ":" conditional ]
    fn conditional(&mut self) -> Read {
        let condition = self.binary(1)?;
        if self.peek() != "?" {
            return Ok(condition);
        }
        self.take_operator();
        let yes = self.nested(Self::expression)?;
        self.expect(":")?;
        let no = self.nested(Self::conditional)?;
        Ok(arithmetic::select(condition, yes, no))
    }

    /// binary = unary { operator binary }, for operators that bind at least as tightly as `least`
    fn binary(&mut self, least: u8) -> Read {
        let mut left = self.unary()?;
        loop {
            let operator = self.peek();
            let precedence = arithmetic::precedence(operator);
            if precedence < least {
                return Ok(left);
            }
            let symbol = self.take_operator();
            let right = self.binary(precedence + 1)?;
            left = arithmetic::binary(operator, symbol, left, right);
        }
    }

    /// unary = ( "+" | "-" | "~" | "!" ) unary | "(" expression ")" | primary
    fn unary(&mut self) -> Read {
        match self.peek() {
            operator @ ("+" | "-" | "~" | "!") => {
                self.take_operator();
                Ok(arithmetic::unary(operator, self.nested(Self::unary)?))
            }
            "(" => {
                self.take_operator();
                let value = self.nested(Self::expression)?;
                self.expect(")")?;
                Ok(value)
            }
            _ => self.primary(),
        }
    }

    /// primary = number | character | name [ "(" … ")" ]
    fn primary(&mut self) -> Read {
        let token = self.tokens[0];
        let text = self.symbols.text(token.text);
        let mut length = 1;
        let constant = |integer: Option<_>| match integer {
            Some(integer) => Value::Known(integer),
            None => Value::Fault(token.text, "is not an integer that can be used"),
        };
        let value = match token.kind {
            TokenKind::Number => constant(literal::integer(text)),
            TokenKind::Character => constant(literal::character(text, self.target)),
            TokenKind::Identifier if self.tokens[1].is(known::OPEN) => {
                let close = closing_parenthesis(&self.tokens[1..]);
                length += 1 + close.ok_or(Stop::Unexpected(known::NOTHING))?;
                Value::Fault(token.text, "is not a defined macro, but is called")
            }
            TokenKind::Identifier => Value::of_truth(self.has_true && text == "true"),
            _ => return Err(Stop::Unexpected(token.text)),
        };
        self.tokens = &self.tokens[length..];
        Ok(token.doubt.map_or(value, Value::Unknown))
    }
}
