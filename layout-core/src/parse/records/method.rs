//! Member functions, which bear on layout by being virtual, or by making a class non-trivial.

use super::OpenRecord;
use crate::decl::{BaseDecl, Definition, MethodBody, MethodDecl, MethodKind, Ty};
use crate::error::{Error, Result};
use crate::parse::declarators::{Declarator, DeclaratorId, FunctionTail, Specifiers};
use crate::parse::limits::cost;
use crate::parse::parser::Parser;
use crate::parse::tokens::{USE_PROBE, Word};
use crate::parse::types::{Detail, MethodKey, Parameters, Structure};

impl Parser<'_> {
    pub fn method(
        &mut self,
        record: &mut OpenRecord,
        specifiers: &Specifiers,
        declarator: &Declarator,
        ty: Ty,
    ) -> Result<FunctionTail> {
        let Detail::Function(_, parameters) = self.types.detail(ty) else {
            return Err(self.expected("a function"));
        };
        let (kind, name) = match &declarator.id {
            DeclaratorId::Destructor => (MethodKind::Destructor, "~".to_owned()),
            DeclaratorId::Operator(symbol) => (
                self.operator_kind(record, symbol, parameters),
                format!("operator {symbol}"),
            ),
            DeclaratorId::Conversion(_) => (MethodKind::Other, "operator".to_owned()),
            DeclaratorId::Identifier(name) => {
                let is_constructor =
                    self.scopes.get(record.scope).class_name == Some(self.symbol(*name));
                let kind = if is_constructor {
                    self.constructor_kind(record, parameters)
                } else {
                    MethodKind::Other
                };
                (kind, self.text(*name).to_owned())
            }
            _ => {
                return Err(
                    self.error("a member's name cannot be qualified inside its class".into())
                );
            }
        };
        self.suspect_return_type(specifiers, declarator);
        if self.is(Word::Requires) && kind != MethodKind::Other {
            let error = self.unsupported(
                self.at(),
                "decides whether a class is trivial, which is not supported",
            );
            record.refuse(Some(error));
        }
        let tail = self.function_tail()?;
        if !specifiers.is_static {
            let mut key = parameters.key.unwrap_or_else(|| self.types.key(ty));
            if let DeclaratorId::Conversion(result) = declarator.id {
                key = self.types.key_of(Structure::Function(result, key));
            }
            let signature = format!("{name} {}", key.index);
            let is_virtual = specifiers.is_virtual || tail.is_virtual;
            if self.is_msvc {
                let methods = &mut self.types.record_info_mut(record.id).methods;
                methods.push(MethodKey {
                    name,
                    key,
                    is_virtual,
                });
            }

            self.limits
                .charge(cost::METHOD + signature.len() * cost::TEXT);
            record.class.methods.push(MethodDecl {
                kind,
                signature,
                is_virtual,
                is_pure: tail.is_pure,
                is_explicit: specifiers.is_explicit,
                body: tail.body,
            });
        }
        Ok(tail)
    }

    fn constructor_kind(&self, record: &OpenRecord, parameters: Parameters) -> MethodKind {
        match (
            parameters.required,
            self.operator_kind(record, "=", parameters),
        ) {
            (0 | 1, MethodKind::CopyAssignment) => MethodKind::CopyConstructor,
            (0 | 1, MethodKind::MoveAssignment) => MethodKind::MoveConstructor,
            (0, _) => MethodKind::DefaultConstructor,
            _ => MethodKind::Constructor,
        }
    }

    fn operator_kind(
        &self,
        record: &OpenRecord,
        symbol: &str,
        parameters: Parameters,
    ) -> MethodKind {
        match parameters.first {
            Some(ty)
                if symbol == "="
                    && self.types.as_record(self.types.without_reference(ty))
                        == Some(record.id) =>
            {
                match self.types.detail(ty) {
                    Detail::RvalueReference(_) => MethodKind::MoveAssignment,
                    _ => MethodKind::CopyAssignment,
                }
            }
            _ => MethodKind::Other,
        }
    }

    /// Skips a template. It cannot be virtual, but it can be a constructor.
    pub fn member_template(&mut self, record: &mut OpenRecord) {
        let (start, end) = (self.at(), self.declaration_end(self.at()));
        let class_name = self.scopes.get(record.scope).class_name;
        let mut is_explicit = false;
        while self.at() < end && !matches!(self.word(), Word::Friend | Word::Colon | Word::End) {
            is_explicit |= self.is(Word::Explicit);
            if Some(self.symbol(self.at())) == class_name && self.starts_constructor_template() {
                self.heed_doubt(start);
                self.cursor.heed_doubt(self.at());
                let is_deleted = self.word_at(end - 2) == Word::Delete;
                record.class.methods.push(MethodDecl {
                    kind: MethodKind::Constructor,
                    signature: "template".into(),
                    is_virtual: false,
                    is_pure: false,
                    is_explicit,
                    body: if is_deleted {
                        MethodBody::Deleted
                    } else {
                        MethodBody::UserProvided
                    },
                });
                break;
            }
            self.cursor.jump(self.after(self.at()));
        }
        self.jump(end);
    }

    fn starts_constructor_template(&self) -> bool {
        self.next_word() == Word::OpenParen
            && !self.opens_pointer_declarator(self.at() + 1)
            && !matches!(
                self.word_at(self.at() - 1),
                Word::Operator | Word::ColonColon | Word::Assign | Word::Less | Word::Comma
            )
    }

    /// With MSVC and virtual bases, the layout depends on which functions override. That cannot be
    /// told where parameters of unknown types are spelled in two ways.
    pub fn undecidable_override(&self, record: &OpenRecord) -> Option<Error> {
        let info = self.types.record_info(record.id);
        if !(self.is_msvc && info.has_virtual_base) {
            return None;
        }
        let inherited = self.inherited_virtual_methods(record);
        let method = info.methods.iter().find(|method| {
            let mut namesakes = inherited.iter().filter(|other| other.name == method.name);
            namesakes.clone().all(|other| other.key != method.key)
                && namesakes.any(|other| !(other.key.is_exact && method.key.is_exact))
        })?;
        let name = &method.name;
        let message =
            format!("cannot tell whether `{name}` overrides, as a parameter's type is unknown");
        Some(self.error(message).with_help(USE_PROBE))
    }

    fn inherited_virtual_methods(&self, record: &OpenRecord) -> Vec<&MethodKey> {
        let mut methods = Vec::new();
        let mut visited = vec![false; self.types.declarations().records.len()];
        let mut pending: Vec<&BaseDecl> = record.class.bases.iter().collect();
        while let Some(base) = pending.pop() {
            if let Some(id) = self.types.as_record(Ty::of(base.ty))
                && !visited[id.0 as usize]
                && let Definition::Complete(body) = &self.types.record(id).definition
                && let Some(class) = &body.class
            {
                visited[id.0 as usize] = true;
                pending.extend(&class.bases);
                let own = &self.types.record_info(id).methods;
                methods.extend(own.iter().filter(|method| method.is_virtual));
            }
        }
        methods
    }
}
