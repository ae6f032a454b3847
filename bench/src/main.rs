//! Measures what clayout costs a build, beside its peers in the same run.
//!
//! `cargo run -p clayout-bench [-- clean|many|binary]`. Needs git, GNU time and, for bindgen's
//! assertions, libclang.

mod project;
mod records;

use std::error::Error;
use std::process::ExitCode;

use project::{Cost, Project, Scratch};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each figure is the least of this many runs, as other load only ever adds to it.
const RUNS: usize = 3;
const THISERROR: &str = "thiserror = \"2\"";
const BINDGEN: &str = "bindgen = \"0.72\"";

fn main() -> ExitCode {
    match run(std::env::args().nth(1).as_deref()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(only: Option<&str>) -> Result<()> {
    type Part = fn(&Scratch) -> Result<()>;
    let parts: [(&str, Part); 3] = [
        ("clean", clean_check),
        ("many", many_structs),
        ("binary", binary_size),
    ];
    if only.is_some_and(|only| parts.iter().all(|(name, _)| *name != only)) {
        return Err("the parts are `clean`, `many` and `binary`".into());
    }
    let scratch = Scratch::new()?;
    for (name, part) in parts {
        if only.is_none_or(|only| only == name) {
            part(&scratch)?;
        }
    }
    Ok(())
}

/// Takes turns, so that a change in the machine's load meets all alike.
fn least_costs(projects: &[&Project], measure: fn(&Project) -> Result<Cost>) -> Result<Vec<Cost>> {
    let mut least = vec![Cost::INFINITE; projects.len()];
    for _ in 0..RUNS {
        for (least, project) in least.iter_mut().zip(projects) {
            *least = least.min(measure(project)?);
        }
    }
    for (project, cost) in projects.iter().zip(&least) {
        println!(
            "  {:<22}{:>7.2} s {:>6} MiB",
            project.name,
            cost.cpu_seconds,
            cost.peak_kib / 1024
        );
    }
    Ok(least)
}

fn ratio(label: &str, value: f64, target: f64) {
    println!(
        "  {label}: {value:.2} (target: at most {target:.2}{})",
        if value > target { ", MISSED" } else { "" }
    );
}

fn clean_check(scratch: &Scratch) -> Result<()> {
    println!("Clean `cargo check` of a crate with one type, CPU time and peak memory");
    let with_clayout = |name, dependency: &str| {
        scratch.project(
            name,
            dependency,
            &[
                ("records.h", &records::header(1)),
                ("src/lib.rs", &records::derived(1)),
            ],
        )
    };
    let error_type = "#[derive(Debug, thiserror::Error)]\n#[error(\"failed with {0}\")]\npub struct Failed(pub u32);\n";
    let projects = [
        &with_clayout("clayout-git", &scratch.git_dependency)?,
        &with_clayout("clayout-path", &scratch.path_dependency)?,
        &scratch.project("thiserror-user", THISERROR, &[("src/lib.rs", error_type)])?,
        &bindgen_project(scratch, "bindgen-user", 1)?,
    ];
    let [git, path, thiserror, bindgen] = least_costs(&projects, Project::clean_check)?[..] else {
        unreachable!("one cost for each project");
    };
    ratio(
        "clayout / thiserror",
        git.cpu_seconds / thiserror.cpu_seconds,
        2.0,
    );
    ratio(
        "clayout / bindgen",
        git.cpu_seconds / bindgen.cpu_seconds,
        1.0 / 3.0,
    );
    println!(
        "  as a path dependency, which Cargo builds incrementally: {:.2} of thiserror",
        path.cpu_seconds / thiserror.cpu_seconds
    );
    Ok(())
}

/// Its build script also leaves the bindings in `bindings.rs`.
fn bindgen_project(scratch: &Scratch, name: &'static str, count: usize) -> Result<Project> {
    let script = r#"fn main() {
        let bindings = bindgen::builder().header("records.h").allowlist_type("Record.*").derive_copy(false).derive_debug(false);
        bindings.generate().unwrap().write_to_file("bindings.rs").unwrap();
        println!("cargo::rerun-if-changed=records.h");
    }"#;
    let files = [
        ("records.h", &*records::header(count)),
        ("build.rs", script),
        ("src/lib.rs", "include!(\"../bindings.rs\");\n"),
    ];
    scratch.project(name, &format!("[build-dependencies]\n{BINDGEN}"), &files)
}

fn many_structs(scratch: &Scratch) -> Result<()> {
    println!("`cargo check` of the crate alone, with structs of 10 fields");
    let generator = bindgen_project(scratch, "bindgen-generator", 1000)?;
    generator.cargo(&["check"])?;
    let with_clayout = |name, count| {
        let files = [
            ("records.h", &*records::header(count)),
            ("src/lib.rs", &*records::derived(count)),
        ];
        scratch.project(name, &scratch.git_dependency, &files)
    };
    let projects = [
        &scratch.project(
            "assertions-1000",
            "",
            &[("src/lib.rs", &generator.read("bindings.rs")?)],
        )?,
        &with_clayout("clayout-1000", 1000)?,
        &with_clayout("clayout-10000", 10_000)?,
    ];
    let [assertions, thousand, ten_thousand] = least_costs(&projects, Project::own_check)?[..]
    else {
        unreachable!("one cost for each project");
    };
    ratio(
        "1,000 structs / bindgen's assertions",
        thousand.cpu_seconds / assertions.cpu_seconds,
        1.5,
    );
    ratio(
        "10,000 / 1,000, time",
        ten_thousand.cpu_seconds / thousand.cpu_seconds,
        12.0,
    );
    ratio(
        "10,000 / 1,000, memory",
        ten_thousand.peak_kib as f64 / thousand.peak_kib as f64,
        12.0,
    );
    Ok(())
}

fn binary_size(scratch: &Scratch) -> Result<()> {
    println!("Release binary with 100 structs that does not use `LAYOUT`");
    let main = "fn main() { println!(\"{}\", std::hint::black_box(size_of::<Record7>())); }\n";
    let size = |dependency: &str, types: String| {
        let files = [
            ("records.h", &*records::header(100)),
            ("src/main.rs", &*(types + main)),
        ];
        scratch
            .project("binary", dependency, &files)?
            .release_binary_size()
    };
    let (without, with) = (
        size("", records::plain(100))?,
        size(&scratch.git_dependency, records::derived(100))?,
    );
    println!("  without the derive: {without} bytes; with it: {with} bytes (target: no more)");
    Ok(())
}
