//! Refusals: the cause, the place and the way forward.

use std::fmt;
use std::sync::Arc;

pub type Result<T> = std::result::Result<T, Error>;

/// A line of C source, with the file named as the user would name it.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub file: Arc<str>,
    pub line: u32,
}

/// Why there is no answer. Cheap to clone, since many records can be refused for one cause.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Arc<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    message: String,
    position: Option<Position>,
    help: Option<String>,
}

impl Error {
    /// `message` is one line that names the cause: the member, macro, type or file.
    pub fn new(message: String) -> Error {
        Error(Arc::new(Details {
            message,
            position: None,
            help: None,
        }))
    }

    /// Sets the place, unless a closer one is already known.
    #[must_use]
    pub fn at(mut self, position: &Position) -> Error {
        if self.0.position.is_none() {
            Arc::make_mut(&mut self.0).position = Some(position.clone());
        }
        self
    }

    #[must_use]
    pub fn with_help(mut self, help: &str) -> Error {
        Arc::make_mut(&mut self.0).help = Some(help.to_owned());
        self
    }

    /// The same error, with `context` before its message.
    #[must_use]
    pub fn within(&self, context: &str) -> Error {
        let mut details = Details::clone(&self.0);
        details.message = format!("{context}: {}", details.message);
        Error(Arc::new(details))
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn position(&self) -> Option<&Position> {
        self.0.position.as_ref()
    }

    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())?;
        if let Some(position) = self.position() {
            write!(f, "\nat {position}")?;
        }
        if let Some(help) = self.help() {
            write!(f, "\nhelp: {help}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
