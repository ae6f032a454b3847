//! How Rust names and C names are compared.

use std::collections::HashMap;

/// The name with case, underscores and scopes ignored, and `$`, which bindgen turns into `_`.
pub fn fold(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    for character in name.chars() {
        if !matches!(character, '_' | ':' | '$') {
            folded.push(character.to_ascii_lowercase());
        }
    }
    folded
}

/// Positions in some list, by folded name.
#[derive(Default)]
pub struct Index(HashMap<String, Vec<usize>>);

impl Index {
    pub fn insert(&mut self, name: &str, position: usize) {
        self.0.entry(fold(name)).or_default().push(position);
    }

    pub fn get(&self, name: &str) -> &[usize] {
        self.0.get(&fold(name)).map_or(&[], Vec::as_slice)
    }
}

/// Splits at underscores, at the start of a number, and where camel case starts a word.
pub fn words(name: &str) -> Vec<&str> {
    let bytes = name.as_bytes();
    let mut words = Vec::new();
    let mut start = 0;
    for end in 0..=bytes.len() {
        let is_separator = end == bytes.len() || bytes[end] == b'_';
        if is_separator || (end > start && starts_word(bytes, end)) {
            if end > start {
                words.push(&name[start..end]);
            }
            start = end + usize::from(is_separator);
        }
    }
    words
}

fn starts_word(bytes: &[u8], at: usize) -> bool {
    let (before, here) = (bytes[at - 1], bytes[at]);
    let is_capitalised = bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
    (here.is_ascii_digit() && before.is_ascii_alphabetic())
        || (here.is_ascii_uppercase() && (!before.is_ascii_uppercase() || is_capitalised))
}

/// Whether a word of the name says that its bytes mean nothing.
pub fn is_reserved(name: &str) -> bool {
    words(name).iter().any(|word| is_reserved_word(word, name))
}

/// Whether the name says nothing else, as `reserved0` does and `pad_left` does not.
pub fn is_only_reserved(name: &str) -> bool {
    let is_idle = |word: &&str| is_reserved_word(word, name) || word.starts_with(char::is_numeric);
    is_reserved(name) && words(name).iter().all(is_idle)
}

/// Whether an empty array of this name is there to align its type, as `_align` or `align8` is.
pub fn is_aligner(name: &str) -> bool {
    let mut words = name.split(|c: char| c == '_' || c.is_ascii_digit());
    words.any(|word| matches!(word, "align" | "alignment" | "aligner"))
        || name.starts_with('_') && name.contains("align")
}

/// Whether a word turns the meaning of those after it into the opposite.
pub fn is_negation(word: &str) -> bool {
    const WORDS: [&str; 12] = [
        "not", "no", "non", "un", "never", "without", "cannot", "cant", "dont", "doesnt", "isnt",
        "yet",
    ];
    WORDS
        .iter()
        .any(|negation| negation.eq_ignore_ascii_case(word))
}

fn is_reserved_word(word: &str, name: &str) -> bool {
    const WORDS: [&str; 13] = [
        "reserved", "resvd", "resv", "rsrvd", "rsvd", "rsv", "unused", "pad", "padding", "spare",
        "filler", "dummy", "mbz",
    ];
    // Bare, these as often mean a result, a fill colour or a text alignment.
    const AFTER_UNDERSCORE: [&str; 3] = ["res", "fill", "align"];
    let word = word.to_ascii_lowercase();
    WORDS.contains(&&*word) || (name.starts_with('_') && AFTER_UNDERSCORE.contains(&&*word))
}

/// The candidate that `name` is most likely a misspelling of.
pub fn nearest<'a>(name: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = fold(name);
    let mut best = None;
    let mut limit = name.len() / 3 + 1;
    let places = Places::of(&name);
    for candidate in candidates {
        if candidate.len() + limit > name.len() && places.least_distance(candidate) < limit {
            let distance = clayout_core::edit_distance::distance(&name, &fold(candidate));
            if distance < limit {
                (best, limit) = (Some(candidate), distance);
            }
        }
    }
    best
}

/// Where each byte is in a folded name, as bits. It rules out most of a large header's names in one
/// pass over each, by the bit-parallel search for the longest common subsequence.
struct Places {
    of_byte: [u64; 256],
    length: usize,
}

impl Places {
    fn of(name: &str) -> Places {
        let mut of_byte = [0; 256];
        for (index, byte) in name.bytes().take(64).enumerate() {
            of_byte[byte as usize] |= 1 << index;
            of_byte[byte.to_ascii_uppercase() as usize] |= 1 << index;
        }
        Places {
            of_byte,
            length: name.len(),
        }
    }

    /// Each byte of the longer name that is not in the subsequence takes an edit.
    fn least_distance(&self, candidate: &str) -> usize {
        let (mut rest, mut length, mut unmatched) = (candidate.as_bytes(), 0, u64::MAX);
        while let [byte, others @ ..] = rest {
            if !matches!(byte, b'_' | b':' | b'$') {
                let matched = unmatched & self.of_byte[*byte as usize];
                unmatched = (unmatched as u128 + matched as u128) as u64 | (unmatched - matched);
                length += 1;
            }
            rest = others;
        }
        let common = unmatched.count_zeros() as usize + self.length.saturating_sub(64);
        self.length.max(length) - common
    }
}

/// A line that offers `nearest`, or nothing.
pub fn did_you_mean(name: &str, candidates: &mut dyn Iterator<Item = &str>) -> String {
    nearest(name, candidates).map_or_else(String::new, |near| format!("\ndid you mean `{near}`?"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_split_at_underscores_digits_and_capitals() {
        assert_eq!(words("__glibc_reserved4"), ["glibc", "reserved", "4"]);
        assert_eq!(words("dwReserved1"), ["dw", "Reserved", "1"]);
        assert_eq!(words("HTTPProxy_größe"), ["HTTP", "Proxy", "größe"]);
    }

    #[test]
    fn only_whole_words_make_a_name_reserved() {
        for name in [
            "RESERVED0",
            "__pad1",
            "wReserved",
            "f_spare",
            "__res",
            "resv2",
        ] {
            assert!(is_reserved(name), "{name}");
        }
        for name in [
            "gamepad",
            "res",
            "res2",
            "preserved",
            "paddle",
            "align",
            "fill_colour",
        ] {
            assert!(!is_reserved(name), "{name}");
        }
    }

    #[test]
    fn the_quick_bound_never_exceeds_the_distance() {
        let long = "abcdefghij".repeat(8);
        let names = [
            "",
            "header",
            "HAE_DER",
            "app::Header",
            "readers",
            "größe",
            &long,
            &long[3..],
        ];
        for (name, other) in names
            .iter()
            .flat_map(|name| names.map(|other| (fold(name), other)))
        {
            let distance = clayout_core::edit_distance::distance(&name, &fold(other));
            assert!(
                Places::of(&name).least_distance(other) <= distance,
                "{name} {other}"
            );
        }
        assert_eq!(Places::of("header").least_distance("LOADER"), 2);
    }

    #[test]
    fn nearest_takes_a_swap_but_not_another_word() {
        let near = |name| nearest(name, &mut ["size", "align", "header"].into_iter());
        assert_eq!(near("szie"), Some("size"));
        assert_eq!(near("haeder"), Some("header"));
        assert_eq!(near("colour"), None);
    }
}
