//! What a compiler would reject, or what cannot be evaluated, is refused, and nothing else is.

use clayout_core::source::{Input, Language};

use crate::support::{Header, LINUX, MSVC, c, cpp, read};

#[track_caller]
fn refuses_members(members: &str, cause: &str) {
    let header = c(&format!(
        "struct before {{ int x; }};\nstruct s {{ {members} }};\nstruct user {{ struct s s; }};\n\
         struct after {{ struct s *p; }};"
    ));
    assert_eq!(
        header.refuses("struct s", cause).position().unwrap().line,
        2
    );
    header.refuses("struct user", cause);
    assert_eq!(
        (header.size("struct before"), header.size("struct after")),
        (4, 8)
    );
}

#[test]
fn invalid_members() {
    for (members, cause) in [
        ("int a[-1];", "negative"),
        ("int a[2][];", "unknown length"),
        ("void a[2];", "`void`"),
        ("int a : 33;", "only 32 bits"),
        ("_Bool a : 2;", "only 1 bits"),
        ("int a : -1;", "negative width"),
        ("int a : 0;", "must have no name"),
        ("float a : 1;", "not of an integer type"),
        ("int *a : 1;", "not of an integer type"),
        ("struct missing a;", "incomplete type `missing`"),
        ("enum missing a;", "incomplete type `missing`"),
        ("void a;", "`void`"),
        ("int a(void);", "function type"),
        ("struct s a;", "contain itself"),
        ("struct s a[2];", "incomplete type `s`"),
        ("char a[sizeof(struct s)];", "incomplete type `s`"),
        ("int a; char a;", "duplicate member `a`"),
        (
            "int a; union { struct { char a; }; };",
            "duplicate member `a`",
        ),
        ("int a[]; int b;", "not the last member"),
        ("static int a;", "storage class"),
        ("union before a;", "another kind"),
        ("long char a;", "do not combine"),
        ("int float a;", "follows another type"),
        ("_Atomic(int[2]) a;", "cannot be `_Atomic`"),
        ("_BitInt(-1) a;", "negative width"),
    ] {
        refuses_members(members, cause);
    }
}

#[test]
fn invalid_or_unknown_attributes() {
    for (members, cause) in [
        ("int a __attribute__((aligned(3)));", "not a power of two"),
        ("int a __attribute__((aligned(1 << 29)));", "more than"),
        ("_Alignas(-8) int a;", "not a power of two"),
        ("_Alignas(1) int a;", "cannot lower"),
        ("_Alignas(8) int a : 1;", "bit-field"),
        ("int a __attribute__((aligned(LINE)));", "`LINE`"),
        ("int a __attribute__((vector_size(6)));", "cannot be 6"),
        ("int a __attribute__((mode(V4SI)));", "`V4SI`"),
        ("int a __attribute__((mystery(1)));", "`mystery`"),
        ("[[vendor::packed]] int a;", "`packed`"),
        ("int [[gnu::aligned(8)]] a;", "after a type"),
        ("__declspec(align(8)) int a;", "`align`"),
        (
            "struct { int a; } __attribute__((randomize_layout)) b;",
            "`randomize_layout`",
        ),
        ("enum __attribute__((mystery)) { A } a;", "`mystery`"),
    ] {
        refuses_members(members, cause);
    }
    c("typedef int t __attribute__((mystery));").refuses("t", "`mystery`");
    c("typedef _Alignas(8) int t;").refuses("t", "typedef");
    Header::new(
        "struct s { int a; } __declspec(align(8));",
        Language::C,
        MSVC,
    )
    .refuses("s", "may or may not");
}

#[test]
fn faults_in_constants() {
    for (length, cause) in [
        ("1 / 0", "division by zero"),
        ("1 % (2 - 2)", "division by zero"),
        ("2147483647 + 1", "overflow"),
        ("-(-2147483647 - 1)", "overflow"),
        ("(-2147483647 - 1) / -1", "overflow"),
        ("3 << 31", "overflow"),
        ("(int)1e10", "overflow"),
        ("1 << 32", "shifts a 32-bit integer by 32"),
        ("1 >> -1", "shifts"),
        ("99999999999999999999999", "not a number"),
        ("08", "not a number"),
        ("1.5", "integer is needed"),
        ("'abcde'", "does not fit"),
        ("'\\q'", "cannot be evaluated"),
        ("MISSING", "unknown constant `MISSING`"),
        ("0 && MISSING", "`MISSING`"),
        ("MAX(1, 2)", "`MAX`"),
        ("sizeof(missing_t)", "unknown type `missing_t`"),
        ("sizeof(int[])", "unknown length"),
        ("sizeof(((struct before *)0)->y)", "`y`"),
        ("__alignof__(((struct before *)0)->x)", "not for objects"),
        ("((struct before *)0)->x", "constant"),
    ] {
        refuses_members(&format!("char a[{length}];"), cause);
    }
    c("const int n = 4; struct s { char a[n]; };").refuses("s", "`n` is not a constant");
    c("int t[] = { [5] = 1 }; struct s { char a[sizeof t]; };").refuses("s", "unknown length");
    c("enum e : char { A = 300 };").refuses("e", "cannot hold");
}

#[test]
fn syntax_errors() {
    for (members, cause) in [
        ("int a int b;", "expected `;`, found `int`"),
        ("int a[3;", "`[` is never closed"),
        ("int (a;", "expected `)`"),
        ("int a = 1;", "found `=`"),
        ("int a[1 +];", "expected an expression"),
        ("int a[1 2];", "found `2`"),
        ("int *;", "expected a name"),
        ("@ int a;", "found `@`"),
        ("enum { A B C } a;", "`B`"),
    ] {
        refuses_members(members, cause);
    }
    cpp("struct s { (*a)(); };").refuses("s", "a member's type");
    c("struct s { int a;").refuses("s", "`{` is never closed");
    c("enum e { A,").refuses("e", "`{` is never closed");
    c("struct s { int a; }").refuses("s", "expected `;`");
    c("struct s { int a; } struct t { int b; };").refuses("s", "expected `;`");
}

#[test]
fn a_missing_semicolon_is_not_blamed_on_the_next_file() {
    let header = c("\n\ntypedef struct { int a; } s\n#include <stdint.h>\n");
    let error = header.refuses("s", "`s` needs a `;` after it").to_string();
    assert!(error.contains(":3") && !error.contains("stdint"), "{error}");
}

#[test]
fn reading_goes_on_after_a_fault() {
    let header =
        c("int 3x; } ) int f(a) int a; { return a; } typedef int (t; struct s { int a; };");
    assert_eq!(header.size("s"), 4);
    assert!(!header.catalog.skipped.is_empty());
    c("int x ) struct s { int a; };").refuses("s", "found `)`");
}

#[test]
fn conflicting_definitions_refuse_earlier_uses_too() {
    let header = c("struct s { int a; }; struct user { struct s s; }; struct s { char a; };");
    header.refuses("s", "conflicting");
    header.refuses("user", "conflicting");
    c("enum e { A }; enum e { B };").refuses("e", "conflicting");
    c("struct s { int a; }; union s { int a; };").refuses("struct s", "another kind");
    c("typedef int t; typedef long t;").refuses("t", "conflicting");
    c("typedef int t; typedef int t __attribute__((aligned(8)));").refuses("t", "conflicting");
    c("enum { A }; enum { A = 2 }; struct s { char a[A]; };").refuses("s", "conflicting");
}

#[test]
fn a_definition_may_be_repeated_exactly() {
    let twice = "struct s { char a; int b; }; typedef struct s *p[2];".repeat(2);
    assert_eq!((c(&twice).size("s"), c(&twice).size("p")), (8, 16));
    let once = "struct s { char a; int b; }";
    c(&format!("{once}; {once} __attribute__((packed));")).refuses("s", "conflicting");
    c(&format!("{once};\n#pragma pack(1)\n{once};")).refuses("s", "conflicting");
}

#[test]
fn bit_field_limits_differ_by_language_and_compiler() {
    assert_eq!(
        Header::new("struct s { _Bool a : 8; };", Language::C, MSVC).size("s"),
        1
    );
    assert_eq!(cpp("struct s { char a : 9; };").size("s"), 2);
    Header::new("struct s { char a : 9; };", Language::Cpp, MSVC).refuses("s", "only 8 bits");
}

#[test]
fn a_false_static_assertion_is_an_error() {
    for text in [
        "_Static_assert(sizeof(long) == 4, \"ILP32\");",
        "struct s { int a; static_assert(sizeof(long) == 4); };",
    ] {
        let error = read(Input::Inline(text.into()), Language::C, LINUX)
            .err()
            .unwrap();
        assert!(
            error
                .message()
                .contains("static assertion failed: sizeof(long) == 4")
        );
    }
    let unknown = "_Static_assert(MISSING, \"\"); struct s { int a; _Static_assert(f(1), \"\"); };";
    assert_eq!(c(unknown).size("s"), 4);
}
