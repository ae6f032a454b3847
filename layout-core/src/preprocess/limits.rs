//! Bounds that turn runaway input into a quick error.

pub const INPUT_BYTES: usize = 64 << 20;
/// For files that are read again, which is how a few small ones become a huge input.
pub const REPEATED_BYTES: usize = 16 << 20;
/// What any `#include` counts towards `REPEATED_BYTES`.
pub const BYTES_PER_INCLUDE: usize = 64;
pub const INCLUDE_DEPTH: usize = 200;
pub const NESTING: usize = 256;
pub const LINE_TOKENS: usize = 4_000_000;
/// For the tokens of the output and of directives.
pub const KEPT_TOKENS: usize = 16_000_000;
/// For the text of the output, since a macro can repeat a long name or string.
pub const OUTPUT_BYTES: usize = 128 << 20;
pub const SPELLINGS: usize = 4_000_000;
/// Further doubts share one message.
pub const DOUBTS: usize = 500_000;

/// Each token that a macro copies costs one unit of fuel. There is this much at first, and each
/// token of the source adds `FUEL_PER_TOKEN`, so the time stays linear in the input.
pub const FIRST_FUEL: usize = 4_000_000;
pub const FUEL_PER_TOKEN: usize = 64;
/// Bounds the memory of any one expansion.
pub const MOST_FUEL: usize = 12_000_000;
/// What `#` and `##` spell costs one unit of fuel for this many bytes.
pub const BYTES_PER_FUEL: usize = 4;
/// For each macro that is expanded after the end of the input.
pub const FUEL_ON_DEMAND: usize = 100_000;
