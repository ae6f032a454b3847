//! The pragmas in force at each token. `tests/compilers` compares `pack` with real compilers.

use clayout_core::source::Source;

use crate::support::*;

/// For each token its packing, `-` for none, or `!` if layouts are refused there.
#[track_caller]
fn states(source: &Source, triple: &str) -> String {
    let tokens = read(source, triple);
    let states = own_tokens(&tokens).map(|(index, _)| {
        let current = tokens.pragmas.iter().rfind(|(start, _)| *start <= index);
        match current.map(|(_, pragmas)| pragmas) {
            Some(pragmas) if pragmas.refusal.is_some() => "!".to_owned(),
            pragmas => pragmas
                .and_then(|it| it.pack)
                .map_or("-".to_owned(), |it| it.to_string()),
        }
    });
    states.collect()
}

/// Each of the pragmas between semicolons, followed by a token.
fn sequence(pragmas: &str) -> String {
    pragmas
        .split("; ")
        .map(|pragma| format!("#pragma {pragma}\nx\n"))
        .collect()
}

#[test]
fn pack_keeps_a_stack() {
    for (pragmas, expected) in [
        ("pack(2); pack(show); pack(3); pack()", "222-"),
        (
            "pack(push, 1); pack(push); pack(4); pack(pop); pack(pop); pack(pop)",
            "1141--",
        ),
        (
            "pack(8); pack(push, a, 1); pack(push, b, 2); pack(pop, a)",
            "8128",
        ),
        ("pack(push, 2); pack(push, 3); pack(pop)", "22-"),
        ("pack 1; pack(2)", "!2"),
    ] {
        for triple in [GCC, CLANG, MSVC] {
            assert_eq!(
                states(&c(&sequence(pragmas)), triple),
                expected,
                "{pragmas} on {triple}"
            );
        }
    }
}

#[test]
fn pack_differs_between_compilers() {
    for (pragmas, gcc, clang) in [
        ("pack(push, N); pack(pop)", "--", "2-"),
        ("pack(N)", "-", "2"),
        ("pack(push, 1); pack(pop, 4)", "11", "14"),
        ("pack(push, 1); pack(pop, unknown)", "1-", "11"),
    ] {
        let source = c(&format!("#define N 2\n{}", sequence(pragmas)));
        assert_eq!(states(&source, GCC), gcc, "{pragmas}");
        assert_eq!(states(&source, CLANG), clang, "{pragmas}");
    }
}

#[test]
fn operators_take_effect_where_they_are_expanded() {
    let text = "#define DO(x) _Pragma(#x)\n#define PACKED(d) DO(pack(push, 1)) d DO(pack(pop))\n\
                #define SWAP(a, b) b a\na PACKED(b) c SWAP(_Pragma(\"pack(2)\"), d) e";
    assert_eq!(states(&c(text), GCC), "-1--2");
    assert_eq!(
        states(
            &c("a __pragma(pack(push, 4)) b __pragma(pack(pop)) c"),
            MSVC
        ),
        "-4-"
    );
    assert_eq!(
        states(&c("#define F(a) a\nF(a\n#pragma pack(1)\n)"), GCC),
        "!"
    );
}

#[test]
fn windows_packing_headers_are_built_in() {
    let text = "#include <pshpack2.h>\na\n#include \"PshPack1.h\"\nb\n#include <poppack.h>\nc\n\
                #include <poppack.h>\nd\n#include <packon.h>\ne";
    assert_eq!(states(&c(text), MSVC), "212-!");
}

#[test]
fn pack_in_a_branch_in_doubt_is_refused_while_it_may_be_in_force() {
    for (text, expected) in [
        ("#if X\n#pragma pack(1)\n#endif\na\n#pragma pack()\nb", "!-"),
        (
            "#if X\n#pragma pack(push, 1)\na\n#pragma pack(pop)\n#endif\nb",
            "1-",
        ),
        (
            "#if X\n#pragma pack(push, 1)\n#else\n#pragma pack(push, 1)\n#endif\na\n#pragma pack(pop)\nb",
            "1-",
        ),
        (
            "#pragma pack(push, 2)\n#if X\n#pragma pack(push)\n#endif\na\n#pragma pack(pop)\nb",
            "2!",
        ),
        (
            "#ifndef N\n#define N 2\n#endif\n#pragma pack(push, N)\na\n#pragma pack(pop)\nb",
            "!-",
        ),
        (
            "#pragma pack(push, FROM_HEADER)\na\n#pragma pack(pop)\nb",
            "!-",
        ),
    ] {
        let source = c(&format!("#include <unread.h>\n{text}"));
        assert_eq!(states(&source, CLANG), expected, "{text}");
    }
}

#[test]
fn a_macro_that_may_hold_a_pack_pragma_refuses_all_that_follows() {
    let (packs, other) = ("#define BEGIN DO(pack(1))", "#define BEGIN DO(warning)");
    for (first, second) in [(packs, other), (other, packs), ("#define BEGIN", packs)] {
        let text = format!(
            "#include <unread.h>\n#define DO(x) _Pragma(#x)\n#if X\n{first}\n#else\n{second}\n#endif\n\
             a BEGIN b c"
        );
        assert_eq!(states(&c(&text), GCC), "-!!", "{text}");
    }
}

#[test]
fn pragmas_that_are_not_modelled_refuse_while_in_force() {
    for (pragmas, triple, expected) in [
        ("ms_struct on; ms_struct off", CLANG, "!-"),
        (
            "pack(2); options align=mac68k; options align=reset",
            CLANG,
            "2!2",
        ),
        ("align=packed; align=reset", GCC, "!-"),
        (
            "scalar_storage_order big-endian; scalar_storage_order default",
            GCC,
            "!-",
        ),
        (
            "vtordisp(push, 2); vtordisp(pop); vtordisp(off); vtordisp(on)",
            MSVC,
            "!-!-",
        ),
        (
            "pointers_to_members(full_generality); pointers_to_members(best_case)",
            MSVC,
            "!-",
        ),
        (
            "clang attribute push([[a]], apply_to = record); clang attribute pop",
            CLANG,
            "!-",
        ),
        (
            "GCC push_options; GCC optimize(\"pack-struct\"); GCC pop_options",
            GCC,
            "-!-",
        ),
        ("never_heard_of; pack()", GCC, "!!"),
    ] {
        assert_eq!(
            states(&cpp(&sequence(pragmas)), triple),
            expected,
            "{pragmas}"
        );
    }
}

#[test]
fn harmless_pragmas_are_ignored() {
    let pragmas = "warning(disable: 4200); GCC diagnostic push; GCC visibility push(default); \
                   GCC optimize(\"O3\"); comment(lib, \"a\"); region it's; STDC FP_CONTRACT ON; \
                   clang attribute push([[a]], apply_to = function); vtordisp(off); once";
    assert_eq!(states(&c(&sequence(pragmas)), GCC), "----------");
}
