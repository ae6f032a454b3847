//! Seeded random records, passed by value to real C. Each mirror has the right layout, but some are
//! changed in ways that can move them to other registers. Whatever `check` accepts must arrive whole.

use std::fmt::Write;
use std::process::Command;

use clayout_test_support::{Package, Random, process, setting};

/// C's name, Rust's, and the Rust integer of that size.
const SCALARS: [(&str, &str, &str); 6] = [
    ("uint8_t", "u8", "u8"),
    ("int16_t", "i16", "i16"),
    ("uint32_t", "u32", "u32"),
    ("int64_t", "i64", "i64"),
    ("float", "f32", "u32"),
    ("double", "f64", "i64"),
];

#[derive(Default)]
struct Sources {
    header: String,
    c: String,
    /// One line for each record, with its types and functions.
    mirrors: Vec<String>,
    /// Whether the mirror has C's members and nothing else.
    is_faithful: Vec<bool>,
}

impl Sources {
    fn add(&mut self, random: &mut Random) {
        let name = format!("r{}", self.mirrors.len());
        let is_union = random.percent(20);
        let keyword = if is_union { "union" } else { "struct" };
        let (mut members, mut fields, mut same) = (String::new(), Vec::new(), "1".to_owned());
        let mut is_faithful = true;
        let arms = [[2, 4], [3, 5]][random.index(2)];
        for index in 0..1 + random.below(4) {
            let scalar = match is_union {
                true => *random.pick(&arms),
                false => random.index(SCALARS.len() + 2).min(4 + random.index(2)),
            };
            let (c, mut rust, integer) = SCALARS[scalar];
            let mut option = "";
            if rust != integer && random.percent(10) {
                (rust, option, is_faithful) = (integer, "#[c_layout(layout_only)]", false);
            }
            let length = (!is_union && random.percent(20)).then(|| 1 + random.below(3));
            let (suffix, rust) = match length {
                Some(length) => (format!("[{length}]"), format!("[{rust}; {length}]")),
                None => (String::new(), rust.to_owned()),
            };
            write!(members, "{c} m{index}{suffix}; ").unwrap();
            write!(
                same,
                " && !memcmp(&a->m{index}, &b->m{index}, sizeof a->m{index})"
            )
            .unwrap();
            match is_union && index > 0 && random.percent(50) {
                true => is_faithful = false,
                false => fields.push((option, format!("m{index}: {rust},"))),
            }
        }
        let plain: String = fields.iter().map(|(_, field)| field.as_str()).collect();
        let mut own: String = fields
            .iter()
            .map(|(option, field)| format!("{option} {field}"))
            .collect();
        let mut mirror = String::new();
        if !is_union && random.percent(35) {
            // The filler takes up the tail padding, which a twin without it measures.
            write!(
                mirror,
                "#[repr(C)] #[c_layout(rust_only)] struct Twin{name} {{ {plain} end: () }}"
            )
            .unwrap();
            write!(
                own,
                "_tail: [u8; size_of::<Twin{name}>() - core::mem::offset_of!(Twin{name}, end)],"
            )
            .unwrap();
            is_faithful = false;
        }
        let ty = format!("{keyword} {name}");
        let prototypes = [
            format!("int same_{name}(const {ty} *a, const {ty} *b)"),
            format!("int take_{name}({ty} a, const {ty} *b, double after)"),
            format!("{ty} give_{name}(const {ty} *b)"),
        ];
        writeln!(
            self.header,
            "{ty} {{ {members}}}; {};",
            prototypes.join("; ")
        )
        .unwrap();
        let [same_head, take_head, give_head] = prototypes;
        writeln!(
            self.c,
            "{same_head} {{ return {same}; }} {give_head} {{ return *b; }} \
             {take_head} {{ return after == 0.5 && b == expected && same_{name}(&a, b); }}"
        )
        .unwrap();
        write!(
            mirror,
            "#[repr(C)] #[derive(Clone, Copy)] pub {keyword} {name} {{ {own} }} unsafe extern \"C\" {{ \
             pub fn same_{name}(a: *const {name}, b: *const {name}) -> i32; \
             pub fn take_{name}(a: {name}, b: *const {name}, after: f64) -> i32; \
             pub fn give_{name}(b: *const {name}) -> {name}; }}"
        )
        .unwrap();
        self.mirrors.push(mirror);
        self.is_faithful.push(is_faithful);
    }
}

/// Whether `check` accepts each record's line.
fn accepted(sources: &Sources) -> Vec<bool> {
    let lines = sources.mirrors.join("\n");
    let module =
        format!("#![allow(warnings)] #[clayout::check(header = \"c.h\")] mod ffi {{\n{lines}\n}}");
    let package = Package::new("passing_checked")
        .with_file("c.h", &sources.header)
        .with_file("src/lib.rs", &module);
    let mut accepted = vec![true; sources.mirrors.len()];
    for error in package.cargo(&["check"]).diagnostics {
        assert!(
            error.message.contains("different registers"),
            "{}",
            error.message
        );
        accepted[error.line - 2] = false;
    }
    accepted
}

/// Whether each record arrives whole, as an argument and as a result. Each is tried in a process of
/// its own, since a wrong call may crash.
fn arrives(sources: &Sources) -> Vec<bool> {
    let mirrors = sources.mirrors.join("\n");
    let mut program = mirrors
        .replace("#[c_layout(layout_only)]", "")
        .replace("#[c_layout(rust_only)]", "");
    program += "unsafe extern \"C\" { static mut expected: *const u8; }
        fn main() { unsafe {
            let words: [u64; 16] = core::array::from_fn(|i| 0x4142_4344_4546_4748 + i as u64 * 0x0101_0101_0101_0101);
            expected = words.as_ptr().cast();
            let is_whole = match std::env::args().nth(1).unwrap().parse().unwrap() {";
    for index in 0..sources.mirrors.len() {
        write!(
            program,
            "{index} => {{ let b = expected.cast::<r{index}>(); \
             take_r{index}(*b, b, 0.5) == 1 && same_r{index}(&give_r{index}(b), b) == 1 }}"
        )
        .unwrap();
    }
    program += "_ => unreachable!() }; std::process::exit(!is_whole as i32) } }";
    let c = format!(
        "#include <string.h>\n{}const void *expected;\n{}",
        sources.header, sources.c
    );
    let package = Package::new("passing_run")
        .with_file("main.rs", &program)
        .with_file("c.c", &c);
    let run = |tool: &str, arguments: &str| {
        process::succeed(
            Command::new(tool)
                .args(arguments.split(' '))
                .current_dir(&package.dir),
        );
    };
    run("cc", "-c -fPIC c.c -o c.o");
    run(
        "rustc",
        "--edition 2024 --cap-lints allow -Clink-arg=c.o main.rs",
    );
    let call = |index: usize| {
        Command::new(package.dir.join("main"))
            .arg(index.to_string())
            .status()
    };
    (0..sources.mirrors.len())
        .map(|index| call(index).unwrap().success())
        .collect()
}

#[test]
fn a_record_that_passes_by_value_arrives_whole() {
    let mut random = Random::new(setting("CLAYOUT_SEED", 1));
    let mut sources = Sources {
        header: "#include <stdint.h>\n".to_owned(),
        ..Sources::default()
    };
    for _ in 0..setting("CLAYOUT_PASSED_RECORDS", 200) {
        sources.add(&mut random);
    }
    let (accepted, arrives) = (accepted(&sources), arrives(&sources));
    for (index, mirror) in sources.mirrors.iter().enumerate() {
        assert!(
            arrives[index] || !accepted[index],
            "accepted, but broken: {mirror}"
        );
        assert!(
            accepted[index] || !sources.is_faithful[index],
            "refused: {mirror}"
        );
    }
    let count = |verdicts: &[bool]| verdicts.iter().filter(|it| !**it).count();
    println!(
        "{} refused, {} of them really broken",
        count(&accepted),
        count(&arrives)
    );
    assert!(
        count(&arrives) > 0,
        "no mirror was broken, so the test shows nothing"
    );
}
