//! The `//~` convention, which puts right and wrong mirrors side by side in one compilation.
//!
//! A line that ends in `//~ text` must draw one error that contains the text. No other line may
//! draw an error or a warning.

use crate::{Diagnostic, Outcome};

const MARK: &str = "//~ ";

/// Holds an outcome against the marks of `files`, each a path in the package with its text.
#[track_caller]
pub fn assert_as_marked(outcome: &Outcome, files: &[(impl AsRef<str>, impl AsRef<str>)]) {
    let is_explained = outcome.succeeded || !outcome.diagnostics.is_empty();
    assert!(is_explained, "{}", outcome.messages);
    let mut unexpected = outcome.diagnostics.clone();
    let mut surprises = String::new();
    for (path, text) in files {
        let path = path.as_ref();
        for (line, expected) in expectations(text.as_ref()) {
            let is_it = |found: &Diagnostic| {
                found.file.ends_with(path) && found.line == line && found.message.contains(expected)
            };
            match unexpected.iter().position(is_it) {
                Some(index) => drop(unexpected.remove(index)),
                None => surprises += &format!("missing at {path}:{line}: {expected}\n"),
            }
        }
    }
    for found in unexpected {
        let (file, line) = (found.file.display(), found.line);
        surprises += &format!("unexpected at {file}:{line}: {}\n", found.message);
    }
    assert!(surprises.is_empty(), "{surprises}");
}

fn expectations(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .filter_map(|(number, line)| Some((number, line.split_once(MARK)?.1)))
}

/// Drops each marked line, and the lines above it that hold only its attributes.
pub fn without_marked_lines(text: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    for line in text.lines() {
        if line.contains(MARK) {
            while kept.pop_if(|above| above.ends_with(']')).is_some() {}
        } else {
            kept.push(line);
        }
    }
    kept.join("\n")
}
