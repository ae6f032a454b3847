//! Judges by its spelling whether an undeclared identifier is a macro that changes layouts.

use super::cursor::Cursor;
use crate::error::Error;
use crate::token::UnreadHeader;

/// Words of macro names that stand where a tag or a member's name could.
const LAYOUT_HINTS: &str = "PACK PACKED PACKING ALIGN ALIGNED ALIGNAS ALIGNMENT ATTR ATTRIB ATTRIBUTE \
    DECLSPEC DUMMYUNIONNAME DUMMYSTRUCTNAME";
/// Words of macro names such as `__BEGIN_DECLS`, which bracket whole headers.
const BRACKETED: &str = "DECLS DECL EXTERN EXTERNC NAMESPACE CPLUSPLUS CDECLS NONNULL";

impl Cursor<'_> {
    pub fn with_unknown_name_help(&self, error: Error, index: usize) -> Error {
        let advice = "if it is a macro, give its value with `define` (or `undef` the condition \
            that leads here); or use `probe`, which asks the real compiler";
        match self.unread_headers_before(index) {
            [] => error.with_help(advice),
            headers => error.with_help(&format!(
                "it may come from {}, which was not read: name its directory with \
                 `include = \"dir\"`; {advice}",
                likely_headers(headers)
            )),
        }
    }

    pub fn unread_headers_before(&self, index: usize) -> &[UnreadHeader] {
        let headers = &self.input.unread_headers;
        &headers[..headers.partition_point(|it| it.next_token <= index)]
    }

    pub fn unknown_macro(&self, index: usize) -> Error {
        let error = self.complaint(
            index,
            "is unknown, and may be a macro that changes the layout",
        );
        self.with_unknown_name_help(error, index)
    }

    /// Puts the declaration in doubt: the identifier at `index` can only be a macro.
    pub fn suspect_macro(&mut self, index: usize) {
        let error = self.unknown_macro(index);
        self.note_region_macro(index, false);
        self.add_doubt(error);
    }

    /// Whether a header that was not read, and whose macros are not known by name, comes before.
    pub fn follows_unknown_header(&self, index: usize) -> bool {
        self.unread_headers_before(index)
            .iter()
            .any(|header| !header.is_standard)
    }

    /// Whether a tag or name that could stand as it is seems to be a macro all the same.
    pub fn hints_at_layout(&self, index: usize) -> bool {
        let name = self.text(index);
        if !looks_like_macro(name) || self.input.is_ordinary_name(name) {
            return false;
        }
        let stem = name.trim_matches(|c: char| c == '_' || c.is_ascii_digit());
        let is_plain_hint = match stem.rsplit_once('_') {
            Some((_, last)) => has_word(last, "PACKED ALIGNED"),
            None => has_word(stem, LAYOUT_HINTS) && !stem.eq_ignore_ascii_case("ATTR"),
        };
        // `__packed` is the compiler's or the C library's, whether or not a header is missing.
        let is_reserved = name.starts_with("__")
            && ["packed", "aligned"]
                .iter()
                .any(|it| stem.eq_ignore_ascii_case(it));
        if is_reserved || is_plain_hint && !self.unread_headers_before(index).is_empty() {
            return true;
        }
        // `_BATTERY_PACK` is how Windows spells a tag.
        let is_usual_tag = name.strip_prefix('_').is_some_and(|rest| {
            !rest.starts_with('_')
                && !has_word(rest.split('_').next().unwrap_or(rest), LAYOUT_HINTS)
        });
        // Words also run together, as in `CACHEALIGNED` and `ALIGNCACHE`.
        let has_joined_hint =
            name.contains("ALIGN") || name.contains("PACKED") || name.contains("CACHELINE");
        (has_word(name, LAYOUT_HINTS) || has_joined_hint)
            && is_upper_case(name)
            && !is_usual_tag
            && self.follows_unknown_header(index)
    }
}

/// Such as "`<a.h>`, `<b.h>` or one of 3 more headers", with the standard ones last.
fn likely_headers(headers: &[UnreadHeader]) -> String {
    const MOST: usize = 3;
    let unknown = headers.iter().filter(|it| !it.is_standard);
    let standard = headers.iter().rev().filter(|it| it.is_standard);
    let names = unknown.chain(standard).take(MOST);
    let mut names: Vec<String> = names.map(|it| format!("`{}`", it.name)).collect();
    if headers.len() > MOST {
        names[MOST - 1] = format!("one of {} more headers", headers.len() + 1 - MOST);
    }
    match names.split_last() {
        Some((last, front @ [_, ..])) => format!("{} or {last}", front.join(", ")),
        _ => names.concat(),
    }
}

/// Whether this is `__BEGIN_DECLS` or one of its kin.
pub fn brackets_a_header(name: &str) -> bool {
    looks_like_macro(name)
        && has_word(name, "BEGIN END START")
        && has_word(name, BRACKETED)
        && !has_word(name, LAYOUT_HINTS)
}

pub fn looks_like_macro(name: &str) -> bool {
    name.starts_with('_') || is_upper_case(name)
}

pub fn is_upper_case(name: &str) -> bool {
    !name.contains(|c: char| c.is_ascii_lowercase())
}

/// Of two adjacent identifiers, the one that scores higher is taken for the macro.
pub fn likeness(name: &str) -> u8 {
    u8::from(looks_like_macro(name)) + u8::from(has_word(name, LAYOUT_HINTS))
}

/// Whether one of the parts between `name`'s underscores and digits is in the list, in any case.
pub fn has_word(name: &str, list: &str) -> bool {
    for part in name.split(|c: char| c == '_' || c.is_ascii_digit()) {
        for word in list.split(' ') {
            if part.eq_ignore_ascii_case(word) {
                return true;
            }
        }
    }
    false
}
