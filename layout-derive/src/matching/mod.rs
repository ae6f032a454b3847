//! Pairs fields with C members, or variants with enumerators, and states what rustc must confirm.
//!
//! Everything that depends on names is settled here. A macro does not know the offsets and sizes of
//! Rust fields, so whatever depends on them becomes a `Rule` for the facade's checker.
//!
//! For a struct or union, `lookup` finds the C type and `members` opens it. `claims` decides which
//! member each field stands for. `unmatched` reports the members that have no field, or else
//! `record` writes the rules. `enums` does the same for variants, and `tagged` joins the two for
//! an enum with fields.

pub mod boundary;
mod claims;
mod context;
mod enums;
mod hints;
mod lookup;
mod members;
#[cfg(feature = "check")]
pub mod namesakes;
mod record;
mod rule;
mod tagged;
mod unmatched;
mod va_list;

pub use claims::{Claim, is_overlay};
pub use context::{Context, refusal};
pub use lookup::{candidates, find, namesake, not_found, storage};
pub use members::{MemberTree, NodeId};
pub use record::{Pairing, pair};
pub use rule::{Expected, ExpectedKind, Fingerprint, Note, Place, Rule, Scalar};
pub use tagged::Variants;

use clayout_core::catalog::{CTypeId, Kind, Meaning, Member};
use syn::Result;

use crate::input::{Form, Waiver};
use boundary::StrictField;
use context::NamedType;
use record::Findings;

pub struct Matched {
    /// Known even if the mirror is wrong, so that a type that holds it gets no second error.
    pub fingerprint: Option<Fingerprint>,
    pub rules: Result<Vec<Rule>>,
    pub strict_fields: Vec<StrictField>,
}

impl Context<'_> {
    pub fn matched(&self) -> Matched {
        let (mut fingerprint, mut strict_fields) = (None, Vec::new());
        let rules = lookup::namesake(self).and_then(|found| {
            let found = match found {
                Some(found) => found,
                None if self.options.waivers.allows(Waiver::Missing) => return Ok(Vec::new()),
                None => return Err(not_found(self)),
            };
            let ty = match &found.meaning {
                Meaning::Type(ty) if !self.is_handle_for(*ty) => *ty,
                Meaning::Refused(cause) if !self.item.is_handle => return Err(self.refusal(cause)),
                _ => {
                    fingerprint = found.ty.map(|ty| Fingerprint::named(self.catalog(), ty));
                    return record::incomplete_rules(self, &found);
                }
            };
            let own = fingerprint.insert(Fingerprint::of(self.catalog(), ty));
            own.name += &Fingerprint::identity(self.catalog(), ty, Some(&found.name));
            let mut findings = match self.item.form {
                Form::Enum if self.item.is_tagged() => {
                    Variants::new(self, &found, ty)?.findings()?
                }
                Form::Enum => Findings {
                    rules: enums::rules(self, &found, ty)?,
                    ..Findings::default()
                },
                Form::Struct | Form::Tuple | Form::Union => {
                    record::findings(pair(self, &found, ty)?)?
                }
            };
            findings.rules.push(self.whole_rule(&found, ty, &findings));
            strict_fields = findings.strict_fields;
            Ok(findings.rules)
        });
        Matched {
            fingerprint,
            rules,
            strict_fields,
        }
    }

    /// A type of no size is a mirror all the same if C's has no size either, or if it has a field for
    /// C's flexible array, whose address its users will take.
    fn is_handle_for(&self, ty: CTypeId) -> bool {
        let whole = self.catalog().ty(ty);
        let stands_for = |member: &Member| {
            let mut names = self.item.fields.iter().map(|field| &field.name);
            let name = member.name.as_ref().filter(|name| !name.starts_with('_'));
            member.size.0 == 0 && names.any(|it| Some(it) == name)
        };
        let has_flexible_array = || match whole.kind {
            Kind::Record(id) => self.catalog().record(id).members.iter().any(stands_for),
            _ => false,
        };
        self.item.is_handle && whole.size.0 > 0 && !has_flexible_array()
    }

    fn whole_rule(&self, found: &NamedType<'_>, ty: CTypeId, findings: &Findings) -> Rule {
        let storage = lookup::storage(self, found, ty);
        let name = match storage == ty {
            true => &found.spelling(),
            false => &found.name,
        };
        let whole = self.catalog().ty(storage);
        let mut note = Note::new(self.in_c(name), found.position);
        if self.item.is_tagged() {
            note.fix = "each variant must have the size and alignment of its arm".to_owned();
        } else if self.item.form == Form::Enum {
            note.fix = hints::enum_repr(self.item, whole.size);
        } else if self.options.prefix.is_none() {
            note.fix = hints::packing(self.item, whole.align);
        }
        Rule::Whole {
            size: whole.size,
            align: whole.align,
            may_be_less: self.options.prefix.is_some(),
            size_may_be_more: findings.runs_past_end || findings.has_newer_fields,
            align_may_be_more: self.options.align.is_some() || findings.has_newer_fields,
            note,
        }
    }
}
