//! HTML inside a doc comment. Markdown leaves it alone as long as it has no blank line.

use clayout_core::units::Bytes;

#[derive(Default)]
pub struct Html(pub String);

impl Html {
    pub fn raw(&mut self, markup: &str) -> &mut Html {
        self.0.push_str(markup);
        self
    }

    /// For anything that a user wrote.
    pub fn text(&mut self, text: &str) -> &mut Html {
        for character in text.chars() {
            match character {
                '&' => self.0.push_str("&amp;"),
                '<' => self.0.push_str("&lt;"),
                '>' => self.0.push_str("&gt;"),
                '"' => self.0.push_str("&quot;"),
                // rustc refuses a doc comment that holds a change of text direction.
                '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => self.0.push('\u{fffd}'),
                _ if character.is_control() => self.0.push(' '),
                _ => self.0.push(character),
            }
        }
        self
    }

    pub fn code(&mut self, text: &str) -> &mut Html {
        self.raw("<code>").text(text).raw("</code>")
    }

    /// An attribute for the script.
    pub fn data(&mut self, key: &str, value: &str) -> &mut Html {
        self.raw(" data-").raw(key).raw("=\"").text(value).raw("\"")
    }

    pub fn number(&mut self, number: Option<Bytes>) -> &mut Html {
        self.raw(&number.map_or("?".to_owned(), |number| number.to_string()))
    }

    /// An element that the script fills or corrects. `None` is a number that only rustc knows.
    pub fn slot(&mut self, tag: &str, name: &str, number: Option<Bytes>) -> &mut Html {
        self.raw("<").raw(tag).data("slot", name).raw(">");
        self.number(number).raw("</").raw(tag).raw(">")
    }

    /// A script or style sheet, without indentation, blank lines and whole-line comments.
    pub fn asset(&mut self, source: &str) -> &mut Html {
        for line in source.lines() {
            let line = line.trim_ascii();
            if !matches!(line.as_bytes(), [] | [b'/', b'/' | b'*', ..] | [b'*', ..]) {
                self.raw(line).raw("\n");
            }
        }
        self
    }
}
