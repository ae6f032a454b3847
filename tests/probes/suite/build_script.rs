//! What a probe tells Cargo, and the user when it fails.

use clayout_core::probe_file::{ProbeFile, default_variable};

use crate::support::assert_mentions;
use crate::support::describe::outline;
use crate::support::script::{PACKAGE, Script};

const WIDTH: &str = "#ifdef WIDE\ntypedef long long t[N];\n#else\ntypedef short t;\n#endif";

fn with_header(text: &str) -> Script {
    Script::new().file("a.h", text)
}

#[test]
fn headers_are_found_in_the_package_and_on_the_include_path_in_order() {
    let script = Script::new()
        .file("c/first.h", "typedef short first;")
        .file("include/sub/second.h", "struct second { first x; };");
    let catalog = script.catalog("header=c/first.h include=include header=sub/second.h");
    assert_eq!(outline(&catalog, "second"), "{x@0 i2} 2");
    let positions = ["first", "second"].map(|name| catalog.lookup(name)[0].position.to_string());
    assert_eq!(positions, ["c/first.h:1", "include/sub/second.h:1"]);
}

#[test]
fn macros_come_from_the_probe_a_build_or_the_environment() {
    let script = with_header(WIDTH);
    assert_eq!(outline(&script.catalog("header=a.h"), "t"), "i2");
    let from_probe = script.catalog("header=a.h define=WIDE define=N=2");
    assert_eq!(outline(&from_probe, "t"), "[2]i8");
    let build = "build.file=x.c build.file=y.c build.flag=-DWIDE from_build=probe";
    let from_build = script.catalog(&format!("{build} define=N=3 header=a.h"));
    assert_eq!(outline(&from_build, "t"), "[3]i8");
    let from_env = script.env("CFLAGS", "-DWIDE -DN=4").catalog("header=a.h");
    assert_eq!(outline(&from_env, "t"), "[4]i8");
}

#[test]
fn every_header_read_and_the_compiler_variables_trigger_a_rerun() {
    let script =
        with_header("#include \"only macros é.h\"\n#include <stddef.h>\n#include \"out/made.h\"")
            .file(
                "only macros é.h",
                "#define A 1\n#line 5 \"grammar.y\"\nint a;",
            )
            .file("out/made.h", "int made;");
    let directives = script.directives("header=a.h run");
    let watched = directives
        .lines()
        .filter_map(|line| line.strip_prefix("cargo:rerun-if-changed="));
    let watched = watched.collect::<Vec<_>>().join("\n");
    assert_mentions(&watched, &["a.h", "only macros é.h", "stddef.h"]);
    for always_stale in ["grammar.y", "made.h", "clayout-probe.c", "<"] {
        assert!(!watched.contains(always_stale), "{watched}");
    }
    assert_mentions(
        &directives,
        &[
            "env-changed=CC\n",
            "env-changed=CFLAGS\n",
            "env-changed=DOCS_RS\n",
        ],
    );
}

#[test]
fn only_as_default_names_a_default() {
    let script = with_header("");
    let variable = default_variable(PACKAGE);
    assert!(!script.directives("header=a.h run").contains(&variable));
    let directives = script.directives("header=a.h run new=other header=a.h as_default run");
    assert_mentions(
        &directives,
        &[&format!("cargo:rustc-env={variable}=other\n")],
    );
}

#[test]
fn a_later_probe_cannot_replace_an_earlier_one() {
    let script = with_header("");
    assert_mentions(&script.error("header=a.h run run"), &["same name"]);
    let twice = "header=a.h as_default run new=b header=a.h as_default run";
    assert_mentions(
        &script.error(twice),
        &["`b`", "`probe` is already the default"],
    );
}

#[test]
fn a_probe_needs_a_name_and_a_header() {
    let script = with_header("");
    assert_mentions(&script.error("new= header=a.h run"), &["as a name"]);
    assert_mentions(&script.error("run"), &["no header", ".header("]);
}

#[test]
fn outside_a_build_script_the_missing_variable_is_named() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_probe-script"));
    let output = crate::support::output(command.env_clear().args(["header=a.h", "run"]));
    assert_mentions(
        &crate::support::text(&output.stderr),
        &["`OUT_DIR`", "build script"],
    );
}

#[test]
fn no_compiler_gives_the_command_line() {
    let error = with_header("")
        .env("CC", "no-such-cc")
        .error("header=a.h run");
    assert_mentions(
        &error,
        &[
            "probe `probe` failed",
            "cannot be run",
            "command: no-such-cc ",
        ],
    );
}

#[test]
fn a_bad_flag_gives_the_compilers_message() {
    let error = with_header("").error("header=a.h flag=-fno-such-flag run");
    assert_mentions(
        &error,
        &["does not work", "command: cc ", "'-fno-such-flag'"],
    );
}

#[test]
fn a_missing_header_gives_the_compilers_message() {
    for call in ["run", "try_run"] {
        let error = Script::new().error(&format!("header=absent.h define=MARK {call}"));
        assert_mentions(
            &error,
            &["\ncommand: cc ", "-DMARK", "fatal error: ", "absent.h"],
        );
        for line in [error.lines().next(), error.lines().last()] {
            assert_mentions(line.unwrap(), &["absent.h"]);
        }
    }
}

#[test]
fn a_header_that_does_not_compile_gives_only_its_own_errors() {
    for (header, message) in [
        ("\nstruct a { nonesuch x; };", "nonesuch"),
        ("\nint f(void) { return undeclared; }", "undeclared"),
        ("\nstruct bad { int x y; };", "expected"),
        ("\n#error stop here", "stop here"),
    ] {
        let error = with_header(header).error("header=a.h run");
        assert_mentions(&error, &["command: cc ", "a.h:2", message]);
        assert!(!error.contains("clayout-queries"), "{error}");
    }
}

#[test]
fn a_header_that_breaks_the_probe_itself_is_reported() {
    let error = with_header("int clayout_number;").error("header=a.h run");
    assert_mentions(&error, &["clayout_number"]);
}

#[test]
fn a_compiler_that_writes_no_object_file_is_reported() {
    let error = with_header("").error("header=a.h flag=--assemble run");
    assert_mentions(&error, &["holds no data"]);
}

#[test]
fn the_package_may_be_named_by_a_relative_path() {
    let script = Script::new().file("sub/a.h", "typedef short t;");
    let script = script
        .env("CARGO_MANIFEST_DIR", "sub")
        .env("OUT_DIR", "out");
    assert_eq!(outline(&script.catalog("header=a.h"), "t"), "i2");
}

#[test]
fn docs_rs_set_to_nothing_or_zero_excuses_nothing() {
    for value in ["", "0"] {
        let script = Script::new().env("DOCS_RS", value);
        assert_mentions(&script.error("header=absent.h run"), &["absent.h"]);
    }
}

#[test]
fn on_docs_rs_a_failure_is_a_warning() {
    let script = with_header("typedef short t;").env("DOCS_RS", "1");
    let directives = script.directives("header=absent.h try_run");
    assert_mentions(&directives, &["cargo:warning=", "unchecked", "absent.h"]);
    let ProbeFile::Unchecked(why) = script.probe_file("header=absent.h") else {
        panic!("nothing can have been measured");
    };
    assert!(why.contains("missing") && !why.contains('/'), "{why}");
    assert_eq!(outline(&script.catalog("header=a.h"), "t"), "i2");
}
