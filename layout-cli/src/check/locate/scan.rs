//! Flattens a file's tokens, and notes for each what is around it.

use std::rc::Rc;

use cargo_metadata::cargo_platform::{Cfg, CfgExpr};
use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};

/// A token, or the delimiter at one end of a group.
pub struct Word {
    /// Without any `r#`.
    pub text: String,
    pub span: Span,
    pub is_name: bool,
    /// How many groups it is in.
    pub depth: usize,
    /// No `cfg` rules it out.
    pub is_active: bool,
    pub is_in_macro_call: bool,
    /// The inline modules and `impl` blocks that it is in.
    pub modules: Rc<[String]>,
}

#[derive(Clone)]
struct Context {
    depth: usize,
    is_active: bool,
    is_in_macro_call: bool,
    modules: Rc<[String]>,
}

pub struct Scanner {
    cfg: Vec<Cfg>,
}

impl Scanner {
    /// `cfg` is what `rustc --print cfg` says.
    pub fn new(cfg: &str) -> Scanner {
        Scanner {
            cfg: cfg.lines().filter_map(|line| line.parse().ok()).collect(),
        }
    }

    pub fn words(&self, tokens: TokenStream) -> Vec<Word> {
        let mut words = Vec::new();
        let context = Context {
            depth: 0,
            is_active: true,
            is_in_macro_call: false,
            modules: Rc::new([]),
        };
        self.scan(tokens, &context, &mut words);
        words
    }

    /// A `cfg` lasts to the end of the next item or entry. In `cfg_if!`'s chain of `if #[cfg(…)] {…}
    /// else …`, a branch that is taken also rules out those after it.
    fn scan(&self, tokens: TokenStream, around: &Context, words: &mut Vec<Word>) {
        let (mut holds, mut is_chain_taken) = (true, false);
        for token in tokens {
            let mut context = Context {
                is_active: around.is_active && holds,
                ..around.clone()
            };
            match token {
                TokenTree::Group(group) => {
                    let back = |count| {
                        words
                            .len()
                            .checked_sub(count)
                            .map_or("", |it: usize| &words[it].text)
                    };
                    if back(1) == "#" {
                        holds &= self.condition(&group).unwrap_or(true);
                    }
                    let is_call = back(1) == "!" && back(2) != "#";
                    let module = matches!(back(2), "mod" | "impl").then(|| back(1).to_owned());
                    let (open, close) = delimiters(&group);
                    push(words, open.to_owned(), group.span_open(), false, &context);
                    let outside = context.clone();
                    context.depth += 1;
                    context.is_in_macro_call |= is_call;
                    if let Some(module) = module {
                        context.modules = context.modules.iter().cloned().chain([module]).collect();
                    }
                    self.scan(group.stream(), &context, words);
                    push(words, close.to_owned(), group.span_close(), false, &outside);
                    if group.delimiter() == Delimiter::Brace {
                        is_chain_taken |= holds;
                        holds = true;
                    }
                }
                TokenTree::Ident(name) => {
                    let text = name.to_string().trim_start_matches("r#").to_owned();
                    if text == "else" {
                        holds = !is_chain_taken;
                    } else if words.last().is_none_or(|word| word.text != "else") {
                        is_chain_taken = false;
                    }
                    push(words, text, name.span(), true, &context);
                }
                other => {
                    let text = other.to_string();
                    holds |= matches!(&*text, ";" | ",");
                    push(words, text, other.span(), false, &context);
                }
            }
        }
    }

    /// `None` for any other attribute than `cfg`, and for a condition with a macro's variable in it.
    fn condition(&self, attribute: &Group) -> Option<bool> {
        let mut tokens = attribute.stream().into_iter();
        match (tokens.next()?, tokens.next()?) {
            (TokenTree::Ident(name), TokenTree::Group(condition)) if name == "cfg" => {
                let condition: CfgExpr = condition.stream().to_string().parse().ok()?;
                Some(condition.matches(&self.cfg))
            }
            _ => None,
        }
    }
}

fn push(words: &mut Vec<Word>, text: String, span: Span, is_name: bool, context: &Context) {
    let Context {
        depth,
        is_active,
        is_in_macro_call,
        modules,
    } = context.clone();
    words.push(Word {
        text,
        span,
        is_name,
        depth,
        is_active,
        is_in_macro_call,
        modules,
    });
}

fn delimiters(group: &Group) -> (&'static str, &'static str) {
    match group.delimiter() {
        Delimiter::Parenthesis => ("(", ")"),
        Delimiter::Brace => ("{", "}"),
        Delimiter::Bracket => ("[", "]"),
        Delimiter::None => ("", ""),
    }
}
