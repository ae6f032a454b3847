//! Random declarations, with a calling convention in every place where one may stand.

use clayout_compiler_tests::toolchain::Toolchain;
use clayout_core::source::Input;
use clayout_core::targets::{Arch, Compiler};
use clayout_test_support::Random;

use super::{Claims, random, read, toolchains};

const COUNT: usize = 600;

const PRELUDE: &str =
    "struct s { int a; double b; }; struct h; enum e { E }; typedef union { int i; } u;
typedef const char *text; typedef const long fixed; typedef int (*callback)(int);\n";

const BASES: [&str; 17] = [
    "int",
    "unsigned",
    "char",
    "signed char",
    "short unsigned int",
    "long",
    "long long",
    "_Bool",
    "float",
    "double",
    "long double",
    "struct s",
    "enum e",
    "u",
    "text",
    "fixed",
    "callback",
];

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Pointer,
    Array,
    Function,
}

struct Generator {
    random: Random,
    conventions: Vec<String>,
    /// MSVC's keywords cannot follow a declarator.
    keywords: Vec<String>,
}

impl Generator {
    fn new(toolchain: &Toolchain) -> Generator {
        let names = match (toolchain.target.arch, toolchain.compiler) {
            (Arch::X86, Compiler::Gcc) => "cdecl stdcall fastcall thiscall",
            (Arch::X86, _) => "cdecl stdcall fastcall thiscall vectorcall",
            (Arch::X86_64, _) if toolchain.target.pointer.size.0 == 8 => "stdcall ms_abi sysv_abi",
            (Arch::Arm, _) if toolchain.target.triple.ends_with("hf") => "pcs(\"aapcs\") stdcall",
            _ => "stdcall",
        };
        let has_keywords = toolchain.compiler == Compiler::Clang || toolchain.target.is_windows();
        let keywords = names
            .split(' ')
            .filter(|name| has_keywords && name.ends_with("call"));
        Generator {
            random: random(toolchain),
            conventions: names
                .split(' ')
                .map(|name| format!("__attribute__(({name}))"))
                .collect(),
            keywords: keywords.map(|name| format!("__{name}")).collect(),
        }
    }

    /// From the name outwards. No function returns an array or a function, nor is one an element.
    fn steps(&mut self, depth: u32) -> Vec<Step> {
        let mut steps = Vec::new();
        for _ in 0..self.random.below(6 - u64::from(depth) * 2) {
            let choices: &[Step] = match steps.last() {
                Some(Step::Function) => &[Step::Pointer],
                Some(Step::Array) => &[Step::Pointer, Step::Pointer, Step::Array],
                _ if depth == 2 => &[Step::Pointer, Step::Array],
                _ => &[Step::Pointer, Step::Array, Step::Function, Step::Function],
            };
            steps.push(*self.random.pick(choices));
        }
        steps
    }

    /// Has at most one convention, since two could land on one function.
    fn declaration(&mut self, name: &str, depth: u32) -> String {
        let steps = self.steps(depth);
        let place = self.random.index(steps.len() + 4);
        let has_convention =
            place < steps.len() + 3 && steps.contains(&Step::Function) | (depth == 0);
        let mut convention = self.random.pick(&self.conventions).clone();
        if place < steps.len() + 2 && !self.keywords.is_empty() && self.random.percent(50) {
            convention = self.random.pick(&self.keywords).clone();
        }
        let at = |index| {
            if has_convention && index == place {
                convention.as_str()
            } else {
                ""
            }
        };
        let mut text = name.to_owned();
        for (index, step) in steps.iter().enumerate() {
            let follows_pointer = index > 0 && steps[index - 1] == Step::Pointer;
            if *step != Step::Pointer && (follows_pointer || !at(index).is_empty()) {
                text = format!("({} {text})", at(index));
            }
            text = match step {
                Step::Pointer if self.random.percent(30) => format!("*const {} {text}", at(index)),
                Step::Pointer => format!("* {} {text}", at(index)),
                Step::Array => format!("{text}[{}]", 1 + self.random.below(3)),
                Step::Function => {
                    format!("{text}({})", self.parameters(depth + 1, !has_convention))
                }
            };
        }
        let base = match steps.last() {
            Some(Step::Pointer) if self.random.percent(30) => {
                *self.random.pick(&["void", "struct h"])
            }
            _ => *self.random.pick(&BASES),
        };
        let qualifier = if self.random.percent(25) { "const" } else { "" };
        let [first, second, last] = [0, 1, 2].map(|index| at(steps.len() + index));
        format!("{first} {qualifier} {base} {second} {text} {last}")
    }

    fn parameters(&mut self, depth: u32, may_be_variadic: bool) -> String {
        let count = self.random.below(4);
        let mut list: Vec<_> = (0..count)
            .map(|index| self.declaration(&format!("p{index}"), depth))
            .collect();
        if count == 0 {
            list.push("void".to_owned());
        } else if may_be_variadic && self.random.percent(30) {
            list.push("...".to_owned());
        }
        list.join(", ")
    }
}

#[test]
#[ignore = "needs Clang 19 and the cross GCCs"]
fn random_declarations_have_the_compilers_types() {
    for toolchain in toolchains() {
        let mut generator = Generator::new(&toolchain);
        let mut source = PRELUDE.to_owned();
        for index in 0..COUNT {
            source += &format!(
                "extern {};\n",
                generator.declaration(&format!("d{index}"), 0)
            );
        }
        let catalog = read(Input::Inline(source.clone()), &toolchain.target);
        assert_eq!(
            catalog.functions.len() + catalog.variables.len(),
            COUNT,
            "{:?}",
            catalog.skipped
        );
        let mut claims = Claims::new(&catalog);
        assert_eq!(claims.functions_and_variables(), [""; 0]);
        claims.assert_true(&toolchain, &source);
    }
}

#[test]
#[ignore = "needs Clang 19 and the cross GCCs"]
fn a_wrong_type_would_be_noticed() {
    let ours = "int a(const char *); int b(long); int c(void (*)(int));\n";
    let theirs =
        "int a(char *); int b(long long); int c(void (__attribute__((stdcall)) *)(int));\n";
    for toolchain in toolchains() {
        let catalog = read(Input::Inline(ours.into()), &toolchain.target);
        let mut claims = Claims::new(&catalog);
        claims.functions_and_variables();
        let expected = if toolchain.target.arch == Arch::X86 {
            3
        } else {
            2
        };
        assert_eq!(claims.false_ones(&toolchain, theirs).len(), expected);
    }
}
