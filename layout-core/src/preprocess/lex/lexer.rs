//! One text as a stream of tokens, with their lines.

use std::fmt::Write;
use std::sync::Arc;

use super::{Lexeme, Text, scan, symbol};
use crate::preprocess::limits;
use crate::source::Language;
use crate::token::{Symbol, Symbols, TokenKind};

#[derive(Clone)]
pub struct Lexer {
    text: Arc<Text>,
    language: Language,
    pub at: usize,
    splices_passed: usize,
    /// The offset of the first splice that `line` does not count yet.
    next_splice: usize,
    pub file: u32,
    pub line: u32,
    /// Whether the next token is the first of its line.
    starts_line: bool,
    follows_space: bool,
    /// A comment or raw string that ran to the end of the text, and its first line.
    pub unclosed: Option<(&'static str, u32)>,
}

/// What comes next, once blanks and comments are passed.
pub enum Ahead {
    Token,
    Directive,
    End,
}

impl Lexer {
    pub fn new(text: Arc<Text>, file: u32, language: Language) -> Lexer {
        Lexer {
            text,
            language,
            at: 0,
            splices_passed: 0,
            next_splice: 0,
            file,
            line: 1,
            starts_line: true,
            follows_space: false,
            unclosed: None,
        }
    }

    /// Moves to the next token, on this line or a later one.
    pub fn advance(&mut self) -> Ahead {
        loop {
            match self.skip_blanks() {
                b'\n' if self.at + 1 == self.text.bytes.len() => return Ahead::End,
                b'\n' => {
                    self.at += 1;
                    self.line = self.line.wrapping_add(1);
                    self.starts_line = true;
                    self.follows_space = true;
                }
                b'#' | b'%' if self.starts_line && self.is_at_hash() => return Ahead::Directive,
                _ => return Ahead::Token,
            }
        }
    }

    fn is_at_hash(&self) -> bool {
        let (_, end) = scan::token(&self.text.bytes, self.at, self.language);
        scan::usual_spelling(&self.text.bytes[self.at..end]) == b"#"
    }

    /// Passes blanks and comments within the line, and returns the byte after them.
    fn skip_blanks(&mut self) -> u8 {
        let bytes = self.text.bytes.as_slice();
        let mut at = self.at;
        loop {
            match bytes[at] {
                b' ' | b'\t' | 0x0b | 0x0c | 0 => at += 1,
                0xc2 if scan::is_no_break_space(bytes, at) => at += 2,
                b'/' if bytes[at + 1] == b'/' => {
                    while bytes[at] != b'\n' {
                        at += 1;
                    }
                }
                b'/' if bytes[at + 1] == b'*' => match comment_end(bytes, at) {
                    Some((end, lines)) => (at, self.line) = (end, self.line.wrapping_add(lines)),
                    None => {
                        self.unclosed = Some(("comment", self.line));
                        at = bytes.len() - 1;
                    }
                },
                _ => break,
            }
        }
        let next = bytes[at];
        self.follows_space |= at != self.at;
        self.at = at;
        if at >= self.next_splice {
            self.count_splices();
        }
        next
    }

    fn count_splices(&mut self) {
        while let Some(&splice) = self.text.splices.get(self.splices_passed) {
            if splice > self.at {
                self.next_splice = splice;
                return;
            }
            self.splices_passed += 1;
            self.line = self.line.wrapping_add(1);
        }
        self.next_splice = usize::MAX;
    }

    /// Passes the token that `advance` stopped at.
    pub fn pass(&mut self) -> TokenKind {
        let bytes = self.text.bytes.as_slice();
        let (kind, end) = scan::token(bytes, self.at, self.language);
        if matches!(kind, TokenKind::String | TokenKind::Stray) && bytes[self.at] != b'"' {
            let first_line = self.line;
            for byte in &bytes[self.at..end] {
                self.line = self.line.wrapping_add(u32::from(*byte == b'\n'));
            }
            if kind == TokenKind::Stray && self.line != first_line {
                self.unclosed = Some(("raw string", first_line));
            }
        }
        self.at = end;
        self.starts_line = false;
        self.follows_space = false;
        kind
    }

    /// Takes the token that `advance` stopped at.
    pub fn take(&mut self, symbols: &mut Symbols) -> Lexeme {
        let (start, line, follows_space) = (self.at, self.line, self.follows_space);
        let kind = self.pass();
        Lexeme {
            kind,
            text: intern(symbols, &self.text.bytes.as_slice()[start..self.at]),
            follows_space,
            painted: false,
            file: self.file,
            line,
            doubt: None,
            spelled_from: symbol::NOTHING,
        }
    }

    /// The next token of this line, or `Lexeme::END`.
    pub fn next_in_line(&mut self, symbols: &mut Symbols) -> Lexeme {
        match self.skip_blanks() {
            b'\n' => Lexeme::END,
            _ => self.take(symbols),
        }
    }

    pub fn rest_of_line(&mut self, symbols: &mut Symbols) -> Vec<Lexeme> {
        let mut tokens = Vec::new();
        while self.skip_blanks() != b'\n' && tokens.len() <= limits::LINE_TOKENS {
            tokens.push(self.take(symbols));
        }
        tokens
    }

    pub fn skip_line(&mut self) {
        while self.skip_blanks() != b'\n' {
            self.pass();
        }
    }

    /// Passes the `#` of the next directive and takes its name, which may be `Lexeme::END`.
    pub fn next_directive(&mut self, symbols: &mut Symbols) -> Option<Lexeme> {
        loop {
            match self.advance() {
                Ahead::End => return None,
                Ahead::Token => self.skip_line(),
                Ahead::Directive => {
                    self.pass();
                    return Some(self.next_in_line(symbols));
                }
            }
        }
    }

    pub fn is_before_parenthesis(&self) -> bool {
        let mut ahead = self.clone();
        matches!(ahead.advance(), Ahead::Token) && ahead.text.bytes[ahead.at] == b'('
    }

    /// Takes `<name>` or `"name"` whole: neither comments nor escapes count inside.
    pub fn header_name(&mut self) -> Option<String> {
        let close = match self.skip_blanks() {
            b'<' => b'>',
            b'"' => b'"',
            _ => return None,
        };
        let bytes = self.text.bytes.as_slice();
        let mut end = self.at + 1;
        while bytes[end] != close {
            if bytes[end] == b'\n' {
                return None;
            }
            end += 1;
        }
        let name = String::from_utf8_lossy(&bytes[self.at..=end]).into_owned();
        self.at = end + 1;
        Some(name)
    }
}

/// The end of the block comment at `start`, and the number of newlines in it.
fn comment_end(bytes: &[u8], start: usize) -> Option<(usize, u32)> {
    let (mut at, last, mut lines) = (start + 2, bytes.len() - 1, 0);
    while at < last {
        match bytes[at] {
            b'*' if bytes[at + 1] == b'/' => return Some((at + 2, lines)),
            b'\n' => lines += 1,
            _ => {}
        }
        at += 1;
    }
    None
}

/// Bytes that are not UTF-8 become octal escapes, which keeps a literal's length and value.
pub fn intern(symbols: &mut Symbols, token: &[u8]) -> Symbol {
    let token = scan::usual_spelling(token);
    if let Some(symbol) = symbols.find_bytes(token) {
        return symbol;
    }
    let mut text = String::new();
    for chunk in token.utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            _ = write!(text, "\\{byte:o}");
        }
    }
    symbols.intern(&text)
}
