//! Whole-file include guards.

use super::Preprocessor;
use super::conditional::{Keyword, Test};
use super::known;
use super::lexer::{Ahead, Lexeme, Lexer};
use super::table::Presence;
use crate::token::{Symbol, Symbols};

#[derive(Clone, Copy)]
pub struct Guard {
    pub name: Symbol,
    /// The offset of the end of its `#ifndef` line.
    test_end: usize,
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
        let is_last = skip_pragmas(&mut lexer, symbols) == Some(known::NOTHING);
        (is_defined && is_last && lexer.unclosed.is_none()).then_some(Guard { name, test_end })
    }
}

/// The name of the next directive, or nothing at the end. `None` if other text comes first, or a
/// pragma that would matter each time the file is read.
fn skip_pragmas(lexer: &mut Lexer, symbols: &mut Symbols) -> Option<Symbol> {
    loop {
        match lexer.advance() {
            Ahead::Token => return None,
            Ahead::End => return Some(known::NOTHING),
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

/// `NAME`, if the test is `#ifndef NAME`, `#if !defined NAME` or `#if !defined(NAME)`.
pub fn negated_name(test: Test, line: &[Lexeme]) -> Option<Symbol> {
    let name = match (test, line) {
        (Test::Undefined, [name, ..]) => name,
        (Test::Expression, [not, defined, operand @ ..])
            if not.is(known::NOT) && defined.is(known::DEFINED) =>
        {
            match operand {
                [name] => name,
                [open, name, close] if open.is(known::OPEN) && close.is(known::CLOSE) => name,
                _ => return None,
            }
        }
        _ => return None,
    };
    name.is_name().then_some(name.text)
}

impl Preprocessor<'_> {
    /// Whether the test of `name` that was just read is this file's guard, and would otherwise be
    /// undecidable. No system header is taken to define it.
    pub(super) fn opens_guard(&mut self, name: Symbol) -> bool {
        let is_absent = matches!(
            self.macros.entry(name).presence,
            Presence::Untouched | Presence::Removed { .. }
        );
        let Some(file) = self.frame.file else {
            return false;
        };
        if !is_absent || self.cause_of_doubt(name).is_none() {
            return false;
        }
        let guard = self
            .files
            .guard(file, self.source.language, &mut self.out.symbols);
        if guard.is_none_or(|guard| guard.test_end != self.frame.lexer.at) {
            return false;
        }
        // A file that only supplies a default looks the same, so the value stays in doubt.
        self.frame.assumed_guard = self.doubt_about(name).map(|doubt| (name, doubt));
        true
    }
}
