//! Other compilers, object formats and byte orders.

use clayout_core::probe_file::ProbeFile;

use crate::c::{RECORDS, assert_hostile_flags_change_nothing};
use crate::support::assert_mentions;
use crate::support::describe::{assert_engines_agree, outline};
use crate::support::script::Script;
use crate::support::toolchain::{
    AARCH64, CLANG_LINUX, CLANG_S390X, I686, MACOS, MINGW, MSVC, MSVC_I686, POWERPC, THUMB,
    Toolchain, WASM, X86_64,
};

#[test]
#[ignore = "needs clang-19 and cross GCCs"]
fn the_catalog_is_the_one_that_an_engine_gives() {
    let gccs = [I686, AARCH64, POWERPC, THUMB, MINGW];
    for toolchain in gccs.into_iter().chain([MACOS, WASM, MSVC, MSVC_I686]) {
        let script = Script::with(toolchain).file("records.h", RECORDS);
        assert_eq!(assert_engines_agree(&script, "records.h"), 8);
    }
}

#[test]
#[ignore = "needs clang-19 and cross GCCs"]
fn big_endian_bits_count_from_the_most_significant() {
    for toolchain in [POWERPC, CLANG_S390X] {
        let header = "struct a { unsigned first : 3, second : 7; };";
        let catalog = Script::with(toolchain)
            .file("a.h", header)
            .catalog("header=a.h");
        assert_eq!(
            outline(&catalog, "a"),
            "{first@0.0+3 u4, second@0.3+7 u4} 4"
        );
    }
}

#[test]
#[ignore = "needs clang-19"]
fn a_target_without_an_engine_is_measured() {
    let triple = "m68k-unknown-linux-gnu";
    assert!(clayout_core::targets::Target::find(triple).is_err());
    let script = Script::with(Toolchain {
        triple,
        c: "clang-19",
        cpp: "clang-19",
    });
    let header = "struct a { long l; void *p[sizeof(long)]; int bits : 3; };";
    let file = script.file("a.h", header).catalog("header=a.h");
    assert_eq!(
        outline(&file, "a"),
        "{l@0 i4, p@4 [4]ptr4, bits@20.0+3 i4} 24"
    );
}

#[test]
#[ignore = "needs clang-19"]
fn a_macro_in_a_pragma_pack_counts() {
    let header = "#define TIGHT 1\n#pragma pack(push, TIGHT)
                  struct a { _Bool b; struct { int i; _Bool c; }; };\n#pragma pack(pop)";
    for toolchain in [CLANG_LINUX, MSVC] {
        let catalog = Script::with(toolchain)
            .file("a.h", header)
            .catalog("header=a.h");
        assert_eq!(
            outline(&catalog, "a"),
            "{b@0 bool1, _@1 {i@0 i4, c@4 bool1} 5} 6"
        );
    }
}

/// This pragma is not repeated around the copies. In one a member moves, in the other only the end.
#[test]
#[ignore = "needs GCC"]
fn an_anonymous_member_whose_copy_differs_is_refused() {
    let header = "#pragma GCC push_options
                  #pragma GCC optimize (\"pack-struct\")
                  struct moved { char c; struct { char a; int b; }; };
                  struct grown { struct { int a; char b; }; char c; };
                  #pragma GCC pop_options";
    let catalog = Script::with(X86_64)
        .file("a.h", header)
        .catalog("header=a.h");
    for name in ["moved", "grown"] {
        assert_mentions(
            &outline(&catalog, name),
            &["refused", "laid out differently"],
        );
    }
}

#[test]
#[ignore = "needs cross GCCs"]
fn a_member_whose_bytes_are_reversed_is_refused() {
    let header = r#"
        #define ORDER(order) __attribute__((scalar_storage_order(order)))
        struct ORDER(OTHER) number { char c; int n; };
        struct ORDER(OTHER) real { float f[2][2]; };
        struct ORDER(OTHER) bits { unsigned all : 16; };
        struct inner { struct ORDER(OTHER) { short s; }; };
        struct ORDER(OTHER) bytes { unsigned char b[3]; };
        struct ORDER(OWN) native { short s; float f; unsigned wide : 12; };
        struct plain { short s; };
        #ifdef BIG
        #pragma scalar_storage_order little-endian
        #else
        #pragma scalar_storage_order big-endian
        #endif
        struct late { union { long l; }; };"#;
    let (big, little) = ("\"big-endian\"", "\"little-endian\"");
    for (toolchain, own, other, more) in [
        (X86_64, little, big, ""),
        (POWERPC, big, little, "define=BIG"),
    ] {
        let script = Script::with(toolchain).file("a.h", header);
        let calls = format!("header=a.h define=OWN={own} define=OTHER={other} {more}");
        let catalog = script.catalog(&calls);
        for name in ["number", "real", "bits", "inner", "late"] {
            assert_mentions(&outline(&catalog, name), &["refused", "reverses its bytes"]);
        }
        assert_eq!(outline(&catalog, "bytes"), "{b@0 [3]u1} 3");
        assert_eq!(
            outline(&catalog, "native"),
            "{s@0 i2, f@4 f4, wide@8.0+12 u4} 12"
        );
        let flag = format!("{calls} flag=-fsso-struct={}", other.trim_matches('"'));
        assert_mentions(&outline(&script.catalog(&flag), "plain"), &["reverses"]);
    }
}

#[test]
#[ignore = "needs clang-19"]
fn clangs_hostile_flags_change_nothing() {
    for flags in [
        "-O2 -flto=thin -g -fwhole-program-vtables -fsanitize=cfi -fno-sanitize-ignorelist -fvisibility=hidden",
        "-Weverything -Werror -pedantic-errors -std=c89 -ferror-limit=1",
        "-fsanitize=address -fembed-bitcode -emit-llvm",
    ] {
        assert_hostile_flags_change_nothing(Script::with(CLANG_LINUX), flags);
    }
    assert_hostile_flags_change_nothing(Script::with(MSVC), "/O2 /W4 /WX /Zi /Gw -flto /MT");
}

#[test]
#[ignore = "needs clang-19"]
fn a_build_of_cpp_is_probed_as_cpp_where_one_driver_has_both_languages() {
    let script = Script::with(MSVC).file("a.h", "struct a { char c[sizeof 'c']; };");
    for (build, expected) in [("", "{c@0 [4]schar} 4"), ("build.cpp", "{c@0 [1]schar} 1")] {
        let catalog = script.catalog(&format!("{build} from_build=probe header=a.h"));
        assert_eq!(outline(&catalog, "a"), expected);
    }
}

#[test]
#[ignore = "needs clang-19"]
fn an_msvc_style_driver_takes_its_own_flags_and_reports_its_own_errors() {
    let script = Script::with(MSVC).file("a.h", "struct a { char c; long l; };");
    let ProbeFile::Measured(file) = script.probe_file("header=a.h") else {
        panic!("nothing was measured");
    };
    assert_mentions(&file.compiler, &["Clang 19."]);
    let catalog = script.catalog("header=a.h flag=/Zp2 flag=/J");
    assert_eq!(outline(&catalog, "a"), "{c@0 uchar, l@2 i4} 6");
    let error = script.error("header=absent.h run");
    assert_mentions(
        &error,
        &["command: clang-cl-19 ", "'absent.h' file not found"],
    );
}
