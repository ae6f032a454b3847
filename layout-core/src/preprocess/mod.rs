//! Text to tokens: a C and C++ preprocessor that needs no system headers, and marks as doubtful
//! whatever depends on them.
//!
//! One `Preprocessor` holds all state. Each module adds the methods for its own job: `directive`
//! yields a file's tokens, `expand` replaces the macros among them, and this one collects the rest.

mod arithmetic;
mod builtin;
mod builtin_text;
mod computed;
mod condition;
mod conditional;
mod definition;
mod directive;
mod doubt;
mod expand;
mod files;
mod frame;
mod guard;
mod guess;
mod include;
mod known;
mod lexer;
mod limits;
pub(crate) mod literal;
mod member_macros;
mod names;
mod pack;
mod pragma;
mod pragma_state;
mod saved_macros;
mod scan;
mod substitute;
mod table;
mod text;

use std::path::PathBuf;

use crate::error::{Error, Position, Result};
use crate::source::{FileLog, Input, Source};
use crate::targets::{Compiler, Target};
use crate::token::{DoubtId, Symbol, Symbols, Token, TokenKind, Tokens};
use files::Files;
use frame::Frame;
use lexer::{Lexeme, Lexer};

pub fn preprocess(source: &Source, target: &Target, files: &mut FileLog) -> Result<Tokens> {
    let mut preprocessor = Preprocessor::new(source, target, files)?;
    if !preprocessor.is_preprocessed {
        preprocessor.predefine()?;
    }
    match &source.input {
        Input::File(path) => preprocessor.open_main_file(path)?,
        Input::Inline(text) => preprocessor.start_text(text.as_bytes(), "<inline>")?,
        Input::Preprocessed(bytes) => preprocessor.start_text(bytes, "<preprocessed>")?,
    }
    preprocessor.read_to_end()?;
    Ok(preprocessor.finish())
}

struct Preprocessor<'a> {
    source: &'a Source,
    target: &'a Target,
    is_preprocessed: bool,
    out: Tokens,

    files: Files<'a>,
    /// Numbered as `Tokens::files` is.
    file_names: Symbols,
    /// The file that a line marker names, by the symbol of its string.
    marked_files: Vec<Option<u32>>,
    frame: Frame,
    includers: Vec<Frame>,
    headers: doubt::SystemHeaders,
    declared_by_built_ins: Vec<builtin::Header>,
    /// The line of the directive being followed, or 0.
    directive_line: u32,

    conditionals: Vec<conditional::Conditional>,
    /// Set within a branch that a compiler may or may not take.
    branch_doubt: Option<DoubtId>,
    pragmas: pragma_state::PragmaStacks,

    macros: table::Table,
    saved_macros: Vec<saved_macros::SavedMacro>,
    counter: u32,
    contexts: Vec<expand::Context>,
    /// How many of `contexts` are expanded in isolation.
    isolation_depth: usize,
    in_arguments: bool,
    in_condition: bool,
    /// What an empty expansion leaves to the next token.
    pending_doubt: Option<DoubtId>,
    pending_space: bool,
    has_guessed: bool,
    /// The macro to blame if the fuel runs out.
    outermost_macro: Symbol,

    usage: limits::Usage,
    /// Set with an error that no doubtful branch may pass over.
    stopped: bool,
}

impl<'a> Preprocessor<'a> {
    fn new(source: &'a Source, target: &'a Target, log: &'a mut FileLog) -> Result<Self> {
        let mut files = Files::new(log);
        let nothing = Lexer::new(files.admit(b"", "")?, 0, source.language);
        Ok(Preprocessor {
            source,
            target,
            is_preprocessed: source.input.is_preprocessed(),
            out: Tokens {
                symbols: known::symbols(),
                ..Tokens::default()
            },
            files,
            file_names: Symbols::default(),
            marked_files: Vec::new(),
            frame: Frame::new(nothing, PathBuf::new()),
            includers: Vec::new(),
            headers: doubt::SystemHeaders::default(),
            declared_by_built_ins: Vec::new(),
            directive_line: 0,
            conditionals: Vec::new(),
            branch_doubt: None,
            pragmas: pragma_state::PragmaStacks::default(),
            macros: table::Table::default(),
            saved_macros: Vec::new(),
            counter: 0,
            contexts: Vec::new(),
            isolation_depth: 0,
            in_arguments: false,
            in_condition: false,
            pending_doubt: None,
            pending_space: false,
            has_guessed: false,
            outermost_macro: known::NOTHING,
            usage: limits::Usage::NONE,
            stopped: false,
        })
    }

    fn predefine(&mut self) -> Result<()> {
        self.define_computed_macros();
        let predefined = self.target.predefined_macros(self.source.language);
        self.start_text(predefined.as_bytes(), "<built-in>")?;
        self.read_to_end()?;
        for option in &self.source.macros {
            self.apply_option(option)?;
        }
        Ok(())
    }

    fn read_to_end(&mut self) -> Result<()> {
        let has_microsoft_pragma = self.is_preprocessed || self.target.compiler == Compiler::Msvc;
        loop {
            let token = match self.is_preprocessed {
                true => self.next_from_file()?,
                false => self.next_expanded()?,
            };
            match token.text {
                known::NOTHING => return Ok(()),
                known::PRAGMA => self.pragma_operator(token)?,
                known::MICROSOFT_PRAGMA if has_microsoft_pragma => self.pragma_operator(token)?,
                _ => {
                    self.emit(&token);
                    self.count_output(token.text)?;
                }
            }
        }
    }

    fn emit(&mut self, token: &Lexeme) {
        let doubt = match token.doubt {
            None if matches!(token.kind, TokenKind::String) && token.is_guess() => {
                self.doubt_about_guess(token).or(self.branch_doubt)
            }
            // What a built-in header declares is the same in every branch.
            None if !self.frame.is_built_in => self.branch_doubt,
            doubt => doubt,
        };
        self.out.tokens.push(Token {
            kind: token.kind,
            text: token.text,
            follows_space: token.follows_space,
            file: token.file,
            line: token.line,
            doubt,
        });
    }

    fn finish(mut self) -> Tokens {
        self.emit(&Lexeme {
            file: self.frame.lexer.file,
            line: self.frame.lexer.line,
            ..Lexeme::END
        });
        self.doubt_gaps_in_declarations();
        self.collect_member_macros();
        self.out
    }

    fn text(&self, symbol: Symbol) -> &str {
        self.out.symbols.text(symbol)
    }

    /// A token that stands where `origin` does.
    fn new_token(&mut self, kind: TokenKind, text: &str, origin: &Lexeme) -> Lexeme {
        Lexeme {
            kind,
            text: self.out.symbols.intern(text),
            undefined_name: known::NOTHING,
            ..*origin
        }
    }

    /// The directive being followed, or else the line being read.
    fn position(&self) -> Position {
        let lexer = &self.frame.lexer;
        Position {
            file: self.out.files[lexer.file as usize].clone(),
            line: match self.directive_line {
                0 => lexer.line,
                line => line,
            },
        }
    }

    fn error(&self, message: String) -> Error {
        Error::new(message).at(&self.position())
    }

    fn error_at(&self, token: &Lexeme, message: String) -> Error {
        Error::new(message).at(&Position {
            file: self.out.files[token.file as usize].clone(),
            line: token.line,
        })
    }
}
