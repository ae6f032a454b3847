//! The crates that are built, and how each is measured.

use std::process::Command;

use crate::project::{Cost, Project, Scratch};
use crate::{Result, command, sources};

const MINGW: &str = "x86_64-w64-mingw32-gcc";

/// A number counts the structs, or the functions and as many constants.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// bindgen's output, with its layout assertions.
    Assertions(usize),
    Derived(usize),
    /// Structs under one `#[clayout::check]`.
    Module(usize),
    Functions(usize),
    /// One checked struct, with nothing built before.
    Clean(Dependency),
    CleanThiserror,
    CleanBindgen,
    /// A build script that probes records with bit-fields.
    Probe(usize),
    /// One that probes MinGW's `windows.h`, and that compiler on the header alone.
    WindowsProbe,
    WindowsCompile,
    /// `cargo clayout check` on libc with nothing built before, and ctest on what that passed.
    LibcCommand,
    LibcCtest,
    /// A small crate after an edit: `cargo clayout check`, and `cargo check`.
    SmallCommand,
    SmallCheck,
    Binary {
        has_derive: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dependency {
    Default,
    /// `default-features = false`.
    Minimal,
}

impl Build {
    pub fn name(self) -> String {
        match self {
            Build::Assertions(count) => format!("assertions-{count}"),
            Build::Derived(count) => format!("derived-{count}"),
            Build::Module(count) => format!("module-{count}"),
            Build::Functions(count) => format!("functions-{count}"),
            Build::Clean(Dependency::Default) => "clean-default".to_owned(),
            Build::Clean(Dependency::Minimal) => "clean-minimal".to_owned(),
            Build::CleanThiserror => "clean-thiserror".to_owned(),
            Build::CleanBindgen => "clean-bindgen".to_owned(),
            Build::Probe(count) => format!("probe-{count}"),
            Build::WindowsProbe => "windows-probe".to_owned(),
            Build::WindowsCompile => "windows-compile".to_owned(),
            Build::LibcCommand => "libc-command".to_owned(),
            Build::LibcCtest => "libc-ctest".to_owned(),
            Build::SmallCommand => "small-command".to_owned(),
            Build::SmallCheck => "small-check".to_owned(),
            Build::Binary { has_derive: true } => "binary-check".to_owned(),
            Build::Binary { has_derive: false } => "binary-plain".to_owned(),
        }
    }

    pub fn project(self, scratch: &Scratch) -> Result<Project> {
        let name = self.name();
        let library = |dependencies: &str, code: &str| {
            scratch.project(&name, dependencies, &[("src/lib.rs", code)])
        };
        let checked = |dependency, header: &str, code: &str| {
            let files = [(sources::HEADER, header), ("src/lib.rs", code)];
            scratch.project(&name, &scratch.clayout(dependency), &files)
        };
        let checked_library = |header: &str, code: &str| checked(Dependency::Default, header, code);
        match self {
            Build::Assertions(count) => {
                let generator = bindgen_project(scratch, "bindgen-generator", count)?;
                generator.cargo(&["check"])?;
                library("", &generator.read("bindings.rs")?)
            }
            Build::Derived(count) => {
                checked_library(&sources::records(count), &sources::derived(count))
            }
            Build::Module(count) => checked_library(
                &sources::records(count),
                &sources::module(&sources::plain(count)),
            ),
            Build::Functions(count) => checked_library(
                &sources::prototypes(count),
                &sources::module(&sources::functions(count)),
            ),
            Build::Clean(dependency) => {
                checked(dependency, &sources::records(1), &sources::derived(1))
            }
            Build::CleanThiserror => library(
                "thiserror = \"2\"",
                "#[derive(Debug, thiserror::Error)]\n#[error(\"failed with {0}\")]\npub struct Failed(pub u32);\n",
            ),
            Build::CleanBindgen => bindgen_project(scratch, &name, 1),
            Build::Probe(count) => probe_project(scratch, &name, &sources::bit_fields(count)),
            Build::WindowsProbe | Build::WindowsCompile => {
                probe_project(scratch, &name, "#include <windows.h>\n")
            }
            Build::LibcCommand => command::libc_project(scratch, &name),
            Build::LibcCtest => command::ctest_project(scratch, &name),
            Build::SmallCommand | Build::SmallCheck => command::small_project(scratch, &name),
            Build::Binary { has_derive } => {
                let types = match has_derive {
                    true => sources::derived(100),
                    false => sources::plain(100),
                };
                let main =
                    "fn main() { println!(\"{}\", std::hint::black_box(size_of::<Record7>())); }\n";
                let header = sources::records(100);
                // Both binaries have one name, since their symbols hold it.
                let manifest = scratch.clayout(Dependency::Default)
                    + "\n[[bin]]\nname = \"binary\"\npath = \"src/main.rs\"";
                let files = [
                    (sources::HEADER, &*header),
                    ("src/main.rs", &(types + main)),
                ];
                scratch.project(&name, &manifest, &files)
            }
        }
    }

    pub fn measure(self, project: &Project) -> Result<Cost> {
        match self {
            Build::Assertions(_) | Build::Derived(_) | Build::Module(_) | Build::Functions(_) => {
                project.own_check()
            }
            Build::Clean(_) | Build::CleanThiserror | Build::CleanBindgen => project.clean_check(),
            Build::Probe(_) => project.probe("x86_64-unknown-linux-gnu", "x86_64-linux-gnu-gcc"),
            Build::WindowsProbe => project.probe("x86_64-pc-windows-gnu", MINGW),
            Build::WindowsCompile => {
                project.run(Command::new(MINGW).args(["-c", "-xc", sources::HEADER]))
            }
            Build::LibcCommand => command::check_libc(project),
            Build::LibcCtest => command::run_ctest(project),
            Build::SmallCommand => {
                project.after_edit(&["clayout", "check", "--offline", "--header", sources::HEADER])
            }
            Build::SmallCheck => project.after_edit(&["check", "--offline"]),
            Build::Binary { .. } => project.release_build(),
        }
    }
}

/// Its binary does what a build script would, so that it can be timed without Cargo.
fn probe_project(scratch: &Scratch, name: &str, header: &str) -> Result<Project> {
    let main = format!(
        "fn main() {{ clayout_build::Probe::new(\"c\").header({:?}).run(); }}",
        sources::HEADER
    );
    let files = [(sources::HEADER, header), ("src/main.rs", &main)];
    scratch.project(name, &scratch.clayout_build(), &files)
}

/// Its build script also leaves the bindings in `bindings.rs`.
fn bindgen_project(scratch: &Scratch, name: &str, count: usize) -> Result<Project> {
    let script = r#"fn main() {
        let bindings = bindgen::builder().header("records.h").allowlist_type("Record.*").derive_copy(false).derive_debug(false);
        bindings.generate().unwrap().write_to_file("bindings.rs").unwrap();
        println!("cargo::rerun-if-changed=records.h");
    }"#;
    let files = [
        (sources::HEADER, &*sources::records(count)),
        ("build.rs", script),
        ("src/lib.rs", "include!(\"../bindings.rs\");\n"),
    ];
    scratch.project(name, "[build-dependencies]\nbindgen = \"0.72\"", &files)
}
