//! Why a whole probe failed.

use std::path::Path;
use std::{fmt, fs};

pub type Result<T> = std::result::Result<T, Error>;

/// Why a probe failed, with the command line and the compiler's own message where there are any.
#[derive(Clone)]
pub struct Error {
    summary: String,
    details: String,
}

impl Error {
    pub(crate) fn new(summary: impl Into<String>) -> Error {
        Error {
            summary: summary.into(),
            details: String::new(),
        }
    }

    pub(crate) fn with_details(mut self, details: impl fmt::Display) -> Error {
        self.details = format!("{}\n{details}", self.details);
        self
    }

    pub(crate) fn of_probe(mut self, name: &str) -> Error {
        self.summary = format!("probe `{name}` failed: {}", self.summary);
        self
    }

    /// One line, fit for a published report: the build machine's paths are in the details.
    pub(crate) fn summary(&self) -> &str {
        &self.summary
    }

    pub(crate) fn of_file(path: &Path, cause: std::io::Error) -> Error {
        Error::new("its files cannot be written or read")
            .with_details(format_args!("{}: {cause}", path.display()))
    }
}

pub fn write_file(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).map_err(|cause| Error::of_file(path, cause))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.summary, self.details)
    }
}

/// As `Display`, so that `?` and `unwrap` in a build script show the compiler's lines unescaped.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
