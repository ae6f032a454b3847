//! Unknown macros that seem to change the packing of all that follows, such as `PACK_ON`.

use super::cursor::Cursor;
use super::macro_names::has_word;
use super::words::Word;
use crate::error::Error;

const OPENING: &str = "PUSH BEGIN START ON ENABLE ENTER SET PRAGMA";
const CLOSING: &str = "POP END OFF DISABLE LEAVE STOP RESET RESTORE DEFAULT UN";
/// What else a pair of macros may stand around.
const HARMLESS: &str = "WARN WARNING WARNINGS DIAG DIAGNOSTIC DIAGNOSTICS IGNORE SUPPRESS DEPRECATED \
    DEPRECATION DEPRECATIONS VISIBILITY EXPORT API EXTERN NAMESPACE NS DECLS C HEADER ANON SECTION";

const MOST_REGIONS: usize = 64;

#[derive(Default)]
pub struct Regions {
    /// Outermost first.
    open: Vec<Region>,
    /// The index after the last macro that opened or closed one.
    noted: usize,
}

struct Region {
    /// What the macro's name has in common with that of its partner. `None` if it speaks of packing.
    subject: Option<String>,
    cause: Error,
}

impl Regions {
    pub fn within(cause: Option<Error>) -> Regions {
        let region = cause.map(|cause| Region {
            subject: None,
            cause,
        });
        Regions {
            open: region.into_iter().collect(),
            noted: 0,
        }
    }
}

/// `PACK`, `PACK1` and `POPPACK` are; `MSGPACK` and `LAPACK` are not.
fn is_about_packing(word: &str) -> bool {
    let Some((before, after)) = word.split_once("PACK") else {
        return false;
    };
    let after = after
        .strip_prefix("ED")
        .or(after.strip_prefix("ING"))
        .unwrap_or(after);
    [before, after].into_iter().all(|rest| {
        let rest = rest.trim_matches(|c: char| c.is_ascii_digit());
        rest.is_empty()
            || [OPENING, CLOSING, "STRUCT STRUCTS DATA BYTE"]
                .iter()
                .any(|list| has_word(rest, list))
    })
}

impl Cursor<'_> {
    /// The unknown macro that may have changed the packing in force here.
    pub fn packing_macro(&self) -> Option<Error> {
        self.regions.open.last().map(|region| region.cause.clone())
    }

    /// Opens or closes a region if the unknown identifier at `index` seems to. A stray one stands
    /// between declarations, and is judged more strictly.
    pub fn note_region_macro(&mut self, index: usize, is_stray: bool) {
        let name = self.text(index);
        if index < self.regions.noted || self.input.is_ordinary_name(name) {
            return;
        }
        // `PackOn` and `POPPACK` have words too.
        let mut words = name
            .to_ascii_uppercase()
            .replace("PACKET", "")
            .replace("PACKAGE", "");
        let is_attribute = has_word(&words, "PACKED ATTR ATTRIBUTE");
        let packs = words.split('_').any(is_about_packing) && !has_word(&words, HARMLESS);
        let is_about_layout = packs || words.contains("ALIGN");
        for word in ["PACKED", "PACKING", "PACK", "ALIGNMENT", "ALIGNED", "ALIGN"] {
            words = words.replace(word, "_");
        }
        let argument =
            (self.word_at(index + 1) == Word::OpenParen).then(|| self.word_at(index + 2));
        let says = |list| {
            has_word(&words, list)
                || packs && argument.is_some() && has_word(self.text(index + 2), list)
        };
        let is_other = |word: &&str| !has_word(word, OPENING) && !has_word(word, CLOSING);
        let subject = match is_about_layout {
            true => (!packs).then(|| "ALIGN".to_owned()),
            false => Some(words.split('_').filter(is_other).collect()),
        };
        let is_closing = says(CLOSING)
            || packs && argument == Some(Word::CloseParen) && !says("PUSH BEGIN START ON");
        let is_opening = match is_about_layout {
            true => {
                says(OPENING)
                    || is_stray
                        && packs
                        && !is_attribute
                        && matches!(argument, None | Some(Word::Number))
            }
            false => {
                is_stray
                    && says("PUSH BEGIN START ON")
                    && !says(HARMLESS)
                    && self.follows_unknown_header(index)
            }
        };
        let nests = says("PUSH");
        let innermost = self
            .regions
            .open
            .iter()
            .rposition(|region| region.subject == subject);
        match innermost {
            Some(region) if is_closing => _ = self.regions.open.remove(region),
            _ if is_closing || !is_opening || self.regions.open.len() == MOST_REGIONS => return,
            Some(_) if !nests => return,
            _ => {
                let cause = self.unknown_macro(index);
                self.regions.open.push(Region { subject, cause });
            }
        }
        self.regions.noted = index + 1;
    }
}
