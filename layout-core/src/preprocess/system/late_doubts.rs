//! Doubts about tokens that can only be judged at the end of the input.

use super::built_in::WideTypes;
use super::{READ_IT, how_to_settle};
use crate::error::Error;
use crate::preprocess::context::{Context, Verdict};
use crate::preprocess::lex::symbol;
use crate::preprocess::word_list::is_listed;
use crate::token::{DoubtId, Symbols, Token, TokenKind, UnreadHeader};

/// A macro that widens some of the C library's types if it is 64.
#[derive(Clone, Copy)]
pub enum Width {
    Offsets,
    Time,
}

impl Width {
    pub fn macro_name(self) -> &'static str {
        match self {
            Width::Offsets => "_FILE_OFFSET_BITS",
            Width::Time => "_TIME_BITS",
        }
    }

    /// A word of each built-in declaration that depends on it.
    fn dependents(self) -> &'static str {
        match self {
            Width::Offsets => "off_t blkcnt_t ino_t fsblkcnt_t fsfilcnt_t rlim_t",
            Width::Time => "time_t suseconds_t tv_sec",
        }
    }
}

#[derive(Default)]
pub struct LateDoubts {
    /// Each `#include` that was not followed.
    gaps: Vec<UnreadHeader>,
    /// By `Width`. The library reads these macros at its first header, and it is not always known
    /// which that is. So they are in doubt unless every header that may be the first sees the same.
    is_64: [Option<Verdict>; 2],
    are_widths_settled: bool,
}

impl LateDoubts {
    pub fn note_gap(&mut self, header: UnreadHeader) {
        self.gaps.push(header);
    }

    pub fn open_widths(&self, followed: WideTypes) -> Vec<Width> {
        let mut widths = Vec::new();
        for (width, is_followed) in [
            (Width::Offsets, followed.offsets),
            (Width::Time, followed.time),
        ] {
            if is_followed && !self.are_widths_settled {
                widths.push(width);
            }
        }
        widths
    }

    pub fn note_width(&mut self, width: Width, is_64: Verdict, cx: &mut Context) {
        let known = &mut self.is_64[width as usize];
        *known = Some(match (*known, is_64) {
            (Some(Verdict::Sure(before)), Verdict::Sure(now)) if before != now => {
                let name = width.macro_name();
                let message =
                    format!("`{name}` changes after a system header that may have read it");
                Verdict::InDoubt(cx.new_doubt(message, &how_to_settle(name, true)))
            }
            (Some(in_doubt @ Verdict::InDoubt(_)), _) => in_doubt,
            _ => is_64,
        });
    }

    /// Notes that the library has surely read the macros by now.
    pub fn settle_widths(&mut self) {
        self.are_widths_settled = true;
    }

    pub fn wide_types(&self) -> WideTypes {
        let [offsets, time] = self.is_64.map(|it| matches!(it, Some(Verdict::Sure(true))));
        WideTypes { offsets, time }
    }

    pub fn apply(&self, cx: &mut Context) {
        for width in [Width::Offsets, Width::Time] {
            if let Some(Verdict::InDoubt(doubt)) = self.is_64[width as usize] {
                doubt_built_in_words(width.dependents(), doubt, cx);
            }
        }
        self.doubt_enclosing_declarations(cx);
    }

    /// An unread header within a declaration may hold members or attributes of it.
    fn doubt_enclosing_declarations(&self, cx: &mut Context) {
        let (mut scanned, mut depth) = (0, 0_usize);
        for UnreadHeader {
            name,
            next_token: next,
            position,
            ..
        } in &self.gaps
        {
            let tokens = cx.out.tokens.as_slice();
            while scanned < *next {
                match tokens[scanned].text {
                    symbol::OPEN_BRACE
                        if depth == 0 && opens_scope(&tokens[..scanned], &cx.out.symbols) => {}
                    symbol::OPEN_BRACE => depth += 1,
                    symbol::CLOSE_BRACE if depth > 0 => depth -= 1,
                    _ => {}
                }
                scanned += 1;
            }
            if depth > 0 || matches!(tokens[*next].text, symbol::SEMICOLON | symbol::OPEN_BRACE) {
                let message = format!("{name} is included within a declaration, and was not read");
                cx.out.tokens[*next].doubt = Some(DoubtId(cx.out.doubts.len() as u32));
                cx.out
                    .doubts
                    .push(Error::new(message).at(position).with_help(READ_IT));
            }
        }
    }
}

fn doubt_built_in_words(words: &str, doubt: DoubtId, cx: &mut Context) {
    let out = &mut cx.out;
    for token in &mut out.tokens {
        if out.built_in_files.contains(&token.file)
            && is_listed(words, out.symbols.text(token.text))
        {
            token.doubt = Some(doubt);
        }
    }
}

/// Whether a `{` after `before` belongs to `extern "C"` or a namespace.
fn opens_scope(mut before: &[Token], symbols: &Symbols) -> bool {
    while let [rest @ .., last] = before {
        match (last.kind, symbols.text(last.text)) {
            (TokenKind::String, _) | (_, "namespace") => return true,
            (TokenKind::Identifier, _) | (_, "::") => before = rest,
            _ => return false,
        }
    }
    false
}
