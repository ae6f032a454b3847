//! Each file in `rules/` holds right and wrong mirrors side by side, and holds on every target.
//!
//! A line that ends in `//~ text` must draw one error that contains the text. No other line may
//! draw an error or a warning.

use std::fs;
use std::path::Path;

use crate::package::{Diagnostic, OTHER_TARGETS, Package};

/// On one line, so that a file keeps its line numbers.
const PRELUDE: &str =
    "#![no_std] #![allow(dead_code, unused_macros)] include!(\"../prelude.rs\"); ";

const MARK: &str = "//~ ";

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

/// Drops each marked line, and the lines above it that hold only its attributes.
fn without_wrong_mirrors(text: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    for line in text.lines() {
        if line.contains(MARK) {
            while kept.pop_if(|above| above.ends_with(']')).is_some() {}
        } else {
            kept.push(line);
        }
    }
    kept.join("\n")
}

fn check_rules(name: &str, arguments: &[&str]) {
    let files = rule_files();
    let package = package_of(name, &files);
    let outcome = package.cargo(&[&["check", "--examples", "--keep-going"], arguments].concat());
    assert!(!outcome.diagnostics.is_empty(), "{}", outcome.stderr);
    let mut unexpected = outcome.diagnostics;
    let mut surprises = String::new();
    for (stem, text) in &files {
        for (line, expected) in expectations(text) {
            let is_it = |found: &Diagnostic| {
                found.file.ends_with(format!("{stem}.rs"))
                    && found.line == line
                    && found.message.contains(expected)
            };
            match unexpected.iter().position(is_it) {
                Some(index) => drop(unexpected.remove(index)),
                None => surprises += &format!("missing at {stem}.rs:{line}: {expected}\n"),
            }
        }
    }
    for found in unexpected {
        let (file, line) = (found.file.display(), found.line);
        surprises += &format!("unexpected at {file}:{line}: {}\n", found.message);
    }
    assert!(surprises.is_empty(), "with {arguments:?}:\n{surprises}");
}

fn expectations(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .filter_map(|(number, line)| Some((number, line.split_once(MARK)?.1)))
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
        *text = without_wrong_mirrors(text);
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
