//! Random class hierarchies. Every class and field has a name of its own.

mod fields;
mod methods;
mod templates;

use clayout_core::targets::{Arch, Compiler, Os, Target};
use clayout_test_support::Random;

/// Classes refer only to earlier ones of their family, which keeps them small.
const FAMILY_SIZE: usize = 12;
const FUNCTIONS: usize = 4;
const MOST_SUBOBJECTS: u64 = 40;

const PRELUDE: &str = "\
enum Plain { plain };
enum class Small : char { one };
typedef short Aligned __attribute__((aligned(8)));
struct Later;
";

/// Which constructs to use.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub is_microsoft: bool,
    /// Only what GCC and Clang agree on, for Clang to stand in for GCC.
    pub is_common: bool,
    pub is_gcc: bool,
    pub has_wide_bit_fields: bool,
    pub has_over_alignment: bool,
    /// What the `aligned` attribute asks of a class.
    pub class_align: u64,
    /// Each class is then a typedef of a template's instance.
    pub has_templates: bool,
}

impl Dialect {
    /// Valid on every recorded target.
    pub const PORTABLE: Dialect = Dialect {
        is_microsoft: false,
        is_common: false,
        is_gcc: true,
        has_wide_bit_fields: false,
        has_over_alignment: true,
        class_align: 32,
        has_templates: false,
    };

    pub fn of(target: &Target, compiler: Compiler) -> Dialect {
        let is_microsoft = target.compiler == Compiler::Msvc;
        Dialect {
            is_microsoft,
            has_templates: false,
            is_common: target.compiler == Compiler::Gcc && compiler != Compiler::Gcc,
            is_gcc: target.compiler == Compiler::Gcc,
            has_wide_bit_fields: !target.is_windows() && target.os != Os::Aix,
            has_over_alignment: !(is_microsoft && target.arch == Arch::Aarch64),
            // A small class with an over-aligned virtual base is refused as a base there.
            class_align: if target.arch == Arch::Arm && compiler == Compiler::Gcc {
                32
            } else {
                8
            },
        }
    }
}

/// What it takes to keep later classes valid. Each flag may be set needlessly.
#[derive(Clone, Default)]
struct Class {
    name: String,
    /// The name in its head, which for an instance is the template's.
    constructor: String,
    is_union: bool,
    is_abstract: bool,
    has_destructor: bool,
    has_virtual_base: bool,
    ends_in_bit_field: bool,
    is_fieldless: bool,
    has_empty_base: bool,
    holds_empty: bool,

    has_function: [bool; FUNCTIONS],
    overrides_function: [bool; FUNCTIONS],
    subobjects: u64,
}

struct Generator {
    random: Random,
    dialect: Dialect,
    family: Vec<Class>,
    class: Class,
    fields: usize,
    /// Each family has its own chances, so that some are mostly empty or mostly virtual.
    virtual_chance: u64,
    fieldless_chance: u64,
    attribute_chance: u64,
}

pub fn hierarchies(random: Random, dialect: Dialect, count: u64) -> String {
    let mut generator = Generator {
        random,
        dialect,
        family: Vec::new(),
        class: Class::default(),

        fields: 0,
        virtual_chance: 0,
        fieldless_chance: 0,
        attribute_chance: 0,
    };
    let mut source = PRELUDE.to_owned();
    if dialect.has_templates {
        source += templates::PRELUDE;
    }
    for index in 0..count as usize {
        if index % FAMILY_SIZE == 0 {
            generator.start_family();
        }
        source += &generator.class(format!("C{index}"));
    }
    source
}

impl Generator {
    fn start_family(&mut self) {
        self.family.clear();
        self.attribute_chance = *self.random.pick(&[3, 8, 30]);
        self.virtual_chance = *self.random.pick(&[0, 10, 35, 70]);
        self.fieldless_chance = *self.random.pick(&[15, 45, 80]);
    }

    fn class(&mut self, name: String) -> String {
        self.class = Class {
            constructor: if self.dialect.has_templates {
                format!("T{name}")
            } else {
                name.clone()
            },
            name,
            is_union: self.random.percent(5),
            subobjects: 1,
            ..Class::default()
        };

        let has_attribute = !self.dialect.is_common && self.random.percent(self.attribute_chance);

        let head = self.head(has_attribute);
        let (bases, must_override) = self.bases();
        let fields = self.fields();
        let methods = self.special_members() + &self.virtual_functions(must_override);
        let rest = format!("{bases} {{{fields} public:{methods} }};\n");
        let mut text = match self.dialect.has_templates {
            true => self.template(&head, &rest),
            false => head + &rest,
        };
        // GCC and Clang step past a conflict of empty classes differently when packing.
        let may_pack = !(self.dialect.is_common && self.class.holds_empty);
        self.class.is_fieldless = fields.is_empty();
        self.class.holds_empty |= fields.is_empty();
        if may_pack && self.random.percent(15) {
            let pack = self.random.pick(&[1, 2, 4, 8, 16]);
            text = format!("#pragma pack(push, {pack})\n{text}#pragma pack(pop)\n");
        }
        self.family.push(self.class.clone());
        text
    }

    fn head(&mut self, is_packed: bool) -> String {
        let mut head = match self.class.is_union {
            true => "union ",
            false if self.random.percent(12) => "class ",
            false => "struct ",
        }
        .to_owned();
        if self.may_over_align() && self.random.percent(self.attribute_chance) {
            // GCC 12 takes no GNU attribute after `alignas`.
            let is_standard = !is_packed && self.random.percent(60);
            let attribute = format!("__attribute__((aligned({}))) ", self.dialect.class_align);
            head += if is_standard {
                "alignas(32) "
            } else {
                &attribute
            };
        }
        if is_packed {
            head += "__attribute__((packed)) ";
        }
        if self.dialect.is_microsoft && !self.class.is_union && self.random.percent(15) {
            head += "__declspec(empty_bases) ";
        }
        head + &self.class.constructor
    }

    /// GCC and Clang differ on over-aligned classes that are empty or have virtual bases.
    fn may_over_align(&self) -> bool {
        self.dialect.has_over_alignment && !self.dialect.is_common
    }

    /// An earlier class that fits and leaves this one small enough.
    fn earlier(&mut self, fits: impl Fn(&Class) -> bool) -> Option<Class> {
        let index = self.random.below(self.family.len().max(1) as u64);
        let class = self.family.get(index as usize)?;
        let subobjects = self.class.subobjects + class.subobjects;
        if !fits(class) || subobjects > MOST_SUBOBJECTS {
            return None;
        }
        self.class.subobjects = subobjects;
        self.class.has_destructor |= class.has_destructor;
        self.class.holds_empty |= class.holds_empty;
        Some(class.clone())
    }

    /// Also returns the functions that would have no unique final overrider.
    fn bases(&mut self) -> (String, [bool; FUNCTIONS]) {
        let (mut names, mut clauses) = (Vec::new(), Vec::new());
        let mut must_override = [false; FUNCTIONS];
        let count = if self.class.is_union {
            0
        } else {
            *self.random.pick(&[0, 0, 1, 1, 2, 2, 3, 4])
        };
        for _ in 0..count {
            let Some(base) = self.earlier(|it| !it.is_union && !names.contains(&it.name)) else {
                continue;
            };
            // GCC and Clang differ on the empty bases of a primary base that another class claims.
            let may_be_virtual =
                !(self.dialect.is_common && base.is_fieldless && base.has_empty_base);
            let is_virtual = may_be_virtual && self.random.percent(self.virtual_chance);
            let class = &mut self.class;
            class.is_abstract |= base.is_abstract;
            class.has_empty_base |= base.is_fieldless && !is_virtual;
            class.has_virtual_base |= is_virtual || base.has_virtual_base;
            for (index, must_override) in must_override.iter_mut().enumerate() {
                *must_override |= class.overrides_function[index] && base.overrides_function[index];
                class.has_function[index] |= base.has_function[index];
                class.overrides_function[index] |= base.overrides_function[index];
            }
            let prefix = if is_virtual { "virtual " } else { "" };
            let is_dependent = self.dialect.has_templates && self.random.percent(40);
            clauses.push(match is_dependent {
                true => format!("{prefix}public First<{}, T>::type", base.name),
                false => format!("{prefix}public {}", base.name),
            });
            names.push(base.name);
        }
        let colon = if clauses.is_empty() { "" } else { " : " };
        (format!("{colon}{}", clauses.join(", ")), must_override)
    }
}
