//! Files that a checked module includes.

use clayout_test_support::Package;

const HEADER: &str = "
    struct point { short x, y; };
    enum knob { LEFT = 1 };
    #define LIMIT 9
    #define DEEP 3
    short scale(short by);";

const MODULE: &str = r#"
    #![allow(nonstandard_style)]
    #[clayout::check(header = "c.h")]
    pub mod ffi {
        include!(concat!(env!("CARGO_MANIFEST_DIR"), "/generated/bindings.rs"));
    }
    pub fn origin() -> ffi::point { ffi::point { x: 0, y: 0 } }"#;

const BINDINGS: &str = "\u{feff}/* struct point,\r
   fn scale */\r
pub const LIMIT: u8 = 9;\r
#[repr(C)]\r
pub struct point { pub x: i16, pub y: i16 }\r
extern \"C\" {\r
    pub fn scale(by: i16) -> i16;\r
}\r
include!(\"more/deep.rs\");\r
";

const DEEP: &str = "#[doc = include_str!(\"deep.rs\")]\npub const DEEP: u8 = 3;";

/// Of edition 2021, in which `extern` needs no `unsafe`.
fn package(name: &str) -> Package {
    Package::with_manifest(name, "edition = '2021'")
        .with_file("c.h", HEADER)
        .with_file("src/lib.rs", MODULE)
        .with_file("generated/bindings.rs", BINDINGS)
        .with_file("generated/more/deep.rs", DEEP)
}

#[test]
fn an_edit_to_an_included_file_is_noticed_and_named_by_its_line() {
    let package = package("included_edits");
    package.cargo(&["check"]).assert_clean();

    let edits = [("9;", "8;"), ("y: i16", "y: u16"), ("by: i16", "by: i8")];
    let wrong = edits.iter().fold(BINDINGS.to_owned(), |text, (old, new)| {
        text.replace(old, new)
    });
    package.write("generated/bindings.rs", &(wrong + "pub type absent = u8;"));
    let outcome = package.cargo(&["check"]);
    for (item, line) in [
        ("`LIMIT`", 3),
        ("`point::y`", 5),
        ("`scale`", 7),
        ("`absent`", 10),
    ] {
        let place = format!("generated/bindings.rs:{line}");
        let mut errors = outcome.diagnostics.iter();
        let is_named = errors.any(|it| it.message.contains(item) && it.message.contains(&place));
        assert!(is_named, "{item} at {place}: {}", outcome.messages);
    }
    assert_eq!(outcome.diagnostics.len(), 4, "{}", outcome.messages);
}

/// A module in it needs checks of its own, so the file's tokens take the place of the `include!`.
#[test]
fn a_file_that_is_written_out_keeps_its_edition_and_its_paths() {
    let package = package("included_inline");
    let module = "pub mod knob { #[c_layout(rename = \"LEFT\")] pub const L: u8 = 1; }";
    package.write("generated/bindings.rs", &format!("{BINDINGS}{module}"));
    package.write(
        "generated/more/deep.rs",
        &format!("{DEEP} pub mod again {{ {DEEP} }}"),
    );
    package.cargo(&["check"]).assert_clean();

    package.write(
        "generated/more/deep.rs",
        &format!("{DEEP} pub mod again {{\n pub const DEEP: u8 = 4; }}"),
    );
    package
        .cargo(&["check"])
        .assert_error(&["`DEEP` is 4", "more/deep.rs:3"]);
}

#[test]
fn a_file_that_cannot_be_read_gets_one_error() {
    let package = package("included_badly");
    for (deep, error) in [
        ("include!(\"absent.rs\");", "absent.rs"),
        ("pub struct open {", "deep.rs is not Rust"),
        ("\npub const DEEP: u8 u8 = 3;", "deep.rs:2"),
        ("pub struct odd { a u8 }", "cannot parse `odd`"),
        ("include!(\"../bindings.rs\");", "includes itself"),
        (
            "include!(env!(\"NO_SUCH_VARIABLE\"));",
            "variables that are set",
        ),
    ] {
        package.write("generated/more/deep.rs", deep);
        package.cargo(&["check"]).assert_error(&[error]);
    }
}
