//! A compiler's `-E` output, and the macros that name members.

use clayout_core::source::{Input, Language, Source};
use clayout_core::token::Tokens;

use crate::support::*;

fn preprocessed(text: &str) -> Source {
    Source::new(Input::Preprocessed(text.into()), Language::C)
}

fn member_macros(tokens: &Tokens) -> Vec<String> {
    let macros = tokens
        .member_macros
        .iter()
        .filter(|it| !it.name.starts_with('_'));
    let mut macros: Vec<_> = macros
        .map(|it| format!("{}={}", it.name, it.path))
        .collect();
    macros.sort();
    macros
}

#[test]
fn nothing_is_expanded_again() {
    let text = "#define a b.a\nb.a linux __LINE__";
    assert_eq!(output(&preprocessed(text)), "b . a linux __LINE__");
    assert_eq!(
        output(&Folder::with(&[("a.i", text)]).header("a.i")),
        "b . a linux __LINE__"
    );
    assert_refused(&preprocessed("#if 0\n#endif"), "`#if` cannot be followed");
}

#[test]
fn line_markers_and_pragmas_count() {
    let text = "# 0 \"<built-in>\"\n# 7 \"/usr/a.h\" 1 3 4\na\n#line 3 \"C:\\\\b.h\"\n\
                __pragma(pack(push, 2))\nb\n#pragma pack(pop)\n";
    let tokens = read(&preprocessed(text), MSVC);
    assert_eq!(tokens.position(&tokens.tokens[0]).to_string(), "/usr/a.h:7");
    assert_eq!(tokens.position(&tokens.tokens[1]).to_string(), "C:\\b.h:4");
    let packs = tokens
        .pragmas
        .iter()
        .map(|(start, it)| (*start, it.pack.map(|it| it.0)));
    assert_eq!(packs.collect::<Vec<_>>(), [(1, Some(2)), (2, None)]);
}

#[test]
fn clang_leaves_macros_in_pack_pragmas() {
    let pragmas = |text| read(&preprocessed(text), CLANG).pragmas.remove(0).1;
    assert_eq!(
        pragmas("#define N 2\n#pragma pack(push, N)\n")
            .pack
            .unwrap()
            .0,
        2
    );
    assert!(pragmas("#pragma pack(push, N)\n").refusal.is_some());
}

#[test]
fn macros_for_member_paths_are_collected() {
    let text = "#define atime atim.sec\n#define handler un.handler\n#define FIRST 0x0\n\
                #define addr list[FIRST].ip\n#define WIDE(a) a##W\n#define name WIDE(name)\n\
                #define same same\n#define call f(1)\n#define sum a + b\n#define gone a.b\n#undef gone\n";
    let expected = [
        "addr=list[0].ip",
        "atime=atim.sec",
        "handler=un.handler",
        "name=nameW",
    ];
    assert_eq!(member_macros(&read(&preprocessed(text), GCC)), expected);
    let with_doubt = format!("{text}#include <unread.h>\n#if X\n#define maybe a.b\n#endif");
    assert_eq!(member_macros(&read(&c(&with_doubt), GCC)), expected);
}
