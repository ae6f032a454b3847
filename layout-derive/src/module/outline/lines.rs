//! The lines of an included file's items. Tokens that are made from text all have one span.

/// What is written directly inside a file or a pair of braces.
#[derive(Default)]
pub struct Lines {
    /// Each word that follows an item's keyword or precedes a `!`, with its line.
    names: std::vec::IntoIter<(String, usize)>,
    /// One for each pair of braces.
    blocks: std::vec::IntoIter<Lines>,
}

impl Lines {
    /// `text` must be made of valid tokens.
    pub fn of(text: &str) -> Lines {
        Scanner {
            text,
            at: 0,
            line: 1,
        }
        .block()
    }

    /// The line of the next item of that name. Items must be asked for in order.
    pub fn next_item(&mut self, name: &str) -> Option<usize> {
        let skipped = self.names.as_slice().iter().position(|it| it.0 == name)?;
        self.names.nth(skipped).map(|(_, line)| line)
    }

    pub fn next_block(&mut self) -> Lines {
        self.blocks.next().unwrap_or_default()
    }
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    line: usize,
}

impl<'a> Scanner<'a> {
    /// Reads up to and including the closing bracket.
    fn block(&mut self) -> Lines {
        let (mut names, mut blocks) = (Vec::new(), Vec::new());
        let (mut names_item, mut is_pointer) = (false, false);
        while let Some(byte) = self.take() {
            match byte {
                b'}' | b')' | b']' => break,
                b'{' => blocks.push(self.block()),
                b'(' | b'[' => drop(self.block()),
                b'/' if self.peek() == b'/' => self.skip_past("\n"),
                b'/' if self.peek() == b'*' => self.comment(),
                b'"' => self.quoted(b'"'),
                b'\'' if self.is_character() => self.quoted(b'\''),
                b'\'' => drop(self.word(self.at)),
                b'*' => is_pointer = true,
                _ if is_in_word(byte) => {
                    let Some(word) = self.name_or_raw_string() else {
                        continue;
                    };
                    if names_item || self.peek() == b'!' {
                        names.push((word.to_owned(), self.line));
                    }
                    names_item = !is_pointer
                        && matches!(
                            word,
                            "struct"
                                | "union"
                                | "enum"
                                | "type"
                                | "const"
                                | "static"
                                | "mut"
                                | "fn"
                                | "mod"
                        );
                    is_pointer = false;
                }
                b';' => is_pointer = false,
                _ => {}
            }
        }
        Lines {
            names: names.into_iter(),
            blocks: blocks.into_iter(),
        }
    }

    fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    fn take(&mut self) -> Option<u8> {
        let byte = *self.text.as_bytes().get(self.at)?;
        self.at += 1;
        self.line += usize::from(byte == b'\n');
        Some(byte)
    }

    fn skip_past(&mut self, end: &str) {
        let rest = &self.text[self.at..];
        let length = rest.find(end).map_or(rest.len(), |at| at + end.len());
        self.line += rest[..length].matches('\n').count();
        self.at += length;
    }

    fn word(&mut self, start: usize) -> &'a str {
        while is_in_word(self.peek()) {
            self.at += 1;
        }
        &self.text[start..self.at]
    }

    /// After the first byte. A name loses its `r#`.
    fn name_or_raw_string(&mut self) -> Option<&'a str> {
        let word = self.word(self.at - 1);
        if !matches!(word, "r" | "br" | "cr") {
            return Some(word);
        }
        let rest = &self.text[self.at..];
        let hashes = &rest[..rest.len() - rest.trim_start_matches('#').len()];
        self.at += hashes.len();
        if self.peek() == b'"' {
            self.at += 1;
            self.skip_past(&format!("\"{hashes}"));
            return None;
        }
        Some(if hashes.is_empty() {
            word
        } else {
            self.word(self.at)
        })
    }

    /// After a `'`: whether it opens a character, and not a lifetime.
    fn is_character(&self) -> bool {
        let mut rest = self.text[self.at..].chars();
        rest.next() == Some('\\') || rest.next() == Some('\'')
    }

    fn quoted(&mut self, quote: u8) {
        while let Some(byte) = self.take().filter(|&byte| byte != quote) {
            if byte == b'\\' {
                self.take();
            }
        }
    }

    /// After the `/`. Comments nest.
    fn comment(&mut self) {
        self.at += 1;
        let mut depth = 1;
        while depth > 0 {
            match (self.take(), self.peek()) {
                (None, _) => return,
                (Some(b'/'), b'*') => depth += 1,
                (Some(b'*'), b'/') => depth -= 1,
                _ => continue,
            }
            self.at += 1;
        }
    }
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_strings_and_pointers_name_no_item() {
        let mut lines = Lines::of(
            "// struct a {\n/* /* fn a */ { */ const S: &'static str = \"struct a \\\" {\";\n\
             const R: &str = r#\"\" struct a\n\"#; type P = *const a; const Q: char = '{';\n\
             struct a { b: u8 }\nextern {\n fn\n r#größe(); }\ncall!();",
        );
        assert_eq!(lines.next_item("a"), Some(5));
        assert_eq!(lines.next_item("call"), Some(9));
        assert_eq!(lines.next_block().next_item("größe"), None);
        assert_eq!(lines.next_block().next_item("größe"), Some(8));
    }
}
