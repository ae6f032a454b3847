//! Each header in `cases/` against the layouts that real compilers gave it, in the `.txt` beside it.
//!
//! `CLAYOUT_RECORD=1` makes `the_recordings_are_what_compilers_say` write those files.

use std::fs;
use std::path::{Path, PathBuf};

use clayout_compiler_tests::toolchain::Toolchain;
use clayout_core::targets::Target;
use clayout_test_support::{Random, setting};

use crate::classes::dumps;
use crate::classes::generator::{self, Dialect};
use crate::classes::measure::{self, Lines};

const TRIPLES: &[&str] = &[
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-gnu",
    "armv7-unknown-linux-gnueabihf",
    "x86_64-unknown-freebsd",
    "aarch64-apple-darwin",
    "powerpc64-ibm-aix",
    "i686-unknown-linux-gnu",
    "wasm32-unknown-unknown",
    "x86_64-pc-windows-msvc",
    "i686-pc-windows-msvc",
];

macro_rules! cases {
    ($($name:ident)*) => {
        const CASES: &[&str] = &[$(stringify!($name)),*];
        $(
            #[test]
            fn $name() {
                check(stringify!($name));
            }
        )*
    };
}

cases! {
    a_bit_field_can_be_wider_than_its_type
    a_derived_class_reuses_tail_padding
    a_lost_primary_base_still_repels_in_gcc
    a_virtual_base_can_be_primary
    aix_aligns_a_leading_double_through_bases
    empty_classes_of_one_type_keep_apart
    gcc_can_align_a_base_by_its_virtual_bases
    gcc_steps_past_a_conflict_by_the_unpacked_alignment
    generated_hierarchies
    mingw_skips_the_rest_of_a_unit_again_before_a_virtual_base
    msvc_adds_a_vtordisp
    msvc_pads_between_empty_bases
    msvc_sizes_member_pointers_by_inheritance
    msvc_x86_does_not_round_the_size_after_virtual_bases
    no_unique_address_overlaps_members
    packed_spares_a_non_pod_member
    tail_padding_depends_on_special_members
}

fn path(case: &str, extension: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("suite/classes/cases");
    folder.join(case).with_extension(extension)
}

fn text(case: &str, extension: &str) -> String {
    fs::read_to_string(path(case, extension)).unwrap()
}

fn check(case: &str) {
    let (source, recording) = (text(case, "hpp"), text(case, "txt"));
    for triple in TRIPLES {
        let catalog = measure::read(&source, &Target::find(triple).unwrap());
        let differences = measure::differences(&catalog, &recorded(&recording, triple));
        assert!(
            differences.is_empty(),
            "on {triple}: {}",
            differences.join("\n")
        );
    }
}

/// A recording has sections, each headed by the targets that it holds for: `[triple triple]`.
fn recorded(recording: &str, triple: &str) -> Lines {
    let mut sections = recording
        .split('[')
        .filter_map(|section| section.split_once(']'));
    let (_, section) = sections
        .find(|it| it.0.split(' ').any(|it| it == triple))
        .expect(triple);
    let lines = section.lines().filter_map(|line| line.split_once(' '));
    lines
        .map(|(name, line)| (name.to_owned(), line.to_owned()))
        .collect()
}

fn record(source: &str) -> String {
    let mut sections: Vec<(Vec<&str>, Lines)> = Vec::new();
    for triple in TRIPLES {
        let target = Target::find(triple).unwrap();
        let lines = dumps::ask(
            &Toolchain::best(&target),
            source,
            &measure::read(source, &target),
        );
        match sections.iter_mut().find(|section| section.1 == lines) {
            Some(section) => section.0.push(triple),
            None => sections.push((vec![triple], lines)),
        }
    }
    let mut recording = String::new();
    for (triples, lines) in sections {
        recording += &format!("[{}]\n", triples.join(" "));
        recording.extend(lines.iter().map(|(name, line)| format!("{name} {line}\n")));
    }
    recording
}

#[test]
#[ignore = "needs clang-19, and g++ for ARM, x86 and MinGW"]
fn the_recordings_are_what_compilers_say() {
    let is_recording = setting("CLAYOUT_RECORD", 0) == 1;
    if is_recording {
        let source = generator::hierarchies(Random::new(1), Dialect::PORTABLE, 60);
        fs::write(path("generated_hierarchies", "hpp"), source).unwrap();
    }
    for case in CASES {
        let recording = record(&text(case, "hpp"));
        if is_recording {
            fs::write(path(case, "txt"), &recording).unwrap();
        }
        assert!(
            text(case, "txt").lines().eq(recording.lines()),
            "{case} is now:\n{recording}"
        );
    }
}
