//! Measures C and C++ types with your own compiler, for `#[derive(CLayout)]` to check against.
//!
//! A header that includes the system's, or whose layout depends on build flags, needs the real
//! compiler. Name a [`Probe`] in `build.rs`:
//!
//! ```no_run
//! clayout_build::Probe::new("zlib").header("zlib.h").run();
//! ```
//!
//! and refer to it with `#[c_layout(probe = "zlib")]`. The probe is compiled and never run, so it
//! works in cross builds too.

#![warn(missing_docs)]

mod assemble;
mod cargo;
mod compiler;
mod error;
mod headers;
mod intrinsics;
mod measure;
mod parsed;
mod queries;
mod restored_macros;
mod survey;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clayout_core::probe_file::{self, ProbeFile};

use cargo::Cargo;
pub use error::Error;

/// A set of headers, and the compiler and flags to measure them with.
///
/// The compiler is the one that the [`cc`] crate picks, so `CC`, `CFLAGS` and their like apply.
///
/// ```no_run
/// let mut probe = clayout_build::Probe::new("git2");
/// probe.header("git2.h").include("libgit2/include");
/// if std::env::var_os("CARGO_FEATURE_SHA256").is_some() {
///     probe.define("GIT_EXPERIMENTAL_SHA256", "1");
/// }
/// probe.as_default().run();
/// ```
#[derive(Clone, Debug)]
pub struct Probe {
    name: String,
    build: cc::Build,
    headers: Vec<PathBuf>,
    cpp: Option<bool>,
    is_default: bool,
    is_compiler_trusted: bool,
}

impl Probe {
    /// Starts a probe that mirrors refer to as `#[c_layout(probe = "name")]`.
    pub fn new(name: &str) -> Probe {
        Probe::from_build(name, &cc::Build::new())
    }

    /// Starts from the compiler and flags that `build` has now. Its source files are not compiled.
    ///
    /// ```no_run
    /// let mut build = cc::Build::new();
    /// build.file("c/mixer.c").include("c").flag("-fshort-enums");
    /// build.compile("mixer");
    /// clayout_build::Probe::from_build("mixer", &build).header("mixer.h").run();
    /// ```
    pub fn from_build(name: &str, build: &cc::Build) -> Probe {
        Probe {
            name: name.to_owned(),
            build: build.clone(),
            headers: Vec::new(),
            cpp: None,
            is_default: false,
            is_compiler_trusted: false,
        }
    }

    /// Adds a header: a path relative to the package, or else a name on the include path.
    ///
    /// Headers are included in the order given.
    pub fn header(&mut self, header: impl AsRef<Path>) -> &mut Probe {
        self.headers.push(header.as_ref().to_owned());
        self
    }

    /// Adds a directory to the include path, as `-I` does.
    pub fn include(&mut self, dir: impl AsRef<Path>) -> &mut Probe {
        self.build.include(dir);
        self
    }

    /// Defines a macro, as `-D` does. The value is a `&str`, or `None`.
    pub fn define<'a>(&mut self, name: &str, value: impl Into<Option<&'a str>>) -> &mut Probe {
        self.build.define(name, value);
        self
    }

    /// Passes a flag to the compiler.
    pub fn flag(&mut self, flag: impl AsRef<OsStr>) -> &mut Probe {
        self.build.flag(flag);
        self
    }

    /// Says whether the headers are C++.
    ///
    /// Without this they are C++ if one of them has an extension such as `.hpp`, or if the
    /// [`cc::Build`] that the probe started from compiles C++.
    pub fn cpp(&mut self, cpp: bool) -> &mut Probe {
        self.cpp = Some(cpp);
        self
    }

    /// Makes this the source of every derive in the package that names none.
    ///
    /// A type with no C side then has to say `#[c_layout(rust_only)]`.
    pub fn as_default(&mut self) -> &mut Probe {
        self.is_default = true;
        self
    }

    /// Skips the test that the compiler builds for the same machine as rustc.
    ///
    /// This is for a compiler that has the target's layouts under another system's name. The
    /// report of each mirror says that the test was skipped.
    pub fn trust_compiler(&mut self) -> &mut Probe {
        self.is_compiler_trusted = true;
        self
    }

    /// As [`try_run`](Probe::try_run), but an error is printed and ends the build script.
    pub fn run(&self) {
        if let Err(error) = self.try_run() {
            // Cargo shows this line first, and standard error last.
            println!("cargo::error={}", error.headline());
            eprintln!("error: {error}");
            std::process::exit(1);
        }
    }

    /// Measures every type in the headers, and tells Cargo where the result is and when to rerun.
    ///
    /// A type that cannot be measured is no error here: only a mirror of it fails to compile.
    ///
    /// # Errors
    ///
    /// Fails if there is no compiler for the target, or a header is missing or does not compile.
    /// On docs.rs (with `DOCS_RS` set) that is only a warning, and the mirrors' reports say that
    /// they are unchecked.
    ///
    /// Also fails outside a build script, and if an earlier probe has the same name, or both are
    /// the default.
    pub fn try_run(&self) -> Result<(), Error> {
        self.measure_and_publish()
            .map_err(|error| error.of_probe(&self.name))
    }

    fn measure_and_publish(&self) -> Result<(), Error> {
        let cargo = Cargo::from_env(&self.name)?;
        if self.headers.is_empty() {
            return Err(Error::new("it has no header: add `.header(\"name.h\")`"));
        }
        let file = match measure::measure(self, &cargo) {
            Ok(measurement) => ProbeFile::Measured(measurement),
            Err(error) if probe_file::is_docs_rs() => {
                cargo.warn_unchecked(&error);
                ProbeFile::Unchecked(error.summary().to_owned())
            }
            Err(error) => return Err(error),
        };
        cargo.publish(&probe_file::encode(&file), self.is_default)
    }
}
