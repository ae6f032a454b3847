//! Why a whole probe failed.

use std::path::Path;
use std::{fmt, fs};

pub type Result<T> = std::result::Result<T, Error>;

/// Why a probe failed, with the command line and the compiler's own message where there are any.
#[derive(Clone)]
pub struct Error {
    summary: String,
    /// The one line of the details that says most, such as the compiler's first error.
    cause: Option<String>,
    details: String,
}

impl Error {
    pub(crate) fn new(summary: impl Into<String>) -> Error {
        Error {
            summary: summary.into(),
            cause: None,
            details: String::new(),
        }
    }

    pub(crate) fn caused_by(mut self, cause: Option<&str>) -> Error {
        self.cause = cause.map(str::to_owned);
        self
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

    /// The summary and the cause, in one line.
    pub(crate) fn headline(&self) -> String {
        match &self.cause {
            Some(cause) => format!("{}: {cause}", self.summary),
            None => self.summary.clone(),
        }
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
        write!(f, "{}{}", self.headline(), self.details)?;
        // Cargo prints much else before this, so the end is where a user looks.
        match &self.cause {
            Some(cause) => write!(f, "\ncause: {cause}"),
            None => Ok(()),
        }
    }
}

/// As `Display`, so that `?` and `unwrap` in a build script show the compiler's lines unescaped.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
