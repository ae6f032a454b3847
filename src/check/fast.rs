//! Passes the common right mirror without building its `LAYOUT`, which costs rustc far more.
//!
//! There are two steps. If every name in the struct is the primitive that the derive took it for,
//! the derive has done the rest. Otherwise the rules are held against the fields' shapes.
//!
//! Neither step ever says no. A rule that they do not know, or any difference, goes to the full
//! checker, which decides and explains.

use super::kind::Found;
use super::{Bound, Failure, Rule, check};
use crate::CLayout;
use crate::packed::member::{self, CHAR_BIT, CODE_MASK, KIND_MASK, OFFSET_SHIFT, UNSIGNED};
use crate::table::{Declaration, verify_unchanged};

/// `check` for a type whose `impl` has a `Declaration`.
#[track_caller]
pub const fn check_declared<T: CLayout>(rules: &[Rule]) -> Option<Failure> {
    if passes(
        &T::__DECLARATION,
        const { [size_of::<T>(), align_of::<T>()] },
        rules,
    ) {
        return None;
    }
    check_layout::<T>(rules)
}

/// The same for only packed members, from the first field on, and C's size and alignment. It
/// spares rustc the expressions for the two rules.
#[track_caller]
pub const fn check_packed<T: CLayout, const N: usize>(
    members: [u64; N],
    member_notes: &'static str,
    size: u64,
    align: u64,
    note: &'static str,
) -> Option<Failure> {
    check_declared::<T>(&[
        Rule::Packed(0, &members, member_notes),
        Rule::Whole(size, align, Bound::EXACT, note),
    ])
}

/// `check_packed` for a struct that is right if its names are certain primitives, which have the
/// `assumed` alignments. `found` is `Of::ALIGNS` for the names and those primitives. The members
/// are seldom needed, so they come as one literal.
#[track_caller]
pub const fn check_predicted<T: CLayout>(
    found: u64,
    assumed: u64,
    members: &[u8],
    member_notes: &'static str,
    size: u64,
    align: u64,
    note: &'static str,
) -> Option<Failure> {
    if found == assumed && size_of::<T>() as u64 == size && align_of::<T>() as u64 == align {
        return None;
    }
    let mut room = [0; member::MAX_IN_BYTES];
    check_declared::<T>(&[
        Rule::Packed(0, member::from_bytes(members, &mut room), member_notes),
        Rule::Whole(size, align, Bound::EXACT, note),
    ])
}

/// A function of its own, since rustc evaluates every constant that a function names as it enters.
#[track_caller]
const fn check_layout<T: CLayout>(rules: &[Rule]) -> Option<Failure> {
    verify_unchanged::<T>(&T::LAYOUT);
    check(&T::LAYOUT, rules)
}

/// `repr(C)`, for a struct that is not packed.
struct Walk<'a> {
    declaration: &'a Declaration,
    field_count: usize,
    placed: usize,
    end: usize,
    /// One less than the alignment.
    mask: usize,
}

const fn passes(declaration: &Declaration, [size, align]: [usize; 2], mut rules: &[Rule]) -> bool {
    let Some(min_align) = declaration.repr.plain_struct_align() else {
        return false;
    };
    let mut walk = Walk {
        declaration,
        field_count: declaration.field_count(),
        placed: 0,
        end: 0,
        mask: min_align - 1,
    };
    while let [rule, rest @ ..] = rules {
        rules = rest;
        let holds = match *rule {
            Rule::Packed(first, members, _) => walk.reach(first) && walk.has_packed(members),
            Rule::Member(field, offset, expected, _) => {
                let shape = declaration.shape(field);
                let found = Found::here(shape);
                let expected = found.chosen(expected);
                walk.reach(field + 1)
                    && (walk.end - shape.size) as u64 == offset
                    && shape.size as u64 == expected.size()
                    && found.fits(expected)
            }
            Rule::Whole(c_size, c_align, ..) => size as u64 == c_size && align as u64 == c_align,
            Rule::FfiSafe(field) => declaration.shape(field).is_ffi_safe(),
            Rule::SizePin(pin) => size == pin,
            Rule::AlignPin(pin) => align == pin,
            _ => false,
        };
        if !holds {
            return false;
        }
    }
    walk.reach(walk.field_count)
        && walk.mask + 1 == align
        && (walk.end + walk.mask) & !walk.mask == size
}

impl Walk<'_> {
    /// Places the fields before `field`. False if the walk is past it.
    const fn reach(&mut self, field: usize) -> bool {
        while self.placed < field && self.placed < self.field_count {
            let shape = self.declaration.shape(self.placed);
            let mask = shape.align - 1;
            self.end = ((self.end + mask) & !mask) + shape.size;
            self.mask |= mask;
            self.placed += 1;
        }
        self.placed == field
    }

    /// Places a field for each member.
    const fn has_packed(&mut self, mut members: &[u64]) -> bool {
        while let [member, other_members @ ..] = members
            && self.placed < self.field_count
        {
            let shape = self.declaration.shape(self.placed);
            let mask = shape.align - 1;
            let offset = (self.end + mask) & !mask;
            if offset as u64 != *member >> OFFSET_SHIFT
                || shape.code != *member & CODE_MASK
                    && (*member & CHAR_BIT == 0
                        || shape.code != *member & CODE_MASK & !KIND_MASK | UNSIGNED as u64)
            {
                return false;
            }
            self.end = offset + shape.size;
            self.mask |= mask;
            self.placed += 1;
            members = other_members;
        }
        matches!(members, [])
    }
}
