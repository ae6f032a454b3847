//! A record's members as one list, with its anonymous records and bases opened.

use super::{Catalog, Kind, Member, Role};
use crate::decl::{RecordId, RecordKeyword};
use crate::error::{Error, Result};
use crate::units::Bits;

/// A few lines of C++ can double a class's bases again and again.
const MOST_NESTED_MEMBERS: usize = 1 << 18;

pub struct Slot<'a> {
    pub member: &'a Member,
    /// From the start of the outer record.
    pub offset: Bits,
    /// The base class, direct or not, that declares the member.
    pub base: Option<&'a str>,
    /// Whether it is in an arm of a union: the outer record, or an anonymous one.
    pub in_union: bool,
}

impl Catalog {
    /// In the order of `Record::members`. A table pointer that classes share is listed once.
    pub fn flatten(&self, id: RecordId) -> Result<Vec<Slot<'_>>> {
        let record = self.record(id);
        let mut slots: Vec<Slot<'_>> = Vec::new();
        let mut pending = Vec::new();
        self.push_members(&mut pending, id, None);
        let mut budget = MOST_NESTED_MEMBERS + record.members.len();
        let mut vptrs = Vec::new();
        while let Some(slot) = pending.pop() {
            if let Some(inner) = self.record_to_open(slot.member) {
                let Some(left) = budget.checked_sub(self.record(inner).members.len()) else {
                    return Err(self.too_many_members(id));
                };
                budget = left;
                self.push_members(&mut pending, inner, Some(&slot));
            } else if slot.member.role != Role::Vptr || insert(&mut vptrs, slot.offset) {
                slots.push(slot);
            }
        }
        Ok(slots)
    }

    /// Pushes them last first, so that they are popped in order.
    fn push_members<'a>(
        &'a self,
        pending: &mut Vec<Slot<'a>>,
        id: RecordId,
        outer: Option<&Slot<'a>>,
    ) {
        let record = self.record(id);
        let (mut start, mut base, mut in_union) = (Bits(0), None, false);
        let mut is_base = false;
        if let Some(outer) = outer {
            (start, base, in_union) = (outer.offset, outer.base, outer.in_union);
            is_base = outer.member.role != Role::Data;
            if is_base {
                base = outer.member.name.as_deref();
            }
        }
        for member in record.members.iter().rev() {
            if is_base && matches!(member.role, Role::VirtualBase | Role::Vtordisp) {
                continue;
            }
            pending.push(Slot {
                member,
                offset: start + member.offset,
                base,
                in_union: in_union || record.keyword == RecordKeyword::Union,
            });
        }
    }

    fn record_to_open(&self, member: &Member) -> Option<RecordId> {
        let opens = match member.role {
            Role::Base | Role::VirtualBase => true,
            Role::Data => member.name.is_none(),
            _ => false,
        };
        match self.ty(member.ty).kind {
            Kind::Record(id) if opens => Some(id),
            _ => None,
        }
    }

    fn too_many_members(&self, id: RecordId) -> Error {
        let record = self.record(id);
        let name = record.name.as_deref().unwrap_or("(anonymous)");
        Error::new(format!(
            "`{name}` has more than {MOST_NESTED_MEMBERS} inherited or nested members, \
             which is too many to list"
        ))
        .at(&record.position)
    }
}

/// Adds `offset` to an ascending list, unless it is there. Offsets mostly arrive in order.
fn insert(offsets: &mut Vec<Bits>, offset: Bits) -> bool {
    let Err(index) = offsets.binary_search(&offset) else {
        return false;
    };
    offsets.insert(index, offset);
    true
}
