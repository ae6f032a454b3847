//! What Cargo does with a crate of mirrors.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use clayout_core::probe_file::path_variable;
use clayout_test_support::{Outcome, Package, target_dir};

fn mirror(options: &str) -> String {
    format!(
        "#![no_std]\n#[derive(clayout::CLayout)]\n#[c_layout({options})]\n#[repr(C)]\n\
         pub struct Gauge {{ pub level: i32 }}\n"
    )
}

const RIGHT: &str = "struct gauge { int level; };";
const DRIFTED: &str = "struct gauge { float level; };";
const DRIFT: &str = "`Gauge::level` differs in kind";

#[test]
fn an_edit_to_a_header_alone_rebuilds() {
    let package = Package::new("edited");
    package.write(
        "src/lib.rs",
        &mirror(r#"header = "c/gauge.h", include = "c/more""#),
    );
    package.write(
        "c/gauge.h",
        "#include <level.h>\nstruct gauge { level_t level; };",
    );
    package.write("c/more/level.h", "typedef int level_t;");
    package.cargo(&["check"]).assert_clean();
    assert!(package.cargo(&["check"]).artifact("edited").unwrap().fresh);

    package.write("c/more/level.h", "typedef float level_t;");
    package
        .cargo(&["check"])
        .assert_error(&[DRIFT, "declared at c/gauge.h:2"]);

    package.write("c/gauge.h", RIGHT);
    package.cargo(&["check"]).assert_clean();
    package.write("c/gauge.h", DRIFTED);
    package
        .cargo(&["check"])
        .assert_error(&[DRIFT, "declared at c/gauge.h:1"]);
}

#[test]
fn an_edit_to_what_inline_text_includes_rebuilds() {
    let package = Package::new("inline");
    package.write("src/lib.rs", &mirror(r##"cpp = "#include \"gauge.h\"""##));
    package.write("gauge.h", RIGHT);
    package.cargo(&["check"]).assert_clean();
    package.write("gauge.h", DRIFTED);
    package.cargo(&["check"]).assert_error(&[DRIFT]);
}

/// docs.rs lacks most C libraries, and the crate's page is better than none.
#[test]
fn a_missing_header_is_an_error_except_on_docs_rs() {
    let package = Package::new("headerless");
    package.write("src/lib.rs", &mirror(r#"header = "c/gauge.h""#));
    Outcome::of(package.command().arg("check").env("DOCS_RS", "1")).assert_clean();
    package
        .cargo(&["check"])
        .assert_error(&["cannot find the header `c/gauge.h`"]);
    package.write("c/gauge.h", RIGHT);
    package.cargo(&["check"]).assert_clean();
}

#[test]
fn a_build_script_may_write_the_header() {
    let package = Package::new("generated");
    package.write("src/lib.rs", &mirror(r#"header = "$OUT_DIR/gauge.h""#));
    package.write(
        "build.rs",
        r#"fn main() {
            let header = std::env::var("OUT_DIR").unwrap() + "/gauge.h";
            std::fs::write(header, std::fs::read("gauge.in").unwrap()).unwrap();
        }"#,
    );
    package.write("gauge.in", RIGHT);
    package.cargo(&["check"]).assert_clean();
    package.write("gauge.in", DRIFTED);
    package.cargo(&["check"]).assert_error(&[DRIFT]);
}

#[test]
fn out_dir_needs_a_build_script() {
    let package = Package::new("scriptless");
    package.write("src/lib.rs", &mirror(r#"header = "$OUT_DIR/gauge.h""#));
    Outcome::of(package.command().arg("check").env_remove("OUT_DIR"))
        .assert_error(&["only for a package with a build script"]);
}

#[test]
fn a_binary_holds_field_names_only_if_it_uses_the_layout() {
    const FIELD: &str = "telltale_level";
    let package = Package::new("released");
    let holds_name = |statement: &str| {
        let main = format!(
            "use clayout::CLayout;
            #[derive(CLayout)] #[repr(C)] #[c_layout(c = \"struct gauge {{ int {FIELD}; }};\")]
            struct Gauge {{ {FIELD}: i32 }}
            fn main() {{ std::hint::black_box(Gauge {{ {FIELD}: 1 }}); {statement} }}"
        );
        package.write("src/main.rs", &main);
        package.cargo(&["build", "--release"]).assert_clean();
        let binary = target_dir().join(format!("release/released{EXE_SUFFIX}"));
        String::from_utf8_lossy(&fs::read(binary).unwrap()).contains(FIELD)
    };
    assert!(!holds_name(""));
    assert!(holds_name(r#"println!("{}", Gauge::LAYOUT);"#));
}

#[test]
fn a_change_to_a_variable_in_the_path_rebuilds() {
    let package = Package::new("variable");
    package.write(
        "src/lib.rs",
        &mirror(r#"header = "v${GAUGE_VERSION}/gauge.h""#),
    );
    package.write("v1/gauge.h", RIGHT);
    package.write("v2/gauge.h", DRIFTED);
    let check = |version| Outcome::of(package.command().arg("check").env("GAUGE_VERSION", version));
    check("1").assert_clean();
    check("2").assert_error(&[DRIFT, "v2/gauge.h:1"]);
}

#[test]
fn a_damaged_probe_is_an_error() {
    let package = Package::new("damaged");
    package.write("src/lib.rs", &mirror(r#"probe = "gauge""#));
    package.write("gauge.probe", "not what a probe writes");
    let mut cargo = package.command();
    cargo.env(
        path_variable("damaged", "gauge"),
        package.dir.join("gauge.probe"),
    );
    Outcome::of(cargo.arg("check")).assert_error(&["cannot read the probe `gauge`"]);
}

/// Before edition 2024, a doctest reaches rustc without a file.
#[test]
fn portable_refuses_a_macro_call_that_it_cannot_read() {
    let package = Package::with_manifest("fileless", "edition = '2021'");
    package.write(
        "src/lib.rs",
        "//! ```
        //! macro_rules! record { ($name:ident, $ty:ty) => {
        //!     #[derive(clayout::CLayout)] #[c_layout(portable)] #[repr(C)] struct $name($ty);
        //! } }
        //! record!(Made, u8);
        //! #[derive(clayout::CLayout)] #[c_layout(portable)] #[repr(C)] struct Written(u8);
        //! ```",
    );
    let output = package.command().args(["test", "--doc"]).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(said.contains("`Made`: a macro made it"), "{said}");
    assert!(!said.contains("`Written`"), "{said}");
}

#[test]
fn cargo_doc_fails_on_drift() {
    let package = Package::new("documented");
    package.write("src/lib.rs", &mirror(r#"header = "gauge.h""#));
    package.write("gauge.h", RIGHT);
    package.cargo(&["doc", "--no-deps"]).assert_clean();
    package.write("gauge.h", DRIFTED);
    package.cargo(&["doc", "--no-deps"]).assert_error(&[DRIFT]);
}

/// Lints are capped there, and paths start at the dependency's own manifest.
#[test]
fn drift_in_a_dependency_fails_the_build() {
    let library = Package::new("gauges");
    library.write("src/lib.rs", &mirror(r#"header = "gauge.h""#));
    library.write("gauge.h", RIGHT);
    let user = Package::with_manifest(
        "user",
        "edition = '2024'\n[dependencies.gauges]\npath = '../gauges'",
    );
    let panel = |c: &str| {
        format!(
            "#[derive(clayout::CLayout)] #[repr(C)] #[c_layout(c = {c:?})] pub struct Panel(pub gauges::Gauge);"
        )
    };
    user.write(
        "src/lib.rs",
        &panel("struct gauge { int level; }; struct panel { struct gauge g; };"),
    );
    user.cargo(&["check"]).assert_clean();

    user.write(
        "src/lib.rs",
        &panel("struct dial { int level; }; struct panel { struct dial d; };"),
    );
    user.cargo(&["check"])
        .assert_error(&["it is a mirror of `gauge`"]);

    library.write("gauge.h", DRIFTED);
    user.cargo(&["check"]).assert_error(&[DRIFT]);
}

#[test]
fn every_edition_takes_the_derive() {
    for edition in ["2015", "2018", "2021"] {
        let package = Package::with_manifest(
            &format!("edition_{edition}"),
            &format!("edition = '{edition}'"),
        );
        package.write(
            "src/lib.rs",
            r#"#[repr(C)] pub struct Foreign(u8);
            #[derive(clayout::CLayout)] #[repr(C)] #[c_layout(c = "enum step { gen };")] #[allow(non_camel_case_types)]
            pub enum Step { gen }
            #[derive(clayout::CLayout)] #[repr(C)]
            pub struct Generic<T>(T, char);
            #[derive(clayout::CLayout)] #[repr(C)] #[c_layout(size = 2)]
            pub struct Pair(#[c_layout(as = u8)] Foreign, Foreign);"#,
        );
        package
            .cargo(&["check"])
            .assert_error(&["`Generic::1` has type `char`"]);
        package.write(
            "src/lib.rs",
            r#"mod core {}
            #[derive(clayout::CLayout)] #[repr(C)] #[c_layout(c = "struct s { int a, b; };")]
            pub struct S { pub a: i32 }
            #[derive(clayout::CLayout)] pub struct NoRepr(pub u8);"#,
        );
        let outcome = package.cargo(&["check"]);
        outcome.assert_failed(&["C's `int b`", "needs `#[repr(C)]`"]);
        assert_eq!(outcome.diagnostics.len(), 2, "{}", outcome.messages);
    }
}

#[test]
fn what_a_wrong_size_explains_is_not_repeated() {
    let package = Package::new("explained");
    package.write(
        "src/lib.rs",
        r#"#[derive(clayout::CLayout)] #[repr(C)]
        #[c_layout(c = "struct pair { int a, b; };", size = 8, no_padding)]
        pub struct Pair { a: i64, #[c_layout(offset = 4)] b: i32 }"#,
    );
    let outcome = package.cargo(&["check"]);
    outcome.assert_error(&["`Pair::a` has size 8"]);
    assert!(!outcome.diagnostics[0].message.contains("also:"));
}

#[test]
fn the_last_of_thousands_of_fields_is_named() {
    const FIELDS: usize = 5000;
    let package = Package::new("many_fields");
    let members: String = (0..FIELDS)
        .map(|index| format!("int member_{index};\n"))
        .collect();
    package.write("wide.h", &format!("struct wide {{\n{members}}};"));
    let fields: String = (0..FIELDS)
        .map(|index| {
            format!(
                "pub member_{index}: {},",
                if index < FIELDS - 8 { "i32" } else { "u32" }
            )
        })
        .collect();
    package.write(
        "src/lib.rs",
        &format!("#[derive(clayout::CLayout)] #[repr(C)] #[c_layout(header = \"wide.h\")] pub struct Wide {{ {fields} }}"),
    );
    package
        .cargo(&["check"])
        .assert_error(&["`Wide::member_4992` differs in kind", "wide.h:4994"]);
}

#[test]
#[ignore = "needs `core` for each of the targets"]
fn the_target_is_checked_and_not_the_host() {
    let package = Package::new("crossed");
    package.write(
        "src/lib.rs",
        &mirror(r#"c = "struct gauge { long level; };""#),
    );
    let check = |target| package.cargo(&["check", "--target", target]);
    check("x86_64-pc-windows-msvc").assert_clean();
    check("i686-unknown-linux-gnu").assert_clean();
    check("powerpc64-ibm-aix").assert_error(&[
        "`Gauge::level` has size 4, but C's `long level` has size 8 on powerpc64-ibm-aix",
    ]);
}

#[test]
fn cargo_doc_says_how_to_document_a_type_of_another_target() {
    let source = |attributes: &str| {
        format!(
            r#"#[cfg(any(target_os = "none", doc))] #[repr(C)] {attributes} pub struct Wrong {{ pub a: u8 }}
            #[cfg(any(target_os = "none", doc))] #[repr(C)] {attributes} pub struct Absent {{ pub a: u8 }}"#
        )
    };
    let options = r#"c_layout(c = "struct Wrong { int a; };")"#;
    let package = Package::new("documented_elsewhere");
    package.write(
        "src/lib.rs",
        &source(&format!("#[derive(clayout::CLayout)] #[{options}]")),
    );
    package.cargo(&["check"]).assert_clean();
    let errors = package.cargo(&["doc", "--no-deps"]).diagnostics;
    assert!(!errors.is_empty());
    for error in errors {
        assert!(
            error.message.contains("`#[cfg_attr(windows, …)]`"),
            "{error:?}"
        );
    }
    let pasted = format!(r#"#[cfg_attr(target_os = "none", derive(clayout::CLayout), {options})]"#);
    package.write("src/lib.rs", &source(&pasted));
    package.cargo(&["doc", "--no-deps"]).assert_clean();
}

#[test]
fn a_remapped_path_stays_out_of_the_metadata() {
    let outside = clayout_test_support::files::scratch_dir().join("secret_folder");
    let header = "struct s { int a; char *p; struct t { int b; } t; };";
    clayout_test_support::files::write(&outside.join("s.h"), header);
    let package = Package::new("remapped").with_file(
        "src/lib.rs",
        r#"#[derive(clayout::CLayout)] #[repr(C)] #[c_layout(strict, header = "$OUTSIDE/s.h")]
        pub struct S { pub a: i32, pub p: *mut u8, pub t: [u32; 1] }"#,
    );
    let remap = format!("--remap-path-prefix={}=/headers", outside.display());
    let arguments = [
        "rustc",
        "--profile=check",
        "--",
        &remap,
        "--emit=metadata=out.rmeta",
    ];
    clayout_test_support::process::succeed(
        package.command().env("OUTSIDE", &outside).args(arguments),
    );
    let metadata = std::fs::read(package.dir.join("out.rmeta")).unwrap();
    let metadata = String::from_utf8_lossy(&metadata);
    assert!(metadata.contains("/headers") && !metadata.contains("secret_folder"));
}
