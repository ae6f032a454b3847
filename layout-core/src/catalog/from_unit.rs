//! Fills a catalog from the engines' results.

use super::measured::{Measured, UNKNOWN};
use super::{
    Catalog, Enum, Enumerator, Links, Macros, Meaning, Name, NameSpace, NestedType, OnDemand,
    Record, link, members,
};
use crate::decl::{Declarations, Definition, EnumDecl, Length, RecordId, Type, TypeId};
use crate::error::Error;
use crate::parse::Unit;
use crate::preprocess;
use crate::targets::Target;
use crate::token::Tokens;

/// Records and enums keep the ids that they have in `unit`.
pub fn from_unit(unit: &mut Unit, target: &Target) -> Catalog {
    linked(unit, target).0
}

/// As `from_unit`, with the macros that `unit` was preprocessed with.
pub fn with_macros(
    mut unit: Unit,
    tokens: Tokens,
    macros: preprocess::Macros,
    target: &Target,
) -> Catalog {
    let (mut catalog, links) = linked(&mut unit, target);
    let macros = OnDemand::new(tokens, macros, unit, links, target.pointer);
    catalog.macros = Macros::OnDemand(Box::new(macros));
    catalog
}

fn linked(unit: &mut Unit, target: &Target) -> (Catalog, Links) {
    let mut types = Measured::of_every_type(unit, target);
    let declarations = &unit.declarations;
    let mut catalog = Catalog {
        member_macros: declarations.member_macros.clone(),
        skipped: declarations.skipped.clone(),
        refusals: vec![Error::new("the type is not known".to_owned())],
        ..Catalog::default()
    };
    for declaration in &declarations.enums {
        catalog.enums.push(enumeration(declaration));
    }
    for index in 0..declarations.records.len() {
        let id = RecordId(index as u32);
        catalog.records.push(record(unit, &mut types, id));
    }
    for record in 0..declarations.records.len() {
        catalog.records[record].nested_types =
            nested_types(declarations, &types, RecordId(record as u32));
    }
    add_tags(&mut catalog, declarations, &types);
    add_typedefs(&mut catalog, declarations, &types);
    let meanings: Vec<Meaning> = (0..declarations.types.len())
        .map(|id| types.meaning(TypeId(id as u32)))
        .collect();
    catalog.types = types.finish();
    let mut links = link(&mut catalog, declarations, &mut |id| {
        meanings[id.0 as usize].clone()
    });
    link::instances::unwrap_members(&mut catalog, declarations, &mut links);
    (catalog, links)
}

fn enumeration(declaration: &EnumDecl) -> Enum {
    let (mut enumerators, mut refused_enumerators) = (Vec::new(), Vec::new());
    let declared = match &declaration.definition {
        Definition::Complete(body) => &body.enumerators,
        _ => &declaration.salvaged,
    };
    for enumerator in declared {
        let (name, position) = (enumerator.name.clone(), enumerator.position.clone());
        match enumerator.value.clone() {
            Ok(value) => enumerators.push(Enumerator {
                name,
                value,
                position,
            }),
            Err(why) => refused_enumerators.push((name, why.at(&position))),
        }
    }
    Enum {
        name: declaration.tag.clone(),
        enumerators,
        refused_enumerators,
        position: declaration.position.clone(),
    }
}

fn record(unit: &Unit, types: &mut Measured, id: RecordId) -> Record {
    let declaration = unit.declarations.record(id);
    let members = members::of_record(unit, types, id).unwrap_or_else(|error| {
        types.refuse_record(id, error);
        Vec::new()
    });
    Record {
        keyword: declaration.keyword,
        name: declaration.tag.clone(),
        members,
        nested_types: Vec::new(),
        is_transparent_union: false,
        is_trivially_copyable: true,
        is_like_c: true,
        position: declaration.position.clone(),
    }
}

fn nested_types(declarations: &Declarations, types: &Measured, id: RecordId) -> Vec<NestedType> {
    let mut nested = Vec::new();
    if let Definition::Complete(body) = &declarations.record(id).definition {
        for &ty in &body.nested_types {
            let tag = match declarations.ty(ty) {
                Type::Record(id) => declarations.record(*id).tag.clone(),
                Type::Enum(id) => declarations.enumeration(*id).tag.clone(),
                _ => None,
            };
            let meaning = meaning_of_name(declarations, types, ty);
            nested.push(NestedType { tag, meaning });
        }
    }
    nested
}

fn add_tags(catalog: &mut Catalog, declarations: &Declarations, types: &Measured) {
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
                ty: UNKNOWN,
                meaning: meaning_of_name(declarations, types, ty),
                position: position.clone(),
            });
        }
    }
}

fn add_typedefs(catalog: &mut Catalog, declarations: &Declarations, types: &Measured) {
    for typedef in &declarations.typedefs {
        let name = match declarations.ty(types.without_alignment(typedef.ty)) {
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
            ty: UNKNOWN,
            meaning: meaning_of_name(declarations, types, typedef.ty),
            position: typedef.position.clone(),
        });
    }
}

/// Some types will do for a member, and yet cannot be mirrored in their own right.
fn meaning_of_name(declarations: &Declarations, types: &Measured, ty: TypeId) -> Meaning {
    match declarations.ty(types.without_alignment(ty)) {
        Type::Array {
            length: Length::Flexible,
            ..
        } => Meaning::Incomplete,
        Type::Enum(id) => match types.unknown_enumerator(*id) {
            Some(error) => Meaning::Refused(error.clone()),
            None => types.meaning(ty),
        },
        _ => types.meaning(ty),
    }
}
