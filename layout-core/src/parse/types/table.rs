//! Builds types, and answers questions about them.

use super::keys::Keys;
use super::tags::Tags;
use super::{Detail, NON_INTEGERS, RANKS};
use crate::decl::{
    Declarations, Definition, IntRank, Length, ParameterList, Part, RecordId, Scalar, Sign, Ty,
    Type, TypeId, TypedefDecl,
};
use crate::engine::{Layouts, TypeLayout};
use crate::error::{Error, Position, Result};
use crate::parse::limits::cost;
use crate::source::Language;
use crate::targets::Target;

pub struct Types {
    target: Target,
    pub(super) out: Declarations,
    pub(super) layouts: Layouts,
    /// One for each of `out.types`.
    info: Vec<TypeInfo>,
    pub(super) tags: Tags,
    pub(super) keys: Keys,
    pub(super) bytes: usize,
}

struct TypeInfo {
    /// The type without the alignment that typedefs gave it.
    plain: TypeId,
    detail: Detail,
}

impl Types {
    pub fn new(language: Language, target: &Target) -> Types {
        let mut types = Types {
            target: *target,
            out: Declarations::new(language),
            layouts: Layouts::new(target),
            info: Vec::new(),
            tags: Tags::default(),
            keys: Keys::default(),
            bytes: 0,
        };
        types.add(Type::Void, Detail::None);
        types.unknown(Error::new(
            "the type that `auto` stands for is not known".into(),
        ));
        for scalar in NON_INTEGERS {
            types.add(Type::Scalar(scalar), Detail::None);
        }
        for rank in RANKS {
            for sign in [Sign::Signed, Sign::Unsigned] {
                types.add(Type::Scalar(Scalar::Int(rank, sign)), Detail::None);
            }
        }
        types
    }

    /// Hands over the declarations and their layouts.
    pub fn finish(&mut self) -> (Declarations, Layouts) {
        self.refresh_layouts();
        let mut declarations = Declarations::new(self.out.language);
        let mut layouts = Layouts::new(&self.target);
        self.exchange(&mut declarations, &mut layouts);
        (declarations, layouts)
    }

    /// Takes back what `finish` handed over, or hands it over again.
    pub fn exchange(&mut self, declarations: &mut Declarations, layouts: &mut Layouts) {
        std::mem::swap(&mut self.out, declarations);
        std::mem::swap(&mut self.layouts, layouts);
    }

    pub fn declarations(&self) -> &Declarations {
        &self.out
    }

    /// The memory in use, by `cost`.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Lists an identifier of the declaration that `list_skipped` is given next.
    pub fn list_skipped_name(&mut self, name: &str) {
        self.bytes += cost::BINDING + name.len() * cost::TEXT;
        let index = self.out.skipped.len() as u32;
        self.out.skipped_names.push((name.to_owned(), index));
    }

    /// Lists a declaration that could not be read at all.
    pub fn list_skipped(&mut self, error: Error) {
        self.bytes += cost::ERROR;
        self.out.skipped.push(error);
    }

    /// Returns its index in `Declarations::typedefs`.
    pub fn list_typedef(&mut self, name: String, written: Ty, position: Position) -> usize {
        let (ty, index) = (written.id, self.out.typedefs.len());
        if let Some(info) = self.tag_info_mut(written) {
            info.first_typedef.get_or_insert(index);
        }
        self.out.typedefs.push(TypedefDecl {
            name,
            ty,
            written,
            position,
        });
        index
    }

    pub fn list_instance_name(&mut self, name: String, ty: Ty, position: Position) {
        self.bytes += cost::TYPEDEF;
        self.out.instance_names.push(TypedefDecl {
            name,
            ty: ty.id,
            written: ty,
            position,
        });
    }

    pub fn list_wrapper(&mut self, id: RecordId, content: Ty) {
        self.out.wrappers.push((id, content));
    }

    pub fn retype_typedef(&mut self, index: usize, ty: Ty) {
        self.out.typedefs[index].ty = ty.id;
        self.out.typedefs[index].written = ty;
    }

    /// Returns its index in `Declarations::parameter_lists`.
    pub fn list_parameters(&mut self, list: ParameterList) -> u32 {
        self.bytes += cost::METHOD;
        self.out.parameter_lists.push(list);
        self.out.parameter_lists.len() as u32 - 1
    }

    pub fn list_undeclared(&mut self, ty: Ty, name: String) {
        self.out.undeclared_types.push((ty.id, name));
    }

    /// C++ has no such unions, and ignores the attribute.
    pub fn make_transparent(&mut self, ty: Ty) {
        if let (Some(id), Language::C) = (self.as_record(ty), self.out.language) {
            self.out.transparent_unions.push(id);
        }
    }

    pub fn layout(&mut self, ty: Ty) -> Result<TypeLayout> {
        self.layouts.of_type(&self.out, ty.id)
    }

    /// Notes that there is a variable or parameter of this type at token `at`.
    pub fn note_object(&mut self, ty: Ty, at: usize) {
        self.layouts.note_object(&self.out, ty.id, at);
    }

    /// The type without qualifiers, and without the alignment that typedefs gave it.
    pub fn plain(&self, ty: Ty) -> Ty {
        Ty::of(self.info[ty.id.0 as usize].plain)
    }

    /// An array or function as a pointer, and any other type without its qualifiers.
    pub fn decayed(&mut self, ty: Ty) -> Ty {
        match (self.kind(ty), self.inner(ty)) {
            (Type::Array { .. }, Some(element)) => {
                self.pointer_to(element.qualified(ty.qualifiers))
            }
            (Type::Function, _) => self.pointer_to(ty),
            _ => Ty::of(ty.id),
        }
    }

    /// Why an unknown type, or a record or enum whose definition is not known, is refused.
    pub fn refusal(&self, ty: Ty) -> Option<Error> {
        match self.kind(ty) {
            Type::Unknown(error) => Some(error.clone()),
            Type::Record(id) => match &self.out.record(*id).definition {
                Definition::Unreadable(error) => Some(error.clone()),
                _ => None,
            },
            Type::Enum(id) => match &self.out.enumeration(*id).definition {
                Definition::Unreadable(error) => Some(error.clone()),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn add(&mut self, ty: Type, detail: Detail) -> Ty {
        let id = TypeId(self.out.types.len() as u32);
        let plain = match ty {
            Type::Aligned { inner, .. } => self.info[inner.0 as usize].plain,
            _ => id,
        };
        self.bytes += cost::TYPE;
        self.out.parts.push(match (&ty, detail) {
            (Type::Aligned { inner, .. }, _) => self.out.part(*inner),
            (_, Detail::Inner(inner)) => Part::Inner(inner),
            (_, Detail::RvalueReference(inner)) => Part::RvalueReferent(inner),
            (_, Detail::Function(result, parameters)) => Part::Function(result, parameters.call),
            (_, Detail::None | Detail::Named(_)) => Part::None,
        });
        self.out.types.push(ty);
        self.info.push(TypeInfo { plain, detail });
        Ty::of(id)
    }

    pub fn unknown(&mut self, error: Error) -> Ty {
        self.add(Type::Unknown(error), Detail::None)
    }

    pub fn pointer_to(&mut self, pointee: Ty) -> Ty {
        self.add(Type::Pointer, Detail::Inner(pointee))
    }

    pub fn array_of(&mut self, element: Ty, length: Length) -> Ty {
        let array = Type::Array {
            element: element.id,
            length,
        };
        self.add(array, Detail::Inner(element))
    }

    /// What kind of type this is, whatever its alignment.
    pub fn kind(&self, ty: Ty) -> &Type {
        &self.out.types[self.info[ty.id.0 as usize].plain.0 as usize]
    }

    pub fn detail(&self, ty: Ty) -> Detail {
        self.info[self.info[ty.id.0 as usize].plain.0 as usize].detail
    }

    /// What a pointer or reference refers to, or an array's element.
    pub fn inner(&self, ty: Ty) -> Option<Ty> {
        match self.detail(ty) {
            Detail::Inner(inner) | Detail::RvalueReference(inner) => Some(inner),
            _ => None,
        }
    }

    /// The type itself, unless it is an array.
    pub fn innermost_element(&self, mut ty: Ty) -> Ty {
        while let (Type::Array { .. }, Some(element)) = (self.kind(ty), self.inner(ty)) {
            ty = element;
        }
        ty
    }

    /// Whether a typedef gave the type, or its elements, another alignment.
    pub fn has_typedef_alignment(&self, mut ty: Ty) -> bool {
        while let Type::Array { element, .. } = self.out.ty(ty.id) {
            ty = Ty::of(*element);
        }
        matches!(self.out.ty(ty.id), Type::Aligned { .. })
    }

    pub fn is_rvalue_reference(&self, ty: Ty) -> bool {
        matches!(self.detail(ty), Detail::RvalueReference(_))
    }

    pub fn without_reference(&self, ty: Ty) -> Ty {
        match (self.kind(ty), self.inner(ty)) {
            (Type::Reference, Some(referent)) => referent,
            _ => ty,
        }
    }

    pub fn as_record(&self, ty: Ty) -> Option<RecordId> {
        match self.kind(ty) {
            Type::Record(id) => Some(*id),
            _ => None,
        }
    }

    pub fn is_flexible_array(&self, ty: Ty) -> bool {
        matches!(
            self.kind(ty),
            Type::Array {
                length: Length::Flexible,
                ..
            }
        )
    }

    /// Describes a type of which there can be no object yet.
    pub fn incompleteness(&self, ty: Ty) -> Option<String> {
        let tag = match self.kind(ty) {
            Type::Void => return Some("the type `void`".into()),
            Type::Function => return Some("a function type".into()),
            Type::Atomic(inner) => return self.incompleteness(Ty::of(*inner)),
            Type::Record(id) => match self.out.record(*id) {
                record if matches!(record.definition, Definition::Incomplete) => &record.tag,
                _ => return None,
            },
            Type::Enum(id) => match self.out.enumeration(*id) {
                enumeration if matches!(enumeration.definition, Definition::Incomplete) => {
                    &enumeration.tag
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(format!(
            "the incomplete type `{}`",
            tag.as_deref().unwrap_or("(unnamed)")
        ))
    }

    /// Zero if the target has no such type.
    pub fn scalar_bits(&self, scalar: Scalar) -> u32 {
        match self.target.scalar(scalar) {
            Some(layout) => layout.size.0 as u32 * 8,
            None => 0,
        }
    }

    /// The integer type of this width that GCC would choose.
    pub fn rank_with_bits(&self, bits: u32) -> Option<IntRank> {
        let has_bits = |rank| self.scalar_bits(Scalar::Int(rank, Sign::Signed)) == bits;
        match has_bits(IntRank::Int) {
            true => Some(IntRank::Int),
            false => RANKS.into_iter().find(|&rank| has_bits(rank)),
        }
    }
}
