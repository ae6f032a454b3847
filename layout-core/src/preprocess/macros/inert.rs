//! Macros whose expansion has no bearing on a layout, a signature or a symbol.
//!
//! Libraries define `LIB_DEPRECATED` and its kin as an attribute or as nothing, depending on the
//! compiler's version. Which one it is may be in doubt, but need not put a declaration in doubt.

use super::definition::{Macro, Part, Role};
use super::{Alternatives, Expander, Presence};
use crate::preprocess::context::Context;
use crate::preprocess::lex::symbol;
use crate::preprocess::word_list::is_listed;
use crate::token::Symbol;

const ATTRIBUTES: &str = "\
    deprecated unavailable availability unused maybe_unused used visibility dllimport dllexport \
    nodiscard warn_unused_result format format_arg nonnull returns_nonnull sentinel malloc \
    alloc_size alloc_align access nonstring null_terminated_string_arg counted_by const pure \
    nothrow leaf cold hot noinline always_inline artificial warning error diagnose_if noescape \
    enum_extensibility flag_enum lifetimebound no_sanitize* nodebug swift_*";
const KEYWORDS: &str = "restrict __restrict __restrict__ __extension__ noexcept override";
const OPENERS: &str = "__attribute__ __attribute __declspec";

impl Expander {
    /// Whether `name` is defined, and is inert whichever definition it has.
    pub(super) fn is_surely_inert(&self, name: Symbol) -> bool {
        let (entry, cx) = (self.table.entry(name), &self.cx);
        let are_others_inert = match entry.alternatives {
            Alternatives::Inert => true,
            Alternatives::InertOrOutside => self
                .system
                .who_may_define(cx.text(name), None, self.files.owner(), cx)
                .is_none(),
            Alternatives::Any => false,
        };
        // In an argument its spelling may matter.
        are_others_inert
            && self.isolation_depth == 0
            && matches!(entry.presence, Presence::Defined)
            && entry.definition.as_ref().is_some_and(|it| it.is_inert(cx))
    }
}

impl Macro {
    pub(super) fn is_inert(&self, cx: &Context) -> bool {
        let (mut rest, mut depth, mut previous) = (self.body.as_slice(), 0, "");
        while let [part, after @ ..] = rest {
            let text = cx.text(part.token.text);
            let bare = text
                .strip_prefix("__")
                .and_then(|it| it.strip_suffix("__"))
                .unwrap_or(text);
            rest = after;
            match text {
                _ if part.role != Role::Literal || part.pasted => return false,
                "(" if depth > 0 || is_listed(OPENERS, previous) => depth += 1,
                "[" if depth > 0
                    || matches!(after, [next, ..] if cx.text(next.token.text) == "[") =>
                {
                    depth += 1
                }
                ")" | "]" if depth > 0 => depth -= 1,
                "," | "::" | "gnu" | "clang" if depth > 0 => {}
                _ if depth > 0 && is_listed(ATTRIBUTES, bare) => rest = after_arguments(after),
                _ if depth == 0 && (is_listed(KEYWORDS, text) || is_listed(OPENERS, text)) => {}
                _ => return false,
            }
            previous = text;
        }
        depth == 0 && !is_listed(OPENERS, previous)
    }
}

/// What follows the parentheses at the front of `parts`, if there are any.
fn after_arguments(parts: &[Part]) -> &[Part] {
    let mut depth = 0;
    for (index, part) in parts.iter().enumerate() {
        match part.token.text {
            symbol::OPEN => depth += 1,
            _ if depth == 0 => break,
            symbol::CLOSE if depth == 1 => return &parts[index + 1..],
            symbol::CLOSE => depth -= 1,
            _ => {}
        }
    }
    parts
}
