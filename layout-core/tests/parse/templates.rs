//! What templates refuse, and why. `inputs/templates.hpp` has what they lay out.

use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;

use crate::support::{Header, LINUX, MSVC, cpp};

/// Asserts that `s` is refused for `cause`, and that a later instance is not.
#[track_caller]
fn refuses(text: &str, cause: &str) {
    let header = cpp(&format!(
        "{text}\ntemplate <class T> struct Last {{ T t; }}; typedef Last<int> last;"
    ));
    header.refuses("s", cause);
    assert_eq!(header.size("last"), 4);
}

#[test]
fn what_needs_more_is_refused_by_name() {
    let traits = "template <bool, class T = void> struct If {}; template <class T> struct If<true, T> { typedef T type; };
        template <class> using Void = void; template <class T, class = void> struct A { int a; };";
    for (text, cause) in [
        ("template <class... T> struct B { int a; }; struct s { B<int> b; };", "parameter pack"),
        ("template <int... N> struct B { int a; }; struct s : B<> {};", "parameter pack"),
        ("template <class...> struct B; template <class... T> struct A<B<T...>> {}; struct s { A<int> a; };", "parameter pack"),
        ("template <class T> struct A<T, typename If<sizeof(T) == 4>::type> {}; struct s { A<int> a; };", "SFINAE"),
        ("template <class T> struct A<T, Void<typename T::type>> {}; struct s { A<int> a; };", "SFINAE"),
        ("template <class T> struct A<T, Void<T &>> {}; struct s { A<void> a; };", "SFINAE"),
        ("template <class T> struct A<T, decltype(T().f())> {}; struct s { A<int> a; };", "SFINAE"),
        ("template <class T> requires (sizeof(T) > 8) struct A<T *> {}; struct s { A<int *> a; };", "`requires`"),
        ("template <Integral T> struct A<T> {}; struct s { A<int> a; };", "specialisation"),
        ("template <int N> struct A<char[N], char[N + 1]> {}; struct s { A<char[1], char[1]> a; };", "specialisation"),
        ("template <int, int> struct B {}; template <int N> struct B<N, N + 1> {}; struct s { B<1, 1> b; };", "specialisation"),
        ("template <long> struct B {}; template <int N> struct A<B<N>> {}; struct s { A<B<1>> a; };", "is not the type"),
        ("constexpr int f() { return 1; } template <int N> struct B {}; struct s { B<f()> b; };", "`f` is a function"),
        ("constexpr int f(int n) { return n; } template <int N> struct B { char c[f(N)]; }; struct s { B<1> b; };", "`f` is a function"),
        ("template <class T> constexpr int n = 1; struct s { char c[n<int>]; };", "`n<int>`"),
        ("template <class T> struct B { char c; T t __attribute__((packed)); }; struct s { B<int> b; };", "GCC may ignore"),
("extern int g; template <int *P> struct B {}; struct s { B<&g> b; };", "not an integer"),
        ("typedef int I __attribute__((aligned(8))); struct s { A<I[2]> a; };", "alignment from a typedef"),
        ("template <class T> struct alignas(8) B; template <class T> struct B {}; struct s { B<int> b; };", "`alignas`"),
        ("template <class T> struct B { template <class U> struct C {}; };
          template <> template <class U> struct B<int>::C { U u; }; struct s { B<int>::C<int> c; };", "`C` is a member of a template"),
        ("template <class T> struct B { static const int n = 1; };
          template <> const int B<int>::n = 2; struct s { char c[B<int>::n]; };", "`n` is a member of a template"),
    ] {
        refuses(&format!("{traits} {text}"), cause);
    }
}

#[test]
fn invalid_instances() {
    let templates = "template <class T, unsigned char N = 1> struct A { T t[N]; };";
    for (text, cause) in [
        ("struct s { A<> a; };", "too few"),
        ("struct s { A<int, 1, 2> a; };", "too many"),
        ("struct s { A<int, 256> a; };", "does not fit"),
        ("struct s { A<1> a; };", "expected a type"),
        ("struct s { A a; };", "`A`"),
        ("struct t; struct s { A<t> a; };", "incomplete type `t`"),
        (
            "template <class T> struct B; struct s { B<int> b; };",
            "incomplete type `B<int>`",
        ),
        (
            "template <class T> struct B { B b; }; struct s { B<int> b; };",
            "would contain itself",
        ),
        (
            "template <class T> struct B { typename T::type t; }; struct s { B<int> b; };",
            "T::type",
        ),
        (
            "template <class T> struct B { static const int n = B::n; char c[n]; }; struct s { B<int> b; };",
            "its own value",
        ),
        (
            "template <class T> struct B { static_assert(sizeof(T) == 1); }; struct s { B<int> b; };",
            "static assertion failed",
        ),
        (
            "template <class T> struct A { int a; }; struct s { A<int> a; };",
            "conflicting definitions",
        ),
        (
            "template <class, class> struct B; template <class T> struct B<T, int> {};
          template <class T> struct B<int, T> {}; struct s { B<int, int> b; };",
            "more than one specialisation",
        ),
    ] {
        refuses(&format!("{templates} {text}"), cause);
    }
}

#[test]
fn an_unknown_argument_matters_only_where_it_is_needed() {
    let text = "template <class T> struct A { T *p; }; template <class T> struct B { T t; };
        template <class T> struct C { char c; }; template <class T> struct C<T *> { short c; };
        template <class T> struct D { char c; }; template <> struct D<mystery> { short c; };
        typedef A<mystery> a; typedef B<mystery> b; typedef C<mystery> c; typedef C<mystery *> c2;
        typedef D<mystery> d; typedef D<long> d2; typedef D<other> d3;";
    let header = cpp(text);
    assert_eq!(["a", "c2", "d"].map(|name| header.size(name)), [8, 2, 2]);
    header.refuses("b", "`mystery`");
    for name in ["c", "d2", "d3"] {
        header.refuses(name, "cannot tell whether");
    }
}

#[test]
fn doubt_in_any_part_of_a_template_refuses_its_instances() {
    for text in [
        "? template <class T> struct A { T t; }; . ",
        "template <class T> struct A { ? T t; . };",
        "? template <class T> struct A { T t; }; | template <class T> struct A {}; . ",
        "template <class T, ? int N = 1 | int N = 2 . > struct A { T t[N]; };",
        "? template <class T, int N = 1> struct A; . template <class T, int N> struct A { T t[N]; };",
        "template <class T> struct A {}; ? template <> struct A<int> { int i; }; . ",
        "template <class T> struct A {}; template <> struct A< ? long | int . > { int i; };",
        "template <class T, class = int> struct A {}; ? template <class T> struct A<T, T> { T t; }; . ",
        "template <class T> using A = ? T . *;",
        "template <class T> struct A { ? static const int n = 1; | static const int n = 2; . T t[n]; };",
    ] {
        let text = text
            .replace("? ", "\n#ifdef MAYBE\n")
            .replace(" | ", "\n#else\n")
            .replace(" . ", "\n#endif\n");
        cpp(&format!(
            "#include <unread.h>\n{text} struct s {{ A<int> a; }};"
        ))
        .refuses("s", "MAYBE");
    }
}

#[test]
fn unknown_macros_reach_instances_from_where_the_template_is() {
    let header = cpp("#include <unread.h>
        template <class T> struct Plain { T t; };
        template <class T> struct PACKED Headed { T t; };
        PACK_ON template <class T> struct Inside { T t; }; typedef Plain<int> plain; PACK_OFF;
        typedef Headed<int> headed; typedef Inside<int> inside;");
    assert_eq!(header.size("plain"), 4);
    header.refuses("headed", "`PACKED`");
    header.refuses("inside", "`PACK_ON`");
}

#[test]
fn a_specialisation_that_cannot_be_read_is_not_passed_over() {
    for text in [
        "template <> PACKED struct A<int> { char c; };",
        "PACK(template <> struct A<int> { char c; });",
        "FIRST SECOND template <> struct A<int> { char c; };",
        "template <class T> ALIGN(8) struct A<T *> { char c; };",
    ] {
        refuses(
            &format!("template <class T> struct A {{}}; {text} struct s {{ A<int> a; }};"),
            "cannot be read",
        );
    }
}

#[test]
fn msvc_may_look_a_name_up_later() {
    for (text, cause) in [
        (
            "template <class T> struct B { typedef long long Id; }; template <class T> struct A : B<T> { Id i; };",
            "base",
        ),
        (
            "namespace n { template <class T> struct A { Id i; }; typedef long long Id; } using n::A;",
            "after the template",
        ),
    ] {
        let text = format!("typedef char Id; {text} struct s {{ A<int> a; }};");
        assert_eq!(cpp(&text).size("s"), 1);
        Header::new(&text, Language::Cpp, MSVC).refuses("s", cause);
    }
}

#[test]
fn recursion_without_end_is_refused_alone() {
    for (text, cause) in [
        ("template <int N> struct A { A<N + 1> a; };", "recurse without end"),
        ("template <int N> struct A : A<N + 1> { A<N + 2> a; A<N + 3> b; };", "recurse without end"),
        ("template <int N> struct A { static const int n = A<N + 1>::n + A<N + 2>::n; char c[n]; };", "recurse without end"),
        ("template <int N, class T = int> struct A { A<N, A<N, T> *> a; };", "recurse without end"),
        ("template <int N> struct B { struct C { struct D { struct E { struct F {
              char c[sizeof(typename B<(((N + 1)))>::C)]; } f; } e; } d; }; }; template <int N> using A = typename B<N>::C;", "recurse without end"),
        ("template <int N, long P = 1> struct A { A<N + 1, P * 2> a; A<N + 1, P * 2 + 1> b; };
          template <long P> struct A<40, P> { char c; };", "too many instances"),
    ] {
        refuses(&format!("{text} struct s {{ A<0> a; }};"), cause);
    }
}

#[test]
fn every_rule_nests_deeply_inside_a_recursion() {
    for (open, close, depth) in [
        (
            "sizeof(struct { void (*f)(char (*a[1 ? ",
            " : 0])); })",
            250,
        ),
        ("sizeof(struct { char a[", "]; })", 1),
        ("(", ")", 3),
    ] {
        let (open, close) = (open.repeat(depth), close.repeat(depth));
        let header = cpp(&format!(
            "template <int N> struct A {{ char c[{open} sizeof(A<N + 1>) {close}]; }}; typedef A<0> s;"
        ));
        assert!(!header.catalog.lookup("s").is_empty());
    }
}

#[test]
fn arguments_are_read_once_however_deeply_they_nest() {
    let nested = |depth| {
        format!(
            "template <class T, class U = T> struct A {{ T t; }}; typedef {}char{} s;",
            "A<".repeat(depth),
            ">".repeat(depth)
        )
    };
    assert_eq!(cpp(&nested(200)).size("s"), 1);
    cpp(&nested(2000)).refuses("s", "nest too deeply");
}

#[test]
fn an_instance_is_named_as_it_is_written_or_in_full() {
    let header = cpp("#include <stdint.h>
        typedef struct { int x; } Point; enum Side { left, right }; typedef int Id;
        namespace ns { template <class T, int N = 2> struct Vec { T at[N]; struct Node { T t; }; Node *node; };
            typedef char Id; struct Inner { Vec<Id> ids; }; }
        template <Side S> struct Sided { char c; };
        struct t { struct Own { int i; }; ns::Vec<Own> own; };
        struct s { ns::Vec<uint8_t> *bytes; ns::Vec<const Point *, 1> points; Sided<right> sided; };");
    for (name, size) in [
        ("ns::Vec<uint8_t>", 16),
        ("Vec<unsigned char,2>", 16),
        ("struct ns::Vec< const Point*, 1 >", 16),
        ("Vec<char, 2>::Node", 1),
        ("Sided<right>", 1),
        ("ns::Vec<Own>", 16),
    ] {
        assert_eq!(header.size(name), size, "{name}");
    }
    // `Id` is another type at file scope, and the members of instances have no short names.
    for name in ["Vec<Id>", "Vec", "Node"] {
        assert!(header.catalog.lookup(name).is_empty(), "{name}");
    }
}

#[test]
fn an_instance_can_be_asked_for() {
    let text = "#define COUNT 3\nnamespace ns { template <class T, int N = 2> struct Vec { T at[N]; typedef T Item; }; }";
    let mut source = Source::new(Input::Inline(text.into()), Language::Cpp);
    let names = [
        "ns::Vec<short>",
        "Vec<Vec<char>, COUNT + 1>",
        "Vec<long>::Item",
        "Vec<nothing>",
        "Nothing<int>",
        "Vec<int",
    ];
    source.instances = names.map(String::from).to_vec();
    let catalog = clayout_core::read(
        &source,
        &Target::find(LINUX).unwrap(),
        &mut FileLog::default(),
    );
    let header = Header::of(catalog.unwrap(), text);
    assert_eq!([0, 1, 2].map(|index| header.size(names[index])), [4, 8, 8]);
    header.refuses(names[3], "`nothing`");
    header.refuses(names[4], "`Nothing<int>`");
    header.refuses(names[5], "");
}
