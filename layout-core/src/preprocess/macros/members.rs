//! Macros that stand for a member, such as `st_atime`.

use std::fmt::Write;

use super::{Expander, Form};
use crate::preprocess::lex::{self, Lexeme, literal};
use crate::token::{MemberMacro, Symbol};

/// Ample for a member's path. With it, a long chain of macros costs linear time.
const FUEL_PER_MACRO: usize = 64;

impl Expander {
    pub(super) fn collect_member_macros(&mut self) {
        for name in self.table.names() {
            if let Some(path) = self.member_path(name) {
                let name = self.cx.text(name).to_owned();
                self.cx.out.member_macros.push(MemberMacro { name, path });
            }
        }
    }

    fn member_path(&mut self, name: Symbol) -> Option<String> {
        let entry = self.table.entry(name);
        let definition = entry.definition.as_ref()?;
        let first = definition.body.first()?.token;
        if !matches!(definition.form, Form::Object) || !first.is_name() {
            return None;
        }
        self.cx.restart(FUEL_PER_MACRO);
        let tokens = self
            .expand_alone(vec![Lexeme {
                text: name,
                ..first
            }])
            .ok()?;
        let path = self.spell_path(&tokens)?;
        (path != self.cx.text(name)).then_some(path)
    }

    /// path = name { "." name | "[" number "]" }
    fn spell_path(&self, tokens: &[Lexeme]) -> Option<String> {
        let (first, mut rest) = tokens.split_first().filter(|it| it.0.is_name())?;
        let mut path = self.cx.text(first.text).to_owned();
        while let [mark, operand, after @ ..] = rest {
            let operand_text = self.cx.text(operand.text);
            match (self.cx.text(mark.text), after) {
                (".", _) if operand.is_name() => {
                    _ = write!(path, ".{operand_text}");
                    rest = after;
                }
                ("[", [close, after @ ..]) if self.cx.text(close.text) == "]" => {
                    _ = write!(path, "[{}]", literal::integer(operand_text)?.bits);
                    rest = after;
                }
                _ => return None,
            }
        }
        let is_whole = matches!(rest, [end] if end.is_end());
        (is_whole && lex::doubt_in(tokens).is_none()).then_some(path)
    }
}
