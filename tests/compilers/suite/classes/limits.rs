//! What is refused, and hierarchies too large for any naive walk.

use clayout_core::catalog::{Catalog, Meaning};
use clayout_core::error::Error;
use clayout_core::targets::Target;

use crate::classes::measure;

const LINUX: &str = "x86_64-unknown-linux-gnu";
const MSVC: &str = "x86_64-pc-windows-msvc";

fn read(source: &str, triple: &str) -> Catalog {
    measure::read(source, &Target::find(triple).unwrap())
}

fn size(catalog: &Catalog, name: &str) -> Result<u64, Error> {
    match &catalog.lookup(name)[0].meaning {
        Meaning::Type(shape) => Ok(catalog.ty(*shape).size.0),
        Meaning::Refused(error) => Err(error.clone()),
        Meaning::Incomplete => panic!("{name} is incomplete"),
    }
}

#[track_caller]
fn refusal(source: &str, triple: &str, name: &str, words: &[&str]) -> Error {
    let error = size(&read(source, triple), name).unwrap_err();
    for word in words {
        assert!(error.message().contains(word), "no `{word}` in: {error}");
    }
    assert!(error.position().is_some(), "{error}");
    error
}

/// `first`, then `step` for each level, with `#` for its number and `$` for the one before.
fn levels(first: &str, step: &str, count: u32) -> String {
    let level = |n: u32| {
        step.replace('#', &n.to_string())
            .replace('$', &(n - 1).to_string())
    };
    (1..=count).fold(first.to_owned(), |source, n| source + "\n" + &level(n))
}

#[test]
fn an_instance_that_cannot_be_made_is_refused_by_the_name_of_its_member_or_base() {
    let source = "#include <string>
        template <class... T> struct Box { int value; };
        struct Named { int id; std::string label; };
        struct Boxed { Box<int> inner; };
        struct Derived : Box<char> {};
        struct Further : Named {};
        struct Unharmed { Box<int> *pointer; std::string &text; };";
    let cases = [
        ("Named", "`label`"),
        ("Boxed", "`inner`"),
        ("Derived", "Box<char>"),
        ("Further", "`label`"),
    ];
    for triple in [LINUX, MSVC] {
        for (name, cause) in cases {
            let error = refusal(source, triple, name, &[cause]);
            assert!(error.help().unwrap().contains("probe"), "{error}");
        }
        assert_eq!(size(&read(source, triple), "Unharmed"), Ok(16));
    }
}

#[test]
fn invalid_bases_are_refused() {
    for (source, word) in [
        ("struct A; struct B : A {};", "incomplete"),
        ("struct B : B {};", "incomplete"),
        ("typedef int A; struct B : A {};", "class"),
        ("union A {}; struct B : A {};", "union"),
        ("struct A {}; union B : A {};", "union"),
        ("struct A final {}; struct B : A {};", "final"),
        ("struct A {}; struct B : A, virtual A {};", "twice"),
    ] {
        refusal(source, LINUX, "B", &[word]);
    }
}

#[test]
fn an_over_wide_bit_field_is_refused_where_it_has_no_settled_layout() {
    for triple in [MSVC, "x86_64-pc-windows-gnu", "powerpc64-ibm-aix"] {
        refusal(
            "struct A { char wide : 40; };",
            triple,
            "A",
            &["wide", "its type"],
        );
    }
}

#[test]
fn overlapping_a_trailing_bit_field_is_refused_where_versions_of_gcc_differ() {
    let source = "struct A { A(); int low : 5, high : 6; };
        struct B { [[no_unique_address]] A inner; char last; };";
    refusal(source, LINUX, "B", &["inner", "versions of GCC"]);
    assert_eq!(size(&read(source, "x86_64-unknown-freebsd"), "B"), Ok(4));
}

#[test]
fn a_small_base_with_an_over_aligned_virtual_base_is_refused_for_gcc_on_arm() {
    let source =
        "struct alignas(8) E {}; struct A : virtual E { int a; }; struct B : virtual A { int b; };";
    refusal(
        source,
        "thumbv7em-none-eabihf",
        "B",
        &["`A`", "over-aligned"],
    );
    assert_eq!(size(&read(source, "thumbv7em-none-eabihf"), "A"), Ok(8));
}

#[test]
fn an_over_aligned_tail_is_refused_for_msvc_on_arm() {
    let source = "struct A { alignas(16) int a; }; struct B : A { int b; };";
    refusal(source, "aarch64-pc-windows-msvc", "B", &["over-aligned"]);
    assert_eq!(size(&read(source, "aarch64-pc-windows-msvc"), "A"), Ok(16));
}

#[test]
fn a_pointer_into_the_enclosing_class_is_refused_for_msvc() {
    let source = "struct A { struct Entry { void (A::*handler)(); }; };";
    refusal(source, MSVC, "A::Entry", &["`handler`", "bases"]);
    assert_eq!(size(&read(source, LINUX), "A::Entry"), Ok(16));
}

#[test]
fn a_member_pointer_used_before_the_class_is_defined_is_refused_for_msvc() {
    let source = |early: &str| {
        format!(
            "struct A; typedef void (A::*Call)(); {early} struct A {{ static Call all[2]; Call call; }};"
        )
    };
    for early in [
        "Call variable;",
        "inline void take(Call) {}",
        "inline Call make() { return 0; }",
        "inline void body() { Call local = 0; }",
        "inline void body() { int A::*local = 0; }",
        "inline void body() { typedef A B; int B::*local = 0; }",
        "int size = sizeof(Call);",
        "static_assert(sizeof(int A::*) > 0);",
        "template <class T> struct Slot { T held; }; Slot<Call> slot;",
        "template <class T> struct Slot { int T::*held; }; Slot<A> slot;",
    ] {
        refusal(&source(early), MSVC, "A", &["`call`", "first needed"]);
    }
    for harmless in [
        "",
        "using Data = int A::*;",
        "template <class T> struct Slot { int T::*held; }; inline void take(A *, A &) {}",
        "struct B { int B::*own; friend struct A; }; A make();",
    ] {
        assert_eq!(size(&read(&source(harmless), MSVC), "A"), Ok(8));
    }
}

#[test]
fn a_class_too_large_for_the_target_is_refused() {
    let source = "struct A { char a[0x60000000]; }; struct B : virtual A { char b[0x60000000]; };";
    for triple in ["i686-unknown-linux-gnu", "i686-pc-windows-msvc"] {
        refusal(source, triple, "B", &["too large"]);
    }
}

#[test]
fn a_long_chain_of_bases_is_laid_out() {
    let source = levels(
        "struct E {}; struct C0 : E { virtual void f(); };",
        "struct C# : C$ { void f(); void *p; };",
        20_000,
    );
    for triple in [LINUX, MSVC] {
        let catalog = read(&source, triple);
        assert_eq!(size(&catalog, "C20000"), Ok(8 * 20_001));
        let id = measure::record_of(&catalog, &catalog.lookup("C20000")[0].meaning);
        assert_eq!(catalog.flatten(id.unwrap()).unwrap().len(), 20_001);
    }
}

#[test]
fn bases_that_double_are_laid_out_but_not_listed() {
    let source = levels(
        "struct E {}; struct C0 : E { char c; };",
        "struct L# : C$ {}; struct R# : C$ {}; struct C# : L#, R# {};",
        40,
    );
    let catalog = read(&source, LINUX);
    assert_eq!(size(&catalog, "C40"), Ok(1 << 40));
    let id = measure::record_of(&catalog, &catalog.lookup("C40")[0].meaning);
    let error = catalog.flatten(id.unwrap()).err().unwrap();
    assert!(error.message().contains("too many to list"), "{error}");
}

#[test]
fn stacked_virtual_diamonds_are_laid_out() {
    let source = levels(
        "struct C0 { virtual void f(); };",
        "struct L# : virtual C$ {}; struct R# : virtual C$ {}; struct C# : L#, R# { C#(); void f(); };",
        40,
    );
    // Carried on from what Clang 19 gives four, five and six levels.
    assert_eq!(size(&read(&source, LINUX), "C40"), Ok(16 * 40));
    assert_eq!(size(&read(&source, MSVC), "C40"), Ok(16 + 16 * 40));
}

#[test]
fn huge_arrays_and_nests_of_empty_classes_are_laid_out() {
    let nest = levels("struct N0 {};", "struct N# { N$ a, b; };", 40);
    let source = nest + "struct A : N0 { N0 all[1LL << 40]; }; struct B : N0 { N40 all; };";
    let catalog = read(&source, LINUX);
    assert_eq!(size(&catalog, "A"), Ok((1 << 40) + 1));
    assert_eq!(size(&catalog, "B"), Ok((1 << 40) + 1));
}

#[test]
fn empty_bases_that_double_are_refused_and_spoil_nothing_else() {
    let doubling = levels(
        "struct C0 {};",
        "struct L# : C$ {}; struct R# : C$ {}; struct C# : L#, R# {};",
        40,
    );
    let source = doubling + "struct After : C0 { C0 member; };";
    let catalog = read(&source, LINUX);
    assert!(
        size(&catalog, "C40")
            .unwrap_err()
            .message()
            .contains("too many")
    );
    assert_eq!(size(&catalog, "C5"), Ok(32));
    assert_eq!(size(&catalog, "After"), Ok(2));
}

#[test]
fn virtual_bases_are_limited() {
    let source = levels(
        "struct C0 { int c; };",
        "struct C# : virtual C$ { int c; };",
        1025,
    );
    let catalog = read(&source, LINUX);
    assert!(size(&catalog, "C1024").is_ok());
    assert!(
        size(&catalog, "C1025")
            .unwrap_err()
            .message()
            .contains("1024 virtual bases")
    );
}
