//! What a person sees.

use std::process::Stdio;

use clayout_test_support::assert_mentions;

use crate::run::{POINT_H, POINT_RS, Run, command, package, run};

const CHECK: &str = "check --header api.h --no-compiler";

#[test]
fn a_difference_is_underlined_and_then_tallied() {
    let package = package(POINT_H, &POINT_RS.replace("y: i32", "y: f32"));
    let Run { stdout, stderr, .. } = run(&package, CHECK).exits_with(1);
    assert!(
        stdout.starts_with("error[differs]: `point::y` differs in kind"),
        "{stdout}"
    );
    let underlined = "
2 | pub struct point { pub x: i32, pub y: f32 }
  |                                    ^
";
    assert_mentions(
        &stdout,
        &["--> src/lib.rs:2:36", underlined, "declared at api.h:1"],
    );
    let rows: Vec<String> = stdout
        .lines()
        .map(|row| Vec::from_iter(row.split_whitespace()).join(" "))
        .collect();
    assert_eq!(
        rows[rows.len() - 3..],
        ["struct 0 1 0 0 0", "function 1 0 0 0 0", "total 1 1 0 0 0"]
    );
    assert_mentions(&stderr, &["Expanding", "Checking"]);

    let is_coloured = |variables: &[(&str, &str)]| {
        let run = Run::of(command(&package.dir, CHECK).envs(variables.iter().copied()));
        [run.stdout, run.stderr].map(|text| text.contains('\x1b'))
    };
    assert_eq!(is_coloured(&[("CLICOLOR_FORCE", "1")]), [true; 2]);
    assert_eq!(
        is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]),
        [false; 2]
    );
}

#[test]
fn unbound_lists_what_the_library_has_and_the_crate_lacks() {
    let header = format!(
        "#include <stdlib.h>\n{POINT_H}typedef struct point point_t;\nint perimeter(void);\n#define SIDES 4\n"
    );
    let package = package(&header, POINT_RS);
    let run = run(&package, "check --header api.h --unbound").exits_with(0);
    assert_mentions(
        &run.stdout,
        &[
            "no binding: 2\n",
            "api.h:5: function perimeter\n",
            "api.h:6: constant SIDES\n",
        ],
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let package = package(POINT_H, POINT_RS);
    for arguments in [CHECK, "inspect api.h", "mirror api.h point"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run =
            Run::of(command(&package.dir, arguments).stdout(Stdio::from(writer))).exits_with(0);
        assert!(!run.stderr.contains("error"), "{}", run.stderr);
    }
}

#[test]
fn help_has_examples() {
    let package = package("", "");
    for name in ["", "check", "inspect", "mirror"] {
        let run = run(&package, &format!("{name} --help")).exits_with(0);
        assert_mentions(
            &run.stdout,
            &[&format!("Examples:\n  cargo clayout {name}")],
        );
    }
}
