use clayout_core::catalog::{Catalog, Constant, LinkName, Linkage};
use clayout_core::source::Language;
use clayout_core::units::Bytes;

use crate::{c, cpp, describe, read, signature};

#[track_caller]
fn function(catalog: &Catalog, name: &str) -> String {
    match &catalog.functions_named(name)[..] {
        [only] => only.signature.clone().map_or_else(
            |error| format!("refused: {}", error.message()),
            |id| signature(catalog, id),
        ),
        found => panic!("{} functions are called `{name}`", found.len()),
    }
}

fn external(text: &str, is_verbatim: bool) -> Linkage {
    let text = text.to_owned();
    Linkage::External(LinkName { text, is_verbatim })
}

#[test]
fn prototypes_are_read() {
    for (text, expected) in [
        ("int f(void);", "fn() i4"),
        ("int f();", "fn(any) i4"),
        ("int f(); int f(char c); int f();", "fn(char) i4"),
        ("typedef void V; V f(V);", "fn() void"),
        (
            "int f(const char *restrict, ...);",
            "fn(*const char, ...) i4",
        ),
        (
            "void f(int n, const int a[static n], int g(int));",
            "fn(i4, *const i4, *fn(i4) i4) void",
        ),
        ("typedef long b[8]; void f(const b);", "fn(*const i8) void"),
        (
            "void (*f(int, void (*)(int)))(int);",
            "fn(i4, *fn(i4) void) *fn(i4) void",
        ),
        ("typedef int t(float); t f;", "fn(Float4) i4"),
        ("int g(short); __typeof__(g) f;", "fn(i2) i4"),
        ("_Noreturn void f(void);", "fn() !"),
        (
            "void f(void); void f(void) __attribute__((noreturn));",
            "fn() !",
        ),
        ("[[noreturn]] void f(void);", "fn() !"),
        ("void f(__builtin_va_list);", "fn(*Opaque24) void"),
        ("FILE *f(off_t);", "fn(refused off_t) *refused FILE"),
        ("static inline int f(int x) { return x; }", "fn(i4) i4"),
    ] {
        assert_eq!(function(&c(text), "f"), expected, "{text}");
    }
}

#[test]
fn parameters_keep_what_messages_need() {
    let catalog = c("typedef int pair[2]; const char *f(pair fds, unsigned, char b[static 4]);");
    let id = catalog.functions_named("f")[0].signature.clone().unwrap();
    let signature = catalog.signature(id);
    assert_eq!(signature.result_spelling, "const char *");
    let found: Vec<_> = signature
        .parameters
        .iter()
        .map(|it| (it.name.as_deref(), it.spelling.as_str(), it.declared_length))
        .collect();
    assert_eq!(
        found,
        [
            (Some("fds"), "pair fds", Some(2)),
            (None, "unsigned", None),
            (Some("b"), "char b[static 4]", Some(4))
        ]
    );
}

#[test]
fn a_function_in_doubt_is_refused_and_its_neighbour_is_not() {
    for (text, cause) in [
        ("#ifdef X\nint f(int);\n#endif", "X"),
        ("int f(int\n#ifdef X\n, int\n#endif\n);", "X"),
        (
            "int f(int);\n#ifdef X\nint f(int) __asm__(\"g\");\n#endif",
            "X",
        ),
        (
            "int f(int);\n#ifdef X\n#pragma redefine_extname f g\n#endif",
            "X",
        ),
        ("#ifdef X\n#define M\n#endif\nint f(int M);", "X"),
        ("API int f(int);", "API"),
        ("int WINAPI f(int);", "WINAPI"),
        ("int f(int) RENAME(g);", "RENAME"),
        ("int f(char FAR *p);", "FAR"),
        ("int f(int, void);", "void"),
        ("int f(int); int f(long);", "conflicting"),
        ("int f(int); int f(int, int);", "conflicting"),
    ] {
        let catalog = c(&format!("#include <absent.h>\n{text}\n;int next(void);"));
        let found = function(&catalog, "f");
        assert!(
            found.starts_with("refused") && found.contains(cause),
            "{text}: {found}"
        );
        assert_eq!(function(&catalog, "next"), "fn() i4", "{text}");
    }
}

#[test]
fn a_convention_counts_only_where_the_target_has_it() {
    let text = "int __stdcall f(void (__fastcall *)(int)); int __stdcall v(int, ...);";
    let x86 = read(text, Language::C, "i686-pc-windows-msvc");
    assert_eq!(function(&x86, "f"), "Stdcall(*Fastcall(i4) void) i4");
    assert_eq!(function(&x86, "v"), "fn(i4, ...) i4");
    let x64 = read(text, Language::C, "x86_64-pc-windows-msvc");
    assert_eq!(function(&x64, "f"), "fn(*fn(i4) void) i4");
}

#[test]
fn symbols_follow_labels_pragmas_and_linkage() {
    let catalog = cpp(
        "extern \"C\" { int a(); int b() asm(\"\" \"b64\"); static int c();
        namespace n { int d(); } extern \"C++\" int e(); int g(); }
        int a(); int f(int); int f(long); int f(int x); extern \"C\" int h();
        #pragma redefine_extname g g2\n",
    );
    let linkage = |name| catalog.functions_named(name)[0].linkage.clone();
    assert_eq!(
        ["a", "b", "c", "n::d", "e", "f", "g", "h"].map(linkage),
        [
            external("a", false),
            external("b64", true),
            Linkage::Static,
            external("d", false),
            Linkage::Cpp,
            Linkage::Cpp,
            external("g2", true),
            external("h", false),
        ]
    );
    assert_eq!(
        ["a", "d", "f"].map(|name| catalog.functions_named(name).len()),
        [1, 1, 2]
    );
}

#[test]
fn variables_are_listed_with_their_values() {
    let catalog = c(
        "extern int table[]; extern int table[3]; extern _Thread_local int t;
        extern const char version[] asm(\"v2\"); static const unsigned char a = 257, b = a + 1;
        static const char *const s = \"x\" \"y\"; const char z[] = \"z\"; int m = 1;
        const int *const p = &m; const struct { int x; } r = { 1 };",
    );
    let variable = |name| catalog.variables_named(name)[0];
    let ty = |name| describe(&catalog, variable(name).ty.clone().unwrap());
    assert_eq!(
        ["table", "version", "z"].map(ty),
        ["[3]i4", "const [0]const char", "const [2]const char"]
    );
    assert!(variable("t").is_thread_local && !variable("m").is_thread_local);
    assert_eq!(variable("version").linkage, external("v2", true));
    assert_eq!(variable("b").spelling, "static const unsigned char b");
    let value = |name| variable(name).value.clone();
    assert!(matches!(
        value("b"),
        Some(Ok(Constant::Integer {
            value: 2,
            size: Bytes(1),
            ..
        }))
    ));
    assert_eq!(value("s"), Some(Ok(Constant::String(b"xy".into()))));
    assert_eq!(value("z"), Some(Ok(Constant::String(b"z".into()))));
    assert_eq!(value("p"), Some(Ok(Constant::Pointer)));
    assert!(value("m").is_none() && value("r").unwrap().is_err());
}
