//! Instances of templates against the installed compilers.
//!
//! Compilers spell an instance's name in different ways, so their dumps are of no use here. They are
//! asked for each size, alignment and offset instead.

use clayout_compiler_tests::toolchain::{Question, Toolchain};
use clayout_core::catalog::{Catalog, Kind, Meaning, Role};
use clayout_core::source::Language;
use clayout_core::targets::Target;

use crate::classes::measure;

/// What differs between `catalog` and the compiler for the types of these names.
pub fn differences(
    toolchain: &Toolchain,
    source: &str,
    catalog: &Catalog,
    names: &[String],
) -> Vec<String> {
    assert_eq!(catalog.skipped, []);
    let (mut ours, mut faults) = (Vec::new(), Vec::new());
    for name in names {
        let ty = match &catalog.lookup(name)[0].meaning {
            Meaning::Type(ty) => catalog.ty(*ty),
            Meaning::Refused(error) => {
                faults.push(format!("{name} is refused: {error}"));
                continue;
            }
            Meaning::Incomplete => panic!("{name} is incomplete"),
        };
        ours.push((format!("sizeof({name})"), ty.size.0));
        ours.push((format!("alignof({name})"), ty.align.0));
        let Kind::Record(id) = ty.kind else {
            panic!("{name} is not a class");
        };
        for slot in catalog.flatten(id).unwrap() {
            if let (Some(field), Role::Data, None) =
                (&slot.member.name, slot.member.role, slot.base)
            {
                ours.push((
                    format!("__builtin_offsetof({name}, {field})"),
                    slot.offset.floor_bytes().0,
                ));
            }
        }
    }
    let mut toolchain = toolchain.clone();
    toolchain
        .command
        .extend(["-std=gnu++17", "-fno-access-control"].map(String::from));
    let questions: Vec<_> = ours
        .iter()
        .map(|(question, _)| Question::Value(question.clone()))
        .collect();
    let theirs = toolchain.ask(source, Language::Cpp, &questions);
    for ((question, ours), theirs) in ours.iter().zip(theirs) {
        if *ours != theirs {
            faults.push(format!("{question}\n  ours:   {ours}\n  theirs: {theirs}"));
        }
    }
    faults
}

/// Classes that show the size, the alignment, the packing and the tail padding of each type.
fn users_of_the_standard_library() -> (String, Vec<String>) {
    let mut source = "#include <array>\n#include <atomic>\n#include <cstdint>
        enum class Small : char {}; struct Two { char a, b; }; struct Four { short a; char b; };
        struct Eight { alignas(8) int a; }; struct Padded { Padded(); int a; char b; };\n"
        .to_owned();
    let mut types = vec![
        "std::array<Padded, 2>".to_owned(),
        "std::array<std::atomic_bool, 3>".to_owned(),
    ];
    for element in [
        "bool",
        "char",
        "short",
        "int",
        "long",
        "std::uint64_t",
        "float",
        "double",
        "void *",
        "Small",
        "Two",
        "Four",
        "Eight",
    ] {
        types.push(format!("std::atomic<{element}>"));
        types.push(format!("std::array<std::array<{element}, 3>, 1>"));
    }
    types.extend(
        ["uint", "llong", "int16_t", "size_t", "uintptr_t"]
            .map(|name| format!("std::atomic_{name}")),
    );
    let mut names = Vec::new();
    for (index, ty) in types.iter().enumerate() {
        source += &format!(
            "struct A{index} {{ char a; {ty} b; char c; }}; struct B{index} : A{index} {{ char d; }};
            struct C{index} : {ty} {{ char e; }};
            #pragma pack(push, 2)\nstruct D{index} {{ char a; {ty} b; }};\n#pragma pack(pop)\n"
        );
        names.extend(["A", "B", "C", "D"].map(|class| format!("{class}{index}")));
    }
    (source, names)
}

#[test]
#[ignore = "needs clang-19, libc++, and g++ for ARM, x86 and MinGW"]
fn array_and_atomic_agree_with_the_real_libraries() {
    let target = |triple| Target::find(triple).unwrap();
    let triples = [
        "x86_64-unknown-linux-gnu",
        "i686-unknown-linux-gnu",
        "aarch64-unknown-linux-gnu",
        "armv7-unknown-linux-gnueabihf",
        "x86_64-pc-windows-gnu",
    ];
    let mut toolchains = triples
        .map(|triple| Toolchain::gcc(&target(triple)).unwrap())
        .to_vec();
    for (triple, include) in [
        (triples[0], "x86_64-linux-gnu"),
        (triples[1], "i686-linux-gnu"),
        (triples[3], "arm-linux-gnueabihf"),
    ] {
        let mut clang = Toolchain::clang(&target(triple));
        clang.command =
            format!("clang-19 --target={include} -nostdinc++ -isystem /usr/include/c++/v1")
                .split(' ')
                .map(String::from)
                .collect();
        toolchains.push(clang);
    }
    let (source, names) = users_of_the_standard_library();
    for mut toolchain in toolchains {
        toolchain
            .command
            .retain(|option| option != "-ffreestanding" && option != "-nostdinc");
        let catalog = measure::read(&source, &toolchain.target);
        let faults = differences(&toolchain, &source, &catalog, &names);
        assert!(
            faults.is_empty(),
            "{:?}\n{}",
            toolchain.command,
            faults.join("\n")
        );
    }
}
