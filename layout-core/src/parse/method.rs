//! Member functions, which bear on layout by being virtual, or by making a class non-trivial.

use super::cursor::USE_PROBE;
use super::declarator::{Declarator, DeclaratorId, Naming};
use super::function::FunctionTail;
use super::record::OpenRecord;
use super::scope::Want;
use super::signature::VAGUE;
use super::specifiers::Specifiers;
use super::types::{CONST, Detail, Parameters, Ty, VOLATILE};
use super::words::Word;
use super::{Parser, memory};
use crate::decl::{BaseDecl, Definition, MethodBody, MethodDecl, MethodKind};
use crate::error::{Error, Result};

impl Parser<'_> {
    /// `~ name`, `operator symbol` or `operator type`
    pub(super) fn special_member_id(&mut self) -> Result<DeclaratorId> {
        if self.eat(Word::Tilde) {
            self.required_name()?;
            return Ok(DeclaratorId::Destructor);
        }
        self.expect(Word::Operator, "a name")?;
        let is_named_operator =
            self.is(Word::Identifier) && matches!(self.text(self.at), "new" | "co_await");
        let is_conversion = self.word.is_type_keyword()
            || self.word.is_qualifier()
            || matches!(self.word, Word::Identifier | Word::ColonColon) && !is_named_operator;
        if is_conversion {
            let ty = self.conversion_type()?;
            return Ok(DeclaratorId::Conversion(self.identity(ty)));
        }
        let mut symbol = String::new();
        while symbol.is_empty() || !self.is(Word::OpenParen) {
            if matches!(
                self.word,
                Word::Semicolon | Word::OpenBrace | Word::CloseBrace | Word::End
            ) {
                return Err(self.expected("an operator's parameters"));
            }
            let part = self.bump();
            symbol.push_str(self.text(part));
        }
        Ok(DeclaratorId::Operator(symbol))
    }

    /// A type name that ends before the first parenthesis.
    fn conversion_type(&mut self) -> Result<Ty> {
        let mut qualifiers = 0;
        while self.word.is_qualifier() {
            qualifiers |= if self.is(Word::Const) {
                CONST
            } else {
                VOLATILE
            };
            self.bump();
        }
        let base = match self.name_at(self.at) {
            Some(name) => {
                self.bump_to(name.end);
                self.type_or_unknown(&name, Want::Any)
            }
            None => self.simple_type()?,
        };
        let declarator = self.declarator(Naming::Conversion, false)?;
        Ok(self.declared_type(base.qualified(qualifiers), &[], &declarator))
    }

    pub(super) fn method(
        &mut self,
        record: &mut OpenRecord,
        specifiers: &Specifiers,
        declarator: &Declarator,
        ty: Ty,
    ) -> Result<FunctionTail> {
        let Detail::Function(_, parameters) = self.detail(ty) else {
            return Err(self.expected("a function"));
        };
        let (kind, name) = match &declarator.id {
            DeclaratorId::Destructor => (MethodKind::Destructor, "~".to_owned()),
            DeclaratorId::Operator(symbol) => (
                self.operator_kind(record, symbol, parameters),
                format!("operator {symbol}"),
            ),
            DeclaratorId::Conversion(ty) => (MethodKind::Other, format!("operator {ty}")),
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
        let tail = self.function_tail()?;
        let signature = name + self.identities.of_parameters(parameters);
        self.identities.has_vague_method |= signature.contains(VAGUE);
        if !specifiers.is_static {
            self.bytes += memory::METHOD + signature.len() * memory::TEXT;
            record.class.methods.push(MethodDecl {
                kind,
                signature,
                is_virtual: specifiers.is_virtual || tail.is_virtual,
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
                    && self.as_record(self.without_reference(ty)) == Some(record.id) =>
            {
                match self.detail(ty) {
                    Detail::RvalueReference(_) => MethodKind::MoveAssignment,
                    _ => MethodKind::CopyAssignment,
                }
            }
            _ => MethodKind::Other,
        }
    }

    /// Skips a template. It cannot be virtual, but it can be a constructor.
    pub(super) fn member_template(&mut self, record: &mut OpenRecord) {
        let (start, end) = (self.at, self.declaration_end(self.at));
        let class_name = self.scopes.get(record.scope).class_name;
        let mut is_explicit = false;
        while self.at < end && !matches!(self.word, Word::Friend | Word::Colon | Word::End) {
            is_explicit |= self.is(Word::Explicit);
            if Some(self.symbol(self.at)) == class_name && self.starts_constructor_template() {
                self.heed_doubt(start);
                self.heed_doubt(self.at);
                let is_deleted = self.words[end - 2] == Word::Delete;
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
            self.jump(self.after(self.at));
        }
        self.jump(end);
    }

    fn starts_constructor_template(&self) -> bool {
        self.next_word() == Word::OpenParen
            && !self.opens_pointer_declarator(self.at + 1)
            && !matches!(
                self.words[self.at - 1],
                Word::Operator | Word::ColonColon | Word::Assign | Word::Less | Word::Comma
            )
    }

    /// With MSVC and virtual bases, the layout depends on which functions override. That cannot be
    /// told where parameters of unknown types are spelled in two ways.
    pub(super) fn undecidable_override(&self, record: &OpenRecord) -> Option<Error> {
        let has_virtual_base = self.record_info[record.id.0 as usize].has_virtual_base;
        if !(self.is_msvc && has_virtual_base && self.identities.has_vague_method) {
            return None;
        }
        let inherited = self.inherited_virtual_signatures(record);
        for method in &record.class.methods {
            let signature = method.signature.as_str();
            let name = &signature[..signature.find(['(', VAGUE]).map_or(0, |end| end + 1)];
            let may_equal = |other: &&str| {
                other.starts_with(name) && (other.contains(VAGUE) || signature.contains(VAGUE))
            };
            if !name.is_empty()
                && inherited.iter().any(may_equal)
                && !inherited.contains(&signature)
            {
                let name = name.trim_end_matches(['(', VAGUE, ' ']);
                let message = format!(
                    "cannot tell whether `{name}` overrides, as a parameter's type is unknown"
                );
                return Some(self.error(message).with_help(USE_PROBE));
            }
        }
        None
    }

    fn inherited_virtual_signatures(&self, record: &OpenRecord) -> Vec<&str> {
        let mut signatures = Vec::new();
        let mut visited = vec![false; self.out.records.len()];
        let mut pending: Vec<&BaseDecl> = record.class.bases.iter().collect();
        while let Some(base) = pending.pop() {
            if let Some(id) = self.as_record(Ty::of(base.ty))
                && !visited[id.0 as usize]
                && let Definition::Complete(body) = &self.out.record(id).definition
                && let Some(class) = &body.class
            {
                visited[id.0 as usize] = true;
                pending.extend(&class.bases);
                for method in &class.methods {
                    if method.is_virtual {
                        signatures.push(method.signature.as_str());
                    }
                }
            }
        }
        signatures
    }
}
