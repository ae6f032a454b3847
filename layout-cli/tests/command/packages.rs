//! Which package is checked, and what becomes of it.

use std::fs;
use std::path::{Path, PathBuf};

use clayout_test_support::{Package, target_dir};

use crate::run::{POINT_H, POINT_RS, Run, command, package, run};

const CHECK: &str = "check --header api.h --no-compiler --json";

fn files_in(dir: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(dir).unwrap() {
        match entry.unwrap().path() {
            path if path.is_dir() => files.extend(files_in(&path)),
            path => files.push((path.clone(), fs::read(path).unwrap())),
        }
    }
    files.sort();
    files
}

#[test]
fn the_crate_is_left_as_it_was_and_a_second_run_builds_nothing() {
    let package = package(POINT_H, POINT_RS);
    fs::remove_file(package.dir.join("Cargo.lock")).unwrap();
    let before = files_in(&package.dir);
    run(&package, "check --header api.h").exits_with(0);
    assert_eq!(files_in(&package.dir), before);

    let built = target_dir().join(format!("clayout/{}-0.0.0/target/debug/deps", package.name));
    let times = || {
        let time = |(path, _)| fs::metadata(path).unwrap().modified().unwrap();
        files_in(&built).into_iter().map(time).collect::<Vec<_>>()
    };
    let first = times();
    run(&package, "check --header api.h").exits_with(0);
    assert!(!first.is_empty() && times() == first);
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_leaves_the_crate_as_it_was_and_the_next_one_works() {
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    // When told to, the build script ends the process group, which is the command's own.
    let script = r#"fn main() {
        if std::env::var_os("INTERRUPT").is_some() {
            std::process::Command::new("sh").args(["-c", "kill -TERM 0"]).status().unwrap();
        }
    }"#;
    let package = package(POINT_H, POINT_RS).with_file("build.rs", script);
    fs::remove_file(package.dir.join("Cargo.lock")).unwrap();
    let before = files_in(&package.dir);
    let mut interrupted = command(&package.dir, CHECK);
    let output = interrupted.env("INTERRUPT", "1").process_group(0).output();
    assert!(output.unwrap().status.signal().is_some());
    assert_eq!(files_in(&package.dir), before);
    let run = run(&package, CHECK).exits_with(0);
    assert_eq!(run.verdicts(), "area ok, point ok");
}

#[test]
fn a_member_of_a_workspace_is_chosen_by_name_directory_or_manifest() {
    let root = Package::with_dependencies("members", "", "");
    root.write(
        "Cargo.toml",
        "[workspace]\nmembers = ['ffi', 'user']\nresolver = '2'\npackage.edition = '2021'\n\
         [patch.crates-io]\nclayout-test-types.path = 'types'",
    );
    let manifest = |name: &str, rest: &str| {
        format!("[package]\nname = '{name}'\nedition.workspace = true\n{rest}")
    };
    root.write("types/Cargo.toml", &manifest("clayout-test-types", ""));
    root.write("types/src/lib.rs", "pub type Int = i32;");
    root.write(
        "ffi/Cargo.toml",
        &manifest(
            "member-ffi",
            "[dependencies]\nalias = { package = 'clayout-test-types', version = '*' }",
        ),
    );
    root.write("ffi/src/lib.rs", &POINT_RS.replace("i32", "alias::Int"));
    root.write("ffi/api.h", POINT_H);
    root.write("user/Cargo.toml", &manifest("member-user", ""));
    root.write("user/src/lib.rs", "");

    run(&root, CHECK).cannot_run(&["several packages", "member-ffi"]);
    for (dir, choice) in [
        ("", "-p member-ffi"),
        ("ffi/src", ""),
        ("user", "--manifest-path ../ffi/Cargo.toml"),
    ] {
        let run = Run::of(&mut command(
            &root.dir.join(dir),
            &format!("{CHECK} {choice}"),
        ))
        .exits_with(0);
        assert_eq!(run.verdicts(), "area ok, point ok");
        assert_eq!(run.items()[0].file, "src/lib.rs");
    }
}

#[test]
fn a_dependency_is_checked_with_the_features_that_it_is_used_with() {
    let library =
        Package::with_dependencies("audited", "", "edition = '2021'\n[features]\nmore = []");
    library.write(
        "src/lib.rs",
        &POINT_RS.replace("extern", "#[cfg(feature = \"more\")] extern"),
    );
    let dependency = "audited = { path = '../audited', features = ['more'] }";
    let user = Package::with_dependencies("auditor", dependency, "edition = '2021'");
    user.write("src/lib.rs", "");
    user.write("api.h", POINT_H);
    user.cargo(&["check"]).assert_passed();
    let run = run(&user, &format!("{CHECK} -p audited"));
    assert_eq!(run.exits_with(0).verdicts(), "area ok, point ok");
}

#[test]
fn a_program_is_checked_too() {
    let package = Package::with_dependencies("program", "", "edition = '2021'");
    package.write(
        "src/main.rs",
        &format!("{POINT_RS} fn main() {{ println!(); }}"),
    );
    package.write("api.h", POINT_H);
    package.cargo(&["check"]).assert_passed();
    assert_eq!(
        run(&package, CHECK).exits_with(0).verdicts(),
        "area ok, point ok"
    );
}
