//! Two empty subobjects of one class may not share an address.
//!
//! A class can hold more of them than could ever be listed. So they are looked for only where the
//! bytes of two parts overlap, which is within the few bytes of an empty class.

use super::{Base, Class, ClassPlacer, Field, unmodelled};
use crate::decl::RecordId;
use crate::error::Result;
use crate::units::Bits;

/// Steps of searching that any translation unit has, and that each base or field adds.
const INITIAL_STEPS: u64 = 1 << 22;
const STEPS_PER_PART: u64 = 256;

/// Keeps searches through hierarchies linear in the size of the input.
#[derive(Default)]
pub struct Budget {
    earned: u64,
    spent: u64,
}

impl Budget {
    pub fn allow_for(&mut self, parts: usize) {
        self.earned += parts as u64 * STEPS_PER_PART;
    }

    pub fn spend(&mut self, steps: usize) -> Result<()> {
        let limit = INITIAL_STEPS + self.earned;
        self.spent += steps as u64;
        if self.spent <= limit {
            return Ok(());
        }
        self.spent = limit;
        Err(unmodelled(
            "its hierarchy has too many subobjects to search".to_owned(),
        ))
    }
}

/// A base, a member, or an array of members.
#[derive(Clone, Copy)]
pub struct Subobject {
    class: RecordId,
    offset: Bits,
    count: u128,
    /// Whether its virtual bases come with it.
    is_complete: bool,
    /// Compilers take no note of empty classes from here on, counted from the outer class's start.
    noted_until: Bits,
}

const EVERYWHERE: Bits = Bits(u128::MAX);

/// How much of a part later ones are checked against.
#[derive(Clone, Copy)]
pub enum Extent {
    Whole,
    Start,
}

impl Subobject {
    pub fn base(class: RecordId, offset: Bits) -> Subobject {
        Subobject {
            class,
            offset,
            count: 1,
            is_complete: false,
            noted_until: EVERYWHERE,
        }
    }

    fn moved(mut self, by: Bits) -> Subobject {
        self.offset = self.offset + by;
        self
    }

    /// Just past the last address that a part can have. With MSVC that can be the very end.
    fn end(&self, defined: &[Class]) -> Bits {
        self.offset + Bits(defined[self.class.0 as usize].size.0 * self.count) + Bits::BYTE
    }
}

impl ClassPlacer<'_> {
    pub(super) fn largest_empty_part(&self, direct: &[Base]) -> Bits {
        let mut largest = Bits(0);
        for base in direct {
            largest = largest.max(self.class(base.class).largest_empty);
        }
        for field in &self.fields {
            if let Some(class) = field.class {
                largest = largest.max(self.class(class).largest_empty);
            }
        }
        largest
    }

    /// Sums up the finished class.
    pub(super) fn list_empty_holders(&mut self) {
        if self.class.properties.is_empty {
            self.class.largest_empty = self.class.size;
            self.shared.largest_empty = self.shared.largest_empty.max(self.class.size);
        }
        let mut holders = Vec::new();
        for base in &self.class.bases {
            if !base.is_virtual {
                self.push_holder(&mut holders, Subobject::base(base.class, base.offset));
            }
        }
        for (index, field) in self.fields.iter().enumerate() {
            for subobject in self.field_subobjects(field) {
                holders.push(subobject.moved(self.field_offsets[index]));
            }
        }
        self.class.empty_holders = holders;
    }

    pub(super) fn push_holder(&self, holders: &mut Vec<Subobject>, subobject: Subobject) {
        if self.class(subobject.class).largest_empty.0 != 0 && subobject.count != 0 {
            holders.push(subobject);
        }
    }

    /// The field at offset 0, if it is or holds an empty class.
    pub(super) fn field_subobjects(&self, field: &Field) -> Vec<Subobject> {
        let mut holders = Vec::new();
        if let Some(class) = field.class {
            let size = field.member.ty.layout.size.bits();
            let subobject = Subobject {
                count: size.0.checked_div(self.class(class).size.0).unwrap_or(0),
                is_complete: true,
                ..Subobject::base(class, Bits(0))
            };
            self.push_holder(&mut holders, subobject);
        }
        holders
    }

    /// Notes a part that has been placed. Of one that holds data, compilers note only the empty
    /// classes near the start, since no empty part is tried at any other place within the data.
    pub(super) fn note(&mut self, part: &[Subobject], offset: Bits, extent: Extent) {
        let noted_until = match extent {
            Extent::Whole => EVERYWHERE,
            Extent::Start if self.is_gcc() => self.shared.largest_empty + Bits::BYTE,
            Extent::Start => self.class.largest_empty,
        };
        for subobject in part {
            let subobject = subobject.moved(offset);
            if subobject.offset < noted_until {
                self.placed.push(Subobject {
                    noted_until,
                    ..subobject
                });
            }
        }
    }

    /// Whether `part`, at `offset`, would put an empty class where one of its kind is.
    pub(super) fn conflicts(&mut self, part: &[Subobject], offset: Bits) -> Result<bool> {
        if self.placer.is_union {
            return Ok(false);
        }
        let mut search = Search {
            defined: self.defined,
            budget: &mut self.shared.budget,
        };

        for subobject in part {
            if search.meets(subobject.moved(offset), &self.placed)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The first of `from`, `from + step` and so on where `part` has no conflict.
    pub(super) fn first_free(
        &mut self,
        part: &[Subobject],
        from: Bits,
        step: Bits,
    ) -> Result<Bits> {
        let mut offset = from;
        while self.conflicts(part, offset)? {
            offset = offset + step;
        }
        Ok(offset)
    }
}

struct Search<'a> {
    defined: &'a [Class],
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn meets(&mut self, new: Subobject, placed: &[Subobject]) -> Result<bool> {
        self.budget.spend(placed.len())?;
        let end = new.end(self.defined);
        for old in placed {
            let from = new.offset.max(old.offset);
            let to = end.min(old.end(self.defined)).min(old.noted_until);
            if from < to && self.meet_between(new, *old, from, to)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn meet_between(
        &mut self,
        new: Subobject,
        old: Subobject,
        from: Bits,
        to: Bits,
    ) -> Result<bool> {
        let olds = self.empties_between(old, from, to)?;
        for new in self.empties_between(new, from, to)? {
            self.budget.spend(olds.len())?;
            for old in &olds {
                if (old.class, old.offset) == (new.class, new.offset) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn empties_between(
        &mut self,
        outer: Subobject,
        from: Bits,
        to: Bits,
    ) -> Result<Vec<Subobject>> {
        let mut found = Vec::new();
        let mut pending = vec![outer];
        while let Some(mut next) = pending.pop() {
            self.budget.spend(1)?;
            if next.offset >= to || next.end(self.defined) <= from {
                continue;
            }
            let class = &self.defined[next.class.0 as usize];
            if next.count > 1 {
                // Halving an array reaches the few elements that matter in a few steps.
                let half = next.count / 2;
                pending.push(Subobject {
                    count: half,
                    ..next
                });
                next.count -= half;
                pending.push(next.moved(Bits(class.size.0 * half)));
                continue;
            }
            if class.properties.is_empty && next.offset >= from {
                found.push(next);
            }
            push_parts(&mut pending, class, &next);
        }
        Ok(found)
    }
}

fn push_parts(pending: &mut Vec<Subobject>, class: &Class, whole: &Subobject) {
    for part in &class.empty_holders {
        pending.push(part.moved(whole.offset));
    }
    for base in &class.bases {
        if whole.is_complete && base.is_virtual {
            pending.push(Subobject::base(base.class, whole.offset + base.offset));
        }
    }
}
