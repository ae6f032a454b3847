//! The stream of the files' tokens, and the directives among them.

mod define;
mod include;

pub use define::apply_option;

use crate::error::Result;
use crate::preprocess::conditionals::Conditionals;
use crate::preprocess::context::ASK_THE_COMPILER;
use crate::preprocess::lex::keyword::Keyword;
use crate::preprocess::lex::{Ahead, Lexeme};
use crate::preprocess::macros::{Expander, FileTokens, SavedMacros};
use crate::preprocess::pragmas::{PragmaReader, PragmaStacks};
use crate::token::TokenKind;

#[derive(Default)]
pub struct Directives {
    conditionals: Conditionals,
    pragmas: PragmaStacks,
    saved_macros: SavedMacros,
}

impl FileTokens for Directives {
    fn next(&mut self, expander: &mut Expander) -> Result<Lexeme> {
        loop {
            let (lexer, cx) = (expander.files.lexer(), &mut expander.cx);
            let ahead = lexer.advance();
            cx.move_to(lexer.file, lexer.line);
            match ahead {
                Ahead::Token => {
                    cx.refuel(1);
                    return Ok(lexer.take(&mut cx.out.symbols));
                }
                Ahead::Directive => self.directive(expander)?,
                Ahead::End if expander.in_arguments() => return Ok(Lexeme::END),
                Ahead::End => {
                    self.conditionals.leave_file(expander, &mut self.pragmas)?;
                    if !expander.files.leave() {
                        return Ok(Lexeme::END);
                    }
                }
            }
        }
    }
}

impl Directives {
    /// Adds `token` to the output, under the pragmas and the branch that are in force.
    pub fn emit(&mut self, token: &Lexeme, expander: &mut Expander) {
        let mut token = expander.finish_token(token);
        // What a built-in header declares is the same in every branch.
        if token.doubt.is_none() && !expander.files.is_in_built_in() {
            token.doubt = expander.cx.branch_doubt;
        }
        self.pragmas.publish(&mut expander.cx.out);
        expander.cx.out.tokens.push(token);
    }

    /// `_Pragma("…")` or `__pragma(…)`.
    pub fn pragma_operator(&mut self, mut operator: Lexeme, expander: &mut Expander) -> Result<()> {
        let operand = expander.parenthesized(&mut operator, self);
        self.pragma_reader(expander).operator(operator, operand)
    }

    fn pragma_reader<'a>(&'a mut self, expander: &'a mut Expander) -> PragmaReader<'a> {
        PragmaReader {
            stacks: &mut self.pragmas,
            saved_macros: &mut self.saved_macros,
            expander,
        }
    }

    fn directive(&mut self, expander: &mut Expander) -> Result<()> {
        let lexer = expander.files.lexer();
        lexer.pass();
        let name = lexer.next_in_line(&mut expander.cx.out.symbols);
        match self.follow(name, expander) {
            // A compiler that took this branch would fail too, so only the other branches matter.
            Err(_) if expander.cx.branch_doubt.is_some() && !expander.cx.is_stopped() => {
                expander.files.lexer().skip_line();
                Ok(())
            }
            result => result.map_err(|error| expander.cx.stop(error)),
        }
    }

    fn follow(&mut self, name: Lexeme, expander: &mut Expander) -> Result<()> {
        let text = expander.cx.text(name.text);
        match text.as_bytes() {
            b"define" => define::define(&self.conditionals, expander),
            b"undef" => define::undefine(expander.system.count(), expander),
            b"pragma" => self.pragma_reader(expander).directive(),
            b"line" => line_directive(None, expander),
            [b'0'..=b'9', ..] => line_directive(Some(name), expander),
            b"" | b"warning" | b"ident" | b"sccs" => {
                expander.files.lexer().skip_line();
                Ok(())
            }
            b"error" => {
                let line = expander.rest_of_line()?;
                Err(expander
                    .cx
                    .error(format!("#error {}", expander.cx.spell(&line))))
            }
            _ if expander.cx.is_preprocessed => Err(expander.cx.error(format!(
                "`#{text}` cannot be followed in preprocessed input"
            ))),
            b"include" => self.include(false, expander),
            b"include_next" => self.include(true, expander),
            b"embed" => embed(expander),
            _ => {
                if let Some(keyword) = Keyword::of(text) {
                    self.conditionals
                        .follow(keyword, expander, &mut self.pragmas)?;
                    expander.files.lexer().skip_line();
                    return Ok(());
                }
                let error = expander
                    .cx
                    .error(format!("the directive `#{text}` is not supported"));
                // A compiler may well accept these, so they stop even a branch that it might not take.
                let is_extension = matches!(text, "import" | "using" | "assert" | "unassert");
                Err(if is_extension {
                    expander.cx.stop(error)
                } else {
                    error
                })
            }
        }
    }
}

/// `#line 12 "file"`, or the line marker `# 12 "file" flags` that starts with `number`.
fn line_directive(number: Option<Lexeme>, expander: &mut Expander) -> Result<()> {
    let mut line = expander.rest_of_line()?;
    match number {
        Some(number) => line.insert(0, number),
        None if expander.cx.is_preprocessed => {}
        None => line = expander.expand_alone(line)?,
    }
    let Expander { cx, files, .. } = expander;
    let Ok(number) = line
        .first()
        .map_or("", |token| cx.text(token.text))
        .parse::<u32>()
    else {
        return Err(cx.error("`#line` needs a line number".to_owned()));
    };
    if let Some(file) = line.get(1).filter(|it| it.kind == TokenKind::String) {
        files.rename_current(file.text, cx);
    }
    // The newline that ends the directive is still to come.
    files.lexer().line = number.wrapping_sub(1);
    Ok(())
}

/// The embedded bytes are left out, and the next token is in doubt in their place.
fn embed(expander: &mut Expander) -> Result<()> {
    let line = expander.rest_of_line()?;
    let message = format!("`#embed {}` is not read", expander.cx.spell(&line));
    let doubt = expander.cx.new_doubt(message, ASK_THE_COMPILER);
    expander.doubt_next_token(Some(doubt));
    Ok(())
}
