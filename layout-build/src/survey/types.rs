//! Asks about one type: a size, an alignment and a code for it, then for its element, and so on.

use clayout_core::decl::{IntRank, Length, Part, Scalar, Ty, Type, TypeId};
use clayout_core::token::Symbols;

use super::spelling::scalar_keyword;
use super::{Survey, bare};
use crate::queries::{Draft, QueryId};

/// The types that were asked about by their spelling.
///
/// Members share these queries. A typedef for each member would do too, but the time that GCC
/// takes grows with the square of the number of typedefs of one type.
#[derive(Default)]
pub struct SharedTypes {
    spellings: Symbols,
    /// By spelling.
    queries: Vec<QueryId>,
}

/// Deeper elements are opaque. The bound keeps a long chain of array typedefs linear.
const MOST_DIMENSIONS: usize = 32;

/// The same for a type that only the compiler understands, where each dimension is a blind query.
const MOST_UNKNOWN_DIMENSIONS: usize = 3;

impl<'a> Survey<'a> {
    /// Those that every compiler has.
    pub(super) fn ask_about_standard_scalars(&mut self) {
        for (index, ty) in self.declarations.types.iter().enumerate() {
            if let Type::Scalar(scalar) = *ty
                && !matches!(scalar, Scalar::Int(IntRank::Int128, _))
                && let Some(keyword) = scalar_keyword(scalar, self.dialect.is_cpp())
            {
                self.ask_about_leaf(TypeId(index as u32), keyword);
            }
        }
    }

    pub(super) fn ask_about_leaf(&mut self, id: TypeId, spelling: &str) {
        if self.leaves[id.0 as usize].is_none() {
            self.leaves[id.0 as usize] = Some(self.ask_about_spelling(id, spelling));
        }
    }

    /// The query that describes a complete type, which is spelled as `spelling`.
    pub(super) fn shared_type(&mut self, ty: Ty, spelling: &str) -> QueryId {
        match (
            self.typedef_of(ty).and_then(|index| self.typedefs[index]),
            self.declarations.ty(ty.id),
        ) {
            (Some(query), _) => query,
            (_, Type::Pointer | Type::Reference) => self.ask_about_spelling(ty.id, "void*"),
            _ => self.ask_about_spelling(ty.id, spelling),
        }
    }

    /// `spelling` has its meaning at file scope.
    pub(super) fn ask_about_spelling(&mut self, ty: TypeId, spelling: &str) -> QueryId {
        let index = self.shared_types.spellings.intern(spelling).0 as usize;
        if let Some(&query) = self.shared_types.queries.get(index) {
            return query;
        }
        let mut draft = self.script.draft(None);
        self.shared_types.queries.push(draft.id);
        let name = draft.alias(spelling);
        self.ask_about_type(&mut draft, ty, name, "");
        self.script.finish(draft)
    }

    /// Gives an alias to a nameless record or enum that `ty` is, holds or points to.
    pub(super) fn name_types_within(
        &mut self,
        mut ty: TypeId,
        name: &str,
        needs: Option<QueryId>,
        scope: &'a str,
    ) {
        let mut stars = 0;
        while let (Part::Inner(inner), Type::Array { .. } | Type::Pointer, 0..MOST_DIMENSIONS) = (
            self.declarations.part(ty),
            bare(self.declarations, ty),
            stars,
        ) {
            (ty, stars) = (inner.id, stars + 1);
        }
        let innermost = || match stars {
            0 => name.to_owned(),
            _ => format!("CLAYOUT_TYPEOF({}*({name}*)0)", "*".repeat(stars)),
        };
        match *bare(self.declarations, ty) {
            Type::Record(id) if self.lacks_alias(id) => {
                let record = self.script.draft(needs);
                self.name_record(id, record, &innermost(), scope);
            }
            Type::Enum(id) => self.name_enum(id, needs, &innermost()),
            _ => {}
        }
    }

    /// `name` is one word for the type. A nameless record or enum in it is named on the way, and
    /// was defined in `scope`.
    pub(super) fn ask_about_type(
        &mut self,
        draft: &mut Draft,
        mut ty: TypeId,
        mut name: String,
        scope: &'a str,
    ) {
        for _ in 0..MOST_DIMENSIONS {
            let Some((element, element_name)) = self.ask_about_dimension(draft, ty, &name) else {
                break;
            };
            (ty, name) = (element, element_name);
        }
        match bare(self.declarations, ty) {
            Type::Unknown(_) => return ask_blindly(draft, name),
            Type::Reference => name = "void *".to_owned(),
            _ => self.name_types_within(ty, &name, Some(draft.id), scope),
        }
        ask_about_layer(draft, &name, &self.code(ty, &name));
    }

    /// If the type has elements, asks about it and returns their type and its name.
    fn ask_about_dimension(
        &self,
        draft: &mut Draft,
        ty: TypeId,
        name: &str,
    ) -> Option<(TypeId, String)> {
        let bare = bare(self.declarations, ty);
        let (element, value, code) = match *bare {
            Type::Array { element, .. } => (element, format!("(*({name}*)0)[0]"), "CLAYOUT_ARRAY"),
            Type::Vector { element, .. } => (element, format!("(*({name}*)0)[0]"), "CLAYOUT_LANES"),
            Type::Complex(element) => (element, format!("__real__ *({name}*)0"), "CLAYOUT_LANES"),
            _ => return None,
        };
        let element_name = draft.alias(&format!("CLAYOUT_TYPEOF({value})"));
        if let Type::Array {
            length: Length::Flexible,
            ..
        } = bare
        {
            draft.ask("0");
            draft.ask(&format!("CLAYOUT_ALIGNOF({element_name})"));
            draft.ask(code);
        } else {
            ask_about_layer(draft, name, code);
        }
        Some((element, element_name))
    }

    /// C's general test is slow and MSVC lacks it, so there the parser's word picks a short one.
    fn code(&self, ty: TypeId, name: &str) -> String {
        // Nothing can be cast to an atomic type.
        let value = || format!("CLAYOUT_TYPEOF(((void)0,*({name}*)0))");
        let castable = if is_atomic(self, ty) { &value() } else { name };
        match bare(self.declarations, ty) {
            Type::Array { .. } | Type::VaList | Type::MemberPointer { .. } => {
                "CLAYOUT_OPAQUE".into()
            }
            Type::Scalar(Scalar::Half | Scalar::Quad) => "CLAYOUT_FLOAT".into(),
            Type::BitInt(..) => format!("CLAYOUT_SIGN({castable})"),
            Type::Pointer => "CLAYOUT_POINTER".into(),
            _ if self.dialect.is_cpp() => format!("CLAYOUT_KIND({name})"),
            Type::Scalar(Scalar::Bool) => "CLAYOUT_BOOL".into(),
            Type::Scalar(Scalar::PlainChar) => format!("CLAYOUT_CHAR_SIGN({castable})"),
            Type::Scalar(Scalar::Int(..)) => format!("CLAYOUT_SIGN({castable})"),
            Type::Scalar(_) => "CLAYOUT_FLOAT".into(),
            Type::Enum(_) => format!("CLAYOUT_ENUM+CLAYOUT_SIGN({castable})"),
            Type::Record(_) => "CLAYOUT_RECORD".into(),
            _ => "CLAYOUT_OPAQUE".into(),
        }
    }
}

fn is_atomic(plan: &Survey, mut ty: TypeId) -> bool {
    while let Type::Aligned { inner, .. } = plan.declarations.ty(ty) {
        ty = *inner;
    }
    matches!(plan.declarations.ty(ty), Type::Atomic(_))
}

fn ask_about_layer(draft: &mut Draft, name: &str, code: &str) {
    draft.ask(&format!("sizeof({name})"));
    draft.ask(&format!("CLAYOUT_ALIGNOF({name})"));
    draft.ask(code);
}

/// `sizeof` and `alignof` look through a reference, which is stored as a pointer.
fn ask_blindly(draft: &mut Draft, mut name: String) {
    for dimension in 0..=MOST_UNKNOWN_DIMENSIONS {
        if dimension > 0 {
            name = draft.alias(&format!("CLAYOUT_ELEMENT({name})"));
        }
        for measure in ["sizeof", "CLAYOUT_ALIGNOF"] {
            draft.ask(&format!(
                "CLAYOUT_IS_REFERENCE({name})?{measure}(void*):{measure}({name})"
            ));
        }
        draft.ask(&format!("CLAYOUT_KIND({name})"));
    }
}
