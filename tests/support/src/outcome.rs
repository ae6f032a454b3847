//! What Cargo or rustc said about a build.

use std::path::PathBuf;
use std::process::Command;

use cargo_metadata::diagnostic::{self, DiagnosticLevel};
use cargo_metadata::{Artifact, Message};

use crate::assert_mentions;
use crate::process::{output, text};

/// An error or warning, at its primary span.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub file: PathBuf,
    pub line: usize,
    pub is_error: bool,
    /// With the span's label on a last line, which is where Rust 1.88 puts a const panic's text.
    pub message: String,
    /// The source text under the span, on its first line.
    pub underlined: String,
}

impl Diagnostic {
    /// `None` for a summary, such as "aborting due to 2 previous errors".
    pub fn of(said: &diagnostic::Diagnostic) -> Option<Diagnostic> {
        let span = said.spans.iter().find(|span| span.is_primary)?;
        let label = span.label.as_deref().unwrap_or_default();
        let underlined = span.text.first().map(|line| {
            let up_to_end = line.text.chars().take(line.highlight_end - 1);
            up_to_end.skip(line.highlight_start - 1).collect()
        });
        Some(Diagnostic {
            file: span.file_name.clone().into(),
            line: span.line_start,
            is_error: said.level == DiagnosticLevel::Error,
            message: format!("{}\n{label}", said.message),
            underlined: underlined.unwrap_or_default(),
        })
    }

    pub fn headline(&self) -> &str {
        self.message.lines().next().unwrap_or_default()
    }
}

pub struct Outcome {
    pub succeeded: bool,
    pub diagnostics: Vec<Diagnostic>,
    /// All that a user would have seen: rustc's diagnostics, then Cargo's own messages.
    pub messages: String,
    artifacts: Vec<Artifact>,
}

impl Outcome {
    /// Runs a Cargo command that builds. Its arguments must not have a `--` among them.
    pub fn of(cargo: &mut Command) -> Outcome {
        let output = output(cargo.arg("--message-format=json"));
        let (mut diagnostics, mut artifacts) = (Vec::new(), Vec::new());
        let mut messages = String::new();
        for message in Message::parse_stream(&*output.stdout) {
            match message.unwrap() {
                Message::CompilerArtifact(artifact) => artifacts.push(artifact),
                Message::CompilerMessage(said) => {
                    diagnostics.extend(Diagnostic::of(&said.message));
                    messages.extend(said.message.rendered);
                }
                _ => {}
            }
        }
        Outcome {
            succeeded: output.status.success(),
            diagnostics,
            messages: messages + &text(&output.stderr),
            artifacts,
        }
    }

    /// What was built of a library, binary or example, or found up to date. `None` if it failed.
    pub fn artifact(&self, name: &str) -> Option<&Artifact> {
        let mut artifacts = self.artifacts.iter();
        artifacts.find(|artifact| artifact.target.name == name)
    }

    /// It succeeded, perhaps with warnings.
    #[track_caller]
    pub fn assert_passed(&self) -> &Outcome {
        assert!(self.succeeded, "{}", self.messages);
        self
    }

    /// It succeeded, and rustc had no warning.
    #[track_caller]
    pub fn assert_clean(&self) {
        let is_clean = self.succeeded && self.diagnostics.is_empty();
        assert!(is_clean, "{}", self.messages);
    }

    /// It failed, and each of `texts` is somewhere in the messages.
    #[track_caller]
    pub fn assert_failed(&self, texts: &[&str]) {
        assert!(!self.succeeded, "it passed:\n{}", self.messages);
        assert_mentions(&self.messages, texts);
    }

    /// There is just one diagnostic, and it holds each of `texts`.
    #[track_caller]
    pub fn assert_error(&self, texts: &[&str]) {
        let has_one = !self.succeeded && self.diagnostics.len() == 1;
        assert!(has_one, "expected one error:\n{}", self.messages);
        assert_mentions(&self.diagnostics[0].message, texts);
    }
}
