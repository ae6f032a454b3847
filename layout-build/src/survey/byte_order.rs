//! Finds members whose bytes GCC stores in reverse, as `scalar_storage_order` tells it to. No Rust
//! field reads such a member rightly, though its offset and size match.
//!
//! The order is seen in an image of the record in which the member is 1.

use clayout_core::decl::{FieldDecl, Length, Scalar, Type};

use super::records::Owner;
use super::{Survey, bare};
use crate::compiler::Vendor;
use crate::queries::{Answers, QueryId};

pub struct ByteOrderQuery<'a> {
    pub member: &'a FieldDecl,
    one: QueryId,
    kind: MemberKind,
}

enum MemberKind {
    /// For these two, the query also gives the offset and the size.
    Integer,
    Float,
    /// With an image that has all of its bits set.
    BitField(QueryId),
}

impl<'a> Survey<'a> {
    pub(super) fn ask_about_byte_order(
        &mut self,
        owner: &Owner,
        members: &[&'a FieldDecl],
    ) -> Vec<ByteOrderQuery<'a>> {
        // The parser refuses both the attribute and the pragma. Only GCC follows them, and only in C.
        let may_be_reversed = owner.body.refusal.is_some() || self.dialect.has_storage_order_flag;
        if !may_be_reversed || self.dialect.vendor != Vendor::Gcc || self.dialect.is_cpp() {
            return Vec::new();
        }
        let ask = |member: &&'a FieldDecl| self.ask_about_order_of(owner, member);
        members.iter().filter_map(ask).collect()
    }

    /// `None` unless it is a number or an array of numbers.
    fn ask_about_order_of(
        &mut self,
        owner: &Owner,
        member: &'a FieldDecl,
    ) -> Option<ByteOrderQuery<'a>> {
        let mut path = self.script.protect_name(member.name.as_ref()?).to_owned();
        let mut ty = bare(self.declarations, member.ty);
        while let Type::Array { element, length } = ty {
            if matches!(length, Length::Flexible | Length::Known(0)) {
                return None;
            }
            path += "[0]";
            ty = bare(self.declarations, *element);
        }
        let kind = match ty {
            _ if member.bit_width.is_some() => {
                MemberKind::BitField(self.ask_for_image(owner, &[], &format!(".{path}=-1")))
            }
            Type::Scalar(Scalar::Int(..)) | Type::Enum(_) | Type::BitInt(..) => MemberKind::Integer,
            Type::Scalar(Scalar::Half | Scalar::Float | Scalar::Double | Scalar::Quad) => {
                MemberKind::Float
            }
            _ => return None,
        };
        let record = &owner.alias.name;
        let place = [
            format!("CLAYOUT_OFFSETOF({record},{path})"),
            format!("sizeof((({record}*)0)->{path})"),
        ];
        let numbers = match kind {
            MemberKind::BitField(_) => &[],
            _ => &place[..],
        };
        let one = self.ask_for_image(owner, numbers, &format!(".{path}=1"));
        Some(ByteOrderQuery { member, one, kind })
    }
}

impl ByteOrderQuery<'_> {
    /// Fails with the reason, unless the member has the target's byte order.
    pub fn confirm<'a>(&self, answers: &'a Answers) -> Result<(), &'a str> {
        let is_native = if let MemberKind::BitField(all) = self.kind {
            let (first, width) = answers.bit_range(all, None)?;
            let before_lowest = if answers.is_big_endian {
                width.0 - 1
            } else {
                0
            };
            answers.bit_range(self.one, None)?.0.0 == first.0 + before_lowest
        } else {
            let (numbers, image) = (answers.numbers(self.one)?, answers.image(self.one)?);
            // An integer 1 has its set bit at the low end, and a float 1 has its at the high end.
            let starts_set = answers.is_big_endian == matches!(self.kind, MemberKind::Float);
            let first = image.get(numbers[0] as usize);
            numbers[1] == 1 || first.is_some_and(|byte| (*byte != 0) == starts_set)
        };
        match is_native {
            true => Ok(()),
            false => Err("`scalar_storage_order` reverses its bytes, which no Rust field does"),
        }
    }
}
