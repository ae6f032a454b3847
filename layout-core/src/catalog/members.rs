//! A record's members, from its declaration and its layout.

use super::shapes::Shapes;
use super::{Member, Role};
use crate::decl::{Definition, FieldDecl, RecordId};
use crate::error::Result;
use crate::parse::Unit;
use crate::units::Bits;

pub fn of_record(unit: &Unit, shapes: &mut Shapes, id: RecordId) -> Result<Vec<Member>> {
    let mut members = Vec::new();
    let Definition::Complete(body) = &unit.declarations.record(id).definition else {
        return Ok(members);
    };
    let layout = unit.layouts.of_record(&unit.declarations, id)?;
    for (field, offset) in body.fields.iter().zip(&layout.field_offsets) {
        members.push(data_member(shapes, field, *offset)?);
    }
    Ok(members)
}

fn data_member(shapes: &Shapes, field: &FieldDecl, offset: Bits) -> Result<Member> {
    let shape = shapes
        .of_type(field.ty)
        .map_err(|error| error.at(&field.position))?;
    let (role, size) = match &field.bit_width {
        Some(width) => (Role::BitField, width.clone()?),
        None => (Role::Data, shapes.get(shape).size.bits()),
    };
    Ok(Member {
        name: field.name.clone(),
        role,
        offset,
        size,
        shape,
        spelling: field.spelling.clone(),
        position: field.position.clone(),
    })
}
