//! Prototypes, variables, symbols and constants, against real compilers.

mod claims;
mod expressions;
mod passing;
mod prototypes;
mod symbols;

use clayout_compiler_tests::selected_targets;
use clayout_compiler_tests::toolchain::Toolchain;
use clayout_core::catalog::{Catalog, MacroMeaning};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;
use clayout_test_support::Random;

use claims::Claims;

/// Each has conventions, symbols or integer types of its own. `CLAYOUT_TARGETS` picks others.
const SAMPLE: &str = "i686-pc-windows-msvc i686-pc-windows-gnu i686-pc-windows-gnullvm \
    i686-unknown-linux-gnu i686-linux-android x86_64-unknown-linux-gnu x86_64-pc-windows-gnu \
    x86_64-pc-windows-msvc x86_64-apple-darwin aarch64-apple-darwin armv7-unknown-linux-gnueabihf";

/// Takes away what a compiler tells apart and the catalog has no need to.
const MERGED: &str = "#define volatile\n#define __restrict\n#define __restrict__
#define _Float32 float\n#define _Float64 double\n#define _Float32x double
#define _Float64x long double\n";

fn toolchains() -> Vec<Toolchain> {
    let mut targets = selected_targets();
    if std::env::var_os("CLAYOUT_TARGETS").is_none() {
        targets.retain(|target| SAMPLE.split(' ').any(|triple| triple == target.triple));
    }
    targets.iter().map(Toolchain::best).collect()
}

fn random(toolchain: &Toolchain) -> Random {
    let seed = std::env::var("CLAYOUT_SEED").map_or(1, |seed| seed.parse().unwrap());
    Random::named(seed, toolchain.target.triple)
}

fn read(input: Input, target: &Target) -> Catalog {
    let source = Source::new(input, Language::C);
    clayout_core::read(&source, target, &mut FileLog::default()).unwrap()
}

/// Holds all that `includes` declares against the compiler, and returns how many functions and
/// constants that was.
fn check_headers(toolchain: &Toolchain, includes: &str) -> (usize, usize) {
    let source = format!("{MERGED}{includes}\n");
    let text = toolchain.text(&source, Language::C, &["-E", "-dD"]);
    let catalog = read(Input::Preprocessed(text.into()), &toolchain.target);
    assert_eq!(catalog.skipped, []);
    let mut claims = Claims::new(&catalog);
    let mut unanswered = Vec::new();
    let mut constants = 0;
    for name in catalog.macro_names() {
        match catalog.macro_named(name).unwrap().meaning {
            MacroMeaning::Constant(constant) => {
                claims.constant(name, &constant);
                constants += 1;
            }
            MacroMeaning::Refused(why) => unanswered.push(format!("{name}: {}", why.message())),
            _ => {}
        }
    }
    unanswered.extend(claims.functions_and_variables());
    println!("{}", unanswered.join("\n"));
    claims.assert_true(toolchain, &source);
    let functions = catalog.functions.len();
    println!(
        "{functions} functions, {constants} constants; {} refused",
        unanswered.len()
    );
    assert!(unanswered.len() * 20 < functions + constants);
    (functions, constants)
}

#[test]
#[ignore = "needs GCC, and the headers of glibc, zlib, SQLite and libcurl"]
fn real_libraries_agree_with_gcc() {
    let headers = "stdio stdlib string math float limits stdint signal pthread unistd fcntl time \
        errno wchar netdb sys/socket sys/stat sys/ioctl sys/mman zlib sqlite3 curl/curl";
    let mut includes = "#define _GNU_SOURCE\n#define _FILE_OFFSET_BITS 64\n".to_owned();
    for header in headers.split(' ') {
        includes += &format!("#include <{header}.h>\n");
    }
    let mut toolchain = Toolchain::best(&Target::find("x86_64-unknown-linux-gnu").unwrap());
    toolchain.command = vec!["gcc".to_owned()];
    let (functions, constants) = check_headers(&toolchain, &includes);
    assert!(functions > 2000 && constants > 2000);
}

#[test]
#[ignore = "needs MinGW"]
fn windows_h_agrees_with_mingw() {
    let mut toolchain = Toolchain::best(&Target::find("i686-pc-windows-gnu").unwrap());
    toolchain.command = vec!["i686-w64-mingw32-gcc".to_owned()];
    let (functions, constants) = check_headers(&toolchain, "#include <windows.h>");
    assert!(functions > 4000 && constants > 10_000);
}
