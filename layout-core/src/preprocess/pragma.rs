//! Pragmas: those we follow, those that cannot change a layout, and those we refuse.

use std::rc::Rc;

use super::doubt::ASK_THE_COMPILER;
use super::lexer::{self, Lexeme, Lexer};
use super::names::is_listed;
use super::pragma_state::{Family, PragmaState, Setting};
use super::substitute::unquote;
use super::table::Entry;
use super::text::Text;
use super::{Preprocessor, known};
use crate::error::Result;
use crate::source::Language;
use crate::targets::Compiler;
use crate::token::{DoubtId, Pragmas, TokenKind};

const HARMLESS: &str = "\
    warning message comment region endregion mark ident STDC omp acc weak redefine_extname unused \
    unroll nounroll ivdep loop intrinsic function deprecated detect_mismatch optimize inline_depth \
    inline_recursion auto_inline alloc_text code_seg data_seg bss_seg const_seg init_seg section \
    runtime_checks check_stack strict_gs_check float_control fenv_access fp_contract component \
    conform hdrstop managed unmanaged make_public setlocale execution_character_set system_header \
    prefast suppress warn diag_* nv_* anon_unions no_anon_unions language export import interface \
    implementation cplusplus_only long_calls no_long_calls long_calls_off CHECKED_SCOPE";
const HARMLESS_IN_GCC: &str = "\
    diagnostic visibility system_header poison dependency error warning target ivdep unroll \
    novector pch_preprocess aarch64 arm";
const HARMLESS_IN_CLANG: &str = "\
    diagnostic system_header assume_nonnull arc_cf_code_audited loop fp optimize section \
    deprecated final restrict_expansion module max_tokens_* unsafe_buffer_usage";
/// Words of the pragmas that do change layouts.
const LAYOUT_WORDS: [&str; 6] = [
    "pack",
    "align",
    "ms_struct",
    "storage_order",
    "vtordisp",
    "pointers_to",
];

/// What a pragma that we do not model does to its family's state.
enum Effect {
    Refuse,
    Reset,
    Push,
    PushAndRefuse,
    Pop,
}

impl Preprocessor<'_> {
    pub(super) fn pragma_directive(&mut self) -> Result<()> {
        let line = self.rest_of_line()?;
        let mut doubt = None;
        if self.in_arguments {
            let message = "a layout pragma stands in a macro's arguments".to_owned();
            doubt = Some(self.new_doubt(message, "write it as `_Pragma`, or use `probe`"));
        }
        self.pragma(&line, doubt)
    }

    /// `_Pragma("…")` or `__pragma(…)`.
    pub(super) fn pragma_operator(&mut self, mut operator: Lexeme) -> Result<()> {
        let result = match self.pragma_operand(&mut operator) {
            Ok(tokens) => self.pragma(&tokens, operator.doubt),
            Err(error) => Err(error),
        };
        // Another definition of the macro that held it may be an attribute of what follows.
        self.pending_doubt = operator.doubt;
        match (&result, operator.doubt.or(self.branch_doubt)) {
            (Err(_), Some(doubt)) if !self.stopped => {
                self.pragmas.forget(Family::Pack, doubt);
                self.set_pragmas(self.pragmas.state);
                Ok(())
            }
            _ => result,
        }
    }

    fn pragma_operand(&mut self, operator: &mut Lexeme) -> Result<Vec<Lexeme>> {
        let tokens = self.parenthesized(operator)?;
        if operator.is(known::MICROSOFT_PRAGMA) {
            return Ok(tokens);
        }
        let tokens = self.expand_alone(tokens)?;
        operator.doubt = operator.doubt.or(lexer::doubt_in(&tokens));
        if tokens.len() != 2 || tokens[0].kind != TokenKind::String {
            return Err(self.error_at(operator, "`_Pragma` needs one string".to_owned()));
        }
        let text = Text::new(unquote(self.text(tokens[0].text)).as_bytes(), "_Pragma")?;
        self.spend(text.bytes.len())?;
        let mut lexer = Lexer::new(Rc::new(text), operator.file, self.source.language);
        Ok(lexer.rest_of_line(&mut self.out.symbols))
    }

    /// With `doubt`, a compiler may see another pragma here, or none.
    fn pragma(&mut self, tokens: &[Lexeme], doubt: Option<DoubtId>) -> Result<()> {
        let Some((first, rest)) = tokens.split_first() else {
            return Ok(());
        };
        let family = match self.text(first.text) {
            "once" => {
                self.pragma_once();
                return Ok(());
            }
            "push_macro" => return self.push_macro(rest, doubt),
            "pop_macro" => return self.pop_macro(rest, doubt),
            "pack" => {
                self.pragma_pack(rest)?;
                Family::Pack
            }
            _ => {
                let text = lexer::spell(tokens, &self.out.symbols);
                if text.starts_with("GCC error") && doubt.or(self.branch_doubt).is_none() {
                    return Err(self.error(format!("#pragma {text}")));
                }
                let Some((family, effect)) = self.effect_of(tokens, &text) else {
                    return Ok(());
                };
                self.apply_effect(family, effect, &text);
                family
            }
        };
        if let Some(doubt) = doubt {
            self.pragmas.forget(family, doubt);
        }
        self.set_pragmas(self.pragmas.state);
        Ok(())
    }

    /// `None` for a pragma that cannot change a layout.
    fn effect_of(&self, tokens: &[Lexeme], text: &str) -> Option<(Family, Effect)> {
        let word = |index: usize| tokens.get(index).map_or("", |token| self.text(token.text));
        let has = |words: &str| {
            tokens
                .iter()
                .any(|token| is_listed(words, self.text(token.text)))
        };
        let unless = |is_default: bool| {
            if is_default {
                Effect::Reset
            } else {
                Effect::Refuse
            }
        };
        let is_microsoft_cpp =
            self.target.compiler == Compiler::Msvc && self.source.language == Language::Cpp;
        Some(match (word(0), word(1)) {
            ("ms_struct", state) => (Family::MsStruct, unless(matches!(state, "off" | "reset"))),
            ("scalar_storage_order", order) => (Family::StorageOrder, unless(order == "default")),
            ("options", "align") | ("align", _) => (
                // Clang keeps these on the stack of `#pragma pack`.
                if self.target.compiler == Compiler::Clang {
                    Family::Pack
                } else {
                    Family::Align
                },
                if has("reset") {
                    Effect::Pop
                } else {
                    Effect::PushAndRefuse
                },
            ),
            ("vtordisp" | "pointers_to_members", _) if !is_microsoft_cpp => return None,
            ("vtordisp", _) => match word(2) {
                "pop" => (Family::Vtordisp, Effect::Pop),
                "push" => (Family::Vtordisp, Effect::PushAndRefuse),
                mode => (Family::Vtordisp, unless(matches!(mode, ")" | "on" | "1"))),
            },
            ("pointers_to_members", _) => (Family::MemberPointers, unless(word(2) == "best_case")),
            ("clang", "attribute") => {
                let reaches_types = has("record field enum type_alias");
                let effect = match (has("push"), reaches_types) {
                    _ if has("pop") => Effect::Pop,
                    (true, true) => Effect::PushAndRefuse,
                    (true, false) => Effect::Push,
                    (false, true) => Effect::Refuse,
                    (false, false) => return None,
                };
                (Family::ClangAttribute, effect)
            }
            ("GCC", "push_options") => (Family::Optimize, Effect::Push),
            ("GCC", "pop_options") => (Family::Optimize, Effect::Pop),
            ("GCC", "reset_options") => (Family::Optimize, Effect::Reset),
            ("GCC", "optimize") if text.contains("pack-struct") || text.contains("short-") => {
                (Family::Optimize, Effect::Refuse)
            }
            ("GCC", "optimize") => return None,
            ("GCC", name) if is_listed(HARMLESS_IN_GCC, name) => return None,
            ("clang", name) if is_listed(HARMLESS_IN_CLANG, name) => return None,
            (name, _) if is_listed(HARMLESS, name) => return None,
            _ => (Family::Unknown, Effect::Refuse),
        })
    }

    fn apply_effect(&mut self, family: Family, effect: Effect, text: &str) {
        match effect {
            Effect::Push | Effect::PushAndRefuse => self.pragmas.push(family, None),
            Effect::Pop => _ = self.pragmas.pop(family, None, &mut 0),
            Effect::Reset => self.pragmas.set(family, Setting::Default),
            Effect::Refuse => {}
        }
        if let Effect::Refuse | Effect::PushAndRefuse = effect {
            let message = format!("`#pragma {text}` may change layouts, and is not modelled");
            let doubt = self.new_doubt(message, ASK_THE_COMPILER);
            self.pragmas.set(family, Setting::Refused(doubt));
        }
    }

    /// Puts `state` in force from the next token on.
    pub(super) fn set_pragmas(&mut self, state: PragmaState) {
        self.pragmas.state = state;
        let mut pragmas = Pragmas::default();
        for setting in &state.settings {
            match *setting {
                Setting::Default => {}
                Setting::Packed(bytes) => pragmas.pack = Some(bytes),
                Setting::Refused(doubt) => {
                    pragmas.refusal = Some(self.out.doubts[doubt.0 as usize].clone())
                }
            }
        }
        let next_token = self.out.tokens.len();
        match self.out.pragmas.last_mut() {
            Some((start, last)) if *start == next_token => *last = pragmas,
            Some((_, last)) if last.pack == pragmas.pack && last.refusal == pragmas.refusal => {}
            _ => self.out.pragmas.push((next_token, pragmas)),
        }
    }

    /// 2 if the macro may expand to a layout pragma, 1 if to some pragma, otherwise 0.
    pub(super) fn pragma_risk(&mut self, entry: &Entry) -> Result<u8> {
        /// Macros that refer to more than this are not searched to the end.
        const MOST_MACROS: usize = 32;
        let (mut has_operator, mut has_layout_word) = (false, false);
        let mut reached = Vec::from_iter(entry.definition.clone());
        let mut next = 0;
        while let Some(definition) = reached.get(next).cloned() {
            next += 1;
            self.spend(definition.body.len())?;
            for part in &definition.body {
                let text = self.text(part.token.text);
                has_operator |= matches!(part.token.text, known::PRAGMA | known::MICROSOFT_PRAGMA);
                has_layout_word |= LAYOUT_WORDS.iter().any(|word| text.contains(word));
                if let Some(inner) = &self.macros.entry(part.token.text).definition
                    && reached.len() < MOST_MACROS
                    && !reached.iter().any(|seen| Rc::ptr_eq(seen, inner))
                {
                    reached.push(inner.clone());
                }
            }
        }
        Ok(u8::from(has_operator) + u8::from(has_operator && has_layout_word))
    }
}
