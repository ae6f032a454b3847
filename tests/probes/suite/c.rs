//! What the system's C compiler yields. The expectations hold on any little-endian 64-bit host.

use clayout_core::probe_file::decode;

use crate::support::assert_mentions;
use crate::support::describe::{assert_engines_agree, outline};
use crate::support::script::{Script, probe};

pub const RECORDS: &str = include_str!("../headers/records.h");

#[test]
fn the_catalog_is_the_one_that_an_engine_gives() {
    let script = Script::new().file("records.h", RECORDS);
    assert_eq!(assert_engines_agree(&script, "records.h"), 8);
}

#[test]
fn anonymous_members_have_their_own_offset_and_size() {
    let header = "struct a { short s; struct { int i; short tail; }; short after;
                             struct { unsigned : 8; unsigned late : 3; }; };";
    assert_eq!(
        outline(&probe("a.h", header, ""), "a"),
        "{s@0 i2, _@4 {i@0 i4, tail@4 i2} 8, after@12 i2, _@16 {_ u4, late@1.0+3 u4} 4} 20"
    );
}

#[test]
fn member_macros_are_kept_and_do_no_harm() {
    let catalog = probe("records.h", RECORDS, "");
    assert_eq!(
        outline(&catalog, "moment"),
        "{seconds@0 i8, defined@8 i4} 16"
    );
    let handler = catalog.member_macros.iter().find(|it| it.name == "handler");
    assert_eq!(handler.unwrap().path, "how.handler");
}

#[test]
fn flags_decide_signs_sizes_and_lengths() {
    let header = "enum e { A, B = sizeof(enum { C }) };
                  struct a { char c; enum e e; short s[sizeof(enum e)]; unsigned bits : B; };";
    let catalog = probe("a.h", header, "flag=-fsigned-char");
    assert_eq!(
        outline(&catalog, "a"),
        "{c@0 schar, e@4 e, s@8 [4]i2, bits@16.0+4 u4} 20"
    );
    let catalog = probe("a.h", header, "flag=-funsigned-char flag=-fshort-enums");
    assert_eq!(
        outline(&catalog, "a"),
        "{c@0 uchar, e@1 e, s@2 [1]i2, bits@4.0+1 u4} 8"
    );
    assert_eq!(outline(&catalog, "e"), "{A=0, B=1} 1");
}

#[test]
fn pack_struct_reaches_anonymous_members() {
    let header = "struct a { _Bool b; struct { int i; _Bool c; }; unsigned bits : 3; };";
    assert_eq!(
        outline(&probe("a.h", header, "flag=-fpack-struct"), "a"),
        "{b@0 bool1, _@1 {i@0 i4, c@4 bool1} 5, bits@6.0+3 u4} 7"
    );
}

#[test]
fn enumerators_span_both_64_bit_ranges() {
    let header = "enum low { LOW = -0x7fffffffffffffff - 1 }; enum high { HIGH = ~0ull };";
    let catalog = probe("a.h", header, "");
    assert_eq!(outline(&catalog, "low"), format!("{{LOW={}}} 8", i64::MIN));
    assert_eq!(
        outline(&catalog, "high"),
        format!("{{HIGH={}}} 8", u64::MAX)
    );
}

#[test]
fn extensions_get_their_kinds_from_the_compiler() {
    let header = "typedef unsigned half __attribute__((mode(HI)));
                  typedef float quad __attribute__((vector_size(16)));
                  struct a { half h; _Atomic unsigned n; quad q; struct {} none[2]; int zero[0]; };";
    assert_eq!(
        outline(&probe("a.h", header, ""), "a"),
        "{h@0 u2, n@4 u4, q@16 <4>f4, none@32 [2]{} 0, zero@32 [0]i4} 32"
    );
}

#[test]
fn types_that_the_parser_cannot_work_out_are_classified() {
    let header = "#define HIDE(type) __typeof__(__builtin_choose_expr(__builtin_constant_p(1), *(__typeof__(type) *)0, 0))
                  struct r { int x; };
                  struct a { HIDE(unsigned short[2][3]) grid; HIDE(float) real; HIDE(void *const) p;
                             HIDE(_Bool) flag; HIDE(struct r) record; HIDE(const long long) n; };";
    assert_eq!(
        outline(&probe("a.h", header, ""), "a"),
        "{grid@0 [2][3]u2, real@12 f4, p@16 ptr8, flag@24 bool1, record@28 opaque4, n@32 i8} 40"
    );
}

#[test]
fn ms_extensions_make_a_tag_an_anonymous_member() {
    let header = "struct base { int x; }; struct a { short s; struct base; };";
    assert_eq!(outline(&probe("a.h", header, ""), "a"), "{s@0 i2} 2");
    let catalog = probe("a.h", header, "flag=-fms-extensions");
    assert_eq!(outline(&catalog, "a"), "{s@0 i2, _@4 base} 8");
}

#[test]
fn a_record_that_cannot_be_probed_spoils_no_other() {
    let header = "struct huge { char bytes[1 << 28]; unsigned bit : 1; };
                  struct adrift { int first; struct { int : 3; }; };
                  struct holder { struct huge huge; int after; };
                  typedef struct huge huge_t;";
    let catalog = probe("a.h", header, "");
    assert_mentions(
        &outline(&catalog, "huge_t"),
        &["refused", "`bit`", "too_large"],
    );
    assert_mentions(
        &outline(&catalog, "adrift"),
        &["refused", "no named member"],
    );
    assert_eq!(
        outline(&catalog, "holder"),
        "{huge@0 opaque268435460, after@268435460 i4} 268435464"
    );
}

#[cfg(unix)]
#[test]
fn many_bad_records_cost_one_more_compile() {
    let bad = |n| format!("struct bad{n} {{ char c[1 << 28]; unsigned bit : 1; }};\n");
    let header: String = (0..200).map(bad).collect();
    let script = Script::new()
        .file("a.h", &(header + "struct good { int x; };"))
        .counting_compiles();
    assert_eq!(outline(&script.catalog("header=a.h"), "good"), "{x@0 i4} 4");
    assert_eq!(script.compiles(), 2);
}

#[test]
fn a_poisoned_name_does_no_harm() {
    let header = "#define release(x) x
                  struct hooks { int (*malloc)(int); short release; unsigned code : 3; };
                  struct other { int value; };
                  #undef release
                  #pragma GCC poison malloc release code t text align record member sizeof long";
    let catalog = probe("a.h", header, "");
    assert_eq!(outline(&catalog, "other"), "{value@0 i4} 4");
    assert_eq!(
        outline(&catalog, "hooks"),
        "{malloc@0 ptr8, release@8 i2, code@10.0+3 u4} 16"
    );
}

pub fn assert_hostile_flags_change_nothing(script: Script, flags: &str) {
    let script = script.file("records.h", RECORDS);
    let plain = script.file_text_of_header("header=records.h");
    let script = script.env("CFLAGS", flags);
    assert!(
        script.file_text_of_header("header=records.h") == plain,
        "{flags}"
    );
}

#[test]
fn flags_that_would_hide_or_break_the_probe_change_nothing() {
    for flags in [
        "-O2 -flto -g3 -fwhole-program",
        "-Wall -Wextra -Wpadded -Werror -Werror=overflow -Wfatal-errors -pedantic-errors -std=c89",
        "-fsanitize=address,undefined -fstack-protector-all --coverage -fvisibility=hidden",
        "-P -C -MD -MF deps.d -save-temps -fdiagnostics-color=always",
    ] {
        assert_hostile_flags_change_nothing(Script::new(), flags);
    }
}

#[test]
fn a_damaged_file_is_refused_or_has_valid_ids() {
    let header = "enum e { A }; struct a { enum e e[2]; union { int b : 3; }; }; typedef void v;";
    let text = Script::new()
        .file("a.h", header)
        .file_text_of_header("header=a.h");
    for index in 0..text.len() {
        assert!(decode(&text[..index]).is_err());
        for replacement in ["0", "1", "9", "r", " ", "é", "99999999999999999999"] {
            let damaged = format!("{}{replacement}{}", &text[..index], &text[index + 1..]);
            if let Ok(file) = decode(&damaged) {
                crate::support::describe::walk(&file);
            }
        }
    }
    let other_release = decode("clayout-probe 0.0.0\n").err().unwrap();
    assert_mentions(&other_release.to_string(), &["same version"]);
}
