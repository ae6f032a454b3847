//! MSVC sizes the pointers to a class's members when it first needs to, which may be before the
//! class is defined, and in text that we step over: a function's body, an initialiser, a template.
//!
//! So this scans the tokens, and assumes that every mention which could fix the size does.

use super::tokens::{Cursor, Word};
use super::types::{Ty, Types};
use crate::decl::{RecordId, Type};

#[derive(Default)]
pub struct MemberPointerUses {
    /// By symbol.
    names: Vec<Mentions>,
    scanned: usize,
    /// The class's name in the last `Class::*` that was read.
    last_pointer: Option<usize>,
    /// The same, for those that only make a typedef, which needs no size. Ascending.
    in_typedefs: Vec<usize>,
    /// Whether there was a `T::*` whose `T` may stand for any class.
    has_pointer_into_any: bool,
}

#[derive(Clone, Default)]
struct Mentions {
    is_class: bool,
    /// It stood before `::*`.
    is_pointed_into: bool,
    /// It stood alone, as it does in an alias or a template's argument.
    is_handed_on: bool,
    /// The undefined classes that typedefs of this name point into.
    typedefs: Vec<RecordId>,
}

impl MemberPointerUses {
    /// Notes a `Class::*` whose class is named at `name`.
    pub fn note_pointer(&mut self, name: usize) {
        self.last_pointer = Some(name);
    }

    pub fn note_typedef(&mut self, cursor: &Cursor, types: &mut Types, name: usize, ty: Ty) {
        if let Type::MemberPointer { class, .. } = *types.kind(ty)
            && let Some(id) = types.as_record(Ty::of(class))
        {
            let pointer = self.last_pointer.take();
            self.in_typedefs.extend(pointer);
            if types.incompleteness(Ty::of(class)).is_some() {
                self.scan_mentions(cursor, types, name + 1);
                let symbol = cursor.symbol(name).0 as usize;
                self.names[symbol].typedefs.push(id);
            }
        }
    }

    /// For a class that was declared before, and is now being defined at `name`.
    pub fn note_definition(
        &mut self,
        cursor: &Cursor,
        types: &mut Types,
        id: RecordId,
        name: usize,
    ) {
        self.scan_mentions(cursor, types, name);
        let mentions = &self.names[cursor.symbol(name).0 as usize];
        if mentions.is_pointed_into || mentions.is_handed_on && self.has_pointer_into_any {
            types.note_early_use(id);
        }
    }

    fn scan_mentions(&mut self, cursor: &Cursor, types: &mut Types, end: usize) {
        let symbols = cursor.symbols().count();
        self.names.resize(symbols, Mentions::default());
        while self.scanned < end {
            self.note_mention(cursor, types, self.scanned);
            self.scanned += 1;
        }
    }

    fn note_mention(&mut self, cursor: &Cursor, types: &mut Types, index: usize) {
        let (word, next) = (cursor.word_at(index), cursor.word_at(index + 1));
        let is_pointer = next == Word::ColonColon && cursor.word_at(index + 2) == Word::Star;
        if word != Word::Identifier && !is_pointer {
            return;
        }
        let follows_keyword = index > 0 && cursor.word_at(index - 1).is_tag_keyword();
        let symbol = cursor.symbol(index).0 as usize;
        let mentions = &mut self.names[symbol];
        while let Some(class) = mentions.typedefs.pop() {
            types.note_early_use(class);
        }
        match next {
            _ if is_pointer && self.in_typedefs.binary_search(&index).is_err() => {
                mentions.is_pointed_into = true;
                self.has_pointer_into_any |= !mentions.is_class;
            }
            Word::Semicolon | Word::OpenBrace | Word::Colon if follows_keyword => {
                mentions.is_class = true
            }
            Word::Star | Word::Amp | Word::AmpAmp | Word::ColonColon => {}
            _ => mentions.is_handed_on = true,
        }
    }
}
