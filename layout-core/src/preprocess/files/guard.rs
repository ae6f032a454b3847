//! Whole-file include guards.

use crate::preprocess::lex::keyword::{Keyword, negated_name};
use crate::preprocess::lex::{Ahead, Lexer, symbol};
use crate::token::{Symbol, Symbols};

#[derive(Clone, Copy)]
pub struct Guard {
    pub name: Symbol,
    /// The offset of the end of its `#ifndef` line.
    pub test_end: usize,
}

impl Guard {
    /// Finds an `#ifndef NAME` that defines `NAME`, has no other branch, and has nothing around it
    /// but pragmas.
    pub fn find(mut lexer: Lexer, symbols: &mut Symbols) -> Option<Guard> {
        let first = skip_pragmas(&mut lexer, symbols)?;
        let Keyword::If(test) = Keyword::of(symbols.text(first))? else {
            return None;
        };
        let name = negated_name(test, &lexer.rest_of_line(symbols))?;
        let test_end = lexer.at;
        let (mut depth, mut is_defined) = (1, false);
        while depth > 0 {
            let directive = lexer.next_directive(symbols)?;
            match Keyword::of(symbols.text(directive.text)) {
                Some(Keyword::If(_)) => depth += 1,
                Some(Keyword::Endif) => depth -= 1,
                Some(_) if depth == 1 => return None,
                None if !is_defined && symbols.text(directive.text) == "define" => {
                    is_defined = lexer.next_in_line(symbols).is(name);
                }
                _ => {}
            }
        }
        lexer.skip_line();
        let is_last = skip_pragmas(&mut lexer, symbols) == Some(symbol::NOTHING);
        (is_defined && is_last && lexer.unclosed.is_none()).then_some(Guard { name, test_end })
    }
}

/// The name of the next directive, or nothing at the end. `None` if other text comes first, or a
/// pragma that would matter each time the file is read.
fn skip_pragmas(lexer: &mut Lexer, symbols: &mut Symbols) -> Option<Symbol> {
    loop {
        match lexer.advance() {
            Ahead::Token => return None,
            Ahead::End => return Some(symbol::NOTHING),
            Ahead::Directive => {}
        }
        let name = lexer.next_directive(symbols)?;
        if symbols.text(name.text) != "pragma" {
            return (!name.is_end()).then_some(name.text);
        }
        let pragma = lexer.next_in_line(symbols);
        if !matches!(symbols.text(pragma.text), "once" | "ident" | "warning") {
            return None;
        }
        lexer.skip_line();
    }
}
