//! What the engines and the table of targets refuse, and long input that they must not.

use std::fmt::Write;

use clayout_compiler_tests::records::{lay_out, read};
use clayout_core::targets::Target;

const X86_64: &str = "x86_64-unknown-linux-gnu";
const X86: &str = "i686-unknown-linux-gnu";

fn outcome(triple: &str, text: &str) -> String {
    lay_out(&read(text, &Target::find(triple).unwrap()), "struct s")
}

#[track_caller]
fn assert_refused(triple: &str, text: &str, parts: &[&str]) {
    let outcome = outcome(triple, text);
    let first_line = outcome.lines().next().unwrap();
    assert!(first_line.starts_with("refused"), "{outcome}");
    for part in parts {
        assert!(first_line.contains(part), "no `{part}` in {outcome}");
    }
}

#[test]
fn an_unknown_target_is_named_with_the_nearest_one() {
    let error = Target::find("x86_64-unknwon-linux-gnu").err().unwrap();
    assert!(error.message().contains("`x86_64-unknwon-linux-gnu`"));
    let help = error.help().unwrap();
    assert!(help.contains("`probe`") && help.contains(X86_64), "{help}");
    let far = Target::find("xtensa-esp32s3-espidf").err().unwrap();
    assert!(!far.help().unwrap().contains("nearest"));
}

#[test]
fn the_table_is_sorted_and_has_no_target_twice() {
    assert!(Target::all().is_sorted_by(|a, b| a.triple < b.triple));
}

#[test]
fn a_fast_integer_is_unknown_without_a_c_library() {
    let bare = Target::find("riscv32imac-unknown-none-elf").unwrap();
    assert_eq!(bare.standard_typedef("int_fast16_t"), None);
    assert!(bare.standard_typedef("int_least16_t").is_some());
}

#[test]
fn sizes_must_fit_the_address_space() {
    let text = "struct s { int a[0x20000000]; };";
    assert_eq!(outcome(X86_64, text), "2147483648/4 a@0");
    assert_refused(X86, text, &["member `a` of `struct s`", "too large", X86]);
    assert_refused(
        "avr-none",
        "struct s { char a[20000], b[20000]; };",
        &["`struct s` is too large"],
    );
    assert_refused(X86_64, "struct s { long a[1ULL << 61]; };", &["too large"]);
    assert_refused(
        X86_64,
        "struct s { char a[1ULL << 32][1ULL << 32]; };",
        &["too large"],
    );
    let text = "typedef char half[(1ULL << 63) - 1]; struct s { half a, b, c; long d; };";
    assert_refused(X86_64, text, &["too large"]);
}

#[test]
fn incomplete_types_have_no_layout() {
    assert_refused(
        X86_64,
        "struct s { int a; struct s b; };",
        &["member `b`", "incomplete"],
    );
    assert_refused(
        X86_64,
        "struct t; struct s { struct t a[2]; };",
        &["member `a`", "incomplete"],
    );
    assert_refused(
        X86_64,
        "enum e; struct s { enum e a; };",
        &["member `a`", "incomplete"],
    );
    assert_refused(X86_64, "struct s { void a; };", &["member `a`", "void"]);
    assert_refused(X86_64, "struct s { int n; int a[2][]; };", &["member `a`"]);
    assert_refused(
        X86_64,
        "struct s { int n; int a[]; int b; };",
        &["`a`", "last"],
    );
}

#[test]
fn a_type_that_was_asked_for_too_early_is_laid_out_once_complete() {
    let text = "typedef struct t wide __attribute__((aligned(16)));
        struct early { wide a; }; struct t { int n; }; struct s { char a; wide b; };";
    assert_eq!(outcome(X86_64, text), "32/16 a@0 b@128");
}

#[test]
fn invalid_bit_fields_are_refused() {
    assert_refused(X86_64, "struct s { int a:33; };", &["`a`", "33"]);
    assert_refused(X86_64, "struct s { _Bool a:2; };", &["`a`"]);
    assert_refused(X86_64, "struct s { float a:3; };", &["`a`", "integer"]);
    assert_refused(X86_64, "struct s { int a:0; };", &["`a`"]);
    assert_refused(X86, "struct s { long a:40; };", &["`a`", "40"]);
}

#[test]
fn types_that_the_compiler_lacks_are_refused() {
    assert_refused(
        X86,
        "struct s { __int128 a; };",
        &["member `a`", "__int128", X86],
    );
    assert_refused(
        "aarch64-apple-darwin",
        "struct s { __float128 a; };",
        &["member `a`", "__float128"],
    );
    assert_refused(
        "s390x-unknown-linux-gnu",
        "struct s { _BitInt(65) a; };",
        &["_BitInt(65)"],
    );
    assert_refused(
        "s390x-unknown-linux-gnu",
        "struct s { _Float16 a; };",
        &["16-bit"],
    );
    let text = "typedef int wide __attribute__((aligned(8))); struct s { wide a[2]; };";
    assert_refused(X86_64, text, &["member `a`", "alignment"]);
    let text = "typedef _Atomic int loose __attribute__((aligned(2))); struct s { loose a[2]; };";
    assert_refused(X86_64, text, &["member `a`", "atomic"]);
    let text = "typedef int odd __attribute__((vector_size(12))); struct s { odd a; };";
    assert_refused(X86_64, text, &["member `a`", "vector"]);
}

#[test]
fn an_enum_with_an_unknown_value_has_no_size() {
    let text = "#include <stdio.h>\nenum e { A = BUFSIZ }; struct s { enum e a; };";
    assert_refused(X86_64, text, &["member `a`", "BUFSIZ"]);
}

#[test]
fn a_nested_fault_keeps_its_place_and_its_message_stays_short() {
    let mut text = "struct r0 {\n __int128 deep; };\n".to_owned();
    for depth in 1..=200 {
        writeln!(
            text,
            "struct r{depth} {{ struct r{} inner[1]; }};",
            depth - 1
        )
        .unwrap();
    }
    text += "struct s { struct r200 top; };";
    let outcome = outcome(X86, &text);
    let start = "refused: member `top` of `struct s`: member `deep` of `struct r0`: the C compiler";
    assert!(outcome.starts_with(start), "{outcome}");
    assert!(outcome.contains(":2\nhelp: "), "{outcome}");
}

#[test]
fn long_chains_of_types_need_no_stack() {
    let mut text = "typedef short t0;\n".to_owned();
    for link in 1..=20_000 {
        writeln!(text, "typedef t{} t{link}[1];", link - 1).unwrap();
    }
    text += "struct s { char a; t20000 b; };";
    let small_stack = std::thread::Builder::new().stack_size(512 << 10);
    let outcome = small_stack
        .spawn(move || outcome(X86_64, &text))
        .unwrap()
        .join();
    assert_eq!(outcome.unwrap(), "4/2 a@0 b@16");
}

#[test]
fn records_that_reuse_each_other_are_laid_out_once() {
    let mut text = "struct r0 { char a; };\n".to_owned();
    for depth in 1..=40 {
        writeln!(text, "struct r{depth} {{ struct r{} a, b; }};", depth - 1).unwrap();
    }
    text += "struct s { struct r40 a; };";
    assert_eq!(outcome(X86_64, &text), format!("{}/1 a@0", 1_u64 << 40));
}
