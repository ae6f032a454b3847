//! A source of `check`, read once for all the items that have it.

use std::cell::Cell;
use std::sync::Arc;

use clayout_core::targets::Target;
use proc_macro2::Span;
use syn::Result;

use crate::build_target::BuildTarget;
use crate::errors::error;
use crate::input::{self, Options, SourceOption};
use crate::plan;
use crate::source::{self, Dependencies, Library, Origin};

pub enum CSide {
    RustOnly,
    Read(Declarations),
    /// On docs.rs.
    Absent(Origin),
    /// The error has been reported.
    Failed,
}

pub struct Declarations {
    pub origin: Origin,
    pub library: Arc<Library>,
    /// For `portable`.
    pub elsewhere: Vec<(Target, Arc<Library>)>,
    /// The error for a header that was not found, until an item without `allow(unread)` reports it.
    pub unread: Cell<Option<syn::Error>>,
    pub has_unread: bool,
}

impl CSide {
    /// `span` is for an error that no option has caused.
    pub fn read(
        options: &Options,
        span: Span,
        target: &BuildTarget,
        dependencies: &mut Dependencies,
    ) -> Result<CSide> {
        input::validate_source(options)?;
        let Some(origin) = source::origin(span, options, dependencies)? else {
            return match options.source.as_ref().map(|source| &source.value) {
                Some(SourceOption::RustOnly) => Ok(CSide::RustOnly),
                _ => Err(error(
                    span,
                    "`check` has no C source\nadd `header`, `c`, `cpp` or `probe`, or make a probe the default with `Probe::as_default()`".to_owned(),
                )),
            };
        };
        let refusal = |triple: &str, cause| {
            let message = format!("cannot read {} on {triple}: {cause}", origin.description);
            error(origin.span, message)
        };
        let library = match source::library(&origin, target, dependencies) {
            Ok(Some(library)) => library,
            Ok(None) => return Ok(CSide::Absent(origin)),
            Err(cause) => return Err(refusal(&target.triple, cause)),
        };
        let mut elsewhere = Vec::new();
        if let Some(portable) = &options.portable {
            for other in plan::other_targets(portable, Some(&origin), target)? {
                if let source::OriginKind::Declarations(text) = &origin.kind {
                    let read = source::declared(text, &other, dependencies);
                    let read = read.map_err(|cause| refusal(other.triple, cause))?;
                    elsewhere.push((other, read));
                }
            }
        }
        let mut unread = plan::refuse_unread(&origin, &library, &target.triple);
        for (other, library) in &elsewhere {
            unread = unread.and_then(|()| plan::refuse_unread(&origin, library, other.triple));
        }
        if unread.is_err() && source::is_excused(dependencies) {
            return Ok(CSide::Absent(origin));
        }
        Ok(CSide::Read(Declarations {
            origin,
            library,
            elsewhere,
            has_unread: unread.is_err(),
            unread: Cell::new(unread.err()),
        }))
    }
}
