//! Every recursive rule nests 256 deep, and no deeper.

use crate::support::Language::{C, Cpp};
use crate::support::{Language, Mirrors, ONE_BYTE, lines};

/// What goes before, opens, is innermost, closes and goes after. Each makes `b` a byte.
#[rustfmt::skip]
const RULES: &[(Language, [&str; 5])] = &[
    (C, ["", "#if 1\n", "typedef byte b;\n", "#endif\n", ""]),
    (C, ["typedef byte b;\n#include <unread.h>\n", "#if UNKNOWN\n", "", "#endif\n", ";"]),
    (C, ["#if ", "1||1&&1|1^1&1==1<1<<1+1*(", "1", ")", "\ntypedef byte b;\n#endif\n"]),
    (C, ["#if ", "+ ", "1", "", "\ntypedef byte b;\n#endif\n"]),
    (C, ["#if ", "1 ? ", "1", " : 0", "\ntypedef byte b;\n#endif\n"]),
    (C, ["#define F(x) x\ntypedef ", "F(", "byte", ")", " b;"]),
    (C, ["#define F(...) __VA_OPT__(__VA_ARGS__)\ntypedef ", "F(", "byte", ")", " b;"]),
    (C, ["typedef byte b;", "struct { ", "byte a;", "} a;", ""]),
    (C, ["typedef byte ", "(", "b", ")", ";"]),
    (C, ["typedef byte b, c", "[1]", "", "", ";"]),
    (C, ["typedef byte b, c[", "1||1&&1|1^1&1==1<1<<1+1*(", "1", ")", "];"]),
    (C, ["typedef byte b, c[", "+ ", "1", "", "];"]),
    (C, ["typedef byte b, c[", "(int)", "1", "", "];"]),
    (C, ["typedef byte b, c[", "1 ? ", "1", " : 0", "];"]),
    (C, ["typedef byte b, c[", "sizeof(char[", "1", "])", "];"]),
    (C, ["typedef byte b, c[", "sizeof(struct { char a : ", "1", "; })", "];"]),
    (C, ["typedef byte b, c[", "sizeof(enum { e = ", "1", " })", "];"]),
    (C, ["typedef byte b, c[", "_Alignof(char __attribute__((aligned(", "1", "))))", "];"]),
    (C, ["extern int a[1]; typedef byte b, c[sizeof ", "a[", "0", "]", "];"]),
    (C, ["typedef ", "typeof(", "byte", ")", " b;"]),
    (C, ["typedef ", "_Atomic(", "byte", ")", " b;"]),
    (Cpp, ["typedef byte b;", "namespace n { ", "", "}", ""]),
    (Cpp, ["", "extern \"C\" { ", "typedef byte b;", "}", ""]),
    (Cpp, ["typedef byte b; struct s { void f", "(void (*)", "", ")", "; };"]),
    (Cpp, ["typedef byte b; struct s { auto f()", " -> auto (*)()", "", "", "; };"]),
    (Cpp, ["typedef byte b, c[", "static_cast<int>(", "1", ")", "];"]),
    (Cpp, ["typedef byte b, c[", "int(", "1", ")", "];"]),
];

/// Brackets that are stepped over, which have no limit.
#[rustfmt::skip]
const SKIPPED: &[(Language, [&str; 5])] = &[
    (C, ["typedef byte b; void f(void) ", "{", "", "}", ""]),
    (C, ["typedef byte b; int a[] = ", "{", "0", "}", ";"]),
    (C, ["typedef byte b;\n#if 0\n", "#if 1\n", "", "#endif\n", "#endif\n"]),
    (Cpp, ["typedef byte b; extern ", "box<", "int", ">", " boxes;"]),
];

fn nested([before, open, inner, close, after]: [&str; 5], depth: usize) -> String {
    let (open, close) = (open.repeat(depth), close.repeat(depth));
    format!("typedef unsigned char byte;\n{before}{open}{inner}{close}{after} struct t {{ b a; }};")
}

#[test]
fn every_rule_nests_256_deep() {
    let mut mirrors = Mirrors::new("deep");
    for &(language, rule) in RULES {
        mirrors.accepts(language, nested(rule, 256));
    }
    for &(language, rule) in SKIPPED {
        mirrors.accepts(language, nested(rule, 20_000));
    }
    mirrors.check();
}

#[test]
fn deeper_nesting_is_refused() {
    let mut mirrors = Mirrors::new("deeper");
    for &(language, rule) in RULES {
        for depth in [257, 10_000] {
            mirrors.refuses(language, nested(rule, depth), " 256");
        }
    }
    let stars = format!("{ONE_BYTE} int {}p;", "*".repeat(10_000));
    mirrors.refuses(C, stars, " 256");
    mirrors.check();
}

#[test]
fn the_limits_of_the_preprocessor_add_up() {
    let mut mirrors = Mirrors::new("at-once");
    for depth in 1..199 {
        mirrors.write(
            &format!("in{depth}.h"),
            format!("#include \"in{}.h\"", depth + 1),
        );
    }
    let calls = format!("{}1{}", "F(".repeat(255), ")".repeat(255));
    let condition = format!("{}{calls}{}", "(".repeat(255), ")".repeat(255));
    let (open, close) = ("#if 1\n".repeat(255), "#endif\n".repeat(256));
    let innermost = format!("#define F(x) x\n{open}#if {condition}\n{ONE_BYTE}\n{close}");
    mirrors.write("in199.h", innermost);
    mirrors.accepts(C, "#include \"in1.h\"");
    mirrors.check();
}

#[test]
fn a_mirror_reaches_through_deep_records() {
    let mut mirrors = Mirrors::new("reach");
    let (open, close) = ("union { ".repeat(255), "};".repeat(256));
    mirrors.accepts(C, format!("struct t {{ {open} unsigned char a; {close}"));
    let bases = |count: usize| {
        let chain = lines(count, "struct s@ : s$ {};");
        format!("struct s0 {{ unsigned char a; }}; {chain} struct t : s{count} {{}};")
    };
    mirrors.accepts(Cpp, bases(256));
    mirrors.refuses(Cpp, bases(20_000), "deep");
    mirrors.check();
}
