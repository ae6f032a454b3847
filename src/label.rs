//! Text that the derive packs into one literal, because every literal costs build time.

/// The piece of `text` at `index`, counted between `separator`s; empty if there is none.
pub(crate) const fn piece(text: &str, separator: u8, mut index: usize) -> &str {
    let bytes = text.as_bytes();
    let (mut start, mut end) = (0, 0);
    while end < bytes.len() {
        if bytes[end] == separator {
            if index == 0 {
                break;
            }
            index -= 1;
            start = end + 1;
        }
        end += 1;
    }
    if index > 0 {
        return "";
    }
    text.split_at(end).0.split_at(start).1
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
