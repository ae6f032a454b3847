//! The fast path must never pass what the full checker fails. Seeded random mirrors, right and
//! wrong, are checked both ways, and must draw the same errors on the same names.

use std::fmt::Write;

use clayout_test_support::{Package, Random, setting};

/// A C member with `@` for its name, and Rust types that mirror it.
const MEMBERS: [(&str, &[&str]); 20] = [
    ("uint8_t @", &["u8", "Byte"]),
    ("int8_t @", &["i8"]),
    ("_Bool @", &["bool"]),
    ("int16_t @", &["i16", "c_short"]),
    ("uint32_t @", &["u32", "Foreign<u32>", "Handle"]),
    ("int @", &["i32", "c_int"]),
    ("uint64_t @", &["u64"]),
    ("_Alignas(8) uint16_t @", &["u16"]),
    ("float @", &["f32"]),
    ("double @", &["f64"]),
    ("void *@", &["*mut u8", "Option<extern \"C\" fn()>"]),
    ("char @[4]", &["[c_char; 4]", "[u8; 4]"]),
    ("signed char @[4]", &["[i8; 4]"]),
    ("uint16_t @[2]", &["[u16; 2]"]),
    ("uint16_t @[2][2]", &["[[u16; 2]; 2]"]),
    ("uint32_t @[0]", &["[u32; 0]"]),
    ("struct Pair @", &["Pair", "[u32; 2]"]),
    ("struct Twin @", &["Twin"]),
    ("struct Pair @[2]", &["[Pair; 2]"]),
    ("enum Side @", &["Side", "u32"]),
];

/// Each has the size of some member above.
const IMPOSTORS: [&str; 6] = [
    "char",
    "usize",
    "[u8; 8]",
    "*mut [u8]",
    "Foreign<[u8; 4]>",
    "()",
];

const HEADER: &str = "#include <stdint.h>
struct Pair { int a, b; }; struct Twin { unsigned a, b; }; enum Side { Left };\n";

const PRELUDE: &str = r#"#![allow(unused_attributes)] use clayout::CLayout; use core::ffi::*;
type Byte = u8; #[repr(C)] pub struct Foreign<T>(T);
#[derive(CLayout)] #[repr(transparent)] pub struct Handle(u32);
#[derive(CLayout)] #[repr(C)] #[c_layout(header = "c.h")] pub struct Pair { a: i32, b: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(header = "c.h")] pub struct Twin { a: u32, b: u32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(header = "c.h")] pub enum Side { Left }
"#;

/// The derive cannot know that this attribute is no macro. So it measures each offset with
/// `offset_of!`, and leaves every rule to the full checker.
const NO_FAST_PATH: &str = "#[no_implicit_prelude]";

/// A C struct, and on one line its mirror, with `§` where another attribute may go.
fn record(random: &mut Random, name: &str) -> (String, String) {
    let (mut members, mut fields) = (String::new(), Vec::new());
    // Half of the structs have only the members that are packed into numbers.
    let choices = if random.percent(50) {
        14
    } else {
        MEMBERS.len()
    };
    for index in 0..=random.below(5) {
        let (member, types) = random.pick(&MEMBERS[..choices]);
        write!(members, "{}; ", member.replace('@', &format!("m{index}"))).unwrap();
        fields.push((format!("m{index}"), *random.pick(types)));
    }
    let (mut repr, mut options, mut attribute) = ("", String::new(), "");
    let (at, power) = (random.index(fields.len()), 1 << random.below(5));
    match random.below(16) {
        0..=2 => fields[at].1 = random.pick(&MEMBERS).1[0],
        3 => fields[at].1 = IMPOSTORS[random.index(IMPOSTORS.len())],
        4 => fields.swap(0, at),
        5 => fields.insert(at, ("_pad".to_owned(), random.word("u8 [u64;0]"))),
        6 => fields.push(("_pad".to_owned(), random.word("u8 [u64;0]"))),
        7 => repr = random.word("align(4) align(16) packed packed(4)"),
        8 => attribute = random.word("__attribute__((packed)) __attribute__((aligned(16)))"),
        9 => options = format!("{} = {power}", random.word("size align")),
        10 => options = random.word("no_padding prefix").to_owned(),
        _ => {}
    }
    let fields: Vec<String> = fields
        .iter()
        .map(|(name, ty)| format!("{name}: {ty}"))
        .collect();
    (
        format!("struct {attribute} {name} {{ {members}}};\n"),
        format!(
            "#[derive(CLayout)] § #[repr(C, {repr})] #[c_layout(header = \"c.h\", {options})] pub struct {name} {{ {} }}\n",
            fields.join(", ")
        ),
    )
}

#[test]
fn both_ways_give_the_same_errors() {
    let count = setting("CLAYOUT_MIRRORS", 400) as usize;
    let mut random = Random::new(setting("CLAYOUT_SEED", 1));
    let (mut header, mut mirrors) = (HEADER.to_owned(), PRELUDE.to_owned());
    for index in 0..count {
        let (c, rust) = record(&mut random, &format!("R{index}"));
        header += &c;
        mirrors += &rust;
    }
    let package = Package::new("fast_path").with_file("c.h", &header);
    let [fast, full] = ["", NO_FAST_PATH].map(|attribute| {
        package.write("src/lib.rs", &mirrors.replace('§', attribute));
        let diagnostics = package.cargo(&["check"]).diagnostics.into_iter();
        let mut errors: Vec<_> = diagnostics
            .map(|error| (error.line, error.underlined, error.message))
            .collect();
        errors.sort();
        errors
    });
    for (fast, full) in fast.iter().zip(&full) {
        assert_eq!(fast, full);
    }
    assert_eq!(fast.len(), full.len());
    let share_wrong = 100 * full.len() / count;
    assert!((20..=60).contains(&share_wrong), "{share_wrong}% are wrong");
}
