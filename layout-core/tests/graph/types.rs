use clayout_core::catalog::{Catalog, Kind, Record};
use clayout_core::decl::{IntRank, Scalar, Sign};

use crate::{c, cpp, describe};

fn record<'a>(catalog: &'a Catalog, name: &str) -> &'a Record {
    let Kind::Record(id) = catalog.ty(catalog.lookup(name)[0].ty).kind else {
        panic!("`{name}` is not laid out");
    };
    catalog.record(id)
}

#[test]
fn members_keep_their_pointees_and_qualifiers() {
    let catalog = c(
        "struct handle; struct broken { unknown_t x; }; typedef const char *text;
        struct node {
            struct node *next; const text *const names[2]; struct handle *handle;
            struct broken *broken; FILE *file; void (*visit)(void *, int (*)[3]);
            void (*unreadable)(int int); _Atomic(const char *) shared; void (^block)(void);
        };",
    );
    let members = &record(&catalog, "node").members;
    let found: Vec<_> = members.iter().map(|it| describe(&catalog, it.ty)).collect();
    let expected = [
        "*node",
        "const [2]const *const *const char",
        "*incomplete handle",
        "*refused broken",
        "*refused FILE",
        "*fn(*void, *[3]i4) void",
        "*refused ?",
        "*const char",
        "*refused ?",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_type_knows_how_it_was_written() {
    let catalog = c("#include <stddef.h>
        typedef size_t length; struct s { length a[2]; long long b; const length *c; };");
    let members = &record(&catalog, "s").members;
    let Kind::Array { element, .. } = catalog.ty(members[0].ty).kind else {
        panic!("not an array");
    };
    let chain: Vec<_> = catalog
        .typedefs(element)
        .iter()
        .map(|it| &it.text)
        .collect();
    assert_eq!(chain, ["length", "size_t"]);
    let long_long = Scalar::Int(IntRank::LongLong, Sign::Signed);
    assert_eq!(catalog.ty(members[1].ty).scalar, Some(long_long));
    let spellings: Vec<_> = members.iter().map(|it| catalog.spelling(it.ty)).collect();
    assert_eq!(spellings, ["length [2]", "long long", "const length *"]);
}

#[test]
fn typedefs_without_a_size_have_a_type() {
    let catalog = c("typedef void v; typedef int f(int); typedef struct h h_t; typedef int a[];");
    let found = ["v", "f", "h_t", "a"].map(|name| describe(&catalog, catalog.lookup(name)[0].ty));
    assert_eq!(found, ["void", "fn(i4) i4", "incomplete h", "[0]i4"]);
}

#[test]
fn a_tag_among_parameters_harms_no_later_type() {
    let catalog = c("void f(struct a *); union a { int x; };
        void g(struct b { char c; } *); struct b { int y; };");
    assert_eq!(record(&catalog, "union a").members.len(), 1);
    assert_eq!(record(&catalog, "b").members[0].spelling, "int y");
    assert!(catalog.functions_named("g")[0].signature.is_err());
}

#[test]
fn transparent_unions_are_marked() {
    let catalog = c(
        "union __attribute__((transparent_union)) a { int *p; }; union c { int *p; };
        typedef union { int *p; } b __attribute__((__transparent_union__));",
    );
    let found = ["a", "b", "c"].map(|name| record(&catalog, name).is_transparent_union);
    assert_eq!(found, [true, true, false]);
}

#[test]
fn a_class_that_runs_code_to_copy_is_marked_with_its_holders() {
    let catalog = cpp(
        "struct plain { plain(int); plain(const plain &) = default; int x; };
        struct owner { ~owner(); }; struct holder { owner o[2]; }; struct heir : holder {};
        struct dynamic { virtual void f(); }; struct pinned { pinned(const pinned &) = delete; };",
    );
    assert!(record(&catalog, "plain").is_trivially_copyable);
    for name in ["owner", "holder", "heir", "dynamic", "pinned"] {
        assert!(!record(&catalog, name).is_trivially_copyable, "{name}");
    }
}

#[test]
fn enumerators_are_found_even_if_their_enum_is_refused() {
    let catalog = c("#include <absent.h>\nenum { A = 3,\n#ifdef MORE\nB,\n#endif\nC };");
    let value = |name| {
        catalog.enumerators_named(name)[0]
            .1
            .clone()
            .ok()
            .map(|it| it.value)
    };
    assert_eq!(["A", "B", "C"].map(value), [Some(3), None, None]);
    assert!(catalog.enumerators_named("D").is_empty());
}

#[test]
fn a_name_in_a_declaration_that_failed_is_not_simply_absent() {
    let catalog = c("DECLARE(first, 1)  + ; int other; WRAP(enum { INNER }) ? ;");
    let line = |name| {
        catalog
            .skipped_naming(name)
            .map(|why| catalog.skipped.iter().position(|it| it == why))
    };
    assert_eq!(
        ["first", "INNER", "other"].map(line),
        [Some(Some(0)), Some(Some(1)), None]
    );
}
