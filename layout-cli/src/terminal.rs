//! Progress and errors on stderr, and results on stdout. `anstream` decides about colour.

use std::io::Write;

use annotate_snippets::renderer::{AnsiColor, Style};
use anstream::{AutoStream, ColorChoice};
use anyhow::Result;

const PROGRESS: Style = AnsiColor::Green.on_default().bold();
const ERROR: Style = AnsiColor::BrightRed.on_default().bold();

/// A line in the form of Cargo's own.
pub fn progress(verb: &str, subject: &str) {
    note(&format!("{PROGRESS}{verb:>12}{PROGRESS:#} {subject}"));
}

pub fn error(message: &str) {
    note(&format!("{ERROR}error{ERROR:#}: {}", message.trim_end()));
}

fn note(line: &str) {
    // With stderr closed, the exit status is all that is left to say.
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Prints text that has styles in it.
pub fn print_styled(text: &str) -> Result<()> {
    match AutoStream::choice(&std::io::stdout()) {
        ColorChoice::Never => print(&anstream::adapter::strip_str(text).to_string()),
        _ => print(text),
    }
}

pub fn print(text: &str) -> Result<()> {
    Ok(clayout_core::inspect::print(|out| {
        out.write_all(text.as_bytes())
    })?)
}
