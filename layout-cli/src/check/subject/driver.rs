//! Builds the crate as the dependency of a scratch package, the driver.
//!
//! That way Cargo writes its lock file beside the driver and not into the crate, needs none of the
//! crate's dev-dependencies, and tells the driver's build script the crate's `cargo:include`.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};
use cargo_metadata::Target;
use toml::{Table, Value};

use super::{Recording, Subject};
use crate::check::scratch::{Built, Cargo, write};
use crate::check::settings::Settings;

const INCLUDE_VARIABLE: &str = "CLAYOUT_SUBJECT_INCLUDE";

pub struct Build {
    pub recording: Recording,
    /// From the crate's `cargo:include`.
    pub include_dirs: Vec<PathBuf>,
}

impl Subject {
    pub fn build(&self, settings: &Settings, cargo: &Cargo) -> Result<Build> {
        let name = &self.package.name;
        let targets = &self.package.targets;
        let library = targets
            .iter()
            .find(|it| it.is_lib() || it.is_rlib() || it.is_dylib());
        let (target, mut command) = match library {
            Some(library) => (library, self.as_dependency(settings, cargo)?),
            None => self.in_place(settings, cargo)?,
        };
        Recording::request(&mut command, self.dir(), target)?;
        let built = Built::by(&mut command).with_context(|| format!("`{name}` does not build"))?;
        let mut own = built
            .artifacts
            .iter()
            .filter(|it| it.target.src_path == target.src_path);
        let recording = own.find_map(Recording::of);
        let include = built.variables().find(|(name, _)| name == INCLUDE_VARIABLE);
        let include = include.iter().flat_map(|(_, dirs)| split_dirs(dirs));
        Ok(Build {
            recording: recording.with_context(|| {
                let dir = self.work_dir();
                format!(
                    "Cargo did not check `{name}`\nhelp: delete {}",
                    dir.display()
                )
            })??,
            include_dirs: include.map(|dir| self.dir().join(dir)).collect(),
        })
    }

    fn features(&self, settings: &Settings) -> Vec<String> {
        let own = &self.package.features;
        let mut features = settings.features.clone();
        if settings.all_features {
            features.extend(own.keys().cloned());
        } else if !settings.no_default_features {
            let default = own.get_key_value("default").map(|(name, _)| name.clone());
            features.extend(
                self.resolved_features
                    .clone()
                    .unwrap_or(Vec::from_iter(default)),
            );
        }
        features
    }

    fn as_dependency(&self, settings: &Settings, cargo: &Cargo) -> Result<Command> {
        let dir = self.work_dir().join("driver");
        let (name, path) = (self.package.name.as_str(), self.dir().display().to_string());
        let features = self.features(settings);
        let mut manifest = toml::toml! {
            [package]
            name = "clayout-driver"
            edition = "2024"
            [workspace]
            [dependencies.subject]
            package = name
            path = path
            default-features = false
            features = features
        };
        manifest.extend(self.patches()?.map(|patches| ("patch".to_owned(), patches)));
        write(&dir.join("Cargo.toml"), &manifest.to_string())?;
        write(&dir.join("src/lib.rs"), "#![no_std]\n")?;
        if let Some(links) = &self.package.links {
            let links = links.to_uppercase().replace('-', "_");
            let script = format!(
                r#"fn main() {{
    println!("cargo::rerun-if-changed=build.rs");
    if let Ok(dirs) = std::env::var("DEP_{links}_INCLUDE") {{
        println!("cargo::rustc-env={INCLUDE_VARIABLE}={{dirs}}");
    }}
}}"#
            );
            write(&dir.join("build.rs"), &script)?;
        }
        // Cargo trims the driver's lock file, so a second copy tells whether the user's has changed.
        if let Ok(lock) = fs_err::read_to_string(self.workspace_root.join("Cargo.lock"))
            && fs_err::read_to_string(dir.join("original.lock"))
                .ok()
                .as_ref()
                != Some(&lock)
        {
            write(&dir.join("Cargo.lock"), &lock)?;
            write(&dir.join("original.lock"), &lock)?;
        }
        Ok(cargo.check(&dir.join("Cargo.toml"), &self.work_dir().join("target")))
    }

    /// The workspace's `[patch]`, with absolute paths.
    fn patches(&self) -> Result<Option<Value>> {
        let root = &self.workspace_root;
        let mut manifest: Table = fs_err::read_to_string(root.join("Cargo.toml"))?.parse()?;
        let mut patches = manifest.remove("patch");
        for patch in patches.iter_mut().flat_map(values).flat_map(values) {
            if let Some(Value::String(path)) = patch.get_mut("path") {
                *path = root.join(&path).display().to_string();
            }
        }
        Ok(patches)
    }

    /// Nothing can depend on a program or a library for C. `--locked` keeps Cargo from writing.
    fn in_place(&self, settings: &Settings, cargo: &Cargo) -> Result<(&Target, Command)> {
        let targets = &self.package.targets;
        let library = targets
            .iter()
            .find(|it| it.is_cdylib() || it.is_staticlib());
        let programs: Vec<&Target> = targets.iter().filter(|it| it.is_bin()).collect();
        let (target, selection) = match (library, &programs[..]) {
            (Some(library), _) => (library, "--lib"),
            (None, [program]) => (*program, "--bins"),
            _ => bail!(
                "`{}` has neither a library nor a single program",
                self.package.name
            ),
        };
        let manifest = self.package.manifest_path.as_std_path();
        let mut command = cargo.check(manifest, &self.work_dir().join("target"));
        command.args([selection, "--locked", "--no-default-features", "--features"]);
        command.arg(self.features(settings).join(","));
        Ok((target, command))
    }
}

fn values(table: &mut Value) -> impl Iterator<Item = &mut Value> {
    table
        .as_table_mut()
        .into_iter()
        .flatten()
        .map(|(_, value)| value)
}

/// Crates join several directories as `PATH` does, or with commas.
fn split_dirs(dirs: &str) -> impl Iterator<Item = PathBuf> {
    dirs.split(',').flat_map(env::split_paths)
}
