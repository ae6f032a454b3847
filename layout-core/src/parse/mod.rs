//! Tokens to declarations, for C and C++.
//!
//! The parser descends recursively, with one method per grammar rule. Brackets are paired
//! beforehand, so whatever has no bearing on layout (function bodies, initialisers, templates, C's
//! parameter lists) is stepped over at once, and a fault never spreads past its declaration.
//!
//! A declaration can also be *tainted*: one of its tokens is in doubt, or may be a macro from a
//! header that was not read. It is parsed as usual, but all that it declares is spoiled.

mod attribute_effects;
mod attribute_names;
mod attributes;
mod brackets;
mod class;
mod cursor;
mod declaration;
mod declarator;
mod derivation;
mod early_use;
mod enumeration;
mod expression;
mod field;
mod function;
mod head;
mod initializer;
mod memory;
mod method;
mod names;
mod namespace;
mod record;
mod recovery;
mod scope;
mod signature;
mod specifiers;
mod tag;
mod type_name;
mod types;
mod unknown_macros;
mod words;

use crate::decl::{Declarations, RecordId, TypeId};
use crate::engine::Layouts;
use crate::error::{Error, Result};
use crate::source::Language;
use crate::targets::{Compiler, Target};
use crate::token::{Symbols, Token, Tokens};

use cursor::Nest;
use early_use::EarlyUses;
use scope::{ScopeId, Scopes};
use signature::Identities;
use tag::TagInfo;
use types::TypeInfo;
use words::Word;

/// The parser has a stack of its own, because its caller's may be small. This one holds every rule
/// nested to its limit at once, unoptimised: see `all_rules_nest_to_their_limits_at_once`.
const STACK_BYTES: usize = 32 << 20;

/// A parsed translation unit. Layouts are made along the way, because `sizeof` needs them.
pub struct Unit {
    pub declarations: Declarations,
    pub layouts: Layouts,
    /// The first static assertion that is false by `layouts`. It may hold for a compiler that was
    /// given other flags, so it does not concern a probe.
    pub failed_assertion: Option<Error>,
}

/// `Err` only if the input passes a limit. Any other fault stays with the declaration it spoils.
pub fn parse(tokens: &Tokens, language: Language, target: &Target) -> Result<Unit> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        match thread.spawn_scoped(scope, || parse_here(tokens, language, target)) {
            Ok(parser) => parser
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(error) => Err(Error::new(format!(
                "cannot start the parser's thread: {error}"
            ))),
        }
    })
}

fn parse_here(tokens: &Tokens, language: Language, target: &Target) -> Result<Unit> {
    let words = words::classify(tokens, language, target);
    let closers = brackets::pair(&words, &tokens.tokens);
    let mut parser = Parser::new(tokens, &words, &closers, language, target);
    parser.declare_built_in_names();
    parser.declarations_until(words.len() - 1);
    if parser.layouts_are_stale {
        parser.layouts.forget();
        for &id in &parser.defined_records {
            parser.layouts.define_record(&parser.out, id);
        }
    }
    match parser.passed_limit {
        Some(error) => Err(error),
        None => Ok(Unit {
            declarations: parser.out,
            layouts: parser.layouts,
            failed_assertion: parser.failed_assertion,
        }),
    }
}

struct Parser<'a> {
    input: &'a Tokens,
    target: &'a Target,
    is_cpp: bool,
    is_gcc: bool,
    is_msvc: bool,

    tokens: &'a [Token],
    /// One for each token.
    words: &'a [Word],
    /// One for each token: see `brackets::pair`.
    closers: &'a [u32],
    /// The index of the next token, and its word.
    at: usize,
    word: Word,
    /// Indexed by `Nest`.
    depths: [usize; Nest::COUNT],

    /// Why the declaration being read cannot be trusted.
    taint: Option<Error>,
    /// Set between unknown macros that seem to push and pop `#pragma pack`.
    packing_macro: Option<Error>,
    /// What has been declared, by the weights of `memory`.
    bytes: usize,
    passed_limit: Option<Error>,
    failed_assertion: Option<Error>,

    scopes: Scopes,
    scope: ScopeId,
    /// Records and enums whose enclosing record is still open.
    nested_types: Vec<TypeId>,

    out: Declarations,
    layouts: Layouts,
    /// In the order in which they were laid out.
    defined_records: Vec<RecordId>,
    /// Set when a type that was laid out is spoiled after all, by a second definition.
    layouts_are_stale: bool,
    /// One for each of `out.types`, `out.records` and `out.enums`.
    type_info: Vec<TypeInfo>,
    record_info: Vec<TagInfo>,
    enum_info: Vec<TagInfo>,
    identities: Identities,
    early_uses: EarlyUses,
    /// Listed when the first attribute is met.
    harmless_attributes: Option<Symbols>,
}

impl<'a> Parser<'a> {
    fn new(
        input: &'a Tokens,
        words: &'a [Word],
        closers: &'a [u32],
        language: Language,
        target: &'a Target,
    ) -> Parser<'a> {
        Parser {
            input,
            target,
            is_cpp: language == Language::Cpp,
            is_gcc: target.compiler == Compiler::Gcc,
            is_msvc: target.compiler == Compiler::Msvc,
            tokens: &input.tokens,
            words,
            closers,
            at: 0,
            word: words[0],
            depths: [0; Nest::COUNT],
            taint: None,
            packing_macro: None,
            bytes: words.len() * memory::TOKEN + input.symbols.count() * memory::SYMBOL,
            passed_limit: None,
            failed_assertion: None,
            scopes: Scopes::new(input.symbols.count()),
            scope: ScopeId::GLOBAL,
            nested_types: Vec::new(),
            out: Declarations {
                language,
                types: Vec::new(),
                records: Vec::new(),
                enums: Vec::new(),
                typedefs: Vec::new(),
                member_macros: input.member_macros.clone(),
                skipped: Vec::new(),
            },
            layouts: Layouts::new(target),
            defined_records: Vec::new(),
            layouts_are_stale: false,
            type_info: Vec::new(),
            record_info: Vec::new(),
            enum_info: Vec::new(),
            identities: Identities::default(),
            early_uses: EarlyUses::default(),
            harmless_attributes: None,
        }
    }
}
