//! Tokens to declarations, for C and C++.
//!
//! The parser descends recursively, with one method per grammar rule. Brackets are paired
//! beforehand, so whatever has no bearing on layout, such as a function's body, is stepped over at
//! once, and a fault never spreads past its declaration.
//!
//! A declaration is *in doubt* if one of its tokens is, or may be a macro from a header that was
//! not read. It is parsed as usual, but all that it declares is refused.
//!
//! `tokens`, `limits`, `types`, `scopes`, `externals`, `member_pointer_uses`, `template_table` and
//! `replays` each own a part of the state, and know nothing of the grammar. `parser` joins them, and
//! the other folders hold the grammar's rules.

// Without templates, what the other parts offer only to them is unused.
#![cfg_attr(not(feature = "templates"), allow(dead_code, unused_imports))]

mod attributes;
mod declarations;
mod declarators;
mod expression;
mod externals;
mod limits;
mod macros;
mod member_pointer_uses;
mod names;
mod parser;
mod records;
#[cfg(feature = "templates")]
mod replays;
mod scopes;
#[cfg(feature = "templates")]
mod template_table;
#[cfg_attr(not(feature = "templates"), path = "no_templates.rs")]
mod templates;
mod tokens;
mod types;

use crate::decl::Declarations;
use crate::engine::Layouts;
use crate::error::{Error, Result};
use crate::source::Language;
use crate::targets::Target;
use crate::token::Tokens;
use macros::EndOfInput;
use parser::Parser;
use tokens::{Cursor, Span};

/// The parser has a stack of its own, because its caller's may be small. This one holds every rule
/// nested to its limit at once, unoptimised: see `all_rules_nest_to_their_limits_at_once`.
const STACK_BYTES: usize = 64 << 20;

/// A parsed translation unit. Layouts are made along the way, because `sizeof` needs them.
pub struct Unit {
    pub declarations: Declarations,
    pub layouts: Layouts,
    /// The first static assertion that is false by `layouts`. It may hold for a compiler that was
    /// given other flags, so it does not concern a probe.
    pub failed_assertion: Option<Error>,
    end: EndOfInput,
}

/// `Err` only if the input passes a limit. Any other fault stays with the declaration it is in.
pub fn parse(tokens: &Tokens, language: Language, target: &Target) -> Result<Unit> {
    on_own_stack(&mut || parse_here(tokens, language, target))?
}

fn on_own_stack<T: Send>(work: &mut (dyn FnMut() -> T + Send)) -> Result<T> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        match thread.spawn_scoped(scope, work) {
            Ok(parser) => Ok(parser
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
            Err(error) => Err(Error::new(format!(
                "cannot start the parser's thread: {error}"
            ))),
        }
    })
}

fn parse_here(input: &Tokens, language: Language, target: &Target) -> Result<Unit> {
    let keywords = tokens::words::keyword_table(input, language, target);
    let words = tokens::words::classify(&input.tokens, &input.symbols, &keywords);
    let closers = tokens::brackets::pair(&words, &input.tokens);
    let mut cursor = Cursor::new(input, &words, &closers, language == Language::Cpp);
    let end = input
        .requests
        .first()
        .map_or(words.len(), |(_, tokens)| tokens.start)
        - 1;
    cursor.visit(Span { start: 0, end }, None);
    let mut parser = Parser::new(cursor, language, target);
    parser.declare_built_in_names();
    parser.declarations_until(parser.end());
    parser.finish_templates();
    parser.check_limits()?;
    let (mut declarations, layouts) = parser.types.finish();
    declarations.member_macros.clone_from(&input.member_macros);
    parser.externals.finish(input, target, &mut declarations);
    let failed_assertion = parser.failed_assertion.take();
    let state = Some(parser.suspend());
    Ok(Unit {
        declarations,
        layouts,
        failed_assertion,
        end: EndOfInput {
            target: *target,
            keywords,
            words,
            closers,
            state,
        },
    })
}
