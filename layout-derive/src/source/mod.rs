//! Finds the C side of a check: inline text, a header, or what a probe measured.

mod cache;
mod paths;
mod remap;

pub use cache::{declared, reading_once};
pub use remap::{remapped, remapped_file, remapped_refusal};

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clayout_core::catalog::{Catalog, names_an_instance};
use clayout_core::probe_file::{DOCS_RS, default_variable, is_docs_rs, path_variable};
use clayout_core::source::{Input, Language, Source};
use proc_macro2::Span;
use syn::Result;

use crate::build_target::BuildTarget;
use crate::errors::error;
use crate::input::{Options, SourceOption};
use crate::names::Index;

/// A catalog, with its names indexed for loose matching.
pub struct Library {
    pub catalog: Catalog,
    pub language: Language,
    pub provenance: Provenance,
    /// Into `Catalog::names`, by the whole name and by its last scope.
    pub types: Index,
    /// Into `Catalog::member_macros`.
    pub macros: Index,
}

pub enum Provenance {
    Declared,
    MeasuredBy {
        compiler: String,
        /// The probe skipped the test that the compiler is one for the target.
        is_trusted: bool,
    },
    /// Why. The catalog is empty.
    FailedProbe(String),
}

impl Library {
    fn new(catalog: Catalog, language: Language, provenance: Provenance) -> Library {
        let (mut types, mut macros) = (Index::default(), Index::default());
        for (position, name) in catalog.names.iter().enumerate() {
            if names_an_instance(&name.text) {
                continue;
            }
            types.insert(&name.text, position);
            if let Some((_, unscoped)) = name.text.rsplit_once("::") {
                types.insert(unscoped, position);
            }
        }
        for (position, member_macro) in catalog.member_macros.iter().enumerate() {
            macros.insert(&member_macro.name, position);
        }
        Library {
            catalog,
            language,
            provenance,
            types,
            macros,
        }
    }

    /// "C" or "C++".
    pub fn language_name(&self) -> &'static str {
        match self.language {
            Language::C => "C",
            Language::Cpp => "C++",
        }
    }
}

/// What Cargo has to watch, so that a change to it alone rebuilds the crate.
#[derive(Default)]
pub struct Dependencies {
    pub files: Vec<PathBuf>,
    pub variables: Vec<String>,
}

pub struct Origin {
    pub kind: OriginKind,
    /// Such as "`include/mixer.h`" or "probe `zlib`".
    pub description: String,
    pub span: Span,
}

pub enum OriginKind {
    /// Text that can be read for any target.
    Declarations(Source),
    Probe(Arc<Library>),
    /// On docs.rs, where the C library may be absent. With the reason, if there is more to say.
    Absent(Option<String>),
}

/// `None` if the item has no C side. An error of the default probe underlines `span`.
pub fn origin(
    span: Span,
    options: &Options,
    dependencies: &mut Dependencies,
) -> Result<Option<Origin>> {
    let Some(written) = &options.source else {
        return match env::var(default_variable(&package())) {
            Ok(name) => probe(&name, span, dependencies).map(Some),
            // Options that refer to C show that the build script was meant to set a default.
            Err(_)
                if (options.refers_to_c().is_some() || options.strict.is_some())
                    && is_excused(dependencies) =>
            {
                Ok(Some(Origin {
                    kind: OriginKind::Absent(Some(NOT_PRODUCED.to_owned())),
                    description: "the default probe".to_owned(),
                    span,
                }))
            }
            Err(_) => Ok(None),
        };
    };
    let span = written.span;
    let (input, language, description) = match &written.value {
        SourceOption::RustOnly => return Ok(None),
        SourceOption::Probe(name) => return probe(name, span, dependencies).map(Some),
        SourceOption::Inline(language, text) => (
            Ok(Input::Inline(text.clone())),
            *language,
            "the inline source".to_owned(),
        ),
        SourceOption::Header(written) => {
            let path = paths::expand(written, span, dependencies);
            let language = match &path {
                Ok(path) => language_of(path, written, span)?,
                Err(_) => Language::C,
            };
            (path.map(Input::File), language, format!("`{written}`"))
        }
    };
    let source = input.and_then(|input| with_options(input, language, options, dependencies));
    let kind = match source {
        Ok(source) if is_docs_rs() && lacks_its_header(&source) && is_excused(dependencies) => {
            OriginKind::Absent(None)
        }
        Ok(source) => OriginKind::Declarations(source),
        Err(_) if is_excused(dependencies) => {
            OriginKind::Absent(Some("a variable in a path is not set".to_owned()))
        }
        Err(unset) => return Err(unset),
    };
    Ok(Some(Origin {
        kind,
        description,
        span,
    }))
}

const NOT_PRODUCED: &str = "the build script did not produce it";

/// Whether a missing C side goes unchecked. The crate is then built again once `DOCS_RS` changes.
pub fn is_excused(dependencies: &mut Dependencies) -> bool {
    if is_docs_rs() {
        dependencies.variables.push(DOCS_RS.to_owned());
    }
    is_docs_rs()
}

/// Fails only if a path names a variable that is not set.
fn with_options(
    input: Input,
    language: Language,
    options: &Options,
    dependencies: &mut Dependencies,
) -> Result<Source> {
    let mut source = Source::new(input, language);
    source.base = paths::manifest_dir();
    for dir in &options.includes {
        let dir = paths::expand(&dir.value, dir.span, dependencies)?;
        source.include_dirs.push(dir);
    }
    for option in &options.macros {
        source.macros.push(option.value.clone());
    }
    let name = options
        .rename
        .as_ref()
        .and_then(|rename| rename.value.split('.').next());
    let instance = name.filter(|name| language == Language::Cpp && names_an_instance(name));
    source
        .instances
        .extend(instance.map(|name| name.trim().to_owned()));
    Ok(source)
}

fn lacks_its_header(source: &Source) -> bool {
    matches!(&source.input, Input::File(path) if !source.base.join(path).exists())
}

fn language_of(path: &Path, written: &str, span: Span) -> Result<Language> {
    Language::of_path(path).ok_or_else(|| {
        let message = format!(
            "cannot tell the language of `{written}`: `.h` is C, and `.hpp`, `.hh` and `.hxx` are C++\n\
             write `c = \"#include \\\"{written}\\\"\"`, or the same with `cpp`"
        );
        error(span, message)
    })
}

/// The declarations on the target being built. `None` where they are absent on docs.rs.
pub fn library(
    origin: &Origin,
    target: &BuildTarget,
    dependencies: &mut Dependencies,
) -> clayout_core::error::Result<Option<Arc<Library>>> {
    match &origin.kind {
        OriginKind::Absent(_) => Ok(None),
        OriginKind::Probe(library) => Ok(Some(library.clone())),
        OriginKind::Declarations(source) => {
            declared(source, &target.known()?, dependencies).map(Some)
        }
    }
}

fn package() -> String {
    env::var("CARGO_PKG_NAME").unwrap_or_default()
}

fn probe(name: &str, span: Span, dependencies: &mut Dependencies) -> Result<Origin> {
    let origin = |kind| Origin {
        kind,
        description: format!("the probe `{name}`"),
        span,
    };
    let Some(path) = env::var_os(path_variable(&package(), name)) else {
        if is_excused(dependencies) {
            return Ok(origin(OriginKind::Absent(Some(NOT_PRODUCED.to_owned()))));
        }
        let message = format!(
            "no build script of this package produced the probe `{name}`\n\
             add `clayout-build` to `[build-dependencies]`, and to `build.rs`: \
             `clayout_build::Probe::new({name:?}).header(\"….h\").run();`"
        );
        return Err(error(span, message));
    };
    let library = cache::probed(path.as_ref(), dependencies)
        .map_err(|cause| error(span, format!("cannot read the probe `{name}`: {cause}")))?;
    Ok(origin(match &library.provenance {
        Provenance::FailedProbe(why) => OriginKind::Absent(Some(why.clone())),
        _ => OriginKind::Probe(library),
    }))
}
