//! Measures what clayout costs a build, beside its peers in the same run.
//!
//! `cargo run -p clayout-bench -- [--runs N] [ROW…]`. Needs git and GNU time; for bindgen,
//! libclang; for the probes, GCC and MinGW's GCC; and for the command's rows, `cargo clayout`.

mod builds;
mod command;
mod project;
mod rows;
mod sources;

use std::error::Error;
use std::process::ExitCode;

use builds::Build;
use project::{Cost, Scratch};
use rows::{ROWS, Row};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const DEFAULT_RUNS: usize = 3;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let (rows, runs) = arguments()?;
    let mut builds: Vec<Build> = Vec::new();
    for build in rows.iter().flat_map(|row| [row.subject, row.peer]) {
        if !builds.contains(&build) {
            builds.push(build);
        }
    }
    let costs = least_costs(&builds, runs)?;
    let cost_of = |build| costs[builds.iter().position(|it| *it == build).unwrap()];
    for (build, cost) in builds.iter().zip(&costs) {
        println!("{:<28}{cost}", build.name());
    }
    println!();
    for row in rows {
        let ratio = (row.quantity)(cost_of(row.subject)) / (row.quantity)(cost_of(row.peer));
        let verdict = if ratio > row.limit { "  MISSED" } else { "" };
        let (name, limit, label) = (row.name, row.limit, row.label);
        println!("{name:<16}{ratio:>6.2}  at most {limit:>5.2}  {label}{verdict}");
    }
    Ok(())
}

/// The rows named, or else all, and the number of runs.
fn arguments() -> Result<(Vec<&'static Row>, usize)> {
    let (mut rows, mut runs) = (Vec::new(), DEFAULT_RUNS);
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        if argument == "--runs" {
            let count = arguments.next().and_then(|count| count.parse().ok());
            runs = count
                .filter(|&count| count > 0)
                .ok_or("`--runs` needs a number above 0")?;
        } else if ROWS.iter().any(|row| row.name == argument) {
            rows.extend(ROWS.iter().filter(|row| row.name == argument));
        } else {
            let mut names: Vec<&str> = ROWS.iter().map(|row| row.name).collect();
            names.dedup();
            return Err(format!("no row `{argument}`; the rows are {}", names.join(", ")).into());
        }
    }
    if rows.is_empty() {
        rows.extend(ROWS);
    }
    Ok((rows, runs))
}

/// The builds take turns, so that a change in the machine's load meets all alike. Other load only
/// ever adds to a figure, so the least one counts.
fn least_costs(builds: &[Build], runs: usize) -> Result<Vec<Cost>> {
    let scratch = Scratch::new()?;
    let mut projects = Vec::new();
    for build in builds {
        projects.push(build.project(&scratch)?);
    }
    let mut least = Vec::new();
    for run in 0..runs {
        for (index, (build, project)) in builds.iter().zip(&projects).enumerate() {
            let cost = build.measure(project)?;
            match run {
                0 => least.push(cost),
                _ => least[index] = cost.min(least[index]),
            }
        }
    }
    Ok(least)
}
