//! The kinds of Rust type that may mirror a C type.

use clayout_core::catalog::{CTypeId, Catalog, Kind, Record, Role, names_an_instance};
use clayout_core::decl::{RecordKeyword, Sign};
use clayout_core::units::Bytes;

use super::fingerprint::{Fingerprint, is_data};
use super::scalar::Scalar;
use crate::matching::context::Context;

/// Beyond this, elements and arms are compared by size alone. No real type comes near it.
const MAX_DEPTH: u32 = 32;
/// Keeps unions of unions from multiplying.
const MAX_ARMS: u32 = 512;
/// How many members, at all depths, are looked at to see whether a record holds one kind of scalar.
const MAX_UNIFORM_PARTS: usize = 256;

#[derive(Clone, PartialEq)]
pub struct Expected {
    pub size: Bytes,
    pub kind: ExpectedKind,
}

#[derive(Clone, PartialEq)]
pub enum ExpectedKind {
    Scalar(Scalar),
    Enum(Fingerprint),
    /// An integer typedef with the name of an enum, whose values it holds.
    StoredEnum(Scalar, Fingerprint),
    Record(Fingerprint),
    /// An array of any dimensions, whose innermost elements are of this type.
    Uniform(Box<Expected>),
    Array(u64, Box<Expected>),
    /// The first is the type itself; the others may stand for it.
    AnyOf(Vec<Expected>),
    /// Arms of a union, each with its own size. The field may mirror any; errors name the first.
    OneOf(Vec<Expected>),
    Anything,
}

impl Expected {
    pub fn of(catalog: &Catalog, ty: CTypeId) -> Expected {
        Walk {
            catalog,
            arms_left: MAX_ARMS,
            may_be_opaque: &|_| false,
        }
        .expected(ty, 0)
    }

    /// As `of`, for a field of the mirror in `context`.
    pub fn in_context(context: &Context<'_>, ty: CTypeId) -> Expected {
        Walk {
            catalog: context.catalog(),
            arms_left: MAX_ARMS,
            may_be_opaque: &|ty| context.may_be_opaque(ty),
        }
        .expected(ty, 0)
    }

    /// For a transparent wrapper, which may also hold a record's only member.
    pub fn of_wrapped(context: &Context<'_>, ty: CTypeId) -> Expected {
        let (catalog, whole) = (context.catalog(), Expected::in_context(context, ty));
        if let Kind::Record(id) = catalog.ty(ty).kind
            && let [only] = &catalog.record(id).members[..]
            && only.size == whole.size.bits()
        {
            return any_of(
                whole.size,
                vec![whole, Expected::in_context(context, only.ty)],
            );
        }
        whole
    }

    pub fn anything(size: Bytes) -> Expected {
        Expected {
            size,
            kind: ExpectedKind::Anything,
        }
    }
}

/// The enum whose values an integer holds: after `enum Mode {…}; typedef uint8_t Mode;`, as cbindgen
/// writes, that of `Mode` and of any typedef of it.
pub fn stored_enum(catalog: &Catalog, integer: CTypeId) -> Option<CTypeId> {
    let mut typedefs = catalog.typedefs(integer).into_iter();
    typedefs.find_map(|typedef| catalog.enum_tagged(&typedef.text))
}

fn is_library_wrapper(record: &Record, size: Bytes) -> bool {
    let is_standard = |name: &str| name.starts_with("std::") && names_an_instance(name);
    matches!(&record.members[..], [only] if only.size == size.bits())
        && record.name.as_deref().is_some_and(is_standard)
}

fn of_scalar(size: Bytes, scalar: Scalar) -> Expected {
    Expected {
        size,
        kind: ExpectedKind::Scalar(scalar),
    }
}

fn any_of(size: Bytes, choices: Vec<Expected>) -> Expected {
    Expected {
        size,
        kind: ExpectedKind::AnyOf(choices),
    }
}

/// Walks a C type to work out its `Expected`.
struct Walk<'a> {
    catalog: &'a Catalog,
    arms_left: u32,
    may_be_opaque: &'a dyn Fn(CTypeId) -> bool,
}

impl Walk<'_> {
    fn expected(&mut self, id: CTypeId, depth: u32) -> Expected {
        let ty = self.catalog.ty(id);
        let size = ty.size;
        let fingerprint = || Fingerprint::of(self.catalog, id);
        let kind = match ty.kind {
            _ if depth > MAX_DEPTH || (self.may_be_opaque)(id) => ExpectedKind::Anything,
            // A probe lists the library's own members of `std::atomic` and the like, which a field stands for.
            Kind::Record(record) if is_library_wrapper(self.catalog.record(record), size) => {
                let itself = Expected {
                    size,
                    kind: ExpectedKind::Record(fingerprint()),
                };
                let content = self.expected(self.catalog.record(record).members[0].ty, depth + 1);
                ExpectedKind::AnyOf(vec![content, itself])
            }
            // Rust has no stable float of another size, so integers have to do.
            Kind::Float if !matches!(size.0, 4 | 8) => ExpectedKind::Anything,
            Kind::Enum(_) => ExpectedKind::Enum(fingerprint()),
            Kind::Record(record) if self.catalog.record(record).keyword == RecordKeyword::Union => {
                let mut choices = vec![Expected {
                    size,
                    kind: ExpectedKind::Record(fingerprint()),
                }];
                self.arms(self.catalog.record(record), size, depth, &mut choices);
                choices.extend(self.uniform(id));
                ExpectedKind::AnyOf(choices)
            }
            Kind::Record(_) => {
                let itself = ExpectedKind::Record(fingerprint());
                match self.uniform(id) {
                    Some(array) => {
                        ExpectedKind::AnyOf(vec![Expected { size, kind: itself }, array])
                    }
                    None => itself,
                }
            }
            Kind::Int(_) | Kind::Char(_) if ty.typedef.is_some() => {
                let scalar = Scalar::of(ty.kind).unwrap_or(Scalar::Unsigned);
                match stored_enum(self.catalog, id) {
                    Some(values) => {
                        ExpectedKind::StoredEnum(scalar, Fingerprint::of(self.catalog, values))
                    }
                    None => ExpectedKind::Scalar(scalar),
                }
            }
            Kind::Array { element, length } => {
                ExpectedKind::Array(length, Box::new(self.element(element, depth)))
            }
            Kind::Lanes { element, count } => {
                let lanes = ExpectedKind::Array(count, Box::new(self.element(element, depth)));
                // As for a record, any integer array will do.
                let blob = ExpectedKind::Record(Fingerprint::default());
                ExpectedKind::AnyOf(vec![
                    Expected { size, kind: lanes },
                    Expected { size, kind: blob },
                ])
            }
            other => Scalar::of(other).map_or(ExpectedKind::Anything, ExpectedKind::Scalar),
        };
        Expected { size, kind }
    }

    /// An array of floats may stand for a record that holds nothing else, and so may one of
    /// pointers or bools. An array of integers may stand for any record.
    fn uniform(&self, record: CTypeId) -> Option<Expected> {
        let (mut open, mut element) = (vec![record], None);
        for _ in 0..MAX_UNIFORM_PARTS {
            let Some(id) = open.pop() else {
                let kind = ExpectedKind::Uniform(Box::new(element?));
                return Some(Expected {
                    size: self.catalog.ty(record).size,
                    kind,
                });
            };
            let ty = self.catalog.ty(id);
            match ty.kind {
                Kind::Array { element, .. } | Kind::Lanes { element, .. } => open.push(element),
                Kind::Record(id) => {
                    for member in &self.catalog.record(id).members {
                        // An array cannot reach a member that packing has shifted.
                        let align = self.catalog.ty(member.ty).align.bits();
                        if !matches!(member.role, Role::Data | Role::Base)
                            || member.offset.0 % align.0 != 0
                        {
                            return None;
                        }
                        open.push(member.ty);
                    }
                }
                Kind::Float | Kind::Pointer { .. } | Kind::Bool => {
                    let scalar = of_scalar(ty.size, Scalar::of(ty.kind)?);
                    if *element.get_or_insert_with(|| scalar.clone()) != scalar {
                        return None;
                    }
                }
                _ => return None,
            }
        }
        None
    }

    fn element(&mut self, id: CTypeId, depth: u32) -> Expected {
        let element = self.expected(id, depth + 1);
        if self.catalog.ty(id).kind == Kind::Char(Sign::Signed) {
            let size = element.size;
            return any_of(size, vec![element, of_scalar(size, Scalar::Unsigned)]);
        }
        element
    }

    /// One field may stand for a union of `size` if it has the kind of some arm.
    fn arms(&mut self, union: &Record, size: Bytes, depth: u32, choices: &mut Vec<Expected>) {
        for arm in union.members.iter().filter(|arm| is_data(arm)) {
            if self.arms_left == 0 || depth > MAX_DEPTH {
                return;
            }
            self.arms_left -= 1;
            let ty = self.catalog.ty(arm.ty);
            let mut offer = |choice| {
                if !choices.contains(&choice) {
                    choices.push(choice);
                }
            };
            if ty.size == size || matches!(ty.kind, Kind::Enum(_)) {
                offer(self.expected(arm.ty, depth + 1));
            } else if let Some(scalar) = Scalar::of(ty.kind) {
                offer(of_scalar(size, scalar));
            }
            if let Kind::Record(id) = ty.kind
                && let record = self.catalog.record(id)
                && (record.members.len() == 1
                    || record
                        .members
                        .iter()
                        .all(|member| member.role == Role::BitField)
                    || (record.keyword == RecordKeyword::Union && ty.size != size))
            {
                self.arms(record, size, depth + 1, choices);
            }
        }
    }
}
