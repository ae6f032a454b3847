//! Data members, and the checks that refuse invalid ones.

use super::OpenRecord;
use crate::decl::{FieldDecl, RecordKeyword, Scalar, Ty, Type};
use crate::error::{Error, Result};
use crate::parse::declarators::{Declarator, Specifiers};
use crate::parse::limits::cost;
use crate::parse::parser::Parser;
use crate::parse::scopes::{Dependence, Entity, Field, Space};
use crate::parse::tokens::{Span, USE_PROBE, Word, looks_like_macro};
use crate::parse::types::{Attribute, Effects};
use crate::token::Symbol;
use crate::units::Bits;

impl Parser<'_> {
    /// `[: width] [attributes] [initializer]`, after a declarator that began at `start`
    pub fn field(
        &mut self,
        record: &mut OpenRecord,
        specifiers: &Specifiers,
        declarator: &mut Declarator,
        ty: Ty,
        (shared_spelling, start): (&str, usize),
    ) -> Result<()> {
        let name = declarator.name();
        let place = name.unwrap_or(start);
        let width = if self.eat(Word::Colon) {
            Some(self.bit_width())
        } else {
            None
        };
        let attribute_count = declarator.attributes.len();
        self.declarator_tail(declarator)?;
        let ty = self.moded_type(ty, &[], &declarator.attributes[attribute_count..]);
        let mut spelling = shared_spelling.to_owned();
        self.spell(start, self.at(), &mut spelling);
        let has_initializer = self.is_cpp && self.skip_any_initializer()?;
        if !self.lacks_last_semicolon() {
            self.end_declarator(declarator)?;
        }
        if name.is_none() && width.is_none() || specifiers.ty.is_none() {
            return Err(self.error_at(start, "expected a member's type and name".into()));
        }
        let effects = Effects::of(&specifiers.attributes, &declarator.attributes);
        let ty = self.completed(ty, place);
        self.check_member_type(ty, name, place)?;
        self.check_alignas(&effects, ty, width.is_some())?;
        if effects.packed && self.is_gcc {
            record.refuse(self.packed_dependent_member(name, place));
        }
        let bit_width = match width {
            Some(Ok(width)) => Some(Ok(self.checked_bit_width(width, ty, name, place)?)),
            Some(Err(error)) => Some(Err(error)),
            None => None,
        };
        if let Some(name) = name {
            let field = Field {
                record: record.id,
                index: record.body.fields.len(),
                holder: None,
                ty,
                is_bit_field: bit_width.is_some(),
            };
            self.declare_member(record, self.symbol(name), field, name)?;
        }
        let field = self.add_field(record, ty, effects, spelling, place)?;
        field.name = name.map(|name| self.text(name).to_owned());
        field.bit_width = bit_width;
        field.has_initializer = has_initializer;
        Ok(())
    }

    fn bit_width(&mut self) -> Result<i128> {
        let start = self.at();
        let width = self.constant();
        if width.is_err() {
            self.reread_to_separator(start);
        }
        width
    }

    fn add_field<'r>(
        &mut self,
        record: &'r mut OpenRecord,
        ty: Ty,
        effects: Effects,
        spelling: String,
        place: usize,
    ) -> Result<&'r mut FieldDecl> {
        if let Some(flexible) = record.flexible_member {
            return Err(self.complaint(flexible, "is a flexible array, but not the last member"));
        }
        if self.types.is_flexible_array(ty) && record.keyword != RecordKeyword::Union {
            record.flexible_member = Some(place);
        }
        self.limits
            .charge(cost::FIELD + spelling.len() * cost::TEXT);
        self.check_limits()?;
        record.refuse(effects.refusal);
        let index = record.body.fields.len();
        record.body.fields.push(FieldDecl {
            name: None,
            ty: ty.id,
            written: ty,
            bit_width: None,
            packed: effects.packed,
            align: effects.align,
            align_is_gnu: effects.align_is_gnu,
            no_unique_address: effects.no_unique_address,
            has_initializer: false,
            access: record.access,
            spelling,
            position: self.position(place),
        });
        Ok(&mut record.body.fields[index])
    }

    fn declare_member(
        &mut self,
        record: &OpenRecord,
        name: Symbol,
        field: Field,
        place: usize,
    ) -> Result<()> {
        self.check_limits()?;
        if let Some(Entity::Field(_)) = self.scopes.local(record.scope, Space::Ordinary, name) {
            let name = self.symbols().text(name);
            return Err(self.error_at(place, format!("duplicate member `{name}`")));
        }
        let entity = match self.doubt() {
            Some(doubt) => Entity::Refused(doubt),
            None => Entity::Field(field),
        };
        self.scopes
            .bind(record.scope, Space::Ordinary, name, entity);
        self.scopes.get_mut(record.scope).members.push(name);
        Ok(())
    }

    /// Specifiers with no declarator: an anonymous struct or union, or else no member at all.
    pub fn anonymous_member(
        &mut self,
        record: &mut OpenRecord,
        specifiers: &Specifiers,
        spelling: String,
        start: usize,
    ) -> Result<()> {
        let ty = self.specified_type(specifiers)?;
        let is_member =
            specifiers.defines_untagged_record || self.target.ms_extensions && !self.is_cpp;
        let (Some(inner), true) = (
            self.types.as_record(ty),
            is_member && !specifiers.has_storage_class(),
        ) else {
            return Ok(());
        };
        self.check_member_type(ty, None, start)?;
        let inner_scope = self.types.record_info(inner).scope;
        for name in self.scopes.get(inner_scope).members.clone() {
            if let Some(&Entity::Field(field)) =
                self.scopes.local(inner_scope, Space::Ordinary, name)
            {
                let field = Field {
                    record: record.id,
                    index: record.body.fields.len(),
                    holder: Some(inner),
                    ..field
                };
                self.declare_member(record, name, field, start)?;
            }
        }
        // GCC drops the attributes before an anonymous member, but for C's `_Alignas`.
        let mut attributes = specifiers.attributes.clone();
        attributes.retain(|attribute| match attribute {
            Attribute::Alignas(..) => !(self.is_gcc && self.is_cpp),
            Attribute::Refused(_) => true,
            _ => !self.is_gcc,
        });
        self.add_field(record, ty, Effects::of(&attributes, &[]), spelling, start)
            .map(drop)
    }

    fn member_fault(&self, name: Option<usize>, place: usize, predicate: &str) -> Error {
        match name {
            Some(name) => self.error_at(name, format!("member `{}` {predicate}", self.text(name))),
            None => self.error_at(place, format!("an unnamed member {predicate}")),
        }
    }

    fn check_member_type(&self, ty: Ty, name: Option<usize>, place: usize) -> Result<()> {
        let ty = self.types.innermost_element(ty);
        let Some(incomplete) = self.types.incompleteness(ty) else {
            return Ok(());
        };
        let is_open = matches!(self.types.tag_info(ty), Some(info) if info.extent.is_some());
        let error = match is_open {
            true => self.member_fault(
                name,
                place,
                &format!("has {incomplete}, which would contain itself"),
            ),
            false => self.member_fault(name, place, &format!("has {incomplete}")),
        };
        let may_be_unread = match self.types.kind(ty) {
            Type::Function => name.is_some_and(|name| looks_like_macro(self.text(name))),
            Type::Void => false,
            _ => !is_open && !self.unread_headers_before(self.end()).is_empty(),
        };
        Err(if may_be_unread {
            self.with_unknown_name_help(error, place)
        } else {
            error
        })
    }

    /// GCC applies `packed` before it knows a template's arguments, and drops it for a type that has
    /// no alignment yet.
    fn packed_dependent_member(&mut self, name: Option<usize>, place: usize) -> Option<Error> {
        let (start, end) = (self.scopes.horizon(), place);
        let predicate = "is `packed` and has a type that depends on a template's parameter, where GCC may ignore that";
        (self.dependence(Span { start, end }) != Dependence::None).then(|| {
            self.member_fault(name, place, predicate)
                .with_help(USE_PROBE)
        })
    }

    fn check_alignas(&mut self, effects: &Effects, ty: Ty, is_bit_field: bool) -> Result<()> {
        let Some((align, keyword)) = effects.alignas else {
            return Ok(());
        };
        if is_bit_field {
            return Err(self.complaint(keyword, "does not apply to a bit-field"));
        }
        match self.layout_of(ty, keyword) {
            Ok(layout) if align < layout.align && !self.is_cpp => {
                let fault = format!(
                    "cannot lower the alignment from {} to {align}",
                    layout.align
                );
                Err(self.complaint(keyword, &fault))
            }
            _ => Ok(()),
        }
    }

    fn checked_bit_width(
        &mut self,
        width: i128,
        ty: Ty,
        name: Option<usize>,
        place: usize,
    ) -> Result<Bits> {
        let type_bits = match self.types.kind(ty) {
            // MSVC counts all of `_Bool`'s bits.
            Type::Scalar(Scalar::Bool) if self.is_msvc => Some(8),
            Type::Scalar(Scalar::Bool | Scalar::PlainChar | Scalar::Int(..))
            | Type::BitInt(..)
            | Type::Enum(_)
            | Type::Unknown(_) => self.format(ty, place).ok().map(|format| format.bits),
            _ => {
                return Err(self.member_fault(
                    name,
                    place,
                    "is a bit-field, but not of an integer type",
                ));
            }
        };
        let allows_excess = self.is_cpp && !self.is_msvc && width <= u32::MAX.into();
        let fault = match type_bits {
            _ if width < 0 => format!("is a bit-field of negative width {width}"),
            _ if width == 0 && name.is_some() => {
                "is a bit-field of width 0, which must have no name".into()
            }
            Some(bits) if width > bits.into() && !allows_excess => {
                format!("is a bit-field of width {width}, but its type has only {bits} bits")
            }
            _ => return Ok(Bits(width as u128)),
        };
        Err(self.member_fault(name, place, &fault))
    }
}
