//! How much of each limit is used up.

use super::Context;
use crate::error::{Error, Result};
use crate::preprocess::lex::symbol;
use crate::preprocess::limits::*;
use crate::token::Symbol;

pub struct Usage {
    fuel: usize,
    /// The macro to blame if the fuel runs out.
    outermost_macro: Symbol,
    repeated_bytes: usize,
    spelled_bytes: usize,
    kept_tokens: usize,
    output_bytes: usize,
}

impl Usage {
    pub fn new(fuel: usize) -> Usage {
        Usage {
            fuel,
            outermost_macro: symbol::NOTHING,
            repeated_bytes: 0,
            spelled_bytes: 0,
            kept_tokens: 0,
            output_bytes: 0,
        }
    }
}

impl Context {
    /// Forgets what was used and any error, so that one late expansion cannot harm the next.
    pub fn restart(&mut self, fuel: usize) {
        (self.usage, self.is_stopped) = (Usage::new(fuel), false);
    }

    /// Notes that `name` is being expanded, for the error if the fuel runs out.
    pub fn start_macro(&mut self, name: Symbol, is_outermost: bool) {
        if is_outermost || self.usage.outermost_macro.0 == symbol::NOTHING.0 {
            self.usage.outermost_macro = name;
        }
    }

    pub fn count_directive(&mut self, tokens: usize) -> Result<()> {
        if tokens > LINE_TOKENS {
            return Err(self.fatal(format!("a directive has more than {LINE_TOKENS} tokens")));
        }
        self.usage.outermost_macro = symbol::NOTHING;
        self.refuel(tokens);
        self.count_kept(tokens)
    }

    pub fn too_deep(&mut self, what: &str) -> Error {
        self.fatal(format!("{what} nest deeper than the limit of {NESTING}"))
    }

    pub fn refuel(&mut self, tokens: usize) {
        self.usage.fuel += tokens * FUEL_PER_TOKEN;
        if self.usage.fuel > MOST_FUEL {
            self.usage.fuel = MOST_FUEL;
        }
    }

    pub fn spend(&mut self, tokens: usize) -> Result<()> {
        if tokens <= self.usage.fuel {
            self.usage.fuel -= tokens;
            return Ok(());
        }
        let culprit = match self.text(self.usage.outermost_macro) {
            "" => "this directive".to_owned(),
            name => format!("macro `{name}`"),
        };
        Err(self.fatal(format!("{culprit} exceeds the limit on macro expansion")))
    }

    pub fn spend_on_spelling(&mut self, bytes: usize) -> Result<()> {
        self.usage.spelled_bytes += bytes;
        self.count_kept(0)?;
        self.spend(match self.usage.spelled_bytes > INPUT_BYTES {
            true => usize::MAX,
            false => bytes / BYTES_PER_FUEL,
        })
    }

    pub fn count_output(&mut self, token: Symbol) -> Result<()> {
        self.usage.output_bytes += self.text(token).len();
        if self.usage.output_bytes > OUTPUT_BYTES {
            return Err(self.fatal("the expanded input exceeds the limit of 128 MiB".to_owned()));
        }
        self.count_kept(1)
    }

    fn count_kept(&mut self, tokens: usize) -> Result<()> {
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

    /// Whether headers have been read again so often that those in doubt should stay unread.
    pub fn has_repeated_much(&self) -> bool {
        self.usage.repeated_bytes > REPEATED_BYTES / 2
    }

    pub fn count_repeated(&mut self, bytes: usize) -> Result<()> {
        self.usage.repeated_bytes += bytes;
        if self.usage.repeated_bytes <= REPEATED_BYTES {
            return Ok(());
        }
        let message = "headers are included over and over, beyond the limit of 16 MiB";
        Err(self.fatal(message.to_owned()))
    }
}
