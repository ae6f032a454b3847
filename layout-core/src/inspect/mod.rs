//! Prints a header's layouts, for `cargo clayout inspect` and for the `inspect` example.

mod advice;
mod json;
mod report;
mod select;
mod summary;

use std::io::{self, Write};
use std::sync::Arc;

use crate::catalog::{self, Catalog, Role, Slot};
use crate::decl::Declarations;
use crate::error::{Error, Result};
use crate::source::{FileLog, Language, Source};
use crate::targets::Target;
use crate::{parse, preprocess};

#[derive(Clone, Copy)]
pub enum Format {
    /// A table of members and holes for each type.
    Report,
    /// A line for each record, ranked by its padding.
    Summary,
    Json,
}

/// A header, laid out for one target.
pub struct Header {
    catalog: Catalog,
    declarations: Declarations,
    target: Target,
    /// The names of the files that stand in for the system's headers.
    built_in_files: Vec<Arc<str>>,
}

impl Header {
    /// Makes the instances of templates that are among `names`.
    pub fn read(source: &Source, names: &[String], triple: &str) -> Result<Header> {
        let mut instances = names.to_vec();
        instances
            .retain(|name| source.language == Language::Cpp && catalog::names_an_instance(name));
        let source = &Source {
            instances,
            ..source.clone()
        };
        let target = Target::find(triple)?;
        let tokens = preprocess::preprocess(source, &target, &mut FileLog::default())?;
        let mut unit = parse::parse(&tokens, source.language, &target)?;
        if let Some(error) = unit.failed_assertion {
            return Err(error);
        }
        Ok(Header {
            catalog: catalog::from_unit(&mut unit, &target),
            declarations: unit.declarations,
            target,
            built_in_files: tokens
                .built_in_files
                .iter()
                .map(|file| tokens.files[*file as usize].clone())
                .collect(),
        })
    }

    /// Prints the types that `names` mean, or else every named record. Returns why some are missing.
    pub fn print(&self, names: &[String], format: Format) -> Vec<Error> {
        let (entries, mut errors) = select::entries(self, names);
        if errors.is_empty() || !entries.is_empty() {
            let printed = print(|out| match format {
                Format::Report => report::write(out, self, &entries),
                Format::Summary => summary::write(out, self, &entries),
                Format::Json => json::write(out, &entries),
            });
            errors.extend(printed.err());
        }
        errors
    }
}

/// Writes to stdout. A reader that has seen enough, such as `head`, is no fault.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// What to call a member that the compiler adds.
fn hidden_name(slot: &Slot) -> Option<&'static str> {
    match slot.member.role {
        Role::Vptr => Some("<vptr>"),
        Role::Vbptr => Some("<vbptr>"),
        Role::Vtordisp => Some("<vtordisp>"),
        Role::Data | Role::BitField | Role::Base | Role::VirtualBase => None,
    }
}
