//! The macros of a header, each evaluated when it is first asked for.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::{CType, CTypeId, Catalog, Kind, Links, Macro};
use crate::decl::{CONST, Part, Ty, Type};
use crate::error::{Error, Result};
use crate::parse::Unit;
use crate::preprocess;
use crate::targets::TypeLayout;
use crate::token::Tokens;

pub struct OnDemand {
    reader: Mutex<Reader>,
    names: OnceLock<Vec<String>>,
    /// The types that macros have named, whose ids follow the catalog's own. Each block is twice as
    /// long as the last, so that none has to move while the catalog is shared.
    late_types: [OnceLock<Vec<OnceLock<CType>>>; 32],
    pointer: TypeLayout,
}

/// The preprocessor and the parser, as they were at the end of the input.
struct Reader {
    tokens: Tokens,
    macros: preprocess::Macros,
    unit: Unit,
    links: Links,
    late_count: usize,
    answers: HashMap<String, Macro>,
}

impl OnDemand {
    pub(super) fn new(
        tokens: Tokens,
        macros: preprocess::Macros,
        unit: Unit,
        links: Links,
        pointer: TypeLayout,
    ) -> OnDemand {
        OnDemand {
            reader: Mutex::new(Reader {
                tokens,
                macros,
                unit,
                links,
                late_count: 0,
                answers: HashMap::new(),
            }),
            names: OnceLock::new(),
            late_types: Default::default(),
            pointer,
        }
    }

    fn reader(&self) -> std::sync::MutexGuard<'_, Reader> {
        self.reader.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Why a header that was not read may define or declare `name`.
    pub fn doubt_about_undefined(&self, name: &str) -> Option<crate::error::Error> {
        let Reader { tokens, macros, .. } = &mut *self.reader();
        if macros.may_declare(name) && !tokens.is_ordinary_name(name) {
            let message = format!("the C library has a `{name}`, and its headers were not read");
            return Some(crate::error::Error::new(message).with_help(crate::preprocess::READ_IT));
        }
        macros.doubt_about_undefined(name, tokens)
    }

    /// About how much memory it keeps.
    pub fn bytes(&self) -> usize {
        let Reader { tokens, unit, .. } = &*self.reader();
        tokens.tokens.len() * 48
            + tokens.symbols.count() * 250
            + unit.declarations.types.len() * 200
    }

    /// Those of the compiler and of built-in headers are left out.
    pub(super) fn names(&self) -> &[String] {
        self.names.get_or_init(|| {
            let Reader { tokens, macros, .. } = &*self.reader();
            let mut names = Vec::new();
            for info in macros.list(tokens) {
                if !info.is_built_in {
                    names.push(tokens.symbols.text(info.name).to_owned());
                }
            }
            names
        })
    }

    pub(super) fn evaluate(&self, catalog: &Catalog, name: &str) -> Option<Macro> {
        let reader = &mut *self.reader();
        let info = reader.macros.find(name, &reader.tokens)?;
        if let Some(answer) = reader.answers.get(name) {
            return Some(answer.clone());
        }
        let meaning = reader
            .unit
            .read_macro(&mut reader.tokens, &mut reader.macros, name)?;
        let meaning = meaning.map_type(|ty| {
            self.add_type(catalog, reader, ty)
                .map_err(|error| error.at(&info.position))
        });
        let answer = Macro {
            name: name.to_owned(),
            meaning,
            position: (!info.is_built_in).then_some(info.position),
        };
        reader.answers.insert(name.to_owned(), answer.clone());
        Some(answer)
    }

    /// A macro may name any type that the header has, or pointers to one.
    fn add_type(&self, catalog: &Catalog, reader: &mut Reader, mut ty: Ty) -> Result<CTypeId> {
        let mut pointers = Vec::new();
        let pointee = loop {
            let declarations = &reader.unit.declarations;
            match (
                reader.links.peek(catalog, ty),
                declarations.ty(ty.id),
                declarations.part(ty.id),
            ) {
                (Some(known), ..) => break known,
                (None, Type::Pointer, Part::Inner(inner)) => {
                    pointers.push(ty);
                    ty = inner;
                }
                (None, Type::Unknown(why), _) => return Err(why.clone()),
                _ => {
                    let message = "the macro's type is not one that the header declares, nor a pointer to one";
                    return Err(Error::new(message.to_owned())
                        .with_help("use `probe`, which asks the real compiler"));
                }
            }
        };
        let mut id = self.publish(catalog, reader, pointee);
        while let Some(pointer) = pointers.pop() {
            let kind = Kind::Pointer {
                pointee: id,
                is_reference: false,
            };
            let mut ty = CType::new(self.pointer.size, self.pointer.align, kind);
            ty.is_const = pointer.qualifiers & CONST != 0;
            id = self.publish(catalog, reader, ty);
        }
        Ok(id)
    }

    fn publish(&self, catalog: &Catalog, reader: &mut Reader, ty: CType) -> CTypeId {
        self.late_slot(reader.late_count).get_or_init(|| ty);
        reader.late_count += 1;
        CTypeId((catalog.types.len() + reader.late_count - 1) as u32)
    }

    pub(super) fn late_slot(&self, index: usize) -> &OnceLock<CType> {
        let block = (index + 1).ilog2() as usize;
        let slots = self.late_types[block].get_or_init(|| vec![OnceLock::new(); 1 << block]);
        &slots[index + 1 - (1 << block)]
    }
}
