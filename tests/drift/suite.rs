//! Each folder in `cases/` has C declarations, a binding `right.rs`, a binding `wrong.rs` with one
//! mistake, and a `case.toml` that says on which targets the mistake is one.

use std::fs;
use std::path::{Path, PathBuf};

use clayout_test_support::{Diagnostic, Package, files};
use serde::Deserialize;

const HOST: &str = "x86_64-unknown-linux-gnu";
const OTHER_TARGETS: &str = include_str!("../../.ci/targets");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expected {
    /// The first line of an error in `wrong.rs` has one of these.
    mentions: Vec<String>,
    /// The targets on which `wrong.rs` is right too.
    #[serde(default)]
    passes_on: Vec<String>,
    /// The targets that the case says nothing about.
    #[serde(default)]
    not_on: Vec<String>,
}

struct Case {
    name: String,
    expected: Expected,
}

/// One side of a case, on one target.
struct Binding<'a> {
    path: PathBuf,
    /// `None` if it must build.
    mentions: Option<&'a [String]>,
}

fn entries(dir: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let entries = fs::read_dir(dir).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), entry.path()))
}

fn copy_cases(package: &Package) -> Vec<Case> {
    let mut cases = Vec::new();
    for (name, folder) in entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("cases")) {
        for (file, path) in entries(&folder) {
            package.write(&format!("{name}/{file}"), &files::read(&path));
        }
        let expected = toml::from_str(&files::read(&folder.join("case.toml"))).expect(&name);
        cases.push(Case { name, expected });
    }
    assert!(cases.len() >= 80, "only {} cases were found", cases.len());
    cases
}

fn bindings<'a>(cases: &'a [Case], target: &str) -> Vec<Binding<'a>> {
    let has_target = |targets: &[String]| targets.iter().any(|listed| listed == target);
    let mut bindings = Vec::new();
    for Case { name, expected } in cases {
        if !has_target(&expected.not_on) {
            let fails = !has_target(&expected.passes_on);
            let mentions = fails.then_some(&*expected.mentions);
            for (file, mentions) in [("right.rs", None), ("wrong.rs", mentions)] {
                let path = Path::new(name).join(file);
                bindings.push(Binding { path, mentions });
            }
        }
    }
    bindings
}

/// All bindings are modules of one crate. rustc's lints wait until there is no other error, so the
/// bindings that have failed are left out and the rest is checked again, until it builds.
fn wrong_verdicts(package: &Package, mut bindings: Vec<Binding>, target: &str) -> Vec<String> {
    let mut wrong = Vec::new();
    loop {
        // The two sides of a case declare the same function in different ways.
        let mut root = "#![no_std] #![allow(clashing_extern_declarations)]\n".to_owned();
        for (index, Binding { path, .. }) in bindings.iter().enumerate() {
            root += &format!("#[path = {path:?}] pub mod binding_{index};\n");
        }
        package.write("lib.rs", &root);
        let outcome = package.cargo(&["check", "--target", target]);
        let before = bindings.len();
        bindings.retain(|Binding { path, mentions }| {
            let is_own = |said: &&Diagnostic| said.file == *path;
            let said: Vec<&Diagnostic> = outcome.diagnostics.iter().filter(is_own).collect();
            let is_named = |words: &[String]| {
                let mut errors = said.iter().filter(|said| said.is_error);
                errors.any(|error| words.iter().any(|word| error.headline().contains(word)))
            };
            let is_settled = outcome.succeeded || said.iter().any(|said| said.is_error);
            if is_settled && !mentions.map_or(said.is_empty(), is_named) {
                let path = path.display();
                wrong.push(format!(
                    "{path} on {target}: expected {mentions:?}, got {said:#?}"
                ));
            }
            !is_settled
        });
        if outcome.succeeded {
            return wrong;
        }
        assert!(bindings.len() < before, "{}", outcome.messages);
    }
}

fn check(name: &str, targets: &str) {
    let package = Package::new(name);
    package.extend_manifest("[lib]\npath = 'lib.rs'");
    let cases = copy_cases(&package);
    let on = |target| wrong_verdicts(&package, bindings(&cases, target), target);
    let wrong: Vec<String> = targets.lines().flat_map(on).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[cfg_attr(
    not(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu")),
    ignore = "needs `core` for x86-64 Linux"
)]
fn every_verdict_is_right_on_x86_64_linux() {
    check("drift", HOST);
}

#[test]
#[ignore = "needs `core` for each of the targets"]
fn every_verdict_is_right_on_other_targets() {
    check("drift_elsewhere", OTHER_TARGETS);
}
