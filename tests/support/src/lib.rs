//! What the tests share. Every function here panics on failure, which fails the calling test.

pub mod files;
pub mod marks;
mod outcome;
mod package;
pub mod process;
mod random;

pub use outcome::{Diagnostic, Outcome};
pub use package::{Package, cargo_in, target_dir};
pub use random::Random;

/// They differ in pointer width, `long`, the alignment of `i64`, the size of enums and byte order.
pub const OTHER_TARGETS: [&str; 4] = [
    "i686-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "thumbv7em-none-eabihf",
    "powerpc64-ibm-aix",
];

/// A number from the environment, for a test to run at another scale.
pub fn setting(name: &str, default: u64) -> u64 {
    match std::env::var(name) {
        Ok(text) => text
            .parse()
            .unwrap_or_else(|_| panic!("{name} is not a number")),
        Err(_) => default,
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
