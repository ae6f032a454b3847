//! Tokens that `#` or `##` made from a name which an unread header may define.
//!
//! Most are harmless: `RESERVED12` serves as a member's name whatever `RESERVED` is. So a guess
//! turns into doubt only where its spelling decides something: it names a macro, it is dropped, as
//! in the `IS_ENABLED` idiom, or it is a string, which has a length.

use super::lexer::Lexeme;
use super::{Preprocessor, known};
use crate::token::{DoubtId, Symbol};

impl Lexeme {
    pub fn is_guess(&self) -> bool {
        self.undefined_name.0 != known::NOTHING.0 && self.undefined_name.0 != self.text.0
    }
}

impl Preprocessor<'_> {
    /// The name that makes a guess of whatever is spelled with `token`, or else `earlier`.
    pub(super) fn guessed_name(&mut self, token: &Lexeme, earlier: Symbol) -> Symbol {
        let name = token.undefined_name;
        let may_be_macro = name != known::NOTHING
            && is_named_like_macro(self.text(name))
            && self.cause_of_doubt(name).is_some();
        self.has_guessed |= may_be_macro;
        if may_be_macro { name } else { earlier }
    }

    pub(super) fn doubt_about_guess(&mut self, guess: &Lexeme) -> Option<DoubtId> {
        self.doubt_about_use("what `#` or `##` makes of", guess.undefined_name)
    }

    /// The doubt of a macro's `expansion`, if it has lost a guess that was among its `arguments`.
    pub(super) fn doubt_about_dropped_guess(
        &mut self,
        arguments: &[Lexeme],
        expansion: &[Lexeme],
    ) -> Option<DoubtId> {
        let (mut given, mut kept) = (guesses(arguments), guesses(expansion));
        kept.sort_unstable_by_key(|guess| guess.undefined_name.0);
        while let Some(guess) = given.pop() {
            let name = guess.undefined_name.0;
            let found = kept.binary_search_by_key(&name, |guess| guess.undefined_name.0);
            if found.is_err() {
                return self.doubt_about_guess(&guess);
            }
        }
        None
    }
}

/// In capitals, and no mere prefix such as `GPIO_`.
fn is_named_like_macro(name: &str) -> bool {
    !name.contains(|c: char| c.is_ascii_lowercase())
        && (!name.ends_with('_') || name.starts_with('_'))
}

fn guesses(mut tokens: &[Lexeme]) -> Vec<Lexeme> {
    let mut guesses = Vec::new();
    while let [token, rest @ ..] = tokens {
        if token.is_guess() {
            guesses.push(*token);
        }
        tokens = rest;
    }
    guesses
}
