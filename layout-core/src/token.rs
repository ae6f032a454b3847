//! What the preprocessor hands to the parser.

use std::ops::Range;
use std::sync::Arc;

use crate::error::{Error, Position};
use crate::source::matches_glob;
use crate::units::Bytes;

/// An interned spelling. Symbols are dense, so tables can be indexed by them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symbol(pub u32);

/// A hash table of its own, because every token passes through it and `HashMap` is slow
/// when it is not optimised.
#[derive(Default)]
pub struct Symbols {
    /// Open addressing; at most half full, and a power of two long. Each has its text's hash.
    slots: Vec<Option<(Symbol, u32)>>,
    texts: Vec<Box<str>>,
}

impl Symbols {
    pub fn intern(&mut self, text: &str) -> Symbol {
        if self.texts.len() * 2 >= self.slots.len() {
            self.grow();
        }
        let hash = hash(text.as_bytes());
        let slot = self.slot(text.as_bytes(), hash);
        if let Some((symbol, _)) = self.slots[slot] {
            return symbol;
        }
        let symbol = Symbol(self.texts.len() as u32);
        self.slots[slot] = Some((symbol, hash));
        self.texts.push(text.into());
        symbol
    }

    /// A new symbol that no text leads to.
    pub(crate) fn anonymous(&mut self) -> Symbol {
        self.texts.push("".into());
        Symbol(self.texts.len() as u32 - 1)
    }

    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.find_bytes(text.as_bytes())
    }

    pub(crate) fn find_bytes(&self, text: &[u8]) -> Option<Symbol> {
        match self.slots.as_slice() {
            [] => None,
            slots => Some(slots[self.slot(text, hash(text))]?.0),
        }
    }

    /// The slot that holds `text`, or the free one where it belongs.
    fn slot(&self, text: &[u8], hash: u32) -> usize {
        let (slots, texts) = (self.slots.as_slice(), self.texts.as_slice());
        let mask = slots.len() - 1;
        let mut slot = hash as usize & mask;
        while let Some((symbol, its_hash)) = slots[slot] {
            if its_hash == hash && texts[symbol.0 as usize].as_bytes() == text {
                break;
            }
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn grow(&mut self) {
        let length = (self.texts.len() * 2 + 1).next_power_of_two().max(1024);
        let old = std::mem::replace(&mut self.slots, vec![None; length]);
        let (mut old, slots) = (old.as_slice(), self.slots.as_mut_slice());
        while let [entry, rest @ ..] = old {
            if let Some((_, hash)) = *entry {
                let mut slot = hash as usize & (length - 1);
                while slots[slot].is_some() {
                    slot = (slot + 1) & (length - 1);
                }
                slots[slot] = *entry;
            }
            old = rest;
        }
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        &self.texts[symbol.0 as usize]
    }

    pub fn count(&self) -> usize {
        self.texts.len()
    }
}

/// In the manner of FNV-1a, but four bytes at a time. The high half is the well-mixed one.
fn hash(mut text: &[u8]) -> u32 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut hash = text.len() as u64;
    while let [a, b, c, d, rest @ ..] = text {
        let word = u32::from_le_bytes([*a, *b, *c, *d]);
        hash = (hash ^ hash >> 32 ^ word as u64).wrapping_mul(ODD);
        text = rest;
    }
    while let [byte, rest @ ..] = text {
        hash = (hash ^ hash >> 32 ^ *byte as u64).wrapping_mul(ODD);
        text = rest;
    }
    (hash >> 32) as u32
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
    /// Set while the state is in doubt, or a pragma that we do not model changes layouts.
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

/// `#pragma redefine_extname old new`.
pub struct SymbolRename {
    pub old: Symbol,
    pub new: Symbol,
    pub doubt: Option<DoubtId>,
}

/// A header that was not found, and is not wholly built in.
#[derive(Clone)]
pub struct UnreadHeader {
    /// With its quotes or angle brackets.
    pub name: String,
    /// The index of the token after its `#include`.
    pub next_token: usize,
    pub position: Position,
    /// Whether it belongs to C, C++, POSIX or the target's C library, whose macros are known by name.
    pub is_standard: bool,
}

#[derive(Default)]
pub struct Tokens {
    /// The input, and then each of `requests`, ends with a `TokenKind::End`.
    pub tokens: Vec<Token>,
    pub symbols: Symbols,
    pub files: Vec<Arc<str>>,
    /// Those of `files` that stand for the compiler or for a system header.
    pub built_in_files: Vec<u32>,
    pub doubts: Vec<Error>,
    /// Each state holds from that token index on. Ascending.
    pub pragmas: Vec<(usize, Pragmas)>,
    /// Each once, in order.
    pub unread_headers: Vec<UnreadHeader>,
    /// The names and globs of the `undef` options, or `*` if no macro is left in the input.
    pub undefined_names: Vec<String>,
    /// Each of `Source::instances`, and where its tokens are, without their `End`.
    pub requests: Vec<(String, Range<usize>)>,
    /// Those defined, beyond doubt, at the end of the input.
    pub member_macros: Vec<MemberMacro>,
    pub symbol_renames: Vec<SymbolRename>,
}

impl Tokens {
    /// Whether `name` is surely no macro from a header that was not read.
    pub fn is_ordinary_name(&self, name: &str) -> bool {
        self.undefined_names
            .iter()
            .any(|glob| matches_glob(glob, name))
    }

    /// Whether `position` is in the compiler's predefined macros or in a built-in header.
    pub fn is_built_in_position(&self, position: &Position) -> bool {
        self.built_in_files
            .iter()
            .any(|file| self.files[*file as usize] == position.file)
    }

    pub fn is_built_in(&self, file: u32) -> bool {
        self.built_in_files.contains(&file)
    }

    pub fn position(&self, token: &Token) -> Position {
        self.position_of(token.file, token.line)
    }

    pub(crate) fn position_of(&self, file: u32, line: u32) -> Position {
        let file = self.files[file as usize].clone();
        Position { file, line }
    }
}
