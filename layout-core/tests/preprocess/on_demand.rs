//! Macros that are expanded after the input has ended.

use clayout_core::preprocess::{Macros, preprocess_with_macros};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;
use clayout_core::token::Tokens;

use crate::support::*;

fn macros_of(source: &Source) -> (Tokens, Macros) {
    preprocess_with_macros(source, &Target::find(GCC).unwrap(), &mut FileLog::default()).unwrap()
}

/// The expansion with `?` after each token in doubt, or the error.
fn expand((tokens, macros): &mut (Tokens, Macros), text: &str) -> String {
    let expanded = match macros.expand(text, tokens) {
        Ok(expanded) => expanded,
        Err(error) => return error.message().to_owned(),
    };
    let mark = |is_in_doubt| if is_in_doubt { "?" } else { "" };
    let words = expanded.iter().map(|it| {
        format!(
            "{}{}",
            tokens.symbols.text(it.text),
            mark(it.doubt.is_some())
        )
    });
    words.collect::<Vec<_>>().join(" ").trim_end().to_owned()
}

#[test]
fn a_macro_expands_as_at_the_end_of_the_input() {
    let text = "#define A (B + 1)\n#define B 1\n#undef B\n#define B CAT(4, 2)\n\
                #define CAT(a, b) a##b\n#define OLD _Pragma(\"GCC warning \\\"old\\\"\") 7\n";
    let from_compiler = Source::new(Input::Preprocessed(text.into()), Language::C);
    for source in [c(text), from_compiler] {
        let mut read = macros_of(&source);
        assert_eq!(expand(&mut read, "A"), "( 42 + 1 )");
        assert_eq!(expand(&mut read, "CAT(x, y) CAT"), "xy CAT");
        assert_eq!(expand(&mut read, "OLD"), "7");
        assert_eq!(read.0.tokens.len(), 1);
    }
}

#[test]
fn macros_are_listed_with_their_form_and_place() {
    let (tokens, macros) = macros_of(&c(
        "#include <stdbool.h>\n#define A 1\n#define F(x) x\n#define GONE\n#undef GONE",
    ));
    let own = macros
        .list(&tokens)
        .into_iter()
        .filter(|it| !it.is_built_in);
    let own = own.map(|it| {
        (
            tokens.symbols.text(it.name),
            it.position.line,
            it.is_function_like,
        )
    });
    assert_eq!(own.collect::<Vec<_>>(), [("A", 2, false), ("F", 3, true)]);
    assert!(macros.find("true", &tokens).unwrap().is_built_in);
    assert!(macros.find("GONE", &tokens).is_none());
}

#[test]
fn doubt_outlives_the_input() {
    let mut read = macros_of(&c(
        "#include <unread.h>\n#ifdef X\n#define A 1\n#define E\n#endif\n#define B 2 + A",
    ));
    assert_eq!(expand(&mut read, "B"), "2 + 1?");
    assert_eq!(expand(&mut read, "3 E"), "3 ?");
    let doubt = read.1.doubt_about_undefined("Y", &mut read.0).unwrap();
    assert!(doubt.message().contains("<unread.h>"));
    assert!(read.1.doubt_about_undefined("B", &mut read.0).is_none());
}

#[test]
fn a_bad_macro_harms_no_other() {
    let mut text =
        "#define M0 x\n#define OPEN F(\n#define F(a) a\n#define HERE __LINE__\n#define GOOD 1\n"
            .to_owned();
    text.extend((1..60).map(|n| format!("#define M{n} M{0} M{0}\n", n - 1)));
    let mut read = macros_of(&c(&text));
    for (name, problem) in [
        ("M59", "limit"),
        ("OPEN", "never closed"),
        ("HERE", "`__LINE__`"),
    ] {
        assert!(expand(&mut read, name).contains(problem), "{name}");
        assert_eq!(expand(&mut read, "GOOD M1"), "1 x x");
    }
}
