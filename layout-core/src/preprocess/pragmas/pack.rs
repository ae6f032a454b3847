//! `#pragma pack`, as each compiler reads it. Test `pack_agrees_with_the_compiler` proves the
//! differences.

use super::PragmaReader;
use super::state::{Family, Setting};
use crate::error::Result;
use crate::preprocess::context::ASK_THE_COMPILER;
use crate::preprocess::lex::{self, Lexeme, literal, symbol};
use crate::preprocess::system::how_to_settle;
use crate::targets::{Compiler, Os};
use crate::token::{DoubtId, Symbol, TokenKind};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Set,
    Push,
    Pop,
    Ignore,
}

struct Request {
    action: Action,
    label: Option<Symbol>,
    value: Option<Lexeme>,
}

impl PragmaReader<'_> {
    /// `arguments` is all that follows the word `pack`.
    pub(super) fn pragma_pack(&mut self, arguments: &[Lexeme]) -> Result<()> {
        let mut arguments = arguments.to_vec();
        if self.expands_pack_arguments() {
            arguments = self.expander.expand_alone(arguments)?;
            if let Some(doubt) = lex::doubt_in(&arguments) {
                self.pack_in_doubt(&arguments, doubt);
                return Ok(());
            }
            arguments.pop();
        }
        match self.pack_request(&arguments) {
            Some(request) => self.follow_request(&request),
            None => {
                let doubt = self.unreadable_pack(&arguments);
                self.stacks.forget(Family::Pack, doubt);
                Ok(())
            }
        }
    }

    /// GCC takes a macro's name for a label, which is why MinGW's `pack(push, _CRT_PACKING)` leaves
    /// the packing as it was.
    fn expands_pack_arguments(&self) -> bool {
        self.expander.cx.target.compiler != Compiler::Gcc
    }

    fn unreadable_pack(&mut self, arguments: &[Lexeme]) -> DoubtId {
        let arguments = self.expander.cx.spell(arguments);
        let message = format!("cannot tell what `#pragma pack{arguments}` does");
        self.expander.cx.new_doubt(message, ASK_THE_COMPILER)
    }

    /// A push whose value is in doubt still ends at its pop.
    fn pack_in_doubt(&mut self, arguments: &[Lexeme], doubt: DoubtId) {
        match arguments {
            [_, action, ..]
                if self.expander.cx.text(action.text) == "push" && action.doubt.is_none() =>
            {
                self.stacks.push(Family::Pack, None);
                self.stacks.set(Family::Pack, Setting::Refused(doubt));
            }
            _ => self.stacks.forget(Family::Pack, doubt),
        }
    }

    /// "(" [ number | action [ "," label ] [ "," number ] ] ")"
    fn pack_request(&self, arguments: &[Lexeme]) -> Option<Request> {
        let is_gcc = self.expander.cx.target.compiler == Compiler::Gcc;
        let mut request = Request {
            action: Action::Set,
            label: None,
            value: None,
        };
        let (open, mut rest) = arguments.split_first().filter(|it| it.0.is(symbol::OPEN))?;
        let mut previous = open;
        while let [token, after @ ..] = rest {
            let expects_operand = previous.is(symbol::OPEN) || previous.is(symbol::COMMA);
            match token.kind {
                _ if token.is(symbol::CLOSE) && !previous.is(symbol::COMMA) => {
                    // GCC warns of what follows; Clang drops the whole pragma for it.
                    if !after.is_empty() && self.expander.cx.target.compiler == Compiler::Clang {
                        request.action = Action::Ignore;
                    }
                    return Some(request);
                }
                _ if token.is(symbol::COMMA)
                    && !expects_operand
                    && request.action != Action::Set => {}
                _ if !expects_operand => return None,
                TokenKind::Number if request.value.is_none() => request.value = Some(*token),
                TokenKind::Identifier if previous.is(symbol::OPEN) => {
                    request.action = match self.expander.cx.text(token.text) {
                        "push" => Action::Push,
                        "pop" => Action::Pop,
                        "show" => Action::Ignore,
                        _ if !self.expands_pack_arguments() => Action::Ignore,
                        _ => return None,
                    };
                }
                TokenKind::Identifier
                    if request.label.is_none() && (is_gcc || request.value.is_none()) =>
                {
                    request.label = Some(token.text);
                }
                _ => return None,
            }
            (previous, rest) = (token, after);
        }
        None
    }

    fn follow_request(&mut self, request: &Request) -> Result<()> {
        let is_gcc = self.expander.cx.target.compiler == Compiler::Gcc;
        let setting = match request.value {
            None => self.setting_behind_label(request),
            Some(_) if is_gcc && request.action == Action::Pop => return Ok(()),
            Some(value) => {
                let number = literal::integer(self.expander.cx.text(value.text));
                match number.and_then(|number| self.expander.cx.target.pragma_pack(number.bits)) {
                    Some(Some(bytes)) => Some(Setting::Packed(bytes)),
                    Some(None) => Some(Setting::Default),
                    None => return Ok(()),
                }
            }
        };
        // On AIX, `pack(n)` pushes and `pack()` pops.
        let is_aix = self.expander.cx.target.os == Os::Aix;
        match (request.action, setting) {
            (Action::Ignore, _) => return Ok(()),
            (Action::Pop, _) => return self.pop_pack(request.label, setting),
            (Action::Set, None) if is_aix => return self.pop_pack(None, None),
            (Action::Set, None) => self.stacks.set(Family::Pack, Setting::Default),
            (Action::Set, Some(_)) if !is_aix => {}
            (Action::Set | Action::Push, _) => self.stacks.push(Family::Pack, request.label),
        }
        if let Some(setting) = setting {
            self.stacks.set(Family::Pack, setting);
        }
        Ok(())
    }

    fn pop_pack(&mut self, label: Option<Symbol>, setting: Option<Setting>) -> Result<()> {
        let mut steps = 0;
        let is_found = self.stacks.pop(Family::Pack, label, &mut steps);
        match setting {
            // It was a label, since a push had it.
            Some(Setting::Refused(_)) if is_found => {}
            Some(Setting::Refused(doubt)) => self.stacks.forget(Family::Pack, doubt),
            Some(setting) => self.stacks.set(Family::Pack, setting),
            None if !is_found && self.expander.cx.target.compiler == Compiler::Gcc => {
                self.stacks.pop(Family::Pack, None, &mut steps);
            }
            None => {}
        }
        self.expander.cx.spend(steps)
    }

    /// In `pack(push, NAME)`, a name that we take for a label may be a macro for a number.
    fn setting_behind_label(&mut self, request: &Request) -> Option<Setting> {
        let label = request.label.filter(|_| self.expands_pack_arguments())?;
        // Clang's `-E` leaves the macro in the pragma, and drops its definition.
        let may_be_lost =
            self.expander.cx.is_preprocessed && self.expander.cx.target.compiler == Compiler::Clang;
        if !may_be_lost && self.expander.cause_of_doubt(label).is_none() {
            return None;
        }
        let name = self.expander.cx.text(label);
        let message =
            format!("`{name}` in `#pragma pack` may be a macro from a header that was not read");
        let help = how_to_settle(name, true);
        Some(Setting::Refused(self.expander.cx.new_doubt(message, &help)))
    }
}
