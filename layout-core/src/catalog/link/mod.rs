//! Joins measured types into a graph, by what the parser kept: pointees, qualifiers, typedefs and
//! signatures. An engine and a probe both measure first and then come here.

pub(super) mod instances;
mod new_types;
mod overlay;
mod passing;

use super::{
    CType, CTypeId, Catalog, Function, Kind, Meaning, NameId, NameSpace, Unsized, Variable,
};
use crate::decl::{CONST, Declarations, Ty, Type, TypeId, Via};
use crate::error::Error;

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
    linker
        .catalog
        .skipped_names
        .clone_from(&declarations.skipped_names);
    passing::classify_records(linker.catalog, declarations);
    instances::add_names(linker.catalog, declarations, &mut linker.links);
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
