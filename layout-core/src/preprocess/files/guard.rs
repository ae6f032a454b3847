//! Include guards.

use crate::preprocess::lex::keyword::{Keyword, negated_name};
use crate::preprocess::lex::{Ahead, Lexer, symbol};
use crate::preprocess::word_list::is_listed;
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
        let is_defined = skip_to_endif(&mut lexer, name, symbols)?;
        let is_last = skip_pragmas(&mut lexer, symbols) == Some(symbol::NOTHING);
        (is_defined && is_last && lexer.unclosed.is_none()).then_some(Guard { name, test_end })
    }
}

/// Passes the rest of a conditional, and returns whether it defines `name`. `None` if it has another
/// branch, or no end.
fn skip_to_endif(lexer: &mut Lexer, name: Symbol, symbols: &mut Symbols) -> Option<bool> {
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
    Some(is_defined)
}

/// Whether `name` is such as `LIB_PART_H` or `PART_INCLUDED` for the file `lib/part.h`. A name for a
/// single type or default, which another header may well define, is not.
pub fn is_named_like_guard(name: &str, path: &str) -> bool {
    let letters = |text: &str| {
        text.replace(|it: char| !it.is_ascii_alphanumeric(), "")
            .to_ascii_uppercase()
    };
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let stem = file.split('.').next().unwrap_or(file);
    let has_word = |words| {
        name.to_ascii_uppercase()
            .split('_')
            .any(|word| is_listed(words, word))
    };
    !has_word("HAVE HAS USE")
        && (has_word("H HH HPP HXX")
            || (letters(name).contains(&letters(stem)) && has_word("INCLUDE* GUARD HEADER")))
}

/// Whether the branch after `#ifndef name` defines `name` at once, and is the only one.
pub fn opens_guarded_part(mut lexer: Lexer, name: Symbol, symbols: &mut Symbols) -> bool {
    let is_next = matches!(lexer.advance(), Ahead::Directive)
        && lexer
            .next_directive(symbols)
            .is_some_and(|it| symbols.text(it.text) == "define")
        && lexer.next_in_line(symbols).is(name);
    let value = lexer.next_in_line(symbols);
    is_next
        && matches!(symbols.text(value.text), "" | "1")
        && skip_to_endif(&mut lexer, name, symbols).is_some()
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
