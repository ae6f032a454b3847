//! A copy of a published crate under `target/`, with the derive and a default probe added.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::Result;
use crate::diagnostic::Diagnostic;
use crate::mirror::Mirror;
use crate::table::Trial;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub struct Scratch<'a> {
    pub trial: &'a Trial,
    pub dir: PathBuf,
    /// The published crate, which is only read.
    pub original: PathBuf,
    /// Its Rust files with the derive added, by relative path.
    pub sources: BTreeMap<String, String>,
}

impl<'a> Scratch<'a> {
    pub fn new(trial: &'a Trial) -> Result<Scratch<'a>> {
        let dir = Path::new(ROOT).join("target/trials").join(trial.name);
        let original = fetch(trial, &dir.join("fetch"))?;
        let mut sources = BTreeMap::new();
        read_sources(&original, &original, &mut sources)?;
        let file = sources.entry(trial.derive_file.to_owned()).or_default();
        for anchor in trial.anchors {
            *file = file.replace(anchor, &format!("#[derive(clayout::CLayout)] {anchor}"));
        }
        let scratch = Scratch {
            trial,
            dir,
            original,
            sources,
        };
        scratch.write_manifest()?;
        Ok(scratch)
    }

    fn write_manifest(&self) -> Result<()> {
        let Trial {
            name,
            edition,
            root,
            dependencies,
            ..
        } = self.trial;
        let library = self.trial.package.replace('-', "_");
        let features: Vec<&str> = self.trial.features.split_whitespace().collect();
        let declared = features.iter().map(|feature| format!("{feature} = []\n"));
        let manifest = format!(
            "package = {{ name = 'trial-{name}', edition = '{edition}', build = 'probe.rs' }}
             lib = {{ name = '{library}', path = '{root}' }}
             build-dependencies.clayout-build.path = '{ROOT}/layout-build'
             [workspace]
             [dependencies]
             clayout.path = '{ROOT}'
             {dependencies}
             [features]
             default = {features:?}
             {}",
            declared.collect::<String>()
        );
        write(&self.dir.join("Cargo.toml"), &manifest)?;
        let lock = fs::read_to_string(Path::new(ROOT).join("Cargo.lock"))?;
        write(&self.dir.join("Cargo.lock"), &lock)?;

        let mut script = "fn own_main() {}".to_owned();
        if self.trial.keeps_script {
            script = self.sources["build.rs"].replace("fn main()", "fn own_main()");
        }
        let include = self.include_dir();
        script += &format!(
            "\nfn main() {{
                own_main();
                clayout_build::Probe::new(\"c\").include({include:?}).header(\"all.h\").as_default().run();
            }}"
        );
        write(&self.dir.join("probe.rs"), &script)
    }

    pub fn include_dir(&self) -> PathBuf {
        let bundled = self.trial.include_dir.map(|dir| self.original.join(dir));
        bundled.unwrap_or_else(|| self.dir.clone())
    }

    /// Sets what the probe reads.
    pub fn write_header(&self, headers: &str) -> Result<()> {
        let mut text = String::new();
        for define in self.trial.defines.split_whitespace() {
            text += &format!("#define {}\n", define.replace('=', " "));
        }
        for header in headers.split_whitespace() {
            text += &format!("#include <{header}>\n");
        }
        write(&self.dir.join("all.h"), &text)
    }

    /// The errors of `cargo check`, with the options of `mirrors` in place. No line moves.
    pub fn check(&self, mirrors: &[Mirror], additions: &[(&str, &str)]) -> Result<Vec<Diagnostic>> {
        for (path, source) in &self.sources {
            let mut text = source.clone();
            for mirror in mirrors.iter().rev().filter(|mirror| mirror.file == *path) {
                if let Some(start) = mirror.start {
                    text.insert_str(start, &mirror.attributes());
                }
            }
            for (_, addition) in additions.iter().filter(|(file, _)| file == path) {
                text += addition;
            }
            write(&self.dir.join(path), &text)?;
        }
        let output = Command::new(env!("CARGO"))
            .args([
                "rustc",
                "--profile=check",
                "--quiet",
                "--message-format=json",
            ])
            .args(["--target", self.trial.target.triple])
            // winapi denies this lint, which is younger than it is.
            .args(["--", "--force-warn=unused_macro_rules"])
            .env("TARGET_CC", self.trial.target.compiler)
            .env("CARGO_TARGET_DIR", self.dir.with_file_name("target"))
            .env("CARGO_INCREMENTAL", "0")
            .current_dir(&self.dir)
            .output()?;
        let mut errors = Vec::new();
        for line in String::from_utf8(output.stdout)?.lines() {
            errors.extend(Diagnostic::read(&serde_json::from_str(line)?));
        }
        if errors.is_empty() && !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        Ok(errors)
    }
}

/// Has Cargo download the crate, and returns where it is.
fn fetch(trial: &Trial, dir: &Path) -> Result<PathBuf> {
    let manifest = format!(
        "package = {{ name = 'fetch', edition = '2024' }}
         dependencies.{} = {{ version = '={}', default-features = false }}
         [workspace]",
        trial.package, trial.version
    );
    write(&dir.join("Cargo.toml"), &manifest)?;
    write(&dir.join("src/lib.rs"), "")?;
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--format-version=1", "--filter-platform"])
        .arg(trial.target.triple)
        .current_dir(dir)
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages
        .find(|package| package["name"] == trial.package)
        .and_then(|package| package["manifest_path"].as_str())
        .ok_or("Cargo does not list the crate")?;
    Ok(Path::new(manifest).with_file_name(""))
}

fn read_sources(root: &Path, dir: &Path, sources: &mut BTreeMap<String, String>) -> Result<()> {
    for entry in fs::read_dir(dir)? {
        let path = entry?.path();
        if path.is_dir() {
            read_sources(root, &path, sources)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(root)?.to_string_lossy().into_owned();
            sources.insert(name, fs::read_to_string(&path)?);
        }
    }
    Ok(())
}

/// An unchanged file keeps its time, so that Cargo does not run the probe again.
fn write(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    fs::create_dir_all(path.with_file_name(""))?;
    Ok(fs::write(path, text)?)
}
