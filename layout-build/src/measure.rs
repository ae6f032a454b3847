//! Headers to a catalog: preprocess, list the types, ask the compiler about them, assemble.

use std::path::Path;

use clayout_core::decl::Declarations;
use clayout_core::probe_file::Measurement;
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::{self, Target};
use clayout_core::token::Tokens;
use clayout_core::{parse, preprocess};

use crate::cargo::Cargo;
use crate::compiler::{CCompiler, Dialect, Vendor};
use crate::error::{Error, Result};
use crate::survey::Survey;
use crate::{Probe, assemble, headers, queries};

/// Parses for a target that `clayout-core` does not describe. No number comes from it.
const STAND_IN: &str = "x86_64-unknown-linux-gnu";

pub fn measure(probe: &Probe, cargo: &Cargo) -> Result<Measurement> {
    let includes = headers::include_lines(&probe.headers, &cargo.package_dir)?;
    let compiler = find_compiler(probe, cargo)?;
    if !probe.is_compiler_trusted {
        compiler.confirm_target(cargo)?;
    }
    let preprocessed = compiler.preprocess(&includes)?;
    let directives = headers::Directives::of(&preprocessed);
    for header in &directives.files {
        cargo.rerun_if_changed(header);
    }
    let (tokens, declarations) = match read(preprocessed, &compiler.dialect, cargo) {
        Ok(read) => read,
        Err(cause) => {
            queries::check_headers(&compiler, &includes)?;
            let summary = "the headers compile, but clayout cannot read them";
            return Err(Error::new(summary).with_details(cause));
        }
    };
    let survey = Survey::new(
        &tokens,
        &declarations,
        &compiler.dialect,
        directives.macro_names,
    );
    let answers = queries::ask(&compiler, &includes, &survey.script)?;
    Ok(Measurement {
        is_compiler_trusted: probe.is_compiler_trusted,
        catalog: assemble::catalog(&declarations, &survey, &answers),
        language: compiler.dialect.language,
        compiler: compiler.dialect.name,
    })
}

fn find_compiler(probe: &Probe, cargo: &Cargo) -> Result<CCompiler> {
    let mut build = probe.build.clone();
    build.cargo_metadata(true).emit_rerun_if_env_changed(true);
    let has_cpp_header = probe.headers.iter().any(|header| is_cpp_file(header));
    let choice = probe.cpp.or(has_cpp_header.then_some(true));
    if let Some(is_cpp) = choice {
        build.cpp(is_cpp);
    }
    let is_cpp = choice.unwrap_or_else(|| compiles_cpp(&build));
    CCompiler::find(&build, is_cpp, cargo)
}

/// MSVC has one driver for both languages, so the compiler that `cc` picks does not tell.
fn compiles_cpp(build: &cc::Build) -> bool {
    // `cc` has no getter for `cpp`. It is set if setting it changes nothing.
    let is_set = format!("{build:?}") == format!("{:?}", build.clone().cpp(true));
    is_set || build.get_files().next().is_some() && build.get_files().all(is_cpp_file)
}

fn is_cpp_file(path: &Path) -> bool {
    Language::of_path(path) == Some(Language::Cpp)
        || path.extension().is_some_and(|end| end == "cxx")
}

fn read(
    preprocessed: Vec<u8>,
    dialect: &Dialect,
    cargo: &Cargo,
) -> clayout_core::error::Result<(Tokens, Declarations)> {
    let mut target = Target::find(&cargo.target).or_else(|_| Target::find(STAND_IN))?;
    target.ms_extensions = dialect.has_ms_extensions;
    target.compiler = match dialect.vendor {
        _ if dialect.has_microsoft_abi => targets::Compiler::Msvc,
        Vendor::Gcc => targets::Compiler::Gcc,
        Vendor::Clang | Vendor::Msvc => targets::Compiler::Clang,
    };
    let mut source = Source::new(Input::Preprocessed(preprocessed), dialect.language);
    source.base.clone_from(&cargo.package_dir);
    let tokens = preprocess::preprocess(&source, &target, &mut FileLog::default())?;
    let unit = parse::parse(&tokens, dialect.language, &target)?;
    Ok((tokens, unit.declarations))
}
