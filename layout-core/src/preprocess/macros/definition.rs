//! What a `#define` says.

use crate::preprocess::context::Context;
use crate::preprocess::lex::{Lexeme, closing_parenthesis, literal, symbol};
use crate::preprocess::limits::NESTING;
use crate::token::Symbol;

/// Why a definition is malformed.
type Parsed<T> = Result<T, &'static str>;

pub struct Macro {
    pub form: Form,
    pub body: Vec<Part>,
    /// Its name in the `#define`, or `Lexeme::END` if there was none.
    pub name: Lexeme,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Object,
    /// A variadic macro's last parameter takes the remaining arguments.
    Function {
        parameters: usize,
        variadic: bool,
    },
    /// `__LINE__`, `__has_include` and the like.
    Computed,
}

/// One token of a macro's body.
#[derive(Clone, Copy)]
pub struct Part {
    pub token: Lexeme,
    pub role: Role,
    /// Follows `#`.
    pub stringified: bool,
    /// Precedes `##`.
    pub pasted: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Literal,
    Parameter(u32),
    /// `__VA_OPT__`, with the number of parts after it that stood in its parentheses.
    Optional(u32),
}

impl Macro {
    pub fn without_body(form: Form) -> Macro {
        let (body, name) = (Vec::new(), Lexeme::END);
        Macro { form, body, name }
    }

    /// `tokens` is all that follows `name`.
    pub fn parse(name: Lexeme, tokens: &[Lexeme]) -> Parsed<Macro> {
        let mut reader = BodyReader {
            parameters: Vec::new(),
            form: Form::Object,
            body: Vec::with_capacity(tokens.len()),
        };
        let replacement = match tokens {
            [open, rest @ ..] if open.is(symbol::OPEN) && !open.follows_space => {
                reader.parameter_list(rest)?
            }
            _ => tokens,
        };
        reader.replacement(replacement, false)?;
        Ok(Macro {
            form: reader.form,
            body: reader.body,
            name,
        })
    }

    /// Its body without what seldom changes the meaning: parentheses, the names of parameters, a
    /// number's base and suffix, and the underscores around a word.
    pub fn plain_text(&self, cx: &Context) -> String {
        let mut plain = String::new();
        for part in &self.body {
            let text = cx.text(part.token.text);
            plain += ["", "#"][usize::from(part.stringified)];
            match (part.role, literal::integer(text)) {
                (Role::Parameter(index), _) => plain += &format!("${index}"),
                (_, Some(number)) => plain += &number.bits.to_string(),
                _ => plain += text.trim_matches(['(', ')', '_']),
            }
            plain += ["", "##"][usize::from(part.pasted)];
        }
        plain
    }

    pub fn is_same_as(&self, other: &Macro) -> bool {
        if self.form != other.form || self.body.len() != other.body.len() {
            return false;
        }
        for index in 0..self.body.len() {
            let (a, b) = (&self.body[index], &other.body[index]);
            let same_token = a.role != Role::Literal || a.token.is(b.token.text);
            let same_operators = a.stringified == b.stringified && a.pasted == b.pasted;
            if a.role != b.role || !same_token || !same_operators {
                return false;
            }
        }
        true
    }
}

struct BodyReader {
    parameters: Vec<Symbol>,
    form: Form,
    body: Vec<Part>,
}

impl BodyReader {
    /// `a, b, ...)` or `a, rest...)`. Returns what follows.
    fn parameter_list<'t>(&mut self, mut tokens: &'t [Lexeme]) -> Parsed<&'t [Lexeme]> {
        const MALFORMED: &str = "its parameter list is malformed";
        let mut variadic = false;
        loop {
            let (token, mut rest) = tokens.split_first().ok_or(MALFORMED)?;
            match token.text {
                symbol::CLOSE if self.parameters.is_empty() => rest = tokens,
                symbol::ELLIPSIS => {
                    self.parameters.push(symbol::VA_ARGS);
                    rest = tokens;
                }
                _ if !token.is_name() => return Err(MALFORMED),
                name if self.parameter(name).is_some() => return Err("it repeats a parameter"),
                _ if self.parameters.len() == NESTING => return Err("it has over 256 parameters"),
                name => self.parameters.push(name),
            }
            if matches!(rest, [next, ..] if next.is(symbol::ELLIPSIS)) {
                variadic = true;
                rest = &rest[1..];
            }
            match rest {
                [next, after @ ..] if next.is(symbol::COMMA) && !variadic => tokens = after,
                [next, after @ ..] if next.is(symbol::CLOSE) => {
                    self.form = Form::Function {
                        parameters: self.parameters.len(),
                        variadic,
                    };
                    return Ok(after);
                }
                _ => return Err(MALFORMED),
            }
        }
    }

    fn parameter(&self, name: Symbol) -> Option<u32> {
        let (mut rest, mut index) = (self.parameters.as_slice(), 0);
        while let [parameter, after @ ..] = rest {
            if parameter.0 == name.0 {
                return Some(index);
            }
            (rest, index) = (after, index + 1);
        }
        None
    }

    fn replacement(&mut self, mut tokens: &[Lexeme], in_optional: bool) -> Parsed<()> {
        const LONE_PASTE: &str = "`##` lacks an operand";
        let mut previous: Option<usize> = None;
        while let [token, rest @ ..] = tokens {
            if token.is(symbol::PASTE) {
                let left = previous.filter(|_| !rest.is_empty()).ok_or(LONE_PASTE)?;
                self.body[left].pasted = true;
                tokens = rest;
            } else {
                previous = Some(self.body.len());
                tokens = self.operand(token, rest, in_optional)?;
            }
        }
        Ok(())
    }

    /// A token, a parameter or `__VA_OPT__(…)`, the last two perhaps after `#`.
    fn operand<'t>(
        &mut self,
        first: &Lexeme,
        mut rest: &'t [Lexeme],
        in_optional: bool,
    ) -> Parsed<&'t [Lexeme]> {
        const LONE_HASH: &str = "`#` is not followed by a parameter";
        let mut part = Part {
            token: *first,
            role: Role::Literal,
            stringified: false,
            pasted: false,
        };
        let Form::Function { variadic, .. } = self.form else {
            self.body.push(part);
            return Ok(rest);
        };
        if first.is(symbol::HASH) {
            let (name, after) = rest.split_first().ok_or(LONE_HASH)?;
            (part.token.text, part.stringified, rest) = (name.text, true, after);
        }
        if let Some(index) = self.parameter(part.token.text) {
            part.role = Role::Parameter(index);
        } else if variadic && part.token.is(symbol::VA_OPT) {
            return match in_optional {
                true => Err("`__VA_OPT__` is nested"),
                false => self.optional(part, rest),
            };
        } else if part.stringified {
            return Err(LONE_HASH);
        }
        self.body.push(part);
        Ok(rest)
    }

    fn optional<'t>(&mut self, part: Part, tokens: &'t [Lexeme]) -> Parsed<&'t [Lexeme]> {
        let close = closing_parenthesis(tokens).ok_or("`__VA_OPT__` lacks its parentheses")?;
        let index = self.body.len();
        self.body.push(part);
        self.replacement(&tokens[1..close], true)?;
        self.body[index].role = Role::Optional((self.body.len() - index - 1) as u32);
        Ok(&tokens[close + 1..])
    }
}
