//! A second run reuses what it can, and never a verdict whose inputs have changed.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use clayout_test_support::{Package, files, target_dir};

use crate::run::{POINT_H, POINT_RS, package, run};

const RIGHT: &str = "area ok, point ok";
const WRONG: &str = "area differs, point ok";

fn verdicts(package: &Package, options: &str) -> String {
    run(package, &format!("check --json {options}")).verdicts()
}

/// With a time in the past, as a package manager leaves it.
fn install(package: &Package, path: &str, text: &str) {
    package.write(path, text);
    let file = File::options().write(true).open(package.dir.join(path));
    let past = SystemTime::now() - Duration::from_secs(3600);
    file.unwrap().set_modified(past).unwrap();
}

#[test]
fn rustc_checks_the_items_again_only_if_they_have_changed() {
    let package = package(POINT_H, &POINT_RS.replace("-> i32", "-> i64"));
    let line_and_time = || {
        let run = run(&package, "check --header api.h --json");
        assert_eq!(run.verdicts(), WRONG);
        let checked = target_dir().join(format!("clayout/{}-0.0.0/checked", package.name));
        let dir = fs::read_dir(checked).unwrap().next().unwrap().unwrap();
        let compiled = fs::metadata(dir.path().join("lib.rs")).unwrap();
        (run.items()[1].line, compiled.modified().unwrap())
    };
    let (line, time) = line_and_time();
    package.write(
        "src/lib.rs",
        &format!("// More.\n{}", package.read("src/lib.rs")),
    );
    assert_eq!(line_and_time(), (line + 1, time));
    package.write("src/lib.rs", POINT_RS);
    assert_eq!(verdicts(&package, "--header api.h"), RIGHT);
}

#[test]
fn an_older_header_or_one_that_hides_another_changes_the_verdict() {
    for source in ["", "--no-compiler"] {
        let package = package("#include <inner.h>", POINT_RS);
        package.write("first/other.h", "");
        package.write("second/inner.h", POINT_H);
        let options = format!("--header api.h -I first -I second {source}");
        assert_eq!(verdicts(&package, &options), RIGHT);
        install(
            &package,
            "second/inner.h",
            &POINT_H.replace("int area", "long long area"),
        );
        assert_eq!(verdicts(&package, &options), WRONG);
        install(&package, "first/inner.h", POINT_H);
        assert_eq!(verdicts(&package, &options), RIGHT);
    }
}

#[test]
fn an_edit_to_a_dependency_changes_the_verdict() {
    let name = files::unique_name();
    let types = Package::with_dependencies(&format!("{name}-types"), "", "edition = '2021'");
    let dependency = format!("types = {{ package = '{0}', path = '../{0}' }}", types.name);
    let user = Package::with_dependencies(&name, &dependency, "edition = '2021'");
    user.write("api.h", POINT_H);
    user.write("src/lib.rs", &POINT_RS.replace("-> i32", "-> types::Area"));
    for (ty, expected) in [("i32", RIGHT), ("i64", WRONG)] {
        types.write("src/lib.rs", &format!("pub type Area = {ty};"));
        assert_eq!(verdicts(&user, "--header api.h --no-compiler"), expected);
    }
}
