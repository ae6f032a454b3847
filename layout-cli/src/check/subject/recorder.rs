//! Stands in for rustc while Cargo builds the crate, to expand it with exactly Cargo's arguments.
//!
//! The recording is kept beside rustc's output, so it stays valid for as long as Cargo finds the
//! crate up to date.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Target};
use serde::{Deserialize, Serialize};

use crate::Answer;

const PACKAGE_VARIABLE: &str = "CLAYOUT_RECORD_PACKAGE";
const CRATE_VARIABLE: &str = "CLAYOUT_RECORD_CRATE";
const EXTENSION: &str = "recording.json";

#[derive(Deserialize, Serialize)]
pub struct Recording {
    pub rustc: PathBuf,
    pub crate_name: String,
    pub edition: String,
    pub target: String,
    /// Those that say what the target is and where the dependencies are.
    pub arguments: Vec<String>,
    /// With every macro expanded and every `cfg` settled.
    pub expanded: String,
    /// The files that went into it, the crate's root first.
    pub files: Vec<PathBuf>,
    /// What `--print cfg` says, the features included.
    pub cfg: String,
}

impl Recording {
    pub fn request(cargo: &mut Command, package_dir: &Path, target: &Target) -> Result<()> {
        cargo.env("RUSTC_WRAPPER", env::current_exe()?);
        cargo.env(PACKAGE_VARIABLE, package_dir);
        cargo.env(CRATE_VARIABLE, target.name.replace('-', "_"));
        Ok(())
    }

    pub fn of(artifact: &Artifact) -> Option<Result<Recording>> {
        let text = fs_err::read(artifact.filenames.first()?.with_extension(EXTENSION)).ok()?;
        Some(serde_json::from_slice(&text).map_err(Into::into))
    }
}

/// `None` unless Cargo has started this process in rustc's place.
pub fn run_as_rustc_wrapper() -> Option<Result<Answer>> {
    let wanted = [PACKAGE_VARIABLE, CRATE_VARIABLE].map(env::var_os);
    wanted[0].as_ref()?;
    let is_subject = wanted == ["CARGO_MANIFEST_DIR", "CARGO_CRATE_NAME"].map(env::var_os);
    let mut arguments = env::args_os().skip(1);
    let rustc = PathBuf::from(arguments.next()?);
    Some(compile(&rustc, arguments.collect(), is_subject))
}

fn compile(rustc: &Path, mut arguments: Vec<OsString>, is_subject: bool) -> Result<Answer> {
    // A lint that is younger than the crate must not stop the check, even under `deny(warnings)`.
    let is_from_cargo = env::var_os("CARGO_CRATE_NAME").is_some();
    let mut words: Vec<String> = arguments
        .iter()
        .map(|it| it.display().to_string())
        .collect();
    if is_from_cargo && !words.iter().any(|word| word.starts_with("--cap-lints")) {
        arguments.push("--cap-lints=allow".into());
        words.push("--cap-lints=allow".into());
    }
    if !Command::new(rustc).args(&arguments).status()?.success() {
        return Ok(Answer::Failed);
    }
    // A build script may need the same crate, and then it is compiled in full.
    if is_subject && words.iter().any(|word| word == "--emit=dep-info,metadata") {
        record(rustc, &words)?;
    }
    Ok(Answer::Passed)
}

fn record(rustc: &Path, arguments: &[String]) -> Result<()> {
    let value = |flag| {
        values(arguments, flag)
            .next()
            .with_context(|| format!("rustc got no `{flag}`"))
    };
    let crate_name = value("--crate-name")?;
    let suffix = values(arguments, "-C").find_map(|option| option.strip_prefix("extra-filename="));
    let stem = format!("{crate_name}{}", suffix.unwrap_or_default());
    let out_dir = Path::new(value("--out-dir")?);

    let is_output = |word: &&String| {
        ["--emit=", "--json=", "--error-format="]
            .iter()
            .any(|it| word.starts_with(it))
    };
    let ask = |questions: &[&str]| {
        let mut command = Command::new(rustc);
        command.args(arguments.iter().filter(|word| !is_output(word)));
        // The only way to see a crate after expansion, and the one that `cargo expand` takes too.
        let output = command
            .args(questions)
            .env("RUSTC_BOOTSTRAP", "1")
            .output()?;
        let cause = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "`rustc {}` failed: {cause}",
            questions[0]
        );
        Ok(String::from_utf8(output.stdout)?)
    };
    let kept = ["--target", "--sysroot", "--extern", "-L"]
        .into_iter()
        .flat_map(|flag| {
            values(arguments, flag).flat_map(move |value| [flag.to_owned(), value.to_owned()])
        });
    let printed = ask(&["--print=host-tuple", "--print=cfg"])?;
    let (host, cfg) = printed.split_once('\n').context("rustc printed no `cfg`")?;
    let target = value("--target").unwrap_or(host);
    let working_dir = env::current_dir()?;
    let dependencies = fs_err::read_to_string(out_dir.join(format!("{stem}.d")))?;
    let recording = Recording {
        rustc: rustc.to_owned(),
        crate_name: crate_name.to_owned(),
        edition: value("--edition").unwrap_or("2015").to_owned(),
        target: target.trim().to_owned(),
        arguments: kept.collect(),
        expanded: ask(&["-Zunpretty=expanded"])?,
        files: files_read(&dependencies)
            .map(|it| working_dir.join(it))
            .collect(),
        cfg: cfg.to_owned(),
    };
    let path = out_dir.join(format!("lib{stem}.{EXTENSION}"));
    Ok(fs_err::write(path, serde_json::to_vec(&recording)?)?)
}

/// What follows each `flag`, as the next argument or after `=`.
fn values<'a>(arguments: &'a [String], flag: &'a str) -> impl Iterator<Item = &'a str> {
    arguments
        .iter()
        .enumerate()
        .filter_map(move |(index, word)| match word.strip_prefix(flag)? {
            "" => arguments.get(index + 1).map(String::as_str),
            rest => rest.strip_prefix('='),
        })
}

/// rustc's dependency file is a Makefile that ends with an empty rule for each file read.
fn files_read(makefile: &str) -> impl Iterator<Item = String> {
    let rules = makefile.lines().filter(|line| !line.starts_with('#'));
    rules.filter_map(|line| Some(line.strip_suffix(':')?.replace("\\ ", " ")))
}
