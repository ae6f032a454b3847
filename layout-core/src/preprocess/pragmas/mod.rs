//! Pragmas: those we follow, those that cannot change a layout, and those we refuse.

mod effects;
mod pack;
mod state;

use std::sync::Arc;

pub use state::{Family, PragmaStacks, PragmaState};

use crate::error::Result;
use crate::preprocess::context::ASK_THE_COMPILER;
use crate::preprocess::lex::literal::unquote;
use crate::preprocess::lex::{self, Lexeme, Lexer, Text, symbol};
use crate::preprocess::macros::{Expander, SavedMacros};
use crate::token::{DoubtId, SymbolRename, TokenKind};
use effects::{Effect, effect_of};
use state::Setting;

/// Follows one pragma.
pub struct PragmaReader<'a> {
    pub stacks: &'a mut PragmaStacks,
    pub saved_macros: &'a mut SavedMacros,
    pub expander: &'a mut Expander,
}

impl PragmaReader<'_> {
    pub fn directive(&mut self) -> Result<()> {
        let line = self.expander.rest_of_line()?;
        let mut doubt = None;
        if self.expander.in_arguments() {
            let message = "a layout pragma stands in a macro's arguments".to_owned();
            doubt = Some(
                self.expander
                    .cx
                    .new_doubt(message, "write it as `_Pragma`, or use `probe`"),
            );
        }
        self.pragma(&line, doubt)
    }

    /// `_Pragma("…")` or `__pragma(…)`, given what its parentheses hold.
    pub fn operator(&mut self, mut operator: Lexeme, operand: Result<Vec<Lexeme>>) -> Result<()> {
        let result = operand
            .and_then(|tokens| self.pragma_operand(&mut operator, tokens))
            .and_then(|tokens| self.pragma(&tokens, operator.doubt));
        // Another definition of the macro that held it may be an attribute of what follows.
        self.expander.doubt_next_token(operator.doubt);
        match (&result, operator.doubt.or(self.expander.cx.branch_doubt)) {
            (Err(_), Some(doubt)) if !self.expander.cx.is_stopped() => {
                self.stacks.forget(Family::Pack, doubt);
                Ok(())
            }
            _ => result,
        }
    }

    fn pragma_operand(
        &mut self,
        operator: &mut Lexeme,
        tokens: Vec<Lexeme>,
    ) -> Result<Vec<Lexeme>> {
        if operator.is(symbol::MICROSOFT_PRAGMA) {
            return Ok(tokens);
        }
        let tokens = self.expander.expand_alone(tokens)?;
        operator.doubt = operator.doubt.or(lex::doubt_in(&tokens));
        if tokens.len() != 2 || tokens[0].kind != TokenKind::String {
            return Err(self
                .expander
                .cx
                .error_at(operator, "`_Pragma` needs one string".to_owned()));
        }
        let text = Text::new(
            unquote(self.expander.cx.text(tokens[0].text)).as_bytes(),
            "_Pragma",
        )?;
        self.expander.cx.spend(text.bytes.len())?;
        let mut lexer = Lexer::new(Arc::new(text), operator.file, self.expander.cx.language);
        Ok(lexer.rest_of_line(&mut self.expander.cx.out.symbols))
    }

    /// With `doubt`, a compiler may see another pragma here, or none.
    fn pragma(&mut self, tokens: &[Lexeme], doubt: Option<DoubtId>) -> Result<()> {
        let Some((first, rest)) = tokens.split_first() else {
            return Ok(());
        };
        let Expander {
            cx, files, table, ..
        } = self.expander;
        let family = match cx.text(first.text) {
            "once" => {
                if let Some(file) = files.current_file() {
                    table.set_flag(files.once_flag(file, cx));
                }
                return Ok(());
            }
            "push_macro" => return self.saved_macros.push(rest, doubt, table, cx),
            "pop_macro" => return self.saved_macros.pop(rest, doubt, table, cx),
            "redefine_extname" => {
                if let [old, new, ..] = rest {
                    let (old, new, doubt) = (old.text, new.text, doubt.or(cx.branch_doubt));
                    cx.out.symbol_renames.push(SymbolRename { old, new, doubt });
                }
                return Ok(());
            }
            "pack" => {
                self.pragma_pack(rest)?;
                Family::Pack
            }
            _ => {
                let text = cx.spell(tokens);
                if text.starts_with("GCC error") && doubt.or(cx.branch_doubt).is_none() {
                    return Err(cx.error(format!("#pragma {text}")));
                }
                let Some((family, effect)) = effect_of(tokens, &text, cx) else {
                    return Ok(());
                };
                self.apply_effect(family, effect, &text);
                family
            }
        };
        if let Some(doubt) = doubt {
            self.stacks.forget(family, doubt);
        }
        Ok(())
    }

    fn apply_effect(&mut self, family: Family, effect: Effect, text: &str) {
        match effect {
            Effect::Push | Effect::PushAndRefuse => self.stacks.push(family, None),
            Effect::Pop => _ = self.stacks.pop(family, None, &mut 0),
            Effect::Reset => self.stacks.set(family, Setting::Default),
            Effect::Refuse => {}
        }
        if let Effect::Refuse | Effect::PushAndRefuse = effect {
            let message = format!("`#pragma {text}` may change layouts, and is not modelled");
            let doubt = self.expander.cx.new_doubt(message, ASK_THE_COMPILER);
            self.stacks.set(family, Setting::Refused(doubt));
        }
    }
}
