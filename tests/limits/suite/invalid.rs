//! Invalid C in a checked record is refused, and elsewhere does no harm.

use crate::support::Language::{C, Cpp};
use crate::support::{Mirrors, ONE_BYTE};

const MEMBERS: &[(&str, &str)] = &[
    ("char a[-1];", "length -1 is negative"),
    ("char a[1 / 0];", "by zero"),
    ("int a : -1;", "negative width"),
    ("int a : 0;", "width 0"),
    ("float a : 1;", "not of an integer type"),
    ("struct NAME a;", "contain itself"),
    ("struct NAME a[2];", "incomplete"),
    ("struct { struct NAME b; } a;", "contain itself"),
    ("void a;", "`void`"),
    ("char a, a;", "duplicate member `a`"),
    ("char b[], a;", "not the last member"),
    ("char a b;", "`b`"),
    ("alignas(3) char a;", "power of two"),
];

#[test]
fn an_invalid_member_spoils_its_own_record() {
    let mut mirrors = Mirrors::new("invalid-members");
    for &(member, cause) in MEMBERS {
        let record = |name| format!("struct NAME {{ {member} }};").replace("NAME", name);
        for language in [C, Cpp] {
            mirrors.refuses(language, record("t"), cause);
            mirrors.accepts(language, record("other") + ONE_BYTE);
        }
    }
    // C++ allows it, and pads the excess.
    mirrors.refuses(C, "struct t { int a : 33; };", "only 32 bits");
    mirrors.check();
}

#[test]
fn what_is_left_open_is_refused() {
    let mut mirrors = Mirrors::new("unclosed");
    mirrors.write("open.h", "#if 1\n");
    for (header, cause) in [
        (format!("{ONE_BYTE} /* open"), "comment is never closed"),
        (format!("#if 1\n{ONE_BYTE}"), "`#if` is never closed"),
        (format!("{ONE_BYTE}\n#if 0\n"), "`#if` is never closed"),
        (
            format!("#include \"open.h\"\n{ONE_BYTE}\n#endif"),
            "`#if` is never closed",
        ),
        (format!("{ONE_BYTE}\n#endif"), "has no `#if`"),
        (format!("#define F(x)\n{ONE_BYTE} F("), "never closed"),
        (ONE_BYTE.replace("};", ""), "never closed"),
        (ONE_BYTE.replace("};", "}"), "expected `;`"),
    ] {
        mirrors.refuses(C, header, cause);
    }
    mirrors.check();
}
