//! What follows a function's declarator: specifiers, constraints and the body.

use super::Parser;
use super::words::Word;
use crate::decl::MethodBody;
use crate::error::Result;

pub struct FunctionTail {
    /// Whether a body in braces ended the declaration.
    pub has_braces: bool,
    pub is_virtual: bool,
    pub is_pure: bool,
    pub body: MethodBody,
}

impl Parser<'_> {
    /// `{ override | final | attribute } [requires …] [ = 0 | = default | = delete | body ]`
    pub(super) fn function_tail(&mut self) -> Result<FunctionTail> {
        let mut tail = FunctionTail {
            has_braces: false,
            is_virtual: false,
            is_pure: false,
            body: MethodBody::UserProvided,
        };
        while self.is_cpp
            && self.is(Word::Identifier)
            && matches!(
                self.text(self.at),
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
        if matches!(self.word, Word::OpenBrace | Word::Try) || self.is_cpp && self.is(Word::Colon) {
            self.skip_function_body()?;
            tail.has_braces = true;
        } else if self.is_cpp && self.eat(Word::Assign) {
            match self.word {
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

    fn skip_requires_clause(&mut self) {
        loop {
            match self.word {
                Word::OpenBrace if !self.opens_requirements(self.at) => return,
                Word::Semicolon | Word::Assign | Word::Colon | Word::Try => return,
                Word::CloseBrace | Word::End => return,
                _ => self.jump(self.after(self.at)),
            }
        }
    }

    /// `[try] [ : initializer { , initializer } ] { … } { catch ( … ) { … } }`
    fn skip_function_body(&mut self) -> Result<()> {
        self.eat(Word::Try);
        if self.eat(Word::Colon) {
            // An initialiser's braces follow its name, where the body follows a bracket.
            while !self.is(Word::OpenBrace)
                || matches!(
                    self.words[self.at - 1],
                    Word::Identifier | Word::Greater | Word::ShiftRight
                )
            {
                if matches!(self.word, Word::Semicolon | Word::CloseBrace | Word::End) {
                    return Err(self.expected("a constructor's body"));
                }
                self.jump(self.after(self.at));
            }
        }
        loop {
            if !self.is(Word::OpenBrace) {
                return Err(self.expected("`{`"));
            }
            self.skip_group()?;
            if !self.eat(Word::Catch) {
                return Ok(());
            }
            self.skip_arguments()?;
        }
    }
}
