//! Random data members.

use super::Generator;
use super::templates::DEPENDENT_TYPES;

impl Generator {
    pub fn fields(&mut self) -> String {
        let mut text = String::new();
        if self.random.percent(self.fieldless_chance) {
            while self.random.percent(12) && !self.dialect.is_common {
                text += &self.class_field(100).unwrap_or_default();
            }
            return text;
        }
        for _ in 0..=self.random.below(4) {
            if self.random.percent(8) {
                text += *self.random.pick(&[" public:", " protected:", " private:"]);
            }
            let special = match self.random.below(20) {
                0..4 => self.class_field(if self.dialect.is_common { 0 } else { 45 }),
                4..8 => Some(self.bit_fields()),
                8 => Some(self.member_pointer()),
                9 => Some(self.odd_field()),
                _ => None,
            };
            text += &special.unwrap_or_else(|| self.scalar_field());
        }
        text
    }

    fn field_name(&mut self) -> String {
        self.fields += 1;
        format!("m{}", self.fields)
    }

    fn scalar_field(&mut self) -> String {
        const TYPES: [&str; 15] = [
            "char",
            "char",
            "char",
            "bool",
            "short",
            "int",
            "int",
            "long",
            "long long",
            "float",
            "double",
            "long double",
            "void *",
            "Plain",
            "Small",
        ];
        let (mut ty, name) = (*self.random.pick(&TYPES), self.field_name());
        let is_dependent = self.dialect.has_templates && self.random.percent(60);
        if is_dependent {
            ty = *self.random.pick(&DEPENDENT_TYPES);
        }
        let was_after_bit_field = self.class.ends_in_bit_field;
        self.class.ends_in_bit_field &= self.class.is_union;
        match self.random.below(40) {
            0..4 => format!(" {ty} {name}[{}];", self.random.below(3) + 1),
            4 | 5 if !self.class.is_union => format!(" {ty} {name}{{}};"),
            6 if self.may_over_align() => format!(" alignas(16) {ty} {name};"),
            // Refused for GCC, which drops it from some such members.
            7 if !(self.dialect.is_common || is_dependent && self.dialect.is_gcc) => {
                format!(" {ty} {name} __attribute__((packed));")
            }
            8 if !self.dialect.is_common => {
                self.class.ends_in_bit_field = was_after_bit_field;
                format!(" {ty} {name}[0];")
            }
            9 if self.may_over_align() => format!(" Aligned {name};"),
            _ => format!(" {ty} {name};"),
        }
    }

    fn odd_field(&mut self) -> String {
        let (first, second) = (self.field_name(), self.field_name());
        match self.random.below(4) {
            0 if !self.class.is_union => format!(" int &{first};"),
            1 => format!(" static int {first}; char {second};"),
            2 => format!(" struct {{ short {first}; char {second}; }};"),
            _ => format!(" union {{ int {first}; char {second}[5]; }};"),
        }
    }

    fn class_field(&mut self, overlap_chance: u64) -> Option<String> {
        let class = self.earlier(|it| !it.is_abstract)?;
        let (ty, name) = (format!("::{}", class.name), self.field_name());
        // With MSVC on x86 such a class's size need not be a multiple of its alignment.
        let may_repeat = !(self.dialect.is_microsoft && class.has_virtual_base);
        let attribute = match self.dialect.is_microsoft && self.random.percent(80) {
            true => "[[msvc::no_unique_address]]",
            false => "[[no_unique_address]]",
        };
        // Refused, since versions of GCC differ on it.
        let is_in_doubt = self.dialect.is_gcc && class.ends_in_bit_field;
        Some(if !is_in_doubt && self.random.percent(overlap_chance) {
            let is_aligned = self.may_over_align() && self.random.percent(5);
            let align = if is_aligned { " alignas(32)" } else { "" };
            format!(" {attribute}{align} {ty} {name};")
        } else if may_repeat && self.random.percent(20) {
            format!(" {ty} {name}[{}];", self.random.below(3) + 1)
        } else {
            format!(" {ty} {name};")
        })
    }

    fn member_pointer(&mut self) -> String {
        let class = match self.earlier(|_| true) {
            Some(class) => class.name,
            None if self.dialect.has_templates => return String::new(),
            None => "Later".to_owned(),
        };
        let name = self.field_name();
        match self.random.percent(50) {
            true => format!(" int {class}::*{name};"),
            false => format!(" void ({class}::*{name})();"),
        }
    }

    fn bit_fields(&mut self) -> String {
        self.class.ends_in_bit_field = true;

        let types = [
            ("char", 8),
            ("bool", 8),
            ("short", 16),
            ("unsigned", 32),
            ("long long", 64),
        ];
        let mut text = String::new();
        for _ in 0..=self.random.below(3) {
            let (ty, bits) = *self.random.pick(&types);
            let (name, width) = (self.field_name(), self.random.below(bits) + 1);
            let may_be_wide = self.dialect.has_wide_bit_fields && !self.dialect.is_common;
            text += &match self.random.below(20) {
                0 | 1 if !self.dialect.is_common => format!(" {ty} : 0;"),
                2 if !self.dialect.is_common => format!(" {ty} : {width};"),
                3 if may_be_wide => format!(" {ty} {name} : {};", bits + 1 + self.random.below(80)),
                _ => format!(" {ty} {name} : {width};"),
            };
        }
        text
    }
}
