//! The macros that real libraries define in each standard header.
//!
//! `scripts/standard_names.py` writes the data, which is searched in place and so costs nothing to
//! compile or load:
//!
//! - `headers.txt` lists the headers. `iostream` stands for all of `cpp_headers.txt`, and
//!   each of the three before it for the compiler's other headers of its kind.
//! - Each line of `header_sets.txt` is a set of them, as 128 bits in hexadecimal.
//! - `names.txt` is sorted. A line is a name, a space, and four hexadecimal digits for each supplier
//!   that defines it: one for the `Supplier`, and three for the line of its set of headers. A name
//!   that ends in `*` is a prefix. A header's own name is listed for the suppliers that have it.
//! - `meanings.txt`, from `scripts/standard_meanings.py`, is sorted too. A line is a key, a space, and
//!   a set of suppliers in hexadecimal: `name` if they declare it, `NAME?` if they define that macro
//!   only where it is undefined, `NAME(` if it takes arguments, and `NAME=text` if it is that `Macro::plain_text` on every processor.

const HEADERS: &str = include_str!("headers.txt");
const CPP_HEADERS: &str = include_str!("cpp_headers.txt");
const HEADER_SETS: &[u8] = include_bytes!("header_sets.txt");
const NAMES: &[u8] = include_bytes!("names.txt");
const MEANINGS: &[u8] = include_bytes!("meanings.txt");

#[derive(Clone, Copy, PartialEq)]
pub enum Supplier {
    /// GCC's and Clang's own headers.
    Compiler = 1,
    /// libstdc++ and libc++.
    CppLibrary,
    /// The standard functions, which any library may also define as macros.
    Function,
    Glibc,
    Musl,
    Mingw,
    Newlib,
    AvrLibc,
    Wasi,
    Apple,
    FreeBsd,
    NetBsd,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Suppliers(u16);

impl Suppliers {
    pub const ALL: Suppliers = Suppliers(u16::MAX);
    pub const NONE: Suppliers = Suppliers(0);
    pub const COMPILER: Suppliers = Suppliers::NONE.and(Supplier::Compiler);

    pub const fn and(self, supplier: Supplier) -> Suppliers {
        Suppliers(self.0 | 1 << supplier as u16)
    }

    pub fn without(self, supplier: Supplier) -> Suppliers {
        Suppliers(self.0 & !(1 << supplier as u16))
    }

    /// Those that are not listed for `key` in `meanings.txt`.
    pub fn except(self, key: &str) -> Suppliers {
        Suppliers(self.0 & !(hexadecimal(search(MEANINGS, key).trim_ascii()) as u16))
    }
}

#[derive(Clone, Copy)]
pub struct HeaderSet(u128);

impl HeaderSet {
    pub const ALL: HeaderSet = HeaderSet(u128::MAX);

    /// The set of one line of `headers.txt`.
    pub fn of(header: &str) -> Option<HeaderSet> {
        let index = HEADERS.lines().position(|it| it == header)?;
        Some(HeaderSet(1 << index))
    }

    /// The same for several, between spaces.
    pub fn of_all(headers: &str) -> Option<HeaderSet> {
        headers.split(' ').try_fold(HeaderSet(0), |set, header| {
            Some(set.and(HeaderSet::of(header)?))
        })
    }

    /// The headers of C and POSIX, which are listed first.
    pub fn of_c_library() -> HeaderSet {
        HeaderSet(HeaderSet::of("alloca.h").map_or(0, |first_other| first_other.0 - 1))
    }

    pub fn and(self, other: HeaderSet) -> HeaderSet {
        HeaderSet(self.0 | other.0)
    }

    pub fn meets(self, other: HeaderSet) -> bool {
        self.0 & other.0 != 0
    }
}

pub fn is_cpp_header(name: &str) -> bool {
    !name.contains('.') && CPP_HEADERS.lines().any(|it| it == name)
}

/// Who defines one name, and where.
#[derive(Clone, Copy)]
pub struct Definitions(&'static [u8]);

impl Definitions {
    pub fn of(name: &str) -> Definitions {
        Definitions(search(NAMES, name))
    }

    /// Whether one of `suppliers` defines the name in one of `headers`.
    pub fn is_in(self, suppliers: Suppliers, headers: HeaderSet) -> bool {
        // A checkout may have turned the line ends into CRLF.
        let line_length = if HEADER_SETS[32] == b'\r' { 34 } else { 33 };
        let mut codes = self.0;
        while let [supplier, a, b, c, rest @ ..] = codes {
            if suppliers.0 >> hexadecimal(&[*supplier]) & 1 == 1 {
                let start = hexadecimal(&[*a, *b, *c]) as usize * line_length;
                if HeaderSet(hexadecimal(&HEADER_SETS[start..start + 32])).meets(headers) {
                    return true;
                }
            }
            codes = rest;
        }
        false
    }
}

/// What follows `name` in a sorted `list`.
fn search(list: &'static [u8], name: &str) -> &'static [u8] {
    // No listed name starts with a listed prefix, so the prefix is the last line before it.
    let name = name.as_bytes();
    let (mut low, mut high, mut found) = (0, list.len(), (&list[..0], &list[..0]));
    while low < high {
        let mut start = (low + high) / 2;
        while start > low && list[start - 1] != b'\n' {
            start -= 1;
        }
        let space = find(list, b' ', start);
        let end = find(list, b'\n', space);
        let stem_end = space - usize::from(list[space - 1] == b'*');
        if &list[start..stem_end] <= name {
            (low, found) = (end + 1, (&list[start..space], &list[space + 1..end]));
        } else {
            high = start;
        }
    }
    let is_match = match found.0 {
        [prefix @ .., b'*'] => name.starts_with(prefix),
        whole => whole == name,
    };
    if is_match { found.1 } else { &[] }
}

fn find(list: &[u8], byte: u8, mut at: usize) -> usize {
    while list[at] != byte {
        at += 1;
    }
    at
}

fn hexadecimal(digits: &[u8]) -> u128 {
    let text = std::str::from_utf8(digits).unwrap_or_default();
    u128::from_str_radix(text, 16).unwrap_or_default()
}
