//! Expressions about objects: sizes, members, and the addresses that `offsetof` is made of.

use super::arithmetic::operand_of;
use crate::decl::{Definition, Scalar, Sign, Ty, Type};
use crate::error::Result;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Field, Operand, Space, Value, Want};
use crate::parse::tokens::Word;

impl Parser<'_> {
    /// The size or alignment that the operator at `keyword` asks for.
    pub(super) fn measure(&mut self, keyword: usize, ty: Ty) -> Operand {
        let ty = self.types.without_reference(ty);
        let value = self.layout_of(ty, keyword).and_then(|layout| {
            let bytes = match self.word_at(keyword) {
                Word::Sizeof if self.types.is_flexible_array(ty) => {
                    return Err(self.complaint(keyword, "is applied to an array of unknown length"));
                }
                Word::Sizeof => layout.size,
                Word::Alignof => layout.alignof_operator,
                _ => layout.preferred_align,
            };
            Ok(Value::Int(bytes.0.into()))
        });
        operand_of(Ty::scalar(self.target.size_t), value)
    }

    /// An object's alignment depends on its declaration and on packing, which an operand forgets.
    pub(super) fn expression_alignment(
        &mut self,
        keyword: usize,
        operand: &Operand,
    ) -> Result<Operand> {
        let layout = self.layout_of(operand.ty, keyword)?;
        match operand.is_constant() && layout.align == layout.preferred_align {
            true => Ok(self.measure(keyword, operand.ty)),
            false => Err(self.unsupported(keyword, "is supported for types, but not for objects")),
        }
    }

    /// An operand as a value: an array stands for its address.
    pub fn loaded(&mut self, operand: Operand) -> Operand {
        match (self.types.kind(operand.ty), operand.value) {
            (Type::Array { .. }, value) => Operand {
                ty: self.types.decayed(operand.ty),
                value: match value {
                    Value::Place(address) => Value::Int(address),
                    other => other,
                },
            },
            (_, value) => Operand {
                ty: operand.ty,
                value,
            },
        }
    }

    fn pointee(&self, pointer: Ty, user: usize) -> Result<Ty> {
        match (self.types.kind(pointer), self.types.inner(pointer)) {
            (Type::Pointer, Some(pointee)) => Ok(pointee),
            (Type::Unknown(error), _) => Err(error.clone()),
            _ => Err(self.complaint(user, "needs a pointer")),
        }
    }

    pub(super) fn dereference(&mut self, operand: Operand, operator: usize) -> Result<Operand> {
        let pointer = self.loaded(operand);
        let value = match pointer.value {
            Value::Int(address) => Value::Place(address),
            Value::Place(_) | Value::Text(_) => Value::Variable(operator),
            other => other,
        };
        let ty = self.pointee(pointer.ty, operator)?;
        Ok(Operand { ty, value })
    }

    pub(super) fn address_of(&mut self, operand: Operand, operator: usize) -> Operand {
        let value = match operand.value {
            Value::Place(address) => Value::Int(address),
            other => Value::Unknown(self.not_constant(&other, operator)),
        };
        // `&Class::member` is a pointer to member, which looks like any variable here.
        let ty = match &value {
            Value::Unknown(error) if self.is_cpp => self.types.unknown(error.clone()),
            _ => self.types.pointer_to(operand.ty),
        };
        Operand { ty, value }
    }

    /// `pointer + integer`, `pointer - integer` or `pointer - pointer`
    pub(super) fn pointer_arithmetic(
        &mut self,
        left: Operand,
        word: Word,
        right: Operand,
        operator: usize,
    ) -> Result<Operand> {
        let is_pointer = |operand: &Operand| matches!(self.types.kind(operand.ty), Type::Pointer);
        let (pointer, other, is_difference) = match (is_pointer(&left), word, is_pointer(&right)) {
            (true, Word::Plus | Word::Minus, false) => (left, right, false),
            (false, Word::Plus, true) => (right, left, false),
            (true, Word::Minus, true) => (left, right, true),
            _ => return Err(self.unsupported(operator, "is not supported for pointers")),
        };
        let pointee = self.pointee(pointer.ty, operator)?;
        let ty = match self.target.size_t {
            Scalar::Int(rank, _) if is_difference => Ty::int(rank, Sign::Signed),
            _ => pointer.ty,
        };
        let (&Value::Int(address), &Value::Int(amount)) = (&pointer.value, &other.value) else {
            let culprit = if pointer.is_constant() {
                &other
            } else {
                &pointer
            };
            return Ok(Operand::unknown(
                ty,
                self.not_constant(&culprit.value, operator),
            ));
        };
        let stride = i128::from(self.layout_of(pointee, operator)?.size.0);
        let exact = match word {
            _ if is_difference => (address - amount).checked_div(stride),
            Word::Plus => amount
                .checked_mul(stride)
                .and_then(|bytes| address.checked_add(bytes)),
            _ => amount
                .checked_mul(stride)
                .and_then(|bytes| address.checked_sub(bytes)),
        };
        let value = exact.ok_or_else(|| self.overflow(operator))?;
        Ok(operand_of(
            ty,
            self.converted(Value::Int(value), ty, operator),
        ))
    }

    /// `. name`, `-> name` or `[ expression ]`
    pub(super) fn postfix(&mut self, operand: Operand) -> Result<Operand> {
        let operator = self.at();
        if self.is(Word::OpenBracket) {
            let index = self.bracketed_operand()?;
            let (array, index) = (self.loaded(operand), self.loaded(index));
            let element = self.pointer_arithmetic(array, Word::Plus, index, operator)?;
            return self.dereference(element, operator);
        }
        let object = self.accessed_object(operand)?;
        self.member_of(object)
    }

    /// Reads `.` or `->` after `operand`.
    fn accessed_object(&mut self, operand: Operand) -> Result<Operand> {
        let operator = self.bump();
        match self.word_at(operator) {
            Word::Arrow => self.dereference(operand, operator),
            _ => Ok(operand),
        }
    }

    /// Reads a member access whose last `.` or `->` is at `operator`.
    pub fn declared_member_type(&mut self, operator: usize) -> Result<Ty> {
        let mut operand = self.primary()?;
        while self.at() < operator
            && matches!(self.word(), Word::Dot | Word::Arrow | Word::OpenBracket)
        {
            operand = self.postfix(operand)?;
        }
        if self.at() != operator {
            return Err(self.expected("a member access"));
        }
        let object = self.accessed_object(operand)?;
        Ok(self.field_of(object.ty)?.ty)
    }

    /// Reads the name of a member of `record`.
    fn field_of(&mut self, record: Ty) -> Result<Field> {
        let name = self.expect(Word::Identifier, "the name of a member")?;
        self.complete(record);
        if let Some(error) = self.types.refusal(record) {
            return Err(error);
        }
        let scope = self.types.tag_info(record).map(|info| info.scope);
        match scope.and_then(|scope| {
            self.scopes
                .qualified(scope, self.symbol(name), Want::Ordinary, self.input())
        }) {
            Some(Entity::Field(field)) if field.is_bit_field => {
                Err(self.complaint(name, "is a bit-field"))
            }
            Some(Entity::Field(field)) => Ok(field),
            _ => Err(self.complaint(name, "is not a data member of that type")),
        }
    }

    fn member_of(&mut self, object: Operand) -> Result<Operand> {
        let name = self.at();
        let field = self.field_of(object.ty)?;
        let ty = self.types.without_reference(field.ty);
        let is_own = self.types.as_record(object.ty) == Some(field.record) && ty.id == field.ty.id;
        let value = match object.value {
            Value::Place(address) if is_own => self
                .offset(field, name)
                .map(|offset| Value::Place(address + offset)),
            Value::Place(_) => Err(self.unsupported(
                name,
                "is inherited or a reference, so its offset is not known",
            )),
            _ => Ok(Value::Variable(name)),
        };
        Ok(operand_of(ty, value))
    }

    /// In bytes, through any anonymous members.
    fn offset(&self, mut field: Field, name: usize) -> Result<i128> {
        let mut offset = 0;
        loop {
            if let Definition::Incomplete = self.types.record(field.record).definition {
                return Err(self.complaint(name, "has no offset until its record is complete"));
            }
            let layout = self.types.record_layout(field.record)?;
            offset += i128::from(layout.field_offsets[field.index].floor_bytes().0);
            let scope = field
                .holder
                .map(|holder| self.types.record_info(holder).scope);
            match scope
                .and_then(|scope| self.scopes.local(scope, Space::Ordinary, self.symbol(name)))
            {
                Some(Entity::Field(inner)) => field = *inner,
                _ => return Ok(offset),
            }
        }
    }

    /// `__builtin_offsetof ( type-name , name { . name | [ expression ] } )`
    pub(super) fn offsetof(&mut self) -> Result<Operand> {
        let keyword = self.bump();
        self.expect(Word::OpenParen, "`(`")?;
        let ty = self.type_name()?;
        self.expect(Word::Comma, "`,`")?;
        let value = Value::Place(0);
        let mut member = self.member_of(Operand { ty, value })?;
        while matches!(self.word(), Word::Dot | Word::OpenBracket) {
            member = self.postfix(member)?;
        }
        self.expect(Word::CloseParen, "`)`")?;
        let address = self.address_of(member, keyword);
        Ok(self.cast(address, Ty::scalar(self.target.size_t), keyword))
    }
}
