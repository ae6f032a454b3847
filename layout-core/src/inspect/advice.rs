//! Says how a struct could be smaller.

use std::fmt;

use super::Header;
use crate::catalog::{CType, Kind, Member, Role};
use crate::decl::{Definition, RecordId, RecordKeyword};
use crate::field_order::{Footprint, Reordering, size_in_order};

pub struct Advice<'a> {
    members: &'a [Member],
    pub reordering: Reordering,
}

impl fmt::Display for Advice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |&index: &usize| self.members[index].name.as_deref().unwrap_or("(anonymous)");
        let names: Vec<&str> = self.reordering.order.iter().map(name).collect();
        let outcome = self.reordering.outcome();
        write!(f, "reordering as {} {outcome}", names.join(", "))
    }
}

pub fn reordering<'a>(header: &'a Header, ty: &CType) -> Option<Advice<'a>> {
    let Kind::Record(id) = ty.kind else {
        return None;
    };
    let fields = movable_fields(header, id)?;
    let (size, align) = (ty.size, ty.align);
    // Otherwise the ABI has a rule, such as `#pragma pack`, that the advice would not follow.
    if fields.iter().any(|field| field.align > align) || size_in_order(&fields, align)? != size {
        return None;
    }
    Some(Advice {
        members: &header.catalog.record(id).members,
        reordering: Reordering::find(&fields, Footprint { size, align })?,
    })
}

/// `None` unless the record is a struct of plain members, each at its own alignment.
fn movable_fields(header: &Header, id: RecordId) -> Option<Vec<Footprint>> {
    let record = header.catalog.record(id);
    let Definition::Complete(body) = &header.declarations.record(id).definition else {
        return None;
    };
    let is_plain = record.members.iter().all(|it| it.role == Role::Data);
    let is_packed = body.packed || body.fields.iter().any(|field| field.packed);
    if record.keyword == RecordKeyword::Union || !is_plain || is_packed {
        return None;
    }
    let pairs = record.members.iter().zip(&body.fields);
    let footprints = pairs.map(|(member, field)| {
        let natural = header.catalog.ty(member.ty).align;
        Footprint {
            size: member.size.floor_bytes(),
            align: natural.max(field.align.unwrap_or(natural)),
        }
    });
    Some(footprints.collect())
}
