//! Finding a target by its Rust triple.

use super::Target;
use super::table::TARGETS;
use crate::edit_distance::distance;
use crate::error::{Error, Result};

/// A name that is further than this from every triple is not taken for a slip.
const MAX_EDITS: usize = 8;

impl Target {
    pub fn find(triple: &str) -> Result<Target> {
        for row in TARGETS {
            if row.0 == triple {
                return Ok(Target::from_row(row));
            }
        }
        let mut help =
            "`probe` asks the target's own C compiler, and pins work on every target".to_owned();
        if let Some(nearest) = nearest_triple(triple) {
            help += &format!("; the nearest known target is `{nearest}`");
        }
        let message = format!("unknown target `{triple}`: clayout has no verified C ABI for it");
        Err(Error::new(message).with_help(&help))
    }

    /// Every supported target, in the order of their triples.
    pub fn all() -> Vec<Target> {
        let mut targets = Vec::new();
        for row in TARGETS {
            targets.push(Target::from_row(row));
        }
        targets
    }
}

fn nearest_triple(name: &str) -> Option<&'static str> {
    let mut nearest = None;
    let mut limit = MAX_EDITS + 1;
    for &(triple, ..) in TARGETS {
        if name.len().abs_diff(triple.len()) < limit {
            let edits = distance(name, triple);
            if edits < limit {
                (nearest, limit) = (Some(triple), edits);
            }
        }
    }
    nearest
}
