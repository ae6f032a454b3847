//! Macros that stand for a member, such as `st_atime`.

use super::Preprocessor;
use super::definition::Form;
use super::lexer::Lexeme;
use crate::token::{MemberMacro, Symbol, TokenKind};

/// Ample for a member's path. With it, a long chain of macros costs linear time.
const FUEL_PER_MACRO: usize = 64;

impl Preprocessor<'_> {
    pub(super) fn collect_member_macros(&mut self) {
        for index in 0..self.macros.slots.len() {
            let name = Symbol(index as u32);
            if let Some(path) = self.member_path(name) {
                let name = self.text(name).to_owned();
                self.out.member_macros.push(MemberMacro { name, path });
            }
        }
    }

    fn member_path(&mut self, name: Symbol) -> Option<String> {
        let entry = self.macros.entry(name);
        let definition = entry.definition.as_ref()?;
        let first = definition.body.first()?.token;
        if !matches!(definition.form, Form::Object) || !first.is_name() {
            return None;
        }
        self.fuel = FUEL_PER_MACRO;
        let tokens = self
            .expand_alone(vec![Lexeme {
                text: name,
                ..first
            }])
            .ok()?;
        let path = self.spell_path(&tokens)?;
        (path != self.text(name)).then_some(path)
    }

    /// path = name { "." name | "[" number "]" }
    fn spell_path(&self, tokens: &[Lexeme]) -> Option<String> {
        let mut path = String::new();
        let mut previous = ".";
        for token in tokens {
            let text = self.text(token.text);
            let fits = match previous {
                "." => token.is_name(),
                "[" => token.kind == TokenKind::Number,
                _ if previous.as_bytes()[0].is_ascii_digit() => text == "]",
                _ => matches!(text, "." | "[" | ""),
            };
            if !fits || token.doubt.is_some() {
                return None;
            }
            path.push_str(text);
            previous = text;
        }
        Some(path)
    }
}
