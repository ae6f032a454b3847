//! bindgen's output for glibc and Linux passes unedited, and fails with each planted mistake.

use std::collections::HashSet;
use std::process::Command;

use crate::support::package::Package;
use crate::support::{assert_mentions, includes, stdout};
use crate::system_headers::{GLIBC, UAPI};

const OPTIONS: [&str; 8] = [
    "--use-core",
    "--wrap-unsafe-ops",
    "--no-layout-tests",
    "--no-doc-comments",
    "--generate=types",
    "--with-derive-custom-struct=.*=clayout::CLayout",
    "--with-derive-custom-union=.*=clayout::CLayout",
    "c.h",
];

/// Four bytes wide, each with a type of the other sign.
const INTEGERS: [(&str, &str); 4] = [
    ("::core::ffi::c_int", "u32"),
    ("::core::ffi::c_uint", "i32"),
    ("__s32", "u32"),
    ("__u32", "i32"),
];

#[derive(Clone, Copy, Debug)]
enum Mistake {
    Swap,
    Sign,
    Float,
    Drop,
}

#[test]
#[ignore = "needs bindgen"]
fn glibc() {
    // bindgen really is wrong here: it drops an `aligned` that follows the typedef's name.
    check(
        &includes(&GLIBC),
        150,
        &["`__pthread_unwind_buf_t` has alignment 8"],
    );
}

#[test]
#[ignore = "needs bindgen"]
fn linux_uapi() {
    check(&(includes(&UAPI) + &includes(&["linux/kvm.h"])), 500, &[]);
}

const ODD_NAMES: &str = "
    struct price { int in$; };
    struct outer { struct inner { int x; } in; union { int p; struct { int q; } r; } u; };
    union word { int low : 3; unsigned wide : 20; struct outer all; };
    struct straddling { char c; int a : 30; int x; };
    struct unnamed { char c; unsigned : 9; unsigned a : 3; unsigned : 20; long x; };
    struct closed { char c; unsigned a : 3; int : 0; char d; };
";

const NAMESPACES: &str = "
    namespace a { struct O { struct I { int x; } i; union { int p; struct { int q; } r; } u; }; }
    namespace b { struct P { struct I { float x; } i; }; }
";

fn bindings(package: &Package, options: &[&str]) -> String {
    let mut bindgen = Command::new("bindgen");
    stdout(
        bindgen
            .args(OPTIONS)
            .args(options)
            .current_dir(&package.dir),
    )
}

#[test]
#[ignore = "needs bindgen"]
fn other_styles_of_output() {
    let package = Package::new(r#".header("c.h").as_default().run()"#);
    package.write("c.h", ODD_NAMES);
    let styles: [&[&str]; 3] = [&[], &["--c-naming"], &["--disable-untagged-union"]];
    let modules = styles
        .iter()
        .enumerate()
        .map(|(index, style)| format!("pub mod m{index} {{ {} }}", bindings(&package, style)));
    package.mirrors(&modules.collect::<String>());
    assert_eq!(errors(&package), [""; 0]);

    let package = Package::new(r#".header("c.h").cpp(true).as_default().run()"#);
    package.write("c.h", NAMESPACES);
    package.mirrors(&bindings(
        &package,
        &["--enable-cxx-namespaces", "--", "-xc++"],
    ));
    assert_eq!(errors(&package), [""; 0]);
}

#[test]
#[ignore = "needs bindgen"]
fn bindings_of_an_older_header() {
    let package = Package::new(r#".header("c.h").as_default().run()"#);
    let header = |arm, moved, dropped| {
        format!(
        "union attr {{ {arm} struct {{ int fd; }}; struct {{ int key; union {{ long v; }}; }} map; }};
         struct moved {{ {moved} int x; }}; struct dropped {{ char c; {dropped} int x; }};")
    };
    package.write(
        "c.h",
        &header("", "unsigned a : 16;", "unsigned char a : 3;"),
    );
    package.mirrors(&bindings(&package, &[]));
    package.write(
        "c.h",
        &header(
            "struct { short added; };",
            "char reserved; unsigned a : 8;",
            "",
        ),
    );
    let errors = errors(&package);
    assert_eq!(errors.len(), 2, "{errors:#?}");
    assert_mentions(
        &errors.concat(),
        &["`moved::_bitfield_1`", "`dropped::_bitfield_1`"],
    );
}

fn check(header: &str, least_structs: usize, real_differences: &[&str]) {
    let package = Package::new(r#".header("c.h").as_default().run()"#);
    package.write("c.h", header);
    let bindings = bindings(&package, &[]);
    package.mirrors(&bindings);
    let alarms = errors(&package);
    assert_eq!(alarms.len(), real_differences.len(), "{alarms:#?}");
    assert_mentions(&alarms.concat(), real_differences);
    let structs = bindings.matches("CLayout)]\npub struct").count();
    println!("{structs} structs, and no false alarm");
    assert!(structs >= least_structs);

    for mistake in [Mistake::Swap, Mistake::Sign, Mistake::Float, Mistake::Drop] {
        let (changed, planted) = plant_everywhere(&bindings, mistake);
        package.mirrors(&changed);
        let errors = errors(&package);
        let missed = planted.iter().filter(|(record, field)| {
            // Reserved bytes may take in a dropped `pad`, so the error is at the field after them.
            let is_absorbed = matches!(mistake, Mistake::Drop) && field == "pad";
            let names_both = |line| {
                let names = |name: &str| words(line).any(|it| it == name);
                names(record) && (is_absorbed || names(field))
            };
            !errors.iter().map(String::as_str).any(names_both)
        });
        let missed: Vec<_> = missed.collect();
        assert!(missed.is_empty(), "{mistake:?}: {missed:?}");
        println!("{mistake:?}: {} planted and named", planted.len());
        assert!(planted.len() >= least_structs / 10);
    }
}

/// The first line of each.
fn errors(package: &Package) -> Vec<String> {
    let outcome = package.run("check", &[]);
    let errors = outcome.diagnostics.iter().filter(|said| said.is_error);
    let errors: Vec<String> = errors.map(|error| error.headline().to_owned()).collect();
    assert_eq!(outcome.succeeded, errors.is_empty(), "{}", outcome.messages);
    errors
}

/// Returns the struct and field of each mistake. A mistake can resize its struct, so none is
/// planted in a struct that holds, or is held by, another with one.
fn plant_everywhere(bindings: &str, mistake: Mistake) -> (String, Vec<(String, String)>) {
    let (mut changed, mut planted) = (String::new(), Vec::new());
    let (mut resized, mut needed) = (HashSet::new(), HashSet::new());
    for item in bindings.split_inclusive("\npub ") {
        let definition = item.split("\n}").next().unwrap();
        let name = words(definition).nth(1).unwrap_or_default();
        let holds_resized = words(definition).any(|word| resized.contains(word));
        let is_free = item.starts_with("struct") && !holds_resized && !needed.contains(name);
        let result = is_free.then(|| plant(item, mistake)).flatten();
        if matches!(mistake, Mistake::Swap | Mistake::Drop) {
            if holds_resized || result.is_some() {
                resized.insert(name);
            }
            if result.is_some() || needed.contains(name) {
                needed.extend(words(definition));
            }
        }
        changed += result.as_ref().map_or(item, |(text, _)| text);
        planted.extend(result.map(|(_, field)| (name.to_owned(), field.to_owned())));
    }
    (changed, planted)
}

/// The struct with the mistake at its last integer, and that field's name.
fn plant(item: &str, mistake: Mistake) -> Option<(String, &str)> {
    let mut lines: Vec<String> = item.split('\n').map(str::to_owned).collect();
    let fields: Vec<_> = item
        .lines()
        .take_while(|line| *line != "}")
        .map(integer_field)
        .collect();
    let index = (1..fields.len()).rev().find(|&index| match mistake {
        Mistake::Swap => fields[index].is_some() && fields[index - 1].is_some(),
        _ => fields[index].is_some(),
    })?;
    let (name, other_sign) = fields[index]?;
    match mistake {
        Mistake::Swap => lines.swap(index - 1, index),
        Mistake::Sign => lines[index] = format!("pub {name}: {other_sign},"),
        Mistake::Float => lines[index] = format!("pub {name}: f32,"),
        Mistake::Drop => drop(lines.remove(index)),
    }
    Some((lines.join("\n"), name))
}

/// Its name, and a type of the other sign. A name that bindgen changed or made up is passed over.
fn integer_field(line: &str) -> Option<(&str, &str)> {
    let field = line.strip_prefix("    pub ")?.strip_suffix(',')?;
    let (name, ty) = field.split_once(": ")?;
    let (_, other_sign) = INTEGERS.iter().find(|(integer, _)| *integer == ty)?;
    (!name.ends_with('_') && !name.contains("bindgen")).then_some((name, other_sign))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty())
}
