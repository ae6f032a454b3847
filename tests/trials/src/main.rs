//! `cargo run -p clayout-trials [TRIAL…]`: adopts clayout in scratch copies of existing crates.

mod accounts;
mod compiler;
mod diagnostic;
mod mirror;
mod plant;
mod scratch;
mod table;
mod trial;

use std::process::ExitCode;

use table::TRIALS;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let names = TRIALS.map(|trial| trial.name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("no trial `{unknown}`: choose from {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    let mut verdict = ExitCode::SUCCESS;
    for trial in &TRIALS {
        if wanted.is_empty() || wanted.iter().any(|name| name == trial.name) {
            let (package, version) = (trial.package, trial.version);
            println!("== {package} {version} on {}", trial.target.triple);
            if let Err(problem) = trial::run(trial) {
                eprintln!("the trial `{}` failed: {problem}", trial.name);
                verdict = ExitCode::FAILURE;
            }
        }
    }
    verdict
}
