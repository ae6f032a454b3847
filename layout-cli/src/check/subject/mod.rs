//! The crate that is checked: finds it, has Cargo build it, and keeps how rustc was called.

mod driver;
mod recorder;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package};

use crate::arguments::CargoOptions;
pub use driver::Build;
pub use recorder::{Recording, run_as_rustc_wrapper};

pub struct Subject {
    pub package: Package,
    /// For a dependency, the features that the workspace turns on.
    resolved_features: Option<Vec<String>>,
    workspace_root: PathBuf,
    /// The command's folder in Cargo's target directory.
    pub work_root: PathBuf,
}

impl Subject {
    pub fn find(options: &CargoOptions) -> Result<Subject> {
        // Without its dependencies, so that Cargo writes no lock file.
        let mut workspace = metadata(options, "--no-deps")?;
        let mut resolved_features = None;
        let package = match &options.package {
            None => default_package(&workspace)?,
            Some(spec) if workspace.packages.iter().any(|it| is_named(it, spec)) => {
                named_package(&workspace, spec)?
            }
            Some(spec) => {
                workspace = metadata(options, "--locked").with_context(|| {
                    format!(
                        "`{spec}` is no member of the workspace, and its dependencies are not known"
                    )
                })?;
                let package = named_package(&workspace, spec)?;
                let features = workspace
                    .resolve
                    .iter()
                    .flat_map(|it| &it[&package.id].features);
                resolved_features = Some(features.map(ToString::to_string).collect());
                package
            }
        };
        let mut dependencies = package.dependencies.iter();
        ensure!(
            !dependencies.any(|it| it.name == "clayout"
                && it.kind == DependencyKind::Normal
                && !it.optional),
            "`{}` depends on clayout already\nhelp: use `#[clayout::check]` in it, and `cargo check`",
            package.name
        );
        Ok(Subject {
            package: package.clone(),
            resolved_features,
            work_root: workspace.target_directory.join("clayout").into(),
            workspace_root: workspace.workspace_root.into(),
        })
    }

    pub fn dir(&self) -> &Path {
        let manifest = self.package.manifest_path.as_std_path();
        manifest.parent().unwrap_or(manifest)
    }

    pub fn work_dir(&self) -> PathBuf {
        let Package { name, version, .. } = &self.package;
        self.work_root.join(format!("{name}-{version}"))
    }
}

fn metadata(options: &CargoOptions, flag: &str) -> Result<Metadata> {
    let mut command = MetadataCommand::new();
    if let Some(path) = &options.manifest_path {
        command.manifest_path(path);
    }
    let mut flags = vec![flag.to_owned(), "--color=never".to_owned()];
    flags.extend(options.offline.then(|| "--offline".to_owned()));
    command
        .other_options(flags)
        .exec()
        .map_err(|error| match error {
            cargo_metadata::Error::CargoMetadata { stderr } => {
                anyhow!("{}", stderr.trim_start_matches("error: "))
            }
            other => other.into(),
        })
}

fn default_package(workspace: &Metadata) -> Result<&Package> {
    match workspace.workspace_default_packages()[..] {
        [package] => Ok(package),
        _ => {
            let names: Vec<&str> = workspace
                .packages
                .iter()
                .map(|it| it.name.as_str())
                .collect();
            bail!(
                "the workspace has several packages\nhelp: pass `-p` and one of {}",
                names.join(", ")
            )
        }
    }
}

fn is_named(package: &Package, spec: &str) -> bool {
    package.name == spec || format!("{}@{}", package.name, package.version) == spec
}

fn named_package<'a>(workspace: &'a Metadata, spec: &str) -> Result<&'a Package> {
    let found: Vec<&Package> = workspace
        .packages
        .iter()
        .filter(|it| is_named(it, spec))
        .collect();
    match found[..] {
        [package] => Ok(package),
        [] => bail!("`{spec}` is neither a member of the workspace nor a dependency"),
        [first, ..] => bail!(
            "there are several versions of `{spec}`\nhelp: name one, such as `{spec}@{}`",
            first.version
        ),
    }
}
