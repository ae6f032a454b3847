//! What the tests share.

pub mod boundary;
pub mod describe;
pub mod package;
pub mod script;
pub mod toolchain;

pub use clayout_test_support::assert_mentions;
pub use clayout_test_support::files::{scratch_dir, write};
pub use clayout_test_support::process::{output, stdout, text};

pub fn includes(headers: &[&str]) -> String {
    let lines = headers.iter().map(|name| format!("#include <{name}>\n"));
    lines.collect()
}
