//! Runs the user's compiler, with the user's flags.

mod flags;
mod identity;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub use identity::{Family, Identity};

use crate::error::{Error, Result, write_file};

pub struct Compiler {
    driver: Driver,
    pub identity: Identity,
}

/// Whether C++'s `private` and `protected` are enforced.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Checked,
    Unchecked,
}

/// A run that ended in failure.
pub struct Rejection {
    command: String,
    pub messages: String,
}

impl Compiler {
    pub fn find(build: &cc::Build, is_cpp: bool, work_dir: &Path) -> Result<Compiler> {
        let tool = build
            .try_get_compiler()
            .map_err(|cause| Error::new("no C compiler was found").with_details(cause))?;
        let command = tool.to_command();
        let mut driver = Driver {
            args: flags::without_obstacles(command.get_args(), tool.is_like_msvc()),
            command,
            is_like_msvc: tool.is_like_msvc(),
            source: work_dir.join(if is_cpp { "probe.cpp" } else { "probe.c" }),
        };
        let answer = driver.preprocess(identity::QUESTION, "the C compiler does not work")?;
        let identity = Identity::read(&answer, &driver.args)?;
        if identity.is_cpp() {
            driver.source.set_extension("cpp");
        }
        Ok(Compiler { driver, identity })
    }

    /// Keeps the `#define` lines, for the sake of member macros.
    pub fn preprocess(&self, source: &str) -> Result<Vec<u8>> {
        self.driver
            .preprocess(source, "a header is missing or does not preprocess")
    }

    /// The object file, or what the compiler has against `source`.
    pub fn compile(
        &self,
        source: &str,
        access: Access,
    ) -> Result<std::result::Result<Vec<u8>, Rejection>> {
        let object = self.driver.source.with_extension("o");
        let mut args = flags::overrides(&self.identity, self.driver.is_like_msvc, access);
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

impl Rejection {
    pub fn into_error(self, summary: &str) -> Error {
        Error::new(summary)
            .with_details(format_args!("command: {}", self.command))
            .with_details(self.messages.trim_end())
    }
}

struct Driver {
    /// As `cc` set it up. Only its program and environment are used.
    command: Command,
    args: Vec<OsString>,
    is_like_msvc: bool,
    source: PathBuf,
}

impl Driver {
    fn preprocess(&self, source: &str, summary: &str) -> Result<Vec<u8>> {
        let keep_defines = if self.is_like_msvc { "-d1PP" } else { "-dD" };
        self.run(source, &["-E".into(), keep_defines.into()])?
            .map_err(|rejection| rejection.into_error(summary))
    }

    fn run(
        &self,
        source: &str,
        extra_args: &[OsString],
    ) -> Result<std::result::Result<Vec<u8>, Rejection>> {
        write_file(&self.source, source)?;
        let mut command = self.new_command();
        command.arg("-w").args(extra_args).arg(self.source_arg());
        let output = command.output().map_err(|cause| {
            Error::new("the C compiler cannot be run")
                .with_details(format_args!("command: {}", command_line(&command)))
                .with_details(cause)
                .with_details("help: install one, or name it in `CC` (`CXX` for C++)")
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
