//! Error text with numbers in it. A const panic can only show a finished string.

const CAPACITY: usize = 4096;

pub(crate) struct Message {
    bytes: [u8; CAPACITY],
    length: usize,
}

impl Message {
    pub const fn new() -> Message {
        Message {
            bytes: [0; CAPACITY],
            length: 0,
        }
    }

    /// Appends `text`, or as many whole characters of it as there is room for.
    pub const fn text(&mut self, text: &str) -> &mut Message {
        let room = CAPACITY - self.length;
        let mut count = if text.len() < room { text.len() } else { room };
        while !text.is_char_boundary(count) {
            count -= 1;
        }
        let free = self.bytes.split_at_mut(self.length).1;
        free.split_at_mut(count)
            .0
            .copy_from_slice(text.as_bytes().split_at(count).0);
        self.length += count;
        self
    }

    pub const fn quoted(&mut self, text: &str) -> &mut Message {
        self.text("`").text(text).text("`")
    }

    /// Starts a new line with `text`, if there is any.
    pub const fn line(&mut self, text: &str) -> &mut Message {
        if text.is_empty() {
            self
        } else {
            self.text("\n").text(text)
        }
    }

    pub const fn integer(&mut self, value: i128) -> &mut Message {
        if value < 0 {
            self.text("-");
        }
        self.digits(value.unsigned_abs())
    }

    pub const fn number(&mut self, value: u64) -> &mut Message {
        self.digits(value as u128)
    }

    const fn digits(&mut self, value: u128) -> &mut Message {
        if value >= 10 {
            self.digits(value / 10);
        }
        self.text("0123456789".split_at((value % 10) as usize).1.split_at(1).0)
    }

    pub const fn range(&mut self, start: u64, end: u64) -> &mut Message {
        self.number(start).text("..").number(end)
    }

    pub const fn size_and_align(&mut self, size: usize, align: usize) -> &mut Message {
        self.text(" has size ")
            .number(size as u64)
            .text(" and alignment ")
            .number(align as u64)
    }

    pub const fn as_str(&self) -> &str {
        match core::str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }

    #[track_caller]
    pub const fn panic(&self) -> ! {
        panic!("{}", self.as_str())
    }
}
