//! Bounds that turn runaway input into a quick error.

use super::Preprocessor;
use crate::error::{Error, Result};

pub const INPUT_BYTES: usize = 64 << 20;
/// Of files that are read again, which is how a few small ones become a huge input.
pub const REPEATED_BYTES: usize = 16 << 20;
/// What any `#include` counts towards `REPEATED_BYTES`.
pub const BYTES_PER_INCLUDE: usize = 64;
pub const INCLUDE_DEPTH: usize = 200;
pub const NESTING: usize = 256;
pub const TOKENS: usize = 16_000_000;
pub const LINE_TOKENS: usize = 4_000_000;

/// Macros may copy this many tokens, and `FUEL_PER_TOKEN` more for each one in the source. So the
/// time stays linear in the input, and `MOST_FUEL` bounds the memory of any one expansion.
pub const FIRST_FUEL: usize = 2_000_000;
pub const FUEL_PER_TOKEN: usize = 64;
pub const MOST_FUEL: usize = 12_000_000;

impl Preprocessor<'_> {
    /// An error that stops the input even in a branch that a compiler might skip.
    pub(super) fn fatal(&mut self, message: String) -> Error {
        self.stopped = true;
        self.error(message)
    }

    pub(super) fn too_deep(&mut self, what: &str) -> Error {
        self.fatal(format!("{what} nest more than {NESTING} deep"))
    }

    pub(super) fn refuel(&mut self, tokens: usize) {
        self.fuel += tokens * FUEL_PER_TOKEN;
        if self.fuel > MOST_FUEL {
            self.fuel = MOST_FUEL;
        }
    }

    pub(super) fn spend(&mut self, tokens: usize) -> Result<()> {
        if tokens <= self.fuel {
            self.fuel -= tokens;
            return Ok(());
        }
        let name = self.text(self.outermost_macro);
        Err(self.fatal(format!(
            "the expansion of `{name}` exceeds the limit on macro expansion"
        )))
    }
}
