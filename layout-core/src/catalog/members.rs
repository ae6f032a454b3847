//! A record's members, from its declaration and its layout.

use super::measured::Measured;
use super::{CTypeId, Member, Role};
use crate::decl::{ClassInfo, Definition, FieldDecl, RecordId};
use crate::engine::{Base, Class};
use crate::error::{Position, Result};
use crate::parse::Unit;
use crate::units::Bits;

pub fn of_record(unit: &Unit, types: &Measured, id: RecordId) -> Result<Vec<Member>> {
    let record = unit.declarations.record(id);
    let mut fields = Vec::new();
    let Definition::Complete(body) = &record.definition else {
        return Ok(fields);
    };
    let offsets = &unit
        .layouts
        .of_record(&unit.declarations, id)?
        .field_offsets;
    for (index, field) in body.fields.iter().enumerate() {
        fields.push(data_member(types, field, offsets[index])?);
    }
    match (&body.class, unit.layouts.of_class(id)) {
        (Some(info), Some(class)) => {
            let position = &record.position;
            ClassParts {
                unit,
                types,
                info,
                class,
                position,
            }
            .around(fields)
        }
        _ => Ok(fields),
    }
}

fn data_member(types: &Measured, field: &FieldDecl, offset: Bits) -> Result<Member> {
    let ty = types.of_type(field.ty)?;
    let (role, size) = match &field.bit_width {
        Some(width) => (Role::BitField, width.clone()?),
        None => (Role::Data, types.get(ty).size.bits()),
    };
    Ok(Member {
        name: field.name.clone(),
        role,
        offset,
        size,
        ty,
        spelling: field.spelling.clone(),
        position: field.position.clone(),
    })
}

struct ClassParts<'a> {
    unit: &'a Unit,
    types: &'a Measured,
    info: &'a ClassInfo,
    class: &'a Class,
    position: &'a Position,
}

impl ClassParts<'_> {
    /// Puts the table pointers and bases around the fields.
    fn around(&self, fields: Vec<Member>) -> Result<Vec<Member>> {
        let mut members = Vec::new();
        let pointer = self.types.table_pointer;
        if let Some(offset) = self.class.vptr {
            members.push(self.hidden(Role::Vptr, "vptr", pointer, offset));
        }
        if let Some(offset) = self.class.vbptr {
            members.push(self.hidden(Role::Vbptr, "vbptr", pointer, offset));
        }
        self.push_bases(&mut members, Role::Base)?;
        for (index, mut field) in fields.into_iter().enumerate() {
            field.size = self.class.field_sizes[index];
            members.push(field);
        }
        self.push_bases(&mut members, Role::VirtualBase)?;
        Ok(members)
    }

    fn push_bases(&self, members: &mut Vec<Member>, role: Role) -> Result<()> {
        for base in &self.class.bases {
            if base.is_virtual != (role == Role::VirtualBase) {
                continue;
            }
            if let Some(offset) = base.vtordisp() {
                members.push(self.hidden(Role::Vtordisp, "vtordisp", self.types.vtordisp, offset));
            }
            members.push(self.base(base, role)?);
        }
        Ok(())
    }

    fn base(&self, base: &Base, role: Role) -> Result<Member> {
        let declaration = &self.info.bases[base.declared_by];
        let tag = &self.unit.declarations.record(base.class).tag;
        let name = tag.as_ref().unwrap_or(&declaration.spelling);
        let class = self.unit.layouts.of_class(base.class);
        Ok(Member {
            name: Some(name.clone()),
            role,
            offset: base.offset,
            size: class.map_or(Bits(0), Class::size_as_base),
            ty: self.types.of_type(base.ty)?,
            spelling: format!("{}{name}", if base.is_virtual { "virtual " } else { "" }),
            position: declaration.position.clone(),
        })
    }

    fn hidden(&self, role: Role, spelling: &str, ty: CTypeId, offset: Bits) -> Member {
        Member {
            name: None,
            role,
            offset,
            size: self.types.get(ty).size.bits(),
            ty,
            spelling: spelling.to_owned(),
            position: self.position.clone(),
        }
    }
}
