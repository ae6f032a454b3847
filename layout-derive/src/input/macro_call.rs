//! The source text of a type that a macro made. Its fields are in the call, after its name, or in
//! the definitions of the macros that passed them on. No span covers them.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use proc_macro2::TokenStream;

use crate::tokens::is_word;

pub struct File {
    path: PathBuf,
    changed: SystemTime,
    text: String,
    line_starts: Vec<usize>,
    /// Where the name of each `macro_rules!` starts.
    definitions: Vec<usize>,
}

/// A file may hold hundreds of calls, and to index it for each would be quadratic.
static RECENT_FILES: Mutex<Vec<Arc<File>>> = Mutex::new(Vec::new());
const MAX_RECENT_FILES: usize = 8;

impl File {
    /// `None` if it cannot be read.
    pub fn read(path: PathBuf) -> Option<Arc<File>> {
        let changed = fs::metadata(&path).ok()?.modified().ok()?;
        let mut recent = RECENT_FILES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(file) = recent
            .iter()
            .find(|it| it.path == path && it.changed == changed)
        {
            return Some(file.clone());
        }
        let text = fs::read_to_string(&path).ok()?;
        let (mut line_starts, mut definitions) = (vec![0], Vec::new());
        for (at, _) in text.match_indices("\n") {
            line_starts.push(at + 1);
        }
        for (at, keyword) in text.match_indices("macro_rules!") {
            definitions.push(text.len() - text[at + keyword.len()..].trim_start().len());
        }
        let file = Arc::new(File {
            path,
            changed,
            text,
            line_starts,
            definitions,
        });
        recent.insert(0, file.clone());
        recent.truncate(MAX_RECENT_FILES);
        Some(file)
    }

    fn offset(&self, span: proc_macro::Span) -> Option<usize> {
        let line = *self.line_starts.get(span.line().checked_sub(1)?)?;
        let (column, _) = self.text[line..]
            .char_indices()
            .nth(span.column().checked_sub(1)?)?;
        Some(line + column)
    }

    /// The item that starts at `name`.
    pub fn item_at(&self, name: proc_macro::Span) -> Option<&str> {
        leading_item(&self.text[self.offset(name)?..])
    }

    /// The macro in whose call `span` lies most closely. Brackets in comments may hide it.
    pub fn macro_around(&self, span: proc_macro::Span) -> Option<&str> {
        let before = &self.text[..self.offset(span)?];
        let mut depth = 0usize;
        for (at, byte) in before.bytes().enumerate().rev() {
            match byte {
                b')' | b']' | b'}' => depth += 1,
                b'(' | b'[' | b'{' if depth > 0 => depth -= 1,
                b'(' | b'[' | b'{' => {
                    if let Some(path) = before[..at].trim_end().strip_suffix('!') {
                        return path.trim_end().rsplit(is_not_in_word).next();
                    }
                }
                _ => {}
            }
        }
        None
    }

    /// Each definition of the macro `name`, from its name on.
    pub fn definitions_of(&self, name: &str) -> Vec<&str> {
        let mut found = Vec::new();
        for &start in &self.definitions {
            if self.text[start..].split(is_not_in_word).next() == Some(name) {
                found.extend(leading_item(&self.text[start..]));
            }
        }
        found
    }
}

fn is_not_in_word(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}

/// Up to the end of the first braces, a `;`, or the end of the list that `text` starts in.
///
/// The lexer takes only balanced text and tells no positions, so it gets the pieces between
/// brackets. Cuts at line ends keep those short.
fn leading_item(text: &str) -> Option<&str> {
    let (mut start, mut depth) = (0, 0);
    for (at, mark) in text.match_indices(['(', '[', '{', '}', ']', ')', ';', '\n']) {
        if !ends_in_code(&text[start..at + usize::from(mark == "\n")]) {
            continue;
        }
        start = at + 1;
        match (mark, depth) {
            (";" | ")" | "]" | "}", 0) => return Some(&text[..at]),
            ("}", 1) => return Some(&text[..=at]),
            ("(" | "[" | "{", _) => depth += 1,
            (")" | "]" | "}", _) => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Whether a word after `piece` would be a token, and not part of a comment or a literal.
fn ends_in_code(piece: &str) -> bool {
    const WORD: &str = "__clayout_end";
    !piece.contains(['/', '"', '\''])
        || format!("{piece} {WORD}")
            .parse::<TokenStream>()
            .is_ok_and(|tokens| tokens.into_iter().any(|token| is_word(&token, WORD)))
}

#[cfg(test)]
mod tests {
    use super::leading_item;

    #[test]
    fn brackets_in_comments_and_literals_do_not_end_an_item() {
        for item in [
            "A { a: [u8; 2] }",
            "A(u8, &'a u8)",
            "A /* } /* ; */\n ) */ { // }\r\n /// 1) (\n }",
            r##"A { #[doc = "//\"}"] #[doc = r#""}"#] a: [u8; b'}' + '"' + '\u{7d}'] }"##,
        ] {
            assert_eq!(leading_item(&format!("{item}; B {{}} }}")), Some(item));
        }
        assert_eq!(leading_item("A, a: u8), (B)"), Some("A, a: u8"));
        assert_eq!(leading_item("A { /* }"), None);
    }
}
