//! What the catalog makes of declarations, and how it finds and flattens them.

use clayout_core::catalog::{CType, Catalog, Kind, Meaning, Role};
use clayout_core::decl::{RecordId, Sign};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;

fn read(language: Language, text: &str) -> Catalog {
    let source = Source::new(Input::Inline(text.to_owned()), language);
    let target = Target::find("x86_64-unknown-freebsd").unwrap();
    clayout_core::read(&source, &target, &mut FileLog::default()).unwrap()
}

fn meaning<'a>(catalog: &'a Catalog, name: &str) -> &'a Meaning {
    &catalog.lookup(name)[0].meaning
}

fn shape<'a>(catalog: &'a Catalog, name: &str) -> &'a CType {
    match meaning(catalog, name) {
        Meaning::Type(shape) => catalog.ty(*shape),
        _ => panic!("`{name}` has no shape"),
    }
}

fn record(catalog: &Catalog, name: &str) -> RecordId {
    match shape(catalog, name).kind {
        Kind::Record(id) => id,
        _ => panic!("`{name}` is not a record"),
    }
}

fn found<'a>(catalog: &'a Catalog, name: &str) -> Vec<&'a str> {
    catalog
        .lookup(name)
        .iter()
        .map(|it| it.text.as_str())
        .collect()
}

#[test]
fn a_keyword_narrows_the_search() {
    let catalog = read(
        Language::C,
        "struct a { int x; }; typedef char a; union u { int x; }; enum e { one };",
    );
    assert_eq!(found(&catalog, "a"), ["a", "a"]);
    for name in [
        "struct a",
        " class  a ",
        "union u",
        "enum e",
        "enum class e",
    ] {
        assert_eq!(found(&catalog, name).len(), 1, "{name}");
    }
    for name in ["union a", "struct u", "struct e", "struct", ""] {
        assert!(found(&catalog, name).is_empty(), "{name}");
    }
}

#[test]
fn scopes_may_be_left_out_if_nothing_matches_in_full() {
    let text = "class Top {}; namespace a { struct Top {}; namespace b { struct Deep {}; } }";
    let catalog = read(Language::Cpp, text);
    assert_eq!(found(&catalog, "struct Top"), ["Top"]);
    assert_eq!(found(&catalog, "::a::Top"), ["a::Top"]);
    assert_eq!(found(&catalog, "b::Deep"), ["a::b::Deep"]);
    for name in ["::Deep", "a::Deep", "eep"] {
        assert!(found(&catalog, name).is_empty(), "{name}");
    }
}

#[test]
fn a_repeated_typedef_is_one_name() {
    assert_eq!(
        found(&read(Language::C, "typedef int a; typedef int a;"), "a"),
        ["a"]
    );
}

#[test]
fn kinds_show_through_atomics_and_aligned_typedefs() {
    let text = "typedef _Atomic unsigned counter;
        typedef _Atomic struct { char c[3]; } padded;
        typedef float wide __attribute__((aligned(16)));
        typedef _Complex double pair;";
    let catalog = read(Language::C, text);
    assert_eq!(shape(&catalog, "counter").kind, Kind::Int(Sign::Unsigned));
    assert_eq!(shape(&catalog, "padded").kind, Kind::Opaque);
    let wide = shape(&catalog, "wide");
    assert_eq!((wide.kind, wide.size.0, wide.align.0), (Kind::Float, 4, 16));
    assert!(matches!(
        shape(&catalog, "pair").kind,
        Kind::Lanes { count: 2, .. }
    ));
}

#[test]
fn types_without_a_layout_keep_their_names() {
    let text = "struct later; typedef void nothing; typedef int call(void); typedef int open[];
        typedef struct { unknown_t x; } refused;";
    let catalog = read(Language::C, text);
    for name in ["later", "nothing", "call", "open"] {
        assert!(
            matches!(meaning(&catalog, name), Meaning::Incomplete),
            "{name}"
        );
    }
    assert!(matches!(meaning(&catalog, "refused"), Meaning::Refused(_)));
}

#[test]
fn an_enum_with_an_unknown_value_is_refused_but_can_be_a_member() {
    let catalog = read(
        Language::Cpp,
        "enum class E : short { a = UNKNOWN }; struct S { E e; };",
    );
    assert!(matches!(meaning(&catalog, "E"), Meaning::Refused(_)));
    let member = &catalog.record(record(&catalog, "S")).members[0];
    assert_eq!(catalog.ty(member.ty).kind, Kind::Int(Sign::Signed));
}

#[test]
fn a_class_lists_its_parts_with_what_each_keeps_to_itself() {
    let text =
        "struct Empty {}; struct Shared { int s; }; struct Padded { Padded(); int w; char c; };
        struct All : virtual Shared, Empty, Padded { [[no_unique_address]] Padded last; };";
    let catalog = read(Language::Cpp, text);
    let members = &catalog.record(record(&catalog, "All")).members;
    let parts: Vec<_> = members
        .iter()
        .map(|it| (it.role, it.offset.0 / 8, it.size.0 / 8))
        .collect();
    let expected = [
        (Role::Vptr, 0, 8),
        (Role::Base, 0, 0),
        (Role::Base, 8, 5),
        (Role::Data, 16, 5),
        (Role::VirtualBase, 24, 4),
    ];
    assert_eq!(parts, expected);
}

#[test]
fn flatten_opens_bases_and_anonymous_records_only() {
    let text = "struct Root { int r; union { char a; struct { char b, c; }; }; };
        struct Middle : Root {}; struct Leaf : Middle { Root named; };";
    let catalog = read(Language::Cpp, text);
    let slots = catalog.flatten(record(&catalog, "Leaf")).unwrap();
    let slots = slots.iter().map(|it| {
        (
            it.member.name.as_deref().unwrap(),
            it.offset.0 / 8,
            it.base,
            it.in_union,
        )
    });
    let expected = [
        ("r", 0, Some("Root"), false),
        ("a", 4, Some("Root"), true),
        ("b", 4, Some("Root"), true),
        ("c", 5, Some("Root"), true),
        ("named", 8, None, false),
    ];
    assert_eq!(slots.collect::<Vec<_>>(), expected);
}
