//! Packages outside the workspace, built by Cargo as a user's would be.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// They differ in pointer width, `long`, the alignment of `i64`, the size of enums and byte order.
pub const OTHER_TARGETS: [&str; 4] = [
    "i686-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "thumbv7em-none-eabihf",
    "powerpc64-ibm-aix",
];

pub fn checkout() -> &'static Path {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    tests.parent().unwrap()
}

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("derive")
}

/// All packages share it, so that the derive is built once.
pub fn target_dir() -> PathBuf {
    scratch().join("target")
}

/// An error or warning, at its primary span.
#[derive(Debug)]
pub struct Diagnostic {
    pub file: PathBuf,
    pub line: usize,
    pub message: String,
}

#[derive(Debug)]
pub struct Outcome {
    pub succeeded: bool,
    pub diagnostics: Vec<Diagnostic>,
    pub stderr: String,
    /// The crates that Cargo found up to date.
    pub fresh: Vec<String>,
}

impl Outcome {
    #[track_caller]
    pub fn assert_clean(&self) {
        assert!(self.succeeded && self.diagnostics.is_empty(), "{self:#?}");
    }

    /// There is just one diagnostic, and it holds each of `texts`.
    #[track_caller]
    pub fn assert_error(&self, texts: &[&str]) {
        assert!(!self.succeeded && self.diagnostics.len() == 1, "{self:#?}");
        let message = &self.diagnostics[0].message;
        for text in texts {
            assert!(message.contains(text), "no {text:?} in:\n{message}");
        }
    }
}

pub struct Package {
    pub dir: PathBuf,
}

impl Package {
    pub fn new(name: &str) -> Package {
        Package::with_manifest(name, "edition = '2024'")
    }

    /// `more` continues the `[package]` table.
    pub fn with_manifest(name: &str, more: &str) -> Package {
        let dependency = format!("path = '{}'", checkout().display());
        Package::create(scratch().join(name), name, &dependency, more)
    }

    /// `dependency` says where `clayout` comes from.
    pub fn create(dir: PathBuf, name: &str, dependency: &str, more: &str) -> Package {
        if dir.exists() {
            fs::remove_dir_all(&dir).unwrap();
        }
        let package = Package { dir };
        package.write(
            "Cargo.toml",
            &format!(
                "[workspace]\n[dependencies]\nclayout = {{ {dependency} }}\n\
                 [package]\nname = '{name}'\n{more}\n"
            ),
        );
        // The versions that the workspace has downloaded already.
        let lock = fs::read_to_string(checkout().join("Cargo.lock")).unwrap();
        package.write("Cargo.lock", &lock);
        package
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.dir.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO"));
        command
            .current_dir(&self.dir)
            .env("CARGO_NET_OFFLINE", "true")
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_TARGET_DIR", target_dir());
        command
    }

    pub fn cargo(&self, arguments: &[&str]) -> Outcome {
        outcome(self.command().args(arguments))
    }
}

pub fn outcome(cargo: &mut Command) -> Outcome {
    let output = cargo.arg("--message-format=json").output().unwrap();
    let mut outcome = Outcome {
        succeeded: output.status.success(),
        diagnostics: Vec::new(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        fresh: Vec::new(),
    };
    for event in serde_json::Deserializer::from_slice(&output.stdout).into_iter() {
        let event: Value = event.unwrap();
        if event["fresh"] == true {
            outcome.fresh.push(text(&event["target"]["name"]));
        }
        let mut spans = event["message"]["spans"].as_array().into_iter().flatten();
        if let Some(span) = spans.find(|span| span["is_primary"] == true) {
            outcome.diagnostics.push(Diagnostic {
                file: text(&span["file_name"]).into(),
                line: span["line_start"].as_u64().unwrap() as usize,
                // Rust 1.88 puts a const panic's text in the label.
                message: format!(
                    "{}\n{}",
                    text(&event["message"]["message"]),
                    text(&span["label"])
                ),
            });
        }
    }
    outcome
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
