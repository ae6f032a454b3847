//! Compares `clayout-core` with real compilers. Nothing is run on a target: answers are read from
//! object files.

mod object;
mod options;
pub mod records;
pub mod toolchain;

use clayout_core::targets::Target;

/// Whether `text` matches one of the words of `patterns`, in each of which a `*` stands for any text.
pub fn matches_any(patterns: &str, text: &str) -> bool {
    patterns
        .split_whitespace()
        .any(|pattern| match pattern.split_once('*') {
            Some((start, end)) => text.starts_with(start) && text.ends_with(end),
            None => text == pattern,
        })
}

/// Every supported target, or those whose triple contains `CLAYOUT_TARGETS`.
pub fn selected_targets() -> Vec<Target> {
    let part = std::env::var("CLAYOUT_TARGETS").unwrap_or_default();
    let mut targets = Target::all();
    targets.retain(|target| target.triple.contains(&part));
    assert!(!targets.is_empty(), "no target contains `{part}`");
    targets
}
