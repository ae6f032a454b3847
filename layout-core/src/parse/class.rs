//! What C++ adds to a record: bases, access and member functions.

use super::Parser;
use super::cursor::USE_PROBE;
use super::declarator::{Declarator, DeclaratorId, Naming};
use super::record::OpenRecord;
use super::scope::Want;
use super::signature::VAGUE;
use super::specifiers::Specifiers;
use super::types::{Detail, Parameters, Ty};
use super::words::Word;
use crate::decl::{
    Access, BaseDecl, Definition, MethodBody, MethodDecl, MethodKind, RecordKeyword, Type,
};
use crate::error::{Error, Result};

/// What follows a function's declarator.
pub struct FunctionTail {
    /// Whether a body in braces ended the declaration.
    pub has_braces: bool,
    is_virtual: bool,
    is_pure: bool,
    body: MethodBody,
}

impl Parser<'_> {
    /// `[ : base { , base } ]`
    pub(super) fn base_clause(&mut self, record: &mut OpenRecord) -> Result<()> {
        let mut has_base = self.eat(Word::Colon);
        while has_base {
            self.base(record)?;
            has_base = self.eat(Word::Comma);
        }
        Ok(())
    }

    /// `[attributes] [virtual] [access] [virtual] name`
    fn base(&mut self, record: &mut OpenRecord) -> Result<()> {
        self.attributes(&mut Vec::new())?;
        let is_virtual = self.eat(Word::Virtual);
        let access = self.access().unwrap_or(record.access);
        let is_virtual = self.eat(Word::Virtual) || is_virtual;
        let start = self.at;
        let ty = if self.is(Word::Decltype) {
            self.typeof_specifier()?
        } else {
            let name = self.required_name()?;
            self.type_or_unknown(&name, Want::TypeOrNamespace)
        };
        let spelling = self.spelling(start, self.at);
        let id = self.type_info[ty.id.0 as usize].plain;
        if let Some(fault) = self.base_fault(record, Ty::of(id)) {
            return Err(self.error_at(start, format!("base `{spelling}` {fault}")));
        }
        let info = self
            .tag_info(ty)
            .map(|info| (info.scope, info.has_virtual_base));
        if let Some((scope, has_virtual_base)) = info {
            self.scopes.link(record.scope, scope, self.taint.clone());
            self.record_info[record.id.0 as usize].has_virtual_base |=
                is_virtual || has_virtual_base;
        }
        let position = self.position(start);
        record.class.bases.push(BaseDecl {
            ty: id,
            is_virtual,
            access,
            spelling,
            position,
        });
        Ok(())
    }

    fn base_fault(&self, record: &OpenRecord, ty: Ty) -> Option<&'static str> {
        let base = match self.kind(ty) {
            Type::Unknown(_) => return None,
            Type::Record(id) => self.out.record(*id),
            _ => return Some("is not a class"),
        };
        if record.keyword == RecordKeyword::Union || base.keyword == RecordKeyword::Union {
            Some("is not allowed, since unions have no part in inheritance")
        } else if matches!(base.definition, Definition::Incomplete) {
            Some("is incomplete")
        } else if record.class.bases.iter().any(|other| other.ty == ty.id) {
            Some("is listed twice")
        } else {
            None
        }
    }

    fn access(&mut self) -> Option<Access> {
        let access = match self.word {
            Word::Public => Access::Public,
            Word::Protected => Access::Protected,
            Word::Private => Access::Private,
            _ => return None,
        };
        self.bump();
        Some(access)
    }

    /// `public :` and the like
    pub(super) fn access_label(&mut self, record: &mut OpenRecord) -> Result<()> {
        record.access = self.access().unwrap_or(record.access);
        if self.is(Word::Identifier) {
            let name = self.bump();
            self.suspect_macro(name);
        }
        self.expect(Word::Colon, "`:`").map(drop)
    }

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
            return Ok(DeclaratorId::Operator(self.identity(ty)));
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
        let base = match self.name_at(self.at) {
            Some(name) => {
                self.bump_to(name.end);
                self.type_or_unknown(&name, Want::Any)
            }
            None => self.simple_type()?,
        };
        let declarator = self.declarator(Naming::Conversion, false)?;
        Ok(self.declared_type(base, &[], &declarator))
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
        let tail = self.function_tail()?;
        if !specifiers.is_static {
            record.class.methods.push(MethodDecl {
                kind,
                signature: name + self.identities.of_parameters(parameters),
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

    /// `{ override | final | attribute } [requires …] [ = 0 | = default | = delete | body ]`
    pub(super) fn function_tail(&mut self) -> Result<FunctionTail> {
        let mut tail = FunctionTail {
            has_braces: false,
            is_virtual: false,
            is_pure: false,
            body: MethodBody::UserProvided,
        };
        while self.is_cpp
            && self.is(Word::Identifier)
            && matches!(
                self.text(self.at),
                "override" | "final" | "__final" | "sealed"
            )
        {
            tail.is_virtual = true;
            self.bump();
            self.attributes(&mut Vec::new())?;
        }
        if self.is(Word::Requires) {
            self.skip_requires_clause();
        }
        if matches!(self.word, Word::OpenBrace | Word::Try) || self.is_cpp && self.is(Word::Colon) {
            self.skip_function_body()?;
            tail.has_braces = true;
        } else if self.is_cpp && self.eat(Word::Assign) {
            match self.word {
                Word::Number => tail.is_pure = true,
                Word::Default => tail.body = MethodBody::Defaulted,
                Word::Delete => tail.body = MethodBody::Deleted,
                _ => return Err(self.unexpected_after(None, "`0`, `default` or `delete`")),
            }
            self.bump();
            self.skip_arguments()?;
            // MSVC lets a pure function have its body here.
            tail.has_braces = self.is(Word::OpenBrace) && self.skip_group().is_ok();
        }
        Ok(tail)
    }

    fn skip_requires_clause(&mut self) {
        loop {
            match self.word {
                Word::OpenBrace if !self.opens_requirements(self.at) => return,
                Word::Semicolon | Word::Assign | Word::Colon | Word::Try => return,
                Word::CloseBrace | Word::End => return,
                _ => self.jump(self.after(self.at)),
            }
        }
    }

    /// `[try] [ : initializer { , initializer } ] { … } { catch ( … ) { … } }`
    fn skip_function_body(&mut self) -> Result<()> {
        self.eat(Word::Try);
        if self.eat(Word::Colon) {
            // An initialiser's braces follow its name, where the body follows a bracket.
            while !self.is(Word::OpenBrace)
                || matches!(
                    self.words[self.at - 1],
                    Word::Identifier | Word::Greater | Word::ShiftRight
                )
            {
                if matches!(self.word, Word::Semicolon | Word::CloseBrace | Word::End) {
                    return Err(self.expected("a constructor's body"));
                }
                self.jump(self.after(self.at));
            }
        }
        loop {
            if !self.is(Word::OpenBrace) {
                return Err(self.expected("`{`"));
            }
            self.skip_group()?;
            if !self.eat(Word::Catch) {
                return Ok(());
            }
            self.skip_arguments()?;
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
        if !self.is_msvc || !self.record_info[record.id.0 as usize].has_virtual_base {
            return None;
        }
        let inherited = self.inherited_virtual_signatures(record);
        for method in &record.class.methods {
            let signature = method.signature.as_str();
            let name = &signature[..signature.rfind('(').map_or(0, |open| open + 1)];
            let may_equal = |other: &&str| {
                other.starts_with(name) && (other.contains(VAGUE) || signature.contains(VAGUE))
            };
            if !name.is_empty()
                && inherited.iter().any(may_equal)
                && !inherited.contains(&signature)
            {
                let name = name.trim_end_matches('(');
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
        let mut visited = Vec::new();
        let mut pending: Vec<&BaseDecl> = record.class.bases.iter().collect();
        while let Some(base) = pending.pop() {
            if let Some(id) = self.as_record(Ty::of(base.ty))
                && !visited.contains(&id)
                && let Definition::Complete(body) = &self.out.record(id).definition
                && let Some(class) = &body.class
            {
                visited.push(id);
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
