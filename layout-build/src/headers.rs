//! The headers that a probe includes, and what the compiler then read.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clayout_core::token::Symbols;

use crate::error::{Error, Result};

pub fn include_lines(headers: &[PathBuf], package_dir: &Path) -> Result<String> {
    let mut lines = String::new();
    for header in headers {
        let in_package = package_dir.join(header);
        let path = if in_package.is_file() {
            &in_package
        } else {
            header
        };
        match path.to_str().map(without_verbatim_prefix) {
            Some(text) if !text.contains(['"', '\n', '\r']) => {
                lines += &format!("#include \"{text}\"\n");
            }
            _ => {
                let error = Error::new("a header's path cannot be written in an `#include`");
                return Err(error.with_details(path.display()));
            }
        }
    }
    Ok(lines)
}

/// Windows compilers take no verbatim paths, which `fs::canonicalize` returns.
fn without_verbatim_prefix(path: &str) -> String {
    match path.strip_prefix(r"\\?\UNC\") {
        Some(share) => format!(r"\\{share}"),
        None => path.trim_start_matches(r"\\?\").to_owned(),
    }
}

/// What the directives in a compiler's `-E -dD` output tell.
pub struct Directives {
    /// Those that line markers name.
    pub files: Vec<PathBuf>,
    /// Every name that was a macro at some point.
    pub macro_names: Symbols,
}

impl Directives {
    pub fn of(preprocessed: &[u8]) -> Directives {
        let text = String::from_utf8_lossy(preprocessed);
        let (mut quoted_files, mut macro_names) = (BTreeSet::new(), Symbols::default());
        for line in directive_lines(&text) {
            match defined_name(line) {
                Some(name) => _ = macro_names.intern(name),
                None => quoted_files.extend(marked_file(line)),
            }
        }
        let files = quoted_files.into_iter().map(unescape).collect();
        Directives { files, macro_names }
    }
}

/// Each from its `#` on. Most lines have none, and searching for it skips them quickly.
pub fn directive_lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            let (before, rest) = text.split_at(text.find('#')?);
            let (line, after) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
            text = after;
            if let [] | [.., b'\n'] = before.trim_end_matches([' ', '\t']).as_bytes() {
                return Some(line.trim_ascii_end());
            }
        }
    })
}

/// The `NAME` of `#define NAME …` or `#define NAME(…) …`.
pub fn defined_name(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("#define ")?;
    let (bytes, mut end) = (rest.as_bytes(), 0);
    while end < bytes.len() && !matches!(bytes[end], b' ' | b'(' | b'\t') {
        end += 1;
    }
    Some(&rest[..end])
}

/// `# 12 "file" 3` or `#line 12 "file"`
pub fn marked_file(line: &str) -> Option<&str> {
    let rest = line.strip_prefix('#')?;
    let rest = rest
        .strip_prefix("line")
        .unwrap_or(rest)
        .strip_prefix(' ')?;
    let (number, rest) = rest.split_once('"')?;
    number.trim_ascii_end().parse::<u32>().ok()?;
    Some(rest.rsplit_once('"')?.0)
}

/// Clang writes bytes beyond ASCII in octal.
fn unescape(quoted: &str) -> PathBuf {
    let mut bytes = Vec::new();
    let mut rest = quoted.as_bytes();
    loop {
        let (byte, length) = match *rest {
            [b'\\', a @ b'0'..=b'3', b @ b'0'..=b'7', c @ b'0'..=b'7', ..] => {
                ((a - b'0') << 6 | (b - b'0') << 3 | (c - b'0'), 4)
            }
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', byte, ..] => (byte, 2),
            [byte, ..] => (byte, 1),
            [] => return String::from_utf8_lossy(&bytes).into_owned().into(),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_markers_of_each_compiler_name_their_files() {
        let output = br#"# 1 "a.h" 1 3
#define NAME "b.h"
# 7 "a.h" 2
  #line 3 "C:\\sdk\\c.h"
# 1 "d\303\251j\303\240 \"vu\".h"
# pragma message "e.h"
"#;
        let expected = [r"C:\sdk\c.h", "a.h", "déjà \"vu\".h"];
        assert_eq!(Directives::of(output).files, expected.map(PathBuf::from));
    }

    #[test]
    fn verbatim_paths_become_ordinary_ones() {
        let headers = [r"\\?\C:\a.h", r"\\?\UNC\host\share\b.h"].map(PathBuf::from);
        assert_eq!(
            include_lines(&headers, Path::new("")).unwrap(),
            "#include \"C:\\a.h\"\n#include \"\\\\host\\share\\b.h\"\n"
        );
    }

    #[test]
    fn a_path_that_would_end_the_include_is_refused() {
        let error = include_lines(&["a\".h".into()], Path::new("")).unwrap_err();
        assert!(error.to_string().contains("cannot be written"));
    }
}
