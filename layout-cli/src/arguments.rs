//! The command line.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand, ValueEnum};
use clayout_core::source::{Input, Language, MacroOption, Source};
use serde::Deserialize;

const EXAMPLES: &str = "\
Examples:
  cargo clayout check --header lzma.h
  cargo clayout inspect include/api.h --summary
  cargo clayout mirror include/api.h api_config api_open";

const CHECK_EXAMPLES: &str = "\
Examples:
  cargo clayout check --header lzma.h
  cargo clayout check --header git2.h --pkg-config libgit2 --allow missing
  cargo clayout check -p libz-sys --header zlib.h --json
  cargo clayout check --header include/api.h --no-compiler --target x86_64-pc-windows-msvc

[package.metadata.clayout] can hold the same settings, and options for single items.
The exit status is 0 if every item passed or was waived, 1 if not, and 2 if nothing could be checked.";

const INSPECT_EXAMPLES: &str = "\
Examples:
  cargo clayout inspect api.h 'struct config' --target thumbv7em-none-eabihf
  cargo clayout inspect api.h --summary | head";

const MIRROR_EXAMPLES: &str = "\
Examples:
  cargo clayout mirror api.h config api_open API_VERSION
  cargo clayout mirror api.h 'api_*' --target x86_64-pc-windows-msvc --target aarch64-apple-darwin";

#[derive(Parser)]
#[command(name = "cargo", bin_name = "cargo")]
pub enum Cargo {
    /// Checks FFI bindings against C and C++ headers
    #[command(subcommand, version, after_help = EXAMPLES)]
    Clayout(Command),
}

#[derive(Subcommand)]
pub enum Command {
    /// Compares every binding of a crate with its C declaration
    #[command(after_help = CHECK_EXAMPLES)]
    Check(Box<Check>),
    /// Prints the layout of the types in a header
    #[command(after_help = INSPECT_EXAMPLES)]
    Inspect(Inspect),
    /// Prints Rust bindings for items of a header, and for the types that they hold
    #[command(after_help = MIRROR_EXAMPLES)]
    Mirror(Mirror),
}

#[derive(Args)]
pub struct Check {
    /// A header to check against: a path, or a name on the include path
    #[arg(long = "header", value_name = "FILE")]
    pub headers: Vec<PathBuf>,
    #[command(flatten)]
    pub preprocessor: Preprocessor,
    /// Take include directories and defines from this library's pkg-config file
    #[arg(long, value_name = "NAME")]
    pub pkg_config: Vec<String>,
    /// Read the headers with clayout's own parser, not the target's C compiler
    #[arg(long)]
    pub no_compiler: bool,
    /// Read the headers as C++ whatever their extension
    #[arg(long)]
    pub cpp: bool,
    /// A prefix that C's names have and Rust's lack
    #[arg(long, value_name = "PREFIX")]
    pub c_prefix: Option<String>,
    /// Let one kind of finding pass
    #[arg(long, value_name = "WAIVER", value_delimiter = ',')]
    pub allow: Vec<Waiver>,
    /// Read the settings from this TOML file, not from [package.metadata.clayout]
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// Also list the C items that have no binding
    #[arg(long)]
    pub unbound: bool,
    /// Print every item's verdict as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten, next_help_heading = "Cargo options")]
    pub cargo: CargoOptions,
}

#[derive(Args)]
pub struct CargoOptions {
    /// The package to check: a member of the workspace, or a dependency
    #[arg(short, long, value_name = "NAME[@VERSION]")]
    pub package: Option<String>,
    /// Path to Cargo.toml
    #[arg(long, value_name = "PATH")]
    pub manifest_path: Option<PathBuf>,
    /// A target to check; repeat it for more [default: Cargo's]
    #[arg(long = "target", value_name = "TRIPLE")]
    pub targets: Vec<String>,
    /// Features to turn on, separated by commas or spaces
    #[arg(short = 'F', long)]
    pub features: Vec<String>,
    /// Turn on every feature
    #[arg(long)]
    pub all_features: bool,
    /// Do not turn on the `default` feature
    #[arg(long)]
    pub no_default_features: bool,
    /// Do not use the network
    #[arg(long)]
    pub offline: bool,
}

#[derive(Clone, Copy, Deserialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
pub enum Waiver {
    /// An item, variant or last fields that this version of the header lacks
    Missing,
    /// A difference in const alone
    Mutability,
    /// A type that cannot be null, where C supplies the value
    NonNull,
    /// What can be compared by size alone, or not at all
    Opaque,
    /// A header that was not found and is not a standard one
    Unread,
}

#[derive(Args)]
pub struct Preprocessor {
    /// Look for included files in DIR
    #[arg(short = 'I', value_name = "DIR")]
    pub include: Vec<PathBuf>,
    /// Define a macro
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    pub define: Vec<String>,
    /// Undefine a macro
    #[arg(short = 'U', value_name = "NAME")]
    pub undef: Vec<String>,
}

#[derive(Args)]
pub struct HeaderFile {
    /// .h, .c and .i are C; .hpp, .hh, .hxx, .cpp, .cc and .ii are C++
    pub file: PathBuf,
    #[command(flatten)]
    pub preprocessor: Preprocessor,
}

impl HeaderFile {
    pub fn source(&self) -> Result<Source> {
        let HeaderFile { file, preprocessor } = self;
        let language = Language::of_path(file)
            .with_context(|| format!("`{}` has neither a C nor a C++ extension", file.display()))?;
        let defines = preprocessor.define.iter().cloned().map(MacroOption::Define);
        let undefines = preprocessor
            .undef
            .iter()
            .cloned()
            .map(MacroOption::Undefine);
        Ok(Source {
            include_dirs: preprocessor.include.clone(),
            macros: defines.chain(undefines).collect(),
            ..Source::new(Input::File(file.clone()), language)
        })
    }
}

#[derive(Args)]
pub struct Inspect {
    #[command(flatten)]
    pub header: HeaderFile,
    /// 'struct a', 'union u', 'enum e', a typedef or a class [default: every named record]
    #[arg(value_name = "NAME")]
    pub names: Vec<String>,
    /// A Rust target
    #[arg(long, value_name = "TRIPLE", default_value = env!("HOST_TRIPLE"))]
    pub target: String,
    /// Print a line for each record, ranked by its padding
    #[arg(long, conflicts_with = "json")]
    pub summary: bool,
    /// Print JSON in place of the padding report
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Mirror {
    #[command(flatten)]
    pub header: HeaderFile,
    /// A type, function, variable or constant; `*` stands for any text
    #[arg(value_name = "NAME", required = true)]
    pub names: Vec<String>,
    /// A target that the bindings must be right on; repeat it for more
    #[arg(long = "target", value_name = "TRIPLE", default_value = env!("HOST_TRIPLE"))]
    pub targets: Vec<String>,
}
