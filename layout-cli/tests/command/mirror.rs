//! What `mirror` prints passes `check`.

use clayout_core::targets::Target;
use clayout_test_support::{Package, assert_mentions, setting};

use crate::run::{package, run};

const AWKWARD: &str = include_str!("awkward.h");

fn flags(targets: &[&str]) -> String {
    targets
        .iter()
        .map(|target| format!(" --target {target}"))
        .collect()
}

/// Returns the bindings, and how many items `check` found in them.
fn mirror_and_check(package: &Package, mirror: &str, check: &str) -> (String, usize) {
    let bindings = run(package, &format!("mirror {mirror}"))
        .exits_with(0)
        .stdout;
    package.write("src/lib.rs", &format!("#![no_std]\n{bindings}"));
    let checked = run(package, &format!("check --json {check}"));
    let failures: Vec<_> = checked
        .items()
        .into_iter()
        .filter(|it| it.verdict != "ok")
        .collect();
    assert!(failures.is_empty(), "{failures:#?}");
    (bindings, checked.exits_with(0).items().len())
}

/// `CLAYOUT_ALL_TIER_1=1` adds the two for which CI builds no `core`.
fn tier_1() -> Vec<&'static str> {
    let mut targets = Target::TIER_1.to_vec();
    if setting("CLAYOUT_ALL_TIER_1", 0) == 0 {
        targets.retain(|target| {
            !matches!(*target, "aarch64-apple-darwin" | "aarch64-pc-windows-msvc")
        });
    }
    targets
}

fn is_item(line: &&str) -> bool {
    let keywords = ["const", "type", "struct", "union", "fn", "static"];
    line.split_whitespace()
        .nth(1)
        .is_some_and(|word| keywords.contains(&word))
}

#[test]
fn the_c_compiler_agrees_with_the_mirrors_of_awkward_declarations() {
    let (bindings, count) =
        mirror_and_check(&package(AWKWARD, ""), "api.h aw_* AW_*", "--header api.h");
    assert_eq!(
        count,
        bindings.lines().filter(is_item).count(),
        "{bindings}"
    );
    assert_mentions(
        &bindings,
        &[
            "pub r#type: c_long",
            "#[link_name = \"aw_open_v2\"]",
            "pub b: i64",
        ],
    );
}

#[test]
fn held_types_come_in_full_and_pointees_as_handles() {
    let header =
        "struct a { int x; }; struct b { int y; }; struct c { struct a held; struct b *pointee; };";
    let bindings = run(&package(header, ""), "mirror api.h c")
        .exits_with(0)
        .stdout;
    assert_mentions(
        &bindings,
        &[
            "pub x: c_int",
            "pub struct b {\n    _opaque: [u8; 0],",
            "pub pointee: *mut b",
        ],
    );
}

#[test]
fn it_says_why_no_rust_type_will_do_and_prints_the_rest() {
    let header = "
        struct wide { long double x; };
        struct __attribute__((packed, aligned(4))) both { char a; int b; };
        struct holder { struct both inner; };
        static inline int local(void) { return 0; }
        int fine(struct wide *);";
    let arguments = "mirror api.h wide holder local absent fine --target x86_64-unknown-linux-gnu";
    let run = run(&package(header, ""), arguments).exits_with(1);
    assert_mentions(
        &run.stderr,
        &[
            "no float of 16 bytes",
            "`holder`",
            "both packed and aligned",
            "is `static`",
            "nothing called `absent`",
        ],
    );
    assert_mentions(&run.stdout, &["pub fn fine(_: *mut wide) -> c_int;"]);
    assert!(!run.stdout.contains("pub inner"), "{}", run.stdout);
}

#[test]
#[ignore = "needs `core` for each of the targets"]
fn one_text_is_right_on_every_target() {
    let targets = flags(&[&tier_1()[..], &["thumbv7em-none-eabihf"]].concat());
    let (mirror, check) = (
        format!("api.h aw_* AW_*{targets}"),
        format!("--header api.h --no-compiler{targets}"),
    );
    let (bindings, _) = mirror_and_check(&package(AWKWARD, ""), &mirror, &check);
    assert_mentions(
        &bindings,
        &["#[cfg(target_os = \"windows\")]", "extern \"stdcall\""],
    );
}

#[test]
#[ignore = "needs `core` for each of the targets, and the headers of zlib and SQLite"]
fn zlib_and_sqlite_pass_on_tier_1() {
    let targets = flags(&tier_1());
    for (headers, names, least) in [
        (
            &["zlib.h", "zconf.h"][..],
            "z_stream* gz* deflate* inflate* *compress* crc32* adler32* zlib* zError get_crc_table",
            100,
        ),
        (&["sqlite3.h"], "sqlite3* sqlite_* Fts5* fts5*", 300),
    ] {
        let package = package("", "");
        for header in headers {
            let text = std::fs::read_to_string(format!("/usr/include/{header}")).unwrap();
            // Debian's copy is configured for Unix. As zlib ships it, it suits every target.
            package.write(header, &text.replace("#  define Z_HAVE_UNISTD_H", ""));
        }
        let header = headers[0];
        let (mirror, check) = (
            format!("{header} {names}{targets}"),
            format!("--header {header} --no-compiler{targets}"),
        );
        let (_, count) = mirror_and_check(&package, &mirror, &check);
        println!("{header}: {count} items pass");
        assert!(count >= least);
    }
}
