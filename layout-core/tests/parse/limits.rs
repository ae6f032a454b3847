//! Deep input is bounded, and long input is accepted.

use std::fmt::Write;

use clayout_core::source::{Input, Language};

use crate::support::{Header, LINUX, c, cpp, read};

/// Each recursive rule, as what goes before, opens, is innermost, closes and goes after.
#[rustfmt::skip]
const RULES: &[(Language, [&str; 5])] = &[
    (Language::C, ["", "struct { ", "char a;", "} a;", "typedef typeof(a) t;"]),
    (Language::C, ["typedef char ", "(", "t", ")", ";"]),
    (Language::C, ["typedef char t", "[1]", "", "", ";"]),
    (Language::C, ["typedef char t[", "(", "1", ")", "];"]),
    (Language::C, ["typedef char t[", "1||1&&1|1^1&1==1<1<<1+1*(", "1", ")", "];"]),
    (Language::C, ["typedef char t[", "+ ", "1", "", "];"]),
    (Language::C, ["typedef char t[", "(int)", "1", "", "];"]),
    (Language::C, ["typedef char t[", "1 ? ", "1", " : 0", "];"]),
    (Language::C, ["typedef char t[", "sizeof(char[", "1", "])", "];"]),
    (Language::C, ["typedef char t[", "sizeof(struct { char a[", "1", "]; })", "];"]),
    (Language::C, ["typedef char t[", "sizeof(struct { char a : ", "1", "; })", "];"]),
    (Language::C, ["typedef char t[", "_Alignof(char __attribute__((aligned(", "1", "))))", "];"]),
    (Language::C, ["extern int a[1]; typedef char t[sizeof ", "a[", "0", "]", " / 4];"]),
    (Language::C, ["typedef ", "typeof(", "char", ")", " t;"]),
    (Language::C, ["typedef ", "typeof((", "char", ")1)", " t;"]),
    (Language::C, ["typedef ", "_Atomic(", "char", ")", " t;"]),
    (Language::Cpp, ["", "namespace n { ", "struct t { char a[(1)]; };", "}", ""]),
    (Language::Cpp, ["", "extern \"C\" { ", "struct t {};", "}", ""]),
    (Language::Cpp, ["struct t { void f", "(void (*)", "", ")", "; };"]),
    (Language::Cpp, ["struct t { auto f()", " -> auto (*)()", "", "", "; };"]),
    (Language::Cpp, ["typedef char t[", "static_cast<int>(", "1", ")", "];"]),
    (Language::Cpp, ["typedef char t[", "int(", "1", ")", "];"]),
];
/// Reads from a thread with a small stack, and gives the size of `t`.
fn nested(language: Language, rule: [&str; 5], depth: usize) -> Result<u64, String> {
    let [before, open, inner, close, after] = rule;
    let text = format!(
        "{before}{}{inner}{}{after}",
        open.repeat(depth),
        close.repeat(depth)
    );
    let thread = std::thread::Builder::new().stack_size(2 << 20);
    let work = move || match read(Input::Inline(text.clone()), language, LINUX) {
        Ok(_) => Ok(Header::new(&text, language, LINUX).size("t")),
        Err(error) => Err(error.message().to_owned()),
    };
    thread.spawn(work).unwrap().join().unwrap()
}

#[test]
fn every_rule_nests_256_deep() {
    for &(language, rule) in RULES {
        assert_eq!(nested(language, rule, 256), Ok(1), "{rule:?}");
    }
}

#[test]
fn deeper_nesting_is_an_error() {
    for &(language, rule) in RULES {
        for depth in [257, 5_000] {
            let expected = Err("nesting is more than 256 levels deep".to_owned());
            assert_eq!(nested(language, rule, depth), expected, "{rule:?}");
        }
    }
}

#[test]
fn all_rules_nest_to_their_limits_at_once() {
    let (namespaces, braces) = ("namespace n { ".repeat(256), "}".repeat(256));
    let open = "sizeof(struct { void (*f)(char (*a[1 ? ";
    let (before, after) = (
        format!("{namespaces} typedef char t[!!"),
        format!("]; {braces}"),
    );
    assert_eq!(
        nested(
            Language::Cpp,
            [&before, open, "1", " : 0])); })", &after],
            255
        ),
        Ok(1)
    );
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).fold(String::new(), |mut text, index| {
        writeln!(text, "{}", line(index)).unwrap();
        text
    })
}

#[test]
fn long_chains_of_typedefs() {
    let chain = lines(20_000, |n| format!("typedef t{} t{n}[1];", n - 1));
    let header = c(&format!(
        "typedef int t0; {chain} typedef t19999 t20000[1]; struct s {{ t20000 a; }};"
    ));
    assert_eq!(header.size("s"), 4);
}

#[test]
fn many_records_with_the_same_member_names() {
    let header = cpp(&lines(100_000, |n| format!("struct s{n} {{ int a; }};")));
    assert_eq!(header.size("s100000"), 4);
}

#[test]
fn many_members_and_enumerators() {
    let members = lines(10_000, |n| format!("char m{n};"));
    let offsets = lines(10_000, |n| {
        format!("E{n} = __builtin_offsetof(struct s, m{n}),")
    });
    let header = c(&format!(
        "struct s {{ {members} }}; enum {{ {offsets} }}; typedef char t[E10000];"
    ));
    assert_eq!(header.size("t"), 9_999);
}

#[test]
fn records_and_bases_that_reuse_each_other() {
    let doubling = lines(40, |n| {
        format!("struct s{n} {{ struct s{} a, b; }};", n - 1)
    });
    assert_eq!(
        c(&format!("struct s0 {{ char a; }}; {doubling}")).size("s40"),
        1 << 40
    );
    let diamonds = lines(40, |n| {
        format!(
            "struct l{n} : virtual d{0} {{}}; struct r{n} : virtual d{0} {{}}; struct d{n} : l{n}, r{n} {{}};",
            n - 1
        )
    });
    let header = cpp(&format!(
        "struct d0 {{ typedef short t; }}; {diamonds} typedef d40::t found;"
    ));
    assert_eq!(header.size("found"), 2);
}

#[test]
fn long_flat_expressions() {
    assert_eq!(
        c(&format!("typedef char t[{}1];", "1 + ".repeat(50_000))).size("t"),
        50_001
    );
    assert_eq!(
        c(&format!("typedef char t[{}7];", "0 ? 1 : ".repeat(20_000))).size("t"),
        7
    );
    assert_eq!(
        cpp(&format!(
            "struct t {{ bool a = {}1; }};",
            "x < ".repeat(20_000)
        ))
        .size("t"),
        1
    );
}
