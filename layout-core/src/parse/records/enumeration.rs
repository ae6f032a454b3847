//! The definition of an enum, and the value and type that each compiler gives its enumerators.

use super::tag_specifier::TagHead;
use crate::decl::{Definition, EnumBody, EnumId, EnumeratorDecl, IntRank, Sign, Ty, Type};
use crate::error::{Error, Result};
use crate::parse::declarators::Specifiers;
use crate::parse::limits::cost;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Operand, Space, Value, Want};
use crate::parse::tokens::Word;
use crate::parse::types::{Attribute, Effects, ScopeId};

/// An enum whose enumerators are being read.
struct OpenEnum {
    ty: Ty,
    scope: ScopeId,
    /// Where its enumerators are declared: the enclosing scope, unless it is scoped.
    home: ScopeId,
    body: EnumBody,
    /// The token of each enumerator's name.
    names: Vec<usize>,
    previous: Option<Operand>,
}

impl Parser<'_> {
    /// Tells `enum e : int` from the bit-field `enum e : 3`.
    pub fn starts_enum_base(&mut self) -> bool {
        match self.name_at(self.at() + 1) {
            Some(name) => {
                self.word_at(name.end) == Word::OpenBrace
                    || self.type_named(&name, Want::Any).is_some()
                    || self.is_cpp && self.resolve(&name, Want::Any).is_none()
            }
            None => self.next_word().is_type_keyword() || self.next_word().is_qualifier(),
        }
    }

    /// `head [: type] [ { enumerators } [attributes] ]`
    pub fn enum_definition(&mut self, mut head: TagHead, specifiers: &Specifiers) -> Result<Ty> {
        let fixed_type = match self.eat(Word::Colon) {
            true => Some(self.enum_base()?),
            false => head.is_scoped.then_some(Ty::INT),
        };
        let has_list = self.is(Word::OpenBrace);
        let ty = if has_list {
            self.begin_definition(&mut head)
        } else {
            self.declared_tag(&head)
        };
        let Type::Enum(id) = *self.types.kind(ty) else {
            unreachable!("an enum's head declares an enum");
        };
        let scope = self.types.enum_info(id).scope;
        let mut open = OpenEnum {
            ty,
            scope,
            home: if head.is_scoped {
                scope
            } else {
                self.scopes.get(scope).parent
            },
            body: EnumBody::default(),
            names: Vec::new(),
            previous: None,
        };
        open.body.fixed_type = fixed_type.map(|ty| ty.id);
        let parent = self.scopes.get(self.scopes.get(scope).parent);
        open.body.prefix.clone_from(&parent.prefix);
        open.body.is_scoped = head.is_scoped;
        if !has_list {
            if self.types.enum_info(id).extent.is_none() {
                self.cursor.heed_doubt(self.at());
                self.close_enum(id, &mut open, &head, self.doubt());
            }
            return Ok(ty);
        }
        let list_fault = self.enumerator_list(&mut open)?;
        let ended = self.end_definition(ty, &mut head, specifiers);
        let fault = self.doubt().or(list_fault).or(ended.clone().err());
        self.close_enum(id, &mut open, &head, fault);
        self.retype_enumerators(id, &open);
        ended.map(|()| ty)
    }

    fn enum_base(&mut self) -> Result<Ty> {
        let start = self.at();
        let ty = self.simple_type()?;
        Ok(match self.integer_type(ty, start) {
            Ok(integer) => integer,
            Err(error) => self.types.unknown(error),
        })
    }

    /// `{ enumerator, … }`, and the first reason why the list is not known
    fn enumerator_list(&mut self, open: &mut OpenEnum) -> Result<Option<Error>> {
        let brace = self.bump();
        let close = self
            .closer(brace)
            .inspect_err(|unclosed| self.types.refuse_tag(open.ty, unclosed.clone()))?;
        let (outer, head_doubt) = (self.scopes.current(), self.doubt());
        if self.is_cpp {
            self.scopes.switch_to(open.scope);
        }
        let mut fault = None;
        while self.at() < close && self.check_limits().is_ok() {
            self.limits
                .charge(cost::ENUMERATOR + self.text(self.at()).len() * cost::TEXT);
            let start = self.at();
            let read = self.enumerator(open);
            if let Some(error) = self.replace_doubt(None).or(read.clone().err()) {
                open.previous = Some(Operand::unknown(Ty::INT, error.clone()));
                fault.get_or_insert(error);
            }
            if read.is_err() {
                self.jump(start);
                self.skip_initializer();
                self.cursor.jump(self.at() + 1);
            }
            self.replace_doubt(head_doubt.clone());
        }
        self.scopes.switch_to(outer);
        self.jump(close);
        self.heed_doubt(close);
        self.jump(close + 1);
        Ok(fault)
    }

    /// `name [attributes] [= constant] [,]`
    fn enumerator(&mut self, open: &mut OpenEnum) -> Result<()> {
        let name = self.expect(Word::Identifier, "the name of an enumerator")?;
        self.attributes(&mut Vec::new())?;
        let operand = match self.eat(Word::Assign) {
            true => self.explicit_value(),
            false => self.implicit_value(open, name),
        };
        let is_ended = self.is(Word::CloseBrace) || self.eat(Word::Comma);
        let fault = match self.word() {
            _ if is_ended => None,
            Word::OpenParen if self.at() == name + 1 => {
                self.suspect_macro(name);
                self.doubt()
            }
            _ => Some(self.unexpected_after(Some(name), "`,` or `}`")),
        };
        let operand = match self.doubt().or(fault.clone()) {
            Some(error) => Err(error),
            None => operand.and_then(|operand| self.typed_enumerator(open, operand, name)),
        };
        self.declare_enumerator(
            open,
            name,
            operand.unwrap_or_else(|error| Operand::unknown(Ty::INT, error)),
        );
        fault.map_or(Ok(()), Err)
    }

    fn explicit_value(&mut self) -> Result<Operand> {
        let start = self.at();
        let operand = self.expression();
        if operand.is_err() {
            self.reread_to_separator(start);
        }
        operand
    }

    /// One more than the last, in a wider type if need be.
    fn implicit_value(&mut self, open: &OpenEnum, name: usize) -> Result<Operand> {
        let Some(previous) = &open.previous else {
            return Ok(Operand::int(Ty::INT, 0));
        };
        let overflow = self.complaint(name, "overflows every integer type");
        let value = self
            .integer_value(previous, name)?
            .checked_add(1)
            .ok_or(overflow.clone())?;
        let format = self.format(previous.ty, name)?;
        for ty in [
            previous.ty,
            Ty::int(IntRank::Long, format.sign),
            Ty::int(IntRank::LongLong, format.sign),
        ] {
            if self.format(ty, name)?.holds(value) {
                return Ok(Operand::int(ty, value));
            }
        }
        Err(overflow)
    }

    /// An enumerator as the rest of its list sees it.
    fn typed_enumerator(
        &mut self,
        open: &OpenEnum,
        operand: Operand,
        name: usize,
    ) -> Result<Operand> {
        let value = self.integer_value(&operand, name)?;
        let fits_int = self.format(Ty::INT, name)?.holds(value);
        let ty = match open.body.fixed_type {
            Some(fixed) => Ty::of(fixed),
            None if self.is_msvc || fits_int && !self.is_cpp => Ty::INT,
            None => return Ok(Operand::int(operand.ty, value)),
        };
        let format = self.format(ty, name)?;
        match format.wrap(value) {
            Some(wrapped) if wrapped == value || self.is_msvc => Ok(Operand::int(ty, wrapped)),
            _ => Err(self.complaint(
                name,
                &format!("is {value}, which the enum's type cannot hold"),
            )),
        }
    }

    fn declare_enumerator(&mut self, open: &mut OpenEnum, name: usize, mut operand: Operand) {
        match self
            .scopes
            .local(open.home, Space::Ordinary, self.symbol(name))
        {
            None | Some(Entity::Unread(_)) => {}
            Some(
                Entity::Value(Operand {
                    value: Value::Unknown(cause),
                    ..
                })
                | Entity::Refused(cause),
            ) => {
                operand.value = Value::Unknown(cause.clone());
            }
            Some(_) => operand.value = Value::Unknown(self.conflict(name)),
        }
        open.body.enumerators.push(EnumeratorDecl {
            name: self.text(name).to_owned(),
            value: self.integer_value(&operand, name),
            position: self.position(name),
        });
        open.names.push(name);
        self.bind_enumerator(open, name, &operand);
        open.previous = Some(operand);
    }

    fn bind_enumerator(&mut self, open: &OpenEnum, name: usize, operand: &Operand) {
        // Without a value its type is not known either.
        let entity = match &operand.value {
            Value::Unknown(cause) => Entity::Refused(cause.clone()),
            _ => Entity::Value(operand.clone()),
        };
        if self.is_cpp {
            self.scopes.bind(
                open.scope,
                Space::Ordinary,
                self.symbol(name),
                entity.clone(),
            );
        }
        self.scopes
            .bind(open.home, Space::Ordinary, self.symbol(name), entity);
    }

    fn close_enum(
        &mut self,
        id: EnumId,
        open: &mut OpenEnum,
        head: &TagHead,
        fault: Option<Error>,
    ) {
        let effects = Effects::of(&head.attributes, &[]);
        let mut body = std::mem::take(&mut open.body);
        body.packed = effects.packed;
        body.align = self.type_alignment(&effects);
        body.align_is_gnu = effects.align_is_gnu;
        body.refusal = effects.refusal;
        let range = value_range(&body);

        for attribute in &head.attributes {
            if let Attribute::Mode(mode) = *attribute {
                let is_signed = matches!(range, Some((..0, _)));
                let sign = if is_signed {
                    Sign::Signed
                } else {
                    Sign::Unsigned
                };
                match self.with_mode(Ty::int(IntRank::Int, sign), mode) {
                    Ok(ty) => body.fixed_type = Some(ty.id),
                    Err(error) => body.refusal = Some(error),
                }
            }
        }
        let position = self.position(head.keyword);
        if fault.is_some() {
            self.types
                .salvage_enumerators(id, std::mem::take(&mut body.enumerators));
        }
        let definition = fault.map_or(Definition::Complete(body), Definition::Unreadable);
        self.types.define_enum(id, position, definition, range);
    }

    /// After the closing brace enumerators have the enum's type, but in C those of type `int` stay.
    fn retype_enumerators(&mut self, id: EnumId, open: &OpenEnum) {
        let is_fixed = matches!(&self.types.declarations().enumeration(id).definition,
            Definition::Complete(body) if body.fixed_type.is_some());
        for &name in &open.names {
            let entity = self
                .scopes
                .local(open.home, Space::Ordinary, self.symbol(name));
            if let Some(Entity::Value(operand)) = entity
                && (self.is_cpp || is_fixed || operand.ty.id != Ty::INT.id)
            {
                let value = operand.value.clone();
                self.bind_enumerator(open, name, &Operand { ty: open.ty, value });
            }
        }
    }
}

fn value_range(body: &EnumBody) -> Option<(i128, i128)> {
    let (mut least, mut greatest) = (0, 0);
    for enumerator in &body.enumerators {
        let value = *enumerator.value.as_ref().ok()?;
        (least, greatest) = (least.min(value), greatest.max(value));
    }
    Some((least, greatest))
}
