//! Every item gets a verdict at its place, however the crate declares it.

use std::collections::BTreeSet;
use std::path::Path;

use clayout_test_support::{Package, assert_mentions, files};

use crate::run::{Item, POINT_H, package, run};

const SOURCES: [&str; 3] = ["src/lib.rs", "src/macros.rs", "src/session.rs"];

fn varied(name: &str) -> Package {
    let manifest = "edition = '2021'\nlinks = 'var-ied'\n[features]\non = []\noff = []";
    let package = Package::with_dependencies(name, "", manifest);
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command/varied");
    for file in SOURCES.into_iter().chain(["build.rs", "include/varied.h"]) {
        package.write(file, &files::read(&dir.join(file)));
    }
    package
}

#[test]
fn each_item_is_reported_at_its_name_with_a_compiler_and_without() {
    let package = varied("varied");
    let mut expected = BTreeSet::from([
        "bindings.rs:1 constant generated::GENERATED_RIGHT ok".to_owned(),
        "bindings.rs:2 constant generated::GENERATED_WRONG differs".to_owned(),
    ]);
    for file in SOURCES {
        for (line, text) in (1..).zip(package.read(file).lines()) {
            let mark = text.split_once(" //~ ");
            expected.extend(mark.map(|(_, mark)| format!("{file}:{line} {mark}")));
        }
    }
    for source in ["", "--no-compiler"] {
        let run = run(
            &package,
            &format!("check --header varied.h -F on --json {source}"),
        );
        let describe = |Item {
                            file,
                            line,
                            kind,
                            name,
                            verdict,
                            message,
                            ..
                        }| {
            assert_eq!(verdict == "ok", message.is_empty(), "{name}: {message}");
            let file = file.rsplit("/out/").next().unwrap();
            format!("{file}:{line} {kind} {name} {verdict}")
        };
        let run = run.exits_with(1);
        let found: BTreeSet<String> = run.items().into_iter().map(describe).collect();
        let surprises: Vec<_> = found.symmetric_difference(&expected).collect();
        assert!(surprises.is_empty(), "{surprises:#?}\n{}", run.stdout);
        assert_eq!(run.items().len(), expected.len());
    }
}

#[test]
fn every_edition_is_checked() {
    let header = "struct job { int async, try; };\nint submit(struct job *dyn);";
    for (edition, raw, safety) in [
        ("2015", "", ""),
        ("2018", "r#", ""),
        ("2024", "r#", "unsafe"),
    ] {
        for library in ["", "#![no_std]"] {
            let name = format!("edition_{edition}_{}", library.len());
            let package = Package::with_dependencies(&name, "", &format!("edition = '{edition}'"));
            package.write("api.h", header);
            let source = format!(
                "{library} #[repr(C)] #[derive(Clone, Copy, Debug)]
                pub struct job {{ pub {raw}async: i32, pub {raw}try: i32 }}
                {safety} extern \"C\" {{ pub fn submit({raw}dyn: *mut job) -> u32; }}"
            );
            package.write("src/lib.rs", &source);
            let run = run(&package, "check --header api.h --no-compiler --json");
            assert_eq!(run.exits_with(1).verdicts(), "job ok, submit differs");
        }
    }
}

#[test]
fn what_cannot_be_compared_is_unchecked_with_the_reason() {
    let header = "#define NOTHING ((void *)0)\nint old();";
    let source = r#"pub const NOTHING: *mut u8 = core::ptr::null_mut();
        extern "C" { pub fn old(count: i32) -> i32; }"#;
    let run = run(&package(header, source), "check --header api.h --json").exits_with(1);
    assert_eq!(run.verdicts(), "NOTHING unchecked, old unchecked");
    for item in run.items() {
        assert_mentions(&item.message, &[&item.name, "allow(opaque)"]);
    }
}

#[test]
fn a_generic_type_is_missing_or_unchecked_but_does_not_differ() {
    let source = "#[repr(transparent)] pub struct Padding<T>(T);
        #[repr(C)] pub struct point<T> { pub x: T, pub y: T }";
    let package = package(POINT_H, source);
    for source in ["", "--no-compiler"] {
        let run = run(&package, &format!("check --header api.h --json {source}")).exits_with(1);
        assert_eq!(run.verdicts(), "Padding missing, point unchecked");
        assert_mentions(
            &run.items()[0].message,
            &["`api.h` declares no type `Padding`"],
        );
    }
}

#[test]
#[ignore = "needs `core` for each of the targets"]
fn an_item_has_its_worst_verdict_on_the_targets() {
    let source = "#![no_std] #[repr(C)] pub struct slot { pub serial: i32 }";
    let package = package("struct slot { long serial; };", source);
    let check = |targets| {
        run(
            &package,
            &format!("check --header api.h --no-compiler --json {targets}"),
        )
    };
    check("--target x86_64-pc-windows-msvc --target thumbv7em-none-eabihf").exits_with(0);
    let run = check("--target x86_64-pc-windows-msvc --target powerpc64-ibm-aix").exits_with(1);
    assert_eq!(run.verdicts(), "slot differs");
    assert_mentions(&run.items()[0].message, &["size 8 on powerpc64-ibm-aix"]);
}
