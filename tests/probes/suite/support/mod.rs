//! What the tests share.

pub mod describe;
pub mod package;
pub mod script;
pub mod toolchain;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};

/// An empty folder of the calling test's own.
pub fn scratch_dir() -> PathBuf {
    thread_local!(static COUNT: AtomicUsize = const { AtomicUsize::new(0) });
    let count = COUNT.with(|count| count.fetch_add(1, Ordering::Relaxed));
    let test = std::thread::current().name().unwrap().replace("::", "-");
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("probes/{test}-{count}"));
    if dir.exists() {
        fs::remove_dir_all(&dir).unwrap();
    }
    fs::create_dir_all(&dir).unwrap();
    dir
}

pub fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

pub fn output(command: &mut Command) -> Output {
    let output = command.output();
    output.unwrap_or_else(|error| panic!("cannot run {:?}: {error}", command.get_program()))
}

/// What a command prints, which has to succeed.
pub fn stdout(command: &mut Command) -> String {
    let output = output(command);
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout)
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

pub fn includes(headers: &[&str]) -> String {
    let lines = headers.iter().map(|name| format!("#include <{name}>\n"));
    lines.collect()
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
