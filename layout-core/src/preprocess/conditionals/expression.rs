//! The expression of an `#if`: true, false or in doubt.

use super::arithmetic::{self, Value};
use crate::error::Result;
use crate::preprocess::context::Verdict;
use crate::preprocess::lex::{self, Lexeme, closing_parenthesis, literal, symbol};
use crate::preprocess::limits::NESTING;
use crate::preprocess::macros::{Expander, alternative_operator};
use crate::targets::Target;
use crate::token::{DoubtId, Symbol, Symbols, TokenKind};

pub fn evaluate(line: Vec<Lexeme>, expander: &mut Expander) -> Result<Verdict> {
    let tokens = expander.expand_condition(line)?;
    let (has_true, cx) = (expander.has_true(), &mut expander.cx);
    let mut reader = Reader {
        tokens: &tokens,
        symbols: &cx.out.symbols,
        target: &cx.target,
        is_cpp: cx.is_cpp(),
        has_true,
        depth: 0,
        syntax_doubt: None,
    };
    let value = reader.whole();
    let (token, problem) = match (value, reader.syntax_doubt) {
        (Err(Stop::TooDeep), _) => return Err(cx.too_deep("the operators of `#if`")),
        (_, Some(doubt)) | (Ok(Value::InDoubt(doubt)), _) => {
            return Ok(Verdict::InDoubt(doubt));
        }
        (Ok(Value::Known(integer)), _) => return Ok(Verdict::Sure(integer.bits != 0)),
        (Ok(Value::Fault(token, problem)), _) => (token, problem),
        (Err(Stop::Unexpected(token)), _) => (token, "is unexpected"),
    };
    // What a macro that we cannot see expands to might mend it.
    if let Some(doubt) = lex::doubt_in(&tokens) {
        return Ok(Verdict::InDoubt(doubt));
    }
    Err(cx.error(match cx.text(token) {
        "" => "the condition of `#if` ends too early".to_owned(),
        token => format!("`{token}` {problem} in the condition of `#if`"),
    }))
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
    syntax_doubt: Option<DoubtId>,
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
        self.syntax_doubt = self.syntax_doubt.or(token.doubt);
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
            TokenKind::Identifier if self.tokens[1].is(symbol::OPEN) => {
                let close = closing_parenthesis(&self.tokens[1..]);
                length += 1 + close.ok_or(Stop::Unexpected(symbol::NOTHING))?;
                Value::Fault(token.text, "is not a defined macro, but is called")
            }
            TokenKind::Identifier => Value::of_truth(self.has_true && text == "true"),
            _ => return Err(Stop::Unexpected(token.text)),
        };
        self.tokens = &self.tokens[length..];
        Ok(token.doubt.map_or(value, Value::InDoubt))
    }
}
