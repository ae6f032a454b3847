//! Which small classes Clang returns in a register, as it does a C struct.

use clayout_compiler_tests::toolchain::Toolchain;
use clayout_core::catalog::Kind;
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;

const PRELUDE: &str = "struct empty {}; struct owner { ~owner(); };\n";

/// Each follows `struct name`.
const CLASSES: [&str; 14] = [
    "{ int x; }",
    "{ int x; int get() const; static int count; }",
    "{ int x = 1; }",
    "{ int x; NAME() = default; }",
    "{ int x; NAME(int); }",
    "{ private: int x; }",
    ": empty { int x; }",
    "{ const int x; }",
    "{ int &x; }",
    "{ int x; NAME &operator=(const NAME &) = delete; }",
    "{ int x; NAME(const NAME &); }",
    "{ int x; NAME(const NAME &) = delete; }",
    "{ owner x[2]; }",
    "{ virtual void f(); }",
];

#[test]
#[ignore = "needs Clang 19"]
fn classes_are_returned_in_registers_only_where_the_catalog_says() {
    let mut text = PRELUDE.to_owned();
    for (index, class) in CLASSES.iter().enumerate() {
        let body = class.replace("NAME", &format!("c{index}"));
        text += &format!("struct c{index} {body}; extern \"C\" c{index} f{index}();\n");
        text += &format!("void *use{index} = (void *)f{index};\n");
    }
    for triple in ["x86_64-pc-windows-msvc", "x86_64-apple-darwin"] {
        let target = Target::find(triple).unwrap();
        let source = Source::new(Input::Inline(text.clone()), Language::Cpp);
        let catalog = clayout_core::read(&source, &target, &mut FileLog::default()).unwrap();
        let code = Toolchain::clang(&target).text(&text, Language::Cpp, &["-S", "-emit-llvm"]);
        for (index, class) in CLASSES.iter().enumerate() {
            let name = catalog.lookup(&format!("c{index}"))[0];
            let Kind::Record(id) = catalog.ty(name.ty).kind else {
                panic!("{class} is not laid out");
            };
            let record = catalog.record(id);
            let is_like_c =
                record.is_trivially_copyable && (record.is_like_c || !target.is_windows());
            let declaration = code
                .lines()
                .find(|line| line.contains(&format!("@f{index}(")))
                .unwrap();
            assert_eq!(
                is_like_c,
                !declaration.contains("sret"),
                "{triple}: {class}"
            );
        }
    }
}
