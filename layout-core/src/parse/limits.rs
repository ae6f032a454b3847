//! Bounds on nesting and on memory. A few macros, or one long name, can declare gigabytes, and a
//! failed allocation would abort the compiler.

use super::tokens::Cursor;
use crate::error::{Error, Result};

pub const MAX_NESTING: usize = 256;
const MOST_BYTES: usize = 1 << 30;

/// About the bytes that each item takes, from the parser to the derive's index.
pub mod cost {
    pub const TOKEN: usize = 36;
    pub const SYMBOL: usize = 180;
    pub const RECORD: usize = 1800;
    pub const ENUM: usize = 1100;
    pub const FIELD: usize = 400;
    pub const ENUMERATOR: usize = 330;
    pub const TYPEDEF: usize = 700;
    pub const METHOD: usize = 200;
    pub const BASE: usize = 350;
    pub const TYPE: usize = 600;
    pub const ERROR: usize = 300;
    pub const SCOPE: usize = 350;
    pub const BINDING: usize = 150;
    /// For each byte of a name or spelling, which later steps copy.
    pub const TEXT: usize = 3;
}

/// The rules that recurse. Each has its own count, so that one does not use up another's limit.
#[derive(Clone, Copy)]
pub enum Nest {
    Namespace,
    Record,
    Declarator,
    Parameters,
    TypeName,
    Expression,
}

/// Indexed by `Nest`.
#[derive(Default)]
pub struct Depths([usize; Nest::Expression as usize + 1]);

impl Depths {
    pub fn total(&self) -> usize {
        self.0.iter().sum()
    }
}

#[derive(Default)]
pub struct Limits {
    depths: Depths,
    bytes: usize,
    /// The first limit that was passed, which ends the parse.
    passed: Option<Error>,
}

impl Limits {
    pub fn charge(&mut self, bytes: usize) {
        self.bytes += bytes;
    }

    /// `tables` is what other parts have counted for themselves.
    pub fn check_memory(&mut self, tables: usize, cursor: &Cursor) -> Result<()> {
        if self.bytes + tables > MOST_BYTES {
            let message = "the declarations exceed the limit of 1 GiB of memory";
            self.passed.get_or_insert(cursor.error(message.into()));
        }
        match &self.passed {
            Some(error) => Err(error.clone()),
            None => Ok(()),
        }
    }

    /// Counts one level of a recursive rule. `leave` must follow, unless this fails.
    pub fn enter(&mut self, nest: Nest, cursor: &Cursor) -> Result<()> {
        if self.depths.0[nest as usize] == MAX_NESTING {
            return Err(self.nested_too_deeply(cursor));
        }
        self.depths.0[nest as usize] += 1;
        Ok(())
    }

    pub fn leave(&mut self, nest: Nest) {
        self.depths.0[nest as usize] -= 1;
    }

    /// Starts counting afresh, for tokens from another place.
    pub fn suspend(&mut self) -> Depths {
        std::mem::take(&mut self.depths)
    }

    pub fn resume(&mut self, depths: Depths) {
        self.depths = depths;
    }

    pub fn is_inside(&self, nest: Nest) -> bool {
        self.depths.0[nest as usize] > 0
    }

    pub fn nested_too_deeply(&mut self, cursor: &Cursor) -> Error {
        let error = cursor.error(format!("nesting is more than {MAX_NESTING} levels deep"));
        self.passed.get_or_insert(error).clone()
    }
}
