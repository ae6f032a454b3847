//! A file's bytes made ready for the lexer: one kind of newline, and no line splices.

use crate::error::{Error, Result};

pub struct Text {
    /// Ends with a newline, so that no scan within a line runs off the end.
    pub bytes: Vec<u8>,
    /// Where a backslash and a newline were taken out. Ascending.
    pub splices: Vec<usize>,
}

impl Text {
    pub fn empty() -> Text {
        join_lines(b"")
    }

    pub fn new(raw: &[u8], name: &str) -> Result<Text> {
        if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, ..] | [_, 0, ..] = raw {
            let message = format!("`{name}` is UTF-16, UTF-32 or not text");
            return Err(Error::new(message).with_help("save it as UTF-8"));
        }
        let raw = raw.strip_prefix(b"\xef\xbb\xbf").unwrap_or(raw);
        Ok(join_lines(without_end_mark(raw)))
    }
}

/// DOS editors end a file with Ctrl-Z.
fn without_end_mark(raw: &[u8]) -> &[u8] {
    let mut trimmed = raw.trim_ascii_end();
    if !matches!(trimmed, [.., 0x1a]) {
        return raw;
    }
    while let [rest @ .., 0x1a] = trimmed {
        trimmed = rest;
    }
    trimmed
}

fn join_lines(raw: &[u8]) -> Text {
    let mut bytes = Vec::with_capacity(raw.len() + 1);
    let mut splices = Vec::new();
    let (mut copied, mut at, end) = (0, 0, raw.len());
    while at < end {
        if !matches!(raw[at], b'\r' | b'\\') {
            at += 1;
            continue;
        }
        let Some(next_line) = after_line_end(raw, at) else {
            at += 1;
            continue;
        };
        bytes.extend_from_slice(&raw[copied..at]);
        match raw[at] {
            b'\r' => bytes.push(b'\n'),
            _ => splices.push(bytes.len()),
        }
        (copied, at) = (next_line, next_line);
    }
    bytes.extend_from_slice(&raw[copied..]);
    bytes.push(b'\n');
    Text { bytes, splices }
}

/// Where the next line starts, if the carriage return or backslash at `at` ends this one.
fn after_line_end(raw: &[u8], mut at: usize) -> Option<usize> {
    if raw[at] == b'\\' {
        at += 1;
        while let Some(b' ' | b'\t') = raw.get(at) {
            at += 1;
        }
    }
    match raw[at..] {
        [b'\r', b'\n', ..] => Some(at + 2),
        [b'\r' | b'\n', ..] => Some(at + 1),
        _ => None,
    }
}
