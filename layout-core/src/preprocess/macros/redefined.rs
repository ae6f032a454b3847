//! Names of the input that a later standard header may define as macros, such as a `PATH_MAX` that
//! stands before `#include <limits.h>`.

use std::ops::RangeInclusive;

use super::{Entry, Expander};
use crate::preprocess::system::how_to_settle;
use crate::targets::Endian;
use crate::token::{DoubtId, Symbol, TokenKind};

/// What is known of an identifier in the output.
#[derive(Clone, Copy)]
enum Use {
    NotYet,
    /// No more than so many headers stood before its last use.
    After(u32),
    Harmless,
    InDoubt(DoubtId),
}

impl Expander {
    fn doubt_about_redefinition(
        &mut self,
        name: Symbol,
        headers: RangeInclusive<u32>,
    ) -> Option<DoubtId> {
        let text = self.cx.text(name);
        let own = self.meaning(name);
        let byte_order = match self.cx.target.endian {
            Endian::Little => "1234",
            Endian::Big => "4321",
        };
        // A library changes a feature macro only for one that asks for more.
        let is_asked_for = |it| {
            self.cx
                .out
                .symbols
                .find(it)
                .is_some_and(|it| self.table.is_defined(it))
        };
        if self.cx.out.is_ordinary_name(text)
            || (text.ends_with("BYTE_ORDER") && own.as_deref() == Some(byte_order))
            || (text.ends_with("_SOURCE")
                && !is_asked_for("_GNU_SOURCE")
                && !is_asked_for("_DEFAULT_SOURCE"))
        {
            return None;
        }
        let header = self.system.who_redefines(text, own.as_deref(), headers)?;
        let message =
            format!("the system's <{header}>, which was not read, may define `{text}` anew");
        let help = how_to_settle(text, true);
        Some(self.cx.new_doubt(message, &help))
    }

    /// The `plain_text` of a macro or of the one that it merely names. A product or a shift is worked out.
    fn meaning(&self, name: Symbol) -> Option<String> {
        let mut definition = self.table.entry(name).definition.as_ref()?;
        for _ in 0..4 {
            if let [only] = &definition.body[..]
                && let Entry {
                    definition: Some(other),
                    doubt: None,
                    ..
                } = self.table.entry(only.token.text)
            {
                definition = other;
            }
        }
        let text = definition.plain_text(&self.cx);
        if let Some((left, right)) = text.split_once('*').or(text.split_once("<<"))
            && let (Ok(left), Ok(right)) = (left.parse::<u32>(), right.parse())
        {
            let factor = if text.contains('*') {
                right
            } else {
                2u32.checked_pow(right)?
            };
            return Some(left.checked_mul(factor)?.to_string());
        }
        Some(text)
    }

    /// Puts the value of the macro `name` in doubt if a standard header has defined it since.
    pub(super) fn doubt_if_redefined(&mut self, name: Symbol) {
        let (before, now) = (self.table.entry(name).headers_before, self.system.count());
        let doubt = self.doubt_about_redefinition(name, before + 1..=now);
        self.table.note_headers(name, now, doubt);
    }

    /// Puts the uses of an enumerator or a constant in doubt after a header that hides it with a macro.
    pub(super) fn doubt_hidden_names(&mut self) {
        if self.system.count_before(0) == self.system.count_before(usize::MAX) {
            return;
        }
        let mut uses = vec![Use::NotYet; self.cx.out.symbols.count()];
        for index in 0..self.cx.out.tokens.len() {
            let token = self.cx.out.tokens[index];
            let known = uses[token.text.0 as usize];
            if !matches!(token.kind, TokenKind::Identifier) || matches!(known, Use::Harmless) {
                continue;
            }
            let known = self.judge_use(token.text, known, index);
            if let Use::InDoubt(doubt) = known {
                self.cx.out.tokens[index].doubt.get_or_insert(doubt);
            }
            uses[token.text.0 as usize] = known;
        }
    }

    fn judge_use(&mut self, name: Symbol, known: Use, index: usize) -> Use {
        let (text, token) = (self.cx.text(name), self.cx.out.tokens[index]);
        match known {
            // A library's macros in lower case mostly take arguments, and leave a plain name alone.
            Use::NotYet
                if text.contains(|it: char| it.is_ascii_lowercase())
                    || self.table.is_defined(name)
                    || self.cx.out.is_built_in(token.file) =>
            {
                Use::Harmless
            }
            Use::NotYet => Use::After(self.system.count_before(index)),
            Use::After(before) => {
                let now = self.system.count_before(index);
                if now == before {
                    return known;
                }
                self.cx.move_to(token.file, token.line);
                self.doubt_about_redefinition(name, before + 1..=now)
                    .map_or(Use::After(now), Use::InDoubt)
            }
            Use::Harmless | Use::InDoubt(_) => known,
        }
    }
}
