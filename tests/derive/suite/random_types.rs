//! `LAYOUT` works offsets out from sizes and alignments. For seeded random types, they must be
//! those of `offset_of!`, also where `portable` works them out for another target.

use std::fmt::Write;

use clayout_test_support::{Diagnostic, OTHER_TARGETS, Package, Random};

const TYPES: usize = 200;
const SCALARS: [&str; 16] = [
    "u8",
    "i16",
    "u32",
    "i64",
    "u128",
    "f32",
    "f64",
    "bool",
    "usize",
    "*mut u8",
    "c_long",
    "c_char",
    "AtomicU32",
    "Option<extern \"C\" fn()>",
    "PhantomData<u64>",
    "()",
];

struct Declared {
    name: String,
    /// A packed type may not hold such a type.
    holds_aligned: bool,
}

#[derive(Default)]
struct Generator {
    declared: Vec<Declared>,
    source: String,
}

impl Generator {
    /// The type, and whether it holds an aligned one.
    fn field_type(&self, random: &mut Random, is_packed: bool) -> (String, bool) {
        let (mut ty, mut holds_aligned) = (random.pick(&SCALARS).to_string(), false);
        if !self.declared.is_empty() && random.percent(20) {
            let nested = random.pick(&self.declared);
            (ty, holds_aligned) = (nested.name.clone(), nested.holds_aligned);
        }
        holds_aligned |= ty == "AtomicU32";
        if holds_aligned && is_packed {
            return ("u8".to_owned(), false);
        }
        while random.percent(20) {
            ty = format!("[{ty}; {}]", random.below(4));
        }
        (format!("ManuallyDrop<{ty}>"), holds_aligned)
    }

    fn record(&mut self, random: &mut Random, name: String) {
        let power = 1 << random.below(6);
        let modifier = match random.below(4) {
            0 => format!("packed({power})"),
            1 => format!("align({power})"),
            _ => String::new(),
        };
        let mut holds_aligned = modifier.starts_with("align");
        let (mut fields, mut offsets) = (String::new(), String::new());
        for index in 0..=random.below(7) {
            let (ty, is_aligned) = self.field_type(random, modifier.starts_with("packed"));
            holds_aligned |= is_aligned;
            write!(fields, "pub f{index}: {ty}, ").unwrap();
            write!(offsets, "offset_of!({name}, f{index}), ").unwrap();
        }
        let keyword = if random.percent(20) {
            "union"
        } else {
            "struct"
        };
        writeln!(
            self.source,
            "#[derive(CLayout)] #[repr(C, {modifier})] pub {keyword} {name} {{ {fields} }}\n\
             const _: () = compare::<{name}>(&[{offsets}]);"
        )
        .unwrap();
        self.declared.push(Declared {
            name,
            holds_aligned,
        });
    }
}

const PRELUDE: &str = "
#![no_std]
use clayout::CLayout;
use core::{ffi::*, marker::PhantomData, mem::{ManuallyDrop, offset_of}, sync::atomic::AtomicU32};

const fn compare<T: CLayout>(offsets: &[usize]) {
    let layout = T::LAYOUT;
    assert!(layout.size() == size_of::<T>() && layout.align() == align_of::<T>());
    assert!(layout.fields().len() == offsets.len());
    let mut index = 0;
    while index < offsets.len() {
        assert!(layout.fields()[index].offset() == offsets[index]);
        index += 1;
    }
}
";

fn random_types() -> Generator {
    let (mut generator, mut random) = (Generator::default(), Random::new(1));
    for index in 0..TYPES {
        generator.record(&mut random, format!("T{index}"));
    }
    generator
}

#[test]
fn offsets_are_those_of_offset_of() {
    let package = Package::new("random_types");
    package.write("src/lib.rs", &format!("{PRELUDE}{}", random_types().source));
    package.cargo(&["check"]).assert_clean();
}

/// rustc, building for a target, tells each size in the error for a wrong pin. Pinned to that, no
/// type may be wrong on that target by `portable`, although many are on the host.
#[test]
#[ignore = "needs `core` for each of the targets"]
fn portable_agrees_with_rustc_on_other_targets() {
    let generator = random_types();
    let package = Package::new("random_portable");
    // The byte in front makes the alignment count too.
    let write_pinned = |options: &[String]| {
        let mut source = format!("{PRELUDE}{}", generator.source);
        for (Declared { name, .. }, options) in generator.declared.iter().zip(options) {
            let attributes = format!("#[derive(CLayout)] #[repr(C)] #[c_layout({options})]");
            writeln!(source, "{attributes} pub struct After{name}(u8, {name});").unwrap();
        }
        package.write("src/lib.rs", &source);
    };
    for target in OTHER_TARGETS {
        write_pinned(&vec!["size = 0".to_owned(); TYPES]);
        let mut measured = package.cargo(&["check", "--target", target]).diagnostics;
        assert_eq!(measured.len(), TYPES, "{measured:#?}");
        measured.sort_by_key(|error| error.line);
        let pin = |error: &Diagnostic| {
            let size = error.message.split_once("has size ").unwrap().1;
            format!(
                "portable({target:?}), size = {}",
                size.split_once(',').unwrap().0
            )
        };
        write_pinned(&measured.iter().map(pin).collect::<Vec<_>>());
        let outcome = package.cargo(&["check"]);
        assert!(
            outcome.succeeded || !outcome.diagnostics.is_empty(),
            "{}",
            outcome.messages
        );
        for Diagnostic { message, .. } in outcome.diagnostics {
            assert!(
                message.contains("is pinned to") && !message.contains(target),
                "{message}"
            );
        }
    }
}
