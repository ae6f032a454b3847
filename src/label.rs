//! Text that the derive packs into one literal, because every literal costs build time.

/// What follows the first `count` `separator`s in `text`; empty if there are fewer.
pub(crate) const fn after(text: &str, separator: u8, mut count: usize) -> &str {
    let mut rest = text.as_bytes();
    while count > 0 {
        // Const evaluation limits the turns of a loop, so a long text is passed in strides.
        rest = match rest {
            [a, b, c, d, rest @ ..]
                if *a != separator && *b != separator && *c != separator && *d != separator =>
            {
                rest
            }
            [byte, rest @ ..] => {
                count -= (*byte == separator) as usize;
                rest
            }
            [] => return "",
        };
    }
    text.split_at(text.len() - rest.len()).1
}

/// The piece of `text` at `index`, counted between `separator`s; empty if there is none.
pub(crate) const fn piece(text: &str, separator: u8, index: usize) -> &str {
    let text = after(text, separator, index);
    let mut rest = text.as_bytes();
    while let [byte, later @ ..] = rest
        && *byte != separator
    {
        rest = later;
    }
    text.split_at(text.len() - rest.len()).0
}

pub(crate) const fn same_text(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right) {
        if *a != *b {
            return false;
        }
        (left, right) = (left_rest, right_rest);
    }
    left.is_empty() && right.is_empty()
}

/// How a field was declared: name, type, element and `padding` mark, separated by tabs.
#[derive(Clone, Copy)]
pub(crate) struct Label(pub &'static str);

impl Label {
    pub const fn name(self) -> &'static str {
        piece(self.0, b'\t', 0)
    }

    pub const fn type_text(self) -> &'static str {
        piece(self.0, b'\t', 1)
    }

    /// The name of the type that is left once arrays and `core`'s wrappers are peeled off, `*` for
    /// a pointer, or nothing where the spelling does not settle the layout on other targets.
    pub const fn element(self) -> &'static str {
        piece(self.0, b'\t', 2)
    }

    pub const fn is_padding(self) -> bool {
        matches!(self.0.as_bytes(), [.., b'\t', b'_'])
    }
}
