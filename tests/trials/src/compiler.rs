//! Asks the C compiler directly, with no part of clayout in between.

use std::fs;
use std::process::Command;

use crate::Result;
use crate::scratch::Scratch;

const PRELUDE: &str = include_str!("facts.h");

/// Whether each constant expression compiles and is true, after the trial's headers.
fn holds(scratch: &Scratch, facts: &[String]) -> Result<Vec<bool>> {
    let mut source = format!("#include \"all.h\"\n{PRELUDE}\n#line 1 \"fact\"\n");
    for (index, fact) in facts.iter().enumerate() {
        // GCC reports an undeclared name only once in each function.
        source += &format!("void fact_{index}(void) {{ _Static_assert({fact}, \"\"); }}\n");
    }
    fs::write(scratch.dir.join("facts.c"), source)?;
    let compiler = scratch.trial.target.compiler;
    let output = Command::new(compiler)
        .args([
            "-fsyntax-only",
            "-w",
            "-ftrack-macro-expansion=0",
            "facts.c",
            "-I",
        ])
        .arg(scratch.include_dir())
        .current_dir(&scratch.dir)
        .env("LC_ALL", "C")
        .output()
        .map_err(|cause| format!("cannot run {compiler}: {cause}"))?;
    let mut verdicts = vec![true; facts.len()];
    let messages = String::from_utf8_lossy(&output.stderr);
    for error in messages.lines().filter(|line| line.contains(" error: ")) {
        let place = error.strip_prefix("fact:").ok_or(error)?;
        let line: usize = place.split(':').next().unwrap_or(place).parse()?;
        verdicts[line - 1] = false;
    }
    Ok(verdicts)
}

/// The false ones of `facts`. Each is a constant expression, or `TYPE lacks MEMBER`.
pub fn denied<'f>(scratch: &Scratch, facts: &[&'f str]) -> Result<Vec<&'f str>> {
    let true_and_false = |fact: &&str| match fact.split_once(" lacks ") {
        Some((ty, member)) => [
            format!("sizeof({ty})"),
            format!("sizeof(C_MEMBER({ty}, {member}), 0)"),
        ],
        None => [fact.to_string(), format!("!({fact})")],
    };
    let pairs: Vec<String> = facts.iter().flat_map(true_and_false).collect();
    let verdicts = holds(scratch, &pairs)?;
    let judged = facts.iter().zip(verdicts.chunks(2));
    let denied = judged.filter(|(_, verdicts)| *verdicts != [true, false]);
    Ok(denied.map(|(fact, _)| *fact).collect())
}

/// Whether the headers define a type or tag of each name.
pub fn defines(scratch: &Scratch, names: &[&str]) -> Result<Vec<bool>> {
    const KEYWORDS: [&str; 4] = ["", "struct", "union", "enum"];
    // The cast keeps a function or variable of that name from counting.
    let forms = |name| KEYWORDS.map(|keyword| format!("sizeof(*({keyword} {name} *)0) >= 0"));
    let facts: Vec<String> = names.iter().flat_map(forms).collect();
    let verdicts = holds(scratch, &facts)?;
    let by_name = verdicts.chunks(KEYWORDS.len());
    Ok(by_name.map(|forms| forms.contains(&true)).collect())
}
