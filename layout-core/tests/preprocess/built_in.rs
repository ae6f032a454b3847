//! The built-in headers. `tests/compilers` compares their values with real C libraries.

use clayout_core::source::Source;
use clayout_core::targets::Target;

use crate::support::*;

fn everything(source: &Source, triple: &str) -> String {
    let tokens = read(source, triple);
    assert!(tokens.tokens.iter().all(|token| token.doubt.is_none()));
    let words = tokens
        .tokens
        .iter()
        .map(|token| tokens.symbols.text(token.text));
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn every_target_has_them_all() {
    let names = [
        "stdint", "inttypes", "stddef", "stdbool", "stdalign", "stdarg", "limits",
    ];
    let in_c = c(&names
        .map(|name| format!("#include \"{name}.h\"\n"))
        .concat());
    let in_cpp = cpp(&names.map(|name| format!("#include <c{name}>\n")).concat());
    for target in Target::all() {
        for source in [&in_c, &in_cpp] {
            assert!(read(source, target.triple).unread_headers.is_empty());
        }
    }
}

#[test]
fn typedefs_follow_the_target_and_the_language() {
    let source = c("#include <inttypes.h>\n#include <stddef.h>");
    assert!(everything(&source, GCC).contains("typedef long int64_t ;"));
    assert!(everything(&source, MSVC).contains("typedef long long int64_t ;"));
    assert!(everything(&source, MSVC).contains("typedef unsigned short wchar_t ;"));
    assert!(!everything(&source, "x86_64-unknown-redox").contains("int_fast16_t"));
    let in_cpp = everything(&cpp("#include <cstdint>\n#include <cstddef>"), GCC);
    assert!(in_cpp.contains("using :: uint8_t ;") && !in_cpp.contains("wchar_t"));
}

#[test]
fn declarations_come_once_and_beyond_doubt() {
    let text = "#include <unread.h>\n#if X\n#include <stddef.h>\n#endif\n#include <stddef.h>\nNULL";
    assert_eq!(everything(&c(text), GCC).matches("max_align_t").count(), 1);
}

#[test]
fn an_unread_standard_header_still_declares_size_t() {
    assert!(everything(&c("#include <wchar.h>"), GCC).contains("typedef int wchar_t ;"));
    let source = c("#include <stdio.h>");
    assert!(everything(&source, GCC).starts_with("typedef unsigned long size_t ; "));
    assert_eq!(unread(&read(&source, GCC)), [(0, "<stdio.h>", true)]);
}

#[test]
fn macros_expand_to_what_the_parser_knows() {
    let text = "#include <stddef.h>\n#include <stdbool.h>\noffsetof(s, m) bool";
    assert_eq!(output(&c(text)), "__builtin_offsetof ( s , m ) _Bool");
    assert_eq!(output(&cpp(text)), "__builtin_offsetof ( s , m ) bool");
}
