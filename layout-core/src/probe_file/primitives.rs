//! The values that a probe file is made of, each with its writer beside its reader.
//!
//! Every value is followed by one space or line break. A number is in decimal. A text follows its
//! length in bytes and is not escaped, so reading is quick even in an unoptimised macro. A list
//! follows its length. A letter picks the variant of an enum.

#[cfg(feature = "write")]
use std::collections::HashMap;
use std::sync::Arc;

use crate::error::{Error, Position, Result};
use crate::units::{Bits, Bytes};

pub trait Stored: Sized {
    #[cfg(feature = "write")]
    fn write(&self, out: &mut Writer);

    /// `None` if the text is damaged.
    fn read(input: &mut Reader<'_>) -> Option<Self>;
}

#[cfg(feature = "write")]
pub struct Writer {
    /// Written by index, up to `length`. Unoptimised, that is several times as quick as `push`.
    bytes: Vec<u8>,
    length: usize,
    /// The number of each file that a position has named, and the last one named.
    files: HashMap<Arc<str>, u64>,
    last_file: Option<(Arc<str>, u64)>,
}

#[cfg(feature = "write")]
impl Writer {
    pub fn after(start: &str) -> Writer {
        Writer {
            bytes: start.as_bytes().to_vec(),
            length: start.len(),
            files: HashMap::new(),
            last_file: None,
        }
    }

    pub fn letter(&mut self, letter: char) {
        self.room(1)[0] = letter as u8;
    }

    fn number(&mut self, mut number: u64) {
        let (mut digits, mut rest) = (1, number);
        while rest >= 10 {
            (digits, rest) = (digits + 1, rest / 10);
        }
        let room = self.room(digits);
        while digits > 0 {
            digits -= 1;
            (room[digits], number) = (b'0' + (number % 10) as u8, number / 10);
        }
    }

    fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.room(text.len())[..text.len()].copy_from_slice(text.as_bytes());
    }

    /// Adds `count` bytes and a space, and returns all from the first of them on.
    fn room(&mut self, count: usize) -> &mut [u8] {
        let start = self.length;
        self.length += count + 1;
        if self.length > self.bytes.len() {
            let mut larger = vec![b' '; self.length * 2];
            larger[..start].copy_from_slice(&self.bytes[..start]);
            self.bytes = larger;
        }
        &mut self.bytes.as_mut_slice()[start..]
    }

    pub fn list<T: Stored>(&mut self, items: &[T]) {
        self.number(items.len() as u64);
        for item in items {
            // An item to a line, for whoever looks into the file.
            self.bytes[self.length - 1] = b'\n';
            item.write(self);
        }
    }

    pub fn finish(mut self) -> String {
        self.bytes.truncate(self.length);
        String::from_utf8(self.bytes).expect("only whole texts and ASCII were written")
    }
}

pub struct Reader<'a> {
    text: &'a str,
    bytes: &'a [u8],
    pub at: usize,
    files: Vec<Arc<str>>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, at: usize) -> Reader<'a> {
        Reader {
            text,
            bytes: text.as_bytes(),
            at,
            files: Vec::new(),
        }
    }

    pub fn letter(&mut self) -> Option<char> {
        match self.bytes[self.at..] {
            [letter, b' ' | b'\n', ..] => {
                self.at += 2;
                Some(letter as char)
            }
            _ => None,
        }
    }

    fn text(&mut self) -> Option<&'a str> {
        let end = usize::try_from(u64::read(self)?)
            .ok()?
            .checked_add(self.at)?;
        let text = self.text.get(self.at..end)?;
        if !matches!(self.bytes[end..], [b' ' | b'\n', ..]) {
            return None;
        }
        self.at = end + 1;
        Some(text)
    }
}

impl Stored for u64 {
    #[cfg(feature = "write")]
    fn write(&self, out: &mut Writer) {
        out.number(*self);
    }

    /// The hot loop, so it calls nothing.
    fn read(input: &mut Reader<'_>) -> Option<u64> {
        let start = input.at;
        // Most numbers are flags and small sizes.
        if start + 1 < input.bytes.len()
            && let (digit @ b'0'..=b'9', b' ' | b'\n') =
                (input.bytes[start], input.bytes[start + 1])
        {
            input.at += 2;
            return Some((digit - b'0') as u64);
        }
        let mut value = 0u128;
        while input.at < input.bytes.len() && value <= u64::MAX as u128 {
            let byte = input.bytes[input.at];
            input.at += 1;
            match byte {
                b'0'..=b'9' => value = value * 10 + (byte - b'0') as u128,
                b' ' | b'\n' if input.at > start + 1 => return Some(value as u64),
                _ => break,
            }
        }
        None
    }
}

impl Stored for String {
    #[cfg(feature = "write")]
    fn write(&self, out: &mut Writer) {
        out.text(self);
    }

    fn read(input: &mut Reader<'_>) -> Option<String> {
        Some(input.text()?.to_owned())
    }
}

/// Stores a type as another, through a conversion each way.
macro_rules! stored_as {
    ($($type:ty as $form:ty: |$value:ident| $to:expr, |$read:pat_param| $from:expr;)*) => {$(
        impl Stored for $type {
            #[cfg(feature = "write")]
            fn write(&self, out: &mut Writer) {
                let $value = self;
                let form: $form = $to;
                form.write(out);
            }

            fn read(input: &mut Reader<'_>) -> Option<$type> {
                let $read = <$form>::read(input)?;
                $from
            }
        }
    )*};
}

stored_as! {
    bool as u64: |value| u64::from(*value), |number| if number < 2 { Some(number == 1) } else { None };
    u8 as u64: |value| u64::from(*value), |number| u8::try_from(number).ok();
    u32 as u64: |value| u64::from(*value), |number| if number >> 32 == 0 { Some(number as u32) } else { None };
    f64 as u64: |value| value.to_bits(), |bits| Some(f64::from_bits(bits));
    i128 as String: |value| value.to_string(), |text| text.parse().ok();
    Bytes as u64: |value| value.0, |number| Some(Bytes(number));
    // Whole bytes, and then the bits left over.
    Bits as (Bytes, u64): |value| (value.floor_bytes(), (value.0 % 8) as u64),
        |(bytes, rest)| (rest < 8).then_some(bytes.bits() + Bits(rest.into()));
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    #[cfg(feature = "write")]
    fn write(&self, out: &mut Writer) {
        self.0.write(out);
        self.1.write(out);
    }

    fn read(input: &mut Reader<'_>) -> Option<(A, B)> {
        Some((A::read(input)?, B::read(input)?))
    }
}

impl<T: Stored> Stored for Vec<T> {
    #[cfg(feature = "write")]
    fn write(&self, out: &mut Writer) {
        out.list(self);
    }

    fn read(input: &mut Reader<'_>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..u64::read(input)? {
            items.push(T::read(input)?);
        }
        Some(items)
    }
}

impl<T: Stored> Stored for Option<T> {
    #[cfg(feature = "write")]
    fn write(&self, out: &mut Writer) {
        self.is_some().write(out);
        if let Some(value) = self {
            value.write(out);
        }
    }

    fn read(input: &mut Reader<'_>) -> Option<Option<T>> {
        Some(match bool::read(input)? {
            true => Some(T::read(input)?),
            false => None,
        })
    }
}

impl<T: Stored> Stored for Result<T> {
    #[cfg(feature = "write")]
    fn write(&self, out: &mut Writer) {
        self.is_ok().write(out);
        match self {
            Ok(value) => value.write(out),
            Err(error) => error.write(out),
        }
    }

    fn read(input: &mut Reader<'_>) -> Option<Result<T>> {
        Some(match bool::read(input)? {
            true => Ok(T::read(input)?),
            false => Err(Error::read(input)?),
        })
    }
}

/// Files are numbered as they first appear, and only then does the name follow the number.
impl Stored for Position {
    #[cfg(feature = "write")]
    fn write(&self, out: &mut Writer) {
        let next = out.files.len() as u64;
        let number = match &out.last_file {
            Some((file, number)) if Arc::ptr_eq(file, &self.file) => *number,
            _ => {
                let number = *out.files.entry(self.file.clone()).or_insert(next);
                out.last_file.insert((self.file.clone(), number)).1
            }
        };
        number.write(out);
        if number == next {
            out.text(&self.file);
        }
        self.line.write(out);
    }

    fn read(input: &mut Reader<'_>) -> Option<Position> {
        let number = u32::read(input)? as usize;
        if number == input.files.len() {
            let name = input.text()?;
            input.files.push(name.into());
        }
        let file = input.files.get(number)?.clone();
        let line = u32::read(input)?;
        Some(Position { file, line })
    }
}

impl Stored for Error {
    #[cfg(feature = "write")]
    fn write(&self, out: &mut Writer) {
        out.text(self.message());
        self.position().cloned().write(out);
        self.help().map(str::to_owned).write(out);
    }

    fn read(input: &mut Reader<'_>) -> Option<Error> {
        let mut error = Error::new(String::read(input)?);
        if let Some(position) = Option::<Position>::read(input)? {
            error = error.at(&position);
        }
        if let Some(help) = Option::<String>::read(input)? {
            error = error.with_help(&help);
        }
        Some(error)
    }
}
