//! What to ask the compiler about each declaration.
//!
//! The parser supplies names, and which type is a record or an array. Every number is asked for.
//! A record or enum is asked about under an alias: of its tag, of the first typedef or member that
//! has its type, or of a copy of its definition.

mod byte_order;
mod classes;
mod copies;
mod enums;
mod records;
mod scopes;
mod types;

use clayout_core::decl::{
    Declarations, Definition, EnumId, Length, RecordBody, RecordId, Type, TypeId,
};
use clayout_core::token::{Symbols, Tokens};

use byte_order::ByteOrderQuery;
pub use classes::BaseQuery;
pub use records::{FieldQueries, Place};
use scopes::CppScopes;

use crate::compiler::Dialect;
use crate::queries::{QueryId, Script};

pub struct Survey<'a> {
    pub script: Script,
    /// By id. `None` for one that is not defined, or that no expression leads to.
    pub records: Vec<Option<RecordQueries<'a>>>,
    pub enums: Vec<Option<Alias>>,
    /// `None` for an incomplete type.
    pub typedefs: Vec<Option<QueryId>>,
    declarations: &'a Declarations,
    tokens: &'a Tokens,
    dialect: &'a Dialect,
    scopes: CppScopes<'a>,
    /// Records that have an alias, and whose members are yet to be asked about.
    pending: Vec<RecordId>,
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
    pub fn new(
        tokens: &'a Tokens,
        declarations: &'a Declarations,
        dialect: &'a Dialect,
        macro_names: Symbols,
    ) -> Self {
        let mut survey = Survey {
            script: Script::new(dialect.is_cpp(), macro_names),
            records: declarations.records.iter().map(|_| None).collect(),
            enums: vec![None; declarations.enums.len()],
            typedefs: Vec::new(),
            declarations,
            tokens,
            dialect,
            scopes: CppScopes::new(declarations),
            pending: Vec::new(),
        };
        survey.ask_about_tags();
        survey.ask_about_typedefs();
        while let Some(id) = survey.pending.pop() {
            survey.ask_about_members(id);
        }
        survey
    }

    fn ask_about_tags(&mut self) {
        for (index, record) in self.declarations.records.iter().enumerate() {
            let id = RecordId(index as u32);
            if let Some(tag) = &record.tag
                && body(self.declarations, id).is_some()
            {
                let draft = self.script.draft(None);
                if self.is_at_namespace_scope(tag) {
                    self.script.set_public(draft.id);
                }
                let ty = self.elaborated(record.keyword, tag);
                self.name_record(id, draft, &ty, tag);
            }
        }
        for (index, enumeration) in self.declarations.enums.iter().enumerate() {
            if let Some(tag) = &enumeration.tag {
                let ty = format!("enum {}", self.qualified(tag));
                self.name_enum(EnumId(index as u32), None, &ty);
            }
        }
    }

    fn ask_about_typedefs(&mut self) {
        for typedef in &self.declarations.typedefs {
            let query = is_complete(self.declarations, typedef.ty).then(|| {
                let mut draft = self.script.draft(None);
                if self.is_at_namespace_scope(&typedef.name) {
                    self.script.set_public(draft.id);
                }
                let name = self.qualified(&typedef.name);
                self.ask_about_type(&mut draft, typedef.ty, name, scopes::parent(&typedef.name));
                self.script.finish(draft)
            });
            self.typedefs.push(query);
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
    defined.sort_by_key(|(_, body)| body.braces.1);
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
