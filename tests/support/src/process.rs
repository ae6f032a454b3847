//! Runs other programs. One that is not installed fails the test.

use std::process::{Command, Output};

#[track_caller]
pub fn output(command: &mut Command) -> Output {
    let output = command.output();
    output.unwrap_or_else(|error| panic!("cannot run {:?}: {error}", command.get_program()))
}

/// Runs a command that has to succeed.
#[track_caller]
pub fn succeed(command: &mut Command) -> Output {
    let output = output(command);
    let errors = text(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{errors}");
    output
}

/// What a command prints, which has to succeed.
#[track_caller]
pub fn stdout(command: &mut Command) -> String {
    text(&succeed(command).stdout)
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
