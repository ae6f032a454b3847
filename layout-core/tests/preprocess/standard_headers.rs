//! What a standard header leaves in doubt, and what it does not. `tests/compilers` holds the list of
//! names against real libraries.

use clayout_core::source::{MacroOption, Source};

use crate::support::*;

const NEWLIB: &str = "thumbv7em-none-eabihf";
const AIX: &str = "powerpc64-ibm-aix";
const EVERY_KIND: [&str; 7] = [
    GCC,
    CLANG,
    MSVC,
    NEWLIB,
    AIX,
    "x86_64-pc-windows-gnu",
    "riscv32imac-unknown-none-elf",
];

fn is_in_doubt(source: fn(&str) -> Source, header: &str, name: &str, triple: &str) -> bool {
    let text = format!("#include <{header}>\n#ifdef {name}\nyes\n#endif");
    spelled(&read(&source(&text), triple)) == "yes?"
}

#[test]
fn only_the_names_of_real_libraries_are_in_doubt() {
    for triple in EVERY_KIND {
        for (header, name) in [
            ("stdio.h", "BUFSIZ"),
            ("stdio.h", "EOF"),
            ("errno.h", "ENOENT"),
            ("math.h", "M_PI"),
            ("assert.h", "assert"),
        ] {
            assert!(is_in_doubt(c, header, name, triple), "{name} on {triple}");
            assert!(
                is_in_doubt(cpp, "string", name, triple) || name == "M_PI",
                "{name} on {triple}"
            );
        }
        for name in [
            "PNG_API",
            "__PACKED_STRUCT",
            "NAME_CAP",
            "NDEBUG",
            "_MY_LIB_H_",
        ] {
            assert!(
                !is_in_doubt(c, "stdlib.h", name, triple),
                "{name} on {triple}"
            );
            assert!(
                !is_in_doubt(cpp, "vector", name, triple),
                "{name} on {triple}"
            );
            assert!(
                is_in_doubt(c, "vendor.h", name, triple),
                "{name} on {triple}"
            );
        }
    }
}

#[test]
fn the_names_depend_on_the_header_and_the_library() {
    for (header, name, triple, expected) in [
        ("string.h", "BUFSIZ", GCC, false),
        ("stdlib.h", "BYTE_ORDER", GCC, true),
        ("sys/param.h", "PATH_MAX", GCC, true),
        ("stdio.h", "__MINGW_ANYTHING", "x86_64-pc-windows-gnu", true),
        ("stdio.h", "__MINGW_ANYTHING", GCC, false),
        ("stdio.h", "_LARGEFILE64_SOURCE", GCC, false),
        ("stdio.h", "_LARGEFILE64_SOURCE", MSVC, false),
        // Where the headers are not at hand, a reserved name or a function may be a macro.
        ("stdio.h", "_ANYTHING", AIX, true),
        ("stdio.h", "fopen", AIX, true),
        ("string.h", "BUFSIZ", AIX, true),
        // On these targets it is some other library's header.
        ("pthread.h", "ANYTHING", MSVC, true),
        ("io.h", "ANYTHING", GCC, true),
        ("immintrin.h", "ANYTHING", GCC, false),
        ("immintrin.h", "ANYTHING", CLANG, true),
    ] {
        assert_eq!(
            is_in_doubt(c, header, name, triple),
            expected,
            "{name} after {header} on {triple}"
        );
    }
    assert!(!is_in_doubt(c, "stdio.h", "__STDC_NO_VLA__", GCC));
    assert!(is_in_doubt(c, "stdio.h", "__STDC_NO_THREADS__", GCC));
    assert!(is_in_doubt(cpp, "stdio.h", "_LARGEFILE64_SOURCE", GCC));
    assert!(is_in_doubt(cpp, "cstdint", "_GLIBCXX_USE_CXX11_ABI", GCC));
}

#[test]
fn a_later_header_may_define_a_macro_anew() {
    let text = "#ifndef PATH_MAX\n#define PATH_MAX 256\n#endif\n#define OWN 1\nPATH_MAX\n#include <limits.h>\nPATH_MAX OWN";
    assert_eq!(output(&c(text)), "256 256? 1");
    assert_eq!(
        output(&c(
            "#include <limits.h>\n#undef PATH_MAX\n#define PATH_MAX 256\n#include <limits.h>\nPATH_MAX"
        )),
        "256"
    );
    let mut settled = c(text);
    settled
        .macros
        .push(MacroOption::Define("PATH_MAX=4096".into()));
    assert_eq!(output(&settled), "4096 4096 1");
}

#[test]
fn a_later_header_leaves_a_macro_of_the_same_meaning() {
    for (definition, header, name, expected) in [
        ("PATH_MAX 4096", "limits.h", "PATH_MAX", "4096"),
        ("PATH_MAX (0x1000)", "sys/param.h", "PATH_MAX", "( 0x1000 )"),
        ("PATH_MAX 4 * 1024", "limits.h", "PATH_MAX", "4 * 1024"),
        ("PATH_MAX 1 << 10", "limits.h", "PATH_MAX", "1? <<? 10?"),
        (
            "OWN 1234\n#define BYTE_ORDER OWN",
            "stdlib.h",
            "BYTE_ORDER",
            "1234",
        ),
        ("BYTE_ORDER 4321", "stdlib.h", "BYTE_ORDER", "4321?"),
        ("_POSIX_C_SOURCE 2", "stdio.h", "_POSIX_C_SOURCE", "2"),
        (
            "_GNU_SOURCE\n#define _POSIX_C_SOURCE 2",
            "stdio.h",
            "_POSIX_C_SOURCE",
            "2?",
        ),
        ("OWN\nMAX", "sys/param.h", "MAX", "MAX MAX"),
        ("IFNAMSIZ 16", "net/if.h", "IFNAMSIZ", "16"),
        ("IFNAMSIZ 8", "net/if.h", "IFNAMSIZ", "8?"),
        (
            "MAX(x, y) (x > y ? x : y)",
            "sys/param.h",
            "MAX(1, 2)",
            "( 1 > 2 ? 1 : 2 )",
        ),
    ] {
        let text = format!("#define {definition}\n#include <{header}>\n{name}");
        assert_eq!(output(&c(&text)), expected);
    }
    let text = "#define PATH_MAX 256\n#include <limits.h>\nPATH_MAX";
    for option in [
        MacroOption::Define("PATH_MAX=256".into()),
        MacroOption::Undefine("PATH_MAX".into()),
    ] {
        let mut settled = c(text);
        settled.macros.push(option);
        assert_eq!(output(&settled), "256");
    }
}

#[test]
fn a_later_header_may_hide_an_enumerator() {
    let text = "enum { BUFSIZ, OWN }; BUFSIZ\n#include <string.h>\nBUFSIZ\n#include <stdio.h>\nBUFSIZ OWN BUFSIZ";
    assert_eq!(
        output(&c(text)),
        "enum { BUFSIZ , OWN } ; BUFSIZ BUFSIZ BUFSIZ? OWN BUFSIZ?"
    );
}

#[test]
fn a_standard_macro_that_is_made_a_string_is_in_doubt() {
    let text = "#include <errno.h>\n#define STR(a) #a\n#define XSTR(a) STR(a)\nXSTR(errno) XSTR(EINVAL) XSTR(OWN)";
    assert_eq!(output(&c(text)), "\"errno\"? \"EINVAL\"? \"OWN\"");
}

#[test]
fn a_quoted_has_include_is_in_doubt_for_a_standard_name_only() {
    let verdict = |name: &str, triple| {
        spelled(&read(
            &c(&format!("#if __has_include(\"{name}\")\nyes\n#endif")),
            triple,
        ))
    };
    for triple in [GCC, MSVC, NEWLIB] {
        for name in [
            "pthread.h",
            "sys/mman.h",
            "unistd.h",
            "stdatomic.h",
            "endian.h",
            "version",
            "poppack.h",
        ] {
            assert_eq!(verdict(name, triple), "yes?", "{name} on {triple}");
        }
        assert_eq!(verdict("stdint.h", triple), "yes");
        assert_eq!(verdict("my_config.h", triple), "");
    }
    let folder = Folder::with(&[("pthread.h", "")]);
    assert_eq!(
        output(&folder.base(c("#if __has_include(\"pthread.h\")\nyes\n#endif"))),
        "yes"
    );
}

#[test]
fn a_missing_quoted_header_is_standard_only_if_its_name_is_well_known() {
    assert_eq!(
        unread(&read(&c("#include \"sys/time.h\""), GCC)),
        [(0, "<sys/time.h>", true)]
    );
    assert_refused(&c("#include \"memory.h\""), "cannot find");
}

#[test]
fn undef_takes_a_glob() {
    let text = "#include <vendor.h>\n#ifndef LIB_A_API\na\n#endif\n#ifndef LIB_B\nb\n#endif\n#if __x86_64__\nc\n#endif";
    for (glob, expected) in [
        ("LIB_*", "a b c"),
        ("L*_A*API", "a c"),
        ("*", "a b c"),
        ("LIB_B*B", "a? c"),
    ] {
        let mut source = c(text);
        source.macros = vec![
            MacroOption::Define("LIB_B".into()),
            MacroOption::Undefine(glob.into()),
        ];
        assert_eq!(output(&source), expected, "{glob}");
    }
    let mut source = c("");
    source.macros.push(MacroOption::Undefine("A* B*".into()));
    assert_refused(&source, "A* B*");
}

#[test]
fn a_guard_need_not_span_its_file() {
    for (name, expected) in [
        ("PART_H", "before a b"),
        ("LIB_INCLUDE_PART", "before a b"),
        ("HAVE_PART_H", "before a? b"),
        ("SIZE_T_DEFINED", "before a? b"),
    ] {
        let folder = Folder::with(&[(
            "part.h",
            format!("before\n#ifndef {name}\n#define {name}\na\n#endif\nb"),
        )]);
        assert_eq!(
            output(&folder.base(c("#include <vendor.h>\n#include \"part.h\""))),
            expected
        );
    }
}

#[test]
fn a_choice_between_harmless_attributes_is_no_doubt() {
    let either = |first: &str, second: &str| {
        output(&c(&format!(
            "#ifdef __AVX2__\n#define A {first}\n#else\n#define A {second}\n#endif\nA x"
        )))
    };
    for harmless in [
        "__attribute__((__deprecated__(\"old\"), nonnull(1, 2)))",
        "[[gnu::cold]]",
        "__declspec(dllexport)",
        "__restrict",
    ] {
        assert!(!either(harmless, "").contains('?'), "{harmless}");
    }
    for other in [
        "__attribute__((unused, packed))",
        "__attribute__((stdcall))",
        "[[no_unique_address]]",
        "virtual",
        "const",
        "(unused)",
        "[1]",
        "__attribute__",
    ] {
        assert!(
            either(other, "").contains('?') && either("", other).contains('?'),
            "{other}"
        );
    }
    let default = "#if __has_attribute(flag_enum)\n#define A __attribute__((flag_enum))\n#endif\n#ifndef A\n#define A\n#endif\nA x";
    assert!(!output(&c(default)).contains('?'));
    assert!(output(&c(&format!("#include <vendor.h>\n{default}"))).contains('?'));
}

#[test]
fn headers_that_are_all_in_doubt_do_not_pass_the_limit_on_rereading() {
    let filler = format!("/* {} */", "x".repeat(100_000));
    let mut files = vec![(
        "all.h".to_owned(),
        "struct first;\n#include <vendor.h>\n".to_owned(),
    )];
    for index in 0..30 {
        let earlier = if index == 0 {
            String::new()
        } else {
            format!("#include \"{}.h\"", index - 1)
        };
        let text = format!(
            "#ifndef H{index}\n#define H{index}\n{earlier}\n{filler}\n#define LAST {index}\n#endif"
        );
        files[0].1 += &format!("#if SHOW\n#include \"{index}.h\"\n#endif\n");
        files.push((format!("{index}.h"), text));
    }
    files[0].1 += "LAST end";
    let folder = Folder::with(&Vec::from_iter(
        files.iter().map(|it| (it.0.as_str(), &it.1)),
    ));
    let tokens = output(&folder.header("all.h"));
    assert!(
        tokens.starts_with("struct first ; ") && tokens.ends_with("? end"),
        "{tokens}"
    );
}

#[test]
fn pragmas_of_microsofts_headers_change_no_layout() {
    for pragma in [
        "external_header(push)",
        "external_header(pop)",
        "system_header",
        "include_alias(<a.h>, <b.h>)",
    ] {
        let tokens = read(&c(&format!("#pragma {pragma}\nx")), MSVC);
        let is_refused = tokens.pragmas.iter().any(|it| it.1.refusal.is_some());
        // An alias changes which file is read.
        assert_eq!(is_refused, pragma.starts_with("include"), "{pragma}");
    }
}
