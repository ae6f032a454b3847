//! Reads a macro's expansion as if it followed the input, to tell what the macro means.

use super::parser::{Parser, Suspended};
use super::scopes::{Entity, Value};
use super::tokens::{Cursor, Word, brackets, words};
use super::types::Ty;
use super::{Unit, on_own_stack};
use crate::decl::Expansion;
use crate::error::Result;
use crate::preprocess::Macros;
use crate::source::Language;
use crate::targets::Target;
use crate::token::{Token, Tokens};

/// So few tokens fit on any stack.
const SHALLOW: usize = 12;

/// What the parser needs to go on after the input has ended.
pub struct EndOfInput {
    pub target: Target,
    /// By symbol.
    pub keywords: Vec<Word>,
    /// By token, as in `Cursor`.
    pub words: Vec<Word>,
    pub closers: Vec<u32>,
    /// `None` while it is in use.
    pub state: Option<Suspended>,
}

type MacroReader<'a> = dyn FnMut(&str, &[Token], &mut Tokens) -> Expansion<Ty> + 'a;

impl Unit {
    /// `None` if there is no such macro. `tokens` and `macros` are those that the unit was made from.
    ///
    /// The expansion's tokens are added to `tokens`, and any types in it to the declarations.
    pub fn read_macro(
        &mut self,
        tokens: &mut Tokens,
        macros: &mut Macros,
        name: &str,
    ) -> Option<Expansion<Ty>> {
        let is_function_like = macros.find(name, tokens)?.is_function_like;
        let expansion = match macros.expand(name, tokens) {
            Ok(expansion) => expansion,
            Err(error) => return Some(Expansion::Refused(error)),
        };
        if let Some(doubt) = expansion.iter().find_map(|token| token.doubt) {
            return Some(Expansion::Refused(tokens.doubts[doubt.0 as usize].clone()));
        }
        if is_function_like {
            return Some(Expansion::FunctionLike);
        }
        let start = tokens.tokens.len();
        self.end.append(&expansion, tokens);
        // Most macros are a number or two, which cannot nest deeply enough to need a thread.
        let is_name = |word: &Word| *word == Word::Identifier;
        if expansion.len() <= SHALLOW && !self.end.words[start..].iter().any(is_name) {
            return self.read_from(start, tokens, name);
        }
        on_own_stack(&mut || self.read_from(start, tokens, name))
            .unwrap_or_else(|error| Some(Expansion::Refused(error)))
    }

    /// For reading many macros of preprocessed input, where nothing is in doubt. It saves
    /// `read_macro`'s thread for each. `work` is given a function of a macro's name and expansion.
    pub fn with_macro_reader<T: Send>(
        &mut self,
        work: &mut (dyn FnMut(&mut MacroReader) -> T + Send),
    ) -> Result<T> {
        on_own_stack(&mut || {
            work(&mut |name, expansion, tokens| {
                let start = tokens.tokens.len();
                self.end.append(expansion, tokens);
                let meaning = self.read_from(start, tokens, name);
                meaning.expect("the parser is not in use")
            })
        })
    }

    fn read_from(&mut self, start: usize, tokens: &Tokens, name: &str) -> Option<Expansion<Ty>> {
        let (end, language) = (&mut self.end, self.declarations.language);
        let mut state = end.state.take()?;
        state.scopes.grow(tokens.symbols.count());
        state
            .types
            .exchange(&mut self.declarations, &mut self.layouts);
        let cursor = Cursor::new(tokens, &end.words, &end.closers, language == Language::Cpp);
        let mut parser = Parser::resume(state, cursor, language, &end.target);
        parser.jump(start);
        let meaning = parser.expansion(name);
        let meaning = parser.doubt().map_or(meaning, Expansion::Refused);
        parser
            .types
            .exchange(&mut self.declarations, &mut self.layouts);
        end.state = Some(parser.suspend());
        Some(meaning)
    }
}

impl EndOfInput {
    /// The earlier tokens stay, because what was declared refers to them by index.
    fn append(&mut self, expansion: &[Token], tokens: &mut Tokens) {
        let start = tokens.tokens.len() as u32;
        self.keywords
            .resize(tokens.symbols.count(), Word::Identifier);
        let words = words::classify(expansion, &tokens.symbols, &self.keywords);
        for closer in brackets::pair(&words, expansion) {
            self.closers
                .push(if closer == 0 { 0 } else { start + closer });
        }
        self.words.extend_from_slice(&words);
        tokens.tokens.extend_from_slice(expansion);
    }
}

impl Parser<'_> {
    /// Reads all the remaining tokens, which the macro `name` expands to.
    fn expansion(&mut self, name: &str) -> Expansion<Ty> {
        let (start, end) = (self.at(), self.end());
        let not_constant = |parser: &Self, why: &str| {
            let message = format!("the macro `{name}` is not a constant: {why}");
            Expansion::NotConstant(parser.error_at(start, message))
        };
        if start == end {
            return not_constant(self, "it is empty");
        }
        if let Some(name) = self.lone_name(start, end) {
            return Expansion::Name(self.text(name).to_owned());
        }
        // Nothing may be defined, or one macro's meaning would depend on which were read before.
        if (start..end)
            .any(|index| matches!(self.word_at(index), Word::OpenBrace | Word::Semicolon))
        {
            return not_constant(self, "it holds a statement, a definition or an initialiser");
        }
        if self.starts_type(start) {
            return match self.type_name() {
                Ok(ty) if self.at() == end => self
                    .types
                    .refusal(ty)
                    .map_or(Expansion::Type(ty), Expansion::Refused),
                _ => not_constant(self, "it is a part of a declaration"),
            };
        }
        let operand = self.folded_expression(end);
        let is_variable =
            matches!(&operand, Ok(it) if matches!(it.value, Value::Variable(_) | Value::Place(_)));
        match operand.and_then(|operand| self.constant_of(&operand, start)) {
            Ok(constant) => Expansion::Constant(constant),
            Err(_) if is_variable || self.needs_a_program(start, end) => {
                let spelling = self.spelling(start, end);
                not_constant(self, &format!("it expands to `{spelling}`"))
            }
            Err(error) => Expansion::Refused(error),
        }
    }

    /// The one identifier inside any parentheses, unless it names a type or a constant.
    fn lone_name(&mut self, mut start: usize, mut end: usize) -> Option<usize> {
        while self.is_group(start, end) {
            (start, end) = (start + 1, end - 1);
        }
        if end != start + 1 || self.word_at(start) != Word::Identifier {
            return None;
        }
        match self.lookup(start) {
            None | Some(Entity::Unread(_)) => Some(start),
            Some(Entity::Value(operand)) if !operand.is_constant() => Some(start),
            Some(_) => None,
        }
    }

    fn is_group(&self, start: usize, end: usize) -> bool {
        self.word_at(start) == Word::OpenParen && end > start + 1 && self.after(start) == end
    }

    /// Whether it names a function, or has a token that no constant expression has.
    fn needs_a_program(&self, start: usize, end: usize) -> bool {
        (start..end).any(|index| match self.word_at(index) {
            Word::Identifier => self.function_named(index).is_some(),
            Word::Assign | Word::Other | Word::Asm | Word::Typedef => true,
            Word::Extern | Word::Static | Word::Inline => true,
            _ => false,
        })
    }
}
