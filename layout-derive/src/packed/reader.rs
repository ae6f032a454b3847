// This file is also part of the facade: see `mod.rs`.

/// The most names of primitives that a declaration asks about in one expression.
pub const MAX_PRIMITIVES: usize = 8;

/// A member that is a scalar, or an array of scalars. From the least significant bit:
///
/// | bits | meaning |
/// |---|---|
/// | 7 | the kind of scalar, as a letter |
/// | 1 | set for `char` elements, which unsigned ones may stand for |
/// | 8 | the size of the scalar |
/// | 24 | 0, or one more than the array's length |
/// | 24 | the offset |
///
/// The *code* of a Rust type is the same number, without the offset and the `char` bit.
pub mod member {
    pub const SIGNED: u8 = b's';
    pub const UNSIGNED: u8 = b'u';
    pub const BOOL: u8 = b'b';
    pub const FLOAT: u8 = b'f';
    pub const POINTER: u8 = b'p';

    pub const KIND_MASK: u64 = 0x7f;
    pub const CHAR_BIT: u64 = 0x80;
    const SIZE_SHIFT: u32 = 8;
    pub const MAX_SIZE: u64 = 0xff;
    const LENGTH_SHIFT: u32 = 16;
    const LENGTH_MASK: u64 = 0xff_ffff;
    pub const OFFSET_SHIFT: u32 = 40;
    pub const MAX_OFFSET: u64 = 0xff_ffff;
    pub const CODE_MASK: u64 = (1 << OFFSET_SHIFT) - 1 - CHAR_BIT;
    /// The code of every other type. No member has it.
    pub const NO_CODE: u64 = 0;

    pub const fn scalar_code(kind: u8, size: u64) -> u64 {
        size << SIZE_SHIFT | kind as u64
    }

    pub const fn array_code(element: u64, length: u64) -> u64 {
        if element == NO_CODE || element >> LENGTH_SHIFT != 0 || length >= LENGTH_MASK {
            return NO_CODE;
        }
        (length + 1) << LENGTH_SHIFT | element
    }

    /// The most members that are given as bytes.
    pub const MAX_IN_BYTES: usize = 256;

    /// From eight bytes for each member, the least significant first.
    pub const fn from_bytes<'a>(mut bytes: &[u8], room: &'a mut [u64; MAX_IN_BYTES]) -> &'a [u64] {
        let mut count = 0;
        while let Some((member, rest)) = bytes.split_first_chunk() {
            room[count] = u64::from_le_bytes(*member);
            (bytes, count) = (rest, count + 1);
        }
        room.split_at(count).0
    }

    pub const fn kind(member: u64) -> u8 {
        (member & KIND_MASK) as u8
    }

    pub const fn scalar_size(member: u64) -> u64 {
        member >> SIZE_SHIFT & MAX_SIZE
    }

    pub const fn length(member: u64) -> Option<u64> {
        (member >> LENGTH_SHIFT & LENGTH_MASK).checked_sub(1)
    }
}

/// The alignments of `u8` to `u128`, `f32`, `f64` and `usize`, one in each byte.
pub const fn aligns([a, b, c, d, e, f, g, h]: [usize; 8]) -> u64 {
    u64::from_le_bytes([
        a as u8, b as u8, c as u8, d as u8, e as u8, f as u8, g as u8, h as u8,
    ])
}

/// Ends each piece of a note or a label. No piece holds one.
pub const SEPARATOR: u8 = b'\t';

/// What the derive knows of a rule's C side, as four pieces of a message. More notes may follow.
#[derive(Clone, Copy)]
pub struct Note(pub &'static str);

impl Note {
    /// The note that comes `count` after this one.
    pub const fn later(self, count: usize) -> Note {
        Note(after(self.0, SEPARATOR, 4 * count))
    }

    /// Such as "C's `long serial`".
    pub const fn subject(self) -> &'static str {
        piece(self.0, SEPARATOR, 0)
    }

    pub const fn position(self) -> &'static str {
        piece(self.0, SEPARATOR, 1)
    }

    /// What to do about a wrong size or kind.
    pub const fn fix(self) -> &'static str {
        piece(self.0, SEPARATOR, 2)
    }

    /// What to do about a wrong offset, if the derive can tell.
    pub const fn offset_fix(self) -> &'static str {
        piece(self.0, SEPARATOR, 3)
    }
}

/// How a field was declared. The labels of a type follow one another in one string, and each has:
///
/// 1. its own length, in three digits of base 64 that count from the character `0`;
/// 2. `_` if the field is marked `padding`, and otherwise `.`;
/// 3. three pieces: the `Spelling`, the field's name, and its type as messages show it.
#[derive(Clone, Copy)]
pub struct Label {
    pub labels: &'static str,
    pub start: usize,
}

impl Label {
    pub const LENGTH_DIGITS: usize = 3;
    pub const PADDING: u8 = b'_';

    pub const fn next(self) -> Label {
        let (bytes, at) = (self.labels.as_bytes(), self.start);
        let digits =
            (bytes[at] as usize * 64 + bytes[at + 1] as usize) * 64 + bytes[at + 2] as usize;
        Label {
            labels: self.labels,
            start: at + digits - const { b'0' as usize * (64 * 64 + 64 + 1) },
        }
    }

    pub const fn is_padding(self) -> bool {
        self.labels.as_bytes()[self.start + Label::LENGTH_DIGITS] == Label::PADDING
    }

    const fn pieces(self) -> &'static str {
        self.labels
            .split_at(self.start + Label::LENGTH_DIGITS + 1)
            .1
    }

    pub const fn spelling(self) -> Spelling {
        Spelling(self.pieces())
    }

    pub const fn name(self) -> &'static str {
        piece(self.pieces(), SEPARATOR, 1)
    }

    pub const fn type_text(self) -> &'static str {
        piece(self.pieces(), SEPARATOR, 2)
    }
}

/// How the type is written that is left once arrays and `core`'s wrappers are peeled off: a letter
/// for its `Class`, one for its `Width`, and its name if it has one. It is empty where the
/// derive did not see the type written. An array whose length depends on the target adds its `lengths`.
#[derive(Clone, Copy)]
pub struct Spelling(pub &'static str);

/// Declares an enum that is packed as one letter.
macro_rules! lettered {
    ($(#[$doc:meta])* $name:ident { $($(#[$own:meta])* $variant:ident = $letter:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        #[repr(u8)]
        pub enum $name { $($(#[$own])* $variant = $letter,)* }

        impl $name {
            const fn of(letter: u8) -> $name {
                match letter {
                    $($letter => $name::$variant,)*
                    _ => panic!("clayout and clayout-derive are of different versions"),
                }
            }
        }
    };
}

lettered! {
    Class {
        Signed = b's',
        Unsigned = b'u',
        AtomicSigned = b'S',
        AtomicUnsigned = b'U',
        /// `c_char`, whose sign is the target's.
        Char = b'c',
        Bool = b'b',
        Float = b'f',
        Pointer = b'p',
        /// `PhantomData`, `PhantomPinned` or `()`.
        Marker = b'm',
        Other = b'?',
    }
}

lettered! {
    /// The size of a scalar.
    Width {
        One = b'1',
        Two = b'2',
        Four = b'4',
        Eight = b'8',
        Sixteen = b'x',
        Pointer = b'p',
        CInt = b'i',
        CLong = b'l',
        CDouble = b'd',
        None = b'-',
    }
}

impl Spelling {
    pub const POINTER: Spelling = Spelling("pp");
    pub const MARKER: Spelling = Spelling("m-");

    pub const fn class(self) -> Class {
        match self.0.as_bytes() {
            [letter, ..] => Class::of(*letter),
            [] => Class::Other,
        }
    }

    pub const fn width(self) -> Width {
        match self.0.as_bytes() {
            [_, letter, ..] => Width::of(*letter),
            _ => Width::None,
        }
    }

    pub const fn name(self) -> &'static str {
        match self.0.split_at_checked(2) {
            Some((_, name)) => piece(piece(name, SEPARATOR, 0), b' ', 0),
            None => "",
        }
    }

    /// Pairs of a triple and a number, all between spaces.
    pub const fn lengths(self) -> &'static str {
        after(piece(self.0, SEPARATOR, 0), b' ', 1)
    }
}

/// What follows the first `count` `separator`s in `text`; empty if there are fewer.
const fn after(text: &str, separator: u8, mut count: usize) -> &str {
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
pub const fn piece(text: &str, separator: u8, index: usize) -> &str {
    let text = after(text, separator, index);
    let mut rest = text.as_bytes();
    while let [byte, later @ ..] = rest
        && *byte != separator
    {
        rest = later;
    }
    text.split_at(text.len() - rest.len()).0
}
