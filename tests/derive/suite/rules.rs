//! Each file in `rules/` holds right and wrong mirrors side by side, and holds on every target.
//! The wrong ones are marked `//~`.

use std::fs;
use std::path::Path;

use clayout_test_support::marks::{assert_as_marked, without_marked_lines};
use clayout_test_support::{OTHER_TARGETS, Package};

/// On one line, so that a file keeps its line numbers.
const PRELUDE: &str =
    "#![no_std] #![allow(dead_code, unused_macros)] include!(\"../prelude.rs\"); ";

/// The stem and text of each file.
fn rule_files() -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("rules")).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if stem != "prelude" {
            files.push((stem, fs::read_to_string(path).unwrap()));
        }
    }
    files
}

fn package_of(name: &str, files: &[(String, String)]) -> Package {
    let mut manifest = "edition = '2024'\n[features]\nz = []\n".to_owned();
    for (stem, _) in files {
        manifest += &format!("[[example]]\nname = '{stem}'\ncrate-type = ['lib']\n");
    }
    let package = Package::with_manifest(name, &manifest);
    package.write("prelude.rs", include_str!("../rules/prelude.rs"));
    for (stem, text) in files {
        package.write(&format!("examples/{stem}.rs"), &format!("{PRELUDE}{text}"));
    }
    package
}

fn check_rules(name: &str, arguments: &[&str]) {
    let files = rule_files();
    let package = package_of(name, &files);
    let outcome = package.cargo(&[&["check", "--examples", "--keep-going"], arguments].concat());
    assert!(!outcome.diagnostics.is_empty(), "{}", outcome.messages);
    println!("with {arguments:?}:");
    let with_extension = |(stem, text)| (format!("{stem}.rs"), text);
    let files: Vec<_> = files.into_iter().map(with_extension).collect();
    assert_as_marked(&outcome, &files);
}

#[test]
fn every_rule_passes_and_fires() {
    check_rules("rules", &[]);
}

/// Beside the errors, rustc would not get as far as its lints, the one for FFI safety among them.
#[test]
fn the_right_mirrors_alone_build_without_a_warning() {
    let mut files = rule_files();
    for (_, text) in &mut files {
        *text = without_marked_lines(text);
    }
    let package = package_of("right_mirrors", &files);
    package
        .cargo(&["check", "--examples", "--keep-going"])
        .assert_clean();
}

#[test]
#[ignore = "needs `core` for each of the targets"]
fn every_rule_passes_and_fires_on_other_targets() {
    for target in OTHER_TARGETS {
        check_rules("rules_elsewhere", &["--target", target]);
    }
}
