//! Runaway input is refused, and long honest input is not. Tests run on a 2 MiB stack.

use std::fs::File;

use crate::support::*;

fn nested(open: &str, middle: &str, close: &str, depth: usize) -> String {
    format!("{}{middle}{}", open.repeat(depth), close.repeat(depth))
}

fn lines(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (1..=count)
        .map(|index| line(index, index - 1) + "\n")
        .collect()
}

#[test]
fn nesting_stops_at_256() {
    let condition = |text| format!("#if {text}\n1\n#endif");
    let forms: [&dyn Fn(usize) -> String; 7] = [
        &|depth| nested("#if 1\n", "1\n", "#endif\n", depth),
        &|depth| condition(nested("(", "1", ")", depth)),
        &|depth| {
            condition(nested(
                "1 || 1 && 1 | 1 ^ 1 & 1 == 1 < 1 << 1 + 1 * (",
                "1",
                ")",
                depth,
            ))
        },
        &|depth| condition(nested("+ ", "1", "", depth)),
        &|depth| condition(nested("0 ? 0 : ", "1", "", depth)),
        &|depth| format!("#define F(a) a\n{}", nested("F(", "1", ")", depth)),
        &|depth| {
            let chain = lines(depth, |this, last| format!("#define M{this} F(M{last})"));
            format!("#define F(...) __VA_OPT__(__VA_ARGS__)\n#define M0 1\n{chain}M{depth}")
        },
    ];
    for form in forms {
        assert_eq!(output(&c(&form(256))), "1");
        assert_refused(&c(&form(300)), "deeper than the limit of 256");
    }
}

#[test]
fn includes_stop_at_200() {
    let folder = Folder::with(&[("a.h", "#include \"a.h\"")]);
    assert_refused(
        &folder.header("a.h"),
        "deeper than the limit of 200, at `a.h`",
    );
}

#[test]
fn headers_that_double_are_refused() {
    let folder = Folder::with(&[("0.h", format!("/*{}*/", " ".repeat(4000)))]);
    for index in 1..=40 {
        folder.write(
            &format!("{index}.h"),
            format!("#include \"{}.h\"\n", index - 1).repeat(2),
        );
    }
    assert_refused(&folder.header("40.h"), "included over and over");
}

#[test]
fn input_stops_at_64_mib() {
    let folder = Folder::with(&[("main.h", "#include \"big.h\"")]);
    File::create(folder.0.join("big.h"))
        .unwrap()
        .set_len(64 << 20)
        .unwrap();
    assert_refused(
        &folder.header("main.h"),
        "`big.h`, the input exceeds the limit of 64 MiB",
    );
}

#[test]
fn macros_that_double_are_refused_even_in_a_branch_in_doubt() {
    let doubling = lines(60, |this, last| format!("#define M{this} M{last} M{last}"));
    let leaf = "x ".repeat(100);
    let text = format!("#include <unread.h>\n#define M0 {leaf}\n{doubling}#if X\nM60\n#endif");
    assert_refused(
        &c(&text),
        "macro `M60` exceeds the limit on macro expansion",
    );
}

#[test]
fn arguments_and_spellings_that_double_are_refused() {
    for body in ["a a", "a##a", "#a"] {
        let calls = nested("F(", "x", ")", 60);
        let text = format!("#define G(a) {body}\n#define F(a) G(a)\n{calls}");
        assert_refused(&c(&text), "macro `F` exceeds the limit on macro expansion");
    }
}

#[test]
fn a_directive_has_at_most_4_million_tokens() {
    assert_refused(
        &c(&format!("#define A {}", ";".repeat(4_000_001))),
        "a directive has more",
    );
}

#[test]
fn a_long_chain_of_macros_is_accepted() {
    let objects = lines(20_000, |this, last| format!("#define M{this} M{last}"));
    let functions = lines(20_000, |this, last| {
        format!("#define F{this}(a) F{last}(a)")
    });
    let text = format!("#define F0(a) a\n{objects}{functions}F20000(M20000)");
    assert_eq!(output(&c(&text)), "M0");
}

#[test]
fn many_records_from_one_macro_are_accepted() {
    let list = lines(100_000, |this, _| format!("X({this}) \\"));
    let text = format!("#define ALL {list}\n#define X(n) struct s##n {{ int a; }};\nALL");
    assert_eq!(read(&c(&text), GCC).tokens.len(), 800_001);
}
