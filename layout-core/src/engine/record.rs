//! From a record's declaration to its layout: checks each member, then places it.

use super::facts::Facts;
use super::placer::{Member, Placer};
use super::{Failure, Layouts, RecordLayout, microsoft, too_large};
use crate::decl::{
    Declarations, FieldDecl, RecordBody, RecordDecl, RecordId, RecordKeyword, Type, TypeId,
};
use crate::error::Error;
use crate::units::Bits;

type Outcome<T> = Result<T, Failure>;

impl Layouts {
    pub(super) fn lay_out_record(
        &mut self,
        declarations: &Declarations,
        id: RecordId,
        body: &RecordBody,
    ) -> Outcome<RecordLayout> {
        let record = declarations.record(id);
        let (facts, field_offsets) = match &body.class {
            Some(info) => self.lay_out_class(declarations, id, body, info)?,
            None => self.lay_out_c_record(declarations, record, body)?,
        };
        if facts.layout.size > self.target.max_object_size() {
            let error = too_large(&self.target, &describe(record));
            return Err(error.at(&record.position).into());
        }
        Ok(RecordLayout {
            layout: facts.layout,
            field_offsets,
            facts,
            first_later_type: TypeId(declarations.types.len() as u32),
        })
    }

    fn lay_out_c_record(
        &mut self,
        declarations: &Declarations,
        record: &RecordDecl,
        body: &RecordBody,
    ) -> Outcome<(Facts, Vec<Bits>)> {
        let members = self.members(declarations, record, body)?;
        let mut placer = Placer::new(&self.target, record.keyword, body);
        let mut field_offsets = Vec::with_capacity(members.len());
        for member in &members {
            field_offsets.push(placer.place(member));
        }
        Ok((placer.finish(&members), field_offsets))
    }

    /// One for each of the body's fields, or why the record has no layout.
    pub(super) fn members(
        &mut self,
        declarations: &Declarations,
        record: &RecordDecl,
        body: &RecordBody,
    ) -> Outcome<Vec<Member>> {
        if let Some(refusal) = &body.refusal {
            return Err(refusal.clone().at(&record.position).into());
        }
        let mut members = Vec::with_capacity(body.fields.len());
        for field in &body.fields {
            let is_last = members.len() + 1 == body.fields.len();
            let may_be_flexible = is_last || record.keyword == RecordKeyword::Union;
            match self.member(declarations, body, field, may_be_flexible) {
                Ok(member) => members.push(member),
                Err(cause) => {
                    let context = format!("{} of {}", describe_field(field), describe(record));
                    return Err(self.blame(
                        declarations,
                        field.ty,
                        &context,
                        cause.at(&field.position),
                    ));
                }
            }
        }
        Ok(members)
    }

    fn member(
        &mut self,
        declarations: &Declarations,
        body: &RecordBody,
        field: &FieldDecl,
        may_be_flexible: bool,
    ) -> Result<Member, Error> {
        let mut member = Member {
            ty: self.know(declarations, field.ty).facts?,
            width: field.bit_width.clone().transpose()?,
            is_named: field.name.is_some(),
            is_packed: field.packed || body.packed,
            align: field.align,
        };
        if let Some(align) = field.align
            && field.align_is_gnu
        {
            microsoft::ask_as_gnu(&mut member.ty, align);
        }
        if member.ty.is_flexible_array && !may_be_flexible {
            return Err(Error::new(
                "a flexible array must be the last member".to_owned(),
            ));
        }
        check_bit_field(&member, body)?;
        Ok(member)
    }

    /// The failure of a record whose part, of type `ty`, failed with `cause`.
    pub(super) fn blame(
        &mut self,
        declarations: &Declarations,
        ty: TypeId,
        context: &str,
        cause: Error,
    ) -> Failure {
        let core = self.know(declarations, ty).core;
        if let Type::Record(id) = declarations.ty(core)
            && let Some(Some(Err(nested))) = self.records.get(id.0 as usize)
        {
            return Failure {
                error: nested.innermost.within(context),
                innermost: nested.innermost.clone(),
            };
        }
        cause.within(context).into()
    }
}

fn check_bit_field(member: &Member, body: &RecordBody) -> Result<(), Error> {
    let Some(width) = member.width else {
        return Ok(());
    };
    Err(Error::new(match member.ty.bit_field_limit {
        None => "a bit-field must have an integer or enum type".to_owned(),
        Some(_) if width.0 == 0 && member.is_named => {
            "a named bit-field cannot have width 0".to_owned()
        }
        // C++ allows the excess, as padding.
        Some(limit) if width > limit && body.class.is_none() => {
            format!("the bit-field's width ({width} bits) exceeds that of its type ({limit})")
        }
        Some(_) => return Ok(()),
    }))
}

pub fn describe(record: &RecordDecl) -> String {
    let keyword = match record.keyword {
        RecordKeyword::Struct => "struct",
        RecordKeyword::Class => "class",
        RecordKeyword::Union => "union",
    };
    match &record.tag {
        Some(tag) => format!("`{keyword} {tag}`"),
        None => format!("an unnamed {keyword}"),
    }
}

fn describe_field(field: &FieldDecl) -> String {
    match &field.name {
        Some(name) => format!("member `{name}`"),
        None if field.bit_width.is_some() => "an unnamed bit-field".to_owned(),
        None => "an anonymous member".to_owned(),
    }
}
