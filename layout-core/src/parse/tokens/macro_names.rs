//! Judges by its spelling whether an undeclared identifier is a macro that changes layouts.

use super::cursor::Cursor;
use crate::error::Error;

/// Words of macro names that stand where a tag or a member's name could.
const LAYOUT_HINTS: &str =
    "PACK PACKED ALIGN ALIGNED ATTR ATTRIBUTE DUMMYUNIONNAME DUMMYSTRUCTNAME";
/// Words of macro names such as `__BEGIN_DECLS`, which bracket whole headers.
const BRACKETED: &str = "DECLS DECL EXTERN EXTERNC NAMESPACE CPLUSPLUS CDECLS NONNULL";

impl Cursor<'_> {
    pub fn with_unknown_name_help(&self, error: Error, index: usize) -> Error {
        let advice = "if it is a macro, give its value with `define` (or `undef` the condition \
            that leads here); or use `probe`, which asks the real compiler";
        match self.unread_header_before(index) {
            Some(header) => error.with_help(&format!(
                "it may come from `{header}`, which was not read; {advice}"
            )),
            None => error.with_help(advice),
        }
    }

    pub fn unread_header_before(&self, index: usize) -> Option<&str> {
        match &self.input.unread_header {
            Some((after, header)) if *after <= index => Some(header),
            _ => None,
        }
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
        let name = self.text(index);
        if has_word(name, "PACK PACKED PACKING") {
            if has_word(name, "POP END RESET RESTORE") {
                self.packing_macro = None;
            } else if has_word(name, "PUSH BEGIN START PRAGMA") {
                self.packing_macro = Some(error.clone());
            }
        }
        self.add_doubt(error);
    }

    /// Whether a tag or member name that could stand as it is seems to be a macro all the same.
    pub fn hints_at_layout(&self, index: usize) -> bool {
        let name = self.text(index);
        if self.unread_header_before(index).is_none() || !looks_like_macro(name) {
            return false;
        }
        let stem = name.trim_matches(|c: char| c == '_' || c.is_ascii_digit());
        match stem.rsplit_once('_') {
            Some((_, last)) => has_word(last, "PACKED ALIGNED"),
            None => has_word(stem, LAYOUT_HINTS) && !stem.eq_ignore_ascii_case("ATTR"),
        }
    }

    /// The unknown macro that may have changed the packing in force here.
    pub fn packing_macro(&self) -> Option<Error> {
        self.packing_macro.clone()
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

/// Whether one of the parts between `name`'s underscores is in the list, in any case.
fn has_word(name: &str, list: &str) -> bool {
    for part in name.split('_') {
        for word in list.split(' ') {
            if part.eq_ignore_ascii_case(word) {
                return true;
            }
        }
    }
    false
}
