//! `#pragma push_macro` and `pop_macro`.

use super::Preprocessor;
use super::lexer::Lexeme;
use super::substitute::unquote;
use super::table::Entry;
use crate::error::Result;
use crate::token::{DoubtId, Symbol, TokenKind};

/// Matches no branch, so that no pop is sure to undo the push.
const UNPAIRED: u32 = u32::MAX;

pub struct SavedMacro {
    name: Symbol,
    entry: Entry,
    branch: u32,
    doubt: Option<DoubtId>,
}

impl Preprocessor<'_> {
    /// The name in `("NAME")`.
    fn named_macro(&mut self, arguments: &[Lexeme]) -> Result<Symbol> {
        match arguments {
            [_, name, _, ..] if name.kind == TokenKind::String => {
                let name = unquote(self.text(name.text));
                Ok(self.out.symbols.intern(&name))
            }
            _ => Err(self.error("`push_macro` and `pop_macro` need a name in quotes".to_owned())),
        }
    }

    pub(super) fn push_macro(
        &mut self,
        arguments: &[Lexeme],
        doubt: Option<DoubtId>,
    ) -> Result<()> {
        let name = self.named_macro(arguments)?;
        self.saved_macros.push(SavedMacro {
            name,
            entry: self.macros.entry(name).clone(),
            branch: if doubt.is_some() {
                UNPAIRED
            } else {
                self.macros.branch()
            },
            doubt: doubt.or(self.branch_doubt),
        });
        Ok(())
    }

    pub(super) fn pop_macro(&mut self, arguments: &[Lexeme], doubt: Option<DoubtId>) -> Result<()> {
        let name = self.named_macro(arguments)?;
        let found = self
            .saved_macros
            .iter()
            .rposition(|saved| saved.name == name);
        self.spend(self.saved_macros.len() - found.unwrap_or(0))?;
        let Some(index) = found else { return Ok(()) };
        let saved = &mut self.saved_macros[index];
        let is_paired = doubt.is_none() && saved.branch == self.macros.branch();
        let entry = match doubt.or(saved.doubt).or(self.branch_doubt) {
            // A compiler may not pair the two, so every later pop is in doubt too.
            Some(doubt) if !is_paired => {
                (saved.branch, saved.doubt) = (UNPAIRED, Some(doubt));
                let mut entry = saved
                    .entry
                    .clone()
                    .join(self.macros.entry(name).clone(), doubt);
                entry.doubt = Some(doubt);
                entry
            }
            _ => self.saved_macros.remove(index).entry,
        };
        self.macros.set(name, entry);
        Ok(())
    }
}
