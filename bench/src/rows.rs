//! The ratios that are reported, each with the most that it should be.

use crate::builds::{Build, Dependency};
use crate::project::Cost;

pub struct Row {
    /// Selects the row on the command line. Rows that need the same builds share a name.
    pub name: &'static str,
    pub label: &'static str,
    pub subject: Build,
    pub peer: Build,
    pub quantity: fn(Cost) -> f64,
    pub limit: f64,
}

const fn time(
    name: &'static str,
    label: &'static str,
    [subject, peer]: [Build; 2],
    limit: f64,
) -> Row {
    Row {
        name,
        label,
        subject,
        peer,
        quantity: |cost| cost.cpu_seconds,
        limit,
    }
}

pub const ROWS: &[Row] = &[
    time(
        "structs",
        "1,000 structs, against bindgen's assertions",
        [Build::Derived(1000), Build::Assertions(1000)],
        0.9,
    ),
    time(
        "module",
        "the same under one `check`",
        [Build::Module(1000), Build::Assertions(1000)],
        0.9,
    ),
    time(
        "scaling",
        "ten times the structs: time",
        [Build::Derived(10_000), Build::Derived(1000)],
        12.0,
    ),
    Row {
        quantity: |cost| cost.peak_kib as f64,
        ..time(
            "scaling",
            "ten times the structs: peak memory",
            [Build::Derived(10_000), Build::Derived(1000)],
            7.0,
        )
    },
    time(
        "functions",
        "1,000 functions with 1,000 constants, against 1,000 structs under `check`",
        [Build::Functions(1000), Build::Module(1000)],
        1.0,
    ),
    time(
        "more-functions",
        "ten times the functions and constants",
        [Build::Functions(10_000), Build::Functions(1000)],
        12.0,
    ),
    time(
        "clean",
        "clean check with default features, against thiserror",
        [Build::Clean(Dependency::Default), Build::CleanThiserror],
        2.4,
    ),
    time(
        "clean",
        "the same with `default-features = false`",
        [Build::Clean(Dependency::Minimal), Build::CleanThiserror],
        2.0,
    ),
    time(
        "clean-bindgen",
        "clean check, against bindgen",
        [Build::Clean(Dependency::Default), Build::CleanBindgen],
        0.5,
    ),
    time(
        "probe",
        "a probe of windows.h, against `gcc -c` on it",
        [Build::WindowsProbe, Build::WindowsCompile],
        4.0,
    ),
    time(
        "probe-scaling",
        "a probe of ten times the records with bit-fields",
        [Build::Probe(5000), Build::Probe(500)],
        12.0,
    ),
    time(
        "command-libc",
        "a first `cargo clayout check` of libc, against a clean run of ctest",
        [Build::LibcCommand, Build::LibcCtest],
        0.5,
    ),
    time(
        "command-again",
        "`cargo clayout check` of a small crate after an edit, against `cargo check`",
        [Build::SmallCommand, Build::SmallCheck],
        2.0,
    ),
    Row {
        quantity: |cost| cost.binary_bytes as f64,
        ..time(
            "binary",
            "size of a release binary with 100 checked structs, against one without the derive",
            [
                Build::Binary { has_derive: true },
                Build::Binary { has_derive: false },
            ],
            1.0,
        )
    },
];
