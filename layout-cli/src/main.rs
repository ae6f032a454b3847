//! `cargo clayout`: checks a crate's bindings, prints a header's layouts, or writes mirrors.

mod arguments;
mod check;
mod inspect;
mod mirror;
mod terminal;
mod tools;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Cargo, Command};

/// What a command found, once it was able to run.
#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Passed,
    Failed,
}

fn main() -> ExitCode {
    let answer = match check::run_as_rustc_wrapper().or_else(check::run_as_probe) {
        Some(answer) => answer,
        None => match Cargo::parse() {
            Cargo::Clayout(Command::Check(arguments)) => check::run(&arguments),
            Cargo::Clayout(Command::Inspect(arguments)) => inspect::run(&arguments),
            Cargo::Clayout(Command::Mirror(arguments)) => mirror::run(&arguments),
        },
    };
    match answer {
        Ok(Answer::Passed) => ExitCode::SUCCESS,
        Ok(Answer::Failed) => ExitCode::from(1),
        Err(error) => {
            terminal::error(&format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}
