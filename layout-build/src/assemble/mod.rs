//! The compiler's answers as a catalog, with the ids and order that an engine would give.

mod members;
mod types;
mod values;

use std::collections::HashMap;

use clayout_core::catalog::{
    CType, CTypeId, Catalog, Enum, Enumerator, Kind, Meaning, Name, NameSpace, NestedType, Record,
    RefusalId, Unsized, link,
};
use clayout_core::decl::{Declarations, Definition, EnumId, Part, RecordId, Type, TypeId};
use clayout_core::error::{Error, Position, Result};

use crate::parsed::Parsed;
use crate::queries::Answers;
use crate::survey::{Survey, ValueQueries, bare, body, definitions};

/// The first type, which stands for what was not measured.
const UNKNOWN: CTypeId = CTypeId(0);
const POINTER: Kind = Kind::Pointer {
    pointee: UNKNOWN,
    is_reference: false,
};

struct Assembler<'a> {
    declarations: &'a Declarations,
    survey: &'a Survey<'a>,
    answers: &'a Answers,
    catalog: Catalog,
    type_ids: HashMap<CType, CTypeId>,
    /// By query, for those that members share.
    shared_types: Vec<Option<CTypeId>>,
    /// By id. A record counts as incomplete until its turn.
    records: Vec<Meaning>,
    enums: Vec<Meaning>,
}

/// A catalog of records, enums and names, whose pointers do not lead anywhere yet.
pub struct MeasuredLayouts {
    catalog: Catalog,
    /// By `TypeId`.
    meanings: Vec<Meaning>,
    /// The pointers and functions whose parts the compiler did not confirm.
    unconfirmed: Vec<TypeId>,
}

impl MeasuredLayouts {
    /// Adds pointees and signatures, then functions, variables and macros.
    pub fn into_catalog(
        mut self,
        mut parsed: Parsed,
        asked: &ValueQueries,
        answers: &Answers,
    ) -> Catalog {
        for id in self.unconfirmed {
            parsed.declarations.parts[id.0 as usize] = Part::None;
        }
        let mut measure = |id: TypeId| self.meanings[id.0 as usize].clone();
        let mut links = link(&mut self.catalog, &parsed.declarations, &mut measure);
        values::confirm_externals(&mut self.catalog, asked, answers);
        values::add_macros(&mut self.catalog, &mut links, parsed, asked, answers);
        self.catalog
    }
}

pub fn layouts(declarations: &Declarations, survey: &Survey, answers: &Answers) -> MeasuredLayouts {
    let mut assembler = Assembler {
        declarations,
        survey,
        answers,
        catalog: outline(declarations),
        type_ids: HashMap::new(),
        shared_types: Vec::new(),
        records: vec![Meaning::Incomplete; declarations.records.len()],
        enums: Vec::new(),
    };
    assembler.add_enums();
    assembler.add_records();
    assembler.add_nested_types();
    assembler.add_tags();
    assembler.add_typedefs();
    let mut meanings = assembler.meaning_of_every_type();
    MeasuredLayouts {
        unconfirmed: assembler.refuse_unconfirmed_parts(&mut meanings),
        meanings,
        catalog: assembler.catalog,
    }
}

/// Every record and enum, named but empty.
fn outline(declarations: &Declarations) -> Catalog {
    let mut catalog = Catalog {
        member_macros: declarations.member_macros.clone(),
        skipped: declarations.skipped.clone(),
        types: vec![CType::without_size(Unsized::Refused {
            why: RefusalId(0),
            tag: None,
        })],
        refusals: vec![Error::new("the type is not known".to_owned())],
        ..Catalog::default()
    };
    for record in &declarations.records {
        catalog.records.push(Record {
            keyword: record.keyword,
            name: record.tag.clone(),
            members: Vec::new(),
            nested_types: Vec::new(),
            is_transparent_union: false,
            is_trivially_copyable: true,
            is_like_c: true,
            position: record.position.clone(),
        });
    }
    for enumeration in &declarations.enums {
        catalog.enums.push(Enum {
            name: enumeration.tag.clone(),
            enumerators: Vec::new(),
            refused_enumerators: Vec::new(),
            position: enumeration.position.clone(),
        });
    }
    for typedef in &declarations.typedefs {
        let name = match bare(declarations, typedef.ty) {
            Type::Record(id) => &mut catalog.records[id.0 as usize].name,
            Type::Enum(id) => &mut catalog.enums[id.0 as usize].name,
            _ => continue,
        };
        name.get_or_insert_with(|| typedef.name.clone());
    }
    catalog
}

impl Assembler<'_> {
    fn add_enums(&mut self) {
        for index in 0..self.declarations.enums.len() {
            let meaning = self.enumeration(EnumId(index as u32));
            if let Err(why) = &meaning {
                let declaration = &self.declarations.enums[index];
                let enumerators = match &declaration.definition {
                    Definition::Complete(body) => &body.enumerators,
                    _ => &declaration.salvaged,
                };
                let refused = enumerators.iter().map(|it| (it.name.clone(), why.clone()));
                self.catalog.enums[index].refused_enumerators = refused.collect();
            }
            self.enums.push(meaning.unwrap_or_else(Meaning::Refused));
        }
    }

    fn enumeration(&mut self, id: EnumId) -> Result<Meaning> {
        let declaration = self.declarations.enumeration(id);
        let body = match &declaration.definition {
            Definition::Incomplete => return Ok(Meaning::Incomplete),
            Definition::Unreadable(error) => return Err(error.clone()),
            Definition::Complete(body) => body,
        };
        let name = self.catalog.enumeration(id).name.clone();
        let refuse = |why: &str| refusal(name.as_deref(), why, &declaration.position);
        let alias = self.survey.enums[id.0 as usize].as_ref();
        let alias = alias.ok_or_else(|| refuse(NAMELESS))?;
        let numbers = self.answers.numbers(alias.query).map_err(refuse)?;
        let (size, align) = (numbers[0], numbers[1]);
        if size > 8 {
            return Err(refuse("its values are wider than 64 bits"));
        }
        for (enumerator, answer) in body.enumerators.iter().zip(numbers[2..].chunks(2)) {
            let (bits, is_negative) = (i128::from(answer[0]), answer[1] != 0);
            let enumerators = &mut self.catalog.enums[id.0 as usize].enumerators;
            enumerators.push(Enumerator {
                name: enumerator.name.clone(),
                value: if is_negative { bits - (1 << 64) } else { bits },
                position: enumerator.position.clone(),
            });
        }
        Ok(Meaning::Type(self.add_type(size, align, Kind::Enum(id))))
    }

    fn add_records(&mut self) {
        for (meaning, record) in self.records.iter_mut().zip(&self.declarations.records) {
            if let Definition::Unreadable(error) = &record.definition {
                *meaning = Meaning::Refused(error.clone());
            }
        }
        for (id, body) in definitions(self.declarations) {
            let c_type = self.record(id, body);
            self.records[id.0 as usize] = c_type.map_or_else(Meaning::Refused, Meaning::Type);
        }
    }

    fn add_nested_types(&mut self) {
        for index in 0..self.declarations.records.len() {
            let body = body(self.declarations, RecordId(index as u32));
            for &ty in body.map_or(&[][..], |body| &body.nested_types) {
                if let Some((tag, _, meaning, _)) = self.tagged_type(ty) {
                    let nested = NestedType { tag, meaning };
                    self.catalog.records[index].nested_types.push(nested);
                }
            }
        }
    }

    fn add_tags(&mut self) {
        for index in 0..self.declarations.types.len() {
            let ty = TypeId(index as u32);
            if let Some((Some(text), space, meaning, position)) = self.tagged_type(ty) {
                self.catalog.names.push(Name {
                    text,
                    space,
                    meaning,
                    ty: UNKNOWN,
                    position,
                });
            }
        }
    }

    /// `None` unless it is a record or an enum.
    fn tagged_type(&self, ty: TypeId) -> Option<(Option<String>, NameSpace, Meaning, Position)> {
        let (tag, space, position) = match *self.declarations.ty(ty) {
            Type::Record(id) => {
                let record = self.declarations.record(id);
                let space = NameSpace::Record(record.keyword);
                (&record.tag, space, &record.position)
            }
            Type::Enum(id) => {
                let declaration = self.declarations.enumeration(id);
                (&declaration.tag, NameSpace::Enum, &declaration.position)
            }
            _ => return None,
        };
        let meaning = self.definition_of(ty)?.clone();
        Some((tag.clone(), space, meaning, position.clone()))
    }

    fn add_typedefs(&mut self) {
        for (typedef, query) in self.declarations.typedefs.iter().zip(&self.survey.typedefs) {
            let answer = query.map(|query| self.answers.numbers(query));
            // An instance whose members are refused still has a size.
            let is_instance = matches!(bare(self.declarations, typedef.ty), Type::Record(id) if self.declarations.record(*id).template_arguments.is_some());
            let meaning = match (self.definition_of(typedef.ty), answer) {
                (Some(refused @ Meaning::Refused(_)), _) if !is_instance => refused.clone(),
                (_, None) => Meaning::Incomplete,
                (_, Some(Ok(numbers))) => Meaning::Type(self.measured_type(typedef.ty, numbers)),
                (_, Some(Err(why))) => {
                    Meaning::Refused(refusal(Some(&typedef.name), why, &typedef.position))
                }
            };
            self.catalog.names.push(Name {
                text: typedef.name.clone(),
                space: NameSpace::Typedef,
                meaning,
                ty: UNKNOWN,
                position: typedef.position.clone(),
            });
        }
    }

    /// What became of the record or enum that a type stands for.
    fn definition_of(&self, ty: TypeId) -> Option<&Meaning> {
        match bare(self.declarations, ty) {
            Type::Record(id) => Some(&self.records[id.0 as usize]),
            Type::Enum(id) => Some(&self.enums[id.0 as usize]),
            _ => None,
        }
    }
}

const NAMELESS: &str = "no declaration has its type";

fn refusal(name: Option<&str>, why: &str, position: &Position) -> Error {
    let subject = name.map_or("an unnamed type".to_owned(), |name| format!("`{name}`"));
    Error::new(format!("{subject} cannot be probed: {why}")).at(position)
}
