//! What to ask the compiler about each declaration.
//!
//! The parser supplies names and structure: which type is a record, an array or a pointer to what.
//! Every number is asked for, and the structure is confirmed. A record or enum is asked about under
//! an alias: of its tag, of the first declaration that has its type, or of a copy of its definition.

mod byte_order;
mod classes;
mod confirm;
mod constants;
mod copies;
mod enums;
mod expressions;
mod records;
mod scopes;
mod spelling;
mod types;

use clayout_core::decl::{
    Declarations, Definition, EnumId, Length, RecordBody, RecordId, Type, TypeId,
};
use clayout_core::token::Tokens;

use byte_order::ByteOrderQuery;
pub use classes::BaseQuery;
use confirm::{Confirmation, PartQuery, VariableQueries};
pub use constants::{MacroQuery, ValueQuery};
pub use records::{FieldQueries, Place};
use scopes::CppScopes;
use types::SharedTypes;

use crate::compiler::Dialect;
use crate::parsed::Parsed;
use crate::queries::{Answers, QueryId, Script};

pub struct Survey<'a> {
    pub script: Script<'a>,
    /// By id. `None` for one that is not defined, or that no expression leads to.
    pub records: Vec<Option<RecordQueries<'a>>>,
    pub enums: Vec<Option<Alias>>,
    /// `None` for an incomplete type.
    pub typedefs: Vec<Option<QueryId>>,
    /// By `TypeId`, for the types that keywords name, such as `long` and `_Complex float`.
    pub leaves: Vec<Option<QueryId>>,
    pub parts: Vec<PartQuery<'a>>,
    pub values: ValueQueries,
    declarations: &'a Declarations,
    tokens: &'a Tokens,
    dialect: &'a Dialect,
    scopes: CppScopes<'a>,
    shared_types: SharedTypes,
    /// Records that have an alias, and whose members are yet to be asked about.
    pending: Vec<RecordId>,
    /// Ascending. The parser misread a member's type in these, so each member is measured itself.
    misread: &'a [RecordId],
}

/// Each list is in the order of the parser's.
#[derive(Default)]
pub struct ValueQueries {
    pub functions: Vec<Confirmation>,
    pub variables: Vec<VariableQueries>,
    pub macros: Vec<MacroQuery>,
}

/// A name for a type at file scope, and the query that declares it.
#[derive(Clone)]
pub struct Alias {
    name: String,
    pub query: QueryId,
}

pub struct RecordQueries<'a> {
    /// Its query gives the size, the alignment, and whether there are virtual functions.
    pub alias: Alias,
    /// Where the names in its definition are looked up, such as `ns::Outer`.
    scope: &'a str,
    pub fields: Vec<FieldQueries<'a>>,
    pub bases: Vec<BaseQuery<'a>>,
    pub byte_orders: Vec<ByteOrderQuery<'a>>,
    /// What is known in advance to be beyond constants.
    pub refusal: Option<String>,
}

impl<'a> Survey<'a> {
    /// `misread` is empty, or comes from `misread_records` of an earlier survey.
    pub fn new(
        parsed: &'a Parsed,
        dialect: &'a Dialect,
        script: Script<'a>,
        misread: &'a [RecordId],
    ) -> Self {
        let declarations = &parsed.declarations;
        let mut survey = Survey {
            script,
            records: declarations.records.iter().map(|_| None).collect(),
            enums: vec![None; declarations.enums.len()],
            typedefs: Vec::new(),
            leaves: vec![None; declarations.types.len()],
            parts: Vec::new(),
            values: ValueQueries::default(),
            declarations,
            tokens: &parsed.tokens,
            dialect,
            scopes: CppScopes::new(declarations),
            shared_types: SharedTypes::default(),
            pending: Vec::new(),
            misread,
        };
        survey.script.protect(spelling::KEYWORDS);
        survey.ask_about_standard_scalars();
        survey.ask_about_tags();
        survey.ask_about_typedefs();
        for variable in &declarations.variables {
            let asked = survey.ask_about_variable(variable);
            survey.values.variables.push(asked);
        }
        while let Some(id) = survey.pending.pop() {
            survey.ask_about_members(id);
        }
        for index in 0..declarations.enums.len() {
            survey.name_enum_by_enumerators(EnumId(index as u32));
        }
        for function in &declarations.functions {
            let confirmation = survey.confirm_function(function);
            survey.values.functions.push(confirmation);
        }
        survey.ask_about_macros(&parsed.macros);
        survey
    }

    /// The records with a member that does not have the type that the parser took it for.
    pub fn misread_records(&self, answers: &Answers) -> Vec<RecordId> {
        let is_misread = |field: &FieldQueries| match *field {
            FieldQueries::Data {
                query,
                shared_type: Some(ty),
                ..
            } => !matches!(answers.numbers(query), Ok([_, 1])) || answers.numbers(ty).is_err(),
            _ => false,
        };
        let mut misread = Vec::new();
        for (index, record) in self.records.iter().enumerate() {
            if let Some(record) = record
                && answers.numbers(record.alias.query).is_ok()
                && record.fields.iter().any(is_misread)
            {
                misread.push(RecordId(index as u32));
            }
        }
        misread
    }

    fn ask_about_tags(&mut self) {
        for (index, record) in self.declarations.records.iter().enumerate() {
            let id = RecordId(index as u32);
            if let Some(tag) = &record.tag
                && body(self.declarations, id).is_some()
                && !scopes::is_library_internal(tag)
            {
                let draft = self.script.draft(None);
                if self.is_at_namespace_scope(tag) {
                    self.script.set_public(draft.id);
                }
                // With its keyword, since a function of the same name hides a tag, as `stat` does.
                let ty = [spelling::keyword(record.keyword), &self.qualified(tag)].concat();
                self.name_record(id, draft, &ty, tag);
            }
        }
        for (index, enumeration) in self.declarations.enums.iter().enumerate() {
            if let Some(tag) = &enumeration.tag
                && !scopes::is_library_internal(tag)
            {
                let ty = format!("enum {}", self.qualified(tag));
                self.name_enum(EnumId(index as u32), None, &ty);
            }
        }
    }

    fn ask_about_typedefs(&mut self) {
        for typedef in &self.declarations.typedefs {
            let (name, scope) = (self.qualified(&typedef.name), scopes::parent(&typedef.name));
            let query = is_complete(self.declarations, typedef.ty).then(|| {
                let mut draft = self.script.draft(None);
                if self.is_at_namespace_scope(&typedef.name) {
                    self.script.set_public(draft.id);
                }
                self.ask_about_type(&mut draft, typedef.ty, name.clone(), scope);
                self.script.finish(draft)
            });
            self.typedefs.push(query);
            let subject = (typedef.name.as_str(), &typedef.position);
            self.confirm_parts(typedef.written, &name, query, scope, subject);
        }
    }
}

pub fn body(declarations: &Declarations, id: RecordId) -> Option<&RecordBody> {
    match &declarations.record(id).definition {
        Definition::Complete(body) => Some(body),
        Definition::Incomplete | Definition::Unreadable(_) => None,
    }
}

/// In the order that they end, so each record comes after those that it holds.
pub fn definitions(declarations: &Declarations) -> Vec<(RecordId, &RecordBody)> {
    let ids = (0..declarations.records.len() as u32).map(RecordId);
    let mut defined: Vec<_> = ids
        .filter_map(|id| Some((id, body(declarations, id)?)))
        .collect();
    defined.sort_by_key(|(_, body)| body.order);
    defined
}

/// The type under any aligned typedefs and `_Atomic`.
pub fn bare(declarations: &Declarations, mut ty: TypeId) -> &Type {
    while let Type::Aligned { inner, .. } | Type::Atomic(inner) = declarations.ty(ty) {
        ty = *inner;
    }
    declarations.ty(ty)
}

pub fn is_complete(declarations: &Declarations, ty: TypeId) -> bool {
    match bare(declarations, ty) {
        Type::Void | Type::Function => false,
        Type::Array { length, .. } => !matches!(length, Length::Flexible),
        Type::Record(id) => !matches!(declarations.record(*id).definition, Definition::Incomplete),
        Type::Enum(id) => {
            let definition = &declarations.enumeration(*id).definition;
            !matches!(definition, Definition::Incomplete)
        }
        _ => true,
    }
}
