//! Applies rustc's `--remap-path-prefix` to the places that generated code quotes. They become part
//! of the crate's metadata, which must not depend on where the headers lie.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use clayout_core::error::{Error, Position};

/// From and to. The macro runs inside rustc, whose command line is all that tells them.
static PREFIXES: LazyLock<Vec<(PathBuf, PathBuf)>> = LazyLock::new(|| {
    let mut arguments = Vec::new();
    for argument in std::env::args_os() {
        let argument = argument.to_string_lossy();
        match argument.strip_prefix('@').map(std::fs::read_to_string) {
            Some(Ok(file)) => arguments.extend(file.lines().map(str::to_owned)),
            _ => arguments.push(argument.into_owned()),
        }
    }
    prefixes(&arguments)
});

fn prefixes(arguments: &[String]) -> Vec<(PathBuf, PathBuf)> {
    let mut prefixes = Vec::new();
    for (index, argument) in arguments.iter().enumerate() {
        let value = match argument.strip_prefix("--remap-path-prefix") {
            Some("") => arguments.get(index + 1).map(String::as_str),
            rest => rest.and_then(|rest| rest.strip_prefix('=')),
        };
        if let Some((from, to)) = value.and_then(|value| value.rsplit_once('=')) {
            prefixes.push((from.into(), to.into()));
        }
    }
    prefixes
}

pub fn remapped(position: &Position) -> Position {
    with_prefixes(position, &PREFIXES)
}

pub fn remapped_file(file: &str) -> std::sync::Arc<str> {
    let file = file.into();
    remapped(&Position { file, line: 0 }).file
}

pub fn remapped_refusal(refusal: &Error) -> String {
    let text = refusal.to_string();
    match refusal.position() {
        Some(position) => text.replace(&*position.file, &remapped(position).file),
        None => text,
    }
}

/// As in rustc, the last prefix that matches counts.
fn with_prefixes(position: &Position, prefixes: &[(PathBuf, PathBuf)]) -> Position {
    let mut position = position.clone();
    for (from, to) in prefixes.iter().rev() {
        if let Ok(rest) = Path::new(&*position.file).strip_prefix(from) {
            position.file = to.join(rest).to_string_lossy().as_ref().into();
            break;
        }
    }
    position
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_prefix_of_whole_components_counts() {
        let line = "rustc --remap-path-prefix /a=/first --remap-path-prefix=/a/b=c=/second -O";
        let prefixes = prefixes(&line.split(' ').map(str::to_owned).collect::<Vec<_>>());
        for (file, shown) in [
            ("/a/x.h", "/first/x.h"),
            ("/a/b=c/x.h", "/second/x.h"),
            ("/ab/x.h", "/ab/x.h"),
        ] {
            let position = Position {
                file: file.into(),
                line: 1,
            };
            let found = with_prefixes(&position, &prefixes);
            assert_eq!(Path::new(&*found.file), Path::new(shown));
        }
    }
}
