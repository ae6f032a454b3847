//! The kinds of Rust type that may mirror a C type.

use clayout_core::catalog::{CTypeId, Catalog, Kind, Member, Record, Role};
use clayout_core::decl::{RecordKeyword, Sign};
use clayout_core::units::Bytes;

use super::Identity;

/// Beyond this, elements and arms are compared by size alone. No real type comes near it.
const MAX_DEPTH: u32 = 32;
/// Keeps unions of unions from multiplying.
const MAX_ARMS: u32 = 512;

#[derive(Clone, PartialEq)]
pub struct Expected {
    pub size: Bytes,
    pub kind: ExpectedKind,
}

#[derive(Clone, PartialEq)]
pub enum ExpectedKind {
    Scalar(Scalar),
    Enum(Identity),
    Record(Identity),
    Array(u64, Box<Expected>),
    /// The first is the type itself; the others may stand for it.
    AnyOf(Vec<Expected>),
    Anything,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    Signed,
    Unsigned,
    Bool,
    Float,
    Pointer,
}

/// What both an engine and a probe can place: a member that is not an unnamed bit-field.
pub fn is_data(member: &Member) -> bool {
    member.role == Role::Data || (member.role == Role::BitField && member.name.is_some())
}

pub fn scalar(kind: Kind) -> Option<Scalar> {
    match kind {
        Kind::Int(Sign::Signed) | Kind::Char(Sign::Signed) => Some(Scalar::Signed),
        Kind::Int(Sign::Unsigned) | Kind::Char(Sign::Unsigned) => Some(Scalar::Unsigned),
        Kind::Bool => Some(Scalar::Bool),
        Kind::Float => Some(Scalar::Float),
        Kind::Pointer { .. } => Some(Scalar::Pointer),
        _ => None,
    }
}

impl Expected {
    pub fn of(catalog: &Catalog, shape: CTypeId) -> Expected {
        Builder {
            catalog,
            arms_left: MAX_ARMS,
        }
        .expected(shape, 0)
    }

    /// For a transparent wrapper, which may also hold a record's only member.
    pub fn of_wrapped(catalog: &Catalog, shape: CTypeId) -> Expected {
        let whole = Expected::of(catalog, shape);
        if let Kind::Record(id) = catalog.ty(shape).kind
            && let [only] = &catalog.record(id).members[..]
            && only.size == whole.size.bits()
        {
            return any_of(whole.size, vec![whole, Expected::of(catalog, only.ty)]);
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

struct Builder<'a> {
    catalog: &'a Catalog,
    arms_left: u32,
}

impl Builder<'_> {
    fn expected(&mut self, id: CTypeId, depth: u32) -> Expected {
        let shape = self.catalog.ty(id);
        let size = shape.size;
        let identity = || Identity::of(self.catalog, id);
        let kind = match shape.kind {
            _ if depth > MAX_DEPTH => ExpectedKind::Anything,
            // Rust has no stable float of another size, so integers have to do.
            Kind::Float if !matches!(size.0, 4 | 8) => ExpectedKind::Anything,
            Kind::Enum(_) => ExpectedKind::Enum(identity()),
            Kind::Record(record) if self.catalog.record(record).keyword == RecordKeyword::Union => {
                let mut choices = vec![Expected {
                    size,
                    kind: ExpectedKind::Record(identity()),
                }];
                self.arms(self.catalog.record(record), size, depth, &mut choices);
                ExpectedKind::AnyOf(choices)
            }
            Kind::Record(_) => ExpectedKind::Record(identity()),
            Kind::Array { element, length } => {
                ExpectedKind::Array(length, Box::new(self.element(element, depth)))
            }
            Kind::Lanes { element, count } => {
                let lanes = ExpectedKind::Array(count, Box::new(self.element(element, depth)));
                // As for a record, any integer array will do.
                let blob = ExpectedKind::Record(Identity::default());
                ExpectedKind::AnyOf(vec![
                    Expected { size, kind: lanes },
                    Expected { size, kind: blob },
                ])
            }
            other => scalar(other).map_or(ExpectedKind::Anything, ExpectedKind::Scalar),
        };
        Expected { size, kind }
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
            let shape = self.catalog.ty(arm.ty);
            let mut offer = |choice| {
                if !choices.contains(&choice) {
                    choices.push(choice);
                }
            };
            if shape.size == size || matches!(shape.kind, Kind::Enum(_)) {
                offer(self.expected(arm.ty, depth + 1));
            } else if let Some(scalar) = scalar(shape.kind) {
                offer(of_scalar(size, scalar));
            }
            if let Kind::Record(id) = shape.kind
                && let record = self.catalog.record(id)
                && (record.members.len() == 1
                    || record
                        .members
                        .iter()
                        .all(|member| member.role == Role::BitField)
                    || (record.keyword == RecordKeyword::Union && shape.size != size))
            {
                self.arms(record, size, depth + 1, choices);
            }
        }
    }
}
