//! Nested mirrors stay within rustc's limits on const evaluation and on the depth of its queries.

use std::fmt::Write;

use clayout_test_support::Package;
use clayout_test_support::process::succeed;

/// `L0` holds `width` fields, each of which holds `L1` in a way of its own, and so on down.
fn lattice(depth: usize, width: usize, options: &str) -> String {
    let derive = "#[derive(clayout::CLayout)] #[repr(C)]";
    let mut source = String::new();
    for level in 0..depth {
        let mut fields = String::new();
        for index in 0..width {
            let next = level + 1;
            write!(fields, "pub f{index}: W{level}x{index}, ").unwrap();
            writeln!(source, "{derive} pub struct W{level}x{index}(L{next});").unwrap();
        }
        let options = if level == 0 { options } else { "" };
        writeln!(
            source,
            "{derive} #[c_layout({options})] pub struct L{level} {{ {fields} }}"
        )
        .unwrap();
    }
    source + &format!("{derive} pub struct L{depth}(core::ffi::c_long);")
}

#[test]
fn a_type_that_many_paths_lead_to_is_laid_out_once() {
    let package = Package::new("lattice");
    let size = 4usize.pow(10) * 8;
    let options = format!("portable(\"aarch64-apple-darwin\"), size = {size}");
    package.write(
        "src/lib.rs",
        &lattice(10, 4, &options).replace("core::ffi::c_long", "i64"),
    );
    package.cargo(&["doc", "--no-deps"]).assert_clean();
    package.write(
        "src/lib.rs",
        &lattice(10, 4, "portable(\"i686-pc-windows-msvc\"), size = 8"),
    );
    package
        .cargo(&["check"])
        .assert_error(&["is pinned to size 8", "i686-pc-windows-msvc"]);
}

#[test]
fn portable_takes_a_wide_type_of_wide_types() {
    let fields = |ty: &str| -> String {
        (0..200)
            .map(|index| format!("field_{index}: {ty},"))
            .collect()
    };
    let source = format!(
        "#[derive(clayout::CLayout)] #[repr(C)] pub struct Row {{ {} }}
        #[derive(clayout::CLayout)] #[repr(C)] #[c_layout(portable, size = 160000)] pub struct Grid {{ {} }}",
        fields("u32"),
        fields("Row")
    );
    let package =
        Package::new("grid").with_file("src/lib.rs", &format!("#![allow(dead_code)] {source}"));
    package.cargo(&["check"]).assert_clean();
}

#[test]
fn types_of_one_name_are_not_taken_for_each_other() {
    let module = |name: &str, ty: &str| {
        format!(
            "pub mod {name} {{
                #[derive(clayout::CLayout)] #[repr(C)] pub struct Leaf(pub {ty});
                #[derive(clayout::CLayout)] #[repr(C)] pub struct Inner(pub Leaf);
            }}"
        )
    };
    let source = module("a", "u64") + &module("b", "usize")
        + "#[derive(clayout::CLayout)] #[repr(C)] #[c_layout(portable(\"wasm32-unknown-unknown\"), size = 24)]
        pub struct Outer(pub a::Inner, pub [b::Inner; 2]);";
    let package = Package::new("namesakes").with_file("src/lib.rs", &source);
    package.cargo(&["check"]).assert_error(&["has size 16"]);
}

#[test]
fn sixty_levels_build_with_the_outermost_first() {
    const DEPTH: usize = 60;
    let (mut header, mut source) = (format!("struct L{DEPTH} {{ int v; }};"), String::new());
    let derive = "#[derive(clayout::CLayout)] #[repr(C)] #[c_layout(header = \"c.h\")]";
    for level in 0..DEPTH {
        let (outer, next) = (DEPTH - 1 - level, level + 1);
        write!(header, "struct L{outer} {{ struct L{} v; }};", outer + 1).unwrap();
        writeln!(source, "{derive} pub struct L{level} {{ pub v: L{next} }}").unwrap();
    }
    write!(source, "{derive} pub struct L{DEPTH} {{ pub v: i32 }}").unwrap();
    let package = Package::new("deep").with_file("c.h", &header);
    package.write("src/lib.rs", &source);
    // An incremental build hashes each constant along every path of references.
    let arguments = [
        "rustc",
        "--profile=check",
        "--",
        "-Cincremental=incremental",
    ];
    succeed(package.command().args(arguments));
}

/// More types than a declaration can number, and more primitives than it asks about at once.
#[test]
fn every_field_of_a_very_mixed_type_has_its_own_shape() {
    let scalars = [
        ("uint8_t", "u8"),
        ("uint16_t", "u16"),
        ("uint32_t", "u32"),
        ("uint64_t", "u64"),
        ("int8_t", "i8"),
        ("int16_t", "i16"),
        ("int32_t", "i32"),
        ("int64_t", "i64"),
        ("float", "f32"),
        ("double", "f64"),
    ];
    for arrays in [3, 248, 249] {
        let (mut members, mut fields) = (String::new(), String::new());
        for length in 1..=arrays {
            write!(members, "short a{length}[{length}]; ").unwrap();
            write!(fields, "a{length}: [i16; {length}], ").unwrap();
        }
        for (c, rust) in scalars {
            write!(members, "{c} {rust}; ").unwrap();
            write!(fields, "{rust}: {rust}, ").unwrap();
        }
        let mirror = |name: &str, fields: &str| {
            format!(
                "#[derive(clayout::CLayout)] #[repr(C)] #[c_layout(header = \"c.h\", rename = \"s\")]
                pub struct {name} {{ {fields} }}"
            )
        };
        let wrong = fields.replace("f64: f64", "f64: u64");
        let outcome = Package::new(&format!("mixed_{arrays}"))
            .with_file(
                "c.h",
                &format!("#include <stdint.h>\nstruct s {{ {members} }};"),
            )
            .with_file(
                "src/lib.rs",
                &(mirror("Right", &fields) + &mirror("Wrong", &wrong)),
            )
            .cargo(&["check"]);
        outcome.assert_error(&["`Wrong::f64` differs in kind"]);
        assert!(!outcome.messages.contains("`Right"), "{}", outcome.messages);
    }
}
