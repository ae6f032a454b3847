//! Cuts the compiler's vector intrinsics out of its `-E` output. They have no symbol that could be
//! bound, and they are nearly half of the code in `windows.h`.

use std::io::BufRead;

use crate::headers::marked_file;

/// Every other line keeps its number.
pub fn left_out(preprocessed: &[u8]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(preprocessed.len());
    let (mut rest, mut uncopied, mut is_in_intrinsics) = (preprocessed, preprocessed, false);
    loop {
        let line = rest;
        let Ok(length @ 1..) = rest.skip_until(b'\n') else {
            kept.extend_from_slice(uncopied);
            return kept;
        };
        if let [b'#', b' ' | b'l', ..] = line {
            if let Some(file) = marked_file(&String::from_utf8_lossy(&line[..length])) {
                is_in_intrinsics = file.ends_with("intrin.h");
            }
        } else if is_in_intrinsics && let Some((after, newlines)) = after_intrinsic(line) {
            kept.extend_from_slice(&uncopied[..uncopied.len() - line.len()]);
            kept.extend(b"\n".repeat(newlines));
            (rest, uncopied) = (after, after);
        }
    }
}

/// If `text` starts with the definition of an inline function whose name has a leading `_`: what
/// follows it, and how many line breaks it has. One with a directive inside is left to the parser.
fn after_intrinsic(text: &[u8]) -> Option<(&[u8], usize)> {
    if !text.starts_with(b"extern __inline") && !text.starts_with(b"static __inline") {
        return None;
    }
    let (mut at, mut depth, mut newlines, mut parameters) = (0, 0_usize, 0, 0);
    let end = text.len();
    while at < end {
        match text[at] {
            b'\n' => newlines += 1,
            b'#' | b'\'' => return None,
            b';' if depth == 0 => return None,
            b'"' => at += length_of_plain_string(&text[at + 1..])?,
            b'(' => (parameters, depth) = (if depth == 0 { at } else { parameters }, depth + 1),
            b'{' if depth == 0 && !ends_in_reserved_name(&text[..parameters]) => return None,
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some((&text[at + 1..], newlines)),
            b')' | b'}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
        at += 1;
    }
    None
}

/// With its closing quote. `None` if it has an escape.
fn length_of_plain_string(text: &[u8]) -> Option<usize> {
    let mut at = 0;
    while !matches!(text.get(at)?, b'"' | b'\\' | b'\n') {
        at += 1;
    }
    (text[at] == b'"').then_some(at + 1)
}

fn ends_in_reserved_name(text: &[u8]) -> bool {
    let (mut before, mut first) = (text.trim_ascii_end(), b' ');
    while let [
        rest @ ..,
        byte @ (b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_'),
    ] = before
    {
        (before, first) = (rest, *byte);
    }
    first == b'_' && !text[before.len()..].starts_with(b"__attribute__")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(file: &str, code: &str) -> String {
        let marker = format!("# 1 \"{file}\" 3\n");
        let kept = left_out(format!("{marker}{code}").as_bytes());
        String::from_utf8(kept).unwrap()[marker.len()..].to_owned()
    }

    #[test]
    fn an_intrinsic_goes_and_its_neighbours_keep_their_lines() {
        let code = "typedef int __v;\nstatic __inline__ __v __attribute__((target(\"}\")))\n\
                    _mm_add (__v a)\n{ if (a) { return a; } } int next;\n";
        let expected = "typedef int __v;\n\n\n int next;\n";
        assert_eq!(kept("xmmintrin.h", code), expected);
        assert_eq!(kept("library.h", code), code);
    }

    #[test]
    fn all_else_stays() {
        for code in [
            "extern __inline int _declared(void);\nstruct s { int a; };\n",
            "static __inline int ordinary(int _a) { return _a; }\n",
            "static __inline struct __attribute__((packed)) { int a; } _f(void) {}\n",
            "extern __inline int _f(void) {\n#pragma pack(1)\n}\n",
            "extern __inline int _f(void) { return '}'; }\n",
            "extern __inline int _f(void) { asm(\"\\\"}\"); }\n",
            "extern __inline int _unclosed(void) {",
            "extern __inline int _unopened) {}",
        ] {
            assert_eq!(kept("intrin.h", code), code);
        }
    }
}
