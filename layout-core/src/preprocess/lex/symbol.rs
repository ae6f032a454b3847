//! Spellings that are interned first, so that the hot loops compare numbers.

use crate::token::{Symbol, Symbols};

pub const NOTHING: Symbol = Symbol(0);
pub const OPEN: Symbol = Symbol(1);
pub const CLOSE: Symbol = Symbol(2);
pub const COMMA: Symbol = Symbol(3);
pub const HASH: Symbol = Symbol(4);
pub const PASTE: Symbol = Symbol(5);
pub const ELLIPSIS: Symbol = Symbol(6);
pub const OPEN_BRACE: Symbol = Symbol(7);
pub const CLOSE_BRACE: Symbol = Symbol(8);
pub const SEMICOLON: Symbol = Symbol(9);
pub const NOT: Symbol = Symbol(10);
pub const DEFINED: Symbol = Symbol(11);
pub const VA_ARGS: Symbol = Symbol(12);
pub const VA_OPT: Symbol = Symbol(13);
pub const PRAGMA: Symbol = Symbol(14);
pub const MICROSOFT_PRAGMA: Symbol = Symbol(15);

const SPELLINGS: &str = " ( ) , # ## ... { } ; ! defined __VA_ARGS__ __VA_OPT__ _Pragma __pragma";

/// A table that holds just the symbols above.
pub fn new_table() -> Symbols {
    let mut symbols = Symbols::default();
    for spelling in SPELLINGS.split(' ') {
        symbols.intern(spelling);
    }
    symbols
}
