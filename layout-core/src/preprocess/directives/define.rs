//! `#define` and `#undef`, and the options that stand for them.

use crate::error::{Error, Result};
use crate::preprocess::conditionals::Conditionals;
use crate::preprocess::lex::{Ahead, Lexeme, symbol};
use crate::preprocess::macros::{Alternatives, Entry, Expander, Macro, Presence};
use crate::source::{MacroOption, matches_glob};

fn macro_name(directive: &str, expander: &mut Expander) -> Result<Lexeme> {
    let name = expander
        .files
        .lexer()
        .next_in_line(&mut expander.cx.out.symbols);
    match name.is_name() && !name.is(symbol::DEFINED) {
        true => Ok(name),
        false => Err(expander
            .cx
            .error(format!("`{directive}` needs the name of a macro"))),
    }
}

pub fn define(conditionals: &Conditionals, expander: &mut Expander) -> Result<()> {
    let name = macro_name("#define", expander)?;
    let mut entry = match Macro::parse(name, &expander.rest_of_line()?) {
        Ok(definition) => Entry::defined(definition),
        // The compiler accepted it, and has already expanded its uses.
        Err(_) if expander.cx.is_preprocessed => Entry::UNTOUCHED,
        Err(problem) => {
            let name = expander.cx.text(name.text);
            return Err(expander
                .cx
                .error(format!("macro `{name}` cannot be defined: {problem}")));
        }
    };
    if let Some(doubt) = conditionals.doubt_about_guard(name.text) {
        (entry.doubt, entry.alternatives) = (Some(doubt), Alternatives::Any);
    }
    if expander.files.is_in_own_text() {
        // To repeat a definition, such as one from `define`, tells nothing new.
        let earlier = expander.table.entry(name.text);
        entry.headers_before = match (&earlier.definition, &entry.definition) {
            (Some(a), Some(b)) if a.is_same_as(b) && earlier.headers_before == u32::MAX => u32::MAX,
            _ => expander.system.count(),
        };
    }
    expander.table.set(name.text, entry);
    Ok(())
}

/// Afterwards the name is undefined, whatever the first so many system `headers` define.
pub fn undefine(mut headers: u32, expander: &mut Expander) -> Result<()> {
    let name = macro_name("#undef", expander)?.text;
    expander.files.lexer().skip_line();
    if let Presence::Removed { headers: earlier } = expander.table.entry(name).presence {
        headers = headers.max(earlier);
    }
    expander
        .table
        .set(name, Entry::absent(Presence::Removed { headers }));
    Ok(())
}

pub fn apply_option(option: &MacroOption, expander: &mut Expander) -> Result<()> {
    if let MacroOption::Undefine(name) = option {
        expander.cx.out.undefined_names.push(name.trim().to_owned());
    }
    let line = match option {
        MacroOption::Define(text) => match text.split_once('=') {
            Some((name, value)) => format!("{name} {value}"),
            None => format!("{text} 1"),
        },
        MacroOption::Undefine(glob) if glob.contains('*') => return undefine_glob(glob, expander),
        MacroOption::Undefine(name) => name.clone(),
    };
    expander
        .files
        .start_setting(&line, "<options>", &mut expander.cx)?;
    match option {
        MacroOption::Define(_) => define(&Conditionals::default(), expander)?,
        // The user's word holds whatever is included.
        MacroOption::Undefine(_) => undefine(u32::MAX, expander)?,
    }
    match expander.files.lexer().advance() {
        Ahead::End => expander.files.check_all_closed(None, &mut expander.cx),
        _ => Err(expander
            .cx
            .error("`define` and `undef` take one line".to_owned())),
    }
}

/// The compiler's own macros stay, so that `*` is of use.
fn undefine_glob(glob: &str, expander: &mut Expander) -> Result<()> {
    let Expander { cx, table, .. } = expander;
    if !glob
        .chars()
        .all(|it| it.is_alphanumeric() || matches!(it, '_' | '$' | '*'))
    {
        return Err(Error::new(format!(
            "`undef = \"{glob}\"` is not a name with `*` in it"
        )));
    }
    for name in table.names() {
        let written = table.entry(name).definition.as_ref().map(|it| it.name);
        if written.is_some_and(|it| !it.is_end() && !cx.out.is_built_in(it.file))
            && matches_glob(glob, cx.text(name))
        {
            table.set(name, Entry::UNTOUCHED);
        }
    }
    Ok(())
}
