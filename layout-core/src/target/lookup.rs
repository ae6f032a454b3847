//! Finding a target by its Rust triple.

use super::Target;
use super::table::TARGETS;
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
            let edits = edit_distance(name.as_bytes(), triple.as_bytes());
            if edits < limit {
                (nearest, limit) = (Some(triple), edits);
            }
        }
    }
    nearest
}

/// Levenshtein's distance, one row at a time.
fn edit_distance(a: &[u8], b: &[u8]) -> usize {
    let mut row = vec![0; b.len() + 1];
    for i in 0..=a.len() {
        let mut diagonal = row[0];
        row[0] = i;
        for j in 1..=b.len() {
            let above = row[j];
            row[j] = match i {
                0 => j,
                _ => (diagonal + usize::from(a[i - 1] != b[j - 1])).min(above.min(row[j - 1]) + 1),
            };
            diagonal = above;
        }
    }
    row[b.len()]
}
