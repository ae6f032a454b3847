//! The names of the conditional directives.

use super::{Lexeme, symbol};
use crate::token::Symbol;

#[derive(Clone, Copy, PartialEq)]
pub enum Keyword {
    If(Test),
    Elif(Test),
    Else,
    Endif,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Test {
    Expression,
    Defined,
    Undefined,
}

impl Keyword {
    pub fn of(directive: &str) -> Option<Keyword> {
        Some(match directive.as_bytes() {
            b"if" => Keyword::If(Test::Expression),
            b"ifdef" => Keyword::If(Test::Defined),
            b"ifndef" => Keyword::If(Test::Undefined),
            b"elif" => Keyword::Elif(Test::Expression),
            b"elifdef" => Keyword::Elif(Test::Defined),
            b"elifndef" => Keyword::Elif(Test::Undefined),
            b"else" => Keyword::Else,
            b"endif" => Keyword::Endif,
            _ => return None,
        })
    }
}

/// `NAME`, if the test is `#ifndef NAME`, `#if !defined NAME` or `#if !defined(NAME)`.
pub fn negated_name(test: Test, line: &[Lexeme]) -> Option<Symbol> {
    let name = match (test, line) {
        (Test::Undefined, [name, ..]) => name,
        (Test::Expression, [not, defined, operand @ ..])
            if not.is(symbol::NOT) && defined.is(symbol::DEFINED) =>
        {
            match operand {
                [name] => name,
                [open, name, close] if open.is(symbol::OPEN) && close.is(symbol::CLOSE) => name,
                _ => return None,
            }
        }
        _ => return None,
    };
    name.is_name().then_some(name.text)
}
