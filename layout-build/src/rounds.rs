//! Compiles the queries, and again without those that the compiler rejects.
//!
//! Each query is one line, so a round's errors name all of its bad queries at once. The number of
//! rounds follows the kinds of error, not how many there are.

use crate::answers::{Answers, Failures};
use crate::compiler::{AccessControl, CCompiler, Vendor, error_text};
use crate::error::{Error, Result};
use crate::plan::script::{QUERY_FILE, Script};

/// MSVC stops at 100 errors, and a broken template is reported only at its first use.
const MOST_ROUNDS: usize = 32;

pub fn ask(compiler: &CCompiler, includes: &str, script: &Script) -> Result<Answers> {
    let failures = vec![None; script.queries.len()];
    if !compiler.dialect.is_cpp() || compiler.dialect.vendor == Vendor::Msvc {
        return until_accepted(compiler, includes, script, failures, AccessControl::Checked);
    }
    let mut answers = until_accepted(
        compiler,
        includes,
        script,
        failures,
        AccessControl::Unchecked,
    )?;
    // A template can tell that access goes unchecked, and choose another type.
    let mut failures = answers.failures().clone();
    for (failure, query) in failures.iter_mut().zip(&script.queries) {
        if !query.is_public {
            *failure = Some(String::new());
        }
    }
    let control = until_accepted(compiler, includes, script, failures, AccessControl::Checked)?;
    answers.keep_if_equal(&control, "its layout depends on what is private");
    Ok(answers)
}

/// Gives the compiler's own message, free of the errors that a bad header causes in queries.
pub fn check_headers(compiler: &CCompiler, includes: &str) -> Result<()> {
    match compiler.compile(includes, AccessControl::Checked)? {
        Ok(_) => Ok(()),
        Err(rejection) => Err(rejection.into_error("the headers do not compile")),
    }
}

fn until_accepted(
    compiler: &CCompiler,
    includes: &str,
    script: &Script,
    mut failures: Failures,
    access: AccessControl,
) -> Result<Answers> {
    for round in 0..MOST_ROUNDS {
        let rejection = match compiler.compile(&script.source(includes, &failures), access)? {
            Ok(object) => return Answers::read(object, script, failures),
            Err(rejection) => rejection,
        };
        let blamed = blamed_queries(&rejection.messages);
        let mut is_progress = false;
        for &(query, why) in &blamed {
            if let Some(failure @ None) = failures.get_mut(query) {
                *failure = Some(format!("{} says \"{why}\"", compiler.dialect.name));
                is_progress = true;
            }
        }
        if !is_progress || (round == 0 && has_errors_elsewhere(&rejection.messages)) {
            check_headers(compiler, includes)?;
        }
        if !is_progress {
            return Err(rejection.into_error("the headers compile, but the probe does not"));
        }
        script.spread(&mut failures);
    }
    Err(Error::new(format!(
        "the compiler still rejects parts of the probe after {MOST_ROUNDS} tries"
    )))
}

/// A note can point at a sound query, so notes count only when no error points at any.
fn blamed_queries(messages: &str) -> Vec<(usize, &str)> {
    let (mut errors, mut notes) = (Vec::new(), Vec::new());
    for line in messages.lines() {
        match (query_of(line), error_text(line)) {
            (Some(query), Some(why)) => errors.push((query, why)),
            (Some(query), None) => notes.push((query, "a template cannot be instantiated")),
            (None, _) => {}
        }
    }
    if errors.is_empty() { notes } else { errors }
}

fn has_errors_elsewhere(messages: &str) -> bool {
    let is_elsewhere = |line| error_text(line).is_some() && query_of(line).is_none();
    messages.lines().any(is_elsewhere)
}

/// `file:12:5: …`, or MSVC's `file(12): …`
fn query_of(line: &str) -> Option<usize> {
    let rest = line.split_once(QUERY_FILE)?.1.strip_prefix([':', '('])?;
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse::<usize>().ok()?.checked_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_of_each_compiler_blame_their_query() {
        let messages = format!(
            "{QUERY_FILE}:3:10: error: no member named 'x'\n\
             {QUERY_FILE}:1:1: note: declared here\n\
             C:\\p\\{QUERY_FILE}(7): error C2248: 'A::b': cannot access\n\
             {QUERY_FILE}(9,2): error: incomplete type"
        );
        let expected = [
            (2, "no member named 'x'"),
            (6, "'A::b': cannot access"),
            (8, "incomplete type"),
        ];
        assert_eq!(blamed_queries(&messages), expected);
        assert!(!has_errors_elsewhere(&messages));
    }

    #[test]
    fn an_error_in_a_template_blames_the_query_that_needed_it() {
        let messages = format!("{QUERY_FILE}:5:1:   required from here\na.h:2:3: error: no");
        assert_eq!(blamed_queries(&messages)[0].0, 4);
        assert!(has_errors_elsewhere(&messages));
    }
}
