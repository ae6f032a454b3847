//! Long honest input is accepted.

use crate::support::Language::{C, Cpp};
use crate::support::{Mirrors, ONE_BYTE, lines};

#[test]
fn chains_of_20_000() {
    let mut mirrors = Mirrors::new("chains");
    for (first, link) in [
        ("typedef unsigned char t0;", "typedef t$ t@;"),
        (
            "typedef unsigned char t0;",
            "typedef t$ t@ __attribute__((aligned(1)));",
        ),
        ("#define t0 unsigned char\n", "#define t@ t$"),
    ] {
        let chain = lines(20_000, link);
        mirrors.accepts(C, format!("{first}{chain} struct t {{ t20000 a; }};"));
    }
    for link in ["typedef t$ t@[1];", "typedef struct { t$ a; } t@;"] {
        let chain = lines(20_000, link);
        let header =
            format!("typedef unsigned char t0; {chain} struct t {{ char a[sizeof(t20000)]; }};");
        mirrors.add(C, header, "{ pub a: [u8; 1] }", None);
    }
    mirrors.check();
}

#[test]
fn a_hundred_thousand_records() {
    let mut mirrors = Mirrors::new("records");
    let records = lines(100_000, "struct s@ { int a; char b; };");
    mirrors.accepts(C, records + ONE_BYTE);
    mirrors.check();
}

#[test]
fn records_that_reuse_each_other_40_levels_deep() {
    let mut mirrors = Mirrors::new("reuse");
    for (keyword, size) in [("struct", "1 << 40"), ("union", "1")] {
        let levels = lines(40, &format!("typedef {keyword} {{ s$ a, b; }} s@;"));
        let header = format!("typedef char s0; {levels} struct t {{ s40 a; }};");
        for language in [C, Cpp] {
            mirrors.add(
                language,
                &header,
                &format!("{{ pub a: [u8; {size}] }}"),
                None,
            );
            mirrors.add(language, &header, "{ pub a: [u8; 3] }", Some("size"));
        }
    }
    let diamonds = lines(
        40,
        "struct l@ : virtual d$ {}; struct r@ : virtual d$ {}; struct d@ : l@, r@ {};",
    );
    let first = "struct d0 { typedef unsigned char byte; };";
    mirrors.accepts(
        Cpp,
        format!("{first} {diamonds} struct t {{ d40::byte a; }};"),
    );
    mirrors.check();
}
