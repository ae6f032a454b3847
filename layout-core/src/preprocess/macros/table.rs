//! The macros in force, and how sure we are of each.
//!
//! Within one branch of a conditional in doubt, what the branch defines is certain. Its changes
//! are undone when it ends, and at the `#endif` the outcomes of all branches are joined.

use std::sync::Arc;

use super::definition::{Form, Macro};
use crate::error::Result;
use crate::preprocess::context::Context;
use crate::preprocess::lex::symbol;
use crate::token::{DoubtId, Symbol};

#[derive(Clone, Copy)]
pub enum Presence {
    /// Nothing that was read mentions it.
    Untouched,
    /// Undefined after that many system headers, none of which can have it defined now.
    Removed {
        headers: u32,
    },
    Defined,
    /// `Entry::doubt` says why.
    InDoubt,
}

#[derive(Clone)]
pub struct Entry {
    pub presence: Presence,
    /// With `doubt`, one of the definitions that it may have.
    pub definition: Option<Arc<Macro>>,
    pub doubt: Option<DoubtId>,
    /// How many system headers are known to have left the definition as it is.
    pub headers_before: u32,
    pub alternatives: Alternatives,
}

/// What a macro in doubt may be, besides the definition that is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alternatives {
    /// Only definitions that are inert: see `inert`.
    Inert,
    /// Also whatever it was before the input defined it.
    InertOrOutside,
    Any,
}

impl Entry {
    pub const UNTOUCHED: Entry = Entry::absent(Presence::Untouched);

    pub const fn absent(presence: Presence) -> Entry {
        Entry {
            presence,
            definition: None,
            doubt: None,
            headers_before: u32::MAX,
            alternatives: Alternatives::Inert,
        }
    }

    pub fn defined(definition: Macro) -> Entry {
        Entry {
            presence: Presence::Defined,
            definition: Some(Arc::new(definition)),
            doubt: None,
            headers_before: u32::MAX,
            alternatives: Alternatives::Inert,
        }
    }

    /// What is known if either may hold. Where the definitions differ, `self`'s is kept.
    pub fn join(self, other: Entry, doubt: DoubtId) -> Entry {
        use Presence::{Defined, InDoubt, Removed, Untouched};
        let presence = match (self.presence, other.presence) {
            (Defined, Defined) => Defined,
            (Defined | InDoubt, _) | (_, Defined | InDoubt) => InDoubt,
            (Removed { headers: a }, Removed { headers: b }) => Removed { headers: a.min(b) },
            _ => Untouched,
        };
        let doubt = match (presence, &self.definition, &other.definition) {
            (Untouched | Removed { .. }, ..) => None,
            (Defined, Some(a), Some(b)) if a.is_same_as(b) => self.doubt.or(other.doubt),
            _ => Some(doubt),
        };
        Entry {
            presence,
            definition: self.definition.or(other.definition),
            headers_before: self.headers_before.min(other.headers_before),
            alternatives: Alternatives::Any,
            doubt,
        }
    }
}

struct Slot {
    entry: Entry,
    /// Whether its expansion is being read.
    is_expanding: bool,
    /// The branch whose journal already holds its former entry.
    branch: u32,
    /// Scratch for `join_branches`: how many branches changed it.
    changes: u32,
}

/// A macro and an entry that it had.
pub struct Change {
    pub name: Symbol,
    pub entry: Entry,
    branch: u32,
}

/// Where a branch in doubt began.
#[derive(Clone, Copy)]
pub struct Mark {
    journal: usize,
    outer_branch: u32,
}

#[derive(Default)]
pub struct Table {
    /// Indexed by `Symbol`, and only as long as it has to be.
    slots: Vec<Slot>,
    journal: Vec<Change>,
    /// The innermost branch in doubt, counted from 1; 0 outside any.
    branch: u32,
    branches: u32,
}

impl Table {
    pub fn entry(&self, name: Symbol) -> &Entry {
        let slots = self.slots.as_slice();
        match (name.0 as usize) < slots.len() {
            true => &slots[name.0 as usize].entry,
            false => const { &Entry::UNTOUCHED },
        }
    }

    pub fn is_defined(&self, name: Symbol) -> bool {
        matches!(self.entry(name).presence, Presence::Defined)
    }

    /// Every name that may have a definition.
    pub fn names(&self) -> impl Iterator<Item = Symbol> + use<> {
        (0..self.slots.len() as u32).map(Symbol)
    }

    /// Defines a nameless macro that only records a fact, such as "this file was included".
    pub fn set_flag(&mut self, flag: Symbol) {
        self.set(flag, Entry::defined(Macro::without_body(Form::Object)));
    }

    /// Notes what the first so many system `headers` did to `name`. That holds in every branch.
    pub fn note_headers(&mut self, name: Symbol, headers: u32, doubt: Option<DoubtId>) {
        let entry = &mut self.slot(name).entry;
        entry.headers_before = headers;
        if doubt.is_some() {
            (entry.doubt, entry.alternatives) = (entry.doubt.or(doubt), Alternatives::Any);
        }
    }

    pub fn set_expanding(&mut self, name: Symbol, is_expanding: bool) {
        self.slot(name).is_expanding = is_expanding;
    }

    pub fn is_expanding(&self, name: Symbol) -> bool {
        let slots = self.slots.as_slice();
        (name.0 as usize) < slots.len() && slots[name.0 as usize].is_expanding
    }

    fn slot(&mut self, name: Symbol) -> &mut Slot {
        while self.slots.len() <= name.0 as usize {
            self.slots.push(Slot {
                entry: Entry::UNTOUCHED,
                is_expanding: false,
                branch: 0,
                changes: 0,
            });
        }
        &mut self.slots.as_mut_slice()[name.0 as usize]
    }

    pub fn set(&mut self, name: Symbol, entry: Entry) {
        let current = self.branch;
        let slot = self.slot(name);
        let entry = std::mem::replace(&mut slot.entry, entry);
        let branch = std::mem::replace(&mut slot.branch, current);
        if branch != current {
            self.journal.push(Change {
                name,
                entry,
                branch,
            });
        }
    }

    pub fn branch(&self) -> u32 {
        self.branch
    }

    pub fn begin_branch(&mut self) -> Mark {
        self.branches += 1;
        Mark {
            journal: self.journal.len(),
            outer_branch: std::mem::replace(&mut self.branch, self.branches),
        }
    }

    /// Undoes the branch, and adds what it made of each macro to `outcomes`.
    pub fn end_branch(&mut self, mark: Mark, outcomes: &mut Vec<Change>) {
        self.branch = mark.outer_branch;
        while self.journal.len() > mark.journal {
            let Some(mut change) = self.journal.pop() else {
                break;
            };
            let slot = self.slot(change.name);
            slot.branch = change.branch;
            std::mem::swap(&mut slot.entry, &mut change.entry);
            outcomes.push(change);
        }
    }

    /// Sets each macro in `outcomes` to what is known after any one of so many `paths`.
    pub fn join_branches(
        &mut self,
        outcomes: Vec<Change>,
        paths: u32,
        doubt: DoubtId,
        cx: &mut Context,
    ) -> Result<()> {
        cx.spend(outcomes.len() * 4)?;
        for outcome in &outcomes {
            self.slot(outcome.name).changes += 1;
        }
        for Change {
            name, mut entry, ..
        } in outcomes
        {
            let is_changed_on_every_path = std::mem::take(&mut self.slot(name).changes) == paths;
            if !is_changed_on_every_path {
                entry = self.join_entries(self.entry(name).clone(), entry, doubt, cx)?;
            }
            self.set(name, entry);
        }
        Ok(())
    }

    /// Of two definitions, keeps the one that may hold a layout pragma: its effect outlasts the
    /// tokens that carry the doubt.
    fn join_entries(&self, a: Entry, b: Entry, doubt: DoubtId, cx: &mut Context) -> Result<Entry> {
        let alternatives = match (&a.definition, &b.definition) {
            (Some(a), Some(b)) if a.is_same_as(b) => Alternatives::Inert,
            (Some(a), Some(b)) if a.form == b.form && a.is_inert(cx) && b.is_inert(cx) => {
                Alternatives::Inert
            }
            (Some(_), Some(_)) => Alternatives::Any,
            _ => Alternatives::InertOrOutside,
        };
        let has_two = a.definition.is_some() && b.definition.is_some();
        let keeps_second = has_two && self.pragma_risk(&b, cx)? > self.pragma_risk(&a, cx)?;
        Ok(Entry {
            alternatives: alternatives.max(a.alternatives).max(b.alternatives),
            ..if keeps_second {
                b.join(a, doubt)
            } else {
                a.join(b, doubt)
            }
        })
    }

    fn pragma_risk(&self, entry: &Entry, cx: &mut Context) -> Result<PragmaRisk> {
        /// Macros that refer to more than this are not searched to the end.
        const MOST_MACROS: usize = 32;
        let (mut has_operator, mut has_layout_word) = (false, false);
        let mut reached = Vec::from_iter(entry.definition.clone());
        let mut next = 0;
        while let Some(definition) = reached.get(next).cloned() {
            next += 1;
            cx.spend(definition.body.len())?;
            for part in &definition.body {
                let text = cx.text(part.token.text);
                has_operator |=
                    matches!(part.token.text, symbol::PRAGMA | symbol::MICROSOFT_PRAGMA);
                has_layout_word |= LAYOUT_WORDS.iter().any(|word| text.contains(word));
                if let Some(inner) = &self.entry(part.token.text).definition
                    && reached.len() < MOST_MACROS
                    && !reached.iter().any(|seen| Arc::ptr_eq(seen, inner))
                {
                    reached.push(inner.clone());
                }
            }
        }
        Ok(match (has_operator, has_layout_word) {
            (false, _) => PragmaRisk::None,
            (true, false) => PragmaRisk::SomePragma,
            (true, true) => PragmaRisk::LayoutPragma,
        })
    }
}

/// What a macro may expand to.
#[derive(PartialEq, PartialOrd)]
enum PragmaRisk {
    None,
    SomePragma,
    LayoutPragma,
}

/// Words of the pragmas that do change layouts.
const LAYOUT_WORDS: [&str; 6] = [
    "pack",
    "align",
    "ms_struct",
    "storage_order",
    "vtordisp",
    "pointers_to",
];
