//! What clayout's own parser makes of the compiler's `-E` output.

use std::ops::Range;

use clayout_core::decl::{Declarations, Definition, Expansion, Ty};
use clayout_core::error::Result;
use clayout_core::parse::{self, Unit};
use clayout_core::preprocess::{self, MacroInfo, Macros};
use clayout_core::source::{FileLog, Input, Source};
use clayout_core::targets::{self, Target};
use clayout_core::token::{Symbols, Tokens};

use crate::cargo::Cargo;
use crate::compiler::{Dialect, Vendor};

/// Parses for a target that `clayout-core` does not describe. No number comes from it.
const STAND_IN: &str = "x86_64-unknown-linux-gnu";

pub struct Parsed {
    pub tokens: Tokens,
    pub declarations: Declarations,
    /// Those in force at the end.
    pub macros: Vec<ParsedMacro>,
}

pub struct ParsedMacro {
    pub info: MacroInfo,
    pub meaning: Expansion<Ty>,
    /// In `Tokens::tokens`.
    pub expansion: Range<usize>,
    /// The index of an earlier macro that is a constant and expands to the same tokens.
    pub same_as: Option<usize>,
}

pub fn parse(preprocessed: Vec<u8>, dialect: &Dialect, cargo: &Cargo) -> Result<Parsed> {
    let mut target = Target::find(&cargo.target).or_else(|_| Target::find(STAND_IN))?;
    target.ms_extensions = dialect.has_ms_extensions;
    target.compiler = match dialect.vendor {
        _ if dialect.has_microsoft_abi => targets::Compiler::Msvc,
        Vendor::Gcc => targets::Compiler::Gcc,
        Vendor::Clang | Vendor::Msvc => targets::Compiler::Clang,
    };
    let mut source = Source::new(Input::Preprocessed(preprocessed), dialect.language);
    source.base.clone_from(&cargo.package_dir);
    let (mut tokens, mut macros) =
        preprocess::preprocess_with_macros(&source, &target, &mut FileLog::default())?;
    let mut unit = parse::parse(&tokens, dialect.language, &target)?;
    let declared = (
        unit.declarations.records.len(),
        unit.declarations.enums.len(),
    );
    let macros = read_macros(&mut unit, &mut tokens, &mut macros)?;
    forget_tags_after(declared, &mut unit.declarations);
    Ok(Parsed {
        tokens,
        declarations: unit.declarations,
        macros,
    })
}

/// A macro that mentions `struct termios2` does not declare it, unless the macro is used.
fn forget_tags_after((records, enums): (usize, usize), declarations: &mut Declarations) {
    for record in &mut declarations.records[records..] {
        if matches!(record.definition, Definition::Incomplete) {
            record.tag = None;
        }
    }
    for enumeration in &mut declarations.enums[enums..] {
        if matches!(enumeration.definition, Definition::Incomplete) {
            enumeration.tag = None;
        }
    }
}

fn read_macros(
    unit: &mut Unit,
    tokens: &mut Tokens,
    macros: &mut Macros,
) -> Result<Vec<ParsedMacro>> {
    unit.with_macro_reader(&mut |read| {
        let mut all: Vec<ParsedMacro> = Vec::new();
        // The spellings of expansions, and for each the first macro that has it.
        let (mut spellings, mut firsts) = (Symbols::default(), Vec::new());
        let mut spelling = String::new();
        for info in macros.list(tokens) {
            let (start, mut same_as) = (tokens.tokens.len(), None);
            let name = tokens.symbols.text(info.name).to_owned();
            let meaning = match (!info.is_function_like).then(|| macros.expand(&name, tokens)) {
                None => Expansion::FunctionLike,
                Some(Err(error)) => Expansion::Refused(error),
                Some(Ok(expansion)) => {
                    spelling.clear();
                    for token in &expansion {
                        spelling.push_str(tokens.symbols.text(token.text));
                        spelling.push(' ');
                    }
                    let index = spellings.intern(&spelling).0 as usize;
                    if index == firsts.len() {
                        firsts.push(all.len());
                    }
                    match all.get(firsts[index]).map(|first| &first.meaning) {
                        Some(constant @ Expansion::Constant(_)) => {
                            same_as = Some(firsts[index]);
                            constant.clone()
                        }
                        _ => read(&name, &expansion, tokens),
                    }
                }
            };
            // The last token only marks the end.
            let expansion = start..start.max(tokens.tokens.len() - 1);
            all.push(ParsedMacro {
                info,
                meaning,
                expansion,
                same_as,
            });
        }
        all
    })
}
