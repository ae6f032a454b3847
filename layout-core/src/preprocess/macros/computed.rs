//! Macros whose value the compiler works out: `__LINE__`, `__has_include`, `__has_attribute`, ….

use super::{Entry, Expander, FileTokens, Form, Macro};
use crate::error::Result;
use crate::preprocess::context::ASK_THE_COMPILER;
use crate::preprocess::files::{HeaderName, Search};
use crate::preprocess::lex::literal::escape;
use crate::preprocess::lex::{self, Lexeme, symbol};
use crate::preprocess::system::{self, Kind, StandardHeader, capabilities};
use crate::token::TokenKind;

impl Expander {
    pub fn define_computed_macros(&mut self) {
        for name in capabilities::computed_macros(&self.cx) {
            let name = self.cx.out.symbols.intern(name);
            self.table
                .set(name, Entry::defined(Macro::without_body(Form::Computed)));
        }
    }

    pub(super) fn computed_macro(
        &mut self,
        name: &mut Lexeme,
        file: &mut dyn FileTokens,
    ) -> Result<Lexeme> {
        if self.is_finished {
            let message = format!(
                "`{}` has no value outside the input",
                self.cx.text(name.text)
            );
            return Err(self.cx.error_at(name, message));
        }
        let number = match self.cx.text(name.text) {
            "__LINE__" => name.line,
            "__INCLUDE_LEVEL__" => self.files.depth() as u32,
            "__COUNTER__" => {
                self.counter += 1;
                self.counter - 1
            }
            // The length is all that a layout can depend on.
            "__DATE__" => return Ok(self.string("??? ?? ????", name)),
            "__TIME__" => return Ok(self.string("??:??:??", name)),
            "__TIMESTAMP__" => return Ok(self.string("??? ??? ?? ??:??:?? ????", name)),
            "__FILE__" | "__BASE_FILE__" | "__FILE_NAME__" => return Ok(self.file_name(name)),
            "__has_include" => self.has_include(name, false, file)?,
            "__has_include_next" => self.has_include(name, true, file)?,
            _ => self.has_capability(name, file)?,
        };
        Ok(self
            .cx
            .new_token(TokenKind::Number, &number.to_string(), name))
    }

    fn string(&mut self, text: &str, name: &Lexeme) -> Lexeme {
        let mut literal = String::from('"');
        escape(text, &mut literal);
        literal.push('"');
        self.cx.new_token(TokenKind::String, &literal, name)
    }

    fn file_name(&mut self, name: &mut Lexeme) -> Lexeme {
        let operator = match self.cx.out.tokens.as_slice() {
            [.., operator, open] if open.text == symbol::OPEN => operator.text,
            [.., operator] => operator.text,
            [] => symbol::NOTHING,
        };
        if self.cx.text(operator) == "sizeof" {
            let message = "the size of `__FILE__` depends on how the compiler is run";
            name.doubt = Some(self.cx.new_doubt(message.to_owned(), ASK_THE_COMPILER));
        }
        let file = self.cx.out.files[name.file as usize].clone();
        self.string(&file, name)
    }

    fn has_capability(&mut self, name: &mut Lexeme, file: &mut dyn FileTokens) -> Result<u32> {
        // Doubt about the operand only says that a header might define `packed` or the like.
        let operand = self.parenthesized(&mut { *name }, file)?;
        let is_macro =
            matches!(&operand[..], [word] if self.table.entry(word.text).definition.is_some());
        let operand = self.cx.spell(&operand);
        let operator = self.cx.text(name.text);
        if let (Some(answer), false) = (
            capabilities::sure_answer(operator, &operand, &self.cx),
            is_macro,
        ) {
            return Ok(answer);
        }
        let message = format!("`{operator}({operand})` depends on the compiler's version or flags");
        name.doubt = Some(self.cx.new_doubt(message, ASK_THE_COMPILER));
        Ok(0)
    }

    fn has_include(
        &mut self,
        operator: &mut Lexeme,
        is_next: bool,
        file: &mut dyn FileTokens,
    ) -> Result<u32> {
        let operand = self.parenthesized(operator, file)?;
        let mut spelling = self.cx.spell(&operand);
        let mut exists = None;
        let header = match operand.first() {
            Some(first) if first.is_name() => self.expand_header_name(operand)?,
            _ => Some(HeaderName::parse(&spelling, &self.cx)?),
        };
        if let Some(header) = header {
            exists = self.header_exists(&header, is_next)?;
            spelling = header.to_string();
        }
        if exists.is_none() {
            let message =
                format!("cannot decide `__has_include({spelling})` without the system's headers");
            operator.doubt = Some(self.cx.new_doubt(message, system::READ_IT));
        }
        Ok(u32::from(exists == Some(true)))
    }

    /// `None` if only the system's headers can tell.
    fn header_exists(&mut self, header: &HeaderName, is_next: bool) -> Result<Option<bool>> {
        if let Search::Found(_) = self.files.search(header, is_next, &mut self.cx)? {
            return Ok(Some(true));
        }
        let standard = StandardHeader::find(&header.path, &self.cx.target, self.cx.language);
        Ok(match standard {
            Some(standard) if standard.kind == Kind::Freestanding && !is_next => Some(true),
            // The quoted form goes on to the system's directories.
            None if header.is_quoted
                && !system::is_standard_anywhere(&header.path)
                && system::packing_header(&header.path).is_none() =>
            {
                Some(false)
            }
            _ => None,
        })
    }

    /// The header that macros name, or `None` if one of them is in doubt.
    pub fn expand_header_name(&mut self, tokens: Vec<Lexeme>) -> Result<Option<HeaderName>> {
        // The words of a header's name are no operands of a condition around it.
        let in_condition = std::mem::take(&mut self.in_condition);
        let tokens = self.expand_alone(tokens);
        self.in_condition = in_condition;
        let mut tokens = tokens?;
        let is_unknown = tokens[0].is_name() && self.cause_of_doubt(tokens[0].text).is_some();
        if is_unknown || lex::doubt_in(&tokens).is_some() {
            return Ok(None);
        }
        tokens.pop();
        HeaderName::parse(&self.cx.spell(&tokens), &self.cx).map(Some)
    }
}
