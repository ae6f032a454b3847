//! The crate under test, and each tool set up as its manual says.

use std::path::PathBuf;

use cargo_metadata::MetadataCommand;
use clayout_test_support::{Package, files, process, target_dir};

const LZMA_SYS: &str = "lzma-sys = { version = '=0.1.20', features = ['static'] }";

/// liblzma defines all that its headers declare, so one function is added for it to lack.
const HEADER: &str = "#include <lzma.h>\nuint32_t lzma_left_out(void);\n";
const BINDINGS: &str = "src/bindings.rs";

#[derive(Clone, Copy)]
pub enum Tool {
    Clayout,
    Ctest {
        version: &'static str,
        /// The end of its build script, which has a `generator`.
        settings: &'static str,
    },
}

/// ctest was rewritten for 0.5, and the two releases compare different things.
pub const TOOLS: [Tool; 3] = [
    Tool::Clayout,
    Tool::Ctest {
        version: "0.5.1",
        settings: r#"
            generator.skip_private(true);
            generator.rename_struct_ty(|name| Some(name.to_owned()));
            generator.skip_alias(|alias| alias.ident() == "__enum_ty");
            ctest::generate_test(&mut generator, "src/bindings.rs", "all.rs").unwrap();"#,
    },
    Tool::Ctest {
        version: "0.4.11",
        settings: r#"
            generator.type_name(|name, _, _| name.to_owned());
            generator.skip_type(|name| name == "__enum_ty");
            generator.generate("src/bindings.rs", "all.rs");"#,
    },
];

impl Tool {
    pub fn name(self) -> String {
        match self {
            Tool::Clayout => "clayout".to_owned(),
            Tool::Ctest { version, .. } => format!("ctest {version}"),
        }
    }
}

pub struct Library {
    /// lzma-sys's `lib.rs`, without the crate's attributes, so that it can be included.
    pub bindings: String,
    include_dir: PathBuf,
    unchecked: Package,
}

impl Library {
    pub fn fetch() -> Library {
        let download = Package::with_dependencies("lzma-download", LZMA_SYS, "edition = '2021'");
        download.write("src/lib.rs", "");
        let metadata = MetadataCommand::new().current_dir(&download.dir).exec();
        let mut packages = metadata.unwrap().packages.into_iter();
        let published = packages.find(|package| *package.name == "lzma-sys");
        let manifest = published.unwrap().manifest_path.into_std_path_buf();
        let source = files::read(&manifest.with_file_name("src/lib.rs"));
        // ctest 0.5 expands the file alone, so it cannot import from `libc`.
        let source = source.replace(", size_t}", "}").replace("size_t", "usize");
        let source = source.replace("libc::", "std::ffi::");
        let items = source.lines().filter(|line| !line.starts_with("#!["));
        let unchecked = Package::with_dependencies("lzma-unchecked", "", "edition = '2021'");
        unchecked.write("src/lib.rs", "#![allow(warnings)] pub mod bindings;");
        Library {
            bindings: items.flat_map(|line| [line, "\n"]).collect(),
            include_dir: manifest.with_file_name("xz-5.2/src/liblzma/api"),
            unchecked,
        }
    }

    /// No tool gets the credit for what rustc finds alone.
    pub fn assert_compiles(&self, bindings: &str) {
        self.unchecked.write(BINDINGS, bindings);
        self.unchecked.cargo(&["check"]).assert_passed();
    }
}

pub struct Checker {
    tool: Tool,
    package: Package,
}

pub struct Run {
    pub passed: bool,
    pub said: String,
}

impl Checker {
    pub fn new(tool: Tool, library: &Library) -> Checker {
        let include = &library.include_dir;
        let package = match tool {
            Tool::Clayout => {
                let package = Package::with_manifest("lzma-clayout", "edition = '2021'");
                let root = "#![allow(warnings)]
                    #[clayout::check] pub mod ffi { include!(\"bindings.rs\"); }";
                let calls = format!(".include({include:?}).header(\"all.h\").as_default().run()");
                package.with_probe(&calls).with_file("src/lib.rs", root)
            }
            Tool::Ctest { version, settings } => {
                let name = format!("lzma-ctest-{}", version.replace('.', "-"));
                // What ctest 0.4 generates imports `libc`.
                let dependencies = format!("libc = '0.2'\n{LZMA_SYS}");
                let package = Package::with_dependencies(&name, &dependencies, "edition = '2021'");
                package.extend_manifest(&format!("[build-dependencies]\nctest = '={version}'"));
                let script = format!(
                    "fn main() {{
                        println!(\"cargo::rerun-if-changed={BINDINGS}\");
                        let mut generator = ctest::TestGenerator::new();
                        generator.include({include:?}).include(\".\").header(\"all.h\");
                        {settings}
                    }}"
                );
                // The published crate is here for the C library that it builds.
                let root = "#![allow(warnings)]
                    extern crate lzma_sys as _;
                    mod bindings;
                    use {bindings::*, std::ffi::*};
                    include!(concat!(env!(\"OUT_DIR\"), \"/all.rs\"));";
                (package.with_file("build.rs", &script)).with_file("src/main.rs", root)
            }
        };
        package.write("all.h", HEADER);
        process::succeed(
            package
                .command()
                .env_remove("CARGO_NET_OFFLINE")
                .arg("fetch"),
        );
        Checker { tool, package }
    }

    pub fn package_name(&self) -> &str {
        &self.package.name
    }

    pub fn run(&self, bindings: &str) -> Run {
        self.package.write(BINDINGS, bindings);
        let verb = match self.tool {
            Tool::Clayout => "check",
            Tool::Ctest { .. } => "run",
        };
        let mut cargo = self.package.command();
        // The tools run side by side, and Cargo locks a target directory.
        cargo.env(
            "CARGO_TARGET_DIR",
            target_dir().with_file_name(self.package_name()),
        );
        let output = process::output(cargo.args([verb, "--quiet"]));
        Run {
            passed: output.status.success(),
            said: process::text(&output.stderr) + &process::text(&output.stdout),
        }
    }
}
