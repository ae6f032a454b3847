//! How the built-in system types meet a header's own declarations and macros. `tests/compilers`
//! compares the types themselves with real libraries.

use clayout_core::catalog::Meaning;
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;

const I686: &str = "i686-unknown-linux-gnu";

/// The size of `t`, or its refusal.
fn size_on(triple: &str, text: &str) -> Result<u64, String> {
    size_in(Language::C, triple, text)
}

fn size_in(language: Language, triple: &str, text: &str) -> Result<u64, String> {
    let source = Source::new(Input::Inline(text.to_owned()), language);
    let catalog = clayout_core::read(
        &source,
        &Target::find(triple).unwrap(),
        &mut FileLog::default(),
    )
    .unwrap();
    match &catalog.lookup("t")[..] {
        [name] => match &name.meaning {
            Meaning::Type(id) => Ok(catalog.ty(*id).size.0),
            Meaning::Refused(error) => Err(error.to_string()),
            Meaning::Incomplete => Err("incomplete".to_owned()),
        },
        names => panic!("{} names", names.len()),
    }
}

#[track_caller]
fn assert_refused(triple: &str, text: &str, parts: &[&str]) {
    let error = size_on(triple, text).unwrap_err();
    assert!(parts.iter().all(|part| error.contains(part)), "{error}");
}

#[test]
fn a_headers_own_declaration_wins_in_either_order() {
    for own in [
        "typedef char off_t[3]; struct timeval { char c[3]; };",
        "#define off_t struct three\n#define timeval three\nstruct three { char c[3]; };",
    ] {
        for text in [
            format!("#include <sys/types.h>\n{own}"),
            format!("{own}\n#include <sys/types.h>"),
        ] {
            let text = text
                + "\nstruct t { off_t a; struct timeval b; char rest[sizeof(struct timespec)]; };";
            assert_eq!(size_on(I686, &text), Ok(14), "{text}");
        }
    }
    assert_eq!(
        size_on(
            I686,
            "struct timeval;\n#include <sys/time.h>\ntypedef struct timeval t;"
        ),
        Ok(8)
    );
}

#[test]
fn in_cpp_a_headers_own_tag_wins_over_a_built_in_typedef() {
    let (own, include) = ("struct pid_t { char c[3]; };\n", "#include <cassert>\n");
    for text in [format!("{own}{include}"), format!("{include}{own}")] {
        assert_eq!(
            size_in(
                Language::Cpp,
                I686,
                &format!("{text}struct t {{ pid_t a; }};")
            ),
            Ok(3),
            "{text}"
        );
    }
    assert_refused(
        I686,
        "#include <string.h>\n#include <vendor.h>\nstruct t { key_t a; };",
        &["<vendor.h>"],
    );
}

#[test]
fn an_own_declaration_in_doubt_is_refused_unless_it_agrees() {
    let text = |ty| {
        format!(
            "#include <string.h>\n#ifdef __AVX2__\ntypedef {ty} ssize_t;\n#endif\ntypedef ssize_t t;"
        )
    };
    assert_eq!(size_on(I686, &text("int")), Ok(4));
    assert_refused(I686, &text("long long"), &["__AVX2__"]);
}

#[test]
fn the_feature_macros_count_if_every_header_sees_the_same() {
    let (wide, uses) = (
        "#define _FILE_OFFSET_BITS 64\n",
        "#include <sys/types.h>\ntypedef off_t t;",
    );
    assert_eq!(size_on(I686, &format!("{wide}{uses}")), Ok(8));
    assert_eq!(
        size_on(I686, &format!("#include <stdio.h>\n{wide}{uses}")),
        Ok(4)
    );
    for before in [
        format!("#include <stdint.h>\n{wide}"),
        format!("#ifdef __AVX2__\n{wide}#include <stdio.h>\n#endif\n"),
        "#include <config.h>\n".to_owned(),
    ] {
        let cause = if before.contains("AVX") {
            "__AVX2__"
        } else {
            "_FILE_OFFSET_BITS"
        };
        assert_refused(I686, &format!("{before}{uses}"), &[cause]);
        assert_eq!(
            size_on("x86_64-unknown-linux-gnu", &format!("{before}{uses}")),
            Ok(8)
        );
    }
    let time = "#include <time.h>\ntypedef struct timespec t;";
    assert_eq!(
        size_on(I686, &format!("{wide}#define _TIME_BITS 64\n{time}")),
        Ok(16)
    );
    assert_refused(
        I686,
        &format!("#include <config.h>\n{time}"),
        &["_TIME_BITS"],
    );
}

#[test]
fn a_type_that_is_not_verified_is_refused_with_its_header() {
    for triple in [
        "x86_64-pc-windows-msvc",
        "i686-pc-windows-gnu",
        "aarch64-linux-android",
        "aarch64-apple-ios",
        "thumbv7em-none-eabihf",
    ] {
        assert_refused(
            triple,
            "#include <time.h>\nstruct t { time_t a; };",
            &["`time_t`", "<time.h>", "include = "],
        );
    }
}

#[test]
fn a_record_comes_only_with_its_own_header_and_the_default_packing() {
    let member = "\nstruct t { struct sockaddr_in a; };";
    assert_eq!(
        size_on(I686, &format!("#include <netinet/in.h>{member}")),
        Ok(16)
    );
    assert_refused(
        I686,
        &format!("#include <string.h>\n#include <lwip/sockets.h>{member}"),
        &["<lwip/sockets.h>"],
    );
    let packed = "#pragma pack(push, 1)\n#include <netinet/in.h>\n#pragma pack(pop)";
    assert_refused(I686, &format!("{packed}{member}"), &["sockaddr_in"]);
    // glibc's `stdlib.h` brings `timeval`.
    let packed =
        "#pragma pack(push, 1)\n#include <stdlib.h>\n#pragma pack(pop)\n#include <sys/time.h>";
    assert_refused(
        I686,
        &format!("{packed}\nstruct t {{ char c; struct timeval v; }};"),
        &["timeval"],
    );
}

#[test]
fn a_real_c_library_is_read_whatever_the_compiler_adds() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("c-library");
    std::fs::create_dir_all(&folder).unwrap();
    let limits = "#ifndef _LIBC_LIMITS_H_\n#define _LIBC_LIMITS_H_ 1\n#define PATH_MAX 7\n#endif\n\
                  #ifndef _GCC_LIMITS_H_\n#include_next <limits.h>\n#endif";
    let stdio = "#include <stddef.h>\n#ifndef __off_t_defined\ntypedef short off_t;\n#endif";
    for (name, text) in [
        ("limits.h", limits),
        ("stdio.h", stdio),
        ("assert.h", ""),
        ("ctype.h", ""),
        ("setjmp.h", ""),
    ] {
        std::fs::write(folder.join(name), text).unwrap();
    }
    let text = "#include <vector>\n#include <immintrin.h>\n#include <limits.h>\n#include <cstdio>\n\
                struct t { off_t a; char b[PATH_MAX + CHAR_BIT + 1]; };";
    let mut source = Source::new(Input::Inline(text.to_owned()), Language::Cpp);
    source.include_dirs.push(folder);
    let catalog = clayout_core::read(
        &source,
        &Target::find(I686).unwrap(),
        &mut FileLog::default(),
    )
    .unwrap();
    assert!(
        matches!(catalog.lookup("t")[0].meaning, Meaning::Type(id) if catalog.ty(id).size.0 == 18)
    );
    assert!(catalog.unread_headers.is_empty());
}
