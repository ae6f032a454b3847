//! Which program has loaded the macro, as far as its name tells.

use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    /// It needs nothing that is there for rustdoc alone.
    Rustc,
    Rustdoc,
    /// Such as Clippy, rust-analyzer, or either of the above under another name.
    Other,
}

pub fn host() -> Host {
    static HOST: LazyLock<Host> = LazyLock::new(|| {
        let program = std::env::current_exe().unwrap_or_default();
        match program.file_stem().and_then(|name| name.to_str()) {
            Some("rustc") => Host::Rustc,
            Some("rustdoc") => Host::Rustdoc,
            _ => Host::Other,
        }
    });
    *HOST
}
