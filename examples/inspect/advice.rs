//! Says how a struct could be smaller.

use std::cmp::Reverse;

use clayout_core::catalog::{CType, Kind, Member, Role};
use clayout_core::decl::{Definition, RecordId, RecordKeyword};
use clayout_core::units::{Bits, Bytes};

use crate::Header;

struct Part<'a> {
    member: &'a Member,
    align: Bytes,
}

/// Sorts the members by descending alignment, and speaks up if that saves space.
pub fn reordering(header: &Header, shape: &CType) -> Option<String> {
    let Kind::Record(id) = shape.kind else {
        return None;
    };
    let mut parts = movable_parts(header, id)?;
    let is_packed = parts.iter().any(|part| part.align > shape.align);
    if is_packed || size_in_order(&parts, shape.align) != shape.size {
        return None;
    }
    let last = header.catalog.ty(parts.last()?.member.ty);
    let is_flexible = matches!(last.kind, Kind::Array { length: 0, .. });
    let movable = parts.len() - usize::from(is_flexible);
    parts[..movable].sort_by_key(|part| Reverse(part.align));

    let (old, new) = (shape.size, size_in_order(&parts, shape.align));
    let saving = old.0.checked_sub(new.0).filter(|saving| *saving > 0)?;
    let names: Vec<&str> = parts.iter().map(name).collect();
    Some(format!(
        "reordering as {} would shrink it from {old} to {new} bytes, saving {saving}; \
         the C declaration has to change too",
        names.join(", ")
    ))
}

/// `None` unless the record is a struct of plain members, each at its own alignment.
fn movable_parts(header: &Header, id: RecordId) -> Option<Vec<Part<'_>>> {
    let record = header.catalog.record(id);
    let Definition::Complete(body) = &header.declarations.record(id).definition else {
        return None;
    };
    let is_plain = record.members.iter().all(|it| it.role == Role::Data);
    let is_packed = body.packed || body.fields.iter().any(|field| field.packed);
    if record.keyword == RecordKeyword::Union || !is_plain || is_packed {
        return None;
    }
    let parts = record.members.iter().zip(&body.fields);
    let parts = parts.map(|(member, field)| {
        let natural = header.catalog.ty(member.ty).align;
        let align = natural.max(field.align.unwrap_or(natural));
        Part { member, align }
    });
    Some(parts.collect())
}

fn size_in_order(parts: &[Part], align: Bytes) -> Bytes {
    let place = |end: Bits, part: &Part| end.align_to(part.align.bits()) + part.member.size;
    let end = parts.iter().fold(Bits(0), place);
    end.align_to(align.bits()).floor_bytes()
}

fn name<'a>(part: &Part<'a>) -> &'a str {
    part.member.name.as_deref().unwrap_or("(anonymous)")
}
