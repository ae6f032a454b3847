//! A copy of a published crate, and the command's verdicts on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use cargo_metadata::MetadataCommand;
use clayout_test_support::files::{checkout, make_empty, scratch_root, write};
use clayout_test_support::process::{output, text};
use clayout_test_support::{Outcome, Package, target_dir};
use serde::Deserialize;
use toml::Table;

use crate::table::Trial;

/// The build scripts of the crates with these `links` only compile C, so Cargo is told to skip them.
const C_LIBRARIES: [&str; 4] = ["z", "curl", "git2", "bzip2"];

static COMMAND: LazyLock<PathBuf> = LazyLock::new(|| {
    // With the features of `cargo test --workspace`, which has built it already.
    let arguments = ["test", "--workspace", "--test", "command", "--no-run"];
    let mut cargo = Command::new(env!("CARGO"));
    let built = Outcome::of(cargo.args(arguments).current_dir(checkout()));
    let command = built.assert_passed().artifact("cargo-clayout").unwrap();
    command.executable.clone().unwrap().into()
});

/// An entry of `--json`.
#[derive(Debug, Deserialize)]
pub struct Item {
    pub name: String,
    pub kind: Kind,
    pub verdict: Verdict,
    #[serde(default)]
    pub waived: bool,
    pub message: String,
    pub file: String,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[serde(alias = "struct", alias = "union", alias = "enum")]
    Type,
    Alias,
    Constant,
    Static,
    Function,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Ok,
    Differs,
    Missing,
    Unchecked,
}

impl Item {
    pub fn own_name(&self) -> &str {
        self.name.rsplit("::").next().unwrap()
    }

    pub fn headline(&self) -> &str {
        self.message.lines().next().unwrap_or_default()
    }

    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Ok && !self.waived
    }
}

pub struct Scratch<'a> {
    pub trial: &'a Trial,
    pub dir: PathBuf,
    pub settings: Table,
}

impl Scratch<'_> {
    pub fn new(trial: &Trial) -> Scratch<'_> {
        let name = format!("{}-{}", trial.package, trial.target.triple);
        let dir = scratch_root().join("trials").join(&name);
        make_empty(&dir);
        copy(&fetch(trial, &name), &dir);
        // Otherwise Cargo takes it for a stray member of clayout's workspace.
        let manifest = fs::read_to_string(dir.join("Cargo.toml")).unwrap();
        write(&dir.join("Cargo.toml"), manifest + "\n[workspace]\n");
        let overrides = C_LIBRARIES.map(|links| {
            format!(
                "[target.{}.{links}]\nrustc-link-lib = []\n",
                trial.target.triple
            )
        });
        write(&dir.join(".cargo/config.toml"), overrides.concat());
        let settings = trial.settings.concat().parse().unwrap();
        Scratch {
            trial,
            dir,
            settings,
        }
    }

    /// The strings of one of the settings.
    pub fn listed(&self, key: &str) -> impl Iterator<Item = &str> {
        let list = self.settings.get(key).and_then(|value| value.as_array());
        list.into_iter().flatten().map(|it| it.as_str().unwrap())
    }

    pub fn check(&self, settings: &Table) -> Vec<Item> {
        #[derive(Deserialize)]
        struct Document {
            items: Vec<Item>,
        }
        write(&self.dir.join("settings.toml"), settings.to_string());
        let output = output(
            Command::new(&*COMMAND)
                .args(["clayout", "check", "--json", "--settings=settings.toml"])
                .args(["--target", self.trial.target.triple])
                .env("TARGET_CC", self.trial.target.compiler)
                .env("CARGO_TARGET_DIR", target_dir())
                .current_dir(&self.dir),
        );
        let document = serde_json::from_slice(&output.stdout);
        let Document { items } = document.unwrap_or_else(|_| panic!("{}", text(&output.stderr)));
        assert_eq!(output.status.success(), !items.iter().any(Item::has_failed));
        items
    }
}

/// Has Cargo download the crate, and returns where it is.
fn fetch(trial: &Trial, name: &str) -> PathBuf {
    let Trial {
        package, version, ..
    } = trial;
    let dependency = format!("{package} = {{ version = '={version}', default-features = false }}");
    let user =
        Package::with_dependencies(&format!("fetch-{name}"), &dependency, "edition = '2024'");
    user.write("src/lib.rs", "");
    let platform = format!("--filter-platform={}", trial.target.triple);
    let metadata = MetadataCommand::new()
        .current_dir(&user.dir)
        .other_options([platform])
        .exec()
        .unwrap();
    let found = metadata
        .packages
        .iter()
        .find(|it| it.name == package)
        .unwrap();
    found.manifest_path.with_file_name("").into()
}

/// Without the C files, which are never compiled, but for those of a build script's own.
fn copy(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy(&from, &to);
        } else if from.extension().is_none_or(|extension| extension != "c")
            || from.with_file_name("").ends_with("build")
        {
            write(&to, fs::read(from).unwrap());
        }
    }
}
