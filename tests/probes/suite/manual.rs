//! The manual's examples that need a build script or files of their own, and so cannot be doctests.

use std::fs;

use clayout_test_support::files::{checkout, read};

use crate::support::package::Package;

/// rustdoc runs the examples of these pages, except those marked `ignore`.
const DOCTESTED: [&str; 5] = [
    "attributes.md",
    "boundary.md",
    "check.md",
    "cpp.md",
    "start.md",
];

/// Stands in for each library that the manual names.
const HEADER: &str = "typedef struct { int text; } gz_header;";
const FIELDS: &str = "pub text: core::ffi::c_int";

const LIBRARY: &str = "#![allow(dead_code, nonstandard_style, unused_imports)]
    extern crate self as volatile_register;
    #[repr(transparent)] pub struct RO<T>(T);
    #[repr(transparent)] pub struct RW<T>(T);\n";

fn examples() -> Vec<String> {
    let mut examples = Vec::new();
    for page in fs::read_dir(checkout().join("docs")).unwrap() {
        let path = page.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "md") {
            continue;
        }
        let is_doctested = DOCTESTED.iter().any(|page| path.ends_with(page));
        for block in read(&path).split("```").skip(1).step_by(2) {
            let (language, code) = block.split_once('\n').unwrap();
            if language.starts_with("rust") && (!is_doctested || language.contains("ignore")) {
                examples.push(code.to_owned());
            }
        }
    }
    examples
}

#[test]
fn every_example_builds() {
    let bindings = format!("#[repr(C)] pub struct gz_header {{ {FIELDS} }}");
    let mut script = format!(
        "std::fs::write(std::env::var(\"OUT_DIR\").unwrap() + \"/bindings.rs\", {bindings:?}).unwrap();
        clayout_build::Probe::new(\"png\").header(\"png.h\").run();\n"
    );
    let mut library = LIBRARY.to_owned();
    let examples = examples();
    assert!(examples.len() >= 10, "{examples:#?}");
    for (index, example) in examples.iter().enumerate() {
        let (in_script, in_library) = match example.starts_with("// build.rs") {
            true => example.split_once("// src/lib.rs").unwrap_or((example, "")),
            false => ("", &example[..]),
        };
        let call = if in_script.contains("fn main") {
            "main();"
        } else {
            ""
        };
        // Several examples set up the probe `zlib`, and a script may use a name once.
        let in_script = match script.contains("new(\"zlib\")") {
            true => in_script.replace("new(\"zlib\")", &format!("new(\"zlib{index}\")")),
            false => in_script.to_owned(),
        };
        script += &format!("{{ {in_script} {call} }}\n");
        let in_library = in_library.replace("/* … */", FIELDS);
        library += &format!("pub mod example_{index} {{ use clayout::CLayout; {in_library} }}\n");
    }

    let package = Package::new("");
    package.extend_manifest("[features]\ncheck-layouts = []");
    package.write("build.rs", &format!("fn main() {{ {script} }}"));
    package.write("src/lib.rs", &library);
    package.write("src/bindings.rs", &bindings);
    for header in ["zlib.h", "git2.h", "png.h", "wrapper.h"] {
        package.write(header, HEADER);
    }
    for (example, header) in [("cmsis", "device.h"), ("freeze-abi", "tally_1_0.h")] {
        let path = format!("include/{header}");
        let original = checkout().join("examples").join(example).join(&path);
        package.write(&path, &read(&original));
    }
    package.passes("check --lib --tests --features check-layouts", &[]);
}
