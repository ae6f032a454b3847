//! The pragmas that are not modelled: which are harmless, and how long the others are in force.

use super::state::Family;
use crate::preprocess::context::Context;
use crate::preprocess::lex::Lexeme;
use crate::preprocess::word_list::is_listed;
use crate::targets::Compiler;

const HARMLESS: &str = "\
    warning message comment region endregion mark ident STDC omp acc weak unused \
    unroll nounroll ivdep loop intrinsic function deprecated detect_mismatch optimize inline_depth \
    inline_recursion auto_inline alloc_text code_seg data_seg bss_seg const_seg init_seg section \
    runtime_checks check_stack strict_gs_check float_control fenv_access fp_contract component \
    conform hdrstop managed unmanaged make_public setlocale execution_character_set system_header \
    prefast suppress warn diag_* nv_* anon_unions no_anon_unions language export import interface \
    implementation cplusplus_only long_calls no_long_calls long_calls_off CHECKED_SCOPE \
    external_header";
const HARMLESS_IN_GCC: &str = "\
    diagnostic visibility system_header poison dependency error warning target ivdep unroll \
    novector pch_preprocess aarch64 arm";
const HARMLESS_IN_CLANG: &str = "\
    diagnostic system_header assume_nonnull arc_cf_code_audited loop fp optimize section \
    deprecated final restrict_expansion module max_tokens_* unsafe_buffer_usage";
/// What a pragma that we do not model does to its family's state.
pub enum Effect {
    Refuse,
    Reset,
    Push,
    PushAndRefuse,
    Pop,
}

/// `None` for a pragma that cannot change a layout.
pub fn effect_of(tokens: &[Lexeme], text: &str, cx: &Context) -> Option<(Family, Effect)> {
    let word = |index: usize| tokens.get(index).map_or("", |token| cx.text(token.text));
    let has = |words: &str| {
        tokens
            .iter()
            .any(|token| is_listed(words, cx.text(token.text)))
    };
    let unless = |is_default: bool| {
        if is_default {
            Effect::Reset
        } else {
            Effect::Refuse
        }
    };
    let is_microsoft_cpp = cx.target.compiler == Compiler::Msvc && cx.is_cpp();
    Some(match (word(0), word(1)) {
        ("ms_struct", state) => (Family::MsStruct, unless(matches!(state, "off" | "reset"))),
        ("scalar_storage_order", order) => (Family::StorageOrder, unless(order == "default")),
        ("options", "align") | ("align", _) => (
            // Clang keeps these on the stack of `#pragma pack`.
            if cx.target.compiler == Compiler::Clang {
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
