//! What the preprocessor takes for certain, against real compilers and C libraries.

use std::collections::BTreeMap;

use clayout_compiler_tests::toolchain::{Question, Toolchain, parse_defines};
use clayout_core::preprocess::preprocess;
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;
use clayout_core::token::Tokens;
use clayout_test_support::Random;

fn read(text: String, language: Language, target: &Target) -> Tokens {
    let source = Source::new(Input::Inline(text), language);
    preprocess(&source, target, &mut FileLog::default()).unwrap()
}

fn toolchain(triple: &str) -> Toolchain {
    Toolchain::best(&Target::find(triple).unwrap())
}

/// `push`, `pop` and the rest, with labels, macros and invalid numbers.
fn random_pack(random: &mut Random, has_labels: bool) -> String {
    let value = *random.pick(&["1", "2", "4", "8", "16", "3", "0x2", "0", "TWO"]);
    let label = *random.pick(&["a", "b"]);
    match random.below(if has_labels { 11 } else { 7 }) {
        0 => String::new(),
        1 => value.to_owned(),
        2 => "push".to_owned(),
        3 => format!("push, {value}"),
        4 | 5 => "pop".to_owned(),
        6 => format!("pop, {value}"),
        7 => format!("push, {label}"),
        8 => format!("push, {label}, {}", random.pick(&["1", "4"])),
        9 => format!("pop, {label}"),
        _ => format!("pop, {label}, 2"),
    }
}

#[test]
#[ignore = "needs clang-19 and MinGW"]
fn pack_agrees_with_the_compiler() {
    for triple in [
        "x86_64-unknown-linux-gnu",
        "x86_64-pc-windows-gnu",
        "x86_64-pc-windows-msvc",
        "aarch64-apple-darwin",
        "powerpc64-ibm-aix",
    ] {
        let (toolchain, mut random) = (toolchain(triple), Random::named(1, triple));
        let is_aix = triple.ends_with("aix");
        let mut text = "#define TWO 2\n".to_owned();
        let (mut pragmas, mut questions) = (Vec::new(), Vec::new());
        while pragmas.len() < 2000 {
            let (index, pragma) = (pragmas.len(), random_pack(&mut random, !is_aix));
            // AIX rejects 0 and 3 where others ignore them.
            if !is_aix || !pragma.ends_with(['0', '3']) {
                text += &format!("#pragma pack({pragma})\nstruct s{index} {{ long long a; }};\n");
                questions.push(Question::Value(format!("_Alignof(struct s{index})")));
                pragmas.push(pragma);
            }
        }
        let expected = toolchain.ask(&text, Language::C, &questions);
        let tokens = read(text, Language::C, &toolchain.target);
        let tokens_per_record = tokens.tokens.len() / pragmas.len();
        for (index, align) in expected.into_iter().enumerate() {
            let state = tokens
                .pragmas
                .iter()
                .rfind(|it| it.0 <= index * tokens_per_record);
            let state = state.map(|it| it.1.clone()).unwrap_or_default();
            let found = (state.pack.map_or(8, |it| it.0.min(8)), state.refusal);
            let recent = &pragmas[index.saturating_sub(8)..=index];
            assert_eq!(found, (align, None), "on {triple} after {recent:?}");
        }
    }
}

/// Those of `macros` that we take to be undefined after `prelude`, or else those we take to be defined.
fn surely(
    is_defined: bool,
    macros: &BTreeMap<String, String>,
    prelude: &str,
    language: Language,
    target: &Target,
) -> Vec<String> {
    let test = if is_defined { "ifdef" } else { "ifndef" };
    let mut text = prelude.to_owned();
    for name in macros.keys() {
        let name = name.split('(').next().unwrap();
        text += &format!("#{test} {name}\n\"{name}\"\n#endif\n");
    }
    let tokens = read(text, language, target);
    let sure = tokens.tokens.iter().filter(|token| token.doubt.is_none());
    sure.filter_map(|token| tokens.symbols.text(token.text).strip_prefix('"'))
        .map(|name| name.trim_end_matches('"').to_owned())
        .collect()
}

#[test]
#[ignore = "needs clang-19 and the cross GCCs"]
fn no_predefined_macro_is_taken_to_be_undefined() {
    let mut misses = Vec::new();
    for target in Target::all() {
        let toolchain = Toolchain::best(&target);
        if !toolchain.is_stand_in() {
            let mut macros = toolchain.macros(Language::C);
            // PowerPC has macros for its vector keywords and built-in functions, which no header tests.
            macros.retain(|name, body| {
                name != body && !body.contains("__builtin_") && !body.contains("altivec")
            });
            let names = surely(false, &macros, "", Language::C, &target);
            misses.extend(
                (!names.is_empty()).then(|| format!("{}: {}", target.triple, names.join(" "))),
            );
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

const HEADERS: [&str; 7] = [
    "stdint", "inttypes", "stddef", "stdbool", "stdalign", "stdarg", "limits",
];

/// Each built-in header as an `#include` line, with the compilers that have a C library for it.
fn headers_with_libraries() -> Vec<(Toolchain, Language, String)> {
    let mut cases = Vec::new();
    for (triple, has_cpp) in [
        ("x86_64-unknown-linux-gnu", true),
        ("x86_64-pc-windows-gnu", true),
        ("i686-unknown-linux-gnu", false),
        ("aarch64-unknown-linux-gnu", false),
        ("armv7-unknown-linux-gnueabihf", false),
    ] {
        for name in HEADERS {
            cases.push((
                toolchain(triple),
                Language::C,
                format!("#include <{name}.h>\n"),
            ));
            if has_cpp {
                cases.push((
                    toolchain(triple),
                    Language::Cpp,
                    format!("#include <c{name}>\n"),
                ));
            }
        }
    }
    cases
}

fn macros_after(
    toolchain: &Toolchain,
    language: Language,
    include: &str,
) -> BTreeMap<String, String> {
    parse_defines(&toolchain.text(include, language, &["-E", "-dM"]))
}

#[test]
#[ignore = "needs the cross GCCs and their C libraries"]
fn no_macro_of_a_real_header_is_taken_to_be_undefined() {
    let mut misses = Vec::new();
    let unread = [
        ("x86_64-pc-windows-gnu", "windows"),
        ("x86_64-unknown-linux-gnu", "sys/param"),
    ]
    .map(|(triple, name)| {
        (
            toolchain(triple),
            Language::C,
            format!("#include <{name}.h>\n"),
        )
    });
    for (toolchain, language, include) in headers_with_libraries().into_iter().chain(unread) {
        let macros = macros_after(&toolchain, language, &include);
        let names = surely(false, &macros, &include, language, &toolchain.target);
        let triple = toolchain.target.triple;
        misses
            .extend((!names.is_empty()).then(|| format!("{triple}: {include}{}", names.join(" "))));
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
#[ignore = "needs the cross GCCs and their C libraries"]
fn built_in_limits_have_the_real_values_and_types() {
    let include = "#include <stdint.h>\n#include <limits.h>\n";
    for (toolchain, language, first) in headers_with_libraries() {
        if first != "#include <stdint.h>\n" {
            continue;
        }
        let target = &toolchain.target;
        let macros = macros_after(&toolchain, language, include);
        let mut checks = include.to_owned();
        for name in surely(true, &macros, include, language, target) {
            let real = match name.rsplit('_').next() {
                Some("MAX" | "MIN" | "BIT") => name,
                Some("C") if name.contains("INT") && !name.starts_with('_') => format!("{name}(1)"),
                _ => continue,
            };
            let tokens = read(format!("{include}@{real}"), language, target);
            let words = tokens
                .tokens
                .iter()
                .map(|token| tokens.symbols.text(token.text));
            let ours: String = words.skip_while(|word| *word != "@").skip(1).collect();
            checks += &format!(
                "_Static_assert({real} == {ours} && sizeof({real}) == sizeof({ours}) \
                 && ({real} * 0 - 1 < 0) == ({ours} * 0 - 1 < 0), \"{real}\");\n"
            );
        }
        assert!(checks.lines().count() > 60, "{checks}");
        toolchain.text(&checks, language, &["-S"]);
    }
}
