//! A compiler's `-E` output of real headers is read without losing a declaration.

use std::io::Write;
use std::process::{Command, Stdio};

use clayout_core::catalog::{Catalog, Meaning, NameSpace, names_an_instance};
use clayout_core::source::{Input, Language};

use crate::support::{LINUX, read};

fn read_headers(compiler: &str, headers: &str, language: Language, triple: &str) -> Catalog {
    let flags = match language {
        Language::C => ["-xc", "-D_GNU_SOURCE"],
        Language::Cpp => ["-xc++", "-std=c++20"],
    };
    let mut command = Command::new(compiler);
    command
        .args(flags)
        .args(["-E", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command
        .spawn()
        .unwrap_or_else(|error| panic!("{compiler}: {error}"));
    for header in headers.split(' ') {
        writeln!(child.stdin.as_mut().unwrap(), "#include <{header}>").unwrap();
    }
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let catalog = read(Input::Preprocessed(output.stdout), language, triple).unwrap();
    assert_eq!(catalog.skipped, []);
    assert!(catalog.records.len() > 100);
    catalog
}

/// Asserts that no record is refused, but for one of these reasons.
fn assert_laid_out(catalog: &Catalog, excuses: &[&str]) {
    for name in &catalog.names {
        if let (NameSpace::Record(_), Meaning::Refused(error)) = (name.space, &name.meaning) {
            assert!(
                excuses
                    .iter()
                    .any(|excuse| error.message().contains(excuse)),
                "{error}"
            );
        }
    }
}

#[test]
#[ignore = "needs gcc, clang-19, and the headers of glibc, Linux, zlib and SQLite"]
fn linux_headers() {
    let headers = "stdio.h stdlib.h math.h complex.h signal.h pthread.h stdatomic.h link.h netdb.h \
        sys/stat.h sys/epoll.h linux/kvm.h linux/bpf.h linux/videodev2.h zlib.h sqlite3.h";
    for compiler in ["x86_64-linux-gnu-gcc", "clang-19"] {
        assert_laid_out(&read_headers(compiler, headers, Language::C, LINUX), &[]);
    }
}

#[test]
#[ignore = "needs MinGW"]
fn windows_headers() {
    for language in [Language::C, Language::Cpp] {
        let catalog = read_headers(
            "x86_64-w64-mingw32-gcc",
            "windows.h x86intrin.h",
            language,
            "x86_64-pc-windows-gnu",
        );
        assert_laid_out(&catalog, &[]);
    }
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_standard_library() {
    let mut catalog = read_headers(
        "x86_64-linux-gnu-g++",
        "bits/stdc++.h",
        Language::Cpp,
        LINUX,
    );
    // An instance may need more than the parser does, and so may a class that holds one.
    catalog.names.retain(|name| !names_an_instance(&name.text));
    assert_laid_out(&catalog, &["<", "`requires`"]);
}
