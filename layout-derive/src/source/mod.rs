//! Finds the C side of a check: inline text, a header, or what a probe measured.

mod cache;
mod paths;

pub use cache::declared;

use std::env;
use std::path::PathBuf;
use std::sync::Arc;

use clayout_core::catalog::Catalog;
use clayout_core::probe_file::{default_variable, path_variable};
use clayout_core::source::{Input, Language, Source};
use proc_macro2::Span;
use syn::Result;

use crate::errors::error;
use crate::input::{Item, Options, SourceOption};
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
    /// The compiler's name.
    MeasuredBy(String),
    /// Why. The catalog is empty.
    FailedProbe(String),
}

impl Library {
    fn new(catalog: Catalog, language: Language, provenance: Provenance) -> Library {
        let (mut types, mut macros) = (Index::default(), Index::default());
        for (position, name) in catalog.names.iter().enumerate() {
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
    /// On docs.rs, where the C library may be absent. A probe also tells why it failed.
    Absent(Option<String>),
}

/// `None` if the type has no C side.
pub fn origin(
    item: &Item,
    options: &Options,
    dependencies: &mut Dependencies,
) -> Result<Option<Origin>> {
    let Some(written) = &options.source else {
        return match env::var(default_variable(&package())) {
            Ok(name) => probe(&name, item.ident.span(), dependencies).map(Some),
            Err(_) => Ok(None),
        };
    };
    let span = written.span;
    let (mut source, description) = match &written.value {
        SourceOption::RustOnly => return Ok(None),
        SourceOption::Probe(name) => return probe(name, span, dependencies).map(Some),
        SourceOption::Inline(language, text) => (
            Source::new(Input::Inline(text.clone()), *language),
            "the inline source".to_owned(),
        ),
        SourceOption::Header(path) => (header(path, span, dependencies)?, format!("`{path}`")),
    };
    source.base = paths::manifest_dir();
    for dir in &options.includes {
        source
            .include_dirs
            .push(paths::expand(&dir.value, dir.span, dependencies)?);
    }
    source.macros = options
        .macros
        .iter()
        .map(|option| option.value.clone())
        .collect();
    let is_absent = matches!(&source.input, Input::File(path) if env::var_os("DOCS_RS").is_some() && !source.base.join(path).exists());
    let kind = if is_absent {
        dependencies.variables.push("DOCS_RS".to_owned());
        OriginKind::Absent(None)
    } else {
        OriginKind::Declarations(source)
    };
    Ok(Some(Origin {
        kind,
        description,
        span,
    }))
}

fn header(written: &str, span: Span, dependencies: &mut Dependencies) -> Result<Source> {
    let path = paths::expand(written, span, dependencies)?;
    let Some(language) = Language::of_path(&path) else {
        let message = format!(
            "cannot tell the language of `{written}`: `.h` is C, and `.hpp`, `.hh` and `.hxx` are C++\n\
             write `c = \"#include \\\"{written}\\\"\"`, or the same with `cpp`"
        );
        return Err(error(span, message));
    };
    Ok(Source::new(Input::File(path), language))
}

fn package() -> String {
    env::var("CARGO_PKG_NAME").unwrap_or_default()
}

fn probe(name: &str, span: Span, dependencies: &mut Dependencies) -> Result<Origin> {
    let Some(path) = env::var_os(path_variable(&package(), name)) else {
        let message = format!(
            "no build script of this package produced the probe `{name}`\n\
             add `clayout-build` to `[build-dependencies]`, and to `build.rs`: \
             `clayout_build::Probe::new({name:?}).header(\"….h\").run();`"
        );
        return Err(error(span, message));
    };
    let library = cache::probed(path.as_ref(), dependencies)
        .map_err(|cause| error(span, format!("cannot read the probe `{name}`: {cause}")))?;
    let kind = match &library.provenance {
        Provenance::FailedProbe(why) => OriginKind::Absent(Some(why.clone())),
        _ => OriginKind::Probe(library),
    };
    Ok(Origin {
        kind,
        description: format!("the probe `{name}`"),
        span,
    })
}
