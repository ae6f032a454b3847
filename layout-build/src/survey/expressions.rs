//! Tells whether a macro that the parser could not evaluate is worth showing to the compiler.
//!
//! Most such macros are no expression at all, or use a name that nothing declares. The compiler
//! would reject them, which costs a round. GCC reports each undeclared name only once, so that
//! could be a round for each.

use clayout_core::decl::{Declarations, Definition};
use clayout_core::source::Language;
use clayout_core::token::{Token, TokenKind, Tokens};

const TYPE_KEYWORDS: &str = "void char short int long signed unsigned float double _Bool bool \
    _Complex const volatile struct union enum __int128 __int64 wchar_t typeof __typeof__ __typeof";
const MEASURES: &str = "sizeof _Alignof alignof __alignof__ __alignof";
const CPP_WORDS: &str = "static_cast reinterpret_cast const_cast true false nullptr __null";
const BINARY_OPERATORS: &str = "+ - * / % << >> < > <= >= == != & ^ | && || ? :";

#[derive(Clone, Copy, PartialEq)]
enum Name {
    Undeclared,
    Type,
    Value,
    /// `sizeof` or one of its kin.
    Measure,
}

pub struct Names<'a> {
    tokens: &'a Tokens,
    is_cpp: bool,
    /// By symbol. C++ scopes are disregarded.
    names: Vec<Name>,
}

impl<'a> Names<'a> {
    pub fn new(tokens: &'a Tokens, declarations: &Declarations) -> Names<'a> {
        let is_cpp = declarations.language == Language::Cpp;
        let mut names = vec![Name::Undeclared; tokens.symbols.count()];
        if is_cpp {
            // The parser lists no templates and no static members, so any name that is used will do.
            let input = tokens
                .tokens
                .iter()
                .take_while(|token| token.kind != TokenKind::End);
            input.for_each(|token| names[token.text.0 as usize] = Name::Value);
        }
        let mut set = |name: &str, meaning| {
            if let Some(symbol) = tokens.symbols.find(name) {
                names[symbol.0 as usize] = meaning;
            }
        };
        for enumeration in &declarations.enums {
            if let Definition::Complete(body) = &enumeration.definition {
                body.enumerators
                    .iter()
                    .for_each(|it| set(&it.name, Name::Value));
            }
            enumeration
                .salvaged
                .iter()
                .for_each(|it| set(&it.name, Name::Value));
        }
        declarations
            .variables
            .iter()
            .for_each(|it| set(&it.name, Name::Value));
        declarations
            .typedefs
            .iter()
            .for_each(|it| set(&it.name, Name::Type));
        TYPE_KEYWORDS
            .split(' ')
            .for_each(|word| set(word, Name::Type));
        MEASURES
            .split(' ')
            .for_each(|word| set(word, Name::Measure));
        if is_cpp {
            CPP_WORDS.split(' ').for_each(|word| set(word, Name::Value));
        }
        Names {
            tokens,
            is_cpp,
            names,
        }
    }

    pub fn is_expression(&self, tokens: &[Token]) -> bool {
        let is_known = |index| self.is_declared(tokens, index);
        let ends_in_scope = tokens.last().is_some_and(|last| self.text(last) == "::");
        !ends_in_scope
            && self.is_balanced(tokens)
            && (0..tokens.len()).all(is_known)
            && self.alternates(tokens)
    }

    /// An open bracket would swallow the queries after it.
    fn is_balanced(&self, tokens: &[Token]) -> bool {
        let mut closers = Vec::new();
        let all_match = tokens.iter().all(|token| {
            match self.text(token) {
                "(" => closers.push(")"),
                "[" => closers.push("]"),
                closer @ (")" | "]") => return closers.pop() == Some(closer),
                "," => return !closers.is_empty() || self.is_cpp,
                "{" | "}" | ";" | "=" | "++" | "--" => return false,
                _ => return token.kind != TokenKind::Stray,
            }
            true
        });
        all_match && closers.is_empty()
    }

    fn is_declared(&self, tokens: &[Token], index: usize) -> bool {
        let token = &tokens[index];
        let before = index
            .checked_sub(1)
            .map_or("", |index| self.text(&tokens[index]));
        let is_offsetof = |token| self.text(token) == "__builtin_offsetof";
        match token.kind {
            TokenKind::Number => is_number(self.text(token), self.is_cpp),
            TokenKind::Identifier => {
                self.name(token) != Name::Undeclared
                    || is_built_in(self.text(token))
                    || matches!(before, "." | "->" | "struct" | "union" | "enum")
                    || before == "," && tokens.iter().any(is_offsetof)
                    || self.text(token) == "default"
            }
            _ => true,
        }
    }

    /// Whether operands and operators take turns. Type names and arguments are stepped over.
    fn alternates(&self, tokens: &[Token]) -> bool {
        let (mut wants_operand, mut rest) = (true, tokens);
        while let [token, after @ ..] = rest {
            let text = self.text(token);
            let next = after.first().map_or("", |next| self.text(next));
            let starts_type =
                |tokens: &[Token]| tokens.first().is_some_and(|it| self.name(it) == Name::Type);
            let group = rest;
            rest = after;
            match (wants_operand, token.kind, text) {
                // A cast to `void` leaves no value.
                (true, _, "(")
                    if next == "void" && after.get(1).is_some_and(|it| self.text(it) == ")") =>
                {
                    return false;
                }
                (true, _, "(") if starts_type(after) && !self.is_cpp => {
                    rest = self.after_group(group)
                }
                (true, _, "(" | "+" | "-" | "~" | "!" | "&" | "*" | "::" | "__extension__") => {}
                (true, TokenKind::Identifier, _) if self.name(token) == Name::Measure => {
                    if next == "(" {
                        (wants_operand, rest) = (false, self.after_group(after));
                    }
                }
                // Templates and casts make C++ too hard to follow. The compiler can have the rest.
                (true, TokenKind::Identifier, _) if self.is_cpp => {
                    return matches!(next, "::" | "<" | "(" | ")")
                        && !text.starts_with("__a")
                        && text != "__declspec"
                        || self.name(token) == Name::Value
                            && BINARY_OPERATORS.split(' ').any(|it| it == next);
                }
                (true, TokenKind::Identifier, _) if is_built_in(text) && next == "(" => {
                    (wants_operand, rest) = (false, self.after_group(after));
                }
                (true, TokenKind::Identifier, _) if self.name(token) != Name::Value => {
                    return false;
                }
                (true, TokenKind::Punctuator, _) => return false,
                (true, ..) => wants_operand = false,
                (false, _, ")" | "]") => {}
                (false, _, "." | "->") => rest = after.get(1..).unwrap_or_default(),
                (false, _, "[") => wants_operand = true,
                (false, ..) if BINARY_OPERATORS.split(' ').any(|it| it == text) => {
                    wants_operand = true
                }
                (false, ..) => return false,
            }
        }
        // A wide string is no value that a Rust constant could be compared with.
        let is_string = |token: &Token| {
            token.kind == TokenKind::String || matches!(self.text(token), "(" | ")")
        };
        !wants_operand && !tokens.iter().all(is_string)
    }

    /// `tokens` start with `(`, and are balanced.
    fn after_group<'t>(&self, tokens: &'t [Token]) -> &'t [Token] {
        let mut depth = 0;
        let close = tokens.iter().position(|token| {
            depth += i32::from(self.text(token) == "(") - i32::from(self.text(token) == ")");
            depth == 0
        });
        close.map_or(&[], |close| &tokens[close + 1..])
    }

    fn name(&self, token: &Token) -> Name {
        self.names[token.text.0 as usize]
    }

    fn text(&self, token: &Token) -> &'a str {
        self.tokens.symbols.text(token.text)
    }
}

fn is_built_in(name: &str) -> bool {
    name.starts_with("__builtin_") || matches!(name, "_Generic" | "__extension__")
}

/// The preprocessor also takes `1.2.3` and `10baseT` for numbers.
fn is_number(text: &str, is_cpp: bool) -> bool {
    let text = text.to_ascii_lowercase();
    let (digits, radix, exponent) = match text.strip_prefix("0x") {
        Some(digits) => (digits, 16, 'p'),
        None => (text.strip_prefix("0b").unwrap_or(&text), 10, 'e'),
    };
    let mut suffix =
        digits.trim_start_matches(|c: char| c.is_digit(radix) || c == '.' || c == '\'');
    if let Some(power) = suffix.strip_prefix(exponent) {
        suffix = power.trim_start_matches(|c: char| c.is_ascii_digit() || c == '+' || c == '-');
    }
    let is_extended = matches!(
        suffix,
        "q" | "f16" | "f32" | "f64" | "f128" | "f32x" | "f64x"
    );
    let is_standard = matches!(
        suffix,
        "" | "f" | "l" | "u" | "ul" | "lu" | "ll" | "ull" | "llu"
    );
    digits.matches('.').count() <= 1 && (is_standard || is_extended && !is_cpp)
}
