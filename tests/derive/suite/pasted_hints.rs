//! A fix that an error suggests works when it is pasted.
//!
//! In each case, `«old→new»` is an edit. With the old text the mirror must fail, with a message
//! that quotes every new text. With the new text it must build.

use clayout_test_support::Package;

/// The C source, and the mirror.
#[rustfmt::skip]
const CASES: &[(&str, &str)] = &[
    ("typedef struct { int k; union { int i; float f; } d; } PACKET;",
     r#"«→#[c_layout(rename = "PACKET.d")]» #[repr(C)] union PACKET_u { i: i32, f: f32 }"#),
    ("struct packet { int k; struct { short x, y; } points[2]; };",
     r#"«→#[c_layout(rename = "struct packet.points")]» #[repr(C)] struct packet_point { x: i16, y: i16 }"#),
    ("struct lib_event { int k; };",
     r#"«→#[c_layout(rename = "struct lib_event")]» #[repr(C)] struct Event { k: i32 }"#),
    ("struct s { int k, a, b; };",
     r#"«→#[c_layout(prefix)]» #[repr(C)] struct S { k: i32, «→#[c_layout(rename = "a")]» first: i32 }"#),
    ("struct s { int k, a, b; };",
     "#[repr(C)] struct S { k: i32, «→#[c_layout(covers(a, b))]» both: [i32; 2] }"),
    ("struct s { int a, b; };", "«→#[c_layout(prefix)]» #[repr(C)] struct S { a: i32 }"),
    ("union s { int a; long l[2]; };", "«→#[c_layout(prefix)]» #[repr(C)] union S { a: i32 }"),
    ("struct s { int a; int reserved[2]; };", "«→#[c_layout(prefix)]» #[repr(C)] struct S { a: i32 }"),
    ("struct s { union { short a; int wide; }; int z; };",
     "«→#[c_layout(ignore(wide))]» #[repr(C)] struct S { a: i16, z: i32 }"),
    ("struct s { int a, b, c; };",
     "«→#[c_layout(ignore(b))]» #[repr(C)] struct S { a: i32, «→_skipped_4: [u8; 4]», c: i32 }"),
    ("struct s { short a; int b; short c; };",
     "«→#[c_layout(ignore(b))]» «→#[repr(align(4))]» #[repr(C)] struct S { a: i16, «→_skipped_2: [u8; 6]», c: i16 }"),
    ("struct s { int a, b, c; };", "#[repr(C)] struct S { a: i32, «→b: core::ffi::c_int», c: i32 }"),
    ("struct s { int a; int flags; };",
     r#"#[repr(C)] struct S { a: i32, «→#[c_layout(rename = "flags", rename = "reserved")]» reserved: i32 }"#),
    ("struct s { int a, b; };",
     r#"#[repr(C)] struct S { a: i32, b: i32 } $derive #[c_layout(rename = "s")] «#[repr(C)]→#[repr(transparent)]» struct W(S);"#),
    ("struct s { int a; };",
     r#"#[repr(C)] struct S { a: i32 } $derive #[c_layout(rename = "s")] «#[repr(C)]→#[repr(transparent)]» struct W(S);"#),
    ("struct s { int a, b; };",
     r#"#[repr(C)] struct S { a: i32, b: i32 } $derive #[c_layout(rename = "s")] «#[repr(C)]→#[repr(transparent)]» struct W { inner: S }"#),
    ("struct s { long n; };", "#[repr(C)] struct S { n: «f32→core::ffi::c_long» }"),
    ("struct s { unsigned n; };", "#[repr(C)] struct S { «→#[c_layout(layout_only)]» n: f32 }"),
    ("struct s { int count; };", r#"#[repr(C)] struct S { «→#[c_layout(rename = "count")]» cuont: i32 }"#),
    ("struct s { struct { int x; } at; };", r#"#[repr(C)] struct S { «→#[c_layout(rename = "at.x")]» at: i32 }"#),
    ("struct s { unsigned low : 4, high : 4; };", "#[repr(C)] struct S { «→#[c_layout(covers(low, high))]» bits: u32 }"),
    ("struct s { _Alignas(8) int a; };", "«#[repr(C)]→#[repr(C, align(8))]» struct S { a: i32 }"),
    ("struct s { char a; _Alignas(4) char b; };",
     "#[repr(C, align(4))] struct S { a: core::ffi::c_char, «→_pad: [u8; 3]», b: core::ffi::c_char }"),
    ("struct s { char a; int b; };", "#[repr(C)] struct S { a: core::ffi::c_char, «→#[c_layout(padding)]» gap: u8, b: i32 }"),
    ("struct s { int a; int reserved; };", r#"#[repr(C)] struct S { a: i32, «→#[c_layout(part_of = "reserved")]» flags: i32 }"#),
    ("struct s { int n; char k; int data[]; };",
     "#[repr(C)] struct S { n: i32, k: core::ffi::c_char, «→#[c_layout(padding)]» end: core::cell::Cell<[u8; 0]> }"),
    ("struct s { int n; int data[]; };", "#[repr(C)] struct S { n: i32, «→#[c_layout(extends)]» data: [i32; 8] }"),
    ("enum t : char { A, B }; union s { enum t tag; struct { enum t tag; int x; } a; };", "«#[repr(C)]→#[repr(u8)]» enum S { A { x: i32 }, B }"),
    ("struct s { enum { A } tag; union { struct { int x; char y, z; } a; }; };",
     "«→#[c_layout(ignore(a.y))]» #[repr(C)] enum S { A { x: i32, «→_skipped_8: [u8; 1]», z: core::ffi::c_char } }"),
    ("struct s { enum { A, B } tag; union { int a, value; }; };", "«→#[c_layout(ignore(value))]» #[repr(C)] enum S { A(i32), B }"),
    ("enum s { S_A, S_B = 4 };", "#[repr(C)] enum S { A, «B→B = 4» }"),
    ("enum s { S_A, S_COUNT };", "«→#[c_layout(ignore(S_COUNT))]» #[repr(C)] enum S { A }"),
    ("enum s { S_OK, S_NOT_READY };", r#"#[repr(C)] enum S { Ok, «→#[c_layout(rename = "S_NOT_READY")]» Ready }"#),
];

/// The text between edits, and then each edit's old and new text.
fn edits(mirror: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    mirror.split('»').map(|part| {
        let (kept, edit) = part.split_once('«').unwrap_or((part, "→"));
        let (old, new) = edit.split_once('→').unwrap();
        (kept, old, new)
    })
}

/// A module on a line of its own for each case.
fn source(is_pasted: bool) -> String {
    let mut source = "#![allow(dead_code, nonstandard_style)] ".to_owned();
    for (index, (c, mirror)) in CASES.iter().enumerate() {
        let mut text = String::new();
        for (kept, old, new) in edits(mirror) {
            text += kept;
            text += if is_pasted { new } else { old };
        }
        let derive = format!("#[derive(clayout::CLayout)] #[c_layout(c = {c:?})]");
        let text = text.replace(", ,", ",").replace("$derive", &derive);
        source += &format!("mod case_{index} {{ {derive} {text} }}\n");
    }
    source
}

#[test]
fn a_suggested_fix_builds_when_pasted() {
    let package = Package::new("pasted_hints").with_file("src/lib.rs", &source(false));
    let errors = package.cargo(&["check"]).diagnostics;
    for (line, (_, mirror)) in (1..).zip(CASES) {
        let own = errors.iter().filter(|error| error.line == line);
        let said: String = own.map(|error| error.message.as_str()).collect();
        for (_, _, new) in edits(mirror).filter(|edit| !edit.2.is_empty()) {
            assert!(said.contains(&format!("`{new}`")), "{mirror}\n{said}");
        }
    }
    package.write("src/lib.rs", &source(true));
    package.cargo(&["check"]).assert_clean();
}
