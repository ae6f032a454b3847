//! The source text of a type that a macro made. Its fields are in the call, after its name, and no
//! span covers them.

use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use proc_macro2::TokenStream;

use crate::tokens::is_word;

struct File {
    path: PathBuf,
    changed: SystemTime,
    text: String,
    line_starts: Vec<usize>,
}

/// A file may hold hundreds of calls, and to index it for each would be quadratic.
static LAST_FILE: Mutex<Option<File>> = Mutex::new(None);

/// The item that starts at `name`. `None` if its file cannot be read.
pub fn text_from(name: proc_macro::Span) -> Option<String> {
    let path = name.local_file()?;
    let changed = fs::metadata(&path).ok()?.modified().ok()?;
    let mut last = LAST_FILE.lock().unwrap_or_else(PoisonError::into_inner);
    let file = match &mut *last {
        Some(file) if file.path == path && file.changed == changed => file,
        stale => {
            let text = fs::read_to_string(&path).ok()?;
            let mut line_starts = vec![0];
            for (at, _) in text.match_indices('\n') {
                line_starts.push(at + 1);
            }
            stale.insert(File {
                path,
                changed,
                text,
                line_starts,
            })
        }
    };
    let line = &file.text[*file.line_starts.get(name.line().checked_sub(1)?)?..];
    let (start, _) = line.char_indices().nth(name.column().checked_sub(1)?)?;
    leading_item(&line[start..]).map(str::to_owned)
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
