//! `check` in crates of other shapes, and what makes Cargo run it again.

use clayout_test_support::files::checkout;
use clayout_test_support::process::succeed;
use clayout_test_support::{Outcome, Package};

const HEADER: &str =
    "#define LIMIT 9\nstruct point { short x; };\nshort scale(short);\nextern short level;";

fn module(options: &str) -> String {
    format!(
        "#[clayout::check({options})]
        #[allow(nonstandard_style)]
        pub mod ffi {{
            pub const LIMIT: u8 = 9;
            #[repr(C)] pub struct point {{ pub x: i16 }}
            unsafe extern \"C\" {{ pub fn scale(by: i16) -> i16; pub static mut level: i16; }}
        }}"
    )
}

#[test]
fn an_edit_to_the_header_is_noticed_though_no_type_names_it() {
    let source = "#[clayout::check(header = \"c.h\")] pub mod ffi { pub const LIMIT: u8 = 9; }";
    let package = Package::unnamed()
        .with_file("c.h", HEADER)
        .with_file("src/lib.rs", source);
    package.cargo(&["check"]).assert_clean();
    package.write("c.h", &HEADER.replace('9', "10"));
    package.cargo(&["check"]).assert_error(&["`LIMIT` is 9"]);
}

#[test]
fn a_default_probe_is_the_source() {
    let package = Package::unnamed()
        .with_probe(r#".header("c.h").as_default().run()"#)
        .with_file("c.h", HEADER)
        .with_file("src/lib.rs", &module(""));
    package.cargo(&["check"]).assert_clean();
    package.write("c.h", &HEADER.replace("(short)", "(long)"));
    package.cargo(&["check"]).assert_error(&["`scale`"]);
}

#[test]
fn an_item_that_is_never_used_need_not_link() {
    let package = Package::unnamed().with_file("c.h", HEADER).with_file(
        "src/main.rs",
        &(module("header = \"c.h\"") + "fn main() {}"),
    );
    let mut cargo = package.command();
    cargo.args(["rustc", "--", "-Clink-dead-code"]);
    succeed(&mut cargo);
}

#[test]
fn docs_rs_builds_without_the_header_and_says_so() {
    let package = Package::unnamed().with_file("src/lib.rs", &module("header = \"c.h\""));
    let mut cargo = package.command();
    Outcome::of(cargo.args(["doc", "--no-deps"]).env("DOCS_RS", "1")).assert_clean();
    let page = package.page("ffi/index.html");
    assert!(page.contains("was not available") && !page.contains("<b>Checked</b>"));
    package
        .cargo(&["check"])
        .assert_error(&["cannot read `c.h`"]);
}

#[test]
fn edition_2015_has_other_keywords_and_paths() {
    let source = "extern crate clayout;
        pub type Short = i16;
        #[clayout::check(c = \"struct s { short async; }; short try(short dyn);\")]
        #[allow(nonstandard_style)]
        pub mod ffi {
            #[repr(C)] pub struct s { pub async: ::Short }
            extern { pub fn try(dyn: ::Short) -> i16; }
        }";
    let package =
        Package::with_manifest("check_2015", "edition = '2015'").with_file("src/lib.rs", source);
    package.cargo(&["check"]).assert_passed();
    package.write("src/lib.rs", &source.replace("fn try", "fn attempt"));
    package
        .cargo(&["check"])
        .assert_failed(&["declares no function `attempt`"]);
}

#[test]
fn the_items_at_a_crates_root_are_checked_in_place() {
    let source = "clayout::__private::check_items! { (header = \"c.h\")
        pub const LIMIT: u8 = 9;
        pub mod inner { #[cfg(all())] pub const LIMIT: u8 = crate::LIMIT + 1; }
    }";
    let package = Package::unnamed()
        .with_file("c.h", HEADER)
        .with_file("src/lib.rs", source);
    package.cargo(&["check"]).assert_error(&["`LIMIT` is 10"]);
}

#[test]
fn the_derive_works_without_the_feature() {
    let dependency = format!(
        "clayout = {{ path = '{}', default-features = false }}",
        checkout().display()
    );
    // syn cannot parse these expressions without the feature that `check` turns on.
    let source = r#"use clayout::CLayout;
        #[derive(CLayout)] #[c_layout(header = "c.h", strict)] #[repr(C)] pub struct Point { x: i16 }
        #[derive(CLayout)] #[repr(C)] #[c_layout(instance(Bytes<{ if true { 2 } else { 1 } }>), size = 2)]
        pub struct Bytes<const N: usize = { let n = 2; n + 1 }>([u8; N]);
        #[derive(CLayout)] #[repr(u8)] pub enum Mode { On = if true { 1 } else { 2 }, Off = [3][0] }
        #[derive(CLayout)] #[repr(C)]
        #[c_layout(c = "struct Odd { short a[2]; unsigned char b[2]; };", align = 2)]
        #[c_layout(size = if size_of::<Result<u8, u8>>() > 1 { 6 } else { 0 }, no_padding)]
        pub struct Odd {
            a: [i16; match Self::N { 0 => 1, n => n }],
            #[c_layout(as = [u8; [2][0]])] b: Bytes<{ [2][0] }>,
        }
        impl Odd { const N: usize = 2; }"#;
    let package = Package::with_dependencies("without_check", &dependency, "edition = '2024'")
        .with_file("c.h", HEADER)
        .with_file("src/lib.rs", source);
    package.cargo(&["check"]).assert_clean();

    package.write("src/lib.rs", &source.replace("[i16;", "[u16;"));
    package
        .cargo(&["check"])
        .assert_error(&["`Odd::a` differs in kind"]);
}
