//! What Cargo tells a build script, and what a probe tells Cargo.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use clayout_core::probe_file::{DOCS_RS, default_variable, path_variable};

use crate::error::{Error, Result, write_file};

/// Compilers read these themselves. `cc` reports the ones that it reads, such as `CC` and `CFLAGS`.
const WATCHED_VARIABLES: [&str; 8] = [
    DOCS_RS,
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "SDKROOT",
    "INCLUDE",
    "CL",
    "_CL_",
];

/// The probes that this build script has published, and whether each is the default.
static PUBLISHED: Mutex<Vec<(String, bool)>> = Mutex::new(Vec::new());

/// The values of rustc's `target_arch` and its like.
pub struct RustTarget {
    pub arch: String,
    pub os: String,
    pub env: String,
    pub pointer_width: String,
    pub endian: String,
}

pub struct Cargo {
    pub target: String,
    pub package_dir: PathBuf,
    /// This probe's own folder.
    pub work_dir: PathBuf,
    out_dir: PathBuf,
    package: String,
    probe: String,
}

impl Cargo {
    pub fn from_env(probe: &str) -> Result<Cargo> {
        if probe.is_empty() || probe.trim() != probe || probe.contains(char::is_control) {
            return Err(Error::new(format!(
                "{probe:?} will not do as a name: use a word such as \"zlib\""
            )));
        }
        let out_dir = directory("OUT_DIR")?;
        let cargo = Cargo {
            target: variable("TARGET")?,
            package_dir: directory("CARGO_MANIFEST_DIR")?,
            work_dir: out_dir.join(path_variable("", probe).to_lowercase()),
            out_dir,
            package: variable("CARGO_PKG_NAME")?,
            probe: probe.to_owned(),
        };
        fs::create_dir_all(&cargo.work_dir)
            .map_err(|cause| Error::of_file(&cargo.work_dir, cause))?;
        for name in WATCHED_VARIABLES {
            println!("cargo:rerun-if-env-changed={name}");
        }
        Ok(cargo)
    }

    /// Cargo passes these on. Under a build system that sets only `TARGET`, rustc is asked.
    pub fn rust_target(&self) -> Result<RustTarget> {
        let printed = match env::var_os("CARGO_CFG_TARGET_ARCH") {
            Some(_) => None,
            None => Some(self.printed_cfg()?),
        };
        let value = |key: &str| match &printed {
            None => env::var(format!("CARGO_CFG_{}", key.to_uppercase())).unwrap_or_default(),
            Some(printed) => {
                let start = format!("{key}=");
                let quoted = printed.lines().find_map(|line| line.strip_prefix(&start));
                quoted.unwrap_or_default().trim_matches('"').to_owned()
            }
        };
        Ok(RustTarget {
            arch: value("target_arch"),
            os: value("target_os"),
            env: value("target_env"),
            pointer_width: value("target_pointer_width"),
            endian: value("target_endian"),
        })
    }

    fn printed_cfg(&self) -> Result<String> {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        match rustc
            .args(["--print=cfg", "--target", &self.target])
            .output()
        {
            Ok(output) if output.status.success() => {
                Ok(String::from_utf8_lossy(&output.stdout).into_owned())
            }
            _ => Err(Error::new(format!(
                "`CARGO_CFG_TARGET_ARCH` is not set, and rustc does not describe `{}`",
                self.target
            ))),
        }
    }

    pub fn warn_unchecked(&self, error: &Error) {
        let probe = &self.probe;
        let warning = format!("mirrors of probe `{probe}` go unchecked on docs.rs: {error}");
        for line in warning.lines() {
            println!("cargo:warning={line}");
        }
    }

    /// Leaves out what would rerun the script on every build: a file that the script writes
    /// itself, and a name from a `#line` that is no file.
    pub fn rerun_if_changed(&self, header: &Path) {
        let path = self.package_dir.join(header);
        let shown = path.to_string_lossy();
        if !path.starts_with(&self.out_dir) && path.is_file() && !shown.contains('\n') {
            println!("cargo:rerun-if-changed={shown}");
        }
    }

    pub fn publish(&self, probe_file: &str, is_default: bool) -> Result<()> {
        self.claim(is_default)?;
        let path = self.work_dir.join("layouts.txt");
        write_file(&path, probe_file)?;
        let variable = path_variable(&self.package, &self.probe);
        println!("cargo:rustc-env={variable}={}", path.display());
        if is_default {
            let variable = default_variable(&self.package);
            println!("cargo:rustc-env={variable}={}", self.probe);
        }
        Ok(())
    }

    /// A later probe must not quietly take the place of an earlier one.
    fn claim(&self, is_default: bool) -> Result<()> {
        let mut published = PUBLISHED.lock().unwrap_or_else(PoisonError::into_inner);
        for (name, was_default) in published.iter() {
            if *name == self.probe {
                return Err(Error::new(
                    "an earlier probe has the same name: rename one, or give one probe both headers",
                ));
            }
            if is_default && *was_default {
                return Err(Error::new(format!(
                    "probe `{name}` is already the default: keep one `.as_default()`"
                )));
            }
        }
        published.push((self.probe.clone(), is_default));
        Ok(())
    }
}

/// Absolute, since the generated file that names the headers is in another folder.
fn directory(name: &str) -> Result<PathBuf> {
    let path = Path::new(".").join(variable(name)?);
    std::path::absolute(&path).map_err(|cause| Error::of_file(&path, cause))
}

fn variable(name: &str) -> Result<String> {
    env::var(name).map_err(|cause| {
        Error::new(format!(
            "`{name}` cannot be read ({cause}): a probe runs in a build script"
        ))
    })
}
