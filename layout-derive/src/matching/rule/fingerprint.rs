//! Tells one C record or enum from another of the same layout, such as `timespec` from `timeval`.
//! It depends on nothing but the declaration, so it holds across headers and crates.

use std::hash::{DefaultHasher, Hasher};
use std::num::NonZeroU64;

use clayout_core::catalog::{CTypeId, Catalog, Kind, Member, Record, Role, Unsized};

use super::scalar::Scalar;

/// How many members of nested records count. Records that reuse each other double at every level.
const MAX_NESTED_MEMBERS: usize = 128;

/// A C type's name, and a hash of its members. Only records and enums have either.
#[derive(Clone, Default, PartialEq)]
pub struct Fingerprint {
    pub name: String,
    pub hash: Option<NonZeroU64>,
}

impl Fingerprint {
    pub fn of(catalog: &Catalog, ty: CTypeId) -> Fingerprint {
        let mut digest = Digest {
            catalog,
            hasher: DefaultHasher::new(),
            nested_left: MAX_NESTED_MEMBERS,
        };
        let name = match catalog.ty(ty).kind {
            Kind::Record(id) => {
                digest.record(catalog.record(id));
                &catalog.record(id).name
            }
            Kind::Enum(id) => {
                for enumerator in &catalog.enumeration(id).enumerators {
                    digest.hasher.write(enumerator.name.as_bytes());
                    digest.hasher.write_i128(enumerator.value);
                }
                &catalog.enumeration(id).name
            }
            _ => return Fingerprint::default(),
        };
        Fingerprint {
            name: name.clone().unwrap_or_default(),
            hash: NonZeroU64::new(digest.hasher.finish().max(1)),
        }
    }

    /// For a handle, or a type that is only declared: the name alone.
    pub fn named(catalog: &Catalog, ty: CTypeId) -> Fingerprint {
        let name = catalog.ty(ty).tag().and_then(|tag| catalog.tag_name(tag));
        Fingerprint {
            name: name.unwrap_or_default().to_owned(),
            hash: None,
        }
    }

    /// Tells one type of handle from another: `*:tag;` for a pointer to a record, and for one to `void`
    /// its typedefs, innermost first, as in `*HANDLE;HGLOBAL;`. Any other type has none.
    pub fn identity(catalog: &Catalog, ty: CTypeId, own_name: Option<&str>) -> String {
        let Kind::Pointer { pointee, .. } = catalog.ty(ty).kind else {
            return String::new();
        };
        let mut names = String::new();
        if catalog.ty(pointee).kind == Kind::Unsized(Unsized::Void) {
            let mut last = None;
            for name in catalog.typedefs(ty) {
                names = [&name.text, ";", &names].concat();
                last = last.or(Some(&*name.text));
            }
            if let (Some(own), true) = (own_name, own_name != last) {
                names = [&names, own, ";"].concat();
            }
        } else if let Some(tag) = catalog.ty(pointee).tag()
            && let Some(name) = catalog.tag_name(tag)
        {
            names = [":", name, ";"].concat();
        }
        if !names.is_empty() {
            names.insert(0, '*');
        }
        names
    }

    /// Whether the type is neither a record nor an enum.
    pub fn is_none(&self) -> bool {
        self.hash.is_none() && (self.name.is_empty() || self.name.starts_with('*'))
    }

    /// As the facade has it, where 0 stands for none.
    pub fn hash_or_zero(&self) -> u64 {
        self.hash.map_or(0, NonZeroU64::get)
    }
}

/// What both an engine and a probe can place: a member that is not an unnamed bit-field.
pub fn is_data(member: &Member) -> bool {
    member.role == Role::Data || (member.role == Role::BitField && member.name.is_some())
}

/// Hashes only what is the same from an engine and from a probe, and in C and in C++.
struct Digest<'a> {
    catalog: &'a Catalog,
    hasher: DefaultHasher,
    nested_left: usize,
}

impl Digest<'_> {
    fn record(&mut self, record: &Record) {
        for member in &record.members {
            if is_data(member) {
                let name = member.name.as_deref().unwrap_or("");
                self.hasher.write(name.as_bytes());
                self.hasher
                    .write_u128(member.offset.0 << 64 ^ member.size.0);
                self.ty(member.ty);
            } else if matches!(member.role, Role::Base | Role::VirtualBase) && member.size.0 > 0 {
                self.hasher.write_u128(member.offset.0);
                self.ty(member.ty);
            }
        }
    }

    fn ty(&mut self, mut id: CTypeId) {
        while let Kind::Array { element, length } = self.catalog.ty(id).kind {
            self.hasher.write_u64(length);
            id = element;
        }
        let kind = self.catalog.ty(id).kind;
        self.hasher
            .write_u8(Scalar::of(kind).map_or(u8::MAX, |scalar| scalar as u8));
        if let Kind::Record(id) = kind {
            let record = self.catalog.record(id);
            let cost = record.members.len().max(1);
            if let Some(left) = self.nested_left.checked_sub(cost) {
                self.nested_left = left;
                self.record(record);
            }
        }
    }
}
