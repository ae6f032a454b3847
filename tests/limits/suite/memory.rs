//! Input that is within every other limit, and yet would not fit in memory, is refused.

use crate::support::Language::{C, Cpp};
use crate::support::{Language, Mirrors, ONE_BYTE, lines};

const TOO_MUCH: &str = "limit of 1 GiB";

/// Each has a compiler to itself.
fn refuses(name: &str, language: Language, header: &str, cause: &str) {
    let mut mirrors = Mirrors::new(name);
    mirrors.refuses(language, format!("{ONE_BYTE}\n{header}"), cause);
    mirrors.check();
}

#[test]
fn a_long_text_that_is_repeated() {
    let (name, records) = ("n".repeat(80_000), lines(20_000, "struct s@ { int N; };"));
    let header = format!("#define N {name}\n{records}");
    refuses("name", C, &header, "limit of 128 MiB");
    let header = format!("namespace {name} {{ {records} }}");
    refuses("scope", Cpp, &header, TOO_MUCH);
    let (qualifiers, members) = ("const ".repeat(20_000), lines(20_000, "m@,"));
    let header = format!("struct s {{ {qualifiers} int {members} last; }};");
    refuses("specifiers", C, &header, TOO_MUCH);
}

#[test]
#[ignore = "needs a gigabyte of memory and some seconds"]
fn millions_of_records() {
    refuses("classes", Cpp, &"struct {} *p;".repeat(1_000_000), TOO_MUCH);
}

#[test]
#[ignore = "needs a gigabyte of memory and some seconds"]
fn millions_of_members() {
    let header = format!("struct s {{ int {} :1; }};", ":1,".repeat(3_000_000));
    refuses("members", C, &header, TOO_MUCH);
}

#[test]
#[ignore = "needs a gigabyte of memory and some seconds"]
fn millions_of_typedefs() {
    let header = format!("typedef int {} last;", lines(1_500_000, "t@,"));
    refuses("typedefs", C, &header, TOO_MUCH);
}

#[test]
#[ignore = "needs a gigabyte of memory and some seconds"]
fn members_and_bases_that_are_inherited_over_and_over() {
    let (open, close) = ("struct { ".repeat(250), "};".repeat(251));
    let header = format!("struct s {{ {open} {} {close}", lines(100_000, "int m@;"));
    refuses("anonymous", C, &header, TOO_MUCH);
    let (bases, list) = (
        lines(1_000, "struct v@ { int a; };"),
        lines(999, "virtual v@,"),
    );
    let heirs = lines(8_000, "struct s@ : s0 {};");
    let header = format!("{bases} struct s0 : {list} virtual v1000 {{}}; {heirs}");
    refuses("virtual", Cpp, &header, TOO_MUCH);
}

#[test]
#[ignore = "needs a gigabyte of memory and some seconds"]
fn a_million_members_still_fit() {
    let mut mirrors = Mirrors::new("fits");
    let records = lines(100_000, "struct s@ { int a, b, c, d, e, f, g, h, i, j; };");
    mirrors.accepts(Cpp, records + ONE_BYTE);
    mirrors.check();
}
