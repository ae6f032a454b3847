//! Prints what clayout makes of a C or C++ header: a padding report, or JSON.
//!
//! ```text
//! cargo run --release --example inspect -- FILE [--target TRIPLE] [--json] [NAME…]
//! ```

mod advice;
mod json;
mod options;
mod report;
mod select;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clayout_core::catalog::{self, Catalog, Role, Slot};
use clayout_core::decl::Declarations;
use clayout_core::error::{Error, Result};
use clayout_core::source::FileLog;
use clayout_core::targets::Target;
use clayout_core::{parse, preprocess};

use options::{Command, Options, USAGE};
use select::Entry;

/// A header, laid out for one target.
struct Header {
    catalog: Catalog,
    declarations: Declarations,
    target: Target,
}

impl Header {
    fn read(options: &Options) -> Result<Header> {
        let target = Target::find(&options.triple)?;
        let tokens = preprocess::preprocess(&options.source, &target, &mut FileLog::default())?;
        let mut unit = parse::parse(&tokens, options.source.language, &target)?;
        if let Some(error) = unit.failed_assertion {
            return Err(error);
        }
        Ok(Header {
            catalog: catalog::from_unit(&mut unit, &target),
            declarations: unit.declarations,
            target,
        })
    }
}

fn main() -> ExitCode {
    let errors = match options::parse(std::env::args_os().skip(1)) {
        Ok(Command::Help) => print(|out| writeln!(out, "{USAGE}")).into_iter().collect(),
        Ok(Command::Inspect(options)) => inspect(&options),
        Err(error) => vec![error.with_help("`--help` lists the options")],
    };
    for error in &errors {
        // With stderr closed too, the exit status is all that is left to say.
        let _ = writeln!(io::stderr(), "error: {error}");
    }
    if errors.is_empty() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// Prints every layout that is known, and returns why the others are not.
fn inspect(options: &Options) -> Vec<Error> {
    let header = match Header::read(options) {
        Ok(header) => header,
        Err(error) => return vec![error],
    };
    let (entries, mut errors) = select::entries(&header, &options.names);
    if errors.is_empty() || !entries.is_empty() {
        errors.extend(print(|out| write(out, &header, &entries, options.json)));
    }
    errors
}

fn write(out: &mut dyn Write, header: &Header, entries: &[Entry], json: bool) -> io::Result<()> {
    if json {
        json::write(out, entries)
    } else {
        report::write(out, header, entries)
    }
}

/// A reader that has seen enough, such as `head`, is no fault.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Option<Error> {
    let mut out = BufWriter::new(io::stdout().lock());
    let error = write(&mut out).and_then(|()| out.flush()).err()?;
    (error.kind() != io::ErrorKind::BrokenPipe)
        .then(|| Error::new(format!("cannot write the output: {error}")))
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
