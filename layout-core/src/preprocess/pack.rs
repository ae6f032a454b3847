//! `#pragma pack`, as each compiler reads it. Test `pack_agrees_with_the_compiler` proves the
//! differences.

use super::lexer::{self, Lexeme};
use super::pragma_state::{Family, Setting};
use super::{Preprocessor, known, literal};
use crate::error::Result;
use crate::target::Compiler;
use crate::token::{DoubtId, Symbol, TokenKind};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Set,
    Push,
    Pop,
    Show,
}

struct Request {
    action: Action,
    label: Option<Symbol>,
    value: Option<Lexeme>,
}

impl Preprocessor<'_> {
    /// `arguments` is all that follows the word `pack`.
    pub(super) fn pragma_pack(&mut self, arguments: &[Lexeme]) -> Result<()> {
        let mut arguments = arguments.to_vec();
        if self.expands_pack_arguments() {
            arguments = self.expand_alone(arguments)?;
            if let Some(doubt) = self.doubt_in(&arguments) {
                return self.doubtful_pack(&arguments, doubt);
            }
            arguments.pop();
        }
        match self.pack_request(&arguments) {
            Some(request) => self.follow_request(&request),
            None => {
                let doubt = self.unreadable_pack(&arguments);
                self.pragmas.forget(Family::Pack, doubt);
                Ok(())
            }
        }
    }

    fn expands_pack_arguments(&self) -> bool {
        let triple = self.target.triple;
        self.target.compiler != Compiler::Gcc
            || triple.ends_with("solaris")
            || triple.ends_with("illumos")
    }

    fn unreadable_pack(&mut self, arguments: &[Lexeme]) -> DoubtId {
        let arguments = lexer::spell(arguments, &self.out.symbols);
        let message = format!("cannot tell what `#pragma pack{arguments}` does");
        self.new_doubt(message, "use `probe`, which asks the compiler")
    }

    /// A push whose value is in doubt still ends at its pop.
    fn doubtful_pack(&mut self, arguments: &[Lexeme], doubt: DoubtId) -> Result<()> {
        match arguments {
            [_, action, ..] if self.text(action.text) == "push" && action.doubt.is_none() => {
                self.pragmas.push(Family::Pack, None);
                self.pragmas.set(Family::Pack, Setting::Refused(doubt));
            }
            _ => self.pragmas.forget(Family::Pack, doubt),
        }
        Ok(())
    }

    /// "(" [ number | action [ "," label ] [ "," number ] ] ")"
    fn pack_request(&self, arguments: &[Lexeme]) -> Option<Request> {
        let is_gcc = self.target.compiler == Compiler::Gcc;
        let mut request = Request {
            action: Action::Set,
            label: None,
            value: None,
        };
        let (open, mut rest) = arguments.split_first().filter(|it| it.0.is(known::OPEN))?;
        let mut previous = open;
        while let [token, after @ ..] = rest {
            let expects_operand = previous.is(known::OPEN) || previous.is(known::COMMA);
            match token.kind {
                _ if token.is(known::CLOSE) && !previous.is(known::COMMA) => {
                    // GCC warns of what follows; Clang drops the whole pragma for it.
                    if !after.is_empty() && self.target.compiler == Compiler::Clang {
                        request.action = Action::Show;
                    }
                    return Some(request);
                }
                _ if token.is(known::COMMA)
                    && !expects_operand
                    && request.action != Action::Set => {}
                _ if !expects_operand => return None,
                TokenKind::Number if request.value.is_none() => request.value = Some(*token),
                TokenKind::Identifier if previous.is(known::OPEN) => {
                    request.action = match self.text(token.text) {
                        "push" => Action::Push,
                        "pop" => Action::Pop,
                        "show" => Action::Show,
                        _ if !self.expands_pack_arguments() => Action::Show,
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
        let is_gcc = self.target.compiler == Compiler::Gcc;
        let setting = match request.value {
            None => self.setting_behind_label(request),
            Some(_) if is_gcc && request.action == Action::Pop => return Ok(()),
            Some(value) => {
                let number = literal::integer(self.text(value.text));
                match number.and_then(|number| self.target.pragma_pack(number.bits)) {
                    Some(Some(bytes)) => Some(Setting::Packed(bytes)),
                    Some(None) => Some(Setting::Default),
                    None => return Ok(()),
                }
            }
        };
        // On AIX, `pack(n)` pushes and `pack()` pops.
        let is_aix = self.target.triple.ends_with("aix");
        let mut steps = 0;
        match (request.action, setting) {
            (Action::Show, _) => return Ok(()),
            (Action::Set, None) if is_aix => _ = self.pragmas.pop(Family::Pack, None, &mut steps),
            (Action::Set, None) => self.pragmas.set(Family::Pack, Setting::Default),
            (Action::Set, Some(_)) if !is_aix => {}
            (Action::Set | Action::Push, _) => self.pragmas.push(Family::Pack, request.label),
            (Action::Pop, _) => {
                if self.pragmas.pop(Family::Pack, request.label, &mut steps)
                    && request.value.is_none()
                {
                    return self.spend(steps);
                }
                if is_gcc {
                    self.pragmas.pop(Family::Pack, None, &mut steps);
                }
            }
        }
        if let Some(setting) = setting {
            self.pragmas.set(Family::Pack, setting);
        }
        self.spend(steps)
    }

    /// In `pack(push, NAME)`, a name that we take for a label may be a macro for a number.
    fn setting_behind_label(&mut self, request: &Request) -> Option<Setting> {
        let label = request.label.filter(|_| self.expands_pack_arguments())?;
        // Clang's `-E` leaves the macro in the pragma, and drops its definition.
        let may_be_lost = self.is_preprocessed && self.target.compiler == Compiler::Clang;
        if !may_be_lost && self.cause_of_doubt(label).is_none() {
            return None;
        }
        let name = self.text(label);
        let message =
            format!("`{name}` in `#pragma pack` may be a macro from a header that was not read");
        let help = format!(
            "settle it with `define = \"{name}=…\"` or `undef = \"{name}\"`, or use `probe`"
        );
        Some(Setting::Refused(self.new_doubt(message, &help)))
    }
}
