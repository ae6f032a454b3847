//! `#` and `##` on a name that an unread header may define.

use crate::support::*;

const MACROS: &str = "
#define PASTE(a, b) a##b
#define CAT(a, b) PASTE(a, b)
#define QUOTE(a) #a
#define STRING(a) QUOTE(a)
#define SAME(a) a
#define SECOND(a, b, ...) b
#define PICK(junk) SECOND(junk 1, 0)
#define PROBE_1 0,
#define IS_ENABLED(option) PICK(CAT(PROBE_, option))
#define SIZE_MODE 4
";

#[track_caller]
fn after_unread(text: &str) -> String {
    output(&c(&format!("#include <unread.h>\n{MACROS}{text}")))
}

#[test]
fn a_spelling_that_decides_something_is_in_doubt() {
    for (text, expected) in [
        ("IS_ENABLED(CONFIG_X)", "0"),
        ("CAT(SIZE_, MODE)", "4"),
        ("CAT(CAT(SIZE_, MODE), u)", "4u"),
        ("STRING(VERSION)", "\"VERSION\""),
        ("STRING(CAT(v, VERSION))", "\"vVERSION\""),
    ] {
        assert_eq!(after_unread(text), format!("{expected}?"), "{text}");
        assert_eq!(output(&c(&format!("{MACROS}{text}"))), expected, "{text}");
    }
}

#[test]
fn any_other_spelling_is_taken_as_it_is() {
    for (text, expected) in [
        ("SAME(CAT(RESERVED, 12))", "RESERVED12"),
        ("PASTE(SIZE_, MODE) QUOTE(VERSION)", "4 \"VERSION\""),
        ("STRING(name)", "\"name\""),
        ("SECOND(UNKNOWN, 1)", "1"),
        ("_Pragma(STRING(GCC diagnostic push)) a", "a"),
        ("#undef CONFIG_X\nIS_ENABLED(CONFIG_X)", "0"),
        ("#define CONFIG_X 1\nIS_ENABLED(CONFIG_X)", "1"),
    ] {
        assert_eq!(after_unread(text), expected, "{text}");
    }
}

#[test]
fn the_doubt_names_the_option() {
    let source = c(&format!(
        "#include <unread.h>\n{MACROS}IS_ENABLED(CONFIG_X)"
    ));
    let tokens = read(&source, GCC);
    let doubt = &tokens.doubts[tokens.tokens[0].doubt.unwrap().0 as usize];
    assert!(
        doubt.message().contains("`##` makes of `CONFIG_X`"),
        "{doubt}"
    );
}
