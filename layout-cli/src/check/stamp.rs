//! Tells whether files are as they were.

use std::fmt::Write;
use std::fs;
use std::path::Path;

/// A line for each path, with its length and time. Cargo asks only whether a file is newer than the
/// last build, which a header from a system package often is not.
pub fn of(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> String {
    let mut lines = String::new();
    for path in paths {
        let state = fs::metadata(&path).map(|it| (it.len(), it.modified().ok()));
        let _ = writeln!(lines, "{:?} {:?}", path.as_ref(), state.ok());
    }
    lines
}
