//! What the preprocessor hands to the parser.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use crate::error::{Error, Position};
use crate::units::Bytes;

/// An interned spelling. Symbols are dense, so tables can be indexed by them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symbol(pub u32);

#[derive(Default)]
pub struct Symbols {
    ids: HashMap<Rc<str>, Symbol>,
    texts: Vec<Rc<str>>,
}

impl Symbols {
    pub fn intern(&mut self, text: &str) -> Symbol {
        if let Some(symbol) = self.find(text) {
            return symbol;
        }
        let symbol = Symbol(self.texts.len() as u32);
        let text: Rc<str> = text.into();
        self.texts.push(text.clone());
        self.ids.insert(text, symbol);
        symbol
    }

    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.ids.get(text).copied()
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        &self.texts[symbol.0 as usize]
    }

    pub fn count(&self) -> usize {
        self.texts.len()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenKind {
    /// Keywords too.
    Identifier,
    /// A preprocessing number, with its suffix and digit separators.
    Number,
    /// With its prefix and quotes.
    Character,
    /// With its prefix and quotes.
    String,
    /// The longest match, so `>>` and `::` are one token. Digraphs are spelled the usual way.
    Punctuator,
    /// A character that C has no use for.
    Stray,
    End,
}

/// An index into `Tokens::doubts`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DoubtId(pub u32);

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: TokenKind,
    pub text: Symbol,
    pub follows_space: bool,
    /// An index into `Tokens::files`. A macro's expansion stands where the macro was used.
    pub file: u32,
    pub line: u32,
    /// Set where a real compiler might see something else: in every branch of a condition that
    /// cannot be decided (all of them are kept), and in the expansion of a macro that such a branch
    /// defines or undefines. Where that expansion is empty, the next token carries the doubt.
    pub doubt: Option<DoubtId>,
}

/// The layout pragmas in force at some token.
#[derive(Clone, Default)]
pub struct Pragmas {
    /// `#pragma pack`, once the target's compiler has accepted the value.
    pub pack: Option<Bytes>,
    /// Set while the state is undecidable, or a pragma that we do not model changes layouts.
    pub refusal: Option<Error>,
}

/// An object-like macro that expands to a member path, such as `st_atime` to `st_atim.tv_sec`,
/// or to one other name.
#[derive(Clone, Debug, PartialEq)]
pub struct MemberMacro {
    pub name: String,
    /// Fully expanded, without spaces: `a.b[0].c`.
    pub path: String,
}

#[derive(Default)]
pub struct Tokens {
    /// Ends with one `TokenKind::End`.
    pub tokens: Vec<Token>,
    pub symbols: Symbols,
    pub files: Vec<Arc<str>>,
    pub doubts: Vec<Error>,
    /// Each state holds from that token index on. Ascending.
    pub pragmas: Vec<(usize, Pragmas)>,
    /// The first header that was not found and not built in, and the index of the token after it.
    pub unread_header: Option<(usize, String)>,
    /// Those defined, beyond doubt, at the end of the input.
    pub member_macros: Vec<MemberMacro>,
}

impl Tokens {
    pub fn position(&self, token: &Token) -> Position {
        Position {
            file: self.files[token.file as usize].clone(),
            line: token.line,
        }
    }
}
