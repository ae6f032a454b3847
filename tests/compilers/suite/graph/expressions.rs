//! Random constant expressions, as the bodies of macros.

use clayout_core::catalog::MacroMeaning;
use clayout_core::source::Input;
use clayout_test_support::Random;

use super::{Claims, random, read, toolchains};

const COUNT: usize = 1500;

const PRELUDE: &str = "enum { SMALL = 3, NEGATIVE = -9 }; struct s { char a; long b[3]; };
typedef unsigned short word;\n";

const NUMBERS: &str = "0 1 2 3 7 31 100 0177 255 0x7fff 65535 2147483647 0x80000000 4294967295 \
    0x100000000 0x7fffffffffffffff 0xffffffffffffffff 16777217";
const OTHERS: &str = "'a' '\\377' '\\n' '\\x7f' L'z' 'ab' SMALL NEGATIVE sizeof(long) sizeof(word) \
    sizeof(\"ab\"\"c\") sizeof(struct\ts) _Alignof(double) __builtin_offsetof(struct\ts,b[1])";
const FLOATS: &str = "0.5 1e3 .1 3.25f 0.1f 1e-3F 0x1.8p1 0x.1p4f 16777217.0 2.";
const INTEGER_TYPES: [&str; 11] = [
    "char",
    "signed char",
    "unsigned char",
    "short",
    "word",
    "int",
    "unsigned",
    "long",
    "unsigned long",
    "long long",
    "_Bool",
];

fn integer(random: &mut Random, depth: u32) -> String {
    if depth == 0 {
        return match random.percent(70) {
            true => random.word(NUMBERS).to_owned() + random.word("   u L UL ll ull"),
            false => random.word(OTHERS).to_owned(),
        };
    }
    let operand = |random: &mut Random| {
        let depth = random.below(depth.into()) as u32;
        integer(random, depth)
    };
    let (a, b) = (operand(random), operand(random));
    let text = match random.below(12) {
        0 | 1 => format!("{} {a}", random.word("- ~ ! +")),
        2 | 3 => format!("({}){a}", random.pick(&INTEGER_TYPES)),
        4 => format!("{a} ? {b} : {}", operand(random)),
        5 => format!("{a} {} {}", random.word("<< >>"), random.below(32)),
        6 => format!(
            "({})({})",
            random.pick(&INTEGER_TYPES),
            float(random, depth - 1)
        ),
        _ => format!(
            "{a} {} {b}",
            random.word("+ - * / % & | ^ && || < > <= >= == !=")
        ),
    };
    if random.percent(70) {
        format!("({text})")
    } else {
        text
    }
}

fn float(random: &mut Random, depth: u32) -> String {
    if depth == 0 {
        return random.word(FLOATS).to_owned();
    }
    let inner = float(random, depth - 1);
    match random.below(5) {
        0 => format!("-({inner})"),
        1 => format!("({})({inner})", random.word("float double")),
        2 => format!(
            "({})({})",
            random.word("float double"),
            integer(random, depth - 1)
        ),
        3 => format!("({inner} * ({}))", integer(random, 0)),
        _ => format!(
            "({inner} {} {})",
            random.word("+ - * /"),
            random.word(FLOATS)
        ),
    }
}

fn string(random: &mut Random) -> String {
    let pieces = "a 7 \\0 \\n \\101 \\xfe\"\" \\\\ \\\" \"\" %d \\?";
    format!(
        "\"{}\"",
        (0..random.below(8))
            .map(|_| random.word(pieces))
            .collect::<String>()
    )
}

#[test]
#[ignore = "needs Clang 19 and the cross GCCs"]
fn random_expressions_have_the_compilers_values() {
    for toolchain in toolchains() {
        let random = &mut random(&toolchain);
        let mut source = PRELUDE.to_owned();
        for index in 0..COUNT {
            let body = match index % 10 {
                0 => string(random),
                1 | 2 => float(random, 3),
                _ => integer(random, 4),
            };
            source += &format!("#define M{index} {body}\n");
        }
        let catalog = read(Input::Inline(source.clone()), &toolchain.target);
        let mut claims = Claims::new(&catalog);
        let mut refused = 0;
        for name in catalog.macro_names() {
            match catalog.macro_named(name).unwrap().meaning {
                MacroMeaning::Constant(constant) => claims.constant(name, &constant),
                // C gives these no value.
                MacroMeaning::Refused(why)
                    if ["overflow", "by zero", "shifts a"]
                        .iter()
                        .any(|it| why.message().contains(it)) =>
                {
                    refused += 1
                }
                other => panic!("{name}: {other:?}"),
            }
        }
        assert!(refused < COUNT / 4, "{refused} are refused");
        claims.assert_true(&toolchain, &source);
    }
}
