//! Scratch crates, and what building them costs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs, io};

use crate::Result;
use crate::builds::Dependency;

#[derive(Clone, Copy)]
pub struct Cost {
    /// User and system time of Cargo and all that it starts.
    pub cpu_seconds: f64,
    /// Of the largest process.
    pub peak_kib: u64,
    /// 0 unless a binary was built.
    pub binary_bytes: u64,
}

impl Cost {
    pub fn min(self, other: Cost) -> Cost {
        Cost {
            cpu_seconds: self.cpu_seconds.min(other.cpu_seconds),
            peak_kib: self.peak_kib.min(other.peak_kib),
            ..self
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.binary_bytes {
            0 => write!(
                f,
                "{:>7.2} s {:>6} MiB",
                self.cpu_seconds,
                self.peak_kib / 1024
            ),
            bytes => write!(f, "{bytes:>7} bytes"),
        }
    }
}

pub struct Scratch {
    dir: PathBuf,
    /// Cargo builds a git dependency as it does one from a registry.
    repository: PathBuf,
}

impl Scratch {
    /// Commits the working tree to a repository of its own, so that uncommitted work is measured.
    pub fn new() -> Result<Scratch> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("..")
            .canonicalize()?;
        let dir = root.join("target/bench");
        let repository = dir.join("clayout.git");
        remove(&dir)?;
        fs::create_dir_all(&repository)?;
        succeed(
            Command::new("git")
                .args(["init", "--quiet", "--bare"])
                .arg(&repository),
        )?;
        for arguments in [
            &["add", "--all"][..],
            &[
                "-c",
                "user.name=bench",
                "-c",
                "user.email=",
                "commit",
                "--quiet",
                "--message=Snapshot",
            ],
        ] {
            succeed(
                Command::new("git")
                    .env("GIT_DIR", &repository)
                    .env("GIT_WORK_TREE", &root)
                    .current_dir(&root)
                    .args(arguments),
            )?;
        }
        Ok(Scratch { dir, repository })
    }

    /// A line for `[dependencies]`.
    pub fn clayout(&self, dependency: Dependency) -> String {
        let url = format!("file://{}", self.repository.display());
        let has_defaults = dependency == Dependency::Default;
        format!("clayout = {{ git = {url:?}, default-features = {has_defaults} }}")
    }

    pub fn clayout_build(&self) -> String {
        format!(
            "clayout-build = {{ git = \"file://{}\" }}",
            self.repository.display()
        )
    }

    pub fn project(
        &self,
        name: &str,
        dependencies: &str,
        files: &[(&str, &str)],
    ) -> Result<Project> {
        let dir = self.dir.join(name);
        remove(&dir)?;
        fs::create_dir_all(dir.join("src"))?;
        let manifest = format!(
            "[package]\nname = {name:?}\nedition = \"2024\"\n[workspace]\n[dependencies]\n{dependencies}\n"
        );
        for (path, text) in files.iter().chain([&("Cargo.toml", &*manifest)]) {
            fs::write(dir.join(path), text)?;
        }
        let project = Project {
            name: name.to_owned(),
            dir,
        };
        project.cargo(&["fetch"])?;
        Ok(project)
    }
}

pub struct Project {
    name: String,
    dir: PathBuf,
}

impl Project {
    pub fn read(&self, path: &str) -> Result<String> {
        Ok(fs::read_to_string(self.dir.join(path))?)
    }

    pub fn write(&self, path: &str, text: &str) -> Result<()> {
        Ok(fs::write(self.dir.join(path), text)?)
    }

    pub fn cargo(&self, arguments: &[&str]) -> Result<Cost> {
        let target_dir = self.dir.join("target");
        self.run(
            Command::new(env!("CARGO"))
                .args(arguments)
                .env("CARGO_TARGET_DIR", target_dir),
        )
    }

    /// Runs the project's binary as Cargo runs a build script: unoptimised, with these variables.
    pub fn probe(&self, target: &str, compiler: &str) -> Result<Cost> {
        // The probes' projects share one build of their dependencies.
        let target_dir = self.dir.with_file_name("probes-target");
        let mut build = Command::new(env!("CARGO"));
        self.run(
            build
                .args(["build", "--offline", "--target-dir"])
                .arg(&target_dir),
        )?;
        self.run(
            Command::new(target_dir.join("debug").join(&self.name))
                .envs([("CARGO_MANIFEST_DIR", &self.dir), ("OUT_DIR", &self.dir)])
                .envs([("HOST", target), ("TARGET", target), ("CC", compiler)])
                .env("CARGO_PKG_NAME", &self.name)
                .envs([("OPT_LEVEL", "0"), ("DEBUG", "true")]),
        )
    }

    pub fn run(&self, measured: &Command) -> Result<Cost> {
        Ok(self.run_to(0, measured)?.0)
    }

    /// Runs a command that has to exit with `status`, and gives its output too.
    pub fn run_to(&self, status: i32, measured: &Command) -> Result<(Cost, Vec<u8>)> {
        let report = self.dir.join("cost.txt");
        let variables = measured
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?)));
        let output = exit_with(
            status,
            Command::new("time")
                .args(["--quiet", "--format=%U %S %M", "--output"])
                .arg(&report)
                .arg(measured.get_program())
                .args(measured.get_args())
                .envs(variables)
                .current_dir(&self.dir),
        )?;
        match fs::read_to_string(report)?
            .split_whitespace()
            .collect::<Vec<_>>()[..]
        {
            [user, system, peak] => {
                let cost = Cost {
                    cpu_seconds: user.parse::<f64>()? + system.parse::<f64>()?,
                    peak_kib: peak.parse()?,
                    binary_bytes: 0,
                };
                Ok((cost, output))
            }
            _ => Err("`time` is not GNU time".into()),
        }
    }

    /// Cargo, with nothing built before.
    pub fn clean_cargo(&self) -> Result<Command> {
        let target_dir = self.dir.join("target");
        remove(&target_dir)?;
        let mut cargo = Command::new(env!("CARGO"));
        cargo.env("CARGO_TARGET_DIR", target_dir);
        Ok(cargo)
    }

    /// The second run of a Cargo command, with a comment added to the library in between.
    pub fn after_edit(&self, arguments: &[&str]) -> Result<Cost> {
        self.cargo(arguments)?;
        self.write("src/lib.rs", &(self.read("src/lib.rs")? + "// Edited.\n"))?;
        self.cargo(arguments)
    }

    pub fn clean_check(&self) -> Result<Cost> {
        self.run(self.clean_cargo()?.args(["check", "--offline"]))
    }

    /// With the dependencies built, and nothing kept of the crate itself.
    pub fn own_check(&self) -> Result<Cost> {
        self.cargo(&["check", "--offline"])?;
        self.cargo(&["clean", "--offline", "--package", &self.name])?;
        remove(&self.dir.join("target/debug/incremental"))?;
        self.cargo(&["check", "--offline"])
    }

    pub fn release_build(&self) -> Result<Cost> {
        let cost = self.cargo(&["build", "--offline", "--release"])?;
        let binary = self.dir.join("target/release/binary");
        let binary_bytes = fs::metadata(binary.with_extension(env::consts::EXE_EXTENSION))?.len();
        Ok(Cost {
            binary_bytes,
            ..cost
        })
    }
}

fn remove(dir: &Path) -> io::Result<()> {
    if dir.exists() {
        fs::remove_dir_all(dir)
    } else {
        Ok(())
    }
}

fn succeed(command: &mut Command) -> Result<()> {
    exit_with(0, command).map(drop)
}

fn exit_with(status: i32, command: &mut Command) -> Result<Vec<u8>> {
    let output = command
        .output()
        .map_err(|cause| format!("cannot run {command:?}: {cause}"))?;
    if output.status.code() != Some(status) {
        return Err(format!(
            "{command:?} failed:\n{}",
            String::from_utf8_lossy(&output.stderr)
        )
        .into());
    }
    Ok(output.stdout)
}
