//! A bound on what the input declares. A few macros, or one long name, can declare gigabytes, and a
//! failed allocation would abort the compiler.
//!
//! The weights are about the bytes that each item takes from here to the derive's index.

use super::Parser;
use crate::error::Result;

const MOST_BYTES: usize = 1 << 30;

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

impl Parser<'_> {
    /// Every loop that declares something passes through here.
    pub(super) fn check_memory(&mut self) -> Result<()> {
        if self.bytes + self.scopes.bytes <= MOST_BYTES {
            return Ok(());
        }
        let message = "the declarations exceed the limit of 1 GiB of memory";
        let error = self.error(message.to_owned());
        Err(self.passed_limit.get_or_insert(error).clone())
    }
}
