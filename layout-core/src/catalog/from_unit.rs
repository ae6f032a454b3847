//! Fills a catalog from the engines' results.

use super::shapes::Shapes;
use super::{Catalog, Enum, Enumerator, Meaning, Name, NameSpace, NestedType, Record, members};
use crate::decl::{Declarations, Definition, EnumDecl, Length, RecordId, Type, TypeId};
use crate::parse::Unit;
use crate::targets::Target;

/// Records and enums keep the ids that they have in `unit`.
pub fn from_unit(unit: &mut Unit, target: &Target) -> Catalog {
    let mut shapes = Shapes::of_every_type(unit, target);
    let declarations = &unit.declarations;
    let mut catalog = Catalog {
        member_macros: declarations.member_macros.clone(),
        skipped: declarations.skipped.clone(),
        ..Catalog::default()
    };
    for declaration in &declarations.enums {
        catalog.enums.push(enumeration(declaration));
    }
    for index in 0..declarations.records.len() {
        let id = RecordId(index as u32);
        catalog.records.push(record(unit, &mut shapes, id));
    }
    for record in 0..declarations.records.len() {
        catalog.records[record].nested_types =
            nested_types(declarations, &shapes, RecordId(record as u32));
    }
    add_tags(&mut catalog, declarations, &shapes);
    add_typedefs(&mut catalog, declarations, &shapes);
    catalog.shapes = shapes.finish();
    catalog
}

fn enumeration(declaration: &EnumDecl) -> Enum {
    let mut enumerators = Vec::new();
    if let Definition::Complete(body) = &declaration.definition {
        for enumerator in &body.enumerators {
            // An unknown value refuses the enum, so nothing leads to this shortened list.
            if let Ok(value) = enumerator.value {
                enumerators.push(Enumerator {
                    name: enumerator.name.clone(),
                    value,
                    position: enumerator.position.clone(),
                });
            }
        }
    }
    Enum {
        name: declaration.tag.clone(),
        enumerators,
        position: declaration.position.clone(),
    }
}

fn record(unit: &Unit, shapes: &mut Shapes, id: RecordId) -> Record {
    let declaration = unit.declarations.record(id);
    let members = members::of_record(unit, shapes, id).unwrap_or_else(|error| {
        shapes.refuse_record(id, error);
        Vec::new()
    });
    Record {
        keyword: declaration.keyword,
        name: declaration.tag.clone(),
        members,
        nested_types: Vec::new(),
        position: declaration.position.clone(),
    }
}

fn nested_types(declarations: &Declarations, shapes: &Shapes, id: RecordId) -> Vec<NestedType> {
    let mut nested = Vec::new();
    if let Definition::Complete(body) = &declarations.record(id).definition {
        for &ty in &body.nested_types {
            let tag = match declarations.ty(ty) {
                Type::Record(id) => declarations.record(*id).tag.clone(),
                Type::Enum(id) => declarations.enumeration(*id).tag.clone(),
                _ => None,
            };
            let meaning = meaning_of_name(declarations, shapes, ty);
            nested.push(NestedType { tag, meaning });
        }
    }
    nested
}

fn add_tags(catalog: &mut Catalog, declarations: &Declarations, shapes: &Shapes) {
    for index in 0..declarations.types.len() {
        let ty = TypeId(index as u32);
        let (tag, space, position) = match declarations.ty(ty) {
            Type::Record(id) => {
                let record = declarations.record(*id);
                let space = NameSpace::Record(record.keyword);
                (&record.tag, space, &record.position)
            }
            Type::Enum(id) => {
                let enumeration = declarations.enumeration(*id);
                (&enumeration.tag, NameSpace::Enum, &enumeration.position)
            }
            _ => continue,
        };
        if let Some(tag) = tag {
            catalog.names.push(Name {
                text: tag.clone(),
                space,
                meaning: meaning_of_name(declarations, shapes, ty),
                position: position.clone(),
            });
        }
    }
}

fn add_typedefs(catalog: &mut Catalog, declarations: &Declarations, shapes: &Shapes) {
    for typedef in &declarations.typedefs {
        let name = match declarations.ty(shapes.without_alignment(typedef.ty)) {
            Type::Record(id) => &mut catalog.records[id.0 as usize].name,
            Type::Enum(id) => &mut catalog.enums[id.0 as usize].name,
            _ => &mut None,
        };
        if name.is_none() {
            *name = Some(typedef.name.clone());
        }
        catalog.names.push(Name {
            text: typedef.name.clone(),
            space: NameSpace::Typedef,
            meaning: meaning_of_name(declarations, shapes, typedef.ty),
            position: typedef.position.clone(),
        });
    }
}

/// Some types will do for a member, and yet cannot be mirrored in their own right.
fn meaning_of_name(declarations: &Declarations, shapes: &Shapes, ty: TypeId) -> Meaning {
    match declarations.ty(shapes.without_alignment(ty)) {
        Type::Array {
            length: Length::Flexible,
            ..
        } => Meaning::Incomplete,
        Type::Enum(id) => match shapes.unknown_enumerator(*id) {
            Some(error) => Meaning::Refused(error.clone()),
            None => shapes.meaning(ty),
        },
        _ => shapes.meaning(ty),
    }
}
