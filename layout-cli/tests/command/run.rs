//! Runs the command on a scratch package.

use std::path::Path;
use std::process::Command;

use clayout_test_support::process::{output, text};
use clayout_test_support::{Package, assert_mentions, files, target_dir};
use serde::Deserialize;

pub const POINT_H: &str = "struct point { int x, y; };\nint area(const struct point *corner);\n";

pub const POINT_RS: &str = r#"#[repr(C)]
pub struct point { pub x: i32, pub y: i32 }
extern "C" {
    pub fn area(corner: *const point) -> i32;
}
"#;

/// A crate of edition 2021 with `api.h`, which does not depend on clayout.
pub fn package(header: &str, source: &str) -> Package {
    let package = Package::with_dependencies(&files::unique_name(), "", "edition = '2021'");
    package
        .with_file("api.h", header)
        .with_file("src/lib.rs", source)
}

pub fn command(dir: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-clayout"));
    command
        .arg("clayout")
        .args(arguments.split_whitespace())
        .current_dir(dir)
        .env("CARGO_NET_OFFLINE", "true")
        .env("CARGO_TARGET_DIR", target_dir())
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR");
    command
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Debug, Deserialize)]
pub struct Item {
    pub name: String,
    pub kind: String,
    pub verdict: String,
    #[serde(default)]
    pub waived: bool,
    pub message: String,
    pub file: String,
    pub line: usize,
}

pub fn run(package: &Package, arguments: &str) -> Run {
    Run::of(&mut command(&package.dir, arguments))
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let output = output(command);
        Run {
            status: output.status.code().expect("no signal ends it"),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    #[track_caller]
    pub fn exits_with(self, status: i32) -> Run {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self
    }

    /// It exits with 2 and one error, which holds each of `texts`.
    #[track_caller]
    pub fn cannot_run(self, texts: &[&str]) {
        let Run { stdout, stderr, .. } = self.exits_with(2);
        let errors = stderr.lines().filter(|line| line.starts_with("error"));
        assert_eq!((errors.count(), &*stdout), (1, ""), "{stderr}");
        assert_mentions(&stderr, texts);
    }

    pub fn items(&self) -> Vec<Item> {
        #[derive(Deserialize)]
        struct Document {
            items: Vec<Item>,
        }
        let document: Document = serde_json::from_str(&self.stdout).expect(&self.stderr);
        document.items
    }

    /// Such as `area ok, point differs waived`, by name.
    pub fn verdicts(&self) -> String {
        let describe =
            |Item {
                 name,
                 verdict,
                 waived,
                 ..
             }| { format!("{name} {verdict}{}", if waived { " waived" } else { "" }) };
        let mut verdicts: Vec<String> = self.items().into_iter().map(describe).collect();
        verdicts.sort();
        verdicts.join(", ")
    }
}
