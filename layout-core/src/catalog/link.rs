//! Joins measured types into a graph, by what the parser kept: pointees, qualifiers, typedefs and
//! signatures. An engine and a probe both measure first and then come here.

use super::{
    CType, CTypeId, Catalog, Function, Kind, Meaning, NameId, NameSpace, Parameter, RefusalId,
    Role, Signature, SignatureId, Tag, Unsized, Variable, passing,
};
use crate::decl::{CONST, Call, Declarations, Definition, Length, Part, Ty, Type, TypeId, Via};
use crate::error::{Error, Result};
use crate::units::Bytes;

/// Pointers inside more arrays than this keep the pointee that they were measured with.
const MOST_DIMENSIONS: usize = 16;

/// The catalog's type for each of the parser's.
pub struct Links {
    /// By `TypeId`: without and with `const`.
    types: Vec<[Option<CTypeId>; 2]>,
    /// By index in `Declarations::typedefs`.
    typedefs: Vec<Typedef>,
}

struct Typedef {
    name: NameId,
    /// The type that it names.
    of: TypeId,
    /// Its uses, without and with `const`.
    uses: [Option<CTypeId>; 2],
}

/// Completes a catalog that has its records, enums and names, in the order of `declarations`, and
/// whose pointers all lead to a refused type.
///
/// `measure` gives the type for a scalar, pointer, record, enum or other type that is not an array
/// or a function. Where a member or typedef was measured, that measurement wins.
pub fn link(
    catalog: &mut Catalog,
    declarations: &Declarations,
    measure: &mut dyn FnMut(TypeId) -> Meaning,
) -> Links {
    let mut links = Links {
        types: Vec::new(),
        typedefs: Vec::new(),
    };
    let mut tags = Vec::new();
    let mut typedefs_of = vec![Vec::new(); declarations.types.len()];
    for (index, name) in catalog.names.iter().enumerate() {
        if name.space != NameSpace::Typedef {
            tags.push(index);
            continue;
        }
        let of = declarations.typedefs[links.typedefs.len()].ty;
        typedefs_of[of.0 as usize].push(links.typedefs.len());
        let name = NameId(index as u32);
        links.typedefs.push(Typedef {
            name,
            of,
            uses: [None; 2],
        });
    }
    let mut linker = Linker {
        catalog,
        declarations,
        links,
        measure,
    };
    let mut tags = tags.into_iter();
    // One pass is enough, because a type's parts come before it.
    for (index, typedefs) in typedefs_of.iter().enumerate() {
        let id = TypeId(index as u32);
        let ty = linker.new_type(id);
        linker.links.types.push([Some(ty), None]);
        if has_tag(declarations, id)
            && let Some(name) = tags.next()
        {
            linker.link_name(name, ty);
        }
        for &typedef in typedefs {
            let ty = linker.written(declarations.typedefs[typedef].written);
            linker.link_name(linker.links.typedefs[typedef].name.0 as usize, ty);
        }
    }
    linker.link_members();
    linker.add_functions_and_variables();
    passing::classify_records(linker.catalog, declarations);
    linker.links
}

fn has_tag(declarations: &Declarations, id: TypeId) -> bool {
    match *declarations.ty(id) {
        Type::Record(id) => declarations.record(id).tag.is_some(),
        Type::Enum(id) => declarations.enumeration(id).tag.is_some(),
        _ => false,
    }
}

impl Links {
    /// The catalog's type for one that was in the declarations when they were linked.
    pub fn of(&mut self, catalog: &mut Catalog, ty: Ty) -> CTypeId {
        let is_const = ty.qualifiers & CONST != 0;
        let known = match self.typedef(ty) {
            Some(index) => self.typedefs[index].uses[is_const as usize],
            None => self.types[ty.id.0 as usize][is_const as usize],
        };
        if let Some(id) = known {
            return id;
        }
        let written = self.peek(catalog, ty).expect("the type was linked");
        let id = catalog.add(written);
        match self.typedef(ty) {
            Some(index) => self.typedefs[index].uses[is_const as usize] = Some(id),
            None => self.types[ty.id.0 as usize][is_const as usize] = Some(id),
        }
        id
    }

    /// The same, without adding it to the catalog. `None` for a type that was declared later.
    pub(super) fn peek(&self, catalog: &Catalog, ty: Ty) -> Option<CType> {
        let typedef = self.typedef(ty).map(|index| self.typedefs[index].name);
        let id = match typedef {
            Some(name) => catalog.name(name).ty,
            None => self.types.get(ty.id.0 as usize)?[0]?,
        };
        let is_const = ty.qualifiers & CONST != 0;
        Some(CType {
            is_const,
            typedef,
            ..*catalog.ty(id)
        })
    }

    fn typedef(&self, ty: Ty) -> Option<usize> {
        let Via::Typedef(index) = ty.via else {
            return None;
        };
        (self.typedefs.get(index as usize)?.of.0 == ty.id.0).then_some(index as usize)
    }
}

struct Linker<'a> {
    catalog: &'a mut Catalog,
    declarations: &'a Declarations,
    links: Links,
    measure: &'a mut dyn FnMut(TypeId) -> Meaning,
}

impl Linker<'_> {
    fn written(&mut self, ty: Ty) -> CTypeId {
        self.links.of(self.catalog, ty)
    }

    fn new_type(&mut self, id: TypeId) -> CTypeId {
        let node = self.declarations.ty(id);
        let tag = match *node {
            Type::Record(id) => Some(Tag::Record(id)),
            Type::Enum(id) => Some(Tag::Enum(id)),
            _ => None,
        };
        let linked = match (node, self.declarations.part(id)) {
            (Type::Void, _) => Ok(CType::without_size(Unsized::Void)),
            (Type::Aligned { inner, .. }, _) => return self.written(Ty::of(*inner)),
            (Type::Array { length, .. }, Part::Inner(element)) => self.array(element, length),
            (_, Part::Function(result, call)) => self.function(result, call),
            _ => match ((self.measure)(id), tag) {
                (Meaning::Type(measured), _) => return self.with_parts(measured, id),
                (Meaning::Incomplete, Some(tag)) => {
                    Ok(CType::without_size(Unsized::Incomplete(tag)))
                }
                (Meaning::Incomplete, None) => Err(Error::new("the type is incomplete".to_owned())),
                (Meaning::Refused(why), _) => Err(why),
            },
        };
        let ty = linked.unwrap_or_else(|why| self.refused(why, tag));
        let undeclared = &self.declarations.undeclared_types;
        if let Kind::Unsized(Unsized::Refused { why, .. }) = ty.kind
            && let Ok(index) = undeclared.binary_search_by_key(&id.0, |(id, _)| id.0)
        {
            self.catalog
                .undeclared_types
                .push((why, undeclared[index].1.clone()));
        }
        self.catalog.add(ty)
    }

    fn refused(&mut self, error: Error, tag: Option<Tag>) -> CType {
        let why = RefusalId(self.catalog.refusals.len() as u32);
        self.catalog.refusals.push(error);
        CType::without_size(Unsized::Refused { why, tag })
    }

    /// A measured type, with its pointee or the name of its scalar.
    fn with_parts(&mut self, measured: CTypeId, id: TypeId) -> CTypeId {
        let mut ty = *self.catalog.ty(measured);
        match (
            self.declarations.ty(id),
            self.declarations.part(id),
            ty.kind,
        ) {
            (node, Part::Inner(inner) | Part::RvalueReferent(inner), Kind::Pointer { .. }) => {
                ty.kind = Kind::Pointer {
                    pointee: self.written(inner),
                    is_reference: matches!(node, Type::Reference),
                };
            }
            (Type::Scalar(scalar), ..) => ty.scalar = Some(*scalar),
            (Type::Atomic(inner), ..) => {
                let inner = self.written(Ty::of(*inner));
                return self.overlay(measured, inner, 0);
            }
            _ => return measured,
        }
        self.catalog.add(ty)
    }

    fn array(&mut self, element: Ty, length: &Length) -> Result<CType> {
        let length = match length {
            Length::Known(length) => *length,
            Length::Flexible => 0,
            Length::Unknown(why) => return Err(why.clone()),
        };
        let element = self.written(element);
        let CType {
            size, align, kind, ..
        } = *self.catalog.ty(element);
        match (kind, size.0.checked_mul(length)) {
            (Kind::Unsized(Unsized::Refused { why, .. }), _) => {
                Err(self.catalog.refusal(why).clone())
            }
            (Kind::Unsized(_), _) | (_, None) => {
                Err(Error::new("the array has no size".to_owned()))
            }
            (_, Some(size)) => Ok(CType::new(
                Bytes(size),
                align,
                Kind::Array { element, length },
            )),
        }
    }

    fn function(&mut self, result: Ty, call: Call) -> Result<CType> {
        let list = self.declarations.parameters(call);
        let mut parameters = Vec::new();
        for parameter in list.parameters.as_ref().map_err(Error::clone)? {
            let declared_length = match self.declarations.ty(parameter.declared.id) {
                Type::Array {
                    length: Length::Known(length),
                    ..
                } => Some(*length),
                _ => None,
            };
            parameters.push(Parameter {
                name: parameter.name.clone(),
                ty: self.written(parameter.received),
                declared_length,
                spelling: parameter.spelling.clone(),
            });
        }
        let result = self.written(result);
        let id = SignatureId(self.catalog.signatures.len() as u32);
        self.catalog.signatures.push(Signature {
            result,
            result_spelling: self.catalog.spelling(result),
            parameters,
            arity: list.arity,
            convention: call.convention,
            is_noreturn: call.is_noreturn,
        });
        Ok(CType::without_size(Unsized::Function(id)))
    }

    /// What was `measured`, with all that `linked` adds where the two agree.
    fn overlay(&mut self, measured: CTypeId, linked: CTypeId, depth: usize) -> CTypeId {
        let (mut ty, known) = (*self.catalog.ty(measured), *self.catalog.ty(linked));
        (ty.is_const, ty.typedef) = (known.is_const, known.typedef);
        match (ty.kind, known.kind) {
            (Kind::Pointer { .. }, Kind::Pointer { .. }) => ty.kind = known.kind,
            (
                Kind::Array { element, length },
                Kind::Array {
                    element: written, ..
                },
            ) if depth < MOST_DIMENSIONS => {
                let element = self.overlay(element, written, depth + 1);
                ty.kind = Kind::Array { element, length };
            }
            (own, other) if own == other && ty.size == known.size => {
                ty.scalar = ty.scalar.or(known.scalar)
            }
            _ => {}
        }
        if ty == known {
            linked
        } else {
            self.catalog.add(ty)
        }
    }

    fn link_name(&mut self, index: usize, linked: CTypeId) {
        let known = *self.catalog.ty(linked);
        let ty = match self.catalog.names[index].meaning.clone() {
            Meaning::Type(measured) => {
                let ty = self.overlay(measured, linked, 0);
                self.catalog.names[index].meaning = Meaning::Type(ty);
                ty
            }
            Meaning::Refused(why) if !matches!(known.kind, Kind::Unsized(_)) => {
                let refused = self.refused(why, known.tag());
                self.catalog.add(CType {
                    is_const: known.is_const,
                    typedef: known.typedef,
                    ..refused
                })
            }
            Meaning::Refused(_) | Meaning::Incomplete => linked,
        };
        self.catalog.names[index].ty = ty;
    }

    fn link_members(&mut self) {
        for (index, record) in self.declarations.records.iter().enumerate() {
            let Definition::Complete(body) = &record.definition else {
                continue;
            };
            let mut members = std::mem::take(&mut self.catalog.records[index].members);
            let mut fields = body.fields.iter();
            for member in &mut members {
                if matches!(member.role, Role::Data | Role::BitField)
                    && let Some(field) = fields.next()
                {
                    let linked = self.written(field.written);
                    member.ty = self.overlay(member.ty, linked, 0);
                }
            }
            self.catalog.records[index].members = members;
        }
    }

    fn add_functions_and_variables(&mut self) {
        for function in &self.declarations.functions {
            let signature = function.ty.clone().and_then(|ty| {
                let id = self.written(Ty::of(ty.id));
                match self.catalog.ty(id).kind {
                    Kind::Unsized(Unsized::Function(signature)) => Ok(signature),
                    Kind::Unsized(Unsized::Refused { why, .. }) => {
                        Err(self.catalog.refusal(why).clone())
                    }
                    _ => Err(Error::new(format!("`{}` is not a function", function.name))),
                }
            });
            self.catalog.functions.push(Function {
                name: function.name.clone(),
                signature,
                linkage: function.linkage.clone(),
                position: function.position.clone(),
            });
        }
        for variable in &self.declarations.variables {
            let ty = variable.ty.clone().map(|ty| self.written(ty));
            self.catalog.variables.push(Variable {
                name: variable.name.clone(),
                value: variable.value.clone().map(|value| ty.clone().and(value)),
                ty,
                linkage: variable.linkage.clone(),
                is_thread_local: variable.is_thread_local,
                spelling: variable.spelling.clone(),
                position: variable.position.clone(),
            });
        }
    }
}
