//! Has the compiler confirm what only the parser can list: pointees, prototypes and the types of
//! variables. Each such query gives one number, which is 1 if the two read the header alike.

use clayout_core::decl::{
    Convention, Declarations, FunctionDecl, Linkage, Part, Ty, Type, TypeId, VariableDecl,
};
use clayout_core::error::Position;

use super::constants::ValueQuery;
use super::spelling::Spelling;
use super::{Survey, scopes};
use crate::queries::{Answers, Draft, QueryId};

/// Arrays and pointers are followed this far in search of a pointer or a function.
const MOST_LAYERS: usize = 64;

#[derive(Clone, Copy)]
pub enum Confirmation {
    /// Nothing can be bound to it, or it is refused already.
    Needless,
    Asked(QueryId),
    /// Why it cannot be asked.
    Impossible(&'static str),
}

/// A pointer or function in the type of a member or typedef. If it is not confirmed, the layout
/// still stands, and only the pointee or the signature is refused.
pub struct PartQuery<'a> {
    pub node: TypeId,
    pub confirmation: Confirmation,
    pub name: &'a str,
    pub position: &'a Position,
}

pub struct VariableQueries {
    pub confirmation: Confirmation,
    pub value: Option<ValueQuery>,
}

const UNSPELLABLE: Confirmation =
    Confirmation::Impossible("clayout does not understand a part of its type");

impl Confirmation {
    /// Fails with the reason.
    pub fn outcome(self, answers: &Answers) -> Result<(), &str> {
        match self {
            Confirmation::Needless => Ok(()),
            Confirmation::Impossible(why) => Err(why),
            Confirmation::Asked(query) => match answers.numbers(query)? {
                [1] => Ok(()),
                _ => Err("the compiler gives it another type than clayout reads in the header"),
            },
        }
    }
}

impl<'a> Survey<'a> {
    /// `real` is the compiler's name for the type that the parser read as `ty`.
    pub(super) fn confirm_parts(
        &mut self,
        ty: Ty,
        real: &str,
        needs: Option<QueryId>,
        scope: &str,
        (name, position): (&'a str, &'a Position),
    ) {
        let is_part =
            |node: &Type| matches!(node, Type::Pointer | Type::Reference | Type::Function);
        let Some(outermost) = find_layer(self.declarations, ty, is_part) else {
            return;
        };
        let (node, confirmation) = match self.spell_type(ty) {
            Some(spelling) => (outermost, self.confirm_type(real, spelling, needs, scope)),
            // Without a function in it, it is stars on a type that is refused anyway.
            None => match find_layer(self.declarations, ty, |it| matches!(it, Type::Function)) {
                Some(function) if !self.has_foreign_convention(function) => (function, UNSPELLABLE),
                _ => return,
            },
        };
        self.parts.push(PartQuery {
            node,
            confirmation,
            name,
            position,
        });
    }

    pub(super) fn confirm_type(
        &mut self,
        real: &str,
        spelling: Spelling,
        needs: Option<QueryId>,
        scope: &str,
    ) -> Confirmation {
        let mut draft = self.script.draft(needs);
        let ty = self.in_scope(&mut draft, spelling, scope);
        draft.ask(&["CLAYOUT_SAME(", real, ",", &ty, ")"].concat());
        Confirmation::Asked(self.script.finish(draft))
    }

    pub(super) fn confirm_function(&mut self, function: &FunctionDecl) -> Confirmation {
        let Ok(ty) = function.ty else {
            return Confirmation::Needless;
        };
        let Part::Function(result, call) = self.declarations.part(ty.id) else {
            return Confirmation::Needless;
        };
        if function.linkage == Linkage::Static || self.has_foreign_convention(ty.id) {
            return Confirmation::Needless;
        }
        if is_in_cpp_library(&function.name, &function.linkage) {
            return Confirmation::Impossible(IN_CPP_LIBRARY);
        }
        let Some(spelling) = self.spell_prototype(result, call) else {
            return UNSPELLABLE;
        };
        let mut draft = self.script.draft(None);
        let ty = self.in_scope(&mut draft, spelling, scopes::parent(&function.name));
        let name = self.qualified(&function.name);
        draft.ask(&["CLAYOUT_HAS_PROTOTYPE(", &name, ",", &ty, ")"].concat());
        Confirmation::Asked(self.script.finish(draft))
    }

    pub(super) fn ask_about_variable(&mut self, variable: &'a VariableDecl) -> VariableQueries {
        let without_value = |confirmation| VariableQueries {
            confirmation,
            value: None,
        };
        let Ok(ty) = variable.ty else {
            return without_value(Confirmation::Needless);
        };
        if is_in_cpp_library(&variable.name, &variable.linkage) {
            return without_value(Confirmation::Impossible(IN_CPP_LIBRARY));
        }
        let (name, scope) = (
            self.qualified(&variable.name),
            scopes::parent(&variable.name),
        );
        let real = format!("CLAYOUT_DECLARED({name})");
        self.name_types_within(ty.id, &real, None, scope);
        let confirmation = match self.spell_type(ty) {
            Some(spelling) => self.confirm_type(&real, spelling, None, scope),
            None => UNSPELLABLE,
        };
        let value = variable.value.as_ref();
        let value = value.and_then(|parsed| self.ask_for_variable_value(&name, ty, parsed));
        VariableQueries {
            confirmation,
            value,
        }
    }

    fn in_scope(&mut self, draft: &mut Draft, spelling: Spelling, scope: &str) -> String {
        match spelling.needs_scope {
            true => self.alias_in_scope(draft, scope, &spelling.text),
            false => spelling.text,
        }
    }

    /// No Rust function has such a convention, and saying so is clearer than a refusal.
    fn has_foreign_convention(&self, function: TypeId) -> bool {
        let part = self.declarations.part(function);
        matches!(part, Part::Function(_, call) if call.convention == Convention::Other)
    }
}

const IN_CPP_LIBRARY: &str = "it belongs to the C++ library, which a probe leaves out";

/// Its thousands of overloads would cost every probe of C++ more than all else.
fn is_in_cpp_library(name: &str, linkage: &Linkage) -> bool {
    !matches!(linkage, Linkage::External(_)) && scopes::is_reserved(name)
}

/// The outermost of a type, its element or pointee, and so on, that `is_wanted`.
fn find_layer(declarations: &Declarations, ty: Ty, is_wanted: fn(&Type) -> bool) -> Option<TypeId> {
    let mut id = ty.id;
    for _ in 0..MOST_LAYERS {
        id = match (declarations.ty(id), declarations.part(id)) {
            (node, _) if is_wanted(node) => return Some(id),
            (Type::Aligned { inner, .. } | Type::Atomic(inner), _) => *inner,
            (_, Part::Inner(inner) | Part::RvalueReferent(inner)) => inner.id,
            _ => return None,
        };
    }
    None
}
