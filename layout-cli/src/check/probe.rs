//! Runs the probe in this program, which has it compiled already.
//!
//! A build script starts it, so that it finds the C compiler as any build script would.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::scratch::write;
use super::stamp;
use crate::Answer;

pub const NAME: &str = "headers";
const FLAG: &str = "--probe-for-build-script";

/// It keeps what the probe says, for `Probe::watched`.
const BUILD_SCRIPT: &str = r#"fn main() {
    let dir = std::path::Path::new("runs").join(std::env::var("TARGET").unwrap());
    let request = dir.join("request.json");
    println!("cargo::rerun-if-changed={}", request.display());
    let mut probe = std::process::Command::new(std::env::var_os("CLAYOUT_COMMAND").unwrap());
    let output = probe.arg("FLAG").arg(request).output().unwrap();
    std::fs::write(dir.join("output.txt"), &output.stdout).unwrap();
    print!("{}", String::from_utf8_lossy(&output.stdout));
    if !output.status.success() {
        std::fs::write(dir.join("failure.txt"), output.stderr).unwrap();
        std::process::exit(1);
    }
}"#;

#[derive(Deserialize, Serialize)]
pub struct Request {
    pub headers: Vec<PathBuf>,
    pub include_dirs: Vec<PathBuf>,
    pub define: Vec<String>,
    pub undef: Vec<String>,
    pub cpp: bool,
}

/// The probe of one scratch package on one target.
pub struct Probe {
    dir: PathBuf,
    request: Request,
}

impl Probe {
    /// Gives the package its build script, which Cargo then runs unless nothing has changed.
    pub fn prepare(package_dir: &Path, triple: &str, request: Request) -> Result<Probe> {
        let dir = package_dir.join("runs").join(triple);
        write(
            &package_dir.join("build.rs"),
            &BUILD_SCRIPT.replace("FLAG", FLAG),
        )?;
        write(&dir.join("failure.txt"), "")?;
        let probe = Probe { dir, request };
        let (file, text) = (
            probe.dir.join("request.json"),
            serde_json::to_string(&probe.request)?,
        );
        match fs_err::read_to_string(probe.dir.join("watched.txt")).ok() == Some(probe.watched()?) {
            true => write(&file, &text)?,
            false => fs_err::write(file, text)?,
        }
        Ok(probe)
    }

    /// What the build script needs.
    pub fn variable() -> Result<(&'static str, PathBuf)> {
        Ok(("CLAYOUT_COMMAND", env::current_exe()?))
    }

    pub fn failure(&self) -> Option<String> {
        let cause = fs_err::read_to_string(self.dir.join("failure.txt")).ok();
        cause.filter(|cause| !cause.is_empty())
    }

    pub fn note_success(&self) -> Result<()> {
        write(&self.dir.join("watched.txt"), &self.watched()?)
    }

    /// The stamp of this program and the headers, and of the folders where a new one could hide them.
    fn watched(&self) -> Result<String> {
        let output = fs_err::read_to_string(self.dir.join("output.txt")).unwrap_or_default();
        let mut paths = BTreeSet::from([env::current_exe()?]);
        paths.extend(self.request.include_dirs.iter().cloned());
        for line in output.lines() {
            if let Some(header) = line.strip_prefix("cargo:rerun-if-changed=").map(Path::new) {
                paths.extend(header.ancestors().take(2).map(PathBuf::from));
            }
        }
        Ok(stamp::of(paths))
    }
}

/// `None` unless the build script has started this process.
pub fn run_as_probe() -> Option<Result<Answer>> {
    let mut arguments = env::args_os().skip(1);
    (arguments.next()? == FLAG)
        .then(|| run(&PathBuf::from(arguments.next().context("no request")?)))
}

fn run(request: &Path) -> Result<Answer> {
    let request: Request = serde_json::from_slice(&fs_err::read(request)?)?;
    let mut probe = clayout_build::Probe::new(NAME);
    for header in &request.headers {
        probe.header(header);
    }
    for dir in &request.include_dirs {
        probe.include(dir);
    }
    for define in &request.define {
        let (name, value) = define.split_once('=').unwrap_or((define, "1"));
        probe.define(name, value);
    }
    for name in &request.undef {
        probe.flag(format!("-U{name}"));
    }
    if request.cpp {
        probe.cpp(true);
    }
    match probe.try_run() {
        Ok(()) => Ok(Answer::Passed),
        Err(error) => {
            eprint!("{error}");
            Ok(Answer::Failed)
        }
    }
}
