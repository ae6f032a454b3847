//! The answers about one record, as its members.

use clayout_core::catalog::{CTypeId, Kind, Meaning, Member, Role};
use clayout_core::decl::{FieldDecl, RecordBody, RecordId, RecordKeyword, Scalar, Type};
use clayout_core::error::{Error, Position};
use clayout_core::units::{Bits, Bytes};

use super::{Assembler, NAMELESS, POINTER, refusal};
use crate::queries::QueryId;
use crate::survey::{BaseQuery, FieldQueries, Place, RecordQueries, bare};

/// `Err` says why a member cannot be placed.
type Placed<T> = Result<T, String>;

const COPY_DIFFERS: &str = "a copy of it is laid out differently";

impl Assembler<'_> {
    pub(super) fn record(&mut self, id: RecordId, body: &RecordBody) -> Result<CTypeId, Error> {
        let record = self.catalog.record(id);
        let (name, position) = (record.name.clone(), record.position.clone());
        let refuse = |why: &str| refusal(name.as_deref(), why, &position);
        let asked = self.survey.records[id.0 as usize].as_ref();
        let asked = asked.ok_or_else(|| refuse(NAMELESS))?;
        if let Some(why) = &asked.refusal {
            return Err(refuse(why));
        }
        let numbers = self.answers.numbers(asked.alias.query).map_err(refuse)?;
        let (size, align, is_polymorphic) = (numbers[0], numbers[1], numbers.get(2) == Some(&1));
        for order in &asked.byte_orders {
            let member = order.member.name.as_deref().unwrap_or_default();
            let refuse = |why| refuse(&format!("member `{member}`: {why}"));
            order.confirm(self.answers).map_err(refuse)?;
        }
        let members = self
            .members(id, body, asked, is_polymorphic)
            .map_err(|(why, position)| refusal(name.as_deref(), &why, &position))?;
        if !anonymous_members_fit(&members, self.is_union(id), Bytes(size)) {
            return Err(refuse(&format!("an anonymous member: {COPY_DIFFERS}")));
        }
        self.catalog.records[id.0 as usize].members = members;
        Ok(self.add_type(size, align, Kind::Record(id)))
    }

    fn members(
        &mut self,
        id: RecordId,
        body: &RecordBody,
        asked: &RecordQueries,
        is_polymorphic: bool,
    ) -> Result<Vec<Member>, (String, Position)> {
        let (mut members, mut virtual_bases) = (Vec::new(), Vec::new());
        for base in &asked.bases {
            let declaration = base.declaration;
            let member = self.base(base).map_err(|why| {
                let why = format!("base `{}`: {why}", declaration.spelling);
                (why, declaration.position.clone())
            })?;
            match member.role {
                Role::VirtualBase => virtual_bases.push(member),
                _ => members.push(member),
            }
        }
        // In both ABIs the pointer comes first, unless a base that has one does.
        let has_primary_base = members
            .iter()
            .any(|base| base.offset.0 == 0 && base.size.0 > 0);
        if (is_polymorphic || !virtual_bases.is_empty()) && !has_primary_base {
            let position = self.catalog.record(id).position.clone();
            members.insert(0, self.vptr(position));
        }
        for (field, field_queries) in body.fields.iter().zip(&asked.fields) {
            let previous = members.last().filter(|_| !self.is_union(id));
            let previous_end = previous.map(|member| member.offset + member.size);
            let member = self.field(field, field_queries, previous_end);
            members.push(member.map_err(|why| {
                let name = field.name.as_ref().unwrap_or(&field.spelling);
                (format!("member `{name}`: {why}"), field.position.clone())
            })?);
        }
        members.append(&mut virtual_bases);
        Ok(members)
    }

    /// `previous_end` is `None` for a member that starts its record.
    fn field(
        &mut self,
        field: &FieldDecl,
        asked: &FieldQueries,
        previous_end: Option<Bits>,
    ) -> Placed<Member> {
        let (role, c_type, (offset, size)) = match asked {
            FieldQueries::Data {
                query,
                shared_type: Some(ty),
                ..
            } => {
                let &[offset, 1] = self.answers.numbers(*query)? else {
                    return Err(
                        "it does not have the type that clayout reads in the header".to_owned()
                    );
                };
                let ty = self.shared_type(field.ty, *ty)?;
                (
                    Role::Data,
                    ty,
                    (Bytes(offset).bits(), self.catalog.ty(ty).size.bits()),
                )
            }
            FieldQueries::Data { query, kept, .. } => {
                let numbers = self.answers.numbers(*query)?;
                let size = kept.map_or(Ok(&numbers[1..]), |kept| self.answers.numbers(kept))?[0];
                let place = (Bytes(numbers[0]).bits(), Bytes(size).bits());
                (
                    Role::Data,
                    self.measured_type(field.ty, &numbers[1..]),
                    place,
                )
            }
            FieldQueries::BitField { ty, place } => {
                let place = match *place {
                    Some(Place::Bits(ones, zeros)) => self.bits(field, ones, zeros)?,
                    _ => (previous_end.unwrap_or_default(), Bits(0)),
                };
                let c_type = self.shared_type(field.ty, *ty)?;
                (Role::BitField, c_type, place)
            }
            FieldQueries::Anonymous { record, members } => {
                let c_type = self.anonymous_type(*record)?;
                let size = self.catalog.ty(c_type).size.bits();
                let offset = match (self.anonymous_offset(*record, members)?, previous_end) {
                    (Some(offset), _) => offset,
                    (None, None) => Bits(0),
                    (None, Some(end)) if size == Bits(0) => end,
                    _ => return Err("it has no named member to show where it is".to_owned()),
                };
                (Role::Data, c_type, (offset, size))
            }
            FieldQueries::Refused(why) => return Err((*why).to_owned()),
        };
        Ok(Member {
            name: field.name.clone(),
            role,
            offset,
            size,
            ty: c_type,
            spelling: field.spelling.clone(),
            position: field.position.clone(),
        })
    }

    /// A C++ `bool` may be wider than the one bit that `true` sets, which is its least significant.
    fn bits(
        &self,
        field: &FieldDecl,
        ones: QueryId,
        zeros: Option<QueryId>,
    ) -> Placed<(Bits, Bits)> {
        let (offset, width) = self.answers.bit_range(ones, zeros)?;
        let ty = bare(self.declarations, field.ty);
        let (Type::Scalar(Scalar::Bool), &Some(Ok(declared @ Bits(2..=8)))) =
            (ty, &field.bit_width)
        else {
            return Ok((offset, width));
        };
        let before = if self.answers.is_big_endian {
            declared.0 - 1
        } else {
            0
        };
        Ok((Bits(offset.0.saturating_sub(before)), declared))
    }

    fn anonymous_type(&self, id: RecordId) -> Placed<CTypeId> {
        match &self.records[id.0 as usize] {
            Meaning::Type(c_type) => Ok(*c_type),
            Meaning::Refused(error) => Err(error.message().to_owned()),
            Meaning::Incomplete => Err("its type is incomplete".to_owned()),
        }
    }

    /// Each named member must put it in the same place, which also proves its copy true.
    fn anonymous_offset(
        &self,
        id: RecordId,
        members: &[(&FieldDecl, Place)],
    ) -> Placed<Option<Bits>> {
        let slots = self.catalog.flatten(id);
        let slots = slots.map_err(|error| error.message().to_owned())?;
        let mut named = slots.iter().filter(|slot| slot.member.name.is_some());
        let mut offset = None;
        for &(field, place) in members {
            let slot = named.find(|slot| slot.member.name == field.name);
            let slot = slot.ok_or(COPY_DIFFERS)?;
            let (outer_offset, is_same_size) = match place {
                Place::Bits(ones, zeros) => {
                    let (offset, width) = self.bits(field, ones, zeros)?;
                    (offset, width == slot.member.size)
                }
                Place::Bytes(query) => {
                    let numbers = self.answers.numbers(query)?;
                    let size = self.catalog.ty(slot.member.ty).size;
                    let is_same_size = numbers.get(1).is_none_or(|outer| *outer == size.0);
                    (Bytes(numbers[0]).bits(), is_same_size)
                }
            };
            let start = Bits(
                outer_offset
                    .0
                    .checked_sub(slot.offset.0)
                    .ok_or(COPY_DIFFERS)?,
            );
            if !is_same_size || !start.0.is_multiple_of(8) || *offset.get_or_insert(start) != start
            {
                return Err(COPY_DIFFERS.to_owned());
            }
        }
        Ok(offset)
    }

    fn base(&mut self, asked: &BaseQuery) -> Placed<Member> {
        let base = asked.declaration;
        let [1, after_offset @ (1..), kept, ref ty @ ..] = *self.answers.numbers(asked.query)?
        else {
            return Err("no constant tells where it is".to_owned());
        };
        let c_type = self.measured_type(base.ty, ty);
        let name = match self.catalog.ty(c_type).kind {
            Kind::Record(id) => self.catalog.record(id).name.clone(),
            _ => None,
        };
        let name = name.unwrap_or_else(|| base.spelling.clone());
        let (role, spelling) = if base.is_virtual {
            (Role::VirtualBase, format!("virtual {name}"))
        } else {
            (Role::Base, name.clone())
        };
        Ok(Member {
            name: Some(name),
            role,
            offset: Bytes(after_offset - 1).bits(),
            size: Bytes(kept).bits(),
            ty: c_type,
            spelling,
            position: asked.direct.position.clone(),
        })
    }

    fn vptr(&mut self, position: Position) -> Member {
        let (size, align) = self.answers.pointer;
        Member {
            name: None,
            role: Role::Vptr,
            offset: Bits(0),
            size: Bytes(size).bits(),
            ty: self.add_type(size, align, POINTER),
            spelling: "vptr".to_owned(),
            position,
        }
    }

    fn is_union(&self, id: RecordId) -> bool {
        self.catalog.record(id).keyword == RecordKeyword::Union
    }
}

/// A copy's members can all be in place, and its tail padding still be too long.
fn anonymous_members_fit(members: &[Member], is_union: bool, size: Bytes) -> bool {
    let mut limit = size.bits();
    for member in members.iter().rev() {
        let is_anonymous = member.role == Role::Data && member.name.is_none();
        if is_anonymous && member.offset + member.size > limit {
            return false;
        }
        if !is_union && member.role != Role::VirtualBase && member.size.0 > 0 {
            limit = member.offset;
        }
    }
    true
}
