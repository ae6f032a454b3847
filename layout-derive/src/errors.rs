//! Gathers independent mistakes, so that one run reports them all.

use proc_macro2::Span;
use syn::{Error, Result};

#[derive(Default)]
pub struct Errors(Option<Error>);

impl Errors {
    pub fn add(&mut self, span: Span, message: String) {
        self.push(error(span, message));
    }

    pub fn push(&mut self, error: Error) {
        match &mut self.0 {
            Some(first) => first.combine(error),
            None => self.0 = Some(error),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn finish(self) -> Result<()> {
        self.0.map_or(Ok(()), Err)
    }
}

pub fn error(span: Span, message: String) -> Error {
    Error::new(span, message)
}

/// `a`, `b` and `c`, cut short if there are many.
pub fn listed(names: &[String]) -> String {
    const SHOWN: usize = 8;
    match names {
        [] => String::new(),
        [only] => format!("`{only}`"),
        [first @ .., last] if names.len() <= SHOWN => {
            format!("`{}` and `{last}`", first.join("`, `"))
        }
        _ => format!(
            "`{}` and {} more",
            names[..SHOWN].join("`, `"),
            names.len() - SHOWN
        ),
    }
}
