//! Prints what clayout makes of a C or C++ header: a padding report, or JSON.
//!
//! ```text
//! cargo run --release --example inspect -- FILE [--target TRIPLE] [--json] [NAME…]
//! ```

mod options;

use std::io::{self, Write};
use std::process::ExitCode;

use clayout_core::inspect::{Header, print};

use options::{Command, USAGE};

fn main() -> ExitCode {
    let errors = match options::parse(std::env::args_os().skip(1)) {
        Ok(Command::Help) => Vec::from_iter(print(|out| writeln!(out, "{USAGE}")).err()),
        Ok(Command::Inspect(options)) => {
            match Header::read(&options.source, &options.names, &options.triple) {
                Ok(header) => header.print(&options.names, options.format),
                Err(error) => vec![error],
            }
        }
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
