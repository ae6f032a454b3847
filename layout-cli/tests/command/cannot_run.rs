//! What stops the check gives one error and the status 2.

use crate::run::{POINT_H, POINT_RS, Run, command, package, run};

#[test]
fn a_crate_that_does_not_build() {
    let package = package(
        POINT_H,
        "pub fn f() -> u8 { \"text\" }\npub fn g() -> u8 { () }",
    );
    run(&package, "check --header api.h").cannot_run(&[
        "does not build",
        "mismatched types",
        "src/lib.rs:1",
    ]);
}

#[test]
fn a_build_script_that_fails() {
    let script =
        r#"fn main() { println!("cargo::rerun-if-env-changed=NOISE"); panic!("no library") }"#;
    let run = run(
        &package(POINT_H, POINT_RS).with_file("build.rs", script),
        "check --header api.h",
    );
    assert!(!run.stderr.contains("NOISE"), "{}", run.stderr);
    run.cannot_run(&["does not build", "no library"]);
}

#[test]
fn a_crate_without_bindings() {
    run(
        &package(POINT_H, "pub fn f() {}"),
        "check --header api.h --no-compiler",
    )
    .cannot_run(&["no bindings", "--features"]);
}

#[test]
fn a_header_that_is_missing_or_wrong() {
    let package = package("#error too old\n", POINT_RS);
    run(&package, "check").cannot_run(&["no header was named"]);
    for source in ["", "--no-compiler"] {
        run(&package, &format!("check --header absent.h {source}")).cannot_run(&["absent.h"]);
        run(&package, &format!("check --header api.h {source}")).cannot_run(&["too old"]);
    }
    package.write("api.h", "#include <unread.h>\nstruct point { int x, y; };");
    run(&package, "check --header api.h --no-compiler").cannot_run(&["unread.h"]);
}

#[test]
fn a_missing_compiler() {
    let package = package(POINT_H, POINT_RS);
    let mut command = command(&package.dir, "check --header api.h");
    Run::of(command.env("CC", "absent-compiler").env("DOCS_RS", "1"))
        .cannot_run(&["absent-compiler"]);
}

#[test]
fn a_target_that_is_unknown_or_not_installed() {
    let package = package(POINT_H, POINT_RS);
    for start in [
        "check --header api.h",
        "inspect api.h",
        "mirror api.h point",
    ] {
        run(&package, &format!("{start} --target pdp11-unknown-unix"))
            .cannot_run(&["pdp11-unknown-unix"]);
    }
    run(
        &package,
        "check --header api.h --target m68k-unknown-linux-gnu",
    )
    .cannot_run(&["not installed"]);
}

#[test]
fn a_mistake_in_the_settings() {
    let package = package(POINT_H, POINT_RS);
    for (settings, cause) in [
        ("haeders = []", "haeders"),
        ("item.point.renmae = 'x'", "renmae"),
    ] {
        package.write("settings.toml", settings);
        run(
            &package,
            "check --header api.h --no-compiler --settings settings.toml",
        )
        .cannot_run(&[cause]);
    }
}
