//! The files in `inputs` state what they expect as `EXPECT(expression, value)`. Each statement is
//! put to our parser, and to the real compilers as a static assertion.

use std::path::{Path, PathBuf};
use std::process::Command;

use clayout_core::catalog::Meaning;
use clayout_core::preprocess::preprocess;
use clayout_core::source::{FileLog, Input, Language, MacroOption, Source};
use clayout_core::targets::Target;
use clayout_core::token::Symbol;

/// Each target, and the compiler that confirms it, without its `gcc` or `g++`.
const GCC_TARGETS: [(&str, &str); 4] = [
    ("x86_64-unknown-linux-gnu", "x86_64-linux-gnu-"),
    ("i686-unknown-linux-gnu", "i686-linux-gnu-"),
    ("aarch64-unknown-linux-gnu", "aarch64-linux-gnu-"),
    ("x86_64-pc-windows-gnu", "x86_64-w64-mingw32-"),
];

const CLANG_TARGETS: [&str; 5] = [
    "x86_64-unknown-freebsd",
    "aarch64-apple-darwin",
    "wasm32-unknown-unknown",
    "x86_64-pc-windows-msvc",
    "i686-pc-windows-msvc",
];

fn input(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/parse/inputs")
        .join(name)
}

/// A statement becomes a typedef of size 1 if it holds, and of size 2 if not.
fn source(path: &Path) -> Source {
    let mut source = Source::new(Input::File(path.into()), Language::of_path(path).unwrap());
    for definition in [
        "JOIN(a, b)=a##b",
        "NUMBERED(line)=JOIN(expectation_, line)",
        "EXPECT(e, v)=typedef char NUMBERED(__LINE__)[(e) == (v) ? 1 : 2]",
    ] {
        source.macros.push(MacroOption::Define(definition.into()));
    }
    source
}

fn unmet_expectations(source: &Source, triple: &str) -> Vec<String> {
    let target = Target::find(triple).unwrap();
    let catalog = clayout_core::read(source, &target, &mut FileLog::default()).unwrap();
    let mut faults: Vec<_> = catalog
        .skipped
        .iter()
        .map(|error| format!("{triple}: {error}"))
        .collect();
    let symbols = preprocess(source, &target, &mut FileLog::default())
        .unwrap()
        .symbols;
    let mut met = 0;
    for name in (0..symbols.count()).map(|index| symbols.text(Symbol(index as u32))) {
        let Some(line) = name
            .strip_prefix("expectation_")
            .filter(|line| !line.is_empty())
        else {
            continue;
        };
        match catalog.lookup(name).first().map(|found| &found.meaning) {
            Some(Meaning::Type(id)) if catalog.ty(*id).size.0 == 1 => met += 1,
            Some(Meaning::Refused(error)) => faults.push(format!("{triple}: line {line}: {error}")),
            _ => faults.push(format!("{triple}: line {line} does not hold")),
        }
    }
    assert!(met > 0, "{faults:#?}");
    faults
}

fn check(name: &str) {
    let source = source(&input(name));
    let triples = GCC_TARGETS
        .iter()
        .map(|(triple, _)| *triple)
        .chain(CLANG_TARGETS);
    let faults: Vec<_> = triples
        .flat_map(|triple| unmet_expectations(&source, triple))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn c_declarations() {
    check("declarations.h");
}

#[test]
fn constant_expressions() {
    check("expressions.h");
}

#[test]
fn attributes_in_every_position() {
    check("attributes.h");
}

#[test]
fn names_that_later_became_keywords() {
    check("old_names.h");
}

#[test]
fn cpp_names_and_constants() {
    check("scopes.hpp");
}

#[test]
fn cpp_members() {
    check("members.hpp");
}

#[test]
#[cfg(feature = "templates")]
fn cpp_templates() {
    check("templates.hpp");
}

fn assert_compiles(mut compiler: Command, path: &Path) {
    let flags: &[&str] = match Language::of_path(path).unwrap() {
        Language::Cpp => &[
            "-xc++",
            "-std=gnu++20",
            "-DEXPECT(e,v)=static_assert((e) == (v))",
        ],
        Language::C if path.ends_with("old_names.h") => &[
            "-xc",
            "-std=c11",
            "-DEXPECT(e,v)=_Static_assert((e) == (v), #e)",
        ],
        Language::C => &[
            "-xc",
            "-std=gnu2x",
            "-DEXPECT(e,v)=_Static_assert((e) == (v))",
        ],
    };
    compiler
        .args(flags)
        .args(["-fsyntax-only", "-ffreestanding", "-w"])
        .arg(path);
    let output = compiler
        .output()
        .unwrap_or_else(|error| panic!("{compiler:?}: {error}"));
    assert!(
        output.status.success(),
        "{compiler:?}\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
#[ignore = "needs clang-19, g++ and the cross GCCs"]
fn real_compilers_agree() {
    for entry in input("").read_dir().unwrap() {
        let path = entry.unwrap().path();
        for triple in CLANG_TARGETS {
            let mut clang = Command::new("clang-19");
            clang.arg(format!("--target={triple}"));
            assert_compiles(clang, &path);
        }
        for (triple, prefix) in GCC_TARGETS {
            let driver = match Language::of_path(&path).unwrap() {
                Language::C => "gcc",
                Language::Cpp if triple.starts_with("x86_64") => "g++",
                Language::Cpp => continue,
            };
            assert_compiles(Command::new(format!("{prefix}{driver}")), &path);
        }
    }
}
