//! Structs and unions.

use clayout_compiler_tests::records::{Constructs, Declaration, Member};

use super::{Generator, MAX_WEIGHT, Usable};

/// A record while its members are written.
#[derive(Default)]
struct Draft {
    members: Vec<Member>,
    weight: u64,
    /// Under `#pragma pack`.
    has_pragma: bool,
    has_size: bool,
}

impl Generator<'_> {
    pub(super) fn record(&mut self) {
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
        if draft.weight < MAX_WEIGHT {
            let weight = draft.weight + 64;
            self.records.push(Usable {
                name: name.clone(),
                weight,
                may_be_empty: !draft.has_size,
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
            draft.has_size = true;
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
