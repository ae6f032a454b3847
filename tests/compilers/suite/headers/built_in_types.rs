//! Each built-in type, against the real headers of its C library and target.

use std::env;

use clayout_compiler_tests::toolchain::Toolchain;
use clayout_core::catalog::{Catalog, Constant, MacroMeaning, Meaning};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::{Arch, Compiler, Target};

use super::{assertions, is_whole};

const ISO: &str = "stdint.h stdarg.h stdio.h signal.h time.h wchar.h sys/types.h";
const POSIX: &str = "locale.h setjmp.h unistd.h sys/resource.h sys/un.h netinet/in.h sys/socket.h \
                     sys/uio.h netdb.h dirent.h poll.h pthread.h semaphore.h termios.h";
const FEATURES: [&str; 3] = [
    "",
    "#define _FILE_OFFSET_BITS 64\n",
    "#define _FILE_OFFSET_BITS 64\n#define _TIME_BITS 64\n",
];

fn includes(headers: &str) -> String {
    headers
        .split(' ')
        .map(|header| format!("#include <{header}>\n"))
        .collect()
}

fn read(text: &str, target: &Target) -> Catalog {
    let source = Source::new(Input::Inline(text.to_owned()), Language::C);
    clayout_core::read(&source, target, &mut FileLog::default()).unwrap()
}

/// Fails unless `toolchain` agrees about every type that `text` declares. Returns their number.
fn verify(toolchain: &Toolchain, text: &str, options: &[String]) -> usize {
    let catalog = read(text, &toolchain.target);
    assert!(catalog.skipped.is_empty(), "{:?}", catalog.skipped);
    let mut checks = text.to_owned();
    // A library with its own `stdarg.h` lacks this name of the compilers'.
    for name in catalog
        .names
        .iter()
        .filter(|it| it.text != "__gnuc_va_list")
    {
        assert!(
            !matches!(name.meaning, Meaning::Refused(_)),
            "{}",
            name.text
        );
        // Names in the library's own space are placeholders for what it keeps private.
        checks += &assertions(&catalog, name, Language::C, |member| {
            !member.starts_with("__")
        });
    }
    for name in [
        "__GLIBC__",
        "__WORDSIZE",
        "__BYTE_ORDER",
        "__LITTLE_ENDIAN",
        "__BIG_ENDIAN",
        "__PDP_ENDIAN",
    ] {
        if let Some(MacroMeaning::Constant(Constant::Integer { value, .. })) =
            catalog.macro_named(name).map(|it| it.meaning)
        {
            checks += &format!("_Static_assert({name} == {value}, \"{name}\");\n");
        }
    }
    let options: Vec<&str> = options.iter().map(String::as_str).chain(["-S"]).collect();
    toolchain.text(&checks, Language::C, &options);
    catalog.names.len()
}

/// The folders that Debian has the target's C library in.
fn debian_folders(triple: &str) -> Option<Vec<String>> {
    let folders = match triple {
        "x86_64-unknown-linux-gnu" => "/usr/include/x86_64-linux-gnu /usr/include",
        "x86_64-unknown-linux-musl" => {
            "/usr/include/x86_64-linux-musl /usr/include/x86_64-linux-gnu /usr/include"
        }
        "i686-unknown-linux-gnu" => "/usr/i686-linux-gnu/include",
        "aarch64-unknown-linux-gnu" => "/usr/aarch64-linux-gnu/include",
        "armv7-unknown-linux-gnueabihf" => "/usr/arm-linux-gnueabihf/include",
        "x86_64-pc-windows-gnu" => "/usr/x86_64-w64-mingw32/include",
        "i686-pc-windows-gnu" => "/usr/i686-w64-mingw32/include",
        "thumbv7em-none-eabihf" => "/usr/include/newlib",
        "powerpc64-unknown-linux-gnu" if is_whole() => "/usr/powerpc64-linux-gnu/include",
        _ if is_whole() && triple.contains("-none-eabi") => "/usr/include/newlib",
        _ => return None,
    };
    Some(folders.split(' ').map(str::to_owned).collect())
}

/// The same in Zig's collection of C libraries, which `CLAYOUT_WHOLE=1 .ci/suites/headers.sh` fetches.
fn zig_folders(target: &Target) -> Option<Vec<String>> {
    let root = env::var("CLAYOUT_ZIG_INCLUDE").expect("CLAYOUT_ZIG_INCLUDE is not set");
    let (family, cpu) = match target.arch {
        Arch::X86 => ("x86", "x86"),
        Arch::X86_64 => ("x86", "x86_64"),
        Arch::Arm => ("arm", "arm"),
        Arch::Aarch64 => ("aarch64", "aarch64"),
        Arch::PowerPc => ("powerpc", "powerpc"),
        Arch::PowerPc64 => ("powerpc", "powerpc64"),
        Arch::Riscv64 => ("riscv", "riscv64"),
        Arch::S390x => ("s390x", "s390x"),
        Arch::Sparc64 => ("sparc", "sparc64"),
        Arch::LoongArch64 => ("loongarch", "loongarch64"),
        _ => return None,
    };
    let has = |part| target.triple.contains(part);
    let folders = match () {
        // Zig has no big-endian glibc for this processor.
        () if has("powerpc64-unknown-linux-gnu") => return None,
        () if has("-linux-gnu") => {
            format!("{family}-linux-gnu generic-glibc {family}-linux-any any-linux-any")
        }
        () if has("-linux-musl") => {
            format!("{cpu}-linux-musl generic-musl {family}-linux-any any-linux-any")
        }
        () if has("-freebsd") => format!("{cpu}-freebsd-none generic-freebsd"),
        () if has("-darwin") => "any-darwin-any".to_owned(),
        () if has("-windows-gnu") => "any-windows-any".to_owned(),
        () => return None,
    };
    Some(
        folders
            .split(' ')
            .map(|folder| format!("{root}/{folder}"))
            .collect(),
    )
}

#[test]
#[ignore = "needs clang-19 and the C libraries' headers"]
fn system_types_are_those_of_the_real_library() {
    for target in Target::all() {
        let triple = target.triple;
        let zig = is_whole().then(|| zig_folders(&target)).flatten();
        let libraries = Vec::from_iter(debian_folders(triple).into_iter().chain(zig));
        if is_whole() && libraries.is_empty() {
            let catalog = read(&includes(ISO), &target);
            assert!(
                catalog.lookup("ssize_t").is_empty(),
                "{triple} has types that are not verified"
            );
        }
        let headers = match triple {
            _ if triple.contains("linux") => {
                format!("{ISO} {POSIX} iconv.h endian.h asm/byteorder.h")
            }
            _ if triple.contains("windows") => format!("{ISO} sys/time.h"),
            _ if triple.contains("-none") => ISO.to_owned(),
            _ => format!("{ISO} {POSIX}"),
        };
        for folders in libraries {
            let mut options = Vec::from_iter(folders.iter().map(|it| format!("-isystem{it}")));
            options.extend(["-D_GNU_SOURCE", "-D___FreeBSD_version=1400000"].map(String::from));
            // newlib takes its integer types from the compiler.
            let toolchain = if triple.contains("-none") {
                Toolchain::best(&target)
            } else {
                Toolchain::clang(&target)
            };
            options
                .extend((toolchain.compiler == Compiler::Clang).then(|| "-nostdlibinc".to_owned()));
            options.extend(
                triple
                    .ends_with("-darwin")
                    .then(|| "-mmacos-version-min=11".to_owned()),
            );
            if folders.iter().any(|it| it.ends_with("generic-glibc")) {
                options.push("-D__GLIBC_MINOR__=41".to_owned());
            }
            for features in FEATURES {
                let text = format!("{features}{}", includes(&headers));
                assert!(verify(&toolchain, &text, &options) > 35, "{triple}");
            }
        }
    }
}

#[test]
#[ignore = "needs clang-19 and the cross GCCs"]
fn the_compilers_types_and_limits_are_those_of_its_headers() {
    const FLOAT_LIMITS: &str = "RADIX MANT_DIG DIG MAX_EXP MAX_10_EXP MAX MIN EPSILON";
    for target in Target::all() {
        let toolchain = Toolchain::best(&target);
        let is_sampled =
            debian_folders(target.triple).is_some() || target.triple.ends_with("-darwin");
        let has_own_headers = !toolchain.is_stand_in() && target.arch != Arch::Avr;
        if !has_own_headers || !(is_sampled || is_whole()) {
            continue;
        }
        let mut options = vec!["-ffreestanding".to_owned()];
        let mut text = includes("stdatomic.h float.h");
        if target.compiler == Compiler::Gcc {
            // Its `mm_malloc.h` needs a C library, and declares no type.
            options.push("-D_MM_MALLOC_H_INCLUDED".to_owned());
        }
        match target.arch {
            Arch::X86 | Arch::X86_64 if is_sampled => text += &includes("immintrin.h"),
            Arch::Aarch64 if is_sampled => text += &includes("arm_neon.h"),
            Arch::Arm if target.triple == "armv7-unknown-linux-gnueabihf" => {
                text += &includes("arm_neon.h")
            }
            _ => {}
        }
        let ours = |name: &str| {
            let source = Source::new(
                Input::Inline(format!("#include <float.h>\n{name}")),
                Language::C,
            );
            let tokens =
                clayout_core::preprocess::preprocess(&source, &target, &mut FileLog::default())
                    .unwrap();
            tokens.symbols.text(tokens.tokens[0].text).to_owned()
        };
        let names = FLOAT_LIMITS
            .split(' ')
            .flat_map(|it| [format!("FLT_{it}"), format!("DBL_{it}")]);
        let limits: String = names
            .filter(|name| name != "DBL_RADIX")
            .map(|name| {
                format!(
                    "_Static_assert({name} == {0} && sizeof({name}) == sizeof({0}), \"{name}\");\n",
                    ours(&name)
                )
            })
            .collect();
        toolchain.text(
            &format!("#include <float.h>\n{limits}"),
            Language::C,
            &["-ffreestanding", "-S"],
        );
        assert!(
            verify(&toolchain, &text, &options) > 25,
            "{}",
            target.triple
        );
    }
}
