//! Each file in `cases/` is a module with right and wrong bindings. The wrong ones are marked `//~`.

use std::fs;
use std::path::Path;

use clayout_test_support::Package;
use clayout_test_support::files::read;
use clayout_test_support::marks::{assert_as_marked, without_marked_lines};

/// Writes all cases into one crate, each as `edit` leaves it.
fn package_of(name: &str, edit: fn(&str) -> String) -> (Package, Vec<(String, String)>) {
    let package = Package::with_manifest(
        name,
        "edition = '2024'\n[features]\ndefault = ['on']\non = []\noff = []",
    );
    let mut root =
        "#![no_std]\n#![allow(clashing_extern_declarations, dead_code, nonstandard_style, unused_macros)]\n".to_owned();
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("cases")).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        root += &format!("pub mod {stem};\n");
        files.push((format!("src/{stem}.rs"), edit(&read(&path))));
    }
    for (path, text) in &files {
        package.write(path, text);
    }
    (package.with_file("src/lib.rs", &root), files)
}

#[test]
fn each_mistake_gets_one_error() {
    let (package, files) = package_of("check_cases", str::to_owned);
    assert_as_marked(&package.cargo(&["check"]), &files);
}

#[test]
fn the_right_bindings_alone_build_and_document_without_a_warning() {
    let (package, _) = package_of("right_check_cases", without_marked_lines);
    package.cargo(&["check"]).assert_clean();
    package.cargo(&["doc", "--no-deps"]).assert_clean();
}
