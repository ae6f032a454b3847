//! One run of rustc on the expanded crate, with all its items inside the checking macro.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use clayout_core::ledger;
use serde::{Deserialize, Serialize};

use super::expansion::{Expansion, Role};
use super::library::Library;
use super::memory::{Memory, Said};
use super::scratch::write;
use super::stamp;
use super::subject::Recording;

/// The code of an error in a constant's evaluation, which is where clayout compares.
const CONST_EVALUATION: &str = "E0080";

/// An index into the expansion's pieces.
pub type PieceId = usize;

/// What is done about a piece that rustc does not accept.
#[derive(Clone, Copy, PartialEq)]
pub enum Removal {
    /// It stays for the items that need it, but is not checked.
    Skip,
    Drop,
}

pub struct Compiler<'a> {
    pub dir: PathBuf,
    pub memory: Memory,
    pub recording: &'a Recording,
    pub library: &'a Library,
    pub expansion: &'a Expansion,
}

pub struct Compilation {
    /// What the macro took for bindings.
    pub ledger: BTreeMap<PieceId, ledger::Entry>,
    pub errors: Vec<Error>,
}

#[derive(Deserialize, Serialize)]
pub struct Error {
    /// `None` if it is about the options or the whole crate.
    pub piece: Option<PieceId>,
    pub message: String,
    pub underlined: String,
    pub stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub enum Stage {
    /// It has no code, as an error from a macro has none.
    Expansion,
    /// clayout's checker or its lint raised it.
    Checker,
    Other,
}

/// The text that rustc gets, and the line on which each piece starts.
#[derive(Default)]
struct Text {
    text: String,
    line_count: usize,
    starts: Vec<usize>,
}

impl Text {
    fn push_line(&mut self, line: &str) {
        self.line_count += 1 + line.matches('\n').count();
        self.text += line;
        self.text.push('\n');
    }

    fn piece_at(&self, line: usize) -> Option<PieceId> {
        let id = self
            .starts
            .partition_point(|&start| start <= line)
            .checked_sub(1)?;
        (line < self.line_count).then_some(id)
    }
}

impl Compiler<'_> {
    pub fn compile(
        &self,
        options: &[String],
        removals: &BTreeMap<PieceId, Removal>,
    ) -> Result<Compilation> {
        let (text, recording) = (self.text(options, removals), self.recording);
        let said = self.memory.recall_or(
            |hasher| {
                // Cargo builds a direct dependency again whenever an indirect one changes.
                let externs = recording
                    .arguments
                    .iter()
                    .filter_map(|it| it.split_once('='));
                stamp::of(
                    externs
                        .map(|(_, path)| Path::new(path))
                        .filter(|it| it.is_file()),
                )
                .hash(hasher);
                (&text.text, &recording.rustc, &recording.arguments).hash(hasher);
                (&recording.crate_name, &recording.edition).hash(hasher);
                self.library.hash_inputs(hasher)
            },
            || self.run_rustc(&text),
        )?;
        let mut ledger = BTreeMap::new();
        for line in said.ledger.lines() {
            let entry = ledger::decode(line)?;
            ledger.extend(text.piece_at(entry.line).map(|id| (id, entry)));
        }
        Ok(Compilation {
            ledger,
            errors: said.errors,
        })
    }

    fn run_rustc(&self, text: &Text) -> Result<Said> {
        // A folder of its own, since another run may be checking the same crate.
        let dir = self.dir.join(process::id().to_string());
        let (file, ledger_file) = (dir.join("lib.rs"), dir.join("ledger.txt"));
        write(&file, &text.text)?;
        write(&ledger_file, "")?;

        let recording = self.recording;
        // Another crate's macro may have written what edition 2024 no longer accepts.
        let edition = recording.edition.as_str().min("2021");
        let output = Command::new(&recording.rustc)
            .arg(&file)
            .args([
                "--crate-type=lib",
                "--emit=metadata",
                "--error-format=json",
                "-Awarnings",
            ])
            .args(["--crate-name", &recording.crate_name, "--edition", edition])
            .arg("--out-dir")
            .arg(&dir)
            .args(recording.arguments.iter().chain(&self.library.arguments))
            .envs(self.library.variables.iter().cloned())
            .env(ledger::PATH_VARIABLE, &ledger_file)
            .env("RUSTC_BOOTSTRAP", "1")
            .env_remove("DOCS_RS")
            .output()
            .context("cannot run rustc")?;

        let stderr = String::from_utf8_lossy(&output.stderr);
        let said = stderr
            .lines()
            .filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
        let errors = said.filter(|it| it.level == DiagnosticLevel::Error);
        let errors: Vec<Error> = errors.filter_map(|it| error(it, &file, text)).collect();
        // After a crash, an item without an error has not passed.
        ensure!(
            output.status.code() == Some(i32::from(!errors.is_empty())),
            "rustc failed on {} ({}):\n{stderr}",
            file.display(),
            output.status
        );
        let ledger = fs_err::read_to_string(ledger_file)?;
        fs_err::rename(file, self.dir.join("lib.rs"))?;
        fs_err::remove_dir_all(dir)?;
        Ok(Said { ledger, errors })
    }

    fn text(&self, options: &[String], removals: &BTreeMap<PieceId, Removal>) -> Text {
        let mut text = Text::default();
        text.push_line(&self.expansion.preamble);
        let options = [&self.library.source_options, options].concat().join(", ");
        text.push_line(&format!("clayout::__private::check_items! {{ ({options})"));
        for (id, piece) in self.expansion.pieces.iter().enumerate() {
            text.starts.push(text.line_count + 1);
            let tokens = &piece.tokens;
            text.push_line(&match (&piece.role, removals.get(&id)) {
                (Role::Open, _) => format!("{tokens} {{"),
                (Role::Close, _) => "}".to_owned(),
                (_, Some(Removal::Drop)) => String::new(),
                (_, Some(Removal::Skip)) => {
                    format!("#[c_layout(skip = \"rustc rejects its check\")] {tokens}")
                }
                (_, None) => tokens.to_string(),
            });
        }
        text.push_line("}");
        text
    }
}

/// `None` for "aborting due to 2 previous errors".
fn error(said: Diagnostic, file: &Path, text: &Text) -> Option<Error> {
    let primary = said.spans.iter().find(|span| span.is_primary);
    if primary.is_none() && said.message.starts_with("aborting due to") {
        return None;
    }
    let calls = std::iter::successors(primary, |span| Some(&span.expansion.as_ref()?.span));
    let mut own = calls.filter(|span| file.as_os_str() == span.file_name.as_str());
    let span = own.find(|span| text.piece_at(span.line_start).is_some());
    let code = said.code.as_ref().map_or("", |code| &code.code);
    // Rust 1.88 has the text of a panic in the label, and later releases in the message.
    let label = primary.and_then(|span| span.label.as_deref());
    let panic = [Some(&*said.message), label].into_iter().flatten();
    let mut panic = panic.filter_map(|text| text.strip_prefix("evaluation panicked: "));
    Some(Error {
        piece: span.and_then(|span| text.piece_at(span.line_start)),
        message: panic.next().unwrap_or(&said.message).to_owned(),
        underlined: span.map(underlined).unwrap_or_default(),
        stage: match code {
            "" => Stage::Expansion,
            CONST_EVALUATION | "improper_ctypes" | "improper_ctypes_definitions" => Stage::Checker,
            _ => Stage::Other,
        },
    })
}

fn underlined(span: &DiagnosticSpan) -> String {
    let line = span.text.iter().take(1);
    let characters = line.flat_map(|it| {
        it.text
            .chars()
            .take(it.highlight_end - 1)
            .skip(it.highlight_start - 1)
    });
    characters
        .collect::<String>()
        .trim_start_matches("r#")
        .to_owned()
}
