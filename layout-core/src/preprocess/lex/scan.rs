//! The extent and kind of one token. `bytes` always ends with a newline.

use crate::source::Language;
use crate::token::TokenKind;

/// The token that starts at `start`, which is no blank, and where it ends.
pub fn token(bytes: &[u8], start: usize, language: Language) -> (TokenKind, usize) {
    match bytes[start] {
        b'0'..=b'9' => number(bytes, start),
        b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'$' | 0x80.. => word(bytes, start, language),
        b'(' | b')' | b'[' | b']' | b'{' | b'}' | b',' | b';' | b'?' | b'~' => {
            (TokenKind::Punctuator, start + 1)
        }
        b'"' | b'\'' => quoted(bytes, start),
        b'.' if bytes[start + 1].is_ascii_digit() => number(bytes, start),
        _ => match operator_length(&bytes[start..], language) {
            0 => (TokenKind::Stray, start + 1),
            length => (TokenKind::Punctuator, start + length),
        },
    }
}

/// An identifier, or a literal with a prefix.
fn word(bytes: &[u8], start: usize, language: Language) -> (TokenKind, usize) {
    let mut end = start + 1;
    while let b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$' | 0x80.. = bytes[end] {
        if bytes[end] == 0xc2 && is_no_break_space(bytes, end) {
            break;
        }
        end += 1;
    }
    if !matches!(bytes[end], b'"' | b'\'') {
        return (TokenKind::Identifier, end);
    }
    match &bytes[start..end] {
        b"L" | b"u" | b"U" | b"u8" => quoted(bytes, end),
        b"R" | b"LR" | b"uR" | b"UR" | b"u8R" if language == Language::Cpp => {
            raw_string(bytes, end).unwrap_or((TokenKind::Identifier, end))
        }
        _ => (TokenKind::Identifier, end),
    }
}

/// Text copied from a web page has these, and Clang takes them for spaces.
pub fn is_no_break_space(bytes: &[u8], at: usize) -> bool {
    bytes[at..].starts_with("\u{a0}".as_bytes())
}

fn number(bytes: &[u8], start: usize) -> (TokenKind, usize) {
    let mut end = start + 1;
    loop {
        match bytes[end] {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.' | b'$' => end += 1,
            b'+' | b'-' if matches!(bytes[end - 1], b'e' | b'E' | b'p' | b'P') => end += 1,
            b'\'' if bytes[end + 1].is_ascii_alphanumeric() => end += 2,
            _ => return (TokenKind::Number, end),
        }
    }
}

/// A quote that is never closed takes the rest of its line, as in GCC and Clang.
fn quoted(bytes: &[u8], open: usize) -> (TokenKind, usize) {
    let quote = bytes[open];
    let mut at = open + 1;
    while bytes[at] != quote {
        match bytes[at] {
            b'\n' => return (TokenKind::Stray, at),
            b'\\' if bytes[at + 1] != b'\n' => at += 2,
            _ => at += 1,
        }
    }
    match quote {
        b'"' => (TokenKind::String, at + 1),
        _ => (TokenKind::Character, at + 1),
    }
}

/// `"delimiter( … )delimiter"`. One that is never closed takes the rest of the file.
fn raw_string(bytes: &[u8], open: usize) -> Option<(TokenKind, usize)> {
    const LONGEST_DELIMITER: usize = 16;
    let mut at = open + 1;
    while bytes[at] != b'(' {
        if !bytes[at].is_ascii_graphic() || at - open > LONGEST_DELIMITER {
            return None;
        }
        at += 1;
    }
    if bytes[open] != b'"' {
        return None;
    }
    let delimiter = &bytes[open + 1..at];
    while at + delimiter.len() + 2 < bytes.len() {
        let quote = at + 1 + delimiter.len();
        if bytes[at] == b')' && bytes[quote] == b'"' && &bytes[at + 1..quote] == delimiter {
            return Some((TokenKind::String, quote + 1));
        }
        at += 1;
    }
    Some((TokenKind::Stray, bytes.len() - 1))
}

fn operator_length(rest: &[u8], language: Language) -> usize {
    let cpp = matches!(language, Language::Cpp);
    match rest {
        [b'%', b':', b'%', b':', ..] => 4,
        [b'<', b':', b':', next, ..] if cpp && !matches!(next, b':' | b'>') => 1,
        [b'<', b'=', b'>', ..] | [b'-', b'>', b'*', ..] if cpp => 3,
        [b'.', b'.', b'.', ..] | [b'<', b'<', b'=', ..] | [b'>', b'>', b'=', ..] => 3,
        [b'.', b'*', ..] if cpp => 2,
        [b'<', b':' | b'%', ..] | [b'%', b':' | b'>', ..] | [b':' | b'-', b'>', ..] => 2,
        [first, second, ..] => match first {
            b'#' | b':' => 1 + usize::from(second == first),
            b'+' | b'-' | b'&' | b'|' | b'<' | b'>' => {
                1 + usize::from(second == first || *second == b'=')
            }
            b'*' | b'/' | b'%' | b'^' | b'!' | b'=' => 1 + usize::from(*second == b'='),
            b'.' => 1,
            _ => 0,
        },
        _ => 0,
    }
}

/// A digraph's usual spelling; any other token as it is.
pub fn usual_spelling(token: &[u8]) -> &[u8] {
    match token {
        b"<:" => b"[",
        b":>" => b"]",
        b"<%" => b"{",
        b"%>" => b"}",
        b"%:" => b"#",
        b"%:%:" => b"##",
        _ => token,
    }
}
