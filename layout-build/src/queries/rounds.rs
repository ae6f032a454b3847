//! Compiles the queries, and again without those that the compiler rejects.
//!
//! A round's errors name all of its bad queries at once. So the number of rounds follows the kinds
//! of error, not how many there are.

use super::answers::Answers;
use super::script::Script;
use super::source::{ProbeSource, QUERY_FILE, State};
use crate::compiler::{AccessControl, CCompiler, Vendor, error_text};
use crate::error::{Error, Result};

/// MSVC stops at 100 errors, and a broken template is reported only at its first use.
const MOST_ROUNDS: usize = 32;

/// How many queries share a variable, and for how many rounds. After that each has its own, since
/// a compiler may report only the first error in a variable.
const BATCH: usize = 256;
const BATCHED_ROUNDS: usize = 2;

pub fn ask(compiler: &CCompiler, includes: &str, script: &Script) -> Result<Answers> {
    let states = vec![State::Asked; script.queries.len()];
    let until_accepted =
        |states, access| until_accepted(compiler, includes, script, states, access);
    if !compiler.dialect.is_cpp() || compiler.dialect.vendor == Vendor::Msvc {
        return until_accepted(states, AccessControl::Checked);
    }
    let mut answers = until_accepted(states, AccessControl::Unchecked)?;
    // A template can tell that access goes unchecked, and choose another type.
    let mut states = answers.states.clone();
    for (state, query) in states.iter_mut().zip(&script.queries) {
        if !query.is_public {
            *state = State::Failed(String::new());
        }
    }
    let control = until_accepted(states, AccessControl::Checked)?;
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
    mut states: Vec<State>,
    access: AccessControl,
) -> Result<Answers> {
    for round in 0..MOST_ROUNDS {
        // C++ fills a variable in at run time if one of its numbers is no constant.
        let is_batched = !script.is_cpp && round < BATCHED_ROUNDS;
        let batch = if is_batched { BATCH } else { 1 };
        let source = ProbeSource::new(script, includes, &states, batch);
        let rejection = match compiler.compile(&source.text, access)? {
            Ok(object) => return Answers::read(object, script, &source.variables, states),
            Err(rejection) => rejection,
        };
        let before = states.clone();
        for (line, why) in blamed_lines(&rejection.messages) {
            let Some(query) = source.query_at(line) else {
                continue;
            };
            let state = &mut states[query.0];
            if why.contains("poisoned") && before[query.0] == State::Asked {
                *state = State::Poisoned;
            } else if *state == before[query.0] {
                *state = State::Failed(format!("{} says \"{why}\"", compiler.dialect.name));
            }
        }
        let is_progress = states != before;
        if !is_progress || (round == 0 && has_errors_elsewhere(&rejection.messages)) {
            check_headers(compiler, includes)?;
        }
        if !is_progress && !is_batched {
            return Err(rejection.into_error("the headers compile, but the probe does not"));
        }
        fail_dependents(script, &mut states);
    }
    Err(Error::new(format!(
        "the compiler still rejects parts of the probe after {MOST_ROUNDS} tries"
    )))
}

fn fail_dependents(script: &Script, states: &mut [State]) {
    for (index, query) in script.queries.iter().enumerate() {
        if let Some(needs) = query.needs
            && matches!(states[needs.0], State::Failed(_))
        {
            states[index] = states[needs.0].clone();
        }
    }
}

/// A note can point at a sound query, so notes count only when no error points at any.
fn blamed_lines(messages: &str) -> Vec<(usize, &str)> {
    let (mut errors, mut notes) = (Vec::new(), Vec::new());
    for line in messages.lines() {
        match (query_line(line), error_text(line)) {
            (Some(number), Some(why)) => errors.push((number, why)),
            (Some(number), None) => notes.push((number, "a template cannot be instantiated")),
            (None, _) => {}
        }
    }
    if errors.is_empty() { notes } else { errors }
}

fn has_errors_elsewhere(messages: &str) -> bool {
    let is_elsewhere = |line| error_text(line).is_some() && query_line(line).is_none();
    messages.lines().any(is_elsewhere)
}

/// `file:12:5: …`, or MSVC's `file(12): …`
fn query_line(line: &str) -> Option<usize> {
    let rest = line.split_once(QUERY_FILE)?.1.strip_prefix([':', '('])?;
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok()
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
            (3, "no member named 'x'"),
            (7, "'A::b': cannot access"),
            (9, "incomplete type"),
        ];
        assert_eq!(blamed_lines(&messages), expected);
        assert!(!has_errors_elsewhere(&messages));
    }

    #[test]
    fn an_error_in_a_template_blames_the_query_that_needed_it() {
        let messages = format!("{QUERY_FILE}:5:1:   required from here\na.h:2:3: error: no");
        assert_eq!(blamed_lines(&messages)[0].0, 5);
        assert!(has_errors_elsewhere(&messages));
    }
}
