//! The findings on one target, each with its place in the crate's files.

pub mod human;
pub mod json;

use super::expansion::Expansion;
use super::locate::{Place, Sources};
use super::unbound::Unbound;
use super::verdicts::{Finding, Findings};

pub struct TargetReport {
    target: String,
    items: Vec<Located>,
    /// `None` unless it was asked for.
    unbound: Option<Vec<Unbound>>,
}

struct Located {
    finding: Finding,
    name: Place,
    /// One for each of the finding's remarks.
    parts: Vec<Place>,
}

impl TargetReport {
    pub fn new(
        target: String,
        findings: Findings,
        expansion: &Expansion,
        sources: &Sources,
        unbound: Option<Vec<Unbound>>,
    ) -> TargetReport {
        let locate = |(id, finding): (usize, Finding)| {
            let name = sources.find(&finding.item, &expansion.pieces[id].tokens);
            let parts = finding
                .remarks
                .iter()
                .map(|remark| name.part(remark.part.as_deref()));
            Located {
                parts: parts.collect(),
                name,
                finding,
            }
        };
        TargetReport {
            target,
            items: findings.into_iter().map(locate).collect(),
            unbound,
        }
    }

    pub fn has_passed(&self) -> bool {
        !self.items.iter().any(|item| item.finding.has_failed())
    }
}
