//! From a build script to the derive's verdict, through Cargo.

use crate::support::assert_mentions;
use crate::support::package::Package;
use crate::support::toolchain::{I686, MINGW, MSVC, X86_64};

const PROBE: &str = r#".header("c.h").run()"#;
const PAIR: &str = "struct pair { unsigned char first; int second; };";

fn package(header: &str, mirrors: &str) -> Package {
    let package = Package::new(PROBE);
    package.write("c.h", header);
    package.mirrors(mirrors);
    package
}

fn mirror(name: &str, fields: &str) -> String {
    format!("#[derive(CLayout)] #[c_layout(probe = \"c\")] #[repr(C)] struct {name} {{ {fields} }}")
}

#[test]
fn short_enums_change_the_verdict() {
    let header = "enum mode { A, B }; struct knob { enum mode mode; };";
    let package = package(header, &mirror("Knob", "mode: u32"));
    package.passes("check", &[]);
    let short = [("CFLAGS", "-fshort-enums")];
    package.fails("check", &short, &["Knob::mode", "size 1"]);
    package.mirrors(&mirror("Knob", "mode: u8"));
    package.passes("check", &short);
}

#[test]
fn pack_struct_changes_the_verdict() {
    let package = package(PAIR, &mirror("Pair", "first: u8, second: i32"));
    package.passes("check", &[]);
    let packed = [("CFLAGS", "-fpack-struct")];
    package.fails("check", &packed, &["Pair::second", "offset 1"]);
}

#[test]
#[ignore = "needs i686 GCC and Rust's core for i686"]
fn file_offset_bits_change_the_verdict_on_i686() {
    let fields = "l_type: i16, l_whence: i16, l_start: i32, l_len: i32, l_pid: i32";
    let package = package("#include <fcntl.h>", &mirror("flock", fields)).for_target(I686);
    package.passes("check", &[]);
    let large = [("CFLAGS", "-D_FILE_OFFSET_BITS=64")];
    package.fails("check", &large, &["flock::l_start", "size 8", I686.triple]);
}

#[test]
#[ignore = "needs MinGW, clang-19 and Rust's core for Windows"]
fn a_cross_build_is_checked_against_its_target() {
    let new = || {
        package(
            "struct slot { long serial; };",
            &mirror("Slot", "serial: i64"),
        )
    };
    new().for_target(X86_64).passes("check", &[]);
    for windows in [MINGW, MSVC] {
        let mentions = ["Slot::serial", "size 4", windows.triple];
        new().for_target(windows).fails("check", &[], &mentions);
    }
}

#[test]
fn only_an_edit_reruns_the_probe() {
    let package = package(
        "#include \"inner.h\"",
        &mirror("Pair", "first: u8, second: i32"),
    );
    package.write("inner.h", PAIR);
    package.passes("check", &[]);
    let again = package.passes("check", &[]);
    assert!(!again.contains("Compiling"), "{again}");
    package.write("inner.h", &PAIR.replace("int", "float"));
    package.fails("check", &[], &["Pair::second", "float second", "inner.h:1"]);
}

#[test]
fn a_probe_of_cpp_is_called_cpp() {
    let package = Package::new(r#".header("c.h").cpp(true).run()"#);
    package.write("c.h", PAIR);
    package.mirrors(&mirror("Pair", "first: u8, second: f32"));
    package.fails("check", &[], &["C++'s `int second`"]);
}

#[test]
fn portable_refuses_a_probe() {
    let mirrors = mirror("Pair", "first: u8, second: i32").replace("probe", "portable, probe");
    package(PAIR, &mirrors).fails("check", &[], &["`portable` cannot use a probe"]);
}

#[test]
fn a_probe_that_no_script_made_says_what_to_add() {
    let mirrors = mirror("Pair", "first: u8, second: i32").replace("\"c\"", "\"other\"");
    package(PAIR, &mirrors).fails("check", &[], &["Probe::new(\"other\")", "build.rs"]);
}

#[test]
fn a_default_probe_checks_each_type_that_names_no_source() {
    let package = Package::new(r#".header("c.h").as_default().run()"#);
    package.write("c.h", PAIR);
    let mirror = |rest| format!("#[derive(CLayout)] #[repr(C)] {rest}");
    package.mirrors(
        &(mirror("struct Pair { first: u8, second: i32 }")
            + &mirror("#[c_layout(rust_only)] struct Own { x: u8 }")),
    );
    package.passes("check", &[]);
    package.mirrors(&mirror("struct Pair { first: u8, second: u32 }"));
    package.fails("check", &[], &["Pair::second"]);
    package.mirrors(&mirror("struct Own { x: u8 }"));
    package.fails("check", &[], &["Own", "rust_only"]);
    package.mirrors(&mirror("struct Own<T> { x: T }"));
    package.fails("check", &[], &["`Own` is generic", "rust_only"]);
}

#[test]
fn a_check_can_be_kept_to_the_tests() {
    let mirrors = r#"#[cfg_attr(test, derive(clayout::CLayout), c_layout(probe = "c"))]
                     #[repr(C)] pub struct Pair { first: u8, second: f32 }"#;
    let package = package(PAIR, "");
    package.write("src/lib.rs", mirrors);
    let manifest = package.read("Cargo.toml");
    let manifest = manifest.replace("[dependencies]", "[dev-dependencies]");
    package.write("Cargo.toml", &manifest);
    package.passes("check", &[]);
    package.fails("check --tests", &[], &["Pair::second"]);
}

#[test]
fn docs_rs_builds_without_the_library_and_says_so() {
    let package = package("#include <absent-library.h>", "");
    package.mirrors(&mirror("Pair", "first: u8").replace("struct", "pub struct"));
    package.fails("check", &[], &["absent-library.h", "command: "]);
    let messages = package.passes("doc --no-deps", &[("DOCS_RS", "1")]);
    assert_mentions(&messages, &["warning", "unchecked"]);
    assert_mentions(
        &package.page("struct.Pair.html").to_lowercase(),
        &["unchecked", ", because a header is missing"],
    );
    package.fails("check", &[], &["absent-library.h"]);
}

#[test]
fn cargo_shows_a_missing_header_first_and_last() {
    let messages = package("#include <absent-library.h>", "")
        .run("check", &[])
        .messages;
    let is_filler = |line: &str| line.trim().is_empty() || line.contains("waiting for other jobs");
    let mut lines = messages.lines().filter(|line| !is_filler(line));
    let first_error = lines.find(|line| line.starts_with("error"));
    for line in [first_error, lines.next_back()] {
        assert_mentions(line.unwrap(), &["absent-library.h"]);
    }
}

#[test]
fn docs_rs_builds_when_the_build_script_returns_before_its_probes() {
    let package = package(PAIR, "");
    package.write("build.rs", "fn main() {}");
    package.mirrors(
        r#"#[derive(CLayout)] #[c_layout(probe = "c")] #[repr(C)] pub struct Named(u8);
           #[derive(CLayout)] #[c_layout(rename = "pair")] #[repr(C)] pub struct Bare(u8);
           #[derive(CLayout)] #[c_layout(header = "$DEP_X_INCLUDE/x.h")] #[repr(C)] pub struct Path(u8);
           #[derive(CLayout)] #[c_layout(c = "", include = "$DEP_X_INCLUDE")] #[repr(C)] pub struct Dir(u8);"#,
    );
    package.passes("doc --no-deps", &[("DOCS_RS", "1")]);
    for (name, why) in [
        ("Named", "did not produce it"),
        ("Bare", "did not produce it"),
        ("Path", "is not set"),
        ("Dir", "is not set"),
    ] {
        let page = package.page(&format!("struct.{name}.html"));
        assert_mentions(&page, &["Unchecked", why]);
    }
    package.passes("check", &[("DOCS_RS", "1")]);
    for value in ["0", ""] {
        let errors = [
            "the probe `c`",
            "has no C source",
            "/x.h` is not set",
            "INCLUDE` is not set",
        ];
        package.fails("check", &[("DOCS_RS", value)], &errors);
    }
}

#[test]
fn the_report_says_that_the_compiler_was_trusted() {
    let package = Package::new(r#".header("c.h").trust_compiler().run()"#);
    package.write("c.h", PAIR);
    package.mirrors(&mirror("Pair", "first: u8, second: i32").replace("struct", "pub struct"));
    package.passes("doc --no-deps", &[]);
    assert_mentions(
        &package.page("struct.Pair.html"),
        &["not confirmed", "trust_compiler()"],
    );
}

#[test]
#[ignore = "needs Rust's core for Windows"]
fn the_hosts_compiler_does_not_answer_for_windows() {
    let mirrors = mirror("Slot", "serial: i64");
    let package = package("struct slot { long serial; };", &mirrors);
    let check = format!("check --target {}", MSVC.triple);
    package.fails(
        &check,
        &[],
        &["builds for Linux", "`CC_x86_64_pc_windows_msvc`"],
    );
    package.passes(&check, &[("DOCS_RS", "1")]);
}

#[test]
fn docs_rs_builds_without_a_header_that_another_includes() {
    let package = package("#include <vendor.h>\nstruct outer { vendor_t v; };", "");
    package.write("build.rs", "fn main() {}");
    package.mirrors(
        r#"#[derive(CLayout)] #[c_layout(header = "c.h")] #[repr(C)] pub struct Outer { v: u8 }
           #[clayout::check(header = "c.h")]
           pub mod nested { #[repr(C)] pub struct outer { v: u8 } pub const VENDOR: u8 = 1; }
           #[clayout::check]
           pub mod bare { #[repr(C)] pub struct pair { v: u8 } pub const LIMIT: u8 = 1; }"#,
    );
    package.passes("doc --no-deps", &[("DOCS_RS", "1")]);
    assert_mentions(&package.page("struct.Outer.html"), &["Unchecked"]);
    package.passes("check", &[("DOCS_RS", "1")]);
    package.fails(
        "check",
        &[],
        &["vendor_t", "<vendor.h>", "`check` has no C source"],
    );
}
