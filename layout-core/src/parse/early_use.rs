//! MSVC sizes the pointers to a class's members when it first needs to, which may be before the
//! class is defined, and in text that we step over: a function's body, an initialiser, a template.
//!
//! So this looks at the bare tokens, and takes every mention that could do so for one that does.

use super::Parser;
use super::types::Ty;
use super::words::Word;
use crate::decl::{RecordId, Type};

#[derive(Default)]
pub struct EarlyUses {
    /// By symbol.
    names: Vec<Mentions>,
    scanned: usize,
    /// The class's name in the last `Class::*` that was read.
    pub last_pointer: Option<usize>,
    /// The same, for those that only make a typedef, which needs no size. Ascending.
    in_typedefs: Vec<usize>,
    /// Whether there was a `T::*` whose `T` may stand for any class.
    has_vague_pointer: bool,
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

impl Parser<'_> {
    pub(super) fn note_member_pointer_typedef(&mut self, name: usize, ty: Ty) {
        if let Type::MemberPointer { class, .. } = *self.kind(ty)
            && self.is_msvc
            && let Some(id) = self.as_record(Ty::of(class))
        {
            let pointer = self.early_uses.last_pointer.take();
            self.early_uses.in_typedefs.extend(pointer);
            if self.incompleteness(Ty::of(class)).is_some() {
                self.scan_mentions(name + 1);
                let symbol = self.symbol(name).0 as usize;
                self.early_uses.names[symbol].typedefs.push(id);
            }
        }
    }

    /// For a class that was declared before, and is now being defined at `name`.
    pub(super) fn note_early_uses(&mut self, id: RecordId, name: usize) {
        self.scan_mentions(name);
        let uses = &self.early_uses;
        let mentions = &uses.names[self.symbol(name).0 as usize];
        if mentions.is_pointed_into || mentions.is_handed_on && uses.has_vague_pointer {
            self.layouts.note_early_use(id);
        }
    }

    fn scan_mentions(&mut self, end: usize) {
        let symbols = self.input.symbols.count();
        self.early_uses.names.resize(symbols, Mentions::default());
        while self.early_uses.scanned < end {
            self.note_mention(self.early_uses.scanned);
            self.early_uses.scanned += 1;
        }
    }

    fn note_mention(&mut self, index: usize) {
        let (word, next) = (self.words[index], self.word_at(index + 1));
        let is_pointer = next == Word::ColonColon && self.word_at(index + 2) == Word::Star;
        if word != Word::Identifier && !is_pointer {
            return;
        }
        let follows_keyword = index > 0 && self.words[index - 1].is_tag_keyword();
        let symbol = self.symbol(index).0 as usize;
        let uses = &mut self.early_uses;
        let mentions = &mut uses.names[symbol];
        while let Some(class) = mentions.typedefs.pop() {
            self.layouts.note_early_use(class);
        }
        match next {
            _ if is_pointer && uses.in_typedefs.binary_search(&index).is_err() => {
                mentions.is_pointed_into = true;
                uses.has_vague_pointer |= !mentions.is_class;
            }
            Word::Semicolon | Word::OpenBrace | Word::Colon if follows_keyword => {
                mentions.is_class = true
            }
            Word::Star | Word::Amp | Word::AmpAmp | Word::ColonColon => {}
            _ => mentions.is_handed_on = true,
        }
    }
}
