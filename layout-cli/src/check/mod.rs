//! `cargo clayout check`: gives a whole crate to the macro behind `#[clayout::check]`.
//!
//! For each target, `subject` builds and expands the crate, `library` builds clayout and reads the
//! headers, `expansion` cuts the crate into items, and `verdicts` compiles them under the macro.
//! `locate` then finds each item in the crate's files, for `report`.

mod compilation;
mod expansion;
mod library;
mod locate;
mod memory;
mod probe;
mod report;
mod scratch;
mod settings;
mod stamp;
mod subject;
mod unbound;
mod verdicts;

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::arguments::Check;
use crate::{Answer, terminal, tools};
use compilation::Compiler;
use expansion::Expansion;
use library::Library;
use locate::Sources;
use memory::Memory;
pub use probe::run_as_probe;
use report::TargetReport;
use scratch::Cargo;
use settings::Settings;
use subject::Subject;
pub use subject::run_as_rustc_wrapper;

pub fn run(arguments: &Check) -> Result<Answer> {
    let subject = Subject::find(&arguments.cargo)?;
    let settings = Settings::read(arguments, &subject.package)?;
    let mut targets = Vec::new();
    for triple in &settings.targets {
        require_installed(triple)?;
        targets.push(Some(triple.as_str()));
    }
    if targets.is_empty() {
        targets.push(None);
    }
    let mut reports = Vec::new();
    for target in targets {
        let is_offline = arguments.cargo.offline;
        let report = check(
            &subject,
            &settings,
            &Cargo { target, is_offline },
            arguments.unbound,
        )?;
        if !arguments.json {
            terminal::print_styled(&report::human::render(&report))?;
        }
        reports.push(report);
    }
    if arguments.json {
        terminal::print(&report::json::render(&reports)?)?;
    }
    match reports.iter().all(TargetReport::has_passed) {
        true => Ok(Answer::Passed),
        false => Ok(Answer::Failed),
    }
}

fn check(
    subject: &Subject,
    settings: &Settings,
    cargo: &Cargo,
    lists_unbound: bool,
) -> Result<TargetReport> {
    let package = format!("{} v{}", subject.package.name, subject.package.version);
    terminal::progress("Expanding", &package);
    let build = subject.build(settings, cargo)?;
    let recording = &build.recording;
    let expansion = Expansion::read(&recording.expanded, &recording.edition)?;

    let headers: Vec<_> = settings
        .headers
        .iter()
        .map(|it| it.display().to_string())
        .collect();
    let verb = if settings.no_compiler {
        "Reading"
    } else {
        "Probing"
    };
    match &headers[..] {
        [header] => terminal::progress(verb, header),
        _ => terminal::progress(verb, &format!("{} headers", headers.len())),
    }
    let library = Library::build(subject, &build, settings, cargo)?;

    terminal::progress("Checking", &format!("{package} on {}", recording.target));
    let dir = subject.work_dir().join("checked").join(&recording.target);
    let compiler = Compiler {
        memory: Memory::new(&dir),
        dir,
        recording,
        library: &library,
        expansion: &expansion,
    };
    let mut findings = verdicts::reach(&compiler, settings)?;
    for remark in findings.values_mut().flat_map(|it| &mut it.remarks) {
        remark.message = library.reword(&remark.message, &settings.headers);
    }
    ensure!(
        !findings.is_empty(),
        "`{}` has no bindings on {}\nhelp: they may be behind `--features` or another `--target`",
        subject.package.name,
        recording.target
    );
    let unbound = match lists_unbound {
        true => Some(unbound::list(
            &library.into_catalog()?,
            &settings.headers,
            &findings,
        )),
        false => None,
    };
    let sources = Sources::read(recording, subject.dir())?;
    Ok(TargetReport::new(
        recording.target.clone(),
        findings,
        &expansion,
        &sources,
        unbound,
    ))
}

/// Cargo would report either fault once for each dependency.
fn require_installed(triple: &str) -> Result<()> {
    let output = tools::rustc()
        .args(["--print=target-libdir", "--target", triple])
        .output();
    let output = output.context("cannot run rustc")?;
    ensure!(
        output.status.success(),
        "unknown target `{triple}`\nhelp: `rustc --print target-list` lists them"
    );
    ensure!(
        Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir(),
        "Rust's libraries for `{triple}` are not installed\nhelp: run `rustup target add {triple}`"
    );
    Ok(())
}
