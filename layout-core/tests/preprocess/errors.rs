//! Each fault stops the input, with its cause and its line.

use clayout_core::source::MacroOption;
use clayout_test_support::Random;

use crate::support::*;

#[test]
fn faults_name_their_cause_and_line() {
    for (text, part, line) in [
        ("\n#error it's  wrong", "#error it's  wrong", 2),
        ("#pragma GCC error \"wrong\"", "wrong", 1),
        ("a\n/* open\n\n", "comment is never closed", 2),
        ("#if 0\n/* open\n#endif", "comment is never closed", 2),
        ("\nR\"(open\n\n", "raw string is never closed", 2),
        ("\n#if 1\na\n", "`#if` is never closed", 2),
        ("\n#if 0\n#if 1\n#endif\n", "`#if` is never closed", 2),
        ("#include <unread.h>\n#if X\n", "`#if` is never closed", 2),
        ("#endif", "has no `#if`", 1),
        ("#if 1\n#else\n#elif 1\n#endif", "`#else` is followed", 3),
        ("#if\n#endif", "ends too early", 1),
        ("#if (1\n#endif", "ends too early", 1),
        ("#if 0\n#elif 1 2\n#endif", "`2` is unexpected", 2),
        ("#if 1 / 0\n#endif", "divides by zero", 1),
        ("#if 1 << 64\n#endif", "shifts out of range", 1),
        ("#if 1.5\n#endif", "`1.5` is not an integer", 1),
        ("#if 99999999999999999999\n#endif", "not an integer", 1),
        ("#if ''\n#endif", "not an integer", 1),
        ("#if F(1)\n#endif", "`F` is not a defined macro", 1),
        ("#if defined(1)\n#endif", "`defined` needs", 1),
        ("#if __has_include\n#endif", "is not followed by `(`", 1),
        ("#ifdef\n#endif", "needs the name of a macro", 1),
        ("#define 1", "needs the name of a macro", 1),
        ("#define F(a,) a", "parameter list", 1),
        ("#define F(a, a) a", "repeats a parameter", 1),
        ("#define F(a) #b", "`#` is not followed", 1),
        ("#define F ## a", "`##` lacks", 1),
        ("#define F(...) __VA_OPT__(", "lacks its parentheses", 1),
        ("#define F(...) __VA_OPT__(__VA_OPT__())", "is nested", 1),
        (
            "#define F(a, b)\nF(1)",
            "`F` takes 2 arguments, but is given 1",
            2,
        ),
        (
            "#define F(a)\nF(1\n\n",
            "arguments of `F` are never closed",
            2,
        ),
        ("#define F(a) a ## +\nF(b)", "pastes `b` and `+`", 2),
        (
            "#define F(a)\nF(\n#include <a.h>\n)",
            "in a macro's arguments",
            3,
        ),
        (
            "#include \"missing.h\"",
            "cannot find the header \"missing.h\"",
            1,
        ),
        ("#include missing", "found `missing`", 1),
        ("#line x", "needs a line number", 1),
        ("#import <a.h>", "`#import` is not supported", 1),
        ("_Pragma(1)", "needs one string", 1),
        ("#pragma push_macro(A)", "a name in quotes", 1),
    ] {
        let error = refusal(&cpp(text));
        assert!(error.message().contains(part), "{text}: {error}");
        assert_eq!(error.position().unwrap().line, line, "{text}");
    }
}

#[test]
fn a_conditional_ends_in_its_own_file() {
    let folder = Folder::with(&[("open.h", "#if 1"), ("close.h", "#endif")]);
    assert_refused(
        &folder.base(c("#include \"open.h\"\n#endif")),
        "never closed",
    );
    assert_refused(
        &folder.base(c("#if 1\n#include \"close.h\"")),
        "has no `#if`",
    );
}

#[test]
fn a_malformed_option_is_refused() {
    for (option, part) in [
        ("=1", "name of a macro"),
        ("A=1\nint", "one line"),
        ("A=/*", "never closed"),
    ] {
        let mut source = c("");
        source.macros.push(MacroOption::Define(option.to_owned()));
        assert_refused(&source, part);
    }
}

#[test]
fn damaged_input_gives_tokens_or_an_error_with_a_place() {
    let samples = [
        include_str!("inputs/expansion.h"),
        include_str!("inputs/conditions.h"),
    ];
    let lines: Vec<&str> = samples.iter().flat_map(|text| text.lines()).collect();
    let pieces = "( ) , # ## ... ' \" \\ /* é \n defined __VA_OPT__ _Pragma __has_include R\"( \n#if \n#else\n \
                  \n#endif\n \n#include<a.h>\n \n#pragma\tpack(push, \n#pragma\tpop_macro(\"ONE\")\n";
    let mut random = Random::new(3);
    let mut accepted = 0;
    for _ in 0..2000 {
        let start = random.index(lines.len());
        let window = lines[start..lines.len().min(start + 12)].join("\n");
        let mut words: Vec<&str> = window.split_inclusive([' ', '(', ')', '\n']).collect();
        for _ in 0..random.index(4) {
            words.insert(random.index(words.len() + 1), random.word(pieces));
        }
        let text = format!("#include <unread.h>\n#if X\n{}\n#endif", words.concat());
        match try_read(&cpp(&text), [GCC, CLANG, MSVC][random.index(3)]) {
            Ok(_) => accepted += 1,
            Err(error) => assert!(error.position().is_some(), "{text}: {error}"),
        }
    }
    assert!((200..1800).contains(&accepted), "{accepted}");
}
