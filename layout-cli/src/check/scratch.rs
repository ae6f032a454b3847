//! Packages that the command writes under the target directory, and runs Cargo on.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, BuildScript, Message};

use crate::tools;

/// An unchanged file keeps its time, so that Cargo does not build it again.
pub fn write(path: &Path, text: &str) -> Result<()> {
    if !fs_err::read(path).is_ok_and(|old| old == text.as_bytes()) {
        fs_err::create_dir_all(path.with_file_name(""))?;
        fs_err::write(path, text)?;
    }
    Ok(())
}

/// How every `cargo check` of one run is called.
pub struct Cargo<'a> {
    pub target: Option<&'a str>,
    pub is_offline: bool,
}

impl Cargo<'_> {
    /// It runs in the user's directory, so that their `.cargo/config.toml` applies.
    pub fn check(&self, manifest: &Path, target_dir: &Path) -> Command {
        let mut command = tools::cargo();
        command.args(["check", "--quiet", "--message-format=json", "--color=never"]);
        command.arg("--manifest-path").arg(manifest);
        command.arg("--target-dir").arg(target_dir);
        command.args(self.target.iter().flat_map(|target| ["--target", target]));
        command.args(self.is_offline.then_some("--offline"));
        command.env("CARGO_INCREMENTAL", "0");
        command.env("CARGO_PROFILE_DEV_DEBUG", "false");
        command
    }
}

/// What Cargo built, or found up to date.
#[derive(Default)]
pub struct Built {
    pub artifacts: Vec<Artifact>,
    scripts: Vec<BuildScript>,
}

impl Built {
    /// Fails with rustc's first error, or else with what Cargo said.
    pub fn by(cargo: &mut Command) -> Result<Built> {
        let output = cargo.output().context("cannot run Cargo")?;
        let (mut built, mut first_error) = (Built::default(), None);
        for message in Message::parse_stream(&*output.stdout) {
            match message? {
                Message::CompilerArtifact(artifact) => built.artifacts.push(artifact),
                Message::BuildScriptExecuted(script) => built.scripts.push(script),
                Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                    first_error = first_error.or(said.message.rendered);
                }
                _ => {}
            }
        }
        if !output.status.success() {
            let cause = first_error
                .unwrap_or_else(|| without_directives(&String::from_utf8_lossy(&output.stderr)));
            bail!("{}", cause.trim_start_matches("error: "));
        }
        Ok(built)
    }

    /// All that build scripts set with `cargo::rustc-env`.
    pub fn variables(&self) -> impl Iterator<Item = &(String, String)> {
        self.scripts.iter().flat_map(|script| &script.env)
    }
}

/// Cargo repeats all that a failed build script told it, which may be hundreds of lines.
fn without_directives(said: &str) -> String {
    let is_directive = |line: &str| {
        let directive = line.trim_start().strip_prefix("cargo:").unwrap_or_default();
        ["rerun-if-", "rustc-"]
            .iter()
            .any(|it| directive.trim_start_matches(':').starts_with(it))
    };
    said.split_inclusive('\n')
        .filter(|line| !is_directive(line))
        .collect()
}
