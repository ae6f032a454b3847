//! What is declared under a condition that cannot be decided is refused, and nothing else is.

use crate::support::{Header, c, cpp};

/// `?`, `|` and `.` on their own stand for `#if MAYBE`, `#else` and `#endif`.
fn expand(text: &str) -> String {
    let text = text
        .replace(" ? ", "\n#if MAYBE\n")
        .replace(" | ", "\n#else\n")
        .replace(" . ", "\n#endif\n");
    format!("#include <unread.h>\n{text}\nstruct last {{ int x; }};")
}

#[track_caller]
fn checked(header: Header) -> Header {
    assert_eq!(header.size("last"), 4);
    header
}

#[track_caller]
fn in_doubt(text: &str) -> Header {
    checked(c(&expand(text)))
}

#[test]
fn any_part_of_a_record() {
    for text in [
        " ? struct s { int a; }; . ",
        " ? struct s { int a; }; | struct s { int a; }; . ",
        "struct s { int a; ? int b; . };",
        "struct s { ? long | int . a; };",
        "struct s { char a[ ? 1 | 2 . ]; };",
        "struct s { int a : ? 1 | 2 . ; };",
        "struct s { int a; } ? __attribute__((packed)) . ;",
        " ? #define PACKED __attribute__((packed)) | #define PACKED . struct s { int a; } PACKED;",
        " ? #define PACKED . struct s { int a; PACKED };",
        " ? #pragma pack(1) . struct s { char a; int b; };\n#pragma pack()",
    ] {
        in_doubt(text).refuses("s", "MAYBE");
    }
}

#[test]
fn typedefs_stay_refused_but_pointers_to_them_do_not() {
    let header = in_doubt(
        " ? typedef int t; | typedef int t; . typedef t u[2];
         struct s { u a; }; struct p { t *a; t (*b)(u); };
         typedef struct { ? int a; . } r, *to_r;",
    );
    for name in ["t", "u", "s", "r"] {
        header.refuses(name, "MAYBE");
    }
    assert_eq!((header.size("p"), header.size("to_r")), (16, 8));
}

#[test]
fn a_second_typedef_in_doubt_leaves_the_first() {
    assert_eq!(in_doubt("typedef int t; ? typedef long t; . ").size("t"), 4);
}

#[test]
fn enumerators_up_to_the_next_explicit_value() {
    let header = in_doubt(
        "enum e { A = 1, ? B, . C, D = 4, E };
         typedef char a[A], c[C], after[E]; struct s { enum e e; };",
    );
    assert_eq!((header.size("a"), header.size("after")), (1, 5));
    for name in ["enum e", "c", "s"] {
        header.refuses(name, "MAYBE");
    }
    in_doubt(" ? enum { N = 1 }; | enum { N = 2 }; . typedef char t[N];").refuses("t", "MAYBE");
}

#[test]
fn a_nested_record_is_judged_on_its_own() {
    let header = in_doubt("struct s { ? int a; . struct inner { int b; } c; };");
    header.refuses("s", "MAYBE");
    assert_eq!(header.size("inner"), 4);
}

#[test]
fn branches_may_unbalance_braces() {
    in_doubt(" ? struct s { | struct __attribute__((packed)) s { . int a; };")
        .refuses("s", "MAYBE");
    in_doubt("struct s { int a; ? }; | } __attribute__((packed)); . ").refuses("s", "MAYBE");
    in_doubt("void f(int x) { ? if (x) { | if (!x) { . x++; } }");
    in_doubt("void f(int x) { if (x) { ? x++; } | x--; } . }");
    in_doubt(" ? void f(int x) { | void f(long x) { . x++; }");
    in_doubt(" ? void f(int x, | void f(long x, . int y);");
    let linked = checked(cpp(&expand(
        " ? extern \"C\" { . struct s { int a; }; ? } . ",
    )));
    assert_eq!(linked.size("s"), 4);
}

#[test]
fn bodies_initialisers_parameters_and_assertions_are_harmless() {
    let text = "struct s { int a = ? 1 | 2 . ; void f() { ? a++; . } void (*g)( ? int . );
        static const int n = ? 1 | 2 . ; ? static_assert(false); . };
        typedef char t[s::n];";
    let header = checked(cpp(&expand(text)));
    assert_eq!(header.size("s"), 16);
    header.refuses("t", "MAYBE");
}

#[test]
fn cpp_declarations() {
    for text in [
        "struct s { ? virtual . void f(); };",
        "struct b {}; struct s ? : b . { int a; };",
        "struct s { ? template <class T> s(T); . int a; };",
        "typedef int t; namespace n { ? using t = char; . struct s { t a; }; }",
        "typedef int t; namespace n { namespace m { typedef char t; } ? using namespace m; . struct s { t a; }; }",
        "namespace m { typedef char t; } ? using m::t; . struct s { t a; };",
        " ? const int n = 1; | const int n = 2; . struct s { char a[n]; };",
        " ? enum class e : char; . struct s { e a; };",
    ] {
        checked(cpp(&expand(text))).refuses("s", "MAYBE");
    }
}
