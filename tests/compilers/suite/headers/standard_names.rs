//! The generated list of names, against the headers that are installed.

use std::io::Write;
use std::process::{Command, Stdio};

use clayout_compiler_tests::toolchain::parse_defines;
use clayout_core::preprocess::preprocess_with_macros;
use clayout_core::source::{FileLog, Input, Language, MacroOption, Source};
use clayout_core::targets::Target;
use clayout_test_support::files::{checkout, read};

use super::is_whole;

const COMPILERS: [(&str, &str); 11] = [
    ("x86_64-unknown-linux-gnu", "gcc"),
    (
        "i686-unknown-linux-gnu",
        "i686-linux-gnu-gcc -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64",
    ),
    (
        "aarch64-unknown-linux-gnu",
        "aarch64-linux-gnu-gcc -D_XOPEN_SOURCE=700",
    ),
    (
        "x86_64-unknown-linux-musl",
        "clang-19 -nostdlibinc -isystem/usr/include/x86_64-linux-musl -D_GNU_SOURCE",
    ),
    ("x86_64-pc-windows-gnu", "x86_64-w64-mingw32-gcc"),
    ("thumbv7em-none-eabihf", "arm-none-eabi-gcc -D_GNU_SOURCE"),
    ("avr-none", "avr-gcc"),
    (
        "wasm32-wasip1",
        "clang-19 --target=wasm32-wasi -nostdlibinc -isystem/usr/include/wasm32-wasi",
    ),
    ("x86_64-unknown-linux-gnu", "g++ -O2"),
    ("x86_64-unknown-linux-gnu", "clang++-19 -stdlib=libc++"),
    ("x86_64-pc-windows-gnu", "x86_64-w64-mingw32-g++"),
];

/// `None` if the compiler rejects `text`, as it does a header that its library lacks.
fn macro_names(command: &str, language: Language, text: &str) -> Option<Vec<String>> {
    let mut words = command.split(' ');
    let mut compiler = Command::new(words.next().unwrap());
    compiler.args(words).args([
        "-w",
        "-E",
        "-dM",
        "-x",
        if language == Language::C { "c" } else { "c++" },
        "-",
    ]);
    let piped = compiler
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = piped
        .spawn()
        .unwrap_or_else(|error| panic!("{command}: {error}"));
    child
        .stdin
        .take()
        .unwrap()
        .write_all(text.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let defines = parse_defines(&String::from_utf8_lossy(&output.stdout));
    let names = defines
        .keys()
        .map(|name| name.split('(').next().unwrap().to_owned());
    output.status.success().then(|| names.collect())
}

#[test]
#[ignore = "needs the cross compilers and their libraries"]
fn no_macro_of_a_standard_header_is_taken_to_be_undefined() {
    let folder = checkout().join("layout-core/src/preprocess/system/standard_names");
    let lists = ["headers.txt", "cpp_headers.txt"].map(|name| read(&folder.join(name)));
    let mut misses = Vec::new();
    for (index, (triple, command)) in COMPILERS.into_iter().enumerate() {
        let is_cpp = command.contains("++");
        let (language, target) = (
            if is_cpp { Language::Cpp } else { Language::C },
            Target::find(triple).unwrap(),
        );
        let predefined = macro_names(command, language, "").unwrap();
        let headers = lists[0].lines().chain(lists[1].lines().filter(|_| is_cpp));
        let step = match (is_whole(), is_cpp) {
            (true, _) => 1,
            (false, true) => 23,
            (false, false) => 7,
        };
        let mut compared = 0;
        for header in headers.skip(index % step).step_by(step) {
            let text = format!("#include <{header}>\n");
            let Some(names) = macro_names(command, language, &text) else {
                continue;
            };
            let mut source = Source::new(Input::Inline(text), language);
            let defines = command
                .split(' ')
                .filter_map(|word| word.strip_prefix("-D"));
            source
                .macros
                .extend(defines.map(|it| MacroOption::Define(it.to_owned())));
            let (mut tokens, mut macros) =
                preprocess_with_macros(&source, &target, &mut FileLog::default()).unwrap();
            let mut names = Vec::from_iter(names.into_iter().filter(|it| !predefined.contains(it)));
            compared += names.len();
            names.retain(|name| {
                macros.find(name, &tokens).is_none()
                    && macros.doubt_about_undefined(name, &mut tokens).is_none()
            });
            if !names.is_empty() {
                misses.push(format!(
                    "{command} <{header}>: {} such as {:?}",
                    names.len(),
                    &names[..names.len().min(8)]
                ));
            }
        }
        assert!(compared > 20, "{command} has no library");
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
#[ignore = "needs the cross compilers and their libraries"]
fn the_listed_values_are_those_of_the_installed_headers() {
    let folder = checkout().join("layout-core/src/preprocess/system/standard_names");
    let meanings = read(&folder.join("meanings.txt"));
    // By their bits in a set of suppliers.
    for (supplier, command) in [
        (4, COMPILERS[0].1),
        (4, COMPILERS[2].1),
        (5, COMPILERS[3].1),
        (6, COMPILERS[4].1),
        (7, COMPILERS[5].1),
    ] {
        let mut text = String::new();
        for header in [
            "limits.h",
            "stdio.h",
            "errno.h",
            "fcntl.h",
            "sys/param.h",
            "net/if.h",
        ] {
            text += &format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n");
        }
        for line in meanings.lines() {
            let (key, suppliers) = line.split_once(' ').unwrap();
            if let Some((name, value)) = key.split_once('=')
                && value.parse::<i64>().is_ok()
                && u16::from_str_radix(suppliers, 16).unwrap() >> supplier & 1 == 1
            {
                text += &format!(
                    "#ifdef {name}\n#if {name} == {value}\n#define SAME_{name}\n#else\n#define OTHER_{name}\n#endif\n#endif\n"
                );
            }
        }
        let names = macro_names(command, Language::C, &text).expect(command);
        let with = |prefix| Vec::from_iter(names.iter().filter(|it| it.starts_with(prefix)));
        assert!(with("SAME_").len() > 50, "{command}");
        assert_eq!(with("OTHER_"), [""; 0], "{command}");
    }
}
