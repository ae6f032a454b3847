//! Text to tokens: a C and C++ preprocessor that needs no system headers, and marks as in doubt
//! whatever depends on them.
//!
//! Each folder uses only those above it:
//!
//! | Folder | Job |
//! |---|---|
//! | `lex` | bytes to tokens |
//! | `context` | the output, errors, doubts and limits |
//! | `files` | finding headers, and the stack of open files |
//! | `system` | what the compiler and the system's headers supply |
//! | `macros` | definitions and expansion |
//! | `pragmas` | packing, and the pragmas that are refused |
//! | `conditionals` | `#if`, and branches in doubt |
//! | `directives` | hands each directive to its part |

mod conditionals;
mod context;
mod directives;
mod files;
mod lex;
mod limits;
mod macros;
mod on_demand;
mod pragmas;
mod system;
mod word_list;

pub(crate) use lex::literal;
pub use on_demand::{MacroInfo, Macros};
pub(crate) use system::READ_IT;

use crate::error::Result;
use crate::source::{FileLog, Input, Source};
use crate::targets::{Compiler, Target};
use crate::token::Tokens;
use directives::Directives;
use lex::{Lexeme, symbol};
use macros::{Expander, FileTokens};

pub fn preprocess(source: &Source, target: &Target, files: &mut FileLog) -> Result<Tokens> {
    Ok(preprocess_with_macros(source, target, files)?.0)
}

pub fn preprocess_with_macros(
    source: &Source,
    target: &Target,
    files: &mut FileLog,
) -> Result<(Tokens, Macros)> {
    let mut expander = Expander::new(source, target);
    let result = read_source(source, &mut expander);
    let log = expander.files.close();
    files.read.extend(log.read);
    files.absent.extend(log.absent);
    result?;
    let (mut tokens, mut macros) = (std::mem::take(&mut expander.cx.out), Macros(expander));
    for name in &source.instances {
        macros.append_request(name, &mut tokens);
    }
    Ok((tokens, macros))
}

fn read_source(source: &Source, expander: &mut Expander) -> Result<()> {
    let mut directives = Directives::default();
    if expander.cx.is_preprocessed {
        expander.cx.out.undefined_names.push("*".to_owned());
    } else {
        expander.define_computed_macros();
        let predefined = expander.cx.target.predefined_macros(source.language);
        let Expander { cx, files, .. } = expander;
        files.start_setting(&predefined, "<built-in>", cx)?;
        cx.mark_built_in(files.lexer().file);
        read_to_end(&mut directives, expander)?;
        for option in &source.macros {
            directives::apply_option(option, expander)?;
        }
    }
    let Expander { cx, files, .. } = expander;
    match &source.input {
        Input::File(path) => files.start_file(path, cx)?,
        Input::Inline(text) => files.start_text(text.as_bytes(), "<inline>", cx)?,
        Input::Preprocessed(bytes) => files.start_text(bytes, "<preprocessed>", cx)?,
    }
    read_to_end(&mut directives, expander)?;
    let lexer = expander.files.lexer();
    let (file, line) = (lexer.file, lexer.line);
    directives.emit(
        &Lexeme {
            file,
            line,
            ..Lexeme::END
        },
        expander,
    );
    expander.finish();
    Ok(())
}

fn read_to_end(directives: &mut Directives, expander: &mut Expander) -> Result<()> {
    let is_preprocessed = expander.cx.is_preprocessed;
    let has_microsoft_pragma = is_preprocessed || expander.cx.target.compiler == Compiler::Msvc;
    loop {
        let token = match is_preprocessed {
            true => directives.next(expander)?,
            false => expander.next_expanded(directives)?,
        };
        match token.text {
            symbol::NOTHING => return Ok(()),
            symbol::PRAGMA => directives.pragma_operator(token, expander)?,
            symbol::MICROSOFT_PRAGMA if has_microsoft_pragma => {
                directives.pragma_operator(token, expander)?
            }
            _ => {
                directives.emit(&token, expander);
                expander.cx.count_output(token.text)?;
            }
        }
    }
}
