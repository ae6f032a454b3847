//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clayout_core::error::{Error, Result};
use clayout_core::inspect::Format;
use clayout_core::source::{Input, Language, MacroOption, Source};

pub const USAGE: &str = "\
Prints the layout of the types in a C or C++ header.

Usage: inspect FILE [OPTIONS] [NAME...]

  FILE             .h, .c and .i are C; .hpp, .hh, .hxx, .cpp, .cc and .ii are C++
  NAME             'struct a', 'union u', 'enum e', a typedef or a class
                   [default: every named record]
  --target TRIPLE  a Rust target [default: the host]
  --json           print JSON in place of the padding report
  --summary        print a line for each record, ranked by its padding
  -I DIR           look for included files in DIR
  -D NAME[=VALUE]  define a macro
  -U NAME          undefine a macro
  -h, --help       print this text

A type that cannot be laid out is reported on stderr, and the exit status is 1.";

pub enum Command {
    Help,
    Inspect(Options),
}

pub struct Options {
    pub source: Source,
    pub triple: String,
    pub format: Format,
    pub names: Vec<String>,
}

pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Command> {
    let mut triple = env!("CLAYOUT_TARGET").to_owned();
    let mut format = Format::Report;
    let (mut operands, mut include_dirs, mut macros) = (Vec::new(), Vec::new(), Vec::new());
    while let Some(argument) = arguments.next() {
        let Some(option) = argument.to_str().filter(|text| text.starts_with('-')) else {
            operands.push(argument);
            continue;
        };
        let (flag, attached) = split_value(option);
        let mut value = || {
            let value = attached.map(OsString::from).or_else(|| arguments.next());
            value.ok_or_else(|| Error::new(format!("`{flag}` needs a value")))
        };
        match flag {
            "-h" | "--help" => return Ok(Command::Help),
            "--json" if attached.is_none() => format = Format::Json,
            "--summary" if attached.is_none() => format = Format::Summary,
            "--target" => triple = text(value()?)?,
            "-I" => include_dirs.push(PathBuf::from(value()?)),
            "-D" => macros.push(MacroOption::Define(text(value()?)?)),
            "-U" => macros.push(MacroOption::Undefine(text(value()?)?)),
            _ => return Err(Error::new(format!("unknown option `{option}`"))),
        }
    }
    let mut operands = operands.into_iter();
    Ok(Command::Inspect(Options {
        source: Source {
            include_dirs,
            macros,
            ..source(operands.next())?
        },
        triple,
        format,
        names: operands.map(text).collect::<Result<_>>()?,
    }))
}

/// Splits `--target=TRIPLE` and `-DNAME`.
fn split_value(option: &str) -> (&str, Option<&str>) {
    let split = if option.starts_with("--") {
        option.split_once('=')
    } else {
        option.split_at_checked(2)
    };
    match split {
        Some((flag, value)) if !value.is_empty() => (flag, Some(value)),
        _ => (option, None),
    }
}

fn source(file: Option<OsString>) -> Result<Source> {
    let path = PathBuf::from(file.ok_or_else(|| Error::new("no FILE was given".to_owned()))?);
    let language = Language::of_path(&path).ok_or_else(|| {
        let path = path.display();
        Error::new(format!("`{path}` has neither a C nor a C++ extension"))
    })?;
    Ok(Source::new(Input::File(path), language))
}

fn text(argument: OsString) -> Result<String> {
    argument
        .into_string()
        .map_err(|argument| Error::new(format!("`{}` is not UTF-8", argument.display())))
}
