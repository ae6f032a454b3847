//! Random hierarchies against the installed compilers.
//!
//! `CLAYOUT_CLASSES` and `CLAYOUT_INSTANCES` set how many classes and instances of templates each
//! target gets, `CLAYOUT_SEED` which ones, and `CLAYOUT_TARGETS` narrows the targets.

use std::fs;

use clayout_compiler_tests::selected_targets;
use clayout_compiler_tests::toolchain::{Toolchain, scratch_folder};
use clayout_core::targets::Target;
use clayout_test_support::{Random, setting};

use crate::classes::generator::{self, Dialect};
use crate::classes::{dumps, instances, measure};

const WITH_CLANG: &[&str] = &[
    "aarch64-apple-darwin",
    "aarch64-linux-android",
    "aarch64-pc-windows-msvc",
    "aarch64-unknown-fuchsia",
    "aarch64-unknown-linux-gnu",
    "armv7-linux-androideabi",
    "armv7-unknown-linux-gnueabihf",
    "i686-pc-windows-msvc",
    "i686-unknown-freebsd",
    "i686-unknown-linux-gnu",
    "powerpc64-ibm-aix",
    "wasm32-unknown-unknown",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-gnullvm",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-freebsd",
    "x86_64-unknown-linux-gnu",
];

const WITH_GCC: &[&str] = &[
    "aarch64-unknown-linux-gnu",
    "armv7-unknown-linux-gnueabihf",
    "i686-pc-windows-gnu",
    "i686-unknown-linux-gnu",
    "thumbv7em-none-eabihf",
    "x86_64-pc-windows-gnu",
    "x86_64-unknown-linux-gnu",
];

#[test]
#[ignore = "needs clang-19"]
fn random_hierarchies_agree_with_clang() {
    compare_all(WITH_CLANG, Toolchain::clang);
}

#[test]
#[ignore = "needs g++ for ARM, x86 and MinGW"]
fn random_hierarchies_agree_with_gcc() {
    compare_all(WITH_GCC, |target| Toolchain::gcc(target).unwrap());
}

fn compare_all(triples: &[&str], toolchain: fn(&Target) -> Toolchain) {
    let mut targets = selected_targets();
    targets.retain(|target| triples.contains(&target.triple));
    assert!(
        !targets.is_empty(),
        "`CLAYOUT_TARGETS` selects none of {triples:?}"
    );
    let faults: Vec<String> = targets
        .iter()
        .map(toolchain)
        .flat_map(|it| [compare(&it), compare_instances(&it)])
        .flatten()
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Reports the first difference, since later ones often follow from it.
fn compare(toolchain: &Toolchain) -> Option<String> {
    let (target, count) = (&toolchain.target, setting("CLAYOUT_CLASSES", 600));
    let random = Random::named(setting("CLAYOUT_SEED", 1), target.triple);
    let source = generator::hierarchies(random, Dialect::of(target, toolchain.compiler), count);
    let catalog = measure::read(&source, target);
    let theirs = dumps::ask(toolchain, &source, &catalog);
    assert_eq!(theirs.len() as u64, count);
    let differences = measure::differences(&catalog, &theirs);
    report(
        toolchain,
        &source,
        &format!("{count} classes"),
        &differences,
    )
}

fn compare_instances(toolchain: &Toolchain) -> Option<String> {
    let (target, count) = (&toolchain.target, setting("CLAYOUT_INSTANCES", 150));
    let random = Random::named(setting("CLAYOUT_SEED", 1), target.triple);
    let dialect = Dialect {
        has_templates: true,
        ..Dialect::of(target, toolchain.compiler)
    };
    let source = generator::hierarchies(random, dialect, count);
    let names: Vec<_> = (0..count).map(|index| format!("C{index}")).collect();
    let differences =
        instances::differences(toolchain, &source, &measure::read(&source, target), &names);
    report(
        toolchain,
        &source,
        &format!("{count} instances"),
        &differences,
    )
}

fn report(
    toolchain: &Toolchain,
    source: &str,
    subject: &str,
    differences: &[String],
) -> Option<String> {
    let (target, count) = (&toolchain.target, differences.len());
    println!(
        "{} with {:?}: {count} differences in {subject}",
        target.triple, toolchain.compiler
    );
    let first = differences.first()?;
    let file = scratch_folder().join("classes.hpp");
    fs::write(&file, source).unwrap();
    Some(format!("{} {} {first}", target.triple, file.display()))
}
