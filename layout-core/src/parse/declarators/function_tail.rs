//! What follows a function's declarator: specifiers, constraints and the body.

use crate::decl::MethodBody;
use crate::error::Result;
use crate::parse::parser::Parser;
use crate::parse::tokens::Word;

pub struct FunctionTail {
    /// Whether a body in braces ended the declaration.
    pub has_braces: bool,
    pub is_virtual: bool,
    pub is_pure: bool,
    pub body: MethodBody,
}

impl Parser<'_> {
    /// `{ override | final | attribute } [requires …] [ = 0 | = default | = delete | body ]`
    pub fn function_tail(&mut self) -> Result<FunctionTail> {
        let mut tail = FunctionTail {
            has_braces: false,
            is_virtual: false,
            is_pure: false,
            body: MethodBody::UserProvided,
        };
        while self.is_cpp
            && self.is(Word::Identifier)
            && matches!(
                self.text(self.at()),
                "override" | "final" | "__final" | "sealed"
            )
        {
            tail.is_virtual = true;
            self.bump();
            self.attributes(&mut Vec::new())?;
        }
        if self.is(Word::Requires) {
            self.skip_requires_clause();
        }
        if matches!(self.word(), Word::OpenBrace | Word::Try) || self.is_cpp && self.is(Word::Colon)
        {
            self.skip_function_body()?;
            tail.has_braces = true;
        } else if self.is_cpp && self.eat(Word::Assign) {
            match self.word() {
                Word::Number => tail.is_pure = true,
                Word::Default => tail.body = MethodBody::Defaulted,
                Word::Delete => tail.body = MethodBody::Deleted,
                _ => return Err(self.unexpected_after(None, "`0`, `default` or `delete`")),
            }
            self.bump();
            self.skip_arguments()?;
            // MSVC lets a pure function have its body here.
            tail.has_braces = self.is(Word::OpenBrace) && self.skip_group().is_ok();
        }
        Ok(tail)
    }
}
