//! Gathers one verdict for each binding from the macro's ledger and rustc's errors.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use clayout_core::ledger::{self, Outcome};
use serde::Serialize;

use super::compilation::{Compilation, Compiler, Error, PieceId, Removal, Stage};
use super::expansion::{Item, Kind, Role};
use super::settings::{Allowances, Settings};

/// From the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Ok,
    Unchecked,
    Missing,
    Differs,
}

pub struct Finding {
    pub item: Item,
    pub verdict: Verdict,
    pub is_waived: bool,
    pub remarks: Vec<Remark>,
    /// Of the C item that it was compared with.
    pub c_name: Option<String>,
}

pub struct Remark {
    pub message: String,
    /// The field or argument that it is about.
    pub part: Option<String>,
}

pub type Findings = BTreeMap<PieceId, Finding>;

impl Finding {
    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Ok && !self.is_waived
    }
}

/// An item is waived if it passes with `allow`, and does not without.
pub fn reach(compiler: &Compiler, settings: &Settings) -> Result<Findings> {
    let mut obstacles = Obstacles::default();
    let mut findings =
        obstacles.work_around(compiler, &settings.attribute_options(Allowances::Omit)?)?;
    if !settings.has_allowances() {
        return Ok(findings);
    }
    // What passes without `allow` passes with it, and no other item's check needs these.
    for (&id, Finding { item, verdict, .. }) in &findings {
        if *verdict == Verdict::Ok
            && matches!(item.kind, Kind::Function | Kind::Static | Kind::Constant)
        {
            obstacles.removals.insert(id, Removal::Skip);
        }
    }
    let mut lenient =
        obstacles.work_around(compiler, &settings.attribute_options(Allowances::Apply)?)?;
    for (id, finding) in &mut findings {
        match lenient.remove(id) {
            Some(still) if still.has_failed() => *finding = still,
            _ => finding.is_waived |= finding.has_failed(),
        }
    }
    findings.append(&mut lenient);
    Ok(findings)
}

/// The pieces that rustc rejects for a reason of its own, such as the compiler's internals that a
/// macro expanded to. Such an error can hide others, so no verdict counts until there is none.
#[derive(Default)]
struct Obstacles {
    removals: BTreeMap<PieceId, Removal>,
    /// For those that are bindings, rustc's first reason.
    reasons: BTreeMap<PieceId, String>,
}

impl Obstacles {
    fn work_around(&mut self, compiler: &Compiler, options: &[String]) -> Result<Findings> {
        loop {
            let compilation = compiler.compile(options, &self.removals)?;
            let foreign: Vec<&Error> = compilation
                .errors
                .iter()
                .filter(|it| !is_verdict(it, &compilation))
                .collect();
            let Some(first) = foreign.first() else {
                return Ok(self.findings(compiler, compilation));
            };
            let before = self.removals.clone();
            for error in &foreign {
                self.remove(error, compiler, &compilation, &before);
            }
            if self.removals == before {
                bail!("{}", first.message);
            }
        }
    }

    fn remove(
        &mut self,
        error: &Error,
        compiler: &Compiler,
        compilation: &Compilation,
        before: &BTreeMap<PieceId, Removal>,
    ) {
        let Some(id) = error.piece else { return };
        let removal = match &compiler.expansion.pieces[id].role {
            Role::Open | Role::Close => return,
            Role::Support => Removal::Drop,
            // With no ledger at all, the macro has not said what is a binding.
            Role::Item(_)
                if !compilation.ledger.is_empty() && !compilation.ledger.contains_key(&id) =>
            {
                Removal::Drop
            }
            Role::Item(item) => {
                self.reasons
                    .entry(id)
                    .or_insert_with(|| error.message.clone());
                let may_be_needed = !matches!(item.kind, Kind::Function | Kind::Static);
                if may_be_needed && !before.contains_key(&id) {
                    Removal::Skip
                } else {
                    Removal::Drop
                }
            }
        };
        self.removals.insert(id, removal);
    }

    fn findings(&self, compiler: &Compiler, compilation: Compilation) -> Findings {
        let mut errors = BTreeMap::<_, Vec<Error>>::new();
        for error in compilation.errors {
            errors.entry(error.piece).or_default().push(error);
        }
        let mut findings = Findings::new();
        for (id, piece) in compiler.expansion.pieces.iter().enumerate() {
            let Role::Item(item) = &piece.role else {
                continue;
            };
            let errors = errors.remove(&Some(id)).unwrap_or_default();
            if let Some(reason) = self.reasons.get(&id) {
                let message = format!(
                    "`{}` cannot be checked, as rustc rejects its expanded form\n{reason}",
                    item.name
                );
                findings.insert(id, Finding::unchecked(item, message, false));
            } else if let Some(entry) = compilation.ledger.get(&id) {
                findings.insert(id, Finding::of(item, entry, errors));
            }
        }
        findings
    }
}

/// Whether clayout raised it about a binding.
fn is_verdict(error: &Error, compilation: &Compilation) -> bool {
    match error
        .piece
        .and_then(|id| compilation.ledger.get(&id))
        .map(|entry| &entry.outcome)
    {
        Some(Outcome::Missing | Outcome::Unchecked | Outcome::Differs) => {
            error.stage != Stage::Other
        }
        Some(_) => error.stage == Stage::Checker,
        None => false,
    }
}

impl Finding {
    fn unchecked(item: &Item, message: String, is_waived: bool) -> Finding {
        Finding {
            item: item.clone(),
            verdict: Verdict::Unchecked,
            is_waived,
            remarks: vec![Remark {
                message,
                part: None,
            }],
            c_name: None,
        }
    }

    fn of(item: &Item, entry: &ledger::Entry, errors: Vec<Error>) -> Finding {
        let is_opaque = |error: &Error| error.message.ends_with(env!("UNCHECKED_ENDING"));
        let verdict = match &entry.outcome {
            Outcome::Waived(reason) => return Finding::unchecked(item, reason.clone(), true),
            Outcome::Missing => Verdict::Missing,
            Outcome::Unchecked => Verdict::Unchecked,
            Outcome::Differs => Verdict::Differs,
            Outcome::Compared if errors.is_empty() => Verdict::Ok,
            Outcome::Compared if errors.iter().all(is_opaque) => Verdict::Unchecked,
            Outcome::Compared => Verdict::Differs,
        };
        let remark = |Error {
                          message,
                          underlined,
                          ..
                      }| Remark {
            message,
            part: (underlined != item.name).then_some(underlined),
        };
        Finding {
            item: item.clone(),
            verdict,
            is_waived: false,
            remarks: errors.into_iter().map(remark).collect(),
            c_name: entry.c_name.clone(),
        }
    }
}
