//! Packages outside the workspace, built by Cargo as a user's would be.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Outcome;
use crate::files::{self, checkout, scratch_root};

/// All scratch packages share it, so that clayout is built once.
pub fn target_dir() -> PathBuf {
    scratch_root().join("target")
}

/// Cargo, offline and with the shared target directory.
pub fn cargo_in(dir: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command
        .current_dir(dir)
        .env("CARGO_NET_OFFLINE", "true")
        .env("CARGO_INCREMENTAL", "0")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("CARGO_TARGET_DIR", target_dir())
        .env("CARGO_TERM_COLOR", "never")
        .env("RUSTDOCFLAGS", "-Dwarnings")
        .env_remove("CFLAGS")
        .env_remove("DOCS_RS");
    command
}

pub struct Package {
    pub dir: PathBuf,
    pub name: String,
}

impl Package {
    /// A package of edition 2024 that depends on `clayout`. No two tests may use the same name.
    pub fn new(name: &str) -> Package {
        Package::with_manifest(name, "edition = '2024'")
    }

    /// The same, named after the calling test.
    pub fn unnamed() -> Package {
        Package::new(&files::unique_name())
    }

    /// `more` continues the `[package]` table. Other packages are found at `../NAME`.
    pub fn with_manifest(name: &str, more: &str) -> Package {
        let dependency = format!("clayout = {{ path = '{}' }}", checkout().display());
        Package::with_dependencies(name, &dependency, more)
    }

    /// `dependencies` is the whole `[dependencies]` table, which need not name `clayout`.
    pub fn with_dependencies(name: &str, dependencies: &str, more: &str) -> Package {
        let dir = scratch_root().join("packages").join(name);
        Package::create(dir, name, dependencies, more)
    }

    pub fn create(dir: PathBuf, name: &str, dependencies: &str, more: &str) -> Package {
        files::make_empty(&dir);
        let name = name.to_owned();
        let manifest = format!(
            "[workspace]\n[dependencies]\n{dependencies}\n[package]\nname = '{name}'\n{more}\n"
        );
        let package = Package { dir, name };
        package.write("Cargo.toml", &manifest);
        // The versions that the workspace has downloaded already.
        package.write("Cargo.lock", &files::read(&checkout().join("Cargo.lock")));
        package
    }

    /// Adds a build script, in which `calls` continues `Probe::new("c")`.
    pub fn with_probe(self, calls: &str) -> Package {
        let path = checkout().join("layout-build");
        self.extend_manifest(&format!(
            "[build-dependencies.clayout-build]\npath = '{}'",
            path.display()
        ));
        let script = format!("fn main() {{ clayout_build::Probe::new(\"c\"){calls}; }}");
        self.with_file("build.rs", &script)
    }

    pub fn with_file(self, path: &str, text: &str) -> Package {
        self.write(path, text);
        self
    }

    pub fn extend_manifest(&self, tables: &str) {
        self.write("Cargo.toml", &(self.read("Cargo.toml") + tables + "\n"));
    }

    pub fn write(&self, path: &str, text: &str) {
        files::write(&self.dir.join(path), text);
    }

    pub fn read(&self, path: &str) -> String {
        files::read(&self.dir.join(path))
    }

    /// For a run with more variables: pass it to [`Outcome::of`].
    pub fn command(&self) -> Command {
        cargo_in(&self.dir)
    }

    pub fn cargo(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(self.command().args(arguments))
    }

    /// A page that `cargo doc` wrote.
    pub fn page(&self, file: &str) -> String {
        let folder = target_dir().join("doc").join(self.name.replace('-', "_"));
        files::read(&folder.join(file))
    }
}
