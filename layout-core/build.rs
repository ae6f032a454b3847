//! Notes the release of rustc, since some of Rust's own types have changed on some targets.

use std::{env, io, process::Command};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let rustc = env::var_os("RUSTC").ok_or(io::Error::other("`RUSTC` is not set"))?;
    let output = Command::new(rustc).arg("--version").output()?;
    // Such as `rustc 1.95.0 (…)`.
    let version = String::from_utf8_lossy(&output.stdout);
    let minor = version
        .split('.')
        .nth(1)
        .and_then(|it| it.parse::<u32>().ok());
    let minor = minor.ok_or(io::Error::other(format!("unknown rustc: {version}")))?;
    println!("cargo::rustc-env=CLAYOUT_RUST_MINOR={minor}");
    Ok(())
}
