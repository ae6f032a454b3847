//! Enums with fields, `extends`, `wrappers`, `as` and `c_prefix` under `check`, from a header and
//! from a probe.

use std::process::Command;

use clayout_test_support::files::{checkout, read};
use clayout_test_support::marks::{assert_as_marked, without_marked_lines};
use clayout_test_support::process::{stdout, succeed};
use clayout_test_support::{Package, assert_mentions};

const HEADER: &str = "
#include <stdint.h>
enum GxEvent_Tag { GX_IDLE, GX_KEY, GX_TEXT };
typedef uint8_t GxEvent_Tag;
typedef struct { GxEvent_Tag tag; const char *bytes; uint32_t length; } GxText_Body;
typedef union { GxEvent_Tag tag; struct { GxEvent_Tag key_tag; int16_t key; }; GxText_Body text; } GxEvent;
typedef struct { uint16_t type; const char *names[]; } GxRing;
typedef struct { volatile uint32_t control; volatile int16_t count[2]; } GxTimer;
typedef struct __attribute__((packed)) { uint8_t kind; uint32_t length; } GxWire;
void gxPost(GxEvent event, GxRing *ring, GxTimer *timer, const GxWire *wire);
";

const BINDINGS: &str = r#"
#[clayout::check(SOURCE, c_prefix = "Gx", wrappers(RW))]
pub mod NAME {
    use core::ffi::c_char;
    use crate::{RW, U32};
    #[repr(u8)] pub enum Event { Idle, Key(i16), Text { bytes: *const c_char, length: u32 } }
    #[repr(C)] pub struct Ring { ty: u16, #[c_layout(extends)] names: [*const c_char; 4] }
    #[repr(C)] pub struct Timer { control: RW<u32>, count: [RW<i16>; 2] }
    #[repr(C)] pub struct Wire { kind: u8, #[c_layout(as = u32)] length: U32 }
    unsafe extern "C" { pub fn gxPost(event: Event, ring: *mut Ring, timer: *mut Timer, wire: *const Wire); }

    #[c_layout(rename = "GxEvent")] #[repr(u8)] pub enum Sign { Idle, Key(u16), Text(*const c_char, u32) } //~ `Sign::Key::0` differs in kind
    #[c_layout(rename = "GxEvent")] #[repr(u8)] pub enum Pointee { Idle, Key(i16), Text(*const u32, u32) } //~ `Pointee::Text::0`
    #[c_layout(rename = "GxRing")] #[repr(C)] pub struct Numbers { ty: u16, #[c_layout(extends)] names: [usize; 4] } //~ `Numbers::names` differs in kind
    #[c_layout(rename = "GxRing")] #[repr(C)] pub struct Floats { ty: u16, #[c_layout(extends)] names: [*const f32; 4] } //~ `Floats::names`
    #[c_layout(rename = "GxTimer")] #[repr(C)] pub struct Float { control: RW<f32>, count: [RW<i16>; 2] } //~ `Float::control` differs in kind
    #[c_layout(rename = "GxWire")] #[repr(C)] pub struct Signed { kind: u8, #[c_layout(as = i32)] length: U32 } //~ `Signed::length` differs in kind
}
"#;

#[test]
fn each_shape_is_checked_from_a_header_and_from_a_probe() {
    let mut text = "#![allow(dead_code, nonstandard_style, clashing_extern_declarations)]
        #[repr(transparent)] pub struct RW<T>(T);
        #[repr(transparent)] pub struct U32([u8; 4]);"
        .to_owned();
    for (name, source) in [
        ("read", "header = \"c.h\", portable"),
        ("measured", "probe = \"c\""),
    ] {
        text += &BINDINGS.replace("NAME", name).replace("SOURCE", source);
    }
    let package = Package::unnamed()
        .with_probe(r#".header("c.h").run()"#)
        .with_file("c.h", HEADER)
        .with_file("src/lib.rs", &text);
    assert_as_marked(&package.cargo(&["check"]), &[("src/lib.rs", &text)]);
    package.write("src/lib.rs", &without_marked_lines(&text));
    package.cargo(&["check"]).assert_clean();
}

/// Each change to `text` must fail the build, with an error that has the words.
fn assert_each_fails(package: &Package, file: &str, text: &str, changes: &[(&str, &str, &str)]) {
    for (old, new, words) in changes {
        assert!(text.contains(old), "{old}");
        package.write(file, &text.replace(old, new));
        let outcome = package.cargo(&["check"]);
        outcome.assert_failed(&[]);
        assert_mentions(&outcome.messages, &[words]);
    }
}

#[test]
fn the_frozen_abi_example_runs_and_refuses_a_breaking_change() {
    let example = checkout().join("examples/freeze-abi");
    let (header, text) = ("include/tally_1_0.h", read(&example.join("src/main.rs")));
    let package = Package::unnamed()
        .with_file(header, &read(&example.join(header)))
        .with_file("src/main.rs", &text);
    succeed(package.command().args(["run", "--quiet"]));
    assert_each_fails(
        &package,
        "src/main.rs",
        &text,
        &[
            (
                "        Add(u32),",
                "Clear, Add(u32),",
                "`Step::Add` has value 2",
            ),
            (
                "Subtract(u32)",
                "Subtract(u64)",
                "`Step::Add::0` has offset 8",
            ),
            (
                "pub steps: u32,",
                "pub steps: u32, pub most: u64,",
                "is pinned to size",
            ),
        ],
    );
}

const EXPORTS: &str = r#"
#[repr(C)] pub struct Point { x: f32, y: f32 }
#[repr(C)] pub enum Shape { Dot, Circle(u32), At(Point), Pair(u8, u64), Rect { width: f32, height: f32 }, Int(i32) }
#[repr(C, u16)] pub enum Reply { Nothing, Number(i64), Text { bytes: *const u8, length: usize } }
#[repr(u8)] pub enum Packet { Ping = 3, Byte(u8), TwoWords(u16, u32), Gain { left: f32, right: f32 } }
#[no_mangle] pub extern "C" fn draw(shape: Shape, packet: *const Packet) -> Reply { Reply::Nothing }
"#;

#[test]
#[ignore = "needs cbindgen"]
fn the_header_that_cbindgen_writes_passes_until_the_crate_changes() {
    for (language, header) in [("c", "api.h"), ("c++", "api.hpp")] {
        let package =
            Package::with_manifest(&format!("cbindgen_{}", &header[4..]), "edition = '2021'")
                .with_probe(&format!(
                    ".header({header:?}).cpp({}).run()",
                    language == "c++"
                ))
                .with_file("exports.rs", EXPORTS);
        let mut cbindgen = Command::new("cbindgen");
        cbindgen
            .args(["--lang", language, "exports.rs"])
            .current_dir(&package.dir);
        package.write(header, &stdout(&mut cbindgen));
        for source in [format!("header = {header:?}"), "probe = \"c\"".to_owned()] {
            let text = format!(
                "#![allow(dead_code, unused_variables)] #[clayout::check({source})] pub mod api {{ {EXPORTS} }}"
            );
            package.write("src/lib.rs", &text);
            package.cargo(&["check"]).assert_clean();
            assert_each_fails(
                &package,
                "src/lib.rs",
                &text,
                &[
                    ("Dot, ", "Dot, Line, ", "`Shape::Line`"),
                    ("Number(i64)", "Number(i128)", "`Reply::Number::0`"),
                    ("Byte(u8)", "Byte(u16)", "`Packet::Byte::0`"),
                    ("shape: Shape, ", "shape: Shape, scale: f32, ", "`draw`"),
                ],
            );
        }
    }
}
