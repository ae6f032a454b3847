//! The crates that `cargo clayout check` is measured on, and ctest beside it.

use std::process::Command;

use serde_json::Value;

use crate::project::{Cost, Project, Scratch};
use crate::{Result, sources};

const LIBC: &str = "libc = \"=0.2.192\"";
const LIBC_HEADER: (&str, &str) = ("libc.h", include_str!("../inputs/libc.h"));

/// The items that the command passed, as lines of `KIND NAME`. ctest's build script reads it.
const AGREED: &str = "../agreed.txt";

/// Some items of libc are newer than the headers, or differ.
const FOUND_DIFFERENCES: i32 = 1;

pub fn libc_project(scratch: &Scratch, name: &str) -> Result<Project> {
    scratch.project(name, LIBC, &[LIBC_HEADER, ("src/lib.rs", "")])
}

pub fn ctest_project(scratch: &Scratch, name: &str) -> Result<Project> {
    let main =
        "#![allow(warnings)] use libc::*; include!(concat!(env!(\"OUT_DIR\"), \"/all.rs\"));";
    let script = include_str!("../inputs/libc_ctest.rs");
    let dependencies = format!("{LIBC}\n[build-dependencies]\nctest = \"=0.5.1\"");
    let files = [LIBC_HEADER, ("build.rs", script), ("src/main.rs", main)];
    scratch.project(name, &dependencies, &files)
}

/// About the size of lzma-sys.
pub fn small_project(scratch: &Scratch, name: &str) -> Result<Project> {
    let (records, functions) = (8, 60);
    let header = sources::records(records) + &sources::prototypes(functions);
    let code = sources::plain(records) + &sources::functions(functions);
    scratch.project(
        name,
        "",
        &[(sources::HEADER, &header), ("src/lib.rs", &code)],
    )
}

pub fn check_libc(project: &Project) -> Result<Cost> {
    let mut cargo = project.clean_cargo()?;
    cargo.args(["clayout", "check", "--offline", "--json", "-p", "libc"]);
    cargo.args(["--header", LIBC_HEADER.0, "-D", "_GNU_SOURCE"]);
    let (cost, report) = project.run_to(FOUND_DIFFERENCES, &cargo)?;
    let report: Value = serde_json::from_slice(&report)?;
    let mut agreed = String::new();
    for item in report["items"]
        .as_array()
        .ok_or("the report has no items")?
    {
        if let [Some("ok"), Some(kind), Some(path)] =
            ["verdict", "kind", "name"].map(|key| item[key].as_str())
        {
            agreed += &format!("{kind} {}\n", path.rsplit(':').next().unwrap_or(path));
        }
    }
    project.write(AGREED, &agreed)?;
    Ok(cost)
}

/// It follows `check_libc`, since ctest stops at the first item that the headers lack.
pub fn run_ctest(project: &Project) -> Result<Cost> {
    let mut cargo = project.clean_cargo()?;
    cargo.env("LIBC_MANIFEST", libc_manifest(project)?);
    project.run(cargo.args(["run", "--offline"]))
}

fn libc_manifest(project: &Project) -> Result<String> {
    let mut cargo = Command::new(env!("CARGO"));
    let (_, metadata) = project.run_to(0, cargo.args(["metadata", "--format-version=1"]))?;
    let metadata: Value = serde_json::from_slice(&metadata)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let libc = packages.find(|package| package["name"] == "libc");
    let manifest = libc.and_then(|package| package["manifest_path"].as_str());
    Ok(manifest.ok_or("Cargo does not list libc")?.to_owned())
}
