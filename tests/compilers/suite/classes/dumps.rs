//! Reads class layouts from Clang's and GCC's diagnostic dumps.
//!
//! The catalog only supplies the names to ask about.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::process::Command;

use clayout_compiler_tests::toolchain::{Toolchain, run, scratch_folder};
use clayout_core::catalog::{Catalog, Meaning, Role};
use clayout_core::targets::Compiler;

use crate::classes::measure::{self, Lines, Measured};

pub fn ask(toolchain: &Toolchain, source: &str, catalog: &Catalog) -> Lines {
    let mut measured = match toolchain.compiler {
        Compiler::Gcc => ask_gcc(toolchain, source, catalog),
        Compiler::Clang | Compiler::Msvc => ask_clang(toolchain, source, catalog),
    };
    let named = measure::classes(catalog).map(|(name, _)| measured.remove_entry(name).expect(name));
    measure::their_lines(&named.collect())
}

fn compile(toolchain: &Toolchain, source: &str, options: &[&str]) -> String {
    let folder = scratch_folder();
    fs::write(folder.join("input.cpp"), source).unwrap();
    let mut command = Command::new(&toolchain.command[0]);
    command
        .args(&toolchain.command[1..])
        .args(["-w", "-std=gnu++17", "input.cpp"]);
    let output = run(command.args(options).current_dir(&folder));
    fs::remove_dir_all(folder).unwrap();
    output
}

fn ask_clang(toolchain: &Toolchain, source: &str, catalog: &Catalog) -> BTreeMap<String, Measured> {
    let mut source = source.to_owned();
    for (name, _) in measure::classes(catalog) {
        writeln!(source, "static_assert(sizeof({name}) + 1);").unwrap();
    }
    let options = ["-fsyntax-only", "-Xclang", "-fdump-record-layouts"];
    let dump = compile(toolchain, &source, &options);
    let records = dump.split("*** Dumping AST Record Layout\n").skip(1);
    let mut measured = records.map(clang_record).collect();
    if toolchain.target.compiler != Compiler::Msvc {
        add_unlisted_vptrs(&mut measured);
    }
    measured
}

/// In the Itanium ABI every dynamic subobject starts with a vptr. The dump leaves out that of one
/// whose primary base lies elsewhere.
fn add_unlisted_vptrs(measured: &mut BTreeMap<String, Measured>) {
    let dynamic = measured
        .iter()
        .filter(|(_, class)| !class.pointers.is_empty());
    let dynamic: BTreeSet<String> = dynamic.map(|(name, _)| name.clone()).collect();
    for class in measured.values_mut() {
        let bases = class.bases.iter().filter(|base| dynamic.contains(&base.0));
        class
            .pointers
            .extend(bases.map(|base| ("vptr".to_owned(), base.1)));
    }
}

/// Rows look like `16:3-6 |   int b`, indented by their depth.
fn clang_record(dump: &str) -> (String, Measured) {
    let mut rows = dump.lines().filter_map(|line| line.split_once(" | "));
    let name = second_word(rows.next().unwrap().1);
    let mut class = Measured::default();
    // The depth of the outermost base, and of the outermost named member, that a row is within.
    let (mut base_depth, mut member_depth) = (usize::MAX, usize::MAX);
    for (offset, text) in rows.take_while(|row| !row.0.trim().is_empty()) {
        let depth = text.len() - text.trim_start().len();
        if depth > member_depth {
            continue;
        }
        member_depth = usize::MAX;
        if depth <= base_depth {
            base_depth = usize::MAX;
        }
        let offset = clang_offset(offset);
        let text = text.trim_start().trim_end_matches(" (empty)");
        if let Some(pointer) = table_pointer(text) {
            class.pointers.push((pointer.to_owned(), offset));
        } else if text.ends_with("base)") {
            class.bases.push((second_word(text), offset));
            base_depth = base_depth.min(depth);
        } else if !text.ends_with(' ') {
            member_depth = depth;
            if base_depth == usize::MAX {
                class
                    .fields
                    .push((text.rsplit(' ').next().unwrap().to_owned(), offset));
            }
        }
    }
    class.size = number_after(dump, "[sizeof=");
    class.align = number_after(dump, " align=");
    (name, class)
}

fn table_pointer(text: &str) -> Option<&'static str> {
    if text.ends_with(" vtable pointer)") || text.ends_with(" vftable pointer)") {
        Some("vptr")
    } else if text.ends_with(" vbtable pointer)") {
        Some("vbptr")
    } else {
        text.starts_with("(vtordisp ").then_some("vtordisp")
    }
}

fn clang_offset(text: &str) -> u128 {
    let mut numbers = text
        .trim()
        .split([':', '-'])
        .map(|it| it.parse::<u128>().unwrap_or(0));
    numbers.next().unwrap() * 8 + numbers.next().unwrap_or(0)
}

fn second_word(text: &str) -> String {
    text.split(' ').nth(1).unwrap().to_owned()
}

fn number_after(text: &str, label: &str) -> u64 {
    let rest = text.split_once(label).expect(label).1;
    rest.split(|c: char| !c.is_ascii_digit())
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

/// GCC's class dump has the bases and table pointers. The rest is read from debug information:
/// bit-fields by their names, which must be unique, and other numbers as values of enumerators.
fn ask_gcc(toolchain: &Toolchain, source: &str, catalog: &Catalog) -> BTreeMap<String, Measured> {
    let mut source = source.to_owned();
    for (name, meaning) in measure::classes(catalog) {
        write!(
            source,
            "enum {{ size_{name} = sizeof({name}), align_{name} = alignof({name})"
        )
        .unwrap();
        for (field, role) in own_fields(catalog, meaning) {
            if role == Role::Data {
                write!(
                    source,
                    ", at_{name}_{field} = __builtin_offsetof({name}, {field})"
                )
                .unwrap();
            }
        }
        source += " };\n";
    }
    let hierarchy = compile(
        toolchain,
        &source,
        &[
            "-fsyntax-only",
            "-fno-access-control",
            "-fdump-lang-class=stdout",
        ],
    );
    let options = "-S -o - -gdwarf-5 -dA -fno-access-control -femit-class-debug-always \
                   -fno-eliminate-unused-debug-types";
    let assembly = compile(toolchain, &source, &options.split(' ').collect::<Vec<_>>());
    let numbers = debug_numbers(&assembly);
    let mut measured: BTreeMap<_, _> = hierarchy.split("\n\n").filter_map(gcc_class).collect();
    for (name, meaning) in measure::classes(catalog) {
        let class = measured.get_mut(name).expect(name);
        class.size = numbers[&format!("size_{name}")];
        class.align = numbers[&format!("align_{name}")];
        for (field, role) in own_fields(catalog, meaning) {
            let offset = match role {
                Role::Data => numbers[&format!("at_{name}_{field}")] * 8,
                // A member of a union has no offset.
                _ => numbers.get(field).copied().unwrap_or(0),
            };
            class.fields.push((field.to_owned(), offset.into()));
        }
    }
    measured
}

fn own_fields<'a>(catalog: &'a Catalog, meaning: &Meaning) -> Vec<(&'a str, Role)> {
    let slots = measure::record_of(catalog, meaning).map(|id| catalog.flatten(id).unwrap());
    let own = slots
        .into_iter()
        .flatten()
        .filter(|slot| slot.base.is_none());
    own.filter_map(|slot| Some((slot.member.name.as_deref()?, slot.member.role)))
        .collect()
}

/// Rows look like `Base (0x7f00) 8 empty`. A virtual base's later rows have no offset.
fn gcc_class(dump: &str) -> Option<(String, Measured)> {
    let mut lines = dump.trim_start().lines();
    let name = lines.next()?.strip_prefix("Class ")?;
    let mut class = Measured::default();
    let mut subobjects = Vec::new();
    for line in lines {
        let words: Vec<&str> = line.split_whitespace().collect();
        if let [base, address, offset, ..] = words[..]
            && address.starts_with("(0x")
            && let Ok(offset) = offset.parse::<u128>()
        {
            subobjects.push((base.to_owned(), offset * 8));
        } else if line.contains(" vptr=") {
            class
                .pointers
                .push(("vptr".to_owned(), subobjects.last()?.1));
        }
    }
    class.bases = subobjects.into_iter().skip(1).collect();
    Some((name.to_owned(), class))
}

/// Each named entry's constant value or offset in bits, from the comments that `-dA` writes.
fn debug_numbers(assembly: &str) -> BTreeMap<String, u64> {
    let mut numbers = BTreeMap::new();
    let mut name = None;
    for line in assembly.lines() {
        if line.contains("(DIE (") {
            name = None;
        } else if line.contains("DW_AT_name") {
            name = line.split('"').nth(1).map(|it| it.trim_end_matches("\\0"));
        } else if let Some(name) = name {
            for (attribute, unit) in [
                ("const_value", 1),
                ("data_bit_offset", 1),
                ("data_member_location", 8),
            ] {
                if let Some((data, comment)) = line.split_once(&format!("DW_AT_{attribute}")) {
                    numbers.insert(name.to_owned(), attribute_value(data, comment) * unit);
                }
            }
        }
    }
    numbers
}

/// A value that many entries share is in the comment, and any other after the directive.
fn attribute_value(data: &str, comment: &str) -> u64 {
    let text = match comment.trim().strip_prefix('(') {
        Some(shared) => shared.trim_end_matches(')'),
        None => data.split_whitespace().nth(1).unwrap(),
    };
    u64::from_str_radix(text.trim_start_matches("0x"), 16).expect(text)
}
