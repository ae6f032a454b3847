//! Runs Cargo as a user would. All runs share one target directory.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("report")
}

pub fn doc_dir() -> PathBuf {
    scratch().join("target/doc")
}

/// A Cargo command in which rustdoc's warnings are errors.
pub fn cargo(package: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command
        .args(arguments)
        .arg("--offline")
        .current_dir(package)
        .env("CARGO_TARGET_DIR", scratch().join("target"))
        .env("RUSTDOCFLAGS", "-Dwarnings");
    command
}

pub fn succeed(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{errors}");
    output
}

/// A package outside the workspace, written for one test.
pub struct Package {
    name: &'static str,
    dir: PathBuf,
}

impl Package {
    pub fn new(name: &'static str, library: &str) -> Package {
        Package::with_manifest(name, library, "")
    }

    /// `more` follows the dependency on `clayout`. `ROOT` in it stands for the workspace.
    pub fn with_manifest(name: &'static str, library: &str, more: &str) -> Package {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let package = Package {
            name,
            dir: scratch().join(name),
        };
        let manifest = format!(
            "[workspace]\n[package]\nname = '{name}'\nedition = '2024'\n\
             [dependencies]\nclayout.path = 'ROOT'\n{more}"
        );
        fs::create_dir_all(package.dir.join("src")).unwrap();
        fs::copy(root.join("Cargo.lock"), package.dir.join("Cargo.lock")).unwrap();
        package.write(
            "Cargo.toml",
            &manifest.replace("ROOT", root.to_str().unwrap()),
        );
        package.write("src/lib.rs", library);
        package
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::write(self.dir.join(path), text).unwrap();
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        cargo(&self.dir, arguments)
    }

    pub fn doc(&self) -> Command {
        self.cargo(&["doc", "--no-deps"])
    }

    pub fn page(&self, file: &str) -> String {
        fs::read_to_string(doc_dir().join(self.name).join(file)).unwrap()
    }
}
