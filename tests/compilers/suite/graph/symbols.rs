//! The symbols that a compiler refers to, read from its assembly.

use clayout_core::catalog::{Convention, Linkage};
use clayout_core::source::{Input, Language};
use clayout_core::targets::Compiler;
use clayout_core::units::Bytes;

use super::{read, toolchains};

const SOURCE: &str = r#"
#define CALL(name) __attribute__((name))
struct odd { char bytes[9]; };
int plain(int);
int CALL(stdcall) none(void);
int CALL(stdcall) mixed(char, double, struct odd, long long, int array[9], int function(void));
char *CALL(stdcall) after_pointer(short);
int CALL(fastcall) fast(char, double, int);
int CALL(thiscall) method(void *, int);
int CALL(stdcall) variadic(int, ...);
int CALL(fastcall) fast_variadic(int, ...);
void (CALL(stdcall) *returns_callback(int))(int);
typedef int CALL(stdcall) type(int, int);
type through_typedef;
int CALL(stdcall) redeclared(int);
int CALL(stdcall) redeclared(int);
int CALL(stdcall) labelled(int) __asm__("other" "_name");
int labelled_later(int);
int labelled_later(int) __asm__("_later$UNIX2003");
#define by_macro by_macro64
int by_macro(void);
extern int variable, labelled_variable __asm__("moved");
"#;

const PRAGMAS: &str = "
#pragma redefine_extname renamed_before new_before
int renamed_before(void);
int renamed_after(void);
#pragma redefine_extname renamed_after new_after
";

#[test]
#[ignore = "needs Clang 19 and the cross GCCs"]
fn symbols_are_those_that_the_compiler_refers_to() {
    for toolchain in toolchains() {
        let target = &toolchain.target;
        let mut source = SOURCE.to_owned();
        if toolchain.compiler != Compiler::Gcc || !target.prefixes_symbols() {
            source += PRAGMAS;
        }
        if toolchain.compiler != Compiler::Gcc {
            source += "int __vectorcall vector(char, double);\n";
        }
        let catalog = read(Input::Inline(source.clone()), target);
        let mut items = Vec::new();
        for function in &catalog.functions {
            let signature = catalog.signature(function.signature.clone().unwrap());
            let bytes = catalog
                .argument_bytes(signature, target.pointer.size)
                .unwrap();
            items.push((
                &function.name,
                &function.linkage,
                signature.convention,
                bytes,
            ));
        }
        for variable in &catalog.variables {
            items.push((&variable.name, &variable.linkage, Convention::C, Bytes(0)));
        }
        assert!(items.len() >= 16);
        let (mut ours, mut addresses) = (Vec::new(), String::new());
        for (name, linkage, convention, bytes) in items {
            let Linkage::External(link_name) = linkage else {
                panic!("`{name}` has no symbol");
            };
            ours.push(target.symbol(link_name, convention, bytes));
            addresses += &format!("(void *)&{name}, ");
        }
        source += &format!("void *addresses[] = {{ {addresses} }};\n");
        let assembly = toolchain.text(&source, Language::C, &["-S"]);
        let table = assembly.split_once("addresses:").unwrap().1.lines().skip(1);
        let operands = table.map(|line| line.split_whitespace().nth(1).unwrap_or_default());
        let theirs: Vec<_> = operands
            .take(ours.len())
            .map(|it| it.trim_matches('"'))
            .collect();
        assert_eq!(ours, theirs, "{}", target.triple);
    }
}
