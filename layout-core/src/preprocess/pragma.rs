//! Pragmas: those we follow, those that cannot change a layout, and those we refuse.

use std::rc::Rc;

use super::lexer::{self, Lexeme, Lexer};
use super::names::is_listed;
use super::pragma_state::{Family, PragmaState, Setting};
use super::substitute::unquote;
use super::table::Entry;
use super::text::Text;
use super::{Preprocessor, known};
use crate::error::Result;
use crate::source::Language;
use crate::target::Compiler;
use crate::token::{DoubtId, Pragmas, Symbol, TokenKind};

const HARMLESS: &str = "warning message comment region endregion mark ident STDC omp acc weak \
    redefine_extname unused unroll nounroll ivdep loop intrinsic function deprecated \
    detect_mismatch optimize inline_depth inline_recursion auto_inline alloc_text code_seg \
    data_seg bss_seg const_seg init_seg section runtime_checks check_stack strict_gs_check \
    float_control fenv_access fp_contract component conform hdrstop include_alias managed \
    unmanaged make_public setlocale execution_character_set system_header prefast suppress \
    warn diag_* nv_* anon_unions no_anon_unions language export import interface implementation \
    cplusplus_only long_calls no_long_calls long_calls_off CHECKED_SCOPE";
const HARMLESS_IN_GCC: &str = "diagnostic visibility system_header poison dependency warning target \
    ivdep unroll novector pch_preprocess aarch64 arm";
const HARMLESS_IN_CLANG: &str = "diagnostic system_header assume_nonnull arc_cf_code_audited loop fp \
    optimize section deprecated final restrict_expansion module max_tokens_* unsafe_buffer_usage";
/// Words of the pragmas that do change layouts.
const LAYOUT_WORDS: [&str; 6] = [
    "pack",
    "align",
    "ms_struct",
    "storage_order",
    "vtordisp",
    "pointers_to",
];

/// What `push_macro` saved.
pub struct SavedMacro {
    name: Symbol,
    entry: Entry,
    branch: u32,
    doubt: Option<DoubtId>,
}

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
        let mut tokens = self.parenthesized(&mut operator)?;
        let mut doubt = self.doubt_in(&[operator]);
        if operator.is(known::PRAGMA) {
            tokens = self.expand_alone(tokens)?;
            doubt = doubt.or(self.doubt_in(&tokens));
            let [
                literal @ Lexeme {
                    kind: TokenKind::String,
                    ..
                },
                _end,
            ] = tokens[..]
            else {
                let Some(doubt) = doubt.or(self.branch_doubt) else {
                    return Err(self.error_at(&operator, "`_Pragma` needs one string".to_owned()));
                };
                self.pragmas.forget(Family::Pack, doubt);
                self.set_pragmas(self.pragmas.state);
                return Ok(());
            };
            let text = Text::new(unquote(self.text(literal.text)).as_bytes(), "_Pragma")?;
            self.spend(text.bytes.len())?;
            let mut lexer = Lexer::new(Rc::new(text), operator.file, self.source.language);
            tokens = lexer.rest_of_line(&mut self.out.symbols);
        }
        // Another definition of the macro that held it may be an attribute of what follows.
        self.pending_doubt = doubt;
        self.pragma(&tokens, doubt)
    }

    /// Doubt beyond that of the branch being read, whose pragmas are settled at its `#endif`.
    pub(super) fn doubt_in(&self, tokens: &[Lexeme]) -> Option<DoubtId> {
        for token in tokens {
            if token.doubt.is_some() && token.doubt != self.branch_doubt {
                return token.doubt;
            }
        }
        None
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
                if text.starts_with("GCC error") {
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
            let doubt = self.new_doubt(message, "use `probe`, which asks the compiler");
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

    /// The name in `("NAME")`.
    fn named_macro(&mut self, arguments: &[Lexeme]) -> Result<Symbol> {
        match arguments {
            [_, name, _, ..] if name.kind == TokenKind::String => {
                let name = unquote(self.text(name.text));
                Ok(self.out.symbols.intern(&name))
            }
            _ => Err(self.error("`push_macro` and `pop_macro` need a name in quotes".to_owned())),
        }
    }

    fn push_macro(&mut self, arguments: &[Lexeme], doubt: Option<DoubtId>) -> Result<()> {
        let name = self.named_macro(arguments)?;
        self.saved_macros.push(SavedMacro {
            name,
            entry: self.macros.entry(name).clone(),
            branch: if doubt.is_some() {
                u32::MAX
            } else {
                self.macros.branch()
            },
            doubt: doubt.or(self.branch_doubt),
        });
        Ok(())
    }

    fn pop_macro(&mut self, arguments: &[Lexeme], doubt: Option<DoubtId>) -> Result<()> {
        let name = self.named_macro(arguments)?;
        let found = self
            .saved_macros
            .iter()
            .rposition(|saved| saved.name == name);
        self.spend(self.saved_macros.len() - found.unwrap_or(0))?;
        let Some(index) = found else { return Ok(()) };
        let saved = &mut self.saved_macros[index];
        let is_paired = doubt.is_none() && saved.branch == self.macros.branch();
        let entry = match doubt.or(saved.doubt).or(self.branch_doubt) {
            // A compiler may not pair the two, so every later pop is in doubt too.
            Some(doubt) if !is_paired => {
                (saved.branch, saved.doubt) = (u32::MAX, Some(doubt));
                let mut entry = saved
                    .entry
                    .clone()
                    .join(self.macros.entry(name).clone(), doubt);
                entry.doubt = Some(doubt);
                entry
            }
            _ => self.saved_macros.remove(index).entry,
        };
        self.macros.set(name, entry);
        Ok(())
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
