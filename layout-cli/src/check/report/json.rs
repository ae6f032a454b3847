//! `--json`: one entry for each item, however many targets were checked.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use serde::Serialize;

use super::{Located, TargetReport};
use crate::check::expansion::Kind;
use crate::check::unbound::Unbound;
use crate::check::verdicts::Verdict;

#[derive(Serialize)]
struct Document<'a> {
    items: Vec<Entry<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unbound: Option<BTreeSet<&'a Unbound>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: String,
    kind: Kind,
    verdict: Verdict,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    waived: bool,
    message: String,
    file: &'a str,
    line: usize,
    /// The first on which the item did worst.
    target: &'a str,
}

impl<'a> Entry<'a> {
    fn new(Located { finding, name, .. }: &'a Located, target: &'a str) -> Entry<'a> {
        let messages: Vec<&str> = finding
            .remarks
            .iter()
            .map(|it| it.message.as_str())
            .collect();
        Entry {
            name: finding.item.path(),
            kind: finding.item.kind,
            verdict: finding.verdict,
            waived: finding.is_waived,
            message: messages.join("\n\n"),
            file: name.path(),
            line: name.line(),
            target,
        }
    }

    fn gravity(&self) -> impl Ord {
        (self.verdict != Verdict::Ok && !self.waived, self.verdict)
    }
}

pub fn render(reports: &[TargetReport]) -> Result<String> {
    let (mut items, mut indices) = (Vec::<Entry>::new(), HashMap::new());
    for report in reports {
        for entry in report
            .items
            .iter()
            .map(|item| Entry::new(item, &report.target))
        {
            let key = (entry.name.clone(), entry.kind, entry.file, entry.line);
            let index = *indices.entry(key).or_insert(items.len());
            match items.get_mut(index) {
                Some(earlier) if earlier.gravity() < entry.gravity() => *earlier = entry,
                Some(_) => {}
                None => items.push(entry),
            }
        }
    }
    let unbound: Option<Vec<_>> = reports
        .iter()
        .map(|report| report.unbound.as_ref())
        .collect();
    let unbound = unbound.map(|lists| lists.into_iter().flatten().collect());
    Ok(serde_json::to_string_pretty(&Document { items, unbound })? + "\n")
}
