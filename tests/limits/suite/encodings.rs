//! How a header was saved changes neither the layout nor the lines in errors.

use crate::support::Language::C;
use crate::support::Mirrors;

const HEADER: &str = "#define LENGTH 4 // NOTE
#define BYTE \\
    unsigned char /* NOTE */
struct t {
    unsigned char a; // NOTE
    BYTE b[LENGTH];
};
";

fn saved(mark: &[u8], line_end: &str, note: &[u8]) -> Vec<u8> {
    let text = HEADER.replace('\n', line_end);
    let parts: Vec<&[u8]> = text.split("NOTE").map(str::as_bytes).collect();
    [mark, &parts.join(note)].concat()
}

#[test]
fn marks_line_ends_and_comments_change_nothing() {
    let mut mirrors = Mirrors::new("encodings");
    let (latin_1, shift_jis) = (b"Gr\xf6\xdfe", b"\x83\x54\x83\x43\x83\x59");
    for header in [
        saved(b"", "\n", b"size"),
        saved(b"\xef\xbb\xbf", "\n", "Größe".as_bytes()),
        saved(b"\xef\xbb\xbf", "\r\n", b"size"),
        saved(b"", "\r", b"size"),
        saved(b"", "\r\n", latin_1),
        saved(b"", "\r\n", shift_jis),
    ] {
        mirrors.add(C, &header, "{ pub a: u8, pub b: [u8; 4] }", None);
        mirrors.add(C, &header, "{ pub a: u8, pub b: [u8; 5] }", Some(".h:6"));
    }
    let utf_16 = HEADER.encode_utf16().flat_map(u16::to_le_bytes);
    mirrors.refuses(C, utf_16.collect::<Vec<u8>>(), "UTF-16");
    mirrors.check();
}
