//! Enums and typedefs.

use clayout_compiler_tests::records::Declaration;

use super::{Generator, Usable};

impl Generator<'_> {
    pub(super) fn enumeration(&mut self) {
        const VALUES: &[&str] = &[
            "0",
            "1",
            "-1",
            "127",
            "128",
            "-128",
            "-129",
            "255",
            "256",
            "32767",
            "32768",
            "-32769",
            "65535",
            "65536",
            "0x7fffffff",
            "0x80000000",
            "-0x80000001LL",
            "0xffffffff",
            "0x100000000",
            "0x7fffffffffffffff",
            "0xffffffffffffffff",
        ];
        let tag = self.fresh("e");
        let (first, second) = (*self.random.pick(VALUES), *self.random.pick(&VALUES[..8]));
        let packed = self.attribute(self.constructs.packed_enums, 40, "packed");
        let aligned = self.aligned(self.constructs.aligned_enums && packed.is_empty(), 15);
        let text =
            format!("enum {tag} {{ {tag}a = {first}, {tag}b = {second} }}{packed}{aligned};");
        let usable = Usable {
            name: format!("enum {tag}"),
            weight: 64,
            bits: 8,
            is_realigned: !aligned.is_empty(),
            bars_arrays: !aligned.is_empty(),
            ..Usable::default()
        };
        self.declare(usable, text);
    }

    pub(super) fn aligned_typedef(&mut self) {
        let inner = if self.random.percent(40) {
            self.integer()
        } else {
            self.any_type()
        };
        let name = self.fresh("t");
        let aligned = match self.chance(self.constructs.weak_alignment, 20) {
            true => self.attribute(true, 100, "aligned(1)"),
            false => self.type_aligned(100),
        };
        let qualifier = if self.chance(self.constructs.qualified_typedefs, 20) {
            " volatile"
        } else {
            ""
        };
        let text = format!("typedef {}{qualifier} {name}{aligned};", inner.name);
        let bars_arrays = !aligned.contains("(1)") || inner.bars_atomic;
        let weight = inner.weight + 64;
        self.declare(
            Usable {
                name,
                weight,
                is_realigned: true,
                is_volatile: inner.is_volatile || !qualifier.is_empty(),
                bars_arrays,
                ..inner
            },
            text,
        );
    }

    pub(super) fn other_typedef(&mut self) {
        let mut inner = self.any_type();
        let name = self.fresh("t");
        let size = 4 << self.random.below(5);
        let text = match self.random.below(3) {
            0 if size <= self.constructs.vector_size => {
                let lanes = ["char", "short", "int", "float", "long long", "double"];
                let lane = self.random.pick(&lanes[..if size < 8 { 4 } else { 6 }]);
                inner = Usable {
                    weight: 2 * size,
                    ..Usable::default()
                };
                format!("typedef {lane} {name} __attribute__((vector_size({size})));")
            }
            1 if self.constructs.large_atomics
                && !inner.is_volatile
                && !inner.is_array
                && !inner.bars_atomic =>
            {
                inner.bars_atomic = true;
                inner.bars_arrays |= inner.is_realigned || inner.may_be_empty;
                format!("typedef _Atomic({}) {name};", inner.name)
            }
            1 => {
                inner = Usable {
                    weight: 4,
                    bars_atomic: true,
                    ..Usable::default()
                };
                format!(
                    "typedef _Atomic {} {name};",
                    self.random.pick(&["char", "int", "float"])
                )
            }
            _ => format!(
                "typedef {} {name}{};",
                inner.name.clone(),
                self.dimensions(&mut inner, 100)
            ),
        };
        self.declare(
            Usable {
                name,
                bits: 0,
                ..inner
            },
            text,
        );
    }

    fn declare(&mut self, usable: Usable, text: String) {
        let name = usable.name.clone();
        self.declarations.push(Declaration {
            name,
            text,
            members: Vec::new(),
        });
        self.named.push(usable);
    }
}
