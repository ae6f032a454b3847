//! One trial: check the crate with no option, then with its settings and with planted mistakes.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::accounts::{Accounts, Difference};
use crate::scratch::{Item, Kind, Scratch, Verdict};
use crate::table::Trial;
use crate::{compiler, plant};

#[derive(Default)]
struct Tally {
    namesakes: usize,
    alone: usize,
    with_options: usize,
    waived: usize,
    unchecked: usize,
    differ: usize,
}

pub fn run(trial: &Trial) {
    let scratch = Scratch::new(trial);
    let accounts = Accounts::read(trial.accounts);
    let mut no_options = scratch.settings.clone();
    no_options.retain(|key, _| !matches!(key, "allow" | "item"));
    let alone = scratch.check(&no_options);

    let twins = plant::plant(&scratch, &alone, &accounts);
    let (planted, items): (Vec<Item>, Vec<Item>) = scratch
        .check(&scratch.settings)
        .into_iter()
        .partition(plant::is_twin);
    assert!(
        alone
            .iter()
            .map(|it| &it.name)
            .eq(items.iter().map(|it| &it.name))
    );

    let mut report = format!(
        "{} {} on {}\n",
        trial.package, trial.version, trial.target.triple
    );
    let (namesakes, passing) = tally(&alone, &items, &mut report);
    let mut problems = unaccounted(&scratch, &items, &accounts);
    problems.extend(wrongly_missing(&scratch, &items));
    let named = plant::count_named(&twins, &planted, &accounts, &mut problems);
    println!(
        "{report}{named} of {} planted mistakes are named",
        twins.len()
    );

    assert!(problems.is_empty(), "{}", problems.join("\n"));
    assert!(namesakes >= trial.least_namesakes && named > 0);
    assert!(100 * passing >= trial.least_percent_alone * namesakes);
}

/// Returns how many items have a namesake, and how many of those pass with no option.
fn tally(alone: &[Item], with_options: &[Item], report: &mut String) -> (usize, usize) {
    let mut tallies = BTreeMap::<Kind, Tally>::new();
    for (before, after) in alone
        .iter()
        .zip(with_options)
        .filter(|(_, after)| after.verdict != Verdict::Missing)
    {
        let tally = tallies.entry(after.kind).or_default();
        tally.namesakes += 1;
        *match after.verdict {
            _ if before.verdict == Verdict::Ok => &mut tally.alone,
            Verdict::Ok => &mut tally.with_options,
            Verdict::Unchecked => &mut tally.unchecked,
            _ if after.waived => &mut tally.waived,
            _ => &mut tally.differ,
        } += 1;
    }
    for (
        kind,
        Tally {
            namesakes,
            alone,
            with_options,
            waived,
            unchecked,
            differ,
        },
    ) in &tallies
    {
        writeln!(
            report,
            "{kind:?}: {namesakes} have a namesake; {alone} pass alone, {with_options} with options, \
             {waived} with a waiver; {unchecked} are unchecked; {differ} differ"
        )
        .unwrap();
    }
    let sum = |count: fn(&Tally) -> usize| tallies.values().map(count).sum();
    (sum(|it| it.namesakes), sum(|it| it.alone))
}

/// Each failure has an account, each account is needed, and the compiler agrees with it.
fn unaccounted(scratch: &Scratch, items: &[Item], accounts: &Accounts) -> Vec<String> {
    let explains = |entry: &Difference, item: &Item| {
        entry.item == item.own_name() && item.message.contains(&entry.words)
    };
    let needs_account = |item: &&Item| {
        item.has_failed() && (scratch.trial.accounts_for_every_kind || item.kind == Kind::Type)
    };
    let failures: Vec<&Item> = items.iter().filter(needs_account).collect();
    let mut problems = Vec::new();
    for item in &failures {
        if !accounts
            .differences
            .iter()
            .any(|entry| explains(entry, item))
        {
            problems.push(format!(
                "no account of {}: {}",
                item.own_name(),
                item.headline()
            ));
        }
    }
    for entry in &accounts.differences {
        if !items.iter().any(|item| explains(entry, item)) {
            problems.push(format!(
                "no error of `{}` says: {}",
                entry.item, entry.words
            ));
        }
    }
    let denied = compiler::denied(scratch, &accounts.facts());
    problems.extend(
        denied
            .iter()
            .map(|fact| format!("the compiler denies that {fact}")),
    );
    problems
}

fn wrongly_missing(scratch: &Scratch, items: &[Item]) -> Vec<String> {
    let missing: Vec<&Item> = items
        .iter()
        .filter(|it| it.verdict == Verdict::Missing)
        .collect();
    compiler::with_namesakes(scratch, missing)
        .iter()
        .map(|item| format!("the compiler knows {}: {}", item.name, item.headline()))
        .collect()
}
