//! Asks the C compiler directly, with no part of clayout in between.

use std::collections::HashSet;
use std::process::{Command, Output};

use clayout_test_support::files::write;
use clayout_test_support::process::{output, text};

use crate::scratch::{Item, Kind, Scratch};

const PRELUDE: &str = include_str!("facts.h");

/// Runs the compiler on `text`, after the trial's headers.
fn compile(scratch: &Scratch, flags: &[&str], text: &str) -> Output {
    let includes = scratch
        .listed("headers")
        .map(|header| format!("#include <{header}>\n"));
    write(
        &scratch.dir.join("facts.c"),
        includes.collect::<String>() + text,
    );
    output(
        Command::new(scratch.trial.target.compiler)
            .args(flags)
            .args([
                "-w",
                "-ftrack-macro-expansion=0",
                "-fno-diagnostics-show-caret",
                "facts.c",
            ])
            .args(scratch.listed("include").map(|dir| format!("-I{dir}")))
            .args(scratch.listed("define").map(|define| format!("-D{define}")))
            .current_dir(&scratch.dir)
            .env("LC_ALL", "C"),
    )
}

/// Whether each constant expression compiles and is true.
fn holds(scratch: &Scratch, facts: &[String]) -> Vec<bool> {
    let mut source = format!("{PRELUDE}#line 1 \"fact\"\n");
    for (index, fact) in facts.iter().enumerate() {
        // GCC reports an undeclared name only once in each function.
        source += &format!("void fact_{index}(void) {{ _Static_assert({fact}, \"\"); }}\n");
    }
    let output = compile(scratch, &["-fsyntax-only"], &source);
    let mut verdicts = vec![true; facts.len()];
    let messages = String::from_utf8_lossy(&output.stderr);
    for error in messages.lines().filter(|line| line.contains(" error: ")) {
        let place = error.strip_prefix("fact:").expect(error);
        let line: usize = place.split(':').next().unwrap_or(place).parse().unwrap();
        verdicts[line - 1] = false;
    }
    verdicts
}

/// The false ones of `facts`. Each is a constant expression, `TYPE lacks MEMBER` or `TYPE is incomplete`.
pub fn denied<'f>(scratch: &Scratch, facts: &[&'f str]) -> Vec<&'f str> {
    let true_and_false = |fact: &&str| match fact.split_once(" lacks ") {
        Some((ty, member)) => [
            format!("sizeof({ty})"),
            format!("sizeof(C_MEMBER({ty}, {member}), 0)"),
        ],
        None => match fact.strip_suffix(" is incomplete") {
            Some(ty) => [format!("sizeof({ty} *)"), format!("sizeof({ty})")],
            None => [fact.to_string(), format!("!({fact})")],
        },
    };
    let pairs: Vec<String> = facts.iter().flat_map(true_and_false).collect();
    let verdicts = holds(scratch, &pairs);
    let judged = facts.iter().zip(verdicts.chunks(2));
    let denied = judged.filter(|(_, verdicts)| *verdicts != [true, false]);
    denied.map(|(fact, _)| *fact).collect()
}

/// The items whose namesake the headers have: a complete type, a constant or a symbol.
pub fn with_namesakes<'i>(scratch: &Scratch, mut items: Vec<&'i Item>) -> Vec<&'i Item> {
    // GCC searches all its names for the spelling of each that it lacks, which takes minutes.
    let preprocessed = compile(scratch, &["-E", "-dD"], "");
    assert!(
        preprocessed.status.success(),
        "{}",
        text(&preprocessed.stderr)
    );
    let preprocessed = text(&preprocessed.stdout);
    let words: HashSet<&str> = preprocessed
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .collect();
    items.retain(|item| words.contains(item.own_name()));

    let forms = |item: &&Item| {
        let name = item.own_name();
        ["", "struct", "union", "enum"].map(|keyword| match item.kind {
            Kind::Constant => format!("__builtin_constant_p({name})"),
            Kind::Function | Kind::Static => format!("sizeof &{name}"),
            // The cast keeps a function or variable of that name from counting.
            _ => format!("sizeof(*({keyword} {name} *)0) >= 0"),
        })
    };
    let facts: Vec<String> = items.iter().flat_map(forms).collect();
    let verdicts = holds(scratch, &facts);
    let mut verdicts = verdicts.chunks(4);
    items.retain(|_| verdicts.next().unwrap().contains(&true));
    items
}
