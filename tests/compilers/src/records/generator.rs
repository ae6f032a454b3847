//! A seeded generator of awkward C declarations.

use super::{Constructs, Declaration, Member};
use crate::random::Random;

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
    /// A typedef or enum with `aligned`. Compilers refuse arrays of most of them.
    is_realigned: bool,
    is_array: bool,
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

/// A record while its members are written.
#[derive(Default)]
struct Draft {
    members: Vec<Member>,
    weight: u64,
    /// Under `#pragma pack`.
    has_pragma: bool,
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

    fn declare(&mut self, usable: Usable, text: String) {
        let name = usable.name.clone();
        self.declarations.push(Declaration {
            name,
            text,
            members: Vec::new(),
        });
        self.named.push(usable);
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

    fn enumeration(&mut self) {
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
            ..Usable::default()
        };
        self.declare(usable, text);
    }

    fn aligned_typedef(&mut self) {
        let inner = if self.random.percent(40) {
            self.integer()
        } else {
            self.any_type()
        };
        let name = self.fresh("t");
        let text = format!("typedef {} {name}{};", inner.name, self.type_aligned(100));
        let weight = inner.weight + 64;
        self.declare(
            Usable {
                name,
                weight,
                is_realigned: true,
                ..inner
            },
            text,
        );
    }

    fn other_typedef(&mut self) {
        let mut inner = self.any_type();
        let name = self.fresh("t");
        let size = 4 << self.random.below(5);
        let text = match self.random.below(3) {
            0 if size <= self.constructs.vector_size => {
                let lane = self.random.pick(&["char", "short", "int", "float"]);
                inner = Usable {
                    weight: 2 * size,
                    ..Usable::default()
                };
                format!("typedef {lane} {name} __attribute__((vector_size({size})));")
            }
            1 if self.constructs.large_atomics && !inner.is_array && !inner.bars_atomic => {
                inner.bars_atomic = true;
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
        if !self.chance(!ty.is_realigned && ty.weight < MAX_WEIGHT / 4, percent) {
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

    fn record(&mut self) {
        let keyword = if self.random.percent(20) {
            "union"
        } else {
            "struct"
        };
        let tag = self.fresh("r");
        let name = format!("{keyword} {tag}");
        let mut draft = Draft {
            has_pragma: self.random.percent(25),
            ..Draft::default()
        };
        let (mut body, attributes) = self.body(&mut draft, keyword == "union", true);
        let has_flexible = self.chance(keyword == "struct" && !draft.members.is_empty(), 5);
        if has_flexible {
            body += &format!(" {} {}[];", self.integer().name, draft.add(false));
        }
        let declspec = if self.chance(self.constructs.declspec, 8) {
            " __declspec(align(64))"
        } else {
            ""
        };
        let mut text = format!("{keyword}{declspec} {tag} {{{body} }}{attributes};");
        if draft.has_pragma {
            let pack = 1 << self.random.below(5);
            text = format!("_Pragma(\"pack(push, {pack})\") {text} _Pragma(\"pack(pop)\")");
        }
        if !has_flexible && draft.weight < MAX_WEIGHT {
            let weight = draft.weight + 64;
            self.records.push(Usable {
                name: name.clone(),
                weight,
                ..Usable::default()
            });
        }
        self.declarations.push(Declaration {
            name,
            text,
            members: draft.members,
        });
    }

    /// The members and the trailing attributes.
    fn body(&mut self, draft: &mut Draft, is_union: bool, may_nest: bool) -> (String, String) {
        let packed = self.attribute(true, 15, "packed");
        let style = *self.random.pick(&["ms_struct", "gcc_struct"]);
        let style = self.attribute(self.constructs.styles, 12, style);
        let is_plain = packed.is_empty() && !is_union;
        let bit_field_share =
            match self.constructs.bit_fields && (is_plain || self.constructs.odd_bit_fields) {
                true => *self.random.pick(&[0, 30, 60, 90]),
                false => 0,
            };
        let mut text = String::new();
        for _ in 0..self.random.below(7) {
            text += &if self.random.percent(bit_field_share) {
                self.bit_field(draft)
            } else if self.chance(may_nest, 6) {
                self.anonymous_record(draft)
            } else {
                self.whole_member(draft)
            };
        }
        if !self.constructs.empty_records || self.random.percent(30) {
            text += &format!(" char {};", draft.add(false));
        }
        (text, format!("{packed}{}{style}", self.type_aligned(12)))
    }

    fn anonymous_record(&mut self, draft: &mut Draft) -> String {
        let keyword = *self.random.pick(&["struct", "union"]);
        let (body, attributes) = self.body(draft, keyword == "union", false);
        format!(" {keyword} {{{body} }}{attributes};")
    }

    fn whole_member(&mut self, draft: &mut Draft) -> String {
        let mut ty = self.any_type();
        let name = draft.add(false);
        if self.chance(self.constructs.preferred_alignment, 4) {
            draft.weight += 64;
            let operator = self.random.pick(&["__alignof__", "_Alignof"]);
            return format!(" char {name}[{operator}({})];", ty.name);
        }
        let dimensions = self.dimensions(&mut ty, 20);
        let attributes = self.attribute(true, 8, "packed") + &self.aligned(true, 10);
        let alignas = match self.random.below(50) {
            0 => " _Alignas(64)".to_owned(),
            1..=5 if self.constructs.declspec => {
                format!(" __declspec(align({}))", 1 << self.random.below(6))
            }
            _ => String::new(),
        };
        draft.weight += ty.weight + 16;
        format!("{alignas} {} {name}{dimensions}{attributes};", ty.name)
    }

    fn bit_field(&mut self, draft: &mut Draft) -> String {
        let Constructs {
            aligned_bit_fields,
            odd_bit_fields,
            ..
        } = *self.constructs;
        let mut ty = self.any_type();
        if ty.bits == 0 || ty.is_realigned && !aligned_bit_fields {
            ty = self.integer();
        }
        let width = match self.random.below(10) {
            0 if odd_bit_fields || !draft.has_pragma => 0,
            1 | 2 => (8 << self.random.below(5)).min(ty.bits),
            3..=5 => 1 + self.random.below(ty.bits.min(9)),
            _ => 1 + self.random.below(ty.bits),
        };
        let name = if width == 0 || self.random.percent(12) {
            String::new()
        } else {
            draft.add(true)
        };
        let attributes =
            self.attribute(odd_bit_fields, 8, "packed") + &self.aligned(aligned_bit_fields, 10);
        draft.weight += ty.weight;
        format!(" {} {name}:{width}{attributes};", ty.name)
    }
}

impl Draft {
    /// Returns the new member's name.
    fn add(&mut self, is_bit_field: bool) -> String {
        let name = format!("m{}", self.members.len());
        self.members.push(Member {
            name: name.clone(),
            is_bit_field,
        });
        name
    }
}
