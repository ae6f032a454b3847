//! One trial: add the derive, follow the errors' advice, account for the rest, plant mistakes.

use std::collections::BTreeSet;

use crate::accounts::{Accounts, Difference};
use crate::diagnostic::Diagnostic;
use crate::mirror::{self, Mirror};
use crate::scratch::Scratch;
use crate::table::Trial;
use crate::{Result, compiler, plant};

pub fn run(trial: &Trial) -> Result<()> {
    let scratch = Scratch::new(trial)?;
    let accounts = Accounts::read(trial.accounts)?;
    let mut mirrors = census(&scratch)?;

    scratch.write_header(trial.headers)?;
    let names: Vec<&str> = mirrors.iter().map(|mirror| mirror.name.as_str()).collect();
    let has_namesake = compiler::defines(&scratch, &names)?;
    let mut checked: Vec<usize> = (0..mirrors.len()).collect();
    checked.retain(|&index| has_namesake[index]);
    for index in (0..mirrors.len()).filter(|&index| !has_namesake[index]) {
        mirrors[index].leave_unchecked();
    }
    let namesakes = checked.len();
    println!("{:5} types take the derive", mirrors.len());
    println!("{namesakes:5} have a C namesake");

    let errors = settle(&scratch, &mut mirrors, &accounts)?;
    let fails = |mirror: &Mirror| errors.iter().any(|error| mirror.is_blamed_by(error));
    checked.retain(|&index| !fails(&mirrors[index]));
    let is_bare = |index: &&usize| mirrors[**index].settings.is_empty();
    let alone = checked.iter().filter(is_bare).count();
    let percent = 100 * alone / namesakes.max(1);
    println!("{alone:5} pass with the derive alone ({percent}%)");
    println!("{:5} pass with attributes", checked.len() - alone);
    for mirror in checked.iter().map(|&index| &mirrors[index]) {
        if !mirror.settings.is_empty() {
            println!("      {}: {}", mirror.name, mirror.attributes());
        }
    }
    confirm(&scratch, &mirrors, &errors, &accounts)?;
    println!("{:5} really differ", namesakes - checked.len());
    for error in &errors {
        println!("      {}", error.headline());
    }

    // Lints run only once nothing else is wrong, and only a build that succeeds proves a pass.
    for mirror in mirrors.iter_mut().filter(|mirror| fails(mirror)) {
        mirror.leave_unchecked();
    }
    let rest = scratch.check(&mirrors, &[])?;
    none_of(
        "errors remain",
        rest.iter().map(Diagnostic::to_string).collect(),
    )?;

    let planted = plant::run(&scratch, &mirrors, &checked, &accounts)?;
    println!("{planted:5} planted mistakes are named");
    if namesakes < trial.least_namesakes || percent < trial.least_percent_alone {
        let (count, percent) = (trial.least_namesakes, trial.least_percent_alone);
        return Err(format!("expected {count} namesakes, and {percent}% to pass alone").into());
    }
    Ok(())
}

/// The types that the derive reaches on this target: against an empty header, each of them fails.
fn census(scratch: &Scratch) -> Result<Vec<Mirror>> {
    scratch.write_header("")?;
    let errors = scratch.check(&[], &[])?;
    let files: BTreeSet<&String> = errors.iter().map(|error| &error.file).collect();
    let mut mirrors = Vec::new();
    for file in files {
        let source = scratch.sources.get(file).map_or("", String::as_str);
        mirrors.extend(mirror::all_in(file, source)?);
    }
    mirrors.retain(|mirror| errors.iter().any(|error| mirror.is_blamed_by(error)));
    for error in &errors {
        if !mirrors.iter().any(|mirror| mirror.is_blamed_by(error)) {
            mirrors.push(Mirror::named_by(error)?);
        }
    }
    Ok(mirrors)
}

/// Pastes the attributes that errors suggest until there is no new one. Returns the errors left.
fn settle(
    scratch: &Scratch,
    mirrors: &mut [Mirror],
    accounts: &Accounts,
) -> Result<Vec<Diagnostic>> {
    let mut tried = BTreeSet::new();
    loop {
        let errors = scratch.check(mirrors, &[])?;
        let mut has_pasted = false;
        for error in &errors {
            let Some(mirror) = mirrors.iter_mut().find(|mirror| mirror.is_blamed_by(error)) else {
                continue;
            };
            let mut settings = error.waiver();
            settings.retain(|waiver| {
                let entry = (mirror.name.clone(), waiver.key().to_owned());
                accounts.waivers.contains(&entry)
            });
            let differs = |entry| explains(entry, mirror, error);
            if settings.is_empty() && !accounts.differences.iter().any(differs) {
                settings = error.fix();
            }
            settings.retain(|setting| tried.insert((mirror.name.clone(), setting.clone())));
            has_pasted |= !settings.is_empty();
            for setting in settings {
                mirror.paste(setting);
            }
        }
        if !has_pasted {
            return Ok(errors);
        }
    }
}

fn explains(entry: &Difference, mirror: &Mirror, error: &Diagnostic) -> bool {
    entry.mirror == mirror.name
        && mirror.is_blamed_by(error)
        && error.headline().contains(&entry.words)
}

/// Each error has an account, each account is needed, and the compiler agrees with it.
fn confirm(
    scratch: &Scratch,
    mirrors: &[Mirror],
    errors: &[Diagnostic],
    accounts: &Accounts,
) -> Result<()> {
    let fits = |entry, error| mirrors.iter().any(|mirror| explains(entry, mirror, error));
    let mut problems = Vec::new();
    for error in errors {
        if !accounts.differences.iter().any(|entry| fits(entry, error)) {
            problems.push(error.to_string());
        }
    }
    for entry in &accounts.differences {
        if !errors.iter().any(|error| fits(entry, error)) {
            problems.push(format!(
                "no error of `{}` says: {}",
                entry.mirror, entry.words
            ));
        }
    }
    for (name, option) in &accounts.waivers {
        let namesakes = mirrors.iter().filter(|mirror| mirror.name == *name);
        let mut settings = namesakes.flat_map(|mirror| &mirror.settings);
        if !settings.any(|setting| setting.key() == option) {
            problems.push(format!("no error of `{name}` offers `{option}`"));
        }
    }
    for fact in compiler::denied(scratch, &accounts.facts())? {
        problems.push(format!("the compiler denies that {fact}"));
    }
    none_of("are unaccounted for", problems)
}

pub fn none_of(what: &str, problems: Vec<String>) -> Result<()> {
    if problems.is_empty() {
        return Ok(());
    }
    Err(format!("{} {what}:\n\n{}", problems.len(), problems.join("\n\n")).into())
}
