//! Runs the user's compiler, with the user's flags.

mod dialect;
mod flags;
mod machine;
mod predefined;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub use dialect::{Dialect, Vendor};

use crate::cargo::Cargo;
use crate::error::{Error, Result, write_file};
use predefined::Predefined;

const SOURCE_STEM: &str = "clayout-probe";

const BAD_HEADER: &str = "a header is missing or does not preprocess";

pub struct CCompiler {
    driver: Driver,
    macros: Predefined,
    pub dialect: Dialect,
}

/// Whether C++'s `private` and `protected` are enforced.
#[derive(Clone, Copy, PartialEq)]
pub enum AccessControl {
    Checked,
    Unchecked,
}

/// A run that ended in failure.
pub struct Rejection {
    command: String,
    pub messages: String,
}

impl CCompiler {
    pub fn find(build: &cc::Build, is_cpp: bool, cargo: &Cargo) -> Result<CCompiler> {
        let tool = build.try_get_compiler().map_err(|cause| {
            Error::new("no C compiler was found").caused_by(Some(&cause.to_string()))
        })?;
        let command = tool.to_command();
        let mut driver = Driver {
            args: flags::without_obstacles(command.get_args(), tool.is_like_msvc()),
            command,
            is_like_msvc: tool.is_like_msvc(),
            source: cargo.work_dir.join(SOURCE_STEM).with_extension(if is_cpp {
                "cpp"
            } else {
                "c"
            }),
        };
        let question = Predefined::question(&format!("{} {}", dialect::MACROS, machine::macros()));
        let answer = driver
            .preprocess(&question, &[], "the C compiler does not work")
            .map_err(|error| error.with_details(how_to_name_one(is_cpp, cargo)))?;
        let macros = Predefined::read(&answer);
        let dialect = Dialect::new(&macros, &driver.args)?;
        if dialect.is_cpp() {
            driver.source.set_extension("cpp");
        }
        Ok(CCompiler {
            driver,
            macros,
            dialect,
        })
    }

    /// Fails unless it builds for the machine that rustc builds for.
    pub fn confirm_target(&self, cargo: &Cargo) -> Result<()> {
        let Some(difference) = machine::difference(&cargo.rust_target()?, &self.macros) else {
            return Ok(());
        };
        let (name, target) = (&self.dialect.name, &cargo.target);
        let summary = format!("the C compiler is not one for {target}: {name} {difference}");
        Err(Error::new(summary)
            .with_details(format_args!("command: {}", command_line(&self.driver.new_command())))
            .with_details(how_to_name_one(self.dialect.is_cpp(), cargo))
            .with_details("help: if its layouts are the target's all the same, call `.trust_compiler()` on the probe"))
    }

    /// Keeps the `#define` lines where they stand.
    pub fn preprocess(&self, source: &str) -> Result<Vec<u8>> {
        let keep_defines = if self.driver.is_like_msvc {
            "-d1PP"
        } else {
            "-dD"
        };
        self.driver.preprocess(source, &[keep_defines], BAD_HEADER)
    }

    /// A `#define` line for each macro in force at the end. MSVC has no such option.
    pub fn final_macros(&self, source: &str) -> Result<Vec<u8>> {
        let option = if self.driver.is_like_msvc {
            "-clang:-dM"
        } else {
            "-dM"
        };
        self.driver.preprocess(source, &[option], BAD_HEADER)
    }

    /// The object file, or what the compiler has against `source`.
    pub fn compile(
        &self,
        source: &str,
        access: AccessControl,
    ) -> Result<std::result::Result<Vec<u8>, Rejection>> {
        let object = self.driver.source.with_extension("o");
        let mut args = flags::overrides(&self.dialect, self.driver.is_like_msvc, access);
        args.push("-c".into());
        if self.driver.is_like_msvc {
            args.push(joined("-Fo", &object));
        } else {
            args.extend(["-o".into(), object.clone().into()]);
        }
        Ok(match self.driver.run(source, &args)? {
            Ok(_) => Ok(fs::read(&object).map_err(|cause| Error::of_file(&object, cause))?),
            Err(rejection) => Err(rejection),
        })
    }
}

fn how_to_name_one(is_cpp: bool, cargo: &Cargo) -> String {
    let variable = if is_cpp { "CXX" } else { "CC" };
    let target = cargo.target.replace(['-', '.'], "_");
    format!("help: install a compiler for the target, and name it in `{variable}_{target}`")
}

impl Rejection {
    pub fn into_error(self, summary: &str) -> Error {
        let mut lines = self.messages.lines();
        let first_error = lines.find_map(|line| {
            // A line of the generated file would mean nothing to the user.
            let is_generated = line.contains(SOURCE_STEM);
            error_text(line).map(|text| if is_generated { text } else { line })
        });
        Error::new(summary)
            .caused_by(first_error)
            .with_details(format_args!("command: {}", self.command))
            .with_details(self.messages.trim_end())
    }
}

/// The text of `…: error: text`, `…: error C2065: text`, or GCC's `…: sorry, unimplemented: text`.
pub fn error_text(line: &str) -> Option<&str> {
    let (_, rest) = [": error", ": fatal error", ": sorry"]
        .iter()
        .find_map(|level| line.split_once(level))?;
    Some(rest.split_once(": ")?.1)
}

struct Driver {
    /// As `cc` set it up. Only its program and environment are used.
    command: Command,
    args: Vec<OsString>,
    is_like_msvc: bool,
    source: PathBuf,
}

impl Driver {
    fn preprocess(&self, source: &str, options: &[&str], summary: &str) -> Result<Vec<u8>> {
        let args: Vec<_> = ["-E"].iter().chain(options).map(OsString::from).collect();
        self.run(source, &args)?
            .map_err(|rejection| rejection.into_error(summary))
    }

    fn run(
        &self,
        source: &str,
        extra_args: &[OsString],
    ) -> Result<std::result::Result<Vec<u8>, Rejection>> {
        // Without a byte order mark, `cl` reads the headers' paths in the system's code page.
        let mark = if self.is_like_msvc { "\u{feff}" } else { "" };
        write_file(&self.source, &format!("{mark}{source}"))?;
        let mut command = self.new_command();
        command.arg("-w").args(extra_args).arg(self.source_arg());
        let output = command.output().map_err(|cause| {
            Error::new("the C compiler cannot be run")
                .caused_by(Some(&format!(
                    "{}: {cause}",
                    command.get_program().display()
                )))
                .with_details(format_args!("command: {}", command_line(&command)))
        })?;
        if output.status.success() {
            return Ok(Ok(output.stdout));
        }
        let is_preprocessing = extra_args.iter().any(|arg| arg == "-E");
        Ok(Err(Rejection {
            command: command_line(&command),
            messages: messages(&output, is_preprocessing),
        }))
    }

    fn new_command(&self) -> Command {
        let mut command = Command::new(self.command.get_program());
        for (name, value) in self.command.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.args(&self.args);
        command
    }

    /// To clang-cl, a bare `/Users/…` would be an option.
    fn source_arg(&self) -> OsString {
        let is_cpp = self.source.extension().is_some_and(|end| end == "cpp");
        let option = match (self.is_like_msvc, is_cpp) {
            (true, true) => "-Tp",
            (true, false) => "-Tc",
            (false, _) => "",
        };
        joined(option, &self.source)
    }
}

/// MSVC reports on standard output, unless the preprocessed text goes there.
fn messages(output: &Output, is_preprocessing: bool) -> String {
    let mut messages = String::from_utf8_lossy(&output.stderr).into_owned();
    if !is_preprocessing {
        messages += &String::from_utf8_lossy(&output.stdout);
    }
    messages + &format!("({})", output.status)
}

fn joined(option: &str, path: &Path) -> OsString {
    let mut arg = OsString::from(option);
    arg.push(path);
    arg
}

fn command_line(command: &Command) -> String {
    let mut words = Vec::new();
    for word in [command.get_program()]
        .into_iter()
        .chain(command.get_args())
    {
        let word = word.to_string_lossy();
        words.push(if word.contains([' ', '"', '\'', '(']) {
            format!("{word:?}")
        } else {
            word.into_owned()
        });
    }
    words.join(" ")
}
