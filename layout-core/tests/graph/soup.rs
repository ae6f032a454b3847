//! Random runs of tokens, as declarations and as macros, must never panic or harm a neighbour.

use clayout_core::catalog::{Constant, MacroMeaning};
use clayout_core::source::Language;
use clayout_test_support::Random;

use crate::{LINUX, describe, read, signature};

const WORDS: &str = "int void char const static extern struct enum typedef f g t v ( ( ( ) ) ) * * & \
    [ ] , ... = 1 2.5 0x1p 1e999L \"C\" L\"w\" 'c' - / ? : < > :: sizeof typeof asm __stdcall \
    _Noreturn __attribute__((stdcall)) __attribute__((pcs)) __builtin_nan (int) (void) (t*)";

fn soup(random: &mut Random) -> String {
    let words: Vec<_> = (0..=random.below(7)).map(|_| random.word(WORDS)).collect();
    words.join(" ")
}

#[test]
fn any_macro_or_declaration_gets_an_answer() {
    let random = &mut Random::new(1);
    let mut answers = 0;
    for round in 0..60 {
        let mut text =
            "typedef int t(int); extern int v; enum { LAST = 9 };\n#define GOOD (LAST + 1)\n"
                .to_owned();
        for index in 0..60 {
            text += &format!("#define M{index} {}\n", soup(random));
            let (before, inside) = (random.word("int const\tint t"), soup(random));
            text += &format!(
                "{before} f{index}{}\n",
                match index % 3 {
                    0 => format!("({inside});"),
                    1 => format!(" = {inside};"),
                    _ => format!(" {inside};"),
                }
            );
        }
        let language = [Language::C, Language::Cpp][round % 2];
        let catalog = read(
            &text,
            language,
            ["i686-pc-windows-msvc", "i686-linux-android", LINUX][round % 3],
        );
        for name in catalog.macro_names() {
            if let MacroMeaning::Type(id) = catalog.macro_named(name).unwrap().meaning {
                answers += describe(&catalog, id).len().min(1);
            }
        }
        for function in &catalog.functions {
            if let Ok(id) = function.signature {
                answers += signature(&catalog, id).len().min(1);
            }
        }
        let good = catalog.macro_named("GOOD").unwrap().meaning;
        assert!(
            matches!(
                good,
                MacroMeaning::Constant(Constant::Integer { value: 10, .. })
            ),
            "{text}"
        );
    }
    assert!(answers > 50, "{answers}");
}
