//! What depends on an unread header is marked, and nothing else is.

use clayout_core::source::MacroOption;

use crate::support::*;

#[track_caller]
fn after_unread(text: &str) -> String {
    output(&c(&format!("#include <unread.h>\n{text}")))
}

#[track_caller]
fn verdict(prelude: &str, condition: &str, triple: &str) -> String {
    let text = format!("{prelude}\n#if {condition}\nyes\n#else\nno\n#endif");
    spelled(&read(&c(&text), triple))
}

const IN_DOUBT: &str = "yes? no?";

#[test]
fn conditions_have_three_values() {
    for (condition, expected) in [
        ("BYTE_ORDER == LITTLE_ENDIAN", IN_DOUBT),
        ("defined X", IN_DOUBT),
        ("1 && X", IN_DOUBT),
        ("0 * X", IN_DOUBT),
        ("X && 1 / 0", IN_DOUBT),
        ("PREREQ(4, (2))", IN_DOUBT),
        ("X 1", IN_DOUBT),
        ("(1 ? -1 : X) < 0", IN_DOUBT),
        ("__has_include(<other.h>)", IN_DOUBT),
        ("0 && X", "no"),
        ("X && 0", "no"),
        ("defined __APPLE__ && PREREQ(4, 2)", "no"),
        ("X || __linux__", "yes"),
        (
            "defined __cplusplus || _WIN32 || WIN32 || _MSC_VER || __aarch64__",
            "no",
        ),
    ] {
        assert_eq!(
            verdict("#include <unread.h>", condition, GCC),
            expected,
            "{condition}"
        );
    }
}

#[test]
fn a_name_that_is_pasted_into_another_keeps_its_doubt() {
    let prelude =
        "#include <unread.h>\n#define ON_X 0\n#define CAT(a) ON_##a\n#define IS_ON(a) CAT(a)";
    assert_eq!(verdict(prelude, "IS_ON(X)", GCC), IN_DOUBT);
    assert_eq!(verdict(prelude, "CAT(X)", GCC), "no");
}

#[test]
fn the_doubt_names_the_macro_the_header_and_the_way_forward() {
    let tokens = read(
        &c("#include <endian.h>\n\n#if BYTE_ORDER == 1\na\n#endif"),
        GCC,
    );
    let (_, first) = own_tokens(&tokens).next().unwrap();
    let doubt = &tokens.doubts[first.doubt.unwrap().0 as usize];
    assert!(doubt.message().contains("`BYTE_ORDER`") && doubt.message().contains("<endian.h>"));
    assert_eq!(doubt.position().unwrap().to_string(), "<inline>:3");
    for word in ["include", "define", "undef", "probe"] {
        assert!(doubt.help().unwrap().contains(word));
    }
    assert_eq!(unread(&tokens), [(0, "<endian.h>", true)]);
}

#[test]
fn options_and_undef_settle_a_name() {
    let mut source = c("#undef U\n#include <unread.h>\n#if D == 2 && !defined U\nyes F(1)\n#endif");
    source.macros = vec![
        MacroOption::Define("U".into()),
        MacroOption::Define("D=2".into()),
        MacroOption::Define("F(x)=x==x".into()),
        MacroOption::Undefine("U".into()),
    ];
    assert_eq!(output(&source), "yes 1 == 1");
    assert_eq!(
        verdict("#include <a.h>\n#undef X\n#include <a.h>", "X", GCC),
        "no"
    );
    assert_eq!(
        verdict("#include <a.h>\n#undef X\n#include <b.h>", "X", GCC),
        IN_DOUBT
    );
}

#[test]
fn what_depends_on_the_compilers_flags_is_in_doubt() {
    for (condition, triple, expected) in [
        ("defined __AVX2__", GCC, IN_DOUBT),
        ("defined __OPTIMIZE__", GCC, IN_DOUBT),
        ("__has_attribute(counted_by)", GCC, IN_DOUBT),
        ("__has_feature(address_sanitizer)", CLANG, IN_DOUBT),
        ("__has_attribute(__type_visibility__)", GCC, "no"),
        ("__has_attribute(availability)", CLANG, "yes"),
        ("defined _DLL", MSVC, IN_DOUBT),
        ("defined __AVX2__", CLANG, "no"),
        ("defined __SSE2__", GCC, "yes"),
        ("defined __has_attribute || defined __GNUC__", MSVC, "no"),
        ("defined MY_OPTION", GCC, "no"),
    ] {
        assert_eq!(
            verdict("", condition, triple),
            expected,
            "{condition} on {triple}"
        );
    }
    assert_eq!(output(&c("sizeof(__FILE__)")), "sizeof ( \"<inline>\"? )");
}

#[test]
fn a_built_in_header_leaves_in_doubt_what_the_real_one_may_bring() {
    for (header, name, triple, expected) in [
        ("limits.h", "PATH_MAX", GCC, IN_DOUBT),
        ("limits.h", "_POSIX_PATH_MAX", GCC, IN_DOUBT),
        ("stdint.h", "__WORDSIZE", GCC, IN_DOUBT),
        ("stdint.h", "__GLIBC__", GCC, IN_DOUBT),
        ("stdint.h", "__DARWIN_UNIX03", CLANG, IN_DOUBT),
        ("stdint.h", "__GLIBC__", CLANG, "no"),
        ("stdint.h", "PATH_MAX", GCC, "no"),
        ("stdint.h", "__packed", GCC, "no"),
        ("stdint.h", "UINT8_MAX", GCC, "yes"),
        ("stdint.h", "MY_OPTION", MSVC, "no"),
        ("stdarg.h", "_MY_PART_H_", MSVC, "no"),
    ] {
        let found = verdict(
            &format!("#include <{header}>"),
            &format!("defined {name}"),
            triple,
        );
        assert_eq!(found, expected, "{name} after {header} on {triple}");
    }
}

#[test]
fn only_branches_that_a_compiler_may_take_are_kept() {
    let text = "#if 0\na\n#elif X\nb\n#elif 0\nc\n#elif 1\nd\n#else\ne\n#endif\nf";
    assert_eq!(after_unread(text), "b? d? f");
}

#[test]
fn a_default_matters_only_where_it_is_used() {
    let default = "#ifndef API\n#define API\n#endif\n";
    assert_eq!(after_unread(&format!("{default}a API b c")), "a b? c");
    assert_eq!(
        after_unread(&format!("{default}#ifdef API\na\n#endif")),
        "a"
    );
    assert_eq!(
        after_unread(&format!("{default}#if API + 0\na\n#endif")),
        "a?"
    );
    assert_eq!(
        after_unread(&format!("{default}#define ID(x) x\nID(API) a b")),
        "a? b"
    );
}

#[test]
fn macros_are_joined_over_the_branches() {
    let text = "#define GONE g\n#define KEPT k\n#if X\n#define SAME s\n#define OTHER 1\n#undef GONE\n\
                #else\n#define SAME s\n#define OTHER 2\n#endif\nSAME OTHER GONE KEPT";
    assert_eq!(after_unread(text), "s 1? g? k");
    let text = "#if X\n#define A 1\n#else\nA\n#endif\n#if Y\n#define T t\n#undef T\n#endif\nT";
    assert_eq!(after_unread(text), "A? T");
}

#[test]
fn doubt_passes_through_macros() {
    let prelude = "#if X\n#define N 4\n#define F(a) a\n#endif\n#define ID(a) a\n\
                   #define CAT(a, b) a##b\n#define XCAT(a, b) CAT(a, b)\n#define STR(a) #a\n\
                   #define XSTR(a) STR(a)\n#define DROP(a) dropped\n";
    for (text, expected) in [
        ("ID(a N)", "a 4?"),
        ("XCAT(int, N)", "int4?"),
        ("XSTR(N) STR(N)", "\"4\"? \"N\""),
        ("DROP(N)", "dropped"),
        ("F F(1) F(1, 2) end", "F? 1? F? end"),
        ("DROP(\n#if Y\na\n#endif\n) end", "dropped? end"),
    ] {
        assert_eq!(
            after_unread(&format!("{prelude}{text}")),
            expected,
            "{text}"
        );
    }
}

#[test]
fn faults_in_a_branch_in_doubt_do_not_stop_the_file() {
    let text = "#define F(a)\n#if X\n#error no\n#include \"missing.h\"\n#bogus\n#if 1 +\na\n#endif\n\
                F(1, 2) F(1)\n#endif\nend";
    assert_eq!(after_unread(text), "a? F? end");
}

#[test]
fn an_unread_header_within_a_declaration_marks_it() {
    assert_eq!(
        output(&c("struct s { a;\n#include <more.h>\n}; b")),
        "struct s { a ; }? ; b"
    );
    assert_eq!(
        output(&c("struct s {}\n#include <packed.h>\n;")),
        "struct s { } ;?"
    );
    assert_eq!(output(&c("{ a,\n#embed \"data\"\n}")), "{ a , }?");
    let scopes = output(&cpp(
        "extern \"C\" { namespace a::b {\n#include <unread.h>\nc } }",
    ));
    assert!(!scopes.contains('?'), "{scopes}");
}

#[test]
fn only_a_whole_file_guard_is_taken_to_be_undefined() {
    for (text, expected) in [
        ("/* about */\n#ifndef G\n#define G\na\n#endif // G\n", "a"),
        ("#pragma once\n#if !defined(G)\n#define G 1\na\n#endif", "a"),
        (
            "#if !defined G\n#define G\n#if 1\na\n#else\n#endif\n#endif",
            "a",
        ),
        ("#ifndef G\n#define G 256\na G\n#endif", "a 256?"),
        ("#ifndef G\n#define G\na\n#endif\nb", "a? b b"),
        ("#ifndef G\n#define G\na\n#else\n#endif", "a? a?"),
        ("#ifndef G\na\n#endif", "a? a?"),
    ] {
        let folder = Folder::with(&[("a.h", text)]);
        let main = c("#include <unread.h>\n#include \"a.h\"\n#include \"a.h\"");
        assert_eq!(output(&folder.base(main)), expected, "{text}");
    }
}

#[test]
fn a_header_included_in_a_branch_in_doubt_may_be_read_again() {
    for guard in ["#pragma once\n#if 1", "#ifndef G\n#define G"] {
        let folder = Folder::with(&[("a.h", format!("{guard}\n#include \"a.h\"\na\n#endif"))]);
        let include = "#include \"a.h\"\n";
        let main = format!("#include <unread.h>\n#if X\n{include}#endif\n{include}{include}end");
        assert_eq!(output(&folder.base(c(&main))), "a? a? end", "{guard}");
    }
}

#[test]
fn a_computed_include_in_doubt_is_not_read() {
    let folder = Folder::with(&[("a.h", "a")]);
    let main =
        "#include <unread.h>\n#if X\n#define H \"a.h\"\n#endif\ns {\n#include H\n#include OTHER\n}";
    assert_eq!(output(&folder.base(c(main))), "s { }?");
}

#[test]
fn pop_macro_is_sure_only_in_the_branch_of_its_push() {
    let change = "#pragma push_macro(\"A\")\n#undef A\n#define A 2\n";
    let pop = "#pragma pop_macro(\"A\")\n";
    assert_eq!(
        after_unread(&format!("#define A 1\n#if X\n{change}{pop}#endif\nA")),
        "1"
    );
    assert!(after_unread(&format!("#define A 1\n{change}#if X\n{pop}#endif\nA")).ends_with('?'));
    assert!(after_unread(&format!("#define A 1\n#if X\n{change}#endif\n{pop}A")).ends_with('?'));
}
