//! A user's package, with a build script and mirrors, built by Cargo.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::toolchain::Toolchain;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub struct Package {
    pub dir: PathBuf,
    name: String,
    target: Option<Toolchain>,
}

impl Package {
    /// `calls` continues `Probe::new("c")` in the build script.
    pub fn new(calls: &str) -> Package {
        let dir = super::scratch_dir();
        let name = dir.file_name().unwrap().to_str().unwrap().to_owned();
        fs::copy(Path::new(ROOT).join("Cargo.lock"), dir.join("Cargo.lock")).unwrap();
        let manifest = format!(
            "package = {{ name = '{name}', edition = '2024' }}
             dependencies.clayout.path = '{ROOT}'
             build-dependencies.clayout-build.path = '{ROOT}/layout-build'
             [workspace]"
        );
        let script = format!("fn main() {{ clayout_build::Probe::new(\"c\"){calls}; }}");
        let target = None;
        let package = Package { dir, name, target };
        package.write("Cargo.toml", &manifest);
        package.write("build.rs", &script);
        package
    }

    pub fn for_target(mut self, toolchain: Toolchain) -> Package {
        self.target = Some(toolchain);
        self
    }

    pub fn write(&self, name: &str, text: &str) {
        super::write(&self.dir.join(name), text);
    }

    pub fn mirrors(&self, text: &str) {
        let head = "#![no_std] #![allow(nonstandard_style, unused)] use clayout::CLayout;";
        self.write("src/lib.rs", &format!("{head}\n{text}"));
    }

    /// Cargo's messages, in `Err` if it fails.
    pub fn cargo(&self, args: &str, variables: &[(&str, &str)]) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO"));
        command.args(args.split(' ')).arg("--offline");
        command.current_dir(&self.dir);
        command.env_remove("CFLAGS").env_remove("DOCS_RS");
        command.env("CARGO_TARGET_DIR", target_dir());
        command.env("CARGO_TERM_COLOR", "never");
        if let Some(Toolchain { triple, c, .. }) = self.target {
            command.args(["--target", triple]).env("TARGET_CC", c);
        }
        let output = super::output(command.envs(variables.iter().copied()));
        let messages = super::text(&output.stderr);
        if output.status.success() {
            Ok(messages)
        } else {
            Err(messages)
        }
    }

    #[track_caller]
    pub fn passes(&self, args: &str, variables: &[(&str, &str)]) -> String {
        self.cargo(args, variables)
            .unwrap_or_else(|messages| panic!("{messages}"))
    }

    #[track_caller]
    pub fn fails(&self, args: &str, variables: &[(&str, &str)], mentions: &[&str]) {
        super::assert_mentions(&self.cargo(args, variables).unwrap_err(), mentions);
    }

    /// A page that `cargo doc` wrote.
    pub fn page(&self, file: &str) -> String {
        let folder = target_dir().join("doc").join(self.name.replace('-', "_"));
        fs::read_to_string(folder.join(file)).unwrap()
    }
}

/// Shared, so that the dependencies are built once.
fn target_dir() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("probes-target")
}
