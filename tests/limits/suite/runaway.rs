//! Input that never ends, doubles or overflows is refused.

use std::fs::File;

use crate::support::Language::{C, Cpp};
use crate::support::{Mirrors, ONE_BYTE, lines};

#[test]
fn includes_that_never_end() {
    let mut mirrors = Mirrors::new("includes");
    mirrors.write("ping.h", "#include \"pong.h\"");
    mirrors.write("pong.h", "#include \"ping.h\"");
    mirrors.refuses(C, "#include \"ping.h\"", "limit of 200");
    mirrors.refuses(C, "#include __FILE__", "limit of 200");
    mirrors.accepts(C, format!("#pragma once\n#include __FILE__\n{ONE_BYTE}"));
    mirrors.accepts(
        C,
        format!("#ifndef G\n#define G\n#include __FILE__\n{ONE_BYTE}\n#endif"),
    );

    mirrors.write("twice0.h", "");
    for level in 1..=40 {
        let include = format!("#include \"twice{}.h\"\n", level - 1);
        mirrors.write(&format!("twice{level}.h"), include.repeat(2));
    }
    mirrors.refuses(C, "#include \"twice40.h\"", "over and over");

    let huge = File::create(mirrors.write("huge.h", "")).unwrap();
    huge.set_len(4 << 30).unwrap();
    mirrors.refuses(C, "#include \"huge.h\"", "limit of 64 MiB");
    mirrors.check();
}

#[test]
fn macros_that_double() {
    let mut mirrors = Mirrors::new("macros");
    let cause = "limit on macro expansion";
    let doubling = lines(60, "#define M@ M$ M$");
    mirrors.refuses(C, format!("#define M0\n{doubling}M60 {ONE_BYTE}"), cause);
    mirrors.accepts(C, format!("#define M0\n{doubling}{ONE_BYTE}"));
    let calls = format!("{}x{}", "F(".repeat(60), ")".repeat(60));
    for body in ["a a", "a##a", "#a"] {
        let macros = format!("#define G(a) {body}\n#define F(a) G(a)\n");
        mirrors.refuses(C, format!("{macros}{calls}"), cause);
    }
    mirrors.check();
}

#[test]
fn sizes_that_overflow() {
    let mut mirrors = Mirrors::new("sizes");
    for members in [
        "char a[0xffffffffffffffff];",
        "int a[0x4000000000000000];",
        "char a[0x100000000][0x100000000];",
        "char a[0x7fffffffffffffff], b[0x7fffffffffffffff], c[3];",
        "int a; char b[0x7ffffffffffffffb];",
    ] {
        mirrors.refuses(C, format!("struct t {{ {members} }};"), "too large");
    }
    let records = lines(70, "struct s@ { struct s$ a, b; };");
    let header = format!("struct s0 {{ char a; }}; {records} struct t {{ struct s70 a; }};");
    mirrors.refuses(C, header, "too large");
    mirrors.refuses(
        C,
        "struct t { char a[0x10000000000000001]; };",
        "not a number",
    );
    mirrors.refuses(C, "struct t { char a[0x7fffffff + 1]; };", "overflow");
    mirrors.refuses(C, "struct t { _Alignas(1ull << 63) char a; };", "alignment");
    mirrors.check();
}

#[test]
fn bases_that_double() {
    let mut mirrors = Mirrors::new("bases");
    let levels = lines(
        40,
        "struct l@ : d$ {}; struct r@ : d$ {}; struct d@ : l@, r@ {};",
    );
    for (first, cause) in [
        ("struct d0 { char b; };", "more than 200000 members"),
        ("struct d0 {};", "too many subobjects"),
    ] {
        let header = format!("{first} {levels} struct t : d40 {{ unsigned char a; }};");
        mirrors.refuses(Cpp, header, cause);
    }
    mirrors.check();
}
