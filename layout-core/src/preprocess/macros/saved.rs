//! `#pragma push_macro` and `pop_macro`.

use super::table::{Entry, Table};
use crate::error::Result;
use crate::preprocess::context::Context;
use crate::preprocess::lex::Lexeme;
use crate::preprocess::lex::literal::unquote;
use crate::token::{DoubtId, Symbol, TokenKind};

/// Matches no branch, so that no pop is sure to undo the push.
const UNPAIRED: u32 = u32::MAX;

#[derive(Default)]
pub struct SavedMacros(Vec<SavedMacro>);

struct SavedMacro {
    name: Symbol,
    entry: Entry,
    branch: u32,
    doubt: Option<DoubtId>,
}

impl SavedMacros {
    pub fn push(
        &mut self,
        arguments: &[Lexeme],
        doubt: Option<DoubtId>,
        table: &mut Table,
        cx: &mut Context,
    ) -> Result<()> {
        let name = named_macro(arguments, cx)?;
        self.0.push(SavedMacro {
            name,
            entry: table.entry(name).clone(),
            branch: if doubt.is_some() {
                UNPAIRED
            } else {
                table.branch()
            },
            doubt: doubt.or(cx.branch_doubt),
        });
        Ok(())
    }

    pub fn pop(
        &mut self,
        arguments: &[Lexeme],
        doubt: Option<DoubtId>,
        table: &mut Table,
        cx: &mut Context,
    ) -> Result<()> {
        let name = named_macro(arguments, cx)?;
        let found = self.0.iter().rposition(|saved| saved.name == name);
        cx.spend(self.0.len() - found.unwrap_or(0))?;
        let Some(index) = found else { return Ok(()) };
        let saved = &mut self.0[index];
        let is_paired = doubt.is_none() && saved.branch == table.branch();
        let entry = match doubt.or(saved.doubt).or(cx.branch_doubt) {
            // A compiler may not pair the two, so every later pop is in doubt too.
            Some(doubt) if !is_paired => {
                (saved.branch, saved.doubt) = (UNPAIRED, Some(doubt));
                let mut entry = saved.entry.clone().join(table.entry(name).clone(), doubt);
                entry.doubt = Some(doubt);
                entry
            }
            _ => self.0.remove(index).entry,
        };
        table.set(name, entry);
        Ok(())
    }
}

/// The name in `("NAME")`.
fn named_macro(arguments: &[Lexeme], cx: &mut Context) -> Result<Symbol> {
    match arguments {
        [_, name, _, ..] if name.kind == TokenKind::String => {
            let name = unquote(cx.text(name.text));
            Ok(cx.out.symbols.intern(&name))
        }
        _ => Err(cx.error("`push_macro` and `pop_macro` need a name in quotes".to_owned())),
    }
}
