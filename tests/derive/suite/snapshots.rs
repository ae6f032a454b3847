//! Errors and expansions, word for word. `TRYBUILD=overwrite` records them anew.
//!
//! They hold the target's name and numbers, and rustc's own wording, so they are compared only on
//! x86-64 GNU/Linux with Rust 1.95. `rules` asserts what holds everywhere.

use std::path::Path;
use std::{env, fs};

use clayout_test_support::Package;

#[test]
#[rustversion::attr(not(stable(1.95)), ignore = "needs Rust 1.95")]
fn errors_read_as_recorded() {
    trybuild::TestCases::new().compile_fail("ui/*.rs");
}

#[test]
#[rustversion::attr(not(stable(1.95)), ignore = "needs Rust 1.95")]
fn the_expansion_reads_as_recorded() {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("expansion");
    let package = Package::new("expansion");
    package.write(
        "src/lib.rs",
        &fs::read_to_string(dir.join("input.rs")).unwrap(),
    );
    let mut cargo = package.command();
    // For this crate alone, so that the dependencies are not built again.
    cargo.env("RUSTC_BOOTSTRAP", "expansion");
    let output = cargo
        .args(["rustc", "--profile=check", "--", "-Zunpretty=expanded"])
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let expanded = String::from_utf8(output.stdout).unwrap();
    if env::var_os("TRYBUILD").is_some_and(|mode| mode == "overwrite") {
        fs::write(dir.join("expanded.rs"), &expanded).unwrap();
    }
    assert_eq!(
        expanded,
        fs::read_to_string(dir.join("expanded.rs")).unwrap()
    );
}
