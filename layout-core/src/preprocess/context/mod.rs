//! What every part of the preprocessor uses: the output so far, and errors at the current line.

mod usage;

use crate::error::{Error, Position};
use crate::preprocess::lex::{Lexeme, symbol};
use crate::preprocess::limits;
use crate::source::{Language, Source};
use crate::targets::Target;
use crate::token::{DoubtId, Symbol, Symbols, TokenKind, Tokens};
use usage::Usage;

pub const ASK_THE_COMPILER: &str = "use `probe`, which asks the compiler";

/// The answer to a question that a real compiler might answer either way.
#[derive(Clone, Copy)]
pub enum Verdict {
    Sure(bool),
    InDoubt(DoubtId),
}

pub struct Context {
    pub target: Target,
    pub language: Language,
    pub is_preprocessed: bool,
    pub out: Tokens,
    /// Set within a branch that a compiler may or may not take.
    pub branch_doubt: Option<DoubtId>,
    /// Numbered as `Tokens::files` is.
    file_names: Symbols,
    file: u32,
    line: u32,
    usage: Usage,
    is_stopped: bool,
}

impl Context {
    pub fn new(source: &Source, target: &Target) -> Context {
        Context {
            target: *target,
            language: source.language,
            is_preprocessed: source.input.is_preprocessed(),
            out: Tokens {
                symbols: symbol::new_table(),
                ..Tokens::default()
            },
            branch_doubt: None,
            file_names: Symbols::default(),
            file: 0,
            line: 1,
            usage: Usage::new(limits::FIRST_FUEL),
            is_stopped: false,
        }
    }

    pub fn is_cpp(&self) -> bool {
        self.language == Language::Cpp
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        self.out.symbols.text(symbol)
    }

    /// The tokens as source text, with one space wherever there was any.
    pub fn spell(&self, tokens: &[Lexeme]) -> String {
        let mut text = String::new();
        for token in tokens {
            if token.follows_space && !text.is_empty() {
                text.push(' ');
            }
            text.push_str(self.text(token.text));
        }
        text
    }

    /// A token that stands where `origin` does.
    pub fn new_token(&mut self, kind: TokenKind, text: &str, origin: &Lexeme) -> Lexeme {
        Lexeme {
            kind,
            text: self.out.symbols.intern(text),
            spelled_from: symbol::NOTHING,
            ..*origin
        }
    }

    /// The index of `name` in `Tokens::files`.
    pub fn file_index(&mut self, name: &str) -> u32 {
        let index = self.file_names.intern(name).0;
        if index as usize == self.out.files.len() {
            self.out.files.push(name.into());
        }
        index
    }

    pub fn mark_built_in(&mut self, file: u32) {
        if !self.out.is_built_in(file) {
            self.out.built_in_files.push(file);
        }
    }

    /// Sets the line that errors and doubts point at.
    pub fn move_to(&mut self, file: u32, line: u32) {
        (self.file, self.line) = (file, line);
    }

    pub fn position(&self) -> Position {
        self.out.position_of(self.file, self.line)
    }

    pub fn error(&self, message: String) -> Error {
        Error::new(message).at(&self.position())
    }

    pub fn error_at(&self, token: &Lexeme, message: String) -> Error {
        Error::new(message).at(&self.out.position_of(token.file, token.line))
    }

    /// An error that ends the input, even in a branch that a compiler might skip.
    pub fn fatal(&mut self, message: String) -> Error {
        self.stop(self.error(message))
    }

    /// Makes `error` fatal.
    pub fn stop(&mut self, error: Error) -> Error {
        self.is_stopped = true;
        error
    }

    /// Whether a fatal error is on its way up.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    pub fn new_doubt(&mut self, message: String, help: &str) -> DoubtId {
        let count = self.out.doubts.len();
        if count < limits::DOUBTS {
            self.out.doubts.push(self.error(message).with_help(help));
        } else if count == limits::DOUBTS {
            let error = self.error(format!("more than {count} conditions cannot be decided"));
            self.out.doubts.push(error.with_help(ASK_THE_COMPILER));
        }
        DoubtId(self.out.doubts.len() as u32 - 1)
    }
}
