//! Bounds that turn runaway input into a quick error.

use super::Preprocessor;
use crate::error::{Error, Result};
use crate::token::Symbol;

pub const INPUT_BYTES: usize = 64 << 20;
/// Of files that are read again, which is how a few small ones become a huge input.
const REPEATED_BYTES: usize = 16 << 20;
/// What any `#include` counts towards `REPEATED_BYTES`.
pub const BYTES_PER_INCLUDE: usize = 64;
pub const INCLUDE_DEPTH: usize = 200;
pub const NESTING: usize = 256;
pub const LINE_TOKENS: usize = 4_000_000;
/// In the output and in directives.
const KEPT_TOKENS: usize = 16_000_000;
/// Of the output's tokens, spelled out. A macro can repeat a long name or string.
const OUTPUT_BYTES: usize = 128 << 20;
const SPELLINGS: usize = 4_000_000;
/// Beyond this, doubts share one message.
pub const DOUBTS: usize = 500_000;

/// Macros may copy this many tokens, and `FUEL_PER_TOKEN` more for each one in the source. So the
/// time stays linear in the input, and `MOST_FUEL` bounds the memory of any one expansion.
const FIRST_FUEL: usize = 4_000_000;
const FUEL_PER_TOKEN: usize = 64;
const MOST_FUEL: usize = 12_000_000;
/// What `#` and `##` spell costs one token of fuel for this many bytes.
const BYTES_PER_TOKEN: usize = 4;

pub struct Usage {
    pub fuel: usize,
    repeated_bytes: usize,
    spelled_bytes: usize,
    kept_tokens: usize,
    output_bytes: usize,
}

impl Usage {
    pub const NONE: Usage = Usage {
        fuel: FIRST_FUEL,
        repeated_bytes: 0,
        spelled_bytes: 0,
        kept_tokens: 0,
        output_bytes: 0,
    };
}

impl Preprocessor<'_> {
    /// An error that stops the input even in a branch that a compiler might skip.
    pub(super) fn fatal(&mut self, message: String) -> Error {
        self.stopped = true;
        self.error(message)
    }

    pub(super) fn too_deep(&mut self, what: &str) -> Error {
        self.fatal(format!("{what} nest deeper than the limit of {NESTING}"))
    }

    pub(super) fn refuel(&mut self, tokens: usize) {
        self.usage.fuel += tokens * FUEL_PER_TOKEN;
        if self.usage.fuel > MOST_FUEL {
            self.usage.fuel = MOST_FUEL;
        }
    }

    pub(super) fn spend(&mut self, tokens: usize) -> Result<()> {
        if tokens <= self.usage.fuel {
            self.usage.fuel -= tokens;
            return Ok(());
        }
        let culprit = match self.text(self.outermost_macro) {
            "" => "this directive".to_owned(),
            name => format!("macro `{name}`"),
        };
        Err(self.fatal(format!("{culprit} exceeds the limit on macro expansion")))
    }

    pub(super) fn spend_on_spelling(&mut self, bytes: usize) -> Result<()> {
        self.usage.spelled_bytes += bytes;
        self.count_kept(0)?;
        self.spend(match self.usage.spelled_bytes > INPUT_BYTES {
            true => usize::MAX,
            false => bytes / BYTES_PER_TOKEN,
        })
    }

    pub(super) fn count_output(&mut self, token: Symbol) -> Result<()> {
        self.usage.output_bytes += self.text(token).len();
        if self.usage.output_bytes > OUTPUT_BYTES {
            return Err(self.fatal("the expanded input exceeds the limit of 128 MiB".to_owned()));
        }
        self.count_kept(1)
    }

    pub(super) fn count_kept(&mut self, tokens: usize) -> Result<()> {
        self.usage.kept_tokens += tokens;
        let (most, what) = if self.usage.kept_tokens > KEPT_TOKENS {
            (KEPT_TOKENS, "tokens")
        } else if self.out.symbols.count() > SPELLINGS {
            (SPELLINGS, "different tokens")
        } else {
            return Ok(());
        };
        Err(self.fatal(format!("the input exceeds the limit of {most} {what}")))
    }

    pub(super) fn count_repeated(&mut self, bytes: usize) -> Result<()> {
        self.usage.repeated_bytes += bytes;
        if self.usage.repeated_bytes <= REPEATED_BYTES {
            return Ok(());
        }
        let message = "headers are included over and over, beyond the limit of 16 MiB";
        Err(self.fatal(message.to_owned()))
    }
}
