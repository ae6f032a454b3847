use clayout_core::catalog::{Catalog, Constant, MacroMeaning};

use crate::{c, describe};

fn meaning(catalog: &Catalog, name: &str) -> String {
    match catalog.macro_named(name).unwrap().meaning {
        MacroMeaning::Constant(Constant::Integer { value, size, sign }) => {
            format!("{value} {sign:?}{size}")
        }
        MacroMeaning::Constant(Constant::Float { value, size }) => format!("{value} f{size}"),
        MacroMeaning::Constant(Constant::String(bytes)) => format!("'{}'", bytes.escape_ascii()),
        MacroMeaning::Constant(Constant::Pointer) => "pointer".to_owned(),
        MacroMeaning::Type(id) => format!("type {}", describe(catalog, id)),
        MacroMeaning::Name(name) => format!("name {name}"),
        MacroMeaning::FunctionLike => "function-like".to_owned(),
        MacroMeaning::NotConstant(_) => "not constant".to_owned(),
        MacroMeaning::Refused(_) => "refused".to_owned(),
    }
}

const PRELUDE: &str = "#include <stdint.h>\n#include <absent.h>
enum { E = 7 }; struct s { int a, b; }; struct h; int f(void); extern int v; static const int k = 4;
#define CHAIN f\n#define STR(x) #x\n#ifdef UNKNOWN\n#define MAYBE\n#endif\n";

#[test]
fn a_macro_is_a_constant_a_type_a_name_or_neither() {
    let deep = format!("{}1{}", "(".repeat(200), ")".repeat(200));
    let too_deep = format!("{}1{}", "(".repeat(300), ")".repeat(300));
    let cases = [
        (too_deep.as_str(), "refused"),
        (deep.as_str(), "1 Signed4"),
        ("(~0UL)", "18446744073709551615 Unsigned8"),
        ("UINT64_C(12345) << 1", "24690 Unsigned8"),
        ("((int8_t)200)", "-56 Signed1"),
        ("E", "7 Signed4"),
        ("(k + 'a')", "101 Signed4"),
        ("sizeof(struct s)", "8 Unsigned8"),
        ("(1.0f / 4)", "0.25 f4"),
        ("0x1.8p-1", "0.75 f8"),
        ("((double)0.33333333333333333333L)", "0.3333333333333333 f8"),
        ("((int)0.99999999999999999999L)", "not constant"),
        ("(-__builtin_inff())", "-inf f4"),
        ("\"a\\0\" STR(1) \"\\xff\"", "'a\\x001\\xff'"),
        ("((const unsigned char *)\"x\")", "'x'"),
        ("L\"wide\"", "refused"),
        ("((void (*)(int))-1)", "pointer"),
        ("(&v)", "pointer"),
        ("unsigned long", "type u8"),
        ("uint16_t", "type u2"),
        ("const struct h *const *", "type *const *const incomplete h"),
        ("struct undeclared", "refused"),
        ("CHAIN", "name f"),
        ("(v)", "name v"),
        ("", "not constant"),
        ("(f() + 1)", "not constant"),
        ("{ 0, 1 }", "not constant"),
        ("__attribute__((unused))", "not constant"),
        ("extern", "not constant"),
        ("(UNDEFINED + 1)", "refused"),
        ("(1 / 0)", "refused"),
        ("1 MAYBE", "refused"),
        ("1 2", "refused"),
        ("(1", "refused"),
    ];
    let mut text = PRELUDE.to_owned();
    for (index, (body, _)) in cases.iter().enumerate() {
        text += &format!("#define M{index} {body}\n");
    }
    let catalog = c(&text);
    for (index, (body, expected)) in cases.into_iter().enumerate() {
        assert_eq!(meaning(&catalog, &format!("M{index}")), expected, "{body}");
    }
    assert_eq!(meaning(&catalog, "STR"), "function-like");
    assert_eq!(meaning(&catalog, "MAYBE"), "refused");
}

#[test]
fn macros_are_those_at_the_end_of_the_input() {
    let catalog = c("#define A B\n#define B 1\n#undef B\n#define B 2\n#define C 3\n#undef C\n");
    assert_eq!(meaning(&catalog, "A"), "2 Signed4");
    assert_eq!(catalog.macro_named("B").unwrap().position.unwrap().line, 4);
    assert_eq!(catalog.macro_named("C"), None);
    let mut names = catalog.macro_names();
    names.sort_unstable();
    assert_eq!(names, ["A", "B"]);
    assert_eq!(meaning(&catalog, "__SIZEOF_LONG__"), "8 Signed4");
}
