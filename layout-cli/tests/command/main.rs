//! `cargo clayout`, from its command line to its output.

mod cannot_run;
mod inspect;
mod mirror;
mod output;
mod packages;
mod reruns;
mod run;
mod settings;
mod verdicts;
