//! `cargo clayout inspect`.

use anyhow::Result;
use clayout_core::inspect::{Format, Header};

use crate::arguments::Inspect;
use crate::{Answer, terminal};

pub fn run(arguments: &Inspect) -> Result<Answer> {
    let format = match (arguments.json, arguments.summary) {
        (true, _) => Format::Json,
        (_, true) => Format::Summary,
        _ => Format::Report,
    };
    let header = Header::read(
        &arguments.header.source()?,
        &arguments.names,
        &arguments.target,
    )?;
    let mut answer = Answer::Passed;
    for refusal in header.print(&arguments.names, format) {
        terminal::error(&refusal.to_string());
        answer = Answer::Failed;
    }
    Ok(answer)
}
