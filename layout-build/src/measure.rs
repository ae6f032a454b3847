//! Headers to a catalog: preprocess, parse, ask the compiler about what was found, assemble.

use std::path::Path;

use clayout_core::catalog::Catalog;
use clayout_core::decl::RecordId;
use clayout_core::probe_file::Measurement;
use clayout_core::source::Language;
use clayout_core::token::Symbols;

use crate::cargo::Cargo;
use crate::compiler::{CCompiler, Vendor};
use crate::error::{Error, Result};
use crate::headers::{self, Directives};
use crate::queries::{self, Script};
use crate::survey::Survey;
use crate::{Probe, assemble, intrinsics, parsed, restored_macros};

pub fn measure(probe: &Probe, cargo: &Cargo) -> Result<Measurement> {
    let includes = headers::include_lines(&probe.headers, &cargo.package_dir)?;
    let compiler = find_compiler(probe, cargo)?;
    if !probe.is_compiler_trusted {
        compiler.confirm_target(cargo)?;
    }
    let preprocessed = intrinsics::left_out(&compiler.preprocess(&includes)?);
    let Directives { files, macro_names } = Directives::of(&preprocessed);
    for header in &files {
        cargo.rerun_if_changed(header);
    }
    let mut attempt = Attempt {
        compiler: &compiler,
        cargo,
        includes: &includes,
        preprocessed,
        macro_names,
        has_final_macros: false,
        misread: None,
    };
    if compiler.dialect.vendor == Vendor::Clang {
        attempt.correct_macros()?;
    }
    let catalog = loop {
        if let Some(catalog) = attempt.run()? {
            break catalog;
        }
    };
    Ok(Measurement {
        catalog,
        language: compiler.dialect.language,
        compiler: compiler.dialect.name,
        is_compiler_trusted: probe.is_compiler_trusted,
    })
}

/// A survey takes two short cuts, and checks both. If one fails, it is made once more without it.
struct Attempt<'a> {
    compiler: &'a CCompiler,
    cargo: &'a Cargo,
    includes: &'a str,
    preprocessed: Vec<u8>,
    macro_names: Symbols,
    /// Whether `preprocessed` has been corrected for `#pragma pop_macro`.
    has_final_macros: bool,
    /// The records whose members the parser misread, once an attempt has shown which they are.
    misread: Option<Vec<RecordId>>,
}

impl Attempt<'_> {
    /// `None` if it has to be run again, which happens at most once.
    fn run(&mut self) -> Result<Option<Catalog>> {
        let dialect = &self.compiler.dialect;
        let parsed = match parsed::parse(self.preprocessed.clone(), dialect, self.cargo) {
            Ok(parsed) => parsed,
            Err(cause) => {
                queries::check_headers(self.compiler, self.includes)?;
                let summary = "the headers compile, but clayout cannot read them";
                return Err(Error::new(summary)
                    .caused_by(Some(cause.message()))
                    .with_details(cause));
            }
        };
        let mut script = Script::new(dialect.is_cpp(), &self.macro_names);
        let mut undefined = Vec::new();
        if dialect.vendor == Vendor::Gcc && !self.has_final_macros {
            undefined = restored_macros::ask(&mut script, &self.macro_names, &parsed);
        }
        let survey = Survey::new(
            &parsed,
            dialect,
            script,
            self.misread.as_deref().unwrap_or_default(),
        );
        let answers = queries::ask(self.compiler, self.includes, &survey.script)?;

        let is_restored = restored_macros::is_any_restored(&undefined, &answers);
        let misread = survey.misread_records(&answers);
        if self.misread.is_none() && (is_restored || !misread.is_empty()) {
            self.misread = Some(misread);
            if is_restored {
                self.correct_macros()?;
            }
            return Ok(None);
        }
        let layouts = assemble::layouts(&parsed.declarations, &survey, &answers);
        let values = survey.values;
        Ok(Some(layouts.into_catalog(parsed, &values, &answers)))
    }

    fn correct_macros(&mut self) -> Result<()> {
        let final_macros = self.compiler.final_macros(self.includes)?;
        let corrections = restored_macros::corrections(&self.preprocessed, &final_macros);
        self.preprocessed.extend(corrections.bytes());
        self.has_final_macros = true;
        Ok(())
    }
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
