//! Makes up for `#pragma pop_macro`, whose effect a compiler's `-E -dD` output does not show.
//!
//! Clang prints nothing for it, so there the list of final macros is always fetched. GCC prints
//! only an `#undef`. Its list costs half as much as a compile, so the probe first asks whether any
//! macro that seems to be undefined is still in force.

use std::collections::BTreeMap;

use clayout_core::token::{Symbol, Symbols};

use crate::headers::{defined_name, directive_lines};
use crate::parsed::Parsed;
use crate::queries::{Answers, QueryId, Script};

/// One query for each of `macro_names` that is not a macro in the end.
pub fn ask(script: &mut Script, macro_names: &Symbols, parsed: &Parsed) -> Vec<QueryId> {
    let mut is_defined = vec![false; parsed.tokens.symbols.count()];
    for each in &parsed.macros {
        is_defined[each.info.name.0 as usize] = true;
    }
    let mut queries = Vec::new();
    for index in 0..macro_names.count() {
        let name = macro_names.text(Symbol(index as u32));
        let symbol = parsed.tokens.symbols.find(name);
        if !symbol.is_some_and(|symbol| is_defined[symbol.0 as usize]) {
            let mut draft = script.draft_with_macros();
            draft.ask(&format!("CLAYOUT_IS_REPLACED({name})"));
            queries.push(script.finish(draft));
        }
    }
    queries
}

pub fn is_any_restored(queries: &[QueryId], answers: &Answers) -> bool {
    queries
        .iter()
        .any(|query| answers.numbers(*query) == Ok(&[1]))
}

/// The directives that, after `preprocessed`, leave the macros that `final_macros` defines.
pub fn corrections(preprocessed: &[u8], final_macros: &[u8]) -> String {
    let texts = [preprocessed, final_macros].map(String::from_utf8_lossy);
    let (seeming, real) = (definitions(&texts[0]), definitions(&texts[1]));
    let mut lines = String::from("\n# 1 \"<restored>\"\n");
    for name in seeming.keys().filter(|name| !real.contains_key(*name)) {
        lines += &format!("#undef {name}\n");
    }
    for (name, line) in real {
        if seeming.get(name) != Some(&line) {
            lines += &format!("#undef {name}\n{line}\n");
        }
    }
    lines
}

/// The line that defines each macro that is in force at the end of `text`.
fn definitions(text: &str) -> BTreeMap<&str, &str> {
    let mut definitions = BTreeMap::new();
    for line in directive_lines(text) {
        if let Some(name) = defined_name(line) {
            definitions.insert(name, line);
        } else if let Some(name) = line.strip_prefix("#undef ") {
            definitions.remove(name);
        }
    }
    definitions
}
