//! The stream of a file's tokens, and the directives among them.

use super::conditional::Keyword;
use super::definition::Macro;
use super::doubt::ASK_THE_COMPILER;
use super::lexer::{self, Ahead, Lexeme};
use super::substitute::unquote;
use super::table::{Entry, Presence};
use super::{Preprocessor, known, limits};
use crate::error::Result;
use crate::source::MacroOption;
use crate::token::{Symbol, TokenKind};

impl Preprocessor<'_> {
    pub(super) fn next_from_file(&mut self) -> Result<Lexeme> {
        loop {
            match self.frame.lexer.advance() {
                Ahead::Token => {
                    self.refuel(1);
                    return Ok(self.frame.lexer.take(&mut self.out.symbols));
                }
                Ahead::Directive => self.directive()?,
                Ahead::End if self.in_arguments || !self.leave_file()? => return Ok(Lexeme::END),
                Ahead::End => {}
            }
        }
    }

    pub(super) fn rest_of_line(&mut self) -> Result<Vec<Lexeme>> {
        let line = self.frame.lexer.rest_of_line(&mut self.out.symbols);
        if line.len() > limits::LINE_TOKENS {
            let most = limits::LINE_TOKENS;
            return Err(self.fatal(format!("a directive has more than {most} tokens")));
        }
        self.refuel(line.len());
        self.count_kept(line.len())?;
        self.outermost_macro = known::NOTHING;
        Ok(line)
    }

    fn directive(&mut self) -> Result<()> {
        self.directive_line = self.frame.lexer.line;
        self.frame.lexer.pass();
        let name = self.frame.lexer.next_in_line(&mut self.out.symbols);
        let result = self.follow_directive(name);
        self.directive_line = 0;
        match result {
            // If a compiler took this branch, there would be nothing to mirror.
            Err(_) if self.branch_doubt.is_some() && !self.stopped => {
                self.frame.lexer.skip_line();
                Ok(())
            }
            result => {
                self.stopped |= result.is_err();
                result
            }
        }
    }

    fn follow_directive(&mut self, name: Lexeme) -> Result<()> {
        let text = self.out.symbols.text(name.text);
        match text.as_bytes() {
            b"define" => self.define(),
            b"undef" => self.undefine(self.headers.count),
            b"pragma" => self.pragma_directive(),
            b"line" => self.line_directive(None),
            [b'0'..=b'9', ..] => self.line_directive(Some(name)),
            b"" | b"warning" | b"ident" | b"sccs" => {
                self.frame.lexer.skip_line();
                Ok(())
            }
            b"error" => {
                let message = lexer::spell(&self.rest_of_line()?, &self.out.symbols);
                Err(self.error(format!("#error {message}")))
            }
            _ if self.is_preprocessed => Err(self.error(format!(
                "`#{text}` cannot be followed in preprocessed input"
            ))),
            b"include" => self.include(false),
            b"include_next" => self.include(true),
            b"embed" => self.embed(),
            _ => match Keyword::of(text) {
                Some(keyword) => {
                    self.conditional_directive(keyword)?;
                    self.frame.lexer.skip_line();
                    Ok(())
                }
                None => self.unknown_directive(name),
            },
        }
    }

    fn unknown_directive(&mut self, name: Lexeme) -> Result<()> {
        let text = self.text(name.text);
        // A compiler may well accept these, so they stop even a branch that it might not take.
        let is_extension = matches!(text, "import" | "using" | "assert" | "unassert");
        let error = self.error(format!("the directive `#{text}` is not supported"));
        self.stopped |= is_extension;
        Err(error)
    }

    fn macro_name(&mut self, directive: &str) -> Result<Symbol> {
        let name = self.frame.lexer.next_in_line(&mut self.out.symbols);
        match name.is_name() && !name.is(known::DEFINED) {
            true => Ok(name.text),
            false => Err(self.error(format!("`{directive}` needs the name of a macro"))),
        }
    }

    fn define(&mut self) -> Result<()> {
        let name = self.macro_name("#define")?;
        let line = self.rest_of_line()?;
        let mut entry = match Macro::parse(&line) {
            Ok(definition) => Entry::defined(definition),
            // The compiler accepted it, and it is only wanted if it names a member.
            Err(_) if self.is_preprocessed => Entry::UNTOUCHED,
            Err(problem) => {
                let name = self.text(name);
                return Err(self.error(format!("macro `{name}` cannot be defined: {problem}")));
            }
        };
        if let Some((guard, doubt)) = self.frame.assumed_guard
            && guard == name
        {
            entry.doubt = Some(doubt);
        }
        self.macros.set(name, entry);
        Ok(())
    }

    /// None of the first `headers` system headers can have the macro defined afterwards.
    fn undefine(&mut self, mut headers: u32) -> Result<()> {
        let name = self.macro_name("#undef")?;
        self.frame.lexer.skip_line();
        if let Presence::Removed { headers: earlier } = self.macros.entry(name).presence {
            headers = headers.max(earlier);
        }
        let entry = Entry::absent(Presence::Removed { headers });
        self.macros.set(name, entry);
        Ok(())
    }

    pub(super) fn apply_option(&mut self, option: &MacroOption) -> Result<()> {
        let line = match option {
            MacroOption::Define(text) => match text.split_once('=') {
                Some((name, value)) => format!("{name} {value}"),
                None => format!("{text} 1"),
            },
            MacroOption::Undefine(name) => name.clone(),
        };
        self.start_text(line.as_bytes(), "<options>")?;
        match option {
            MacroOption::Define(_) => self.define()?,
            // The user's word holds whatever is included.
            MacroOption::Undefine(_) => self.undefine(u32::MAX)?,
        }
        match self.frame.lexer.advance() {
            Ahead::End => self.check_all_closed(None),
            _ => Err(self.error("`define` and `undef` take one line".to_owned())),
        }
    }

    /// `#line 12 "file"`, or the line marker `# 12 "file" flags` that starts with `number`.
    fn line_directive(&mut self, number: Option<Lexeme>) -> Result<()> {
        let mut line = self.rest_of_line()?;
        match number {
            Some(number) => line.insert(0, number),
            None if self.is_preprocessed => {}
            None => line = self.expand_alone(line)?,
        }
        let number = line.first().map_or("", |token| self.text(token.text));
        let Ok(number) = number.parse::<u32>() else {
            return Err(self.error("`#line` needs a line number".to_owned()));
        };
        if let Some(file) = line.get(1).filter(|it| it.kind == TokenKind::String) {
            self.frame.lexer.file = self.marked_file(file.text);
        }
        // The newline that ends the directive is still to come.
        self.frame.lexer.line = number.wrapping_sub(1);
        Ok(())
    }

    /// The index of the file that a line marker's string literal names.
    fn marked_file(&mut self, literal: Symbol) -> u32 {
        let index = literal.0 as usize;
        if let Some(Some(file)) = self.marked_files.get(index) {
            return *file;
        }
        let path = unquote(self.text(literal));
        let file = self.file_index(&self.shown_path(path.as_ref()));
        if self.marked_files.len() <= index {
            self.marked_files.resize(index + 1, None);
        }
        self.marked_files[index] = Some(file);
        file
    }

    /// The next token stands for the embedded bytes.
    fn embed(&mut self) -> Result<()> {
        let resource = lexer::spell(&self.rest_of_line()?, &self.out.symbols);
        let message = format!("`#embed {resource}` is not read");
        let doubt = self.new_doubt(message, ASK_THE_COMPILER);
        self.pending_doubt = Some(doubt);
        Ok(())
    }
}
