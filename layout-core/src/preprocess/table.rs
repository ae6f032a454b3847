//! The macros in force, and how sure we are of each.
//!
//! Within one branch of an undecidable conditional, what the branch defines is certain. Its changes
//! are undone when it ends, and at the `#endif` the outcomes of all branches are joined.

use std::rc::Rc;

use super::definition::Macro;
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
    Unsure,
}

#[derive(Clone)]
pub struct Entry {
    pub presence: Presence,
    /// With `doubt`, one of the definitions that it may have.
    pub definition: Option<Rc<Macro>>,
    pub doubt: Option<DoubtId>,
}

impl Entry {
    pub const UNTOUCHED: Entry = Entry::absent(Presence::Untouched);

    pub const fn absent(presence: Presence) -> Entry {
        Entry {
            presence,
            definition: None,
            doubt: None,
        }
    }

    pub fn defined(definition: Macro) -> Entry {
        Entry {
            presence: Presence::Defined,
            definition: Some(Rc::new(definition)),
            doubt: None,
        }
    }

    /// What is known if either may hold. Where the definitions differ, `self`'s is kept.
    pub fn join(self, other: Entry, doubt: DoubtId) -> Entry {
        use Presence::{Defined, Removed, Unsure, Untouched};
        let presence = match (self.presence, other.presence) {
            (Defined, Defined) => Defined,
            (Defined | Unsure, _) | (_, Defined | Unsure) => Unsure,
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
            doubt,
        }
    }
}

pub struct Slot {
    pub entry: Entry,
    /// Whether its expansion is being read.
    pub is_expanding: bool,
    /// The branch whose journal already holds its former entry.
    branch: u32,
    /// Scratch for `Preprocessor::join_macros`: how many branches changed it.
    pub changes: u32,
}

/// A macro and an entry that it had.
pub struct Change {
    pub name: Symbol,
    pub entry: Entry,
    branch: u32,
}

/// Where an undecidable branch began.
#[derive(Clone, Copy)]
pub struct Mark {
    journal: usize,
    outer_branch: u32,
}

#[derive(Default)]
pub struct Table {
    /// Indexed by `Symbol`, and only as long as it has to be.
    pub slots: Vec<Slot>,
    journal: Vec<Change>,
    /// The innermost undecidable branch, counted from 1; 0 outside any.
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

    pub fn is_expanding(&self, name: Symbol) -> bool {
        let slots = self.slots.as_slice();
        (name.0 as usize) < slots.len() && slots[name.0 as usize].is_expanding
    }

    pub fn slot(&mut self, name: Symbol) -> &mut Slot {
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
}
