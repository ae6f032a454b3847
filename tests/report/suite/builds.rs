//! The report under Cargo's other commands, flags and environments.

use std::process::Command;

use clayout_test_support::process::succeed;
use clayout_test_support::{Package, cargo_in};

use crate::fixture;
use crate::markup::{comparison, rows, text};

fn library(name: &str, source: &str) -> Package {
    Package::new(name).with_file("src/lib.rs", source)
}

fn doc(package: &Package) -> Command {
    let mut command = package.command();
    command.args(["doc", "--no-deps"]);
    command
}

#[test]
fn cargo_doc_fails_once_the_header_drifts() {
    let package = library(
        "drifting",
        r#"#[derive(clayout::CLayout)]
        #[c_layout(header = "point.h")]
        #[repr(C)]
        pub struct Point { pub x: i32, pub y: i32 }"#,
    );
    package.write("point.h", "struct point { int x, y; };");
    succeed(&mut doc(&package));

    for (header, message) in [
        ("struct point { int x; short y; };", "`Point::y` has size 4"),
        ("struct point { int x, y, z; };", "int z"),
    ] {
        package.write("point.h", header);
        let output = doc(&package).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success());
        assert!(errors.contains(message), "{errors}");
        // The other is Cargo's "could not document".
        assert_eq!(
            errors
                .lines()
                .filter(|line| line.starts_with("error"))
                .count(),
            2,
            "{errors}"
        );
    }
}

#[test]
fn the_report_has_no_doctest() {
    let output = succeed(cargo_in(fixture::package_dir()).args(["test", "--doc"]));
    assert!(String::from_utf8_lossy(&output.stdout).contains("running 0 tests"));
}

#[test]
fn private_names_show_with_private_items() {
    let package = library(
        "private_items",
        r"#![forbid(missing_docs, deprecated, unexpected_cfgs)]
        #![forbid(rustdoc::all)]
        //! Docs.
        /// Docs.
        #[derive(clayout::CLayout)]
        #[repr(C)]
        struct Inner { secret: u8, #[doc(hidden)] pub concealed: Alias }
        type Alias = u32;",
    );
    succeed(doc(&package).arg("--document-private-items"));
    let page = package.page("struct.Inner.html");
    let names: Vec<String> = rows(&page, "cl-field")
        .into_iter()
        .map(|row| row[2].clone())
        .collect();
    assert_eq!(names, ["secret", "private 1"]);
    assert!(!page.contains("concealed"));
    assert!(!package.page("all.html").contains("__"));
}

#[test]
fn an_absent_header_is_unchecked_on_docs_rs() {
    let package = library(
        "absent",
        r#"#[derive(clayout::CLayout)]
        #[c_layout(header = "$CARGO_MANIFEST_DIR/<absent> `file`.h")]
        #[repr(C)]
        pub struct Point { pub x: i32 }"#,
    );
    succeed(doc(&package).env("DOCS_RS", "1"));
    let said = text(&package.page("struct.Point.html"));
    assert!(
        said.contains(
            "Unchecked against C: $CARGO_MANIFEST_DIR/<absent> `file`.h was not available"
        )
    );
    assert!(said.contains("Size 4, alignment 4, padding 0 (0%)"));
}

#[test]
fn a_probe_names_its_compiler_and_speaks_for_one_target() {
    let package = library(
        "probed",
        r#"#[derive(clayout::CLayout)]
        #[c_layout(probe = "c")]
        #[repr(C)]
        pub struct Point { pub x: i32 }"#,
    )
    .with_probe(r#".include(".").header("point.h").run()"#);
    package.write("point.h", "struct point { int x; };");
    succeed(&mut doc(&package));
    let page = package.page("struct.Point.html");
    assert!(text(&page).contains("struct point in the probe c, as measured by "));
    assert!(comparison(&page)[0].ends_with("wasm32 / Rust only"));
}

#[test]
fn a_re_export_points_to_the_defining_crate() {
    let package = library(
        "re_exporting",
        "#[doc(inline)] pub use mirrors::checked::Stamp;",
    );
    let path = fixture::package_dir().display();
    package.extend_manifest(&format!(
        "[dependencies.clayout-report-tests]\npath = '{path}'"
    ));
    succeed(&mut doc(&package));
    let page = package.page("struct.Stamp.html");
    assert!(page.contains("The crate that defines this type shows its memory layout"));
}
