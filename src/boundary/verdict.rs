//! The outcome of comparing two types. Every item that uses the same two shares one.

use super::c_type::CType;
use super::passing::Mismatch;
use super::rust_type::RustType;
use super::waivers::Waivers;
use crate::check::Abi;

#[derive(Clone, Copy)]
pub struct Verdict {
    pub(super) difference: Option<Difference>,
    pub(super) target: &'static str,
    pub(super) fix: &'static str,
}

impl Verdict {
    pub(super) const fn new(elsewhere: Option<&Abi>, fix: &'static str) -> Verdict {
        Verdict {
            difference: None,
            target: super::target(elsewhere),
            fix,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Difference {
    pub path: Path,
    pub problem: Problem,
    /// The two types at the end of the path.
    pub rust: &'static RustType,
    pub c: &'static CType,
}

#[derive(Clone, Copy)]
pub(super) enum Problem {
    /// Rust's, then C's.
    Size(u64, u64),
    Kind,
    /// One is passed as a record, and the other as a scalar.
    Aggregate,
    /// A newtype that was checked against another pointer type.
    OtherHandle,
    Convention,
    /// Their number, or `...`.
    Arguments,
    NotPortable,
    Mutability,
    NonNull,
    Foreign,
    Refused,
    NoPrototype,
    Unpassable,
    Passing(Mismatch),
}

impl Problem {
    pub const fn is_waived_by(self, waivers: Waivers) -> bool {
        match self {
            Problem::Mutability => waivers.mutability,
            Problem::NonNull => waivers.non_null,
            Problem::Foreign
            | Problem::Refused
            | Problem::NoPrototype
            | Problem::Unpassable
            | Problem::Passing(_) => waivers.opaque,
            Problem::Size(..)
            | Problem::Kind
            | Problem::Aggregate
            | Problem::OtherHandle
            | Problem::Convention
            | Problem::Arguments
            | Problem::NotPortable => false,
        }
    }

    pub const fn can_be_waived(self) -> bool {
        self.is_waived_by(Waivers {
            mutability: true,
            non_null: true,
            opaque: true,
        })
    }
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    Pointee,
    Element,
    Result,
    /// Counted from 1.
    Argument(usize),
}

/// The way from a type to one of its parts. Steps past the first few are counted but not kept.
#[derive(Clone, Copy)]
pub(super) struct Path {
    steps: [Step; 8],
    length: usize,
}

impl Path {
    pub const EMPTY: Path = Path {
        steps: [Step::Pointee; 8],
        length: 0,
    };

    pub const fn push(&mut self, step: Step) {
        if self.length < self.steps.len() {
            self.steps[self.length] = step;
        }
        self.length += 1;
    }

    pub const fn pop(&mut self) {
        self.length -= 1;
    }

    /// The steps that were kept, and whether there are more.
    pub const fn steps(&self) -> (&[Step], bool) {
        match self.steps.split_at_checked(self.length) {
            Some((steps, _)) => (steps, false),
            None => (&self.steps, true),
        }
    }
}
