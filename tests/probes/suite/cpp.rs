//! C++ through GCC and Clang, on x86-64 Linux.

use clayout_core::catalog::Catalog;

use crate::support::describe::{assert_engines_agree, outline};
use crate::support::script::Script;
use crate::support::toolchain::{
    CLANG_LINUX, CLANG_S390X, I686, MACOS, MINGW, MSVC, MSVC_I686, WASM, X86_64,
};
use crate::support::{assert_mentions, includes};

fn with_both(header: &str, calls: &str) -> [Catalog; 2] {
    [X86_64, CLANG_LINUX].map(|toolchain| {
        let script = Script::with(toolchain).file("a.hpp", header);
        script.catalog(&format!("header=a.hpp {calls}"))
    })
}

#[test]
#[ignore = "needs clang-19 and cross g++"]
fn the_catalog_is_the_one_that_an_engine_gives() {
    for toolchain in [
        X86_64,
        I686,
        MINGW,
        CLANG_S390X,
        MACOS,
        WASM,
        MSVC,
        MSVC_I686,
    ] {
        let header = include_str!("../headers/classes.hpp");
        let script = Script::with(toolchain).file("classes.hpp", header);
        assert!(assert_engines_agree(&script, "classes.hpp") >= 9);
    }
}

#[test]
#[ignore = "needs g++ and clang-19"]
fn members_of_template_and_std_types_are_measured() {
    let header = includes(&["array", "atomic", "cstdint", "memory", "string", "vector"])
        + "template <class T> struct box { typedef T type; T value; };
           enum class E : short { A };
           class A : box<double> {
               std::string name;
               std::vector<int> items;
               std::unique_ptr<A> next;
               std::uint16_t id;
               box<const float>::type grid[2];
               box<unsigned[2][3]>::type cells;
               box<int &>::type reference;
               box<E>::type e;
               union { alignas(std::string) bool storage[sizeof(std::string)]; };
           };";
    for catalog in with_both(&header, "") {
        assert_eq!(
            outline(&catalog, "A"),
            "{Base box<double>@0+8 box<double>, name@8 opaque32, items@40 opaque24, next@64 opaque8, \
             id@72 u2, grid@76 [2]f4, cells@84 [2][3]u4, reference@112 ptr8, e@120 E, \
             _@128 {storage@0 [32]bool1} 32} 160"
        );
    }
}

#[test]
#[ignore = "needs g++ and clang-19"]
fn the_standard_library_is_skimmed() {
    let header = "#include <bits/stdc++.h>\nstruct A { std::mutex lock; std::size_t count; };";
    for catalog in with_both(header, "flag=-std=c++20") {
        assert_eq!(
            outline(&catalog, "::A"),
            "{lock@0 std::mutex, count@40 u8} 48"
        );
    }
}

#[test]
#[ignore = "needs g++ and clang-19"]
fn what_constants_cannot_yield_is_refused_by_name() {
    let header = "struct Built { Built(); int flag : 1; };
                  class Hidden { int secret : 2; };
                  struct Dynamic { virtual void f(); };
                  struct Inherits : Dynamic { int late : 3; };
                  template <class T> struct Broken { typename T::absent x; };
                  typedef Broken<int> First;
                  typedef Broken<int> Second;
                  struct Holder { Built built; int after; };";
    for catalog in with_both(header, "") {
        assert_mentions(
            &outline(&catalog, "Built"),
            &["refused", "`flag`", "constructor"],
        );
        assert_mentions(
            &outline(&catalog, "Hidden"),
            &["refused", "`secret`", "not public"],
        );
        assert_mentions(&outline(&catalog, "Inherits"), &["refused", "`late`"]);
        assert_mentions(&outline(&catalog, "Second"), &["refused", "`Second`"]);
        assert_eq!(
            outline(&catalog, "Holder"),
            "{built@0 opaque4, after@4 i4} 8"
        );
    }
}

#[test]
#[ignore = "needs clang-19"]
fn a_virtual_base_is_refused_under_microsofts_abi() {
    let header = "struct V { int v; }; struct D : virtual V {}; struct E : D {};";
    let catalog = Script::with(MSVC)
        .file("a.hpp", header)
        .catalog("header=a.hpp");
    assert_mentions(&outline(&catalog, "E"), &["refused", "virtual base `V`"]);
}

#[test]
#[ignore = "needs g++ and clang-19"]
fn a_layout_that_depends_on_access_is_refused() {
    let header = "class Shy { static int secret; };
                  template <class T> char (&test(decltype(T::secret) *))[8];
                  template <class T> char (&test(...))[1];
                  struct A { char bytes[sizeof(test<Shy>(0))]; };";
    for catalog in with_both(header, "") {
        assert_mentions(&outline(&catalog, "A"), &["refused", "private"]);
    }
}

#[test]
#[ignore = "needs g++ and clang-19"]
fn old_and_new_standards_work() {
    let header = "class A { virtual ~A(); union { short s; }; long &r; };";
    for standard in ["c++98", "c++11", "c++20"] {
        let calls = format!("flag=-std={standard} flag=-pedantic-errors flag=-fno-rtti");
        for catalog in with_both(header, &calls) {
            assert_eq!(
                outline(&catalog, "A"),
                "{Vptr _@0+8 ptr8, _@8 {s@0 i2} 2, r@16 ptr8} 24"
            );
        }
    }
}

#[test]
#[ignore = "needs g++ and clang-19"]
fn the_language_follows_the_probe_the_header_or_the_build() {
    let header = "#ifdef __cplusplus\ntypedef short t;\n#else\ntypedef float t;\n#endif";
    let language = |toolchain, calls| {
        let script = Script::with(toolchain)
            .file("a.h", header)
            .file("a.hpp", header);
        outline(&script.catalog(calls), "t")
    };
    for toolchain in [X86_64, MSVC] {
        assert_eq!(language(toolchain, "header=a.h"), "f4");
        assert_eq!(language(toolchain, "header=a.h cpp=true"), "i2");
        assert_eq!(language(toolchain, "header=a.hpp"), "i2");
        assert_eq!(language(toolchain, "header=a.hpp cpp=false"), "f4");
        let calls = "build.cpp build.file=a.cc from_build=probe header=a.h";
        assert_eq!(language(toolchain, calls), "i2");
    }
    assert_eq!(
        language(X86_64, "build.cpp from_build=probe header=a.h"),
        "i2"
    );
}
