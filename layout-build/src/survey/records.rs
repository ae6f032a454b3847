//! Asks about a record and its data members.

use clayout_core::decl::{Access, CONST, FieldDecl, RecordBody, RecordId, Type, VOLATILE};

use super::spelling::Spelling;
use super::{Alias, RecordQueries, Survey, bare, body, is_complete};
use crate::queries::{Draft, QueryId};

/// Each bit-field is found in an image of its whole record. This bounds those of one record.
const MOST_IMAGE_BYTES: usize = 1 << 26;

pub enum FieldQueries<'a> {
    Data {
        /// Gives its offset. Then it describes its type, or confirms the `shared_type`.
        query: QueryId,
        /// Describes the type that the parser takes it to have.
        shared_type: Option<QueryId>,
        /// For `[[no_unique_address]]`: how many bytes it keeps to itself.
        kept: Option<QueryId>,
    },
    BitField {
        ty: QueryId,
        /// `None` without a name to set it by.
        place: Option<Place>,
    },
    /// An anonymous record is measured on its own. Where it lies follows from where its named
    /// members lie in the outer record.
    Anonymous {
        record: RecordId,
        members: Vec<(&'a FieldDecl, Place)>,
    },
    Refused(&'static str),
}

#[derive(Clone, Copy)]
pub enum Place {
    /// The query gives its offset and size.
    Bytes(QueryId),
    /// Images of the record with the bit-field set and cleared. In C the second is all zeros.
    Bits(QueryId, Option<QueryId>),
}

/// The record whose members are being asked about.
pub(super) struct Owner<'a> {
    pub alias: Alias,
    scope: &'a str,
    pub body: &'a RecordBody,
    most_bytes: usize,
    is_misread: bool,
    /// In C, the alias of a record without a tag may be `const` or `volatile`, as its members then are.
    may_be_qualified: bool,
}

impl<'a> Survey<'a> {
    pub(super) fn lacks_alias(&self, id: RecordId) -> bool {
        let tag = self.declarations.record(id).tag.as_deref();
        !tag.is_some_and(super::scopes::is_library_internal)
            && self.records[id.0 as usize].is_none()
            && body(self.declarations, id).is_some()
    }

    pub(super) fn name_record(&mut self, id: RecordId, mut draft: Draft, ty: &str, scope: &'a str) {
        let name = draft.alias(ty);
        draft.ask(&format!("sizeof({name})"));
        draft.ask(&format!("CLAYOUT_ALIGNOF({name})"));
        if self.dialect.is_cpp() {
            draft.ask(&format!("__is_polymorphic({name})"));
        }
        let query = self.script.finish(draft);
        self.records[id.0 as usize] = Some(RecordQueries {
            alias: Alias { name, query },
            scope,
            fields: Vec::new(),
            bases: Vec::new(),
            byte_orders: Vec::new(),
            refusal: None,
        });
        self.pending.push(id);
    }

    pub(super) fn ask_about_members(&mut self, id: RecordId) {
        let (Some(mut asked), Some(body)) = (
            self.records[id.0 as usize].take(),
            body(self.declarations, id),
        ) else {
            return;
        };
        let members = self.named_members(body);
        let bit_fields = members.iter().filter(|field| field.bit_width.is_some());
        let owner = Owner {
            alias: asked.alias.clone(),
            scope: asked.scope,
            body,
            most_bytes: MOST_IMAGE_BYTES / bit_fields.count().max(1),
            may_be_qualified: !self.dialect.is_cpp() && self.declarations.record(id).tag.is_none(),
            is_misread: self.misread.binary_search_by_key(&id.0, |it| it.0).is_ok(),
        };
        asked.refusal = self.class_refusal(id, &members);
        if asked.refusal.is_none() {
            asked.bases = self.ask_about_bases(id, &asked.alias, asked.scope);
            for field in &body.fields {
                asked.fields.push(self.ask_about_field(&owner, field));
            }
            asked.byte_orders = self.ask_about_byte_order(&owner, &members);
        }
        self.records[id.0 as usize] = Some(asked);
    }

    fn ask_about_field(&mut self, owner: &Owner<'a>, field: &'a FieldDecl) -> FieldQueries<'a> {
        match (&field.name, &field.bit_width) {
            (name, Some(_)) => FieldQueries::BitField {
                ty: self.ask_about_bit_field_type(owner, field),
                place: name.as_ref().map(|name| self.ask_for_bits(owner, name)),
            },
            (Some(name), None) => self.ask_about_data(owner, field, name),
            (None, None) => self.ask_about_anonymous(owner, field),
        }
    }

    fn ask_about_data(
        &mut self,
        owner: &Owner<'a>,
        field: &'a FieldDecl,
        name: &'a str,
    ) -> FieldQueries<'a> {
        let (mut real, mut written) = (declared_type(owner, name), field.written);
        if owner.may_be_qualified {
            real += " const volatile";
            written.qualifiers |= CONST | VOLATILE;
        }
        if !owner.is_misread
            && !field.no_unique_address
            && let Some(Spelling {
                text,
                needs_scope: false,
            }) = self.spell_type(written)
        {
            let shared_type = Some(self.shared_type(written, &text));
            let mut draft = self.draft_for_offset(owner, field, name);
            draft.ask(&["CLAYOUT_SAME(", &real, ",", &text, ")"].concat());
            let (query, kept) = (self.script.finish(draft), None);
            return FieldQueries::Data {
                query,
                shared_type,
                kept,
            };
        }
        let mut draft = self.draft_for_offset(owner, field, name);
        let ty = draft.alias(&real);
        self.ask_about_type(&mut draft, field.ty, ty.clone(), owner.scope);
        let query = self.script.finish(draft);
        self.confirm_parts(
            written,
            &ty,
            Some(query),
            owner.scope,
            (name, &field.position),
        );
        let kept = field.no_unique_address.then(|| {
            let mut draft = self.script.draft(Some(query));
            let member = format!("{{CLAYOUT_NO_UNIQUE_ADDRESS {ty} clayout_first;");
            super::classes::ask_what_is_kept(&mut draft, &ty, &member);
            self.script.finish(draft)
        });
        FieldQueries::Data {
            query,
            shared_type: None,
            kept,
        }
    }

    fn draft_for_offset(&mut self, owner: &Owner, field: &FieldDecl, name: &str) -> Draft {
        let mut draft = self.script.draft(Some(owner.alias.query));
        if field.access == Access::Public {
            self.script.set_public(draft.id);
        }
        let name = self.script.protect_name(name);
        draft.ask(&["CLAYOUT_OFFSETOF(", &owner.alias.name, ",", name, ")"].concat());
        draft
    }

    /// C has no way to get a bit-field's declared type from the member.
    fn ask_about_bit_field_type(&mut self, owner: &Owner<'a>, field: &FieldDecl) -> QueryId {
        if !self.dialect.is_cpp() {
            let mut spelling = self.script.protect(spelled_type(field)).to_owned();
            if let Type::Enum(id) = *bare(self.declarations, field.ty) {
                self.name_enum_by_enumerators(id);
                spelling = self.enums[id.0 as usize]
                    .clone()
                    .map_or(spelling, |alias| alias.name);
            }
            return self.ask_about_spelling(field.ty, &spelling);
        }
        let mut draft = self.script.draft(Some(owner.alias.query));
        let name = match &field.name {
            Some(name) => draft.alias(&declared_type(owner, name)),
            None => self.alias_in_scope(&mut draft, owner.scope, spelled_type(field)),
        };
        self.ask_about_type(&mut draft, field.ty, name, owner.scope);
        self.script.finish(draft)
    }

    fn ask_for_bits(&mut self, owner: &Owner, name: &str) -> Place {
        let name = self.script.protect_name(name);
        if !self.dialect.is_cpp() {
            return Place::Bits(self.ask_for_image(owner, &[], &format!(".{name}=-1")), None);
        }
        let ty = declared_type(owner, name);
        let ones = self.ask_for_image(owner, &[], &format!(".{name}=({ty})-1"));
        let zeros = self.ask_for_image(owner, &[], &format!(".{name}=({ty})0"));
        Place::Bits(ones, Some(zeros))
    }

    pub(super) fn ask_for_image(
        &mut self,
        owner: &Owner,
        numbers: &[String],
        initializer: &str,
    ) -> QueryId {
        let mut draft = self.script.draft(Some(owner.alias.query));
        let (record, most) = (&owner.alias.name, owner.most_bytes);
        // Its name is shown in the compiler's error.
        let guard = draft.new_name() + "_too_large_to_search_for_bit_fields";
        draft.declarations += &format!("extern char {guard}[sizeof({record})>{most}?-1:1];");
        numbers.iter().for_each(|number| draft.ask(number));
        self.script.finish_image(draft, record, initializer)
    }

    fn ask_about_anonymous(&mut self, owner: &Owner<'a>, field: &FieldDecl) -> FieldQueries<'a> {
        let Some((record, inner)) = self.anonymous_record(field) else {
            return FieldQueries::Refused("its members could not be read");
        };
        let (open, close) = owner.body.braces;
        if self.lacks_alias(record) && (open..close).contains(&inner.braces.0) {
            let mut draft = self.script.draft(None);
            let ty = self.copy(&mut draft, inner, owner.scope);
            self.name_record(record, draft, &ty, owner.scope);
        }
        let mut members = Vec::new();
        for member in self.named_members(inner) {
            let name = member.name.as_deref().unwrap_or_default();
            members.push((member, self.ask_for_place(owner, member, name)));
        }
        FieldQueries::Anonymous { record, members }
    }

    fn ask_for_place(&mut self, owner: &Owner, field: &FieldDecl, name: &str) -> Place {
        if field.bit_width.is_some() {
            return self.ask_for_bits(owner, name);
        }
        let mut draft = self.draft_for_offset(owner, field, name);
        if is_complete(self.declarations, field.ty) {
            draft.ask(&format!("sizeof((({}*)0)->{name})", owner.alias.name));
        }
        Place::Bytes(self.script.finish(draft))
    }

    fn anonymous_record(&self, field: &FieldDecl) -> Option<(RecordId, &'a RecordBody)> {
        match *bare(self.declarations, field.ty) {
            Type::Record(id) => Some((id, body(self.declarations, id)?)),
            _ => None,
        }
    }

    /// In order, with those of anonymous records.
    fn named_members(&self, body: &'a RecordBody) -> Vec<&'a FieldDecl> {
        let mut named = Vec::new();
        let mut pending: Vec<_> = body.fields.iter().rev().collect();
        while let Some(field) = pending.pop() {
            if field.name.is_some() {
                named.push(field);
            } else if let Some((_, inner)) = self.anonymous_record(field) {
                pending.extend(inner.fields.iter().rev());
            }
        }
        named
    }
}

fn declared_type(owner: &Owner, member: &str) -> String {
    [
        "CLAYOUT_DECLARED(((",
        &owner.alias.name,
        "*)0)->",
        member,
        ")",
    ]
    .concat()
}

/// The `unsigned int` of `unsigned int flags : 3`.
fn spelled_type(field: &FieldDecl) -> &str {
    let colon = field.spelling.replace("::", "  ").find(':');
    let declaration = field.spelling[..colon.unwrap_or(field.spelling.len())].trim_end();
    let name = field.name.as_deref().unwrap_or_default();
    declaration.strip_suffix(name).unwrap_or(declaration)
}
