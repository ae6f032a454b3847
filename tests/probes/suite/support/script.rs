//! Runs `probe-script` as Cargo runs a build script.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use clayout_core::catalog::{Catalog, Macros};
use clayout_core::probe_file::{self, ProbeFile};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;

use super::toolchain::{self, HOST_TRIPLE, Toolchain};

pub const PACKAGE: &str = "probed-sys";

/// A package with a build script.
pub struct Script {
    pub dir: PathBuf,
    toolchain: Toolchain,
    variables: Vec<(&'static str, String)>,
}

impl Script {
    pub fn new() -> Script {
        Script::with(toolchain::host())
    }

    pub fn with(toolchain: Toolchain) -> Script {
        Script {
            dir: super::scratch_dir(),
            toolchain,
            variables: Vec::new(),
        }
    }

    pub fn file(self, name: &str, text: &str) -> Script {
        super::write(&self.dir.join(name), text);
        self
    }

    pub fn env(mut self, name: &'static str, value: &str) -> Script {
        self.variables.push((name, value.to_owned()));
        self
    }

    /// Puts a shell script before the C compiler, to note its calls.
    #[cfg(unix)]
    pub fn counting_compiles(self) -> Script {
        let text = format!(
            "#!/bin/sh\necho \"$@\" >> calls\nexec {} \"$@\"\n",
            self.toolchain.c
        );
        let path = self.dir.join("counting-cc");
        let script = self.file("counting-cc", &text);
        let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(&path, executable).unwrap();
        script.env("CC", path.to_str().unwrap())
    }

    /// How often the generated file was compiled, after `counting_compiles`.
    #[cfg(unix)]
    pub fn compiles(&self) -> usize {
        let calls = fs::read_to_string(self.dir.join("calls")).unwrap();
        let is_compile = |line: &&str| line.contains(" -c ") && line.contains("clayout-probe");
        calls.lines().filter(is_compile).count()
    }

    /// What the script tells Cargo.
    pub fn directives(&self, calls: &str) -> String {
        super::stdout(&mut self.command(calls))
    }

    /// The message of a script that has to fail.
    pub fn error(&self, calls: &str) -> String {
        let output = super::output(&mut self.command(calls));
        assert_eq!(output.status.code(), Some(1), "`{calls}` should fail");
        super::text(&output.stderr)
    }

    /// The message, if the script fails.
    pub fn failure(&self, calls: &str) -> Option<String> {
        let output = super::output(&mut self.command(calls));
        (!output.status.success()).then(|| super::text(&output.stderr))
    }

    /// The text that the probe called `probe` leaves for the derive.
    fn file_text(&self, calls: &str) -> String {
        let directives = self.directives(&format!("{calls} run"));
        let variable = probe_file::path_variable(PACKAGE, "probe");
        let start = format!("cargo:rustc-env={variable}=");
        let path = directives
            .lines()
            .find_map(|line| line.strip_prefix(&start));
        fs::read_to_string(path.unwrap()).unwrap()
    }

    /// The same without the compiler's own macros, which are many and change with every flag.
    pub fn file_text_of_header(&self, calls: &str) -> String {
        let mut file = self.probe_file(calls);
        if let ProbeFile::Measured(measurement) = &mut file
            && let Macros::Evaluated(macros) = &mut measurement.catalog.macros
        {
            macros.retain(|each| {
                each.position
                    .as_ref()
                    .is_some_and(|it| !it.file.starts_with('/'))
            });
        }
        probe_file::encode(&file)
    }

    pub fn probe_file(&self, calls: &str) -> ProbeFile {
        probe_file::decode(&self.file_text(calls)).unwrap()
    }

    pub fn catalog(&self, calls: &str) -> Catalog {
        match self.probe_file(calls) {
            ProbeFile::Measured(measurement) => measurement.catalog,
            ProbeFile::Unchecked(why) => panic!("unchecked: {why}"),
        }
    }

    /// What the engines make of the compiler's `-E` output, as in the `inspect` example.
    pub fn engine_catalog(&self, header: &str) -> Catalog {
        let language = Language::of_path(header.as_ref()).unwrap();
        let compiler = match language {
            Language::C => self.toolchain.c,
            Language::Cpp => self.toolchain.cpp,
        };
        let mut words = compiler.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.current_dir(&self.dir).args(words);
        match (compiler.starts_with("clang-cl"), language) {
            (true, Language::C) => command.args(["-E", "-d1PP", "-TC"]),
            (true, Language::Cpp) => command.args(["-E", "-d1PP", "-TP"]),
            (false, _) => command.args(["-E", "-dD"]),
        };
        let text = super::stdout(command.arg(header));
        let mut source = Source::new(Input::Preprocessed(text.into()), language);
        source.base.clone_from(&self.dir);
        let target = Target::find(self.toolchain.triple).unwrap();
        clayout_core::read(&source, &target, &mut FileLog::default()).unwrap()
    }

    fn command(&self, calls: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_probe-script"));
        command
            .args(calls.split_whitespace())
            .current_dir(&self.dir);
        for inherited in ["CFLAGS", "CXXFLAGS", "CPPFLAGS", "DOCS_RS"] {
            command.env_remove(inherited);
        }
        command
            .env("CARGO_MANIFEST_DIR", &self.dir)
            .env("CARGO_PKG_NAME", PACKAGE)
            .env("OUT_DIR", self.dir.join("out"))
            .env("HOST", &*HOST_TRIPLE)
            .env("TARGET", self.toolchain.triple)
            .envs([("CC", self.toolchain.c), ("CXX", self.toolchain.cpp)])
            .envs([("OPT_LEVEL", "0"), ("DEBUG", "true")])
            .envs(self.variables.iter().cloned());
        command
    }
}

/// Probes one header with the system's compiler.
pub fn probe(name: &str, text: &str, calls: &str) -> Catalog {
    let script = Script::new().file(name, text);
    script.catalog(&format!("header={name} {calls}"))
}
