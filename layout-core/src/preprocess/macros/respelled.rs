//! Tokens that `#` or `##` made from a name which an unread header may define.
//!
//! Most are harmless: `RESERVED12` serves as a member's name whatever `RESERVED` is. So such a token
//! is in doubt only where its spelling decides something: it names a macro, it is dropped, as in
//! the `IS_ENABLED` idiom, or it is a string, which has a length.

use super::Expander;
use crate::preprocess::lex::{Lexeme, symbol};
use crate::preprocess::system::Cause;
use crate::token::{DoubtId, Symbol};

impl Expander {
    /// The name that `token` comes from if a header may define it, or else `earlier`.
    pub(super) fn origin_in_doubt(&mut self, token: &Lexeme, earlier: Symbol) -> Symbol {
        let name = token.spelled_from;
        let may_be_macro = name != symbol::NOTHING
            && match self.cause_of_doubt(name) {
                Some(Cause::StandardHeader(_)) => true,
                cause => cause.is_some() && is_named_like_macro(self.cx.text(name)),
            };
        self.has_respelled |= may_be_macro;
        if may_be_macro { name } else { earlier }
    }

    pub(super) fn doubt_about_respelled(&mut self, token: &Lexeme) -> Option<DoubtId> {
        self.doubt_about_use("what `#` or `##` makes of", token.spelled_from)
    }

    /// The doubt of a macro's `expansion`, if it lacks a respelled token of its `arguments`.
    pub(super) fn doubt_about_dropped(
        &mut self,
        arguments: &[Lexeme],
        expansion: &[Lexeme],
    ) -> Option<DoubtId> {
        let (mut given, mut kept) = (respelled(arguments), respelled(expansion));
        let origin = |token: &Lexeme| token.spelled_from.0;
        kept.sort_unstable_by_key(origin);
        while let Some(token) = given.pop() {
            if kept.binary_search_by_key(&origin(&token), origin).is_err() {
                return self.doubt_about_respelled(&token);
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

fn respelled(mut tokens: &[Lexeme]) -> Vec<Lexeme> {
    let mut found = Vec::new();
    while let [token, rest @ ..] = tokens {
        if token.is_respelled() {
            found.push(*token);
        }
        tokens = rest;
    }
    found
}
