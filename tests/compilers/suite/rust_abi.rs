//! `RustAbi` against rustc, and the table against rustc's list of targets.

use std::fs;
use std::process::Command;

use clayout_compiler_tests::selected_targets;
use clayout_compiler_tests::toolchain::{run, scratch_folder};
use clayout_core::decl::Sign;
use clayout_core::targets::Target;

#[expect(dead_code, reason = "only its table is tested")]
#[path = "../../../build.rs"]
mod build_script;

/// Needs no library, so it compiles for any target. `rustc_layout` reports a layout as an error.
const PRELUDE: &str = r#"
#![feature(no_core, lang_items, rustc_attrs, decl_macro)]
#![no_core]
#[lang = "pointee_sized"] trait PointeeSized {}
#[lang = "meta_sized"] trait MetaSized: PointeeSized {}
#[lang = "sized"] trait Sized: MetaSized {}
#[lang = "copy"] trait Copy {}
#[rustc_builtin_macro] macro cfg_select($($tokens:tt)*) {}
#[repr(C)] enum Small { A, B }
"#;

fn rustc() -> Command {
    let mut command = Command::new("rustc");
    command.env("RUSTC_BOOTSTRAP", "1");
    command
}

/// The source of `core::ffi`'s aliases, from the `rust-docs` component, with only the modules
/// that choose a type by target.
fn core_ffi_definitions() -> String {
    let sysroot = run(rustc().args(["--print", "sysroot"]));
    let page = format!(
        "{}/share/doc/rust/html/src/core/ffi/primitives.rs.html",
        sysroot.trim()
    );
    let html = fs::read_to_string(&page).unwrap_or_else(|error| panic!("{page}: {error}"));
    let pieces = html
        .split('<')
        .filter(|piece| !piece.contains("data-nosnippet"));
    let text: String = pieces
        .filter_map(|piece| Some(piece.split_once('>')?.1))
        .collect();
    let text = text.replace("&gt;", ">");
    let module = |name: &str| {
        let rest = &text[text.find(&format!("mod {name}_definition")).unwrap()..];
        format!(
            "{}\n}}\nuse {name}_definition::{name};\n",
            &rest[..rest.find("\n}\n").unwrap()]
        )
    };
    if text.contains("mod c_double_definition") {
        return ["c_char", "c_int", "c_long", "c_double"]
            .map(module)
            .concat();
    }
    let double = text
        .lines()
        .find(|line| line.contains("c_double = "))
        .unwrap();
    let double = &double[double.find("c_double = ").unwrap()..double.find(';').unwrap()];
    ["c_char", "c_int", "c_long"].map(module).concat() + &format!("type {double};\n")
}

/// What rustc is asked, and a part of what it should answer.
fn claims(target: &Target) -> Vec<(&'static str, &'static str, String)> {
    let abi = target.rust_abi();
    let mut claims = vec![(
        "abi",
        "c_char",
        format!("Int(I8, {})", abi.c_char_sign == Sign::Signed),
    )];
    for (ty, size) in [
        ("*const u8", abi.pointer_size),
        ("c_int", abi.c_int_size),
        ("c_long", abi.c_long_size),
        ("c_double", abi.c_double_size),
        ("Small", abi.c_enum_size),
    ] {
        claims.push(("size", ty, format!("Size({size} bytes)")));
    }
    let types = ["u8", "u16", "u32", "u64", "u128", "f32", "f64", "*const u8"];
    let aligns = [&abi.int_aligns[..], &abi.float_aligns, &[abi.pointer_align]].concat();
    for (ty, align) in types.into_iter().zip(aligns) {
        claims.push(("align", ty, format!("abi: Align({align} bytes)")));
    }
    claims
}

#[test]
#[ignore = "needs rustc 1.95 with its rust-docs component"]
fn rust_abi_agrees_with_rustc_and_core_ffi() {
    let folder = scratch_folder();
    let definitions = core_ffi_definitions();
    let mut faults = Vec::new();
    for target in selected_targets() {
        let claims = claims(&target);
        let mut source = format!("{PRELUDE}{definitions}");
        for (index, (property, ty, _)) in claims.iter().enumerate() {
            source += &format!("#[rustc_layout({property})] type T{index} = {ty};\n");
        }
        fs::write(folder.join("lib.rs"), source).unwrap();
        let options = "lib.rs --crate-type=lib --edition=2024 --emit=metadata --error-format=short -Awarnings";
        let mut command = rustc();
        command
            .current_dir(&folder)
            .args(options.split(' '))
            .args(["--target", target.triple]);
        if target.triple == "avr-none" {
            command.arg("-Ctarget-cpu=atmega328p");
        }
        let errors = String::from_utf8(command.output().unwrap().stderr).unwrap();
        let answers: Vec<_> = errors
            .lines()
            .filter(|line| line.starts_with("lib.rs"))
            .collect();
        assert_eq!(answers.len(), claims.len(), "{}: {errors}", target.triple);
        for ((_, ty, ours), answer) in claims.iter().zip(answers) {
            if !answer.contains(ours) {
                faults.push(format!(
                    "{}: {ty}: expected {ours} in {answer}",
                    target.triple
                ));
            }
        }
    }
    fs::remove_dir_all(folder).unwrap();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs rustc 1.95"]
fn every_target_of_tiers_1_and_2_is_supported() {
    let specs = run(rustc().args(["-Zunstable-options", "--print", "all-target-specs-json"]));
    let (mut triple, mut tier_1, mut missing) = ("", Vec::new(), Vec::new());
    for line in specs.lines() {
        if let Some(rest) = line.strip_prefix("  \"") {
            triple = rest.split('"').next().unwrap();
        }
        match line.trim().trim_end_matches(',') {
            "\"tier\": 1" => tier_1.push(triple),
            "\"tier\": 2" => {}
            _ => continue,
        }
        missing.extend(Target::find(triple).err());
    }
    assert_eq!(tier_1, Target::TIER_1);
    assert_eq!(missing, []);
}

/// From those releases' target specifications, and their sources of `core::ffi`.
#[test]
fn the_table_follows_the_release_of_rust() {
    let (aix, avr) = (Target::find("powerpc64-ibm-aix"), Target::find("avr-none"));
    let f64_align = |minor| aix.as_ref().unwrap().rust_abi_in(minor).float_aligns[1].0;
    assert_eq!([88, 93, 94, 95].map(f64_align), [8, 8, 4, 4]);
    let c_double_size = |minor| avr.as_ref().unwrap().rust_abi_in(minor).c_double_size.0;
    assert_eq!([88, 95, 96].map(c_double_size), [8, 8, 4]);
}

#[test]
#[ignore = "needs rustc 1.95"]
fn the_build_script_knows_every_target_with_atomics_but_no_compare_and_swap() {
    let specs = run(rustc().args(["-Zunstable-options", "--print", "all-target-specs-json"]));
    let (mut triple, mut count) = ("", 0);
    for line in specs.lines() {
        if let Some(rest) = line.strip_prefix("  \"") {
            triple = rest.split('"').next().unwrap();
        }
        if line.contains("\"atomic-cas\": false") {
            let cfg = run(rustc().args(["--print", "cfg", "--target", triple]));
            let mut widths: Vec<_> = cfg
                .lines()
                .filter_map(|line| line.strip_prefix("target_has_atomic_load_store=\""))
                .map(|rest| rest.trim_end_matches('"'))
                .collect();
            widths.sort_by_key(|width| (width.len(), *width));
            assert_eq!(build_script::load_store_atomics(triple), widths, "{triple}");
            count += 1;
        }
    }
    assert!(count > 10);
}
