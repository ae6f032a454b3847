//! The `inspect` example, from its command line to its output.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inspect-under-test"));
    command.args(arguments);
    command.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs"));
    command
}

/// For x86-64 Linux, unless the arguments name another target.
fn run(arguments: &[&str]) -> Output {
    let arguments = [&["--target", "x86_64-unknown-linux-gnu"], arguments].concat();
    command(&arguments).output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

#[track_caller]
fn report(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    text(&output.stdout).to_owned()
}

#[track_caller]
fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&report(&[arguments, &["--json"]].concat())).unwrap()
}

fn keys(value: &Value) -> Vec<&str> {
    value
        .as_object()
        .unwrap()
        .keys()
        .map(String::as_str)
        .collect()
}

#[test]
fn json_lists_members_flat_with_their_bits() {
    let members = json!([
        {"name": "low", "bit_offset": 0, "bit_size": 3, "bit_field": true},
        {"name": null, "bit_offset": 3, "bit_size": 2, "bit_field": true},
        {"name": "high", "bit_offset": 5, "bit_size": 7, "bit_field": true},
        {"name": "i", "bit_offset": 32, "bit_size": 32, "bit_field": false},
        {"name": "bytes", "bit_offset": 32, "bit_size": 40, "bit_field": false},
    ]);
    let expected = json!({"struct flags": {"size": 12, "align": 4, "members": members}});
    assert_eq!(json(&["records.h", "struct flags"]), expected);
}

#[test]
fn without_names_each_defined_record_is_listed_once() {
    let expected = ["point", "struct flags", "struct wasteful", "union number"];
    assert_eq!(keys(&json(&["records.h"])), expected);
    let expected = ["gui::Button", "gui::Shared", "gui::Widget", "net::Widget"];
    assert_eq!(keys(&json(&["classes.hpp"])), expected);
}

#[test]
fn other_types_have_no_members_and_a_bare_name_prefers_the_typedef() {
    let expected = json!({
        "line": {"size": 8, "align": 2, "members": []},
        "enum colour": {"size": 4, "align": 4, "members": []},
        "number": {"size": 8, "align": 8, "members": []},
    });
    assert_eq!(
        json(&["records.h", "line", "enum colour", "number"]),
        expected
    );
}

#[test]
fn json_names_the_base_of_each_inherited_member() {
    let found = json(&["classes.hpp", "Button"]);
    let members = found["Button"]["members"].as_array().unwrap();
    let names: Vec<&Value> = members.iter().map(|member| &member["name"]).collect();
    assert_eq!(
        names,
        [
            "gui::Widget::<vptr>",
            "gui::Widget::id",
            "gui::Widget::layer",
            "pressed"
        ]
    );
}

#[test]
fn the_report_shows_holes_bits_and_advice() {
    let expected = "\
target x86_64-unknown-linux-gnu

struct wasteful: size 24, align 8, 14 bytes of padding (58%)
  offset  size  member
       0     1  char a
       1     7  (hole)
       8     8  long b
      16     1  char c
      17     7  (tail padding)
  reordering as b, a, c would shrink it from 24 to 16 bytes, saving 8; the C declaration has to change too

struct flags: size 12, align 4, 5 bytes and 6 bits of padding (48%)
  offset    size  member
     0:0  3 bits  unsigned low : 3  // bits 0..3
     0:3  2 bits  (hole)
     0:5  7 bits  unsigned high : 7  // bits 5..12
     1:4  4 bits  (hole)
       2       2  (hole)
       4       4  int i  // in a union
       4       5  char bytes[5]  // in a union
       9       3  (tail padding)
";
    assert_eq!(
        report(&["records.h", "struct wasteful", "struct flags"]),
        expected
    );
}

#[test]
fn the_report_shows_table_pointers_and_bases() {
    let expected = "\
target x86_64-pc-windows-msvc

Shared: size 32, align 8, 10 bytes of padding (31%)
  offset  size  member
       0     8  <vbptr>
       8     1  char own
       9     7  (hole)
      16     8  <vptr>  // from gui::Widget
      24     4  int id  // from gui::Widget
      28     1  char layer  // from gui::Widget
      29     3  (tail padding)
";
    assert_eq!(
        report(&["classes.hpp", "--target=x86_64-pc-windows-msvc", "Shared"]),
        expected
    );
}

#[test]
fn advice_is_given_only_where_it_holds() {
    let advice = |name| report(&["advice.h", name]);
    assert!(advice("flexible").contains("as b, a, c, rest would shrink it from 16 to 8 bytes"));
    assert!(!advice("aligned").contains("reordering"));
    for name in ["tight", "bits", "roomy", "packed"] {
        assert!(!advice(name).contains("reordering"), "{name}");
    }
}

#[test]
fn includes_and_macros_are_passed_on_in_order() {
    let size =
        |options: &[&str]| json(&[&["options.h"], options].concat())["struct list"]["size"].clone();
    assert_eq!(size(&["-Iinclude", "-DCOUNT=3", "-D", "EXTRA"]), 8);
    assert_eq!(
        size(&["-I", "include", "-DCOUNT=3", "-DEXTRA", "-UEXTRA"]),
        6
    );
}

#[test]
fn the_default_target_is_the_host() {
    let output = command(&["records.h"]).output().unwrap();
    assert!(text(&output.stdout).starts_with(concat!("target ", env!("CLAYOUT_TARGET"), "\n")));
}

#[test]
fn a_refused_record_fails_the_run_and_the_rest_is_printed() {
    let output = run(&["refused.h", "--json"]);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        keys(&serde_json::from_slice(&output.stdout).unwrap()),
        ["struct good"]
    );
    assert!(text(&output.stderr).contains("refused.h:2"));
    assert_eq!(json(&["refused.h", "good"])["good"]["size"], 4);
}

#[test]
fn no_built_in_record_is_listed_and_each_refusal_comes_once_with_its_name() {
    let output = run(&["refusals.h", "--json"]);
    assert_eq!(
        keys(&serde_json::from_slice(&output.stdout).unwrap()),
        ["struct good"]
    );
    let errors = Vec::from_iter(
        text(&output.stderr)
            .lines()
            .filter(|it| it.starts_with("error")),
    );
    assert_eq!(errors.len(), 4, "{errors:#?}");
    for name in [
        "`struct bad`",
        "`struct broken`",
        "`optional_t`",
        "`packed_t`",
    ] {
        assert_eq!(
            errors.concat().matches(name).count(),
            1,
            "{name} in {errors:#?}"
        );
    }
}

#[test]
fn each_fault_is_named_on_the_first_line() {
    let faults: [(&[&str], &str); 11] = [
        (&["refused.h", "struct bad"], "mystery_t"),
        (&["records.h", "absent"], "no type is named `absent`"),
        (&["records.h", "struct only_declared"], "incomplete"),
        (&["classes.hpp", "Widget"], "`gui::Widget` or `net::Widget`"),
        (&["records.h", "--target", "z80"], "z80"),
        (&["absent.h"], "absent.h"),
        (&["assertion.h"], "static assertion failed"),
        (&["notes.txt"], "extension"),
        (&["records.h", "--colour"], "`--colour`"),
        (&["records.h", "-D"], "`-D` needs a value"),
        (&[], "no FILE"),
    ];
    for (arguments, cause) in faults {
        let output = run(arguments);
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(1), ""));
        let first_line = text(&output.stderr).lines().next().unwrap();
        assert!(first_line.contains(cause), "{arguments:?}: {first_line}");
    }
}

#[test]
fn help_needs_no_file() {
    assert!(report(&["--help"]).contains("Usage: inspect FILE"));
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(&["records.h"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}

#[test]
fn the_summary_ranks_records_by_their_padding() {
    let expected = "\
target x86_64-unknown-linux-gnu

padding  share     size  reordered  record
     14    58%       24         16  struct loose
      3    38%        8          -  struct tail
      0     0%        4          -  struct tight
";
    assert_eq!(report(&["summary.h", "--summary"]), expected);
}
