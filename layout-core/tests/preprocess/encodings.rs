//! A header gives the same tokens however it was saved, and C++ has tokens of its own.

use crate::support::*;

const CLEAN: &str = "#define N \\\n  4 // four\nint a[N]; /* é */\n#if N\nend\n#endif\n";

fn tokens_and_lines(header: &[u8]) -> (String, Vec<u32>) {
    let folder = Folder::with(&[("a.h", header)]);
    let tokens = read(&folder.base(c("#include \"a.h\"")), GCC);
    (
        spelled(&tokens),
        own_tokens(&tokens).map(|(_, token)| token.line).collect(),
    )
}

#[test]
fn the_way_a_file_was_saved_does_not_count() {
    let expected = ("int a [ 4 ] ; end".to_owned(), vec![3, 3, 3, 3, 3, 3, 5]);
    let latin_1 = CLEAN.chars().map(|it| u8::try_from(it).unwrap()).collect();
    let variants = [
        CLEAN.to_owned(),
        format!("\u{feff}{CLEAN}"),
        format!("{CLEAN}\x1a"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n"),
        CLEAN.replace(' ', "\x0c"),
        CLEAN.replace(' ', "\u{a0}").replace("\\\n", "\\\r\n"),
        CLEAN.trim_end().to_owned(),
    ];
    for bytes in variants
        .map(String::into_bytes)
        .into_iter()
        .chain([latin_1])
    {
        assert_eq!(
            tokens_and_lines(&bytes),
            expected,
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn a_string_in_another_encoding_keeps_its_bytes() {
    assert_eq!(tokens_and_lines(b"\"caf\xe9\"").0, r#""caf\351""#);
}

#[test]
fn an_extension_may_be_in_capitals() {
    let folder = Folder::with(&[("A.H", "__cplusplus"), ("A.HPP", "__cplusplus")]);
    assert_eq!(output(&folder.header("A.H")), "__cplusplus");
    assert_eq!(output(&folder.header("A.HPP")), "201703L");
}

#[test]
fn utf_16_is_refused_by_name() {
    for text in [CLEAN.to_owned(), format!("\u{feff}{CLEAN}")] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_refused(
                &Folder::with(&[("a.h", bytes)]).header("a.h"),
                "`a.h` is UTF-16",
            );
        }
    }
}

#[test]
fn tokens_of_cpp_and_c23() {
    assert_eq!(output(&c("größe 1'000 u8\"a\" @")), "größe 1'000 u8\"a\" @");
    assert_eq!(
        output(&cpp("a<::b> c->*d <=> e.*f")),
        "a < :: b > c ->* d <=> e .* f"
    );
    let raw = "R\"x(\")\" /*\n#error\n)x\"";
    assert_eq!(output(&cpp(&format!("{raw} a"))), format!("{raw} a"));
}

#[test]
fn conditions_of_cpp_and_c23() {
    let text = "#include <unread.h>\n#if true and not false and (1'0 bitand 2)\na\n#endif";
    assert_eq!(output(&cpp(text)), "a");
    assert_eq!(output(&c("#if true\na\n#endif")), "");
    assert_eq!(
        output(&c(
            "#define A\n#if 0\n#elifndef A\na\n#elifdef A\nb\n#endif"
        )),
        "b"
    );
}

#[test]
fn a_character_has_the_targets_sign() {
    let source = c("#if '\\xff' < 0\nsigned\n#else\nunsigned\n#endif");
    assert_eq!(spelled(&read(&source, GCC)), "signed");
    assert_eq!(
        spelled(&read(&source, "aarch64-unknown-linux-gnu")),
        "unsigned"
    );
}
