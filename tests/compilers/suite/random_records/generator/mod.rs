//! A seeded generator of awkward C declarations.

mod named;
mod records;

use clayout_compiler_tests::records::{Constructs, Declaration};
use clayout_test_support::Random;

/// No type grows past this estimate, which keeps it within a 16-bit address space.
const MAX_WEIGHT: u64 = 1500;

/// A type that later declarations can use.
#[derive(Clone, Default)]
struct Usable {
    name: String,
    /// A rough bound on its size.
    weight: u64,
    /// The widest bit-field of this type that every target allows, or 0.
    bits: u64,
    /// A typedef or enum with `aligned`.
    is_realigned: bool,
    /// Its size may not be a multiple of its alignment, so compilers refuse an array of it.
    bars_arrays: bool,
    is_array: bool,
    is_volatile: bool,
    may_be_empty: bool,
    /// An atomic type or a `_BitInt`.
    bars_atomic: bool,
}

struct Generator<'a> {
    random: Random,
    constructs: &'a Constructs,
    declarations: Vec<Declaration>,
    /// Enums and typedefs.
    named: Vec<Usable>,
    records: Vec<Usable>,
}

/// Declares `count` records, and enums and typedefs among them.
pub fn generate(random: Random, constructs: &Constructs, count: u64) -> Vec<Declaration> {
    let mut generator = Generator {
        random,
        constructs,
        declarations: Vec::new(),
        named: Vec::new(),
        records: Vec::new(),
    };
    for _ in 0..count {
        match generator.random.below(10) {
            0 => generator.enumeration(),
            1 | 2 => generator.aligned_typedef(),
            3 => generator.other_typedef(),
            _ => {}
        }
        generator.record();
    }
    generator.declarations
}

impl Generator<'_> {
    fn fresh(&self, prefix: &str) -> String {
        format!("{prefix}{}", self.declarations.len())
    }

    fn chance(&mut self, is_allowed: bool, percent: u64) -> bool {
        is_allowed && self.random.percent(percent)
    }

    fn attribute(&mut self, is_allowed: bool, percent: u64, attribute: &str) -> String {
        match self.chance(is_allowed, percent) {
            true => format!(" __attribute__(({attribute}))"),
            false => String::new(),
        }
    }

    fn aligned(&mut self, is_allowed: bool, percent: u64) -> String {
        let align = *self.random.pick(&[1, 2, 2, 4, 4, 8, 8, 16, 32, 64]);
        self.attribute(is_allowed, percent, &format!("aligned({align})"))
    }

    /// `aligned` for a whole type.
    fn type_aligned(&mut self, percent: u64) -> String {
        match self.constructs.weak_alignment {
            true => self.aligned(true, percent),
            false => self.attribute(true, percent, "aligned(64)"),
        }
    }

    fn integer(&mut self) -> Usable {
        let (name, bits) = *self.random.pick(&self.constructs.integers);
        Usable {
            name: name.to_owned(),
            weight: 16,
            bits,
            bars_atomic: name.contains("_BitInt"),
            ..Usable::default()
        }
    }

    /// One of the last few, so that types build on each other.
    fn recent(random: &mut Random, types: &[Usable]) -> Usable {
        random
            .pick(&types[types.len().saturating_sub(12)..])
            .clone()
    }

    fn any_type(&mut self) -> Usable {
        match self.random.below(10) {
            0 | 1 if !self.named.is_empty() => Self::recent(&mut self.random, &self.named),
            2 | 3 if !self.records.is_empty() => Self::recent(&mut self.random, &self.records),
            4 | 5 => {
                let name = (*self.random.pick(&self.constructs.others)).to_owned();
                let is_array = name == "__builtin_va_list";
                Usable {
                    name,
                    weight: 32,
                    is_array,
                    ..Usable::default()
                }
            }
            6 => Usable {
                name: "char".to_owned(),
                weight: 1,
                bits: 8,
                ..Usable::default()
            },
            _ => self.integer(),
        }
    }

    /// Perhaps makes `ty` an array.
    fn dimensions(&mut self, ty: &mut Usable, percent: u64) -> String {
        if !self.chance(!ty.bars_arrays && ty.weight < MAX_WEIGHT / 4, percent) {
            return String::new();
        }
        let length = match self.random.below(6) {
            0 if self.constructs.empty_records => 0,
            other => 1 + other % 3,
        };
        ty.weight *= length.max(1);
        (ty.is_array, ty.bits) = (true, 0);
        format!("[{length}]")
    }
}
