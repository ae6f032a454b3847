//! What a class's declaration says beyond its size: names, overrides, and members we cannot know.

use clayout_core::catalog::Role;
use clayout_core::source::Language;

use crate::support::{Header, MSVC, c, cpp};

#[test]
fn names_carry_their_scopes() {
    let header = cpp("namespace a { inline namespace v1 { namespace { struct S { struct In; using T = int; }; } } }
        struct a::S::In { enum E { X }; };");
    let mut names: Vec<_> = header
        .catalog
        .names
        .iter()
        .map(|name| name.text.as_str())
        .collect();
    names.sort();
    assert_eq!(names, ["a::S", "a::S::In", "a::S::In::E", "a::S::T"]);
}

#[test]
fn each_member_is_spelled_on_its_own() {
    let header = c(
        "struct s { unsigned long a[2], *b; void (*c)(int, char *); int d : 3; union { int x; } e; };",
    );
    let spellings: Vec<_> = header
        .members("s")
        .iter()
        .map(|member| member.spelling.as_str())
        .collect();
    let expected = [
        "unsigned long a[2]",
        "unsigned long *b",
        "void (*c)(int, char *)",
        "int d : 3",
        "union { ... } e",
    ];
    assert_eq!(spellings, expected);
}

#[test]
fn template_instances_point_to_the_probe() {
    for (text, cause) in [
        ("struct s { std::vector<int> items; };", "`items`"),
        ("struct s { std::string name; };", "`std::string`"),
        (
            "template <class... T> struct box { int t; }; struct s { box<box<int>> b[2]; };",
            "`box<box<int>>`",
        ),
        (
            "using list = std::list<int>; struct s { list items; };",
            "`std::list<int>`",
        ),
        ("typedef std::pair<int, int> s;", "`std::pair<int, int>`"),
        (
            "struct s : std::enable_shared_from_this<s> { int a; };",
            "enable_shared_from_this",
        ),
        (
            "struct s { typename traits<int>::type a; };",
            "`traits<int>::type`",
        ),
        (
            "struct s { char a[size_of<int>::value]; };",
            "`size_of<int>::value`",
        ),
        (
            "constexpr int f() { return 1; } struct s { char a[f()]; };",
            "`f`",
        ),
        ("int x; struct s { decltype((x)) a; };", "`decltype`"),
        (
            "typedef int string; namespace n { using std::string; struct s { string a; }; }",
            "`std::string`",
        ),
    ] {
        let header = cpp(text);
        assert!(
            header
                .refuses("s", cause)
                .help()
                .unwrap()
                .contains("`probe`"),
            "{text}"
        );
    }
}

#[test]
fn invalid_bases() {
    cpp("struct b; struct s : b {};").refuses("s", "is incomplete");
    cpp("struct s : s {};").refuses("s", "is incomplete");
    cpp("typedef int b; struct s : b {};").refuses("s", "is not a class");
    cpp("struct b {}; struct s : b, b {};").refuses("s", "is listed twice");
    cpp("union b {}; struct s : b {};").refuses("s", "unions");
}

fn msvc_hierarchy(inherited: &str, declared: &str) -> Header {
    let text = format!(
        "typedef int Int; typedef const char *Text; typedef void Callback(Int); struct Arg {{}};
         struct Base {{ virtual {inherited}; }};
         struct s : virtual Base {{ s(); {declared}; }};"
    );
    Header::new(&text, Language::Cpp, MSVC)
}

/// MSVC gives a class with a constructor a vtordisp exactly if it overrides a virtual base's function.
fn overrides(inherited: &str, declared: &str) -> bool {
    let header = msvc_hierarchy(inherited, declared);
    header
        .members("s")
        .iter()
        .any(|member| member.role == Role::Vtordisp)
}

#[test]
fn an_override_may_be_spelled_otherwise() {
    for (inherited, declared) in [
        ("void f()", "void f(void) noexcept"),
        (
            "void f(int a, long = 1)",
            "void f(const Int, signed long int b)",
        ),
        ("void f(Text)", "void f(char const name[4])"),
        ("void f(Callback)", "void f(void (*const)(int x))"),
        ("void f(int)", "Callback f"),
        (
            "void f(const Arg &) const",
            "auto f(struct ::Arg const &a) const -> void",
        ),
        ("Base *f()", "s *f()"),
        ("operator Text()", "operator const char *()"),
        ("int operator()(int, ...)", "Int operator ( ) (Int...)"),
        (
            "void f(std::vector<int> &)",
            "void f(std::vector< int >& v)",
        ),
    ] {
        assert!(overrides(inherited, declared), "{declared}");
    }
}

#[test]
fn an_overload_is_no_override() {
    for (inherited, declared) in [
        ("void f()", "void g()"),
        ("void f()", "void f() const"),
        ("void f() &", "void f() &&"),
        ("void f(int)", "void f(long)"),
        ("void f(int)", "void f(int, ...)"),
        ("void f(char)", "void f(signed char)"),
        ("void f(wchar_t)", "void f(unsigned short)"),
        ("void f(Text)", "void f(char *)"),
        ("void f(Arg &)", "void f(Arg &&)"),
        ("void f(Arg *)", "void f(Arg &)"),
        ("void f(int (*)[2])", "void f(int (*)[3])"),
        ("void f(Callback)", "void f(void (*)(char))"),
        ("operator int()", "operator long()"),
    ] {
        assert!(!overrides(inherited, declared), "{declared}");
    }
}

#[test]
fn an_override_that_cannot_be_decided_is_refused() {
    msvc_hierarchy("void f(std::string)", "void f(string)").refuses("s", "whether `f` overrides");
}

#[test]
fn an_object_declared_before_its_class_unsettles_pointers_to_members() {
    let after = |before: &str| {
        let text = format!("struct c; {before} struct c {{}}; struct s {{ void (c::*p)(); }};");
        Header::new(&text, Language::Cpp, MSVC)
    };
    assert_eq!(after("").size("s"), 8);
    after("void (c::*variable)();").refuses("s", "first needed");
    after("void f(void (c::*parameter)()) {}").refuses("s", "first needed");
}

#[test]
fn an_inheritance_keyword_refuses_pointers_to_members() {
    let text = "class __virtual_inheritance c; struct s { int c::*p; };";
    Header::new(text, Language::Cpp, MSVC).refuses("s", "`__virtual_inheritance`");
}

#[test]
fn a_base_that_cannot_be_seen_may_hide_an_outer_name() {
    let pack = "template <class... T> struct Keyed";
    for (text, name) in [
        (format!("{pack} {{ typedef long Id; }}; struct t : Keyed<int>"), "Id"),
        (format!("{pack} {{ enum Id : long {{}}; }}; struct m : Keyed<int> {{}}; struct t : m"), "Id"),
        (format!("struct b {{ using Id = long; }}; {pack} : T... {{}}; typedef Keyed<b> k; struct t : k"), "Id"),
        ("template <class T, class = void> struct Keyed {};
          template <class T> struct Keyed<T, typename T::x> { typedef long Id; }; struct t : Keyed<int>".into(), "Id"),
        ("\n#include <unread.h>\nstruct t : Keyed<int>".into(), "Id"),
        ("struct t : std::vector<int>".into(), "size_type"),
    ] {
        let header = cpp(&format!(
            "typedef char {name}; {text} {{ struct row {{ {name} key; }}; struct own {{ ::{name} key; t *table; bool b[true]; }}; }};"
        ));
        header.refuses("row", &format!("may declare `{name}`"));
        assert_eq!(header.size("own"), 24);
    }
}

#[test]
fn a_base_that_cannot_be_seen_hides_only_what_it_may_declare() {
    for base in ["Keyed<int>", "std::vector<int>", "Widget"] {
        let header = cpp(&format!(
            "#include <unread.h>\ntypedef short Other; template <class... T> struct Keyed {{ Other other; }};
            struct t : {base} {{ struct row {{ Other key; }}; }};"
        ));
        if base != "Keyed<int>" || cfg!(feature = "templates") {
            assert_eq!(header.size("row"), 2);
        }
    }
}

#[test]
fn a_using_declaration_may_have_attributes() {
    let header = cpp("long clock(); typedef short ticks;
        namespace std { using ::clock __attribute__((using_if_exists)); using ::ticks __attribute__((__using_if_exists__));
            using ::absent [[clang::using_if_exists]]; }
        namespace app { struct clock { std::ticks now; }; }");
    assert_eq!(header.catalog.skipped, []);
    assert_eq!(header.catalog.lookup("clock").len(), 1);
    assert_eq!(header.size("clock"), 2);
}
