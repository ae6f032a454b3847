//! Bounds the work of instantiating templates, which need not end.
//!
//! Passing one of these limits refuses the instances that are being made, and nothing else.

use super::tokens::{Span, USE_PROBE};
use crate::error::{Error, Position, Result};

const MOST_LEVELS: usize = 256;
/// The levels of the grammar's rules that wait for inner replays. With `MOST_LEVELS`, it bounds the
/// stack.
const MOST_SUSPENDED_RULES: usize = 1024;
/// For one use of a template, with all that it leads to.
const MOST_REPLAYS_AT_ONCE: usize = 20_000;
const MOST_REPLAYS: usize = 400_000;
const MOST_TOKENS: usize = 20_000_000;

/// What the tokens being read are.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Reading {
    #[default]
    Input,
    /// A template, with its parameters bound to arguments.
    Instance,
    /// A specialisation's arguments, with its parameters bound to unknown types and values.
    Pattern,
}

#[derive(Default)]
pub struct Replays {
    level: ReplayLevel,
    count: usize,
    /// `count` when the outermost replay began.
    count_at_start: usize,
    tokens: usize,
    /// Holds until the outermost replay ends, so that a recursion that branches stops at once.
    passed_limit: Option<Error>,
}

#[derive(Clone, Copy, Default)]
pub struct ReplayLevel {
    reading: Reading,
    depth: usize,
    suspended_rules: usize,
}

impl Replays {
    pub fn reading(&self) -> Reading {
        self.level.reading
    }

    /// Returns the level to give to `end`.
    pub fn begin(
        &mut self,
        span: Span,
        reading: Reading,
        rules: usize,
        position: &Position,
    ) -> Result<ReplayLevel> {
        if self.level.depth == 0 {
            (self.count_at_start, self.passed_limit) = (self.count, None);
        }
        let level = ReplayLevel {
            reading,
            depth: self.level.depth + 1,
            suspended_rules: self.level.suspended_rules + rules,
        };
        if self.passed_limit.is_none() {
            self.passed_limit = self
                .check(level)
                .map(|message| Error::new(message).at(position).with_help(USE_PROBE));
        }
        if let Some(error) = &self.passed_limit {
            return Err(error.clone());
        }
        self.count += 1;
        self.tokens += span.end - span.start;
        Ok(std::mem::replace(&mut self.level, level))
    }

    pub fn end(&mut self, outer: ReplayLevel) {
        self.level = outer;
    }

    fn check(&self, level: ReplayLevel) -> Option<String> {
        Some(
            if level.depth > MOST_LEVELS || level.suspended_rules > MOST_SUSPENDED_RULES {
                format!(
                    "template instances nest too deeply, or recurse without end; the limit is {MOST_LEVELS} levels"
                )
            } else if self.count - self.count_at_start >= MOST_REPLAYS_AT_ONCE {
                format!(
                    "a template needs too many instances; the limit is {MOST_REPLAYS_AT_ONCE} instances and arguments"
                )
            } else if self.count >= MOST_REPLAYS || self.tokens > MOST_TOKENS {
                format!(
                    "the input needs too many template instances; the limit is {MOST_REPLAYS} instances and arguments, or {MOST_TOKENS} tokens"
                )
            } else {
                return None;
            },
        )
    }
}
