//! Asks about one type: a size, an alignment and a code for it, then for its element, and so on.

use clayout_core::decl::{Length, Scalar, Type, TypeId};

use super::{Survey, bare};
use crate::queries::Draft;

/// Deeper elements are opaque. The bound keeps a long chain of array typedefs linear.
const MOST_DIMENSIONS: usize = 32;

/// The same for a type that only the compiler understands, where each dimension is a blind query.
const MOST_UNKNOWN_DIMENSIONS: usize = 3;

impl<'a> Survey<'a> {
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
            Type::Record(id) if self.lacks_alias(*id) => {
                let record = self.script.draft(Some(draft.id));
                self.name_record(*id, record, &name, scope);
            }
            Type::Enum(id) => self.name_enum(*id, Some(draft.id), &name),
            _ => {}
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
            _ if self.dialect.is_cpp() => format!("CLAYOUT_KIND({name})"),
            Type::Scalar(Scalar::Bool) => "CLAYOUT_BOOL".into(),
            Type::Scalar(Scalar::PlainChar) => format!("CLAYOUT_CHAR_SIGN({castable})"),
            Type::Scalar(Scalar::Int(..)) => format!("CLAYOUT_SIGN({castable})"),
            Type::Scalar(_) => "CLAYOUT_FLOAT".into(),
            Type::Enum(_) => format!("CLAYOUT_ENUM+CLAYOUT_SIGN({castable})"),
            Type::Pointer => "CLAYOUT_POINTER".into(),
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
